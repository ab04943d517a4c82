"""Carries out a plan from what the replies show, and from nothing else.

Grounding and the oracle both use it, so a task exists only if its text interface is enough to solve it.
"""

import math
import re
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Platform, Tool
from kopa_env.support.errors import CallError, Rejected
from kopa_env.support.phrases import korean
from kopa_env.tasks.plan import CalculateStep, CallStep, Plan, QueryStep, Step, Test, ValueStep, WriteStep
from kopa_env.tasks.templates import TOTAL
from kopa_env.tasks.values import StepResult, Values, build_answer
from kopa_env.tools import reducer
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.arguments import paging_args
from kopa_env.tools.conditions import passing
from kopa_env.tools.frames import Frame
from kopa_env.tools.local import ASK, CALCULATOR, FETCH_ALL, REDUCER
from kopa_env.tools.observations import CLIPPED
from kopa_env.tools.registry import BoundTool, ToolRegistry
from kopa_env.tools.replies import Reply
from kopa_rewards.answers import Answer

T = TypeVar("T")
Turns = Generator[list[ToolCall], list[Reply], T]
"""Yields the calls of a turn, is sent what their replies show, and returns its result."""

FAN_OUT = 5
"""In the paper, a step with more rows than this is reduced rather than fanned out over."""
READ_BY_EYE = 10
"""Up to this many rows, a pick or a count needs no call to the reducer."""
_MOST_PAGES = 50
_NAME_LISTS = ("results", "group_by", "aggregate", "sort", "select", "find_columns")


@dataclass
class Performed:
    """A step that ran."""

    step: Step
    replies_before: int
    calls: list[ToolCall] = field(default_factory=list)
    """The API or workspace calls that it stands for, without key and paging."""
    first_pages: list[Reply] = field(default_factory=list)


class PlanRunner:
    def __init__(self, plan: Plan, offers: Mapping[str, BoundTool]) -> None:
        self.plan = plan
        self.values = Values(plan.given)
        self.performed: list[Performed] = []
        self.helpers = REDUCER in offers
        self.offers = offers
        self.phrases = korean()
        """The language in which it asks the user."""
        self.candidates: list[dict[str, str]] = []
        """The rows between which the user was asked to choose."""
        self._keys: dict[str, str] = {}
        self._unnamed: dict[str, dict[str, str]] = {}
        self._replies = 0
        self._unfinished = [step.id for step in plan.steps]
        self._queried = {source for step in plan.steps for source in step.sources()}

    def play(self) -> Turns[Answer | None]:
        """Every turn holds all the calls that are ready. Raises Rejected where the plan does not work out."""
        job = self._play()
        shown: Any = None
        while True:
            try:
                calls = job.send(shown)
            except StopIteration as stop:
                return stop.value  # type: ignore[no-any-return]
            shown = yield calls
            self._replies += len(shown)

    def tool(self, step: CallStep) -> Tool:
        target = self.offers[step.call].target if step.call in self.offers else None
        if not isinstance(target, Tool):
            raise Rejected("error", f"{step.call} is not an API tool")
        return target

    def fields_used(self, step: Step) -> list[str]:
        used = (reference.field for reference in self.plan.references() if reference.name == step.id)
        return [name for name in dict.fromkeys(used) if name and name != TOTAL]

    def needs_rows(self, step: Step) -> bool:
        """False where the printed total is all that the plan takes from a step."""
        return step.id in self._queried or bool(self.fields_used(step))

    def arguments(self, step: CallStep) -> list[dict[str, str]]:
        """The arguments of each of the step's calls."""
        rows = self.values.rows(step.each) if step.each else [{}]
        calls = [{name: self.values.fill(text, step.each, row) for name, text in step.args.items()} for row in rows]
        distinct = list({tuple(args.values()): args for args in calls}.values())
        if step.each and not step.fewest <= len(distinct) <= step.most:
            allowed = f"{step.fewest} to {step.most}"
            raise Rejected("fan_out", f"step {step.id} would make {len(distinct)} calls, not {allowed}")
        return distinct

    def fetch(self, tool: Tool, args: dict[str, Any], whole: bool) -> Turns[list[Reply]]:
        """The first page, then the results that together hold every row if `whole` asks for them."""
        first = yield from self.send(tool.name, args)
        if not whole or not (first.more_pages or (len(first.rows) < first.held and not self.helpers)):
            return [first, first]
        if self.helpers:
            return [first, (yield from self.send(FETCH_ALL, {"result": first.id}))]
        if not tool.paging or first.total is None:
            raise Rejected("hidden", f"the rest of {tool.name} cannot be paged through")
        # Rows differ in length, so a page that is sure to be shown whole is smaller than what this one showed.
        size = first.held if len(first.rows) == first.held else max(1, len(first.rows) * 3 // 4)
        starts = range(size if size == first.held else 0, first.total, size)
        if math.ceil(first.total / size) > _MOST_PAGES:
            raise Rejected("hidden", f"{tool.name} has too many pages to read")
        pages = [self.send(tool.name, args | paging_args(tool.paging, Window(start, size))) for start in starts]
        return [first, *[first] * (size == first.held), *(yield from _together(pages))]

    def send(self, name: str, args: dict[str, Any]) -> Turns[Reply]:
        """One call, repeated while the service drops it."""
        while True:
            [shown] = yield [ToolCall(name, args)]
            if shown.partial:
                raise Rejected("partial", f"{name} gave a result whose end was not seen")
            if not shown.error:
                return shown
            if shown.error != "transient":
                raise Rejected("error", f"{name} answered {shown.error}: {shown.value}")

    def query(self, step: QueryStep) -> Turns[StepResult]:
        request = self.values.query(step)
        if not (step.select or step.group_by or step.aggregate or step.id in self._queried) and self.fields_used(step):
            request["select"] = self.fields_used(step)
        sources = [self.values.outcome(name) for name in step.query]
        others = [self.values.outcome(name) for name in step.join.results] if step.join else []

        arithmetic = step.derive or any(text.startswith(("sum", "avg")) for text in step.aggregate)
        easy = not arithmetic and step.id not in self._queried and sum(s.held for s in sources + others) <= READ_BY_EYE
        if easy or not self.helpers:
            try:
                return self.by_eye(step, request)
            except Rejected:
                if not self.helpers:
                    raise
        if step.join:
            request["join"]["results"] = ", ".join(name for other in others for name in other.ids)
        ids = [name for source in sources for name in source.ids]
        return StepResult.of([(yield from self._reduce({"results": ids, **request}))])

    def by_eye(self, step: QueryStep, request: dict[str, Any]) -> StepResult:
        """The query worked out on the shown rows, as a reader would."""
        sources = _shown([self.values.outcome(name) for name in step.query])
        others = _shown([self.values.outcome(name) for name in step.join.results]) if step.join else None
        try:
            result = reducer.reduce(sources, reducer.Query.model_validate(request), others)
        except CallError as error:
            raise Rejected("hidden", str(error)) from error
        rows = [dict(zip(result.columns, row, strict=True)) for row in result.rows]
        return StepResult([], rows, len(rows), len(rows), tied=result.tied)

    def holds(self, test: Test) -> bool:
        left, op, right = test
        return bool(passing([self.values.fill(left)], op, self.values.operand(op, right)))

    def write_arguments(self, step: WriteStep) -> dict[str, Any]:
        args: dict[str, Any] = {}
        for name, value in step.args.items():
            listed = [value] if isinstance(value, str) else value
            if name == "rows":
                args[name] = self.values.table(listed)
            else:
                args[name] = self.values.expand(listed) if name == "items" else self.values.fill(listed[0])
        return args

    def _play(self) -> Turns[Answer | None]:
        certain = [self.tool(step).platform for step in self.plan.steps if isinstance(step, CallStep) and not step.when]
        yield from _together([self._key(platform) for platform in {p.name: p for p in certain}.values()])
        yield from _together([self._step(step) for step in self.plan.steps])
        return build_answer(self.plan.answer, self.values) if self.plan.answer else None

    def _step(self, step: Step) -> Turns[None]:
        needs = step.needs()
        while not needs.isdisjoint(self._unfinished):
            yield []
        if step.when is None or self.holds(step.when):
            performed = Performed(step, self._replies)
            self.performed.append(performed)
            self.values.bind(step.id, (yield from self._perform(step, performed)))
        self._unfinished.remove(step.id)

    def _perform(self, step: Step, performed: Performed) -> Turns[StepResult]:
        match step:
            case CallStep():
                return (yield from self._call(step, performed))
            case QueryStep():
                yield from self._ask(step)
                outcome = yield from self.query(step)
                return self.untied(step, outcome)
            case CalculateStep():
                expression = self.values.formula(step.calculate)
                return StepResult(value=(yield from self.send(CALCULATOR, {"expression": expression})).value)
            case ValueStep():
                return StepResult(value=self.values.fill(step.value))
            case WriteStep():
                performed.calls.append(ToolCall(step.write, self.write_arguments(step)))
                yield from self.send(step.write, dict(performed.calls[0].args))
                return StepResult()

    def _ask(self, step: QueryStep) -> Turns[None]:
        if step.ask and sum(self.values.outcome(name).held for name in step.query) > 1:
            columns = [column for column, _, _ in step.where]
            self.candidates = [row for name in step.query for row in self.values.rows(name, columns)]
            told = dict.fromkeys(" ".join(row[name] for name in columns) for row in self.candidates)
            yield from self.send(ASK, {"question": self.phrases("which_one", candidates=" / ".join(told))[:900]})

    def untied(self, step: QueryStep, outcome: StepResult) -> StepResult:
        if outcome.tied:
            raise Rejected("tie", f"step {step.id} has a tie")
        return outcome

    def _call(self, step: CallStep, performed: Performed) -> Turns[StepResult]:
        tool = self.tool(step)
        key = yield from self._key(tool.platform)
        every = self.arguments(step)
        performed.calls += [ToolCall(tool.name, args) for args in every]
        whole = self.needs_rows(step)
        fetched = yield from _together([self.fetch(tool, key | args, whole) for args in every])
        performed.first_pages += [pages[0] for pages in fetched]
        outcome = StepResult.of([page for pages in fetched for page in pages[1:]], counted=not whole)
        if self.helpers and whole:
            yield from self._find_columns(step, performed.first_pages)
        if self.helpers and (fields := self.fields_used(step)) and not outcome.shows(fields):
            picked = yield from self._reduce({"results": outcome.ids, "select": fields})
            return StepResult(outcome.ids, picked.rows, outcome.held, outcome.total)
        return outcome

    def _find_columns(self, step: CallStep, pages: list[Reply]) -> Turns[None]:
        """Search, by their labels, for the columns that the plan takes from a step and that no reply has named."""
        named = len(self.tool(step).fields) - max(page.other_columns for page in pages)
        hidden = self._unnamed.setdefault(step.call, dict(list(self.tool(step).fields.items())[named:]))
        if not hidden:
            return
        derived, used = {step.id}, []
        for later in self.plan.steps:
            if isinstance(later, QueryStep) and derived.intersection(later.sources()):
                derived.add(later.id)
                used.append(later.model_dump_json(exclude={"id", "query", "when"}, exclude_defaults=True))
        text = " ".join([*used, *(ref.field for ref in self.plan.references() if ref.name in derived)])
        if wanted := [name for name in hidden if re.search(rf"\b{re.escape(name)}\b", text)]:
            labels = [hidden.pop(name).partition("(")[0] or name for name in wanted]
            yield from self._reduce({"results": [pages[0].id], "find_columns": labels})

    def _reduce(self, request: dict[str, Any]) -> Turns[Reply]:
        """The reducer's schema takes a list of names as one text, which does for any without a comma or a bracket."""
        lists = {name: request[name] for name in _NAME_LISTS if name in request}
        listed = {name: ", ".join(items) for name, items in lists.items() if not re.search(r"[,\[{]", "".join(items))}
        return self.send(REDUCER, request | listed)

    def _key(self, platform: Platform) -> Turns[dict[str, str]]:
        if platform.key is None:
            return {}
        if platform.name not in self._keys:
            self._keys[platform.name] = ""  # Claimed, so that a step beside this one waits instead of asking too.
            self._keys[platform.name] = (yield from self.send(platform.key_tool, {})).value
        while not self._keys[platform.name]:
            yield []
        return {platform.key.param: self._keys[platform.name]}


def _shown(results: list[StepResult]) -> Frame:
    rows = [row for result in results for row in result.rows]
    if not rows or len(rows) < sum(result.held for result in results):
        raise Rejected("hidden", "not every row is shown")
    columns = [name for name in rows[0] if all(name in row and not row[name].endswith(CLIPPED) for row in rows)]
    return Frame(tuple(columns), [tuple(row[name] for name in columns) for row in rows], {}, len(rows))


def _together(jobs: Sequence[Turns[T]]) -> Turns[list[T]]:
    """Runs jobs side by side, merging their calls into shared turns. A job that yields no call is waiting."""
    results: dict[int, T] = {}
    inbox: dict[int, Any] = dict.fromkeys(range(len(jobs)))
    while True:
        asked = {}
        for index, shown in inbox.items():
            try:
                asked[index] = jobs[index].send(shown)
            except StopIteration as stop:
                results[index] = stop.value
        if not asked:
            return [results[index] for index in range(len(jobs))]
        wanted = [call for calls in asked.values() for call in calls]
        replies = iter((yield wanted) if wanted else ())
        inbox = {index: [next(replies) for _ in calls] for index, calls in asked.items()}


def needed_tools(plan: Plan, registry: ToolRegistry, among: tuple[str, ...] = ()) -> list[Tool]:
    """Naming their platforms in `among` saves reading the other specs."""
    return [registry.tool(name, among) for name in dict.fromkeys(s.call for s in plan.steps if isinstance(s, CallStep))]
