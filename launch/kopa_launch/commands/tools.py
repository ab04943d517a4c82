"""`kopa tools`."""

import click

from kopa_launch import options


@click.group("tools")
def command() -> None:
    """List, show and import API tools."""


@command.command("list")
@click.option("--platform", help="Only this platform's tools.")
@options.specs_option
@options.json_option
def list_command(platform: str | None, specs: tuple[str, ...], as_json: bool) -> None:
    """List the API tools."""
    from kopa_env.tools.catalog import Catalog

    catalog = Catalog(specs)
    tools = catalog.spec(platform).tools if platform else list(catalog)
    rows = [{"name": tool.name, "platform": tool.platform.name, "operation": tool.operation} for tool in tools]
    if as_json:
        options.echo_json(rows)
    else:
        options.echo_table((list(row.values()) for row in rows), ["name", "platform", "operation"])


@command.command("show")
@click.argument("name")
@options.specs_option
@options.json_option
def show_command(name: str, specs: tuple[str, ...], as_json: bool) -> None:
    """Show a tool as the agent sees it, and the fields that it returns."""
    from kopa_env.tools.catalog import Catalog
    from kopa_env.tools.schemas import api_schema

    tool = Catalog(specs).tool(name)
    schema = api_schema(tool)["function"]
    facts = {"name": tool.name, "platform": tool.platform.name, "operation": tool.operation}
    facts |= {"attested": tool.attested, "description": schema["description"]}
    parameters = schema["parameters"]
    if as_json:
        options.echo_json(facts | {"realtime": tool.realtime, "parameters": parameters, "fields": tool.fields})
        return
    options.echo_table(facts.items())
    rows = [
        (param, about["type"], "yes" * (param in parameters["required"]), about["description"])
        for param, about in parameters["properties"].items()
    ]
    click.echo()
    options.echo_table(rows, ["parameter", "type", "required", "description"])
    click.echo()
    options.echo_table(tool.fields.items(), ["field", "label"])
