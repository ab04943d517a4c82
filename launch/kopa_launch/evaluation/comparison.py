"""Two runs on the same tasks, compared task by task.

Only what holds however the episodes without a score would have ended is claimed, so an outage favours neither run.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from kopa_env import KopaError
from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.bounds import Bounds, ends, task_bounds
from kopa_launch.evaluation.config import FORMAT
from kopa_launch.evaluation.estimators import difference_interval, equivalence_p, sign_flip_p
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import BREAKDOWNS, groups, labels

LEVEL = 0.05
_EXPECTED_TO_DIFFER = ("policy.name", "policy.model", "policy.model_url", "policy.digest", "task fingerprint")


def compare(a: EvalRun, b: EvalRun, margin: float = 0.05) -> dict[str, Any]:
    """Differences are A minus B. The two tests are of pass@1; no interval is corrected for their number."""
    if not 0 < margin < 1:
        raise KopaError(f"the margin is a share of tasks between 0 and 1, such as 0.05, not {margin}")
    shared = shared_tasks({"A": a, "B": b})
    configs = a.manifest.config, b.manifest.config
    k = min(config.rollouts for config in configs)
    unscored = {"a": count_unscored("A", a, shared), "b": count_unscored("B", b, shared)}
    values_a, values_b = (task_bounds(shared, run.records, run.manifest.config.trials, k) for run in (a, b))
    rates = values_a["pass_at_1"], values_b["pass_at_1"]
    gaps = task_gaps(*rates)
    lows, highs = ends(gaps)

    overall = _paired(*rates)
    p_value = sign_flip_p(lows if overall["difference"] > 0 else highs) if overall["difference"] else 1.0
    p_equivalent = max(equivalence_p(lows, margin), equivalence_p(highs, margin))
    return {
        "format": FORMAT,
        "policies": {"a": configs[0].policy.label, "b": configs[1].policy.label},
        "k": k,
        **overall,
        "unscored": unscored,
        "wins": sum(gap.low > 0 for gap in gaps),
        "losses": sum(gap.high < 0 for gap in gaps),
        "p_value": p_value,
        "different": p_value < LEVEL,
        "equivalence": {
            "margin": margin,
            "interval": _interval(gaps, 1 - 2 * LEVEL),
            "p_value": p_equivalent,
            "equivalent": p_equivalent < LEVEL,
        },
        "estimates": {
            name: _paired(values_a[name], values_b[name])
            for name in (*labels(k), "pass_at_1_invalid_as_failures")
            if values_a[name]
        },
        **{
            f"by_{name}": {
                group: _paired({task_id: rates[0][task_id] for task_id in sorted(among)}, rates[1])
                for group, among in groups(shared, name).items()
            }
            for name in BREAKDOWNS
        },
        "notes": caveats({"A": a, "B": b}),
    }


def shared_tasks(runs: Mapping[str, EvalRun]) -> list[AnyTask]:
    """The smallest run's, which may be a sample of the others'. A task's length is only a measure of its text."""
    smallest = min(runs, key=lambda name: len(runs[name].tasks))
    shared = list(runs[smallest].tasks)
    for name, run in runs.items():
        theirs = {task.id: task for task in run.tasks}
        if (common := sum(task.id in theirs for task in shared)) < len(shared):
            raise KopaError(
                f"the runs are on different tasks: {smallest} has {len(shared)}, {name} has {len(theirs)}, and they "
                f"share {common}. Evaluate every policy with the same --tasks, and one of them without --limit"
            )
        for task in shared:
            if task != (other := theirs[task.id]) and task.model_copy(update={"tokens": other.tokens}) != other:
                raise KopaError(f"task {task.id} is not the same in {smallest} and {name}, so it cannot be paired")
    return shared


def count_unscored(name: str, run: EvalRun, tasks: Sequence[AnyTask]) -> int:
    """Its episodes of these tasks that are invalid or not played yet. A run that has no other is refused."""
    ids = {task.id for task in tasks}
    scored = sum(record.valid and record.task_id in ids for record in run.records)
    if not scored:
        raise KopaError(f"{name} has no valid episode of these tasks, so there is nothing to pair")
    return len(ids) * run.manifest.config.trials - scored


def caveats(runs: Mapping[str, EvalRun]) -> list[str]:
    """What else differs between the runs than their policies, and what is missing from them."""
    first, sizes = next(iter(runs.values())), {len(run.tasks) for run in runs.values()}
    unlike = {name: first.manifest.differences(run.manifest) for name, run in runs.items()}
    usual = {setting: pair[0] for each in unlike.values() for setting, pair in each.items()}
    notes = []
    for setting, value in usual.items():
        # The prompt fingerprint covers all of a run's tasks.
        if setting in _EXPECTED_TO_DIFFER or (setting == "prompt fingerprint" and len(sizes) > 1):
            continue
        holders = defaultdict(list)
        for name in runs:
            holders[str(unlike[name].get(setting, (value, value))[1])].append(name)
        notes.append(f"{setting} differs: " + ", ".join(f"{its} in {' and '.join(of)}" for its, of in holders.items()))
    for name, run in runs.items():
        if not run.complete:
            notes.append(f"{name} is unfinished")
        if left_out := len(run.tasks) - min(sizes):
            notes.append(f"{left_out} of the {len(run.tasks)} tasks of {name} have no pair and are left out")
    return notes


def smallest_gap(gaps: Sequence[Bounds]) -> float:
    """Of the mean differences that the unscored episodes allow, the one nearest to 0."""
    return min(max(0.0, fmean(gap.low for gap in gaps)), fmean(gap.high for gap in gaps))


def task_gaps(a: Mapping[str, Bounds], b: Mapping[str, Bounds]) -> list[Bounds]:
    """A minus B on each task of A, at the least and at the most."""
    return [Bounds(ours.scenario, ours.low - b[name].high, ours.high - b[name].low) for name, ours in a.items()]


def _paired(a: Mapping[str, Bounds], b: Mapping[str, Bounds]) -> dict[str, Any]:
    """Over the tasks of `a`."""
    gaps = task_gaps(a, b)
    return {
        "tasks": len(a),
        "a": fmean(a[task_id].low for task_id in a),
        "b": fmean(b[task_id].low for task_id in a),
        "difference": smallest_gap(gaps),
        "interval": _interval(gaps, 1 - LEVEL),
    }


def _interval(gaps: Sequence[Bounds], confidence: float) -> list[float]:
    lows, highs = ends(gaps)
    return [difference_interval(lows, confidence).low, difference_interval(highs, confidence).high]
