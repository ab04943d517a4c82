import importlib.util

import click

from kopa_env import KopaError, env
from kopa_launch.commands import _options


@click.command("mcp")
@click.option("--platform", "platforms", multiple=True, help="Serve this platform's tools. Repeatable.")
@click.option("--task", "task_id", help="Serve one episode instead: of a task in any shipped set, or in --tasks.")
@_options.arena_options
@_options.env_options(only="tools")
@_options.seed_option
def command(platforms: tuple[str, ...], task_id: str | None, where: "_options.ArenaConfig", seed: int) -> None:
    """Serve a platform's tools, or one task's episode, over MCP. It uses standard input and output."""
    if bool(platforms) == bool(task_id):
        raise KopaError("give either --platform or --task")
    if importlib.util.find_spec("mcp") is None:
        raise KopaError("kopa mcp needs the mcp extra: pip install 'kopa[mcp]'")
    from kopa_launch.adapters.mcp import episode_server, platform_server, serve

    if task_id:
        serve(episode_server(_options.holding_task(task_id, where).open().start(task_id, seed)))
    else:
        serve(platform_server(env.open_registry(where.backend, where.world_seed, where.specs), platforms))
