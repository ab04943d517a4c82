"""Telling the totals and subtotals that a report adds from the rows that they sum."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Literal

from kopa_env.support.errors import KopaError

Totals = Literal["keep", "drop"]

_SURE = r"(합\s*계|총\s*계|총\s*합\s*계?|소\s*계)"
TOTAL = re.compile(
    rf"[(\[<]?\s*((\S+\s+)*{_SURE}(\s*\(.*\))?|(\S+\s+)?계|(grand |sub-? ?)?totals?|sum)\s*[)\]>:]?", re.IGNORECASE
)
_MAY_HOLD_ONE = re.compile("계|총|total|sum", re.IGNORECASE)
_NUMBER = re.compile(r"-?\d[\d,]*(\.\d+)?", re.ASCII)
_LABEL_WITHIN = 4

Rows = list[list[str]]


def find_totals(rows: Rows, width: int, drop: bool, place: Callable[[int], str]) -> tuple[set[int], list[str]]:
    """The rows to leave out, and notes. A row's label must be borne out by its shape or its sums, unless `drop`."""
    labels = {index: label for index, row in enumerate(rows) if (label := _label(row))}
    plain = [row for index, row in enumerate(rows) if index not in labels]
    found, notes = set(), []
    filled, coded = _habits(plain, width) if labels else ((), ())
    marks = [-1, *labels, len(rows)]
    whole = _sums(plain, width) if labels else []
    for before, index, after in zip(marks, marks[1:-1], marks[2:], strict=False):
        row = rows[index]
        sums = [whole, _sums(rows[before + 1 : index], width), _sums(rows[index + 1 : after], width)]
        if drop or _breaks(row, width, filled, coded) or any(_agreeing(row, one) for one in sums):
            found.add(index)
        elif re.search(_SURE, labels[index]) and any(map(_NUMBER.fullmatch, row)):
            raise KopaError(
                f"{place(index)}: {labels[index]!r} looks like a row of totals, but it sums no rows around it; "
                "say what to do with such rows: --totals drop, or --totals keep"
            )
        else:
            notes.append(f"{place(index)}: kept as a row, though it may be a total: {labels[index]!r}")
    if len(rows) > 2 and not labels and _is_bare_total(rows, width):
        found.add(len(rows) - 1)
    if found:
        first, more = min(found), f", with {len(found) - 1:,} more" * (len(found) > 1)
        notes.append(f"{place(first)}: left out as a total{more}: {' '.join(filter(None, rows[first]))[:60]!r}")
    return found, notes


def stands_out(cells: list[str], others: Rows, width: int) -> bool:
    """Whether a row lacks a cell that every full row has, or says total where each has a code or a number."""
    return _breaks(cells, width, *_habits(others, width))


def _label(row: list[str]) -> str | None:
    if not _MAY_HOLD_ONE.search("".join(row)):
        return None
    return next(
        (cell for cell in list(filter(None, row))[:_LABEL_WITHIN] if len(cell) < 40 and TOTAL.fullmatch(cell)), None
    )


def _habits(rows: Rows, width: int) -> tuple[list[int], list[int]]:
    """The columns that every full row fills, and those in which each has a digit."""
    full = [row for row in rows if len(row) >= width and sum(map(bool, row)) > 1]
    filled = [index for index in range(width if full else 0) if all(row[index] for row in full)]
    return filled, [index for index in filled if all(re.search("[0-9]", row[index]) for row in full)]


def _breaks(cells: list[str], width: int, filled: Iterable[int], coded: Iterable[int]) -> bool:
    cells = [*cells, *[""] * width]
    return any(cells[index] in ("", "-") for index in filled) or any(TOTAL.fullmatch(cells[index]) for index in coded)


def _number(cell: str) -> Decimal | None:
    return Decimal(cell.replace(",", "")) if _NUMBER.fullmatch(cell) else None


def _sums(rows: Rows, width: int) -> list[Decimal]:
    return [sum((_number(row[n]) or Decimal() for row in rows if n < len(row)), Decimal()) for n in range(width)]


def _agreeing(row: list[str], sums: list[Decimal]) -> bool:
    return any(total and _number(cell) == total for cell, total in zip(row, sums, strict=False))


def _is_bare_total(rows: Rows, width: int) -> bool:
    """A last row that has nothing but the sums of its columns."""
    last = rows[-1]
    if all(last) or not all(_NUMBER.fullmatch(cell) for cell in last if cell) or not stands_out(last, rows[:-1], width):
        return False
    return all(_number(cell) == total for cell, total in zip(last, _sums(rows[:-1], width), strict=False) if cell)
