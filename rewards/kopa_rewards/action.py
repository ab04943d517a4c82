"""ACTION: how well the calls were made, whatever the answer. It is (Corr + Eff) / 2, as in the paper."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from kopa_rewards.trace import Call, Goal, GoldenCall, Trace

_as_text = json.JSONEncoder(sort_keys=True).encode


@dataclass(frozen=True, slots=True)
class Conduct:
    """The golden calls `missed`, the `calls` made and their `duplicates`, and the paper's Corr and Eff.

    Corr, Eff and their `value` are None for a task with no plan.
    """

    missed: tuple[GoldenCall, ...]
    calls: int
    duplicates: int
    correctness: float | None
    efficiency: float | None

    @property
    def value(self) -> float | None:
        if self.correctness is None or self.efficiency is None:
            return None
        return (self.correctness + self.efficiency) / 2


def judge_calls(goal: Goal, trace: Trace) -> Conduct:
    """The parts of ACTION for a trace, whatever its outcome."""
    calls = [call for call in trace.calls if call.counts]
    missed = _unmatched(goal.golden, [call for call in calls if call.error is None])
    tools = [call.tool for call in calls]
    again = [call for call in calls if call.tool and tools.count(call.tool) > 1]
    named = [(call.tool, _as_text(call.args)) for call in again]
    duplicates = len(named) - len(set(named))
    if goal.optimal_calls is None:
        return Conduct(missed, len(calls), duplicates, None, None)
    efficiency = 0.0
    if 0 < len(calls) <= goal.max_calls:
        efficiency = (1 - duplicates / len(calls) + min(1, goal.optimal_calls / len(calls))) / 2
    return Conduct(missed, len(calls), duplicates, 1 - len(missed) / len(goal.golden), efficiency)


def _unmatched(golden: Sequence[GoldenCall], calls: Sequence[Call]) -> tuple[GoldenCall, ...]:
    """What a largest matching leaves over. Taking the first fit would make the score depend on the calls' order."""
    owners: dict[int, GoldenCall] = {}

    def place(wanted: GoldenCall, tried: set[int]) -> bool:
        for index, call in enumerate(calls):
            if index not in tried and call.tool == wanted.tool and _includes(call, wanted):
                tried.add(index)
                if index not in owners or place(owners[index], tried):
                    owners[index] = wanted
                    return True
        return False

    return tuple(wanted for wanted in golden if not place(wanted, set()))


def _includes(call: Call, wanted: GoldenCall) -> bool:
    return all(call.args.get(name) == value for name, value in wanted.args.items())
