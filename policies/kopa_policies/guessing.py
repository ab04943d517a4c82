"""What an agent could say without looking anything up: the commonest result of tasks like this one."""

import itertools
from collections import Counter
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from kopa_env.authoring.build import POOL, BuildResult, TaskBuilder, result_of
from kopa_env.authoring.scenario import shipped_scenarios
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry

_SEED = 7919
_groundings: WeakKeyDictionary[ToolRegistry, dict[str, list[Task]]] = WeakKeyDictionary()


def likeliest(task: Task, registry: ToolRegistry, peers: Sequence[Task]) -> Task | None:
    """Another task of the same scenario, with the commonest result among them.

    A built set repeats no result, so its own tasks teach nothing. Where calls are free, the scenario is grounded
    afresh, with the repeats left in.
    """
    alike = [peer for peer in peers if peer.scenario == task.scenario]
    if registry.backend.local and (scenario := shipped_scenarios().get(task.scenario)):
        known = _groundings.setdefault(registry, {})
        if task.scenario not in known:
            known[task.scenario] = list(
                itertools.islice(TaskBuilder(registry, seed=_SEED).groundings(scenario, BuildResult()), POOL)
            )
        alike = known[task.scenario] + alike
    others = {peer.question: peer for peer in alike if peer.question != task.question}.values()
    counts = Counter(map(result_of, others))
    return max(others, key=lambda peer: counts[result_of(peer)], default=None)
