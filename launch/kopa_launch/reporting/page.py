"""An evaluation as one HTML file that fetches nothing. Foreign text is escaped, and is data to the script."""

import base64
import hashlib
from typing import Any

from kopa_env import Task
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import BREAKDOWNS, Figures, causes_by_kind, labels, unscored
from kopa_launch.reporting import tables
from kopa_launch.reporting.html import TEMPLATES, fill
from kopa_launch.rollout.causes import LABELS
from kopa_rewards.action import judge_calls
from kopa_rewards.answers import write


def render(run: EvalRun, summary: Figures) -> str:
    script = (TEMPLATES / "viewer.js").read_text("utf-8")
    return fill(
        "report.html.jinja",
        summary=summary,
        unscored=unscored(summary),
        estimates=labels(summary["k"]),
        titles=tables.TITLES,
        costs=tables.COSTS,
        causes=LABELS,
        causes_by_kind=causes_by_kind(summary),
        data=_viewer_data(run),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _viewer_data(run: EvalRun) -> dict[str, Any]:
    tasks = {task.id: run.manifest.config.env.as_played(task) for task in run.tasks}
    # Rollouts of one task mostly read the same replies, so each text is stored once.
    texts: dict[str, int] = {}
    order = {task_id: index for index, task_id in enumerate(tasks)}
    records = sorted(run.records, key=lambda record: order[record.task_id])
    episodes = [_episode(record, tasks[record.task_id], texts) | {"task": order[record.task_id]} for record in records]
    return {
        "tasks": [_task(task) for task in tasks.values()],
        "episodes": episodes,
        "texts": list(texts),
        "causes": LABELS,
    }


def _task(task: Task) -> dict[str, Any]:
    return {
        "id": task.id,
        "question": task.question,
        "groups": {name: list(groups_of(task)) for name, groups_of in BREAKDOWNS.items()},
        "golden": [call.model_dump() for call in task.golden],
        "answer": write(task.answer) if task.answer else None,
        "state": task.state,
    }


def _episode(record: EpisodeRecord, task: Task, texts: dict[str, int]) -> dict[str, Any]:
    def keep(text: str) -> int:
        return texts.setdefault(text, len(texts))

    goal = task.goal()
    missed = judge_calls(goal, record.trace).missed
    return record.model_dump(include={"seed", "rollout", "score", "cause", "evidence", "fault", "tokens"}) | {
        "outcome": "invalid" if not record.valid else "passed" if record.score.success else "failed",
        "made": [not any(call is each for each in missed) for call in goal.golden],
        "state": record.trace.state,
        "turns": [
            {
                "action": keep(turn.action),
                "replies": [keep(reply) for reply in turn.replies],
                "errors": [call.error for call in turn.calls],
            }
            for turn in record.trace.turns
        ],
    }
