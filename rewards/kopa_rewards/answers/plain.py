"""Typing an expected answer that was given as a plain Python value."""

import datetime
import re
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from decimal import Decimal

from kopa_rewards.answers.kinds import (
    DECIMAL,
    TIME,
    Answer,
    Code,
    Date,
    Name,
    Number,
    Ranking,
    Record,
    Scalar,
    SetOf,
    Time,
)

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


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
    if DECIMAL.fullmatch(text):
        return Number(Decimal(text))
    if _DATE.fullmatch(text):
        return Date(datetime.date.fromisoformat(text))
    return Time(text) if TIME.fullmatch(text) else Name(text)
