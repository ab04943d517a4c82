"""Typed answers: what they hold, how they are stored, and how they are written inside a box."""

import datetime
import re
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from kopa_rewards.latex import escape

MAX_DIGITS = 40
"""On either side of the point. Keeps `Decimal("1e999999999")` from being written out."""

_TIME = re.compile(r"[0-9]{2}:[0-5][0-9](?::[0-5][0-9])?")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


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
        context = Context(prec=2 * MAX_DIGITS + 1, rounding=ROUND_HALF_UP)
        return self.value.quantize(Decimal(f"1e-{self.decimals}"), context=context)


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
        if not _TIME.fullmatch(self.value):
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


def as_answer(plain: object) -> Answer:
    """Type a plain value: a list or tuple is a ranking, a set is a set, and a dict is a record.

    A str is a name, unless it is digits with a leading zero (a code), a decimal number, `YYYY-MM-DD` or `HH:MM[:SS]`.
    """
    if isinstance(plain, Answer):
        return plain
    if isinstance(plain, int | Decimal) and not isinstance(plain, bool):
        return Number(Decimal(plain))
    if isinstance(plain, float):
        return Number(Decimal(str(plain)))
    if isinstance(plain, str):
        return _from_str(plain.strip())
    if isinstance(plain, datetime.date):
        return Date(plain)
    if isinstance(plain, list | tuple):
        return Ranking(tuple(map(_as_scalar, plain)))
    if isinstance(plain, AbstractSet):
        # Sorted, because the order of a set of strings differs between processes.
        return SetOf(tuple(sorted(map(_as_scalar, plain), key=repr)))
    if isinstance(plain, Mapping):
        return Record(tuple((label, as_answer(value)) for label, value in plain.items()))
    raise TypeError(f"an answer must be a number, str, date, list, set, dict or Answer, not {type(plain).__name__}")


def _as_scalar(plain: object) -> Scalar:
    answer = as_answer(plain)
    if not isinstance(answer, Scalar):
        raise TypeError(f"an item of a set or ranking must be a single value, not {type(plain).__name__}")
    return answer


def _from_str(text: str) -> Scalar:
    if re.fullmatch(r"0[0-9]+", text):
        return Code(text)
    if _DECIMAL.fullmatch(text):
        return Number(Decimal(text))
    if _DATE.fullmatch(text):
        return Date(datetime.date.fromisoformat(text))
    return Time(text) if _TIME.fullmatch(text) else Name(text)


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


def to_json(answer: Answer) -> dict[str, Any]:
    """The stored form: an object whose first key names the kind. Defaults are left out."""
    match answer:
        case Number(value, unit, decimals):
            data = {"number": f"{value:f}", "unit": unit, "decimals": decimals}
            return {key: item for key, item in data.items() if item not in ("", None)}
        case Name(name, aliases):
            return {"name": name, "aliases": list(aliases)} if aliases else {"name": name}
        case Code(code):
            return {"code": code}
        case Date(day):
            return {"date": day.isoformat()}
        case Time(time):
            return {"time": time}
        case SetOf(items):
            return {"set": [to_json(item) for item in items]}
        case Ranking(items):
            return {"ranking": [to_json(item) for item in items]}
        case Record(fields):
            # Pairs, because tools that sort an object's keys would change the asked order.
            return {"record": [[label, to_json(value)] for label, value in fields]}
        case Text(reference):
            return {"text": reference}


_SCALAR_KINDS = ("number", "name", "code", "date", "time")
_FIELD_KINDS = (*_SCALAR_KINDS, "set", "ranking", "text")
_OPTIONS = {"number": ("unit", "decimals"), "name": ("aliases",)}


def from_json(data: object) -> Answer:
    """Read what `to_json` wrote. A ValueError names the field at fault."""
    answer: Answer = _load(data, "answer", (*_FIELD_KINDS, "record"))
    return answer


def _load(data: object, path: str, kinds: tuple[str, ...]) -> Any:
    if not isinstance(data, Mapping) or len(found := [kind for kind in kinds if kind in data]) != 1:
        raise ValueError(f"{path} must be an object with exactly one of the keys {', '.join(kinds)}")
    kind = found[0]
    for key in data:
        if key != kind and key not in _OPTIONS.get(kind, ()):
            raise ValueError(f"{path}.{key} is not a field of a {kind}")
    body, path = data[kind], f"{path}.{kind}"
    if kind in ("set", "ranking", "record"):
        if not isinstance(body, list):
            raise ValueError(f"{path} must be a list")
        body = tuple(_load_part(part, f"{path}[{index}]", kind) for index, part in enumerate(body))
    elif not isinstance(body, str):
        raise ValueError(f"{path} must be a string")
    try:
        return _build(kind, body, data)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{path}: {error}") from None


def _load_part(part: object, path: str, kind: str) -> Any:
    if kind != "record":
        return _load(part, path, _SCALAR_KINDS)
    if not isinstance(part, list) or len(part) != 2:
        raise ValueError(f"{path} must be a [label, value] pair")
    return part[0], _load(part[1], path, _FIELD_KINDS)


def _build(kind: str, body: Any, data: Mapping[str, Any]) -> Any:
    if kind == "number":
        if not _DECIMAL.fullmatch(body):
            raise ValueError(f"{body!r} is not a decimal number")
        return Number(Decimal(body), data.get("unit", ""), data.get("decimals"))
    if kind == "name":
        _need(aliases := data.get("aliases", []), list, "aliases", "a list")
        return Name(body, tuple(aliases))
    if kind == "date":
        return Date(datetime.date.fromisoformat(body))
    return {"code": Code, "time": Time, "set": SetOf, "ranking": Ranking, "record": Record, "text": Text}[kind](body)
