"""A supervised run's checkpoint, beside the folder that its model will go to."""

import json
import shutil
import time
import warnings
from pathlib import Path
from typing import Any

import torch
from torch import distributed
from torch.distributed.checkpoint.api import CheckpointException
from torch.distributed.checkpoint.state_dict_loader import load
from torch.distributed.checkpoint.state_dict_saver import save

from kopa_env import KopaError
from kopa_env.support import read_text, write_text

SECONDS_APART = 600
_RECORD = "progress.json"


class Progress:
    """Every process of a run makes the same calls. `identity` is whatever must be the same for the run to go on."""

    def __init__(self, out: Path, identity: dict[str, Any]) -> None:
        self._folder = out.resolve().with_name(f".{out.resolve().name}.checkpoint")
        path = self._folder / _RECORD
        self._record: dict[str, Any] = {"format": 1, "identity": identity}
        if path.exists():
            self._record = json.loads(read_text(path))
        if changed := [name for name, value in identity.items() if self._record["identity"].get(name) != value]:
            raise KopaError(
                f"a stopped run for {out} differs in {changed[0]}; give its command again to finish it, "
                f"choose another --out, or delete {self._folder}"
            )
        self._saved_at = time.monotonic()

    def restore(self, optimizer: torch.optim.AdamW) -> list[float]:
        """Put the weights and their moments back, and return the loss of each step that has been made."""
        losses: list[float] = self._record.get("losses", [])
        if losses:
            for at in self._record["moments"]:
                weight = optimizer.param_groups[0]["params"][at]
                moments = {name: torch.zeros_like(weight) for name in ("exp_avg", "exp_avg_sq")}
                optimizer.state[weight] = {"step": torch.zeros(()), **moments}
            with warnings.catch_warnings(action="ignore", category=UserWarning):  # that there is one process
                load(_tensors(optimizer), checkpoint_id=self._folder / str(len(losses)))
        return list(losses)

    def save_if_due(self, optimizer: torch.optim.AdamW, losses: list[float]) -> None:
        weights = optimizer.param_groups[0]["params"]
        due = torch.tensor(int(time.monotonic() - self._saved_at >= SECONDS_APART), device=weights[0].device)
        if distributed.is_initialized():
            distributed.broadcast(due, 0)
        if not due:
            return
        place = self._folder / str(len(losses))
        try:
            with warnings.catch_warnings(action="ignore", category=UserWarning):
                save(_tensors(optimizer), checkpoint_id=place)
        except CheckpointException:
            raise KopaError(f"{place} cannot be written; make room there, and give the same command again") from None
        if not distributed.is_initialized() or distributed.get_rank() == 0:
            self._record |= {"losses": losses, "moments": [at for at, w in enumerate(weights) if w in optimizer.state]}
            write_text(self._folder / _RECORD, json.dumps(self._record))
            for earlier in self._folder.glob("[0-9]*"):
                if int(earlier.name) < len(losses):
                    shutil.rmtree(earlier)
        self._saved_at = time.monotonic()

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _tensors(optimizer: torch.optim.AdamW) -> dict[str, torch.Tensor]:
    """Under FSDP2 they are sharded, and each process reads and writes its own part."""
    return {
        f"{at}.{name}": tensor
        for at, weight in enumerate(optimizer.param_groups[0]["params"])
        for name, tensor in {"weight": weight.detach(), **optimizer.state.get(weight, {})}.items()
    }
