"""A plan played through the real toolbox, before there is a task to make an episode of."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from kopa_env.specs.backend import Backend
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.seeding import stream
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tools import actions
from kopa_env.tools.registry import BoundTool
from kopa_env.tools.toolbox import Toolbox
from kopa_rewards.answers import Answer, write
from kopa_rewards.declining import is_proved
from kopa_rewards.environment import check_state
from kopa_rewards.response import check_response
from kopa_rewards.trace import Call, Proof, State, Trace, Turn

_MOST_ATTEMPTS = 250


@dataclass(frozen=True)
class DryRun:
    runner: PlanRunner
    turns: list[list[Call]]
    replies: list[str]
    answer: Answer | None
    state: State
    tokens: int
    """Of the actions and replies."""

    @property
    def calls(self) -> int:
        return sum(call.counts for turn in self.turns for call in turn)

    def would_pass(self, answer: Answer | None, state: State, proof: Proof | None = None) -> bool:
        """Whether this play would be graded a success, if `answer` and `state` were the target."""
        replies = iter(self.replies)
        turns = (Turn("", tuple(calls), tuple(next(replies) for _ in calls)) for calls in self.turns)
        if proof and not is_proved(proof, Trace("", tuple(turns), "answer")):
            return False
        said = f"\\boxed{{{write(self.answer)}}}" if self.answer else ""
        return check_state(state, self.state)[0] and (answer is None or check_response(answer, said)[0])


def dry_run(
    runner: PlanRunner,
    offers: Mapping[str, BoundTool],
    backend: Backend,
    calls_left: float = inf,
    tokens_left: float = inf,
) -> DryRun:
    """Raises Rejected as soon as the play is sure to take more calls or tokens than are left."""
    toolbox = Toolbox(offers, backend, stream(0, "rehearsal"))
    turns: list[list[Call]] = []
    replies: list[str] = []
    tokens = 0
    play = runner.play()
    try:
        calls = next(play)
        while sum(map(len, turns)) < _MOST_ATTEMPTS:
            if len(calls) > calls_left:
                raise Rejected("too_long", "the plan takes too many calls")
            records, shown = zip(*map(toolbox.run, calls), strict=True)
            texts = [reply.text for reply in shown]
            if toolbox.outage:
                raise KopaError(f"{backend.source} is out of service: {texts[-1]}")
            turns.append(list(records))
            replies += texts
            if all(record.counts for record in records):
                tokens += estimate_tokens(actions.write(calls)) + sum(map(estimate_tokens, texts))
            if tokens > tokens_left:
                raise Rejected("too_long", "the plan takes too many tokens")
            calls_left -= sum(record.counts for record in records)
            calls = play.send(list(shown))
    except StopIteration as stop:
        return DryRun(runner, turns, replies, stop.value, toolbox.workspace.state, tokens)
    raise Rejected("error", f"the plan was not done after {_MOST_ATTEMPTS} calls")
