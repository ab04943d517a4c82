"""The scripted policies on a task set. If a cheat scores, the set does not measure what it claims to."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from tqdm import tqdm

from kopa_env import Arena
from kopa_env.support import forked
from kopa_env.tasks import AnyTask
from kopa_launch.rollout.causes import diagnose
from kopa_policies import SCRIPTED, applies, play_scripted


class _Outcome(NamedTuple):
    task_id: str
    valid: bool
    success: bool
    action: float | None
    cause: str | None


def audit(
    arena: Arena, seed: int = 0, workers: int = 1, progress: Callable[[int, int], None] | None = None
) -> dict[str, dict[str, Any]]:
    """A scenario's tasks are played together, by every policy in turn, since they share most of their rows.

    `progress` hears how many scenarios are done, and of how many, in place of a progress bar.
    """
    alike: dict[str, list[AnyTask]] = defaultdict(list)
    for task in arena.tasks:
        alike[task.scenario].append(task)

    def play(name: str, task: AnyTask) -> _Outcome:
        episode = play_scripted(name, arena.start(task.id, seed), arena.tasks)
        score, diagnosis = episode.score, diagnose(task, episode.trace, episode.score)
        return _Outcome(
            task.id, episode.trace.valid, score.success, score.action, diagnosis.cause if diagnosis else None
        )

    def play_all(scenario: str) -> list[tuple[str, _Outcome]]:
        return [(name, play(name, task)) for task in alike[scenario] for name in SCRIPTED if applies(name, task)]

    played: dict[str, list[_Outcome]] = {name: [] for name in SCRIPTED}
    with forked(play_all, workers) as run:
        shown = tqdm(run(alike), total=len(alike), unit="scenario", leave=False, disable=True if progress else None)
        for done, results in enumerate(shown, 1):
            if progress:
                progress(done, len(alike))
            for name, result in results:
                played[name].append(result)
    plan_free = [task for task in arena.tasks if not task.plan]
    return {
        name: _figures(name, results) | {"left_out_without_plan": sum(not applies(name, task) for task in plan_free)}
        for name, results in played.items()
    }


def _figures(name: str, played: list[_Outcome]) -> dict[str, Any]:
    valid = [each for each in played if each.valid]
    # An invalid episode never speaks for the set: the oracle earns nothing by it, and a cheat might have passed.
    known = bool(valid) and (name == "oracle" or len(valid) == len(played))
    actions = [each.action * each.valid for each in played if each.action is not None]
    return {
        "tasks": len(played),
        "invalid": len(played) - len(valid),
        "success": sum(each.success for each in valid) / len(played) if known else None,
        "action": sum(actions) / len(actions) if known and actions else None,
        "causes": dict(Counter(each.cause for each in played if each.cause).most_common()),
        # The tasks to mend: those that the oracle fails, or that a cheat passes.
        "unexpected": [each.task_id for each in valid if each.success != (name == "oracle")],
    }
