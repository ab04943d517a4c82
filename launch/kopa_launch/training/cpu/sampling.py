"""Batched sampling from a Transformers model, with the log-probability of every sampled token."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import torch


@dataclass(frozen=True, slots=True)
class Request:
    prompt_ids: Sequence[int]
    max_tokens: int
    temperature: float = 1.0
    """0 is greedy."""
    top_p: float = 1.0
    top_k: int = -1


@dataclass(slots=True)
class Completion:
    token_ids: list[int] = field(default_factory=list)
    log_probs: list[float] = field(default_factory=list)
    """After the temperature and before top-k and top-p, as the trainer computes them."""


def complete(model: Any, requests: Sequence[Request], stop_id: int, generator: torch.Generator) -> list[Completion]:
    """Continue each prompt up to and including `stop_id`, or to its own limit.

    Requests share a row of the batch for as long as their tokens agree, as most of a group's do. Each draws for itself.
    """
    completions = [Completion() for _ in requests]
    distinct: dict[tuple[int, ...], int] = {}
    rows = {at: distinct.setdefault(tuple(each.prompt_ids), len(distinct)) for at, each in enumerate(requests)}
    prompts = [torch.tensor(prompt) for prompt in distinct]
    ids = _pad_left(prompts)
    attended = _pad_left([torch.ones_like(prompt) for prompt in prompts])
    positions = (attended.cumsum(1) - 1).clamp(min=0)
    cache = None
    with torch.inference_mode():
        while True:
            output = model(
                ids, attention_mask=attended, position_ids=positions, past_key_values=cache, logits_to_keep=1
            )
            branches: dict[tuple[int, int], int] = {}
            going = {}
            for at, row in rows.items():
                token, log_prob = _draw(output.logits[row, -1].float(), requests[at], generator)
                completions[at].token_ids.append(token)
                completions[at].log_probs.append(log_prob)
                if token != stop_id and len(completions[at].token_ids) < requests[at].max_tokens:
                    going[at] = branches.setdefault((row, token), len(branches))
            if not going:
                return completions
            rows, parents, cache = going, [row for row, _ in branches], output.past_key_values
            if parents != list(range(len(ids))):
                cache.batch_select_indices(torch.tensor(parents))
            ids = torch.tensor([[token] for _, token in branches])
            attended = torch.cat([attended[parents], torch.ones_like(ids)], dim=1)
            positions = positions[parents, -1:] + 1


def _pad_left(rows: list[torch.Tensor]) -> torch.Tensor:
    return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_side="left")


def _draw(logits: torch.Tensor, request: Request, generator: torch.Generator) -> tuple[int, float]:
    log_probs = (logits / (request.temperature or 1.0)).log_softmax(-1)
    if request.temperature == 0:
        token = int(log_probs.argmax())
    elif request.top_k <= 0 and request.top_p >= 1:
        token = int(torch.multinomial(log_probs.exp(), 1, generator=generator))
    else:
        best = log_probs.topk(min(request.top_k, len(logits)) if request.top_k > 0 else len(logits))
        weights = best.values.softmax(-1)
        weights[1:][weights.cumsum(-1)[:-1] >= request.top_p] = 0
        token = int(best.indices[torch.multinomial(weights, 1, generator=generator)])
    return token, float(log_probs[token])
