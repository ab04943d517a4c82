"""Which entities refer to which, so that every tool reaches the columns that it shows, and all tools agree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import networkx as nx

from kopa_env.sandbox.generated.meanings import BLANK, Meaning, Reading, Readings
from kopa_env.specs.spec import Tool


class References:
    """A row's city is its station's city, if it has both. Moves a tool to an entity of pairs where it needs one."""

    def __init__(self, tools: Sequence[Tool], readings: Readings) -> None:
        self.pairs: set[str] = set()
        """The entities whose rows only pair those of others."""
        self._find_pairs(tools, readings)
        graph: nx.DiGraph[str] = nx.DiGraph()
        self._side: dict[str, dict[str, str]] = defaultdict(dict)
        graph.add_nodes_from(reading.entity for reading in readings.tools.values())
        ordered = sorted(tools, key=lambda tool: not _parents(tool, readings.tools[tool.name]))
        for part in ("params", "fields"):
            for reading in (readings.tools[tool.name] for tool in ordered):
                for name, each in getattr(reading, part).items():
                    if each.entity == reading.entity and not each.role:
                        continue
                    graph.add_node(each.entity)
                    circular = nx.has_path(graph, each.entity, reading.entity)
                    if not (each.role or circular):
                        graph.add_edge(reading.entity, each.entity)
                    elif each.role or part == "params" or _name(each) in self._side[reading.entity]:
                        self._side[reading.entity][_name(each)] = each.entity
                    else:  # One of a row's own children, drawn at random, would contradict the children's tool.
                        reading.fields[name] = Meaning(reading.entity, BLANK)
        reduced = nx.transitive_reduction(graph)
        self._graph: nx.DiGraph[str] = nx.DiGraph()
        self._graph.add_nodes_from(graph)
        self._graph.add_edges_from(edge for edge in graph.edges if reduced.has_edge(*edge))  # In a fixed order.

    def entities(self) -> list[str]:
        """Each after those that it belongs to."""
        return list(nx.dfs_postorder_nodes(self._graph))

    def parents(self, entity: str) -> list[str]:
        return list(self._graph.successors(entity))

    def of(self, entity: str) -> dict[str, str]:
        """The entity's references by name."""
        return {_name(Meaning(parent, "")): parent for parent in self.parents(entity)} | self._side[entity]

    def steps(self, entity: str, meaning: Meaning) -> list[str]:
        """The references that lead from an entity to a meaning's."""
        if meaning.entity == entity and not meaning.role:
            return []
        if _name(meaning) in self._side[entity]:
            return [_name(meaning)]
        return [_name(Meaning(step, "")) for step in nx.shortest_path(self._graph, entity, meaning.entity)[1:]]

    def _find_pairs(self, tools: Sequence[Tool], readings: Readings) -> None:
        """A route's stops and a stop's routes are rows of both, unless the plainest list of one names the other."""
        homes: dict[str, list[Tool]] = defaultdict(list)
        for tool in tools:
            homes[readings.tools[tool.name].entity].append(tool)
        for entity, own in homes.items():
            own_readings = {tool.name: readings.tools[tool.name] for tool in own}
            listing = [tool for tool in own if not _takes_key(tool, own_readings[tool.name], readings)] or own
            plainest = min(listing, key=lambda tool: len(_parents(tool, own_readings[tool.name])))
            known = {*_parents(plainest, own_readings[plainest.name])}
            for tool in own:
                given = _parents(tool, reading := own_readings[tool.name])
                known.update(each.entity for each in _foreign(reading) if each.entity not in given)
            for tool in listing:
                reading = own_readings[tool.name]
                if strangers := [each for each in _parents(tool, reading) if each in homes and each not in known]:
                    reading.entity = " and ".join([*sorted([strangers[-1], entity])])
                    self.pairs.add(reading.entity)


def _name(meaning: Meaning) -> str:
    return f"{meaning.role} {meaning.entity}".strip().replace(" ", "_")


def _foreign(reading: Reading) -> Iterator[Meaning]:
    meanings = (*reading.params.values(), *reading.fields.values())
    return (each for each in meanings if each.entity != reading.entity or each.role)


def _parents(tool: Tool, reading: Reading) -> list[str]:
    """The other entities that a call has to name."""
    required = (each for name, each in reading.params.items() if tool.params[name].required)
    return list(dict.fromkeys(each.entity for each in required if each.entity != reading.entity))


def _takes_key(tool: Tool, reading: Reading, readings: Readings) -> bool:
    return any(
        tool.params[name].required and each.entity == reading.entity and each[:2] in readings.keys
        for name, each in reading.params.items()
    )
