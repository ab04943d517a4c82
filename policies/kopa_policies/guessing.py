"""What an agent could say without looking anything up: the commonest result of like tasks, or one that it remembers."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from kopa_env.authoring.build import POOL, BuildResult, TaskBuilder, result_of
from kopa_env.authoring.scenario import shipped_scenario
from kopa_env.tasks.plan_free import AnyTask
from kopa_env.tasks.sets import list_tasks, load_tasks
from kopa_env.tasks.shortcuts import CodeMemory
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry

_SEED = 7919


class Peers:
    """The tasks of a set, in the order in which a run would show them."""

    def __init__(self, tasks: Sequence[AnyTask]) -> None:
        self.tasks = tasks
        self._alike: dict[str, list[Task]] = defaultdict(list)
        self._results: dict[str, dict[Any, tuple[str, Task]]] = {}
        for task in tasks:
            if isinstance(task, Task) and not task.proof:  # To decline is `always-decline`'s guess.
                self._alike[task.scenario].append(task)

    def likeliest(self, task: Task, registry: ToolRegistry) -> Task | None:
        """Another task of the same scenario, with the commonest result among them.

        A built set repeats no result, so its own tasks teach nothing. Where calls are free, the scenario is grounded
        afresh, with the repeats left in.
        """
        if task.scenario not in self._results:
            alike = self._alike[task.scenario]
            if registry.backend.local and not task.rung and (scenario := shipped_scenario(task.scenario)):
                fresh = TaskBuilder(registry, seed=_SEED).groundings(scenario, BuildResult())
                alike = [*itertools.islice(fresh, POOL), *alike]
            distinct = {(peer.source, peer.subset, peer.plan.subject()): peer for peer in alike}
            self._results[task.scenario] = {key: (result_of(peer), peer) for key, peer in distinct.items()}
        own = task.source, task.subset, task.plan.subject()
        others = [pair for key, pair in self._results[task.scenario].items() if key != own]
        counts = Counter(result for result, _ in others)
        return max(others, key=lambda pair: counts[pair[0]])[1] if others else None

    def recalled(self, task: Task) -> Task | None:
        """The latest task before this one that asked the same thing, in any words and any world."""
        earlier = itertools.takewhile(lambda peer: peer.id != task.id, self._alike[task.scenario] * (not task.proof))
        subject = task.plan.subject()
        return next((peer for peer in reversed(list(earlier)) if peer.plan.subject() == subject), None)


_latest = Peers(())


def peers_of(tasks: Sequence[AnyTask]) -> Peers:
    """The episodes of an audit all pass the same tasks, which are sorted out once."""
    global _latest
    if (peers := _latest).tasks is not tasks:
        peers = _latest = Peers(tasks)
    return peers


@cache
def codes_of_train() -> CodeMemory:
    return CodeMemory(load_tasks("train"))


@cache
def is_new_world(source: str) -> bool:
    """Whether it is a sandbox world that `train` does not play in."""
    return source.startswith("sandbox") and source not in {entry.source for entry in list_tasks("train")}
