"""The saved graph: tools, the edges between them and the evidence for each, as JSON, networkx and GraphML."""

import json
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kopa_env.support.documents import Model, explain, read_text
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import atomic, user_path, write_text

FORMAT = 1
TRUSTED = 0.8
"""The feasibility from which the signatures alone vouch for a value that could also match by chance."""

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class GraphConfig(Model):
    """What decides a graph, besides the tools and the backend. The defaults are the paper's constants.

    Under `rule` "control", control calls check that a value mattered; under "paper", any rows are a success.
    Retrieval gives a tool `same_domain` and `other_domains` candidate sources, by the `embedding` model or else by
    character n-grams. The language `model`, or else rules, judge each one's feasibility s. From `feasible` up, it is an
    edge with the prior Beta(1 + `kappa` s, 1 + `kappa` (1 - s)). A round is `paths` paths of up to `depth` trials (this
    limit is ours). A share `explore` of trials take a random edge, and a share `fault_rate` of calls are made to fail.
    After `least_trials`, an edge is pruned once Pr[θ > 0.5] is under `prune_below`. It is usable once `witnesses`
    different values were shown to matter. With more than one, an edge that seldom gives rows is pruned as well.
    """

    seed: int = 0
    rule: Literal["control", "paper"] = "control"
    paths: int = Field(default=500, gt=0)
    fault_rate: float = Field(default=0, ge=0, lt=1)
    embedding: str | None = None
    model: str | None = None
    same_domain: int = Field(default=15, ge=0)
    other_domains: int = Field(default=10, ge=0)
    feasible: float = Field(default=0.3, gt=0, le=1)
    kappa: float = Field(default=2, ge=0)
    explore: float = Field(default=0.1, ge=0, le=1)
    least_trials: int = Field(default=2, gt=0)
    prune_below: float = Field(default=0.3, ge=0, le=1)
    depth: int = Field(default=3, gt=0)
    witnesses: int = Field(default=1, ge=1, le=3)


class _Evidence(BaseModel):
    """Mutable, since probing adds to it."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Example(Model):
    """One trial that worked: the source's call, the bound cells of one of its rows, and the target's call."""

    source_args: dict[str, str]
    values: dict[str, str]
    """By the source's field."""
    target_args: dict[str, str]
    page: int = 0
    """Which of the source's pages had the row, counted from 0 at up to 50 rows each."""


class Node(_Evidence):
    """A tool."""

    platform: str
    domain: str
    arguments: list[dict[str, str]] = Field(default_factory=list)
    """A few argument sets that returned rows."""
    suggested: list[dict[str, str]] = Field(default_factory=list)
    """A language model's first arguments, which are tried until some return rows."""
    harvest: dict[str, list[str]] = Field(default_factory=dict)
    """For required parameters, values from other tools' rows that might fit."""


class Edge(_Evidence):
    """The claim that one row of `source` can fill inputs of `target`. Two tools may have several edges."""

    source: str
    target: str
    bindings: dict[str, str] = Field(min_length=1)
    """UPSTREAM: the target's parameter → the source's field. The first leads; the others come from the same row."""
    inherited: dict[str, str] = Field(default_factory=dict)
    """The target's parameter → the parameter of the source's own call, whose value is passed on."""
    proposed: list[str] = Field(default_factory=list)
    """CLARIFY: the target's other required parameters. A question must state them; `examples` has values that work."""
    prior: float = Field(ge=0, le=1)
    """The feasibility s, judged from the signatures alone."""
    alpha: float = Field(gt=0)
    beta: float = Field(gt=0)
    trials: int = 0
    successes: int = 0
    """Trials in which the target answered with rows."""
    semantic: int = 0
    """Successes in which the handed-over value was shown to matter."""
    structural: int = 0
    environmental: int = 0
    skipped: int = 0
    """Draws that came to no trial, since no value was known for another of the target's inputs."""
    pruned: bool = False
    examples: list[Example] = Field(default_factory=list)

    @property
    def name(self) -> str:
        """Such as `search_bills.BILL_ID → get_bill_detail.BILL_ID`."""
        fields, params = "+".join(self.bindings.values()), "+".join(self.bindings)
        return f"{self.source}.{fields} → {self.target}.{params}"

    @property
    def mean(self) -> float:
        """The posterior mean of the edge's success rate."""
        return self.alpha / (self.alpha + self.beta)


class Graph(_Evidence):
    """The tools, the skeleton's edges with their evidence, and how many rounds, paths and calls the run has made."""

    format: Literal[1] = 1
    source: str
    """The data that was probed: `sandbox:SEED`, `mirror:DIGEST` or `live`."""
    settings: GraphConfig = GraphConfig()
    signatures: str = ""
    """A digest of the tools' signatures, so that a run is not resumed on other tools."""
    rounds: int = 0
    paths: int = 0
    calls: int = 0
    unusable_replies: int = 0
    """How often a language model gave no valid reply, or named what a tool does not have."""
    tools: dict[str, Node] = Field(default_factory=dict)
    edges: list[Edge] = Field(default_factory=list)
    """The whole skeleton, pruned edges included."""

    def usable(self) -> list[Edge]:
        """The edges that synthesis may use. The paper's rule asks only that an edge was not pruned."""
        least = 0 if self.settings.rule == "paper" else self.settings.witnesses
        return [edge for edge in self.edges if not edge.pruned and edge.semantic >= least]


def save_graph(graph: Graph, path: str | Path) -> None:
    """Write `graph` to `path` as JSON, atomically."""
    write_text(user_path(path), graph.model_dump_json() + "\n")


def load_graph(path: str | Path) -> Graph:
    """The graph that `kopa edge graph` or `save_graph` wrote to `path`."""
    try:
        data = json.loads(read_text(user_path(path)))
    except (ValueError, RecursionError) as error:
        raise KopaError(f"{path}: not a graph, as it is not valid JSON: {error}") from None
    if not isinstance(data, dict) or "edges" not in data:
        raise KopaError(f"{path}: not a graph; `kopa edge graph` writes one")
    if data.get("format") != FORMAT:
        raise KopaError(f"{path}: graph format {data.get('format')!r}, and this version reads format {FORMAT}")
    try:
        graph = Graph.model_validate(data)
    except ValidationError as error:
        raise KopaError(f"{path}: {explain(error)}") from None
    if strays := {name for edge in graph.edges for name in (edge.source, edge.target)} - graph.tools.keys():
        raise KopaError(f"{path}: an edge names {min(strays)}, which is not among the graph's tools")
    return graph


def save_graphml(graph: Graph, path: str | Path) -> None:
    """Write the graph for other tools. An edge's id is its place in `graph.edges`; lists and mappings become JSON."""
    import networkx as nx

    network: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for name, node in graph.tools.items():
        network.add_node(name, platform=node.platform, domain=node.domain)
    usable = set(map(id, graph.usable()))
    for key, edge in enumerate(graph.edges):
        evidence = edge.model_dump(exclude={"source", "target", "examples"})
        evidence = {name: _as_xml(value) for name, value in evidence.items()}
        network.add_edge(edge.source, edge.target, key, usable=id(edge) in usable, **evidence)
    with atomic(user_path(path)) as scratch:
        nx.write_graphml(network, scratch, named_key_ids=True)


def _as_xml(value: object) -> object:
    if not isinstance(value, dict | list):
        return value
    return _NOT_IN_XML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
