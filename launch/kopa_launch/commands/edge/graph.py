import re
from pathlib import Path
from typing import Any

import click

from kopa_env import KopaError, edge, env
from kopa_env.support import printable
from kopa_launch.commands import _options

_LIVE_BUDGET = 2000
_WORLD = re.compile(r"sandbox:(-?[0-9]+)")


@click.command("graph")
@click.option(
    "--out", type=_options.FILE, default="graph.json", show_default=True, help="A run goes on from this file."
)
@click.option("--platform", "platforms", multiple=True, help="Repeatable.  [default: those of --specs, else all]")
@click.option("--rounds", type=click.IntRange(min=0), default=100, show_default=True, help="0 gives the skeleton.")
@click.option("--paths", type=_options.COUNT, default=500, show_default=True, help="Paths per round.")
@click.option("--same-domain", default=15, show_default=True, help="Candidate sources for a tool, from its own domain.")
@click.option(
    "--other-domains", default=10, show_default=True, help="Candidate sources for a tool, from other domains."
)
@click.option(
    "--max-calls",
    type=click.IntRange(min=0),
    help=f"Calls in all, earlier runs on this graph included.  [default: {_LIVE_BUDGET:,} on live, else no limit]",
)
@click.option(
    "--rule",
    type=click.Choice(["control", "paper"]),
    default="control",
    show_default=True,
    help="paper makes no control calls, and lets outages prune.",
)
@click.option(
    "--fault-rate", type=click.FloatRange(0, 1, max_open=True), default=0.0, help="The share of calls made to fail."
)
@click.option("--embedding", metavar="MODEL", help="Retrieve with this sentence-transformers model (embed extra).")
@click.option("--model", help="A language model for feasibility and first arguments, in place of the rules.")
@_options.model_url_option
@click.option(
    "--recheck",
    is_flag=False,
    flag_value="",
    metavar="[GRAPH]",
    help="Probe a saved graph (by default --out) again and list the drift. Exits 1 if there is any.",
)
@click.option("--graphml", type=_options.FILE, help="Also write the graph as GraphML.")
@_options.backend_options
@_options.seed_option
@_options.json_option
def graph_command(
    out: Path,
    platforms: tuple[str, ...],
    rounds: int,
    max_calls: int | None,
    model_url: str | None,
    recheck: str | None,
    graphml: Path | None,
    backend: str,
    world_seed: int | None,
    specs: tuple[str, ...],
    as_json: bool,
    **chosen: Any,
) -> None:
    """Learn which tool's output can fill which tool's input, by calling them."""
    settings = _options.checked(edge.GraphConfig, chosen)
    if bool(settings.model) != bool(model_url):
        raise KopaError("--model and --model-url go together")
    path = Path(recheck or out)
    if graphml and graphml.resolve() == path.resolve():
        raise KopaError(f"--graphml would overwrite the graph in {path}")
    saved = edge.load_graph(path) if recheck is not None else None
    if saved and backend == "sandbox" and world_seed is None and (own := _WORLD.fullmatch(saved.source)):
        world_seed = int(own[1])
    registry = env.open_registry(backend, world_seed, specs)
    names = registry.catalog.platform_names
    if saved:
        usual = tuple({node.platform for node in saved.tools.values()})
    else:
        usual = names[-len(specs) :] if specs else names  # The user's own come last.
    if max_calls is None and backend.startswith("live"):
        max_calls = _LIVE_BUDGET
    service = edge.Service(registry, platforms or usual, max_calls)

    graph = saved or _learn(out, service, settings, rounds, model_url, as_json)
    if graphml:
        edge.save_graphml(graph, graphml)
    if saved and _recheck(saved, service, settings, as_json):
        raise SystemExit(1)


def _learn(
    out: Path, service: "edge.Service", settings: "edge.GraphConfig", rounds: int, url: str | None, as_json: bool
) -> "edge.Graph":
    from tqdm import tqdm

    model = edge.LanguageModel(url, settings.model) if url and settings.model else None
    bars: dict[str, tqdm[Any]] = {}

    def progress(unit: str, done: int, total: int) -> None:
        if unit not in bars:
            bars[unit] = tqdm(total=total, initial=done, unit=unit, disable=None, leave=False)
        bars[unit].update(done - bars[unit].n)

    try:
        graph = edge.learn(out, service, settings, rounds, model, progress)
    finally:
        for bar in bars.values():
            bar.close()
    figures = edge.summary(graph)
    closed = {name: f"{result.error_class}: {result.message}" for name, result in service.closed.items()}
    if as_json:
        _options.echo_json({"out": str(out), **figures, "finished": graph.rounds >= rounds, "closed": closed})
        return graph
    rates = figures.pop("execution_rate")
    _options.echo_table(
        [
            *((name.replace("_", " "), f"{value:,}") for name, value in figures.items() if isinstance(value, int)),
            *((f"trials with rows, {name}", f"{rate:.1%}") for name, rate in rates.items() if rate is not None),
        ]
    )
    for name, reason in closed.items():
        click.echo(printable(f"{name} was not asked again after {reason}"))
    if graph.rounds < rounds:
        click.echo(f"The budget of {service.max_calls:,} calls is spent. Run again with a higher --max-calls to go on.")
    click.echo(f"{figures['usable']:,} usable edges of {graph.source} are in {out}")
    return graph


def _recheck(graph: "edge.Graph", service: "edge.Service", settings: "edge.GraphConfig", as_json: bool) -> bool:
    from tqdm import tqdm

    probing = edge.recheck(graph, service, settings.seed, settings.fault_rate)
    findings = list(tqdm(probing, total=len(graph.usable()), unit="edge", disable=None, leave=False))
    drifted, unchecked = ([one for one in findings if one.status == status] for status in ("drifted", "unchecked"))
    replayed = service.answered_by["cache"]
    if as_json:
        listed = {
            status: [{"edge": one.edge.name, "reason": one.reason} for one in some]
            for status, some in (("drifted", drifted), ("unchecked", unchecked))
        }
        _options.echo_json({"edges": len(findings), **listed, "calls": service.calls, "from_cache": replayed})
        return bool(drifted)
    if drifted or unchecked:
        rows = [(one.edge.name, one.status, one.reason) for one in (*drifted, *unchecked)]
        _options.echo_table(rows, ["edge", "status", "reason"])
    if replayed:
        click.echo(f"{replayed:,} answers came from the cache. To ask afresh, name a new one: --backend live:PATH")
    click.echo(f"Of {len(findings):,} edges, {len(drifted):,} drifted and {len(unchecked):,} could not be checked")
    return bool(drifted)
