"""Reading the text of a cell as a number or a date, the way the platforms spell them."""

import datetime as dt
import re
from decimal import Decimal
from functools import lru_cache

_NUMBER = re.compile(
    r"[￦₩]?([-+]?(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?|[-+]?\.\d{1,30})"
    r" ?(?:원|%|명|건|개|곳|대|주|점|회|분|표|일|[Kk]cal|km|m|㎡|kg)?",
    re.ASCII,
)
_DATE = re.compile(
    r"(\d{4})(?:[-./]|년) ?(\d{1,2})(?:[-./]|월) ?(\d{1,2})[.일]?(?: 현재|[ T](\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?)?",
    re.ASCII,
)
_PACKED_DATE = re.compile(r"(\d{4})(\d\d)(\d\d)", re.ASCII)


@lru_cache(maxsize=1 << 15)
def number(cell: str) -> Decimal | None:
    """`1,999원` is 1999, and `-` is nothing."""
    match = _NUMBER.fullmatch(cell)
    return Decimal(match[1].replace(",", "")) if match else None


def date(cell: str) -> dt.date | None:
    match = _PACKED_DATE.fullmatch(cell) or _DATE.fullmatch(cell)
    try:
        return dt.date(int(match[1]), int(match[2]), int(match[3])) if match else None
    except ValueError:
        return None


@lru_cache(maxsize=1 << 15)
def magnitude(cell: str) -> Decimal | None:
    """What a cell is ordered by. A date counts as YYYYMMDD, so that its spellings compare with one another."""
    if (value := number(cell)) is not None:
        return value
    if match := _DATE.fullmatch(cell):
        year, month, day, hour, minute, second = (int(part or 0) for part in match.groups())
        return Decimal(f"{year}{month:02}{day:02}.{hour:02}{minute:02}{second:02}")
    return None


def identity(cell: str) -> Decimal | str:
    """What a cell is equal by: its magnitude, unless it is a code with a leading zero."""
    if cell[:1] == "0" and cell[1:2].isdigit():
        return cell
    value = magnitude(cell)
    return cell if value is None else value


def write(value: Decimal) -> str:
    """Plain digits, to six places, or to six significant ones for a small value."""
    text = f"{value:.{min(30, max(6, 5 - value.adjusted()))}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text
