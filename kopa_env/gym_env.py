"""`KOPA-v0`: the episode core behind Gymnasium's five methods."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gymnasium as gym

from kopa_env import observations, phrases
from kopa_env.arena import Arena
from kopa_env.episode import Episode
from kopa_env.errors import KopaError
from kopa_env.rendering import transcript
from kopa_env.spaces import Unicode
from kopa_env.tasks.task import Task

_CHARACTERS_PER_TOKEN = 4
"""More than the cheapest text gets from `tokens.estimate`, so whatever fits the context fits the spaces."""


class KopaEnv(gym.Env[str, str]):
    """Takes the arguments of `Arena`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        tasks: str | os.PathLike[str] | Sequence[Task] = "train",
        backend: str = "sandbox",
        *,
        world_seed: int | None = None,
        specs: Iterable[str | os.PathLike[str]] = (),
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise KopaError(f"render_mode must be ansi or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.arena = Arena(tasks, backend, world_seed, specs, **rules)
        longest = _CHARACTERS_PER_TOKEN * max(self.arena.rules.max_context, 32_768)
        self.observation_space = Unicode(longest)
        self.action_space = Unicode(longest)
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise gym.error.ResetNeeded("call reset first")
        return self._episode

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        super().reset(seed=seed)
        options = options or {}
        if unknown := options.keys() - {"task_id"}:
            raise KopaError(f"unknown reset option {min(unknown)!r}; there is only task_id")
        ids, rng = self.arena.task_ids, self.np_random
        task_id = options["task_id"] if options else ids[rng.integers(len(ids))]
        episode = self._episode = self.arena.start(task_id, rng.bit_generator.random_raw())
        return episode.prompt, {"task_id": episode.task.id, "messages": episode.messages, "tools": episode.tools}

    def step(self, action: str | Mapping[str, Any]) -> tuple[str, float, bool, bool, dict[str, Any]]:
        episode = self.episode
        if episode.done:
            raise gym.error.ResetNeeded("the episode has ended; call reset")
        replies = episode.step(action)
        if replies:
            messages = [{"role": "tool", "content": reply} for reply in replies]
            return observations.join(replies), 0.0, False, False, {"task_id": episode.task.id, "messages": messages}
        trace = episode.trace
        info = {
            "task_id": trace.task_id,
            "valid": trace.valid,
            "ending": trace.ending,
            "score": episode.score.to_json(),
        }
        return phrases.ENDINGS[trace.ending], episode.reward, trace.ending == "answer", trace.ending != "answer", info

    def render(self) -> Any:
        return transcript(self.episode) if self.render_mode else None
