"""Each task's value of each estimate, as the range that its episodes leave open.

An episode that is invalid or not yet played might have ended either way. It cannot be left out, because outages do
not strike at random: an episode that has gone wrong takes more turns, and is likelier to meet one.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.estimators import Clusters, clustered, pass_all, pass_at
from kopa_launch.evaluation.records import EpisodeRecord

AXES = ("response", "environment", "action", "action_ungated")
ESTIMATES = ("pass_at_1", "pass_at_1_invalid_as_failures", "pass_at_k", "pass_hat_k", *AXES)


class Bounds(NamedTuple):
    scenario: str
    low: float
    """If every episode that has no score had failed."""
    high: float
    """If every one had passed."""


def task_bounds(
    tasks: Iterable[AnyTask], records: Iterable[EpisodeRecord], trials: int, k: int
) -> dict[str, dict[str, Bounds]]:
    """By estimate and task id. `trials` is how many episodes each task is to have, over all seeds."""
    scores = defaultdict(list)
    for record in records:
        if record.valid:
            scores[record.task_id].append(record.score)
    found: dict[str, dict[str, Bounds]] = {name: {} for name in ESTIMATES}
    for task in tasks:
        known = scores[task.id]
        unknown, least = trials - len(known), sum(score.success for score in known)
        most = least + unknown
        ranges = {
            "pass_at_1": (least / trials, most / trials),
            "pass_at_1_invalid_as_failures": (least / trials, least / trials),
            "pass_at_k": (pass_at(k, least, trials), pass_at(k, most, trials)),
            "pass_hat_k": (pass_all(k, least, trials), pass_all(k, most, trials)),
        }
        absent = {"response": task.answer is None, "environment": task.state is None}
        absent |= dict.fromkeys(("action", "action_ungated"), task.plan is None)
        for axis in AXES:
            if not absent.get(axis):
                earned = sum(getattr(score, axis) or 0 for score in known)
                ranges[axis] = earned / trials, (earned + unknown) / trials
        for name, (low, high) in ranges.items():
            found[name][task.id] = Bounds(task.scenario, low, high)
    return found


def ends(bounds: Sequence[Bounds]) -> tuple[Clusters, Clusters]:
    """The low values and the high ones, each by scenario."""
    scenarios, lows, highs = zip(*bounds, strict=True)
    return clustered(lows, scenarios), clustered(highs, scenarios)
