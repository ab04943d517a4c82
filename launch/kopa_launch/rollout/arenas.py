"""An arena's arguments as data, so that a row of the dataset can tell any worker where its task is played."""

import functools
import sys
import threading
from typing import Literal, Self

from kopa_env.env.arena import Arena
from kopa_env.episode.episode import Episode
from kopa_env.support.documents import Model
from kopa_env.support.storage import user_path
from kopa_env.tasks.sets import NAMES
from kopa_launch.rollout.live_actor import is_recorded, shared_backend
from kopa_launch.rollout.ray_variables import job_folder

_starting = threading.Lock()


class ArenaConfig(Model):
    format: Literal[1] = 1
    tasks: str = "train"
    backend: str = "sandbox"
    world_seed: int | None = None
    specs: tuple[str, ...] = ()
    reward: str = "outcome"
    observation: str = "table"
    helpers: bool = True
    fault_rate: float = 0.0
    distractors: int | None = None

    def anchored(self) -> Self:
        """The same, with paths that hold in a process with another working folder or home, or on another node."""
        kind, _, path = self.backend.partition(":")
        return self.model_copy(
            update={
                "tasks": self.tasks if self.tasks in NAMES else _anchor(self.tasks),
                "backend": f"{kind}:{_anchor(path)}" if path else self.backend,
                "specs": tuple(map(_anchor, self.specs)),
            }
        )

    def files(self) -> list[str]:
        """What every process that plays has to read. A cache is not among them: on Ray one actor holds it."""
        kind, _, path = self.backend.partition(":")
        return [*[self.tasks] * (self.tasks not in NAMES), *self.specs, *[path] * (kind == "mirror")]

    def open(self) -> Arena:
        return Arena(**self.model_dump(exclude={"format"}))


def start_episode(setting_json: str, task_id: str, seed: int) -> Episode:
    """Start on the worker's one arena for this setting. One thread at a time, as an arena reads its specs lazily."""
    with _starting:
        return _arena(setting_json).start(task_id, seed)


@functools.cache
def _arena(setting_json: str) -> Arena:
    setting = ArenaConfig.model_validate_json(setting_json)
    ray = sys.modules.get("ray")
    if not (is_recorded(setting.backend) and ray and ray.is_initialized()):
        return setting.open()
    backend = shared_backend(setting.backend, setting.specs)
    return Arena(backend=backend, **setting.model_dump(exclude={"format", "backend"}))


def _anchor(path: str) -> str:
    absolute, folder = user_path(path).absolute(), job_folder()
    # Only a relative path finds each node's own copy of what came with a Ray job.
    return f"./{absolute.relative_to(folder)}" if folder and absolute.is_relative_to(folder) else str(absolute)
