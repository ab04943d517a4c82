"""A first look at every tool: calls that work on this backend, and what their fields hold."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from kopa_env.authoring.tables import TableReader
from kopa_env.edge.graph import Edge, Graph, Node
from kopa_env.edge.sampling.columns import Column, profile
from kopa_env.edge.sampling.labels import heading
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import Rejected
from kopa_env.support.phrases import Language
from kopa_env.support.seeding import stream

_CALLS = {False: (6, 24), True: (24, 80)}
"""The fewest and the most calls of a tool. Where they are free and the spec says little, its rows must say more."""
_ENOUGH_ROWS, _KEPT_ROWS = 300, 400
_SOURCES, _TRIES, _DEEPEST = 8, 100, 4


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
    """A tool is called when it is first asked about, so a large catalog costs only what is walked.

    The graph may come from other data, so its examples are only a start: the rest is found along its edges.
    """

    def __init__(self, reader: TableReader, graph: Graph, tools: Iterable[Tool]) -> None:
        self.tools = {tool.name: tool for tool in tools}
        self.edges = [edge for edge in graph.usable() if self._is_served(edge)]
        self._samples: dict[str, list[Sample]] = {name: [] for name in self.tools}
        self._reader = reader
        self._tried: set[tuple[object, ...]] = set()
        self._depths: dict[str, int] = {}
        self._witnessed = {name: list(graph.tools[name].arguments) for name in self.tools}
        self._incoming: dict[str, list[Edge]] = defaultdict(list)
        for edge in self.edges:
            self._witnessed[edge.target] += [example.target_args for example in edge.examples]
            self._incoming[edge.target].append(edge)

    def samples(self, name: str) -> list[Sample]:
        return self._gather(self.tools[name], _DEEPEST)

    def columns(self, name: str, language: Language) -> dict[str, Column]:
        """Empty for a tool that returned no rows."""
        fields = self.tools[name].fields
        rows = list({tuple(row.values()): row for sample in self.samples(name) for row in sample.rows}.values())
        shared = [field for field in fields if rows and all(field in row for row in rows)]
        return {f: profile(heading(f, fields[f], language), Counter(row[f] for row in rows)) for f in shared}

    def _gather(self, tool: Tool, depth: int) -> list[Sample]:
        """`depth` is how far back along the edges arguments may be sought."""
        if self._depths.get(tool.name, -1) < depth:
            self._depths[tool.name] = depth
            for args in [{}, *self._witnessed[tool.name]]:
                self._try(tool, args)
            if depth and any(param.required for param in tool.params.values()):
                rng = stream(0, "survey", tool.name, depth)
                self._follow(tool, depth, rng)
                self._vary(tool, rng)
        return self._samples[tool.name]

    def _is_served(self, edge: Edge) -> bool:
        source, target = self.tools.get(edge.source), self.tools.get(edge.target)
        if not (source and target):
            return False
        return edge.bindings.keys() <= target.params.keys() and set(edge.bindings.values()) <= source.fields.keys()

    def _has_enough(self, tool: Tool) -> bool:
        samples = self._samples[tool.name]
        fewest, most = _CALLS[self._reader.registry.backend.local and tool.attested == "imported"]
        return len(samples) >= most or (len(samples) >= fewest and sum(s.length for s in samples) >= _ENOUGH_ROWS)

    def _follow(self, tool: Tool, depth: int, rng: random.Random) -> None:
        edges, witnessed = self._incoming[tool.name], self._witnessed[tool.name]
        for edge in () if self._has_enough(tool) else rng.sample(edges, min(_SOURCES, len(edges))):
            source = self._samples[edge.source] or self._gather(self.tools[edge.source], depth - 1)
            for sample in rng.choices(source, k=_TRIES) if source else ():
                if self._has_enough(tool):
                    return
                row = rng.choice(sample.rows)
                passed = {param: sample.args[own] for param, own in edge.inherited.items() if own in sample.args}
                bound = {param: row.get(field, "") for param, field in edge.bindings.items()}
                self._try(tool, (rng.choice(witnessed) if witnessed else {}) | passed | bound)

    def _vary(self, tool: Tool, rng: random.Random) -> None:
        """More values for a parameter that no edge fills, where the backend can list them."""
        fed = {param for edge in self._incoming[tool.name] for param in edge.bindings}
        for name, param in tool.params.items():
            if param.required and param.match in ("exact", "contains") and not (param.enum or param.sql or name in fed):
                values = sorted(filter(None, self._reader.registry.backend.values(tool, name) or ()))
                for value in rng.sample(values, min(_TRIES, len(values))):
                    known = self._samples[tool.name]
                    self._try(tool, (rng.choice(known).args if known else {}) | {name: value})

    def _try(self, tool: Tool, given: dict[str, str]) -> None:
        args = {name: given.get(name, "") for name, param in tool.params.items() if param.required}
        key = (tool.name, *args.values())
        if key in self._tried or not all(args.values()) or self._has_enough(tool):
            return
        self._tried.add(key)
        with suppress(Rejected):
            if table := self._reader.table(tool.name, args, whole=False):
                kept = _KEPT_ROWS // (4 if len(self._samples[tool.name]) >= _CALLS[False][0] else 1)
                cells = (table[column][:: 1 + len(table) // kept] for column in table.columns)
                rows = [dict(zip(table.columns, row, strict=True)) for row in zip(*cells, strict=True)]
                self._samples[tool.name].append(Sample(args, rows, len(table)))
