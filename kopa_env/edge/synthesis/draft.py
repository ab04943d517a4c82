"""A plan and its question in the making. Each step is run as it is added, so the next can be fitted to its rows."""

import copy
import random
from collections.abc import Sequence
from typing import Any, Self, TypeVar

from pydantic import TypeAdapter

from kopa_env.edge.synthesis.reading import Reader
from kopa_env.edge.synthesis.solving import ReferenceSolver
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import Step
from kopa_env.tasks.runner import FAN_OUT

T = TypeVar("T")
Topic = tuple[str, str, str]
"""A platform, and a parameter's label and hint: tools that share these take the same values."""

SUBJECT, DETAIL = "g", "p"
"""How the names of stated values begin: what a question is about, and its pivots and titles."""
SAID = "said"
UNFIT = "unfit"
"""The kind of rejection for a draw that led nowhere. It is no verdict on a task."""

STEP: TypeAdapter[Step] = TypeAdapter(Step)


class PlanDraft:
    def __init__(self, reader: Reader, rng: random.Random) -> None:
        self.rng = rng
        self.given = {"today": reader.registry.backend.today.isoformat()}
        self.today = self.given["today"].replace("-", "")
        self.sheet = ReferenceSolver(reader, self.given)
        self.steps: list[Step] = []
        self.openings: list[str] = []
        """Sentences that introduce a thing, so that the question need not nest its description."""
        self.nested = False
        """Everything has to be said in one phrase."""
        self.wide = True
        """Steps may take more rows than a fan-out could."""
        self.topics: dict[Topic, str] = {}
        self.others: dict[str, Sequence[tuple[str, str]]] = {}
        """For a stated subject: other values that could stand in its place, each with how it is said."""
        self.singles: set[str] = set()
        """Steps that the question speaks of as one thing."""
        self._names = [0]

    def pick(self, options: Sequence[T]) -> T:
        if not options:
            raise Rejected(UNFIT, "nothing to choose from")
        return self.rng.choice(options)

    def name(self, prefix: str) -> str:
        self._names[0] += 1
        return f"{prefix}{self._names[0]}"

    def state(self, value: str, said: str = "", prefix: str = SUBJECT) -> str:
        """The name under which the plan and the question refer to a value."""
        name = self.name(prefix)
        self.given[name] = value
        if said:
            self.given[f"{name}.{SAID}"] = said
        return name

    def add(self, **fields: Any) -> str:
        """The id of the step, which is an earlier one's if that does the same."""
        step = STEP.validate_python({"id": self.name("s"), **fields})
        for earlier in self.steps:
            if type(earlier) is type(step) and earlier.model_copy(update={"id": step.id}) == step:
                return earlier.id
        if not self.wide and any(len(self.sheet.found[name].table) > FAN_OUT for name in step.sources()):
            raise Rejected(UNFIT, "another cardinality was ordered")
        self.sheet.run(step)
        self.steps.append(step)
        return step.id

    def fork(self) -> Self:
        """A draft whose further steps are its own. Names and stated values stay shared."""
        twin = copy.copy(self)
        twin.steps, twin.topics = list(self.steps), dict(self.topics)
        return twin
