"""A plan in the making. Each step is run as it is added, so that the next can be fitted to its rows."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from kopa_env.authoring.reference import ReferenceSolver
from kopa_env.authoring.routes import known_values
from kopa_env.authoring.tables import ResultTable, TableReader
from kopa_env.edge.sampling.abilities import total_label
from kopa_env.edge.sampling.columns import echo_of
from kopa_env.edge.sampling.lexicon import Term, ToolLexicon
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import CalculateStep, CallStep, QueryStep, Step, Trap, TrapKind, WriteStep
from kopa_env.tools import cells

UNFIT = "unfit"
"""The kind of rejection for a walk that leads to no plan."""

_AFFORDABLE = 2000
_MONTH = re.compile(r"\d{4}[-./]?\d\d")

T = TypeVar("T")


class Rows(NamedTuple):
    """A step's result, and the call that it comes from."""

    id: str
    table: ResultTable
    lexicon: ToolLexicon
    call: CallStep

    def ref(self, field: str) -> str:
        return f"{{{self.id}.{field}}}"


class PlanDraft:
    """`slots` are a scenario's, and `given` is one draw of them. A `wary` draft notes the first trap that it meets."""

    def __init__(self, reader: TableReader, rng: random.Random, wary: bool = False) -> None:
        self.rng, self._wary = rng, wary
        self.traps: list[Trap] = []
        self.decline: dict[str, Any] | None = None
        self.slots: dict[str, Any] = {}
        self.given = {"today": reader.registry.backend.today.isoformat()}
        self.steps: list[Step] = []
        self.lexicons: list[ToolLexicon] = []
        self.solver = ReferenceSolver(reader, self.given)

    def slot(self, slot: Any, value: str | dict[str, str]) -> str:
        name = f"x{len(self.slots) + 1}"
        self.slots[name] = slot
        self.given |= {name: value} if isinstance(value, str) else {f"{name}.{k}": v for k, v in value.items()}
        return name

    def choice(self, values: Sequence[str], drawn: str | None = None) -> str:
        """A reference to a new slot that takes one of these."""
        if not values or any("{" in value or "}" in value for value in values):
            raise Rejected(UNFIT, "there is no value to state")
        return f"{{{self.slot(list(values), drawn or self.rng.choice(values))}}}"

    def call(self, lexicon: ToolLexicon, args: dict[str, str], each: str | None = None) -> Rows:
        """The rows of a call, without those that only resemble what was asked for."""
        step = self._add(CallStep, call=lexicon.tool.name, args=args, each=each)
        self.lexicons.append(lexicon)
        table, loose = self.solver.found[step.id]
        if self.rng.random() * (len(table) / _AFFORDABLE) ** (1 if lexicon.phrased else 2) > 1:
            raise Rejected(UNFIT, "a large result is slow to work on, so it is seldom drawn")
        rows = self._with_rows(Rows(step.id, table, lexicon, step))
        # An imported spec does not say how its parameters match, so its rows have to show that.
        if (self._wary or lexicon.tool.attested == "imported") and (strays := self._strays(rows)):
            kept = self.query(rows, where=[strays[1]])
            if self._wary and not self.traps:
                self.traps.append(Trap(kind=strays[0], steps=(QueryStep(id=kept.id, query=(rows.id,)),)))
            return kept
        asked = {lexicon.tool.column_of(name): text for name, text in args.items()}
        exact = [(column, "in" if each else "=", asked[column]) for column in sorted(loose)]
        return self.query(rows, where=exact) if exact else rows

    def query(self, rows: Rows, **query: Any) -> Rows:
        step = self._add(QueryStep, query=rows.id, **query)
        return self._with_rows(rows._replace(id=step.id, table=self.solver.found[step.id].table))

    def calculate(self, expression: str) -> str:
        return f"{{{self._add(CalculateStep, calculate=expression).id}}}"

    def write(self, tool: str, **args: Any) -> None:
        self._add(WriteStep, write=tool, args=args)

    def is_news(self, rows: Rows, field: str) -> bool:
        """Whether the field's value is one that neither the question nor an earlier call gave."""
        earlier = self.steps[: self.steps.index(rows.call)]
        stated = {self.solver.fill(text) for text in rows.call.args.values() if not rows.call.each}
        return rows.table[field][0] not in {*known_values(earlier, self.solver), *stated, *cells.BLANKS}

    def either(self, *options: Callable[[], T]) -> T:
        """The first of the options, in a random order, that works out."""
        for option in self.rng.sample(options, len(options)):
            with suppress(Rejected):
                return option()
        raise Rejected(UNFIT, "no way on")

    def pick(self, among: Sequence[T]) -> T:
        if not among:
            raise Rejected(UNFIT, "nothing to choose from")
        return self.rng.choice(among)

    def varying(self, rows: Rows, *kinds: str) -> Term:
        terms = [term for term in rows.lexicon.of_kind(*kinds) if term.field in rows.table.columns]
        return self.pick(
            [term for term in self.rng.sample(terms, min(4, len(terms))) if len({*rows.table[term.field]}) > 1]
        )

    def narrowed(self, rows: Rows) -> Rows:
        """Some of the rows: those of a category, those in or since a period, or on one side of a round amount."""
        term = self.varying(rows, "category", "date", "period", "amount")
        values = [cell for cell in rows.table[term.field] if cell not in cells.BLANKS]
        sizes = sorted(filter(None, map(cells.magnitude, values))) if term.column.kind in ("date", "amount") else []
        middle = [sizes[len(sizes) * share // 4] for share in (1, 2, 3)] if sizes else []
        if term.column.kind in ("category", "period"):
            op, pivots = "=", [value for value, _ in Counter(values).most_common(4)]
        elif term.column.kind == "amount":
            op = self.rng.choice((">=", ">=", "<="))
            pivots = [cells.write(round(size, 1 - size.adjusted())) for size in middle]
        elif self.rng.random() < 0.4:
            op, pivots = ">=", [f"{str(size)[:4]}-{str(size)[4:6]}-01" for size in middle]
        else:
            years = Counter(cell[:4] for cell in values)
            months = Counter(found[0] for cell in values if (found := _MONTH.match(cell)))
            op, pivots = "starts_with", [value for value, _ in (years if len(years) > 1 else months).most_common(4)]
        fewer = self.query(rows, where=[(term.field, op, self.choice(list(dict.fromkeys(pivots))))])
        if len(fewer.table) == len(rows.table):
            raise Rejected(UNFIT, "the condition removes no row")
        return fewer

    def top(self, rows: Rows, limit: int = 1) -> tuple[Rows, Term]:
        """The first few rows by an amount or a date."""
        if len(rows.table) < limit + 2:
            raise Rejected(UNFIT, "too few rows to rank")
        term = self.varying(rows, "amount", "date")
        return self.query(rows, sort="-" * (self.rng.random() < 0.75) + term.field, limit=limit), term

    def commonest(self, rows: Rows, fields: Sequence[str]) -> Rows:
        top = self.query(rows, group_by=fields, aggregate="count", sort="-count", limit=1)
        if not 4 <= int(top.table["count"][0]) < len(rows.table) or rows.lexicon.name in fields:
            raise Rejected(UNFIT, "the commonest value tells nothing")
        return top

    def _strays(self, rows: Rows) -> tuple[TrapKind, tuple[str, str, str]] | None:
        """Why a call has rows that it was not asked for, if it does, and the condition that leaves them out."""
        tool, table = rows.lexicon.tool, rows.table
        for name, text in () if rows.call.each else rows.call.args.items():
            column, value = echo_of(tool, name) or "", self.solver.fill(text)
            selects = tool.params[name].match in ("exact", "contains", "prefix", "ignored")
            if selects and column in table.columns and {value} < (found := set(table[column])):
                return "near_name" if all(value in cell for cell in found) else "ignored_filter", (column, "=", text)
        total = total_label(table, rows.lexicon) if self._wary else None
        return total and ("total_row", (total[0], "!=", total[1]))

    def _add(self, kind: Callable[..., T], **fields: Any) -> T:
        step: Any = kind(id=f"s{len(self.steps) + 1}", **fields)
        self.solver.run(step)
        self.steps.append(step)
        return step  # type: ignore[no-any-return]

    def _with_rows(self, rows: Rows) -> Rows:
        if not rows.table:
            raise Rejected(UNFIT, "no rows")
        return rows
