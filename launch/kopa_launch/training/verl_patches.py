"""Mends for veRL 0.9.1. `kopa train` has each of veRL's processes import this, whatever the recipe and its plugins."""

import os
import sys
from typing import Any

import torch
from verl.utils import fsdp_utils, tensordict_utils

from kopa_launch.training import toolchain

_verls_units = fsdp_utils._select_fsdp2_wrap_targets
_verls_position_fix = tensordict_utils.maybe_fix_3d_position_ids
_POSITION_FIX_USERS = ("verl.utils.tensordict_utils", "verl.workers.engine.base", "verl.workers.engine_workers")


def _units_without_the_head(model: Any, layer_classes: list[str]) -> list[Any]:
    """Leave an untied output head in FSDP2's root unit, where a tied one is.

    FSDP2 gathers a unit's weights, and averages their gradients, only around a call of that unit. The fused kernels
    read the head's weight without calling it.
    """
    head = model.get_output_embeddings()
    return [unit for unit in _verls_units(model, layer_classes) if unit is not head]


def _make_positions_ragged_in_length(batch: Any) -> None:
    """Qwen3.5 has four rows of positions. Where all episodes have one length, torch takes the rows to be ragged."""
    positions = batch.get("position_ids", None)
    in_rows = positions is not None and positions.is_nested and positions.dim() == 3
    if in_rows and not torch.equal(positions.offsets(), batch["input_ids"].offsets()):
        batch["position_ids"] = tensordict_utils.nested_tensor_from_tensor_list(list(positions.unbind()), ragged_idx=2)
    _verls_position_fix(batch)


def _install() -> None:
    os.environ.update(toolchain.variables())  # here, since each node of a cluster has its own paths
    fsdp_utils._select_fsdp2_wrap_targets = _units_without_the_head
    for name in _POSITION_FIX_USERS:
        if name in sys.modules:  # One that is imported later takes it from the first.
            vars(sys.modules[name])["maybe_fix_3d_position_ids"] = _make_positions_ragged_in_length


_install()
