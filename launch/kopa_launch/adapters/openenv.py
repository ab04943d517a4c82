"""Episodes behind OpenEnv's server: `kopa openenv`."""

import functools
import random
import threading
from importlib.metadata import version
from typing import Any

from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
from openenv.core.env_server.types import EnvironmentMetadata
from pydantic import Field

from kopa_env import Arena, Episode, KopaError
from kopa_env.env import play_completion
from kopa_env.support import stream
from kopa_env.tools import join_replies
from kopa_launch.adapters.verdict import FOR_TRAINING

_starting = threading.Lock()
"""Each session has a thread, and an arena reads its specs lazily."""


class KopaAction(Action):
    """A model's turn."""

    message: str | dict[str, Any] = Field(description="What the model wrote, or an OpenAI-style assistant message")
    cut_off: bool = Field(default=False, description="The model ran out of tokens, which ends the episode as a failure")


class KopaObservation(Observation):
    """`reward` is 0 until the end, and null for an invalid episode."""

    task_id: str
    text: str = Field(description="The prompt, the tools' replies, or how the episode ended")
    messages: list[dict[str, str]] = Field(default=[], description="The prompt or the replies, as chat messages")
    tools: list[dict[str, Any]] = Field(default=[], description="After a reset, OpenAI function schemas")
    ending: str | None = Field(default=None, description="answer, outage, or the limit that was passed")
    valid: bool = Field(default=True, description="False if the episode says nothing of the policy")
    score: dict[str, Any] | None = Field(default=None, description="At a valid end, success and the three axes")


class KopaEnvironment(Environment):
    """One client's session on an `arena`, whose tasks OpenEnv's task routes list as the split named `split`."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, arena: Arena, split: str = "train") -> None:
        super().__init__()
        self._arena, self._split = arena, split
        self._episode: Episode | None = None
        self._episode_id: str | None = None

    def reset(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        task_id: str | None = None,
        split: str | None = None,
        index: int | None = None,
        **unknown: Any,
    ) -> KopaObservation:
        """`seed` sets the keys, and also the task unless `task_id` or `index` does. With none, one is drawn."""
        if unknown:
            raise KopaError(f"unknown reset option {min(unknown)!r}; there are seed, task_id, split and index")
        if task_id is not None and index is not None:
            raise KopaError("give either task_id or index")
        ids = self._task_ids(split or self._split)
        seed = random.SystemRandom().getrandbits(31) if seed is None else seed
        if task_id is None:
            task_id = stream(seed, "task").choice(ids) if index is None else self.get_task(self._split, index)["id"]
        with _starting:
            episode = self._arena.start(task_id, seed)
        self._episode, self._episode_id = episode, episode_id
        return KopaObservation(task_id=task_id, text=episode.prompt, messages=episode.messages, tools=episode.tools)

    def step(self, action: KopaAction, timeout_s: float | None = None, **ignored: Any) -> KopaObservation:
        episode = self._episode
        if episode is None or episode.done:
            raise KopaError("no episode is running; call reset, over a WebSocket, since HTTP requests share no state")
        task_id = episode.task.id
        if replies := play_completion(episode, action.message, cut_off=action.cut_off):
            messages = [{"role": "tool", "content": reply} for reply in replies]
            return KopaObservation(task_id=task_id, text=join_replies(replies), messages=messages, reward=0.0)
        trace, score = episode.trace, episode.score.to_json()
        del score["reasons"]  # They name the answer, and a client may show an observation to its model.
        verdict = {"reward": episode.reward, "score": score} if trace.valid else {"valid": False}
        return KopaObservation(task_id=task_id, text=episode.closing, ending=trace.ending, done=True, **verdict)

    @property
    def state(self) -> State:
        return State(episode_id=self._episode_id, step_count=len(self._episode.turns) if self._episode else 0)

    def get_metadata(self) -> EnvironmentMetadata:
        return EnvironmentMetadata(
            name="kopa", description="Chained calls to Korean public APIs", version=version("kopa")
        )

    def list_splits(self) -> list[dict[str, str]]:
        """Clients train on a split of type `train`."""
        return [{"name": self._split, "type": "train" if self._split in FOR_TRAINING else "test"}]

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        return [{"id": task_id, "index": index} for index, task_id in enumerate(self._task_ids(split))]

    def num_tasks(self, split: str) -> int:
        return len(self._task_ids(split))

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        if index not in range(count := self.num_tasks(split)):
            raise IndexError(f"index must be from 0 to {count - 1}, not {index!r}")
        return {"id": self._arena.task_ids[index], "index": index}

    def get_task_range(self, split: str, start: int | None = None, stop: int | None = None) -> list[dict[str, Any]]:
        return self.list_tasks(split)[start:stop]

    def _task_ids(self, split: str) -> tuple[str, ...]:
        if split != self._split:
            raise IndexError(f"this server has only the split {self._split!r}, not {split!r}")
        return self._arena.task_ids


def create_app(arena: Arena, split: str = "train", sessions: int = 256) -> Any:
    """OpenEnv's FastAPI app, for up to `sessions` clients at once. It has no web page, which would report to Gradio."""
    session = functools.partial(KopaEnvironment, arena, split)
    return create_fastapi_app(session, KopaAction, KopaObservation, max_concurrent_envs=sessions, env_name="kopa")
