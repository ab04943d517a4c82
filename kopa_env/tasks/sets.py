"""Task sets: JSON Lines files, one task a line."""

import gc
import json
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kopa_env.support.documents import explain, read_text
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path, write_text
from kopa_env.tasks.task import FORMAT, LEVELS, Task

SHIPPED = Path(__file__).parent / "shipped"
NAMES = ("bench", "train", "val", "heldout")


class TaskEntry:
    """What an arena needs to know of a task before playing it.

    Given a line of a shipped set, it builds the task on first use, since building all doubles the wait for a reset.
    """

    __slots__ = ("_task", "id", "needs_helpers", "source")

    def __init__(self, task: Task | str) -> None:
        fields = json.loads(task) if isinstance(task, str) else vars(task)
        self.id: str = fields["id"]
        self.source: str = fields["source"]
        self.needs_helpers = not fields.get("unaided_calls")
        self._task = task

    @property
    def task(self) -> Task:
        task = self._task
        if isinstance(task, str):
            task = self._task = _parse(task, f"the shipped task {self.id}")
        return task


def load_tasks(tasks: str | Path) -> tuple[Task, ...]:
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
    return tuple(map(TaskEntry, _read(path)))


def save_tasks(tasks: Iterable[Task], path: Path) -> None:
    write_text(path, "".join(f"{task.model_dump_json(exclude_defaults=True)}\n" for task in tasks))


def describe(tasks: Sequence[Task]) -> dict[str, Any]:
    calls = [task.optimal_calls for task in tasks]
    levels = Counter(task.level for task in tasks)
    return {
        "tasks": len(tasks),
        "by_domain": dict(Counter(task.domain for task in tasks).most_common()),
        "by_platform": dict(Counter(name for task in tasks for name in task.platforms).most_common()),
        "by_pattern": dict(Counter(task.pattern for task in tasks).most_common()),
        "by_cardinality": {level: levels[level] for level in LEVELS},
        "by_reach": dict(Counter(task.reach for task in tasks).most_common()),
        "mean_calls": statistics.fmean(calls),
        "max_calls": max(calls),
        "parallel_share": statistics.fmean(task.parallel for task in tasks),
        "mean_tools": statistics.fmean(len(task.tools) for task in tasks),
        "mean_limit_ratio": statistics.fmean(task.max_calls / task.optimal_calls for task in tasks),
        "with_writes": sum(bool(task.writes) for task in tasks),
        "without_helpers": sum(bool(task.unaided_calls) for task in tasks),
        "max_tokens": max(task.tokens for task in tasks),
    }


@cache
def _shipped(name: str) -> tuple[TaskEntry, ...]:
    return tuple(TaskEntry(line) for line in read_text(SHIPPED / f"{name}.jsonl").split("\n") if line.strip())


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
def _read(path: Path) -> tuple[Task, ...]:
    tasks: dict[str, Task] = {}
    # Not splitlines(): JSON text may hold U+2028 and its like.
    for number, line in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if text := line.strip().removeprefix("\ufeff"):  # Files joined end to end keep their BOMs.
            task = _parse(text, f"{path}, line {number}")
            if tasks.setdefault(task.id, task) is not task:
                raise KopaError(f"{path}, line {number}: id: {task.id} is used twice")
    if not tasks:
        raise KopaError(f"{path} holds no tasks")
    return tuple(tasks.values())


def _parse(text: str, place: str) -> Task:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        reason = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        raise KopaError(f"{place}: not one JSON object on one line: {reason}") from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise KopaError(f"{place}: format {data['format']} comes from a later release; upgrade kopa")
    try:
        return Task.model_validate(data)
    except ValidationError as error:
        raise KopaError(f"{place}: {explain(error)}") from None
