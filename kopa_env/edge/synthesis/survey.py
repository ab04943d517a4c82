"""A first look at every tool: calls that work on this backend, and what their fields hold."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kopa_env.edge.graph import Edge, Graph, Node
from kopa_env.edge.synthesis.columns import Column, profile, split_label
from kopa_env.edge.synthesis.reading import Reader, ResultTable, page_size
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.tools.cells import BLANKS

_ENOUGH_CALLS, _ENOUGH_ROWS, _TRIES, _PASSES, _PAGES = 24, 300, 120, 4, 8
_LARGE = 1000


@dataclass(frozen=True, slots=True)
class Sample:
    args: dict[str, str]
    table: ResultTable


def essentials(graph: Graph) -> Graph:
    """The part of a graph that is worth shipping with a task set: its usable edges, with one example each."""
    tools = {name: Node(platform=n.platform, domain=n.domain, arguments=n.arguments) for name, n in graph.tools.items()}
    edges = [edge.model_copy(update={"examples": edge.examples[:1]}) for edge in graph.usable()]
    return graph.model_copy(update={"tools": tools, "edges": edges})


class Survey:
    """The graph may come from other data, so its examples are only a start: the rest is found along its edges."""

    def __init__(self, reader: Reader, graph: Graph, tools: Iterable[Tool]) -> None:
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

        self.columns = {name: self._profile(tool) for name, tool in self.tools.items()}
        said: dict[tuple[str, str], set[str]] = defaultdict(set)
        for name, tool in self.tools.items():
            for args in [*witnessed[name], *(sample.args for sample in self.samples[name])]:
                for param in args.keys() & tool.params.keys():
                    said[tool.platform.name, split_label(tool.params[param].label)[0]].add(args[param])
            for field, column in self.columns[name].items():
                if column.kind == "category":
                    seen = (cell for sample in self.samples[name] for cell in sample.table.counts(field))
                    said[tool.platform.name, split_label(tool.fields[field])[0]].update(seen)
        self._said = {key: sorted(values.difference(BLANKS)) for key, values in said.items()}

    def values(self, tool: Tool, param: str) -> list[str]:
        """Values that may suit a parameter: its enum, or what its platform took or showed under the same label."""
        spec = tool.params[param]
        return list(spec.enum) or self._said.get((tool.platform.name, split_label(spec.label)[0]), [])

    def is_large(self, tool: Tool) -> bool:
        """With only its required arguments, it returns more rows than are worth reading for a look."""
        return any(len(sample.table) > _LARGE for sample in self.samples[tool.name])

    def _is_served(self, edge: Edge) -> bool:
        source, target = self.tools.get(edge.source), self.tools.get(edge.target)
        if not (source and target):
            return False
        return edge.bindings.keys() <= target.params.keys() and set(edge.bindings.values()) <= source.fields.keys()

    def _has_enough(self, tool: Tool) -> bool:
        samples = self.samples[tool.name]
        rows = sum(len(sample.table) for sample in samples)
        return len(samples) >= _ENOUGH_CALLS or (len(samples) >= 4 and rows >= _ENOUGH_ROWS)

    def _follow(self, tool: Tool, edges: Sequence[Edge], witnessed: Sequence[dict[str, str]], number: int) -> None:
        rng = stream(0, "survey", tool.name, number)
        ready = [edge for edge in edges if self.samples[edge.source]]
        for _ in range(_TRIES if ready and any(param.required for param in tool.params.values()) else 0):
            if self._has_enough(tool):
                return
            edge = rng.choice(ready)
            sample = rng.choice(self.samples[edge.source])
            row = sample.table.record(rng.randrange(len(sample.table)))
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
            if table := self._read(tool, args):
                self.samples[tool.name].append(Sample(args, table))

    def _read(self, tool: Tool, args: dict[str, str]) -> ResultTable:
        try:
            return self._reader.table(tool, args)
        except Rejected as rejection:
            if rejection.kind != "too_large":
                raise
        first = self._reader.page(tool, args, 0)
        pages = math.ceil((first.total or 1) / page_size(tool)) if tool.paging else 1
        others = [self._reader.page(tool, args, number) for number in range(1, pages, math.ceil(pages / _PAGES))]
        return ResultTable(first.columns, [row for page in (first, *others) for row in page.rows])

    def _profile(self, tool: Tool) -> dict[str, Column]:
        tables = [sample.table for sample in self.samples[tool.name]]
        if not tables:
            return {}
        shared = [name for name in tool.fields if all(name in table.columns for table in tables)]
        rows: dict[tuple[str, ...], None] = {}
        for table in tables:
            places = [table.place(name) for name in shared]
            rows |= dict.fromkeys(tuple([row[at] for at in places]) for row in table.rows[:: 1 + len(table) // 1500])
        pooled = ResultTable(shared, list(rows))
        columns = {name: profile(tool.fields[name], pooled.counts(name)) for name in shared}
        # Thinned or pooled rows can mislead on this: the largest result has the last word, if it has enough rows.
        largest = max(tables, key=len)
        if len(largest) >= 20:
            for name, column in columns.items():
                columns[name] = Column(column.kind, len(largest.counts(name)) >= 0.97 * len(largest), column.commonest)
        return columns
