"""Sorting tasks into levels: on one of our scales, by their tags, or by a function of the user's."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from numbers import Real
from typing import Any

from kopa_curricula.state import CurriculumConfig
from kopa_env.support.errors import KopaError
from kopa_env.support.user_code import describe_error, load_function
from kopa_env.tasks.plan import CallStep
from kopa_env.tasks.plan_free import AnyTask, with_plans
from kopa_env.tasks.statistics import api_calls
from kopa_env.tasks.task import Task

# One chain, then independent calls, then a choice, then junctions with several values, then all of it at once.
_PATTERNS = ("SEQ", "SEM", "CMP", "COND", "FAN", "DRV", "MIXED")
_CARDINALITIES = (1, 5, 100, 1000)


def depth(task: Task) -> int:
    """The most API steps in a row that each wait for an earlier one."""
    calls: dict[str, int] = defaultdict(int)
    for step in task.plan.steps:
        before = max((calls[name] for name in step.needs()), default=0)
        # The branches of a choice share one id.
        calls[step.id] = max(calls[step.id], before + isinstance(step, CallStep))
    return max([1, *calls.values()]) - 1


def _rung(task: Task) -> str:
    if not task.rung:
        raise KopaError(f"curriculum: task {task.id} is not of a ladder, so it has no rung")
    return f"{task.rung.size}-{task.rung.axis}"


_SCALES: dict[str, Callable[[Task], object]] = {
    "cardinality": lambda task: task.cardinality,
    "calls": api_calls,
    "depth": depth,
    "pattern": lambda task: task.pattern,
    "rung": _rung,
}


def by_level(
    tasks: Iterable[AnyTask], config: CurriculumConfig, function: Callable[[AnyTask], object] | None = None
) -> dict[str, tuple[str, ...]]:
    """The ids at each level, easiest first. A level that `config` spells out is there even if it has no task.

    `function` stands in for the one that `config.by` names.
    """
    by, boundaries = config.by, config.boundaries
    values: dict[str, Any]
    if by == "tags":
        values = {task.id: _tag(task, config.levels or ()) for task in tasks}
    elif by in _SCALES:
        advice = "use `by: tags` or a function"
        values = {task.id: _SCALES[by](task) for task in with_plans(tasks, f"a curriculum by {by}", advice)}
    else:
        measure = function or load_function(by, "curriculum")
        values = {task.id: _measured(measure, task, by) for task in tasks}

    if bounds := boundaries or (_CARDINALITIES if by == "cardinality" else None):
        names = _ranges(bounds, 0 if by == "depth" else 1)
        values = {task_id: names[bisect_left(bounds, value)] for task_id, value in values.items()}
    elif config.levels or by == "pattern":
        names = list(config.levels or _PATTERNS)
    elif by == "rung":
        names = sorted(set(values.values()), key=lambda name: (name.endswith("calls"), int(name.partition("-")[0])))
    elif any(isinstance(value, str) for value in values.values()):
        raise KopaError(f"curriculum: {by} returns names, so list them in `levels`, easiest first")
    else:
        names = [str(value) for value in sorted(set(values.values()))]

    ids: dict[str, list[str]] = {name: [] for name in names}
    for task_id, value in values.items():
        if str(value) not in ids:
            raise KopaError(f"curriculum: task {task_id} is at level {value}, which is not among {', '.join(names)}")
        ids[str(value)].append(task_id)
    return {name: tuple(found) for name, found in ids.items() if found or boundaries or config.levels}


def _measured(measure: Callable[[AnyTask], object], task: AnyTask, by: str) -> Any:
    try:
        value = measure(task)
    except Exception as error:  # the user's own code
        raise KopaError(f"curriculum: on task {task.id}, {by} raised {describe_error(error)}") from error
    if not (isinstance(value, str) or (isinstance(value, Real) and math.isfinite(value))):
        raise KopaError(f"curriculum: {by} gave {value!r:.40} for task {task.id}, and a level is a number or a name")
    return value if isinstance(value, str) else float(value) if float(value) % 1 else int(float(value))


def _tag(task: AnyTask, levels: Sequence[str]) -> str:
    """Of several, the hardest."""
    if found := [level for level in levels if level in task.tags]:
        return found[-1]
    raise KopaError(f"curriculum: task {task.id} has none of the tags {', '.join(levels)}")


def _ranges(bounds: Sequence[int], least: int) -> list[str]:
    lows = (least, *(bound + 1 for bound in bounds))
    names = [f"{low}-{high}" if low < high else str(high) for low, high in zip(lows, bounds, strict=False)]
    return [*names, f">{bounds[-1]}"]
