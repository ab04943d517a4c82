"""Scenarios: a question and its plan, with slots that are filled from whatever rows a backend has."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BeforeValidator, Discriminator, Field, StringConstraints, Tag, model_validator

from kopa_env.specs.spec import Domain
from kopa_env.support.documents import Model, read_document
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path
from kopa_env.tasks import templates
from kopa_env.tasks.plan import AnswerPlan, CallStep, English, Method, Names, Reduction, Template, Test, WriteStep

SHIPPED = Path(__file__).parent / "scenarios"
_KEYS = (
    "name",
    "domain",
    "tags",
    "cautious",
    "tools",
    "distractors",
    "rivals",
    "question",
    "english",
    "english_reply",
    "glossary",
    "slots",
    "steps",
    "ladder",
    "require",
    "answer",
    "traps",
    "decline",
)


class Draw(Reduction):
    """A slot that takes a random row of a tool's whole result, after the reduction."""

    tool: str = Field(alias="from")
    args: dict[str, Template] = Field(default_factory=dict)
    known_to: dict[str, str] = Field(default_factory=dict)
    """Field → `tool.param`. Where the backend can tell, only rows for which that tool has data are drawn."""
    namesakes: str | None = None
    """A field. Two draws in three take a row that shares its value with another row."""


Choices = Annotated[tuple[Template | dict[str, Template], ...], Field(min_length=1)]
Slot = Annotated[
    Annotated[Draw, Tag("draw")] | Annotated[Choices, Tag("choices")],
    Discriminator(lambda slot: "choices" if isinstance(slot, list | tuple) else "draw"),
]


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


class FalsePremise(Model):
    """How a task of the scenario becomes one in the same words that has no answer."""

    slots: dict[str, Slot] = Field(min_length=1)
    """Drawn after the task's own. One with the name of a slot of the scenario replaces the values that it has."""
    after: str
    """The step that then has no rows, which shows that there is no answer."""
    also: tuple[str, ...] = ()
    """Other tools that would show it too."""
    unserved: Template | None = None
    """Where the question asks for what no tool has, the word for that. The step may then have rows."""


class Ladder(Model):
    """Makes a scenario a family: each draw gives a task for every rung, with that many rows in one step's result."""

    step: str
    """An API call. If another step runs for `each` of its rows, the rungs count that step's calls."""
    rungs: tuple[Annotated[int, Field(ge=1)], ...] = Field(min_length=2)

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if list(self.rungs) != sorted(set(self.rungs)):
            raise ValueError("rungs must rise")
        return self


class Scenario(Method):
    name: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$")]
    domain: Domain = "other"
    question: Annotated[tuple[Template, ...], BeforeValidator(_listed), Field(min_length=1)]
    """One or several phrasings. The sentence on the answer's form is added to it."""
    english: Template | None = None
    """The same question in English."""
    english_reply: Template = ""
    """The user's reply in English, if a step has `ask`."""
    glossary: dict[str, str] = Field(default_factory=dict)
    """The English of a record's labels, and of the values of listed slots that `english` does not quote."""
    slots: dict[str, Slot] = Field(default_factory=dict)
    require: tuple[Test, ...] = ()
    """Conditions on slots and steps, without which a draw is not what the question means."""
    distractors: int | None = Field(default=None, ge=0)
    rivals: tuple[str, ...] = ()
    """Tools that are never distractors, since they would answer the same words differently or by a shorter route."""
    cautious: bool = False
    """For a plan that was sampled, not designed: a second solver checks each draw for a second reading."""
    tools: Literal["listed", "search"] = "listed"
    decline: FalsePremise | None = None
    ladder: Ladder | None = None
    tags: Names = ()
    """Its tasks get them, for a curriculum or a report to group by."""

    def declining(self) -> Method:
        """The steps that show the false premise."""
        assert self.decline is not None
        answer = AnswerPlan(decline=f"{{{self.decline.after}.#}}", unserved=bool(self.decline.unserved))
        return Method(steps=self.steps, answer=answer).trimmed()

    def english_for(self, given: Mapping[str, str]) -> English | None:
        """For a plan with these values. None unless the scenario has every word that an English episode needs."""
        records = (each.record or {} for each in (self.answer, *(trap.answer for trap in self.traps)) if each)
        labels = [label for record in records for label in record]
        untranslated = [label for label in labels if label not in self.glossary and not label.isascii()]
        if not self.english or untranslated or (self.asking() and not self.english_reply):
            return None
        listed = [r for r in templates.references(self.english, self.english_reply) if r.key in given]
        values = [r.apply(given[r.key]) for r in listed if not isinstance(self.slots.get(r.name), Draw)]
        if self.decline and self.decline.unserved:
            values += [given.get(reference.key, "") for reference in templates.references(self.decline.unserved)]
        used = {word: self.glossary[word] for word in (*labels, *values) if word in self.glossary}
        return English(question=self.english, reply=self.english_reply, glossary=used)

    def wordings(self) -> tuple[str, ...]:
        return (*self.question, self.english) if self.english else self.question

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        known = {"today"}
        _check_slots(self.slots, known)
        if unknown := {reference.name for reference in templates.references(*self.wordings())} - known:
            raise ValueError(f"the question uses {min(unknown)}, which is not a slot")
        self.check(known)
        self._check_english()
        if self.answer and self.answer.decline:
            raise ValueError("a task with no answer needs an answerable twin: give `decline` beside the answer")
        if self.answer and self.answer.text and self.asking():
            raise ValueError("an open-ended answer cannot show which candidate was meant")
        if self.decline:
            if not self.answer or self.asking() or any(isinstance(step, WriteStep) for step in self.steps):
                raise ValueError("`decline` needs a scenario that answers, and that neither writes nor asks")
            _check_slots(self.decline.slots, known)
            self.declining().check(known)
        if self.ladder:
            self._check_ladder(self.ladder)
        return self

    def _check_english(self) -> None:
        asking = self.asking()
        said = [
            {r.key for r in templates.references(text)} for text in (self.english_reply, asking.ask if asking else "")
        ]
        if self.english_reply and (not asking or said[0] != said[1]):
            raise ValueError("english_reply: it must translate a step's `ask`, with the same slots")
        labels = [self.glossary.get(label, label).casefold() for label in (self.answer and self.answer.record) or ()]
        if len(set(labels)) < len(labels):
            raise ValueError("glossary: two labels of the record have the same English")

    def _check_ladder(self, ladder: Ladder) -> None:
        cut = [step for step in self.steps if step.id == ladder.step]
        if not (len(cut) == 1 and isinstance(cut[0], CallStep) and not (cut[0].each or cut[0].when)):
            raise ValueError(f"ladder: {ladder.step} must be a step that always makes one API call")
        if self.decline or self.asking() or self.tools == "search":
            raise ValueError("a ladder varies the rows alone, so it takes no `decline`, `ask` or `tools: search`")
        for step in self.fanned_over(ladder.step):
            if step.most < ladder.rungs[-1]:
                raise ValueError(f"ladder: step {step.id} makes at most {step.most} calls; raise its `most`")


def _check_slots(slots: dict[str, Slot], known: set[str]) -> None:
    for name, slot in slots.items():
        if unknown := {reference.name for reference in templates.references(*slot_templates(slot))} - known:
            raise ValueError(f"slot {name} uses {min(unknown)}, which is not a slot before it")
        known.add(name)


def slot_templates(slot: Slot) -> list[str]:
    if isinstance(slot, Draw):
        return [*slot.args.values(), *slot.values(), *slot.derive.values()]
    return [text for choice in slot for text in ([choice] if isinstance(choice, str) else choice.values())]


class _ScenarioFile(Model):
    format: Annotated[int, Field(ge=1, le=1)]
    scenarios: tuple[Scenario, ...] = Field(min_length=1)


def load_scenarios(sources: Iterable[str]) -> list[Scenario]:
    """Each source is a shipped collection (a folder of `scenarios`), a YAML file, or a folder of them."""
    found: dict[str, Scenario] = {}
    for source in sources:
        place = SHIPPED / source if source in collections() else user_path(source)
        paths = sorted(place.glob("*.y*ml")) if place.is_dir() else [place] * place.exists()
        if not paths:
            raise KopaError(f"{source} is neither scenario files nor one of {', '.join(collections())}")
        for path in paths:
            for scenario in read_document(path, _ScenarioFile).scenarios:
                if found.setdefault(scenario.name, scenario) is not scenario:
                    raise KopaError(f"{path}: the scenario name {scenario.name} is used twice")
    return list(found.values())


def scenario_text(scenarios: Iterable[Scenario], heading: str) -> str:
    """A scenario file, with a slot or a step on each line. `heading` becomes a comment."""

    def flow(value: Any) -> str:
        return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)[1:-2]

    lines = [*(f"# {line}" for line in heading.splitlines()), "format: 1", "scenarios:"]
    for scenario in scenarios:
        fields = scenario.model_dump(mode="json", exclude_defaults=True, by_alias=True)
        for key in sorted(fields, key=_KEYS.index):
            value, indent = fields[key], "  - " if key == "name" else "    "
            if key == "slots":
                lines += [f"{indent}{key}:", *(f"      {name}: {flow(_leading(slot))}" for name, slot in value.items())]
            elif key in ("question", "steps", "traps"):
                lines += [f"{indent}{key}:", *(f"      - {flow(_leading(item))}" for item in value)]
            else:
                lines.append(f"{indent}{key}: {flow(value)}")
    return "\n".join(lines) + "\n"


def _leading(part: Any) -> Any:
    """With the keys first that say what a step or a slot is."""
    first = ("id", "when", "query", "from", "args")
    return (
        {key: part[key] for key in first if key in part and "call" not in part} | part
        if isinstance(part, dict)
        else part
    )


def collections() -> list[str]:
    return sorted(folder.name for folder in SHIPPED.iterdir() if any(folder.glob("*.yaml")))


def shipped_scenario(name: str) -> Scenario | None:
    """A collection is read only if those before it lack the name, so the benchmark does not wait for the large ones."""
    return next(filter(None, (_collection(each).get(name) for each in collections())), None)


@cache
def _collection(name: str) -> dict[str, Scenario]:
    return {scenario.name: scenario for scenario in load_scenarios([name])}
