"""Noun phrases for a shape's steps. Where one would nest too deep, a sentence before the question takes part of it."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from kopa_env.authoring.scenario import Draw, Scenario
from kopa_env.edge.sampling.columns import echo_of
from kopa_env.edge.sampling.draft import UNFIT
from kopa_env.edge.sampling.labels import are_alike, stem
from kopa_env.edge.sampling.lexicon import PLACEHOLDER, ToolLexicon
from kopa_env.specs.nouns import plural
from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, QueryStep
from kopa_env.tasks.templates import Reference
from kopa_env.tools import cells

_MOST_LEADS, _MOST_TURNS = 2, 2
"""A turn leads from one thing to another: to a pick among some rows, or to what a row points at."""
_RECORDS = re.compile("(?:현황|통계|[고정]서|내역|이력|결과|일정|자료|실적|기록|정보|공고|사건|사업|사례|[^일]자)$")
"""Korean nouns that can be counted. Any other names a topic, unless it is what the rows' names name."""
_PLACE = re.compile("(?:시도|시군구|지역)명?|city|town|county|state|province|region|country")
_OPS = {"gte": ">=", "lte": "<="}


class Thing(NamedTuple):
    """What a handed-over value stands for."""

    text: str
    noun: str
    several: bool = False
    nested: bool = False
    """Its phrase has another inside it."""
    listed_as: str = ""
    """The noun of the rows that it came from, if it is such a row."""


@dataclass(frozen=True, slots=True)
class Selection:
    """Some rows of one tool, in parts that a sentence can arrange."""

    lexicon: ToolLexicon
    phrase: str = ""
    """From a phrasing file. It says all that the call does."""
    name: tuple[str, str] | None = None
    """A field, and the slot by which the question calls the row."""
    owner: Thing | None = None
    same: bool = False
    """A row is the owner itself, with more fields."""
    when: str = ""
    tests: tuple[str, ...] = ()
    narrowed: bool = False
    """The last test is one that the question adds, and not one without which there is no call."""
    among: "Selection | None" = None
    pick: str = ""
    """Which of the rows `among` these are, such as the one with the highest price."""


class Referrer:
    """Each thing is named once, and is `that book` from then on. `sentences` collects what has to be said first."""

    def __init__(self, shape: Scenario, lexicons: Mapping[str, ToolLexicon], rng: random.Random) -> None:
        self._shape, self._lexicons, self._rng = shape, lexicons, rng
        self.steps = {step.id: step for step in shape.steps}
        self.patterns = lexicons[shape.calls()[0].call].patterns
        self.sentences: list[str] = []
        self.inline = False
        """Set while two things are compared, when `that book` could be either."""
        self.compared = ""
        self._leads = self._turns = 0
        self._qualified: tuple[object, ...] = ()
        self._selections: dict[str, Selection] = {}
        self._mentioned: dict[tuple[str, str], Thing] = {}
        self._said: set[str] = set()

    def say(self, key: str, **parts: object) -> str:
        return self.patterns.say(key, self._rng, **parts)

    def lexicon(self, name: str) -> ToolLexicon:
        step = self.steps[name]
        return self._lexicons[step.call] if isinstance(step, CallStep) else self.lexicon(step.sources()[0])

    def selection(self, name: str) -> Selection:
        if name not in self._selections:
            step = self.steps[name]
            assert isinstance(step, CallStep | QueryStep)
            self._selections[name] = self._call(step, {}) if isinstance(step, CallStep) else self._query(step)
        return self._selections[name]

    def rows(self, selection: Selection, their: bool = False) -> str:
        """With `their`, the owner goes without saying."""
        return self._phrase(selection, "rows", their)

    def row(self, selection: Selection, their: bool = False) -> str:
        if selection.name and not selection.owner and selection.lexicon.is_own(selection.name[0]):
            return self._named(selection, selection.lexicon.subject)
        return self._phrase(selection, "row", their)

    def tests(self, tests: tuple[str, ...]) -> str:
        return reduce(lambda one, other: self.say("and", one=one, other=other), tests) if tests else ""

    def order(self, step: QueryStep) -> dict[str, str]:
        """The parts of a pattern that tell of a sort."""
        lexicon, field = self.lexicon(step.id), step.sort[0].removeprefix("-")
        words, kind = lexicon.words(field), lexicon.columns[field].kind
        count = self.patterns.texts["counts"][(step.limit or 1) - 1].replace("$counter", lexicon.counter)
        most = self.patterns.extreme(words, kind, high=field != step.sort[0])
        peak = self.say("maximum" if field != step.sort[0] else "minimum") if kind == "amount" else ""
        return {"peak": peak, "field": words, "most": most, "count": count, **self.counting(lexicon)}

    def counting(self, lexicon: ToolLexicon) -> dict[str, str]:
        """The parts of a pattern that tell of a tool's rows."""
        *_, general = counters = self.patterns.counters
        named = self.patterns.counter(lexicon.subject) if lexicon.name and not lexicon.phrased else lexicon.counter
        _, one, what = counters.get(named, counters[general])
        things = lexicon.name and lexicon.subject == lexicon.noun
        topic = lexicon.language == "ko" and not (lexicon.phrased or things or _RECORDS.search(lexicon.noun))
        noun = self.say("records", noun=lexicon.noun) if topic else lexicon.noun
        return {"noun": noun, "nouns": plural(noun), "counter": lexicon.counter, "one": one, "what": what}

    def owning(self, owner: Thing | None) -> dict[str, str]:
        """The parts of a pattern that tell whose rows they are."""
        place = owner and _PLACE.fullmatch(owner.noun.split()[-1])
        return {"owner": owner.text if owner else "", "at": self.say("at_place" if place else "at")}

    def stated(self, template: str, filters: str = "") -> str:
        """A slot as the question has it: a listed code by its meaning."""
        reference = only(template)
        listed = not isinstance(self._shape.slots[reference.name], Draw)
        key = f"{reference.name}.{reference.field.replace('code', 'label')}" if listed else reference.key
        return f"{{{key.removesuffix('.')}{filters}}}"

    def lead(self, row: str, picked: Selection | None) -> None:
        """A sentence that brings up a thing, or the pick among some rows."""
        key = "lead" + "_next" * bool(self.sentences) + "_pick" * bool(picked)
        parts = {"rows": self.rows(picked.among), "pick": picked.pick} if picked and picked.among else {}
        self.sentences.append(self.say(key, row=row, **parts))
        self._leads += 1

    def _phrase(self, selection: Selection, number: str, their: bool) -> str:
        lexicon, owner, tests = selection.lexicon, selection.owner, selection.tests
        if selection.among:
            whole = self.say("picked", pick=selection.pick, rows=self.rows(selection.among, their))
        elif selection.same and owner and (number == "row" or owner.several):
            whole = self._dated(owner.text, selection.when)
            if number == "row" and tests:
                return self._qualify(whole, tests)
        elif not (whole := selection.phrase):
            if selection.name:
                tests = (self._test(lexicon, selection.name[0], "=", selection.name[1]), *tests)
            key = number + ("_their" if their else "_owner") * bool(owner) + "_tests" * bool(tests)
            parts = {"tests": self.tests(tests), **self.owning(owner), **self.counting(lexicon)}
            return self._dated(self.say(key, when=selection.when, **parts), selection.when)
        return self.say("among", rows=whole, tests=self.tests(tests)) if tests else whole

    def _qualify(self, row: str, tests: tuple[str, ...]) -> str:
        brief = ", ".join(re.sub("^the ", "", test) for test in tests)
        return self.say("qualified", row=row, tests=self.tests(tests), brief=brief)

    def _dated(self, text: str, when: str) -> str:
        return self.say("dated", row=text, when=when) if when not in text else text

    def _named(self, selection: Selection, noun: str) -> str:
        assert selection.name
        (field, template), lexicon = selection.name, selection.lexicon
        column, words = lexicon.columns[field], lexicon.words(field)
        if column.kind == "code":
            text = self.say("coded", noun=noun, field=words.removeprefix(f"{noun} "), name=self.stated(template))
        elif column.ending and noun.endswith(column.ending):
            text = self.stated(template, "|quote" * (not column.proper))
        elif column.personal and self.patterns.counter(noun) == "명":
            text = self.say("named_person", noun=noun, name=self.stated(template))
        else:
            bare = column.proper and lexicon.language == "en" and not words.endswith("title")
            text = self.say("named", noun=noun, name=self.stated(template, "|quote" * (not bare)))
        if self.inline and lexicon.language == "ko":  # What stands before the first of two names holds for both.
            if self._qualified == (selection.tests, selection.when):
                return text
            self._qualified = selection.tests, selection.when
        if selection.tests:
            text = self._qualify(text, selection.tests)
        return self._dated(text, selection.when)

    def _query(self, step: QueryStep) -> Selection:
        source, lexicon = self.steps[step.query[0]], self.lexicon(step.id)
        if step.ask or any(op == "!=" for _, op, _ in step.where):  # Which namesake, and no totals, go unsaid.
            return self.selection(source.id)
        if isinstance(source, CallStep) and step.where and all(op in ("=", "in") for _, op, _ in step.where):
            named = {field: str(value) for field, _, value in step.where if value not in source.args.values()}
            return self._call(source, named) if named else self.selection(source.id)
        rows = self.selection(source.id)
        if step.group_by:
            return Selection(lexicon, among=rows, pick=self.say("commonest", role=lexicon.what(step.group_by[0])))
        if step.sort:
            pick = self.say("top_one" if step.limit == 1 else "top_few", **self.order(step) | {"one": lexicon.subject})
            return Selection(lexicon, among=rows, pick=pick)
        tests = (self._test(lexicon, field, op, str(value)) for field, op, value in step.where)
        return replace(rows, tests=(*rows.tests, *tests), narrowed=rows.narrowed or bool(step.where))

    def _call(self, step: CallStep, conditions: dict[str, str]) -> Selection:
        """In the words of a phrase that says exactly these arguments and conditions, or else by their labels."""
        lexicon = self._lexicons[step.call]
        said = {name: text for name, text in (step.args | conditions).items() if templates.references(text)}
        handed = [name for name, text in said.items() if only(text).name in self.steps]
        handed, implied = handed[:1], handed[1:]
        for name in implied:
            if self._is_implied(said[name], said[handed[0]]):
                del said[name]
            else:
                handed.append(name)
        things = {name: self._handed(step, name, only(said[name])) for name in handed}

        def fill(name: str, filters: str) -> str:
            if name in things:
                return things[name].text
            return f"{said[name][:-1]}{filters}}}" if filters else self.stated(said[name])

        owner = next(iter(things.values()), None)
        # A period is said again, or the question would ask for all times.
        unsaid = {text for text in said.values() if text in self._said and not self._is_time(text, "")}
        stated = {name: text for name, text in said.items() if name not in things and text not in unsaid}
        if not self.inline:
            self._said.update(stated.values())
        for phrase in lexicon.phrases:
            marks = {found[1]: found[0] for found in PLACEHOLDER.finditer(phrase)}
            if marks.keys() == said.keys() and all(
                "?" in m or (m[0] == "<") == (n in handed) for n, m in marks.items()
            ):
                return Selection(lexicon, PLACEHOLDER.sub(lambda found: fill(found[1], found[2]), phrase), owner=owner)
        selection = self._stating(Selection(lexicon, narrowed=bool(conditions)), stated, conditions, placed=not things)
        return self._owned(selection, things) if things else selection

    def _stating(
        self, selection: Selection, stated: Mapping[str, str], conditions: Mapping[str, str], placed: bool
    ) -> Selection:
        """With what the question gives. With `placed`, a city needs no label, as it can only be the rows' own."""
        lexicon, name, tests, periods, place = selection.lexicon, None, [], {}, ""
        for key, text in stated.items():
            param = None if key in conditions else lexicon.tool.params[key]
            field, op = (echo_of(lexicon.tool, key) or "", _OPS.get(param.match, "=")) if param else (key, "=")
            kind = lexicon.columns[field].kind if field in lexicon.columns else ""
            if param and param.required and op not in periods and self._is_time(text, kind):
                periods[op] = self.stated(text, "|date")
            elif field and op == "=" and placed and not place and self._is_place(lexicon, field):
                place = self.say("place", value=self.stated(text))
            elif field and op == "=" and not name and (kind == "name" or (kind == "code" and lexicon.is_own(field))):
                name = field, text
            else:
                words = lexicon.param_words(key) or key * param.required if param else None
                tests.append(self._test(lexicon, field, op, text, words))
        if periods.keys() == {">=", "<="}:
            when = self.say("period_between", one=periods[">="], other=periods["<="])
        else:
            keys = {">=": "period_from", "<=": "period_until", "=": "period"}
            when = " ".join(self.say(keys[op], value=text) for op, text in periods.items())
        return replace(selection, name=name, tests=tuple(tests), when=f"{when} {place}".strip())

    def _is_place(self, lexicon: ToolLexicon, field: str) -> bool:
        words = lexicon.words(field)
        alone = sum(words in other for other in lexicon.headings.values()) == 1
        return alone and bool(_PLACE.fullmatch(words)) and lexicon.columns[field].kind != "code"

    def _owned(self, selection: Selection, things: Mapping[str, Thing]) -> Selection:
        """The rows belong to what is handed in, unless its parameter gives it a part to play, such as a sponsor's."""
        lexicon, tests = selection.lexicon, []
        [(param, owner), *others] = things.items()
        noun, role = owner.noun, stem(lexicon.param_words(param))
        plain = not role or noun.replace(" ", "").endswith(role.replace(" ", "")) or are_alike(role, lexicon.noun)
        if not others and (plain or lexicon.phrased or lexicon.tool.params[param].required):
            alike = owner.noun == lexicon.noun and not owner.several and (lexicon.phrased or not owner.listed_as)
            same = not (selection.narrowed or selection.name) and (alike or self._is_same(lexicon, param, owner))
            if not (same or lexicon.phrased) and lexicon.noun == owner.listed_as:
                lexicon = replace(lexicon, noun=self.say("details", noun=lexicon.noun))
            elif lexicon.language == "ko" and " " in owner.listed_as:  # Both titles may begin with the API's topic.
                lexicon = replace(lexicon, noun=lexicon.noun.removeprefix(f"{owner.listed_as.split()[0]} "))
            return replace(selection, lexicon=lexicon, owner=owner, same=same)
        if not (others or owner.listed_as) and noun.split()[-1] == role.split()[-1] and " " in noun and " " in role:
            raise Rejected(UNFIT, "nobody takes one kind of a thing, such as a home town, for another")
        for name, thing in things.items():
            if not (role := stem(lexicon.param_words(name))):
                raise Rejected(UNFIT, "nothing says which of two things is which")
            tests.append(self.say("handed", field=role, owner=thing.text))
        return replace(selection, tests=(*tests, *selection.tests))

    def _is_same(self, lexicon: ToolLexicon, param: str, thing: Thing) -> bool:
        """Whether the tool has one row for the thing that the parameter takes, and calls it by its noun."""
        echo = echo_of(lexicon.tool, param) or ""
        if echo in lexicon.columns:
            alike = lexicon.phrased or are_alike(thing.noun, lexicon.noun) or lexicon.noun == thing.listed_as
            return lexicon.columns[echo].unique and alike
        return lexicon.single and (thing.noun.endswith(lexicon.noun) or lexicon.noun == thing.listed_as)

    def _test(self, lexicon: ToolLexicon, field: str, op: str, template: str, words: str | None = None) -> str:
        if not (words := lexicon.words(field) if words is None else words):
            raise Rejected(UNFIT, "a parameter has no words that a person would say")
        kind, values = lexicon.columns[field].kind if field in lexicon.columns else "", self._values(template)
        if op == "starts_with" or self._is_time(template, kind):
            key = {">=": "since", "<=": "until", "starts_with": "within"}.get(op, "equals")
            return self.say(key, field=words, value=self.stated(template, "|date"))
        if op in (">=", "<="):
            large = all(value.isdigit() for value in values) and max(map(len, values), default=0) > 3
            unit = lexicon.terms[field].unit if field in lexicon.terms else ""
            value = self.say("amount", value=self.stated(template, "|comma" * large), unit=unit)
            return self.say("at_least" if op == ">=" else "at_most", field=words, value=value)
        bare = kind == "code" or (values and all(map(str.isdigit, values)))
        return self.say("equals", field=words, value=self.stated(template, "|quote" * (not bare)))

    def _is_time(self, template: str, kind: str) -> bool:
        values = self._values(template)
        readable = all(len(cells.moment(value)) in (4, 6, 8) for value in values)
        return readable and (kind in ("date", "period") or (not kind and bool(values) and values[0][:2] == "20"))

    def _values(self, template: str) -> list[str]:
        """Those of a listed slot, as the question has them."""
        reference = only(self.stated(template))
        slot = self._shape.slots[reference.name]
        return [] if isinstance(slot, Draw) else [v if isinstance(v, str) else v[reference.field] for v in slot]

    def _is_implied(self, template: str, first: str) -> bool:
        """Whether the argument comes with the first one, as a school's office code comes with its own code."""
        return any(other.id == only(template).name for other in self._shape.leading_to([only(first).name]))

    def _handed(self, step: CallStep, param: str, reference: Reference) -> Thing:
        if not step.when:
            lexicon = self._lexicons[step.call]
            apart = not self._is_same(lexicon, param, self._unsaid(reference)) or self._rng.random() < 0.3
            return self._thing(reference, bool(step.each), apart)
        if (noun := self._noun(reference)) != self.compared:
            raise Rejected(UNFIT, "the follow-up is not about the things that are compared")
        self.sentences.append(self.say("lead_winner", noun=noun))
        return self._unsaid(reference)._replace(text=self.say("that", noun=noun))

    def _noun(self, reference: Reference) -> str:
        return self.lexicon(reference.name).what(reference.field)

    def _unsaid(self, reference: Reference) -> Thing:
        lexicon = self.lexicon(reference.name)
        return Thing("", self._noun(reference), listed_as=lexicon.noun * lexicon.is_own(reference.field))

    def _thing(self, reference: Reference, several: bool, apart: bool) -> Thing:
        """With `apart`, a phrase that has another inside it gets a sentence of its own."""
        selection, lexicon, field = self.selection(reference.name), self.lexicon(reference.name), reference.field
        noun, step, key = self._noun(reference), self.steps[reference.name], "those" if several else "that"
        again = self._unsaid(reference)._replace(text=self.say(key, noun=noun, nouns=plural(noun)), several=several)
        if earlier := self._mentioned.get((reference.name, noun)):
            return earlier if self.inline or self._mentions(noun) > 1 else again
        grouped = isinstance(step, QueryStep) and bool(step.group_by)
        own = grouped or lexicon.is_own(field) or lexicon.subject.endswith(f" {noun}")
        if selection.name and not selection.owner and not several and lexicon.what(selection.name[0]) == noun:
            text, nested, own = self._named(selection, noun), False, True
        elif own:
            text = self.rows(selection) if several else self.row(selection)
            nested = bool(selection.among or selection.tests or several or (selection.owner and not selection.same))
            if selection.same and selection.owner and not selection.tests:
                return selection.owner
            if not (selection.among or selection.name or selection.same) and noun != lexicon.noun:
                text = self.say("role", role=noun, row=text)
        else:
            said = len(self.sentences)
            of = self._thing(replace(reference, field=""), several, apart=bool(selection.owner))
            if of.nested and not lexicon.phrased:
                raise Rejected(UNFIT, "the question would be too hard to follow")
            row = of.text
            role = lexicon.roles.get(field, "").replace("{}", row) or row * (of.noun == noun and not lexicon.phrased)
            text, nested = (
                role or self.say("role", role=plural(noun) if several else noun, row=row),
                len(self.sentences) == said and not role,
            )
        thing = self._mentioned[reference.name, noun] = again._replace(text=text, nested=nested or not own)
        picked = bool(selection.among) and selection.pick in text
        self._turns += (picked or not own) and not lexicon.phrased
        if self._turns > _MOST_TURNS:
            raise Rejected(UNFIT, "nobody would follow so long a trail")
        room = not self.inline and self._leads < _MOST_LEADS and self._mentions(noun) == 1
        if room and (picked or (nested and apart)):
            self.lead(text, selection if picked else None)
            return again
        if (picked or (nested and selection.owner and not selection.same)) and not lexicon.phrased:
            raise Rejected(UNFIT, "the question would be too hard to follow")
        return thing

    def _mentions(self, noun: str) -> int:
        return sum(noun == other for _, other in self._mentioned)


def only(template: str) -> Reference:
    return templates.references(template)[0]
