"""Summaries and comparisons on a terminal."""

import shlex
from pathlib import Path
from typing import Any

import click

from kopa_env.terminal import printable
from kopa_launch.evaluation.causes import LABELS
from kopa_launch.evaluation.summary import labels
from kopa_launch.options import echo_table
from kopa_launch.reporting.tables import COSTS, TITLES, estimate_row, percent


def echo_summary(summary: dict[str, Any], out: Path) -> None:
    head = "{policy} on {task_set} ({source}): {tasks} tasks, {episodes} episodes, {invalid} invalid\n"
    click.echo(printable(head.format_map(summary)))
    rows = [[label, *estimate_row(summary, name)] for name, label in labels(summary["k"]).items()]
    echo_table(rows, ("", "tasks", "mean", "95% interval"))
    click.echo()
    rows = [
        [title * (index == 0), group, *estimate_row(figures, "pass_at_1")]
        for name, title in TITLES.items()
        for index, (group, figures) in enumerate(summary[f"by_{name}"].items())
    ]
    echo_table(rows, ("", "", "tasks", "pass@1", "95% interval"))
    if failures := sum(summary["causes"].values()):
        click.echo()
        causes = [(LABELS[cause], count, percent(count / failures)) for cause, count in summary["causes"].items()]
        echo_table(causes, ("cause of failure", "episodes", "share"))
    if costs := [f"{summary[name]:,.1f} {label}" for name, label in COSTS.items() if summary[name] is not None]:
        click.echo(f"\nAn episode, on average: {'; '.join(costs)}.")
    if summary["invalid"]:
        click.echo("Invalid episodes met an outage. The same command plays them again.")
    click.echo(printable(f"To read the episodes: {shlex.join(['kopa', 'report', str(out)])}"))
