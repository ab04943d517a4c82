"""Batched sampling from a Transformers model, with the log-probability of every sampled token."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

import torch

from kopa_policies.decoders import Decoder


@dataclass(frozen=True, slots=True)
class SampleRequest:
    prompt_ids: Sequence[int]
    max_tokens: int
    temperature: float = 1.0
    """0 is greedy."""
    top_p: float = 1.0
    top_k: int = -1
    seed: int = 0
    """Of this request's own draws, which therefore do not depend on its batch."""


@dataclass(slots=True)
class Completion:
    token_ids: list[int] = field(default_factory=list)
    log_probs: list[float] = field(default_factory=list)
    """After the temperature and before top-k and top-p, as the trainer computes them."""


@torch.inference_mode()  # type: ignore[untyped-decorator]
def complete(decoder: Decoder, requests: Sequence[SampleRequest], stop_ids: Container[int]) -> list[Completion]:
    """Continue each prompt up to and including a stop token, or to its own limit.

    Requests share a row of the batch for as long as their tokens agree, as most of a group's do. Each draws for itself.
    """
    completions = [Completion() for _ in requests]
    generators = [torch.Generator().manual_seed(request.seed) for request in requests]
    distinct: dict[tuple[int, ...], int] = {}
    rows = {at: distinct.setdefault(tuple(each.prompt_ids), len(distinct)) for at, each in enumerate(requests)}
    logits = decoder.start(list(distinct))
    while True:
        logits = logits.float().cpu()
        branches: dict[tuple[int, int], int] = {}
        going = {}
        for at, row in rows.items():
            token, log_prob = _draw(logits[row], requests[at], generators[at])
            completions[at].token_ids.append(token)
            completions[at].log_probs.append(log_prob)
            if token not in stop_ids and len(completions[at].token_ids) < requests[at].max_tokens:
                going[at] = branches.setdefault((row, token), len(branches))
        if not going:
            return completions
        rows, logits = going, decoder.step([row for row, _ in branches], [token for _, token in branches])


def _draw(logits: torch.Tensor, request: SampleRequest, generator: torch.Generator) -> tuple[int, float]:
    log_probs = (logits / (request.temperature or 1.0)).log_softmax(-1)
    if request.temperature == 0:
        token = int(log_probs.argmax())
    elif request.top_k <= 0 and request.top_p >= 1:
        token = _choose(log_probs.exp(), generator)
    else:
        best = log_probs.topk(min(request.top_k, len(logits)) if request.top_k > 0 else len(logits))
        weights = best.values.softmax(-1)
        weights[1:][weights.cumsum(-1)[:-1] >= request.top_p] = 0
        token = int(best.indices[_choose(weights, generator)])
    return token, float(log_probs[token])


def _choose(weights: torch.Tensor, generator: torch.Generator) -> int:
    """One random number, where `torch.multinomial` draws one for every token of the vocabulary."""
    totals = weights.double().cumsum(0)
    return int(torch.searchsorted(totals, (1 - torch.rand((), generator=generator, dtype=torch.float64)) * totals[-1]))
