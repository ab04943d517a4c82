"""Two runs on the same tasks, compared task by task.

Only what holds however the episodes without a score would have ended is claimed, so an outage favours neither run.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from kopa_env import KopaError, Task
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
    shared = _shared_tasks(a, b)
    configs = a.manifest.config, b.manifest.config
    k = min(config.rollouts for config in configs)
    ids = {task.id for task in shared}
    scored = [sum(record.valid and record.task_id in ids for record in run.records) for run in (a, b)]
    if not all(scored):
        raise KopaError(f"{'B' if scored[0] else 'A'} has no valid episode of these tasks, so there is nothing to pair")
    unscored = {
        name: len(ids) * config.trials - count for name, config, count in zip("ab", configs, scored, strict=True)
    }
    values_a, values_b = (task_bounds(shared, run.records, run.manifest.config.trials, k) for run in (a, b))
    rates = values_a["pass_at_1"], values_b["pass_at_1"]
    gaps = _gaps(*rates)
    lows, highs = ends(gaps)

    unlike = a.manifest.differences(b.manifest)
    if len(a.tasks) != len(b.tasks):
        unlike.pop("prompt fingerprint", None)  # It covers all of a run's tasks.
    notes = [
        f"{name} differs: {in_a} in A, {in_b} in B"
        for name, (in_a, in_b) in unlike.items()
        if name not in _EXPECTED_TO_DIFFER
    ]
    for name, run in (("A", a), ("B", b)):
        if not run.complete:
            notes.append(f"{name} is unfinished")
        if left_out := len(run.tasks) - len(shared):
            notes.append(f"{left_out} of the {len(run.tasks)} tasks of {name} have no pair and are left out")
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
        "notes": notes,
    }


def _shared_tasks(a: EvalRun, b: EvalRun) -> list[Task]:
    """One run may be on a sample of the other's tasks. A task's length is only a measure of its prompt and replies."""
    theirs = {task.id: task for task in b.tasks}
    shared = [task for task in a.tasks if task.id in theirs]
    if len(shared) < min(len(a.tasks), len(b.tasks)):
        raise KopaError(
            f"the two runs are on different tasks: A has {len(a.tasks)}, B has {len(b.tasks)}, and they share "
            f"{len(shared)}. Evaluate both policies with the same --tasks"
        )
    for task in shared:
        if task.model_copy(update={"tokens": theirs[task.id].tokens}) != theirs[task.id]:
            raise KopaError(f"task {task.id} is not the same in the two runs, so their scores cannot be paired")
    return shared


def _paired(a: Mapping[str, Bounds], b: Mapping[str, Bounds]) -> dict[str, Any]:
    """Over the tasks of `a`. Of the differences that the unscored episodes allow, it gives the one nearest to 0."""
    gaps = _gaps(a, b)
    return {
        "tasks": len(a),
        "a": fmean(a[task_id].low for task_id in a),
        "b": fmean(b[task_id].low for task_id in a),
        "difference": min(max(0.0, fmean(gap.low for gap in gaps)), fmean(gap.high for gap in gaps)),
        "interval": _interval(gaps, 1 - LEVEL),
    }


def _gaps(a: Mapping[str, Bounds], b: Mapping[str, Bounds]) -> list[Bounds]:
    return [Bounds(ours.scenario, ours.low - b[name].high, ours.high - b[name].low) for name, ours in a.items()]


def _interval(gaps: Sequence[Bounds], confidence: float) -> list[float]:
    lows, highs = ends(gaps)
    return [difference_interval(lows, confidence).low, difference_interval(highs, confidence).high]
