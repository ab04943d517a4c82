"""Probing a saved graph again, to find the edges that no longer hold."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from kopa_env.edge.graph.model import Edge, Graph
from kopa_env.edge.graph.service import BudgetSpent, Service
from kopa_env.edge.graph.trials import Outcome, Prober, failure
from kopa_env.support.seeding import stream

_FRESH_TRIALS = 12
_RETRIES = 5
_UNSURE = (Outcome.OUTAGE, Outcome.LIMIT, Outcome.UNCHECKED)


@dataclass(frozen=True, slots=True)
class Finding:
    """What a recheck found of one edge, and the `reason` unless it holds."""

    edge: Edge
    status: Literal["holds", "drifted", "unchecked"]
    reason: str = ""


def recheck(graph: Graph, service: Service, seed: int = 0, fault_rate: float = 0) -> Iterator[Finding]:
    """A finding for each usable edge of `graph` on the platforms of `service`. An outage is never taken for drift.

    `seed` decides the draws, and a share `fault_rate` of calls are made to fail.
    """
    for edge in graph.usable():
        if not {graph.tools[edge.source].platform, graph.tools[edge.target].platform} <= service.platforms:
            continue
        if change := _changed_signature(edge, service):
            yield Finding(edge, "drifted", change)
            continue
        prober = Prober(service, graph, stream(seed, "recheck", edge.name), fault_rate, graph.settings.rule != "paper")
        try:
            yield _try_again(edge, prober)
        except BudgetSpent:
            yield Finding(edge, "unchecked", "the call budget is spent")


def _changed_signature(edge: Edge, service: Service) -> str:
    if gone := [name for name in (edge.source, edge.target) if name not in service.signatures]:
        return f"{gone[0]} is gone"
    source, target = service.signatures[edge.source], service.signatures[edge.target]
    filled = [*edge.bindings, *edge.inherited, *edge.proposed]
    changes = [
        *(f"{source.name} has no field {name}" for name in edge.bindings.values() if name not in source.fields),
        *(f"{target.name} has no parameter {name}" for name in filled if name not in target.inputs),
        *(f"{target.name} now requires {name}" for name in target.required if name not in filled),
    ]
    return next(iter(changes), "")


def _try_again(edge: Edge, prober: Prober) -> Finding:
    """The edge's saved examples come first, as they are the surest way to hit a sparse target."""
    reasons: Counter[str] = Counter()
    unsure = ""
    for example in (*edge.examples, *[None] * _FRESH_TRIALS):
        for _ in range(_RETRIES):
            source = (
                prober.ask(edge.source, example.source_args, example.page) if example else prober.start(edge.source)
            )
            outcome = prober.follow(edge, source, example).outcome if source.result.rows else failure(source.result)
            if outcome is Outcome.SEMANTIC or (outcome is Outcome.UNCHECKED and not prober.control):
                return Finding(edge, "holds")
            if outcome not in _UNSURE:
                break
        reason = outcome.value if source.result.rows else f"the source gives no rows ({outcome.name.lower()})"
        if outcome not in _UNSURE:
            reasons[reason] += 1
        elif example or not reasons:
            unsure = reason
    return Finding(edge, "unchecked", unsure) if unsure else Finding(edge, "drifted", reasons.most_common(1)[0][0])
