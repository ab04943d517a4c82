from pathlib import Path

import click

from kopa_env import backends
from kopa_env.support import printable
from kopa_launch.commands._options import EXISTING_FILE, echo_json, echo_table, json_option, specs_option

_SHOWN_ROWS, _SHOWN_COLUMNS, _SHOWN_CHARACTERS = 10, 8, 30


@click.command()
@click.argument("file", type=EXISTING_FILE)
@click.option("--platform", required=True, help="The platform that sent it.")
@click.option("--operation", help="Its operation id or tool name. It need not have a spec.")
@click.option("--status", type=click.IntRange(100, 599), default=200, show_default=True, help="Its HTTP status.")
@specs_option
@json_option
def command(
    file: Path, platform: str, operation: str | None, status: int, specs: tuple[str, ...], as_json: bool
) -> None:
    """Read a saved reply as the live client would. Shows every column that it has."""
    result, tool, missing = backends.decode_reply(file, backends.Catalog(specs).spec(platform), operation, status)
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
