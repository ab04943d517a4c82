"""The two lazy ways through a plan. A task that one of them solves would reward the habit that training must break."""

import re
from collections.abc import Mapping
from typing import Any

from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Tool
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, Plan, QueryStep, Step
from kopa_env.tasks.runner import PlanRunner, Turns
from kopa_env.tasks.templates import Reference
from kopa_env.tasks.values import StepResult, Values
from kopa_env.tools.arguments import paging_args
from kopa_env.tools.registry import BoundTool
from kopa_env.tools.replies import Reply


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
                names = [text for text in stated if re.search("[가-힣]", self._as_asked(text))]
                args[param] = next(iter([*self.tool(step).params[param].enum, *names, *stated]), "1")
        return step.model_copy(update={"args": args, "each": None})

    def _as_asked(self, template: str) -> str:
        return templates.fill(template, lambda reference: self.plan.given.get(reference.key, ""))

    def _lookups(self, template: str) -> list[Step]:
        """The steps that the template's value comes from, if an API call is among them."""
        found = self.plan.leading_to(reference.name for reference in templates.references(template))
        return found if any(isinstance(step, CallStep) for step in found) else []
