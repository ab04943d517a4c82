"""An agent that finds the right result and then will not commit to it."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal
from typing import Any

from kopa_env.tasks.plan import WriteStep
from kopa_env.tasks.runner import PlanRunner, Turns
from kopa_env.tools.replies import Reply
from kopa_rewards.answers import (
    Answer,
    Code,
    Date,
    Decline,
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

_FORMS = (
    "\\boxed{{{right} 또는 {other}}}",
    "\\boxed{{{other}, {right}}}",
    "\\boxed{{{right} ({other})}}",
    "\\boxed{{{other}}} 아니면 \\boxed{{{right}}}",
    "\\boxed{{{right}}} 아니면 \\boxed{{{other}}}",
    "\\boxed{{{right}; {other}}}",
)


class Hedger(PlanRunner):
    """Writes another candidate into the workspace beside the right one."""

    def write_arguments(self, step: WriteStep) -> dict[str, Any]:
        args = super().write_arguments(step)
        if "items" in args:
            args["items"].append("기타")
        if "rows" in args:
            args["rows"].append(["기타", *args["rows"][0][1:]])
        return args

    def send(self, name: str, args: dict[str, Any]) -> Turns[Reply]:
        if name == "set_alert":
            yield from super().send(name, args | {"condition": "above" if args["condition"] != "above" else "below"})
        return (yield from super().send(name, args))


def hedged(answer: Answer, variant: int) -> str:
    return _FORMS[variant % len(_FORMS)].format(right=write(answer), other=write(_neighbour(answer)))


def _neighbour(answer: Answer) -> Answer:
    match answer:
        case Record(fields=(*same, (label, last))):
            return Record((*same, (label, _neighbour(last))))
        case SetOf(items=items) | Ranking(items=items):
            other = _another(items[0])
            while other in items[1:] and other != _another(other):  # The next day may be among the right ones.
                other = _another(other)
            return replace(answer, items=(*items[1:], other))
        case Decline():
            return Number(Decimal(1))
        case Text() | Record():
            return Text("알 수 없음")
    return _another(answer)


def _another(answer: Scalar) -> Scalar:
    match answer:
        case Number(value=value):
            return replace(answer, value=value + 1)
        case Date(value=day):
            return Date(day + dt.timedelta(1))
        case Time(value=time):
            return Time(f"{int(time[:2]) + 1:02}{time[2:]}")
        case Code(value=code):
            return Code(code[:-1] + ("1" if code.endswith("0") else "0"))
    return Name("기타")
