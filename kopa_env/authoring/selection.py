"""Grounding many scenarios into one set, as `kopa tasks build` does."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch
from typing import Any

from kopa_env.authoring.build import POOL, BuildResult, TaskBuilder
from kopa_env.authoring.scenario import load_scenarios, shipped_scenario
from kopa_env.support.errors import KopaError
from kopa_env.support.seeding import stream
from kopa_env.support.workers import forked
from kopa_env.tasks.plan_free import with_plans
from kopa_env.tasks.sets import load_tasks
from kopa_env.tasks.task import Task


def ground_scenarios(
    builder: TaskBuilder,
    scenarios: Sequence[str],
    per_scenario: int,
    tasks: str | None = None,
    only: Sequence[str] = (),
    pool: int = POOL,
    workers: int = 1,
    progress: Callable[[list[str]], Iterable[Any]] = iter,
) -> dict[str, BuildResult]:
    """By name, what came of each scenario that matches a glob in `only`. With `tasks`, that set is grounded again."""
    earlier = defaultdict(list)
    for task in with_plans(load_tasks(tasks), "grounding a set again") if tasks else ():
        earlier[task.scenario].append(task)
    known = {scenario.name: scenario for scenario in load_scenarios(scenarios or (() if tasks else ["starter"]))}
    names = [name for name in earlier or known if not only or any(fnmatch(name, pattern) for pattern in only)]
    if not names:
        raise KopaError(f"no scenario matches {', '.join(only)}")

    def ground(name: str) -> BuildResult:
        if tasks:
            return builder.rebuild(earlier[name], known.get(name) or shipped_scenario(name), pool)
        return builder.build(known[name], per_scenario, pool)

    with forked(ground, workers) as ground_all:
        return dict(zip(progress(names), ground_all(names), strict=True))


def spread(results: Iterable[BuildResult], count: int) -> list[Task]:
    """Up to `count` tasks, from the scenarios in turn, and shuffled so that any stretch is a fair sample."""
    turns = itertools.zip_longest(*(result.tasks for result in results))
    tasks = list(itertools.islice(filter(None, itertools.chain.from_iterable(turns)), count))
    return stream(0, "order").sample(tasks, len(tasks))
