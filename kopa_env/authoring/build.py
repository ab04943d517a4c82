"""Grounding scenarios: drawing plans until enough fair tasks have come out."""

import itertools
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from kopa_env.authoring.ablation import Ablator, check_ablations
from kopa_env.authoring.declining import FalsePremises
from kopa_env.authoring.distractors import choose_tools
from kopa_env.authoring.fairness import check_told
from kopa_env.authoring.ground import SEARCH_TOKEN_BUDGET, TOKEN_BUDGET, ground
from kopa_env.authoring.ladders import climb
from kopa_env.authoring.reference import check_reference, solve
from kopa_env.authoring.routes import check_routes
from kopa_env.authoring.scenario import Draw, Scenario
from kopa_env.authoring.search_mode import in_search_mode
from kopa_env.authoring.slots import SlotSampler
from kopa_env.authoring.tables import TableReader
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep
from kopa_env.tasks.shortcuts import Careless, CodeMemory
from kopa_env.tasks.task import Task
from kopa_env.tasks.validity import hold
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.workspace import Workspace
from kopa_rewards.answers import write

POOL = 20
"""At least this many groundings are compared, to see which answers would make a good guess."""
_PATIENCE = 150
"""Draws in a row without a new task, after which a scenario counts as exhausted."""
_LADDER_PATIENCE = 12
"""The same for a ladder, each of whose draws is many groundings."""


@dataclass
class BuildResult:
    tasks: list[Task] = field(default_factory=list)
    rejected: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)
    """One reason of each kind."""

    def reject(self, rejection: Rejected) -> None:
        self.rejected[rejection.kind] += 1
        self.examples.setdefault(rejection.kind, rejection.detail)

    def why(self) -> str:
        return "; ".join(f"{count} {kind} ({self.examples[kind]})" for kind, count in self.rejected.most_common())


class TaskBuilder:
    """Grounds scenarios on one backend, or on several worlds in turn.

    No task is drawn on the same values as one in `taken`, or with its result in its world. Nor is one that a code
    remembered from another world's tasks in `taken` would shorten. About the share `search` of the tasks are put in
    search mode, besides those whose scenario asks for it. Search leaves out the platforms in `withheld`.
    """

    def __init__(
        self,
        *registries: ToolRegistry,
        seed: int = 0,
        taken: Sequence[Task] = (),
        search: float = 0.0,
        withheld: Sequence[str] = (),
    ) -> None:
        self._search, self._withheld = search, tuple(registries[0].catalog.platform(name).name for name in withheld)
        self._readers = {registry.backend.source: TableReader(registry) for registry in registries}
        self._registry = registries[0]
        self._seed = seed
        self._taken = {(task.scenario, task.plan.subject()) for task in taken}
        self._results = {
            (task.source, task.scenario, result_of(task)) for task in taken if task.source in self._readers
        }
        self._climbed = {(task.scenario, task.plan.subject(), result_of(task)) for task in taken if task.rung}
        self._memory = CodeMemory(task for task in taken if task.source not in self._readers and not task.rung)

    def build(self, scenario: Scenario, count: int, pool: int = POOL, like: Sequence[Task] = ()) -> BuildResult:
        """Up to `count` tasks with different results, none of which is common among the scenario's groundings.

        Where the scenario can decline, every other task has no answer, and follows its twin. A pair is never split.
        Tasks that replace those in `like` are in search mode as often, and withhold the same.
        Of a ladder, `count` is the number of draws, each of which gives a task for every rung.
        """
        if scenario.ladder:
            return self._family(scenario, count)
        harvest, premises = BuildResult(), self._premises(scenario)
        count = -(-count // 2) if scenario.decline else count
        enough = max(count, pool)
        found: dict[str, list[Task]] = {}
        sound: dict[str, list[Task]] = {}
        drawn = 0

        def is_sound(task: Task) -> bool:
            """Checking takes many plays, so it is kept for the groundings that would be chosen."""
            if task.id not in sound:
                try:
                    self.check(task, scenario.cautious)
                    sound[task.id] = self._finished(task, scenario, premises, like)
                except Rejected as rejection:
                    harvest.reject(rejection)
                    sound[task.id] = []
            return bool(sound[task.id])

        def unguessable() -> list[Task]:
            """The first task of each result that at most one grounding in twenty has."""
            return [tasks[0] for tasks in found.values() if len(tasks) <= max(1, drawn // POOL)]

        def chosen() -> list[Task]:
            if not scenario.asking():
                return list(itertools.islice(filter(is_sound, unguessable()), count))
            asking, plain = (
                filter(is_sound, [task for task in unguessable() if bool(task.clarification) == asks])
                for asks in (True, False)
            )
            return list(itertools.islice(_two_to_one(asking, plain), count))

        for drawn, task in enumerate(self.groundings(scenario, harvest), 1):
            found.setdefault(result_of(task), []).append(task)
            if drawn >= enough:
                spare = 0 if scenario.cautious else min(harvest.rejected["shortcut"], _PATIENCE)
                if len(chosen()) == count or drawn >= (3 if scenario.cautious else 4) * enough + spare:
                    break
        harvest.tasks = [each for task in chosen() for each in sound[task.id]]
        for _ in range(drawn - len(unguessable())):
            harvest.reject(Rejected("common", "another grounding has the same result"))
        return harvest

    def rebuild(self, tasks: list[Task], scenario: Scenario | None, pool: int = POOL) -> BuildResult:
        """One scenario's tasks on this backend. Those that no longer work out are replaced by new draws."""
        harvest = BuildResult()
        if scenario and scenario.ladder:
            return self._family(scenario, -(-len(tasks) // len(scenario.ladder.rungs)))
        if tasks[0].rung:
            harvest.reject(Rejected("unavailable", "a ladder is drawn from its scenario: pass --scenarios"))
            return harvest
        registry, cautious = self._registry, bool(scenario and scenario.cautious)
        premises = self._premises(scenario) if scenario else None
        for _ in (task for task in tasks if task.proof and not premises):
            harvest.reject(
                Rejected("unavailable", "a task with no answer is drawn from its scenario: pass --scenarios")
            )
        # Several worlds may have one question. A task with no answer is drawn again from its twin.
        for task in {task.plan.subject(): task for task in tasks if not task.proof}.values():
            plan = task.plan.model_copy(
                update={"given": task.plan.given | {"today": registry.backend.today.isoformat()}}
            )
            if scenario and scenario.steps == plan.steps and plan.wording in scenario.question:
                stated = {each.key for each in templates.references(scenario.english or "", scenario.english_reply)}
                words = scenario.english_for(plan.given) if stated <= plan.given.keys() else None
                plan = plan.model_copy(update={"english": words or plan.english})
            try:
                self._check_names(task.scenario, plan.steps)
                tools = choose_tools(
                    plan, registry, stream(self._seed, task.id), rivals=scenario.rivals if scenario else ()
                )
                require = scenario.require if scenario and scenario.steps == plan.steps else ()
                grounded = ground(
                    plan, tools, registry, task.scenario, task.domain, require, cautious, budget=_budget(task.search)
                )
                self.check(grounded, cautious)
                if task.clarification and not grounded.clarification:
                    raise Rejected("needless_question", "the question fits only one candidate here")
                harvest.tasks += self._finished(grounded, scenario, premises, [task])
            except Rejected as rejection:
                harvest.reject(rejection)
        if scenario and len(harvest.tasks) < len(tasks):
            fresh = self.build(scenario, len(tasks), pool, tasks)
            harvest.rejected += fresh.rejected
            harvest.examples |= fresh.examples
            kept = {task.plan.subject() for task in harvest.tasks}
            for group in with_twins(fresh.tasks):
                if len(harvest.tasks) < len(tasks) and kept.isdisjoint(task.plan.subject() for task in group):
                    harvest.tasks += group
        return harvest

    def _family(self, scenario: Scenario, count: int) -> BuildResult:
        """A subject is drawn again, on other rows, only when new ones have become rare."""
        assert scenario.ladder
        harvest, rng = BuildResult(), stream(self._seed, scenario.name, *self._readers)
        try:
            self._check_names(scenario.name, [*scenario.steps, *scenario.slots.values()])
        except Rejected as rejection:
            harvest.reject(rejection)
            return harvest

        def check(task: Task, lower: Sequence[Task]) -> None:
            if result_of(task) in map(result_of, (*harvest.tasks, *lower)):
                raise Rejected("common", "another task of the family has the same result")
            if (task.scenario, task.plan.subject(), result_of(task)) in self._climbed:
                raise Rejected("common", "the question has the same result in another set")
            self.check(task, scenario.cautious)

        samplers = itertools.cycle((r, SlotSampler(scenario, r.registry)) for r in self._readers.values())
        tried, barren = set(), 0
        while len(harvest.tasks) < count * len(scenario.ladder.rungs) and (barren := barren + 1) <= _LADDER_PATIENCE:
            reader, sampler = next(samplers)
            try:
                plans = (sampler.plan(rng) for _ in range(POOL))
                plan = next((plan for plan in plans if plan.subject() not in tried), None) or sampler.plan(rng)
                tried.add(plan.subject())
                harvest.tasks += climb(scenario, plan, reader, rng, check)
                barren = 0
            except Rejected as rejection:
                harvest.reject(rejection)
        return harvest

    def _premises(self, scenario: Scenario) -> FalsePremises | None:
        return FalsePremises(scenario, self._seed, self._taken.__contains__) if scenario.decline else None

    def _finished(
        self, task: Task, scenario: Scenario | None, premises: FalsePremises | None, like: Sequence[Task] = ()
    ) -> list[Task]:
        """The task in its mode, and after it the one with no answer if the scenario has such."""
        registry, cautious = self._readers[task.source].registry, bool(scenario and scenario.cautious)
        names = like[0].withheld if like else (*(scenario.rivals if scenario else ()), *self._withheld)
        withheld = tuple(name for name in names if name not in (*task.tools, *task.platforms))
        false = [premises.draw(task, registry, partial(self.check, cautious=cautious))] if premises else []
        tags = scenario.tags if scenario else ()
        tasks = [each.model_copy(update={"withheld": withheld, "tags": tags}) for each in (task, *false)]
        if scenario and scenario.tools == "search":
            return [in_search_mode(each, registry) for each in tasks]
        if stream(self._seed, task.id, "search").random() < (
            fmean(each.search for each in like) if like else self._search
        ):
            with suppress(Rejected):
                return [in_search_mode(each, registry) for each in tasks]
        return tasks

    def groundings(self, scenario: Scenario, harvest: BuildResult, patience: int = _PATIENCE) -> Iterator[Task]:
        """Every distinct task that drawing turns up, before `check`. `harvest` is told of the rejections."""
        others: list[object] = [step for trap in scenario.traps for step in trap.steps]
        if premise := scenario.decline:
            others += [*premise.slots.values(), *(CallStep(id="also", call=name) for name in premise.also)]
        try:
            self._check_names(scenario.name, [*scenario.steps, *others, *scenario.slots.values()])
        except Rejected as rejection:
            harvest.reject(rejection)
            return
        rng, tried, barren = stream(self._seed, scenario.name, *self._readers), set(), 0
        for reader, sampler in itertools.cycle((r, SlotSampler(scenario, r.registry)) for r in self._readers.values()):
            if (barren := barren + 1) > patience:
                return
            try:
                plan, registry = sampler.plan(rng), reader.registry
                if (key := (scenario.name, plan.subject())) not in self._taken and (reader, key) not in tried:
                    tried.add((reader, key))
                    if scenario.cautious:  # The second solver is the quicker, and most draws fail it.
                        check_routes(plan, solve(plan, reader, scenario.require))
                    tools = choose_tools(plan, registry, rng, scenario.distractors, scenario.rivals)
                    yield ground(
                        plan,
                        tools,
                        registry,
                        scenario.name,
                        scenario.domain,
                        scenario.require,
                        scenario.cautious,
                        budget=_budget(scenario.tools == "search"),
                    )
                    barren = 0
            except Rejected as rejection:
                harvest.reject(rejection)

    def check(self, task: Task, cautious: bool) -> None:
        """Raises Rejected if a lazier policy solves the task."""
        reader = self._readers[task.source]
        if task.rung:
            reader = TableReader(reader.registry.within(task.subset))
        registry = reader.registry
        offers = registry.offers(task.tools, task.platforms, helpers=True)
        if not task.proof and (task.source, task.scenario, result_of(task)) in self._results:
            raise Rejected("common", "a task of another set has the same result")
        if cautious:
            check_told(task, registry)
            check_reference(task, reader)
        if not (task.rung and task.rung.size == 1):  # A lone row is first, last and largest. Higher rungs are checked.
            check_ablations(task, registry)
        if (plan := self._memory.shortened(task)) and Ablator(task, registry).solves(Careless(plan, offers)):
            raise Rejected("remembered", "a code from another world's tasks holds here too")
        if task.source == "live":  # This also records all that its episodes will start from.
            hold(task, offers, registry.backend)

    def _check_names(self, scenario: str, parts: Sequence[object]) -> None:
        """A name that no spec has is the author's slip; one that this backend lacks only rules the scenario out."""
        calls = [(part.call, part.args) for part in parts if isinstance(part, CallStep)]
        for name, args in [*calls, *((part.tool, part.args) for part in parts if isinstance(part, Draw))]:
            try:
                tool = self._registry.catalog.tool(name)
            except KopaError as error:
                raise KopaError(f"scenario {scenario}: {error}") from None
            if unknown := args.keys() - tool.params.keys():
                raise KopaError(f"scenario {scenario}: {name} has no parameter {min(unknown)}")
            try:
                offered = self._registry.backend.offer(tool)
            except KopaError as error:  # a missing key, which need not stop the other platforms' scenarios
                raise Rejected("unavailable", str(error)) from None
            if offered is None:
                raise Rejected("unavailable", f"no data for {name}")
            if lacking := args.keys() - offered.params.keys():
                raise Rejected("unavailable", f"no data for {name} by {min(lacking)}")


def _budget(search: bool) -> int:
    return SEARCH_TOKEN_BUDGET if search else TOKEN_BUDGET


def _two_to_one(many: Iterator[Task], few: Iterator[Task]) -> Iterator[Task]:
    for count, task in enumerate(many):
        yield task
        yield from itertools.islice(few, count % 2)


def with_twins(tasks: Sequence[Task]) -> Iterator[Sequence[Task]]:
    """Each answerable task, with the one that has no answer if that follows it."""
    for at, task in enumerate(tasks):
        if not task.proof:
            yield tasks[at : at + 1 + any(other.proof for other in tasks[at + 1 : at + 2])]


def result_of(task: Task) -> str:
    """What a guesser would have to come up with. The question gives away a write's title and an alert's condition."""
    workspace = Workspace()
    for number, call in enumerate(task.writes):
        title = {"name": str(number)} if str(call.args["name"]) in task.question else {}
        workspace.write(call.tool, call.args | title | ({"condition": "date"} if "condition" in call.args else {}))
    return json.dumps([task.answer and write(task.answer), workspace.state], ensure_ascii=False)
