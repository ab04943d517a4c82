"""A second way to carry out a plan, which shares no reduction and no page size with the oracle's.

It works on whole results, so it also sees what would give a question two readings, and rejects the plan for it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Self

from kopa_env.edge.synthesis.columns import echo_of
from kopa_env.edge.synthesis.reading import SENTINEL, Reader, ResultTable
from kopa_env.edge.synthesis.reducing import ORDERS, aggregate, equal, magnitude, top, within
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import CallError, Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import AnswerPlan, CalculateStep, CallStep, Plan, QueryStep, Step, Test, ValueStep, WriteStep
from kopa_env.tasks.templates import TOTAL, Reference
from kopa_env.tools import calculator, cells
from kopa_env.tools.cells import BLANKS
from kopa_env.tools.workspace import Workspace
from kopa_rewards.trace import State

Where = tuple[str, str, str]


@dataclass(frozen=True, slots=True)
class Found:
    table: ResultTable
    loose: frozenset[str] = frozenset()
    """Columns in which some rows differ from the argument that should have selected them."""
    flaw: str = ""


class ReferenceSolver:
    """`tamper` may swap a call step's rows for others, to see whether they matter."""

    def __init__(
        self, reader: Reader, given: dict[str, str], tamper: Callable[[str, ResultTable], ResultTable] | None = None
    ) -> None:
        self.reader = reader
        self.given = given
        self.found: dict[str, Found] = {}
        self.values: dict[str, str] = {}
        self._tamper = tamper

    @classmethod
    def of(cls, plan: Plan, reader: Reader) -> Self:
        sheet = cls(reader, plan.given)
        for step in plan.steps:
            sheet.run(step)
        return sheet

    def run(self, step: Step) -> None:
        """Writes are left to the caller, who can fill their arguments."""
        if step.when and not self.holds(step.when):
            return
        match step:
            case CallStep():
                self.found[step.id] = self._call(step)
            case QueryStep():
                self.found[step.id] = self._query(step)
            case CalculateStep():
                expression = templates.fill(step.calculate, lambda reference: f"({magnitude(self._one(reference)):f})")
                try:
                    self.values[step.id] = calculator.evaluate(expression)
                except CallError as error:
                    raise Rejected("error", str(error)) from None
            case ValueStep():
                self.values[step.id] = self.fill(step.value)

    def holds(self, test: Test) -> bool:
        return bool(ORDERS[test[1]](magnitude(self.fill(test[0])), magnitude(self.fill(test[2]))))

    def fill(self, template: str) -> str:
        return templates.fill(template, self._one)

    def each(self, template: str) -> list[str]:
        """The template's value in every row of the step that it names."""
        match templates.pieces(template):
            case (Reference() as reference,) if reference.name in self.found and reference.field != TOTAL:
                table = self.sound(reference.name)
                place = table.place(reference.field)
                return [row[place] for row in table.rows]
        return [self.fill(template)]

    def written(self, answer: AnswerPlan) -> str:
        if answer.record:
            return "; ".join(f"{label}: {self.written(part)}" for label, part in answer.record.items())
        values = self.each(getattr(answer, answer.kind))
        if any(value in BLANKS for value in values):
            raise Rejected("empty", "a value of the answer is blank")
        if answer.number and (number := cells.number(values[0])) is not None:
            places = Decimal(10) ** -answer.decimals if answer.decimals is not None else None
            return f"{number.quantize(places, ROUND_HALF_UP) if places else number:f}"
        return str(cells.date(values[0])) if answer.date else ", ".join(values)

    def sound(self, name: str) -> ResultTable:
        return _sound(self.found[name])

    def narrowed(self, name: str, where: Sequence[Where]) -> Found:
        found = self.found[name]
        for column, op, template in where:
            table, value = found.table, self.fill(template)
            passing = equal(table, column, value) if op == "=" else within(table, column, op, magnitude(value))
            place = table.place(column)
            kept = ResultTable(table.columns, [row for row in table.rows if row[place] in passing], not table.flaw)
            found = Found(kept, found.loose - {column} if op == "=" else found.loose, found.flaw)
        return found

    def _one(self, reference: Reference) -> str:
        if reference.key in self.given:
            return reference.apply(self.given[reference.key])
        if not reference.field:
            return self.values[reference.name]
        if reference.field == TOTAL:
            return str(len(self.sound(reference.name)))
        values = list(self.sound(reference.name).counts(reference.field))
        if len(values) > 1:
            raise Rejected("ambiguous", f"{reference.key} has {len(values)} values")
        if not values or values[0] in BLANKS or SENTINEL.fullmatch(values[0]):
            raise Rejected("empty", f"{reference.key} has no value")
        return reference.apply(values[0])

    def _call(self, step: CallStep) -> Found:
        tool = self.reader.registry.tool(step.call)
        columns = {name: self.each(text) if step.each else [self.fill(text)] for name, text in step.args.items()}
        calls = max(map(len, columns.values()), default=1)
        every = [{name: values[at % len(values)] for name, values in columns.items()} for at in range(calls)]
        if len({tuple(args.values()) for args in every}) < calls or any(v in BLANKS for a in every for v in a.values()):
            raise Rejected("ambiguous", f"the rows of {step.each} do not each lead to a call of their own")
        parts = [self._fetch(tool, args) for args in every]
        found = parts[0]
        if step.each:
            rows = [row for part in parts for row in part.table.rows]
            if len({part.table.columns for part in parts}) > 1 or not all(part.table for part in parts):
                raise Rejected("empty", f"a call of {step.id} has no rows")
            loose = frozenset().union(*(part.loose for part in parts))
            found = Found(ResultTable(found.table.columns, rows), loose, max(part.table.flaw for part in parts))
        return replace(found, table=self._tamper(step.id, found.table)) if self._tamper else found

    def _fetch(self, tool: Tool, args: Mapping[str, str]) -> Found:
        table = self.reader.table(tool, args)
        loose = set()
        for name, value in args.items():
            param, echo = tool.params[name], echo_of(tool, name)
            if echo and echo in table.columns and table:
                wanted = {cells.identity(value), param.enum.get(value)}
                shown = table.counts(echo)
                if all(cells.identity(cell) in wanted for cell in shown):
                    continue
                # One value spelt another way, such as 02호선 for 2호선, is left to the test below.
                if len(shown) > 1 or not (param.enum or re.search(r"\d", value)):
                    loose.add(echo)
                    continue
            if table and not (param.required or param.default) and not self._narrows(tool, args, name, table):
                raise Rejected("ignored", f"{name} makes no difference to {tool.name}")
        return Found(table, frozenset(loose))

    def _narrows(self, tool: Tool, args: Mapping[str, str], name: str, table: ResultTable) -> bool:
        try:
            return self.reader.table(tool, {k: v for k, v in args.items() if k != name}).rows != table.rows
        except Rejected:
            return True

    def _query(self, step: QueryStep) -> Found:
        found = self.narrowed(step.query[0], [(column, op, str(value)) for column, op, value in step.where])
        if not (step.aggregate or step.sort or step.limit):
            return found
        table = _sound(found)
        if step.group_by:
            counts = table.counts(step.group_by[0])
            if any(re.search(r"[,/|+]", cell) for cell in counts) or counts.most_common(1)[0][0] in BLANKS:
                raise Rejected("ambiguous", f"{step.group_by[0]} has lists or mostly blanks")
            table = ResultTable((step.group_by[0], "count"), [(cell, str(count)) for cell, count in counts.items()])
        elif step.aggregate:
            names, values = zip(*(aggregate(table, text) for text in step.aggregate), strict=True)
            table = ResultTable(names, [values])
        if step.sort:
            return Found(top(table, step.sort[0], step.limit or len(table)))
        return Found(ResultTable(table.columns, table.rows[: step.limit]))


def solve(
    plan: Plan, reader: Reader, tamper: Callable[[str, ResultTable], ResultTable] | None = None
) -> tuple[str, State]:
    """The answer as an agent would write it, and the workspace."""
    sheet, workspace = ReferenceSolver(reader, plan.given, tamper), Workspace()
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
    return sheet.written(plan.answer) if plan.answer else "", workspace.state


def _sound(found: Found) -> ResultTable:
    if found.loose:
        raise Rejected("loose_match", f"rows with another {min(found.loose)} came too")
    if not found.table:
        raise Rejected("empty", "no rows")
    if flaw := found.flaw or found.table.flaw:
        raise Rejected("totals_or_repeats", flaw)
    return found.table
