"""Tasks with no answer. Each is made from an answerable twin, whose wording, tools and call limit it keeps."""

from collections.abc import Callable

from kopa_env.authoring.fairness import check_unserved
from kopa_env.authoring.ground import SEARCH_TOKEN_BUDGET, Twin, ground
from kopa_env.authoring.scenario import Scenario
from kopa_env.authoring.slots import SlotSampler
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks.task import Task
from kopa_env.tasks.values import Values
from kopa_env.tools.registry import ToolRegistry

_TRIES = 12


class FalsePremises:
    """Draws a scenario's tasks with no answer. None asks what an earlier one did, or one in `taken`."""

    def __init__(self, scenario: Scenario, seed: int, taken: Callable[[object], bool]) -> None:
        assert scenario.decline is not None
        self._scenario, self._premise, self._seed, self._taken = scenario, scenario.decline, seed, taken
        self._samplers: dict[str, SlotSampler] = {}
        self._used: set[object] = set()

    def draw(self, twin: Task, registry: ToolRegistry, check: Callable[[Task], None]) -> Task:
        """Raises Rejected if no draw both lacks an answer and passes `check`."""
        scenario, premise, rng = self._scenario, self._premise, stream(self._seed, twin.id, "decline")
        sampler = self._samplers.setdefault(twin.source, SlotSampler(scenario, registry))
        for _ in range(_TRIES):
            try:
                plan = sampler.false_plan(twin.plan, rng)
                if self._taken(key := (scenario.name, plan.subject())) or key in self._used:
                    raise Rejected("repeated", "another task has that false premise")
                if unserved := Values(plan.given).fill(premise.unserved or ""):
                    check_unserved(unserved, registry)
                like = Twin(twin, premise.also, unserved)
                task = ground(
                    plan, twin.tools, registry, scenario.name, scenario.domain, twin=like, budget=SEARCH_TOKEN_BUDGET
                )
                check(task)
            except Rejected as rejection:
                last = rejection
            else:
                self._used.add(key)
                return task
        raise Rejected("no_false_premise", str(last))
