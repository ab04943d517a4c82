"""A shape is kept only if several draws of it make fair tasks, in which every lookup has something to find."""

import itertools
from collections import defaultdict
from collections.abc import Sequence

from kopa_env.authoring.build import BuildResult, TaskBuilder, result_of
from kopa_env.authoring.scenario import Scenario
from kopa_env.support.errors import Rejected
from kopa_env.tasks.task import Task

DRAWS = 3
_PATIENCE = 8
"""Draws in a row without a task."""


def verify(shape: Scenario, builder: TaskBuilder) -> list[Task]:
    """Tasks of the shape that pass every check. Raises Rejected with the commonest reason if too few do."""
    result, tasks = BuildResult(), list[Task]()
    for task in itertools.islice(builder.groundings(shape, result, _PATIENCE), 3 * DRAWS):
        if shape.asking() and not task.clarification:
            continue
        try:
            builder.check(task, shape.cautious)
            tasks.append(task)
        except Rejected as rejection:
            result.reject(rejection)
            if not tasks and result.rejected[rejection.kind] >= DRAWS:
                break
        if len({*map(result_of, tasks)}) == DRAWS:
            check_lookups_vary(tasks)
            if shape.decline and not builder.build(shape, 2, pool=1).tasks:
                raise Rejected("no_false_premise", "no false name gave a task without an answer")
            return tasks
    kind = next((kind for kind, _ in result.rejected.most_common()), "common")
    raise Rejected(kind, result.examples.get(kind, "its draws have too few different results"))


def check_lookups_vary(tasks: Sequence[Task]) -> None:
    """A value that is the same in every task would be learnt, and its lookup skipped."""
    found: dict[str, set[str]] = defaultdict(set)
    for task in tasks:
        for tool in {junction.to for junction in task.junctions}:
            params = {junction.param for junction in task.junctions if junction.to == tool}
            found[tool] |= {repr([c.args.get(p) for p in sorted(params)]) for c in task.golden if c.tool == tool}
    if constant := [tool for tool, values in found.items() if len(values) == 1]:
        raise Rejected("decorative", f"{constant[0]} is always handed the same value")
