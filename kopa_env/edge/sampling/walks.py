"""Which edges are worth walking, and random walks along them that favour what a set still lacks."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from kopa_env.edge.audit import Link
from kopa_env.edge.graph import Edge
from kopa_env.edge.sampling.columns import echo_of, split_label, stem
from kopa_env.edge.sampling.draft import UNFIT
from kopa_env.edge.sampling.lexicon import ToolLexicon
from kopa_env.support.errors import Rejected

_FEWEST_VALUES = 8
"""A field with fewer values, such as a sex or a status, sorts things into kinds and identifies none."""
_TRIES = 40


class Walker:
    """`starts` are the tools that a question can call with what a person knows."""

    def __init__(
        self,
        lexicons: Mapping[str, ToolLexicon],
        edges: Iterable[Edge],
        starts: Sequence[str],
        avoided: Collection[Link],
    ) -> None:
        self._lexicons, self._starts = lexicons, starts
        self._uses: Counter[object] = Counter()
        self._onward: dict[tuple[object, ...], list[tuple[Edge, float, bool]]] = {}
        self.out_of: dict[str, list[Edge]] = defaultdict(list)
        self.into: dict[tuple[str, str], list[Edge]] = defaultdict(list)
        for edge in edges:
            links = {(edge.source, field, edge.target, param) for param, field in edge.bindings.items()}
            if (
                edge.source in lexicons
                and edge.target in lexicons
                and links.isdisjoint(avoided)
                and self._identifies(edge)
            ):
                self.out_of[edge.source].append(edge)
                self.into[edge.target, lead(edge)[0]].append(edge)

    def walk(
        self, rng: random.Random, hops: int, crossing: bool, suits: Callable[[list[str]], bool] = bool
    ) -> tuple[str, list[Edge]]:
        """A start and that many edges, over tools that `suits`. With `crossing`, one leads to another platform."""
        weights = [self._rarity(name) * self._rarity(self._lexicons[name].tool.domain) for name in self._starts]
        for start in rng.choices(self._starts, weights, k=_TRIES):
            edges: list[Edge] = []
            while len(edges) < hops and (edge := self.onward(rng, start, edges, crossing)):
                edges.append(edge)
            tools = [start, *(edge.target for edge in edges)]
            if len(edges) == hops and any(map(self._crosses, edges)) == crossing and suits(tools):
                return start, edges
        raise Rejected(UNFIT, "the graph has no such walk")

    def onward(self, rng: random.Random, start: str, walked: Sequence[Edge], crossing: bool = False) -> Edge | None:
        """An edge from the walk's end, which hands on something other than what was handed in."""
        key = (start, *map(id, walked))
        if key not in self._onward:
            edges = [
                edge for edge in self.out_of[walked[-1].target if walked else start] if self._leads_on(walked, edge)
            ]
            siblings = Counter(map(self._handed, edges))
            self._onward[key] = [
                (e, self._precision(e) / siblings[self._handed(e)] ** 0.7, self._crosses(e)) for e in edges
            ]
        wanted = 30 * (crossing and not any(map(self._crosses, walked))) or 0.05
        options = self._onward[key]
        weights = [self._rarity(edge.target) * weight * (wanted if crosses else 1) for edge, weight, crosses in options]
        return rng.choices(options, weights)[0][0] if options else None

    def note(self, tools: Sequence[str], weight: float = 1) -> None:
        """Makes these tools, and the first one's domain, less likely from now on."""
        for key in (*tools, self._lexicons[tools[0]].tool.domain):
            self._uses[key] += weight  # type: ignore[assignment]

    def _leads_on(self, walked: Sequence[Edge], edge: Edge) -> bool:
        if not walked:
            return True
        last, here, label = walked[-1], self._lexicons[edge.source], self._handed(edge)
        echoes = [echo_of(here.tool, param) or "" for param in last.bindings]
        if lead(edge)[1] in echoes or label in map(self._handed, walked):
            return False
        if echoes[0] in here.columns and here.columns[echoes[0]].unique:  # The same thing again, with more fields.
            return label not in (split_label(text)[0] for text in self._lexicons[last.source].tool.fields.values())
        return stem(label) not in (stem(self._handed(other)) for other in walked)

    def _rarity(self, key: str) -> float:
        return 1 / (2 + self._uses[key])

    def _handed(self, edge: Edge) -> str:
        return split_label(self._lexicons[edge.source].tool.fields[lead(edge)[1]])[0]

    def _crosses(self, edge: Edge) -> bool:
        return self._lexicons[edge.source].tool.platform.name != self._lexicons[edge.target].tool.platform.name

    def _precision(self, edge: Edge) -> float:
        """A province says less of a row than a city does, and a city less than the row's own code."""
        return min(1, self._lexicons[edge.source].columns[lead(edge)[1]].values / 40) ** 2

    def _identifies(self, edge: Edge) -> bool:
        column = self._lexicons[edge.source].columns.get(lead(edge)[1])
        return bool(column and column.kind in ("code", "name", "category") and column.values >= _FEWEST_VALUES)


def lead(edge: Edge) -> tuple[str, str]:
    """The parameter that an edge is about, and the field that fills it."""
    return next(iter(edge.bindings.items()))
