"""pass@1 and its differences over the runs of an arm, with intervals that count their seeds as well as scenarios.

As in `comparison`, an episode with no score earns nothing in a mean, and favours neither side of a difference.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from statistics import fmean

from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.bounds import Bounds, ends, task_bounds
from kopa_launch.evaluation.comparison import smallest_gap, task_gaps
from kopa_launch.evaluation.estimators import (
    Seeds,
    seeds_change_interval,
    seeds_difference_interval,
    seeds_mean_interval,
)
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import Figures

Rates = Mapping[str, Bounds]
"""One run's pass@1 by task id. The runs that are used together have the same tasks in the same order."""


def pass_rates(run: EvalRun, tasks: Iterable[AnyTask]) -> Rates:
    return task_bounds(tasks, run.records, run.manifest.config.trials, 1)["pass_at_1"]


def among(runs: Sequence[Rates], task_ids: Sequence[str]) -> list[Rates]:
    return [{task_id: rates[task_id] for task_id in task_ids} for rates in runs]


def mean_rate(rates: Rates) -> float:
    return fmean(each.low for each in rates.values())


def estimate(runs: Sequence[Rates]) -> Figures:
    lows, highs = _ends(rates.values() for rates in runs)
    return {
        "tasks": len(runs[0]),
        "scenarios": len(lows[0]),
        "pass_at_1": fmean(map(mean_rate, runs)),
        "interval": [seeds_mean_interval(lows).low, seeds_mean_interval(highs).high],
    }


def difference(a: Sequence[Rates], b: Sequence[Rates]) -> Figures:
    """Arm A minus arm B, paired by task. Their runs count as independent, even where two have one seed."""
    (a_lows, a_highs), (b_lows, b_highs) = (_ends(rates.values() for rates in runs) for runs in (a, b))
    return {
        "difference": smallest_gap([gap for ours in a for theirs in b for gap in task_gaps(ours, theirs)]),
        "interval": [seeds_difference_interval(a_lows, b_highs).low, seeds_difference_interval(a_highs, b_lows).high],
    }


def change(after: Sequence[Rates], before: Sequence[Rates]) -> Figures:
    """Each run against itself, paired by run and by task."""
    gaps = [task_gaps(*pair) for pair in zip(after, before, strict=True)]
    lows, highs = _ends(gaps)
    return {
        "difference": smallest_gap(list(chain(*gaps))),
        "interval": [seeds_change_interval(lows).low, seeds_change_interval(highs).high],
    }


def _ends(runs: Iterable[Iterable[Bounds]]) -> tuple[Seeds, Seeds]:
    lows, highs = zip(*(ends(list(bounds)) for bounds in runs), strict=True)
    return lows, highs
