"""A large task set as a ZIP file, from which one task can be read without the others.

The member `index` has a line for each task: its id, its source, its member, its line there, and whether it needs the
helpers. A member opens with the method that its tasks share, and goes on with a task on each line.
"""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from kopa_env.support.storage import atomic
from kopa_env.tasks.plan import Method
from kopa_env.tasks.task import Task

_SHARED = {"steps", "answer", "traps"}


def write_archive(tasks: Sequence[Task], path: Path) -> None:
    members: dict[str, tuple[int, list[str]]] = {}
    index = []
    for task in tasks:
        method = task.plan.model_dump_json(exclude_defaults=True, include=_SHARED)
        number, lines = members.setdefault(method, (len(members), [method]))
        index.append(json.dumps([task.id, task.source, number, len(lines), not task.unaided_calls]))
        lines.append(task.model_dump_json(exclude_defaults=True, exclude={"plan": _SHARED}))
    with atomic(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, lines in (("index", index), *members.values()):
            # A ZipInfo has a fixed date, so that the same tasks give the same bytes.
            archive.writestr(zipfile.ZipInfo(str(name)), "\n".join(lines), zipfile.ZIP_DEFLATED, 9)


class Archive:
    """Holds the file's bytes, so that threads and forked processes share no position in it."""

    def __init__(self, data: bytes) -> None:
        self._data, self._file = data, zipfile.ZipFile(io.BytesIO(data))
        self._member = lru_cache(maxsize=None)(self._read)

    def __reduce__(self) -> tuple[Any, ...]:
        return Archive, (self._data,)

    def __iter__(self) -> Iterator[tuple[str, str, int, int, bool]]:
        yield from json.loads(b"[%b]" % self._file.read("index").replace(b"\n", b","))

    def fields(self, member: int, line: int) -> dict[str, Any]:
        """One task's fields. Its steps are the same objects as those of the other tasks of its member."""
        method, lines = self._member(member)
        fields: dict[str, Any] = json.loads(lines[line])
        fields["plan"] |= dict(method)
        return fields

    def _read(self, member: int) -> tuple[Method, list[bytes]]:
        lines = self._file.read(str(member)).split(b"\n")
        return Method.model_validate_json(lines[0]), lines
