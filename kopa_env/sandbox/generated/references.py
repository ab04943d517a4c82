"""Which entities refer to which, so that every tool reaches the columns that it shows, and all tools agree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter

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
        for _, reading, name, each in sorted(_mentions(tools, readings), key=itemgetter(0)):
            graph.add_node(each.entity)
            is_field, side = reading.params.get(name) != each, self._side[reading.entity]
            if not each.role and (_name(each) in side or nx.has_path(graph, reading.entity, each.entity)):
                continue
            circular = nx.has_path(graph, each.entity, reading.entity)
            if circular and is_field and not each.role:  # A child drawn at random would contradict the children's tool.
                reading.fields[name] = Meaning(reading.entity, BLANK)
            elif each.role or circular or (is_field and "." in name.removeprefix("attributes.")):
                side[_name(each)] = each.entity
            else:
                graph.add_edge(reading.entity, each.entity)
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
                known.update(given if tool not in listing else ())
            for tool in listing:
                reading = own_readings[tool.name]
                if strangers := [each for each in _parents(tool, reading) if each in homes and each not in known]:
                    reading.entity = " and ".join([*sorted([strangers[-1], entity])])
                    self.pairs.add(reading.entity)


def _name(meaning: Meaning) -> str:
    return f"{meaning.role} {meaning.entity}".strip().replace(" ", "_").replace(".", "_")


def _mentions(tools: Sequence[Tool], readings: Readings) -> Iterator[tuple[int, Reading, str, Meaning]]:
    """Each name that means another entity. The rank is lowest where the row most surely belongs to that entity."""
    for tool in tools:
        reading = readings.tools[tool.name]
        for name, each in reading.params.items():
            if each.entity != reading.entity or each.role:
                yield int(not tool.params[name].required), reading, name, each
        for name, each in reading.fields.items():
            if each.entity != reading.entity or each.role:
                yield 2 + ("." in name), reading, name, each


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
