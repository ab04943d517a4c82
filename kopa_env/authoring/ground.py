"""From a plan to a task: run it on a backend, keep what came out, and reject it if it is not fair."""

import datetime as dt
import hashlib
from typing import NamedTuple

from kopa_env.authoring import fairness, pitfalls
from kopa_env.episode.prompt import request
from kopa_env.specs.spec import Domain, Platform
from kopa_env.support.errors import Rejected
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks import korean, templates
from kopa_env.tasks.dry_run import DryRun, dry_run
from kopa_env.tasks.plan import CallStep, Plan, Test, WriteStep
from kopa_env.tasks.runner import PlanRunner, needed_tools
from kopa_env.tasks.shape import measure
from kopa_env.tasks.shortcuts import SkipLookup
from kopa_env.tasks.task import Invocation, Task
from kopa_env.tasks.validity import also_solves, check_first_page
from kopa_env.tasks.values import Values
from kopa_env.tools.local import ASK
from kopa_env.tools.registry import ToolRegistry, without_repeats
from kopa_rewards.trace import GoldenCall, Proof

CALL_LIMIT_RATIO = 2.45
TOKEN_BUDGET, SEARCH_TOKEN_BUDGET = 16_000, 32_000
"""Of the oracle's episode, without its searches. The second is for scenarios that are written for search mode."""


class Twin(NamedTuple):
    """The answerable `task` whose prompt one with no answer shares, and the other tools that show there to be none."""

    task: Task
    also: tuple[str, ...] = ()


def ground(
    plan: Plan,
    tools: tuple[str, ...],
    registry: ToolRegistry,
    scenario: str,
    domain: Domain,
    require: tuple[Test, ...] = (),
    casual: bool = False,
    twin: Twin | None = None,
    budget: int = TOKEN_BUDGET,
) -> Task:
    """Raises Rejected with the first reason against the task. With `casual`, 반말 is answered in kind."""
    backend = registry.backend
    needed = needed_tools(twin.task.plan if twin else plan, registry)
    platforms = tuple(dict.fromkeys(tool.platform.name for tool in needed))
    pitfalls.check_unsaid(plan)
    offers = without_repeats(registry.offers(tools, platforms, helpers=True))
    played = dry_run(PlanRunner(plan, offers), offers, backend)
    for test in require:
        if not played.runner.holds(test):
            raise Rejected("require", " ".join(test))

    asked = Values(plan.given).fill(plan.wording)
    must_ask, proof = bool(played.runner.candidates), twin and _proof(played, twin)
    # Neither the answer's form nor the call limit may tell that the agent has to ask or to decline.
    if twin:
        question = asked + twin.task.question.removeprefix(Values(twin.task.plan.given).fill(plan.wording))
        max_calls = twin.task.max_calls
    else:
        form = korean.answer_form(played.answer)
        question = f"{asked} {korean.casually(form) if casual and korean.is_casual(asked) else form}"
        max_calls = round(CALL_LIMIT_RATIO * (played.calls - must_ask))
    if played.calls > max_calls or (proof and not played.would_pass(played.answer, (), proof)):
        raise Rejected("unproven", "the plan's own calls do not show that there is no answer")
    today = dt.date.fromisoformat(plan.given["today"])
    asking = request(question, today, max_calls, registry.phrases)
    prompt = "\n".join([registry.phrases("instructions"), *(offer.schema for offer in offers.values()), asking])
    if played.answer is None and not played.state:
        raise Rejected("empty", "there is nothing to grade")
    if played.answer and not twin:
        fairness.check_answer(played.answer, asked)
    written = [call for p in played.runner.performed if isinstance(p.step, WriteStep) for call in p.calls]
    fairness.check_writes(written, asked)
    fairness.check_derivable(played, prompt)
    if (tokens := estimate_tokens(prompt) + played.tokens) > budget:
        raise Rejected("too_long", f"the episode takes {tokens} tokens")

    shape = measure(played.runner)
    check_first_page(played, offers, backend, shape.beyond_first_page, shape.reach, proof)
    if shape.junctions and also_solves(SkipLookup(plan, offers), offers, backend, played, proof):
        raise Rejected("skipped_lookup", "the lookup makes no difference")
    if must_ask:
        pitfalls.check_candidates(played, offers, backend)
    decoys = pitfalls.decoys(played, registry)
    bare = registry.offers(tools, platforms, helpers=False)
    unaided = also_solves(
        PlanRunner(plan, bare), bare, backend, played, proof, max_calls, budget - estimate_tokens(prompt)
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
        clarification=Values(plan.given).fill(step.ask) if must_ask and (step := plan.asking()) else "",
        proof=proof,
        decoys=decoys,
        # What a write holds is for ENVIRONMENT to judge, so only its tool is golden.
        golden=(
            *(Invocation(tool=name) for name in (*keys, *[ASK] * must_ask)),
            *reads,
            *(Invocation(tool=call.tool) for call in writes),
        ),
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


def _is_name(cell: str) -> bool:
    return 2 < len(cell) < 60 and not cell.isascii()


def _proof(played: DryRun, twin: Twin) -> Proof:
    """The calls whose rows the last step takes. A period is left out of them, as an agent may choose a longer one."""
    runner, plan = played.runner, played.runner.plan
    wanted, calls = {reference.name for reference in plan.answer_references()}, list[GoldenCall]()
    for step in reversed(plan.steps):
        wanted.update(step.sources() if step.id in wanted else ())
    for performed in runner.performed:
        if isinstance(step := performed.step, CallStep) and step.id in wanted:
            params = runner.tool(step).params
            selecting = [name for name in step.args if params[name].match not in ("gte", "lte", "between", "ignored")]
            calls += [GoldenCall(call.name, {name: call.args[name] for name in selecting}) for call in performed.calls]
    stated = [plan.given[reference.key] for reference in templates.references(plan.wording)]
    found = (runner.values.outcome(performed.step.id) for performed in runner.performed)
    # A lookup may have given the thing's full name, which the agent can then search by.
    fuller = [cell for each in found if each.held == 1 for row in each.rows for cell in row.values() if _is_name(cell)]
    values = dict.fromkeys([*stated, *fuller, *(value for call in calls for value in call.args.values())])
    names = tuple(value for value in values if len(value) > (4 if value.isascii() else 1))
    return Proof(tuple(calls), twin.also, names, bool(plan.answer and plan.answer.unserved))
