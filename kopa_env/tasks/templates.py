"""Templates: text with references such as `{member.HG_NM|이/가}`, a name followed by filters.

A template is filled once, and what fills it is never read as a template again.
"""

import calendar
import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from kopa_env.tasks import korean
from kopa_env.tools import cells

TOTAL = "#"
"""The field that stands for a step's number of rows."""

_REFERENCE = re.compile(r"\{([^{}|.]+)(?:\.([^{}|]+))?((?:\|[^{}|]+)*)\}")


def _day(text: str) -> dt.date:
    """A date, or the first day of a month or a year."""
    digits = re.sub(r"\D", "", text)
    day = cells.date(text) or cells.date({4: f"{digits}0101", 6: f"{digits}01"}.get(len(digits), digits[:8]))
    if day is None:
        raise ValueError(f"{text!r} is not a date")
    return day


def _amount(text: str) -> int:
    value = cells.number(text)
    if value is None or value != int(value):
        raise ValueError(f"{text!r} is not a whole number")
    return int(value)


def _minutes(text: str) -> str:
    clock = re.fullmatch(r"(\d\d?):?(\d\d)(?::?\d\d)?", text)
    if clock is None:
        raise ValueError(f"{text!r} is not a time of day")
    return str(int(clock[1]) * 60 + int(clock[2]))


def _spoken_date(text: str) -> str:
    day = _day(text)
    digits = len(re.sub(r"\D", "", text)) if cells.date(text) is None else 8
    return " ".join([f"{day.year}년", f"{day.month}월", f"{day.day}일"][: {4: 1, 6: 2}.get(digits, 3)])


def _ordinal(text: str) -> str:
    number = _amount(text)
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _month_end(text: str) -> str:
    day = _day(text)
    return f"{day:%Y%m}{calendar.monthrange(day.year, day.month)[1]}"


SPELLINGS: dict[str, Callable[..., str]] = {
    "date": _spoken_date,
    "ymd": lambda text: f"{_day(text):%Y%m%d}",
    "iso": lambda text: _day(text).isoformat(),
    "comma": lambda text: f"{_amount(text):,}",
    "korean": lambda text: korean.amount(_amount(text)),
    "ordinal": _ordinal,
    "quote": lambda text: f"‘{text}’",
    "title": lambda text: f"「{text}」",
    **{pair: lambda text, pair=pair: text + korean.particle(text, pair) for pair in korean.PARTICLES},
}
"""Filters that say the same value another way."""

FILTERS: dict[str, Callable[..., str]] = SPELLINGS | {
    "year": lambda text: f"{_day(text):%Y}",
    "month": lambda text: f"{_day(text):%Y%m}",
    "year_start": lambda text: f"{_day(text):%Y}0101",
    "year_end": lambda text: f"{_day(text):%Y}1231",
    "month_start": lambda text: f"{_day(text):%Y%m}01",
    "month_end": _month_end,
    "days": lambda text, count: f"{_day(text) + dt.timedelta(int(count)):%Y%m%d}",
    "on": lambda text, day: f"{_day(f'{_day(text):%Y}{day}'):%Y%m%d}",
    "weekday": lambda text, number: f"{dt.date.fromisocalendar(*_day(text).isocalendar()[:2], int(number)):%Y%m%d}",
    "minutes": _minutes,
    "plus": lambda text, count: str(_amount(text) + int(count)),
    "digits": lambda text: re.sub(r"\D", "", text),
    "pad": lambda text, width: text.zfill(int(width)),
    "left": lambda text, count: text[: int(count)],
    "right": lambda text, count: text[-int(count) :],
    "word": lambda text, place: text.split()[int(place) - 1],
    "part": lambda text, separator, place: text.split(separator)[int(place) - 1].strip(),
    "without": lambda text, piece: text.replace(piece, "").strip(),
    "find": lambda text, pattern: re.findall(pattern, text)[0],
}
JOIN = "join"
"""Not a filter of one value: all of a column's values, separated by commas."""


@dataclass(frozen=True, slots=True)
class Reference:
    name: str
    field: str
    filters: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.name}.{self.field}" if self.field else self.name

    @property
    def telling(self) -> tuple[str, ...]:
        """The filters that change what is said, and not just its spelling."""
        return tuple(name for name in self.filters if name not in SPELLINGS)

    def apply(self, value: str) -> str:
        """Raises ValueError where a filter does not fit the value."""
        for call in self.filters:
            name, *args = call.split(":")
            try:
                value = value if name == JOIN else FILTERS[name](value, *args)
            except (IndexError, TypeError, OverflowError, re.error) as error:
                raise ValueError(f"the filter {call} does not fit {value!r}") from error
        return value


@lru_cache(maxsize=1 << 14)
def pieces(template: str) -> tuple[str | Reference, ...]:
    """The literal stretches and the references, in order. Raises ValueError for a malformed template."""
    found: list[str | Reference] = []
    position = 0
    for match in _REFERENCE.finditer(template):
        found += [template[position : match.start()], Reference(match[1], match[2] or "", (*match[3].split("|")[1:],))]
        position = match.end()
    found.append(template[position:])
    for piece in found:
        if isinstance(piece, str) and re.search("[{}]", piece):
            raise ValueError(f"a brace is unmatched in {template!r}")
        for call in () if isinstance(piece, str) else piece.filters:
            if call.partition(":")[0] not in (*FILTERS, JOIN):
                raise ValueError(f"unknown filter {call!r} in {template!r}")
    return tuple(piece for piece in found if piece)


def references(*templates: str) -> list[Reference]:
    return [piece for template in templates for piece in pieces(template) if isinstance(piece, Reference)]


def fill(template: str, value_of: Callable[[Reference], str]) -> str:
    """`value_of` applies the filters too."""
    return "".join(piece if isinstance(piece, str) else value_of(piece) for piece in pieces(template))
