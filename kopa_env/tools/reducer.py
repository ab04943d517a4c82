"""`query_results`: joins, derives, filters, groups and sorts the rows that were really fetched, and no others."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, Literal

from pydantic import Field

from kopa_env import phrases
from kopa_env.backends.base import Row
from kopa_env.documents import Model
from kopa_env.tools import calculator, cells
from kopa_env.tools.arguments import Text, Texts
from kopa_env.tools.failures import CallError
from kopa_env.tools.frames import Frame

MAX_JOINED_CELLS = 10_000_000

Op = Literal["=", "!=", ">", ">=", "<", "<=", "contains", "not_contains", "starts_with", "in", "not_in"]

_ORDERINGS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_AGGREGATE = re.compile(r"count(?:\(\*?\))?|(sum|avg|min|max|count_distinct|count)\((.+)\)")


class Condition(Model):
    column: Text
    op: Op
    value: Text | Texts


class Join(Model):
    results: Texts = Field(min_length=1)
    on: Text
    to: Text | None = None
    keep: Literal["matched", "unmatched"] = "matched"


class Query(Model):
    """Applied in the order of its fields."""

    join: Join | None = None
    derive: dict[str, Text] = Field(default_factory=dict, max_length=8)
    where: tuple[Condition, ...] = Field(default=(), max_length=16)
    group_by: Texts = Field(default=(), max_length=8)
    aggregate: Texts = Field(default=(), max_length=16)
    sort: Texts = Field(default=(), max_length=8)
    offset: int = Field(default=0, ge=0, le=10**9)
    limit: int | None = Field(default=None, ge=1, le=10**9)
    select: Texts = ()


def reduce(frame: Frame, query: Query, other: Frame | None = None) -> Frame:
    """`other` holds the rows that `query.join` names."""
    if query.join and other:
        frame = _join(frame, other, query.join)
    for name, expression in query.derive.items():
        frame = _derive(frame, name, expression)
    for condition in query.where:
        frame = _filter(frame, condition)
    if query.group_by or query.aggregate:
        frame = _group(frame, query.group_by, query.aggregate)
    end = None if query.limit is None else query.offset + query.limit
    rows, tied = _sort(frame, query.sort, query.offset, end)
    frame = replace(frame, rows=rows[query.offset : end])
    columns = tuple(dict.fromkeys(query.select)) or frame.columns
    return Frame(columns, frame.project(columns), frame.labels, len(frame.rows), tied=tied)


def holds(op: Op, value: str | Sequence[str]) -> Callable[[str], bool]:
    """The test that a condition makes of a cell. Nothing is greater or less than a blank."""
    if op in ("=", "!=", "in", "not_in"):
        wanted = {cells.identity(item) for item in ([value] if isinstance(value, str) else value)}
        return lambda cell: (cells.identity(cell) in wanted) == (op in ("=", "in"))
    if not isinstance(value, str):
        raise CallError(phrases.LIST_NEEDS_IN.format(name=op))
    if op in _ORDERINGS:
        compare, pivot = _ORDERINGS[op], cells.magnitude(value)
        if pivot is None:
            return lambda cell: cell not in ("", "-") and compare(cell, value)
        return lambda cell: (size := cells.magnitude(cell)) is not None and compare(size, pivot)
    if op == "starts_with":
        return lambda cell: cell.startswith(value)
    return lambda cell: (value in cell) == (op == "contains")


def aggregate_parts(text: str) -> tuple[str, str, str]:
    """An aggregate's function, its column (blank for a plain count), and the name of its result."""
    match = _AGGREGATE.fullmatch(text)
    if match is None:
        raise CallError(phrases.BAD_AGGREGATE.format(text=text))
    function, column = match[1] or "count", (match[2] or "").strip()
    return function, column, f"{function}_{column}" if column else function


def _filter(frame: Frame, condition: Condition) -> Frame:
    place, test = frame.place(condition.column), holds(condition.op, condition.value)
    passing = set(filter(test, {row[place] for row in frame.rows}))
    return replace(frame, rows=[row for row in frame.rows if row[place] in passing])


def _derive(frame: Frame, name: str, expression: str) -> Frame:
    if not re.fullmatch(r"\w{1,40}", name):
        raise CallError(phrases.BAD_COLUMN_NAME.format(name=name))
    if name in frame.columns:
        raise CallError(phrases.REPEATED_COLUMN.format(name=name))
    formula, _ = calculator.compile_formula(expression, {column: at for at, column in enumerate(frame.columns)})
    rows = [(*row, calculator.apply(formula, row)) for row in frame.rows]
    return replace(frame, columns=(*frame.columns, name), rows=rows)


def _join(left: Frame, right: Frame, join: Join) -> Frame:
    here, there = left.place(join.on), right.place(join.to or join.on)
    partners: dict[object, list[Row]] = {}
    for row in right.rows:
        if row[there]:
            partners.setdefault(cells.identity(row[there]), []).append(row)
    matches = [partners.get(cells.identity(row[here]), ()) for row in left.rows]
    if join.keep == "unmatched":
        return replace(left, rows=[row for row, found in zip(left.rows, matches, strict=True) if not found])
    if sum(map(len, matches)) * (len(left.columns) + len(right.columns)) > MAX_JOINED_CELLS:
        raise CallError(phrases.TOO_LARGE.format(limit=MAX_JOINED_CELLS))
    columns, labels = list(left.columns), dict(left.labels)
    for original in right.columns:
        name = original
        while name in columns:
            name += "_2"
        columns.append(name)
        labels[name] = right.labels.get(original, "")
    rows = [row + partner for row, found in zip(left.rows, matches, strict=True) for partner in found]
    return Frame(tuple(columns), rows, labels, len(rows))


def _group(frame: Frame, by: Sequence[str], aggregates: Sequence[str]) -> Frame:
    groups: dict[Row, list[Row]] = {} if by else {(): []}
    for key, row in zip(frame.project(by), frame.rows, strict=True):
        groups.setdefault(key, []).append(row)
    parts = [aggregate_parts(text) for text in aggregates]
    columns = (*by, *(name for _, _, name in parts))
    if len(set(columns)) < len(columns):
        raise CallError(phrases.REPEATED_COLUMN.format(name=max(columns, key=columns.count)))
    jobs = [(function, frame.place(column) if column else None) for function, column, _ in parts]
    rows = [(*key, *(_summarise(function, at, members) for function, at in jobs)) for key, members in groups.items()]
    return Frame(columns, rows, frame.labels, len(rows))


def _summarise(function: str, place: int | None, rows: list[Row]) -> str:
    if place is None:
        return str(len(rows))
    values = [row[place] for row in rows if row[place] not in ("", "-")]
    if function in ("count", "count_distinct"):
        return str(len(values if function == "count" else set(values)))
    if function in ("min", "max"):
        keys = _sort_keys(values)
        return (min if function == "min" else max)(keys, key=keys.__getitem__, default="")
    numbers = [found for found in map(cells.number, values) if found is not None]
    if not numbers:
        return ""
    total = sum(numbers, Decimal(0))
    return cells.write(total if function == "sum" else total / len(numbers))


def _sort_keys(values: Iterable[str]) -> dict[str, Any]:
    """A key for each value that has a place in the column's order: by size if most of them have one, else as text."""
    present = [value for value in dict.fromkeys(values) if value not in ("", "-")]
    sizes = {value: size for value in present if (size := cells.magnitude(value)) is not None}
    return sizes if 2 * len(sizes) >= len(present) else {value: value for value in present}


def _sort(frame: Frame, by: Sequence[str], start: int, end: int | None) -> tuple[Sequence[Row], bool]:
    """The rows in order, with blanks last in either direction, and whether a tie touches rows `start` to `end`."""
    rows = frame.rows
    orders = []
    for column in reversed(by):
        place = frame.place(column.removeprefix("-"))
        keys = _sort_keys(row[place] for row in rows)
        ranked = [row for row in rows if row[place] in keys]
        ranked.sort(key=lambda row: keys[row[place]], reverse=column.startswith("-"))
        rows = ranked + [row for row in rows if row[place] not in keys]
        orders.append((place, keys))
    if not by:
        return rows, False
    near = rows[max(0, start - 1) : None if end is None else end + 1]
    return rows, len({tuple(keys.get(row[place]) for place, keys in orders) for row in near}) < len(near)
