"""Task sets: JSON Lines files with one task a line, or archives."""

import gc
import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, overload
from zipfile import BadZipFile, ZipFile

from pydantic import ValidationError

from kopa_env.support.documents import explain, read_text
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path, write_text
from kopa_env.tasks.archive import Archive, write_archive
from kopa_env.tasks.plan_free import AnyTask, PlanFreeTask, with_plans
from kopa_env.tasks.task import FORMAT, Task
from kopa_env.tools.registry import ToolRegistry

SHIPPED = Path(__file__).parent / "shipped"
NAMES = ("bench", "hard", "train", "val", "heldout", "ladder", "ladder-test")


class TaskEntry:
    """What an arena needs to know of a task before playing it. A shipped or archived task is built on first use."""

    __slots__ = ("_task", "id", "needs_helpers", "source")

    def __init__(self, task: AnyTask | Callable[[], Any], task_id: str, source: str, needs_helpers: bool) -> None:
        self._task, self.id, self.source, self.needs_helpers = task, task_id, source, needs_helpers

    @classmethod
    def of(cls, task: AnyTask) -> "TaskEntry":
        return cls(task, task.id, task.source, isinstance(task, Task) and not task.unaided_calls)

    @property
    def task(self) -> AnyTask:
        if callable(task := self._task):
            task = self._task = Task.model_validate(task())
        return task

    @property
    def is_plan_free(self) -> bool:
        return type(self._task) is PlanFreeTask

    def complete(self, registry: ToolRegistry) -> None:
        """Fill in what a task with no plan leaves to its tools and its backend."""
        if isinstance(self._task, PlanFreeTask):
            self._task = self._task.completed(registry)


@overload
def load_tasks(tasks: Literal["bench", "hard", "train", "val", "heldout"]) -> tuple[Task, ...]: ...
@overload
def load_tasks(tasks: str | Path) -> tuple[AnyTask, ...]: ...
def load_tasks(tasks: str | Path) -> tuple[AnyTask, ...]:
    """A shipped set by name, or a file."""
    with _without_collection():
        return tuple(entry.task for entry in list_tasks(tasks))


def list_tasks(tasks: str | Path) -> tuple[TaskEntry, ...]:
    """A user's file is checked whole, so that a fault in it is reported now and not in the middle of a run."""
    if isinstance(tasks, str) and tasks in NAMES:
        return _shipped(tasks)
    path = user_path(tasks)
    if not path.exists():
        raise KopaError(f"{tasks} is neither a task file nor one of the sets {', '.join(NAMES)}")
    return _checked_archive(path) if _is_archive(path) else tuple(map(TaskEntry.of, _read(path)))


def save_tasks(tasks: Iterable[AnyTask], path: str | Path) -> None:
    """Write a file that `load_tasks` reads: JSON Lines, or an archive if the name ends in .zip."""
    tasks, path = list(tasks), user_path(path)
    if twice := [task_id for task_id, count in Counter(task.id for task in tasks).items() if count > 1]:
        raise KopaError(f"{path} was not written: the id {twice[0]} is used twice")
    if _is_archive(path):
        write_archive(with_plans(tasks, "a .zip archive", "write a .jsonl file"), path)
    else:
        write_text(path, "".join(f"{task.model_dump_json(exclude_defaults=True)}\n" for task in tasks))


@cache
def _shipped(name: str) -> tuple[TaskEntry, ...]:
    if (path := SHIPPED / f"{name}.zip").exists():
        return _archived(path)
    rows = map(json.loads, read_text(path.with_suffix(".jsonl")).rstrip().split("\n"))
    return tuple(TaskEntry(row.copy, row["id"], row["source"], "unaided_calls" not in row) for row in rows)


def _archived(path: Path) -> tuple[TaskEntry, ...]:
    archive = Archive(path.read_bytes())
    return tuple(
        TaskEntry(partial(archive.fields, member, line), task_id, source, needs_helpers)
        for task_id, source, member, line, needs_helpers in archive
    )


def _is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _checked_archive(path: Path) -> tuple[TaskEntry, ...]:
    """Nobody edits an archive, so its checksums and its first task stand for all of it."""
    try:
        with ZipFile(path) as archive:
            if damaged := archive.testzip():
                raise BadZipFile(f"{damaged} is damaged")
        first, *others = _archived(path)
        return TaskEntry.of(first.task), *others
    except ValidationError as error:
        raise KopaError(f"{path}: {explain(error)}") from None
    except (BadZipFile, zlib.error, ValueError, LookupError, TypeError) as error:
        raise KopaError(f"{path} is not an archive that `kopa tasks build` wrote: {error}") from None


@contextmanager
def _without_collection() -> Iterator[None]:
    """Tasks are many objects and no garbage, and the collector's passes over them take a quarter of a load."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_without_collection()
def _read(path: Path) -> tuple[AnyTask, ...]:
    tasks: dict[str, AnyTask] = {}
    # Not splitlines(): JSON text may hold U+2028 and its like.
    for number, line in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if text := line.strip().removeprefix("\ufeff"):  # Files joined end to end keep their BOMs.
            task = _parse(text, f"{path}, line {number}")
            if tasks.setdefault(task.id, task) is not task:
                same = ", for the same question" * (tasks[task.id].question == task.question)
                raise KopaError(f"{path}, line {number}: id: {task.id} is used twice{same}")
    if not tasks:
        raise KopaError(f"{path} holds no tasks")
    return tuple(tasks.values())


def _parse(text: str, place: str) -> AnyTask:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        reason = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        raise KopaError(f"{place}: not one JSON object on one line: {reason}") from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise KopaError(f"{place}: format {data['format']} comes from a later release; upgrade kopa")
    try:
        if isinstance(data, dict) and "plan" not in data:  # A float would not keep every digit of an answer.
            return PlanFreeTask.model_validate(json.loads(text, parse_float=Decimal))
        return Task.model_validate(data)
    except ValidationError as error:
        raise KopaError(f"{place}: {explain(error)}") from None
