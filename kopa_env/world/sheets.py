"""Finding the table in a CSV file, as portals and spreadsheets save one."""

import codecs
import csv
import gzip
import io
import itertools
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kopa_env.errors import KopaError

_DELIMITERS = ",\t;|"
_HEADER_WITHIN = 60
MAX_BYTES = 2**30
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_LONE_RETURN = re.compile(r"\r(?!\n)")
_AS_FORMULA = re.compile(r'="((?:[^"]|"")*)"')
_TOTAL = re.compile(r"(합\s*계|총\s*계|총\s*합계?|소\s*계|계|(grand |sub)?totals?|sum)\s*:?", re.IGNORECASE)
_REMARK = re.compile(r"[※*#]|(출\s*처|자\s*료|주\d*|비고|단위|source|notes?)\s*[:)]|총\s*[\d,]+\s*건", re.IGNORECASE)
_UNIT = re.compile(r"[-=]*|\([^\d()]{1,12}\)|\[[^\d\]]{1,12}\]|단위.*|[천백만억 ]*[원명건개표]|%")
_LOST = re.compile(r"\ufffd|(?<![A-Za-z])\?\?")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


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
    text = unicodedata.normalize("NFC", _decode(path, _unpack(path))).lstrip("\ufeff").rstrip("\x1a")
    text = text.replace("\r\r\n", "\r\n").replace("\xa0", " ").replace("\u200b", "")  # No query could match these.
    if text.count("\n") > len(_LONE_RETURN.findall(text)):  # Then a lone CR is a stray in a cell, and ends no line.
        text = _LONE_RETURN.sub(" ", text)
    notes = _lost_letters(path, text)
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


def _unpack(path: Path) -> bytes:
    try:
        raw = path.read_bytes()
        if raw.startswith(b"\x1f\x8b"):
            raw = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise KopaError(f"{path}: a damaged or incomplete gzip file ({error})") from None
    except OSError as error:
        raise KopaError(f"{path}: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise KopaError(f"{path}: larger than 1 GiB; split it, and load the pieces with --append")
    if raw.startswith(_WORKBOOKS):
        raise KopaError(f"{path}: a workbook or a ZIP archive, not CSV; unpack it, or save the sheet as CSV")
    return raw


def _decode(path: Path, raw: bytes) -> str:
    head = raw[:4096]
    encodings: tuple[str, ...] = ("utf-8", "cp949")
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ("utf-32",)
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ("utf-16",)
    elif raw.startswith(codecs.BOM_UTF8):
        encodings = ("utf-8",)
    elif head.count(0) > 1 and (b"\n\0" in head or b"\0\n" in head or b"\r\0" in head):
        encodings = ("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be",)
    reached = 0
    for encoding in encodings:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError as error:
            reached = max(reached, error.start)
            continue
        if "\0" in text:
            raise KopaError(f"{path}, line {_line_at(text, text.index(chr(0)))}: a NUL byte, so this is not text")
        return text
    line = raw.count(b"\n", 0, reached) + 1
    raise KopaError(f"{path}, line {line}: not text in UTF-8, UTF-16 or CP949; save the file as CSV UTF-8")


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _lost_letters(path: Path, text: str) -> list[str]:
    """Published tables have a few. More of them than Hangul means that the file was saved in the wrong encoding."""
    found = list(_LOST.finditer(text)) if "\ufffd" in text or "??" in text else []
    if not found:
        return []
    sign, lost = found[0][0], len(found)
    place = f"{path}, line {_line_at(text, found[0].start())}"
    if len(list(itertools.islice(re.finditer("[가-힣]", text), lost))) < lost:
        raise KopaError(f"{place}: an earlier save turned the Hangul into {sign!r}; export it again as CSV UTF-8")
    return [f"{place}: {sign!r} stands for letters lost in an earlier save, {lost:,} times in all"]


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
