"""Chained calls to Korean public APIs as a Gymnasium environment. Importing this package registers `KOPA-v0`."""

from typing import TYPE_CHECKING

import gymnasium

from kopa_env.support.facade import on_first_use

if TYPE_CHECKING:
    from kopa_env.env.arena import Arena
    from kopa_env.env.gym_env import KopaEnv
    from kopa_env.episode.config import EnvConfig
    from kopa_env.episode.episode import Episode
    from kopa_env.support.errors import KopaError
    from kopa_env.tasks.plan_free import PlanFreeTask
    from kopa_env.tasks.sets import load_tasks
    from kopa_env.tasks.task import Task
else:
    __getattr__ = on_first_use(__name__)

__all__ = ["Arena", "EnvConfig", "Episode", "KopaEnv", "KopaError", "PlanFreeTask", "Task", "load_tasks"]

gymnasium.register("KOPA-v0", entry_point="kopa_env.env.gym_env:KopaEnv")
