"""Grounding many scenarios, chosen as `kopa tasks build` chooses them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch

from kopa_env.authoring.build import BuildResult, TaskBuilder
from kopa_env.authoring.scenario import load_scenarios, shipped_scenarios
from kopa_env.support.errors import KopaError
from kopa_env.tasks.sets import load_tasks
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry


def ground_scenarios(
    registry: ToolRegistry,
    scenarios: tuple[str, ...],
    tasks: str | None,
    only: Sequence[str],
    per_scenario: int | None,
    pool: int,
    seed: int,
    taken: Sequence[Task],
    progress: Callable[[list[str]], Iterable[str]],
) -> dict[str, BuildResult]:
    """By name, what came of each scenario that matches a glob in `only`. With `tasks`, that set is grounded again."""
    builder = TaskBuilder(registry, seed, taken)
    earlier = defaultdict(list)
    for task in load_tasks(tasks) if tasks else ():
        earlier[task.scenario].append(task)
    known = {scenario.name: scenario for scenario in load_scenarios(scenarios or (() if tasks else ["starter"]))}
    names = [name for name in earlier or known if not only or any(fnmatch(name, pattern) for pattern in only)]
    if not names:
        raise KopaError(f"no scenario matches {', '.join(only)}")

    def ground(name: str) -> BuildResult:
        if tasks:
            return builder.rebuild(earlier[name], known.get(name) or shipped_scenarios().get(name), pool)
        return builder.build(known[name], per_scenario or (1 if scenarios == ("bench",) else 25), pool)

    return {name: ground(name) for name in progress(names)}
