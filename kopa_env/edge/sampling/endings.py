"""How a chain of calls ends: in a question about its last rows, or in a write to the workspace."""

from kopa_env.authoring.reference import TOTAL_ROW
from kopa_env.edge.sampling.columns import adds_up
from kopa_env.edge.sampling.draft import UNFIT, Draft, Rows
from kopa_env.edge.sampling.lexicon import Term
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import AnswerPlan

Parts = dict[str, AnswerPlan]
"""What is asked, by its label."""

_GUESSABLE = 0.15
"""A field is no answer on its own if its commonest value has this share of the rows."""
_TITLES = ("검토 대상", "주간 보고", "다시 볼 것", "회의 자료", "취재 메모", "조사 후보", "월말 점검", "참고 자료")


def measure(draft: Draft, rows: Rows) -> Parts:
    """One number: an amount of a single row, or a sum, a mean or a count of several."""
    lexicon = rows.lexicon
    if len(rows.table) == 1:
        return _fields(draft, rows, 1, "amount")

    def aggregate() -> Parts:
        term = draft.varying(rows, "amount")
        function, word = ("sum", "합계") if adds_up(term.words) else ("avg", "평균")
        source = draft.narrowed(rows) if len(rows.table) > 12 and draft.rng.random() < 0.4 else rows
        value = draft.query(source, aggregate=f"{function}({term.field})").ref(f"{function}_{term.field}")
        return {
            f"{term.words} {word}": AnswerPlan(number=value, unit=term.unit, decimals=1 if word == "평균" else None)
        }

    def count() -> Parts:
        if not lexicon.countable or len(rows.table) < 10:
            raise Rejected(UNFIT, "the count would be a good guess")
        printed = draft.rng.random() < 0.25
        value = rows.ref("#") if printed else draft.query(draft.narrowed(rows), aggregate="count").ref("count")
        return {f"{lexicon.noun} 수": AnswerPlan(number=value, unit=lexicon.counter)}

    return draft.either(aggregate, aggregate, count)


def ask(draft: Draft, rows: Rows) -> Parts:
    if len(rows.table) == 1:
        return _fields(draft, rows, draft.rng.choice((1, 1, 2)), "amount", "date", "name", "category")

    def extreme() -> Parts:
        top, term = draft.top(draft.narrowed(rows) if len(rows.table) > 12 and draft.rng.random() < 0.4 else rows)
        named = {"이름": AnswerPlan(name=top.ref(rows.lexicon.name))} if rows.lexicon.name else {}
        return named | {term.words: _typed(top, term)}

    def mode() -> Parts:
        term = draft.varying(rows, "category", "name")
        top = draft.commonest(rows, [term.field])
        return {term.words: _typed(top, term), "수": AnswerPlan(number=top.ref("count"), unit=rows.lexicon.counter)}

    def ranking() -> Parts:
        return {"": AnswerPlan(ranking=draft.top(rows, 3)[0].ref(_name(rows)))}

    def names() -> Parts:
        return {"": AnswerPlan(set=_few(draft, rows).ref(_name(rows)))}

    return draft.either(
        lambda: measure(draft, rows), lambda: measure(draft, rows), extreme, extreme, mode, ranking, names
    )


def write(draft: Draft, rows: Rows) -> None:
    title = draft.choice(draft.rng.sample(_TITLES, 3))

    def alert() -> None:
        one = rows if len(rows.table) == 1 else draft.top(rows)[0]
        [part] = _fields(draft, one, 1, "amount", "date").values()
        condition = "date" if part.date else draft.rng.choice(("above", "below"))
        draft.write("set_alert", name=title, condition=condition, value=part.date or part.number)

    def watch() -> None:
        draft.write("add_to_watchlist", name=title, items=[_few(draft, rows).ref(_name(rows))])

    def table() -> None:
        top, term = draft.top(rows, 3)
        draft.write("save_table", name=title, rows=[top.ref(_name(rows)), top.ref(term.field)])

    draft.either(alert, watch, table, table)


def _fields(draft: Draft, row: Rows, count: int, *kinds: str) -> Parts:
    terms = [term for term in row.lexicon.of_kind(*kinds) if term.field in row.table.columns]
    terms = [term for term in terms if term.column.commonest < _GUESSABLE and draft.is_news(row, term.field)]
    return {term.words: _typed(row, term) for term in dict.fromkeys(draft.pick(terms) for _ in range(count))}


def _typed(rows: Rows, term: Term) -> AnswerPlan:
    if term.column.kind == "amount":
        return AnswerPlan(number=rows.ref(term.field), unit=term.unit)
    return AnswerPlan.model_validate({"date" if term.column.kind == "date" else "name": rows.ref(term.field)})


def _few(draft: Draft, rows: Rows) -> Rows:
    if any(map(TOTAL_ROW.fullmatch, rows.table[_name(rows)])):
        raise Rejected(UNFIT, "a total is no name to list")
    few = rows if len(rows.table) <= 6 else draft.narrowed(rows)
    return few if 2 <= len(few.table) <= 6 else draft.top(few, 3)[0]


def _name(rows: Rows) -> str:
    if not rows.lexicon.name:
        raise Rejected(UNFIT, "the rows have no names")
    return rows.lexicon.name
