"""A task that a person writes: a question, its answer and the tools, with no plan."""

import datetime as dt
import difflib
import hashlib
import re
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, StringConstraints, field_validator, model_validator

from kopa_env.specs.spec import Domain
from kopa_env.support.documents import Model
from kopa_env.support.errors import KopaError
from kopa_env.tasks.task import SEARCH_ALLOWANCE, Invocation, Task
from kopa_env.tools.local import ASK, CALCULATOR, CALL, FETCH_ALL, LOCAL_TOOLS, REDUCER, SEARCH
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.user import User
from kopa_rewards import answers
from kopa_rewards.context import in_context
from kopa_rewards.response import is_declining
from kopa_rewards.trace import Goal

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_OF_TWO_TYPES = re.compile(r"^\W?\d|[,;]")
"""Text such as `120개`, `5월 1일` or `가, 나`, which would be graded as a name and is seldom meant as one."""
_COMPACT_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")


def _typed(given: Any) -> Any:
    """An answer in its stored form, from one in which any part may be a plain value."""
    if isinstance(given, list | tuple):
        raise ValueError('say whether the order matters: write {"set": [...]} or {"ranking": [...]}')
    if isinstance(given, Set):
        given = {"set": sorted(given, key=repr)}
    if not isinstance(given, Mapping):
        answer = answers.as_answer(given)
        if isinstance(given, str) and (
            _COMPACT_DATE.fullmatch(given) or (isinstance(answer, answers.Name) and _OF_TWO_TYPES.search(given.strip()))
        ):
            raise ValueError(
                f'give the type of {given!r:.40}, as in {{"number": 120, "unit": "개"}}, {{"date": "2024-05-01"}}, '
                '{"name": "2호선"}, {"code": "10-2"} or {"set": ["가", "나"]}'
            )
        return answers.to_json(answer)
    stored = dict(given)
    for kind, body in given.items():
        if kind == "number" and isinstance(body, int | float | Decimal):
            stored[kind] = _typed(body)[kind]
        elif kind in ("set", "ranking") and isinstance(body, list | tuple):
            stored[kind] = [_typed(item) for item in body]
        elif kind == "record" and isinstance(body, Mapping):
            stored[kind] = [[label, _typed(value)] for label, value in body.items()]
    return stored


def _read_answer(given: Any) -> answers.Answer:
    try:
        answer = answers.from_json(_typed(given))
    except (TypeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    if isinstance(answer, answers.Decline) or (isinstance(given, str) and is_declining(f"\\boxed{{{given}}}")):
        raise ValueError("declining needs a plan, whose calls tell a finding from a guess")
    return answer


class PlanFreeTask(Model):
    """A task with a typed answer and no plan. It is graded on RESPONSE alone, and has no oracle.

    Args:
        question: What the agent is asked, word for word. It should name any unit or rounding.
        answer: A plain number, name, code, date or time; a `kopa_rewards.Answer`; or its form in a task file.
        tools: The API tools to offer. An arena adds their key tools and the usual local tools.
        source: The rows on which the answer holds: `sandbox:SEED` or `mirror:DIGEST`. It is played on no others.
        id: By default, made from the question and the source.
        today: The date in the prompt. By default, that of the source.
        scenario: Tasks that share one count as one sample in an interval. By default, each task is its own.
        domain: By default, that of its first API tool.
        platforms: An arena fills in those of its tools.
        max_calls: The call limit.
        search: The API tools are not listed, and the agent has to find them.
        tags: Labels to group results by.
    """

    model_config = Model.model_config | {"coerce_numbers_to_str": True}

    question: _Text
    answer: Annotated[answers.Answer, PlainValidator(_read_answer), PlainSerializer(answers.to_json)]
    tools: tuple[_Text, ...] = Field(min_length=1)
    source: _Text
    id: str = ""
    today: dt.date | None = None
    scenario: str = ""
    domain: Domain = "other"
    platforms: tuple[str, ...] = ()
    max_calls: int = Field(default=20, ge=1)
    search: bool = False
    tags: tuple[str, ...] = ()
    format: Literal[1] = 1

    # What only a plan gives a `Task`.
    plan: ClassVar[None] = None
    pattern: ClassVar[None] = None
    cardinality: ClassVar[None] = None
    level: ClassVar[None] = None
    tokens: ClassVar[None] = None
    rung: ClassVar[None] = None
    subset: ClassVar[None] = None
    state: ClassVar[None] = None
    proof: ClassVar[None] = None
    golden: ClassVar[tuple[Invocation, ...]] = ()
    withheld: ClassVar[tuple[str, ...]] = ()
    translation: ClassVar[str] = ""
    user: ClassVar[User] = User()

    @model_validator(mode="before")
    @classmethod
    def _named(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        for key in sorted(given.keys() - cls.model_fields.keys()):
            if key in Task.model_fields:
                raise ValueError(f"plan: missing, though {key} belongs to a task with a plan")
            close = difflib.get_close_matches(key.lower(), [*cls.model_fields, "plan"], n=1)
            raise ValueError(f"{key}: not a key of a task" + (f"; did you mean {close[0]}?" if close else ""))
        if "source" not in given and "answer" in given:
            raise ValueError(
                'source: missing. An answer holds only on the rows that it was read from, so name them: "sandbox:0" '
                'for the default sandbox, or the "mirror:DIGEST" that `kopa mirror show` prints'
            )
        if isinstance(question := given.get("question"), str):  # as pasted from a web page
            given = given | {"question": question.replace("\xa0", " ").strip()}
        asked = f"{given.get('source')} {given.get('question')}".encode(errors="replace")
        task_id = f"task-{hashlib.sha256(asked).hexdigest()[:12]}" if given.get("id") in (None, "") else given["id"]
        return given | {"id": task_id, "scenario": given.get("scenario") or task_id}

    @field_validator("source")
    @classmethod
    def _is_fixed(cls, source: str) -> str:
        if source in ("live", "cached"):
            raise ValueError(
                "on live rows only a plan can show that an answer still holds, and tell an outage from the agent's "
                "fault. Copy the tables with `kopa mirror pull`, and name that mirror"
            )
        if not re.fullmatch(r"sandbox:(0|-?[1-9]\d*)|mirror:\w+", source):
            raise ValueError(f"write sandbox:SEED, or the mirror:DIGEST that `kopa mirror show` prints, not {source!r}")
        return source

    @property
    def kinds(self) -> tuple[str, ...]:
        """As for a `Task`."""
        return ("search",) * self.search

    def in_english(self) -> Self:
        """Its question is asked word for word in any language."""
        return self

    def goal(self, helpers: bool = True) -> Goal:
        """What its episodes are scored against, which is the same with or without `helpers`."""
        limit = self.max_calls + SEARCH_ALLOWANCE * self.search
        return Goal(in_context(self.answer, self.question), None, (), None, limit)

    def completed(self, registry: ToolRegistry) -> Self:
        """With what follows from its tools and from the backend of its source."""
        local = LOCAL_TOOLS.keys() - registry.catalog.shadowed
        by_options = local & {ASK, FETCH_ALL, REDUCER, SEARCH, CALL}
        names = [name for name in self.tools if name not in by_options and not re.fullmatch("get_.*_api_key", name)]
        try:
            if not (apis := [registry.tool(name) for name in names if name not in local]):
                raise KopaError("it names no API tool; `kopa tools list` shows them")
        except KopaError as error:
            raise KopaError(f"task {self.id} ({self.question[:40]}): {error}") from None
        platforms = tuple(dict.fromkeys(tool.platform.name for tool in apis))
        keys = [tool.platform.key_tool for tool in apis if tool.platform.key]
        tools = tuple(dict.fromkeys([*(name for name in names if name != CALCULATOR), *keys, CALCULATOR]))
        domain = apis[0].domain if self.domain == "other" else self.domain
        today = self.today or registry.backend.today
        return self.model_copy(update={"tools": tools, "platforms": platforms, "domain": domain, "today": today})


AnyTask = Task | PlanFreeTask


def with_plans(tasks: Iterable[AnyTask], purpose: str, advice: str = "") -> list[Task]:
    """The same tasks, for a `purpose` that cannot do without their plans."""
    tasks = list(tasks)
    if lacking := [task.id for task in tasks if isinstance(task, PlanFreeTask)]:
        which = f"{len(lacking)} of these {len(tasks)} have none, such as {lacking[0]}"
        which = which if len(tasks) > 1 else f"{lacking[0]} has none"
        raise KopaError(f"{purpose} applies only to tasks with a plan, and {which}{advice and '; '}{advice}")
    return [task for task in tasks if isinstance(task, Task)]
