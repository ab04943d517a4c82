"""Summaries, comparisons, ladders, sweeps and training steps as text for a terminal."""

import math
import shlex
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from kopa_env.support import printable
from kopa_launch.evaluation.summary import causes_by_kind, labels
from kopa_launch.reporting import tables
from kopa_launch.reporting.tables import COSTS, TITLES, estimate_row, percent, points, table
from kopa_launch.rollout.causes import LABELS


def echo_summary(summary: dict[str, Any], out: Path) -> None:
    head = "{policy} on {task_set} ({source}): {tasks} tasks, {episodes} episodes, {invalid} invalid\n"
    click.echo(printable(head.format_map(summary)))
    rows = [[label, *estimate_row(summary, name)] for name, label in labels(summary["k"]).items()]
    click.echo(table(rows, ("", "tasks", "mean", "95% interval")))
    click.echo()
    groups = _by_group(summary, lambda figures: estimate_row(figures, "pass_at_1"))
    click.echo(table(groups, ("", "", "tasks", "pass@1", "95% interval")))
    if failures := sum(summary["causes"].values()):
        click.echo()
        causes = [(LABELS[cause], count, percent(count / failures)) for cause, count in summary["causes"].items()]
        click.echo(table(causes, ("cause of failure", "episodes", "share")))
    if by_kind := causes_by_kind(summary):
        click.echo(f"\n{table(by_kind, ('kind', 'causes of failure'))}")
    if costs := [f"{summary[name]:,.1f} {label}" for name, label in COSTS.items() if summary[name] is not None]:
        click.echo(f"\nAn episode, on average: {'; '.join(costs)}.")
    for warning in summary["warnings"]:
        click.echo(f"Warning: {warning}")
    click.echo(printable(f"To read the episodes: {shlex.join(['kopa', 'report', str(out)])}"))


def echo_comparison(result: dict[str, Any]) -> None:
    def row(paired: dict[str, Any]) -> list[object]:
        interval = " to ".join(map(points, paired["interval"]))
        return [paired["tasks"], percent(paired["a"]), percent(paired["b"]), points(paired["difference"]), interval]

    headers = ("tasks", "A", "B", "A - B", "95% interval")
    click.echo(printable("A is {runs[a]} ({policies[a]}), and B is {runs[b]} ({policies[b]}).\n".format_map(result)))
    found = result["estimates"]
    rows = [[label, *row(found[name])] for name, label in labels(result["k"]).items() if name in found]
    click.echo(table(rows, ("", *headers)))
    click.echo()
    click.echo(table(_by_group(result, row), ("pass@1", "", *headers)))
    click.echo("\n".join(["", *tables.verdicts(result)]))


def arms_text(result: dict[str, Any]) -> str:
    ladders = tables.arm_ladders({arm: its["ladders"] for arm, its in result["arms"].items()})
    shown = (table(*each) for each in (tables.arm_results(result), *ladders.values()))
    return "\n\n".join([f"On {result['tasks']} tasks:", *shown])


def notes_text(notes: Iterable[str]) -> str:
    return "\n".join(printable(f"Note: {note}.") for note in notes)


def ladder_text(ladders: dict[str, Any]) -> str:
    """`ladder_figures` as a table for each axis."""
    return "\n\n".join(table(*tables.ladder_results(axis, figures)) for axis, figures in ladders.items())


def sweep_text(figures: dict[str, Any]) -> str:
    """Each arm's last step, overall and by level or size, how it failed, and then what was left out."""
    shown = [tables.sweep_results(figures), tables.sweep_levels(figures), *tables.sweep_ladders(figures).values()]
    shown.append(tables.sweep_conduct(figures))
    head = "On {tasks} test tasks of {scenarios} scenarios. Differences are in points.".format_map(figures)
    failures = (printable("Left out: {arm}, seed {seed}: {cause}".format_map(each)) for each in figures["failures"])
    parts = [head * bool(figures["arms"]), *(table(*each) for each in shown if each.rows)]
    return "\n\n".join(filter(None, [*parts, "\n".join(failures), notes_text(figures["notes"])]))


def _by_group(result: dict[str, Any], cells: Callable[[dict[str, Any]], list[object]]) -> Iterator[list[object]]:
    for name, title in TITLES.items():
        for index, (group, figures) in enumerate(result[f"by_{name}"].items()):
            yield [title * (index == 0), group, *cells(figures)]


# Of the hundred or so figures in metrics.jsonl.
_SHOWN = {
    "reward": "critic/score/mean",
    "success": "kopa/success",
    "episodes": "kopa/episodes",
    "dropped": "kopa/dropped",
    "groups": "kopa/groups",
    "mixed_groups": "kopa/mixed_groups",
    "grad_norm": "actor/grad_norm",
    "seconds": "timing_s/step",
}


def step_figures(metrics: dict[str, Any]) -> dict[str, Any]:
    figures = {"step": metrics["step"]} | {name: metrics[key] for name, key in _SHOWN.items() if key in metrics}
    if figures.get("dropped") and "reward" in figures:  # veRL's mean is over the episodes that outages spared.
        figures["reward"] *= figures["episodes"] / (figures["episodes"] + figures["dropped"])
    validation = [value for key, value in metrics.items() if key.startswith("val-core/kopa/acc/mean@")]
    return figures | ({"val_success": validation[0]} if validation else {})


def step_line(metrics: dict[str, Any]) -> str:
    figures = step_figures(metrics)
    parts = [f"step {figures['step']}"]
    if "reward" in figures:
        parts += [
            f"reward {figures['reward']:.3f}",
            f"episodes {figures['episodes']:.0f}",
            f"mixed groups {figures['mixed_groups']:.0f}/{figures['groups']:.0f}",
            *([f"gradient {figures['grad_norm']:.3g}"] if "grad_norm" in figures else []),
            f"{figures['seconds']:.0f} s",
        ]
    if metrics.get("kopa/played_groups", 0) > figures.get("groups", math.inf):
        parts.append(f"success {figures['success']:.3f} in all {metrics['kopa/played_groups']:.0f} groups played")
    if figures.get("mixed_groups") == 0 and metrics.get("kopa/no_signal", 1) == 1:  # Failures' rewards may differ.
        parts.append("nothing learnt, as no group was mixed")
    if figures.get("dropped"):
        parts.append(f"dropped after outages {figures['dropped']:.0f}")
    if "val_success" in figures:
        parts.append(f"validation {figures['val_success']:.3f}")
    return "  ".join(parts)
