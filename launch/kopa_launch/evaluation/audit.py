"""The scripted policies on a task set. If a cheat scores, the set does not measure what it claims to."""

from collections import Counter
from typing import Any

from tqdm import tqdm

from kopa_env import Arena
from kopa_launch.rollout.causes import diagnose
from kopa_policies import SCRIPTED, applies, play_scripted


def audit(arena: Arena, seed: int = 0) -> dict[str, dict[str, Any]]:
    return {name: _audit(name, arena, seed) for name in SCRIPTED}


def _audit(name: str, arena: Arena, seed: int) -> dict[str, Any]:
    tasks = [task for task in arena.tasks if applies(name, task)]
    scores = {}
    causes: Counter[str] = Counter()
    for task in tqdm(tasks, name, unit="task", leave=False, disable=None):
        episode = play_scripted(name, arena.start(task.id, seed), arena.tasks)
        if episode.trace.valid:
            scores[task.id] = episode.score
        if diagnosis := diagnose(task, episode.trace, episode.score):
            causes[diagnosis.cause] += 1
    # An invalid episode never speaks for the set: the oracle earns nothing by it, and a cheat might have passed.
    known = bool(scores) and (name == "oracle" or len(scores) == len(tasks))
    return {
        "tasks": len(tasks),
        "invalid": len(tasks) - len(scores),
        "success": sum(score.success for score in scores.values()) / len(tasks) if known else None,
        "action": sum(score.action for score in scores.values()) / len(tasks) if known else None,
        "causes": dict(causes.most_common()),
        # The tasks to mend: those that the oracle fails, or that a cheat passes.
        "unexpected": [task_id for task_id, score in scores.items() if score.success != (name == "oracle")],
    }
