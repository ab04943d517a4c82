"""`query_results`: joins, derives, filters, groups and sorts the rows that were really fetched, and no others."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from operator import itemgetter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kopa_env.specs.backend import Row
from kopa_env.support.documents import Model
from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase
from kopa_env.tools import calculator, cells
from kopa_env.tools.arguments import Names, Text, Texts
from kopa_env.tools.budget import PARSE, PASS, READ, SORT, Meter, unlimited
from kopa_env.tools.conditions import Op, passing
from kopa_env.tools.frames import Frame

_FEW = 100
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


def reduce(frame: Frame, query: Query, other: Frame | None = None, meter: Meter | None = None) -> Frame:
    """`other` holds the rows that `query.join` names. Without a meter, the work has no limit."""
    meter = meter or unlimited()
    if query.join and other:
        frame = _join(frame, other, query.join, meter)
    for name, expression in query.derive.items():
        frame = _derive(frame, name, expression, meter)
    for condition in query.where:
        frame = _filter(frame, condition, meter)
    if query.group_by or query.aggregate:
        frame = _group(frame, query.group_by, query.aggregate, meter)
    end = None if query.limit is None else query.offset + query.limit
    rows, tied = _sort(frame, query.sort, query.offset, end, meter)
    frame = frame._replace(rows=rows)
    columns = tuple(dict.fromkeys(query.select)) or frame.columns
    meter.spend(len(rows) * (PASS + len(query.select)))
    return Frame(columns, frame.project(columns), frame.labels, len(frame.rows), tied=tied, unread=frame.unread)


def aggregate_parts(text: str) -> tuple[str, str, str]:
    """An aggregate's function, its column (blank for a plain count), and the name of its result."""
    match = _AGGREGATE.fullmatch(text)
    if match is None:
        raise CallError(Phrase("bad_aggregate", text=text))
    function, column = match[1] or "count", (match[2] or "").strip()
    return function, column, f"{function}_{column}" if column else function


def _distinct(frame: Frame, place: int, meter: Meter) -> dict[str, None]:
    meter.spend(2 * PASS * len(frame.rows))
    return dict.fromkeys(map(itemgetter(place), frame.rows))


def _filter(frame: Frame, condition: Condition, meter: Meter) -> Frame:
    place = frame.place(condition.column)
    kept = passing(_distinct(frame, place, meter), condition.op, condition.value, meter)
    return frame._replace(rows=[row for row in frame.rows if row[place] in kept])


def _derive(frame: Frame, name: str, expression: str, meter: Meter) -> Frame:
    if not re.fullmatch(r"\w{1,40}", name):
        raise CallError(Phrase("bad_column_name", name=name))
    if name in frame.columns:
        raise CallError(Phrase("repeated_column", name=name))
    formula = calculator.compile_formula(expression, frame.columns)
    meter.make(len(frame.rows), len(frame.columns) + 1, 1)
    meter.spend(len(frame.rows) * PASS * (3 + len(formula.columns)))
    inputs = frame.project(formula.columns)
    distinct = set(inputs)
    meter.spend(len(distinct) * formula.cost)
    values = {given: formula(given) for given in distinct}
    rows = [(*row, values[given]) for row, given in zip(frame.rows, inputs, strict=True)]
    failed = {cell for given, value in values.items() if not value for cell in given}.difference(cells.BLANKS)
    unread = min((cell for cell in failed if cells.number(cell) is None), default=frame.unread)
    return frame._replace(columns=(*frame.columns, name), rows=rows, unread=unread)


def _identities(frame: Frame, place: int, meter: Meter) -> dict[str, object]:
    values = _distinct(frame, place, meter)
    meter.spend(SORT * len(frame.rows))
    return dict(zip(values, cells.read_all(cells.identity, values, meter), strict=True))


def _join(left: Frame, right: Frame, join: Join, meter: Meter) -> Frame:
    if "," in join.on and join.on not in left.columns:
        raise CallError(Phrase("one_join_column"))
    here, there = left.place(join.on), right.place(join.to or join.on)
    ours, theirs = _identities(left, here, meter), _identities(right, there, meter)
    partners: dict[object, list[Row]] = {}
    for row in right.rows:
        if row[there]:
            partners.setdefault(theirs[row[there]], []).append(row)
    matches = [partners.get(ours[row[here]], ()) for row in left.rows]
    if join.keep == "unmatched":
        return left._replace(rows=[row for row, found in zip(left.rows, matches, strict=True) if not found])
    meter.make(sum(map(len, matches)), len(left.columns) + len(right.columns), 1)
    columns, labels = list(left.columns), dict(left.labels)
    for original in right.columns:
        name = original
        while name in columns:
            name += "_2"
        columns.append(name)
        labels[name] = right.labels.get(original, "")
    rows = [row + partner for row, found in zip(left.rows, matches, strict=True) for partner in found]
    return Frame(tuple(columns), rows, labels, len(rows))


def _group(frame: Frame, by: Sequence[str], aggregates: Sequence[str], meter: Meter) -> Frame:
    places = [frame.place(column) for column in by]
    parts = [aggregate_parts(text) for text in aggregates]
    columns = (*by, *(name for _, _, name in parts))
    if len(set(columns)) < len(columns):
        raise CallError(Phrase("repeated_column", name=max(columns, key=columns.count)))
    groups: dict[Row, list[Row]] = defaultdict(list) if by else {(): list(frame.rows)}
    if by:
        meter.spend(len(frame.rows) * (SORT + len(by)))
        keys = zip(*[map(itemgetter(place), frame.rows) for place in places], strict=True)
        for key, row in zip(keys, frame.rows, strict=True):
            groups[key].append(row)
    meter.make(len(groups), len(columns))

    summaries, unread = [], set[str]()
    for function, column, _ in parts:
        if not column:
            summaries.append([str(len(members)) for members in groups.values()])
            continue
        place = frame.place(column)
        meter.spend(len(frame.rows) * 2 * PASS + len(groups) * 2 * PARSE)
        values = [[row[place] for row in members if row[place] not in cells.BLANKS] for members in groups.values()]
        if function in ("sum", "avg"):
            distinct = _distinct(frame, place, meter)
            numbers = dict(zip(distinct, cells.read_all(cells.number, distinct, meter), strict=True))
            unread.update(cell for cell, number in numbers.items() if number is None and cell not in cells.BLANKS)
            summaries.append([_added(function, map(numbers.__getitem__, each)) for each in values])
        elif function in ("min", "max"):
            orders = (_sort_keys(each, meter) for each in values)
            pick = min if function == "min" else max
            summaries.append([pick(order, key=order.__getitem__, default="") for order in orders])
        else:
            summaries.append([str(len(each if function == "count" else set(each))) for each in values])
    rows = [(*key, *summary) for key, *summary in zip(groups, *summaries, strict=True)]
    return Frame(columns, rows, frame.labels, len(rows), unread=min(unread, default=frame.unread))


def _added(function: str, values: Iterable[Decimal | None]) -> str:
    numbers = [number for number in values if number is not None]
    if not numbers:
        return ""
    total = sum(numbers, Decimal(0))
    return cells.write(total if function == "sum" else total / len(numbers))


def _sort_keys(values: Iterable[str], meter: Meter) -> dict[str, Any]:
    """A key for each value that has a place in the column's order: by size if most of them have one, else as text."""
    present = [value for value in dict.fromkeys(values) if value not in cells.BLANKS]
    read = zip(present, cells.read_all(cells.magnitude, present, meter), strict=True)
    sizes: dict[str, Any] = {value: size for value, size in read if size is not None}
    if len(sizes) < len(present) and all(map(cells.clock, present[:_FEW])):
        clocks = cells.read_all(cells.clock, present, meter)
        if all(clocks):
            return dict(zip(present, clocks, strict=True))
    return sizes if 2 * len(sizes) >= len(present) else {value: value for value in present}


def _sort(frame: Frame, by: Sequence[str], start: int, end: int | None, meter: Meter) -> tuple[Sequence[Row], bool]:
    """Rows `start` to `end` in order, with blanks last in either direction, and whether a tie touches them."""
    if not by:
        return frame.rows[start:end], False
    rows = list(frame.rows)
    order: Sequence[int] = range(len(rows))
    columns: list[Sequence[Any]] = []
    for column in reversed(by):
        place = frame.place(column.removeprefix("-"))
        wanted = end + 1 if end is not None and end <= _FEW and len(columns) + 1 == len(by) else len(rows)
        meter.spend(len(rows) * 4 * PASS + wanted * SORT)
        columns.append(keys := _keys_in_turn([row[place] for row in rows], meter))
        first = heapq.nlargest if column.startswith("-") else heapq.nsmallest
        ranked = first(wanted, [at for at in order if keys[at] is not None], key=keys.__getitem__)
        order = ranked + [at for at in order if keys[at] is None]
    near = order[max(0, start - 1) : None if end is None else end + 1]
    meter.spend(len(near) * len(by) * READ)
    tied = len(set(zip(*[map(keys.__getitem__, near) for keys in columns], strict=True))) < len(near)
    return [rows[at] for at in order[start:end]], tied


def _keys_in_turn(values: Sequence[str], meter: Meter) -> Sequence[Any]:
    """Each value's sort key, or None. Plain whole numbers need no table of keys, which is slow once it is large."""
    digits = "".join(values)
    if digits.isascii() and digits.isdigit() and all(values) and max(map(len, values)) <= cells.MAX_DIGITS:
        return list(map(int, values))
    return list(map(_sort_keys(values, meter).get, values))
