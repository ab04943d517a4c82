import math
from pathlib import Path
from typing import Any

import click

from kopa_env import KopaError
from kopa_launch.commands import _options


@click.command()
@click.option("--model", required=True, help="A model's folder, or a name that `hf download` has fetched.")
@click.option(
    "--transcripts", required=True, type=_options.EXISTING_FILE, help="A .jsonl file from `kopa tasks export`."
)
@click.option("--out", required=True, type=_options.FOLDER, help="A new folder for the model.")
@click.option("--epochs", type=_options.COUNT, default=2, show_default=True)
@click.option("--batch-size", type=_options.COUNT, default=32, show_default=True, help="Transcripts in a step.")
@click.option("--learning-rate", type=float, help="[default: 1e-5, or 1e-4 with --lora-rank]")
@click.option(
    "--lora-rank", type=click.IntRange(min=0), default=0, help="Train an adapter of this rank, and merge it in."
)
@click.option(
    "--detach-prompt", is_flag=True, help="Send a gradient through only the end of the prompt: faster, for a CPU."
)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, show_default=True)
@_options.json_option
def command(model: str, transcripts: Path, out: Path, learning_rate: float | None, as_json: bool, **flags: Any) -> None:
    """Fine-tune a model on exported transcripts. The same command resumes a run that was stopped.

    On several GPUs: torchrun --nproc-per-node gpu -m kopa_launch sft ...
    """
    from kopa_launch.rollout.libraries import require_train_extra

    if learning_rate is None:
        learning_rate = 1e-4 if flags["lora_rank"] else 1e-5
    if not 0 < learning_rate < math.inf:
        raise KopaError(f"--learning-rate must be a number above 0, not {learning_rate}")
    require_train_extra("kopa sft", ("torch", "transformers", "verl", "peft"))
    from kopa_launch.sft.trainer import Schedule, fine_tune

    def show(step: int, steps: int, loss: float) -> None:
        click.echo(f"step {step}/{steps}  loss {loss:.4f}", err=as_json)

    record = fine_tune(model, transcripts, out, Schedule(learning_rate=learning_rate, **flags), show)
    if record:
        trained = f"Trained on {record['taught_tokens']:,} tokens of {record['transcripts']:,} transcripts: {out}"
        _options.echo_result(as_json, {"out": str(out), **record}, trained)
