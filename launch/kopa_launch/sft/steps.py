"""The gradient of one supervised step: in one process, or sharded by FSDP2 over torchrun's."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import distributed
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard

from kopa_env import KopaError
from kopa_launch.rollout.encoding import Encoded
from kopa_policies.attention import FAMILIES, causal, use_layouts

_UNCHECKPOINTED_TOKENS = 1024
"""On a CPU, a pass this short keeps its activations, which saves a third of its time."""
QUESTION_TOKENS = 128
"""The end of a prompt, which is never detached. It holds the question, whose values the model must learn to copy."""


class Learner:
    """A model in float32 that computes in `dtype`. With `detach_prompt`, no gradient reaches the tools in a prompt."""

    def __init__(self, model: Any, device: torch.device, dtype: torch.dtype, detach_prompt: bool = False) -> None:
        if detach_prompt and not use_layouts(model):
            raise KopaError(f"--detach-prompt needs a model with only plain attention, of type {', '.join(FAMILIES)}")
        self.model, self._device, self._dtype, self._detach_prompt = model.train(), device, dtype, detach_prompt
        sharded = distributed.is_initialized()
        self._rank: int = distributed.get_rank() if sharded else 0
        self._ranks: int = distributed.get_world_size() if sharded else 1
        model.gradient_checkpointing_enable({"use_reentrant": False})
        self._layers = [module for module in model.modules() if type(module).__name__ in model._no_split_modules]
        if sharded:
            mesh = distributed.init_device_mesh(device.type, (self._ranks,))
            for unit in (*self._layers, model):
                fully_shard(unit, mesh=mesh, mp_policy=MixedPrecisionPolicy(dtype, reduce_dtype=torch.float32))
        else:
            model.to(device)

    def backward(self, batch: Sequence[Encoded]) -> float:
        """Add the gradient of the mean loss over the batch's taught tokens, and return that loss.

        Every process is given the whole batch. One example at a time needs no padding.
        """
        taught = sum(sum(example.mask) for example in batch)
        total = torch.zeros((), device=self._device)
        for at in range(self._rank, len(batch) + -len(batch) % self._ranks, self._ranks):
            # A process that a short batch leaves idle must still join the others' passes.
            loss = self._loss(batch[at % len(batch)]) * (at < len(batch)) / taught
            (loss * self._ranks).backward()  # FSDP2 averages over the processes.
            total += loss.detach()
        if self._ranks > 1:
            distributed.all_reduce(total)
        return float(total)

    def _loss(self, example: Encoded) -> torch.Tensor:
        """The sum over the taught tokens. The logits are the model's own, with whatever scale or cap it gives them."""
        ids = torch.tensor([example.ids], device=self._device)
        taught = torch.tensor(example.mask, device=self._device).nonzero()[:, 0] + example.prompt_length
        start = max(0, example.prompt_length - QUESTION_TOKENS) if self._detach_prompt else 0
        for layer in self._layers:
            layer.gradient_checkpointing = (
                self._device.type != "cpu" or len(example.ids) - start > _UNCHECKPOINTED_TOKENS
            )
        with torch.autocast(self._device.type, self._dtype, enabled=self._dtype != torch.float32, cache_enabled=False):
            earlier = self._after(ids[:, :start], len(example.ids) - 1) if self._detach_prompt else {}
            logits = self.model(ids[:, start:-1], logits_to_keep=taught - 1 - start, use_cache=False, **earlier).logits
        return torch.nn.functional.cross_entropy(logits[0].float(), ids[0, taught], reduction="sum")

    def _after(self, prompt: torch.Tensor, end: int) -> dict[str, Any]:
        """Run a prompt without gradients, and return the arguments with which the tokens up to `end` follow it."""
        if not prompt.numel():
            return {"layout": lambda _, *parts: causal(*parts)}
        kept: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}

        def keep(layer: int, query: Any, key: Any, value: Any, scale: float) -> torch.Tensor:
            kept[layer] = key, value
            return causal(query, key, value, scale)

        def follow(layer: int, query: Any, key: Any, value: Any, scale: float) -> torch.Tensor:
            return causal(query, torch.cat([kept[layer][0], key], 2), torch.cat([kept[layer][1], value], 2), scale)

        with torch.no_grad():
            self.model(prompt, logits_to_keep=1, use_cache=False, layout=keep)
        return {"layout": follow, "position_ids": torch.arange(prompt.shape[1], end, device=self._device)[None]}
