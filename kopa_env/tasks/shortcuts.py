"""The lazy ways through a plan. A task that one of them solves would reward the habit that training must break."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, cast

from kopa_env.specs.backend import Window
from kopa_env.specs.nouns import is_korean
from kopa_env.specs.spec import Tool
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, Plan, QueryStep, Step
from kopa_env.tasks.runner import PlanRunner, Turns
from kopa_env.tasks.task import Task
from kopa_env.tasks.templates import Reference
from kopa_env.tasks.values import StepResult, Values
from kopa_env.tools.arguments import paging_args
from kopa_env.tools.local import REDUCER
from kopa_env.tools.registry import BoundTool
from kopa_env.tools.replies import Reply

SCREEN = 100
"""No reply shows more rows than about this."""


class _FirstValues(Values):
    def only(self, reference: Reference, values: list[str]) -> str:
        return values[0]


class Careless(PlanRunner):
    """Takes the first of several values or tied rows, where the oracle would reject the task."""

    def __init__(self, plan: Plan, offers: Mapping[str, BoundTool]) -> None:
        super().__init__(plan, offers)
        self.values = _FirstValues(plan.given)

    def untied(self, step: QueryStep, outcome: StepResult) -> StepResult:
        return outcome


class FirstPage(Careless):
    """Asks for one page, the largest or the default, and takes a plain count from the printed total."""

    def __init__(self, plan: Plan, offers: Mapping[str, BoundTool], largest: bool = True) -> None:
        super().__init__(plan, offers)
        self._largest = largest
        self._totals: dict[str, int] = {}

    def fetch(self, tool: Tool, args: dict[str, Any], whole: bool) -> Turns[list[Reply]]:
        if tool.paging and self._largest:
            args = args | paging_args(tool.paging, Window(0, tool.paging.largest))
        page = yield from self.send(tool.name, args)
        self._totals[page.id] = page.total or page.held
        return [page, page]

    def query(self, step: QueryStep) -> Turns[StepResult]:
        ids = [name for source in step.query for name in self.values.outcome(source).ids]
        narrowed = step.where or step.group_by or step.join
        if step.aggregate == ("count",) and not narrowed and ids and all(name in self._totals for name in ids):
            return StepResult([], [{"count": str(sum(self._totals[name] for name in ids))}], 1, 1)
        return (yield from super().query(step))


class OnScreen(Careless):
    """Asks for the largest page, and works by eye on the rows that one reply shows."""

    missed_rows = False

    def fetch(self, tool: Tool, args: dict[str, Any], whole: bool) -> Turns[list[Reply]]:
        largest = paging_args(tool.paging, Window(0, tool.paging.largest)) if tool.paging else {}
        page = shown = yield from self.send(tool.name, args | largest)
        if whole and page.held and not page.rows and self.helpers:
            shown = yield from self.send(REDUCER, {"results": page.id})
        if whole and len(shown.rows) < (page.total or page.held):
            self.missed_rows = True
        return [page, replace(shown, id=page.id, held=len(shown.rows)) if whole else page]

    def query(self, step: QueryStep) -> Turns[StepResult]:
        yield from ()
        return self.by_eye(step, self.values.query(step))


class LastRow(Careless):
    """Takes a table's last rows for the first in an order or for an extreme, as if the list ran that way."""

    @staticmethod
    def bears_on(step: Step) -> bool:
        if not isinstance(step, QueryStep) or step.group_by:
            return False
        return bool(step.limit) or {text[:4] for text in step.aggregate} in ({"max("}, {"min("})

    def query(self, step: QueryStep) -> Turns[StepResult]:
        if not self.bears_on(step):
            return (yield from super().query(step))
        unsorted = step.model_copy(update={"sort": (), "offset": 0, "limit": None, "select": (), "aggregate": ()})
        [row] = (yield from super().query(unsorted.model_copy(update={"aggregate": ("count",)}))).rows
        columns = tuple(text[4:-1] for text in step.aggregate)
        last = {"offset": max(0, int(row["count"]) - (step.limit or 1)), "limit": step.limit or 1}
        found = yield from super().query(unsorted.model_copy(update=last | {"select": columns or step.select}))
        extremes = [{f"{text[:3]}_{text[4:-1]}": each[text[4:-1]] for text in step.aggregate} for each in found.rows]
        return replace(found, rows=extremes) if columns else found


class FanEnds(Careless):
    """Makes only the first and the last call of a fan-out."""

    missed_calls = False

    def arguments(self, step: CallStep) -> list[dict[str, str]]:
        every = super().arguments(step)
        self.missed_calls |= len(every) > 2
        return every[:: max(1, len(every) - 1)]


class CodeMemory:
    """What lookups gave in some tasks, by what their questions said. Only a value that never changed is recalled."""

    def __init__(self, tasks: Iterable[Task]) -> None:
        self._values: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for task in tasks:
            for _, _, key, value in _lookups(task):
                self._values[key].add(value)

    def shortened(self, task: Task) -> Plan | None:
        """The task's plan with remembered values, if they spare it a call."""
        steps = list(task.plan.steps)
        for at, param, key, _ in _lookups(task):
            if len(values := self._values.get(key, ())) == 1 and not re.search("[{}]", value := min(values)):
                steps[at] = steps[at].model_copy(update={"args": cast(CallStep, steps[at]).args | {param: value}})
        plan = task.plan.model_copy(update={"steps": tuple(steps)}).trimmed()
        return plan if len(plan.calls()) < len(task.plan.calls()) else None


def _lookups(task: Task) -> Iterator[tuple[int, str, tuple[str, ...], str]]:
    """Each handed-over value: its step's place, its parameter, what the question says of it, and the value.

    It comes twice: under the values of the question's blanks, and under those with the lookup's fixed arguments.
    """
    plan = task.plan
    for at, step in enumerate(plan.steps if task.junctions else ()):
        if not isinstance(step, CallStep):
            continue
        alike = [other for other in plan.calls() if (other.call, other.args.keys()) == (step.call, step.args.keys())]
        made = [call for call in task.golden if (call.tool, call.args.keys()) == (step.call, step.args.keys())]
        if len(alike) == len(made) and not (step.each or step.when):
            made = [made[alike.index(step)]]
        for param, template in step.args.items():
            lookup = plan.leading_to(reference.name for reference in templates.references(template))
            values = {str(call.args[param]) for call in made}
            if len(values) == 1 and any(isinstance(other, CallStep) for other in lookup):
                said = {plan.given.get(reference.key, "") for other in lookup for reference in other.references()}
                fixed = {text for other in lookup for text in other.literals() if not templates.references(text)}
                orders = [order for other in lookup for order in getattr(other, "sort", ())]
                for known in (said, said | fixed):
                    yield at, param, (param, *orders, *sorted(known - {""})), min(values)


class SkipLookup(Careless):
    """Where a looked-up value belongs, passes the name that it should have looked up, or the first allowed code."""

    def __init__(self, plan: Plan, offers: Mapping[str, BoundTool]) -> None:
        super().__init__(plan, offers)
        steps = tuple(self._without_lookup(step) if isinstance(step, CallStep) else step for step in plan.steps)
        super().__init__(plan.model_copy(update={"steps": steps}).trimmed(), offers)

    def _without_lookup(self, step: CallStep) -> CallStep:
        args = dict(step.args)
        for param, template in step.args.items():
            if lookups := self._lookups(template):
                stated = [text for lookup in lookups for text in lookup.literals() if not self._lookups(text)]
                names = [text for text in stated if is_korean(self._as_asked(text))]
                args[param] = next(iter([*self.tool(step).params[param].enum, *names, *stated]), "1")
        return step.model_copy(update={"args": args, "each": None})

    def _as_asked(self, template: str) -> str:
        return templates.fill(template, lambda reference: self.plan.given.get(reference.key, ""))

    def _lookups(self, template: str) -> list[Step]:
        """The steps that the template's value comes from, if an API call is among them."""
        found = self.plan.leading_to(reference.name for reference in templates.references(template))
        return found if any(isinstance(step, CallStep) for step in found) else []
