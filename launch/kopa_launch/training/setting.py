"""An arena's arguments as data, so that a row of the dataset can tell any worker where its task is played."""

import functools
import threading
from pathlib import Path
from typing import Literal, Self

from kopa_env.arena import Arena
from kopa_env.documents import Model
from kopa_env.episode import Episode

_starting = threading.Lock()


class Setting(Model):
    version: Literal[1] = 1
    tasks: str = "train"
    backend: str = "sandbox"
    world_seed: int | None = None
    specs: tuple[str, ...] = ()
    reward: str = "outcome"
    observation: str = "table"
    helpers: bool = True
    fault_rate: float = 0.0

    def anchored(self) -> Self:
        """The same, with paths that hold in a process with another working folder or home."""
        kind, _, path = self.backend.partition(":")
        return self.model_copy(
            update={
                "tasks": self.tasks if self.tasks in ("bench", "train", "val", "heldout") else _absolute(self.tasks),
                "backend": f"{kind}:{_absolute(path)}" if path else self.backend,
                "specs": tuple(map(_absolute, self.specs)),
            }
        )

    def open(self) -> Arena:
        return Arena(**self.model_dump(exclude={"version"}))


def start_episode(setting_json: str, task_id: str, seed: int) -> Episode:
    """Start on the worker's one arena for this setting. One thread at a time, as an arena reads its specs lazily."""
    with _starting:
        return _arena(setting_json).start(task_id, seed)


@functools.cache
def _arena(setting_json: str) -> Arena:
    return Setting.model_validate_json(setting_json).open()


def _absolute(path: str) -> str:
    return str(Path(path).expanduser().absolute())
