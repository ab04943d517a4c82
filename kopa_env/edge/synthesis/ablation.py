"""A plan with one piece left out must give another result, or the task would pay for skipping that piece."""

from collections.abc import Iterator

from kopa_env.edge.synthesis.filters import solve
from kopa_env.edge.synthesis.reading import Reader
from kopa_env.edge.synthesis.solving import Worksheet
from kopa_env.tasks.plan import Plan, QueryStep
from kopa_env.tasks.rejection import Rejected


def check_reductions_matter(plan: Plan, reader: Reader) -> None:
    sheet = Worksheet.of(plan, reader)
    honest = None
    for at, step in enumerate(plan.steps):
        if not (isinstance(step, QueryStep) and step.id in sheet.found):
            continue
        for piece, lazier in _lazier(step, sheet):
            honest = honest or solve(plan, reader)
            steps = (*plan.steps[:at], lazier, *plan.steps[at + 1 :])
            try:
                result = solve(plan.model_copy(update={"steps": steps}), reader)
            except Rejected:
                continue
            if result == honest:
                raise Rejected("decorative", f"{piece} makes no difference to step {step.id}")


def _lazier(step: QueryStep, sheet: Worksheet) -> Iterator[tuple[str, QueryStep]]:
    if step.sort and step.limit:
        yield "the order", step.model_copy(update={"sort": ()})
    if not (step.sort or step.aggregate) and len(sheet.found[step.id].table) == 1:
        return  # The conditions name one thing, and may say more than it takes to find it.
    source = step.query[0]
    for condition in step.where:
        column, op, value = condition
        # One that every row meets, such as lunch at a school with no other meal, only says what the rows are.
        if len(sheet.narrowed(source, [(column, op, str(value))]).table) < len(sheet.found[source].table):
            others = tuple(other for other in step.where if other is not condition)
            yield f"the test of {column}", step.model_copy(update={"where": others})
