"""A tool call as SQL."""

import datetime as dt
import json
import sqlite3
from collections.abc import Mapping, Sequence
from functools import lru_cache

from kopa_env.backends.base import Row
from kopa_env.tools.spec import Param, Refusal, Tool
from kopa_env.world.tables import ORDER, quote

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


class Statement:
    def __init__(self, tool: Tool, args: Mapping[str, str], today: dt.date) -> None:
        self.tool = tool
        self._bound = _Bindings(_with_defaults(tool, args, today))
        conditions = ["1"]
        for index, (name, param) in enumerate(tool.params.items()):
            if name in self._bound and param.match != "ignored":
                # Bound by position, since an imported parameter's name need not be an SQL identifier.
                self._bound[f"_{index}"] = self._bound[name]
                conditions.append(f"({_condition(param, tool.column_of(name), f':_{index}')})")
        self._matching = f"FROM {quote(tool.name)} WHERE {' AND '.join(conditions)}"

    def refusal(self, connection: sqlite3.Connection) -> Refusal | None:
        for refusal in self.tool.refusals:
            if connection.execute(f"SELECT {refusal.when}", self._bound).fetchone()[0]:
                return refusal
        return None

    def count(self, connection: sqlite3.Connection) -> int:
        return int(connection.execute(f"SELECT count(*) {self._matching}", self._bound).fetchone()[0])

    def rows(
        self,
        connection: sqlite3.Connection,
        columns: tuple[str, ...],
        limit: int | None = None,
        offset: int = 0,
        among: Sequence[object] | None = None,
    ) -> list[Row]:
        """`among` keeps only the rows that have one of these values in the column `ORDER`."""
        matching, bound = self._matching, self._bound
        if among is not None:
            matching += f" AND {ORDER} IN (SELECT value FROM json_each(:_among))"
            bound = _Bindings(bound, _among=json.dumps(among))
        ordering = f"{self.tool.order}, {ORDER}" if self.tool.order else ORDER
        query = f"SELECT {_listed(columns)} {matching} ORDER BY {ordering}"
        return connection.execute(f"{query} LIMIT {-1 if limit is None else limit} OFFSET {offset}", bound).fetchall()


class _Bindings(dict[str, str]):
    def __missing__(self, name: str) -> None:
        return None


@lru_cache(maxsize=1024)
def _listed(columns: tuple[str, ...]) -> str:
    return ", ".join(map(quote, columns))


def _with_defaults(tool: Tool, args: Mapping[str, str], today: dt.date) -> dict[str, str]:
    def value(name: str, hops: int) -> str | None:
        if name in args or name not in tool.params or hops > len(tool.params):
            return args.get(name)
        default = tool.params[name].default
        if default == "{today}":
            return f"{today:%Y%m%d}"
        return value(default[1:-1], hops + 1) if default and default.startswith("{") else default

    possible = (name for name, param in tool.params.items() if name in args or param.default is not None)
    return {name: given for name in possible if (given := value(name, 0)) is not None}


def _condition(param: Param, column: str, value: str) -> str:
    if param.sql:
        return param.sql
    if param.type in ("integer", "number") and param.match in ("gte", "lte"):
        comparison = ">=" if param.match == "gte" else "<="
        return f"{quote(column)} != '' AND CAST({quote(column)} AS REAL) {comparison} CAST({value} AS REAL)"
    return _CONDITIONS[param.match].format(column=quote(column), value=value)
