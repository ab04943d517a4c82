"""Finding the table in a CSV file, as portals and spreadsheets save one."""

import csv
import io
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kopa_env.errors import KopaError
from kopa_env.world.sheet_text import sheet_text

_DELIMITERS = ",\t;|"
_HEADER_WITHIN = 60
MAX_BYTES = 2**30
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_AS_FORMULA = re.compile(r'="((?:[^"]|"")*)"')
_TOTAL = re.compile(r"(합\s*계|총\s*계|총\s*합계?|소\s*계|계|(grand |sub)?totals?|sum)\s*:?", re.IGNORECASE)
_REMARK = re.compile(r"[※*#]|(출\s*처|자\s*료|주\d*|비고|단위|source|notes?)\s*[:)]|총\s*[\d,]+\s*건", re.IGNORECASE)
_UNIT = re.compile(r"[-=]*|\([^\d()]{1,12}\)|\[[^\d\]]{1,12}\]|단위.*|[천백만억 ]*[원명건개표]|%")


@dataclass
class Sheet:
    path: Path
    header_line: int
    headers: list[str]
    rows: list[list[str]]
    """As wide as the headers. Cells are stripped, and their Hangul is composed."""
    lines: list[int]
    notes: list[str]
    """What was left out."""

    def place(self, row: int | None = None) -> str:
        return f"{self.path}, line {self.header_line if row is None else self.lines[row]}"


def read_sheet(path: Path, expected: Callable[[str], bool]) -> Sheet:
    """The header is the first row with the most `expected` names, under the delimiter that finds the most."""
    text, notes = sheet_text(path, MAX_BYTES)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    declared = _SEPARATOR_LINE.match(text)
    text = text[declared.end() :] if declared else text
    delimiter, header_line, headers = _find_header(path, text, declared[1] if declared else _DELIMITERS, expected)
    while not headers[-1]:
        headers.pop()
    sheet = Sheet(path, header_line, headers, [], [], notes)

    # The titles are skipped as lines, since a stray quote in one must not swallow the header.
    records = _records(path, itertools.islice(io.StringIO(text, newline=""), header_line - 1, None), delimiter, sheet)
    next(records)
    set_apart = set()
    for line, cells in records:
        if not any(cells):
            set_apart.add(len(sheet.rows))
        elif cells[: len(headers)] != headers:  # Files that were joined end to end repeat their header.
            sheet.rows.append(cells)
            sheet.lines.append(line)
    _drop_footers(sheet, set_apart)
    if sheet.rows and all(map(_UNIT.fullmatch, sheet.rows[0])):
        sheet.notes.append(f"{sheet.place(0)}: left out as a row of units or rules")
        del sheet.rows[0], sheet.lines[0]
    width = len(headers)
    for index, cells in enumerate(sheet.rows):
        if len(cells) < width or (len(cells) > width and any(cells[width:])):
            raise KopaError(
                f"{sheet.place(index)}: {len(cells)} cells under a header of {width} (line {header_line}); "
                f"mend or delete the row, and put quotes around a cell that holds {delimiter!r}"
            )
        del cells[width:]
    return sheet


def _find_header(path: Path, text: str, delimiters: str, expected: Callable[[str], bool]) -> tuple[str, int, list[str]]:
    lines = list(itertools.islice(io.StringIO(text, newline=""), _HEADER_WITHIN))
    best: tuple[tuple[int, int], str, int, list[str]] | None = None
    for index, line in enumerate(lines):
        for delimiter in delimiters if line.strip() else "":
            cells = _cleaned(next(csv.reader(lines[index:], delimiter=delimiter, skipinitialspace=True)))
            score = sum(map(expected, set(filter(None, cells))))
            # Of two rows that name as much, the wider is the header: the other is a title, or a label with its value.
            if score and (best is None or (score, sum(map(bool, cells))) > best[0]):
                best = (score, sum(map(bool, cells))), delimiter, index + 1, cells
    if best:
        return best[1:]
    first = next((line.strip() for line in lines if line.strip()), None)
    if first is None:
        raise KopaError(f"{path}: the file is empty")
    raise KopaError(
        f"{path}: no header in the first {_HEADER_WITHIN} lines names a field of the tool or its Korean label "
        f"(the file begins {first[:80]!r}); see `kopa tools show`, and --rename"
    )


def _records(path: Path, lines: Iterator[str], delimiter: str, sheet: Sheet) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = sheet.header_line
    try:
        for cells in reader:
            yield line, _cleaned(cells)
            line = sheet.header_line + reader.line_num
    except csv.Error as error:
        raise KopaError(f"{path}, line {line}: a quote is not closed where its cell ends ({error})") from None


def _cleaned(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    joined = "".join(cells)
    if '="' in joined or "\r" in joined or "\ufeff" in joined:
        return [_unwrapped(cell.lstrip("\ufeff").replace("\r\n", "\n")) for cell in cells]
    return cells


def _unwrapped(cell: str) -> str:
    """Portals write ="00126380" to keep a spreadsheet from taking a code for a number."""
    wrapped = _AS_FORMULA.fullmatch(cell)
    return wrapped[1].replace('""', '"').strip() if wrapped else cell


def _drop_footers(sheet: Sheet, set_apart: set[int]) -> None:
    """`set_apart` holds the rows that follow an empty one."""
    width = len(sheet.headers)
    while sheet.rows:
        cells, last = sheet.rows[-1], len(sheet.rows) - 1
        filled = [cell for cell in cells if cell]
        if _TOTAL.fullmatch(filled[0]):
            if not _stands_out(cells, sheet.rows[:-1], width):
                sheet.notes.append(f"{sheet.place(last)}: kept as a row, though it may be a total: {filled[0]!r}")
                return
        elif len(filled) == 1 and width > 1:
            apart = any(index in set_apart for index in range(last - 5, last + 1))
            prose = " " in filled[0] and (len(cells) < width or _stands_out(cells, sheet.rows[:-1], width))
            if not (_REMARK.match(filled[0]) or prose or (apart and len(cells) < width)):
                return
        elif not (len(cells) < width and _REMARK.match(filled[0])):
            return
        sheet.notes.append(f"{sheet.place(last)}: left out as a footer: {' '.join(filled)[:60]!r}")
        sheet.rows.pop()
        sheet.lines.pop()


def _stands_out(cells: list[str], others: list[list[str]], width: int) -> bool:
    """Whether a row lacks a cell that every full row has, or has words where each of them has a code or a number."""
    full = [row for row in others if len(row) >= width and sum(map(bool, row)) > 1]
    for index, cell in enumerate([*cells, *[""] * width][:width] if full else ()):
        if not cell and all(row[index] for row in full):
            return True
        if _TOTAL.fullmatch(cell) and all(re.search("[0-9]", row[index]) for row in full):
            return True
    return False
