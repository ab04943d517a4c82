"""Ladders: one question, asked of a result that is cut down to each of several sizes."""

import random
from collections.abc import Callable, Sequence

from kopa_env.authoring.distractors import choose_tools
from kopa_env.authoring.ground import SEARCH_TOKEN_BUDGET, ground
from kopa_env.authoring.reference import ReferenceSolver
from kopa_env.authoring.scenario import Scenario
from kopa_env.authoring.tables import TableReader
from kopa_env.specs.backend import Subset
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import CallStep, Plan
from kopa_env.tasks.task import Rung, Task
from kopa_env.tools.arguments import read_keyless

_ROWS_TRIED, _FEWEST_TRIES, _MOST_TRIES = 20_000, 4, 40
"""A rung whose task is rejected is tried on other rows: often if it is small, since few rows are often too alike."""


def climb(
    scenario: Scenario,
    plan: Plan,
    reader: TableReader,
    rng: random.Random,
    check: Callable[[Task, Sequence[Task]], None],
) -> list[Task]:
    """A task for every rung, all with one prompt. Raises Rejected if any rung has none.

    `check` gets a task and those of the lower rungs, and raises Rejected if it will not do.
    """
    assert scenario.ladder
    registry, ladder = reader.registry, scenario.ladder
    fans = plan.fanned_over(ladder.step)
    steps = tuple(step.model_copy(update={"fewest": 1}) if step in fans else step for step in plan.steps)
    plan, fanned = plan.model_copy(update={"steps": steps}), fans[0] if fans else None
    name, args = _call_of(plan, ladder.step, reader)
    tools = choose_tools(plan, registry, rng, scenario.distractors or 0, scenario.rivals)
    # Another tool of the platform may show, or count, the rows that were cut.
    siblings = (tool.name for tool in registry.catalog.spec(registry.tool(name).platform.name).tools)
    withheld = tuple(dict.fromkeys(other for other in (*scenario.rivals, *siblings) if other not in tools))

    def attempt(size: int, subset: Subset) -> Task:
        rung = Rung(axis="calls" if fanned else "rows", size=size, subset=subset)
        within, require, casual = registry.within(subset), scenario.require, scenario.cautious
        task = ground(plan, tools, within, scenario.name, scenario.domain, require, casual, budget=SEARCH_TOKEN_BUDGET)
        own = {"id": f"{task.id}-{size}-{subset.seed:x}", "rung": rung, "withheld": withheld, "tags": scenario.tags}
        task = task.model_copy(update=own)
        measured = sum(call.tool == fanned.call for call in task.golden) if fanned else task.cardinality
        if measured != size:
            raise Rejected("off_rung", f"the rung of {size} takes {measured} {rung.axis}")
        if tasks and task.question != tasks[0].question:
            raise Rejected("off_rung", "the answer's form differs between rungs")
        check(task, tasks)
        return task

    def cut(size: int) -> Subset:
        if subset := registry.backend.subset(registry.tool(name), args, size, rng.getrandbits(24)):
            return subset
        raise Rejected("too_few_rows", f"step {ladder.step} has fewer than {size:,} rows")

    cut(ladder.rungs[-1])
    tasks: list[Task] = []
    for size in ladder.rungs:
        for left in reversed(range(min(_MOST_TRIES, max(_FEWEST_TRIES, _ROWS_TRIED // size)))):
            try:
                tasks.append(attempt(size, cut(size)))
                break
            except Rejected as rejection:
                if not left:
                    raise Rejected(rejection.kind, f"on the rung of {size:,}, {rejection.detail}") from None
    # The prompt states the limit, which would otherwise tell the rung.
    return [task.model_copy(update={"max_calls": max(each.max_calls for each in tasks)}) for task in tasks]


def _call_of(plan: Plan, step_id: str, reader: TableReader) -> tuple[str, dict[str, str]]:
    """The step's tool, and its arguments as the backend gets them."""
    *earlier, step = reversed(plan.leading_to([step_id]))
    assert isinstance(step, CallStep)
    solver = ReferenceSolver(reader, plan.given)
    for each in earlier:
        solver.run(each)
    args = {name: solver.fill(text) for name, text in step.args.items()}
    return step.call, dict(read_keyless(reader.registry.tool(step.call), args).args)
