"""`kopa tasks build`."""

from pathlib import Path

import click

from kopa_env.support.errors import KopaError
from kopa_launch.commands import _options


@click.command("build")
@click.option(
    "--scenarios",
    multiple=True,
    help="starter (the default), bench, or a YAML file or folder of your own. Repeatable.",
)
@click.option("--tasks", help="Ground this set again instead: the same questions where the backend has their subjects.")
@click.option("--only", multiple=True, metavar="NAME", help="Only scenarios that match this name or glob. Repeatable.")
@click.option(
    "--per-scenario", type=click.IntRange(min=1), help="Tasks from each scenario.  [default: 1 for bench, else 25]"
)
@click.option(
    "--pool",
    type=click.IntRange(min=1),
    default=20,
    show_default=True,
    help="Groundings compared to rule out common answers. Lower it to save live calls.",
)
@click.option("--apart-from", multiple=True, metavar="SET", help="Leave out what this set already asks. Repeatable.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default="tasks.jsonl", show_default=True)
@_options.backend_option
@_options.world_seed_option
@_options.seed_option
@_options.specs_option
@_options.json_option
def build_command(
    scenarios: tuple[str, ...],
    tasks: str | None,
    only: tuple[str, ...],
    per_scenario: int | None,
    pool: int,
    apart_from: tuple[str, ...],
    out: Path,
    backend: str,
    world_seed: int | None,
    seed: int,
    specs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Ground scenarios on a backend's rows, and list those that could not be."""
    from fnmatch import fnmatch

    from tqdm import tqdm

    from kopa_env.authoring.build import BuildResult, TaskBuilder
    from kopa_env.authoring.scenario import load_scenarios, shipped_scenarios
    from kopa_env.tasks.sets import load_tasks, save_tasks
    from kopa_env.tasks.task import Task

    taken = [task for name in apart_from for task in load_tasks(name)]
    builder = TaskBuilder(_options.open_registry(backend, world_seed, specs), seed, taken)
    earlier: dict[str, list[Task]] = {}
    for task in load_tasks(tasks) if tasks else ():
        earlier.setdefault(task.scenario, []).append(task)
    known = {scenario.name: scenario for scenario in load_scenarios(scenarios or (() if tasks else ["starter"]))}
    names = [name for name in earlier or known if not only or any(fnmatch(name, pattern) for pattern in only)]
    if not names:
        raise KopaError(f"no scenario matches {', '.join(only)}")

    harvests: dict[str, BuildResult] = {}
    for name in tqdm(names, unit="scenario", disable=None):
        if tasks:
            harvests[name] = builder.rebuild(earlier[name], known.get(name) or shipped_scenarios().get(name), pool)
        else:
            harvests[name] = builder.build(known[name], per_scenario or (1 if scenarios == ("bench",) else 25), pool)
    built = [task for harvest in harvests.values() for task in harvest.tasks]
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
