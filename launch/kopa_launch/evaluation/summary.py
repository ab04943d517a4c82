"""summary.json: a run's figures, for all of its tasks and for each group of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from statistics import fmean, stdev
from typing import Any

from kopa_env.tasks import LEVELS, AnyTask
from kopa_env.tools import in_foreign_syntax
from kopa_launch.evaluation.bounds import ESTIMATES, ends, task_bounds
from kopa_launch.evaluation.config import FORMAT, PolicyConfig
from kopa_launch.evaluation.estimators import mean_interval
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.rollout.causes import LABELS, needless_questions

HELD_OUT = frozenset({"seoul", "opendart", "krx"})
"""The platforms that the paper withholds from synthesis."""

BREAKDOWNS: dict[str, Callable[[AnyTask], Iterable[str]]] = {
    "domain": lambda task: [task.domain],
    "platform": lambda task: task.platforms,
    "pattern": lambda task: [task.pattern] if task.pattern else [],
    "cardinality": lambda task: [task.level] if task.level else [],
    "held_out": lambda task: ["held out" if HELD_OUT.intersection(task.platforms) else "others"],
    "kind": lambda task: task.kinds,
    "tag": lambda task: task.tags,
}

Figures = dict[str, Any]


def labels(k: int) -> dict[str, str]:
    """The estimates by name, as they are shown. With one rollout, pass@k and pass^k would repeat pass@1."""
    return {
        "pass_at_1": "pass@1",
        **({"pass_at_k": f"pass@{k}", "pass_hat_k": f"pass^{k}"} if k > 1 else {}),
        "response": "RESPONSE",
        "environment": "ENVIRONMENT",
        "action": "ACTION, gated",
        "action_ungated": "ACTION, ungated",
    }


def summarise(run: EvalRun) -> Figures:
    config = run.manifest.config
    k = config.rollouts
    valid = [record for record in run.records if record.valid]
    by_seed = {
        str(seed): _estimates(run.tasks, [record for record in valid if record.seed == seed], k, k)["pass_at_1"]
        for seed in config.seeds
    }
    curve = [
        {"k": n} | _estimates(run.tasks, valid, config.trials, n, ("pass_at_k", "pass_hat_k")) for n in range(1, k + 1)
    ]
    foreign = sum(map(_failed_on_syntax, valid))
    failures = sum(not record.score.success for record in valid)
    warnings = [_syntax_warning(foreign, failures, config.policy)] if foreign else []
    if config.policy.model and 4 * (cut := sum(record.trace.ending == "context_limit" for record in valid)) > failures:
        warnings.append(
            f"{cut} of {failures} failed episodes ran out of tokens, in a turn or in all. A model that thinks may need "
            f"more than --max-tokens {config.policy.max_tokens} or --max-context {config.env.max_context}."
        )
    return {
        "format": FORMAT,
        "policy": config.policy.label,
        "task_set": config.tasks,
        "complete": run.complete,
        "k": k,
        **_figures(run, {task.id for task in run.tasks}),
        "curve": curve,
        "by_seed": by_seed,
        "seed_deviation": stdev(by_seed.values()) if len(by_seed) > 1 else None,
        "endings": dict(Counter(record.trace.ending for record in run.records).most_common()),
        "cache_misses": sum(call.error == "miss" for record in run.records for call in record.trace.calls),
        "foreign_call_failures": foreign,
        "warnings": warnings,
        "judged": sum(record.judged is not None for record in run.records),
        **{
            f"by_{name}": {
                group: _figures(run, ids) for group, ids in groups(map(config.env.as_played, run.tasks), name).items()
            }
            for name in BREAKDOWNS
        },
        **run.manifest.model_dump(mode="json", exclude={"format"}),
    }


def unscored(summary: Figures) -> str:
    """How many episodes have no score, as a clause. Empty if all have one."""
    counts = {"invalid": summary["invalid"], "not played yet": summary["unplayed"]}
    reasons = ", ".join(f"{count} {reason}" for reason, count in counts.items() if count)
    total = summary["episodes"] + summary["unplayed"]
    return reasons and f"{sum(counts.values())} of {total} episodes have no score ({reasons})"


def causes_by_kind(summary: Figures) -> list[tuple[str, str]]:
    """For each kind of task on which an episode failed, its causes with their counts."""
    return [
        (kind, ", ".join(f"{LABELS[cause]} {count}" for cause, count in figures["causes"].items()))
        for kind, figures in summary["by_kind"].items()
        if figures["causes"]
    ]


def _figures(run: EvalRun, ids: Collection[str]) -> Figures:
    config = run.manifest.config
    tasks = [task for task in run.tasks if task.id in ids]
    records = [record for record in run.records if record.task_id in ids]
    valid = [record for record in records if record.valid]
    rewards = [record.reward for record in valid if record.reward is not None]
    return {
        "tasks": len(tasks),
        "without_plan": sum(not task.plan for task in tasks),
        "episodes": len(records),
        "invalid": len(records) - len(valid),
        "unplayed": len(tasks) * config.trials - len(records),
        **_estimates(tasks, valid, config.trials, config.rollouts),
        # Unlike a success, a reward has no bounds to put on an episode that lacks one.
        "mean_reward": fmean(rewards) if len(rewards) == len(tasks) * config.trials else None,
        "mean_calls": _mean(sum(call.counts for call in record.trace.calls) for record in valid),
        "mean_needless_questions": _mean(needless_questions(record.trace) for record in valid),
        "mean_turns": _mean(len(record.trace.turns) for record in valid),
        "mean_tokens": _mean(record.tokens for record in valid),
        "mean_prompt_tokens": _mean(record.prompt_tokens for record in valid),
        "mean_completion_tokens": _mean(record.completion_tokens for record in valid),
        "causes": dict(Counter(record.cause for record in valid if record.cause).most_common()),
    }


def groups(tasks: Iterable[AnyTask], breakdown: str) -> dict[str, set[str]]:
    """Task ids by group. A task that crosses platforms is in the group of each."""
    found = defaultdict(set)
    for task in tasks:
        for group in BREAKDOWNS[breakdown](task):
            found[group].add(task.id)
    order = [level for level in LEVELS if level in found] if breakdown == "cardinality" else sorted(found)
    return {group: found[group] for group in order}


def _failed_on_syntax(record: EpisodeRecord) -> bool:
    """Whether it failed with a call in a foreign syntax, and did not go on to make one that could be read."""
    if record.score.success:
        return False
    for turn in reversed(record.trace.turns):
        if any(call.error != "broken" for call in turn.calls):
            return False
        if in_foreign_syntax(turn.action):
            return True
    return False


def _syntax_warning(foreign: int, failures: int, policy: PolicyConfig) -> str:
    parser = "the tool parser of its family (in vLLM, --enable-auto-tool-choice --tool-call-parser NAME)"
    if policy.name == "endpoint":
        advice = f"Serve the model with {parser}{', and leave out --raw-text' * policy.raw_text}."
    elif policy.name == "transformers":
        advice = f"Serve the model with {parser}, and use --policy endpoint."
    else:
        advice = "Have the function return an assistant message with tool_calls, or JSON inside <tool_call> tags."
    if not policy.raw_text:
        advice += " Or try --raw-text, whose prompt shows the syntax that is read."
    return (
        f"{foreign} of {failures} failed episodes wrote calls in a syntax that KOPA cannot read, "
        f"so the score may understate the model. {advice}"
    )


def _estimates(
    tasks: Sequence[AnyTask], valid: Sequence[EpisodeRecord], trials: int, k: int, names: Sequence[str] = ESTIMATES
) -> Figures:
    """An episode with no score earns nothing, and the interval reaches up to what it might have earned."""
    bounds = task_bounds(tasks, valid, trials, k)
    means, intervals = dict.fromkeys(names), dict.fromkeys(names)
    for name in filter(bounds.get, names):
        lows, highs = ends(list(bounds[name].values()))
        means[name] = fmean(each.low for each in bounds[name].values())
        intervals[name] = [mean_interval(lows).low, mean_interval(highs).high]
    return {**means, "intervals": intervals, "tasks_counted": {name: len(bounds[name]) for name in names}}


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
