"""Tasks for one platform of the user's, from its spec alone: the graph, the scenarios and the tasks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kopa_env.authoring.scenario import scenario_text
from kopa_env.edge.graph.model import Graph, GraphConfig
from kopa_env.edge.graph.pipeline import NoEdges, learn
from kopa_env.edge.graph.service import Service
from kopa_env.edge.llm import LanguageModel
from kopa_env.edge.synthesis import Corpus, SynthesisConfig, Synthesizer
from kopa_env.edge.wording.model import ModelWriter
from kopa_env.specs.nouns import language_of
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import phrases_in
from kopa_env.support.storage import write_text
from kopa_env.tools.registry import ToolRegistry

GRAPH, SCENARIOS, TASKS = "graph.json", "scenarios.yaml", "tasks.jsonl"
LIVE_BUDGET = 2000
"""The calls that learning a graph may make to a live service."""
_MOST_ROUNDS, _PATHS_PER_TOOL, _FEWEST_PATHS, _SOURCES = 12, 4, 150, 25
_NAMED = 3

Progress = Callable[[str, int, int], object]
"""The stage, how much of it is done, and how much there is."""


class NoChains(KopaError):
    """Why a platform can give no chained task, and what would help."""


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
        service = Service(self.registry, [self.name], LIVE_BUDGET if self.registry.backend.source == "live" else None)
        paths = max(_FEWEST_PATHS, _PATHS_PER_TOOL * len(service.signatures))
        settings = GraphConfig(seed=self.seed, paths=paths, same_domain=_SOURCES, witnesses=3)

        def progress(unit: str, done: int, total: int) -> None:
            self.progress("skeleton" if unit == "tool" else "graph", done, total)

        try:
            graph = learn(self.folder / GRAPH, service, settings, _MOST_ROUNDS, progress=progress, early=True)
        except NoEdges:
            wanted = [name for tool in service.signatures.values() for name in tool.required or tool.inputs]
            raise NoChains(
                f"no operation returns what another takes, such as {_some(wanted)}. Add the document of the API that "
                "lists those, in one folder with this one, or give such a field and its parameter one name in a spec"
            ) from None
        if not graph.usable():
            raise NoChains(_why_unlinked(graph, service))
        return graph

    def draw_tasks(self, graph: Graph, count: int, workers: int = 1, model: LanguageModel | None = None) -> Corpus:
        """Up to `count` tasks. It writes their scenarios. A language `model` words them in place of the rules."""
        self.progress("tasks", 0, count)
        # What a search finds depends on the language in which the tasks will be played.
        catalog = self.registry.catalog
        registry = ToolRegistry(catalog, self.registry.backend, phrases_in(language_of(catalog.spec(self.name).tools)))
        writer = ModelWriter(model, registry, ("question", "judge", "solve")) if model else None
        synthesizer = Synthesizer(registry, graph, {}, SynthesisConfig(seed=self.seed, platforms=(self.name,)))
        made = 0

        def progress(more: int) -> None:
            nonlocal made
            self.progress("tasks", made := made + more, count)

        corpus = synthesizer.run(count, workers, writer, progress)
        if not corpus.tasks:
            reasons = ", ".join(f"{kind} {number}" for kind, number in corpus.rejected.most_common(_NAMED))
            raise NoChains(
                f"its tools are linked, but no fair question came of them{f' (rejected: {reasons})' * bool(reasons)}. "
                "A question needs a tool that finds things by name, and results with numbers, dates or classes"
            )
        heading = f"Sampled by EDGE, and worded by {'a model' if model else 'rules'}."
        write_text(self.folder / SCENARIOS, scenario_text(corpus.scenarios, heading))
        return corpus


def _why_unlinked(graph: Graph, service: Service) -> str:
    if service.closed:
        name, result = next(iter(service.closed.items()))
        return f"{name} was refused with {result.error_class}: {result.message}. `kopa doctor` checks a key"
    silent = [name for name, node in graph.tools.items() if not node.arguments]
    if len(silent) < len(graph.tools):
        return (
            f"calls confirmed none of the {len(graph.edges):,} links that the names suggest, such as "
            f"{max(graph.edges, key=lambda edge: edge.prior).name}. Add the document of an API that gives or takes "
            "these codes, in one folder with this one, or give a field and its parameter one name in a spec"
        )
    if service.source == "live" and any(not service.signatures[name].required for name in silent):
        return "no call returned rows. Try one with `kopa call`, and check the server's address"
    wanted = [param for name in silent for param in service.signatures[name].required]
    return (
        f"every operation needs a value that none of them gives, such as {_some(wanted)}. Add the document of the API "
        "that lists those, in one folder with this one, or give the parameter a `hint` such as `e.g. 1234` in a spec"
    )


def _some(names: list[str]) -> str:
    return ", ".join(sorted(set(names), key=lambda name: (-names.count(name), name))[:_NAMED])
