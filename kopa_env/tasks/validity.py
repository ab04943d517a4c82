"""Whether a task's answer holds on a backend, and holds only for a policy that does the work."""

import math
import time
from collections.abc import Mapping

from kopa_env.backends.live.snapshot import PlanCallFailed, Snapshot
from kopa_env.specs.backend import Backend
from kopa_env.support.errors import Rejected
from kopa_env.tasks.dry_run import DryRun, dry_run
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tasks.shape import measure
from kopa_env.tasks.shortcuts import FirstPage
from kopa_env.tasks.task import Reach, Task
from kopa_env.tools.registry import BoundTool, ToolRegistry
from kopa_rewards.action import judge_calls
from kopa_rewards.trace import Proof, Trace, Turn


def drift(task: Task, registry: ToolRegistry) -> str | None:
    """How the task's plan now fails to give its stored result on this backend, if it does."""
    offers = registry.offers(task.tools, task.platforms, helpers=True)
    try:
        played = dry_run(PlanRunner(task.plan, offers), offers, registry.within(task.subset).backend)
    except Rejected as rejection:
        return str(rejection)
    if not played.would_pass(task.answer, task.state or ()) or bool(played.runner.candidates) != bool(
        task.clarification
    ):
        return "the result has changed"
    return None if played.calls == task.optimal_calls else f"it takes {played.calls} calls, not {task.optimal_calls}"


def hold(task: Task, offers: Mapping[str, BoundTool], backend: Backend) -> Snapshot:
    """The rows of `live` or `cached` on which the task's plan gives its stored result, held still for one episode.

    Raises Rejected if there are none to be had. No agent has a part in that, so it favours none.
    """
    moment = math.inf
    while True:
        snapshot = Snapshot(backend, moment)
        try:
            _play_as_built(task, offers, snapshot)
            snapshot.widen()
            snapshot.seal()
            played = _play_as_built(task, offers, snapshot)  # Widening may have met newer rows.
            beyond = measure(played.runner).beyond_first_page
            check_first_page(played, offers, snapshot, beyond, task.reach, task.proof)
        except (Rejected, PlanCallFailed) as failure:
            if snapshot.earlier is None:
                raise _explained(failure) from None
            moment = snapshot.earlier
        else:
            snapshot.seal(failures=task.max_calls)
            return snapshot


def confirm(task: Task, offers: Mapping[str, BoundTool], backend: Backend, held: Snapshot) -> None:
    """At the end of an episode on `held`: raises Rejected unless the service itself still gives the task's result.

    A right policy may ask with other arguments than the plan's, and then meets the service rather than the held rows.
    Every episode is checked, whether or not it did so, since otherwise a wrong policy could void itself by straying.
    """
    if held.replayed:
        return
    try:
        _play_as_built(task, offers, Snapshot(backend, time.time()))
    except Rejected as failure:
        raise _explained(failure) from None
    except PlanCallFailed as failure:
        if not (failure.for_quota and held.outspent_plan):  # An agent cannot void its episode by using up the quota.
            raise _explained(failure) from None


def _explained(failure: Rejected | PlanCallFailed) -> Rejected:
    if isinstance(failure, PlanCallFailed):
        return Rejected("unavailable", f"the rows that the task needs cannot be had: {failure}")
    advice = "Ground it again with `kopa tasks build --tasks FILE`, or play its recorded rows on `cached`."
    detail = f"the service's rows are not those that the task was built on ({failure.detail}). {advice}"
    return Rejected("changed", detail)


def _play_as_built(task: Task, offers: Mapping[str, BoundTool], backend: Backend) -> DryRun:
    played = dry_run(PlanRunner(task.plan, offers), offers, backend, task.max_calls)
    if not played.would_pass(task.answer, task.state or ()):
        raise Rejected("changed", "its plan gives another result")
    if played.runner.candidates and not task.clarification:
        raise Rejected("changed", "its question now fits several candidates")
    trace = Trace(task.id, tuple(Turn("", tuple(calls)) for calls in played.turns), "answer")
    if judge_calls(task.goal(), trace).missed:
        raise Rejected("changed", "its plan makes other calls")
    return played


def check_first_page(
    played: DryRun,
    offers: Mapping[str, BoundTool],
    backend: Backend,
    beyond_first_page: bool,
    reach: Reach,
    proof: Proof | None,
) -> None:
    for largest, matters in ((False, beyond_first_page), (True, reach == "beyond_largest_page")):
        if matters and also_solves(FirstPage(played.runner.plan, offers, largest), offers, backend, played, proof):
            raise Rejected("first_page", "the first page gives the same result")


def also_solves(
    runner: PlanRunner,
    offers: Mapping[str, BoundTool],
    backend: Backend,
    played: DryRun,
    proof: Proof | None,
    *limits: int,
) -> DryRun | None:
    try:
        other = dry_run(runner, offers, backend, *limits)
    except Rejected:
        return None
    return other if other.would_pass(played.answer, played.state, proof) else None
