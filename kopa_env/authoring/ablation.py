"""A plan with one piece left out must give another result, or its task would pay for skipping that piece."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.dry_run import DryRun, dry_run
from kopa_env.tasks.plan import AnswerPlan, CalculateStep, CallStep, Plan, QueryStep, Step, ValueStep
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tasks.shortcuts import SCREEN, Careless, FanEnds, FirstPage, LastRow, OnScreen
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry
from kopa_rewards.answers import Answer

Piece = Literal["sort", "extreme", "condition", "argument", "source", "join", "fan-out", "operand", "test"]


@dataclass(frozen=True, slots=True)
class Ablation:
    piece: Piece
    what: str
    plan: Plan
    narrows: tuple[int, ...] = ()
    """The places of the queries whose rows the piece should narrow."""


class Ablator:
    """The lazier plans of one task, played as carelessly as a policy would play them."""

    def __init__(self, task: Task, registry: ToolRegistry) -> None:
        self._task, self._plan, self._backend = task, task.plan, registry.within(task.subset).backend
        self.offers = registry.offers(task.tools, task.platforms, helpers=True)
        self._honest = dry_run(PlanRunner(task.plan, self.offers), self.offers, self._backend).runner
        # The user's choice is no piece to leave out: it may well be the first row, and a guess at it never counts.
        ran = [performed.step for performed in self._honest.performed if performed.step is not task.plan.asking()]
        self._ran = {at: step for at, step in enumerate(task.plan.steps) if step in ran}

    def ablations(self) -> Iterator[Ablation]:
        """Each piece on its own, and then all of a kind, since two omissions can cancel out or cover for each other."""
        for at, step in self._ran.items():
            if isinstance(step, QueryStep):
                yield from self._of_query(at, step)
            elif isinstance(step, CallStep) and step.each:
                yield Ablation("fan-out", f"all but the first call of step {step.id}", self._with({at: {"each": None}}))
            elif isinstance(step, CalculateStep):
                yield from self._of_calculation(at, step)
        queries = {at: step for at, step in self._ran.items() if isinstance(step, QueryStep)}
        if len(sorts := [at for at, step in queries.items() if step.sort]) > 1:
            yield Ablation("sort", "every sort", self._with({at: {"sort": ()} for at in sorts}))
        if len(tests := {at: self._unconditioned(step) for at, step in queries.items() if step.where}) > 1:
            yield Ablation("condition", "every condition", self._with(tests), tuple(tests))
        yield from self._of_branches()

    def pays(self, ablation: Ablation) -> bool:
        return self.solves(Careless(ablation.plan, self.offers))

    def solves(self, runner: PlanRunner) -> bool:
        played = self._play(runner)
        return bool(played and played.would_pass(self._task.answer, self._task.state or (), self._task.proof))

    def is_idle(self, ablation: Ablation) -> bool:
        """Whether the piece removes no row, as with lunch at a school that has no other meal."""
        counts = ((self._count(self._plan, at), self._count(ablation.plan, at)) for at in ablation.narrows)
        return bool(ablation.narrows) and all(kept is not None and kept == offered for kept, offered in counts)

    def needless_argument(self) -> str | None:
        """One without which a call brings too many rows to show, and yet their example values give the right result.

        It counts if that spares a lookup, or if no later call needs the row. Otherwise the wider call is a fair search.
        """
        calls = self._plan.calls()
        for at, step in self._ran.items():
            if not (isinstance(step, CallStep) and not step.each and self._honest.fields_used(step)):
                continue
            is_last = not any(step in self._plan.leading_to(later.needs()) for later in calls)
            for name in (name for name in step.args if not self._honest.tool(step).params[name].required):
                args = {key: value for key, value in step.args.items() if key != name}
                wider = step.model_copy(update={"id": f"{step.id} all", "args": args})
                first = QueryStep(id=step.id, when=step.when, query=(wider.id,)).model_copy(update={"limit": 1})
                reader = FirstPage(self._instead(at, wider, first).trimmed(), self.offers, largest=False)
                if (is_last or len(reader.plan.calls()) < len(calls)) and self.solves(reader):
                    pages = (page for done in reader.performed if done.step is wider for page in done.first_pages)
                    if any(page.held and not page.rows for page in pages):
                        return f"{name} in step {step.id}"
        return None

    def _of_query(self, at: int, step: QueryStep) -> Iterator[Ablation]:
        if step.sort:
            yield Ablation("sort", f"the sort of step {step.id}", self._with({at: {"sort": ()}}))
        if extreme := any(text.startswith(("max(", "min(")) for text in step.aggregate) and not step.group_by:
            yield Ablation("extreme", f"all but the first row in step {step.id}", self._on_first_row(at, step))
        # Elsewhere than on tables, a whole unfiltered result could use up a quota.
        if (step.sort or extreme) and self._backend.local:
            yield from self._of_arguments(at, step)
        if step.where and not (self._names_one(step) and self._shares_rows(step)):
            unconditioned = self._with({at: self._unconditioned(step)})
            yield Ablation("condition", f"the conditions of step {step.id}", unconditioned, (at,))
        # Conditions that name one thing may say more than it takes to find it, so they stand or fall together.
        for test in step.where if len(step.where) > 1 and not self._names_one(step) else ():
            others = self._with({at: {"where": tuple(other for other in step.where if other != test)}})
            yield Ablation("condition", f"the condition on {test[0]} in step {step.id}", others, (at,))
        for source in step.query if len(step.query) > 1 else ():
            rest = tuple(other for other in step.query if other != source)
            yield Ablation("source", f"{source} in step {step.id}", self._with({at: {"query": rest}}))
        if step.join:
            yield Ablation("join", f"the join of step {step.id}", self._with({at: {"join": None}}))

    def _of_arguments(self, at: int, ranking: QueryStep) -> Iterator[Ablation]:
        """The first of some rows may be the first of all. A count or a sum would change, so needs no trial."""
        for place, step in self._ran.items():
            if isinstance(step, CallStep) and step.id in ranking.query:
                params = self._honest.tool(step).params
                for name in (name for name in step.args if not params[name].required):
                    args = {key: value for key, value in step.args.items() if key != name}
                    fanned = any(reference.name == step.each for reference in templates.references(*args.values()))
                    lazier = self._with({place: {"args": args, "each": step.each if fanned else None}})
                    yield Ablation("argument", f"{name} in step {step.id}", lazier, (at,))

    def _of_calculation(self, at: int, step: CalculateStep) -> Iterator[Ablation]:
        operands = {reference.key for reference in step.references() if reference.key not in self._plan.given}
        for key in sorted(operands) if len(operands) == 2 else ():
            alone = ValueStep(id=step.id, when=step.when, value=f"{{{key}}}")
            yield Ablation("operand", f"all but {key} in step {step.id}", self._instead(at, alone))

    def _of_branches(self) -> Iterator[Ablation]:
        """A lucky guess at the branch must not spare a call, so the result has to hold something of what is tested."""
        if any(step.when for step in self._ran.values()):
            ran = (performed.step for performed in self._honest.performed)
            guessed = self._of(tuple(step.model_copy(update={"when": None}) for step in ran))
            lazier = guessed.trimmed()
            if any(isinstance(step, CallStep) and step not in lazier.steps for step in guessed.steps):
                yield Ablation("test", "the test before the branch", lazier)

    def _names_one(self, step: QueryStep) -> bool:
        return not (step.sort or step.aggregate or step.group_by) and self._honest.values.outcome(step.id).held == 1

    def _shares_rows(self, step: QueryStep) -> bool:
        """Where several things are read from one table, one of them may well be its first row."""
        others = (other for other in self._ran.values() if isinstance(other, QueryStep) and other != step)
        return any(other.where and other.query == step.query for other in others)

    def _unconditioned(self, step: QueryStep) -> dict[str, Any]:
        """In place of one named thing, a lazy policy takes the first hit."""
        return {"where": (), "limit": 1 if self._names_one(step) else step.limit}

    def _on_first_row(self, at: int, step: QueryStep) -> Plan:
        first = step.model_copy(update={"id": f"{step.id} first", "aggregate": (), "limit": 1, "select": ()})
        rest = QueryStep(id=step.id, when=step.when, query=(first.id,), aggregate=step.aggregate)
        return self._instead(at, first, rest)

    def _count(self, plan: Plan, at: int) -> Answer | None:
        """How many rows pass a query's conditions."""
        step = plan.steps[at]
        count = {"group_by": (), "aggregate": ("count",), "sort": (), "offset": 0, "limit": None, "select": ()}
        steps = (*plan.steps[:at], step.model_copy(update=count))
        probe = plan.model_copy(update={"steps": steps, "answer": AnswerPlan(number=f"{{{step.id}.count}}")})
        played = self._play(Careless(probe.trimmed(), self.offers))
        return played.answer if played else None

    def _play(self, runner: PlanRunner) -> DryRun | None:
        try:
            return dry_run(runner, self.offers, self._backend)
        except Rejected:
            return None

    def _with(self, changes: Mapping[int, Mapping[str, Any]]) -> Plan:
        steps = enumerate(self._plan.steps)
        return self._of(tuple(step.model_copy(update=changes[at]) if at in changes else step for at, step in steps))

    def _instead(self, at: int, *steps: Step) -> Plan:
        return self._of((*self._plan.steps[:at], *steps, *self._plan.steps[at + 1 :]))

    def _of(self, steps: tuple[Step, ...]) -> Plan:
        return self._plan.model_copy(update={"steps": steps})


def check_ablations(task: Task, registry: ToolRegistry) -> None:
    ablator = Ablator(task, registry)
    for ablation in ablator.ablations():
        if ablator.pays(ablation) and not ablator.is_idle(ablation):
            raise Rejected("shortcut", f"the result is the same without {ablation.what}")
    if registry.backend.local and (argument := ablator.needless_argument()):
        raise Rejected("shortcut", f"an example value gives the same result without {argument}")
    plan, offers = task.plan, ablator.offers
    if any(map(LastRow.bears_on, plan.steps)) and ablator.solves(LastRow(plan, offers)):
        raise Rejected("shortcut", "the last row will do in place of a sort")
    if any(step.each for step in plan.calls()) and ablator.solves(ends := FanEnds(plan, offers)) and ends.missed_calls:
        raise Rejected("shortcut", "the result is the same without the middle calls of a fan-out")
    reader = OnScreen(plan, offers)
    if task.reach != "observation" and ablator.solves(reader) and (reader.missed_rows or task.cardinality > SCREEN):
        raise Rejected("shortcut", "the rows on screen give the same result")
