"""Batched generation from a Transformers model: decoders that cache keys and values, and sampling on top of them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, Protocol

import torch

from kopa_policies.attention import causal, shared_length, use_layouts
from kopa_policies.guesses import Guesser

Tokens = tuple[int, ...]

_SPARE_BYTES = 1 << 29
"""Of keys and values, beyond those of the largest batch. So episodes that miss a batch are not computed again."""
_PASS_TOKENS = 1024
_SHARED_TO_WAIT = 32
"""Tokens that a prompt must share with another in order to wait for it rather than be computed beside it."""
_GROWTH = 128
_LEAD_TOKENS = 12
"""Of a prompt's end, remembered with its completion so that the start of a like one can be guessed."""


class Branch(NamedTuple):
    """A new row of a batch: an old one, less the tokens at its end that were guessed wrong, and then more tokens."""

    parent: int
    wrong: int
    tokens: Tokens
    """One that was sampled, and then guesses."""


class Decoder(Protocol):
    """A model's logits for the next token of several sequences, step by step."""

    guesser: Guesser

    def start(self, prompts: Sequence[Tokens]) -> torch.Tensor:
        """Begin a batch, with a row for each prompt. Returns [rows, vocabulary]."""

    def step(self, branches: Sequence[Branch]) -> Sequence[torch.Tensor]:
        """An old row may be the parent of several new ones, or of none. Returns each one's [tokens, vocabulary]."""

    def forget(self) -> None:
        """The weights have changed."""


def open_decoder(model: Any) -> Decoder:
    """The fastest decoder that suits a Transformers `model`, which is prepared for it in place."""
    if model.device.type == "cpu" and model.dtype == torch.float32 and torch.backends.mkl.is_available():
        for module in model.modules():
            if type(module) is torch.nn.Linear:
                module.forward = partial(_through_onednn, module)
    return PrefixDecoder(model) if use_layouts(model) else PaddedDecoder(model)


def _through_onednn(layer: torch.nn.Linear, inputs: torch.Tensor) -> torch.Tensor:
    """For the few rows of a decoding step, it takes half the time of MKL, which torch would use."""
    return torch.ops.mkldnn._linear_pointwise(inputs, layer.weight, layer.bias, "none", [], "")


class _Row:
    """A sequence, and for each layer its keys and values as [2, heads, capacity, width]."""

    def __init__(self, source: "_Row | None" = None, length: int = 0) -> None:
        self.tokens: Tokens = source.tokens[:length] if source else ()
        self.guessed = 0
        """How many of the last tokens may not be what the model went on to write."""
        self.layers: dict[int, torch.Tensor] = {}
        if source:  # With no capacity to spare, these views are copied before anything is added.
            self.layers = {layer: held[:, :, :length] for layer, held in source.layers.items()}

    @property
    def nbytes(self) -> int:
        return sum(held.nbytes for held in self.layers.values())

    def leads_to(self, prompt: Tokens) -> bool:
        return shared_length(prompt, self.tokens) >= len(self.tokens) - self.guessed

    def extend(self, layer: int, new: torch.Tensor) -> torch.Tensor:
        start, end = len(self.tokens), len(self.tokens) + new.shape[2]
        held = self.layers.get(layer, new[:, :, :0])
        if end > held.shape[2]:
            room = new.new_empty(2, new.shape[1], end - start + _GROWTH, new.shape[3])
            held = self.layers[layer] = torch.cat([held[:, :, :start], room], dim=2)
        held[:, :, start:end] = new
        return held[:, :, :end]


class PrefixDecoder:
    """Computes only what follows the longest prefix that it has seen, in this batch or a recent one.

    So an episode's earlier turns, the prompt of a group, and the start that all prompts share are each computed once.
    """

    def __init__(self, model: Any) -> None:
        self._model, self.guesser = model, Guesser()
        self._rows: list[_Row] = []
        self._known: list[_Row] = []
        """Oldest first."""
        self._largest_batch = 0
        """In bytes."""

    def start(self, prompts: Sequence[Tokens]) -> torch.Tensor:
        self._rows = []
        rows: dict[Tokens, _Row] = {}
        logits: dict[Tokens, torch.Tensor] = {}
        waiting = sorted(prompts)
        while waiting:
            together = self._next_pass(waiting)
            found = self._forward([(row, prompt[len(row.tokens) :]) for prompt, row in together.items()])
            rows, logits = rows | together, logits | dict(zip(together, found, strict=True))
            waiting = [prompt for prompt in waiting if prompt not in together]
            covered = [row for row in self._known if any(map(row.leads_to, together))]
            self._known = [*(row for row in self._known if row not in covered), *together.values()]
        self._rows = [rows[prompt] for prompt in prompts]
        self._evict()
        return torch.stack([logits[prompt] for prompt in prompts])

    def step(self, branches: Sequence[Branch]) -> Sequence[torch.Tensor]:
        ends = [len(self._rows[branch.parent].tokens) - branch.wrong for branch in branches]
        rows: dict[int, _Row] = {}
        # The branch that keeps most of a row takes it over, so that it writes over nothing that the others copy.
        for at in sorted(range(len(branches)), key=lambda at: -ends[at]):
            if (row := self._rows[branches[at].parent]) in rows.values():
                self._known.append(row := _Row(row, ends[at]))
            rows[at], row.tokens, row.guessed = row, row.tokens[: ends[at]], len(branches[at].tokens) - 1
        self._rows = [rows[at] for at in range(len(branches))]
        logits = self._forward([(row, each.tokens) for row, each in zip(self._rows, branches, strict=True)], every=True)
        parts: Sequence[torch.Tensor] = logits.split([len(branch.tokens) for branch in branches])
        return parts

    def forget(self) -> None:
        self._rows, self._known, self._largest_batch = [], [], 0

    def _next_pass(self, waiting: Sequence[Tokens]) -> dict[Tokens, _Row]:
        """Prompts to compute together, each with a row that holds as much of it as is known."""
        together: dict[Tokens, _Row] = {}
        size = 0
        for prompt in waiting:
            # Logits are not kept, so the last token is always computed.
            matches = [(shared_length(prompt[:-1], row.tokens), row) for row in self._known]
            length, source = max(matches, key=lambda match: match[0], default=(0, None))
            waits = any(shared_length(prompt, other) >= length + _SHARED_TO_WAIT for other in together)
            if size < _PASS_TOKENS and not waits:
                together[prompt] = _Row(source, length)
                size += len(prompt) - length
        return together

    def _evict(self) -> None:
        used = sum(row.nbytes for row in set(self._rows))
        self._largest_batch = max(self._largest_batch, used)
        for row in reversed([row for row in self._known if row not in self._rows]):
            used += row.nbytes
            if used > self._largest_batch + _SPARE_BYTES:
                self._known.remove(row)

    def _forward(self, additions: Sequence[tuple[_Row, Tokens]], every: bool = False) -> torch.Tensor:
        """The logits after each row's last token, or after `every` token."""
        sizes = [len(tokens) for _, tokens in additions]

        def layout(layer: int, query: Any, key: Any, value: Any, scale: float) -> torch.Tensor:
            parts = zip(additions, query.split(sizes, 2), torch.cat([key, value]).split(sizes, 2), strict=True)
            seen = [(own, row.extend(layer, new)) for (row, _), own, new in parts]
            return torch.cat([causal(own, held[:1], held[1:], scale) for own, held in seen], 2)

        tensor = partial(torch.tensor, device=self._model.device)
        output = self._model(
            tensor([[token for _, tokens in additions for token in tokens]]),
            position_ids=tensor([[len(row.tokens) + at for row, tokens in additions for at in range(len(tokens))]]),
            logits_to_keep=0 if every else tensor(sizes).cumsum(0) - 1,
            use_cache=False,
            layout=layout,
        )
        for row, tokens in additions:
            row.tokens += tokens
        return output.logits[0]


class PaddedDecoder:
    """For any other model: Transformers' own cache, which lasts for one batch and cannot take back a wrong guess."""

    def __init__(self, model: Any) -> None:
        self._model, self.guesser = model, Guesser(limit=0)
        self._cache: Any = None

    def start(self, prompts: Sequence[Tokens]) -> torch.Tensor:
        pad = partial(torch.nn.utils.rnn.pad_sequence, batch_first=True, padding_side="left")
        rows = [torch.tensor(prompt, device=self._model.device) for prompt in prompts]
        self._cache, self._attended = None, pad([torch.ones_like(row) for row in rows])
        return self._forward(pad(rows))

    def step(self, branches: Sequence[Branch]) -> Sequence[torch.Tensor]:
        parents = [branch.parent for branch in branches]
        ids = torch.tensor([branch.tokens for branch in branches], device=self._model.device)
        if parents != list(range(len(self._attended))):
            self._cache.reorder_cache(torch.tensor(parents))
        self._attended = torch.cat([self._attended[parents], torch.ones_like(ids)], dim=1)
        return list(self._forward(ids)[:, None])

    def forget(self) -> None:
        self._cache = None

    def _forward(self, ids: torch.Tensor) -> torch.Tensor:
        positions = (self._attended.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
        output = self._model(
            ids,
            attention_mask=self._attended,
            position_ids=positions,
            past_key_values=self._cache,
            use_cache=True,
            logits_to_keep=1,
        )
        self._cache = output.past_key_values
        return output.logits[:, -1]


@dataclass(frozen=True, slots=True)
class SampleRequest:
    """A prompt to continue by up to `max_tokens`. A `top_p` of 1 and a `top_k` of -1 leave no token out."""

    prompt_ids: Sequence[int]
    max_tokens: int
    temperature: float = 1.0
    """0 is greedy."""
    top_p: float = 1.0
    top_k: int = -1
    seed: int = 0
    """Of this request's own draws, which therefore do not depend on its batch."""


@dataclass(slots=True)
class SampledTokens:
    """The tokens sampled for one request, and the log-probability of each."""

    token_ids: list[int] = field(default_factory=list)
    log_probs: list[float] = field(default_factory=list)
    """After the temperature and before top-k and top-p, as the trainer computes them."""


@torch.inference_mode()  # type: ignore[untyped-decorator]
def complete(decoder: Decoder, requests: Sequence[SampleRequest], stop_ids: Container[int]) -> list[SampledTokens]:
    """Continue each prompt up to and including a stop token, or to its own limit.

    Requests share a row of the batch for as long as their tokens agree, as most of a group's do. Each draws every token
    for itself, so a guess changes only how many tokens a pass yields.
    """
    completions = [SampledTokens() for _ in requests]
    generators = [torch.Generator().manual_seed(request.seed) for request in requests]
    distinct: dict[tuple[int, ...], int] = {}
    rows = {at: distinct.setdefault(tuple(each.prompt_ids), len(distinct)) for at, each in enumerate(requests)}
    logits: Sequence[torch.Tensor] = list(decoder.start(list(distinct))[:, None])
    guesses: list[Tokens] = [()] * len(distinct)
    while True:
        logits = [each.float().cpu() for each in logits]
        branches: dict[Branch, int] = {}
        going = {}
        for at, row in rows.items():
            request, written = requests[at], completions[at].token_ids
            for right, guess in enumerate((*guesses[row], None)):
                token, log_prob = _draw(logits[row][right], request, generators[at])
                written.append(token)
                completions[at].log_probs.append(log_prob)
                if token != guess:
                    break
            if token not in stop_ids and (room := request.max_tokens - len(written)):
                # No guess ends a completion, so the loop above need not look for its end.
                ahead = decoder.guesser.guess([*request.prompt_ids, *written], room - 1)
                tokens = (token, *takewhile(lambda guess: guess not in stop_ids, ahead))
                going[at] = branches.setdefault(Branch(row, len(guesses[row]) - right, tokens), len(branches))
        if not going:
            break
        rows, logits, guesses = going, decoder.step(list(branches)), [branch.tokens[1:] for branch in branches]
    for request, completion in zip(requests, completions, strict=True):
        decoder.guesser.remember([*request.prompt_ids[-_LEAD_TOKENS:], *completion.token_ids])
    return completions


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
