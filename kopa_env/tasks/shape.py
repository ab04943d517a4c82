"""The paper's terms for a plan that has run: junctions, pattern and cardinality."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, QueryStep
from kopa_env.tasks.runner import FAN_OUT, Performed, PlanRunner
from kopa_env.tasks.task import Junction, Pattern, Reach


@dataclass(frozen=True)
class Shape:
    pattern: Pattern
    junctions: tuple[Junction, ...]
    cardinality: int
    reach: Reach
    beyond_first_page: bool


def measure(runner: PlanRunner) -> Shape:
    done = {performed.step.id: performed for performed in runner.performed}
    calls = [(performed, step) for performed in done.values() if isinstance(step := performed.step, CallStep)]
    read = [(performed, step) for performed, step in calls if runner.needs_rows(step)]
    sizes = {step.id: runner.values.outcome(step.id).held for _, step in read}

    junctions = [
        Junction(
            kind="DRV" if sizes[source.id] > FAN_OUT else "FAN" if step.each else "SEQ",
            tool=source.call,
            field=field,
            to=step.call,
            param=param,
            values=sizes[source.id],
        )
        for _, step in calls
        for param, template in step.args.items()
        for reference in templates.references(template)
        for source, field in _origins(runner, done, reference.name, reference.field)
    ]

    patterns: set[Pattern] = set()
    if any(step.each for _, step in calls):
        patterns.add("FAN")
    if any(size > FAN_OUT for size in sizes.values()):
        patterns.add("DRV")
    if any(step.when for step in runner.plan.steps):
        patterns.add("COND")
    for (one, first), (other, second) in itertools.combinations(calls, 2):
        if first.id not in _ancestors(done, second.id):
            if first.call == second.call:
                patterns.add("CMP")
            elif set(one.calls[0].args.values()) & set(other.calls[0].args.values()):
                patterns.add("SEM")
    pattern: Pattern = "MIXED" if len(patterns) > 1 else next(iter(patterns), "SEQ")

    pages = [(runner.tool(step), page, sizes[step.id]) for performed, step in read for page in performed.first_pages]
    reach: Reach = "observation"
    if any(page.more_pages or len(page.rows) < page.held for _, page, _ in pages):
        reach = "beyond_observation"
    if any(tool.paging and (page.total or size) > tool.paging.largest for tool, page, size in pages):
        reach = "beyond_largest_page"
    cardinality = max([1, *sizes.values()])
    return Shape(pattern, tuple(junctions), cardinality, reach, any(page.more_pages for _, page, _ in pages))


def _origins(runner: PlanRunner, done: dict[str, Performed], name: str, field: str) -> Iterator[tuple[CallStep, str]]:
    """The API steps and fields that a reference's value was read from."""
    step = done[name].step if name in done else None
    if isinstance(step, CallStep):
        fields = runner.tool(step).fields
        plain = field.removeprefix("min_").removeprefix("max_").removesuffix("_2")
        if found := next((name for name in (field, plain) if name in fields), None):
            yield step, found
    elif isinstance(step, QueryStep):
        for source in step.sources():
            yield from _origins(runner, done, source, field)
    elif step:
        for reference in templates.references(getattr(step, "value", "")):
            yield from _origins(runner, done, reference.name, reference.field)


def _ancestors(done: dict[str, Performed], name: str) -> set[str]:
    parents = done[name].step.needs() & done.keys()
    return parents.union(*(_ancestors(done, parent) for parent in parents))
