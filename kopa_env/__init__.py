"""Chained calls to Korean public APIs as a Gymnasium environment. Importing this package registers `KOPA-v0`."""

import importlib
from typing import TYPE_CHECKING, Any

import gymnasium

from kopa_env.support.errors import KopaError

if TYPE_CHECKING:
    from kopa_env.env.arena import Arena
    from kopa_env.env.gym_env import KopaEnv
    from kopa_env.episode.episode import Episode
    from kopa_env.tasks.sets import load_tasks
    from kopa_env.tasks.task import Task

__all__ = ["Arena", "Episode", "KopaEnv", "KopaError", "Task", "load_tasks"]

_HOMES = {
    "Arena": "env.arena",
    "Episode": "episode.episode",
    "KopaEnv": "env.gym_env",
    "Task": "tasks.task",
    "load_tasks": "tasks.sets",
}

gymnasium.register("KOPA-v0", entry_point="kopa_env.env.gym_env:KopaEnv")


def __getattr__(name: str) -> Any:
    """Imports a public name on first use, which keeps `import kopa_env` as quick as Gymnasium's own."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
