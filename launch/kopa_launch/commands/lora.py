from pathlib import Path

import click

from kopa_launch.commands import _options


@click.group()
def command() -> None:
    """Turn a LoRA run's adapter into a model."""


@command.command()
@click.argument("checkpoint", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", required=True, type=_options.FOLDER, help="A new folder for the model.")
@_options.json_option
def merge(checkpoint: Path, out: Path, as_json: bool) -> None:
    """Make a Transformers folder of a LoRA run's checkpoint.

    CHECKPOINT is a folder such as RUN/checkpoints/global_step_14.
    """
    from kopa_launch.rollout.libraries import require_train_extra
    from kopa_launch.training.lora import merge_checkpoint

    require_train_extra("kopa lora merge", ("torch", "transformers", "verl", "peft"))
    merge_checkpoint(checkpoint, out)
    _options.echo_result(as_json, {"out": str(out)}, f"Wrote {out}")
