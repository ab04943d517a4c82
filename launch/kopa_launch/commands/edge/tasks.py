"""`kopa edge tasks`."""

from pathlib import Path
from typing import Any

import click

from kopa_env import KopaError
from kopa_launch.commands import _options

_PATTERNS = click.Choice(["SEQ", "FAN", "DRV", "SEM", "CMP", "COND", "MIXED"], case_sensitive=False)
_LEVELS = click.Choice(["1", "2-5", "6-100", "101-1000", ">1000"])
_SHARE = click.FloatRange(0, 1)


@click.command("tasks")
@click.option(
    "--graph", "graph_path", metavar="FILE", help="From `kopa edge graph`.  [default: the sandbox's, as shipped]"
)
@click.option("--count", type=_options.COUNT, default=100, show_default=True)
@click.option("--out", type=_options.FILE, default="tasks.jsonl", show_default=True)
@click.option("--pattern", "patterns", type=_PATTERNS, multiple=True, help="Repeatable.  [default: all]")
@click.option(
    "--cardinality", "levels", type=_LEVELS, multiple=True, help="The most rows taken from a step. Repeatable."
)
@click.option("--depth", type=click.IntRange(0, 4), default=3, show_default=True, help="The most hand-overs in a row.")
@click.option("--distractors", type=click.IntRange(min=0), help="Tools not needed.  [default: up to 7 or 8 in all]")
@click.option("--platform", "platforms", multiple=True, help="Repeatable.  [default: all in the graph]")
@click.option("--without", multiple=True, metavar="PLATFORM", help="Leave a platform out. Repeatable.")
@click.option("--writes", type=_SHARE, default=0.1, show_default=True, help="The share that ends in a workspace write.")
@click.option("--search", type=_SHARE, default=0.25, show_default=True, help="The share whose tools must be found.")
@click.option("--asking", type=_SHARE, default=0.05, show_default=True, help="The share that must ask the user.")
@click.option("--declining", type=_SHARE, default=0.05, show_default=True, help="The share with no answer.")
@click.option("--traps", type=_SHARE, default=0.05, show_default=True, help="The share with a trap.")
@click.option("--typos", type=_SHARE, default=0.0, help="The share of questions with a slip outside names and numbers.")
@click.option("--apart-from", multiple=True, metavar="SET", help="Ask nothing that this set asks. Repeatable.")
@click.option("--avoid-edges-of", multiple=True, metavar="SET", help="Use no edge that this set uses. Repeatable.")
@click.option("--tag-against", metavar="SET", help="Tag each task by how it is new beside this set.")
@click.option("--phrasing", multiple=True, metavar="FILE", help="How a platform's tools are spoken of. Repeatable.")
@click.option("--scenarios-out", type=_options.FILE, help="Also write the scenarios here, for `kopa tasks build`.")
@click.option(
    "--unworded",
    is_flag=True,
    help="Stop before wording: write --count shapes to --scenarios-out, with draft questions.",
)
@click.option("--model", help="A language model that words and judges each scenario, and solves each task.")
@_options.model_url_option
@click.option(
    "--model-does",
    type=click.Choice(["question", "judge", "solve"]),
    multiple=True,
    help="Repeatable.  [default: all three]",
)
@click.option("--workers", type=_options.COUNT, default=1, show_default=True, help="They change no result.")
@_options.backend_option
@_options.world_seed_option
@_options.seed_option
@_options.specs_option
@_options.json_option
def tasks_command(
    graph_path: str | None,
    count: int,
    out: Path,
    platforms: tuple[str, ...],
    without: tuple[str, ...],
    apart_from: tuple[str, ...],
    avoid_edges_of: tuple[str, ...],
    tag_against: str | None,
    phrasing: tuple[str, ...],
    scenarios_out: Path | None,
    unworded: bool,
    model: str | None,
    model_url: str | None,
    model_does: tuple[Any, ...],
    workers: int,
    backend: str,
    world_seed: int | None,
    specs: tuple[str, ...],
    as_json: bool,
    **config: Any,
) -> None:
    """Sample plan shapes along a graph's edges, verify them, word them and ground them."""
    from tqdm import tqdm

    from kopa_env import load_tasks
    from kopa_env.authoring import scenario_text
    from kopa_env.edge import (
        SHIPPED_GRAPH,
        LanguageModel,
        ModelWriter,
        SynthesisConfig,
        Synthesizer,
        links_of,
        load_graph,
        load_phrasings,
        tag_novelty,
        variety,
    )
    from kopa_env.env import open_registry
    from kopa_env.support import write_text
    from kopa_env.tasks import KINDS, describe, save_tasks, with_plans

    if bool(model) != bool(model_url) or (model_does and not model):
        raise KopaError("--model and --model-url go together, and --model-does needs them")
    if unworded and (model or not scenarios_out):
        raise KopaError("--unworded needs --scenarios-out, and takes no --model")
    if not graph_path and (specs or backend.startswith("live")):
        raise KopaError("the shipped graph is the sandbox's; learn one with `kopa edge graph` and pass it as --graph")
    for flag, path in (("--out", out), ("--scenarios-out", scenarios_out)):
        if graph_path and path and path.resolve() == Path(graph_path).resolve():
            raise KopaError(f"{flag} would overwrite the graph in {graph_path}")
    if not unworded:
        _options.check_replaceable(out, "plan")
    graph = load_graph(graph_path or SHIPPED_GRAPH)
    kind, _, world = graph.source.partition(":")
    registry = open_registry(
        backend, int(world) if world_seed is None and backend == kind == "sandbox" else world_seed, specs
    )
    for name in without:
        registry.catalog.spec(name)
    kept = tuple(name for name in platforms or registry.catalog.platform_names if name not in without)
    if not kept:
        raise KopaError("--without leaves no platform")
    taken, avoiding, seen = (
        with_plans((task for name in names if name for task in load_tasks(name)), flag)
        for flag, names in (
            ("--apart-from", apart_from),
            ("--avoid-edges-of", avoid_edges_of),
            ("--tag-against", [tag_against]),
        )
    )
    avoided = {link for task in avoiding for link in links_of(task)}
    writer = None
    if model and model_url:
        writer = ModelWriter(LanguageModel(model_url, model), registry, model_does or ("question", "judge", "solve"))

    chosen = SynthesisConfig(platforms=kept if platforms or without else (), **config)
    synthesizer = Synthesizer(registry, graph, load_phrasings(phrasing), chosen, avoided, taken)
    if unworded and scenarios_out:
        drawn = tqdm(synthesizer.unworded(count, workers), total=count, unit="shape", disable=None)
        if not (shapes := list(drawn)):
            raise KopaError(f"no shape came out, so {scenarios_out} was not written")
        write_text(
            scenarios_out,
            scenario_text(shapes, "Sampled by EDGE. Each question is a draft: rewrite it, or delete its scenario."),
        )
        _options.echo_result(
            as_json,
            {"out": str(scenarios_out), "shapes": len(shapes)},
            f"{len(shapes):,} shapes written to {scenarios_out}",
        )
        return
    with tqdm(total=count, unit="task", disable=None, leave=False) as bar:
        corpus = synthesizer.run(count, workers, writer, bar.update)
    rejected = dict(corpus.rejected.most_common())
    if not corpus.tasks:
        reasons = ", ".join(f"{number} {name}" for name, number in rejected.items()) or "no draw fitted the options"
        raise KopaError(f"no task came out ({reasons}), so {out} was not written")
    tasks = tag_novelty(corpus.tasks, seen) if seen else corpus.tasks
    save_tasks(tasks, out)
    if scenarios_out:
        write_text(
            scenarios_out,
            scenario_text(corpus.scenarios, f"Sampled by EDGE, and worded by {'a model' if model else 'rules'}."),
        )

    if as_json:
        losses = {"rejected": rejected, "unfit": corpus.unfit, "relaxed": corpus.relaxed}
        _options.echo_json({"out": str(out), **describe(tasks), **variety(tasks), **losses})
        return
    _options.echo_table(rejected.items(), ["check", "dropped"])
    if corpus.relaxed:
        click.echo("The shapes ran out, so each scenario gives more tasks than its usual share.")
    kinds = ", ".join(f"{kind} {sum(kind in task.kinds for task in tasks):,}" for kind in KINDS)
    click.echo(f"By kind: {kinds}.")
    shortfall = f" of the {count:,} asked for" * (len(tasks) < count)
    click.echo(f"{len(tasks):,} tasks{shortfall} written to {out}")
