"""Filling a phrase: a call, the earlier calls that supply it, and the words for the rows that it returns."""

import datetime as dt
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from kopa_env.edge.synthesis import korean
from kopa_env.edge.synthesis import rows as reductions
from kopa_env.edge.synthesis.columns import LONGEST_NAME, echo_of
from kopa_env.edge.synthesis.draft import SAID, UNFIT, PlanDraft
from kopa_env.edge.synthesis.reading import LISTED, TOTAL_ROW, ResultTable
from kopa_env.edge.synthesis.routes import Route, Routes, topic_of
from kopa_env.edge.synthesis.rows import Origin, Rows
from kopa_env.edge.synthesis.survey import Survey
from kopa_env.edge.synthesis.wording import HANDED, ITSELF, STATED, Phrase, ToolLexicon
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import Rejected
from kopa_env.tasks.runner import FAN_OUT
from kopa_env.tools import cells
from kopa_env.tools.cells import BLANKS

Fits = Callable[[Mapping[str, str], Mapping[str, str]], bool]
"""Whether the next call has anything for a row, given the arguments of the call that returned it."""
_Chosen = dict[str, tuple[str, str | None, str | None]]
"""By placeholder: the name of its value, the parameter that takes it, and the field that must then equal it."""

_PROBES = 15
_OTHERS = 10


@dataclass(frozen=True, slots=True)
class Supply:
    """A route, the rows that feed it, and the words for what they hand over."""

    route: Route
    origin: Origin
    text: str


class Caller:
    def __init__(self, draft: PlanDraft, survey: Survey, routes: Routes) -> None:
        self.draft = draft
        self.routes = routes
        self._survey = survey

    def on(self, draft: PlanDraft) -> "Caller":
        return Caller(draft, self._survey, self.routes)

    def many(self, lexicon: ToolLexicon, depth: int) -> Rows:
        return self.fill(lexicon, self.draft.pick(self._sayable(lexicon, lexicon.rows, depth)), depth)

    def single(self, lexicon: ToolLexicon, depth: int, fits: Fits | None) -> Rows:
        """One row: named, looked up, or the extreme of many."""
        draft = self.draft
        named = self._sayable(lexicon, lexicon.one, depth)
        can_pick = (
            not draft.nested and lexicon.of_kind("amount", "date") and self._sayable(lexicon, lexicon.rows, depth)
        )
        if named and not (can_pick and draft.rng.random() < (0.6 if draft.wide else 0.15)):
            return self.fill(lexicon, draft.pick(named), depth, fits=fits or (lambda row, args: True))
        if not can_pick:
            raise Rejected(UNFIT, f"no row of {lexicon.tool.name} can be singled out")
        return reductions.top(draft, self.many(lexicon, depth), narrow=0.2)[0]

    def fill(
        self, lexicon: ToolLexicon, phrase: Phrase, depth: int, supply: Supply | None = None, fits: Fits | None = None
    ) -> Rows:
        draft, tool = self.draft, lexicon.tool
        specs = {name: tool.params[name] for name in phrase.stated if name in tool.params}
        required = [name for name, spec in specs.items() if spec.required or spec.default]
        defaults = {name: str(spec.default).replace("{today}", draft.today) for name, spec in specs.items()}
        witnessed = defaults | draft.pick(self._survey.samples[tool.name]).args
        names = {name: self._state_required(lexicon, name, witnessed[name]) for name in required}
        args = {param: f"{{{name}}}" for param, name in names.items()}
        is_one = phrase in lexicon.one and (phrase not in lexicon.rows or fits is not None)
        others = [name for name in phrase.stated if name not in names]
        chosen: _Chosen = {}
        if phrase.handed and not is_one and tool.params.keys() >= {*others} and self._survey.is_large(tool):
            # A day and a grade that suited one school spare reading the whole year's timetable of another.
            chosen = self._state_others(lexicon, others, args, False, None, self._sample(tool))
            args |= _arguments(chosen)
        texts = {}
        for param in phrase.handed:
            if param in texts or not supply or supply.route.param != param:
                supply = self._supply(lexicon, param, phrase, args, depth)
            args |= _passed(supply.route, phrase, supply.origin.rows, args)
            texts[param] = supply.text

        if others and not chosen:
            chosen = self._state_others(lexicon, others, args, is_one, fits, self._base(tool, args))
            args |= _arguments(chosen)
        names |= {placeholder: name for placeholder, (name, _, _) in chosen.items()}
        origin = supply.origin if supply else None
        step = draft.add(call=tool.name, args=args, each=origin.rows.step if origin and origin.each else None)
        loose = draft.sheet.found[step].loose
        where = tuple((f, "=", f"{{{name}}}") for name, p, f in chosen.values() if f and (not p or f in loose))

        def stated(match: re.Match[str]) -> str:
            name = names[match[1]]
            return f"{{{name}.{SAID}}}" if f"{name}.{SAID}" in draft.given else f"{{{name}{match[2]}}}"

        text = HANDED.sub(lambda match: texts[match[1]], STATED.sub(stated, phrase.text))
        known = origin.rows.known.union(*origin.rows.table.rows) if origin else frozenset()
        found = Rows(lexicon, step, draft.sheet.narrowed(step, where).table, text, args, where, origin, known)
        if not is_one:
            return found
        found = reductions.settled(draft, found)
        if len(found.table) != (len(origin.rows.table) if origin and origin.each else 1):
            raise Rejected("ambiguous", f"{tool.name} has several rows for one thing")
        draft.singles.add(found.step)
        return replace(found, single=True)

    def fanned(self, lexicon: ToolLexicon, phrase: Phrase, depth: int) -> Supply:
        """A few rows, each of which will get a call."""
        routes = self.routes.reaching(lexicon, phrase.handed[0], depth)
        route = self.draft.pick([route for route in routes if route.source.rows and route.role == ITSELF])
        rows = reductions.few(self.draft, self.many(route.source, depth - 1), FAN_OUT)
        self._check_handed(route, rows)
        self.draft.openings.append(self.draft.pick(korean.FIND_ALL) % {"it": rows.text})
        noun = route.source.noun
        return Supply(route, Origin(rows, ITSELF, noun, each=True), korean.EACH % {"noun": noun})

    def again(self, origin: Origin) -> list[Supply]:
        """The other ways on from a thing that the question has introduced."""
        routes = self.routes.out_of[origin.rows.lexicon.tool.name]
        fields = origin.rows.table.columns
        text = korean.THAT % {"noun": origin.noun}
        return [Supply(r, origin, text) for r in routes if r.role == origin.role and r.field in fields and r.alike]

    def _sayable(self, lexicon: ToolLexicon, phrases: tuple[Phrase, ...], depth: int) -> list[Phrase]:
        return [phrase for phrase in phrases if self.routes.can_say(lexicon, phrase, depth)]

    def _supply(self, lexicon: ToolLexicon, param: str, phrase: Phrase, args: dict[str, str], depth: int) -> Supply:
        draft = self.draft
        routes = self.routes.reaching(lexicon, param, depth)
        route = draft.pick([route for route in routes if route.role == ITSELF] * 2 + routes)
        role, source = route.role, route.source
        noun = source.noun if role == ITSELF else role.split()[-1]
        if len(phrase.handed) > 1:  # Two things that are both "that one" could not be told apart.
            draft.nested, depth = True, 1

        def fits(row: Mapping[str, str], source_args: Mapping[str, str]) -> bool:
            if any(other not in args and other != param for other in phrase.handed):
                return True
            passed = _sources(route, phrase, source_args, args)
            values = {
                name: row.get(key, "") if in_row else draft.sheet.fill(key) for name, (in_row, key) in passed.items()
            }
            try:
                return bool(draft.sheet.reader.table(lexicon.tool, self._filled(args) | values))
            except Rejected:
                return False

        if role != ITSELF and source.rows and draft.wide and not draft.nested and draft.rng.random() < 0.4:
            many = reductions.perhaps_narrowed(draft, self.many(source, depth - 1))
            rows = reductions.commonest(draft, many, route.field)
            text = self._introduced(korean.commonest(many.text, role), noun)
        else:
            # Only a tool that demands the value is likely to have nothing for it.
            rows = self.single(source, depth - 1, fits if lexicon.tool.params[param].required else None)
            reductions.check_chosen(rows, route.field)
            text = role.replace(ITSELF, self._introduced(rows.text, source.noun) if rows.reduced else rows.text)
            if role != ITSELF and not draft.openings and draft.rng.random() < 0.6:
                text = self._introduced(text, noun)
        self._check_handed(route, rows)
        return Supply(route, Origin(rows, role, noun), text)

    def _introduced(self, text: str, noun: str) -> str:
        if self.draft.nested:
            return text
        self.draft.openings.append(self.draft.pick(korean.FIND[: 1 if self.draft.openings else None]) % {"it": text})
        return korean.THAT % {"noun": noun}

    def _check_handed(self, route: Route, rows: Rows) -> None:
        for value in rows.table.counts(route.field):
            if value in rows.known:
                raise Rejected("decorative", f"{route.field} was known before {route.source.tool.name} was called")
            if LISTED.search(value):
                raise Rejected("ambiguous", f"{route.field} lists several things")
            if not (route.alike or (len(value) > 5 and re.search("[A-Za-z]", value))):
                raise Rejected("chance_match", f"{route.field} may equal a {route.param} by chance")

    def _filled(self, args: Mapping[str, str]) -> dict[str, str]:
        return {name: self.draft.sheet.each(template)[0] for name, template in args.items()}

    def _base(self, tool: Tool, args: Mapping[str, str]) -> ResultTable:
        try:
            return self.draft.sheet.reader.table(tool, self._filled(args))
        except Rejected:
            return self._sample(tool)

    def _sample(self, tool: Tool) -> ResultTable:
        return self.draft.pick(self._survey.samples[tool.name]).table

    def _state_required(self, lexicon: ToolLexicon, param: str, witnessed: str) -> str:
        draft, spec = self.draft, lexicon.tool.params[param]
        if (topic := topic_of(lexicon.tool, param)) not in draft.topics:
            pool = [v for v in self._survey.values(lexicon.tool, param) if spec.enum or _is_like(v, witnessed)]
            pool = sorted({witnessed, *pool, *(() if spec.enum else _earlier(witnessed))})
            value = witnessed if draft.rng.random() < 0.3 else draft.pick(pool)
            draft.topics[topic] = self._state(value, pool, spec.enum)
        return draft.topics[topic]

    def _state_others(
        self,
        lexicon: ToolLexicon,
        placeholders: list[str],
        args: dict[str, str],
        is_one: bool,
        fits: Fits | None,
        base: ResultTable,
    ) -> _Chosen:
        """Their values come from one row of `base`, so that they occur together."""
        draft, tool = self.draft, lexicon.tool
        seed = _seed(draft, base, args, fits)
        chosen = {}
        for placeholder in placeholders:
            param: str | None = placeholder if placeholder in tool.params else None
            field = echo_of(tool, param) if param else placeholder
            free = (name for name, spec in tool.params.items() if not spec.enum and name not in args)
            param = param or next((name for name in free if echo_of(tool, name) == field), None)
            enum = tool.params[param].enum if param else {}
            topic = topic_of(tool, param) if param and not is_one else None
            if field in seed and not enum:
                value, pool = seed[str(field)], list(base.counts(str(field)))
            else:
                field, pool = None, self._survey.values(tool, str(param))
                value = draft.pick(pool)
            name = (draft.topics.get(topic) if topic else None) or self._state(value, pool, enum)
            if topic:
                draft.topics[topic] = name
            chosen[placeholder] = name, param, field
        return chosen

    def _state(self, value: str, pool: list[str], enum: Mapping[str, str]) -> str:
        if not _is_sayable(value):
            raise Rejected(UNFIT, f"{value!r} cannot be said")
        name = self.draft.state(value, enum.get(value, ""))
        others = self.draft.rng.sample(pool, min(len(pool), _OTHERS))
        self.draft.others[name] = [(v, enum.get(v, "")) for v in others if v != value and _is_sayable(v)]
        return name


def _arguments(chosen: _Chosen) -> dict[str, str]:
    return {param: f"{{{name}}}" for name, param, _ in chosen.values() if param}


def _sources(
    route: Route, phrase: Phrase, source_args: Mapping[str, str], taken: Mapping[str, str]
) -> dict[str, tuple[bool, str]]:
    """Each parameter that the thing settles: from a field of its row (True), or as its own call had it (False).

    Besides the one that is spoken of, only required ones pass: an optional one would narrow the rows unannounced.
    """
    found = {route.param: (True, route.field)}
    inherited = {name.lower(): template for name, template in source_args.items()}
    for name, spec in route.target.tool.params.items():
        if spec.required and name not in {*phrase.stated, *phrase.handed, *taken}:
            own = route.edge.inherited.get(name, name).lower()
            field = route.edge.bindings.get(name, name)
            if own in inherited:
                found[name] = False, inherited[own]
            elif field in route.source.tool.fields:
                found[name] = True, field
            else:
                raise Rejected(UNFIT, f"nothing supplies {name}")
    return found


def _passed(route: Route, phrase: Phrase, rows: Rows, taken: Mapping[str, str]) -> dict[str, str]:
    sources = _sources(route, phrase, rows.args, taken)
    return {name: f"{{{rows.step}.{key}}}" if in_row else key for name, (in_row, key) in sources.items()}


def _seed(draft: PlanDraft, base: ResultTable, args: Mapping[str, str], fits: Fits | None) -> dict[str, str]:
    for index in draft.rng.sample(range(len(base)), min(len(base), _PROBES)):
        if fits is None or fits(base.record(index), args):
            return base.record(index)
    raise Rejected(UNFIT, "no row leads anywhere")


def _is_sayable(value: str) -> bool:
    plain = len(value) <= LONGEST_NAME and not re.search(r"[\n‘’「」]", value)
    return plain and value not in BLANKS and not TOTAL_ROW.fullmatch(value) and not LISTED.search(value)


def _is_like(value: str, witnessed: str) -> bool:
    """The same label may take 21 in one tool and 제21대 in another."""
    return re.sub(r"\d", "0", value) == re.sub(r"\d", "0", witnessed) or not re.search(r"\d", value + witnessed)


def _earlier(value: str) -> list[str]:
    """Years or days before a witnessed one, in its spelling."""
    if re.fullmatch(r"20\d\d", value):
        return [str(int(value) - back) for back in (1, 2)]
    if (day := cells.date(value)) and value.isdigit():
        return [f"{day - dt.timedelta(back):%Y%m%d}" for back in range(1, 15)]
    return []
