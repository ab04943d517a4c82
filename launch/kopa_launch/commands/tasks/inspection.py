"""`kopa tasks stats` and `kopa tasks check`."""

import click

from kopa_launch.commands import _options


@click.command("stats")
@click.argument("tasks", metavar="SET")
@_options.json_option
def stats_command(tasks: str, as_json: bool) -> None:
    """Count a set's tasks by domain, pattern and cardinality."""
    from kopa_env.tasks.sets import describe, load_tasks

    figures = describe(load_tasks(tasks))
    if as_json:
        _options.echo_json(figures)
    else:
        _options.echo_table((name, _brief(value)) for name, value in figures.items())


@click.command("check")
@_options.tasks_option
@_options.backend_option
@_options.world_seed_option
@_options.specs_option
@_options.json_option
def check_command(tasks: str, backend: str, world_seed: int | None, specs: tuple[str, ...], as_json: bool) -> None:
    """Run every plan again, and list the tasks whose results have drifted. Exits 1 if any has."""
    from tqdm import tqdm

    from kopa_env.env.arena import Arena
    from kopa_env.tasks.validity import drift

    arena = Arena(tasks, backend, world_seed, specs)
    drifted = {
        task.id: how for task in tqdm(arena.tasks, unit="task", disable=None) if (how := drift(task, arena.registry))
    }
    if as_json:
        _options.echo_json({"tasks": len(arena.tasks), "drifted": drifted})
    else:
        if drifted:
            _options.echo_table(drifted.items())
        click.echo(f"{len(drifted)} of {len(arena.tasks)} tasks drifted")
    if drifted:
        raise SystemExit(1)


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {count}" for name, count in value.items())
    return f"{value:.2f}" if isinstance(value, float) else str(value)
