"""The kinds of answer, and how each is written inside a box."""

import datetime
import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from kopa_rewards.latex import escape

MAX_DIGITS = 40
"""On either side of the point. Keeps `Decimal("1e999999999")` from being written out."""

DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
TIME = re.compile(r"[0-9]{2}:[0-5][0-9](?::[0-5][0-9])?")

_ROUNDING = Context(prec=2 * MAX_DIGITS + 1, rounding=ROUND_HALF_UP)


def _need(value: object, kind: Any, field: str, what: str) -> None:
    if not isinstance(value, kind) or isinstance(value, bool | datetime.datetime):
        raise TypeError(f"{field} must be {what}, not {type(value).__name__}")


def _need_text(value: str, field: str) -> None:
    _need(value, str, field, "a str")
    if not value.strip():
        raise ValueError(f"{field} is blank")


def _need_scalars(items: tuple[object, ...], field: str) -> None:
    _need(items, tuple, field, "a tuple")
    for item in items:
        _need(item, Scalar, f"an item of {field}", "a Number, Name, Code, Date or Time")


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal
    unit: str = ""
    """The unit that the question asks for, scale included: `건`, `%`, `억 원`."""
    decimals: int | None = None
    """The places that the question asks for. None asks for the exact value."""

    def __post_init__(self) -> None:
        _need(self.value, Decimal, "Number.value", "a Decimal")
        _need(self.unit, str, "Number.unit", "a str")
        _need(self.decimals, int | None, "Number.decimals", "an int or None")
        if not self.value.is_finite() or abs(self.value.adjusted()) >= MAX_DIGITS:
            raise ValueError(f"Number.value must be finite and within 1e±{MAX_DIGITS}, not {self.value}")
        if self.decimals is not None and not 0 <= self.decimals <= MAX_DIGITS:
            raise ValueError(f"Number.decimals must be from 0 to {MAX_DIGITS}, not {self.decimals}")

    @property
    def rounded(self) -> Decimal:
        """The value to the places asked for."""
        if self.decimals is None:
            return self.value
        return self.value.quantize(Decimal(f"1e-{self.decimals}"), context=_ROUNDING)


@dataclass(frozen=True, slots=True)
class Name:
    value: str
    aliases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _need_text(self.value, "Name.value")
        _need(self.aliases, tuple, "Name.aliases", "a tuple")
        for alias in self.aliases:
            _need_text(alias, "an item of Name.aliases")


@dataclass(frozen=True, slots=True)
class Code:
    """An identifier: its leading zeros matter."""

    value: str

    def __post_init__(self) -> None:
        _need_text(self.value, "Code.value")


@dataclass(frozen=True, slots=True)
class Date:
    value: datetime.date

    def __post_init__(self) -> None:
        _need(self.value, datetime.date, "Date.value", "a date")


@dataclass(frozen=True, slots=True)
class Time:
    value: str
    """`HH:MM` or `HH:MM:SS`. Timetables count on past midnight, so the hours may pass 24."""

    def __post_init__(self) -> None:
        _need(self.value, str, "Time.value", "a str")
        if not TIME.fullmatch(self.value):
            raise ValueError(f"Time.value must be HH:MM or HH:MM:SS, not {self.value!r}")


Scalar = Number | Name | Code | Date | Time


@dataclass(frozen=True, slots=True)
class SetOf:
    """Items in any order. A repeated item is kept once."""

    items: tuple[Scalar, ...]

    def __post_init__(self) -> None:
        _need_scalars(self.items, "SetOf.items")
        object.__setattr__(self, "items", tuple(dict.fromkeys(self.items)))


@dataclass(frozen=True, slots=True)
class Ranking:
    items: tuple[Scalar, ...]

    def __post_init__(self) -> None:
        _need_scalars(self.items, "Ranking.items")


@dataclass(frozen=True, slots=True)
class Text:
    """An open-ended answer. Without a model judge, only the reference itself passes."""

    reference: str

    def __post_init__(self) -> None:
        _need_text(self.reference, "Text.reference")


@dataclass(frozen=True, slots=True)
class Record:
    fields: tuple[tuple[str, "Answer"], ...]
    """Korean labels and their values, in the order asked. A value is anything but another record."""

    def __post_init__(self) -> None:
        _need(self.fields, tuple, "Record.fields", "a tuple")
        if not self.fields:
            raise ValueError("Record.fields is empty")
        if not all(isinstance(field, tuple) and len(field) == 2 for field in self.fields):
            raise TypeError("Record.fields must hold (label, value) pairs")
        for label, value in self.fields:
            _need_text(label, "a label of Record.fields")
            _need(value, Scalar | SetOf | Ranking | Text, f"Record field {label!r}", "an answer other than a record")
        if len(dict(self.fields)) < len(self.fields):
            raise ValueError("Record.fields repeats a label")


Answer = Number | Name | Code | Date | Time | SetOf | Ranking | Record | Text


def write(answer: Answer) -> str:
    """The canonical text for inside the box."""
    match answer:
        case Number(unit=unit):
            return f"{answer.rounded:f}{' ' if unit[:1].isdigit() else ''}{escape(unit)}"
        case Name(text) | Code(text) | Time(text) | Text(text):
            return escape(text)
        case Date(day):
            return day.isoformat()
        case SetOf(items) | Ranking(items):
            return ", ".join(map(write, items)) or "없음"
        case Record(fields):
            return "; ".join(f"{escape(label)}: {write(value)}" for label, value in fields)
