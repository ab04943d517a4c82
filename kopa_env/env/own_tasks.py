"""Tasks for one platform of the user's, from its spec alone: the graph, the scenarios and the tasks."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from kopa_env.authoring.scenario import scenario_text
from kopa_env.edge.graph.model import Graph, GraphConfig
from kopa_env.edge.graph.pipeline import NoEdges, learn
from kopa_env.edge.graph.service import Service
from kopa_env.edge.llm import LanguageModel
from kopa_env.edge.synthesis import Corpus, SynthesisConfig, Synthesizer
from kopa_env.edge.wording.model import ModelWriter
from kopa_env.specs.backend import Result
from kopa_env.specs.nouns import language_of
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import phrases_in
from kopa_env.support.storage import write_text
from kopa_env.tools.registry import ToolRegistry

GRAPH, SCENARIOS, TASKS = "graph.json", "scenarios.yaml", "tasks.jsonl"
LIVE_BUDGET = 2000
"""The calls that learning a graph may make to a live service."""
_PATHS_PER_TOOL, _FEWEST_PATHS, _FEW_TOOLS = 4, 150, 150
_EFFORT_FOR_FEW, _EFFORT_FOR_MANY = (25, 20), (12, 12)
"""Candidate sources for a tool, and the most rounds. Among many tools, further sources share only a common name."""
_DEPTH_BY_RULES = 2
"""Hand-overs in a row. Rules cannot word a third so that a person would follow it."""
_NAMED = _FIRST_CALLS = 3

Progress = Callable[[str, int, int], object]
"""The stage, how much of it is done, and how much there is, or 0 if that is not known."""


class NoChains(KopaError):
    """Why a platform can give no chained task, and what would help."""


class _Watched(Service):
    """Reports each call, and gives up on a service whose first calls all fail."""

    def __init__(self, registry: ToolRegistry, platform: str, progress: Progress) -> None:
        super().__init__(registry, [platform], LIVE_BUDGET if registry.backend.source == "live" else None)
        self._progress, self._outages = progress, 0

    def call(
        self, tool: str, args: Mapping[str, str], rng: random.Random, fault_rate: float = 0, page: int = 0
    ) -> Result:
        self._progress("graph", self.calls, 0)
        result = super().call(tool, args, rng, fault_rate, page)
        self._outages += result.error_class == "transient"
        if self._outages == self.calls >= _FIRST_CALLS:
            raise KopaError(f"the service failed its first {self.calls} calls, the last with: {_said(result)}")
        return result


@dataclass(frozen=True, slots=True)
class OwnPlatform:
    """The platform `name` of `registry`, whose files are written into `folder`."""

    registry: ToolRegistry
    name: str
    folder: Path
    seed: int = 0
    progress: Progress = lambda *_: None

    def learn_graph(self) -> Graph:
        """Raises NoChains unless calls confirm an edge."""
        service = _Watched(self.registry, self.name, self.progress)
        paths = max(_FEWEST_PATHS, _PATHS_PER_TOOL * len(service.signatures))
        sources, rounds = _EFFORT_FOR_FEW if len(service.signatures) <= _FEW_TOOLS else _EFFORT_FOR_MANY
        settings = GraphConfig(seed=self.seed, paths=paths, same_domain=sources, witnesses=3)

        def progress(unit: str, done: int, total: int) -> None:
            if unit == "tool":
                self.progress("skeleton", done, total)

        try:
            graph = learn(self.folder / GRAPH, service, settings, rounds, progress=progress, early=True)
        except NoEdges:
            wanted = [name for tool in service.signatures.values() for name in tool.required or tool.inputs]
            raise NoChains(
                f"no operation returns what another takes, such as {_some(wanted)}. Add the document of the API that "
                "lists those, in one folder with this one, or give such a field and its parameter one name in a spec"
            ) from None
        if not graph.usable():
            _check_service(graph, service)
            raise NoChains(_why_unlinked(graph, service))
        return graph

    def draw_tasks(self, graph: Graph, count: int, workers: int = 1, model: LanguageModel | None = None) -> Corpus:
        """Up to `count` tasks. It writes their scenarios. A language `model` words them in place of the rules."""
        self.progress("tasks", 0, count)
        # What a search finds depends on the language in which the tasks will be played.
        catalog = self.registry.catalog
        registry = ToolRegistry(catalog, self.registry.backend, phrases_in(language_of(catalog.spec(self.name).tools)))
        writer = ModelWriter(model, registry, ("question", "judge", "solve")) if model else None
        depth = SynthesisConfig().depth if model else _DEPTH_BY_RULES
        config = SynthesisConfig(self.seed, platforms=(self.name,), depth=depth)
        if not Synthesizer(registry, graph, {}, config).finds_a_chain(workers):
            raise NoChains(
                f"its links, such as {graph.usable()[0].name}, lead to nothing that a question has to look up. Each "
                "passes on a class or a value that the question would state, or returns what its source has shown. "
                "Add the document of an API that takes these ids or gives these codes, in one folder with this one"
            )
        made = 0

        def progress(more: int) -> None:
            nonlocal made
            self.progress("tasks", made := made + more, count)

        corpus = Synthesizer(registry, graph, {}, config).run(count, workers, writer, progress)
        if not corpus.tasks:
            reasons = ", ".join(f"{kind} {number}" for kind, number in corpus.rejected.most_common(_NAMED))
            if model:
                raise KopaError(f"no task came out (rejected: {reasons}); try another model, or none")
            raise NoChains(
                f"its tools are linked, but no fair question came of them{f' (rejected: {reasons})' * bool(reasons)}. "
                "A question needs a tool that finds things by name, and results with numbers, dates or classes"
            )
        heading = f"Sampled by EDGE, and worded by {'a model' if model else 'rules'}."
        write_text(self.folder / SCENARIOS, scenario_text(corpus.scenarios, heading))
        return corpus


def _check_service(graph: Graph, service: Service) -> None:
    """A service that is down, or refuses the key, says nothing of the API's links."""
    for name, result in service.closed.items():
        raise KopaError(f"the service refused {name} ({result.error_class}): {_said(result)}")
    if service.source == "live" and service.calls and not any(node.arguments for node in graph.tools.values()):
        raise KopaError(
            "no call to the service returned rows. Make a spec with `kopa tools import`, and try a tool with "
            "`kopa call` to see why. A required parameter may need a `hint` there, such as `e.g. 1234`"
        )


def _why_unlinked(graph: Graph, service: Service) -> str:
    silent = [name for name, node in graph.tools.items() if not node.arguments]
    if len(silent) < len(graph.tools):
        return (
            f"calls confirmed none of the {len(graph.edges):,} links that the names suggest, such as "
            f"{max(graph.edges, key=lambda edge: edge.prior).name}. Add the document of an API that gives or takes "
            "these codes, in one folder with this one, or give a field and its parameter one name in a spec"
        )
    wanted = [param for name in silent for param in service.signatures[name].required]
    return (
        f"every operation needs a value that none of them gives, such as {_some(wanted)}. Add the document of the API "
        "that lists those, in one folder with this one, or give the parameter a `hint` such as `e.g. 1234` in a spec"
    )


def _said(result: Result) -> str:
    return phrases_in("en").word(result.message)


def _some(names: list[str]) -> str:
    return ", ".join(sorted(set(names), key=lambda name: (-names.count(name), name))[:_NAMED])
