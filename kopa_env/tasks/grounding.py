"""From a plan to a task: run it on a backend, keep what came out, and reject it if it is not fair."""

import datetime as dt
import hashlib
import math
from collections.abc import Mapping

from kopa_env import phrases
from kopa_env.backends.base import Backend
from kopa_env.backends.snapshot import Snapshot, Unavailable
from kopa_env.tasks import fairness, phrasing
from kopa_env.tasks.offering import needed_tools
from kopa_env.tasks.plan import Plan, Test, WriteStep
from kopa_env.tasks.rehearsal import Rehearsal, rehearse
from kopa_env.tasks.rejection import Rejected
from kopa_env.tasks.runner import Runner
from kopa_env.tasks.shape import measure
from kopa_env.tasks.shortcuts import FirstPage, SkipLookup
from kopa_env.tasks.task import Invocation, Reach, Task
from kopa_env.tasks.values import Values
from kopa_env.tokens import estimate
from kopa_env.tools.shelf import Offer, Shelf, without_repeats
from kopa_env.tools.spec import Domain, Platform
from kopa_rewards.action import judge_calls
from kopa_rewards.trace import Trace, Turn

CALL_LIMIT_RATIO = 2.45
TOKEN_BUDGET = 16_000


def ground(
    plan: Plan,
    tools: tuple[str, ...],
    shelf: Shelf,
    scenario: str,
    domain: Domain,
    require: tuple[Test, ...] = (),
    casual: bool = False,
) -> Task:
    """Raises Rejected with the first reason against the task. With `casual`, the answer's form is stated in 반말."""
    backend = shelf.backend
    platforms = tuple(dict.fromkeys(tool.platform.name for tool in needed_tools(plan, shelf)))
    offers = without_repeats(shelf.offers(tools, platforms, helpers=True))
    played = rehearse(Runner(plan, offers), offers, backend)
    for test in require:
        if not played.runner.holds(test):
            raise Rejected("require", " ".join(test))

    asked = Values(plan.given).fill(plan.wording)
    form = phrasing.answer_form(played.answer)
    question = f"{asked} {phrasing.casually(form) if casual else form}"
    today = dt.date.fromisoformat(plan.given["today"])
    max_calls = round(CALL_LIMIT_RATIO * played.calls)
    request = phrasing.request(question, today, max_calls)
    prompt = "\n".join([phrases.INSTRUCTIONS, *(offer.schema for offer in offers.values()), request])
    if played.answer is None and not played.state:
        raise Rejected("empty", "there is nothing to grade")
    if played.answer:
        fairness.check_answer(played.answer, asked)
    written = [call for p in played.runner.performed if isinstance(p.step, WriteStep) for call in p.calls]
    fairness.check_writes(written, asked)
    fairness.check_derivable(played, prompt)
    if (tokens := estimate(prompt) + played.tokens) > TOKEN_BUDGET:
        raise Rejected("too_long", f"the episode takes {tokens} tokens")

    shape = measure(played.runner)
    _check_first_page(played, offers, backend, shape.beyond_first_page, shape.reach)
    if shape.junctions and _also_solves(SkipLookup(plan, offers), offers, backend, played):
        raise Rejected("skipped_lookup", "the lookup makes no difference")
    bare = shelf.offers(tools, platforms, helpers=False)
    unaided = _also_solves(Runner(plan, bare), bare, backend, played, max_calls, TOKEN_BUDGET - estimate(prompt))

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


def drift(task: Task, shelf: Shelf) -> str | None:
    """How the task's plan now fails to give its stored result on this backend, if it does."""
    offers = shelf.offers(task.tools, task.platforms, helpers=True)
    try:
        played = rehearse(Runner(task.plan, offers), offers, shelf.backend)
    except Rejected as rejection:
        return str(rejection)
    if not played.would_pass(task.answer, task.state or ()):
        return "the result has changed"
    return None if played.calls == task.optimal_calls else f"it takes {played.calls} calls, not {task.optimal_calls}"


def hold(task: Task, offers: Mapping[str, Offer], backend: Backend) -> Snapshot:
    """The rows of `live` or `cached` on which the task's plan gives its stored result, held still for one episode.

    Raises Rejected if there are none to be had. No agent has a part in that, so it favours none.
    """
    before = math.inf
    while True:
        snapshot = Snapshot(backend, before)
        try:
            _play_as_built(task, offers, snapshot)
            snapshot.widen()
            snapshot.seal()
            played = _play_as_built(task, offers, snapshot)  # Widening may have met newer rows.
            _check_first_page(played, offers, snapshot, measure(played.runner).beyond_first_page, task.reach)
        except (Rejected, Unavailable) as failure:
            if snapshot.earlier is not None:
                before = snapshot.earlier
                continue
            if isinstance(failure, Unavailable):
                raise Rejected("unavailable", f"the rows that the task needs cannot be had: {failure}") from None
            advice = "Ground it again with `kopa tasks build --tasks FILE`, or play its recorded rows on `cached`."
            detail = f"the service's rows are not those that the task was built on ({failure.detail}). {advice}"
            raise Rejected("changed", detail) from None
        snapshot.allow(failures=task.max_calls)
        return snapshot


def _play_as_built(task: Task, offers: Mapping[str, Offer], backend: Backend) -> Rehearsal:
    played = rehearse(Runner(task.plan, offers), offers, backend, task.max_calls)
    if not played.would_pass(task.answer, task.state or ()):
        raise Rejected("changed", "its plan gives another result")
    trace = Trace(task.id, tuple(Turn("", tuple(calls)) for calls in played.turns), "answer")
    if judge_calls(task.goal(), trace).missed:
        raise Rejected("changed", "its plan makes other calls")
    return played


def _check_first_page(
    played: Rehearsal, offers: Mapping[str, Offer], backend: Backend, beyond_first_page: bool, reach: Reach
) -> None:
    for largest, matters in ((False, beyond_first_page), (True, reach == "beyond_largest_page")):
        if matters and _also_solves(FirstPage(played.runner.plan, offers, largest), offers, backend, played):
            raise Rejected("first_page", "the first page gives the same result")


def _also_solves(
    runner: Runner, offers: Mapping[str, Offer], backend: Backend, played: Rehearsal, *limits: int
) -> Rehearsal | None:
    try:
        other = rehearse(runner, offers, backend, *limits)
    except Rejected:
        return None
    return other if other.would_pass(played.answer, played.state) else None
