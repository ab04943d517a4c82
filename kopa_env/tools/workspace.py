"""The episode's own state: watch lists, saved tables and alerts. The public APIs are read-only, so this is what
ENVIRONMENT grades.
"""

import json
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from kopa_env.support.documents import Model
from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase
from kopa_env.tools import cells
from kopa_env.tools.arguments import Text, Texts, read_model
from kopa_rewards import names
from kopa_rewards.dates import read_date, read_time, time_of_day
from kopa_rewards.latex import normalise
from kopa_rewards.numerals import HANJA, read_numeral
from kopa_rewards.remarks import split_remark
from kopa_rewards.trace import State
from kopa_rewards.units import conversion, is_counter

DELETE = "delete_from_workspace"

# Digits alone, or a bare hour, could be a number or a duration.
_CLOCK = re.compile(r":|시 ?(?:반|[0-9]+ ?분)|(?:오[전후]|새벽|아침|낮|저녁|밤) ?[0-9]")
_MONTH = re.compile(r"([0-9]{4})(?:[-/]|\. |년 ?)(0?[1-9]|1[0-2])[.월]?")
# It starts with a digit, so that 이만 and 오천 stay names, and not with a code's zero.
_AMOUNT = re.compile(r"([-+△▼▽▲]?) ?((?!0[0-9])[0-9][0-9,. 십백천만억조]{0,60})([^0-9]*[23]?)")
_ENGLISH_AMOUNT = re.compile(
    r"(?=.*(?:^-?(?:KRW|₩)|[0-9] [A-Za-z]))(-?)(?:KRW ?|₩ ?)?((?!0[0-9])[0-9][0-9,.]*[A-Za-z /]*)"
)
_UNITS = ("원", "원/l", "%", "%p", "명", "분", "시간", "일", "세", "점", "배", "km", "m", "m2", "kg", "kcal", "km/h")
_UNIT_NOTE = re.compile(r"(?<=[0-9]) ?\(([^()0-9]+[23]?)\)$")
# The units that questions ask in, beyond those that a cell may carry.
_MEASURE = re.compile(
    r"원 ?/ ?(?:l|리터|주)|%p|[μu]g/m\^?3|m\^?2|km/h|ppm|kcal|°c|[세살도초배칸편면석인]|시간|마리", re.I
)

_Title = Annotated[Text, StringConstraints(min_length=1)]


class _Watch(Model):
    name: _Title
    items: Texts = Field(min_length=1, max_length=200)


class _Table(Model):
    name: _Title
    rows: tuple[tuple[Text, ...], ...] = Field(min_length=1, max_length=200)


class _Alert(Model):
    name: _Title
    condition: Literal["above", "below", "date"]
    value: _Title


class _Delete(Model):
    kind: Literal["watchlist", "table", "alert"]
    name: _Title
    items: Texts = ()


WRITERS: dict[str, type[_Watch | _Table | _Alert | _Delete]] = {
    "add_to_watchlist": _Watch,
    "save_table": _Table,
    "set_alert": _Alert,
    DELETE: _Delete,
}


class Workspace:
    """Holds everything in normal form, so that writes which differ in order, type or repetition agree."""

    def __init__(self) -> None:
        self._things: dict[tuple[str, str], set[tuple[str, ...]]] = {}

    @property
    def state(self) -> State:
        entries = ((*thing, *entry) for thing, held in self._things.items() for entry in held)
        return tuple(sorted(json.dumps(entry, ensure_ascii=False) for entry in entries))

    def write(self, tool: str, args: Mapping[str, Any]) -> None:
        self.apply(read_model(WRITERS[tool], args))

    def apply(self, request: _Watch | _Table | _Alert | _Delete) -> None:
        name = _normal(request.name)
        match request:
            case _Watch(items=items):
                self._things.setdefault(("watchlist", name), set()).update((_normal(item),) for item in items)
            case _Table(rows=rows):
                if len({len(row) for row in rows}) > 1:
                    raise CallError(Phrase("ragged_rows"))
                self._things["table", name] = {tuple(map(_normal, row)) for row in rows}
            case _Alert(condition=condition, value=value):
                others = {alert for alert in self._things.get(("alert", name), ()) if alert[0] != condition}
                day = read_date(normalise(value)) if condition == "date" else None
                self._things["alert", name] = others | {(condition, _normal(day.isoformat() if day else value))}
            case _Delete(kind=kind, items=items):
                if not self._things.get((kind, name)):
                    raise CallError(Phrase("not_in_workspace", name=request.name))
                if kind == "watchlist" and items:
                    self._things[kind, name] -= {(_normal(item),) for item in items}
                else:
                    del self._things[kind, name]


@lru_cache(maxsize=1024)
def _normal(text: str) -> str:
    text = normalise(text)
    if value := _value(text):
        return value
    # The remark is kept, since `368(심야)` may be another thing than `368`. Grading knows which one was asked for.
    if (parts := split_remark(text)) and (value := _value(parts[0].strip())):
        return f"{value}({names.key(parts[1])})"
    name, form = names.company(text)
    # A bare name is taken for a 주식회사. Any other legal form marks another body.
    return name if form in ("", "주") else f"({form}){name}"


def _value(text: str) -> str | None:
    """A number, a date or a time in its one spelling."""
    for spelling in (_in_digits(text), text):
        if not isinstance(value := cells.identity(spelling), str):
            return cells.write(value)
        if spelling.isdigit():
            return spelling
    return None


def _in_digits(text: str) -> str:
    """A day, a time, a month or a Korean amount the way the platforms pack it: 0730, 202405, -120000000원."""
    if not time_of_day(text) and re.search("[0-9]{4}", text) and (day := read_date(text)):
        return day.isoformat()
    if _CLOCK.search(text) and (clock := read_time(text)) and not clock.next_day and clock.hour < 30:
        return f"{clock.hour:02}{clock.minute:02}" + (f"{clock.second:02}" if clock.second else "")
    if found := _MONTH.fullmatch(text):
        return f"{found[1]}{found[2]:0>2}"
    if found := _ENGLISH_AMOUNT.fullmatch(text):
        return _english_amount(found[1], found[2]) or text
    found = _AMOUNT.fullmatch(_UNIT_NOTE.sub(r"\1", text).translate(HANJA))
    if not found or not (read := read_numeral(found[2].rstrip())) or read[1]:
        return text
    size = Decimal(read[0].value.numerator) / read[0].value.denominator
    return f"{'' if found[1] in '+▲' else '-'}{size:f}{'' if _MEASURE.fullmatch(found[3]) else found[3]}"


def _english_amount(sign: str, text: str) -> str | None:
    """`1.2 million won` is 1200000. As in Korean, a unit that a cell could carry is dropped, and no other."""
    if not (read := read_numeral(text)):
        return None
    unit = read[1].strip().removeprefix("Korean ")
    if unit and not (unit.islower() and is_counter(unit)) and not any(conversion(unit, each) == 1 for each in _UNITS):
        return None
    return f"{sign}{Decimal(read[0].value.numerator) / read[0].value.denominator:f}"
