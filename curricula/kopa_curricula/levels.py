"""The scales on which tasks are ranked, and a task's level on each."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from kopa_env.tasks.plan import CallStep
from kopa_env.tasks.plan_free import AnyTask, with_plans
from kopa_env.tasks.task import LEVELS, Task

Scale = Literal["cardinality", "pattern", "depth"]

# One chain, then independent calls, then a choice, then junctions with several values, then all of it at once.
_PATTERNS = ("SEQ", "SEM", "CMP", "COND", "FAN", "DRV", "MIXED")


def depth(task: Task) -> int:
    """The most API steps in a row that each wait for an earlier one."""
    calls: dict[str, int] = defaultdict(int)
    for step in task.plan.steps:
        before = max((calls[name] for name in step.needs()), default=0)
        # The branches of a choice share one id.
        calls[step.id] = max(calls[step.id], before + isinstance(step, CallStep))
    return max([1, *calls.values()]) - 1


def by_level(tasks: Iterable[AnyTask], scale: Scale) -> dict[str, tuple[str, ...]]:
    """The ids at each level that has any, easiest first."""
    ids: dict[tuple[int, str], list[str]] = defaultdict(list)
    for task in with_plans(tasks, f"a curriculum by {scale}"):
        ids[_rank(task, scale)].append(task.id)
    return {level: tuple(ids[rank, level]) for rank, level in sorted(ids)}


def _rank(task: Task, scale: Scale) -> tuple[int, str]:
    if scale == "cardinality":
        return LEVELS.index(task.level), task.level
    if scale == "pattern":
        return _PATTERNS.index(task.pattern), task.pattern
    return (waits := depth(task)), str(waits)
