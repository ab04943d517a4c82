"""A second way to carry out a plan, which shares neither the reducer nor the text interface with the oracle.

It works on whole results, so it also sees what would give a question two readings, and rejects the plan for it.
"""

import operator
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Any, NamedTuple

from kopa_env.authoring.tables import ResultTable, TableReader, concatenate
from kopa_env.support.errors import CallError, Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import AnswerPlan, CalculateStep, CallStep, Plan, QueryStep, Step, Test, ValueStep, WriteStep
from kopa_env.tasks.task import Task
from kopa_env.tasks.templates import JOIN, TOTAL, Reference
from kopa_env.tools import calculator, cells
from kopa_env.tools.cells import BLANKS
from kopa_env.tools.workspace import Workspace
from kopa_rewards.answers import Decline, write
from kopa_rewards.response import check_response

_SENTINEL = re.compile(r"-9{2,}(\.\d+)?|9{4,}(\.\d+)?|9999\D?12\D?31|(1900|0001)\D?01\D?01")
TOTAL_ROW = re.compile(r"(?:.* )?(?:[합소총누] ?)?계|전 ?국|전 ?체|평 ?균|(?i:(?:sub|grand )?total)")
_SEPARATOR = re.compile(r"\s*(?:(?<!\d),|,(?!\d{3}(?!\d))|[|+])\s*")
_ORDERS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_REPORT_ROWS = 600
"""Totals and repeats are looked for in a result of up to this many rows. A longer one is a register, not a report."""


class Found(NamedTuple):
    table: ResultTable
    loose: frozenset[str] = frozenset()
    """Columns in which some rows differ from the argument that should have selected them."""


class ReferenceSolver:
    """Runs steps one at a time, so that a plan can be built on what its earlier steps found."""

    def __init__(self, reader: TableReader, given: Mapping[str, str]) -> None:
        self.reader, self.given = reader, given
        self.found: dict[str, Found] = {}
        self.values: dict[str, str] = {}
        self.workspace = Workspace()
        self.ran: list[Step] = []
        self.said = ""
        """The answer, as an agent would write it."""

    def run(self, step: Step) -> None:
        if step.when and not self.holds(step.when):
            return
        try:
            match step:
                case CallStep():
                    self.found[step.id] = self._call(step)
                case QueryStep():
                    self.found[step.id] = self._query(step)
                case CalculateStep():
                    self.values[step.id] = calculator.evaluate(self._formula(step.calculate))
                case ValueStep():
                    self.values[step.id] = self.fill(step.value)
                case WriteStep():
                    self.workspace.write(step.write, {name: self._written(name, v) for name, v in step.args.items()})
        except CallError as error:
            raise Rejected("error", str(error)) from None
        self.ran.append(step)

    def holds(self, test: Test) -> bool:
        return _test(test[1], self._listed(test[2]))(self.fill(test[0]))

    def answer(self, answer: AnswerPlan) -> str:
        if answer.decline:
            return write(Decline()) if answer.unserved or self.fill(answer.decline) == "0" else ""
        if answer.record:
            return "; ".join(f"{label}: {self.answer(part)}" for label, part in answer.record.items())
        values = [row[0] for row in self.rows([getattr(answer, answer.kind)])]
        if answer.number and (number := cells.number(values[0])) is not None:
            places = Decimal(10) ** -answer.decimals if answer.decimals is not None else None
            return f"{number.quantize(places, ROUND_HALF_UP) if places else number:f}"
        if answer.time and (clock := cells.clock(values[0])):
            return ":".join(re.findall("..", clock)[: 2 + (len(re.sub(r"\D", "", values[0])) > 4)])
        return str(cells.date(values[0])) if answer.date else ", ".join(dict.fromkeys(values))

    def fill(self, template: str) -> str:
        return templates.fill(template, self.one)

    def one(self, reference: Reference) -> str:
        values = list(dict.fromkeys(self.column(reference)))
        if not values:
            raise Rejected("empty", f"{reference.name} has no rows")
        if len(values) > 1 and JOIN not in reference.filters:
            raise Rejected("ambiguous", f"{reference.key} has {len(values)} values")
        return ",".join(values)

    def column(self, reference: Reference) -> list[str]:
        """The reference's value in each row."""
        values: Sequence[str]
        if reference.key in self.given:
            values = [self.given[reference.key]]
        elif reference.name not in (self.found if reference.field else self.values):
            raise Rejected("empty", f"no branch of {reference.name} ran")
        elif reference.field == TOTAL:
            values = [str(len(_countable(self.found[reference.name])))]
        else:
            values = (
                _exact(self.found[reference.name])[reference.field]
                if reference.field
                else [self.values[reference.name]]
            )
        if any(value in BLANKS or _SENTINEL.fullmatch(value) for value in values):
            raise Rejected("empty", f"{reference.key} has no value")
        try:
            return [*map(reference.apply, values)]
        except ValueError as error:
            raise Rejected("empty", f"{reference.key}: {error}") from None

    def rows(self, columns: Sequence[str]) -> list[list[str]]:
        """The templates filled once for each row of the step that they name."""
        values = {r: [self.one(r)] if JOIN in r.filters else self.column(r) for r in templates.references(*columns)}
        if not all(values.values()):
            raise Rejected("empty", "a step has no rows")

        def row(at: int) -> list[str]:
            return [templates.fill(text, lambda r: values[r][at % len(values[r])]) for text in columns]

        return [row(at) for at in range(max(map(len, values.values()), default=1))]

    def _formula(self, template: str) -> str:
        return templates.fill(template, lambda reference: f" {_size(self.one(reference)):f}")

    def _listed(self, value: str | Sequence[str]) -> list[str]:
        return [row[0] for text in ([value] if isinstance(value, str) else value) for row in self.rows([text])]

    def _written(self, name: str, value: str | Sequence[str]) -> Any:
        if name == "rows":
            return self.rows([value] if isinstance(value, str) else value)
        return self._listed(value) if name == "items" else self.fill(value if isinstance(value, str) else value[0])

    def _call(self, step: CallStep) -> Found:
        tool, texts = self.reader.registry.tool(step.call), list(step.args.values())
        parts, loose = [], set()
        # An OpenAPI document does not say how a parameter matches, so `exact` is only the importer's default.
        inexact = ("contains", "prefix", "ignored", *["exact"] * (tool.attested == "imported"))
        for values in dict.fromkeys(map(tuple, self.rows(texts) if step.each else [[*map(self.fill, texts)]])):
            args = dict(zip(step.args, values, strict=True))
            parts.append(table := self.reader.table(step.call, args))
            for name in args:
                column, match = tool.column_of(name), tool.params[name].match
                if match in inexact and column in table.columns and len({*table[column]}) > 1:
                    loose.add(column)
        return Found(concatenate(parts) if step.each else parts[0], frozenset(loose))

    def _query(self, step: QueryStep) -> Found:
        table, loose = self._sources(step.query)
        if step.join:
            other = _exact(self._sources(step.join.results))
            table = _joined(table, other, step.join.on, step.join.to or step.join.on, step.join.keep == "matched")
        for name, template in step.derive.items():
            table = _derived(table, name, self._formula(template))
        for column, op, value in step.where:
            table, loose = _filtered(table, column, op, self._listed(value)), loose - {column}
        if step.group_by or step.aggregate or step.sort:
            table = _countable(Found(table, loose))
        if step.group_by or step.aggregate:
            table = _grouped(table, step.group_by, step.aggregate)
        if step.sort:
            table = _ranked(table, step.sort, step.offset, step.offset + (step.limit or len(table)))
        return Found(table, loose)

    def _sources(self, names: Sequence[str]) -> Found:
        if not self.found.keys() >= set(names):
            raise Rejected("empty", f"no branch of {names[0]} ran")
        tables, loose = zip(*(self.found[name] for name in names), strict=True)
        return Found(concatenate(tables) if len(tables) > 1 else tables[0], frozenset().union(*loose))


def solve(plan: Plan, reader: TableReader, require: Sequence[Test] = ()) -> ReferenceSolver:
    """A solver that has run the plan. Raises Rejected if the plan does not work out, or has two readings."""
    solver = ReferenceSolver(reader, plan.given)
    for step in plan.steps:
        solver.run(step)
    if failed := [test for test in require if not solver.holds(test)]:
        raise Rejected("require", " ".join(failed[0]))
    solver.said = solver.answer(plan.answer) if plan.answer else ""
    return solver


def check_reference(task: Task, reader: TableReader) -> None:
    solver = solve(task.plan, reader)
    wrong = task.answer and not check_response(task.answer, f"\\boxed{{{solver.said}}}")[0]
    if wrong or solver.workspace.state != (task.state or ()):
        raise Rejected("disagreement", f"a second solution gives {solver.said or solver.workspace.state!r}")


def _exact(found: Found) -> ResultTable:
    if found.loose:
        raise Rejected("loose_match", f"rows with another {min(found.loose)} came too; add a condition on it")
    return found.table


def _countable(found: Found) -> ResultTable:
    """Rows that can be counted, added or ranked in one way only."""
    table = _exact(found)
    if 1 < len(table) <= _REPORT_ROWS and not table.large:
        columns = [table[name] for name in table.columns]
        if len({*zip(*columns, strict=True)}) < len(table):
            raise Rejected("totals_or_repeats", "a row occurs twice")
        labels = {cell for values in map(set, columns) if len(values) > 1 for cell in values if len(cell) < 12}
        if total := min(filter(TOTAL_ROW.fullmatch, labels), default=""):
            raise Rejected("totals_or_repeats", f"a row may be a total ({total})")
    return table


def _size(cell: str) -> Decimal:
    size = cells.magnitude(cell)
    if size is None or _SENTINEL.fullmatch(cell):
        raise Rejected("sentinel", f"{cell!r} is neither a number nor a date")
    return size


def _position(cell: str) -> Decimal:
    return Decimal(clock) if ":" in cell and (clock := cells.clock(cell)) else _size(cell)


def _test(op: str, pivots: Sequence[str]) -> Callable[[str], bool]:
    [pivot, *_] = pivots
    when, clock = cells.moment(pivot), ":" in pivot and cells.clock(pivot)

    def ordered(cell: str) -> bool:
        if when and (own := cells.moment(cell)):
            return bool(_ORDERS[op](own[: len(when)], when[: len(own)]))
        if clock:
            return bool(_ORDERS[op](cells.clock(cell), clock))
        return bool(_ORDERS[op](_position(cell), _position(pivot)))

    if op in _ORDERS:
        return lambda cell: cell not in BLANKS and ordered(cell)
    if op == "starts_with":
        return lambda cell: cell.startswith(pivot)
    if op.endswith("contains"):
        return lambda cell: (pivot in cell) == (op == "contains")
    wanted = {*map(cells.identity, pivots)}
    if wanted == {*pivots}:  # Texts, which equal no number or date.
        return lambda cell: (cell in wanted) == (op in ("=", "in"))
    return lambda cell: (cells.identity(cell) in wanted) == (op in ("=", "in"))


def _filtered(table: ResultTable, column: str, op: str, pivots: Sequence[str]) -> ResultTable:
    values = set(table[column])
    if op == "=" and any(pivots[0] in _SEPARATOR.split(cell) for cell in values if pivots[0] in cell != pivots[0]):
        raise Rejected("ambiguous", f"{column} also lists {pivots[0]} among other values")
    kept = set(filter(_test(op, pivots), values))
    return table.take([at for at, cell in enumerate(table[column]) if cell in kept])


def _derived(table: ResultTable, name: str, expression: str) -> ResultTable:
    formula = calculator.compile_formula(expression, table.columns)
    inputs = list(zip(*(table[column] for column in formula.columns), strict=True)) or [()] * len(table)
    values = {given: formula(given) for given in set(inputs)}

    def read(column: str) -> Sequence[str]:
        return [values[given] for given in inputs] if column == name else table[column]

    return ResultTable((*table.columns, name), len(table), read, table.large)


def _joined(left: ResultTable, right: ResultTable, on: str, to: str, matched: bool) -> ResultTable:
    partners: dict[object, list[int]] = defaultdict(list)
    for at, cell in enumerate(right[to]):
        partners[cells.identity(cell)] += [at] * bool(cell)
    found = [partners[cells.identity(cell)] for cell in left[on]]
    if not matched:
        return left.take([at for at, places in enumerate(found) if not places])
    ours = left.take([at for at, places in enumerate(found) for _ in places])
    theirs = right.take([at for places in found for at in places])
    names = {name + "_2" * (name in left.columns): name for name in right.columns}

    def read(column: str) -> Sequence[str]:
        return ours[column] if column in left.columns else theirs[names[column]]

    return ResultTable((*left.columns, *names), len(ours), read, left.large or right.large)


def _sizes(values: Sequence[str], column: str, from_below: bool) -> dict[str, Decimal]:
    """At the low end, a 0 or a blank amount may mean either "least" or "not known"."""
    distinct = set(values)
    sizes = {cell: _position(cell) for cell in distinct.difference(BLANKS)}
    blanks = len(sizes) < len(distinct) and not cells.date(min(sizes, default=""))
    if not sizes or (from_below and (blanks or 0 in sizes.values())):
        raise Rejected("sentinel", f"{column} has zeros or blanks")
    return sizes


def _grouped(table: ResultTable, by: Sequence[str], aggregates: Sequence[str]) -> ResultTable:
    groups: dict[tuple[str, ...], list[int]] = defaultdict(list) if by else {(): list(range(len(table)))}
    for at, key in enumerate(zip(*(table[name] for name in by), strict=True)):
        groups[key].append(at)
    if len(by) == 1 and any(
        part != cell and (part,) in groups for (cell,) in groups for part in _SEPARATOR.split(cell)
    ):
        raise Rejected("ambiguous", f"{by[0]} has cells that list several values")
    parts = [text.removesuffix(")").partition("(")[::2] for text in aggregates]

    def summary(function: str, column: str, places: list[int]) -> str:
        if not column:
            return str(len(places))
        values = table.take(places)[column]
        present = [cell for cell in values if cell not in BLANKS]
        if function.startswith("count"):
            return str(len(present if function == "count" else set(present)))
        sizes = _sizes(values, column, from_below=function in ("avg", "min"))
        if function in ("max", "min"):
            return (max if function == "max" else min)(sorted(sizes), key=sizes.__getitem__)
        total = sum(map(sizes.__getitem__, present), Decimal(0))
        return cells.write(total if function == "sum" else total / len(present))

    rows = [(*key, *(summary(*part, places) for part in parts)) for key, places in groups.items()]
    return ResultTable.of((*by, *("_".join(filter(None, part)) for part in parts)), rows)


def _ranked(table: ResultTable, by: Sequence[str], start: int, end: int) -> ResultTable:
    if not table:
        raise Rejected("empty", "there are no rows to rank")
    keys = []
    for order in by:
        column, sign = order.removeprefix("-"), -1 if order.startswith("-") else 1
        sizes = _sizes(table[column], column, from_below=sign == 1)
        keys.append([sign * sizes[cell] if cell in sizes else Decimal("Infinity") for cell in table[column]])
    ranks = list(zip(*keys, strict=True))
    places = sorted(range(len(table)), key=ranks.__getitem__)
    near = [ranks[at] for at in places[max(0, start - 1) : end + 1]]
    if len(set(near)) < len(near):
        raise Rejected("tie", f"rows tie on {', '.join(by)}")
    return table.take(places[start:end])
