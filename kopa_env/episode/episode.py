"""The episode core: text in, replies out. Gymnasium, evaluation, MCP and training are adapters over it."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any, cast

from kopa_env.episode.config import EnvConfig
from kopa_env.episode.prompt import Prompt, build_prompt
from kopa_env.episode.reward import earned, episode_score, load_reward
from kopa_env.specs.backend import Backend
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.phrases import Phrase
from kopa_env.support.seeding import stream
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks.plan_free import AnyTask
from kopa_env.tasks.task import Task
from kopa_env.tools import actions
from kopa_env.tools.local import REDUCER, SEARCH
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import Reply
from kopa_env.tools.toolbox import Toolbox
from kopa_rewards.scoring import PRESETS, EpisodeScore, Reward, Score, score
from kopa_rewards.thoughts import opened_by
from kopa_rewards.trace import Call, Ending, Trace, Turn

_LONGEST_STORED_ACTION = 200_000
_estimate_reply = lru_cache(maxsize=64)(estimate_tokens)
"""A group reads the same replies."""


class Episode:
    """One task in play. `Arena.start` makes one.

    Give a model `prompt`, or `messages` and `tools`, and pass what it writes to `step` until `done`. A framework that
    runs tools one at a time uses `call` instead, and `step` for the final answer. Then read `reward` and `score`.

    On `live` and `cached`, the task's plan is run before the first action. If it no longer gives the task's result,
    the episode is invalid whatever the agent does, and its first API call ends it. Otherwise it keeps the rows that
    the plan was given. On `live` the plan is run again at the end, past the cache, and must give the same result.
    """

    def __init__(
        self,
        task: AnyTask,
        registry: ToolRegistry,
        config: EnvConfig,
        seed: int,
        prompt: Prompt | None = None,
        reward: Reward | None = None,
    ) -> None:
        task = prompt.task if prompt else config.as_played(task)
        prompt = prompt or build_prompt(task, registry, config.helpers, config.distractors, config.instructions)
        self._prompt, self._reward = prompt, load_reward(config.reward) if reward is None else reward
        self.task = task
        self.registry = registry = registry.within(task.subset)
        self.config = config
        self.offers = dict(prompt.offers)
        """The tools that the prompt lists."""
        self.directory = registry.directory(_withheld(task, registry)) if task.search else None
        """In search mode, those that can be found."""
        self.goal = prompt.goal
        """What the episode is scored against. The agent must not see it."""
        self.turns: list[Turn] = []
        self.replies: tuple[Reply, ...] = ()
        """To the calls of the last turn, even if that turn ended the episode."""
        self.tokens = prompt.tokens
        self.sampled_tokens: int | None = None
        """What the policy has written, for the reward. A trainer that counts real tokens sets it."""
        self._seed = seed
        self._toolbox = self._toolbox_on(registry.backend)
        self.usable = self._toolbox.tools
        """Every tool that can be called."""
        self._unchecked = task.source == "live"
        self._confirm: Callable[[], None] | None = None
        self._invalid_because = ""
        self._calls = 0
        self._end: tuple[Trace, Score] | None = None

    @property
    def messages(self) -> list[dict[str, str]]:
        """The prompt for a chat template, which is given `tools` beside it."""
        return self._prompt.messages

    @property
    def tools(self) -> list[dict[str, Any]]:
        """OpenAI function schemas."""
        return self._prompt.tools

    @property
    def prompt(self) -> str:
        """The same as `messages` and `tools`, as one text."""
        return self._prompt.text

    @property
    def done(self) -> bool:
        return self._end is not None

    @property
    def closing(self) -> str:
        """What the agent is told of how a finished episode ended."""
        return self.registry.phrases(f"ending_{self.trace.ending}")

    @property
    def trace(self) -> Trace:
        """The turns and the ending of a finished episode. `trace.valid` is False if it says nothing of the policy."""
        return self._ended()[0]

    @property
    def score(self) -> Score:
        """The three axes of a finished episode."""
        return self._ended()[1]

    @property
    def reward(self) -> float:
        """0 until the episode has ended, and for an invalid one."""
        if not (self.done and self.trace.valid):
            return 0.0
        if self._reward in PRESETS.values():  # They read the verdict alone.
            return self._reward(cast(EpisodeScore, self.score))
        return earned(self._reward, episode_score(self.score, self.trace, self.tokens, self.sampled_tokens))

    def step(self, action: str | Mapping[str, Any]) -> tuple[str, ...]:
        """Play a turn. Returns a reply for each call, and nothing once the turn has ended the episode."""
        if self._end:
            raise KopaError("the episode has ended; start another")
        if self._unchecked:
            self._hold_rows()
        text, self.replies = actions.as_text(action), ()
        self.tokens += estimate_tokens(text)
        if self.tokens > self.config.max_context:
            self.turns.append(Turn(text[:_LONGEST_STORED_ACTION]))
            self.truncate("context_limit")
            return ()

        wanted, limit = actions.parse(text).calls, self.goal.max_calls
        ending: Ending | None = None if wanted else "answer"
        calls: list[Call] = []
        replies: list[Reply] = []
        for call in wanted:
            # Only running a query shows whether it is a search, which is free. It changes nothing.
            if within := self._calls < limit or call.name in (REDUCER, SEARCH):
                record, reply = self._toolbox.run(call)
            if not within or self._calls + record.counts > limit:
                record = Call(call.name, call.args, "over_limit")
                reply, ending = self._toolbox.renderer.error("over_limit", Phrase("ending_call_limit")), "call_limit"
            else:
                self._calls += record.counts
                self.tokens += _estimate_reply(reply.text)
                ending = self._limit_reached()
            calls.append(record)
            replies.append(reply)
            if ending:
                break
        self.replies, texts = tuple(replies), tuple([reply.text for reply in replies])
        self.turns.append(Turn(text, tuple(calls), texts))
        if not ending and len(self.turns) >= (self.config.max_turns or 2 * limit + 1):
            ending = "turn_limit"
        if ending:
            self._finish(ending)
            return ()
        return texts

    def call(self, name: str, arguments: Mapping[str, Any] | None = None) -> str:
        """Play one tool call as a turn. Returns its reply, or else the words with which a limit ended the episode."""
        self.step(actions.write([actions.ToolCall(name, arguments or {})]))
        return self.replies[0].text if self.replies else self.closing

    def truncate(self, ending: Ending = "context_limit") -> None:
        """End the episode from outside, as when a trainer runs out of real tokens."""
        if self.done or ending == "answer":
            raise KopaError("only a running episode can be truncated, and only by a limit or an outage")
        if self._unchecked and ending != "outage":
            self._hold_rows()
        self._finish(ending)

    def _toolbox_on(self, backend: Backend) -> Toolbox:
        config, rng = self.config, stream(self._seed, self.task.id)
        return Toolbox(
            self.offers,
            backend,
            rng,
            config.observation,
            config.fault_rate,
            self.registry.phrases,
            self.directory,
            self.task.user,
        )

    def _hold_rows(self) -> None:
        # Imported here, so that they do not slow the start of a sandbox episode.
        from kopa_env.backends.live.snapshot import Void
        from kopa_env.tasks.validity import confirm, hold

        assert isinstance(self.task, Task)  # One with no plan is never live.
        backend: Backend
        try:
            backend = held = hold(self.task, self.usable, self.registry.backend)
            self._confirm = partial(confirm, self.task, self.usable, self.registry.backend, held)
        except Rejected as rejection:
            self._invalid_because = rejection.detail
            backend = Void(self.registry.backend, rejection.detail)
        self._toolbox, self._unchecked = self._toolbox_on(backend), False

    def _limit_reached(self) -> Ending | None:
        if self._toolbox.outage:
            return "outage"
        return "context_limit" if self.tokens > self.config.max_context else None

    def _finish(self, ending: Ending) -> None:
        reason = self._invalid_because
        if self._confirm and ending != "outage":
            try:
                self._confirm()
            except Rejected as rejection:
                reason = rejection.detail
        trace = Trace(
            self.task.id, tuple(self.turns), "outage" if reason else ending, self._toolbox.workspace.state, reason
        )
        self._end = trace, score(self.goal, trace)
        del self._toolbox, self._confirm  # A finished episode need not keep its rows.

    def _ended(self) -> tuple[Trace, Score]:
        if self._end is None:
            raise KopaError("the episode has not ended yet")
        return self._end


PROMPT_END = 32
"""This many of a prompt's last tokens show whether it opens a thought."""


def play_completion(
    episode: Episode, completion: str | Mapping[str, Any], prompt: str = "", cut_off: bool = False
) -> tuple[str, ...]:
    """`Episode.step` for what a model wrote after `prompt`, of which the end is enough.

    A thought that the prompt opened is still a thought. A turn that ran out of tokens ends the episode, and nothing
    in it is run or graded: the model might have gone on to take it back.
    """
    text = opened_by(prompt) + actions.as_text(completion)
    if not cut_off:
        return episode.step(text)
    episode.replies = ()
    episode.turns.append(Turn(text))
    episode.truncate("context_limit")
    return ()


def _withheld(task: AnyTask, registry: ToolRegistry) -> tuple[str, ...]:
    """A generated table, on any platform, may repeat the rows that a ladder's task has cut."""
    uncut = registry.catalog.generated if task.subset else ()
    return (*task.withheld, *(name for name in uncut if name not in task.tools))
