import datetime as dt
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Literal

import click

from kopa_env import KopaError, backends, env, mirror
from kopa_env.support import printable, user_path
from kopa_launch.commands import _options


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for item in given:
        name, equals, value = (piece.strip() for piece in item.partition("="))
        if not equals or not name:
            raise click.BadParameter(f"{item!r} is not {option.metavar}")
        if pairs.setdefault(name, value) != value:
            raise click.BadParameter(f"{name} is given twice")
    return pairs


_mirror_option = click.option(
    "--mirror", "path", required=True, type=click.Path(path_type=Path), help="The mirror's file, made if need be."
)
_date_option = click.option(
    "--date", type=click.DateTime(["%Y-%m-%d", "%Y%m%d"]), metavar="YYYY-MM-DD", help="What episodes take for today."
)


@click.group()
def command() -> None:
    """Put real tables behind the tools, for --backend mirror:PATH."""


@command.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@_mirror_option
@click.option("--manifest", metavar="NAME_OR_FILE", help="For a folder. Default: the shipped ones that fit it.")
@click.option("--tool", metavar="NAME", help="For CSV and .xlsx files: the tool that they feed.")
@click.option("--rename", multiple=True, metavar="HEADER=FIELD", callback=_pairs, help="No FIELD leaves it out.")
@click.option("--derive", multiple=True, metavar="FIELD=SQL", callback=_pairs, help="A column from the others.")
@click.option("--set", "constants", multiple=True, metavar="FIELD=VALUE", callback=_pairs, help="A constant column.")
@click.option(
    "--form",
    "forms",
    multiple=True,
    metavar="FIELD=FORM",
    callback=_pairs,
    help="The API's spelling: YYYY-MM-DD, YYYYMMDD, a zero for each digit of a code, integer, number or text.",
)
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read 01/02/2024.")
@click.option(
    "--sheet", "sheets", multiple=True, metavar="NAME", help="Of a workbook in which several fit. Repeatable."
)
@click.option("--totals", type=click.Choice(["keep", "drop"]), help="Rows such as 소계. Default: their sums decide.")
@click.option("--remarks", type=click.Choice(["keep", "drop"]), help="Rows of one cell, which may be titles.")
@click.option("--append", is_flag=True, help="Add to a tool's table instead of replacing it.")
@click.option("--earlier", type=click.Choice(["keep", "drop"]), help="With --append: a changed file's earlier rows.")
@click.option("--replace", is_flag=True, help="Drop a table that was pulled.")
@_date_option
@_options.specs_option
@_options.json_option
def load(
    sources: tuple[Path, ...],
    path: Path,
    manifest: str | None,
    tool: str | None,
    append: bool,
    earlier: Literal["keep", "drop"] | None,
    replace: bool,
    date: dt.datetime | None,
    specs: tuple[str, ...],
    as_json: bool,
    **shaping: object,
) -> None:
    """Load CSV or .xlsx files for one --tool, or folders by a manifest. A load that fails changes nothing."""
    from tqdm import tqdm

    catalog, jobs, notes = backends.Catalog(specs), [], []
    if tool:
        if manifest or any(source.is_dir() for source in sources):
            raise KopaError("--tool goes with files, and --manifest with folders; load them one after the other")
        feed = _options.checked(mirror.TableSource, {"files": [str(source) for source in sources], **shaping})
        jobs.append(mirror.file_job(catalog.tool(tool), feed))
    elif files := [source for source in sources if not source.is_dir()]:
        raise KopaError(f"{files[0]} is a file: say which tool it feeds with --tool (see `kopa tools list`)")
    elif any(shaping.values()):
        raise KopaError(
            "--rename, --derive, --set, --form, --date-order, --sheet, --totals and --remarks go with --tool; "
            "a folder's are in its manifest"
        )
    else:
        for folder in sources:
            found, passed = mirror.folder_jobs(catalog, folder, manifest)
            jobs += found
            notes += passed
    progress = partial(tqdm, desc="loading", unit="table", leave=False, disable=None)
    written = mirror.load_tables(
        user_path(path), jobs, date.date() if date else None, append, progress, replace, earlier
    )
    _report(path, written, notes, as_json)


@command.command()
@click.argument("tools", metavar="TOOL...", nargs=-1, required=True)
@_mirror_option
@click.option("--args", "arguments", multiple=True, metavar="JSON", help="One call's arguments. Repeatable.")
@click.option(
    "--each",
    multiple=True,
    metavar="PARAM=TOOL.FIELD",
    callback=_pairs,
    help="One call for each value that the mirror has in that field. Repeatable.",
)
@click.option("--replace", is_flag=True, help="Drop the rows that the tool's table has now.")
@click.option("--restart", is_flag=True, help="Discard the pages of an unfinished pull.")
@click.option(
    "--recheck/--no-recheck",
    default=True,
    help="Read a call's pages twice, to be sure that they fit together. Default: on.",
)
@click.option("--backend", default="live", show_default=True, help="live, cached, sandbox or mirror:PATH.")
@_options.world_seed_option
@_date_option
@_options.specs_option
@_options.json_option
def pull(
    tools: tuple[str, ...],
    path: Path,
    arguments: tuple[str, ...],
    each: dict[str, str],
    replace: bool,
    restart: bool,
    recheck: bool,
    backend: str,
    world_seed: int | None,
    date: dt.datetime | None,
    specs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Download whole tables within the daily budget. If it stops, the same command goes on from its last page."""
    from tqdm import tqdm

    catalog = backends.Catalog(specs)
    given = [_options.json_object("--args", text) for text in arguments]
    # A pull can run for hours under nohup, so a log gets its progress too, though seldom.
    interval = 0.1 if sys.stderr.isatty() else 30
    layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
    with tqdm(total=1, leave=False, bar_format=layout, mininterval=interval, delay=interval, miniters=0) as bar:

        def progress(now: mirror.PullProgress) -> None:
            bar.total = now.calls
            bar.set_description_str(now.tool, refresh=False)
            bar.set_postfix_str(f"{int(now.done):,} of {now.calls:,} calls, {now.rows:,} rows", refresh=False)
            bar.update(now.done - bar.n)

        written = mirror.pull_tables(
            user_path(path),
            catalog,
            tools,
            given,
            each,
            source=None if backend == "live" and world_seed is None else env.open_backend(backend, catalog, world_seed),
            today=date.date() if date else None,
            replace=replace,
            restart=restart,
            recheck=recheck,
            progress=progress,
        )
    _report(path, written, [], as_json)


@command.command()
@click.argument("path", type=click.Path(path_type=Path))
@_options.specs_option
@_options.json_option
def show(path: Path, specs: tuple[str, ...], as_json: bool) -> None:
    """List a mirror's tables, where they came from, and the fields and parameters that they lack."""
    tools, tables, lines = {tool.name: tool for tool in backends.Catalog(specs)}, [], []
    with closing(mirror.open_mirror(user_path(path))) as backend:
        for summary in backend.summaries():
            tool = tools.get(summary.tool)
            offered = tool and backend.offer(tool)
            fields = [name for name in tool.fields if name not in offered.fields] if tool and offered else []
            params = [name for name in tool.params if name not in offered.params] if tool and offered else []
            tables.append(
                asdict(summary) | {"served": bool(offered), "missing_fields": fields, "missing_params": params}
            )
            lines += ["", f"{summary.tool}: {summary.rows:,} rows, as of {summary.day}"]
            lines += [f"  from {origin}" for origin in summary.origins]
            lines += [
                f"  lacks the {kind} {', '.join(names)}"
                for kind, names in (("fields", fields), ("parameters", params))
                if names
            ]
            lines += [] if offered else ["  not served: no spec fits it (see --specs)"]
    if as_json:
        _options.echo_json({"source": backend.source, "today": str(backend.today), "tables": tables})
    else:
        click.echo(printable("\n".join([f"{path} is {backend.source}, and its today is {backend.today}.", *lines])))


def _report(path: Path, written: Sequence["mirror.WriteResult"], notes: list[str], as_json: bool) -> None:
    with closing(mirror.open_mirror(user_path(path))) as backend:
        source, today = backend.source, str(backend.today)
    if as_json:
        tables = [asdict(table) for table in written]
        _options.echo_json({"source": source, "today": today, "tables": tables, "notes": notes})
        return
    for note in [*(f"{table.tool}: {note}" for table in written for note in table.notes), *notes]:
        click.echo(printable(note), err=True)
    rows = [(table.tool, f"{table.rows:,}", f"{table.before:,}") for table in written]
    _options.echo_table(rows, ["tool", "rows", "before"])
    click.echo(f"{path} is {source}, and its today is {today}. Use it with --backend mirror:{path}")
