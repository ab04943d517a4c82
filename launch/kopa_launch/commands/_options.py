"""The flags and the output that commands share."""

import functools
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from kopa_env import EnvConfig, KopaError, support
from kopa_env.env import option_type
from kopa_launch.reporting.tables import table

if TYPE_CHECKING:
    from kopa_launch.rollout.arenas import ArenaConfig as ArenaConfig

T = TypeVar("T")
Function = Callable[..., Any]


class _UserPath(click.Path):
    """Expands `~`, which a shell leaves as it is in `--out=~/runs`."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(support.user_path(value), param, ctx)


FILE = _UserPath(dir_okay=False, path_type=Path)
FOLDER = _UserPath(file_okay=False, path_type=Path)
EXISTING_FILE = _UserPath(exists=True, dir_okay=False, path_type=Path)
COUNT = click.IntRange(min=1)

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
tasks_option = click.option(
    "--tasks",
    default="train",
    show_default=True,
    help="bench, hard, train, val, heldout, ladder, ladder-test or a task file.",
)
backend_option = click.option(
    "--backend", default="sandbox", show_default=True, help="sandbox, mirror:PATH, live[:CACHE] or cached[:CACHE]."
)
world_seed_option = click.option("--world-seed", type=int, help="Which sandbox world.")
seed_option = click.option("--seed", type=int, default=0, show_default=True)
shortest_option = click.option(
    "--shortest", type=COUNT, metavar="N", help="Take the N shortest oracle episodes' tasks, at most √N a scenario."
)
max_cardinality_option = click.option(
    "--max-cardinality", type=COUNT, metavar="N", help="Take only tasks that need at most N rows."
)
model_url_option = click.option("--model-url", help="Its OpenAI-compatible endpoint. A key is read from KOPA_LLM_KEY.")
specs_option = click.option(
    "--specs", multiple=True, type=click.Path(exists=True, dir_okay=False), help="A spec file of your own. Repeatable."
)


def backend_options(command: Function) -> Function:
    """--backend, --world-seed and --specs."""
    return backend_option(world_seed_option(specs_option(command)))


def arena_options(command: Function) -> Function:
    """--tasks and the backend's flags. The command gets them, and any of `env_options`, as `where`: an ArenaConfig."""

    @functools.wraps(command)
    def with_config(**flags: Any) -> Any:
        from kopa_launch.rollout.arenas import ArenaConfig

        chosen = {name: flags.pop(name) for name in ArenaConfig().model_dump() if name in flags}
        return command(where=checked(ArenaConfig, chosen), **flags)

    return tasks_option(backend_options(with_config))


def env_options(*without: str, only: str = "") -> Callable[[Function], Function]:
    """A flag for each field of `EnvConfig`, or for `only` one."""

    def add(command: Function) -> Function:
        for option in reversed(
            [each for each in fields(EnvConfig) if each.name not in without and only in ("", each.name)]
        ):
            name, kind, about = option.name.replace("_", "-"), option_type(option), option.metadata
            if isinstance(kind, tuple):
                kind = click.Choice(kind)
            elif kind is int:
                kind = click.IntRange(min=about["least"])
            flag = f"--{name}/--no-{name}" if kind is bool else f"--{name}"
            click.option(flag, type=kind, default=option.default, show_default=True, help=about["help"])(command)
        return command

    return add


def checked(model: type[T], flags: Mapping[str, Any]) -> T:
    """A Pydantic model of some flags, with its first fault as our error."""
    from pydantic import ValidationError

    try:
        return model(**flags)
    except ValidationError as error:
        raise KopaError(support.explain(error)) from None


def is_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


def refuse(names: Iterable[str], reason: str) -> None:
    """Fail if one of these flags was given."""
    for name in filter(is_given, sorted(names)):
        raise KopaError(f"--{name.replace('_', '-')} {reason}")


def check_replaceable(out: Path, key: str) -> None:
    """Refuse a file that cannot be made again, such as typed questions. Each line that the command writes has `key`."""
    if out.is_file() and out.suffix.lower() != ".zip":
        with out.open("rb") as file:
            if any(line.strip() and f'"{key}"'.encode() not in line for line in file):
                raise KopaError(f"{out} holds something that this command did not write; choose another --out")


def json_object(flag: str, text: str) -> dict[str, Any]:
    from kopa_env.tools import load_json

    try:
        given = load_json(text)
    except ValueError as error:
        raise KopaError(f"{flag} is not valid JSON: {error}") from None
    if not isinstance(given, dict):
        raise KopaError(f'{flag} must be a JSON object, such as {{"name": "value"}}')
    return given


def holding_task(task_id: str | None, where: "ArenaConfig") -> "ArenaConfig":
    """With the set to look for `--task` in: `--tasks` if it was given, and else the shipped set that has the id."""
    from kopa_env.tasks import NAMES, list_tasks

    tasks = where.tasks
    holders = (name for name in (tasks, *NAMES) if any(entry.id == task_id for entry in list_tasks(name)))
    holder = next(holders, tasks) if task_id else tasks
    if holder != tasks and is_given("tasks"):
        raise KopaError(f"task {task_id} is not in {tasks}; it is in --tasks {holder}")
    return where.model_copy(update={"tasks": holder})


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False, indent=2))


def echo_result(as_json: bool, value: object, text: str) -> None:
    if as_json:
        echo_json(value)
    else:
        click.echo(text)


def echo_table(rows: Iterable[Sequence[object]], headers: Sequence[str] = ()) -> None:
    click.echo(table(rows, headers))
