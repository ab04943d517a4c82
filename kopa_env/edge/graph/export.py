"""The graph for other tools: networkx and GraphML."""

import json
import re
from pathlib import Path

import networkx as nx

from kopa_env.edge.graph.model import Graph
from kopa_env.support.storage import atomic

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_networkx(graph: Graph) -> "nx.MultiDiGraph[str]":
    """An edge's key is its place in `graph.edges`."""
    network: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for name, node in graph.tools.items():
        network.add_node(name, platform=node.platform, domain=node.domain)
    usable = set(map(id, graph.usable()))
    for key, edge in enumerate(graph.edges):
        evidence = edge.model_dump(exclude={"source", "target", "examples"})
        network.add_edge(edge.source, edge.target, key, usable=id(edge) in usable, **evidence)
    return network


def save_graphml(graph: Graph, path: Path) -> None:
    """GraphML has no lists or mappings, so those are written as JSON."""
    network = to_networkx(graph)
    for *_, data in network.edges(data=True):
        for name, value in data.items():
            if isinstance(value, dict | list):
                text = json.dumps(value, ensure_ascii=False)
                data[name] = _NOT_IN_XML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    with atomic(path) as scratch:
        nx.write_graphml(network, scratch, named_key_ids=True)
