"""What a task set holds, and how much chaining it asks for."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from kopa_env.tasks import templates
from kopa_env.tasks.plan import CallStep, Method, QueryStep
from kopa_env.tasks.plan_free import AnyTask
from kopa_env.tasks.task import KINDS, LEVELS, Task

_STEPS = re.compile(
    r"먼저|그런 다음|그 ?다음에|[한은] (?:뒤|다음|후)에?,? |"
    r"(?:찾아|확인해|조회해|검색해) ?(?:주세요|주십시오|줘|봐)\. (?:그|각)"
    r"|(?:구해|구했을|조회해|확인해|검색해)(?:서| 때| 모두)|같은 방법|API"
)
"""Words that tell the agent what to do first, or how, rather than what is wanted."""


def depth(plan: Method) -> int:
    """The most API calls in a row, each of which takes an argument from the one before."""
    depths: dict[str, int] = {}
    for step in plan.steps:
        is_call = isinstance(step, CallStep)
        needs = {reference.name for reference in templates.references(*step.literals())} if is_call else step.needs()
        depths[step.id] = is_call + max((depths.get(name, 0) for name in needs), default=0)
    return max(depths.values())


def takes_only_totals(plan: Method) -> bool:
    """Whether the answer follows from the numbers of rows that replies print, with no row read but a lookup's."""
    steps = {step.id: step for step in plan.steps}

    def is_total(reference: templates.Reference) -> bool:
        step = steps.get(reference.name)
        if isinstance(step, QueryStep):
            plain = not (step.where or step.group_by or step.join) and reference.field == "count"
            return plain and all(isinstance(steps[name], CallStep) for name in step.query)
        if isinstance(step, CallStep):
            return reference.field == templates.TOTAL
        return step is None or all(map(is_total, step.references()))

    return bool(plan.answer and not plan.answer.decline) and all(map(is_total, plan.answer_references()))


def api_calls(task: Task) -> int:
    """The oracle's calls for data, without keys, further pages and local tools."""
    tools = {step.call for step in task.plan.calls()}
    return sum(call.tool in tools for call in task.golden)


def dictates_route(wording: str) -> bool:
    return _STEPS.search(wording) is not None


def describe(tasks: Sequence[AnyTask]) -> dict[str, Any]:
    """Tasks with no plan are only counted, as `without_plan`: every other figure but `tasks` is of the others."""
    planned = [task for task in tasks if isinstance(task, Task)]
    counts = {"tasks": len(tasks), "without_plan": len(tasks) - len(planned)}
    return counts | (_figures(planned) if planned else {})


def _figures(tasks: Sequence[Task]) -> dict[str, Any]:
    calls, depths = [task.optimal_calls for task in tasks], [depth(task.plan) for task in tasks]
    levels = Counter(task.level for task in tasks)
    kinds = Counter(kind for task in tasks for kind in task.kinds)
    branching = [any(junction.values > 1 for junction in task.junctions) for task in tasks if task.junctions]
    return {
        "distinct_tasks": len({(task.source, task.subset, task.scenario, task.plan.subject()) for task in tasks}),
        "scenarios": len({task.scenario for task in tasks}),
        "by_source": dict(sorted(Counter(task.source for task in tasks).items())),
        "by_domain": dict(Counter(task.domain for task in tasks).most_common()),
        "by_platform": dict(Counter(name for task in tasks for name in task.platforms).most_common()),
        "by_pattern": dict(Counter(task.pattern for task in tasks).most_common()),
        "by_cardinality": {level: levels[level] for level in LEVELS},
        "by_reach": dict(Counter(task.reach for task in tasks).most_common()),
        **{f"depth_{least}_share": fmean(each >= least for each in depths) for least in (2, 3, 4)},
        "cross_platform_share": fmean(len(task.platforms) > 1 for task in tasks),
        **{f"{kind}_share": kinds[kind] / len(tasks) for kind in KINDS},
        "by_trap": {kind.removeprefix("trap:"): count for kind, count in kinds.most_common() if ":" in kind},
        "one_to_many_share": fmean(branching or [0]),
        "totals_only_share": fmean(takes_only_totals(task.plan) for task in tasks),
        "dictated_route_share": fmean(dictates_route(task.plan.wording) for task in tasks),
        "api_tools": len({step.call for task in tasks for step in task.plan.calls()}),
        "largest_result": max(task.cardinality for task in tasks),
        "mean_calls": fmean(calls),
        "mean_api_calls": fmean(map(api_calls, tasks)),
        "max_calls": max(calls),
        "parallel_share": fmean(task.parallel for task in tasks),
        "mean_tools": fmean(len(task.tools) for task in tasks),
        "mean_limit_ratio": fmean(task.max_calls / task.optimal_calls for task in tasks),
        "with_writes": sum(bool(task.writes) for task in tasks),
        "without_helpers": sum(bool(task.unaided_calls) for task in tasks),
        "max_tokens": max(task.tokens for task in tasks),
    }
