"""The cells of a CSV file or an .xlsx workbook, as text. `csv` and openpyxl read them."""

import csv
import datetime as dt
import gzip
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from kopa_env.support.documents import text_of
from kopa_env.support.errors import KopaError

MAX_BYTES = 2**30
_DELIMITERS = ",\t;|"
_ZIP, _GZIP, _OLD_EXCEL = b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_AS_FORMULA = re.compile(r'="((?:[^"]|"")*)"')
_LONE_RETURN = re.compile(r"\r(?!\n)")
_LOST = re.compile(r"\ufffd|(?<![A-Za-z])\?\?")
_EXCEL_DIGITS = 15

Record = tuple[int, list[str]]
"""A row's line number and its cells, which are stripped and have their Hangul composed."""


@dataclass(frozen=True)
class CsvText:
    """A CSV file under one delimiter."""

    place: str
    text: str
    delimiter: str

    def records(self, first: int = 1, strict: bool = False) -> Iterator[Record]:
        lines = (line[0] for line in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", self.text))
        reader = csv.reader(
            itertools.islice(lines, first - 1, None), delimiter=self.delimiter, skipinitialspace=True, strict=strict
        )
        line = first
        try:
            for cells in reader:
                yield line, _cleaned(cells)
                line = first + reader.line_num
        except csv.Error as error:
            raise KopaError(f"{self.place}, line {line}: a quote is not closed where its cell ends ({error})") from None


@dataclass(frozen=True)
class Worksheet:
    place: str
    name: str
    rows: list[Record]
    """All of one width. Empty rows are absent."""

    def records(self, first: int = 1, strict: bool = False) -> Iterator[Record]:
        return ((line, list(cells)) for line, cells in self.rows if line >= first)


Grid = CsvText | Worksheet


def read_grids(path: Path) -> tuple[list[Grid], list[str]]:
    """The places where the file's table may be, which are its sheets or its delimiters, and notes on its text."""
    raw = _unpacked(path)
    if raw.startswith(_OLD_EXCEL):
        raise KopaError(f"{path}: an .xls workbook, or one with a password; save it as a plain .xlsx or as CSV")
    if raw.startswith(_ZIP):
        return list(_worksheets(path, raw)), []
    text = _visible(text_of(raw, path)).rstrip("\x1a").replace("\r\r\n", "\r\n")
    if "\0" in text:
        line = _line_at(text, text.index("\0"))
        raise KopaError(f"{path}, line {line}: a NUL byte, so this is not text, or is UTF-16 without a BOM")
    if text.count("\n") > len(_LONE_RETURN.findall(text)):  # Then a lone CR is a stray in a cell, and ends no line.
        text = _LONE_RETURN.sub(" ", text)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    declared = _SEPARATOR_LINE.match(text)
    text, delimiters = (text[declared.end() :], declared[1]) if declared else (text, _DELIMITERS)
    return [CsvText(str(path), text, delimiter) for delimiter in delimiters], _lost_letters(path, text)


def _unpacked(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = (gzip.GzipFile(fileobj=file) if file.peek().startswith(_GZIP) else file).read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise KopaError(f"{path}: a damaged or incomplete gzip file ({error})") from None
    except OSError as error:
        raise KopaError(f"{path}: {error.strerror}") from None
    _check_size(path, len(raw))
    return raw


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise KopaError(f"{path}: larger than {MAX_BYTES:,} bytes; split it, and load the pieces with --append")


def _visible(text: str) -> str:
    """In the characters that a query is typed in: Hangul composed, one code for each hanja, and nothing unseen."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "")


def _cleaned(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    joined = "".join(cells)
    if '="' in joined or "\r" in joined:
        return [_unwrapped(cell.replace("\r\n", "\n")) for cell in cells]
    return cells


def _unwrapped(cell: str) -> str:
    """Portals write ="00126380" to keep a spreadsheet from taking a code for a number."""
    wrapped = _AS_FORMULA.fullmatch(cell)
    return wrapped[1].replace('""', '"').strip() if wrapped else cell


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


def _worksheets(path: Path, raw: bytes) -> Iterator[Worksheet]:
    book, results = _workbook(path, raw, data_only=False), None
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        place = f"{path}, sheet {sheet.title!r}"
        rows: dict[int, dict[int, str]] = defaultdict(dict)
        # `iter_rows` would make every cell up to the last styled one, which may be the sheet's far corner.
        for (line, column), cell in sheet._cells.items():
            if cell.data_type == "f":
                results = results or _workbook(path, raw, data_only=True)
                cell = results[sheet.title].cell(line, column)
                if cell.value is None and cell.data_type == "n":
                    raise KopaError(
                        f"{place}, line {line}: the formula in {cell.coordinate} has no saved result; "
                        "open the workbook in a spreadsheet program and save it"
                    )
            if cell.value is not None:
                rows[line][column] = _as_text(cell.value, cell.number_format)
        for merged in sheet.merged_cells.ranges:  # A cell that spans several rows belongs to each.
            for line in range(merged.min_row + 1, merged.max_row + 1):
                if line in rows and (value := rows.get(merged.min_row, {}).get(merged.min_col)):
                    rows[line][merged.min_col] = value
        columns = sorted({column for row in rows.values() for column in row})
        cells = [(line, _cleaned([rows[line].get(column, "") for column in columns])) for line in sorted(rows)]
        yield Worksheet(place, _visible(sheet.title), cells)


def _workbook(path: Path, raw: bytes, data_only: bool) -> Any:
    import openpyxl  # It takes a fifth of a second, which a CSV file need not wait for.

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):  # They are about styles and drawings.
            return openpyxl.load_workbook(io.BytesIO(raw), data_only=data_only, keep_links=False)
    except KopaError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise KopaError(
            f"{path}: a damaged workbook, or a ZIP archive that is no .xlsx ({error}); unpack it, or save it again"
        ) from None


def _as_text(value: object, number_format: str) -> str:
    """A cell's whole value. Its format counts where it changes the meaning: the zeros of a code, or a percentage."""
    if isinstance(value, dt.datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return _visible(str(value).replace("_x000D_", ""))
    if isinstance(value, float) and abs(value) >= 10**_EXCEL_DIGITS:
        return f"{value:.{_EXCEL_DIGITS - 1}E}"  # Its last digits are gone, and the spelling check says so.
    number = Decimal(value if isinstance(value, int) else f"{value:.{_EXCEL_DIGITS}g}")
    layout = re.sub(r'\\|_.|"(-)"|"[^"]*"', r"\1", number_format.partition(";")[0]).strip()
    if layout.endswith("%"):
        return f"{(number * 100).normalize():f}%"
    text = f"{number:f}"
    if text.isdigit() and re.fullmatch("0[-0]*0", layout) and len(text) <= layout.count("0"):
        digits = iter(text.zfill(layout.count("0")))
        return "".join(next(digits) if mark == "0" else mark for mark in layout)
    return text
