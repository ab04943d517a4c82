"""The kinds of answer, and their three spellings: in a box, as a plain Python value, and in a task file."""

import datetime
import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, NamedTuple

from kopa_rewards.latex import escape

MAX_DIGITS = 40
"""On either side of the point. Keeps `Decimal("1e999999999")` from being written out."""

DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
TIME = re.compile(r"[0-9]{2}:[0-5][0-9](?::[0-5][0-9])?")

_SPACED_UNIT = re.compile("[0-9]|[A-Za-z]{5}|[A-Za-z]+ |[A-Z]{3}|won|[a-z]{3}s")
_ROUNDING = Context(prec=2 * MAX_DIGITS + 1, rounding=ROUND_HALF_UP)
_SCALAR_KINDS = ("number", "name", "code", "date", "time")
_FIELD_KINDS = (*_SCALAR_KINDS, "set", "ranking", "text")
_OPTIONS = {"number": ("unit", "decimals"), "name": ("aliases",)}


def _need(value: object, kind: Any, name: str, what: str) -> None:
    if not isinstance(value, kind) or isinstance(value, bool | datetime.datetime):
        raise TypeError(f"{name} must be {what}, not {type(value).__name__}")


def _need_text(value: str, name: str) -> None:
    _need(value, str, name, "a str")
    if not value.strip():
        raise ValueError(f"{name} is blank")


def _need_scalars(items: tuple[object, ...], name: str) -> None:
    _need(items, tuple, name, "a tuple")
    for item in items:
        _need(item, Scalar, f"an item of {name}", "a Number, Name, Code, Date or Time")


class Wording(NamedTuple):
    """What a value was asked with: the question, its record's labels, and rewrites that make a reply a plain number."""

    question: str = ""
    labels: str = ""
    rewrites: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class _Asked:
    wording: Wording = field(default=Wording(), kw_only=True, compare=False, repr=False)
    """Set by `context.in_context`, and never stored."""


@dataclass(frozen=True, slots=True)
class Number(_Asked):
    """A `value` in the `unit` that is asked for, scale included (`억 원`), to `decimals` places or else exactly."""

    value: Decimal
    unit: str = ""
    decimals: int | None = None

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
class Name(_Asked):
    """A name, which matches whole: its `value`, or one of its `aliases`."""

    value: str
    aliases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _need_text(self.value, "Name.value")
        _need(self.aliases, tuple, "Name.aliases", "a tuple")
        for alias in self.aliases:
            _need_text(alias, "an item of Name.aliases")


@dataclass(frozen=True, slots=True)
class Code(_Asked):
    """An identifier. Its `value` is text, so leading zeros matter."""

    value: str

    def __post_init__(self) -> None:
        _need_text(self.value, "Code.value")


@dataclass(frozen=True, slots=True)
class Date(_Asked):
    """A calendar day. Its `value` is a date, and not a datetime."""

    value: datetime.date

    def __post_init__(self) -> None:
        _need(self.value, datetime.date, "Date.value", "a date")


@dataclass(frozen=True, slots=True)
class Time(_Asked):
    """A `value` of `HH:MM` or `HH:MM:SS`. Timetables count on past midnight, so the hours may pass 24."""

    value: str

    def __post_init__(self) -> None:
        _need(self.value, str, "Time.value", "a str")
        if not TIME.fullmatch(self.value):
            raise ValueError(f"Time.value must be HH:MM or HH:MM:SS, not {self.value!r}")


Scalar = Number | Name | Code | Date | Time


@dataclass(frozen=True, slots=True)
class SetOf:
    """Single values, the `items`, in any order. A repeated item is kept once."""

    items: tuple[Scalar, ...]

    def __post_init__(self) -> None:
        _need_scalars(self.items, "SetOf.items")
        object.__setattr__(self, "items", tuple(dict.fromkeys(self.items)))


@dataclass(frozen=True, slots=True)
class Ranking:
    """Single values, the `items`, in their order."""

    items: tuple[Scalar, ...]

    def __post_init__(self) -> None:
        _need_scalars(self.items, "Ranking.items")


@dataclass(frozen=True, slots=True)
class Text(_Asked):
    """An open-ended answer. Without a model judge, only the `reference` itself passes."""

    reference: str

    def __post_init__(self) -> None:
        _need_text(self.reference, "Text.reference")


@dataclass(frozen=True, slots=True)
class Record:
    """Several answers. The `fields` are (label, answer) pairs in the order asked, and none is another record."""

    fields: tuple[tuple[str, "Answer"], ...]

    def __post_init__(self) -> None:
        _need(self.fields, tuple, "Record.fields", "a tuple")
        if not self.fields:
            raise ValueError("Record.fields is empty")
        if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in self.fields):
            raise TypeError("Record.fields must hold (label, value) pairs")
        for label, value in self.fields:
            _need_text(label, "a label of Record.fields")
            _need(value, Scalar | SetOf | Ranking | Text, f"Record field {label!r}", "an answer other than a record")
        if len(dict(self.fields)) < len(self.fields):
            raise ValueError("Record.fields repeats a label")


@dataclass(frozen=True, slots=True)
class Decline:
    """The question has no answer, and the agent is to say so."""


Answer = Number | Name | Code | Date | Time | SetOf | Ranking | Record | Text | Decline


def scalars_of(answer: Answer) -> list[Scalar | Text]:
    """The single values that an answer is made of."""
    if isinstance(answer, Record):
        return [scalar for _, value in answer.fields for scalar in scalars_of(value)]
    if isinstance(answer, Decline):
        return []
    return list(answer.items) if isinstance(answer, SetOf | Ranking) else [answer]


def write(answer: Answer) -> str:
    """The canonical text for inside the box."""
    match answer:
        case Number(unit=unit):
            # `263 100 million won` would be read as 263,100 million.
            form = " ({})" if re.match("[0-9][0-9,]* [A-Za-z]", unit) else " {}" if _SPACED_UNIT.match(unit) else "{}"
            return f"{answer.rounded:f}{form.format(escape(unit))}"
        case Name(text) | Code(text) | Time(text) | Text(text):
            return escape(text)
        case Date(day):
            return day.isoformat()
        case SetOf(items) | Ranking(items):
            return ", ".join(map(write, items)) or "없음"
        case Record(fields):
            return "; ".join(f"{escape(label)}: {write(value)}" for label, value in fields)
        case Decline():
            return "답 없음"


def as_answer(plain: object) -> Answer:
    """Type a plain value: a list or tuple is a ranking, a set is a set, and a dict is a record.

    A str is a name, unless it is digits with a leading zero (a code), a decimal number, `YYYY-MM-DD` or `HH:MM[:SS]`.
    """
    if isinstance(plain, Answer):
        return plain
    if isinstance(plain, int | float | Decimal) and not isinstance(plain, bool):
        return Number(Decimal(str(plain) if isinstance(plain, float) else plain))
    if isinstance(plain, str):
        if DECIMAL.fullmatch(text := plain.strip()):
            return Code(text) if re.fullmatch("0[0-9]+", text) else Number(Decimal(text))
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return Date(datetime.date.fromisoformat(text))
        return Time(text) if TIME.fullmatch(text) else Name(text)
    if isinstance(plain, datetime.date):
        return Date(plain)
    if isinstance(plain, list | tuple):
        return Ranking(tuple(map(_as_scalar, plain)))
    if isinstance(plain, Set):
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


def to_json(answer: Answer) -> dict[str, Any]:
    """The stored form: an object whose first key names the kind. Defaults are left out."""
    match answer:
        case Number(value, unit, decimals):
            data = {"number": f"{value:f}", "unit": unit, "decimals": decimals}
            return {key: item for key, item in data.items() if item not in ("", None)}
        case Name(name, aliases):
            return {"name": name, "aliases": list(aliases)} if aliases else {"name": name}
        case Code(text) | Time(text) | Text(text):
            return {type(answer).__name__.lower(): text}
        case Date(day):
            return {"date": day.isoformat()}
        case SetOf(items) | Ranking(items):
            return {"set" if isinstance(answer, SetOf) else "ranking": [to_json(item) for item in items]}
        case Record(fields):
            # Pairs, because tools that sort an object's keys would change the asked order.
            return {"record": [[label, to_json(value)] for label, value in fields]}
        case Decline():
            return {"decline": True}


def from_json(data: object) -> Answer:
    """Read what `to_json` wrote. A ValueError names the field at fault."""
    answer: Answer = Decline() if data == {"decline": True} else _load(data, "answer", (*_FIELD_KINDS, "record"))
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
        if not DECIMAL.fullmatch(body):
            raise ValueError(f"{body!r} is not a decimal number")
        return Number(Decimal(body), data.get("unit", ""), data.get("decimals"))
    if kind == "name":
        if not isinstance(aliases := data.get("aliases", []), list):
            raise ValueError("aliases must be a list")
        return Name(body, tuple(aliases))
    if kind == "date":
        return Date(datetime.date.fromisoformat(body))
    return {"code": Code, "time": Time, "set": SetOf, "ranking": Ranking, "record": Record, "text": Text}[kind](body)
