"""`kopa call`."""

import click

from kopa_env.support.errors import KopaError
from kopa_launch.commands import _options


@click.command("call")
@click.argument("name", metavar="TOOL")
@click.option("--args", "arguments", default="{}", metavar="JSON", help="The arguments, without a key.")
@click.option("--all", "whole", is_flag=True, help="Fetch every page.")
@_options.backend_option
@_options.world_seed_option
@_options.specs_option
@_options.json_option
def command(
    name: str, arguments: str, whole: bool, backend: str, world_seed: int | None, specs: tuple[str, ...], as_json: bool
) -> None:
    """Run one API tool on a backend. Exits 1 if the outcome is an error."""
    from kopa_env.specs.backend import Result
    from kopa_env.support.errors import CallError
    from kopa_env.tools.arguments import read_keyless

    given = _options.json_object("--args", arguments)
    registry = _options.open_registry(backend, world_seed, specs)
    tool = registry.tool(name)
    if lacking := given.keys() & (registry.catalog.tool(name).params.keys() - tool.params.keys()):
        raise KopaError(f"{registry.backend.source} has no data for the parameter {min(lacking)} of {name}")
    try:
        request = read_keyless(tool, given)
        result = registry.backend.call(tool, request.args, None if whole else request.window)
    except CallError as error:
        result = Result(error_class="bad_request", message=str(error))

    if as_json:
        _options.echo_json(result.to_json())
    elif not result.error_class:
        _options.echo_table(result.rows, result.columns)
        count = f"{len(result.rows)} of {'an unknown number of' if result.total is None else result.total} rows"
        click.echo(count + " (partial: the service may hold more, and shows no way to them)" * result.partial)
    if result.error_class:
        raise KopaError(" ".join(filter(None, [f"{name}: {result.error_class}:", result.code, result.message])))
