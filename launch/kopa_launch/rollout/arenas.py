"""An arena's arguments as data, so that a row of the dataset can tell any worker where its task is played."""

import functools
import sys
import threading
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from kopa_env import Arena, EnvConfig, Episode, KopaError
from kopa_env.backends import Backend
from kopa_env.env import UserReward, load_reward, spec_files
from kopa_env.support import Model, user_path
from kopa_env.tasks import NAMES, AnyTask
from kopa_launch.rollout.live_actor import is_recorded, shared_backend
from kopa_launch.rollout.ray_variables import job_folder

_starting = threading.Lock()


class ArenaConfig(Model, extra="allow"):
    """Beside these fields it holds each of `EnvConfig`'s. One that a stored file lacks has its default."""

    format: Literal[1] = Field(default=1, exclude=True)
    tasks: str = "train"
    backend: str = "sandbox"
    world_seed: int | None = None
    specs: tuple[str, ...] = ()
    reward_digest: str | None = None
    """Of the files of the user's reward, once `pinned`."""

    @model_validator(mode="after")
    def _with_every_option(self) -> Self:
        assert self.model_extra is not None
        self.model_extra.update(asdict(env_config(self.model_extra)))
        return self

    @property
    def env(self) -> EnvConfig:
        return EnvConfig(**self.model_extra or {})

    def pinned(self) -> Self:
        """The same, with the digest that the user's reward has now."""
        reward = load_reward(self.env.reward)
        return self.model_copy(update={"reward_digest": reward.digest if isinstance(reward, UserReward) else None})

    def reward_identity(self) -> str:
        """The reward without the path that its digest stands for, so that a run may move."""
        name = str(self.env.reward)
        return f"{name.rpartition(':')[2]} (digest {self.reward_digest})" if self.reward_digest else name

    def anchored(self) -> Self:
        """The same, with paths that hold in a process with another working folder or home, or on another node."""
        kind, _, path = self.backend.partition(":")
        place, _, function = str(reward := self.env.reward).rpartition(":")
        return self.model_copy(
            update={
                "reward": f"{_anchor(place)}:{function}" if place.endswith(".py") else reward,
                "tasks": self.tasks if self.tasks in NAMES else _anchor(self.tasks),
                "backend": f"{kind}:{_anchor(path)}" if path else self.backend,
                "specs": tuple(map(_anchor, self.specs)),
            }
        )

    def files(self) -> list[str]:
        """What every process that plays has to read. A cache is not among them: on Ray one actor holds it."""
        kind, _, path = self.backend.partition(":")
        reward = str(self.env.reward).rpartition(":")[0]
        models = [str(file) for spec in map(user_path, self.specs) if spec.is_file() for file in spec_files(spec)[1:]]
        data = [*[self.tasks] * (self.tasks not in NAMES), *self.specs, *models, *[path] * (kind == "mirror")]
        return data + [reward] * reward.endswith(".py")

    def open(self, tasks: Sequence[AnyTask] | None = None, backend: Backend | None = None) -> Arena:
        """`tasks` and `backend` stand in for those that it names, where they are at hand already."""
        return Arena(
            tasks or self.tasks, backend or self.backend, self.world_seed, self.specs, **self.model_extra or {}
        )


def env_config(options: Mapping[str, Any]) -> EnvConfig:
    """For a model's validator, whose error then says which file is at fault."""
    known = [option.name for option in fields(EnvConfig)]
    if unknown := options.keys() - known:
        raise ValueError(f"{min(unknown)} is not an option; the environment's are {', '.join(known)}")
    try:
        return EnvConfig(**options)
    except KopaError as error:
        raise ValueError(str(error)) from None


def start_episode(config_json: str, task_id: str, seed: int) -> Episode:
    """Start on the worker's one arena for this config. One thread at a time, as an arena reads its specs lazily."""
    with _starting:
        return _arena(config_json).start(task_id, seed)


@functools.cache
def _arena(config_json: str) -> Arena:
    config = ArenaConfig.model_validate_json(config_json)
    if config.reward_digest:
        config = config.model_copy(update={"reward": _reward_as_pinned(config.env.reward, config.reward_digest)})
    ray = sys.modules.get("ray")
    shared = is_recorded(config.backend) and ray and ray.is_initialized()
    return config.open(backend=shared_backend(config.backend, config.specs) if shared else None)


@functools.cache
def _reward_as_pinned(name: str, digest: str) -> UserReward:
    """Once in a worker, so that its training and its validation pay alike whatever becomes of the file."""
    if (reward := UserReward(name)).digest != digest:
        raise KopaError(f"the reward {name}, or a file that it imports, was edited after the run's dataset was written")
    return reward


def _anchor(path: str) -> str:
    absolute, folder = user_path(path).absolute(), job_folder()
    # Only a relative path finds each node's own copy of what came with a Ray job.
    return f"./{absolute.relative_to(folder)}" if folder and absolute.is_relative_to(folder) else str(absolute)
