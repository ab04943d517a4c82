"""Rows that a question has described, and the reductions that describe fewer of them."""

from dataclasses import dataclass, replace
from decimal import Decimal

from kopa_env.edge.synthesis import korean
from kopa_env.edge.synthesis.draft import DETAIL, UNFIT, PlanDraft
from kopa_env.edge.synthesis.reading import LISTED, ResultTable
from kopa_env.edge.synthesis.solving import Where
from kopa_env.edge.synthesis.wording import PhraseSlot, ToolLexicon
from kopa_env.support.errors import Rejected
from kopa_env.tools import cells
from kopa_env.tools.cells import BLANKS


@dataclass(frozen=True, slots=True)
class Rows:
    lexicon: ToolLexicon
    step: str
    table: ResultTable
    text: str
    args: dict[str, str]
    """Of the call that the rows came from, as templates."""
    where: tuple[Where, ...] = ()
    """Conditions that `table` meets and `step` does not yet, so that one query can do all the reducing."""
    origin: "Origin | None" = None
    known: frozenset[str] = frozenset()
    """Cells of the single rows that led here. A call that only repeats one of them is decoration."""
    reduced: bool = False
    single: bool = False
    pick: "Pick | None" = None


@dataclass(frozen=True, slots=True)
class Pick:
    """How the top rows were chosen."""

    among: ResultTable
    term: PhraseSlot
    most: str
    """The adjective."""
    value: str
    """The words for the extreme value itself."""


@dataclass(frozen=True, slots=True)
class Origin:
    """The thing that was handed to a call: a row, or what one of its fields points at."""

    rows: Rows
    role: str
    noun: str
    each: bool = False


def query(draft: PlanDraft, rows: Rows, **reduction: object) -> str:
    """The step that holds the rows, reduced."""
    if not (rows.where or reduction):
        return rows.step
    return draft.add(query=rows.step, where=rows.where, **reduction)


def settled(draft: PlanDraft, rows: Rows, **reduction: object) -> Rows:
    step = query(draft, rows, **reduction)
    return replace(rows, step=step, table=draft.sheet.sound(step), where=())


def varying(rows: Rows, *kinds: str) -> list[PhraseSlot]:
    """The terms that tell these rows apart."""
    tested = {column for column, _, _ in rows.where}
    terms = (term for term in rows.lexicon.of_kind(*kinds) if term.field in rows.table.columns)
    return [
        term for term in terms if term.field not in tested and len(rows.table.counts(term.field).keys() - BLANKS) > 1
    ]


def narrowed(draft: PlanDraft, rows: Rows, most: int | None = None, noun: str = "") -> Rows:
    """By equality, ≥, ≤ or date-after, on an observed pivot. With `most`, one that leaves 2 to that many rows."""
    term = draft.pick(varying(rows, "category", "amount", "date"))
    counts = {cell: count for cell, count in rows.table.counts(term.field).items() if cell not in BLANKS}
    if term.column.kind == "category":
        test = "="
        plain = (cell for cell in counts if not LISTED.search(cell))
        pivot = draft.pick([cell for cell in plain if 2 <= counts[cell] <= (most or counts[cell])])
        name = draft.state(pivot)
        said = f"{{{name}}}"
    else:
        test = "since" if term.column.kind == "date" else draft.pick((">=", ">=", "<="))
        ordered = sorted(counts, key=lambda cell: cells.magnitude(cell) or 0, reverse=test != "<=")
        observed = draft.pick(ordered[1:most] if most else ordered[len(ordered) // 8 : -1 - len(ordered) // 4])
        name, said = state_pivot(draft, observed, term.unit, test == "since", 4 if most else 2)
    where = (*rows.where, (term.field, ">=" if test == "since" else test, f"{{{name}}}"))
    table = draft.sheet.narrowed(rows.step, where).table
    if not 2 <= len(table) <= min(most or len(table), len(rows.table) - 1):
        raise Rejected(UNFIT, "the condition leaves too few rows or too many")
    clause = korean.TESTS[test] % {"label": term.words, "value": said}
    text = _among(draft, korean.before_test(rows.text, term.words), clause, noun or _again(rows))
    return replace(rows, table=table, where=where, text=text, reduced=True)


def state_pivot(draft: PlanDraft, observed: str, unit: str, is_date: bool, digits: int = 2) -> tuple[str, str]:
    """An observed value, rounded as a person would: its name, and how the question says it."""
    if is_date and (day := cells.date(observed)):
        name = draft.state(day.isoformat(), prefix=DETAIL)
        return name, f"{{{name}|date}}"
    number = cells.number(observed)
    if is_date or not number:
        raise Rejected(UNFIT, f"{observed!r} makes no pivot")
    number = round(number / Decimal(10) ** (shift := number.adjusted() + 1 - digits)) * Decimal(10) ** shift
    name = draft.state(cells.write(number), prefix=DETAIL)
    large = number >= 10**5 and not number % 10**4 and " " not in unit and unit != "백만원"
    spelling = "" if number % 1 else "|korean" if large else "|comma"
    return name, f"{{{name}{spelling}}}{' ' * (large and bool(unit))}{unit}"


def top(draft: PlanDraft, rows: Rows, count: int = 1, narrow: float = 0.35) -> tuple[Rows, Pick]:
    """The rows with the most or the least of something, by chance among those that meet a condition."""
    lexicon = rows.lexicon
    rows = perhaps_narrowed(draft, rows, narrow, korean.PRONOUNS.get(lexicon.counter, korean.PRONOUN))
    term = draft.pick(varying(rows, "amount", "date"))
    least = draft.rng.random() < 0.3
    most = (korean.LATEST if term.column.kind == "date" else korean.extremes(term.words))[least]
    chosen = settled(draft, rows, sort=f"{'' if least else '-'}{term.field}", limit=count)
    among = korean.before_test(rows.text, term.words)
    if term.column.kind == "date":
        value = _among(draft, among, korean.MOST % {"most": most}, term.words)
    else:
        value = korean.EXTREME_AMOUNTS[least] % {"rows": among, "term": term.words}
    pick = Pick(rows.table, term, most, value)
    clause = korean.EXTREME % {"label": term.words, "most": most}
    noun = _again(rows) if count == 1 else f"{lexicon.noun} {count}{lexicon.counter}"
    return replace(chosen, text=_among(draft, among, clause, noun), reduced=True, pick=pick), pick


def few(draft: PlanDraft, rows: Rows, most: int) -> Rows:
    """Two to `most` rows, in a step of their own."""
    if 2 <= len(rows.table) <= most and rows.lexicon.countable:  # Any other rows are the same every time.
        return settled(draft, rows)
    if draft.rng.random() < 0.4:
        return settled(draft, narrowed(draft, rows, most))
    return top(draft, rows, draft.rng.randint(2, min(most, 4)), 0.2)[0]


def perhaps_narrowed(draft: PlanDraft, rows: Rows, chance: float = 0.35, noun: str = "") -> Rows:
    if len(rows.table) > 8 and draft.rng.random() < chance and varying(rows, "category", "amount", "date"):
        return narrowed(draft, rows, noun=noun)
    return rows


def check_chosen(row: Rows, field: str) -> None:
    """Choosing among rows that all have the same value is work for nothing."""
    if row.pick and len(row.pick.among.counts(field)) < 2:
        raise Rejected("decorative", f"every candidate has the same {field}")


def commonest(draft: PlanDraft, rows: Rows, field: str) -> Rows:
    """The one value of a field that most rows have, with its `count`."""
    if len(rows.table) < 6 or field not in rows.table.columns or len(rows.table.counts(field)) < 3:
        raise Rejected(UNFIT, "too few rows or values for a mode")
    return settled(draft, rows, group_by=field, aggregate="count", sort="-count", limit=1)


def _again(rows: Rows) -> str:
    return korean.again(rows.text, rows.lexicon.noun, rows.lexicon.counter)


def _among(draft: PlanDraft, rows: str, clause: str, noun: str) -> str:
    word = draft.pick([word for word in korean.AMONG if f" {word} " not in rows] or korean.AMONG)
    return korean.NARROWED % {"rows": rows, "among": word, "test": clause, "noun": noun}
