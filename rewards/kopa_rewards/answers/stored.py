"""An answer as a task file stores it."""

import datetime
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from kopa_rewards.answers.kinds import DECIMAL, Answer, Code, Date, Name, Number, Ranking, Record, SetOf, Text, Time

_SCALAR_KINDS = ("number", "name", "code", "date", "time")
_FIELD_KINDS = (*_SCALAR_KINDS, "set", "ranking", "text")
_OPTIONS = {"number": ("unit", "decimals"), "name": ("aliases",)}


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
