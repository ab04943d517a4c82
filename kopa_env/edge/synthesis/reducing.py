"""The second solution's own conditions, aggregates and ranking. Each refuses cells that allow two readings."""

import heapq
import operator
import re
from decimal import Decimal

from kopa_env.edge.synthesis.reading import ResultTable
from kopa_env.support.errors import Rejected
from kopa_env.tools import cells
from kopa_env.tools.cells import BLANKS

ORDERS = {">=": operator.ge, "<=": operator.le, "<": operator.lt}


def magnitude(cell: str) -> Decimal:
    size = cells.magnitude(cell)
    if size is None:
        raise Rejected("empty", f"{cell!r} is neither a number nor a date")
    return size


def equal(table: ResultTable, column: str, value: str) -> set[str]:
    wanted = cells.identity(value)
    counts = table.counts(column)
    longer = (cell for cell in counts if value in cell and cell != value)
    if any(value in re.split(r"\s*[,/|+]\s*", cell) for cell in longer):
        raise Rejected("ambiguous", f"{column} also lists {value} among other values")
    return {value} if isinstance(wanted, str) else {cell for cell in counts if cells.identity(cell) == wanted}


def within(table: ResultTable, column: str, op: str, pivot: Decimal) -> set[str]:
    return {cell for cell, size in _sizes(table, column, op != ">=").items() if ORDERS[op](size, pivot)}


def _sizes(table: ResultTable, column: str, from_below: bool) -> dict[str, Decimal]:
    """At the low end, a 0 or a blank amount may mean either "least" or "not known"."""
    sizes = {cell: size for cell, size in table.sizes(column).items() if size or (size == 0 and not from_below)}
    if len(sizes) < len(table.sizes(column)):
        raise Rejected("sentinel", f"{column} holds {min(table.sizes(column).keys() - sizes.keys())!r}")
    if from_below and len(sizes) < len(table.counts(column)) and not cells.date(next(iter(sizes), "")):
        raise Rejected("sentinel", f"{column} has blanks")
    return sizes


def aggregate(table: ResultTable, text: str) -> tuple[str, str]:
    """The column's name, and its value."""
    if text == "count":
        return text, str(len(table))
    function, column = text[:3], text[4:-1]
    sizes = _sizes(table, column, from_below=function in ("avg", "min"))
    counts = {cell: count for cell, count in table.counts(column).items() if cell not in BLANKS}
    if sum(counts.values()) < 2:
        raise Rejected("empty", f"{column} has fewer than two values")
    if function in ("max", "min"):
        return f"{function}_{column}", (max if function == "max" else min)(sizes, key=sizes.__getitem__)
    total = sum((sizes[cell] * count for cell, count in counts.items()), Decimal(0))
    return f"{function}_{column}", cells.write(total if function == "sum" else total / len(table))


def top(table: ResultTable, order: str, limit: int) -> ResultTable:
    column, descending = order.removeprefix("-"), order.startswith("-")
    sizes = _sizes(table, column, from_below=not descending)
    counts = table.counts(column)
    best = (heapq.nlargest if descending else heapq.nsmallest)(limit + 1, sizes, key=sizes.__getitem__)
    if len(best) <= limit:
        raise Rejected("empty", f"{column} has too few values to choose from")
    if any(counts[cell] > 1 for cell in best[:limit]) or len(set(map(magnitude, best))) < len(best):
        raise Rejected("tie", f"rows tie on {column}")
    place = table.place(column)
    chosen = {row[place]: row for row in table.rows if row[place] in best}
    return ResultTable(table.columns, [chosen[cell] for cell in best[:limit]])
