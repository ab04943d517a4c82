"""`KOPA-v0`: the episode core behind Gymnasium's five methods."""

import inspect
import multiprocessing
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import gymnasium as gym
import numpy as np

from kopa_env.env.arena import Arena
from kopa_env.env.spaces import Unicode
from kopa_env.episode.config import with_options_explained
from kopa_env.episode.episode import Episode
from kopa_env.episode.transcript import transcript
from kopa_env.support.errors import KopaError
from kopa_env.tasks.plan_free import AnyTask
from kopa_env.tools.replies import join_replies

_CHARACTERS_PER_TOKEN = 4
"""More than the cheapest text gets from `tokens.estimate`, so whatever fits the context fits the spaces."""


@with_options_explained
class KopaEnv(gym.Env[str, str]):
    """`KOPA-v0`. An observation is the prompt or the tools' replies, and an action is what the model writes.

    Args:
        tasks: A shipped set, such as bench, hard, train or ladder; the path of a task file; or a list of tasks.
        backend: Where rows come from: sandbox, mirror:PATH, live[:CACHE] or cached[:CACHE].
        world_seed: Which sandbox world. By default, each task is played in the one that it was grounded on.
        specs: Spec files of your own APIs, whose tools join the shipped ones.
        render_mode: With ansi, `render` returns the episode so far as text for a terminal.
        **config: The fields of `EnvConfig`, which follow.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        tasks: str | os.PathLike[str] | Sequence[AnyTask] = "train",
        backend: str = "sandbox",
        *,
        world_seed: int | None = None,
        specs: Iterable[str | os.PathLike[str]] = (),
        render_mode: str | None = None,
        **config: Any,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise KopaError(f"render_mode must be ansi or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.arena = Arena(tasks, backend, world_seed, specs, **config)
        longest = _CHARACTERS_PER_TOKEN * max(self.arena.config.max_context, 32_768)
        self.observation_space = Unicode(longest)
        self.action_space = Unicode(longest)
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        """The one that the last `reset` began, with its task, its turns and at the end its score."""
        if self._episode is None:
            raise gym.error.ResetNeeded("call reset first")
        return self._episode

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """`options={"task_id": ID}` chooses the task. In a vector env it may be a list, with an id for each env."""
        super().reset(seed=seed)
        options = options or {}
        if unknown := options.keys() - {"task_id"}:
            raise KopaError(f"unknown reset option {min(unknown)!r}; there is only task_id")
        ids, rng = self.arena.task_ids, self.np_random
        task_id = self._own_id(options["task_id"]) if options else ids[rng.integers(len(ids))]
        episode = self._episode = self.arena.start(task_id, rng.bit_generator.random_raw())
        return episode.prompt, {"task_id": episode.task.id, "messages": episode.messages, "tools": episode.tools}

    def step(self, action: str | Mapping[str, Any]) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """`action` is the model's turn: tool calls, or a final answer.

        The reward is 0 until the episode ends. An answer terminates it, and a limit or an outage truncates it. The
        last `info` has `score`, `ending` and `valid`, which is False if the episode says nothing of the policy.
        """
        episode = self.episode
        if episode.done:
            raise gym.error.ResetNeeded("the episode has ended; call reset")
        replies = episode.step(action)
        if replies:
            messages = [{"role": "tool", "content": reply} for reply in replies]
            return join_replies(replies), 0.0, False, False, {"task_id": episode.task.id, "messages": messages}
        trace = episode.trace
        info = {
            "task_id": trace.task_id,
            "valid": trace.valid,
            "ending": trace.ending,
            "score": episode.score.to_json(),
        }
        return episode.closing, episode.reward, trace.ending == "answer", trace.ending != "answer", info

    def render(self) -> Any:
        """With `render_mode="ansi"`, the episode so far as text for a terminal."""
        return transcript(self.episode) if self.render_mode else None

    def _own_id(self, given: Any) -> str:
        if isinstance(given, str):
            return given
        if not (isinstance(given, Sequence | np.ndarray) and all(isinstance(each, str) for each in given)):
            raise KopaError(f"task_id must be a task's id, or in a vector env a list of them, not {given!r}")
        place, count = self._place_in_vector()
        if place >= len(given) or count not in (None, len(given)):
            raise KopaError(f"task_id needs one id for each of the vector's environments, and has {len(given)}")
        return str(given[place])

    def _place_in_vector(self) -> tuple[int, int | None]:
        """This env's index, and the vector's size if it is known.

        Gymnasium gives each env the same options and no index. A sync vector is found among the callers, and an async
        one numbers its workers' names.
        """
        frame = inspect.currentframe()
        while frame := frame and frame.f_back:
            if isinstance(vector := frame.f_locals.get("self"), gym.vector.SyncVectorEnv):
                return [env.unwrapped for env in vector.envs].index(self), vector.num_envs
        if worker := re.fullmatch(r"Worker<\w+>-(\d+)", multiprocessing.current_process().name):
            return int(worker[1]), None
        raise KopaError("task_id is a list, which only Gymnasium's sync and async vector envs share out; give one id")
