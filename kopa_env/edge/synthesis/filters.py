"""The filters that grounding lacks. Where the paper asks a judge, these run the plan."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Decimal

from kopa_env.edge.audit import question_key
from kopa_env.edge.synthesis.draft import DETAIL
from kopa_env.edge.synthesis.reading import BLANK, Reader, Table
from kopa_env.edge.synthesis.solving import Worksheet
from kopa_env.tasks import templates
from kopa_env.tasks.building import result_of
from kopa_env.tasks.plan import AnswerPlan, CallStep, Plan, QueryStep, WriteStep
from kopa_env.tasks.rejection import Rejected
from kopa_env.tasks.task import Task
from kopa_env.tasks.templates import TOTAL
from kopa_env.tools import cells
from kopa_env.tools.failures import CallError
from kopa_env.tools.shelf import Shelf
from kopa_env.tools.workspace import Workspace
from kopa_rewards.answers import write
from kopa_rewards.response import check_response
from kopa_rewards.trace import State

LONGEST_QUESTION = 240
_FOREIGN = re.compile("[\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufffd]")
_SMALLEST_COUNT = 10


def solve(plan: Plan, reader: Reader, tamper: Callable[[str, Table], Table] | None = None) -> tuple[str, State]:
    """The answer as an agent would write it, and the workspace."""
    sheet, workspace = Worksheet(reader, plan.given, tamper), Workspace()
    for step in plan.steps:
        sheet.run(step)
        if isinstance(step, WriteStep):
            args: dict[str, object] = {}
            for name, value in step.args.items():
                columns = [] if isinstance(value, str) else [sheet.each(template) for template in value]
                listed = list(zip(*columns, strict=True)) if name == "rows" else [v for each in columns for v in each]
                args[name] = sheet.fill(value) if isinstance(value, str) else listed
            try:
                workspace.write(step.write, args)
            except CallError as error:
                raise Rejected("error", str(error)) from None
    return _written(plan.answer, sheet) if plan.answer else "", workspace.state


def steps_read(plan: Plan) -> set[str]:
    """Those of which the plan takes more than the printed total."""
    read = {name for step in plan.steps for name in step.sources()}
    return read | {reference.name for reference in plan.references() if reference.field != TOTAL}


def check_resolved(task: Task, reader: Reader) -> None:
    said, state = solve(task.plan, reader)
    if state != (task.state or ()) or (task.answer and not check_response(task.answer, f"\\boxed{{{said}}}")[0]):
        raise Rejected("disagreement", f"a second solution gives {said or state!r}")


def check_calls_matter(plan: Plan, reader: Reader) -> None:
    """Each call that runs is answered with much larger values, then much smaller ones. One of them must tell."""
    ran: list[str] = []

    def note(name: str, table: Table) -> Table:
        ran.append(name)
        return table

    honest = solve(plan, reader, note)
    used = {reference.field for reference in plan.references()}
    for step in (step for step in plan.steps if isinstance(step, QueryStep)):
        used |= {*(test[0] for test in step.where), *step.group_by, *(name.removeprefix("-") for name in step.sort)}
        used |= {text[4:-1] for text in step.aggregate}

    def tells(changed: str, larger: bool) -> bool:
        columns = used if changed in steps_read(plan) else set()
        try:
            return honest != solve(plan, reader, lambda name, t: _other(t, columns, larger) if name == changed else t)
        except Rejected:
            return True

    for name in ran:
        if not (tells(name, True) or tells(name, False)):
            raise Rejected("decorative", f"the result of step {name} makes no difference")


def check_wording(task: Task, shelf: Shelf) -> None:
    """No stray script, and nothing that the agent is meant to find: a tool, a field's id or a handed-over value."""
    if _FOREIGN.search(task.question + (write(task.answer) if task.answer else "")):
        raise Rejected("foreign_script", "the question or the answer has Chinese or Japanese characters")
    if len(task.question) > LONGEST_QUESTION:
        raise Rejected("long_question", f"the question has {len(task.question)} characters")
    tools = [shelf.tool(step.call) for step in task.plan.steps if isinstance(step, CallStep)]
    ids = {name for tool in tools for name, label in tool.fields.items() if name.isascii() and name not in label}
    words = set(re.findall(r"[A-Za-z]\w{3,}", templates.fill(task.plan.wording, lambda _: " "), re.ASCII))
    if told := words & (ids | set(task.tools)):
        raise Rejected("leak", f"the question names {min(told)}")
    for junction in task.junctions:
        for value in (str(call.args.get(junction.param, "")) for call in task.golden if call.tool == junction.to):
            if len(value) > 2 * value.isascii() and re.search(
                rf"(?<![\dA-Z]){re.escape(value)}(?![\dA-Z])", task.question
            ):
                raise Rejected("leak", f"the question holds the value for {junction.param}")
            if value in re.findall(r"[\w-]+", shelf.tool(junction.to).params[junction.param].hint or ""):
                raise Rejected("leak", f"the schema gives the value for {junction.param} as its example")


def check_unlikely(plan: Plan, reader: Reader) -> None:
    """In a record, one small number may stand beside another value. A 1 may not: an election has one president."""
    if plan.answer is None:
        return
    sheet = Worksheet.of(plan, reader)
    parts = (plan.answer.record or {"": plan.answer}).values()
    numbers = [cells.number(_written(part, sheet)) if part.number else None for part in parts]
    if 1 in numbers or all(n is not None and not n % 1 and abs(n) < _SMALLEST_COUNT for n in numbers):
        raise Rejected("guessable", "a small whole number is a good guess")


class Ledger:
    """What a set already asks and answers."""

    def __init__(self, size: int, taken: Iterable[Task] = ()) -> None:
        self._asked = {key for task in taken for key in _keys(task)}
        self._answered: set[tuple[str, str]] = set()
        self._results: Counter[str] = Counter()
        self._most = max(2, size // 400)

    def check(self, task: Task) -> None:
        if not self._asked.isdisjoint(_keys(task)):
            raise Rejected("near_duplicate", "another task differs only in its wording or its pivots")
        result = result_of(task)
        if (task.scenario, result) in self._answered or self._results[result] >= self._most:
            raise Rejected("common", "a task of this shape, or too many others, already have this result")

    def enter(self, task: Task) -> None:
        self._asked.update(_keys(task))
        self._answered.add((task.scenario, result_of(task)))
        self._results[result_of(task)] += 1


def _keys(task: Task) -> tuple[str, str]:
    plan = task.plan
    subjects = [value for name, value in plan.given.items() if not name.startswith(DETAIL)]
    method = plan.model_dump_json(include={"steps", "answer"}, exclude_defaults=True)
    return question_key(task.question), json.dumps([re.sub(r"\b([sgp])\d+", r"\1", method), sorted(subjects)])


def _written(answer: AnswerPlan, sheet: Worksheet) -> str:
    if answer.record:
        return "; ".join(f"{label}: {_written(part, sheet)}" for label, part in answer.record.items())
    values = sheet.each(getattr(answer, answer.kind))
    if any(value in BLANK for value in values):
        raise Rejected("empty", "a value of the answer is blank")
    if answer.number and (number := cells.number(values[0])) is not None:
        places = Decimal(10) ** -answer.decimals if answer.decimals is not None else None
        return f"{number.quantize(places, ROUND_HALF_UP) if places else number:f}"
    return str(cells.date(values[0])) if answer.date else ", ".join(values)


def _other(table: Table, used: set[str], larger: bool) -> Table:
    """Other rows in the columns that a plan uses, and another number of them."""

    def changed(cell: str) -> str:
        if day := cells.date(cell):
            return f"{day.year + (40 if larger else -40)}-{day.month:02}-{min(day.day, 28):02}"
        number = cells.number(cell)
        return f"{cell}0" if number is None else cells.write(number * 1001 + 3 if larger else number / 1001)

    columns = [name for name in table.columns if name in used]
    if not columns:
        return Table(["#"], [(str(at),) for at in range(3 * len(table) + 3 if larger else 1)], flawless=True)
    swaps = [(table.place(name), {cell: changed(cell) for cell in table.counts(name)}) for name in columns]
    rows = [(str(at), *[swap[row[place]] for place, swap in swaps]) for at, row in enumerate(table.rows)]
    return Table(["#", *columns], rows if larger else rows[: 1 + len(rows) // 2], flawless=True)
