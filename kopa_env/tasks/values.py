"""What a plan's references stand for while it runs. A value that is missing or not unique rejects the task."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import AnswerPlan, Reduction
from kopa_env.tasks.templates import JOIN, TOTAL, Reference
from kopa_env.tools import cells
from kopa_env.tools.observations import CLIPPED
from kopa_env.tools.reducer import Query
from kopa_env.tools.replies import Reply
from kopa_rewards.answers import Answer, Code, Date, Decline, Name, Number, Ranking, Record, Scalar, SetOf, Text, Time


@dataclass(frozen=True, slots=True)
class StepResult:
    """What is known of a step's result."""

    ids: list[str] = field(default_factory=list)
    rows: list[dict[str, str]] = field(default_factory=list)
    """Those that were shown."""
    held: int = 0
    total: int | None = None
    value: str = ""
    tied: bool = False

    @classmethod
    def of(cls, results: Sequence[Reply], counted: bool = False) -> Self:
        """With `counted`, the results are first pages, and the total is the sum of those that they print."""
        held = sum(result.held for result in results)
        totals = [result.total if result.more_pages else result.held for result in results]
        total = (None if None in totals else sum(filter(None, totals))) if counted else held
        rows = [row for result in results for row in result.rows]
        return cls([result.id for result in results], rows, held, total, tied=any(result.tied for result in results))

    def shows(self, fields: Sequence[str]) -> bool:
        cut = any(name not in row or row[name].endswith(CLIPPED) for row in self.rows for name in fields)
        return len(self.rows) == self.held and not cut


class Values:
    def __init__(self, given: Mapping[str, str]) -> None:
        self._given = given
        self._outcomes: dict[str, StepResult] = {}

    def bind(self, name: str, outcome: StepResult) -> None:
        if name in self._outcomes:
            raise Rejected("error", f"two branches of {name} ran")
        self._outcomes[name] = outcome

    def outcome(self, name: str) -> StepResult:
        if name not in self._outcomes:
            raise Rejected("empty", f"no branch of {name} ran")
        return self._outcomes[name]

    def rows(self, name: str, fields: Sequence[str] = ()) -> list[dict[str, str]]:
        outcome = self.outcome(name)
        if not outcome.shows(fields):
            raise Rejected("hidden", f"{', '.join(fields) or 'a row'} of {name} is not shown in full")
        return outcome.rows

    def column(self, reference: Reference) -> list[str]:
        """The reference's value in each row, before filters."""
        if reference.key in self._given:
            return [self._given[reference.key]]
        if reference.field == TOTAL:
            total = self.outcome(reference.name).total
            return ["" if total is None else str(total)]
        if not reference.field:
            return [self.outcome(reference.name).value]
        return [row[reference.field] for row in self.rows(reference.name, [reference.field])]

    def one(self, reference: Reference) -> str:
        values = list(dict.fromkeys(_filtered(reference, value) for value in self.column(reference)))
        if not values:
            raise Rejected("empty", f"{reference.name} has no rows")
        if JOIN in reference.filters:
            return ",".join(values)
        return self.only(reference, values)

    def only(self, reference: Reference, values: list[str]) -> str:
        if len(values) > 1:
            raise Rejected("ambiguous", f"{reference.key} has {len(values)} values")
        return values[0]

    def fill(self, template: str, step: str | None = None, row: Mapping[str, str] | None = None) -> str:
        """With a step and one of its rows, references to that step take the row's values."""

        def value_of(reference: Reference) -> str:
            if row is None or reference.name != step or reference.field in ("", TOTAL):
                return self.one(reference)
            self.rows(reference.name, [reference.field])
            return _filtered(reference, row[reference.field])

        return templates.fill(template, value_of)

    def table(self, columns: Sequence[str]) -> list[list[str]]:
        """The templates filled for each row of the one step, among those that they name, with several rows."""
        names = {reference.name for reference in templates.references(*columns) if reference.field not in ("", TOTAL)}
        several = [name for name in names if name in self._outcomes and self._outcomes[name].held > 1]
        if len(several) > 1:
            raise Rejected("ambiguous", f"{' and '.join(sorted(several))} both have several rows")
        step = several[0] if several else None
        return [[self.fill(text, step, row) for text in columns] for row in (self.rows(step) if step else [{}])]

    def expand(self, listed: Sequence[str]) -> list[str]:
        """Every value of every template, once."""
        return list(dict.fromkeys(value for text in listed for [value] in self.table([text])))

    def formula(self, template: str) -> str:
        """An expression, with each value as a plain number and each date as YYYYMMDD."""

        def value_of(reference: Reference) -> str:
            value = cells.magnitude(self.one(reference))
            if value is None:
                raise Rejected("empty", f"{reference.key} is not a number")
            return f"({cells.write(value)})" if value < 0 else cells.write(value)

        return templates.fill(re.sub(r",(?=\{)|(?<=\}),(?! )", ", ", template), value_of)

    def operand(self, op: str, value: str | Sequence[str]) -> str | list[str]:
        listed = [value] if isinstance(value, str) else value
        return self.expand(listed) if op in ("in", "not_in") else self.fill(listed[0])

    def query(self, reduction: Reduction) -> dict[str, Any]:
        """The reducer's arguments, apart from the results to work on."""
        request = reduction.model_dump(mode="json", exclude_defaults=True, include=set(Query.model_fields))
        if reduction.derive:
            request["derive"] = {name: self.formula(text) for name, text in reduction.derive.items()}
        if reduction.where:
            request["where"] = [
                {"column": column, "op": op, "value": self.operand(op, value)} for column, op, value in reduction.where
            ]
        return request


def _filtered(reference: Reference, value: str) -> str:
    try:
        result = reference.apply(value) if value not in cells.BLANKS else ""
    except ValueError as error:
        raise Rejected("empty", f"{reference.key}: {error}") from error
    if not result:
        raise Rejected("empty", f"{reference.key} is blank")
    return result


def build_answer(plan: AnswerPlan, values: Values) -> Answer:
    if plan.record:
        return Record(tuple((label, build_answer(part, values)) for label, part in plan.record.items()))
    if plan.decline:
        if values.fill(plan.decline) != "0" and not plan.unserved:
            raise Rejected("exists", "what the question rests on does exist")
        return Decline()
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
