"""A Korean question from plain rules: exact and stiff. It is the fallback, and the draft that a writer starts from."""

import random
import re
from collections.abc import Mapping

from kopa_env.authoring.scenario import Draw, Scenario
from kopa_env.edge.sampling.columns import echo_of, split_label, stem
from kopa_env.edge.sampling.lexicon import PLACEHOLDER, ToolLexicon
from kopa_env.tasks import templates
from kopa_env.tasks.korean import PARTICLES, particle
from kopa_env.tasks.plan import AnswerPlan, CalculateStep, CallStep, QueryStep, WriteStep
from kopa_env.tasks.templates import TOTAL, Reference

_PARTICLE = re.compile(rf"(\}}?)\[({'|'.join(PARTICLES)})\]")
_MARKS = {"‘": "quote", "「": "title"}
"""As filters, so that a particle after the mark can follow the value inside."""
_AGGREGATES = {"sum": "합계", "avg": "단순 평균"}
_TESTS = {"=": "%s인", "in": "%s인", ">=": "%s 이상인", "<=": "%s 이하인"}
_ALERTS = {"date": "그 날짜에", "above": "그 값 이상이면", "below": "그 값 이하이면"}
_SLIPS = {"알려 주": "알려주", "주세요": "주세여", " 가운데 ": " 가운대 ", " 가장 ": " 가쟝 "}


def word_by_rules(shape: Scenario, lexicons: Mapping[str, ToolLexicon]) -> Scenario:
    text = _Describer(shape, lexicons).question()
    text = re.sub(r"([‘「])\{([^{}]+)\}[’」]", lambda found: f"{{{found[2]}|{_MARKS[found[1]]}}}", text)
    while found := _PARTICLE.search(text):  # After a slot, the particle waits for the value.
        before = text[: found.start()]
        text = (f"{before}|{found[2]}}}" if found[1] else before + particle(before, found[2])) + text[found.end() :]
    return shape.model_copy(update={"question": (text,)})


def with_slip(question: str, rng: random.Random) -> str:
    """One slip of the finger, which never touches a stated value."""
    possible = [right for right in _SLIPS if right in question]
    return question.replace(right := rng.choice(possible), _SLIPS[right], 1) if possible else question


class _Describer:
    """Noun phrases for a shape's steps. `[은/는]` stands for the particle that suits the word before it."""

    def __init__(self, shape: Scenario, lexicons: Mapping[str, ToolLexicon]) -> None:
        self._shape, self._lexicons = shape, lexicons
        self._steps = {step.id: step for step in shape.steps}

    def question(self) -> str:
        last = self._shape.steps[-1]
        if isinstance(last, WriteStep):
            return self._write(last)
        answer = self._shape.answer or AnswerPlan(name="")
        asked = [_only(next(part.templates())) for part in (answer.record or {"": answer}).values()]
        sentences: list[str] = []
        for before, reference in zip([None, *asked], asked, strict=False):
            same = before and before.name == reference.name
            sentences.append(f"그 {self._label(reference)}" if same else self._value(reference))
        return f"{', 그리고 '.join(sentences)}[을/를] {'순서대로 ' * bool(answer.ranking)}알려 주세요."

    def _write(self, step: WriteStep) -> str:
        title = self._stated(str(step.args["name"]))
        if step.write == "set_alert":
            value, when = self._value(_only(str(step.args["value"]))), _ALERTS[str(step.args["condition"])]
            return f"{value}[을/를] 기준으로, {when} 울리는 알림을 {title}[이라는/라는] 대상으로 걸어 주세요."
        columns = templates.references(*step.args.get("rows", step.args.get("items", ())))
        if step.write == "add_to_watchlist":
            return f"{self._value(columns[0])}[을/를] 모두 관심 목록 {title}에 넣어 주세요."
        order = ", ".join(map(self._label, columns))
        return f"{self._rows(columns[0].name)}[을/를] 표 {title}에 저장해 주세요. 칸은 {order} 순서입니다."

    def _value(self, reference: Reference) -> str:
        step = self._steps[reference.name]
        if isinstance(step, CalculateStep):
            one, other = map(self._value, step.references())
            return f"{one}[과/와] {other}의 차이(절댓값)"
        if isinstance(step, QueryStep) and reference.field in step.group_by:
            return self._rows(step.id)
        return f"{self._rows(step.id)}의 {self._label(reference)}"

    def _label(self, reference: Reference) -> str:
        lexicon = self._lexicon(reference.name)
        function, _, field = reference.field.partition("_")
        if reference.field in (TOTAL, "count"):
            return "건수" if lexicon.counter == "건" else "수"
        if function in _AGGREGATES and field in lexicon.columns:
            return f"{lexicon.words(field)} {_AGGREGATES[function]}"
        return "이름" if reference.field == lexicon.name else lexicon.words(reference.field)

    def _lexicon(self, name: str) -> ToolLexicon:
        step = self._steps[name]
        return self._lexicons[step.call] if isinstance(step, CallStep) else self._lexicon(step.sources()[0])

    def _rows(self, name: str) -> str:
        step, lexicon = self._steps[name], self._lexicon(name)
        if isinstance(step, CallStep):
            return self._call(step, {})
        assert isinstance(step, QueryStep)
        source = self._steps[step.query[0]]
        if step.ask or any(op == "!=" for _, op, _ in step.where):  # Which namesake, and no totals, go unsaid.
            return self._rows(source.id)
        if isinstance(source, CallStep) and step.where and all(op in ("=", "in") for _, op, _ in step.where):
            named = {field: str(value) for field, _, value in step.where if value not in source.args.values()}
            return self._call(source, named)
        rows, words = self._rows(source.id), lexicon.words
        if step.group_by:
            return f"{rows}에 가장 자주 나오는 {stem(words(step.group_by[0]))}"
        for order in step.sort:
            field = order.removeprefix("-")
            adjectives = ("이른", "늦은") if lexicon.columns[field].kind == "date" else ("작은", "큰")
            several = f" {step.limit}{lexicon.counter}" * (step.limit != 1)
            return f"{rows} 가운데 {words(field)}[이/가] 가장 {adjectives[order != field]} {lexicon.noun}{several}"
        for field, op, value in step.where:
            dated = lexicon.columns[field].kind == "date"
            test = f"{str(value)[:-1]}|date}} 이후(당일 포함)인" if dated else _TESTS[op] % self._stated(str(value))
            return f"{rows} 가운데 {words(field)}[이/가] {test} {lexicon.noun}"
        return rows

    def _call(self, step: CallStep, conditions: dict[str, str]) -> str:
        """In the words of a phrase that says exactly these arguments and conditions, or else by their labels."""
        lexicon, said = self._lexicons[step.call], step.args | conditions
        handed = [name for name, text in said.items() if _only(text).name in self._steps]
        said = {name: text for name, text in said.items() if name not in handed[1:] or not self._is_implied(step, name)}

        def say(name: str, filters: str = "", quoted: bool = True) -> str:
            if name not in handed:
                return f"{said[name][:-1]}{filters}}}" if filters else self._stated(said[name], quoted)
            return "그중 앞서는 쪽" if step.when else self._thing(_only(said[name])) + " 각각" * bool(step.each)

        for phrase in lexicon.phrases:
            marks = {found[1]: found[0] for found in PLACEHOLDER.finditer(phrase)}
            if marks.keys() == said.keys() and all(
                "?" in m or (m[0] == "<") == (n in handed) for n, m in marks.items()
            ):
                return PLACEHOLDER.sub(lambda found: say(found[1], found[2], quoted=False), phrase)
        labels = {name: split_label(param.label)[0] for name, param in lexicon.tool.params.items()}
        tests = [f"{labels.get(name) or lexicon.words(name)}[이/가] {say(name)}" for name in said if name not in handed]
        own = lexicon.columns.get(echo_of(lexicon.tool, handed[0]) or "") if list(said) == handed[:1] != [] else None
        if own and own.unique:  # Another tool's row of the same thing.
            return say(handed[0])
        owners = [f"{say(name)}의" for name in said if name in handed]
        if len(owners) > 1:
            owners, tests = [], [*(f"{labels[name]}[이/가] {say(name)}" for name in said if name in handed), *tests]
        return " ".join([*owners, *["이고 ".join(tests) + "인"] * bool(tests), lexicon.noun])

    def _is_implied(self, step: CallStep, param: str) -> bool:
        """Whether the argument comes with the first one, as a school's office code comes with its own code."""
        first, own = (_only(step.args.get(name, "{_}")).name for name in (next(iter(step.args)), param))
        return any(other.id == own for other in self._shape.leading_to([first]))

    def _thing(self, reference: Reference) -> str:
        """What a handed-over value stands for."""
        lexicon, rows = self._lexicon(reference.name), self._rows(reference.name)
        step, field = self._steps[reference.name], reference.field
        if (isinstance(step, QueryStep) and step.group_by) or field == lexicon.name:
            return rows
        if field in lexicon.roles:
            return lexicon.roles[field].replace("{}", rows)
        what = stem(lexicon.words(field))
        return rows if lexicon.columns[field].unique or what == lexicon.noun else f"{rows}의 {what}"

    def _stated(self, template: str, quoted: bool = True) -> str:
        reference = _only(template)
        slot = self._shape.slots[reference.name]
        key = f"{reference.name}.label" if not isinstance(slot, Draw) and reference.field else reference.key
        return f"{{{key}{'|quote' * quoted}}}"


def _only(template: str) -> Reference:
    return templates.references(template)[0]
