"""A Qwen3 of a few hundred thousand weights, made from nothing and warm-started on the oracle's transcripts."""

import itertools
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import torch
from tqdm import tqdm
from transformers import Qwen3Config, Qwen3ForCausalLM

from kopa_launch.rollout.transcripts import Transcript
from kopa_launch.training.recipe import TinyModelOptions

_WARMUP_STEPS = 10
_JUDGED_STEPS = 8


@dataclass(frozen=True, slots=True)
class WarmStart:
    steps: int
    oracle_likelihood: float
    """How often sampling would write a whole transcript, over the last batches and before learning from them."""


def new_model(tokenizer: Any, options: TinyModelOptions, max_length: int, seed: int) -> Any:
    torch.manual_seed(seed)
    config = Qwen3Config(
        vocab_size=len(tokenizer),
        hidden_size=options.width,
        intermediate_size=2 * options.width,
        num_hidden_layers=options.layers,
        num_attention_heads=options.heads,
        num_key_value_heads=options.heads,
        head_dim=options.width // options.heads,
        max_position_embeddings=max_length,
        tie_word_embeddings=True,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    return Qwen3ForCausalLM(config)


@contextmanager
def _one_thread() -> Iterator[None]:
    """Matrices this small gain little from more, and on a busy machine threads that wait for each other lose much."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


class Imitator:
    """Supervised steps, with the loss on the assistant's tokens."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._tokenizer = model, tokenizer
        # With AdamW alone, copying a key takes several times longer to appear.
        projections = [weight for weight in model.model.layers.parameters() if weight.ndim == 2]
        others = [weight for weight in model.parameters() if not any(weight is matrix for matrix in projections)]
        self._muon, self._adam = _Muon(projections), torch.optim.AdamW(others, weight_decay=0)
        self.steps = 0

    @_one_thread()
    def step(self, batch: Sequence[Transcript], rate: float) -> float:
        """Returns how often sampling would have written a whole transcript of the batch, before this step."""
        self.steps += 1
        likelihood = _backward(self._model, self._tokenizer, batch)
        torch.nn.utils.clip_grad_norm_(self._model.parameters(), 1.0)
        self._adam.param_groups[0]["lr"] = rate = rate * min(1, self.steps / _WARMUP_STEPS)
        self._adam.step()
        self._muon.step(rate)
        self._model.zero_grad()
        return likelihood


def warm_start(model: Any, tokenizer: Any, transcripts: Iterator[Transcript], options: TinyModelOptions) -> WarmStart:
    """Imitate fresh transcripts until the target is met, which takes a different number of steps for each task set.

    The rate falls to zero over the last third of `max_steps`.
    """
    imitator = Imitator(model, tokenizer)
    recent: deque[float] = deque([0.0] * _JUDGED_STEPS, maxlen=_JUDGED_STEPS)
    with tqdm(total=options.max_steps, desc="warm start", unit="step", leave=False, disable=None) as progress:
        while imitator.steps < options.max_steps and fmean(recent) < options.target:
            rate = options.learning_rate * min(1, 3 * (1 - imitator.steps / options.max_steps))
            recent.append(imitator.step(list(itertools.islice(transcripts, options.batch_size)), rate))
            progress.set_postfix_str(f"likelihood {fmean(recent):.2f} of {options.target}", refresh=False)
            progress.update()
    return WarmStart(imitator.steps, fmean(recent))


def _backward(model: Any, tokenizer: Any, batch: Sequence[Transcript]) -> float:
    """Add the gradient of the loss on the assistant's tokens, and return the transcripts' mean probability."""
    encoded = [
        tokenizer.apply_chat_template(
            each["messages"], tools=each["tools"], return_dict=True, return_assistant_tokens_mask=True
        )
        for each in batch
    ]
    taught = sum(sum(each["assistant_masks"]) for each in encoded)
    probabilities = []
    # One at a time: on a CPU, padding and an attention mask cost more than a batch saves.
    for each in encoded:
        ids, mask = torch.tensor(each["input_ids"]), torch.tensor(each["assistant_masks"][1:], dtype=torch.bool)
        logits = model(ids[None, :-1], logits_to_keep=mask.nonzero()[:, 0], use_cache=False).logits[0]
        loss = torch.nn.functional.cross_entropy(logits, ids[1:][mask], reduction="sum")
        (loss / taught).backward()
        probabilities.append(float((-loss.detach()).exp()))
    return fmean(probabilities)


class _Muon:
    """`torch.optim.Muon` computes in bfloat16, which on most CPUs takes longer than the rest of a step."""

    def __init__(self, matrices: Sequence[torch.Tensor]) -> None:
        self._momenta = [(matrix, torch.zeros_like(matrix)) for matrix in matrices]

    def step(self, rate: float) -> None:
        for matrix, momentum in self._momenta:
            momentum.lerp_(matrix.grad, 0.05)
            # The scale makes an update as large as AdamW's, so the two can share a rate.
            scale = 0.2 * max(matrix.shape) ** 0.5
            matrix.data.sub_(_orthogonalised(matrix.grad.lerp(momentum, 0.95)), alpha=rate * scale)


def _orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    """Five Newton-Schulz steps, which bring every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
