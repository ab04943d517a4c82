"""A sweep's figures, from the evaluations and metrics of its runs. Its text, page, SVG and W&B run come from these."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from kopa_env import KopaError
from kopa_env.tasks import AnyTask
from kopa_launch.evaluation.arms import single_seeds
from kopa_launch.evaluation.comparison import caveats, shared_tasks
from kopa_launch.evaluation.config import FORMAT
from kopa_launch.evaluation.ladders import ladder_figures
from kopa_launch.evaluation.seeds import Rates, among, change, difference, estimate, mean_rate, pass_rates
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import Figures
from kopa_launch.reporting.history import History, Series
from kopa_launch.reporting.sweep_page import render_sweep, sweep_svg
from kopa_launch.reporting.terminal import sweep_text
from kopa_launch.reporting.wandb_log import log_sweep
from kopa_launch.rollout.metrics import level_key
from kopa_rewards.action import judge_calls

__all__ = ["SweepRun", "log_sweep", "outcomes", "render_sweep", "sweep_figures", "sweep_svg", "sweep_text"]

_MIX, _SUCCESS = "kopa/mix/", "kopa/success"

_Scores = Mapping[int, Sequence[Rates]]
"""By step, the rates of each of an arm's runs."""


@dataclass(frozen=True, slots=True)
class SweepRun:
    """One training run.

    Args:
        scores: Its evaluations on the test tasks by training step, where 0 is before training.
        history: Its training metrics, which may be empty.
        failure: Why it did not finish, if it did not.
    """

    arm: str
    seed: int
    scores: Mapping[int, EvalRun]
    history: History
    failure: str = ""


def outcomes(runs: Iterable[SweepRun], levels: Mapping[str, Collection[str]]) -> Iterator[Figures]:
    """A line for each test episode of each step."""
    level_of = {task_id: level for level, ids in levels.items() for task_id in ids}
    for run in runs:
        for step, scored in sorted(run.scores.items()):
            for line in _episodes(scored):
                yield {"arm": run.arm, "seed": run.seed, "step": step, "level": level_of.get(line["task_id"]), **line}


def _episodes(run: EvalRun) -> Iterator[Figures]:
    env = run.manifest.config.env
    goals = {task.id: env.as_played(task).goal(env.helpers) for task in run.tasks}
    for record in run.records:
        yield {
            "task_id": record.task_id,
            "success": record.score.success if record.valid else None,
            "golden_calls": judge_calls(goals[record.task_id], record.trace).correctness if record.valid else None,
            "cause": record.cause,
        }


def _conduct(runs: Iterable[EvalRun]) -> Figures:
    """Over the valid episodes: the mean share of golden calls that were made, and each cause's share of them all."""
    valid = [line for run in runs for line in _episodes(run) if line["success"] is not None]
    shares = [line["golden_calls"] for line in valid if line["golden_calls"] is not None]
    causes = Counter(line["cause"] for line in valid if line["cause"])
    return {
        "golden_calls": fmean(shares) if shares else None,
        "causes": {cause: count / len(valid) for cause, count in causes.most_common()},
    }


def sweep_figures(
    runs: Sequence[SweepRun], levels: Mapping[str, Collection[str]], baseline: str | None, named_tests: bool = False
) -> Figures:
    """Plain JSON. `levels` gives the task ids of each level, easiest first, or of each of the `named_tests`.

    The default baseline is the first arm.

    A run is left out of its arm at every step if it failed, or lacks a finished evaluation that another run of the
    arm has. So a curve never moves because a seed dropped out. Such runs are listed in `failures`.
    """
    arms = _by_arm(runs)
    baseline = next(iter(arms)) if baseline is None else baseline
    if baseline not in arms:
        raise KopaError(f"the baseline {baseline} is not an arm; they are {', '.join(arms)}")
    evaluations = {f"{run.arm}, seed {run.seed}, step {at}": each for run in runs for at, each in run.scores.items()}
    tasks = shared_tasks(evaluations) if evaluations else []
    tested = {task.id for task in tasks}
    members = {level: found for level, ids in levels.items() if (found := sorted(tested.intersection(ids)))}

    causes = {(run.arm, run.seed): _why_left_out(run, arms[run.arm]) for run in runs}
    kept = {arm: [run for run in its if not causes[arm, run.seed]] for arm, its in arms.items()}
    scores = {
        arm: {step: [pass_rates(run.scores[step], tasks) for run in its] for step in sorted(its[0].scores)}
        for arm, its in kept.items()
        if its
    }
    mixed = _mix_metrics(levels, runs)
    figures = {
        arm: {
            "seeds": [run.seed for run in kept[arm]],
            "left_out": [run.seed for run in arms[arm] if causes[arm, run.seed]],
            **_results(its, scores.get(baseline) if arm != baseline else None),
            **_conduct(run.scores[max(its)] for run in kept[arm]),
            "by_seed": {
                str(run.seed): [{"step": step, "pass_at_1": mean_rate(rates[at])} for step, rates in its.items()]
                for at, run in enumerate(kept[arm])
            },
            "by_level": {
                level: _results(_within(its, ids), _within(scores.get(baseline, {}), ids) if arm != baseline else None)
                for level, ids in members.items()
            },
            "training_success": _mean_series(kept[arm], _SUCCESS),
            "mix": {level: mean for level, metric in mixed.items() if (mean := _mean_series(kept[arm], metric))},
            "ladders": ladder_figures([run.scores[max(its)] for run in kept[arm]], tasks),
        }
        for arm, its in scores.items()
    }
    return {
        "format": FORMAT,
        "baseline": baseline,
        "tasks": len(tasks),
        "scenarios": len({task.scenario for task in tasks}),
        "level_kind": "test" if named_tests else "level",
        "levels": {level: len(ids) for level, ids in members.items()},
        "arms": figures,
        "failures": [
            {"arm": run.arm, "seed": run.seed, "cause": cause, "curve": _own_curve(run, tasks)}
            for run in runs
            if (cause := causes[run.arm, run.seed])
        ],
        "notes": _notes(arms, kept, baseline),
    }


def _by_arm(runs: Sequence[SweepRun]) -> dict[str, list[SweepRun]]:
    if not runs:
        raise KopaError("a sweep needs at least one run")
    arms = defaultdict[str, list[SweepRun]](list)
    for run in runs:
        if any(other.seed == run.seed for other in arms[run.arm]):
            raise KopaError(f"the arm {run.arm} has seed {run.seed} twice")
        arms[run.arm].append(run)
    return arms


def _why_left_out(run: SweepRun, arm: Sequence[SweepRun]) -> str:
    if run.failure:
        return run.failure
    for step in sorted({step for other in arm for step in other.scores}):
        if step not in run.scores:
            return f"unfinished: step {step} has not been scored"
        if not run.scores[step].complete:
            return f"unfinished: some test episodes of step {step} are missing"
        if not any(record.valid for record in run.scores[step].records):
            return f"unfinished: every test episode of step {step} is invalid"
    return "" if run.scores else "unfinished: no step has been scored"


def _results(scores: _Scores, baseline: _Scores | None) -> Figures:
    last = max(scores)
    return {
        "curve": [{"step": step, **estimate(rates)} for step, rates in scores.items()],
        "against_baseline": difference(scores[last], baseline[max(baseline)]) if baseline else None,
        "against_start": change(scores[last], scores[0]) if last and 0 in scores else None,
    }


def _within(scores: _Scores, task_ids: Sequence[str]) -> _Scores:
    return {step: among(rates, task_ids) for step, rates in scores.items()}


def _own_curve(run: SweepRun, tasks: Sequence[AnyTask]) -> list[Figures]:
    finished = {step: each for step, each in sorted(run.scores.items()) if each.complete}
    return [{"step": step, "pass_at_1": mean_rate(pass_rates(each, tasks))} for step, each in finished.items()]


def _mix_metrics(levels: Iterable[str], runs: Sequence[SweepRun]) -> dict[str, str]:
    """By level: first the test's, and then those that only training has."""
    logged = dict.fromkeys(metric for run in runs for metric in run.history if metric.startswith(_MIX))
    named = {_MIX + level_key(level): level for level in levels}
    order = [*named, *logged] if logged.keys() <= named.keys() else logged
    return {named.get(metric, metric.removeprefix(_MIX)): metric for metric in order}


def _mean_series(runs: Sequence[SweepRun], metric: str) -> list[Figures]:
    """At the steps that every run with the metric has logged, so that each point is of the same runs."""
    logged: list[Series] = [run.history[metric] for run in runs if run.history.get(metric)]
    steps = sorted(set(logged[0]).intersection(*logged)) if logged else []
    return [{"step": step, "mean": fmean(series[step] for series in logged), "seeds": len(logged)} for step in steps]


def _notes(arms: Mapping[str, Sequence[SweepRun]], kept: Mapping[str, Sequence[SweepRun]], baseline: str) -> list[str]:
    notes = []
    for arm, runs in kept.items():
        if not runs:
            notes.append(f"{arm} has no finished run" + ", so no arm is compared with it" * (arm == baseline))
        elif len(runs) < len(arms[arm]):
            notes.append(
                f"{arm} is the mean of the {len(runs)} of its {len(arms[arm])} runs that finished, "
                "which flatters it if the others failed by training badly"
            )
        if invalid := sum(not record.valid for run in runs for each in run.scores.values() for record in each.records):
            notes.append(
                f"{invalid} test episodes of {arm} are invalid, so its pass@1 is a lower bound, "
                "and each difference is the smallest that they allow"
            )
    ends = {arm: max(runs[0].scores) for arm, runs in kept.items() if runs}
    if len(set(ends.values()) - {0}) > 1:
        notes.append("the arms end at different steps: " + ", ".join(f"{arm} at {end}" for arm, end in ends.items()))
    lasts = {arm: runs[0].scores[ends[arm]] for arm, runs in kept.items() if runs}
    notes += [f"in the test, {note}" for note in caveats(lasts)] if lasts else []
    return notes + single_seeds(arm for arm, runs in kept.items() if len(runs) == 1)
