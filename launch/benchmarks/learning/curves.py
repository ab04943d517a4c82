"""The learning curves: pass@1 at each checkpoint, and what the training batches showed at each step."""

from pathlib import Path
from statistics import fmean
from typing import Any

from kopa_env.support import atomic
from kopa_launch.evaluation.estimators import mean_interval

from .results import CURRICULA, LABELS, START, Results

_COLOURS = {"uniform": "#0072b2", "staged": "#e69f00", "adaptive": "#009e73", "shuffled": "#777777", "sft": "#cc79a7"}


def plot(results: Results, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    figure = Figure(figsize=(10, 3.6), layout="constrained")
    test, train, mix = figure.subplots(1, 3)
    hardest = results.levels[-1][0]
    grpo = [arm for arm in (*CURRICULA, "shuffled") if arm in results.runs]
    for place, arm in enumerate(grpo):
        _checkpoints(test, results, arm, shift=0.25 * (place - (len(grpo) - 1) / 2))
        _steps(train, results, arm, "kopa/success")
        if arm in CURRICULA:
            _steps(mix, results, arm, f"kopa/mix/{hardest}")
    if "sft" in results.runs:
        label = f"{LABELS['sft']}, at its end"
        test.axhline(fmean(results.by_task("sft")), color=_COLOURS["sft"], linestyle="--", label=label)
    test.set_title("pass@1 in world 1")
    train.set_title("Success of training batches")
    mix.set_title(f"Share of draws for level {hardest}")
    for axes in figure.axes:
        axes.set(xlabel="GRPO step", ylim=(-0.02, 1.02))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=5, frameon=False)
    with rc_context({"svg.hashsalt": "kopa", "svg.fonttype": "none"}), atomic(path) as scratch:
        figure.savefig(scratch, format=path.suffix[1:], metadata={"Date": None} if path.suffix == ".svg" else None)


def _checkpoints(axes: Any, results: Results, arm: str, shift: float) -> None:
    """The mean with its interval, moved sideways by `shift` so that the arms' bars stay apart."""
    steps = sorted(next(iter(results.runs[arm].values())).scores)
    points = {0: results.by_task(START)} if START in results.runs else {}
    points |= {step: results.by_task(arm, step=step) for step in steps}
    places = [step and step + shift for step in points]
    axes.plot(
        places, list(map(fmean, points.values())), marker="o", markersize=3, color=_COLOURS[arm], label=LABELS[arm]
    )
    intervals = [mean_interval(results.by_scenario(values)) for values in points.values()]
    axes.vlines(places, *zip(*intervals, strict=True), color=_COLOURS[arm], linewidth=1)


def _steps(axes: Any, results: Results, arm: str, metric: str) -> None:
    """The mean over seeds, in a band from the lowest seed to the highest."""
    by_step = list(zip(*(run.metrics[metric] for run in results.runs[arm].values()), strict=True))
    steps = range(1, len(by_step) + 1)
    axes.plot(steps, list(map(fmean, by_step)), color=_COLOURS[arm])
    axes.fill_between(steps, list(map(min, by_step)), list(map(max, by_step)), color=_COLOURS[arm], alpha=0.12, lw=0)
