"""An episode's score, and the rewards made from it. Both are pure, so a saved trace can be scored again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from kopa_rewards.action import judge_calls
from kopa_rewards.declining import is_proved
from kopa_rewards.environment import check_state
from kopa_rewards.response import check_response
from kopa_rewards.trace import Goal, Trace

_UNFINISHED = {
    "turn_limit": "the turn limit came before a final answer",
    "call_limit": "the call limit came before a final answer",
    "context_limit": "the context limit came before a final answer",
    "outage": "an outage voided the episode",
}


@dataclass(frozen=True, slots=True)
class Score:
    """An episode's verdict on the paper's three axes.

    Args:
        success: The agent finished, and every axis that applies, of RESPONSE and ENVIRONMENT, passed.
        response: 1 or 0, or None if the task asks for no answer.
        environment: 1 or 0, or None if the task asks for no write.
        action: ACTION, from 0 to 1, and 0 unless the episode is a success. None if the task has no plan.
        action_ungated: ACTION whatever the outcome.
        reasons: A readable line for each axis.
    """

    success: bool
    response: float | None
    environment: float | None
    action: float | None
    action_ungated: float | None
    reasons: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        """The fields as plain JSON values, as in `info["score"]`."""
        return {name: getattr(self, name) for name in Score.__match_args__} | {"reasons": list(self.reasons)}


@dataclass(frozen=True, slots=True)
class EpisodeScore(Score):
    """What a reward function is given: the `Score`, and what the episode took.

    Args:
        calls: The calls that count toward the limit.
        tokens: The estimated length of the prompt, the actions and the replies.
        sampled_tokens: What the policy wrote, as the trainer or the model counted it, or else as estimated.
        trace: Every turn, call and reply.
    """

    calls: int
    tokens: int
    sampled_tokens: int
    trace: Trace


Reward = Callable[[EpisodeScore], float]


def score(goal: Goal, trace: Trace) -> Score:
    """Score what the agent did, the `trace`, against what its task asks for, the `goal`."""
    finished = trace.ending == "answer"
    reasons = [] if finished else [trace.invalid_because or _UNFINISHED[trace.ending]]
    response = environment = None
    flaw = unearned(goal, trace)
    if goal.answer is not None:
        passed, reason = check_response(goal.answer, trace.turns[-1].action) if finished else (False, "no answer")
        response = float(passed and not flaw)
        reasons.append(f"RESPONSE: {reason}" + f", but {flaw}" * (passed and bool(flaw)))
    if goal.state is not None:
        passed, reason = check_state(goal.state, trace.state)
        environment = float(passed and not flaw)
        reasons.append(f"ENVIRONMENT: {reason}" + f", but {flaw}" * (passed and bool(flaw)))
    success = finished and 0.0 not in (response, environment)

    conduct = judge_calls(goal, trace)
    if (action := conduct.value) is None:
        reasons.append("ACTION: does not apply, as the task has no plan")
        return Score(success, response, environment, None, None, tuple(reasons))
    missed = ", ".join(dict.fromkeys(call.tool for call in conduct.missed))
    reasons.append(
        f"ACTION: made {len(goal.golden) - len(conduct.missed)} of {len(goal.golden)} golden calls"
        + (f" (not called, refused, or with other arguments: {missed})" if missed else "")
        + f"; {conduct.calls} calls against an optimum of {goal.optimal_calls}, {conduct.duplicates} repeated"
    )
    return Score(success, response, environment, action * success, action, tuple(reasons))


def unearned(goal: Goal, trace: Trace) -> str:
    """Why even the right result would be a guess. Empty if it would not."""
    if goal.must_ask and not any(call.source == "user" for call in trace.calls):
        return "the question fits several candidates, and the user was not asked which"
    if goal.proof and not is_proved(goal.proof, trace):
        return "no call had shown that there is no answer"
    return ""


def outcome(result: Score, /) -> float:
    """The paper's binary reward."""
    return float(result.success)


def shaped(result: Score, /) -> float:
    """The outcome scaled by ACTION, so that a failure is always 0."""
    if result.action is None:
        raise ValueError("shaped needs ACTION, which does not apply to a task with no plan")
    return result.action


PRESETS: Mapping[str, Reward] = MappingProxyType({"outcome": outcome, "shaped": shaped})
