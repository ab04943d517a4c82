"""Thompson sampling: paths through the graph, what each trial does to its edge's Beta posterior, and pruning."""

import random
from collections.abc import Callable
from typing import TypeVar

from scipy.special import betainc

from kopa_env.edge.graph.model import TRUSTED, Edge, Graph, GraphConfig
from kopa_env.edge.graph.service import BudgetSpent, Service
from kopa_env.edge.graph.trials import Outcome, Prober, ProbeResult, Trial, is_commonplace
from kopa_env.support.seeding import stream

_EXAMPLES = 4

_ENVIRONMENTAL = {Outcome.LIMIT: 0.1, Outcome.OUTAGE: 0.8}
_STRUCTURAL = {
    Outcome.MALFORMED: 1.5,
    Outcome.MISSING: 1.5,
    Outcome.IGNORED: 1.5,
    Outcome.REFUSED: 1.0,
    Outcome.CHANCE: 1.0,
    Outcome.EMPTY: 1.0,
    Outcome.BLANK: 1.0,
}
_WEAK, _FAIR, _STRICT = 0.08, 0.3, 0.4
_ENOUGH_SEMANTIC, _ENOUGH_TRIALS = 3, 60


def belief(edge: Edge) -> float:
    """Pr[θ > 0.5] under the posterior of `edge`."""
    return 1 - float(betainc(edge.alpha, edge.beta, 0.5))


def update(trial: Trial, settings: GraphConfig) -> None:
    """Count `trial` on its edge, move the edge's posterior by the rule in `settings`, and prune it if it is due."""
    edge, outcome, paper = trial.edge, trial.outcome, settings.rule == "paper"
    if outcome is Outcome.UNTRIED:
        edge.skipped += 1
        return
    edge.trials += 1
    edge.successes += trial.example is not None
    if outcome in _ENVIRONMENTAL:
        edge.environmental += 1
        if not paper:
            return
        edge.beta += _ENVIRONMENTAL[outcome]
    elif outcome in _STRUCTURAL:
        edge.structural += 1
        edge.beta += _STRUCTURAL[outcome] if paper else _penalty(edge, outcome, settings)
    elif settings.witnesses > 1 and trial.example and trial.example.values in [one.values for one in edge.examples]:
        return  # A path came by this edge twice.
    elif paper or outcome is Outcome.SEMANTIC:
        edge.alpha += 1
        edge.semantic += outcome is Outcome.SEMANTIC
        if trial.example and len(edge.examples) < _EXAMPLES and trial.example not in edge.examples:
            edge.examples.append(trial.example)
    else:
        return  # The control call met an outage, so nothing was learnt.
    counted = edge.trials if paper else edge.structural + edge.semantic
    if counted >= settings.least_trials and belief(edge) < settings.prune_below:
        edge.pruned = True


def _penalty(edge: Edge, outcome: Outcome, settings: GraphConfig) -> float:
    """Few companies have been sued, so an empty answer says little against an edge that has other support."""
    # A refusal may be the fault of a proposed value, and many services refuse an id that they have no rows for.
    if outcome not in (Outcome.EMPTY, Outcome.BLANK, Outcome.REFUSED):
        return _STRUCTURAL[outcome]
    if settings.witnesses > 1:
        return _STRICT
    if edge.prior >= TRUSTED:
        return 0 if edge.semantic and outcome is not Outcome.REFUSED else _WEAK
    values = [next(iter(example.values.values())) for example in edge.examples]
    proven = any(len(value) >= 7 and not is_commonplace(value) for value in values)
    return _WEAK if proven or outcome is Outcome.BLANK else _FAIR


def _draw(edge: Edge, rng: random.Random, settings: GraphConfig) -> float:
    """Thompson's draw. Attempts that taught nothing put an edge back, or one dead tool would take every turn."""
    idle = edge.skipped + (0 if settings.rule == "paper" else edge.environmental)
    return rng.betavariate(edge.alpha, edge.beta + idle)


def _is_open(edge: Edge) -> bool:
    """Whether more trials of the edge would still teach something."""
    return not edge.pruned and edge.semantic < _ENOUGH_SEMANTIC and edge.trials - edge.environmental < _ENOUGH_TRIALS


_KEPT = 8
"""Argument sets per tool, and harvested values per input."""

_PATIENCE, _GROWTH = 2, 1.01
"""An early run ends when so many rounds have not multiplied its usable and tried edges by more than this."""

T = TypeVar("T")


def probe(
    graph: Graph,
    service: Service,
    rounds: int,
    after_round: Callable[[Graph], object] = lambda _: None,
    early: bool = False,
) -> bool:
    """Call `service` until `graph` has had `rounds` rounds, each followed by `after_round`. False if the budget ends.

    A path has its own random stream and counts wholly or not at all, so a run can stop, be saved and go on anywhere.
    An `early` run ends once no edge is open, or rounds add no more, as behind a tool that never answers.
    """
    sampler = _PathSampler(graph, service)
    service.calls = graph.calls
    found: list[int] = []
    try:
        while graph.rounds < rounds and (sampler.undecided or not early):
            sampler.path(stream(graph.settings.seed, "path", graph.paths))
            graph.paths, graph.calls = graph.paths + 1, service.calls
            if graph.paths % graph.settings.paths == 0:
                graph.rounds += 1
                after_round(graph)
                found.append(len(graph.usable()) + sum(bool(edge.trials) for edge in graph.edges))
                if early and len(found) > _PATIENCE and found[-1] <= found[-1 - _PATIENCE] * _GROWTH:
                    break
    except BudgetSpent:
        return False
    finally:
        graph.calls = service.calls
    return True


class _PathSampler:
    def __init__(self, graph: Graph, service: Service) -> None:
        self._graph, self._service, self._settings = graph, service, graph.settings
        self._paper = graph.settings.rule == "paper"
        self._leaving: dict[str, list[Edge]] = {tool: [] for tool in graph.tools}
        for edge in graph.edges:
            self._leaving[edge.source].append(edge)
        self._kept: dict[str, list[Edge]] = {}
        self._open: dict[str, list[Edge]] = {}
        for tool in graph.tools:
            self._sort(tool)
        self._tools = list(graph.tools)
        self.undecided = [tool for tool in graph.tools if self._open[tool]]
        """The tools that an open edge leaves."""

    def _sort(self, tool: str) -> None:
        self._kept[tool] = [edge for edge in self._leaving[tool] if not edge.pruned]
        self._open[tool] = [] if self._paper else [edge for edge in self._kept[tool] if _is_open(edge)]

    def path(self, rng: random.Random) -> None:
        prober = Prober(self._service, self._graph, rng, self._settings.fault_rate, control=not self._paper)
        undecided = self.undecided
        here = prober.start(rng.choice(undecided if undecided and rng.random() < 0.8 else self._tools))
        trials: list[Trial] = []
        while here.result.rows and len(trials) < self._settings.depth:
            # Left to itself, Thompson sampling keeps to the edges that are known to work.
            edges = self._open[here.tool] or self._kept[here.tool]
            if not edges:
                break
            if rng.random() < self._settings.explore:
                edge = rng.choice(edges)
            else:
                edge = max(edges, key=lambda edge: _draw(edge, rng, self._settings))
            trials.append(trial := prober.follow(edge, here))
            # After a failure the rows in hand are still good for another edge.
            if trial.reply and trial.outcome in (Outcome.SEMANTIC, Outcome.UNCHECKED):
                here = trial.reply

        for trial in trials:
            update(trial, self._settings)
        for tool in {trial.edge.source for trial in trials}:
            was_open = bool(self._open[tool])
            self._sort(tool)
            if was_open and not self._open[tool]:
                undecided.remove(tool)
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
