import click

from kopa_env import KopaError, env
from kopa_launch.commands import _options


@click.command("call")
@click.argument("name", metavar="TOOL")
@click.option("--args", "arguments", default="{}", metavar="JSON", help="The arguments, without a key.")
@click.option("--all", "whole", is_flag=True, help="Fetch every page.")
@_options.backend_options
@_options.json_option
def command(
    name: str, arguments: str, whole: bool, backend: str, world_seed: int | None, specs: tuple[str, ...], as_json: bool
) -> None:
    """Run one API tool on a backend. Exits 1 if the outcome is an error."""
    given = _options.json_object("--args", arguments)
    registry = env.open_registry(backend, world_seed, specs)
    result = env.call_tool(registry, name, given, whole)
    if as_json:
        _options.echo_json(result.to_json())
    elif not result.error_class:
        labels = {
            field: f"[{label}]" for field, label in registry.tool(name).fields.items() if label not in ("", field)
        }
        _options.echo_table(result.rows, [column + labels.get(column, "") for column in result.columns])
        count = f"{len(result.rows)} of {'an unknown number of' if result.total is None else result.total} rows"
        click.echo(count + " (partial: the service may hold more, and shows no way to them)" * result.partial)
    if result.error_class:
        raise KopaError(" ".join(filter(None, [f"{name}: {result.error_class}:", result.code, result.message])))
