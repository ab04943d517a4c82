"""A first look at every tool: calls that work on this backend, and what their fields hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from kopa_env.authoring.tables import TableReader
from kopa_env.edge.graph import Edge, Graph, Node
from kopa_env.edge.sampling.columns import Column, profile
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream

_ENOUGH_CALLS, _ENOUGH_ROWS, _TRIES, _PASSES, _KEPT_ROWS = 24, 300, 120, 4, 400


class Sample(NamedTuple):
    """A call with only its required arguments, and rows from all over its result."""

    args: dict[str, str]
    rows: list[dict[str, str]]
    length: int


def essentials(graph: Graph) -> Graph:
    """The part of a graph that is worth shipping with a task set: its usable edges, with one example each."""
    tools = {name: Node(platform=n.platform, domain=n.domain, arguments=n.arguments) for name, n in graph.tools.items()}
    edges = [edge.model_copy(update={"examples": edge.examples[:1]}) for edge in graph.usable()]
    return graph.model_copy(update={"tools": tools, "edges": edges})


class Survey:
    """The graph may come from other data, so its examples are only a start: the rest is found along its edges."""

    def __init__(self, reader: TableReader, graph: Graph, tools: Iterable[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self.edges = [edge for edge in graph.usable() if self._is_served(edge)]
        self.samples: dict[str, list[Sample]] = {name: [] for name in self.tools}
        self._reader = reader
        self._tried: set[tuple[object, ...]] = set()
        witnessed = {name: list(graph.tools[name].arguments) for name in self.tools}
        incoming = defaultdict(list)
        for edge in self.edges:
            witnessed[edge.target] += [example.target_args for example in edge.examples]
            incoming[edge.target].append(edge)
        for name, tool in self.tools.items():
            for args in [{}, *witnessed[name]]:
                self._try(tool, args)
        for number in range(_PASSES):
            for name, edges in incoming.items():
                self._follow(self.tools[name], edges, witnessed[name], number)
        self.columns = {name: self._profile(tool) for name, tool in self.tools.items() if self.samples[name]}

    def _is_served(self, edge: Edge) -> bool:
        source, target = self.tools.get(edge.source), self.tools.get(edge.target)
        if not (source and target):
            return False
        return edge.bindings.keys() <= target.params.keys() and set(edge.bindings.values()) <= source.fields.keys()

    def _has_enough(self, tool: Tool) -> bool:
        samples = self.samples[tool.name]
        return len(samples) >= _ENOUGH_CALLS or (len(samples) >= 6 and sum(s.length for s in samples) >= _ENOUGH_ROWS)

    def _follow(self, tool: Tool, edges: Sequence[Edge], witnessed: Sequence[dict[str, str]], number: int) -> None:
        rng = stream(0, "survey", tool.name, number)
        ready = [edge for edge in edges if self.samples[edge.source]]
        for _ in range(_TRIES if ready and any(param.required for param in tool.params.values()) else 0):
            if self._has_enough(tool):
                return
            edge = rng.choice(ready)
            sample = rng.choice(self.samples[edge.source])
            row = rng.choice(sample.rows)
            passed = {param: sample.args[own] for param, own in edge.inherited.items() if own in sample.args}
            bound = {param: row.get(field, "") for param, field in edge.bindings.items()}
            self._try(tool, (rng.choice(witnessed) if witnessed else {}) | passed | bound)

    def _try(self, tool: Tool, given: dict[str, str]) -> None:
        args = {name: given.get(name, "") for name, param in tool.params.items() if param.required}
        key = (tool.name, *args.values())
        if key in self._tried or not all(args.values()) or self._has_enough(tool):
            return
        self._tried.add(key)
        with suppress(Rejected):
            if table := self._reader.table(tool.name, args, whole=False):
                cells = (table[column][:: 1 + len(table) // _KEPT_ROWS] for column in table.columns)
                rows = [dict(zip(table.columns, row, strict=True)) for row in zip(*cells, strict=True)]
                self.samples[tool.name].append(Sample(args, rows, len(table)))

    def _profile(self, tool: Tool) -> dict[str, Column]:
        rows = list({tuple(row.values()): row for sample in self.samples[tool.name] for row in sample.rows}.values())
        shared = [name for name in tool.fields if all(name in row for row in rows)]
        return {name: profile(tool.fields[name], Counter(row[name] for row in rows)) for name in shared}
