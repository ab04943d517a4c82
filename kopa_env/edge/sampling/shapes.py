"""Plan shapes: scenarios that have slots, steps and an answer, and as yet no question."""

import hashlib
import itertools
import json
import random
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from kopa_env.authoring.scenario import Scenario, slot_templates
from kopa_env.authoring.tables import TableReader
from kopa_env.edge.audit import Link
from kopa_env.edge.graph import Edge
from kopa_env.edge.sampling import endings
from kopa_env.edge.sampling.abilities import Ability, Openings, is_searched, namesakes
from kopa_env.edge.sampling.columns import echo_of, filters_of
from kopa_env.edge.sampling.draft import UNFIT, PlanDraft, Rows
from kopa_env.edge.sampling.endings import Parts
from kopa_env.edge.sampling.lexicon import Lexicons, ToolLexicon
from kopa_env.edge.sampling.survey import Survey
from kopa_env.edge.sampling.walks import Walker, lead
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import AnswerPlan, CallStep, Method
from kopa_env.tasks.runner import FAN_OUT
from kopa_env.tools import cells

Form = Literal["chain", "write", "fan", "compare", "together", "branch"]

_TWO_ASKS = ("together", "branch")
UNSUITED: dict[Ability | None, tuple[Form, ...]] = {"asking": ("compare", "branch"), "declining": ("write", "branch")}
"""The forms that a shape for an ability cannot have."""


class Order(NamedTuple):
    form: Form
    hops: int
    """Hand-overs in a row."""
    crossing: bool
    """One of them leads to another platform."""


class ShapeSampler:
    """Walks the graph, and fits a reduction to each hand-over and an ending to the last rows."""

    def __init__(self, reader: TableReader, survey: Survey, lexicons: Lexicons, avoided: Collection[Link]) -> None:
        self._reader, self._survey, self._lexicons = reader, survey, lexicons
        self.walker = Walker(lexicons, survey, avoided)
        if not self.walker.has_start(chained=False):
            source = reader.registry.backend.source
            raise KopaError(f"no tool of the graph returned rows on {source} that a question could ask for")
        self._openings = Openings(reader, survey, lexicons)

    def sample(self, order: Order, rng: random.Random, ability: Ability | None = None) -> Scenario:
        """Raises Rejected if the walk leads nowhere, as most do."""
        suits = partial(self._openings.suits, ability) if ability else bool
        start, edges = self.walker.walk(rng, order.hops, order.crossing, suits)
        aside = self.walker.onward(rng, start, edges[:-1]) if edges and order.form in _TWO_ASKS else None
        if order.form in _TWO_ASKS and (aside is None or aside.target == edges[-1].target):
            raise Rejected(UNFIT, "no second tool takes the same thing")
        self.walker.note(tools := [start, *(edge.target for edge in edges)], 0.02)
        draft = PlanDraft(self._reader, rng, wary=ability == "trap")
        on_the_way = ability == "trap" and any(map(self._openings.has_strays, tools)) and rng.random() < 0.75
        if ability and not on_the_way:
            rows, subject = self._start_for(ability, draft, self._lexicons[start])
        else:
            rows, subject = self._start(draft, self._lexicons[start], edges[0] if edges else None)
        fan = rng.randrange(len(edges)) if order.form == "fan" and edges else None
        fork = rows
        for at, edge in enumerate(edges):
            fork = self._several(draft, rows) if at == fan else self._single(draft, rows, edge)
            rows = self._hand(draft, fork, edge)

        parts: Parts = {}
        if order.form == "write":
            endings.write(draft, rows)
        elif order.form in ("chain", "fan"):
            parts = endings.ask(draft, rows)
        elif order.form == "compare":
            parts = {"": _compare(draft, endings.measure(draft, rows), subject)[0]}
        elif aside:
            first = (endings.measure if order.form == "branch" else endings.ask)(draft, rows)
            other = self._hand(draft, fork, aside)
            if other.call.each:
                raise Rejected(UNFIT, "the second tool is not about the same thing")
            parts = endings.ask(draft, other)
            if first.keys() & parts.keys() or "" in first | parts:
                raise Rejected(UNFIT, "the two answers cannot be told apart")
            parts = _branch(draft, first, subject, other) | parts if order.form == "branch" else first | parts
        if ability == "trap" and not draft.traps:
            raise Rejected(UNFIT, "the walk met no trap")
        return _scenario(draft, parts, f"{ability}-{order.form}" if ability else order.form, self._lexicons[start])

    def _state(self, draft: PlanDraft, lexicon: ToolLexicon, param: str, drawn: str | None = None) -> str:
        """A slot for an argument that the question gives. One that selects nothing is left to the agent."""
        spec, samples = lexicon.tool.params[param], self._survey.samples(lexicon.tool.name)
        if spec.match == "ignored" and not lexicon.phrased:
            known = samples[0].args[param]
            return known if known in spec.enum or known in spec.hint else param
        witnessed = spec.required and len(spec.enum) not in range(1, 7)
        values = sorted({sample.args[param] for sample in samples}) if witnessed else [*spec.enum]
        if not any(spec.enum.values()):
            return draft.choice(values, drawn)
        options = {value: {"code": value, "label": spec.enum[value] or value} for value in values}
        chosen = options.get(drawn or "") or draft.pick([*options.values()])
        return f"{{{draft.slot(list(options.values()), chosen)}.code}}"

    def _given(self, draft: PlanDraft, lexicon: ToolLexicon, drawn: dict[str, str]) -> dict[str, str]:
        return {param: self._state(draft, lexicon, param, value) for param, value in drawn.items()}

    def _start(
        self, draft: PlanDraft, lexicon: ToolLexicon, edge: Edge | None, single: bool = False
    ) -> tuple[Rows, str]:
        """The rows that a question names, and the slot that names them. With `single`, by their own name."""
        tool, sample = lexicon.tool, draft.rng.choice(self._survey.samples(lexicon.tool.name))
        args, params = self._given(draft, lexicon, sample.args), filters_of(tool)
        kinds = {field: column.kind for field, column in lexicon.columns.items() if column.values >= 5}
        sayable = (*params, *lexicon.terms) if lexicon.phrased else lexicon.terms
        asked = {echo_of(tool, param) or "" for param in args}
        groups = [field for field in sayable if kinds.get(field or "") in ("name", "category") and field not in asked]
        handle = _handle(lexicon, edge)
        share = 0.4 * bool(edge) if lexicon.phrased else bool(handle) * (0.7 if edge else 0.3)
        single = single or draft.rng.random() < share
        whole = sample.length == 1 or handle in asked
        if draft.slots and args and (whole or (not single and (not groups or draft.rng.random() < 0.15))):
            listed = [name for name, slot in draft.slots.items() if isinstance(slot, list)]
            return draft.call(lexicon, args), max(listed, key=lambda name: len(draft.slots[name]), default="")
        preferred = [field for field in groups if field in params and not lexicon.columns[field or ""].unique]
        field = handle if single or not groups else draft.pick(preferred or groups)
        if field is None:
            raise Rejected(UNFIT, "the rows have no names")
        subject = draft.slot(
            {"from": tool.name, "args": dict(args), "group_by": field}, {field: draft.rng.choice(sample.rows)[field]}
        )
        rows = _named(draft, lexicon, args, field, subject)
        if len(rows.table) > 1 and field == lexicon.name and not lexicon.phrased:
            raise Rejected(UNFIT, "this draw has a namesake, which most others will not")
        return rows, subject

    def _start_for(self, ability: Ability, draft: PlanDraft, lexicon: ToolLexicon) -> tuple[Rows, str]:
        """One row by its name, which others share, which longer ones hold, or for which a false one can stand."""
        tool, field = lexicon.tool, lexicon.name or ""
        sample = draft.pick(self._openings.samples(ability, tool.name))
        args = self._given(draft, lexicon, sample.args)
        seen, slot = [row[field] for row in sample.rows], dict[str, Any]({"from": tool.name, "args": args})
        if ability == "asking":
            row = sample.rows[seen.index(draft.pick(namesakes(seen)))]
            subject = draft.slot(slot | {"namesakes": field}, {field: row[field]})
            rows = _named(draft, lexicon, args, field, subject)
            if rows.id == rows.call.id:  # In another draw, the service may add longer names, which are no candidates.
                rows = draft.query(rows, where=[(field, "=", f"{{{subject}.{field}}}")])
            return _asked(draft, rows, subject, row), subject
        names = self._openings.near_names(tool.name, *sample.args.items()) if ability == "trap" else seen
        slot |= {"group_by": field, "where": [(field, "in", names)] * (ability == "trap")}
        subject = draft.slot(slot, {field: draft.pick(names)})
        rows = _named(draft, lexicon, args, field, subject)
        if ability == "declining":
            if len(rows.table) > 1:
                raise Rejected(UNFIT, "the name stands for several rows")
            draft.decline = {
                "slots": {subject: [{field: name} for name in self._openings.false_names(tool.name)]},
                "after": rows.call.id if is_searched(lexicon) else rows.id,
                "also": self._openings.taking_the_name(tool.name),
            }
        return rows, subject

    def _single(self, draft: PlanDraft, rows: Rows, edge: Edge) -> Rows:
        """One row to hand over, or rows that agree on what is handed over."""
        fields = list(dict.fromkeys(edge.bindings.values()))
        if all(len({*rows.table[field]}) == 1 for field in fields):
            return rows

        def extreme() -> Rows:
            return draft.top(draft.narrowed(rows) if len(rows.table) > 12 and draft.rng.random() < 0.3 else rows)[0]

        def only() -> Rows:
            if len((fewer := draft.narrowed(rows)).table) > 1:
                raise Rejected(UNFIT, "the condition leaves several rows")
            return fewer

        return draft.either(extreme, extreme, only, lambda: draft.commonest(rows, fields))

    def _several(self, draft: PlanDraft, rows: Rows) -> Rows:
        if len(rows.table) < 2:
            raise Rejected(UNFIT, "nothing to fan out over")
        return rows if len(rows.table) <= FAN_OUT else draft.top(rows, draft.rng.choice((2, 3, 3, 4)))[0]

    def _hand(self, draft: PlanDraft, rows: Rows, edge: Edge) -> Rows:
        target, field = self._lexicons[edge.target], lead(edge)[1]
        if not draft.is_news(rows, field):
            raise Rejected(UNFIT, "the value was known before")
        args = {param: rows.ref(name) for param, name in edge.bindings.items()}
        args |= {param: rows.call.args[own] for param, own in edge.inherited.items() if own in rows.call.args}
        for param in (name for name, spec in target.tool.params.items() if spec.required and name not in args):
            args[param] = (
                self._state(draft, target, param)
                if self.walker.can_state(edge.target, param)
                else self._look_up(draft, target, param)
            )
        scopes = [name for name in _scopes(target) if name not in args]
        if scopes and draft.rng.random() < 0.25:
            param = draft.pick(scopes)
            args[param] = self._state(draft, target, param)
        calls = len({*rows.table[field]})
        if calls > 1 and not (rows.lexicon.phrased or rows.lexicon.is_own(field)):
            raise Rejected(UNFIT, "nobody asks about all that several rows point at")
        found = draft.call(target, args, each=rows.id if calls > 1 else None)
        if target.phrased or len(found.table) > calls or not rows.lexicon.is_own(field):
            return found
        # More on the same thing. A field that both tools have would not say which of them is meant.
        known = {term.words for term in rows.lexicon.terms.values()}
        terms = {name: term for name, term in target.terms.items() if term.words not in known}
        return found._replace(lexicon=replace(target, terms=terms))

    def _look_up(self, draft: PlanDraft, target: ToolLexicon, param: str) -> str:
        """A second code that the target needs, such as a journey's other end."""
        edge = draft.pick([*itertools.islice(self.walker.lookups(target.tool.name, param), 8)])
        return self._start(draft, self._lexicons[edge.source], edge, single=True)[0].ref(lead(edge)[1])


def _scopes(lexicon: ToolLexicon) -> list[str]:
    """The parameters that choose among a few kinds of row. Without a phrasing, only a field shows that one does."""
    few = [name for name, spec in lexicon.tool.params.items() if 1 < len(spec.enum) < 7 and spec.match != "ignored"]
    return [name for name in few if lexicon.phrased or echo_of(lexicon.tool, name) in lexicon.terms]


def _handle(lexicon: ToolLexicon, edge: Edge | None) -> str | None:
    """The field by which a question calls what is handed on: its name, the row's, or for want of one the row's code."""
    if lexicon.phrased:
        return lexicon.name
    handed = lead(edge)[1] if edge else ""
    names = (term.field for term in lexicon.of_kind("name") if term.field != handed)
    codes = (field for field in lexicon.keys if field != handed and field in filters_of(lexicon.tool))
    pointed = (field for field in names if not lexicon.is_own(handed) and lexicon.what(field) == lexicon.what(handed))
    return next(pointed, None) or lexicon.name or next(codes, None)


def _named(draft: PlanDraft, lexicon: ToolLexicon, args: dict[str, str], field: str, subject: str) -> Rows:
    value = f"{{{subject}.{field}}}"
    if param := filters_of(lexicon.tool).get(field):
        return draft.call(lexicon, args | {param: value})
    return draft.query(draft.call(lexicon, args), where=[(field, "=", value)])


def _asked(draft: PlanDraft, rows: Rows, subject: str, meant: Mapping[str, str]) -> Rows:
    """The one of several rows that the user means, by a column in which they all differ."""
    terms = [term for term in rows.lexicon.of_kind("category", "name", "date") if term.field in rows.table.columns]
    terms = [term for term in terms if len({*rows.table[term.field]} - {*cells.BLANKS}) == len(rows.table)]
    term = draft.pick([term for term in terms if term.column.kind != "date"] or terms)
    key = f"{subject}.{term.field}"
    draft.given[key] = meant[term.field]
    said = "date" if term.column.kind == "date" else "quote"
    reply = rows.lexicon.patterns.say("reply", field=term.words, value=f"{{{key}|{said}}}")
    return draft.query(rows, where=[(term.field, "=", f"{{{key}}}")], ask=reply)


def _compare(draft: PlanDraft, parts: Parts, subject: str) -> tuple[AnswerPlan, str, str]:
    """The steps so far once more, for a second subject. Returns the gap, and the two values."""
    [part] = parts.values()
    draft.slots[_twin(subject)] = draft.slots[subject]
    changed = {subject}
    for step in list(draft.steps):
        if step.needs() & changed:
            changed.add(step.id)
            draft.steps.append(type(step).model_validate(_renamed(step, changed)))
    one = part.number or ""
    other: str = _renamed(AnswerPlan(number=one), changed)["number"]
    draft.steps.append(
        gap := Method.model_validate({"steps": [{"id": "gap", "calculate": f"abs({one} - {other})"}]}).steps[0]
    )
    return part.model_copy(update={"number": f"{{{gap.id}}}"}), one, other


def _branch(draft: PlanDraft, first: Parts, subject: str, rows: Rows) -> Parts:
    """Two subjects are compared, and the follow-up is about the one that leads."""
    at = draft.steps.index(follow_up := rows.call)
    draft.steps, rest = draft.steps[:at], draft.steps[at + 1 :]
    gap, one, other = _compare(draft, first, subject)
    twins = {subject, *(step.id for step in draft.steps if _twin(step.id) in {each.id for each in draft.steps})}
    if any(step.needs() & twins for step in rest):
        raise Rejected(UNFIT, "what follows the branch holds for only one of its sides")
    second = CallStep.model_validate(_renamed(follow_up, twins))
    draft.steps += [
        follow_up.model_copy(update={"when": (one, ">", other)}),
        second.model_copy(update={"when": (one, "<", other)}),
        *rest,
    ]
    return {rows.lexicon.patterns.say("label_gap"): gap}


def _twin(name: str) -> str:
    return f"{name}b"


def _renamed(part: Any, names: Collection[str]) -> Any:
    text = part.model_dump_json(exclude_defaults=True)
    return json.loads(re.sub(r'(?<=["{])[sx]\d+(?=["}.|])', lambda m: _twin(m[0]) if m[0] in names else m[0], text))


def _scenario(draft: PlanDraft, parts: Parts, form: str, start: ToolLexicon) -> Scenario:
    answer = AnswerPlan(record=parts) if len(parts) > 1 else next(iter(parts.values()), None)
    method = Method(steps=tuple(draft.steps), answer=answer, traps=tuple(draft.traps)).trimmed()
    given = {"name": form, "domain": start.tool.domain, "question": "?", "slots": draft.slots}
    try:
        shape = Scenario.model_validate(given | dict(method) | {"decline": draft.decline})
    except ValueError as error:
        raise Rejected("malformed", str(error)) from None
    used = {reference.name for reference in shape.references()}
    used |= {
        r.name for name in used & shape.slots.keys() for r in templates.references(*slot_templates(shape.slots[name]))
    }
    text = re.sub(r"\b([sx])\d+", r"\1", method.model_dump_json(exclude_defaults=True))
    name = f"{form}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    slots = {key: slot for key, slot in shape.slots.items() if key in used}
    return shape.model_copy(update={"name": name, "slots": slots, "cautious": True})
