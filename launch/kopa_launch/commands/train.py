from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kopa_launch import options

if TYPE_CHECKING:
    from kopa_launch.training.setting import Setting

# What a step's line and the JSON result show, of the hundred or so figures in metrics.jsonl.
_SHOWN = {
    "reward": "critic/score/mean",
    "episodes": "kopa/episodes",
    "dropped": "kopa/dropped",
    "groups": "kopa/groups",
    "mixed_groups": "kopa/mixed_groups",
    "grad_norm": "actor/grad_norm",
    "seconds": "timing_s/step",
}


@click.command()
@click.option("--recipe", required=True, help="cpu, or a YAML file of your own.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A new folder.")
@options.tasks_option
@options.backend_option
@options.world_seed_option
@options.specs_option
@options.json_option
@click.argument("overrides", nargs=-1)
def command(
    recipe: str,
    out: Path,
    tasks: str,
    backend: str,
    world_seed: int | None,
    specs: tuple[str, ...],
    as_json: bool,
    overrides: tuple[str, ...],
) -> None:
    """Train with GRPO, in veRL's trainer.

    OVERRIDES change the recipe, in veRL's own syntax: trainer.total_training_steps=20
    """
    from kopa_launch.training.setting import Setting

    where = Setting(tasks=tasks, backend=backend, world_seed=world_seed, specs=specs)
    result = train_aloud(recipe, out, where, overrides, err=as_json)
    if as_json:
        options.echo_json(result)


def train_aloud(recipe: str, out: Path, where: "Setting", overrides: tuple[str, ...], err: bool) -> dict[str, Any]:
    """Train, print each step as it ends, and return the result for `--json`."""
    from kopa_launch.training.launcher import train

    def say(line: str) -> None:
        click.echo(line, err=err)

    run = train(recipe, out, where, overrides, say, lambda metrics: say(_line(_figures(metrics))))
    metrics = run.out / "metrics.jsonl"
    saved = sorted(run.out.glob("checkpoints/global_step_*"), key=lambda path: int(path.name.rpartition("_")[2]))
    say(f"Metrics: {metrics}")
    if saved:
        say(f"Checkpoint: {saved[-1]}")
    return {
        "out": str(run.out),
        "tasks": len(run.task_ids),
        "warm_start": run.warm_start,
        "steps": [_figures(step) for step in run.steps],
        "metrics": str(metrics),
        "checkpoint": str(saved[-1]) if saved else None,
    }


def _figures(metrics: dict[str, Any]) -> dict[str, Any]:
    figures = {"step": metrics["step"]} | {name: metrics[key] for name, key in _SHOWN.items() if key in metrics}
    validation = [value for key, value in metrics.items() if key.startswith("val-core/kopa/acc/mean@")]
    return figures | ({"val_success": validation[0]} if validation else {})


def _line(figures: dict[str, Any]) -> str:
    parts = [f"step {figures['step']}"]
    if "reward" in figures:
        parts += [
            f"reward {figures['reward']:.3f}",
            f"episodes {figures['episodes']:.0f}",
            f"mixed groups {figures['mixed_groups']:.0f}/{figures['groups']:.0f}",
            f"{figures['seconds']:.0f} s",
        ]
    if figures.get("dropped"):
        parts.append(f"dropped after outages {figures['dropped']:.0f}")
    if "val_success" in figures:
        parts.append(f"validation {figures['val_success']:.3f}")
    return "  ".join(parts)
