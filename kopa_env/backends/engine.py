"""The table engine: a tool call as a query on SQLite. The sandbox and the mirrors differ only in their files."""

import datetime as dt
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from kopa_env.backends.base import Result, Row, Window
from kopa_env.backends.rows import Deferred, Settled, weigh
from kopa_env.backends.statement import Statement
from kopa_env.errors import KopaError
from kopa_env.memo import MEMO
from kopa_env.tools.spec import Tool
from kopa_env.world.tables import quote

DEFERRED_CELLS = 10_000
"""Beyond this many, it is quicker to query a result again for each use than to read all of it once."""
_WIDE = 32
"""With more fields than this, counting the rows costs little beside reading them."""


class TableBackend:
    """Answers any valid call from read-only tables. `locate` gives a platform's file, or None if it has no data.

    Each file is opened once in a process, by `open_file`, unless `opened` already has its connection.
    """

    def __init__(
        self,
        source: str,
        today: dt.date,
        locate: Callable[[str], Path | None],
        opened: Mapping[Path, sqlite3.Connection] | None = None,
    ) -> None:
        self.source = source
        self.today = today
        self._locate = locate
        self._start()
        self._connections.update(opened or {})

    def _start(self) -> None:
        self._pid = os.getpid()
        self._lock = threading.Lock()
        self._paths: dict[str, Path | None] = {}
        self._connections: dict[Path, sqlite3.Connection] = {}
        self._offers: dict[str, tuple[Tool, Tool | None]] = {}
        self._stamp = object()

    def __reduce__(self) -> tuple[Any, ...]:
        return TableBackend, (self.source, self.today, self._locate)

    def offer(self, tool: Tool) -> Tool | None:
        known = self._offers.get(tool.name)
        if known is None or known[0] is not tool:
            known = self._offers[tool.name] = tool, self._narrow(tool)
        return known[1]

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        key = (self._stamp, tool.name, *sorted(args.items()), window)
        result: Result | None = MEMO.get(key)
        if result is None:
            with self._guard():
                result = MEMO.get(key)  # A group's episodes ask together, and the first has answered for all.
                if result is None:
                    try:
                        result = self._query(tool, args, window)
                    except sqlite3.Error as error:
                        raise self._failure(tool, error) from error
                    MEMO.put(key, result, weigh(result.rows))
        return result

    def call_sparingly(self, tool: Tool, args: Mapping[str, str], total: int | None) -> Result:
        """A whole result, which if large is read only as it is used. `total` is its size, if a page has told it."""
        if total is None and len(tool.fields) > _WIDE:
            total = self.call(tool, args, Window(0, 1)).total
        if total is None or total * len(tool.fields) <= DEFERRED_CELLS or tool.limit:
            return self.call(tool, args)
        stamp = (self._stamp, tool.name, *sorted(args.items()))
        rows = Deferred(stamp, tuple(tool.fields), total, partial(self._read, tool, dict(args)))
        return Result(tuple(tool.fields), rows, total, source=self._origin)

    def values(self, tool: Tool, param: str) -> set[str]:
        """Every value of `param` for which the tool has rows."""
        query = f"SELECT DISTINCT {quote(tool.column_of(param))} FROM {quote(tool.name)}"
        with self._guard():
            connection = self._connect(tool)
            return {value for (value,) in connection.execute(query)} if connection else set()

    def open_file(self, path: Path) -> sqlite3.Connection:
        return read_only(path)

    @contextmanager
    def reading(self, path: Path) -> Iterator[sqlite3.Connection]:
        """A file's connection, which no other thread uses during the block."""
        with self._guard():
            yield self._file(path)

    def close(self) -> None:
        with self._guard():
            while self._connections:
                self._connections.popitem()[1].close()

    def _guard(self) -> threading.Lock:
        if self._pid != os.getpid():  # Neither a connection nor a held lock survives a fork.
            self._start()
        return self._lock

    def _connect(self, tool: Tool) -> sqlite3.Connection | None:
        platform = tool.platform.name
        if platform not in self._paths:
            self._paths[platform] = self._locate(platform)
        path = self._paths[platform]
        return self._file(path) if path else None

    def _file(self, path: Path) -> sqlite3.Connection:
        if path not in self._connections:
            self._connections[path] = self.open_file(path)
        return self._connections[path]

    def _narrow(self, tool: Tool) -> Tool | None:
        with self._guard():
            connection = self._connect(tool)
            if connection is None:
                return None
            try:
                columns = {row[1].lower() for row in connection.execute(f"PRAGMA table_info({quote(tool.name)})")}
            except sqlite3.Error as error:
                raise KopaError(f"{self.source} cannot be read: {error}") from error

            def works(clause: str) -> bool:
                try:
                    connection.execute(f"SELECT 1 FROM {quote(tool.name)} {clause} LIMIT 0", dict.fromkeys(tool.params))
                except sqlite3.OperationalError:
                    return False
                return True

            params = {
                name: param
                for name, param in tool.params.items()
                if param.match == "ignored"
                or (works(f"WHERE {param.sql}") if param.sql else tool.column_of(name).lower() in columns)
            }
            fields = {name: label for name, label in tool.fields.items() if name.lower() in columns}
            if not fields or any(param.required and name not in params for name, param in tool.params.items()):
                return None
            order = tool.order if tool.order and works(f"ORDER BY {tool.order}") else None
            if tool.limit and order != tool.order:
                return None  # The first few rows of another order would be a wrong answer, not a narrower one.
        if (params, fields, order) == (tool.params, tool.fields, tool.order):
            return tool
        return tool.model_copy(update={"params": params, "fields": fields, "order": order})

    @property
    def _origin(self) -> str:
        return self.source.partition(":")[0]

    def _failure(self, tool: Tool, cause: object) -> KopaError:
        return KopaError(f"{self.source} cannot answer {tool.name}: {cause}")

    def _query(self, tool: Tool, args: Mapping[str, str], window: Window | None) -> Result:
        connection = self._connect(tool)
        if connection is None:
            return Result(error_class="miss", message=f"no data for {tool.name}", source=self._origin)
        statement = Statement(tool, args, self.today)
        if refusal := statement.refusal(connection):
            return Result(error_class="bad_request", code=refusal.code, message=refusal.message, source=self._origin)

        columns = tuple(tool.fields)
        if window is None or tool.limit:
            rows = statement.rows(connection, columns, tool.limit)
            total = len(rows)
            if window:
                rows = rows[window.offset : window.offset + window.size]
        else:
            rows = statement.rows(connection, columns, window.size, window.offset)
            ends_here = len(rows) < window.size and (rows or not window.offset)
            total = window.offset + len(rows) if ends_here else statement.count(connection)
        told = window is None or not tool.paging or tool.paging.counts
        return Result(columns, Settled(rows), total if told else None, source=self._origin)

    def _read(
        self,
        tool: Tool,
        args: Mapping[str, str],
        columns: tuple[str, ...],
        limit: int | None = None,
        among: Sequence[object] | None = None,
    ) -> list[Row]:
        with self._guard():
            connection = self._connect(tool)
            if connection is None:
                raise self._failure(tool, "its file is gone")
            try:
                return Statement(tool, args, self.today).rows(connection, columns, limit, among=among)
            except sqlite3.Error as error:
                raise self._failure(tool, error) from error


def read_only(path: Path) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
    connection = sqlite3.connect(uri, uri=True, check_same_thread=False, cached_statements=64)
    with suppress(sqlite3.DatabaseError):  # A damaged file is reported by whoever reads it.
        # In KiB, for each of a world's files. The system keeps the pages too, once for all processes.
        connection.execute("PRAGMA cache_size = -512")
    return connection
