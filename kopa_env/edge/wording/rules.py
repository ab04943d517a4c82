"""Questions from plain rules, in the language of their API. They are also the draft that a writer starts from."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from kopa_env.authoring.scenario import Scenario
from kopa_env.edge.patterns import patterns_in
from kopa_env.edge.sampling.draft import UNFIT
from kopa_env.edge.sampling.labels import are_alike
from kopa_env.edge.sampling.lexicon import ToolLexicon
from kopa_env.edge.wording.references import Referrer, Selection, only
from kopa_env.specs.nouns import is_korean, plural
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks import templates
from kopa_env.tasks.english import is_english
from kopa_env.tasks.korean import PARTICLES, particle
from kopa_env.tasks.plan import AnswerPlan, CalculateStep, QueryStep, WriteStep
from kopa_env.tasks.templates import TOTAL, Reference

_PARTICLE = re.compile(rf"(\}}?)\[({'|'.join(PARTICLES)})\]")
_MARKS = {"‘": "quote", "「": "title"}
"""As filters, so that a particle after the mark can follow the value inside."""
_VOWEL = re.compile(r"(?:[aeio]|u(?!ni|s[aeu]|til)|hour)", re.I)
_BOTH_NAMED = re.compile(
    r"the ((?:(?!\b(?:of|with|in|for)\b)[\w ])+) (\{[^{}]+\})((?: \([^()]+\))?) and the \1 (\{[^{}]+\}\3)"
)
_WORDINGS = 4
_LONGEST, _LONGEST_SIDE = {"en": 48, "ko": 32}, 8
"""In words. Nobody would ask a longer question."""


def word_by_rules(shape: Scenario, lexicons: Mapping[str, ToolLexicon]) -> Scenario:
    """The shape with a few wordings of its question. Raises Rejected if it has none that a person would say."""
    drafts = (_Asker(shape, lexicons, stream(at, shape.name)).question() for at in range(_WORDINGS))
    questions = tuple(dict.fromkeys(map(inflected, drafts)))
    used = [lexicons[step.call] for step in shape.calls()]
    if len(questions[0].split()) > _LONGEST[used[0].language] and not all(each.phrased for each in used):
        raise Rejected(UNFIT, "the question is too long")
    steps = [s.model_copy(update={"ask": inflected(s.ask)}) if s is shape.asking() else s for s in shape.steps]
    return shape.model_copy(update={"question": questions, "steps": tuple(steps)})


def inflected(text: str) -> str:
    """With each `[은/는]` and `a/an` settled. After a slot, the particle waits for the value."""
    text = re.sub(r"([‘「])\{([^{}]+)\}[’」]", lambda found: f"{{{found[2]}|{_MARKS[found[1]]}}}", text)
    while found := _PARTICLE.search(text):
        before = text[: found.start()]
        text = (f"{before}|{found[2]}}}" if found[1] else before + particle(before, found[2])) + text[found.end() :]
    return re.sub("a/an ", lambda found: "an " if _VOWEL.match(text, found.end()) else "a ", text)


def with_slip(question: str, rng: random.Random) -> str:
    """One slip of the finger, which never touches a stated value."""
    slips = patterns_in("en" if is_english(question) else "ko").slips
    possible = [right for right in slips if right in question]
    return question.replace(right := rng.choice(possible), slips[right], 1) if possible else question


def _tallied(words: str) -> str:
    """What an English field counts, in the plural, if it counts anything."""
    found = re.fullmatch(r"number of (.+)|(\w+) count", words)
    return plural(found[1] or found[2]) if found else ""


def _differ_in_owner_alone(first: Selection, second: Selection) -> bool:
    """Whether a comparison loses no condition by naming the two owners, and saying the rest once for both."""
    if first.owner == second.owner or (first.name, first.tests, first.when) != (second.name, second.tests, second.when):
        return False
    # A figure of the owner itself is said by its field alone.
    return not (first.same and first.owner) or all(part in first.owner.text for part in (*first.tests, first.when))


class _Asker(Referrer):
    """The sentences that ask for a shape's answer, or for its write."""

    def question(self) -> str:
        answer, last = self._shape.answer, self._shape.steps[-1]
        if isinstance(last, WriteStep):
            self.sentences.append(self._write(last))
        parts: list[AnswerPlan] = [*(answer.record or {"": answer}).values()] if answer else []
        asked = [[*group] for _, group in groupby((only(next(p.templates())) for p in parts), lambda r: r.name)]
        self._aside = ""
        for at, references in enumerate(asked):
            said = len(self.sentences)
            text = self._ask(references, parts[0].kind, alone=len(asked) == 1)
            if at and len(self.sentences) == said and not text.startswith("I"):
                text = self.say("also", question=text if is_korean(text) else text[0].lower() + text[1:])
            self.sentences.append(text)
        return " ".join(filter(None, [*self.sentences, self._aside]))

    def _ask(self, references: Sequence[Reference], kind: str, alone: bool) -> str:
        step, fields = self.steps[references[0].name], [reference.field for reference in references]
        if isinstance(step, CalculateStep):
            return self._gap(*step.references())
        lexicon, query = self.lexicon(step.id), step if isinstance(step, QueryStep) else None
        parts = self.counting(lexicon) | self._naming(lexicon)
        if query and query.group_by:
            rows = self._scope(query.query[0], alone)
            return self.say("ask_mode", rows=rows, field=lexicon.words(fields[0]), **parts)
        if fields[0] == TOTAL or (query and query.aggregate == ("count",)):
            return self._count(self.selection(step.id), parts)
        if query and query.aggregate:
            function, _, field = fields[0].partition("_")
            of, rows = lexicon.words(field), self._scope(step.id, alone)
            return self.say(f"ask_{function}{'_tally' * bool(_tallied(of))}", rows=rows, field=_tallied(of) or of)
        if query and query.sort:
            by = query.sort[0].removeprefix("-")
            how = self.say("how_amount" if lexicon.columns[by].kind == "amount" else "how_date")
            parts |= self.order(query) | {"rows": self._scope(query.query[0], alone), "how": how}
            if kind in ("ranking", "set"):
                return self.say("ask_ranking" if kind == "ranking" else "ask_top_names", **parts)
            if fields[-1] != by:
                return self.say("ask_of_top", asked=lexicon.words(fields[0]), **parts)
            return self.say(
                "ask_which" if fields[0] == lexicon.name else "ask_peak" if parts["peak"] else "ask_extreme", **parts
            )
        if kind == "set":
            return self.say("ask_names", rows=self.rows(self.selection(step.id)), **parts)
        words = [*map(lexicon.words, fields)]
        if len(fields) > 1:
            both = self.say("two_fields", one=words[0], other=words[1])
            return self.say("ask_two", value=self._field(self.selection(step.id), both))
        if lexicon.columns[fields[0]].kind == "amount" and (things := _tallied(words[0])):
            return self.say("ask_tally", field=things, row=self.row(self.selection(step.id)))
        key = {"amount": "ask_amount", "date": "ask_date"}.get(lexicon.columns[fields[0]].kind, "ask")
        return self.say(key, value=self._field(self.selection(step.id), words[0]))

    def _naming(self, lexicon: ToolLexicon) -> dict[str, str]:
        name = self.say("label_name") if lexicon.phrased or not lexicon.name else lexicon.words(lexicon.name)
        name = name.removeprefix(f"{lexicon.noun} ") if lexicon.language == "en" else name
        return {"name": name, "names": plural(name)}

    def _scope(self, name: str, alone: bool) -> str:
        """A step's rows. Where the question asks nothing else, a second condition follows it as a sentence."""
        selection = self.selection(name)
        others = selection.owner or selection.phrase or selection.name or len(selection.tests) > 1
        if alone and others and selection.tests and selection.narrowed and not selection.among:
            self._aside = self.say("only", tests=selection.tests[-1], **self.counting(selection.lexicon))
            selection = replace(selection, tests=selection.tests[:-1])
        return self.rows(selection)

    def _count(self, selection: Selection, parts: Mapping[str, str]) -> str:
        owner, tests = selection.owner, selection.tests
        others = selection.phrase or selection.name or selection.when or selection.among
        if tests and (owner or others or len(tests) > 1):
            rows = self.rows(replace(selection, tests=tests[:-1]))
            return self.say("ask_count_among", rows=rows, tests=tests[-1], **parts)
        key = "ask_count" if others or not (owner or tests) else "ask_count_owner" if owner else "ask_count_tests"
        return self.say(key, rows=self.rows(selection), tests=self.tests(tests), **self.owning(owner), **parts)

    def _field(self, selection: Selection, words: str, their: bool = False) -> str:
        """Of a single row. One that is a record about something else has its fields `in` it."""
        record = selection.owner and not (selection.same or selection.phrase or selection.among)
        if record and are_alike(words, selection.lexicon.noun):  # The record is named after its one field.
            return self.row(replace(selection, lexicon=replace(selection.lexicon, noun=words)), their)
        if their and not record:
            return self.say("value_their", field=words)
        return self.say("value_in" if record else "value", field=words, row=self.row(selection, their))

    def _value(self, reference: Reference, their: bool = False) -> str:
        step, selection = self.steps[reference.name], self.selection(reference.name)
        aggregate = step.aggregate if isinstance(step, QueryStep) else ()
        if reference.field == TOTAL or aggregate == ("count",):
            rows = self.rows(selection, their).removeprefix("the ")
            return self.say("number_of_people" if selection.lexicon.counter == "명" else "number", rows=rows)
        if aggregate:
            function, _, field = reference.field.partition("_")
            return self.say(function, field=selection.lexicon.words(field), rows=self.rows(selection, their))
        if selection.among and isinstance(step, QueryStep):
            if step.sort[0].removeprefix("-") == reference.field:
                parts = self.order(step)
                return self.say("peak" if parts["peak"] else "extreme", rows=self.rows(selection.among), **parts)
            self.lead("", selection)
            row = self.say("that", noun=selection.lexicon.subject)
            return self.say("value", field=selection.lexicon.words(reference.field), row=row)
        return self._field(selection, selection.lexicon.words(reference.field), their)

    def _gap(self, one: Reference, other: Reference) -> str:
        self.inline = True
        first, second = self.selection(one.name), self.selection(other.name)
        self.compared = first.owner.noun if first.owner else ""
        if first.owner and second.owner and not first.phrase and _differ_in_owner_alone(first, second):
            sides, value = (first.owner.text, second.owner.text), self._value(one, their=True)
        elif first.owner or first.phrase:
            sides, value = (self._value(one), self._value(other)), ""
        elif one.field in first.lexicon.columns:
            sides, value = (self.row(first), self.row(second)), self._value(one, their=True)
        else:
            function, _, field = one.field.partition("_")
            key = f"label_{function}" if field else "how_many"
            sides, value = (self.rows(first), self.rows(second)), self.say(key, field=first.lexicon.words(field))
        self.inline = False
        if len(sides[0].split()) > _LONGEST_SIDE and not first.lexicon.phrased:
            raise Rejected(UNFIT, "nobody would say all that twice")
        both = self.say("pair", one=sides[0], other=sides[1])
        if named := _BOTH_NAMED.fullmatch(both):
            both = self.say("named", noun=plural(named[1]), name=self.say("pair", one=named[2], other=named[4]))
        return self.say("ask_gap_in" if value else "ask_gap", both=both, value=value)

    def _write(self, step: WriteStep) -> str:
        title = self.stated(str(step.args["name"]), "|quote")
        if step.write == "set_alert":
            value = self._value(only(str(step.args["value"])))
            return self.say(f"alert_{step.args['condition']}", value=value, title=title)
        columns = templates.references(*step.args.get("rows", step.args.get("items", ())))
        selection, source = self.selection(columns[0].name), self.steps[columns[0].name]
        parts = {"title": title, **self._naming(selection.lexicon)}
        if not (selection.among and isinstance(source, QueryStep) and source.sort):
            return self.say("watch", rows=self.rows(selection), **parts)
        parts |= self.order(source) | {"rows": self.rows(selection.among), "pick": selection.pick}
        return self.say("table" if step.write == "save_table" else "watch_top", **parts)
