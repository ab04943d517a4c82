"""How a chain of calls ends: in a question about its last rows, or in a write to the workspace."""

import math

from kopa_env.authoring.reference import TOTAL_ROW
from kopa_env.edge.sampling.columns import echo_of
from kopa_env.edge.sampling.draft import UNFIT, PlanDraft, Rows
from kopa_env.edge.sampling.labels import adds_up, are_alike, summarised
from kopa_env.edge.sampling.lexicon import Term
from kopa_env.specs.nouns import plural
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import AnswerPlan
from kopa_env.tools import cells

Parts = dict[str, AnswerPlan]
"""What is asked, by its label."""

_GUESSABLE = 0.15
"""A field is no answer on its own if its commonest value has this share of the rows."""
_ASKED = ("amount", "date", "name", "category")


def measure(draft: PlanDraft, rows: Rows) -> Parts:
    """One number: an amount of a single row, or a sum, a mean or a count of several."""
    lexicon = rows.lexicon
    if len(rows.table) == 1:
        return _fields(draft, rows, 1, "amount")

    def aggregate() -> Parts:
        term = draft.varying(rows, "amount")
        function = "sum" if adds_up(term.words) else "avg"
        source = draft.narrowed(rows) if len(rows.table) > 12 and draft.rng.random() < 0.4 else rows
        total, column = draft.query(source, aggregate=f"{function}({term.field})"), f"{function}_{term.field}"
        size = cells.number(total.table[column][0])
        decimals = min(4, max(1, 1 - size.adjusted())) if size and function == "avg" else None
        label = lexicon.patterns.say(f"label_{function}", field=term.words)
        return {label: AnswerPlan(number=total.ref(column), unit=term.unit, decimals=decimals)}

    def count() -> Parts:
        if not lexicon.countable or len(rows.table) < 10:
            raise Rejected(UNFIT, "the count would be a good guess")
        told = (summarised(words) for each in draft.lexicons if not each.phrased for words in each.headings.values())
        printed = draft.rng.random() < 0.25 and not any(are_alike(noun, lexicon.noun) for noun in told)
        value = rows.ref("#") if printed else draft.query(draft.narrowed(rows), aggregate="count").ref("count")
        return {
            lexicon.patterns.say("label_number", noun=lexicon.noun, nouns=plural(lexicon.noun)): AnswerPlan(
                number=value, unit=lexicon.counter
            )
        }

    return draft.either(aggregate, aggregate, count)


def ask(draft: PlanDraft, rows: Rows) -> Parts:
    if len(rows.table) == 1:
        return _fields(draft, rows, draft.rng.choice((1, 1, 2)), *_ASKED, *["code"] * (not rows.lexicon.phrased))

    def extreme() -> Parts:
        top, term = draft.top(draft.narrowed(rows) if len(rows.table) > 12 and draft.rng.random() < 0.4 else rows)
        lexicon = rows.lexicon
        if draft.rng.random() < 0.3 and term.words not in (other := _fields(draft, top, 1, *_ASKED)):
            return other
        named = {lexicon.what(lexicon.name): AnswerPlan(name=top.ref(lexicon.name))} if lexicon.name else {}
        return named | {term.words: _typed(top, term)}

    def mode() -> Parts:
        term = draft.varying(rows, "category", "name")
        top = draft.commonest(rows, [term.field])
        count = AnswerPlan(number=top.ref("count"), unit=rows.lexicon.counter)
        return {term.words: _typed(top, term), rows.lexicon.patterns.say("label_count"): count}

    def ranking() -> Parts:
        return {"": AnswerPlan(ranking=draft.top(rows, 3)[0].ref(_name(rows)))}

    def names() -> Parts:
        return {"": AnswerPlan(set=_few(draft, rows).ref(_name(rows)))}

    return draft.either(
        lambda: measure(draft, rows), lambda: measure(draft, rows), extreme, extreme, mode, ranking, names
    )


def write(draft: PlanDraft, rows: Rows) -> None:
    title = draft.choice(draft.rng.sample(rows.lexicon.patterns.texts["titles"], 3))

    def alert() -> None:
        one = rows if len(rows.table) == 1 else draft.top(rows)[0]
        [part] = _fields(draft, one, 1, "amount", "date").values()
        condition = "date" if part.date else draft.rng.choice(("above", "below"))
        draft.write("set_alert", name=title, condition=condition, value=part.date or part.number)

    def watch() -> None:
        draft.write("add_to_watchlist", name=title, items=[_few(draft, rows).ref(_name(rows))])

    def table() -> None:
        top, term = draft.top(rows, 3)
        if any(len(cells.moment(cell)) > len("YYYYMMDD") for cell in top.table[term.field]):
            raise Rejected(UNFIT, "nothing would say whether to save the day or the instant")
        draft.write("save_table", name=title, rows=[top.ref(_name(rows)), top.ref(term.field)])

    draft.either(alert, watch, table, table)


def _fields(draft: PlanDraft, row: Rows, count: int, *kinds: str) -> Parts:
    if not (row.lexicon.phrased or row.lexicon.single or row.id != row.call.id or _asks_for_one(row)):
        raise Rejected(UNFIT, "the question would not know that there is just one row")
    terms = [term for term in row.lexicon.of_kind(*kinds) if term.field in row.table.columns]
    terms = [term for term in terms if term.column.values > 2 and draft.is_news(row, term.field)]
    first = draft.pick([term for term in terms if term.column.commonest < _GUESSABLE] or terms)
    chosen = dict.fromkeys([first, *(draft.pick(terms) for _ in range(count - 1))])
    if math.prod(term.column.commonest for term in chosen) >= _GUESSABLE:
        raise Rejected(UNFIT, "the commonest value would be a good guess")
    return {term.words: _typed(row, term) for term in chosen}


def _asks_for_one(row: Rows) -> bool:
    fields = (echo_of(row.lexicon.tool, param) or "" for param in row.call.args)
    return any(field in row.lexicon.columns and row.lexicon.is_own(field) for field in fields)


def _typed(rows: Rows, term: Term) -> AnswerPlan:
    if term.column.kind == "amount":
        return AnswerPlan(number=rows.ref(term.field), unit=term.unit)
    return AnswerPlan.model_validate(
        {kind if (kind := term.column.kind) in ("date", "code") else "name": rows.ref(term.field)}
    )


def _few(draft: PlanDraft, rows: Rows) -> Rows:
    if any(map(TOTAL_ROW.fullmatch, rows.table[_name(rows)])):
        raise Rejected(UNFIT, "a total is no name to list")
    if rows.call.each and (rows.lexicon.single or _asks_for_one(rows)):
        raise Rejected(UNFIT, "the names were known before the call")
    few = rows if len(rows.table) <= 6 else draft.narrowed(rows)
    return few if 2 <= len(few.table) <= 6 else draft.top(few, 3)[0]


def _name(rows: Rows) -> str:
    if not rows.lexicon.name:
        raise Rejected(UNFIT, "the rows have no names")
    return rows.lexicon.name
