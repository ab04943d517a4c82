"""A tool call as a query on SQLite. The sandbox and the mirrors differ only in their files."""

import datetime as dt
import os
import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import apsw

from kopa_env.backends.rows import ENTRY_BYTES, LazyRows, PackedColumns, weigh
from kopa_env.backends.sqlite.result_cache import RESULTS
from kopa_env.backends.sqlite.sql import Statement, narrow
from kopa_env.backends.sqlite.tables import quote
from kopa_env.specs.backend import Backend, Result, Row, Subset, Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError

LAZY_CELLS = 30_000
"""Beyond this many, it is quicker to query a result again for each use than to hold it."""

T = TypeVar("T")


class SqliteBackend(Backend):
    """Answers any valid call from read-only tables. `locate` gives a platform's file, or None if it has no data.

    Each file is opened once in a process, by `open_file`, unless `opened` already has its connection.
    """

    local = True

    def __init__(
        self,
        source: str,
        today: dt.date,
        locate: Callable[[str], Path | None],
        opened: Mapping[Path, apsw.Connection] | None = None,
    ) -> None:
        self.source = source
        self._today = today
        self._locate = locate
        self._start()
        self._connections.update(opened or {})

    def _start(self) -> None:
        self._pid = os.getpid()
        self._lock = threading.Lock()
        self._paths: dict[str, Path | None] = {}
        self._connections: dict[Path, apsw.Connection] = {}
        self._offers: dict[str, tuple[Tool, Tool | None]] = {}
        self._identity = object()

    def __reduce__(self) -> tuple[Any, ...]:
        return SqliteBackend, (self.source, self.today, self._locate)

    @property
    def today(self) -> dt.date:
        return self._today

    def offer(self, tool: Tool) -> Tool | None:
        known = self._offers.get(tool.name)
        if known is None or known[0] is not tool:
            known = self._offers[tool.name] = tool, self._narrow(tool)
        return known[1]

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        return self.call_lazily(tool, args, window, 0)

    def call_lazily(
        self,
        tool: Tool,
        args: Mapping[str, str],
        window: Window | None,
        width: int,
        total: int | None = None,
        subset: Subset | None = None,
    ) -> Result:
        key = (tool.name, subset, width, *args.items())

        def query() -> Result:
            return self._query(Statement(tool, args, self.today, subset), window, width, total, key)

        with self._guard():  # A group's episodes ask together, and the first answers for all.
            try:
                return self.remember((window, key), query, _size)
            except apsw.Error as error:
                raise self._failure(tool, error) from error

    def remember(self, key: Hashable, compute: Callable[[], T], size: Callable[[T], int]) -> T:
        return RESULTS.get((self._identity, key), compute, size)

    def values(self, tool: Tool, param: str) -> set[str]:
        query = f"SELECT DISTINCT {quote(tool.column_of(param))} FROM {quote(tool.name)}"
        with self._guard():
            connection = self._connect(tool)
            return {value for (value,) in connection.execute(query)} if connection else set()

    def subset(self, tool: Tool, args: Mapping[str, str], size: int, seed: int) -> Subset | None:
        statement = Statement(tool, args, self.today)
        last = self.run(tool, lambda file: statement.rank(file, seed, size - 1))
        return None if last is None else Subset(tool.name, tuple(args.items()), seed, last + 1)

    def within(self, subset: Subset) -> Backend:
        return _Within(self, subset)

    def file_of(self, tool: Tool) -> Path | None:
        if (platform := tool.platform.name) not in self._paths:
            self._paths[platform] = self._locate(platform)
        return self._paths[platform]

    def open_file(self, path: Path) -> apsw.Connection:
        return read_only(path)

    @contextmanager
    def reading(self, path: Path) -> Iterator[apsw.Connection]:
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

    def _connect(self, tool: Tool) -> apsw.Connection | None:
        return self._file(path) if (path := self.file_of(tool)) else None

    def _file(self, path: Path) -> apsw.Connection:
        if path not in self._connections:
            self._connections[path] = self.open_file(path)
        return self._connections[path]

    def _narrow(self, tool: Tool) -> Tool | None:
        with self._guard():
            connection = self._connect(tool)
            try:
                return narrow(tool, connection) if connection else None
            except apsw.Error as error:
                raise KopaError(f"{self.source} cannot be read: {error}") from error

    @property
    def _origin(self) -> str:
        return self.source.partition(":")[0]

    def _failure(self, tool: Tool, cause: object) -> KopaError:
        return KopaError(f"{self.source} cannot answer {tool.name}: {cause}")

    def _query(
        self, statement: Statement, window: Window | None, width: int, total: int | None, key: Hashable
    ) -> Result:
        connection = self._connect(tool := statement.tool)
        if connection is None:
            return Result(error_class="miss", message=f"no data for {tool.name}", source=self._origin)
        if refusal := statement.refusal(connection):
            return Result(error_class="bad_request", code=refusal.code, message=refusal.message, source=self._origin)

        columns, held = tuple(tool.fields), None
        if leading := columns[:width]:
            most, start = LAZY_CELLS // len(leading), None
            if (total or 0) <= most:  # For most results, this one scan gives every page, the count and the whole.
                start = self.remember(key, lambda: statement.packed(connection, leading, Window(0, most + 1)), _weight)
            total = start.length if start and start.length <= most else total
            if window is None:
                total = statement.count(connection) if total is None else total
                held = start if total <= most else PackedColumns(total, ())
            elif start and (start.length <= most or window.offset + window.size <= most):
                held = start.page(*window)
            else:
                held = statement.packed(connection, leading, window)
        rows: Sequence[Row]
        if held:
            rows = LazyRows(columns, held, _Source(self, statement, window))
        else:
            rows = statement.rows(connection, columns, window)

        if window is None:
            total = len(rows)
        elif tool.paging and not tool.paging.counts:
            total = None
        elif len(rows) < window.size and (rows or not window.offset):
            total = window.offset + len(rows)
        elif total is None:
            total = statement.count(connection)
        return Result(columns, rows, total, source=self._origin)

    def run(self, tool: Tool, query: Callable[[apsw.Connection], T]) -> T:
        """A query on the file of a tool that has answered before."""
        with self._guard():
            connection = self._connect(tool)
            if connection is None:
                raise self._failure(tool, "its file is gone")
            try:
                return query(connection)
            except apsw.Error as error:
                raise self._failure(tool, error) from error


class _Within(Backend):
    """It shares the connections and the cache of the whole."""

    local = True

    def __init__(self, whole: SqliteBackend, subset: Subset) -> None:
        self.source, self._whole, self._subset = whole.source, whole, subset

    @property
    def today(self) -> dt.date:
        return self._whole.today

    def offer(self, tool: Tool) -> Tool | None:
        return self._whole.offer(tool)

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        return self.call_lazily(tool, args, window, 0)

    def call_lazily(
        self, tool: Tool, args: Mapping[str, str], window: Window | None, width: int, total: int | None = None
    ) -> Result:
        subset = self._subset if tool.name == self._subset.tool else None
        return self._whole.call_lazily(tool, args, window, width, total, subset)

    def remember(self, key: Hashable, compute: Callable[[], T], size: Callable[[T], int]) -> T:
        return self._whole.remember((self._subset, key), compute, size)

    def digest(self, tool: Tool) -> str:
        return self._whole.digest(tool)

    def within(self, subset: Subset) -> Backend:
        return self._whole.within(subset)


def _size(result: Result) -> int:
    return weigh(result.rows)


def _weight(held: PackedColumns | None) -> int:
    return held.weight() if held else ENTRY_BYTES


class _Source(NamedTuple):
    backend: SqliteBackend
    statement: Statement
    window: Window | None

    def rows(self, columns: tuple[str, ...], limit: int | None = None) -> list[Row]:
        window = self.window
        if limit is not None:
            window = Window(window.offset, min(window.size, limit)) if window else Window(0, limit)
        return self.backend.run(self.statement.tool, lambda file: self.statement.rows(file, columns, window))

    def among(self, columns: tuple[str, ...], numbers: Sequence[str]) -> list[Row]:
        return self.backend.run(self.statement.tool, lambda file: self.statement.among(file, columns, numbers))


def read_only(path: Path) -> apsw.Connection:
    """Through APSW, whose own build of SQLite reads rows in half the time of the one that Debian gives Python."""
    flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI | apsw.SQLITE_OPEN_NOMUTEX
    try:
        connection = apsw.Connection(f"{path.resolve().as_uri()}?immutable=1", flags, statementcachesize=64)
    except apsw.Error as error:
        raise KopaError(f"{path} cannot be opened: {error}") from error
    # Or it plans a query again for each new value.
    connection.config(apsw.SQLITE_DBCONFIG_ENABLE_QPSG, 1)
    # APSW runs whatever follows a semicolon, and the SQL in a spec must not reach another file.
    connection.limit(apsw.SQLITE_LIMIT_ATTACHED, 0)
    with suppress(apsw.Error):  # A damaged file is reported by whoever reads it.
        # In KiB, for each of a world's files. The system keeps the pages too, once for all processes.
        connection.execute("PRAGMA cache_size = -512")
    return connection
