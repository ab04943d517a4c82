"""A call counts towards a task's depth only if no shorter route gives what it gives."""

from collections.abc import Iterator

from kopa_env.authoring.reference import ReferenceSolver, solve
from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, Plan, QueryStep, Step
from kopa_env.tasks.templates import TOTAL

_CHANCE = 2
"""A value of so few characters may turn up anywhere, so to have seen it is not to know it."""


def check_routes(plan: Plan, solver: ReferenceSolver) -> None:
    """`solver` has solved the plan. Raises Rejected if one of the calls could be left out."""
    for step in (step for step in solver.ran if isinstance(step, CallStep)):
        earlier = plan.leading_to(step.needs())
        if set() < _taken_from(step, plan, solver) <= known_values(earlier, solver):
            raise Rejected("decorative", f"step {step.id} only repeats what was known")
        for param, shorter in _bypasses(step, earlier, plan, solver):
            try:
                other = solve(shorter, solver.reader)
            except Rejected:
                continue
            if (other.said, other.workspace.state) == (solver.said, solver.workspace.state):
                raise Rejected("shorter_route", f"step {step.id} needs no lookup if it is given {param}")


def known_values(steps: list[Step], solver: ReferenceSolver) -> set[str]:
    """What the question states, and the cells of the single rows that these steps found."""
    tables = [solver.found[step.id].table for step in steps if step.id in solver.found]
    rows = [solver.given, *(table.record(0) for table in tables if len(table) == 1 and not table.large)]
    return {cell for row in rows for cell in row.values() if len(cell) > _CHANCE}


def _taken_from(call: CallStep, plan: Plan, solver: ReferenceSolver) -> set[str]:
    """The values that the plan reads from the call's rows, directly or through queries."""
    lineage = {call.id}
    for step in solver.ran:
        if isinstance(step, QueryStep) and lineage.intersection(step.sources()):
            lineage.add(step.id)
    used = [*(reference for step in solver.ran for reference in step.references()), *plan.answer_references()]
    read = [reference for reference in used if reference.name in lineage]
    return {value for r in read for value in ([TOTAL] if r.field == TOTAL else solver.found[r.name].table[r.field])}


def _bypasses(step: CallStep, earlier: list[Step], plan: Plan, solver: ReferenceSolver) -> Iterator[tuple[str, Plan]]:
    """Plans in which the call takes, in place of what was looked up, a value that was known before the lookup."""
    tool, table = solver.reader.registry.tool(step.call), solver.found[step.id].table
    lookup = next((other for other in earlier if isinstance(other, CallStep)), None)
    if lookup is None or any(other.when for other in (step, *earlier)):  # Which value to pass is what a test finds.
        return
    known = known_values(plan.leading_to(lookup.needs()), solver)

    def is_looked_up(template: str) -> bool:
        return lookup in plan.leading_to(reference.name for reference in templates.references(template))

    kept = {name: text for name, text in step.args.items() if not is_looked_up(text)}
    for param in (name for name in tool.params if name not in kept and tool.column_of(name) in table.columns):
        values = set(table[tool.column_of(param)])
        args = kept | {param: "{bypass}"}
        if len(values) == 1 and values <= known and all(n in args for n, p in tool.params.items() if p.required):
            steps = tuple(s.model_copy(update={"args": args, "each": None}) if s is step else s for s in plan.steps)
            yield param, plan.model_copy(update={"steps": steps, "given": plan.given | {"bypass": min(values)}})
