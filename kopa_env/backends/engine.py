"""The table engine: a tool call as a query on SQLite. The sandbox and the mirrors differ only in their files."""

import datetime as dt
import os
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kopa_env.backends.base import Result, Window
from kopa_env.errors import KopaError
from kopa_env.tools.spec import Param, Tool
from kopa_env.world.tables import ORDER, quote

_CACHED_CELLS = 1_000_000
_CONDITIONS = {
    "exact": "{column} = {value}",
    "contains": "instr({column}, {value}) > 0",
    "prefix": "instr({column}, {value}) = 1",
    "gte": "{column} >= {value}",
    "lte": "{column} != '' AND {column} <= {value}",
    "any_of": "{column} != '' AND instr(',' || replace({value}, ' ', '') || ',', ',' || {column} || ',') > 0",
    "between": "{column} BETWEEN substr({value}, 1, instr({value}, '~') - 1)"
    " AND substr({value}, instr({value}, '~') + 1)",
}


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
        self._results: OrderedDict[tuple[object, ...], Result] = OrderedDict()
        self._cells = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return TableBackend, (self.source, self.today, self._locate)

    def offer(self, tool: Tool) -> Tool | None:
        known = self._offers.get(tool.name)
        if known is None or known[0] is not tool:
            known = self._offers[tool.name] = tool, self._narrow(tool)
        return known[1]

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        key = (tool.name, *sorted(args.items()), window)
        with self._guard():
            if (result := self._results.get(key)) is not None:
                self._results.move_to_end(key)
                return result
            try:
                result = self._query(tool, args, window)
            except sqlite3.Error as error:
                raise KopaError(f"{self.source} cannot answer {tool.name}: {error}") from error
            if _weight(result) <= _CACHED_CELLS // 2:
                self._results[key] = result
                self._cells += _weight(result)
                while self._cells > _CACHED_CELLS:
                    self._cells -= _weight(self._results.popitem(last=False)[1])
            return result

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

    def _query(self, tool: Tool, args: Mapping[str, str], window: Window | None) -> Result:
        connection = self._connect(tool)
        origin = self.source.partition(":")[0]
        if connection is None:
            return Result(error_class="miss", message=f"no data for {tool.name}", source=origin)
        bound = _Bindings(self._with_defaults(tool, args))
        for refusal in tool.refusals:
            if connection.execute(f"SELECT {refusal.when}", bound).fetchone()[0]:
                return Result(error_class="bad_request", code=refusal.code, message=refusal.message, source=origin)

        conditions = ["1"]
        for index, (name, param) in enumerate(tool.params.items()):
            if name in bound and param.match != "ignored":
                # Bound by position, since an imported parameter's name need not be an SQL identifier.
                bound[f"_{index}"] = bound[name]
                conditions.append(f"({_condition(param, tool.column_of(name), f':_{index}')})")
        matching = f"FROM {quote(tool.name)} WHERE {' AND '.join(conditions)}"
        ordering = f"{tool.order}, {ORDER}" if tool.order else ORDER
        select = f"SELECT {', '.join(map(quote, tool.fields))} {matching} ORDER BY {ordering}"

        if window is None or tool.limit:
            rows = connection.execute(f"{select} LIMIT {tool.limit or -1}", bound).fetchall()
            total: int | None = len(rows)
            if window is None:
                return Result(tuple(tool.fields), rows, total, source=origin)
            rows = rows[window.offset : window.offset + window.size]
        else:
            rows = connection.execute(f"{select} LIMIT {window.size} OFFSET {window.offset}", bound).fetchall()
            if len(rows) < window.size and (rows or not window.offset):
                total = window.offset + len(rows)
            else:
                total = connection.execute(f"SELECT count(*) {matching}", bound).fetchone()[0]
        return Result(tuple(tool.fields), rows, total if not tool.paging or tool.paging.counts else None, source=origin)

    def _with_defaults(self, tool: Tool, args: Mapping[str, str]) -> dict[str, str]:
        def value(name: str, hops: int) -> str | None:
            if name in args or name not in tool.params or hops > len(tool.params):
                return args.get(name)
            default = tool.params[name].default
            if default == "{today}":
                return f"{self.today:%Y%m%d}"
            return value(default[1:-1], hops + 1) if default and default.startswith("{") else default

        return {name: given for name in tool.params if (given := value(name, 0)) is not None}


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)


class _Bindings(dict[str, str]):
    def __missing__(self, name: str) -> None:
        return None


def _condition(param: Param, column: str, value: str) -> str:
    if param.sql:
        return param.sql
    if param.type in ("integer", "number") and param.match in ("gte", "lte"):
        comparison = ">=" if param.match == "gte" else "<="
        return f"{quote(column)} != '' AND CAST({quote(column)} AS REAL) {comparison} CAST({value} AS REAL)"
    return _CONDITIONS[param.match].format(column=quote(column), value=value)


def _weight(result: Result) -> int:
    return 50 + len(result.rows) * len(result.columns)
