"""Two runs on the same tasks, compared task by task."""

from collections.abc import Collection, Mapping
from statistics import fmean
from typing import Any

from kopa_env.errors import KopaError
from kopa_env.tasks.task import Task
from kopa_launch.evaluation.config import FORMAT
from kopa_launch.evaluation.estimators import difference_interval, equivalence_p, sign_flip_p
from kopa_launch.evaluation.store import Run
from kopa_launch.evaluation.summary import BREAKDOWNS, groups, labels, task_values

LEVEL = 0.05
_EXPECTED_TO_DIFFER = ("policy.name", "policy.model", "policy.model_url", "policy.digest", "task fingerprint")


def compare(a: Run, b: Run, margin: float = 0.05) -> dict[str, Any]:
    """Differences are A minus B. The two tests are of pass@1; no interval is corrected for their number."""
    if not 0 < margin < 1:
        raise KopaError(f"the margin is a share of tasks between 0 and 1, such as 0.05, not {margin}")
    shared = _shared_tasks(a, b)
    configs = a.manifest.config, b.manifest.config
    k = min(config.rollouts for config in configs)
    values_a, values_b = task_values(a.records, k), task_values(b.records, k)
    rates = values_a["pass_at_1"], values_b["pass_at_1"]
    differences = [rates[0][task.id] - rates[1][task.id] for task in shared if all(task.id in each for each in rates)]
    if not differences:
        raise KopaError("the two runs have valid episodes of no task in common, so there is nothing to pair")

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
        if left_out := len(run.tasks) - len(differences):
            notes.append(f"{left_out} of the {len(run.tasks)} tasks of {name} have no pair and are left out")
    p_value, p_equivalent = sign_flip_p(differences), equivalence_p(differences, margin)
    return {
        "format": FORMAT,
        "policies": {"a": configs[0].policy.label, "b": configs[1].policy.label},
        "k": k,
        **_paired(*rates),
        "wins": sum(each > 0 for each in differences),
        "losses": sum(each < 0 for each in differences),
        "p_value": p_value,
        "different": p_value < LEVEL,
        "equivalence": {
            "margin": margin,
            "interval": list(difference_interval(differences, 1 - 2 * LEVEL)),
            "p_value": p_equivalent,
            "equivalent": p_equivalent < LEVEL,
        },
        "estimates": {name: found for name in labels(k) if (found := _paired(values_a[name], values_b[name]))},
        **{
            f"by_{name}": {
                group: found for group, ids in groups(shared, name).items() if (found := _paired(*rates, ids))
            }
            for name in BREAKDOWNS
        },
        "notes": notes,
    }


def _shared_tasks(a: Run, b: Run) -> list[Task]:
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


def _paired(a: Mapping[str, float], b: Mapping[str, float], among: Collection[str] | None = None) -> dict[str, Any]:
    ids = [task_id for task_id in a if task_id in b and (among is None or task_id in among)]
    if not ids:
        return {}
    differences = [a[task_id] - b[task_id] for task_id in ids]
    return {
        "tasks": len(ids),
        "a": fmean(a[task_id] for task_id in ids),
        "b": fmean(b[task_id] for task_id in ids),
        "difference": fmean(differences),
        "interval": list(difference_interval(differences)),
    }
