"""The figures of docs/reference/tool-graph.md: `quality` against the true links, and `documents` for `kopa new`."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from kopa_env.edge import Graph, GraphConfig, Service, summary
from kopa_env.edge.graph import Edge, save_graph
from kopa_env.edge.graph.signatures import Signature
from kopa_env.edge.graph.skeleton import build_skeleton, character_ngrams, dense_encoder
from kopa_env.edge.graph.thompson import probe
from kopa_env.edge.graph.trials import Prober
from kopa_env.env import OwnPlatform, open_registry
from kopa_env.openapi.importer import import_openapi, spec_text
from kopa_env.sandbox.generated.inference import infer
from kopa_env.sandbox.links import Place, true_links
from kopa_env.support import atomic, stream, write_text
from kopa_launch.commands._options import echo_json

Link = tuple[Place, Place]


class Truth:
    def __init__(self, links: Iterable[Link], tools: Iterable[str]) -> None:
        within = set(tools)
        self.links = {link for link in links if link[0][0] in within and link[1][0] in within}
        self.fed = {param for _, param in self.links}

    def score(self, claims: Sequence[Sequence[Link]]) -> dict[str, float]:
        """A claim is true only if all of its links are, and only a true claim covers a parameter."""
        true = [claim for claim in claims if self.links.issuperset(claim)]
        covered = {param for claim in true for _, param in claim}
        precision = len(true) / len(claims) if claims else 0
        return {
            "edges": len(claims),
            "precision": round(precision, 4),
            "coverage": round(len(covered) / len(self.fed), 4),
        }


def links_of(edges: Iterable[Edge]) -> list[list[Link]]:
    return [[((edge.source, name), (edge.target, param)) for param, name in edge.bindings.items()] for edge in edges]


def exact_names(tools: Sequence[Signature]) -> list[list[Link]]:
    pairs = ((source, target) for source in tools for target in tools if source is not target)
    return [[((u.name, name), (v.name, name))] for u, v in pairs for name in v.inputs if name in u.fields]


def execution_rates(graph: Graph, service: Service, control: Graph) -> dict[str, float | None]:
    """Each edge run once more with no faults, so that the rates owe nothing to how often it was sampled.

    Both rules take their first arguments from `control`, so that they differ only in what they kept.
    """
    worked: dict[int, bool] = {}
    for edge in graph.edges:
        prober = Prober(service, control, stream(0, "execution", edge.name), control=False)
        source = next((reply for _ in range(5) if (reply := prober.start(edge.source)).result.rows), None)
        worked[id(edge)] = source is not None and prober.follow(edge, source).example is not None
    groups = {
        "skeleton": graph.edges,
        "kept": [edge for edge in graph.edges if not edge.pruned],
        "pruned": [edge for edge in graph.edges if edge.pruned],
    }
    return {
        name: round(sum(worked[id(edge)] for edge in edges) / len(edges), 4) if edges else None
        for name, edges in groups.items()
    }


def plot(curves: dict[str, list[dict[str, float]]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 2.9), layout="constrained")
    panels = {"precision": "Precision", "coverage": "Parameter coverage", "edges": "Edges that synthesis uses"}
    for axes, (key, title) in zip(figure.subplots(1, 3), panels.items(), strict=True):
        for rule, curve in curves.items():
            axes.plot(range(1, len(curve) + 1), [point[key] for point in curve], label=f"--rule {rule}")
        axes.set(title=title, xlabel="Round", ylim=(0, None if key == "edges" else 1))
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].legend(frameon=False, loc="lower right")
    with rc_context({"svg.hashsalt": "kopa", "svg.fonttype": "none"}), atomic(path) as scratch:
        figure.savefig(scratch, format=path.suffix[1:], metadata={"Date": None} if path.suffix == ".svg" else None)


main = click.Group(help=__doc__)


@main.command()
@click.option("--world-seed", default=0)
@click.option("--platform", "platforms", multiple=True)
@click.option("--rounds", default=100)
@click.option("--fault-rate", default=0.1)
@click.option("--embedding", help="Also score the skeleton that this model retrieves.")
@click.option("--plot", "picture", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="A folder for the two graphs.")
def quality(
    world_seed: int,
    platforms: tuple[str, ...],
    rounds: int,
    fault_rate: float,
    embedding: str | None,
    picture: Path | None,
    keep: Path | None,
) -> None:
    """Precision, coverage, execution rates and CPU time under both rules."""
    registry = open_registry("sandbox", world_seed, ())
    service = Service(registry, platforms)
    tools = list(service.signatures.values())
    truth = Truth(true_links(registry.catalog), service.signatures)
    report: dict[str, Any] = {"tools": len(tools), "true_links": len(truth.links), "parameters_fed": len(truth.fed)}
    report["exact_name"] = truth.score(exact_names(tools))
    for name, model in {"skeleton": None, **({"dense_skeleton": embedding} if embedding else {})}.items():
        skeleton = build_skeleton(tools, "", GraphConfig(), dense_encoder(model) if model else character_ngrams)
        report[name] = truth.score(links_of(skeleton.edges))

    curves: dict[str, list[dict[str, float]]] = {}
    graphs: dict[str, Graph] = {}
    with TemporaryDirectory() as scratch:
        for settings in (
            (GraphConfig(rule=rule, fault_rate=fault_rate) for rule in ("control", "paper")) if rounds else ()
        ):
            curve = curves[settings.rule] = []

            def after_round(graph: Graph, curve: list[dict[str, float]] = curve) -> None:
                save_graph(graph, (keep or Path(scratch)) / f"{graph.settings.rule}.json")  # as the command does
                curve.append(truth.score(links_of(graph.usable())))
                click.echo(f"{graph.settings.rule} {graph.rounds} {curve[-1]}", err=True)

            began = time.process_time()
            graph = graphs[settings.rule] = build_skeleton(tools, service.source, settings)
            probe(graph, service, rounds, after_round)
            seconds = round(time.process_time() - began)
            required = {(t.name, name) for t in tools for name in t.required} & truth.fed
            covered = {p for claim in links_of(graph.usable()) if truth.links.issuperset(claim) for _, p in claim}
            report[settings.rule] = {
                **summary(graph),
                **curve[-1],
                "coverage_of_required": round(len(covered & required) / len(required), 4) if required else None,
                "kept_with_a_success": truth.score(links_of(edge for edge in graph.usable() if edge.successes)),
                "cpu_seconds": seconds,
                "execution_rate": execution_rates(graph, service, graphs["control"]),
            }
    if picture:
        plot(curves, picture)
    echo_json(report)


@main.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def documents(files: tuple[Path, ...]) -> None:
    """The graph that `kopa new` learns for each OpenAPI document, against the links of its generated tables."""
    report = {}
    for file in files:
        imported = import_openapi(file, "own", needs_server=False)
        inferred = infer(imported.spec, imported.hints)
        with TemporaryDirectory() as scratch:
            write_text(spec := Path(scratch) / "spec.yaml", spec_text(inferred.spec))
            write_text(spec.with_name("sandbox.yaml"), inferred.text)
            registry = open_registry("sandbox", 0, [str(spec)])
            service = Service(registry, ["own"])  # It builds the tables.
            began = time.process_time()
            graph = OwnPlatform(registry, "own", spec.parent).learn_graph()
        truth = Truth((link for link in inferred.links if link[0][0] != link[1][0]), service.signatures)
        figures = {"tools": len(graph.tools), **truth.score(links_of(graph.usable()))}
        report[file.name] = figures | {"cpu_seconds": round(time.process_time() - began, 1)}
    echo_json(report)


if __name__ == "__main__":
    main()
