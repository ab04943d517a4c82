from functools import partial
from pathlib import Path

import click

from kopa_env import KopaError, authoring, edge, env
from kopa_launch.commands import _options
from kopa_launch.reporting.tables import table


@click.group("tasks")
def command() -> None:
    """Build, check, describe and export task sets."""


@command.command("build")
@click.option(
    "--scenarios",
    multiple=True,
    help="starter (the default), bench, hard, train, val, heldout, ladder, or your own file or folder. Repeatable.",
)
@click.option("--tasks", help="Ground this set again instead: the same questions where the backend has their subjects.")
@click.option("--only", multiple=True, metavar="NAME", help="Only scenarios that match this name or glob. Repeatable.")
@click.option(
    "--per-scenario",
    type=_options.COUNT,
    help="Tasks from each scenario, or draws of a ladder.  [default: 25; 1 for a benchmark]",
)
@click.option(
    "--pool",
    type=_options.COUNT,
    default=20,
    show_default=True,
    help="Groundings compared to rule out common answers. Lower it to save live calls.",
)
@click.option("--apart-from", multiple=True, metavar="SET", help="Leave out what this set already asks. Repeatable.")
@click.option(
    "--count", type=_options.COUNT, help="Keep this many tasks, from the scenarios in turn, and shuffle them."
)
@click.option("--tag-against", metavar="SET", help="Tag each task by how it is new beside this set.")
@click.option("--also-world", type=int, multiple=True, metavar="SEED", help="Draw in this world too. Repeatable.")
@click.option("--search", type=click.FloatRange(0, 1), default=0.0, help="The share of tasks to put in search mode.")
@click.option("--withhold", multiple=True, metavar="PLATFORM", help="Keep it out of the tasks' search. Repeatable.")
@click.option("--workers", type=_options.COUNT, default=1, show_default=True, help="They change no result.")
@click.option("--out", type=_options.FILE, default="tasks.jsonl", show_default=True, help="A .zip is much smaller.")
@_options.backend_options
@_options.seed_option
@_options.json_option
def build_command(
    scenarios: tuple[str, ...],
    tasks: str | None,
    only: tuple[str, ...],
    per_scenario: int | None,
    pool: int,
    apart_from: tuple[str, ...],
    count: int | None,
    tag_against: str | None,
    also_world: tuple[int, ...],
    search: float,
    withhold: tuple[str, ...],
    workers: int,
    out: Path,
    backend: str,
    world_seed: int | None,
    seed: int,
    specs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Ground scenarios on a backend's rows, and list those that could not be."""
    from tqdm import tqdm

    from kopa_env import load_tasks
    from kopa_env.tasks import save_tasks, with_plans

    _options.check_replaceable(out, "plan")
    taken = with_plans((task for name in apart_from for task in load_tasks(name)), "--apart-from")
    seen = with_plans(load_tasks(tag_against) if tag_against else (), "--tag-against")
    progress = partial(tqdm, unit="scenario", disable=None)
    if also_world and tasks:
        raise KopaError("--tasks grounds a set again in one world, so it takes no --also-world")
    if (search or withhold) and tasks:
        raise KopaError("--tasks keeps each task's mode and what it withholds, so it takes no --search or --withhold")
    registries = [env.open_registry(backend, world, specs) for world in (world_seed, *also_world)]
    builder = authoring.TaskBuilder(*registries, seed=seed, taken=taken, search=search, withheld=withhold)
    each = per_scenario or (1 if scenarios in (("bench",), ("hard",)) else 25)
    harvests = authoring.ground_scenarios(builder, scenarios, each, tasks, only, pool, workers, progress)
    built = authoring.spread(harvests.values(), count) if count else [t for h in harvests.values() for t in h.tasks]
    if tag_against:
        built = edge.tag_novelty(built, seen)
    ungrounded = {name: harvest.why() for name, harvest in harvests.items() if not harvest.tasks}
    if built:
        save_tasks(built, out)

    if as_json:
        counts = {name: {"tasks": len(h.tasks), "rejected": dict(h.rejected)} for name, h in harvests.items()}
        _options.echo_json({"tasks": len(built), "out": str(out), "scenarios": counts, "ungrounded": ungrounded})
    else:
        rows = [(name, len(harvest.tasks), harvest.why()[:300]) for name, harvest in harvests.items()]
        _options.echo_table(rows, ["scenario", "tasks", "draws rejected"])
    if not built:
        raise KopaError(f"no scenario could be grounded on {backend}, so {out} was not written")
    if not as_json:
        click.echo(f"{len(built)} tasks written to {out}; not grounded: {', '.join(ungrounded) or 'none'}")


@command.command("stats")
@click.argument("tasks", metavar="SET")
@_options.json_option
def stats_command(tasks: str, as_json: bool) -> None:
    """Count a set's tasks by domain, pattern, cardinality and depth."""
    from kopa_env import load_tasks
    from kopa_env.tasks import describe

    figures = describe(load_tasks(tasks))
    _options.echo_result(as_json, figures, table((name, _brief(value)) for name, value in figures.items()))


@command.command("check")
@_options.arena_options
@_options.json_option
def check_command(where: "_options.ArenaConfig", as_json: bool) -> None:
    """Run every plan again, and list the tasks whose results have drifted. Exits 1 if any has."""
    from tqdm import tqdm

    from kopa_env import Task
    from kopa_env.tasks import drift

    arena = where.open()
    tasks = [task for task in arena.tasks if isinstance(task, Task)]
    unchecked = {"without_plan": count} if (count := len(arena.tasks) - len(tasks)) else {}
    drifted = {
        task.id: how
        for task in tqdm(tasks, unit="task", disable=None)
        if (how := drift(task, arena.registries[task.source]))
    }
    if as_json:
        _options.echo_json({"tasks": len(tasks), "drifted": drifted} | unchecked)
    else:
        if drifted:
            _options.echo_table(drifted.items())
        if tasks:
            click.echo(f"{len(drifted)} of {len(tasks)} tasks drifted")
        if unchecked:
            click.echo(f"{count} tasks have no plan: their tools and source are sound, and their answers are unchecked")
    if drifted:
        raise SystemExit(1)


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {count}" for name, count in value.items())
    return f"{value:.3f}" if isinstance(value, float) else str(value)


@command.command("export")
@click.option(
    "--out",
    required=True,
    type=_options.FILE,
    help="A .jsonl file for transcripts, or a .parquet file for veRL's dataset.",
)
@click.option("--run", type=_options.FOLDER, help="Write the successes of this evaluation or training run instead.")
@click.option("--per-task", type=_options.COUNT, help="With --run, the most transcripts of one task.")
@_options.max_cardinality_option
@_options.shortest_option
@_options.arena_options
@_options.env_options()
@_options.seed_option
@_options.json_option
def export_command(
    out: Path,
    run: Path | None,
    per_task: int | None,
    max_cardinality: int | None,
    shortest: int | None,
    where: "_options.ArenaConfig",
    seed: int,
    as_json: bool,
) -> None:
    """Write transcripts for supervised training, the oracle's or a run's, or the tasks for veRL."""
    from tqdm import tqdm

    from kopa_launch.rollout.task_sets import shortest_tasks
    from kopa_launch.rollout.transcripts import write_transcripts
    from kopa_launch.training.parquet import write_dataset

    if run:
        _export_run(run, out, per_task, as_json)
        return
    if per_task:
        raise KopaError("--per-task needs --run")
    kind = {".jsonl": "transcripts", ".parquet": "rows"}.get(out.suffix.lower())
    if kind is None:
        raise KopaError(f"{out}: --out must end in .jsonl (oracle transcripts) or .parquet (veRL's dataset)")
    if kind == "transcripts":
        _options.check_replaceable(out, "messages")
    arena = where.open()
    task_ids = tqdm(shortest_tasks(arena, shortest, max_cardinality), unit="task", leave=False, disable=None, delay=1)
    if kind == "transcripts":
        count = write_transcripts(out, arena, task_ids, seed)
    else:
        count = write_dataset(out, where.pinned(), arena, task_ids, seed)
    _options.echo_result(as_json, {"out": str(out), "tasks": count}, f"Wrote {count:,} {kind} to {out}")


def _export_run(run: Path, out: Path, per_task: int | None, as_json: bool) -> None:
    from kopa_launch.evaluation.successes import successes
    from kopa_launch.rollout.transcripts import save_transcripts

    others = click.get_current_context().params.keys() - {"run", "out", "per_task", "as_json"}
    _options.refuse(others, "does not apply to --run, whose episodes have been played")
    if out.suffix.lower() != ".jsonl":
        raise KopaError(f"{out}: with --run, --out must end in .jsonl")
    if out.exists() and out.resolve().is_relative_to(run.resolve()):
        raise KopaError(f"{out} is a file of the run's; choose another --out")
    _options.check_replaceable(out, "messages")
    count = save_transcripts(out, successes(run, per_task))
    _options.echo_result(as_json, {"out": str(out), "transcripts": count}, f"Wrote {count:,} transcripts to {out}")
