"""The flags and the output that commands share."""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from kopa_env.support.errors import KopaError
from kopa_launch.reporting.tables import table

if TYPE_CHECKING:
    from kopa_env.tools.registry import ToolRegistry

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
tasks_option = click.option(
    "--tasks", default="train", show_default=True, help="bench, train, val, heldout or a JSONL file."
)
backend_option = click.option(
    "--backend", default="sandbox", show_default=True, help="sandbox, mirror:PATH, live[:CACHE] or cached[:CACHE]."
)
world_seed_option = click.option("--world-seed", type=int, help="Which sandbox world.")
seed_option = click.option("--seed", type=int, default=0, show_default=True)
shortest_option = click.option(
    "--shortest",
    type=click.IntRange(min=1),
    metavar="N",
    help="Take only the N tasks with the shortest oracle episodes.",
)
max_cardinality_option = click.option(
    "--max-cardinality",
    type=click.IntRange(min=1),
    metavar="N",
    help="Take only tasks that need at most N rows.",
)
distractors_option = click.option(
    "--distractors", type=click.IntRange(min=0), metavar="N", help="Offer at most N tools that a task does not need."
)
specs_option = click.option(
    "--specs", multiple=True, type=click.Path(exists=True, dir_okay=False), help="A spec file of your own. Repeatable."
)


def json_object(flag: str, text: str) -> dict[str, Any]:
    from kopa_env.tools.actions import loads

    try:
        given = loads(text)
    except ValueError as error:
        raise KopaError(f"{flag} is not valid JSON: {error}") from None
    if not isinstance(given, dict):
        raise KopaError(f'{flag} must be a JSON object, such as {{"name": "value"}}')
    return given


def open_registry(backend: str, world_seed: int | None, specs: Iterable[str]) -> "ToolRegistry":
    from kopa_env.catalog import Catalog
    from kopa_env.env.backends import open_backend
    from kopa_env.tools.registry import ToolRegistry

    catalog = Catalog(specs)
    return ToolRegistry(catalog, open_backend(backend, catalog, world_seed))


def set_of_task(task_id: str | None, tasks: str) -> str:
    """The set to look for `--task` in: `--tasks` if it was given, and otherwise whichever shipped set has the id."""
    from kopa_env.tasks.sets import NAMES, list_tasks

    holders = (name for name in (tasks, *NAMES) if any(entry.id == task_id for entry in list_tasks(name)))
    holder = next(holders, tasks) if task_id else tasks
    if holder != tasks and click.get_current_context().get_parameter_source("tasks") is not ParameterSource.DEFAULT:
        raise KopaError(f"task {task_id} is not in {tasks}; it is in --tasks {holder}")
    return holder


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def echo_table(rows: Iterable[Sequence[object]], headers: Sequence[str] = ()) -> None:
    click.echo(table(rows, headers))
