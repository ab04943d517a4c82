"""An evaluation, or a comparison of several, as one HTML file that fetches nothing.

Foreign text is escaped, and is data to the script.
"""

import base64
import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.comparison import shared_tasks, task_gaps
from kopa_launch.evaluation.ladders import ladder_figures
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.seeds import pass_rates
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import BREAKDOWNS, Figures, causes_by_kind, labels, unscored
from kopa_launch.reporting import plots, tables
from kopa_launch.reporting.html import TEMPLATES, fill
from kopa_launch.reporting.routes import oracle_routes
from kopa_launch.rollout.causes import LABELS
from kopa_rewards.action import judge_calls
from kopa_rewards.answers import write
from kopa_rewards.trace import Turn

_Texts = dict[str, int]
"""Episodes of one task mostly read the same replies, so each text is stored once, under a number."""


def render(run: EvalRun, summary: Figures) -> str:
    ladders = ladder_figures([run], run.tasks)
    return fill(
        "report.html.jinja",
        summary=summary,
        unscored=unscored(summary),
        estimates=labels(summary["k"]),
        titles=tables.TITLES,
        costs=tables.COSTS,
        causes=LABELS,
        causes_by_kind=causes_by_kind(summary),
        ladders=plots.ladder_plots({"pass@1": ladders}, {"pass@1": plots.style(0)}),
        ladder_tables={axis: tables.ladder_results(axis, figures) for axis, figures in ladders.items()},
        data=_every_episode(run),
        **_script("viewer.js"),
    )


def render_comparison(result: Figures, runs: Mapping[str, EvalRun], pair: Sequence[str]) -> str:
    """`result` is that of `compare_arms`, and `pair` names the two runs whose episodes are shown."""
    arms = result["arms"]
    styles = {arm: plots.style(at) for at, arm in enumerate(arms)}
    gaps = {arm: its["against_baseline"] for arm, its in arms.items() if its["against_baseline"]}
    ladders = {arm: its["ladders"] for arm, its in arms.items()}
    return fill(
        "comparison.html.jinja",
        result=result,
        results=tables.arm_results(result),
        verdicts=tables.verdicts(result) if "p_value" in result else [],
        styles=styles,
        forest=plots.forest(f"Minus {result['baseline']}", gaps, styles) if gaps else None,
        ladders=plots.ladder_plots(ladders, styles),
        ladder_tables=tables.arm_ladders(ladders),
        pair=pair,
        data=_differing_episodes([runs[name] for name in pair], shared_tasks(runs)) | {"names": list(pair)},
        **_script("pairs.js"),
    )


def _script(name: str) -> dict[str, str]:
    script = "".join((TEMPLATES / each).read_text("utf-8") for each in ("episodes.js", name))
    return {"script": script, "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}


def _every_episode(run: EvalRun) -> dict[str, Any]:
    routes, texts = oracle_routes(run), _Texts()
    tasks = {task.id: run.manifest.config.env.as_played(task) for task in run.tasks if task.id in routes}
    order = {task_id: index for index, task_id in enumerate(tasks)}
    records = sorted(run.records, key=lambda record: order[record.task_id])
    episodes = [_episode(record, tasks[record.task_id], texts) | {"task": order[record.task_id]} for record in records]
    solved = [
        _task(task) | {"route": routes[task.id]._asdict() | {"turns": _turns(routes[task.id].turns, texts)}}
        for task in tasks.values()
    ]
    return {"tasks": solved, "episodes": episodes, "texts": list(texts), "causes": LABELS}


def _differing_episodes(runs: Sequence[EvalRun], tasks: Sequence[AnyTask]) -> dict[str, Any]:
    """Where one run is ahead however the unscored episodes had ended: its first success, and the other's failure."""
    rates, texts, pairs = [pass_rates(run, tasks) for run in runs], _Texts(), []
    firsts = [{(r.task_id, r.score.success): r for r in reversed(run.records) if r.valid} for run in runs]
    for task, gap in zip(tasks, task_gaps(*rates), strict=True):
        if gap.low > 0 or gap.high < 0:
            ahead = 0 if gap.low > 0 else 1
            sides = []
            for at, run in enumerate(runs):
                config = run.manifest.config
                tally = {"passed": round(rates[at][task.id].low * config.trials), "trials": config.trials}
                sides.append(_episode(firsts[at][task.id, at == ahead], config.env.as_played(task), texts) | tally)
            pairs.append({"task": _task(task), "ahead": ahead, "sides": sides})
    return {"pairs": pairs, "texts": list(texts), "causes": LABELS}


def _task(task: AnyTask) -> dict[str, Any]:
    return {
        "id": task.id,
        "question": task.question,
        "translation": task.translation,
        "groups": {name: list(groups_of(task)) for name, groups_of in BREAKDOWNS.items()},
        "rung": task.rung and f"{task.rung.size:,} {task.rung.axis.removesuffix('s' * (task.rung.size == 1))}",
        "golden": [call.model_dump() for call in task.golden],
        "answer": write(task.answer) if task.answer else None,
        "state": task.state,
    }


def _episode(record: EpisodeRecord, task: AnyTask, texts: _Texts) -> dict[str, Any]:
    goal = task.goal()
    missed = judge_calls(goal, record.trace).missed
    return record.model_dump(include={"seed", "rollout", "score", "cause", "evidence", "fault", "tokens"}) | {
        "outcome": "invalid" if not record.valid else "passed" if record.score.success else "failed",
        "made": [not any(call is each for each in missed) for call in goal.golden],
        "state": record.trace.state,
        "turns": _turns(record.trace.turns, texts),
    }


def _turns(turns: Iterable[Turn], texts: _Texts) -> list[dict[str, Any]]:
    def keep(text: str) -> int:
        return texts.setdefault(text, len(texts))

    return [
        {
            "action": keep(turn.action),
            "replies": [keep(reply) for reply in turn.replies],
            "errors": [call.error for call in turn.calls],
        }
        for turn in turns
    ]
