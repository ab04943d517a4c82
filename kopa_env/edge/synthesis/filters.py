"""The filters that grounding lacks. Where the paper asks a judge, these run the plan."""

import re

from kopa_env.edge.synthesis.reading import Reader, ResultTable
from kopa_env.edge.synthesis.solving import ReferenceSolver, solve
from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, Plan, QueryStep, WriteStep
from kopa_env.tasks.task import Task
from kopa_env.tasks.templates import TOTAL
from kopa_env.tools import cells
from kopa_env.tools.registry import ToolRegistry
from kopa_rewards.answers import write
from kopa_rewards.response import check_response

LONGEST_QUESTION = 240
_FOREIGN = re.compile("[\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufffd]")
_SMALLEST_COUNT = 10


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

    def note(name: str, table: ResultTable) -> ResultTable:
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


def check_wording(task: Task, registry: ToolRegistry) -> None:
    """No stray script, and nothing that the agent is meant to find: a tool, a field's id or a handed-over value."""
    if _FOREIGN.search(task.question + (write(task.answer) if task.answer else "")):
        raise Rejected("foreign_script", "the question or the answer has Chinese or Japanese characters")
    if len(task.question) > LONGEST_QUESTION:
        raise Rejected("long_question", f"the question has {len(task.question)} characters")
    tools = [registry.tool(step.call) for step in task.plan.steps if isinstance(step, CallStep)]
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
            if value in re.findall(r"[\w-]+", registry.tool(junction.to).params[junction.param].hint or ""):
                raise Rejected("leak", f"the schema gives the value for {junction.param} as its example")


def check_unlikely(plan: Plan, reader: Reader) -> None:
    """In a record, one small number may stand beside another value. A 1 may not: an election has one president."""
    sheet = ReferenceSolver.of(plan, reader)
    if plan.answer:
        parts = (plan.answer.record or {"": plan.answer}).values()
        numbers = [cells.number(sheet.written(part)) if part.number else None for part in parts]
    else:
        writes = (step for step in plan.steps if isinstance(step, WriteStep))
        numbers = [cells.number(sheet.fill(str(w.args["value"]))) if w.write == "set_alert" else None for w in writes]
    if 1 in numbers or all(n is not None and not n % 1 and abs(n) < _SMALLEST_COUNT for n in numbers):
        raise Rejected("guessable", "a small whole number is a good guess")


def _other(table: ResultTable, used: set[str], larger: bool) -> ResultTable:
    """Other rows in the columns that a plan uses, and another number of them."""

    def changed(cell: str) -> str:
        if day := cells.date(cell):
            return f"{day.year + (40 if larger else -40)}-{day.month:02}-{min(day.day, 28):02}"
        number = cells.number(cell)
        return f"{cell}0" if number is None else cells.write(number * 1001 + 3 if larger else number / 1001)

    columns = [name for name in table.columns if name in used]
    if not columns:
        return ResultTable(["#"], [(str(at),) for at in range(3 * len(table) + 3 if larger else 1)], flawless=True)
    swaps = [(table.place(name), {cell: changed(cell) for cell in table.counts(name)}) for name in columns]
    rows = [(str(at), *[swap[row[place]] for place, swap in swaps]) for at, row in enumerate(table.rows)]
    return ResultTable(["#", *columns], rows if larger else rows[: 1 + len(rows) // 2], flawless=True)
