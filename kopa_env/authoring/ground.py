"""From a plan to a task: run it on a backend, keep what came out, and reject it if it is not fair."""

import datetime as dt
import hashlib

from kopa_env.authoring import fairness
from kopa_env.episode.prompt import request
from kopa_env.specs.spec import Domain, Platform
from kopa_env.support.errors import Rejected
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks import korean
from kopa_env.tasks.dry_run import dry_run
from kopa_env.tasks.plan import Plan, Test, WriteStep
from kopa_env.tasks.runner import PlanRunner, needed_tools
from kopa_env.tasks.shape import measure
from kopa_env.tasks.shortcuts import SkipLookup
from kopa_env.tasks.task import Invocation, Task
from kopa_env.tasks.validity import also_solves, check_first_page
from kopa_env.tasks.values import Values
from kopa_env.tools.registry import ToolRegistry, without_repeats

CALL_LIMIT_RATIO = 2.45
TOKEN_BUDGET = 16_000


def ground(
    plan: Plan,
    tools: tuple[str, ...],
    registry: ToolRegistry,
    scenario: str,
    domain: Domain,
    require: tuple[Test, ...] = (),
    casual: bool = False,
) -> Task:
    """Raises Rejected with the first reason against the task. With `casual`, 반말 is answered in kind."""
    backend = registry.backend
    platforms = tuple(dict.fromkeys(tool.platform.name for tool in needed_tools(plan, registry)))
    offers = without_repeats(registry.offers(tools, platforms, helpers=True))
    played = dry_run(PlanRunner(plan, offers), offers, backend)
    for test in require:
        if not played.runner.holds(test):
            raise Rejected("require", " ".join(test))

    asked = Values(plan.given).fill(plan.wording)
    form = korean.answer_form(played.answer)
    question = f"{asked} {korean.casually(form) if casual and korean.is_casual(asked) else form}"
    today = dt.date.fromisoformat(plan.given["today"])
    max_calls = round(CALL_LIMIT_RATIO * played.calls)
    asking = request(question, today, max_calls, registry.phrases)
    prompt = "\n".join([registry.phrases("instructions"), *(offer.schema for offer in offers.values()), asking])
    if played.answer is None and not played.state:
        raise Rejected("empty", "there is nothing to grade")
    if played.answer:
        fairness.check_answer(played.answer, asked)
    written = [call for p in played.runner.performed if isinstance(p.step, WriteStep) for call in p.calls]
    fairness.check_writes(written, asked)
    fairness.check_derivable(played, prompt)
    if (tokens := estimate_tokens(prompt) + played.tokens) > TOKEN_BUDGET:
        raise Rejected("too_long", f"the episode takes {tokens} tokens")

    shape = measure(played.runner)
    check_first_page(played, offers, backend, shape.beyond_first_page, shape.reach)
    if shape.junctions and also_solves(SkipLookup(plan, offers), offers, backend, played):
        raise Rejected("skipped_lookup", "the lookup makes no difference")
    bare = registry.offers(tools, platforms, helpers=False)
    unaided = also_solves(
        PlanRunner(plan, bare), bare, backend, played, max_calls, TOKEN_BUDGET - estimate_tokens(prompt)
    )

    keys = [call.tool for turn in played.turns for call in turn if isinstance(offers[call.tool].target, Platform)]
    made = [(p.step, Invocation(tool=c.name, args=dict(c.args))) for p in played.runner.performed for c in p.calls]
    writes = [call for step, call in made if isinstance(step, WriteStep)]
    reads = [call for step, call in made if not isinstance(step, WriteStep)]
    if len({call.model_dump_json() for call in reads}) < len(reads):
        raise Rejected("repeated", "the plan makes one call twice")
    return Task(
        format=1,
        id=f"{scenario}-{hashlib.sha256(f'{backend.source} {question}'.encode()).hexdigest()[:8]}",
        question=question,
        source=backend.source,
        today=today,
        scenario=scenario,
        domain=domain,
        platforms=platforms,
        tools=tools,
        plan=plan,
        answer=played.answer,
        writes=tuple(writes),
        # What a write holds is for ENVIRONMENT to judge, so only its tool is golden.
        golden=(*(Invocation(tool=name) for name in keys), *reads, *(Invocation(tool=call.tool) for call in writes)),
        optimal_calls=played.calls,
        max_calls=max_calls,
        unaided_calls=unaided.calls if unaided else None,
        pattern=shape.pattern,
        junctions=shape.junctions,
        cardinality=shape.cardinality,
        reach=shape.reach,
        parallel=any(sum(call.tool not in keys for call in turn) > 1 for turn in played.turns),
        tokens=tokens,
    )
