from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import click

from kopa_env import authoring, backends, support
from kopa_env.support import printable
from kopa_launch.commands import _options


@click.group("tools")
def command() -> None:
    """List, show and import API tools."""


@command.command("list")
@click.option("--platform", "platforms", multiple=True, help="Only this platform's tools. Repeatable.")
@_options.specs_option
@_options.json_option
def list_command(platforms: tuple[str, ...], specs: tuple[str, ...], as_json: bool) -> None:
    """List the API tools, and say in English what each does."""
    catalog = backends.Catalog(specs)
    names = dict.fromkeys(platforms or catalog.platform_names)
    _echo_tools((tool for name in names for tool in catalog.spec(name).tools), as_json)


@command.command("show")
@click.argument("name")
@_options.specs_option
@_options.env_options(only="language")
@_options.json_option
def show_command(name: str, specs: tuple[str, ...], language: Literal["ko", "en"], as_json: bool) -> None:
    """Show a tool as the agent sees it, and the fields that it returns."""
    from kopa_env.tools import api_schema, in_english

    tool = backends.Catalog(specs).tool(name)
    schema = api_schema(in_english(tool) if language == "en" else tool, support.phrases_in(language))["function"]
    facts = {"name": tool.name, "platform": tool.platform.name, "operation": tool.operation}
    facts |= {"attested": tool.attested, "description": schema["description"]}
    parameters = schema["parameters"]
    if as_json:
        _options.echo_json(facts | {"realtime": tool.realtime, "parameters": parameters, "fields": tool.fields})
        return
    _options.echo_table(facts.items())
    rows = [
        (param, about["type"], "yes" * (param in parameters["required"]), about["description"])
        for param, about in parameters["properties"].items()
    ]
    click.echo()
    _options.echo_table(rows, ["parameter", "type", "required", "description"])
    click.echo()
    _options.echo_table(tool.fields.items(), ["field", "label"])


@command.command("import")
@click.argument("file", type=_options.EXISTING_FILE)
@click.option("--out", required=True, type=_options.FILE, help="The spec file to write.")
@click.option("--platform", help="The platform's name.  [default: the name of --out]")
@click.option("--base-url", help="The server, where the document names none or another.")
@click.option("--posts", is_flag=True, help="Take POST operations too. Only for those that change nothing.")
@click.option("--force", is_flag=True, help="Replace --out if it holds something else.")
@_options.json_option
def import_command(
    file: Path, out: Path, platform: str | None, base_url: str | None, posts: bool, force: bool, as_json: bool
) -> None:
    """Turn an OpenAPI 3 or Swagger 2 document into a spec file."""
    tools, notes = authoring.write_spec(file, out, platform, base_url, posts, force)
    for note in notes:
        click.echo(printable(note), err=True)
    _echo_tools(tools, as_json)


def _echo_tools(tools: Iterable["backends.Tool"], as_json: bool) -> None:
    from kopa_env.tools import in_english

    names = ("name", "platform", "operation", "description")
    rows = [(each.name, each.platform.name, each.operation, each.description) for each in map(in_english, tools)]
    if as_json:
        _options.echo_json([dict(zip(names, row, strict=True)) for row in rows])
    else:
        _options.echo_table(rows, names)
