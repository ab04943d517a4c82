"""A curriculum as a Gymnasium wrapper."""

from collections.abc import Mapping
from typing import Any, Literal, SupportsFloat

import gymnasium as gym
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kopa_curricula.curriculum import Curriculum
from kopa_env.support.documents import explain
from kopa_env.support.errors import KopaError


class _Group(BaseModel):
    task_id: str
    seed: int
    started: int = Field(default=0, ge=0)
    successes: list[bool] = Field(default_factory=list)
    invalid: int = Field(default=0, ge=0)


class _Saved(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    curriculum: dict[str, Any]
    group: _Group | None


class CurriculumWrapper(gym.Wrapper[str, str, str, str], gym.utils.RecordConstructorArgs):
    """Starts `group_size` episodes in a row on one task with one key, and then tells the curriculum how they went.

    Args:
        env: A `KOPA-v0` environment, whose tasks are drawn from.
        curriculum: A name as `Curriculum` takes it, or a `Curriculum` that other wrappers may share.
        group_size: The episodes of one group. `adaptive` needs at least 2.
        **settings: Passed to `Curriculum`, when `curriculum` is a name.
    """

    def __init__(
        self, env: gym.Env[str, str], curriculum: str | Curriculum = "uniform", group_size: int = 8, **settings: Any
    ) -> None:
        gym.utils.RecordConstructorArgs.__init__(self, curriculum=curriculum, group_size=group_size, **settings)
        gym.Wrapper.__init__(self, env)
        if not isinstance(curriculum, Curriculum):
            curriculum = Curriculum(env.get_wrapper_attr("arena").tasks, curriculum, **settings)
        elif settings:
            raise KopaError(f"{min(settings)} goes to the Curriculum, not to a wrapper that is given one")
        least = 2 if curriculum.name == "adaptive" else 1
        if not isinstance(group_size, int) or group_size < least:
            raise KopaError(f"{curriculum.name} needs a group_size of at least {least}, not {group_size!r}")
        self.curriculum = curriculum
        self.group_size = group_size
        self._group: _Group | None = None
        self._counted = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """A seed starts the draws again, so leave it out to go on. A task chosen in `options` is not counted."""
        options = options or {}
        self._counted = "task_id" not in options
        if not self._counted:
            return self.env.reset(seed=seed, options=options)
        if self._group and (seed is not None or self._group.started >= self.group_size):
            self._close(self._group)
        if seed is not None:
            self.curriculum.reseed(seed)
        if self._group is None:
            task_id, group_seed = self.curriculum.draw_episode()
            self._group = _Group(task_id=task_id, seed=group_seed)
        result = self.env.reset(seed=self._group.seed, options=options | {"task_id": self._group.task_id})
        self._group.started += 1
        return result

    def step(self, action: str) -> tuple[str, SupportsFloat, bool, bool, dict[str, Any]]:
        """Step the environment. The end of a group's last episode updates the curriculum."""
        observation, reward, terminated, truncated, info = self.env.step(action)
        if (terminated or truncated) and self._counted and self._group:
            if info["valid"]:
                self._group.successes.append(info["score"]["success"])
            else:
                self._group.invalid += 1
            if self._group.started >= self.group_size:
                self._close(self._group)
        return observation, reward, terminated, truncated, info

    def state_dict(self) -> dict[str, Any]:
        """The curriculum's state and the open group's, as plain JSON values."""
        return _Saved(format=1, curriculum=self.curriculum.state_dict(), group=self._group).model_dump(mode="json")

    def load_state_dict(self, saved: Mapping[str, Any]) -> None:
        """Go on from what `state_dict` returned."""
        try:
            state = _Saved.model_validate(saved)
        except ValidationError as error:
            raise KopaError(f"curriculum wrapper state: {explain(error)}") from None
        self.curriculum.load_state_dict(state.curriculum)
        self._group, self._counted = state.group, False

    def _close(self, group: _Group) -> None:
        self.curriculum.update(group.task_id, group.successes, group.invalid)
        self._group = None
