"""`query_results`: joins, derives, filters, groups and sorts the rows that were really fetched, and no others."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from operator import itemgetter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kopa_env import phrases
from kopa_env.backends.base import Row
from kopa_env.documents import Model
from kopa_env.tools import calculator, cells
from kopa_env.tools.arguments import Names, Text, Texts
from kopa_env.tools.conditions import Op, passing
from kopa_env.tools.failures import CallError
from kopa_env.tools.frames import Frame

MAX_CELLS = 10_000_000
"""In what a join or a derived column makes."""
MAX_WORK = 1_500_000
"""Operations in one query's formulas: a few seconds."""

_AGGREGATE = re.compile(r"count(?:\(\*?\))?|(sum|avg|min|max|count_distinct|count)\((.+)\)")


class Condition(Model):
    column: Text
    op: Annotated[Op, BeforeValidator(lambda op: {"==": "=", "<>": "!="}.get(op, op) if isinstance(op, str) else op)]
    value: Text | Texts


class Join(Model):
    results: Names = Field(min_length=1)
    on: Text
    to: Text | None = None
    keep: Literal["matched", "unmatched"] = "matched"


class Query(Model):
    """Applied in the order of its fields."""

    join: Join | None = None
    derive: dict[str, Text] = Field(default_factory=dict, max_length=8)
    where: tuple[Condition, ...] = Field(default=(), max_length=16)
    group_by: Names = Field(default=(), max_length=8)
    aggregate: Names = Field(default=(), max_length=16)
    sort: Names = Field(default=(), max_length=8)
    offset: int = Field(default=0, ge=0, le=10**9)
    limit: int | None = Field(default=None, ge=1, le=10**9)
    select: Names = ()


def reduce(frame: Frame, query: Query, other: Frame | None = None) -> Frame:
    """`other` holds the rows that `query.join` names."""
    if query.join and other:
        frame = _join(frame, other, query.join)
    frame = _derive(frame, query.derive)
    for condition in query.where:
        frame = _filter(frame, condition)
    if query.group_by or query.aggregate:
        frame = _group(frame, query.group_by, query.aggregate)
    end = None if query.limit is None else query.offset + query.limit
    rows, tied = _sort(frame, query.sort, query.offset, end)
    frame = frame._replace(rows=rows)
    columns = tuple(dict.fromkeys(query.select)) or frame.columns
    return Frame(columns, frame.project(columns), frame.labels, len(frame.rows), tied=tied, unread=frame.unread)


def aggregate_parts(text: str) -> tuple[str, str, str]:
    """An aggregate's function, its column (blank for a plain count), and the name of its result."""
    match = _AGGREGATE.fullmatch(text)
    if match is None:
        raise CallError(phrases.BAD_AGGREGATE.format(text=text))
    function, column = match[1] or "count", (match[2] or "").strip()
    return function, column, f"{function}_{column}" if column else function


def _filter(frame: Frame, condition: Condition) -> Frame:
    place = frame.place(condition.column)
    kept = passing(dict.fromkeys(map(itemgetter(place), frame.rows)), condition.op, condition.value)
    return frame._replace(rows=[row for row in frame.rows if row[place] in kept])


def _derive(frame: Frame, expressions: dict[str, str]) -> Frame:
    work = 0
    for name, expression in expressions.items():
        if not re.fullmatch(r"\w{1,40}", name):
            raise CallError(phrases.BAD_COLUMN_NAME.format(name=name))
        if name in frame.columns:
            raise CallError(phrases.REPEATED_COLUMN.format(name=name))
        formula = calculator.compile_formula(expression, frame.columns)
        inputs = frame.project(formula.columns)
        distinct = set(inputs)
        work += len(distinct) * formula.cost + len(inputs) // 2
        if work > MAX_WORK or len(inputs) * len(frame.columns) > MAX_CELLS:
            raise CallError(phrases.TOO_LARGE)
        values = {given: formula(given) for given in distinct}
        rows = [(*row, values[given]) for row, given in zip(frame.rows, inputs, strict=True)]
        frame = frame._replace(columns=(*frame.columns, name), rows=rows)
    return frame


def _join(left: Frame, right: Frame, join: Join) -> Frame:
    here, there = left.place(join.on), right.place(join.to or join.on)
    partners: dict[object, list[Row]] = {}
    for row in right.rows:
        if row[there]:
            partners.setdefault(cells.identity(row[there]), []).append(row)
    matches = [partners.get(cells.identity(row[here]), ()) for row in left.rows]
    if join.keep == "unmatched":
        return left._replace(rows=[row for row, found in zip(left.rows, matches, strict=True) if not found])
    if sum(map(len, matches)) * (len(left.columns) + len(right.columns)) > MAX_CELLS:
        raise CallError(phrases.TOO_LARGE)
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
    groups: dict[Row, list[Row]] = defaultdict(list) if by else {(): list(frame.rows)}
    keys = zip(*[map(itemgetter(frame.place(column)), frame.rows) for column in by], strict=True)
    for key, row in zip(keys, frame.rows, strict=False):
        groups[key].append(row)
    parts = [aggregate_parts(text) for text in aggregates]
    columns = (*by, *(name for _, _, name in parts))
    if len(set(columns)) < len(columns):
        raise CallError(phrases.REPEATED_COLUMN.format(name=max(columns, key=columns.count)))
    jobs = [(function, frame.place(column) if column else None) for function, column, _ in parts]
    rows = [(*key, *(_summarise(function, at, members) for function, at in jobs)) for key, members in groups.items()]
    summed = {row[at] for function, at in jobs if function in ("sum", "avg") and at is not None for row in frame.rows}
    unread = min((cell for cell in summed if cell not in cells.BLANKS and cells.number(cell) is None), default="")
    return Frame(columns, rows, frame.labels, len(rows), unread=unread)


def _summarise(function: str, place: int | None, rows: list[Row]) -> str:
    if place is None:
        return str(len(rows))
    values = [row[place] for row in rows if row[place] not in cells.BLANKS]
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
    present = [value for value in dict.fromkeys(values) if value not in cells.BLANKS]
    sizes: dict[str, Any] = {value: size for value in present if (size := cells.magnitude(value)) is not None}
    if len(sizes) < len(present) and all(map(cells.clock, present)):
        return {value: cells.clock(value) for value in present}
    return sizes if 2 * len(sizes) >= len(present) else {value: value for value in present}


def _sort(frame: Frame, by: Sequence[str], start: int, end: int | None) -> tuple[Sequence[Row], bool]:
    """Rows `start` to `end` in order, with blanks last in either direction, and whether a tie touches them."""
    if not by:
        return frame.rows[start:end], False
    rows = list(frame.rows)
    order: Sequence[int] = range(len(rows))
    columns: list[Sequence[Any]] = []
    for column in reversed(by):
        place = frame.place(column.removeprefix("-"))
        columns.append(keys := _keys_in_turn([row[place] for row in rows]))
        wanted = end + 1 if end is not None and len(columns) == len(by) else len(rows)
        first = heapq.nlargest if column.startswith("-") else heapq.nsmallest
        ranked = first(wanted, [at for at in order if keys[at] is not None], key=keys.__getitem__)
        order = ranked + [at for at in order if keys[at] is None]
    near = order[max(0, start - 1) : None if end is None else end + 1]
    tied = len({tuple(keys[at] for keys in columns) for at in near}) < len(near)
    return [rows[at] for at in order[start:end]], tied


def _keys_in_turn(values: Sequence[str]) -> Sequence[Any]:
    """Each value's sort key, or None. Plain whole numbers need no table of keys, which is slow once it is large."""
    digits = "".join(values)
    if digits.isascii() and digits.isdigit() and all(values) and max(map(len, values)) <= cells.MAX_DIGITS:
        return list(map(int, values))
    return list(map(_sort_keys(values).get, values))
