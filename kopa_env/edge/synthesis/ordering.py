"""What to draw next: the patterns and domains that a set lacks, from the starts that have been yielding tasks."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence

from kopa_env.edge.audit import Chain, chain_of, one_to_many_share
from kopa_env.edge.synthesis.composing import WIDE, Composer, Order
from kopa_env.specs.spec import Domain
from kopa_env.support.seeding import stream
from kopa_env.tasks.task import Pattern, Task

ONE_TO_MANY = 0.81
"""The paper's share of chains with a one-to-many junction."""

_FORMS: dict[Pattern, dict[str, int]] = {
    "SEQ": {"chain": 1},
    "DRV": {"chain": 1},
    "FAN": {"fan": 1},
    "CMP": {"compare": 1},
    "SEM": {"together": 1},
    "COND": {"branch": 1},
    "MIXED": {"fan": 5, "compare": 3, "together": 2, "branch": 1},
}


class Ordering:
    """A start that keeps failing for a kind of task is tried less and less, and so is a tool that the set has used."""

    def __init__(self, composer: Composer, count: int) -> None:
        self._composer, self._count = composer, count
        self._number = 0
        self._tried: Counter[tuple[str, str, int]] = Counter()
        self._won: Counter[tuple[str, str, int]] = Counter()
        self._used: Counter[str] = Counter()
        self._phrases = Counter(start.lexicon.tool.name for start in composer.starts)
        tools = {start.lexicon.tool.name: start.lexicon.tool.domain for start in composer.starts}
        self._tools = Counter(tools.values())

    def note(self, order: Order, kept: Task | None) -> None:
        self._tried[order.pattern, order.form, order.start] += 1
        if kept:
            self._won[order.pattern, order.form, order.start] += 1
            self._used.update(chain_of(kept.plan)[-1:])

    def next(
        self, size: int, tasks: Sequence[Task], lacking: Mapping[Pattern, int], full: frozenset[Chain], strict: bool
    ) -> list[Order]:
        config = self._composer.config
        rng = stream(config.seed, "orders", self._number)
        unwritten = config.writes * self._count - sum(bool(task.writes) for task in tasks)
        chance = unwritten / max(1, min(lacking.get("SEQ", 0) + lacking.get("DRV", 0), self._count - len(tasks)))
        kinds: Counter[tuple[Pattern, str]] = Counter()
        for pattern in rng.choices(list(lacking), list(lacking.values()), k=size):
            [form] = rng.choices(list(_FORMS[pattern]), list(_FORMS[pattern].values()))
            kinds[pattern, "write" if form == "chain" and rng.random() < chance else form] += 1

        too_plain = strict and one_to_many_share(tasks) < ONE_TO_MANY
        domains = Counter(task.domain for task in tasks)
        behind = {domain: (1 + 20 * domains[domain] / max(20, len(tasks))) ** -3 for domain in self._tools}
        orders = []
        for (pattern, form), number in kinds.items():
            for start in self._starts(pattern, form, behind, number, rng):
                one_to_many = too_plain and (pattern in WIDE or rng.random() < 0.8)
                orders.append(Order(self._number, pattern, form, start, one_to_many, full))
                self._number += 1
        rng.shuffle(orders)
        return orders

    def _starts(
        self, pattern: Pattern, form: str, behind: Mapping[Domain, float], number: int, rng: random.Random
    ) -> list[int]:
        weights = []
        for at, start in enumerate(self._composer.starts):
            tool, handed = start.lexicon.tool, start.phrase.handed
            # A wide task should mostly need a lookup. A fan-out and a plain sequence cannot do without.
            linked = (12 if pattern in WIDE else 0.6) if handed else form != "fan" and pattern != "SEQ"
            rate = (self._won[pattern, form, at] + 0.2) / (self._tried[pattern, form, at] + 0.5)
            crowd = self._tools[tool.domain] * self._phrases[tool.name] * math.sqrt(1 + self._used[tool.name])
            weights.append(linked * rate**2 * behind[tool.domain] / crowd)
        return rng.choices(range(len(weights)), weights, k=number) if any(weights) else []
