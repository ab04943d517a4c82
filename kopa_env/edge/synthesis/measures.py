"""The single values that can be asked of rows: a count, a sum, a mean, or a field of one row."""

from dataclasses import dataclass

from kopa_env.edge.synthesis import korean
from kopa_env.edge.synthesis import rows as reductions
from kopa_env.edge.synthesis.draft import UNFIT, PlanDraft
from kopa_env.edge.synthesis.rows import Rows
from kopa_env.edge.synthesis.wording import PhraseSlot
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import AnswerPlan
from kopa_env.tools import cells

GOOD_GUESS = 0.15
"""A field whose commonest value has more than this share is never an answer on its own."""


@dataclass(frozen=True, slots=True)
class Measure:
    how: str
    """count, sum, avg or field."""
    rows: Rows
    text: str
    label: str
    value: str
    kind: str = "number"
    unit: str = ""
    decimals: int | None = None

    @property
    def answer(self) -> AnswerPlan:
        return AnswerPlan.model_validate({self.kind: self.value, "unit": self.unit, "decimals": self.decimals})


def of_many(draft: PlanDraft, rows: Rows) -> Measure:
    """A wide draft must read the rows. Any other takes the printed total, or has few rows."""
    if not (draft.wide or len(rows.table) <= 5):
        return count(draft, rows)
    amounts = reductions.varying(rows, "amount")
    how = draft.pick(["count"] * 2 + ["pick", "sum", "sum", "avg"] * bool(amounts) + ["pick"])
    if how == "count":
        return count(draft, reductions.perhaps_narrowed(draft, rows, 0.3 if rows.where else 0.9))
    if how == "pick":
        return of_one(draft, reductions.top(draft, rows)[0], ("amount", "date"))
    rows = reductions.perhaps_narrowed(draft, rows)
    term = draft.pick(reductions.varying(rows, "amount"))
    how = how if term.adds_up else "avg"
    step = reductions.query(draft, rows, aggregate=f"{how}({term.field})")
    words = {"rows": rows.text, "term": term.words}
    value = f"{{{step}.{how}_{term.field}}}"
    mean = abs(float(draft.sheet.fill(value)))
    decimals = None if how == "sum" else 0 if mean > 5000 else 1 if mean > 50 else 2 if mean > 1 else 4
    text, label = korean.AGGREGATES[how] % words, korean.AGGREGATE_LABELS[how] % words
    return Measure(how, rows, text, label, value, unit=term.unit, decimals=decimals)


def count(draft: PlanDraft, rows: Rows) -> Measure:
    if not rows.lexicon.countable and not rows.reduced:
        raise Rejected(UNFIT, "nobody asks how many of these there are")
    value = f"{{{reductions.query(draft, rows, aggregate='count')}.count}}" if rows.where else f"{{{rows.step}.#}}"
    if len(number := draft.sheet.fill(value)) > 1 and number in rows.known:
        raise Rejected("decorative", f"the count was known before {rows.lexicon.tool.name} was called")
    counter = rows.lexicon.counter
    text, label = korean.number_of(rows.text, counter), korean.number_of(rows.lexicon.noun, counter)
    return Measure("count", rows, text, label, value, unit=counter)


def of_one(draft: PlanDraft, row: Rows, kinds: tuple[str, ...] = ("amount", "date", "name", "category")) -> Measure:
    term = draft.pick(askable(row, kinds))
    value = f"{{{row.step}.{term.field}}}"
    cell = draft.sheet.fill(value)
    reductions.check_chosen(row, term.field)
    if cells.identity(cell) in map(cells.identity, draft.given.values()):
        raise Rejected("leak", f"the question states {term.field}")
    if cell in row.known:
        raise Rejected("decorative", f"{term.field} was known before {row.lexicon.tool.name} was called")
    if kind_of(term) == "name" and not is_plain(cell):
        raise Rejected(UNFIT, f"{cell!r} is more than a name")
    is_extreme = row.pick and row.pick.term is term
    text = row.pick.value if row.pick and is_extreme else korean.OF % {"thing": row.text, "term": term.words}
    return Measure("field", row, text, term.words, value, kind_of(term), term.unit)


def askable(row: Rows, kinds: tuple[str, ...]) -> list[PhraseSlot]:
    terms = row.lexicon.of_kind(*kinds)
    return [term for term in terms if term.column.commonest <= GOOD_GUESS and term.field in row.table.columns]


def kind_of(term: PhraseSlot) -> str:
    return {"amount": "number", "date": "date"}.get(term.column.kind, "name")


def is_plain(name: str) -> bool:
    """A name that a list or a record can hold without being taken for two."""
    return len(name) <= 60 and not set(name) & set(",;:|/\n{}")
