"""`kopa decode`: explain a saved reply."""

from pathlib import Path

import click

from kopa_env.support.text import printable
from kopa_launch.commands._options import echo_json, echo_table, json_option, specs_option

_SHOWN_ROWS, _SHOWN_COLUMNS, _SHOWN_CHARACTERS = 10, 8, 30


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--platform", required=True, help="The platform that sent it.")
@click.option("--operation", help="Its operation id or tool name. It need not have a spec.")
@click.option("--status", type=click.IntRange(100, 599), default=200, show_default=True, help="Its HTTP status.")
@specs_option
@json_option
def command(
    file: Path, platform: str, operation: str | None, status: int, specs: tuple[str, ...], as_json: bool
) -> None:
    """Read a saved reply as the live client would. Shows every column that it has."""
    from kopa_env.backends.live.keys import Secret, configured_key
    from kopa_env.catalog import Catalog
    from kopa_env.dialects.dialect import HttpResponse
    from kopa_env.dialects.records import sources
    from kopa_env.dialects.registry import dialect_named, dialect_of, read_reply, tool_for
    from kopa_env.dialects.trees import MAX_BYTES

    spec = Catalog(specs).spec(platform)
    tool = tool_for(spec, operation)
    dialect = dialect_of(tool) if tool else dialect_named(spec.platform.dialect)
    with file.open("rb") as saved:
        result = read_reply(dialect, HttpResponse(saved.read(MAX_BYTES + 1), status), tool)
    for own in {None, *(dialect_of(other).key_name for other in spec.tools)}:
        result = Secret(configured_key(spec.platform.keyed, own)).clean(result)
    missing = [field for field in tool.fields if not sources(result.columns, field)] if tool and result.rows else []
    if as_json:
        echo_json(result.to_json() | {"tool": tool and tool.name, "missing_fields": missing})
        return
    verdict = f"error ({result.error_class})" if result.error_class else result.outcome
    click.echo(printable(f"{verdict}: {result.code} {result.message}".strip(": ")))
    if result.rows:
        total = "" if result.total is None else f" of {result.total:,}"
        click.echo(printable(f"{len(result.rows):,}{total} rows, with the columns {', '.join(result.columns)}"))
        corner = [[cell[:_SHOWN_CHARACTERS] for cell in row[:_SHOWN_COLUMNS]] for row in result.rows[:_SHOWN_ROWS]]
        echo_table(corner, [printable(column) for column in result.columns[:_SHOWN_COLUMNS]])
    if tool and missing:
        click.echo(f"Fields of {tool.name} that the reply lacks: {', '.join(missing)}")
