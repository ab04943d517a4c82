"""A tool call as SQL."""

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import apsw

from kopa_env.backends.rows import SEPARATOR, PackedColumns
from kopa_env.backends.sqlite.tables import ORDER, quote
from kopa_env.specs.backend import Row, Subset, Window
from kopa_env.specs.spec import Param, Refusal, Tool

_VARIABLE = re.compile(r"""('[^']*'|`[^`]*`|"[^"]*")|:(?=\w)""")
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
_PRIME = 2_147_483_579
"""It leaves 2 when divided by 3, so cubing is one to one, and a product of two remainders fits SQLite's integers."""


class Statement:
    def __init__(self, tool: Tool, args: Mapping[str, str], today: dt.date, subset: Subset | None = None) -> None:
        self.tool = tool
        self._bound = Bindings()
        condition = self._condition(args, today)
        if subset and subset.tool == tool.name:
            cut = self._condition(dict(subset.args), today, "_cut")
            condition += f" AND ({_rank(subset.seed)} < {subset.below:d} OR NOT coalesce({cut}, 0))"
        self._matching = f"FROM {quote(tool.name)} WHERE {condition}"
        self._ordering = f"ORDER BY {tool.order}, {ORDER}" if tool.order else f"ORDER BY {ORDER}"

    def _condition(self, args: Mapping[str, str], today: dt.date, prefix: str = "") -> str:
        """What a row must meet. The values are bound under names that begin with `prefix`."""
        tool, bound, conditions = self.tool, self._bound, ["1"]
        for index, (name, param) in enumerate(tool.params.items()):
            value = args.get(name) if param.default is None else _with_default(tool, name, args, today)
            if value is not None:
                # Bound by position too, since an imported parameter's name need not be an SQL identifier.
                bound[prefix + name] = bound[f"{prefix}_{index}"] = value
                if param.match != "ignored":
                    conditions.append(f"({_condition(param, tool.column_of(name), f':_{index}')})")
        joined = " AND ".join(conditions)
        return _VARIABLE.sub(lambda found: found[1] or f":{prefix}", joined) if prefix else joined

    def rank(self, connection: apsw.Connection, seed: int, place: int) -> int | None:
        """The rank of the matching row that has `place` others below it."""
        query = f"SELECT {_rank(seed)} {self._matching} ORDER BY 1 LIMIT 1 OFFSET {place:d}"
        rank: int | None = connection.execute(query, self._bound).get
        return rank

    def refusal(self, connection: apsw.Connection) -> Refusal | None:
        for refusal in self.tool.refusals:
            if connection.execute(f"SELECT {refusal.when}", self._bound).get:
                return refusal
        return None

    def count(self, connection: apsw.Connection) -> int:
        """How many rows the whole result has."""
        found = int(connection.execute(f"SELECT count(*) {self._matching}", self._bound).get)
        return min(found, self.tool.limit or found)

    def packed(
        self, connection: apsw.Connection, columns: tuple[str, ...], window: Window | None
    ) -> PackedColumns | None:
        """None if a cell holds the separator."""
        # SQLite keeps the order of a subquery that has a LIMIT.
        [(length, *texts)] = self._select(connection, columns, window, _packing(len(columns)))
        if None in texts:  # no rows, or one empty cell
            texts = [text or "" for text in texts]
        sound = length < 2 or sum([text.count(SEPARATOR) for text in texts]) == (length - 1) * len(texts)
        return PackedColumns(length, texts) if sound else None

    def rows(self, connection: apsw.Connection, columns: tuple[str, ...], window: Window | None) -> list[Row]:
        packed = self.packed(connection, columns, window)
        return packed.rows() if packed else list(self._select(connection, columns, window))

    def among(self, connection: apsw.Connection, columns: tuple[str, ...], numbers: Sequence[str]) -> list[Row]:
        """The rows that have one of these values in the column `ORDER`."""
        among = f"{ORDER} IN (SELECT value FROM json_each(:_among))"
        query = f"SELECT {_listed(columns)} {self._matching} AND {among}"
        return list(connection.execute(query, Bindings(self._bound, _among=f"[{','.join(numbers)}]")))

    def _select(
        self, connection: apsw.Connection, columns: tuple[str, ...], window: Window | None, outer: str = ""
    ) -> apsw.Cursor:
        offset, size = window or (0, -1)
        if (limit := self.tool.limit) and not 0 <= size <= limit - offset:
            size = max(0, limit - offset)
        query = f"SELECT {_listed(columns)} {self._matching} {self._ordering} LIMIT :_size OFFSET :_offset"
        bound = Bindings(self._bound, _size=size, _offset=offset)
        return connection.execute(f"{outer} FROM ({query})" if outer else query, bound)


class Bindings(dict[str, object]):
    """A parameter that was not given is NULL."""

    def __missing__(self, name: str) -> None:
        return None


def _rank(seed: int) -> str:
    """A shuffle of the rows, as SQL."""
    mixed = f"(({ORDER} % {_PRIME} * 48271 + {seed * 1_000_003 % _PRIME:d}) % {_PRIME})"
    return f"{mixed} * {mixed} % {_PRIME} * {mixed} % {_PRIME}"


@lru_cache(maxsize=1024)
def _listed(columns: tuple[str, ...]) -> str:
    return ", ".join(f"{quote(column)} AS _c{at}" for at, column in enumerate(columns))


@lru_cache(maxsize=64)
def _packing(width: int) -> str:
    return ", ".join(["SELECT count(*)", *(f"group_concat(_c{at}, '{SEPARATOR}')" for at in range(width))])


def _with_default(tool: Tool, name: str, args: Mapping[str, str], today: dt.date) -> str | None:
    """A default may be another parameter's value, and so on, and even in a circle."""
    for _ in range(len(tool.params) + 1):
        if name in args or name not in tool.params:
            break
        default = tool.params[name].default
        if default == "{today}":
            return f"{today:%Y%m%d}"
        if not default or not default.startswith("{"):
            return default
        name = default[1:-1]
    return args.get(name)


def _condition(param: Param, column: str, value: str) -> str:
    if param.sql:
        return param.sql
    if param.type in ("integer", "number") and param.match in ("gte", "lte"):
        comparison = ">=" if param.match == "gte" else "<="
        return f"{quote(column)} != '' AND CAST({quote(column)} AS REAL) {comparison} CAST({value} AS REAL)"
    return _CONDITIONS[param.match].format(column=quote(column), value=value)


def narrow(tool: Tool, connection: apsw.Connection) -> Tool | None:
    """The tool without the parameters and fields that its table lacks; None if it cannot do without them."""
    columns = {row[1].lower() for row in connection.execute(f"PRAGMA table_info({quote(tool.name)})")}

    def works(clause: str) -> bool:
        try:
            connection.execute(f"SELECT 1 FROM {quote(tool.name)} {clause} LIMIT 0", Bindings(), can_cache=False)
        except apsw.SQLError:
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
