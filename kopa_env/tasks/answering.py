"""The typed answer that a plan's values amount to."""

import re

from kopa_env.tasks.plan import AnswerPlan
from kopa_env.tasks.rejection import Rejected
from kopa_env.tasks.values import Values
from kopa_env.tools import cells
from kopa_rewards.answers import Answer, Code, Date, Name, Number, Ranking, Record, Scalar, SetOf, Text, Time


def build_answer(plan: AnswerPlan, values: Values) -> Answer:
    if plan.record:
        return Record(tuple((label, build_answer(part, values)) for label, part in plan.record.items()))
    template: str = getattr(plan, plan.kind)
    if plan.kind in ("set", "ranking"):
        rows = values.table([template, *plan.aliases])
        items = tuple(_scalar(plan.of, text, plan, aliases) for text, *aliases in rows)
        if plan.kind == "ranking" and len(set(items)) < len(items):
            raise Rejected("ambiguous", "a name stands twice in the ranking")
        return SetOf(items) if plan.kind == "set" else Ranking(items)
    text = values.fill(template)
    return Text(text) if plan.kind == "text" else _scalar(plan.kind, text, plan, list(map(values.fill, plan.aliases)))


def _scalar(kind: str, text: str, plan: AnswerPlan, aliases: list[str]) -> Scalar:
    if kind == "name":
        return Name(text, tuple(alias for alias in dict.fromkeys(aliases) if alias != text))
    if kind == "code":
        return Code(text)
    if kind == "number" and (value := cells.number(text)) is not None:
        return Number(value, plan.unit, plan.decimals)
    if kind == "date" and (day := cells.date(text)):
        return Date(day)
    if kind == "time" and (clock := re.fullmatch(r"(\d\d?):?([0-5]\d)(?::?([0-5]\d))?", text)):
        return Time(":".join(part.zfill(2) for part in clock.groups() if part))
    raise Rejected("empty", f"{text!r} is not a {kind}")
