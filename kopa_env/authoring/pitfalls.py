"""Namesakes and traps. Each stands for another way through the plan, which has to end in another result."""

from collections.abc import Mapping

from kopa_env.specs.backend import Backend
from kopa_env.support.errors import Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.dry_run import DryRun, dry_run
from kopa_env.tasks.plan import Plan, TrapKind
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tasks.shortcuts import Careless
from kopa_env.tools.registry import BoundTool, ToolRegistry
from kopa_rewards.answers import Answer


def check_candidates(played: DryRun, offers: Mapping[str, BoundTool], backend: Backend) -> None:
    """The user's reply leaves one candidate, and without it the question has two answers that the data supports."""
    plan, values = played.runner.plan, played.runner.values
    step = plan.asking()
    assert step is not None
    if values.outcome(step.id).held != 1:
        raise Rejected("ambiguous", f"the user's reply leaves {values.outcome(step.id).held} candidates")
    meant = values.rows(step.id)[0] if values.outcome(step.id).rows else {}
    columns = [column for column, _, _ in step.where]
    others = [row for row in played.runner.candidates if any(row[name] != meant.get(name) for name in columns)]
    for row in others:
        given = {f"candidate.{at}": row[name] for at, name in enumerate(columns)}
        where = tuple((name, "=", f"{{candidate.{at}}}") for at, name in enumerate(columns))
        steps = tuple(step.model_copy(update={"where": where}) if each is step else each for each in plan.steps)
        rival = _play(
            PlanRunner(plan.model_copy(update={"steps": steps, "given": plan.given | given}), offers), backend
        )
        if rival and not rival.would_pass(played.answer, played.state):
            return
    raise Rejected("needless_question", "no other candidate gives another result")


def check_unsaid(plan: Plan) -> None:
    """What tells the candidates apart is in the user's reply, and not in the question."""
    if step := plan.asking():
        asked, said = ({each.key for each in templates.references(text)} for text in (plan.wording, step.ask))
        needed = {each.key for each in templates.references(*step.values())}
        if not needed or needed & asked or needed - said:
            raise Rejected(
                "leak", f"the conditions of step {step.id} must use what `ask` says and the question does not"
            )


def decoys(played: DryRun, registry: ToolRegistry) -> dict[TrapKind, Answer]:
    """The wrong answer that each trap leads to. Raises Rejected if one does no harm in this draw."""
    plan, found = played.runner.plan, {}
    for trap in plan.traps:
        naive = plan.model_copy(update=dict(plan.caught_by(trap)))
        names = [step.call for step in naive.calls()]
        platforms = {tool.platform.name: tool.platform for tool in map(registry.tool, names)}
        names += [platform.key_tool for platform in platforms.values() if platform.key]
        offers = {**played.runner.offers, **registry.offers(names, tuple(platforms), helpers=True)}
        caught = _play(Careless(naive, offers), registry.backend, trap.kind != "renamed")
        if caught and caught.would_pass(played.answer, played.state):
            raise Rejected("harmless_trap", f"the result is the same with the {trap.kind} trap")
        if caught and caught.answer:
            found[trap.kind] = caught.answer
    return found


def _play(runner: PlanRunner, backend: Backend, must_finish: bool = False) -> DryRun | None:
    try:
        return dry_run(runner, runner.offers, backend)
    except Rejected as rejection:
        if must_finish:
            raise Rejected("harmless_trap", f"a trap leads to no result, so it shows itself: {rejection}") from None
        return None
