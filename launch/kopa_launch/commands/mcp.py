"""`kopa mcp`."""

import importlib.util

import click

from kopa_env.support.errors import KopaError
from kopa_launch.commands import _options


@click.command("mcp")
@click.option("--platform", "platforms", multiple=True, help="Serve this platform's tools. Repeatable.")
@click.option("--task", "task_id", help="Serve one episode instead: of a task in any shipped set, or in --tasks.")
@_options.tasks_option
@_options.backend_option
@_options.world_seed_option
@_options.seed_option
@_options.specs_option
def command(
    platforms: tuple[str, ...],
    task_id: str | None,
    tasks: str,
    backend: str,
    world_seed: int | None,
    seed: int,
    specs: tuple[str, ...],
) -> None:
    """Serve a platform's tools, or one task's episode, over MCP. It uses standard input and output."""
    if bool(platforms) == bool(task_id):
        raise KopaError("give either --platform or --task")
    if importlib.util.find_spec("mcp") is None:
        raise KopaError("kopa mcp needs the mcp extra: pip install 'kopa[mcp]'")
    from kopa_env.env.arena import Arena
    from kopa_launch.adapters.mcp import episode_server, platform_server, serve

    if task_id:
        arena = Arena(_options.set_of_task(task_id, tasks), backend, world_seed, specs)
        serve(episode_server(arena.start(task_id, seed)))
    else:
        serve(platform_server(_options.open_registry(backend, world_seed, specs), platforms))
