from typing import Any

import click

from kopa_env import KopaError
from kopa_launch.commands import _options
from kopa_launch.reporting.tables import percent


@click.command()
@_options.arena_options
@_options.env_options(only="tools")
@click.option("--workers", type=_options.COUNT, default=1, show_default=True, help="They change no result.")
@_options.seed_option
@_options.json_option
def command(where: "_options.ArenaConfig", workers: int, seed: int, as_json: bool) -> None:
    """Play the oracle and the cheats on a task set. Exits 1 if any episode is invalid."""
    from kopa_launch.evaluation.audit import audit

    results = audit(where.open(), seed, workers)
    if as_json:
        _options.echo_json(results)
    else:
        _echo(results)
    if invalid := sum(found["invalid"] for found in results.values()):
        raise KopaError(f"{invalid} episodes are invalid, so the audit is incomplete")


def _echo(results: dict[str, dict[str, Any]]) -> None:
    rows = []
    for name, found in results.items():
        causes = ", ".join(f"{cause} {count}" for cause, count in found["causes"].items())
        rows.append(
            (name, found["tasks"], found["invalid"], percent(found["success"]), percent(found["action"]), causes)
        )
    _options.echo_table(rows, ("policy", "tasks", "invalid", "success", "ACTION", "causes of failure"))
    if left_out := results["oracle"]["left_out_without_plan"]:
        click.echo(f"\n{left_out} tasks have no plan, so only silent and always-decline apply to them.")
    surprises = [
        (name, "fails" if name == "oracle" else "passes", task_id)
        for name, found in results.items()
        for task_id in found["unexpected"]
    ]
    if surprises:
        click.echo("\nTasks to look at:")
        _options.echo_table(surprises)
