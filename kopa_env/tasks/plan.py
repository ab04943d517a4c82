"""A plan: the calls that solve a task, how values pass between them, and how the answer follows. It is data."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, StringConstraints, Tag, model_validator

from kopa_env.support.documents import Model
from kopa_env.tasks import templates
from kopa_env.tasks.english import fill, is_english
from kopa_env.tasks.templates import Reference
from kopa_env.tools.conditions import Op
from kopa_env.tools.reducer import Query


def _well_formed(template: str) -> str:
    templates.pieces(template)
    return template


Template = Annotated[str, AfterValidator(_well_formed)]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Test = tuple[Template, Op, Template]
"""A left value, an operator and a right value."""
Scalar = Literal["number", "name", "code", "date", "time"]


class _Step(Model):
    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z_]\w*$")]
    when: Test | None = None
    """The step runs only if this holds. The branches of a choice share one id."""

    def literals(self) -> list[str]:
        """The templates whose values an agent has to come up with."""
        return []

    def templates(self) -> list[str]:
        return [*self.literals(), *(self.when[::2] if self.when else ())]

    def sources(self) -> tuple[str, ...]:
        """The steps whose rows this one takes whole."""
        return ()

    def references(self) -> list[Reference]:
        return templates.references(*self.templates())

    def needs(self) -> set[str]:
        return {*self.sources(), *(reference.name for reference in self.references())}


class CallStep(_Step):
    """An API call, without its key and paging. With `each`, one call for every row of that step."""

    call: str
    args: dict[str, Template] = Field(default_factory=dict)
    each: str | None = None
    most: int = Field(default=5, ge=2, le=30)
    fewest: int = Field(default=2, ge=1)
    """The most and the fewest calls that `each` may make."""

    def literals(self) -> list[str]:
        return list(self.args.values())


class Reduction(Query):
    """The reducer's query, with each condition as `[column, op, value]` and templates for values."""

    where: tuple[tuple[str, Op, Template | tuple[Template, ...]], ...] = ()  # type: ignore[assignment]
    derive: dict[str, Template] = Field(default_factory=dict)

    def values(self) -> list[str]:
        return [item for _, _, value in self.where for item in _each(value)]


class QueryStep(_Step, Reduction):
    query: Names = Field(min_length=1)
    ask: Template = ""
    """What the user says if asked which of several rows is meant. The conditions then pick that row."""

    @model_validator(mode="after")
    def _cuts_in_an_order(self) -> Self:
        if (self.limit or self.offset) and not self.sort:
            raise ValueError("limit and offset need a sort, or which rows are kept is arbitrary")
        return self

    def literals(self) -> list[str]:
        return self.values()

    def templates(self) -> list[str]:
        return [*super().templates(), *self.derive.values()]

    def sources(self) -> tuple[str, ...]:
        return (*self.query, *(self.join.results if self.join else ()))


class CalculateStep(_Step):
    calculate: Template

    def templates(self) -> list[str]:
        return [*super().templates(), self.calculate]


class ValueStep(_Step):
    """A value under a name, without a call: what a branch yields, say."""

    value: Template

    def templates(self) -> list[str]:
        return [*super().templates(), self.value]


class WriteStep(_Step):
    """A workspace call. `items` lists values, and `rows` lists a table's columns."""

    write: Literal["add_to_watchlist", "save_table", "set_alert"]
    args: dict[str, Template | tuple[Template, ...]]

    def literals(self) -> list[str]:
        return [item for value in self.args.values() for item in _each(value)]


_KINDS = ("call", "query", "calculate", "value", "write")


def _each(value: str | tuple[str, ...]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


def _kind(step: Any) -> str | None:
    return next((kind for kind in _KINDS if (kind in step if isinstance(step, dict) else hasattr(step, kind))), None)


Step = Annotated[
    Annotated[CallStep, Tag("call")]
    | Annotated[QueryStep, Tag("query")]
    | Annotated[CalculateStep, Tag("calculate")]
    | Annotated[ValueStep, Tag("value")]
    | Annotated[WriteStep, Tag("write")],
    Discriminator(_kind, custom_error_type="step", custom_error_message=f"a step needs one of {', '.join(_KINDS)}"),
]


class AnswerPlan(Model):
    """Exactly one of the first ten fields is given. `of` types the items of a set or a ranking."""

    number: Template | None = None
    name: Template | None = None
    code: Template | None = None
    date: Template | None = None
    time: Template | None = None
    text: Template | None = None
    set: Template | None = None
    ranking: Template | None = None
    record: dict[str, "AnswerPlan"] | None = Field(default=None, min_length=1)
    decline: Template | None = None
    """The number of rows of the step that shows there to be no answer. It must be 0, unless `unserved`."""
    unserved: bool = False
    of: Scalar = "name"
    unit: str = ""
    decimals: int | None = Field(default=None, ge=0, le=4)
    aliases: tuple[Template, ...] = ()

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if len(self._kinds()) != 1:
            raise ValueError("give exactly one of number, name, code, date, time, text, set, ranking and record")
        if any(part.record or part.decline for part in (self.record or {}).values()):
            raise ValueError("a record cannot hold a record")
        return self

    def _kinds(self) -> list[str]:
        return [name for name in list(AnswerPlan.model_fields)[:10] if getattr(self, name) is not None]

    @property
    def kind(self) -> str:
        return self._kinds()[0]

    def templates(self) -> Iterator[str]:
        if self.record:
            for part in self.record.values():
                yield from part.templates()
        else:
            yield from (getattr(self, self.kind), *self.aliases)


TrapKind = Literal["amended", "total_row", "unit", "renamed", "near_name", "ignored_filter", "near_twin"]


class Trap(Model):
    """How an unwary agent goes wrong: its `steps` replace the plan's of the same ids, and its `answer` the plan's."""

    kind: TrapKind
    steps: tuple[Step, ...] = ()
    answer: AnswerPlan | None = None


class Method(Model):
    """Steps and an answer: the part of a plan that a scenario writes out."""

    steps: tuple[Step, ...] = Field(min_length=1)
    answer: AnswerPlan | None = None
    traps: tuple[Trap, ...] = ()

    def asking(self) -> QueryStep | None:
        return next((step for step in self.steps if isinstance(step, QueryStep) and step.ask), None)

    def behind(self, name: str) -> list[Step]:
        """The step, and those whose rows it takes or tests a column against, back to their calls."""
        wanted, found = {name}, []
        for step in reversed(self.steps):
            if step.id in wanted:
                found.append(step)
                if isinstance(step, QueryStep):
                    lists = [text for _, op, value in step.where if op.endswith("in") for text in _each(value)]
                    wanted.update(step.sources(), (reference.name for reference in templates.references(*lists)))
        return found

    def fanned_over(self, name: str) -> list[CallStep]:
        """The steps that make a call for each row of this one, or of a query on it."""
        return [step for step in self.calls() if step.each and name in (each.id for each in self.behind(step.each))]

    def caught_by(self, trap: Trap) -> "Method":
        """The unwary agent's method. A step with a new id goes before the next one of the trap that replaces a step."""
        own, replacing, waiting = {step.id for step in self.steps}, dict[str, list[Step]](), list[Step]()
        for step in trap.steps:
            waiting.append(step)
            if step.id in own:
                replacing.setdefault(step.id, []).extend(waiting)
                waiting = []
        steps = [new for step in self.steps for new in replacing.get(step.id, [step])]
        distinct = tuple({id(step): step for step in (*steps, *waiting)}.values())
        return Method(steps=distinct, answer=trap.answer or self.answer).trimmed()

    def all_references(self) -> list[Reference]:
        """Those of the user's reply and of the traps as well."""
        reply = templates.references(step.ask) if (step := self.asking()) else []
        return [*self.references(), *reply, *(r for trap in self.traps for r in self.caught_by(trap).references())]

    def calls(self) -> list[CallStep]:
        return [step for step in self.steps if isinstance(step, CallStep)]

    def answer_references(self) -> list[Reference]:
        return templates.references(*self.answer.templates()) if self.answer else []

    def references(self) -> list[Reference]:
        return [*(reference for step in self.steps for reference in step.references()), *self.answer_references()]

    def leading_to(self, names: Iterable[str]) -> list[Step]:
        """The steps of those names and all that they need, last first."""
        wanted, found = set(names), []
        for step in reversed(self.steps):
            if step.id in wanted:
                found.append(step)
                wanted |= step.needs()
        return found

    def trimmed(self) -> Self:
        """Without the steps that lead to neither the answer nor a write."""
        ends = [reference.name for reference in self.answer_references()]
        ends += [step.id for step in self.steps if isinstance(step, WriteStep)]
        return self.model_copy(update={"steps": tuple(reversed(self.leading_to(ends)))})

    def check(self, given: set[str]) -> None:
        """Raise ValueError unless each step uses only what is known by then, and is itself of use."""
        known: dict[str, _Step] = {}
        for step in self.steps:
            if step.id in given or (step.id in known and not (step.when and known[step.id].when)):
                raise ValueError(f"the name {step.id} is used twice")
            if unknown := (step.needs() - known.keys() - given) | (set(step.sources()) - known.keys()):
                raise ValueError(f"step {step.id} uses {min(unknown)}, which is not defined before it")
            if step.id in known and any(step.id in other.needs() for other in (*known.values(), step)):
                raise ValueError(f"{step.id} is used before its last branch")
            if isinstance(step, CallStep) and step.each and step.each not in step.needs() & known.keys():
                raise ValueError(f"step {step.id} runs for each row of {step.each}, but takes no argument from it")
            known[step.id] = step
        final = {reference.name for reference in self.answer_references()}
        if unknown := final - known.keys() - given:
            raise ValueError(f"the answer uses {min(unknown)}, which is not defined")
        if not any(isinstance(step, CallStep) for step in self.steps):
            raise ValueError("a plan needs at least one API call")
        if not (self.answer or any(isinstance(step, WriteStep) for step in self.steps)):
            raise ValueError("a plan needs an answer or a write")
        used = final.union(*(step.needs() for step in self.steps))
        if idle := [step.id for step in self.steps if step.id not in used and not isinstance(step, WriteStep)]:
            raise ValueError(f"nothing uses step {idle[0]}")
        if sum(isinstance(step, QueryStep) and bool(step.ask) for step in self.steps) > 1:
            raise ValueError("only one step can ask the user")
        if (asking := self.asking()) and (unknown := {r.name for r in templates.references(asking.ask)} - given):
            raise ValueError(f"the user's reply uses {min(unknown)}, which is not a slot")
        if len({trap.kind for trap in self.traps}) < len(self.traps):
            raise ValueError("two traps are of one kind")
        for trap in self.traps:
            try:
                self.caught_by(trap).check(given)
            except ValueError as error:
                raise ValueError(f"with the {trap.kind} trap, {error}") from None


class English(Model):
    """A plan's words in English, as templates."""

    question: Template
    reply: Template = ""
    """What the user says, if a step asks."""
    glossary: dict[str, str] = Field(default_factory=dict)
    """The English of a record's labels, and of the values that the question translates."""


class Plan(Method):
    wording: Template
    """The question as a template over `given`."""
    given: dict[str, str]
    """The values that the question is about, by reference (`member.HG_NM`), and `today`."""
    english: English | None = None
    """The question again, if it is in Korean and has a translation."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        names = {key.partition(".")[0] for key in self.given}
        self.check(names)
        asked = templates.references(
            self.wording, *((self.english.question, self.english.reply) if self.english else ())
        )
        for reference in (*asked, *(reference for reference in self.references() if reference.name in names)):
            if reference.key not in self.given:
                raise ValueError(f"{reference.key} is not given")
        return self

    def say(self, template: str) -> str:
        """The question or the user's reply, filled in the language of the question."""
        if is_english(self.wording):
            return fill(template, self.given, {})
        return templates.fill(template, lambda reference: reference.apply(self.given[reference.key]))

    def subject(self) -> frozenset[tuple[str, str]]:
        """What the question states, whatever its words. A date of which it tells only the year counts as that year."""
        return frozenset(
            (told.key, templates.Reference(told.name, told.field, told.telling).apply(self.given[told.key]))
            for told in templates.references(self.wording)
        )
