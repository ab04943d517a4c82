"""Which of a column's values satisfy a condition. The column as a whole decides how its cells are read."""

import operator
from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import Any, Literal

from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase
from kopa_env.tools import cells
from kopa_env.tools.budget import PARSE, PASS, Meter, unlimited

Op = Literal["=", "!=", ">", ">=", "<", "<=", "contains", "not_contains", "starts_with", "in", "not_in"]
_Compare = Callable[[Any, Any], bool]

_ORDERINGS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_SAMPLE = 200


def passing(values: Collection[str], op: Op, operand: str | Sequence[str], meter: Meter | None = None) -> set[str]:
    """`values` are distinct, in the column's order. Nothing is greater or less than a blank."""
    if op in ("in", "not_in"):
        if isinstance(operand, str) and ("," in operand or "\n" in operand) and cells.number(operand) is None:
            raise CallError(Phrase("needs_list", name="value"))
    elif not isinstance(operand, str):
        raise CallError(Phrase("list_needs_in", name=op))
    pivots = [operand] if isinstance(operand, str) else operand
    column = _Column(values, meter or unlimited())

    if op in _ORDERINGS:
        return column.compared(_ORDERINGS[op], pivots[0])
    if op in ("contains", "not_contains", "starts_with"):
        [piece] = pivots
        found = {cell for cell in values if (cell.startswith(piece) if op == "starts_with" else piece in cell)}
        found = found or column.in_time(operator.eq, piece) or set()
    else:
        found = {cell for pivot in pivots for cell in column.equal_to(pivot)}
    return set(values) - found if op in ("!=", "not_in", "not_contains") else found


class _Column:
    """Reads its values in each way at most once, however many pivots they are compared with."""

    def __init__(self, values: Collection[str], meter: Meter) -> None:
        meter.spend(2 * PASS * len(values))
        self._values, self._meter = values, meter
        self._readings: dict[Callable[[str], Any], list[Any]] = {}
        self._spellings: dict[Any, list[str]] | None = None
        self._kinds: dict[Callable[[str], str], bool] = {}

    def equal_to(self, pivot: str) -> Collection[str]:
        timely = self.in_time(operator.eq, pivot) or set()
        if (size := cells.magnitude(pivot)) is None:
            return timely | ({pivot} if pivot in self._values else set())
        if self._spellings is None:
            self._meter.spend(PARSE // 2 * len(self._values))
            self._spellings = {}
            for cell, own in zip(self._values, self._read(cells.magnitude), strict=True):
                self._spellings.setdefault(own, []).append(cell)
        alike = self._spellings.get(size, ())
        same = [cell for cell in alike if cells.identity(cell) == cells.identity(pivot)]
        if timely or same or cells.number(pivot) is None:
            return timely.union(same)
        return alike  # so that 1 finds 01, if there is no 1

    def compared(self, compare: _Compare, pivot: str) -> set[str]:
        if (timely := self.in_time(compare, pivot)) is not None:
            return timely
        if (size := cells.magnitude(pivot)) is None:
            return {cell for cell in self._values if cell not in cells.BLANKS and compare(cell, pivot)}
        return self._where(cells.magnitude, lambda own: own is not None and compare(own, size))

    def in_time(self, compare: _Compare, pivot: str) -> set[str] | None:
        """The comparison of dates or of times of day; None if the column and the pivot are neither.

        Dates compare at the coarser one's precision, so that every day of 2024 equals 2024.
        """
        when, clock = cells.moment(pivot), cells.clock(pivot)
        if when and self._mostly(cells.moment):
            return self._where(cells.moment, lambda own: own and compare(own[: len(when)], when[: len(own)]))
        if clock and self._mostly(cells.clock) and any(":" in t or t[0] == "0" for t in (pivot, *self._sample())):
            return self._where(cells.clock, lambda own: own and compare(own, clock))
        return None

    def _where(self, read: Callable[[str], Any], test: Callable[[Any], object]) -> set[str]:
        self._meter.spend(2 * PASS * len(self._values))
        return {cell for cell, own in zip(self._values, self._read(read), strict=True) if test(own)}

    def _read(self, read: Callable[[str], Any]) -> list[Any]:
        if read not in self._readings:
            self._readings[read] = cells.read_all(read, self._values, self._meter)
        return self._readings[read]

    def _sample(self) -> list[str]:
        return [cell for cell in islice(self._values, _SAMPLE) if cell not in cells.BLANKS]

    def _mostly(self, read: Callable[[str], str]) -> bool:
        """Bare digits could be amounts or codes, so they count only if every one fits."""
        if read not in self._kinds:
            sample = self._sample()
            fitting = [cell for cell in sample if read(cell)]
            spelled = sum(not cell.isdigit() for cell in fitting)
            self._kinds[read] = len(fitting) == len(sample) or 2 * spelled > len(sample)
        return self._kinds[read]
