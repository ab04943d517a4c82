"""Attention over one row of tokens that holds parts of several sequences, with no padding.

A Transformers model that `use_layouts` has prepared takes `layout=`, which says what each token attends to.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import ne
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

Layout = Callable[[int, torch.Tensor, torch.Tensor, torch.Tensor, float], torch.Tensor]
"""From a layer's number, its queries, keys and values, each [1, heads, tokens, width], and its scale, to its output."""

FAMILIES = ("granite", "granitemoehybrid", "llama", "qwen2", "qwen3")
"""Model types whose tokens meet only in plain causal attention, unless their config adds other layers."""

_NAME = "kopa_layout"


def use_layouts(model: Any) -> bool:
    """Prepare the model, if it can be. Recurrent layers, such as Qwen3.5's, and sliding windows rule that out."""
    config = model.config
    layers = set(getattr(config, "layer_types", None) or ())
    if config.model_type not in FAMILIES or not layers <= {"attention", "full_attention"}:
        return False
    AttentionInterface.register(_NAME, _by_layout)
    model.set_attn_implementation(_NAME)
    return True


def _by_layout(
    module: Any, query: Any, key: Any, value: Any, mask: None, *, layout: Layout, scaling: float, **_: object
) -> tuple[torch.Tensor, None]:
    return layout(module.layer_idx, query, key, value, scaling).transpose(1, 2), None


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    """How many tokens two sequences begin with alike."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def causal(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, scale: float) -> torch.Tensor:
    """Attention in one sequence, of which the queries are the last tokens."""
    new, seen = query.shape[2], key.shape[2]
    if new == seen:
        return scaled_dot_product_attention(query, key, value, is_causal=True, scale=scale, enable_gqa=True)
    # The heads that share a key head become more queries of it, so that the keys are read once.
    grouped = query.reshape(1, key.shape[1], -1, query.shape[3])
    mask = None if new == 1 else _mask(new, seen, query.shape[1] // key.shape[1], query.device)
    return scaled_dot_product_attention(grouped, key, value, mask, scale=scale).reshape(query.shape)


@lru_cache(maxsize=16)
def _mask(new: int, seen: int, groups: int, device: torch.device) -> torch.Tensor:
    with torch.inference_mode(False):  # A training pass may meet a mask that generation made.
        return torch.ones(new, seen, dtype=torch.bool, device=device).tril(seen - new).repeat(groups, 1)
