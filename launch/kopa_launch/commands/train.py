from functools import partial
from pathlib import Path
from typing import Any

import click

from kopa_env import KopaError
from kopa_launch.commands import _options
from kopa_launch.reporting.tables import percent, table

_FOLDER = click.Path(file_okay=False, path_type=Path)
"""It keeps its `~`, which with --address is the cluster's."""


@click.command()
@click.option("--recipe", required=True, help="A shipped recipe, such as cpu or qwen3.5-4b, or a YAML file.")
@click.option("--out", type=_FOLDER, help="A new folder, or a run to --resume.")
@click.option("--curriculum", type=click.Choice(["uniform", "staged", "adaptive"]), help="By default, plain epochs.")
@click.option("--resume", is_flag=True, help="Go on from the last checkpoint in --out, if there is one.")
@click.option("--dry-run", is_flag=True, help="Check the recipe against the tasks and the tokenizer, and stop.")
@click.option("--warm-start-only", is_flag=True, help="Make the model that the recipe begins from, and stop.")
@click.option("--address", metavar="URL", help="Run as a job of this Ray cluster, whose path --out then is.")
@_options.arena_options
@_options.json_option
@click.argument("overrides", nargs=-1)
def command(
    recipe: str,
    out: Path | None,
    curriculum: str | None,
    resume: bool,
    dry_run: bool,
    warm_start_only: bool,
    address: str | None,
    where: "_options.ArenaConfig",
    as_json: bool,
    overrides: tuple[str, ...],
) -> None:
    """Train with GRPO, in veRL's trainer.

    OVERRIDES change the recipe, in veRL's own syntax: trainer.total_training_steps=20
    """
    from kopa_launch.training import launcher

    if curriculum:
        overrides = (*overrides, f"kopa.curriculum.name={curriculum}")
    if out is None and not dry_run:
        raise click.UsageError("Missing option '--out'.")
    if address is not None:
        chosen = {"--resume": resume, "--dry-run": dry_run, "--warm-start-only": warm_start_only, "--json": as_json}
        flags = [flag for flag, given in chosen.items() if given]
        click.get_current_context().exit(_submit(address, recipe, out, where, overrides, flags))
    if dry_run or out is None:
        result = launcher.dry_run(recipe, where, overrides, out)
        _options.echo_result(as_json, result, dry_run_text(result))
    elif warm_start_only:
        run = launcher.train(recipe, out, where, overrides, partial(click.echo, err=as_json), print, resume, True)
        result = {"model": str(run.out / "model"), "warm_start": run.warm_start}
        _options.echo_result(as_json, result, f"Model: {result['model']}")
    else:
        result = train_aloud(recipe, out, where, overrides, err=as_json, resume=resume)
        if as_json:
            _options.echo_json(result)


def dry_run_text(result: dict[str, Any]) -> str:
    lines = [f"{name.replace('_', ' ')}: {value}" for name, value in result.items() if name != "levels"]
    if rows := [(each["level"], each["tasks"], percent(each["first_mix"])) for each in result.get("levels", ())]:
        lines.append(table(rows, ["level", "tasks", "first mix"]))
    return "\n".join(lines)


def train_aloud(
    recipe: str, out: Path, where: "_options.ArenaConfig", overrides: tuple[str, ...], err: bool, resume: bool = False
) -> dict[str, Any]:
    """Train, print each step as it ends, and return the result for `--json`."""
    from kopa_launch.reporting.terminal import step_figures, step_line
    from kopa_launch.training.launcher import train
    from kopa_launch.training.run_folder import METRICS, last_checkpoint

    say = partial(click.echo, err=err)
    run = train(recipe, out, where, overrides, say, lambda metrics: say(step_line(metrics)), resume)
    metrics, saved = run.out / METRICS, last_checkpoint(run.out)
    model = saved / "actor" / "huggingface" if saved else None
    if model and not any(model.glob("*.safetensors")):
        model = None
    say(f"Metrics: {metrics}")
    if saved:
        say(f"Model: {model}" if model else f"Checkpoint: {saved}")
    return {
        "out": str(run.out),
        "tasks": len(run.task_ids),
        "warm_start": run.warm_start,
        "steps": [step_figures(step) for step in run.steps],
        "metrics": str(metrics),
        "checkpoint": str(saved) if saved else None,
        "model": str(model) if model else None,
    }


def _submit(
    address: str,
    recipe: str,
    out: Path | None,
    where: "_options.ArenaConfig",
    overrides: tuple[str, ...],
    flags: list[str],
) -> int:
    """Run the same command as a Ray job, print what it prints, and return its exit code."""
    from kopa_launch.training import jobs
    from kopa_launch.training.remote import train_as_job

    as_json, in_result = "--json" in flags, False
    say = partial(click.echo, err=as_json)

    def relay(line: str) -> None:
        """A job's two streams come as one. Its JSON is indented, so only its first and last lines are a bare brace."""
        nonlocal in_result
        in_result |= line == "{"
        click.echo(line, err=as_json and not in_result)
        in_result &= line != "}"

    if out and not (out.is_absolute() or out.parts[:1] == ("~",)):
        raise KopaError(f"with --address, --out is a folder of the cluster's, so {out} needs an absolute path")
    return train_as_job(jobs.connect(address), recipe, out, where, overrides, flags, say, relay)
