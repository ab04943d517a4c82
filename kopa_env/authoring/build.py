"""Grounding scenarios: drawing plans until enough fair tasks have come out."""

import itertools
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from kopa_env.authoring.ablation import check_ablations
from kopa_env.authoring.distractors import choose_tools
from kopa_env.authoring.ground import ground
from kopa_env.authoring.scenario import Draw, Scenario
from kopa_env.authoring.slots import SlotSampler
from kopa_env.support.errors import KopaError, Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks.plan import CallStep, Plan
from kopa_env.tasks.task import Task
from kopa_env.tasks.validity import hold
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.workspace import Workspace
from kopa_rewards.answers import write

POOL = 20
"""At least this many groundings are compared, to see which answers would make a good guess."""
_PATIENCE = 150
"""Draws in a row without a new task, after which a scenario counts as exhausted."""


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
    def __init__(self, registry: ToolRegistry, seed: int = 0, taken: Iterable[Task] = ()) -> None:
        """No task is drawn on the same values as one in `taken`."""
        self._taken = {_subject(task.scenario, task.plan) for task in taken}
        self._registry = registry
        self._seed = seed

    def build(self, scenario: Scenario, count: int, pool: int = POOL) -> BuildResult:
        """Up to `count` tasks with different results, none of which is common among the scenario's groundings."""
        harvest = BuildResult()
        enough = max(count, pool)
        found: list[Task] = []
        sound: dict[str, bool] = {}

        def is_sound(task: Task) -> bool:
            """Ablating takes many plays, so it is kept for the groundings that would be chosen."""
            if task.id not in sound:
                try:
                    self._check(task)
                    sound[task.id] = True
                except Rejected as rejection:
                    harvest.reject(rejection)
                    sound[task.id] = False
            return sound[task.id]

        def chosen() -> list[Task]:
            return list(itertools.islice(filter(is_sound, _unguessable(found)), count))

        for task in self.groundings(scenario, harvest):
            found.append(task)
            spent = len(found) >= 4 * enough + min(harvest.rejected["shortcut"], _PATIENCE)
            if spent or (len(found) >= enough and len(chosen()) == count):
                break
        harvest.tasks = chosen()
        for _ in range(len(found) - len(_unguessable(found))):
            harvest.reject(Rejected("common", "another grounding has the same result"))
        return harvest

    def rebuild(self, tasks: list[Task], scenario: Scenario | None, pool: int = POOL) -> BuildResult:
        """One scenario's tasks on this backend. Those that no longer work out are replaced by new draws."""
        harvest = BuildResult()
        registry = self._registry
        for task in tasks:
            plan = task.plan.model_copy(
                update={"given": task.plan.given | {"today": registry.backend.today.isoformat()}}
            )
            try:
                self._check_names(task.scenario, plan.steps)
                tools = choose_tools(plan, registry, stream(self._seed, task.id))
                require = scenario.require if scenario and scenario.steps == plan.steps else ()
                grounded = ground(plan, tools, registry, task.scenario, task.domain, require)
                self._check(grounded)
                harvest.tasks.append(grounded)
            except Rejected as rejection:
                harvest.reject(rejection)
        if scenario and len(harvest.tasks) < len(tasks):
            fresh = self.build(scenario, len(tasks), pool)
            harvest.rejected += fresh.rejected
            harvest.examples |= fresh.examples
            harvest.tasks = list({task.id: task for task in harvest.tasks + fresh.tasks}.values())[: len(tasks)]
        return harvest

    def groundings(self, scenario: Scenario, harvest: BuildResult) -> Iterator[Task]:
        """Every distinct task that drawing turns up, before ablation. `harvest` is told of the rejections."""
        try:
            self._check_names(scenario.name, [*scenario.steps, *scenario.slots.values()])
        except Rejected as rejection:
            harvest.reject(rejection)
            return
        rng = stream(self._seed, scenario.name, self._registry.backend.source)
        drawer, tried = SlotSampler(scenario, self._registry), set(self._taken)
        barren = 0
        while barren < _PATIENCE:
            barren += 1
            try:
                plan = drawer.plan(rng)
                if (key := _subject(scenario.name, plan)) not in tried:
                    tried.add(key)
                    tools = choose_tools(plan, self._registry, rng, scenario.distractors)
                    yield ground(plan, tools, self._registry, scenario.name, scenario.domain, scenario.require)
                    barren = 0
            except Rejected as rejection:
                harvest.reject(rejection)

    def _check(self, task: Task) -> None:
        registry = self._registry
        check_ablations(task, registry)
        if task.source == "live":  # This also records all that its episodes will start from.
            hold(task, registry.offers(task.tools, task.platforms, helpers=True), registry.backend)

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


def result_of(task: Task) -> str:
    """What a guesser would have to come up with. The question gives away a write's title and an alert's condition."""
    workspace = Workspace()
    for number, call in enumerate(task.writes):
        title = {"name": str(number)} if str(call.args["name"]) in task.question else {}
        workspace.write(call.tool, call.args | title | ({"condition": "date"} if "condition" in call.args else {}))
    return json.dumps([task.answer and write(task.answer), workspace.state], ensure_ascii=False)


def _subject(scenario: str, plan: Plan) -> str:
    return json.dumps([scenario, plan.given], sort_keys=True)


def _unguessable(tasks: list[Task]) -> list[Task]:
    """The first task of each result that at most one grounding in twenty has."""
    counts = Counter(map(result_of, tasks))
    first: dict[str, Task] = {}
    for task in tasks:
        if counts[result_of(task)] <= max(1, len(tasks) // POOL):
            first.setdefault(result_of(task), task)
    return list(first.values())
