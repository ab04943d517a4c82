"""Reading the text of a cell as a number or a date, the way the platforms spell them."""

import datetime as dt
import re
from collections.abc import Callable, Collection
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from kopa_env.tools.budget import PARSE, Meter

T = TypeVar("T")

BLANKS = ("", "-")
MAX_DIGITS = 30
"""A longer run of digits is text."""

_REMEMBERED = 4096
_NUMBER = re.compile(
    r"[￦₩]?([-+△]?(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?|[-+]?\.\d{1,30})"
    r" ?(?:원|%|명|건|개|곳|대|주|점|회|분|표|일|[Kk]cal|km|m|㎡|kg)?",
    re.ASCII,
)
_CLOCK = r"(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?|(\d\d)(\d\d)(\d\d)?"
_MOMENT = re.compile(
    r"(?:(\d{4})(?:(?:[-./]|년) ?(\d\d?)(?:(?:[-./]|월) ?(\d\d?)[.일]?|월)?|년)|(\d{4})(?:(\d\d)(\d\d)?)?)"
    rf"(?: 현재|[ T]({_CLOCK})Z?|(\d\d(?:\d\d){{0,2}}))?",
    re.ASCII,
)


@lru_cache(maxsize=_REMEMBERED)
def number(cell: str) -> Decimal | None:
    """`1,999원` is 1999, accountants' `△5` and `(5)` are -5, and `-` is nothing."""
    if cell.isdigit() and cell.isascii() and len(cell) <= MAX_DIGITS:
        return Decimal(cell)
    match = _NUMBER.fullmatch(f"-{cell[1:-1]}" if cell[:1] + cell[-1:] == "()" else cell)
    return Decimal(match[1].replace(",", "").replace("△", "-")) if match else None


@lru_cache(maxsize=_REMEMBERED)
def moment(cell: str) -> str:
    """A year, month, day or instant as that much of YYYYMMDDHHMMSS; blank if the cell is none."""
    match = _MOMENT.fullmatch(cell)
    if match is None:
        return ""
    year, month, day = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
    spaced, packed = match[7], match[14]
    if (spaced or packed) and not day:
        return ""
    try:
        dt.date(int(year), int(month or 1), int(day or 1))
    except ValueError:
        return ""
    time = clock(spaced)[: 6 if len(spaced) > 5 else 4] if spaced else packed or ""
    return "".join([year, *(part.zfill(2) for part in (month, day) if part), time]) if "1800" < year < "2200" else ""


def clock(cell: str) -> str:
    """A time of day as HHMMSS; blank if the cell is none. Timetables count on past midnight."""
    match = re.fullmatch(_CLOCK, cell, re.ASCII)
    if match is None:
        return ""
    hour, minute, second = (int(part or 0) for part in (match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)))
    return f"{hour:02}{minute:02}{second:02}" if hour < 30 and minute < 60 and second < 60 else ""


def date(cell: str) -> dt.date | None:
    digits = moment(cell) if len(cell) == 8 or not cell.isdigit() else ""
    return dt.date.fromisoformat(digits[:8]) if len(digits) >= 8 else None


@lru_cache(maxsize=_REMEMBERED)
def magnitude(cell: str) -> Decimal | None:
    """What a cell is ordered by. A date counts as YYYYMMDD, so that its spellings compare with one another."""
    if (value := number(cell)) is not None:
        return value
    digits = moment(cell)
    return Decimal(f"{digits[:8]}.{digits[8:]}0") if digits else None


def identity(cell: str) -> Decimal | str:
    """What a cell is equal by: its magnitude, unless it is a code with a leading zero."""
    if cell[:1] == "0" and cell[1:2].isdigit():
        return cell
    value = magnitude(cell)
    return cell if value is None else value


def read_all(read: Callable[[str], T], values: Collection[str], meter: Meter) -> list[T]:
    """Each of the distinct `values`, read by one of the functions above. Plain digits are read quickest."""
    plain = read in (number, magnitude, identity) and "".join(values).isdigit()
    meter.spend(len(values) * (PARSE // 2 if plain else PARSE))
    return list(map(read, values))


def write(value: Decimal) -> str:
    """Plain digits, to six places, or to six significant ones for a small value."""
    text = f"{value:.{min(30, max(6, 5 - value.adjusted()))}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text
