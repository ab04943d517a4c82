"""The forms of a question: a chain, a fan-out, a comparison, two lookups on one subject, and a branch."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from kopa_env.edge.synthesis import korean, measures
from kopa_env.edge.synthesis import rows as reductions
from kopa_env.edge.synthesis.calling import Caller
from kopa_env.edge.synthesis.draft import STEP, UNFIT, PlanDraft
from kopa_env.edge.synthesis.endings import Ending, ask, question, write
from kopa_env.edge.synthesis.measures import Measure
from kopa_env.edge.synthesis.rows import Rows
from kopa_env.edge.synthesis.wording import ITSELF, Phrase, ToolLexicon
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import AnswerPlan, CallStep, Step
from kopa_env.tasks.task import Task
from kopa_env.tasks.values import Values
from kopa_env.tools import cells
from kopa_rewards.answers import Number, Record

_TRIES = 6
_LONGEST_CLAUSE = 110


@dataclass(frozen=True, slots=True)
class Start:
    """The last call of a question's first chain, and the most hand-overs that may lead to it."""

    lexicon: ToolLexicon
    phrase: Phrase
    depth: int

    def rows(self, caller: Caller) -> Rows:
        return caller.fill(self.lexicon, self.phrase, self.depth)


def chain(caller: Caller, start: Start) -> Ending:
    return ask(caller.draft, start.rows(caller))


def chain_and_write(caller: Caller, start: Start) -> Ending:
    return write(caller.draft, start.rows(caller))


def fan(caller: Caller, start: Start) -> Ending:
    draft, lexicon = caller.draft, start.lexicon
    rows = caller.fill(lexicon, start.phrase, start.depth, caller.fanned(lexicon, start.phrase, start.depth))
    if not rows.single:
        terms = [term for term in reductions.varying(rows, "amount") if term.adds_up]
        if not (terms and draft.wide and draft.rng.random() < 0.5):
            total = measures.count(draft, rows)
            _check_untold(draft, total)
            return Ending("count", draft.pick(korean.FANNED) % {"it": total.text}, total.answer)
        term = draft.pick(terms)
        text = korean.AGGREGATES["sum"] % {"rows": rows.text, "term": term.words}
    else:
        term = draft.pick(reductions.varying(rows, "amount", "date"))
        if rows.known.issuperset(rows.table.counts(term.field)):
            raise Rejected("decorative", f"{term.field} was known before {lexicon.tool.name} was called")
        text = korean.OF % {"thing": rows.text, "term": term.words}
    kind = measures.kind_of(term)
    # Either end alone is one call's value, and a single call would often hit it.
    labels = {"sum": ""} if term.adds_up and kind == "number" else korean.SPAN_LABELS[kind]
    step = reductions.query(draft, rows, aggregate=[f"{how}({term.field})" for how in labels])
    parts = {
        label: AnswerPlan.model_validate({kind: f"{{{step}.{how}_{term.field}}}", "unit": term.unit})
        for how, label in labels.items()
    }
    if "sum" in labels:
        return Ending("sum", draft.pick(korean.FANNED) % {"it": text}, parts[""])
    return Ending("span", korean.SPAN % {"it": text, **labels}, AnswerPlan(record=parts))


def compare(caller: Caller, start: Start) -> Ending:
    """The same measure for two subjects. Their gap or sum is asked, since a coin could say which is larger."""
    draft = caller.draft
    draft.nested = True
    first = _measure(draft, start.rows(caller))
    if first.decimals is not None or (first.rows.reduced and first.how == "field"):
        raise Rejected(UNFIT, "a rounded or picked value makes an unclear comparison")
    subjects = [name for name in draft.others if len(re.findall(_mention(name), first.text)) == 1]
    subject = draft.pick(subjects[-1:] * 2 + subjects)
    for value, said in draft.others[subject]:
        with suppress(Rejected):
            renamed = _twin(draft, subject, draft.state(value, said))
            break
    else:
        raise Rejected(UNFIT, "no second subject has rows")
    one, other = first.value, renamed(first.value)
    if cells.identity(draft.sheet.fill(one)) == cells.identity(draft.sheet.fill(other)):
        raise Rejected("tie", "the two values are equal")
    how = (
        "days"
        if first.kind == "date"
        else draft.pick(("gap", "gap", "sum" if first.how in ("count", "sum") else "gap"))
    )
    formula = {"days": "abs(days(%s, %s))", "gap": "abs(%s - %s)", "sum": "%s + %s"}[how]
    step = draft.add(calculate=formula % (one, other))
    unit = korean.DAYS if how == "days" else "%p" if (how, first.unit) == ("gap", "%") else first.unit
    [mention], origin = re.findall(_mention(subject), first.text), first.rows.origin
    if origin and origin.role != ITSELF and mention in origin.rows.text:
        # "The ministry of A and B" could be one ministry that they share.
        sentence = korean.LIKEWISE % {"it": first.text, "other": renamed(mention), "ask": korean.LIKEWISE_ASKS[how]}
    else:
        both = first.text.replace(mention, korean.BOTH % {"one": mention, "other": renamed(mention)})
        sentence = draft.pick(korean.COMPARED[how]) % {"it": both}
    return Ending(how, sentence, AnswerPlan(number=f"{{{step}}}", unit=unit))


def together(caller: Caller, start: Start) -> Ending:
    draft = caller.draft
    first = _measure(draft, start.rows(caller))
    fork, second = _sibling(caller, first, lambda other: other.rows.lexicon is not first.rows.lexicon)
    draft.steps = fork.steps
    if first.label == second.label:
        raise Rejected(UNFIT, "the two values would have one label")
    if len(first.text + second.text) <= _LONGEST_CLAUSE and draft.rng.random() < 0.4:
        sentence = korean.TOGETHER % {"one": first.text, "other": second.text}
    else:
        sentence = korean.ALSO % {"question": question(draft, first), "other": second.text}
    return Ending("record", sentence, AnswerPlan(record={first.label: first.answer, second.label: second.answer}))


def branch(caller: Caller, start: Start) -> Ending:
    """Both branches must work and differ, and the form of the answer must not tell which one is taken.

    The tested value is asked too, or skipping the test would pay half of the time.
    """
    draft = caller.draft
    test = _measure(draft, start.rows(caller), ("amount",))
    if test.kind != "number" or test.decimals is not None:
        raise Rejected(UNFIT, "a branch tests an exact number")
    one, then = _sibling(caller, test, lambda m: m.kind == "number" and m.text != test.text)

    def matches(other: Measure) -> bool:
        counted = {then.unit, other.unit} <= korean.PLAIN_UNITS
        alike = (other.kind, other.decimals) == (then.kind, then.decimals) and (counted or other.unit == then.unit)
        return alike and other.text not in (then.text, test.text)

    two, otherwise = _sibling(caller, test, matches)
    if cells.identity(draft.sheet.fill(then.value)) == cells.identity(draft.sheet.fill(otherwise.value)):
        raise Rejected("decorative", "both branches give the same value")
    tested = cells.number(draft.sheet.fill(test.value)) or Decimal(0)
    near = (tested * Decimal(draft.pick(("0.6", "0.8", "1.25", "1.6")))).quantize(tested)
    pivot, said = reductions.state_pivot(draft, cells.write(near), test.unit, False)
    shared, result = len(draft.steps), draft.name("s")
    for fork, measure, op in ((one, then, ">="), (two, otherwise, "<")):
        when = (test.value, op, f"{{{pivot}}}")
        draft.steps += [step.model_copy(update={"when": when}) for step in fork.steps[shared:]]
        draft.steps.append(STEP.validate_python({"id": result, "value": measure.value, "when": when}))
    words = {"test": test.text, "pivot": said, "then": then.text, "otherwise": otherwise.text}
    unit = then.unit if then.unit == otherwise.unit else ""
    answer = AnswerPlan(number=f"{{{result}}}", unit=unit, decimals=then.decimals)
    record = dict(zip(korean.BRANCH_LABELS, (test.answer, answer), strict=True))
    return Ending("record", korean.BRANCH % (words | {"else": draft.pick(korean.ELSE)}), AnswerPlan(record=record))


def side_of(task: Task) -> int:
    """1 where a task made by `branch` takes its first branch, -1 where its second, and 0 for any other task."""
    test = next((step.when for step in task.plan.steps if step.when), None)
    match task.answer:
        case Record(fields=((_, Number(value=tested)), _)) if test:
            return 1 if tested >= Decimal(Values(task.plan.given).fill(test[2])) else -1
    return 0


FORMS: dict[str, Callable[[Caller, Start], Ending]] = {
    "chain": chain,
    "write": chain_and_write,
    "fan": fan,
    "compare": compare,
    "together": together,
    "branch": branch,
}


def _check_untold(draft: PlanDraft, total: Measure) -> None:
    """Rows that print their own counts, as committees do their members', need no call each."""
    if origin := total.rows.origin:
        for column in zip(*origin.rows.table.rows, strict=True):
            if all(map(str.isdecimal, column)) and str(sum(map(int, column))) == draft.sheet.fill(total.value):
                raise Rejected("decorative", f"{origin.rows.lexicon.tool.name} had already given the counts")


def _measure(draft: PlanDraft, rows: Rows, kinds: tuple[str, ...] = ("amount", "date")) -> Measure:
    return measures.of_one(draft, rows, kinds) if rows.single else measures.of_many(draft, rows)


def _sibling(caller: Caller, first: Measure, suits: Callable[[Measure], bool]) -> tuple[PlanDraft, Measure]:
    """Another measure of what `first` is about, in a fork of the draft."""
    draft, origin = caller.draft, first.rows.origin
    for _ in range(_TRIES):
        fork = draft.fork()
        fork.nested = True
        with suppress(Rejected):
            if origin:
                supply = draft.pick(caller.again(origin))
                lexicon = supply.route.target
                phrase = draft.pick([p for p in (*lexicon.rows, *lexicon.one) if p.handed == (supply.route.param,)])
                rows = caller.on(fork).fill(lexicon, phrase, 0, supply)
            else:
                lexicon, phrase = draft.pick(caller.routes.about[draft.pick(list(draft.topics))])
                rows = caller.on(fork).fill(lexicon, phrase, 0)
            measure = _measure(fork, rows)
            if suits(measure) and any(isinstance(step, CallStep) for step in fork.steps[len(draft.steps) :]):
                return fork, measure
    raise Rejected(UNFIT, "nothing else can be asked of the subject")


def _mention(name: str) -> str:
    return rf"[^\s\]]*\{{{name}(?:[.|][^}}]*)?\}}{korean.ATTACHED}"


def _twin(draft: PlanDraft, subject: str, other: str) -> Callable[[str], str]:
    """Repeats the steps that depend on a stated value for another. Returns what turns a template into its twin."""
    names = {subject: other}

    def renamed(template: str) -> str:
        return re.sub(r"(?<=\{)\w+(?=[.|}])", lambda match: names.get(match[0], match[0]), template)

    added: list[Step] = []
    for step in draft.steps:
        if not step.needs().isdisjoint(names):
            names[step.id] = draft.name("s")
            twin = STEP.validate_json(renamed(step.model_dump_json()))
            sources = {"query": tuple(names.get(name, name) for name in step.sources())} if step.sources() else {}
            added.append(twin.model_copy(update={"id": names[step.id], **sources}))
            draft.sheet.run(added[-1])
            if step.id in draft.singles and len(draft.sheet.sound(added[-1].id)) != 1:
                raise Rejected("ambiguous", "the second subject has namesakes")
    draft.steps += added
    return renamed
