"""Grounding scenarios: drawing values for their slots until enough fair tasks have come out."""

import itertools
import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from kopa_env.backends.engine import TableBackend
from kopa_env.errors import KopaError
from kopa_env.seeding import stream
from kopa_env.tasks import templates
from kopa_env.tasks.grounding import ground
from kopa_env.tasks.offering import choose_tools
from kopa_env.tasks.plan import CallStep, Plan
from kopa_env.tasks.rejection import Rejected
from kopa_env.tasks.scenario import Draw, Scenario
from kopa_env.tasks.task import Task
from kopa_env.tasks.values import Values
from kopa_env.tools import reducer
from kopa_env.tools.arguments import read_keyless
from kopa_env.tools.failures import CallError
from kopa_env.tools.frames import Frame
from kopa_env.tools.shelf import Shelf
from kopa_rewards.answers import write

POOL = 20
"""At least this many groundings are compared, to see which answers would make a good guess."""
_PATIENCE = 150
"""Draws in a row without a new task, after which a scenario counts as exhausted."""


@dataclass
class Harvest:
    tasks: list[Task] = field(default_factory=list)
    rejected: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)
    """One reason of each kind."""

    def reject(self, rejection: Rejected) -> None:
        self.rejected[rejection.kind] += 1
        self.examples.setdefault(rejection.kind, rejection.detail)

    def why(self) -> str:
        return "; ".join(f"{count} {kind} ({self.examples[kind]})" for kind, count in self.rejected.most_common())


class Builder:
    def __init__(self, shelf: Shelf, seed: int = 0, taken: Iterable[Task] = ()) -> None:
        """No task is drawn on the same values as one in `taken`."""
        self._taken = {_subject(task.scenario, task.plan) for task in taken}
        self._shelf = shelf
        self._seed = seed
        self._frames: dict[str, Frame] = {}

    def build(self, scenario: Scenario, count: int, pool: int = POOL) -> Harvest:
        """Up to `count` tasks with different results, none of which is common among the scenario's groundings."""
        harvest = Harvest()
        found: list[Task] = []
        chosen: list[Task] = []
        for task in itertools.islice(self.groundings(scenario, harvest), 4 * max(count, pool)):
            found.append(task)
            if len(found) >= max(count, pool) and len(chosen := _unguessable(found)) >= count:
                break
        else:
            chosen = _unguessable(found)
        for _ in range(len(found) - len(chosen)):
            harvest.reject(Rejected("common", "another grounding has the same result"))
        harvest.tasks = chosen[:count]
        return harvest

    def rebuild(self, tasks: list[Task], scenario: Scenario | None, pool: int = POOL) -> Harvest:
        """One scenario's tasks on this backend. Those that no longer work out are replaced by new draws."""
        harvest = Harvest()
        shelf = self._shelf
        for task in tasks:
            plan = task.plan.model_copy(update={"given": task.plan.given | {"today": shelf.backend.today.isoformat()}})
            try:
                self._check_names(task.scenario, plan.steps)
                tools = choose_tools(plan, shelf, stream(self._seed, task.id))
                require = scenario.require if scenario and scenario.steps == plan.steps else ()
                harvest.tasks.append(ground(plan, tools, shelf, task.scenario, task.domain, require))
            except Rejected as rejection:
                harvest.reject(rejection)
        if scenario and len(harvest.tasks) < len(tasks):
            fresh = self.build(scenario, len(tasks), pool)
            harvest.rejected += fresh.rejected
            harvest.examples |= fresh.examples
            harvest.tasks = list({task.id: task for task in harvest.tasks + fresh.tasks}.values())[: len(tasks)]
        return harvest

    def groundings(self, scenario: Scenario, harvest: Harvest) -> Iterator[Task]:
        """Every distinct fair task that drawing turns up. `harvest` is told of the rejections."""
        self._frames.clear()
        try:
            self._check_names(scenario.name, [*scenario.steps, *scenario.slots.values()])
        except Rejected as rejection:
            harvest.reject(rejection)
            return
        rng = stream(self._seed, scenario.name, self._shelf.backend.source)
        tried = set(self._taken)
        barren = 0
        while barren < _PATIENCE:
            barren += 1
            try:
                plan = self._draw_plan(scenario, rng)
                if (key := _subject(scenario.name, plan)) not in tried:
                    tried.add(key)
                    tools = choose_tools(plan, self._shelf, rng, scenario.distractors)
                    yield ground(plan, tools, self._shelf, scenario.name, scenario.domain, scenario.require)
                    barren = 0
            except Rejected as rejection:
                harvest.reject(rejection)

    def _check_names(self, scenario: str, parts: Sequence[object]) -> None:
        """A name that no spec has is the author's slip; one that this backend lacks only rules the scenario out."""
        calls = [(part.call, part.args) for part in parts if isinstance(part, CallStep)]
        for name, args in [*calls, *((part.tool, part.args) for part in parts if isinstance(part, Draw))]:
            try:
                tool = self._shelf.catalog.tool(name)
            except KopaError as error:
                raise KopaError(f"scenario {scenario}: {error}") from None
            if unknown := args.keys() - tool.params.keys():
                raise KopaError(f"scenario {scenario}: {name} has no parameter {min(unknown)}")
            try:
                offered = self._shelf.backend.offer(tool)
            except KopaError as error:  # a missing key, which need not stop the other platforms' scenarios
                raise Rejected("unavailable", str(error)) from None
            if offered is None or args.keys() - offered.params.keys():
                raise Rejected("unavailable", f"no data for {name}")

    def _draw_plan(self, scenario: Scenario, rng: random.Random) -> Plan:
        given = {"today": self._shelf.backend.today.isoformat()}
        values = Values(given)
        drawn: list[object] = []
        for name, slot in scenario.slots.items():
            if isinstance(slot, Draw):
                frame = self._candidates(slot, values)
                if not frame.rows:
                    raise Rejected("empty", f"slot {name} has no rows to draw")
                choice: str | dict[str, str] = dict(zip(frame.columns, rng.choice(frame.rows), strict=True))
            elif isinstance(option := rng.choice(slot), str):
                choice = values.fill(option)
            else:
                choice = {key: values.fill(text) for key, text in option.items()}
            if (slot, choice) in drawn:
                raise Rejected("repeated", f"slot {name} drew what an earlier slot did")
            drawn.append((slot, choice))
            given |= {name: choice} if isinstance(choice, str) else {f"{name}.{k}": v for k, v in choice.items()}
            self._check_fields(scenario, name, given)

        wording = rng.choice(scenario.question)
        tested = [text for test in scenario.require for text in test[::2]]
        used = {reference.key for reference in (*templates.references(wording, *tested), *scenario.references())}
        kept = {key: value for key, value in given.items() if key in used or key == "today"}
        return Plan(steps=scenario.steps, answer=scenario.answer, wording=wording, given=kept)

    def _check_fields(self, scenario: Scenario, slot: str, given: dict[str, str]) -> None:
        for reference in (*templates.references(*scenario.question), *scenario.references()):
            if reference.name == slot and reference.key not in given:
                raise Rejected("unavailable", f"slot {slot} has no {reference.field or 'single value'}")

    def _candidates(self, draw: Draw, values: Values) -> Frame:
        args = {name: values.fill(text) for name, text in draw.args.items()}
        query = values.query(draw)
        key = json.dumps([draw.tool, args, query, draw.known_to])
        if key not in self._frames:
            tool, backend = self._shelf.tool(draw.tool), self._shelf.backend
            try:
                result = backend.call(tool, read_keyless(tool, args).args)
                if result.outage:
                    raise KopaError(f"{backend.source} is out of service: {result.message}")
                if result.error_class:
                    raise Rejected("error", f"{tool.name} answered {result.error_class}: {result.message}")
                frame = Frame(result.columns or tuple(tool.fields), result.rows, {}, None)
                self._frames[key] = self._known(reducer.reduce(frame, reducer.Query.model_validate(query)), draw)
            except CallError as error:
                raise Rejected("error", f"drawing from {tool.name}: {error}") from error
        return self._frames[key]

    def _known(self, frame: Frame, draw: Draw) -> Frame:
        rows, backend = frame.rows, self._shelf.backend
        if isinstance(backend, TableBackend):
            for name, target in draw.known_to.items():
                tool, _, param = target.partition(".")
                place, known = frame.place(name), backend.values(self._shelf.tool(tool), param)
                rows = [row for row in rows if row[place] in known]
        return Frame(frame.columns, rows, {}, None)


def result_of(task: Task) -> str:
    """What a guesser would have to come up with."""
    return json.dumps([task.answer and write(task.answer), task.state], ensure_ascii=False)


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
