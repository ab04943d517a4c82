from functools import partial
from pathlib import Path

import click

from kopa_env import KopaError
from kopa_launch.commands import _options


@click.command()
@click.argument("file", type=_options.EXISTING_FILE)
@click.option("--out", type=_options.FOLDER, required=True, help="A new folder, or a sweep to resume.")
@click.option("--address", metavar="URL", help="Train each run as a job of this Ray cluster, which must share --out.")
@click.option("--dry-run", is_flag=True, help="Check every arm, show its levels, and stop.")
@_options.json_option
def command(file: Path, out: Path, address: str | None, dry_run: bool, as_json: bool) -> None:
    """Train and score each arm of an experiment under each seed, and compare them. Exits 1 if a run failed.

    FILE names a recipe, the test tasks, the seeds and the arms. The same command resumes.
    """
    from kopa_launch.commands.train import dry_run_text
    from kopa_launch.reporting.sweep import sweep_text
    from kopa_launch.sweeps import runner

    out, say = out.absolute(), partial(click.echo, err=as_json)
    if dry_run:
        result = runner.dry_run(file.absolute(), out, address, say)
        arms = [f"\narm {name}\n{dry_run_text(figures)}" for name, figures in result["arms"].items()]
        _options.echo_result(as_json, result, "\n".join([f"{result['runs']} runs, {result['runs_done']} done", *arms]))
        return
    figures = runner.run_sweep(file.absolute(), out, address, say)
    _options.echo_result(as_json, figures, sweep_text(figures))
    say(f"Report: {out / 'report.html'}")
    if failed := figures["failures"]:
        raise KopaError(f"{len(failed)} of the runs failed. The same command tries them again.")
