import importlib.util
from pathlib import Path

import click

from kopa_env import KopaError
from kopa_launch.commands import _options


@click.command("openenv")
@_options.arena_options
@_options.env_options()
@click.option("--host", default="127.0.0.1", show_default=True, help="The server asks for no password.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--sessions", type=_options.COUNT, default=256, show_default=True, help="The most clients at once.")
def command(where: "_options.ArenaConfig", host: str, port: int, sessions: int) -> None:
    """Serve episodes to OpenEnv's clients."""
    if importlib.util.find_spec("openenv") is None:
        raise KopaError("kopa openenv needs the openenv extra: pip install 'kopa[openenv]'")
    arena = where.open()
    import uvicorn

    from kopa_launch.adapters.openenv import create_app

    uvicorn.run(create_app(arena, Path(where.tasks).stem, sessions), host=host, port=port)
