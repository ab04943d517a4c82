"""What an agent could say without looking anything up: the commonest result of tasks like this one."""

import itertools
from collections import Counter
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from kopa_env.backends.engine import TableBackend
from kopa_env.tasks.building import POOL, Builder, Harvest, result_of
from kopa_env.tasks.scenario import shipped_scenarios
from kopa_env.tasks.task import Task
from kopa_env.tools.shelf import Shelf

_SEED = 7919
_groundings: WeakKeyDictionary[Shelf, dict[str, list[Task]]] = WeakKeyDictionary()


def likeliest(task: Task, shelf: Shelf, peers: Sequence[Task]) -> Task | None:
    """Another task of the same scenario, with the commonest result among them.

    A built set repeats no result, so its own tasks teach nothing. Where calls are free, the scenario is grounded
    afresh, with the repeats left in.
    """
    alike = [peer for peer in peers if peer.scenario == task.scenario]
    if isinstance(shelf.backend, TableBackend) and (scenario := shipped_scenarios().get(task.scenario)):
        known = _groundings.setdefault(shelf, {})
        if task.scenario not in known:
            known[task.scenario] = list(itertools.islice(Builder(shelf, _SEED).groundings(scenario, Harvest()), POOL))
        alike = known[task.scenario] + alike
    others = {peer.question: peer for peer in alike if peer.question != task.question}.values()
    counts = Counter(map(result_of, others))
    return max(others, key=lambda peer: counts[result_of(peer)], default=None)
