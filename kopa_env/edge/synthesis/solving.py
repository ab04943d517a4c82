"""A second way to carry out a plan, which shares no reduction and no page size with the oracle's.

It works on whole results, so it also sees what would give a question two readings, and rejects the plan for it.
"""

import heapq
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

from kopa_env.edge.synthesis.columns import echo_of
from kopa_env.edge.synthesis.reading import BLANK, SENTINEL, Reader, Table
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CalculateStep, CallStep, Plan, QueryStep, Step, Test, ValueStep
from kopa_env.tasks.rejection import Rejected
from kopa_env.tasks.templates import TOTAL, Reference
from kopa_env.tools import calculator, cells
from kopa_env.tools.failures import CallError
from kopa_env.tools.spec import Tool

Where = tuple[str, str, str]
_ORDERS = {">=": operator.ge, "<=": operator.le, "<": operator.lt}


@dataclass(frozen=True, slots=True)
class Found:
    table: Table
    loose: frozenset[str] = frozenset()
    """Columns in which some rows differ from the argument that should have selected them."""
    flaw: str = ""


class Worksheet:
    """`tamper` may swap a call step's rows for others, to see whether they matter."""

    def __init__(
        self, reader: Reader, given: dict[str, str], tamper: Callable[[str, Table], Table] | None = None
    ) -> None:
        self.reader = reader
        self.given = given
        self.found: dict[str, Found] = {}
        self.values: dict[str, str] = {}
        self._tamper = tamper

    @classmethod
    def of(cls, plan: Plan, reader: Reader) -> Self:
        sheet = cls(reader, plan.given)
        for step in plan.steps:
            sheet.run(step)
        return sheet

    def run(self, step: Step) -> None:
        """Writes are left to the caller, who can fill their arguments."""
        if step.when and not self.holds(step.when):
            return
        match step:
            case CallStep():
                self.found[step.id] = self._call(step)
            case QueryStep():
                self.found[step.id] = self._query(step)
            case CalculateStep():
                expression = templates.fill(step.calculate, lambda reference: f"({_size(self._one(reference)):f})")
                try:
                    self.values[step.id] = calculator.evaluate(expression)
                except CallError as error:
                    raise Rejected("error", str(error)) from None
            case ValueStep():
                self.values[step.id] = self.fill(step.value)

    def holds(self, test: Test) -> bool:
        return bool(_ORDERS[test[1]](_size(self.fill(test[0])), _size(self.fill(test[2]))))

    def fill(self, template: str) -> str:
        return templates.fill(template, self._one)

    def each(self, template: str) -> list[str]:
        """The template's value in every row of the step that it names."""
        match templates.pieces(template):
            case (Reference() as reference,) if reference.name in self.found and reference.field != TOTAL:
                table = self.sound(reference.name)
                place = table.place(reference.field)
                return [row[place] for row in table.rows]
        return [self.fill(template)]

    def sound(self, name: str) -> Table:
        return _sound(self.found[name])

    def narrowed(self, name: str, where: Sequence[Where]) -> Found:
        found = self.found[name]
        for column, op, template in where:
            table, value = found.table, self.fill(template)
            passing = _equal(table, column, value) if op == "=" else _within(table, column, op, _size(value))
            place = table.place(column)
            kept = Table(table.columns, [row for row in table.rows if row[place] in passing], not table.flaw)
            found = Found(kept, found.loose - {column} if op == "=" else found.loose, found.flaw)
        return found

    def _one(self, reference: Reference) -> str:
        if reference.key in self.given:
            return reference.apply(self.given[reference.key])
        if not reference.field:
            return self.values[reference.name]
        if reference.field == TOTAL:
            return str(len(self.sound(reference.name)))
        values = list(self.sound(reference.name).counts(reference.field))
        if len(values) > 1:
            raise Rejected("ambiguous", f"{reference.key} has {len(values)} values")
        if not values or values[0] in BLANK or SENTINEL.fullmatch(values[0]):
            raise Rejected("empty", f"{reference.key} has no value")
        return reference.apply(values[0])

    def _call(self, step: CallStep) -> Found:
        tool = self.reader.shelf.tool(step.call)
        columns = {name: self.each(text) if step.each else [self.fill(text)] for name, text in step.args.items()}
        calls = max(map(len, columns.values()), default=1)
        every = [{name: values[at % len(values)] for name, values in columns.items()} for at in range(calls)]
        if len({tuple(args.values()) for args in every}) < calls or any(v in BLANK for a in every for v in a.values()):
            raise Rejected("ambiguous", f"the rows of {step.each} do not each lead to a call of their own")
        parts = [self._fetch(tool, args) for args in every]
        found = parts[0]
        if step.each:
            rows = [row for part in parts for row in part.table.rows]
            if len({part.table.columns for part in parts}) > 1 or not all(part.table for part in parts):
                raise Rejected("empty", f"a call of {step.id} has no rows")
            loose = frozenset().union(*(part.loose for part in parts))
            found = Found(Table(found.table.columns, rows), loose, max(part.table.flaw for part in parts))
        return replace(found, table=self._tamper(step.id, found.table)) if self._tamper else found

    def _fetch(self, tool: Tool, args: Mapping[str, str]) -> Found:
        table = self.reader.table(tool, args)
        loose = set()
        for name, value in args.items():
            param, echo = tool.params[name], echo_of(tool, name)
            if echo and echo in table.columns and table:
                wanted = {cells.identity(value), param.enum.get(value)}
                shown = table.counts(echo)
                if all(cells.identity(cell) in wanted for cell in shown):
                    continue
                # One value spelt another way, such as 02호선 for 2호선, is left to the test below.
                if len(shown) > 1 or not (param.enum or re.search(r"\d", value)):
                    loose.add(echo)
                    continue
            if table and not (param.required or param.default) and not self._narrows(tool, args, name, table):
                raise Rejected("ignored", f"{name} makes no difference to {tool.name}")
        return Found(table, frozenset(loose))

    def _narrows(self, tool: Tool, args: Mapping[str, str], name: str, table: Table) -> bool:
        try:
            return self.reader.table(tool, {k: v for k, v in args.items() if k != name}).rows != table.rows
        except Rejected:
            return True

    def _query(self, step: QueryStep) -> Found:
        found = self.narrowed(step.query[0], [(column, op, str(value)) for column, op, value in step.where])
        if not (step.aggregate or step.sort or step.limit):
            return found
        table = _sound(found)
        if step.group_by:
            counts = table.counts(step.group_by[0])
            if any(re.search(r"[,/|+]", cell) for cell in counts) or counts.most_common(1)[0][0] in BLANK:
                raise Rejected("ambiguous", f"{step.group_by[0]} has lists or mostly blanks")
            table = Table((step.group_by[0], "count"), [(cell, str(count)) for cell, count in counts.items()])
        elif step.aggregate:
            names, values = zip(*(_aggregate(table, text) for text in step.aggregate), strict=True)
            table = Table(names, [values])
        if step.sort:
            return Found(_top(table, step.sort[0], step.limit or len(table)))
        return Found(Table(table.columns, table.rows[: step.limit]))


def _sound(found: Found) -> Table:
    if found.loose:
        raise Rejected("loose_match", f"rows with another {min(found.loose)} came too")
    if not found.table:
        raise Rejected("empty", "no rows")
    if flaw := found.flaw or found.table.flaw:
        raise Rejected("totals_or_repeats", flaw)
    return found.table


def _size(cell: str) -> Decimal:
    size = cells.magnitude(cell)
    if size is None:
        raise Rejected("empty", f"{cell!r} is neither a number nor a date")
    return size


def _equal(table: Table, column: str, value: str) -> set[str]:
    wanted = cells.identity(value)
    counts = table.counts(column)
    longer = (cell for cell in counts if value in cell and cell != value)
    if any(value in re.split(r"\s*[,/|+]\s*", cell) for cell in longer):
        raise Rejected("ambiguous", f"{column} also lists {value} among other values")
    return {value} if isinstance(wanted, str) else {cell for cell in counts if cells.identity(cell) == wanted}


def _within(table: Table, column: str, op: str, pivot: Decimal) -> set[str]:
    return {cell for cell, size in _sizes(table, column, op != ">=").items() if _ORDERS[op](size, pivot)}


def _sizes(table: Table, column: str, from_below: bool) -> dict[str, Decimal]:
    """At the low end, a 0 or a blank amount may mean either "least" or "not known"."""
    sizes = {cell: size for cell, size in table.sizes(column).items() if size or (size == 0 and not from_below)}
    if len(sizes) < len(table.sizes(column)):
        raise Rejected("sentinel", f"{column} holds {min(table.sizes(column).keys() - sizes.keys())!r}")
    if from_below and len(sizes) < len(table.counts(column)) and not cells.date(next(iter(sizes), "")):
        raise Rejected("sentinel", f"{column} has blanks")
    return sizes


def _aggregate(table: Table, text: str) -> tuple[str, str]:
    """The column's name, and its value."""
    if text == "count":
        return text, str(len(table))
    function, column = text[:3], text[4:-1]
    sizes = _sizes(table, column, from_below=function in ("avg", "min"))
    counts = {cell: count for cell, count in table.counts(column).items() if cell not in BLANK}
    if sum(counts.values()) < 2:
        raise Rejected("empty", f"{column} has fewer than two values")
    if function in ("max", "min"):
        return f"{function}_{column}", (max if function == "max" else min)(sizes, key=sizes.__getitem__)
    total = sum((sizes[cell] * count for cell, count in counts.items()), Decimal(0))
    return f"{function}_{column}", cells.write(total if function == "sum" else total / len(table))


def _top(table: Table, order: str, limit: int) -> Table:
    column, descending = order.removeprefix("-"), order.startswith("-")
    sizes = _sizes(table, column, from_below=not descending)
    counts = table.counts(column)
    best = (heapq.nlargest if descending else heapq.nsmallest)(limit + 1, sizes, key=sizes.__getitem__)
    if len(best) <= limit:
        raise Rejected("empty", f"{column} has too few values to choose from")
    if any(counts[cell] > 1 for cell in best[:limit]) or len(set(map(_size, best))) < len(best):
        raise Rejected("tie", f"rows tie on {column}")
    place = table.place(column)
    chosen = {row[place]: row for row in table.rows if row[place] in best}
    return Table(table.columns, [chosen[cell] for cell in best[:limit]])
