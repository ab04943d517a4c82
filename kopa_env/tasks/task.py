"""A task: a question, its plan, and what running the plan on one source gave."""

import datetime as dt
from bisect import bisect_left
from dataclasses import replace
from itertools import compress
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from kopa_env.specs.backend import Subset
from kopa_env.specs.spec import Domain
from kopa_env.support.documents import Model
from kopa_env.support.errors import CallError, KopaError
from kopa_env.tasks import templates
from kopa_env.tasks.english import fill, is_english, relabelled
from kopa_env.tasks.plan import CallStep, Plan, TrapKind
from kopa_env.tools.local import ASK
from kopa_env.tools.user import User
from kopa_env.tools.workspace import WRITERS, Workspace
from kopa_rewards import answers
from kopa_rewards.context import in_context
from kopa_rewards.trace import Goal, GoldenCall, Proof, State

FORMAT = 1
LEVELS = ("1", "2-5", "6-100", "101-1000", ">1000")
KINDS = ("search", "asking", "declining", "trap")
"""What a task may ask for beyond chained calls."""
SEARCH_ALLOWANCE = 6
"""Calls added to the limit in search mode, where trying a likely tool costs its key and a call."""

Pattern = Literal["SEQ", "FAN", "DRV", "SEM", "CMP", "COND", "MIXED"]
Reach = Literal["observation", "beyond_observation", "beyond_largest_page"]
_Answer = Annotated[
    answers.Answer,
    PlainValidator(lambda data: data if isinstance(data, answers.Answer) else answers.from_json(data)),
    PlainSerializer(answers.to_json),
]


def level_of(cardinality: int) -> str:
    return LEVELS[bisect_left((1, 5, 100, 1000), cardinality)]


class Invocation(Model):
    """A call that a task stores, with the values of its arguments."""

    tool: str
    args: dict[str, Any] = Field(default_factory=dict)


class Junction(Model):
    """An output field of one API tool filling a parameter of another."""

    kind: Literal["SEQ", "FAN", "DRV"]
    tool: str
    field: str
    to: str
    param: str
    values: int
    """How many rows the field's tool returned."""


class Rung(Model):
    """A task's place in its family: `size` rows in one result, or `size` calls in one fan-out."""

    axis: Literal["rows", "calls"]
    size: int = Field(ge=1)
    subset: Subset
    """The rows that its episodes are played on."""


class Task(Model):
    """A question, the plan that answers it, and what that plan gave on one backend. It is immutable.

    `load_tasks` reads tasks, and `kopa tasks build` makes them. To type an answer yourself, use `PlanFreeTask`.

    Attributes:
        id: What `Arena.start` and the `task_id` option of `reset` take.
        question: What the agent is asked. `english` has it in English.
        source: The rows on which the result holds: sandbox:SEED, mirror:DIGEST or live.
        today: The date that the prompt states.
        scenario: The name of the template that it was drawn from.
        tools: Those that it offers, from its `platforms`.
        plan: The steps that compute the result. The oracle follows them.
        answer: The right answer, or None if the task asks only for `writes` to the workspace.
        golden: The calls that ACTION looks for.
        optimal_calls: How many calls the plan needs.
        max_calls: The limit on an episode's calls, to which search mode adds a few.
        pattern: How its calls are joined. To group tasks there are also `domain`, `level`, `reach`, `kinds` and `tags`.

    The agent must see none of `plan`, `answer`, `writes` and `golden`.
    """

    format: Literal[1]
    id: str = Field(min_length=1)
    question: str = Field(min_length=1)
    source: Annotated[str, Field(pattern=r"^(sandbox:-?\d+|mirror:\w+|live)$")]
    digests: dict[str, str] = Field(default_factory=dict)
    """Of the generated tables that its answer comes from, by tool."""
    today: dt.date
    scenario: str
    domain: Domain
    platforms: tuple[str, ...]
    tools: tuple[str, ...]
    """Those offered, without the two helpers and `ask_user`."""
    search: bool = False
    """By default the API tools are not listed, and the agent has to find them."""
    withheld: tuple[str, ...] = ()
    """Tools and platforms that search mode leaves out."""
    plan: Plan

    answer: _Answer | None = None
    writes: tuple[Invocation, ...] = ()
    """The calls that make the target state."""
    clarification: str = ""
    """If the question fits several candidates, what the user says when asked."""
    proof: Proof | None = None
    """If it has no answer, the calls that show that."""
    decoys: dict[TrapKind, _Answer] = Field(default_factory=dict)
    """The wrong answers that its traps lead to."""
    golden: tuple[Invocation, ...] = Field(min_length=1)
    optimal_calls: int = Field(ge=1)
    max_calls: int = Field(ge=1)
    unaided_calls: int | None = Field(default=None, ge=1)
    """The optimum without the helpers; None if the task cannot be done without them."""

    pattern: Pattern
    junctions: tuple[Junction, ...] = ()
    cardinality: int
    """The most rows that the plan takes from one step. A task with no answer has its twin's, so filters keep both."""
    reach: Reach
    """Where the rows that it needs lie."""
    parallel: bool
    tokens: int
    """The estimated length of the oracle's episode."""
    tags: tuple[str, ...] = ()
    """Labels to group results by, such as the way in which a held-out task is new."""
    rung: Rung | None = None
    """If it is one of a ladder's tasks, whose family is its scenario."""
    english: str = ""
    """The question in English, with its sentences on the answer's form."""

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        if unknown := {write.tool for write in self.writes} - WRITERS.keys():
            raise ValueError(f"writes: {min(unknown)} is not a workspace tool")
        called = {getattr(step, "call", None) or getattr(step, "write", None) for step in self.plan.steps}
        if absent := {*filter(None, called), *(call.tool for call in self.golden)} - {*self.tools, ASK}:
            raise ValueError(f"tools: {min(absent)} is needed but not offered")
        if isinstance(self.answer, answers.Decline) != bool(self.proof):
            raise ValueError("proof: a task has one if its answer is to decline, and only then")
        if self.max_calls < self.optimal_calls:
            raise ValueError("max_calls: below optimal_calls")
        try:
            self.goal()
        except CallError as error:
            raise ValueError(f"writes: {error}") from None
        return self

    @property
    def level(self) -> str:
        """The cardinality level, one of `LEVELS`."""
        return level_of(self.cardinality)

    @property
    def subset(self) -> Subset | None:
        return self.rung.subset if self.rung else None

    @property
    def kinds(self) -> tuple[str, ...]:
        """Which of `KINDS` it is, and then each of its traps, as `trap:KIND`."""
        marks = (self.search, self.clarification, self.proof, self.plan.traps)
        return (*compress(KINDS, marks), *(f"trap:{trap.kind}" for trap in self.plan.traps))

    @property
    def user(self) -> User:
        """The scripted user who answers `ask_user`."""
        if not (self.clarification and (asking := self.plan.asking())):
            return User()
        steps = self.plan.behind(asking.id)
        stated = {reference.key for reference in templates.references(self.plan.wording)}
        used = templates.references(*(text for step in steps for text in step.literals()))
        names = {reference.apply(self.plan.given[reference.key]) for reference in used if reference.key in stated}
        tools = frozenset(step.call for step in steps if isinstance(step, CallStep))
        names.update(str(value) for call in self.golden if call.tool in tools for value in call.args.values())
        marks = frozenset(self.plan.given.get(each.key, "") for each in templates.references(*asking.values()))
        return User(self.clarification, tools, frozenset(name for name in names if not name.isdigit()), marks - {""})

    @property
    def state(self) -> State | None:
        """The workspace that its `writes` leave, if it has any."""
        workspace = Workspace()
        for write in self.writes:
            workspace.write(write.tool, write.args)
        return workspace.state if self.writes else None

    @property
    def translation(self) -> str:
        """For a reader, the question in the language that it is not asked in. It is empty if there is only one."""
        return self.plan.say(self.plan.wording) if self.question == self.english else self.english

    def in_english(self) -> Self:
        """The task as it is played with `language="en"`."""
        words = self.plan.english
        if self.question == self.english or is_english(self.plan.wording):
            return self
        if not (words and self.english):
            raise KopaError(
                f"task {self.id} has no English question. Give its scenario an `english` one, if it is yours, "
                "and ground the tasks again with `kopa tasks build --tasks FILE`"
            )
        proof = self.proof
        if proof and proof.unserved in words.glossary:
            proof = replace(proof, unserved=f"{proof.unserved} {words.glossary[proof.unserved]}")
        changes = {
            "question": self.english,
            "clarification": self.clarification and fill(words.reply, self.plan.given, words.glossary),
            "answer": self.answer and relabelled(self.answer, words.glossary),
            "decoys": {kind: relabelled(decoy, words.glossary) for kind, decoy in self.decoys.items()},
            "proof": proof,
        }
        return self.model_copy(update=changes)

    def goal(self, helpers: bool = True) -> Goal:
        """What an episode is scored against. Without `helpers`, the optimum is `unaided_calls`."""
        golden = tuple(GoldenCall(call.tool, call.args) for call in self.golden)
        optimum = self.optimal_calls if helpers else self.unaided_calls or self.optimal_calls
        answer, limit = (
            self.answer and in_context(self.answer, self.question),
            self.max_calls + SEARCH_ALLOWANCE * self.search,
        )
        return Goal(answer, self.state, golden, optimum, limit, bool(self.clarification), self.proof)
