"""Telling a table's rows from what a report puts among them: titles, remarks, further headers and totals."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from kopa_env.mirror.units import ColumnUnit, units_stated
from kopa_env.support.errors import KopaError

Choice = Literal["keep", "drop"]
Rows = list[list[str]]

_SURE = r"(합\s*계|총\s*계|총\s*합\s*계?|소\s*계)"
TOTAL = re.compile(
    rf"[(\[<]?\s*((\S+\s+)*{_SURE}(\s*\(.*\))?|(\S+\s+)?계|(grand |sub-? ?)?totals?|sum)\s*[)\]>:]?", re.IGNORECASE
)
_MAY_HOLD_TOTAL = re.compile("계|총|total|sum", re.IGNORECASE)
_LABEL_WITHIN = 4
_NO_CHANCE = 3
"""A row that equals the sum of this many others is not taken for a coincidence."""
_NUMBER = re.compile(r"-?\d[\d,]*(\.\d+)?", re.ASCII)
_REMARK = re.compile(
    r"※|[*#] |(출\s*처|자\s*료|주\d*|비고|[(\[]?단위|source|notes?)\s*[:)]|총\s*[\d,]+\s*건|- ?\d+ ?-$", re.IGNORECASE
)


@dataclass
class Sheet:
    """One table of a file: its headers, and its rows as text."""

    source: str
    header_line: int
    rows: Rows
    lines: list[int]
    """The line of each row."""
    after_gap: set[int]
    """The lines that follow an empty row."""
    headers: list[str] = field(default_factory=list)
    units: list[ColumnUnit | None] = field(default_factory=list)
    """What the header says of each column."""
    table_units: set[ColumnUnit] = field(default_factory=set)
    """What the titles and remarks say of the whole table."""
    notes: list[str] = field(default_factory=list)

    def place(self, row: int | None = None) -> str:
        return f"{self.source}, line {self.header_line if row is None else self.lines[row]}"

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows]

    def shown(self, row: int) -> str:
        return repr(" ".join(filter(None, self.rows[row]))[:60])

    def leave_out(self, indexes: Collection[int], kind: str = "") -> None:
        """Remove rows, with a note if `kind` says what they are."""
        if not indexes:
            return
        if kind:
            more = f", with {len(indexes) - 1:,} more" * (len(indexes) > 1)
            self.notes.append(f"{self.place(min(indexes))}: left out as {kind}{more}: {self.shown(min(indexes))}")
        self.rows = [row for index, row in enumerate(self.rows) if index not in indexes]
        self.lines = [line for index, line in enumerate(self.lines) if index not in indexes]


def drop_remarks(sheet: Sheet, titles: Rows, choice: Choice | None) -> None:
    """Leave out footers, and titles inside the table. A lone cell that may as well be a row needs a `choice`."""
    rows, width = sheet.rows, len(sheet.headers)
    full = {n for n, row in enumerate(rows) if len(row) - row.count("") > 1}
    apart = {n for n, line in enumerate(sheet.lines) if line in sheet.after_gap}
    marked = {n for n in full if (n in apart or len(rows[n]) < width) and _REMARK.match("".join(rows[n]))}
    # A page's title comes again with another page number.
    known = {re.sub(r"\d", "", "".join(title)) for title in titles} - {""}
    marked |= {n for n in full if known and not all(rows[n]) and re.sub(r"\d", "", "".join(rows[n])) in known}
    lone = [n for n in range(len(rows)) if n not in full and width > 1]
    full -= marked
    end, gaps_are_rare = max(full, default=-1), apart.isdisjoint(full)
    is_odd = _oddity([rows[n] for n in full] if lone else [], width)
    for index in lone:
        text, short = "".join(rows[index]), len(rows[index]) < width
        phrase = " " in text or (width > 2 and not short and not text.isdigit())
        set_apart = gaps_are_rare and any(end < n <= index for n in apart)
        if _REMARK.match(text) or re.sub(r"\d", "", text) in known or (index - 1 > end and index - 1 in marked):
            marked.add(index)
        elif choice != "keep" and (short or is_odd(rows[index])) and (phrase or set_apart):
            if not (choice or set_apart):
                raise KopaError(
                    f"{sheet.place(index)}: {sheet.shown(index)} stands alone in its row, so it may be a title or a "
                    "remark, or a row with blanks; say what to do with such rows: --remarks drop, or --remarks keep"
                )
            marked.add(index)
    for index in sorted(marked):
        stated = units_stated(rows[index])
        if index < end and not stated <= sheet.table_units:
            raise KopaError(f"{sheet.place(index)}: the unit changes here; save each table as a file of its own")
        sheet.table_units |= stated
    sheet.leave_out({n for n in marked if n > end}, "a footer")
    sheet.leave_out({n for n in marked if n < end}, "a title")


def drop_totals(sheet: Sheet, drop: bool) -> None:
    """Leave out totals. A row is one by two of three signs: its label, its shape and its sums.

    With one sign it is an error or a note, by how likely that is to be chance. With `drop`, one is enough.
    """
    sheet.leave_out(_labelled_totals(sheet, drop), "a total")
    sheet.leave_out(_unlabelled_totals(sheet, drop), "a total")
    rows, width = sheet.rows, len(sheet.headers)
    for edge, others in ((len(rows) - 1, rows[:-1]), (0, rows[1:])) if len(rows) > 2 else ():
        if not all(rows[edge]) and _oddity(others, width)(rows[edge]) and _is_mean(rows[edge], others):
            if not drop:
                raise _doubt(sheet, edge, "holds the averages of the other rows")
            sheet.leave_out({edge}, "a total")
            break


def _labelled_totals(sheet: Sheet, drop: bool) -> set[int]:
    rows, width, found = sheet.rows, len(sheet.headers), set[int]()
    labels = {index: label for index, row in enumerate(rows) if (label := _label(row))}
    plain = [row for index, row in enumerate(rows) if index not in labels] if labels else []
    is_odd, whole, marks = _oddity(plain, width), _sums(plain, width), [-1, *labels, len(rows)]
    for before, index, after in zip(marks, marks[1:-1], marks[2:], strict=False):
        row, sure = rows[index], re.search(_SURE, labels[index])
        # Equal to one neighbour is common in any table.
        runs = [run for run in (rows[before + 1 : index], rows[index + 1 : after]) if sure or len(run) > 1]
        sums = [*[whole] * bool(sure or len(plain) > 1), *(_sums(run, width) for run in runs)]
        if drop or is_odd(row) or any(n and n == _number(c) for one in sums for n, c in zip(one, row, strict=False)):
            found.add(index)
        elif sure and any(map(_NUMBER.fullmatch, row)):
            raise _doubt(sheet, index, "sums no rows around it", repr(labels[index]))
        else:
            sheet.notes.append(f"{sheet.place(index)}: kept as a row, though it may be a total: {labels[index]!r}")
    return found


def _unlabelled_totals(sheet: Sheet, drop: bool) -> set[int]:
    rows, width, found = sheet.rows, len(sheet.headers), set[int]()
    order = range(len(rows))
    chains = [_sum_chain(rows, column, way) for column in range(width) for way in (order, order[::-1])]
    chain = max(chains, key=lambda one: sum(one.values()), default={})
    is_odd = _oddity([row for n, row in enumerate(rows) if n not in chain and chain], width)
    strong = sum(chain.values()) >= _NO_CHANCE
    for index in sorted(chain):
        odd = is_odd(rows[index])
        if drop or (odd and (strong or not _has_words(rows[index]))):
            found.add(index)
        elif odd or strong:
            raise _doubt(sheet, index, "may only happen to equal the sum of the rows beside it")
        else:
            sheet.notes.append(f"{sheet.place(index)}: kept as a row, though it may be a total: {sheet.shown(index)}")
    return found


def _sum_chain(rows: Rows, column: int, order: range) -> dict[int, int]:
    """The rows whose cell sums those before it, each with the number of its terms. Empty unless all are summed.

    One row with blanks may follow the last total, as a row of averages does.
    """
    if not any(_number(cell) for index in order[-2:] for cell in rows[index][column : column + 1]):
        return {}
    numbers = {cell: _number(cell) or Decimal() for cell in {row[column] for row in rows if column < len(row)}}
    largest = max(numbers.values()) if min(numbers.values()) >= 0 else Decimal("Infinity")
    chain, run, whole, terms, previous = dict[int, int](), Decimal(), Decimal(), 0, Decimal()
    for index in order:
        row = rows[index]
        value = numbers[row[column]] if column < len(row) else Decimal()
        enough = terms > 1 or (terms and not _has_words(row) and _has_words(rows[index - order.step]))
        if value and value == run and enough and not (value == 3 and previous == 2):  # 1, 2, 3 only counts the rows.
            chain[index], run, terms = terms, Decimal(), 0
        elif value and value == whole and not terms:
            chain[index] = sum(chain.values())
        else:
            run, whole, terms, previous = run + value, whole + value, terms + bool(value), value
            if run > largest and index != order[-1]:
                return {}
    return chain if order[-1] in chain or (chain and order[-2] in chain and not all(rows[order[-1]])) else {}


def _doubt(sheet: Sheet, index: int, reason: str, label: str = "") -> KopaError:
    return KopaError(
        f"{sheet.place(index)}: {label or sheet.shown(index)} looks like a row of totals: it {reason}; "
        "say what to do with such rows: --totals drop, or --totals keep"
    )


def _label(row: list[str]) -> str | None:
    cells = list(filter(None, row))[:_LABEL_WITHIN] if _MAY_HOLD_TOTAL.search("".join(row)) else []
    return next((cell for cell in cells if len(cell) < 40 and TOTAL.fullmatch(cell)), None)


def _oddity(rows: Rows, width: int) -> Callable[[list[str]], bool]:
    """A test of whether a row lacks a cell that all of `rows` have, or a digit where each of them has one."""
    full = [row for row in rows if len(row) >= width and sum(map(bool, row)) > 1]
    filled = [n for n in range(width if full else 0) if all(row[n] not in ("", "-") for row in full)]
    coded = [n for n in filled if all(re.search("[0-9]", row[n]) for row in full)]

    def is_odd(row: list[str]) -> bool:
        cells = [*row, *[""] * width]
        return any(cells[n] in ("", "-") for n in filled) or any(not re.search("[0-9]", cells[n]) for n in coded)

    return is_odd


def _has_words(row: Iterable[str]) -> bool:
    return any(letter.isalpha() for cell in row for letter in cell)


def _number(cell: str) -> Decimal | None:
    return Decimal(cell.replace(",", "")) if _NUMBER.fullmatch(cell) else None


def _sums(rows: Rows, width: int) -> list[Decimal]:
    return [sum((_number(row[n]) or Decimal() for row in rows if n < len(row)), Decimal()) for n in range(width)]


def _is_mean(row: list[str], others: Rows) -> bool:
    """Whether each of a row's numbers is its column's mean, to the digits shown, and not all are constants."""
    means = [total / len(others) for total in _sums(others, len(row))]
    numbers = {n: number for n, cell in enumerate(row) if (number := _number(cell)) is not None}
    fit = all(abs(means[n] - x) * 2 <= Decimal(10) ** -len(row[n].partition(".")[2]) for n, x in numbers.items())
    return fit and any(any(other[n : n + 1] != [row[n]] for other in others) for n in numbers)
