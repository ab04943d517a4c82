"""A run from start to end: the skeleton or the saved graph, then rounds that are saved as they finish."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from kopa_env.edge.graph.arguments import suggest_arguments
from kopa_env.edge.graph.feasibility import ModelJudge, by_rules
from kopa_env.edge.graph.model import Edge, Graph, GraphConfig, load_graph, save_graph
from kopa_env.edge.graph.service import Service
from kopa_env.edge.graph.skeleton import build_skeleton, character_ngrams, dense_encoder, fingerprint
from kopa_env.edge.graph.thompson import probe
from kopa_env.edge.llm import LanguageModel
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import home, user_path

Progress = Callable[[str, int, int], object]
"""The unit (`tool` or `round`), how many are done, and how many there are."""


class NoEdges(KopaError):
    """The signatures suggest no edge at all."""


def learn(
    path: str | Path,
    service: Service,
    settings: GraphConfig,
    rounds: int = 100,
    model: LanguageModel | None = None,
    progress: Progress = lambda *_: None,
    early: bool = False,
) -> Graph:
    """The graph in `path` after `rounds` rounds in all, or as far as the budget of `service` goes.

    A graph that is already there is resumed, if it was begun with the same `settings` and tools. A language `model`
    judges feasibility and suggests first arguments in place of the rules. `progress` hears of each tool and round.
    An `early` run ends as soon as there is no more to learn.
    """
    path, locks = user_path(path), home() / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(locks / f"graph-{fingerprint([path.resolve()])}.lock").acquire(timeout=0)
    except Timeout:
        raise KopaError(f"another run is writing {path}") from None
    with lock:
        graph = _resume(path, service, settings) if path.exists() else _begin(service, settings, model, progress)

        def save(graph: Graph) -> None:
            save_graph(graph, path)
            progress("round", graph.rounds, rounds)

        save(graph)
        try:
            probe(graph, service, rounds, save, early)
        except KopaError:
            save(graph)  # Only a call raises this, and a call is never amid an update. An interrupt could be.
            raise
        save(graph)
    return graph


def _begin(service: Service, settings: GraphConfig, model: LanguageModel | None, progress: Progress) -> Graph:
    tools = list(service.signatures.values())
    judge = ModelJudge(model) if model else None
    graph = build_skeleton(
        tools,
        service.source,
        settings,
        dense_encoder(settings.embedding) if settings.embedding else character_ngrams,
        judge or by_rules,
        lambda done, total: progress("tool", done, total),
    )
    if not graph.edges:
        raise NoEdges(
            f"no field of {', '.join(sorted({tool.platform for tool in tools}))} resembles a parameter of another tool;"
            " the specs need `fields`, and labels help"
        )
    if model and judge:
        graph.unusable_replies = judge.unusable + suggest_arguments(model, graph, service)
    return graph


def _resume(path: Path, service: Service, settings: GraphConfig) -> Graph:
    graph = load_graph(path)
    before = dict(graph.settings) | {"source": graph.source}
    now = dict(settings) | {"source": service.source}
    differences = [f"{name} {before[name]}, not {now[name]}" for name in before if before[name] != now[name]]
    if graph.signatures != fingerprint(service.signatures.values()):
        differences.append("other tools")
    if differences:
        raise KopaError(f"{path} was begun with {' and '.join(differences)}; write to another file, or delete it")
    return graph


def summary(graph: Graph) -> dict[str, Any]:
    """The figures of `graph` that `kopa edge graph` prints."""

    def rate(edges: Sequence[Edge]) -> float | None:
        trials = sum(edge.trials for edge in edges)
        return sum(edge.successes for edge in edges) / trials if trials else None

    kept, pruned = ([edge for edge in graph.edges if edge.pruned is state] for state in (False, True))
    return {
        "source": graph.source,
        "tools": len(graph.tools),
        "tools_that_answered": sum(bool(node.arguments) for node in graph.tools.values()),
        "skeleton": len(graph.edges),
        "untried": sum(not edge.trials for edge in graph.edges),
        "pruned": len(pruned),
        "usable": len(graph.usable()),
        "rounds": graph.rounds,
        "paths": graph.paths,
        "calls": graph.calls,
        **({"unusable_replies": graph.unusable_replies} if graph.settings.model else {}),
        "execution_rate": {"skeleton": rate(graph.edges), "kept": rate(kept), "pruned": rate(pruned)},
    }
