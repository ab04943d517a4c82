"""pass@1 against the size of a result, over the tasks that are rungs of a ladder."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.bounds import Bounds
from kopa_launch.evaluation.seeds import Rates, among, change, estimate, mean_rate, pass_rates
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import Figures

_Rungs = Mapping[int, Sequence[str]]
"""Task ids by size."""


def ladder_figures(runs: Sequence[EvalRun], tasks: Iterable[AnyTask]) -> Figures:
    """Of one run, or of an arm's runs, on tasks that they share. It is empty if no task has a rung.

    For each axis, `sizes` has a point for each size, over the families that have it, and `families` has each family's
    own points. A large size has fewer families, so its point also gives `on_lowest_rung`, the pass@1 of just those
    families on their lowest rungs, and the `change` from that.
    """
    tasks = [task for task in tasks if task.rung]
    rates = [pass_rates(run, tasks) for run in runs]
    # Within a family there is one scenario, so its draws are the sample.
    draws = [{task_id: each._replace(scenario=task_id) for task_id, each in run.items()} for run in rates]
    return {
        axis: {
            "sizes": [_point(size, families, rates) for size in sorted(set().union(*families.values()))],
            "families": {
                family: [{"size": size, **estimate(among(draws, rungs[size]))} for size in sorted(rungs)]
                for family, rungs in sorted(families.items())
            },
        }
        for axis, families in sorted(_families(tasks).items(), reverse=True)
    }


def _families(tasks: Iterable[AnyTask]) -> Mapping[str, Mapping[str, _Rungs]]:
    found: dict[str, dict[str, dict[int, list[str]]]] = defaultdict(lambda: defaultdict(dict))
    for task in tasks:
        assert task.rung
        found[task.rung.axis][task.scenario].setdefault(task.rung.size, []).append(task.id)
    return found


def _point(size: int, families: Mapping[str, _Rungs], runs: Sequence[Rates]) -> Figures:
    reaching = [rungs for rungs in families.values() if size in rungs]

    def lowest(rates: Rates) -> Rates:
        """For each task of this size, its family's mean on the lowest rung."""
        found: dict[str, Bounds] = {}
        for rungs in reaching:
            scenarios, lows, highs = zip(*(rates[task_id] for task_id in rungs[min(rungs)]), strict=True)
            found |= dict.fromkeys(rungs[size], Bounds(scenarios[0], fmean(lows), fmean(highs)))
        return found

    here, below = among(runs, [task_id for rungs in reaching for task_id in rungs[size]]), list(map(lowest, runs))
    return {
        "size": size,
        **estimate(here),
        "on_lowest_rung": fmean(map(mean_rate, below)),
        "change": change(here, below) if any(size > min(rungs) for rungs in reaching) else None,
    }
