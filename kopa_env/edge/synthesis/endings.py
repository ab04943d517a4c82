"""How a chain ends: in a question about its last rows, or in a write to the workspace."""

from dataclasses import dataclass

from kopa_env.edge.synthesis import korean, measures
from kopa_env.edge.synthesis import rows as reductions
from kopa_env.edge.synthesis.draft import DETAIL, UNFIT, PlanDraft
from kopa_env.edge.synthesis.measures import GOOD_GUESS, Measure
from kopa_env.edge.synthesis.rows import Rows
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import AnswerPlan

_LONGEST_LIST = 6


@dataclass(frozen=True, slots=True)
class Ending:
    name: str
    sentence: str
    answer: AnswerPlan | None = None


def ask(draft: PlanDraft, rows: Rows) -> Ending:
    if rows.single:
        return _value(draft, measures.of_one(draft, rows))
    kinds = ["value"] * 4
    if draft.wide or len(rows.table) <= 5:
        kinds += ["field", *["mode"] * draft.wide, *["name", "name", "list", "rank"] * bool(rows.lexicon.name)]
    match draft.pick(kinds):
        case "field":
            return _value(draft, measures.of_one(draft, _picked(draft, rows)))
        case "mode":
            return _mode(draft, rows)
        case "name":
            return _name(draft, rows)
        case "list":
            rows = reductions.few(draft, rows, _LONGEST_LIST)
            return Ending("list", draft.pick(korean.LIST) % {"it": rows.text}, AnswerPlan(set=_names(rows)))
        case "rank":
            rows, pick = reductions.top(draft, rows, draft.pick((2, 3, 3)), 0.2)
            sentence = korean.RANK % {"it": rows.text, "term": pick.term.words, "most": pick.most}
            return Ending("rank", sentence, AnswerPlan(ranking=_names(rows)))
    return _value(draft, measures.of_many(draft, rows))


def write(draft: PlanDraft, rows: Rows) -> Ending:
    name = f"{{{draft.state(draft.pick(korean.TITLES), prefix=DETAIL)}}}"
    kind = (
        "alert" if rows.single or not rows.lexicon.name else draft.pick(("watch", "watch", "table", "table", "alert"))
    )
    if kind == "watch":
        rows = reductions.few(draft, rows, _LONGEST_LIST)
        draft.add(write="add_to_watchlist", args={"name": name, "items": [_names(rows)]})
        return Ending(kind, draft.pick(korean.WATCH) % {"it": rows.text, "title": name})
    if kind == "table":
        rows = reductions.few(draft, rows, _LONGEST_LIST)
        term = draft.pick([term for term in reductions.varying(rows, "amount", "date") if _is_bare(rows, term.field)])
        draft.add(write="save_table", args={"name": name, "rows": [_names(rows), f"{{{rows.step}.{term.field}}}"]})
        return Ending(kind, draft.pick(korean.SAVE) % {"it": rows.text, "title": name, "term": term.words})

    rows = rows if rows.single else _picked(draft, rows)
    measure = measures.of_one(draft, rows, ("amount", "date"))
    value = draft.sheet.fill(measure.value)
    condition = "date" if measure.kind == "date" else draft.pick(("above", "below"))
    if measure.kind == "date" and (":" in value or "".join(filter(str.isdigit, value)) <= draft.today):
        raise Rejected(UNFIT, "an alert is for a day to come")
    if measure.kind == "number" and measure.unit not in korean.WATCHED_UNITS:
        raise Rejected(UNFIT, "nobody would watch this amount")
    draft.add(write="set_alert", args={"name": name, "condition": condition, "value": measure.value})
    return Ending(kind, f"{korean.ALERTS[condition]} {korean.ALERT_TITLE}" % {"it": measure.text, "title": name})


def question(draft: PlanDraft, measure: Measure) -> str:
    if measure.how == "count":
        return draft.pick(korean.HOW_MANY) % {"it": measure.rows.text, "counter": measure.unit}
    sentences = {"number": korean.HOW_MUCH, "date": korean.WHEN}.get(measure.kind, korean.TELL)
    return draft.pick(sentences) % {"it": measure.text}


def _is_bare(rows: Rows, field: str) -> bool:
    """A cell that can be copied in one way only: no time beside a date, and no unit that could be multiplied out."""
    scaled = any(unit in rows.lexicon.tool.fields[field] for unit in korean.SCALED_UNITS)
    return not scaled and not any(":" in cell for cell in rows.table.counts(field))


def _picked(draft: PlanDraft, rows: Rows) -> Rows:
    return reductions.top(draft, rows)[0]


def _value(draft: PlanDraft, measure: Measure) -> Ending:
    return Ending(measure.how, question(draft, measure), measure.answer)


def _name(draft: PlanDraft, rows: Rows) -> Ending:
    row, pick = reductions.top(draft, rows)
    term, name = pick.term, AnswerPlan(name=_names(row))
    if row.lexicon.named_by.commonest <= GOOD_GUESS and draft.rng.random() < 0.6:
        return Ending("name", draft.pick(korean.WHICH.get(row.lexicon.counter, korean.WHAT)) % {"it": row.text}, name)
    value = AnswerPlan.model_validate({measures.kind_of(term): f"{{{row.step}.{term.field}}}", "unit": term.unit})
    sentence = draft.pick(korean.WITH_VALUE) % {"it": row.text, "term": term.words}
    return Ending("record", sentence, AnswerPlan(record={korean.NAME_LABEL: name, term.words: value}))


def _mode(draft: PlanDraft, rows: Rows) -> Ending:
    term = draft.pick(reductions.varying(rows, "category"))
    mode = reductions.commonest(draft, rows, term.field)
    if not measures.is_plain(mode.table.rows[0][0]):
        raise Rejected(UNFIT, "the commonest value is more than a name")
    noun = rows.lexicon.noun
    record = {
        term.words: AnswerPlan(name=f"{{{mode.step}.{term.field}}}"),
        korean.number_of(noun, rows.lexicon.counter): AnswerPlan(
            number=f"{{{mode.step}.count}}", unit=rows.lexicon.counter
        ),
    }
    sentence = draft.pick(korean.MODE) % {"rows": rows.text, "term": term.words, "noun": noun}
    return Ending("mode", sentence, AnswerPlan(record=record))


def _names(rows: Rows) -> str:
    field = str(rows.lexicon.name)
    names = rows.table.counts(field)
    if len(names) < len(rows.table):
        raise Rejected("ambiguous", "two of the rows have one name")
    if not all(map(measures.is_plain, names)):
        raise Rejected(UNFIT, "a name could be taken for two")
    return f"{{{rows.step}.{field}}}"
