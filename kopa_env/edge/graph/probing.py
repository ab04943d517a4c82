"""Rounds of Thompson-sampled paths. Each path has its own random stream, so a run can stop and go on anywhere."""

import random
from collections.abc import Callable
from typing import TypeVar

from kopa_env.edge.graph.export import to_networkx
from kopa_env.edge.graph.model import Edge, Graph
from kopa_env.edge.graph.outcomes import Outcome, ProbeResult, Trial
from kopa_env.edge.graph.posterior import draw, is_open, update
from kopa_env.edge.graph.service import BudgetSpent, Service
from kopa_env.edge.graph.trials import Prober
from kopa_env.support.seeding import stream

_KEPT = 8
"""Argument sets per tool, and harvested values per input."""

T = TypeVar("T")


def probe(graph: Graph, service: Service, rounds: int, after_round: Callable[[Graph], object] = lambda _: None) -> bool:
    """Go on until the graph has had `rounds` rounds. False if the call budget ends it sooner.

    A path counts wholly or not at all, so the graph is fit to save after any exception.
    """
    walk = _Walk(graph, service)
    service.calls = graph.calls
    try:
        while graph.rounds < rounds:
            walk.path(stream(graph.settings.seed, "path", graph.paths))
            graph.paths, graph.calls = graph.paths + 1, service.calls
            if graph.paths % graph.settings.paths == 0:
                graph.rounds += 1
                after_round(graph)
    except BudgetSpent:
        return False
    finally:
        graph.calls = service.calls
    return True


class _Walk:
    def __init__(self, graph: Graph, service: Service) -> None:
        self._graph, self._service, self._settings = graph, service, graph.settings
        self._paper = graph.settings.rule == "paper"
        network = to_networkx(graph)
        self._leaving = {tool: [graph.edges[key] for *_, key in network.out_edges(tool, keys=True)] for tool in network}
        self._kept: dict[str, list[Edge]] = {}
        self._open: dict[str, list[Edge]] = {}
        for tool in graph.tools:
            self._sort(tool)

    def _sort(self, tool: str) -> None:
        self._kept[tool] = [edge for edge in self._leaving[tool] if not edge.pruned]
        self._open[tool] = [] if self._paper else [edge for edge in self._kept[tool] if is_open(edge)]

    def path(self, rng: random.Random) -> None:
        prober = Prober(self._service, self._graph, rng, self._settings.fault_rate, control=not self._paper)
        undecided = [tool for tool, edges in self._open.items() if edges]
        here = prober.start(rng.choice(undecided if undecided and rng.random() < 0.8 else list(self._graph.tools)))
        trials: list[Trial] = []
        while here.result.rows and len(trials) < self._settings.depth:
            # Left to itself, Thompson sampling keeps to the edges that are known to work.
            edges = self._open[here.tool] or self._kept[here.tool]
            if not edges:
                break
            if rng.random() < self._settings.explore:
                edge = rng.choice(edges)
            else:
                edge = max(edges, key=lambda edge: draw(edge, rng, self._settings))
            trials.append(trial := prober.follow(edge, here))
            # After a failure the rows in hand are still good for another edge.
            if trial.reply and trial.outcome in (Outcome.SEMANTIC, Outcome.UNCHECKED):
                here = trial.reply

        for trial in trials:
            update(trial, self._settings)
        for tool in {trial.edge.source for trial in trials}:
            self._sort(tool)
        for reply in prober.answered:
            self._remember(reply, rng)

    def _remember(self, reply: ProbeResult, rng: random.Random) -> None:
        _keep(self._graph.tools[reply.tool].arguments, reply.args, rng)
        if not self._kept[reply.tool]:
            return
        edge = rng.choice(self._kept[reply.tool])
        row = dict(zip(reply.result.columns, rng.choice(reply.result.rows), strict=True))
        for param, name in edge.bindings.items():
            if row.get(name) and self._service.signatures[edge.target].inputs[param].required:
                _keep(self._graph.tools[edge.target].harvest.setdefault(param, []), row[name], rng)


def _keep(kept: list[T], new: T, rng: random.Random) -> None:
    if new in kept:
        return
    if len(kept) < _KEPT:
        kept.append(new)
    else:
        kept[rng.randrange(_KEPT)] = new
