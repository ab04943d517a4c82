"""Which of a column's values satisfy a condition. The column as a whole decides how its cells are read."""

import operator
from collections.abc import Callable, Collection, Sequence
from typing import Any, Literal

from kopa_env import phrases
from kopa_env.tools import cells
from kopa_env.tools.failures import CallError

Op = Literal["=", "!=", ">", ">=", "<", "<=", "contains", "not_contains", "starts_with", "in", "not_in"]

_ORDERINGS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_SAMPLE = 200


def passing(values: Collection[str], op: Op, operand: str | Sequence[str]) -> set[str]:
    """`values` are distinct, in the column's order. Nothing is greater or less than a blank."""
    if op in ("in", "not_in"):
        if isinstance(operand, str) and ("," in operand or "\n" in operand) and cells.number(operand) is None:
            raise CallError(phrases.NEEDS_LIST.format(name="value"))
    elif not isinstance(operand, str):
        raise CallError(phrases.LIST_NEEDS_IN.format(name=op))
    pivots = [operand] if isinstance(operand, str) else operand

    if op in _ORDERINGS:
        return _compare(values, _ORDERINGS[op], pivots[0])
    if op in ("contains", "not_contains", "starts_with"):
        [piece] = pivots
        found = {cell for cell in values if (cell.startswith(piece) if op == "starts_with" else piece in cell)}
        found = found or _in_time(values, operator.eq, piece) or set()
    else:
        found = _equal(values, pivots)
    return set(values) - found if op in ("!=", "not_in", "not_contains") else found


def _equal(values: Collection[str], pivots: Sequence[str]) -> set[str]:
    spellings: dict[object, list[str]] = {}
    only_text = all(isinstance(cells.identity(pivot), str) for pivot in pivots)  # which equals nothing but itself
    for cell in set(pivots).intersection(values) if only_text else values:
        spellings.setdefault(cells.identity(cell), []).append(cell)
    found: set[str] = set()
    for pivot in pivots:
        same = spellings.get(cells.identity(pivot), ())
        if len(pivots) <= 10:  # Each looser reading passes over the column again.
            timely = _in_time(values, operator.eq, pivot)
            if timely or (not same and cells.number(pivot) is not None):
                found |= timely or _compare(values, operator.eq, pivot)  # so that 1 finds 01, if there is no 1
        found.update(same)
    return found


def _compare(values: Collection[str], compare: Callable[[Any, Any], bool], pivot: str) -> set[str]:
    if (timely := _in_time(values, compare, pivot)) is not None:
        return timely
    if (size := cells.magnitude(pivot)) is None:
        return {cell for cell in values if cell not in cells.BLANKS and compare(cell, pivot)}
    return {cell for cell in values if (own := cells.magnitude(cell)) is not None and compare(own, size)}


def _in_time(values: Collection[str], compare: Callable[[Any, Any], bool], pivot: str) -> set[str] | None:
    """The comparison of dates or of times of day; None if the column and the pivot are neither.

    Dates compare at the coarser one's precision, so that every day of 2024 equals 2024.
    """
    when, clock = cells.moment(pivot), cells.clock(pivot)
    if not (when or clock):
        return None
    sample = [cell for cell, _ in zip(values, range(_SAMPLE), strict=False) if cell not in cells.BLANKS]

    def mostly(read: Callable[[str], str]) -> bool:
        # Bare digits could be amounts or codes, so they count only if every one fits.
        fitting = [cell for cell in sample if read(cell)]
        return len(fitting) == len(sample) or 2 * sum(not cell.isdigit() for cell in fitting) > len(sample)

    if when and mostly(cells.moment):
        return {cell for cell in values if (own := cells.moment(cell)) and compare(own[: len(when)], when[: len(own)])}
    if clock and mostly(cells.clock) and any(":" in text or text[0] == "0" for text in (pivot, *sample)):
        return {cell for cell in values if (own := cells.clock(cell)) and compare(own, clock)}
    return None
