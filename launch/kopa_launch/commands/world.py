import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from kopa_env import backends, env
from kopa_launch.commands._options import echo_json, echo_result, echo_table, json_option, world_seed_option


@click.group()
def command() -> None:
    """Build the sandbox, or serve it over HTTP."""


@command.command()
@world_seed_option
@json_option
def build(world_seed: int | None, as_json: bool) -> None:
    """Build a world's tables now. Otherwise each platform is built when it is first used."""
    began = time.monotonic()
    generate = partial(env.generate_tables, backends.Catalog())
    files = {"platforms": _build(env.build_world, world_seed or 0), "generated": _build(generate, world_seed or 0)}
    every = sorted(files["platforms"] + files["generated"])
    seconds, size = round(time.monotonic() - began, 1), sum(size for _, size, _ in every)
    if as_json:
        listed = {
            key: [dict(zip(("platform", "bytes", "path"), one, strict=True)) for one in files[key]] for key in files
        }
        echo_json({"world_seed": world_seed or 0, "seconds": seconds, "bytes": size, **listed})
        return
    echo_table([(name, f"{size / 1e6:.1f}", path) for name, size, path in every], ["platform", "MB", "file"])
    click.echo(f"World {world_seed or 0}: {size / 1e6:.0f} MB, ready in {seconds} s.")


@command.command()
@world_seed_option
@click.option("--fault-rate", type=float, default=0.0, show_default=True, help="The share of requests that fail.")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 picks a free one.")
@click.option("--key", help="Accept only this key. Without it, any key is accepted.")
@json_option
def serve(world_seed: int | None, fault_rate: float, port: int, key: str | None, as_json: bool) -> None:
    """Serve a world on 127.0.0.1 in each platform's wire format, and print the variables that point `live` at it."""
    with env.WorldServer(world_seed or 0, fault_rate, port, key) as server:
        _build(env.build_world, world_seed or 0)
        echo_result(
            as_json, server.urls, "\n".join(f"export {variable}={url}" for variable, url in server.urls.items())
        )
        click.echo("Serving invented data. Set KOPA_<PLATFORM>_KEY to a made-up key. Ctrl-C stops.", err=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _build(write: Callable[[str, int], Path | None], seed: int) -> list[tuple[str, int, str]]:
    from tqdm import tqdm

    names = tqdm(backends.Catalog().platform_names, "building", unit="platform", leave=False, disable=None)
    return [(name, path.stat().st_size, str(path)) for name in names if (path := write(name, seed))]
