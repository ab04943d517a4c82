"""A set of synthesised tasks in the paper's mix. Orders go out in fixed rounds, so workers change no result."""

import math
import multiprocessing
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

from kopa_env.edge.audit import Chain, chain_of
from kopa_env.edge.synthesis.composing import WIDE, Composer, Order
from kopa_env.edge.synthesis.draft import UNFIT
from kopa_env.edge.synthesis.ledger import Ledger
from kopa_env.edge.synthesis.ordering import Ordering
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks.task import LEVELS, Pattern, Task

MIX: dict[Pattern, int] = {"MIXED": 654, "DRV": 350, "SEM": 303, "SEQ": 215, "CMP": 161, "COND": 50, "FAN": 48}
"""The paper's corpus."""
CHAIN_SHARE = 0.025

_ROUND = 200
_PATIENCE = 5
"""Poor rounds in a row after which a limit is given up: first the mix, then the share of one chain, then the search."""

Outcome = tuple[Task | None, Counter[str]]
_composer: Composer


@dataclass
class Corpus:
    tasks: list[Task] = field(default_factory=list)
    rejected: Counter[str] = field(default_factory=Counter)
    """Draws that a filter dropped, by kind."""
    unfit: int = 0
    """Draws that led to no task of the kind that was ordered."""
    relaxed: list[str] = field(default_factory=list)
    """The limits that had to be given up: `mix`, and then `chain_share`."""


def synthesize(
    composer: Composer,
    count: int,
    taken: Sequence[Task] = (),
    workers: int = 1,
    review: Callable[[Task], Task] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Corpus:
    """Up to `count` tasks, none of which asks what one in `taken` does. `review` may reword a task or reject it."""
    config, corpus, ledger = composer.config, Corpus(), Ledger(count, taken)
    mix = _mix(config.patterns, config.levels)
    quotas = {pattern: math.ceil(count * weight / sum(mix.values())) for pattern, weight in mix.items()}
    ordering = Ordering(composer, count)
    chains: Counter[Chain] = Counter()
    patterns: Counter[str] = Counter()
    poor = 0

    def is_full(chain: Chain) -> bool:
        return "chain_share" not in corpus.relaxed and chains[chain] >= max(2, int(CHAIN_SHARE * count))

    def admitted(task: Task) -> Task:
        has_room = task.pattern in mix and (corpus.relaxed or patterns[task.pattern] < quotas[task.pattern])
        fits = task.level in (config.levels or LEVELS) and not is_full(chain_of(task.plan))
        if len(corpus.tasks) == count or not (has_room and fits):
            raise Rejected(UNFIT, "the set has enough of its kind")
        ledger.check(task)
        if review:
            ledger.check(task := review(task))
        ledger.enter(task)
        corpus.tasks.append(task)
        chains[chain_of(task.plan)] += 1
        patterns[task.pattern] += 1
        return task

    with _workers(composer, workers) as fulfil:
        while (before := len(corpus.tasks)) < count:
            lacking = mix if corpus.relaxed else {name: quotas[name] - patterns[name] for name in mix}
            size = min(_ROUND, 30 + 2 * (count - before))
            orders = ordering.next(size, corpus.tasks, lacking, frozenset(filter(is_full, chains)), not corpus.relaxed)
            for order, (task, rejected) in zip(orders, fulfil(orders), strict=True):
                corpus.rejected += rejected
                try:
                    ordering.note(order, task and admitted(task))
                except Rejected as rejection:
                    ordering.note(order, None)
                    corpus.rejected[rejection.kind] += 1
            if progress:
                progress(len(corpus.tasks) - before)
            poor = poor + 1 if (len(corpus.tasks) - before) * 100 < size else 0
            if poor == _PATIENCE:
                if len(corpus.relaxed) == 2:
                    break
                corpus.relaxed.append(("mix", "chain_share")[len(corpus.relaxed)])
                poor = 0
    corpus.unfit = corpus.rejected.pop(UNFIT, 0)
    # The rarer kinds come last, and a prefix should be a fair sample.
    stream(config.seed, "order").shuffle(corpus.tasks)
    return corpus


def _mix(patterns: Sequence[Pattern], levels: Sequence[str]) -> dict[Pattern, int]:
    """By their definitions, DRV takes more than 5 rows from a step and the other single patterns at most 5."""
    widths = {LEVELS.index(level) > 1 for level in levels or LEVELS}
    mix = {name: weight for name, weight in MIX.items() if name in (patterns or MIX) and (name in WIDE) in widths}
    if not mix:
        raise KopaError(f"{', '.join(patterns)} cannot have that cardinality: only DRV and MIXED take more than 5 rows")
    return mix


@contextmanager
def _workers(composer: Composer, workers: int) -> Iterator[Callable[[list[Order]], Iterator[Outcome]]]:
    """Workers are forked, so they start with the survey and its tables."""
    if workers == 1 or "fork" not in multiprocessing.get_all_start_methods():
        yield lambda orders: map(composer.fulfil, orders)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _adopt, (composer,)) as pool:
        yield lambda orders: pool.map(_fulfil, orders, chunksize=4)


def _adopt(composer: Composer) -> None:
    global _composer
    _composer = composer


def _fulfil(order: Order) -> Outcome:
    return _composer.fulfil(order)
