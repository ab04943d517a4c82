from pathlib import Path

import click

from kopa_env import backends
from kopa_launch.commands._options import FILE, echo_json, echo_result, echo_table, json_option

_cache_option = click.option("--cache", "path", type=FILE, help="The cache file, if not the data folder's own.")


@click.group()
def command() -> None:
    """Inspect, export and merge the replies that `live` recorded."""


@command.command()
@_cache_option
@json_option
def stats(path: Path | None, as_json: bool) -> None:
    """Show what is recorded, per platform."""
    cache = backends.Cache(path or backends.default_cache_path())
    platforms = cache.stats() if path or cache.path.exists() else []
    if as_json:
        echo_json({"path": str(cache.path), "format": backends.CACHE_FORMAT, "platforms": platforms})
    elif platforms:
        lines = [line | {"origin": line["origin"] or "the real service"} for line in platforms]
        echo_table([list(line.values()) for line in lines], list(lines[0]))
    else:
        click.echo(f"Nothing is recorded in {cache.path}.")


@command.command()
@click.option("--out", required=True, type=FILE, help="A new file.")
@_cache_option
@click.option("--platform", "platforms", multiple=True, help="Export only this platform. Repeatable.")
@json_option
def export(out: Path, path: Path | None, platforms: tuple[str, ...], as_json: bool) -> None:
    """Write a copy to share, which `--backend cached:PATH` replays. It holds no key."""
    entries = backends.Cache(path or backends.default_cache_path()).export(out, platforms)
    catalog = backends.Catalog()
    for line in backends.Cache(out).stats():
        if not line["origin"] and line["platform"] in catalog.platform_names:
            click.echo(f"Terms of {line['platform']}: {catalog.platform(line['platform']).licence}", err=True)
    echo_result(as_json, {"out": str(out), "entries": entries}, f"Wrote {entries:,} entries to {out}.")


@command.command()
@click.argument("sources", nargs=-1, required=True, type=FILE)
@_cache_option
@json_option
def merge(sources: tuple[Path, ...], path: Path | None, as_json: bool) -> None:
    """Add other caches' entries to --cache. What it has recorded keeps its answer, and a failure changes nothing."""
    cache = backends.Cache(path or backends.default_cache_path())
    added = cache.merge([backends.Cache(source) for source in sources])
    echo_result(as_json, {"path": str(cache.path), "added": added}, f"Added {added:,} entries to {cache.path}.")
