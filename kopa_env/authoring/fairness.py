"""Checks that a task can be solved from what the agent sees, and cannot be solved without doing it."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from kopa_env.support.errors import Rejected
from kopa_env.tasks import english, korean, templates
from kopa_env.tasks.dry_run import DryRun
from kopa_env.tasks.plan import Plan, QueryStep
from kopa_env.tasks.runner import needed_tools
from kopa_env.tasks.task import Task
from kopa_env.tasks.templates import Reference
from kopa_env.tools import cells
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import unescape
from kopa_rewards.answers import Answer, Code, Date, Name, Number, Ranking, Record, SetOf, Text, Time, write

_NEEDS_NO_SOURCE = ("", "-", "0")
_SUBSTRING_OPS = ("contains", "not_contains", "starts_with")
_FOREIGN = re.compile("[\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufffd]")
_KNIFE_EDGE = Decimal("0.02")
_MOST_EXACT_PLACES = 4


def check_derivable(run: DryRun, prompt: str) -> None:
    """Every value that the plan passes is in the prompt or in an earlier reply."""
    plan = run.runner.plan
    asked = templates.references(plan.wording)
    for performed in run.runner.performed:
        step = performed.step
        seen = "\n".join([prompt, *map(unescape, run.replies[: performed.replies_before])])
        for reference in step.references():
            if not _is_known(reference, plan, asked, seen):
                raise Rejected("underivable", f"step {step.id} uses {reference.key}, which the agent is not told")
        partial = isinstance(step, QueryStep) and {v for _, op, v in step.where if op in _SUBSTRING_OPS}
        for template in step.literals():
            pieces = templates.pieces(template)
            for piece in pieces:
                alone = len(pieces) == 1 and template not in (partial or ())
                if isinstance(piece, str) and piece not in _NEEDS_NO_SOURCE and not _occurs(piece, seen, alone):
                    raise Rejected("underivable", f"step {step.id} uses {piece!r}, which the agent has not seen")


def check_answer(answer: Answer, question: str) -> None:
    """The answer is not given away, not what a failed search would suggest, and not at the mercy of rounding."""
    parts = list(_scalars(answer))
    if all(_is_stated(part, question) for part in parts) and not isinstance(answer, Ranking):
        raise Rejected("leak", "the question holds the answer")
    if isinstance(answer, Ranking) and len(parts) < 5 and all(_is_stated(part, question) for part in parts):
        raise Rejected("guessable", "the question lists the few items of its ranking")
    for part in parts:
        if not isinstance(part, Number):
            continue
        if part.rounded == 0:
            raise Rejected("guessable", "0 is also what a wrong search gives")
        if part.decimals is None and part.value != round(part.value, _MOST_EXACT_PLACES):
            raise Rejected("rounding", f"{part.value} needs `decimals`")
        if part.decimals is not None and abs(abs(part.value).scaleb(part.decimals) % 1 - Decimal("0.5")) < _KNIFE_EDGE:
            raise Rejected("rounding", f"{part.value} could be rounded either way")


def check_writes(writes: Sequence[ToolCall], question: str) -> None:
    """Some of what must be written has to come from the data."""
    values = [
        value for write in writes for name, held in write.args.items() if name != "condition" for value in _flat(held)
    ]
    if writes and all(_is_stated(_typed(value), question) for value in values):
        raise Rejected("leak", "the question holds all that is to be written")


def check_told(task: Task, registry: ToolRegistry) -> None:
    """No stray script, no likely guess, and nothing that the agent is meant to find: a tool, a field or a lookup."""
    if _FOREIGN.search(task.question + (write(task.answer) if task.answer else "")):
        raise Rejected("foreign_script", "the question or the answer has Chinese or Japanese characters")
    alerts = [_typed(call.args["value"]) for call in task.writes if call.tool == "set_alert"]
    parts = [*_scalars(task.answer), *alerts] if task.answer else alerts
    if parts and all(isinstance(part, Number) and abs(part.value) < 10 and not part.value % 1 for part in parts):
        raise Rejected("guessable", "a small whole number is a good guess")
    tools = needed_tools(task.plan, registry)
    ids = {name for tool in tools for name, label in tool.fields.items() if name.isascii() and name not in label}
    wording = templates.fill(task.plan.wording, lambda _: " ")
    ids.update(task.tools)
    if english.is_english(wording):  # A field such as `price` is also the word for what it holds.
        ids = {name for name in ids if not re.fullmatch("[A-Za-z][a-z]+", name)}
    words = set(re.findall(r"[A-Za-z]\w{3,}", wording, re.ASCII))
    if told := words & ids:
        raise Rejected("leak", f"the question names {min(told)}")
    for junction in task.junctions:
        param = registry.tool(junction.to).params[junction.param]
        for value in (str(call.args.get(junction.param, "")) for call in task.golden if call.tool == junction.to):
            if len(value) > 2 * value.isascii() + 1 and _occurs(value, wording, True):
                raise Rejected("leak", f"the question holds the value for {junction.param}")
            if re.fullmatch(r"\w+(,\w+)+", value) and param.match != "any_of":
                raise Rejected("ambiguous", f"the value for {junction.param} lists several things")
            if value in re.findall(r"[\w-]+", param.hint):
                raise Rejected("leak", f"the schema gives the value for {junction.param} as its example")


def check_unserved(word: str, registry: ToolRegistry) -> None:
    """No tool describes itself, a parameter or a field by that word."""
    for tool in registry.catalog:
        texts = [tool.description, *tool.fields.values(), *(param.label for param in tool.params.values())]
        if any(word.replace(" ", "") in text.replace(" ", "") for text in texts):
            raise Rejected("exists", f"{tool.name} has {word}")


def _flat(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else [item for part in value for item in _flat(part)]


def _typed(value: str) -> Answer:
    if day := cells.date(value):
        return Date(day)
    return Number(size) if isinstance(size := cells.identity(value), Decimal) else Name(value)


def _is_known(reference: Reference, plan: Plan, asked: list[Reference], seen: str) -> bool:
    if reference.key not in plan.given or reference.key == "today":
        return True  # The runner takes a step's values from replies, and the instructions state the date.
    value = plan.given[reference.key]
    for stated in asked:
        # A question that tells only the year of a date licenses what follows from that year, and no more.
        if stated.key == reference.key and reference.filters[: len(stated.telling)] == stated.telling:
            return True
    return _occurs(value, seen, True) or _occurs(reference.apply(value), seen, True)


def _occurs(value: str, text: str, alone: bool) -> bool:
    """With `alone`, a code inside a longer code does not count."""
    if not alone:
        return not re.search(r"\w", value) or value.strip() in text
    ordinal = "(?:st|nd|rd|th)?" * value.isdecimal()
    return re.search(rf"(?<![0-9A-Za-z]){re.escape(value)}{ordinal}(?![0-9A-Za-z])", text) is not None


def _scalars(answer: Answer) -> Iterator[Answer]:
    if isinstance(answer, Record):
        for _, part in answer.fields:
            yield from _scalars(part)
    else:
        yield from answer.items if isinstance(answer, SetOf | Ranking) else [answer]


def _is_stated(part: Answer, question: str) -> bool:
    match part:
        case Number():
            spoken = korean.amount(int(part.rounded)) if part.rounded % 1 == 0 and part.rounded >= 10_000 else ""
            return _occurs(f"{part.rounded:f}", question.replace(",", ""), True) or bool(spoken and spoken in question)
        case Date(day):
            said = (f"{day.month}월 {day.day}일", english.fill("{day|date}", {"day": day.isoformat()}, {}))
            return any(text in question for text in (*said, f"{day:%Y%m%d}", day.isoformat()))
        case Name(text) | Code(text) | Time(text) | Text(text):
            return text in question
    return False
