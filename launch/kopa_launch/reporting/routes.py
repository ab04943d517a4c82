"""How each task of a run is solved: the oracle's episode where it can be played again, and otherwise the plan."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from tqdm import tqdm

from kopa_env import Arena, EnvConfig, KopaError, Task
from kopa_launch.evaluation.config import EvalConfig
from kopa_launch.evaluation.store import EvalRun
from kopa_policies import play_scripted
from kopa_rewards.trace import Turn


class Route(NamedTuple):
    turns: Sequence[Turn] = ()
    steps: Sequence[str] = ()
    why: str = ""
    """Why there are no turns."""


def oracle_routes(run: EvalRun) -> dict[str, Route]:
    """By task id, for the tasks that were played. The oracle gets the keys that a task's first episode got."""
    seeds = {record.task_id: record.job.episode_seed for record in reversed(run.records)}
    routes = dict.fromkeys(seeds, Route(why="the task has no plan."))
    tasks = [task for task in run.tasks if task.id in seeds and isinstance(task, Task)]
    if not tasks:
        return routes
    try:
        arena = _offline(run.manifest.config).open(tasks)
    except (KopaError, OSError) as error:
        return routes | {task.id: _planned(task, str(error)) for task in tasks}
    progress = tqdm(tasks, desc="playing the oracle", unit="task", leave=False, disable=None, delay=1)
    return routes | {task.id: _played(arena, task, seeds[task.id]) for task in progress}


def _offline(config: EvalConfig) -> EvalConfig:
    """A report asks no live service and runs no reward of the user's. Nor does the oracle meet faults or limits."""
    kind, colon, path = config.backend.partition(":")
    usual = {name: getattr(EnvConfig(), name) for name in ("reward", "fault_rate", "max_turns", "max_context")}
    return config.model_copy(update=usual | {"backend": f"{'cached' if kind == 'live' else kind}{colon}{path}"})


def _played(arena: Arena, task: Task, seed: int) -> Route:
    try:
        episode = play_scripted("oracle", arena.start(task.id, seed))
    except (KopaError, OSError) as error:
        return _planned(task, str(error))
    if not episode.trace.valid:
        reason = episode.trace.invalid_because
        return _planned(task, f"the recorded replies do not solve it, and a report asks no live service. {reason}")
    if not episode.score.success:
        return _planned(task, f"the oracle no longer solves this task. {episode.score.reasons[0]}")
    return Route(episode.trace.turns)


def _planned(task: Task, why: str) -> Route:
    plan = task.plan.model_dump(mode="json", exclude_defaults=True)
    parts = [("given", plan["given"]), *((step.pop("id"), step) for step in plan["steps"])]
    parts += [("answer", plan["answer"])] if "answer" in plan else []
    return Route(steps=[f"{name}: {json.dumps(part, ensure_ascii=False)}" for name, part in parts], why=why)
