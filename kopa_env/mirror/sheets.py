"""Finding the table in a file, as portals and spreadsheets save one: its sheet, its header and its rows."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kopa_env.mirror.files import CsvText, Grid, Record, Worksheet, read_grids
from kopa_env.mirror.rows import TOTAL, Choice, Sheet, drop_remarks, drop_totals
from kopa_env.mirror.units import unit_in, unit_of, units_stated
from kopa_env.support.errors import KopaError

_HEADER_WITHIN = 60
_SAMPLE = 50
_UNITS, _NAMES = "a row of units or rules", "a further row of the header"
_UNIT_LINE = re.compile(r"[(\[]?\s*단위\s*(:|$)")
_UNIT = re.compile(r"[-=]*|\([^\d()]{1,12}\)|\[[^\d\]]{1,12}\]|단위.*")
_NUMERIC = re.compile(r"[-+]?\d[\d.,:/ -]*")
_NO_VALUE = re.compile(r"\W*|n/?a|nan|null|none|없음|미상|미정|비공개|해당 ?없음", re.IGNORECASE)

HeaderTest = Callable[[str], bool]
"""Whether a cell names a column that is wanted."""


@dataclass(frozen=True)
class _Candidate:
    """A grid's first rows, and the one of them that names the most columns."""

    grid: Grid
    head: list[Record]
    anchor: int
    score: tuple[int, int]


def read_sheets(
    path: Path,
    expected: HeaderTest,
    names: Sequence[str] = (),
    totals: Choice | None = None,
    remarks: Choice | None = None,
) -> list[Sheet]:
    """The workbook's sheets of these `names`, or else the file's one table.

    `totals` and `remarks` settle the rows that may or may not be data, which are otherwise an error.
    """
    grids, notes = read_grids(path)
    worksheets = {grid.name: grid for grid in grids if isinstance(grid, Worksheet)}
    if absent := [name for name in names if name not in worksheets]:
        raise KopaError(f"{path} has no sheet {absent[0]!r}; it has {', '.join(map(repr, worksheets)) or 'none'}")
    groups: list[list[Grid]] = [[grid] for name, grid in worksheets.items() if name in names] or [grids]
    chosen = [_choose(path, group, expected) for group in groups]
    if others := [name for name, grid in worksheets.items() if grid.rows and all(grid is not c.grid for c in chosen)]:
        notes.append(f"{path}: sheets left out: {', '.join(others)}")
    sheets = [_table(found, expected, totals, remarks) for found in chosen]
    sheets[0].notes[:0] = notes
    return sheets


def _choose(path: Path, grids: list[Grid], expected: HeaderTest) -> _Candidate:
    found, first = [], ""
    for grid in grids:
        head = list(itertools.islice(grid.records(), _HEADER_WITHIN))
        first = first or next((",".join(cells) for _, cells in head if any(cells)), "")
        # Of two rows that name as much, the wider is the header: the other is a title, or a label with its value.
        scores = [(sum(map(expected, set(filter(None, cells)))), sum(map(bool, cells))) for _, cells in head]
        if scores and max(scores)[0]:
            found.append(_Candidate(grid, head, scores.index(max(scores)), max(scores)))
    if not first:
        raise KopaError(f"{path}: the file is empty")
    if not found:
        raise KopaError(
            f"{path}: no header in the first {_HEADER_WITHIN} lines names a field of the tool or its Korean label "
            f"(the file begins {first[:80]!r}); see `kopa tools show`, and --rename"
        )
    best = max(found, key=lambda one: one.score)
    rivals = [one.grid.name for one in found if isinstance(one.grid, Worksheet) and one.score[0] == best.score[0]]
    if len(rivals) > 1:
        raise KopaError(
            f"{path}: the sheets {', '.join(map(repr, rivals))} all fit; name one or more with --sheet {rivals[0]!r}"
        )
    return best


def _table(found: _Candidate, expected: HeaderTest, totals: Choice | None, remarks: Choice | None) -> Sheet:
    grid = found.grid
    (header_line, anchor), *body = grid.records(found.head[found.anchor][0], strict=True)
    sheet, previous = Sheet(grid.place, header_line, [], [], set()), header_line
    for line, cells in body:
        if any(cells):
            if line > previous + 1:
                sheet.after_gap.add(line)
            sheet.rows.append(cells)
            sheet.lines.append(line)
            previous = line + ("".join(cells).count("\n") if isinstance(grid, CsvText) else 0)

    above = [cells for _, cells in found.head[: found.anchor]]
    upper = _rows_above([row for row in above if not any(map(_UNIT_LINE.match, row))], anchor, sheet.rows[:_SAMPLE])
    titles = [cells for cells in above if cells not in upper]
    stack, units = [*upper, anchor], list[str]()
    while sheet.rows and (kind := _header_kind(sheet, stack, anchor, expected)):
        sheet.notes.append(f"{sheet.place(0)}: left out as {kind}")
        cells, _ = sheet.rows.pop(0), sheet.lines.pop(0)
        if kind == _UNITS and sum(map(bool, cells)) == 1 and _UNIT_LINE.match(cells[0]):
            titles.append(cells)
        elif kind == _UNITS:
            units = cells
        else:
            stack.append(cells)
    # A workbook's cell cannot have slipped sideways, so a column with no header is only a column that is not wanted.
    width = len(anchor) if isinstance(grid, Worksheet) else max(len(_trimmed(cells)) for cells in stack)
    for (header, groups), unit in zip(
        _headers([_padded(cells, width) for cells in stack], len(upper), expected), _padded(units, width), strict=True
    ):
        sheet.headers.append(header)
        sheet.units.append(unit_in(header) or unit_of(unit) or unit_in(groups))
    sheet.table_units = {unit for cells in titles for unit in units_stated(cells)}

    _join_tables(sheet, [_trimmed(cells) for cells in (*stack, units) if any(cells)], expected)
    drop_remarks(sheet, above, remarks)
    if totals != "keep":
        drop_totals(sheet, totals == "drop")
    for index, cells in enumerate(sheet.rows):
        if isinstance(grid, CsvText) and (len(cells) < width or any(cells[width:])):
            raise KopaError(
                f"{sheet.place(index)}: {len(cells)} cells under a header of {width} (line {header_line}); "
                f"mend or delete the row, and put quotes around a cell that holds {grid.delimiter!r}"
            )
        del cells[width:]
    return sheet


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((index + 1 for index, cell in enumerate(cells) if cell), default=0)]


def _padded(cells: list[str], width: int) -> list[str]:
    return [*cells, *[""] * width][:width]


def _join_tables(sheet: Sheet, header_rows: list[list[str]], expected: HeaderTest) -> None:
    """Leave out the headers of further pages or tables, and put their rows in the first one's column order."""
    headers, known = sheet.headers, {cell for cells in header_rows for cell in cells if cell}
    repeats, order, previous = set(), list[int](), headers
    for index, cells in enumerate(sheet.rows):
        shares, gap = not known.isdisjoint(cells), sheet.lines[index] in sheet.after_gap
        if shares and _trimmed(cells) in header_rows:
            repeats.add(index)
            order = []
        elif shares and len(set(headers)) == len(headers) and sorted(_trimmed(cells)) == sorted(headers):
            repeats.add(index)
            order = list(map(cells.index, headers))
        elif sum(map(bool, cells)) > 1:
            if not any(map(_NUMERIC.fullmatch, cells)):
                clash = _clashes(cells, [previous])
                unknown = gap and clash and any(map(_NUMERIC.fullmatch, itertools.chain(*sheet.rows[index:][1:2])))
                if unknown or ((shares or gap or clash) and _names_columns(cells, expected)):
                    raise KopaError(
                        f"{sheet.place(index)}: a second table begins here, with other headers ({sheet.shown(index)}); "
                        "save it as a file of its own, and load that with --append"
                    )
            previous = cells
        if order and index not in repeats and len(cells) >= len(order):
            sheet.rows[index] = [cells[n] for n in order] + cells[len(order) :]
    sheet.leave_out(repeats)


def _names_columns(cells: list[str], expected: HeaderTest) -> bool:
    filled = list(filter(None, cells))
    named = sum(map(expected, filled))
    return named >= max(len(filled) / 2, min(2, len(cells))) and not any(map(_NUMERIC.fullmatch, filled))


def _rows_above(rows: list[list[str]], anchor: list[str], sample: list[list[str]]) -> list[list[str]]:
    """The upper rows of the header: groups, or the names of columns that `anchor` leaves blank. Not the titles."""
    unnamed = {n for row in sample for n, cell in enumerate(row[: len(anchor)]) if cell and not anchor[n]}
    names = list(filter(None, anchor))
    taken: list[list[str]] = []
    for cells in reversed(rows):
        filled = {n for n, cell in enumerate(cells) if cell}
        if not filled and unnamed:
            continue
        grouping = len(set(names)) < len(names) or len(filled) > 1
        if len(cells) != len(anchor) or not filled or not (grouping or min(filled)):
            break
        taken.insert(0, cells)
        unnamed -= filled
    return taken


def _header_kind(sheet: Sheet, stack: list[list[str]], anchor: list[str], expected: HeaderTest) -> str | None:
    """What the sheet's first row is, if it still belongs to the header."""
    cells, later = sheet.rows[0], sheet.rows[1:_SAMPLE]
    if all(_UNIT.fullmatch(cell) or (unit_of(cell) and not cell.isalpha()) for cell in cells) or (
        not all(cells) and all(_UNIT.fullmatch(cell) or unit_of(cell) for cell in cells) and _clashes(cells, later)
    ):
        return _UNITS
    if _trimmed(cells) == _trimmed(anchor) or _names_columns(cells, expected):
        return _NAMES
    above = _padded(anchor, len(cells) + 1)
    if not all(cells) and all(
        expected(f"{above[n]} {cell}") and cell.isalpha() for n, cell in enumerate(cells) if cell
    ):
        return _NAMES
    own = [n for n, cell in enumerate(cells) if cell and all(row[n : n + 1] != [cell] for row in stack)]
    single = [n for n, cell in enumerate(above[:-1]) if cell and (above[n + 1] or n + 1 == len(cells))]
    # It splits a group of columns, and has nothing under the columns that are in no group.
    splits = any(not above[n] for n in own) and len(cells) <= len(anchor)
    if splits and (set(own).isdisjoint(single) if single else _clashes(cells, later)):
        return _NAMES
    if len(later) > 1 and _clashes(cells, later) and not any(map(TOTAL.fullmatch, cells)):
        raise KopaError(
            f"{sheet.place(0)}: this looks like a second row of the header on line {sheet.header_line}, since it has "
            f"words above every column of numbers ({' '.join(cells)[:60]!r}); delete it, or move it down if it is data"
        )
    return None


def _clashes(cells: list[str], later: list[list[str]]) -> bool:
    """Whether a row has words wherever the later rows have numbers."""
    columns = ([row[n] for row in later if row[n : n + 1] and row[n]] for n in range(len(cells)))
    above = [
        cell for cell, column in zip(cells, columns, strict=True) if column and all(map(_NUMERIC.fullmatch, column))
    ]
    words = [cell for cell in above if not _NO_VALUE.fullmatch(cell) or cell == "%"]
    return bool(words) and not any(map(_NUMERIC.fullmatch, cells)) and not any(re.search(r"\d", word) for word in words)


def _headers(stack: list[list[str]], anchor: int, expected: HeaderTest) -> Iterator[tuple[str, str]]:
    """Each column's name, and all that stands above it. The name is that whole, or the part that is expected."""
    naming = [number == anchor or _names_columns(cells, expected) for number, cells in enumerate(stack)]
    groups = [""] * len(stack)
    for index, cells in enumerate(zip(*stack, strict=True)):
        lowest = max((number for number, cell in enumerate(cells) if cell), default=-1)
        for number, cell in enumerate(cells):
            if cell:  # A group's name is in its first column, and holds until the next name at its level or above.
                groups[number:] = [cell, *[""] * (len(stack) - number - 1)]
        parts = list(dict.fromkeys(filter(None, groups[: lowest + 1])))
        alone = [
            cell
            for number, cell in reversed(list(enumerate(cells)))
            if cell
            and stack[number].count(cell) == 1
            and (number == lowest or (naming[number] and _heads_one(stack, number, index)))
        ]
        # A field's own name is surer than its label.
        choices = [" ".join(parts), " ".join(parts[-2:]), *sorted(alone, key=lambda cell: not cell.isascii())]
        yield next((name for name in choices if name and expected(name)), choices[0]), choices[0]


def _heads_one(stack: list[list[str]], number: int, index: int) -> bool:
    """Whether a cell of the header stands over one column, and not over a group."""
    beside = [cells[index + 1 : index + 2] for cells in stack[number:]]
    return beside[0] != [""] or all(cell == [""] for cell in beside)
