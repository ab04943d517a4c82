"""Typed answers."""

from kopa_rewards.answers.kinds import (
    Answer,
    Code,
    Date,
    Name,
    Number,
    Ranking,
    Record,
    Scalar,
    SetOf,
    Text,
    Time,
    write,
)
from kopa_rewards.answers.plain import as_answer
from kopa_rewards.answers.stored import from_json, to_json

__all__ = [
    "Answer",
    "Code",
    "Date",
    "Name",
    "Number",
    "Ranking",
    "Record",
    "Scalar",
    "SetOf",
    "Text",
    "Time",
    "as_answer",
    "from_json",
    "to_json",
    "write",
]
