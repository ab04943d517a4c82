"""A CSV file's text, however it was packed and encoded."""

import codecs
import gzip
import itertools
import re
import unicodedata
import zlib
from pathlib import Path

from kopa_env.errors import KopaError

_LONE_RETURN = re.compile(r"\r(?!\n)")
_LOST = re.compile(r"\ufffd|(?<![A-Za-z])\?\?")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sheet_text(path: Path, max_bytes: int) -> tuple[str, list[str]]:
    """The text with its Hangul composed, and notes on the letters that it has lost."""
    text = unicodedata.normalize("NFC", _decode(path, _unpack(path, max_bytes))).lstrip("\ufeff").rstrip("\x1a")
    text = text.replace("\r\r\n", "\r\n").replace("\xa0", " ").replace("\u200b", "")  # No query could match these.
    if text.count("\n") > len(_LONE_RETURN.findall(text)):  # Then a lone CR is a stray in a cell, and ends no line.
        text = _LONE_RETURN.sub(" ", text)
    return text, _lost_letters(path, text)


def _unpack(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = (gzip.GzipFile(fileobj=file) if file.peek().startswith(b"\x1f\x8b") else file).read(max_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise KopaError(f"{path}: a damaged or incomplete gzip file ({error})") from None
    except OSError as error:
        raise KopaError(f"{path}: {error.strerror}") from None
    if len(raw) > max_bytes:
        raise KopaError(f"{path}: larger than {max_bytes:,} bytes; split it, and load the pieces with --append")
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
