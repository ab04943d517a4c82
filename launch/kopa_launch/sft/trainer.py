"""TRL's trainer on those examples: in one process, or in each of torchrun's."""

import json
import math
import os
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import PrinterCallback, TrainerCallback, set_seed
from transformers.utils import logging
from trl import SFTConfig, SFTTrainer

from kopa_env.errors import KopaError
from kopa_launch.sft.examples import IGNORED, make_examples
from kopa_launch.sft.transcripts import read_transcripts
from kopa_launch.training import leakage, model_folder, pretrained

OnStep = Callable[[int, int, float], None]
"""Called with the step, the number of steps and the step's loss."""


@dataclass(frozen=True, slots=True)
class Schedule:
    epochs: int
    batch_size: int
    """Transcripts in a step, over all processes."""
    learning_rate: float
    lora_rank: int
    """0 trains every weight."""
    seed: int


class _Trainer(SFTTrainer):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Qwen3.5 says that its loss cannot be averaged over a whole step's tokens. TRL's, which replaces it, can.
        self.model_accepts_loss_kwargs = True
        self.remove_callback(PrinterCallback)

    def _send_telemetry(self) -> None:
        """TRL would report each run to Hugging Face."""


class _Losses(TrainerCallback):
    def __init__(self, on_step: OnStep) -> None:
        self.losses: list[float] = []
        self._on_step = on_step

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], **_: object) -> None:
        if "loss" not in logs:
            return
        if not (math.isfinite(logs["loss"]) and math.isfinite(logs.get("grad_norm", 0))):
            raise KopaError(f"the loss diverged at step {state.global_step}; lower --learning-rate")
        self.losses.append(logs["loss"])
        if state.is_world_process_zero:
            self._on_step(state.global_step, state.max_steps, logs["loss"])


def fine_tune(model: str, path: Path, out: Path, schedule: Schedule, on_step: OnStep) -> dict[str, Any] | None:
    """Write the trained model to `out`, and return what its sft.json says. Only the first process does either."""
    processes = int(os.environ.get("WORLD_SIZE", "1"))
    if schedule.batch_size % processes:
        raise KopaError(f"--batch-size {schedule.batch_size} does not divide among {processes} processes")
    model_folder.check_free(out)
    transcripts = read_transcripts(path)
    leakage.check_transcripts_not_bench(transcripts)
    pretrained.check_weights(model)
    tokenizer = pretrained.read_tokenizer(model)
    examples = make_examples(transcripts, tokenizer, pretrained.read_config(model))

    logging.disable_progress_bar()
    set_seed(schedule.seed)
    lora = LoraConfig(r=schedule.lora_rank, lora_alpha=2 * schedule.lora_rank, target_modules="all-linear")
    losses = _Losses(on_step)
    with tempfile.TemporaryDirectory(prefix="kopa-sft") as unused:
        arguments = _arguments(schedule, len(examples), processes, unused)
        trainer = _Trainer(
            pretrained.read_model(model, torch.float32),
            arguments,
            train_dataset=Dataset.from_list(examples),
            processing_class=tokenizer,
            callbacks=[losses],
            peft_config=lora if schedule.lora_rank else None,
        )
        try:
            trainer.train()
        except torch.OutOfMemoryError:
            raise KopaError("the GPU is out of memory; use --lora-rank, or more GPUs through torchrun") from None
    trained = trainer.model.merge_and_unload() if schedule.lora_rank else trainer.model
    weights = trainer.accelerator.get_state_dict(trained)  # every process takes part
    trainer.accelerator.end_training()
    if not trainer.is_world_process_zero():
        return None
    record = {
        "format": 1,
        "model": model,
        "transcripts": len(examples),
        "tokens": sum(len(each["labels"]) for each in examples),
        "taught_tokens": sum(label != IGNORED for each in examples for label in each["labels"]),
        **asdict(schedule),
        "losses": losses.losses,
    }
    model_folder.write(out, model, weights, {"sft.json": json.dumps(record, indent=2) + "\n"})
    return record


def _arguments(schedule: Schedule, examples: int, processes: int, folder: str) -> Any:
    gpu = torch.cuda.is_available()
    if gpu and processes == 1 and torch.cuda.device_count() > 1:
        raise KopaError(
            f"{torch.cuda.device_count()} GPUs are visible to one process; use them all with "
            "`torchrun --nproc-per-node gpu -m kopa_launch sft ...`, or one with CUDA_VISIBLE_DEVICES=0"
        )
    sharded = gpu and processes > 1 and not schedule.lora_rank
    return SFTConfig(
        output_dir=folder,
        num_train_epochs=schedule.epochs,
        learning_rate=schedule.learning_rate,
        lr_scheduler_type="cosine",
        # 5%, rounded down: a warm-up starts at a rate of 0, so rounding up would waste the whole of a one-step run.
        warmup_steps=schedule.epochs * math.ceil(examples / schedule.batch_size) // 20,
        # One transcript at a time needs no padding. The loss is still the mean over all of a step's taught tokens.
        per_device_train_batch_size=1,
        gradient_accumulation_steps=schedule.batch_size // processes,
        max_length=None,
        loss_type="chunked_nll",  # computes no logits for the tokens that are not taught
        dataset_kwargs={"skip_prepare_dataset": True},
        use_cpu=not gpu,
        bf16=gpu,
        gradient_checkpointing=gpu,
        ddp_find_unused_parameters=True,  # Qwen3.5 has a vision tower, which text never reaches
        **({"fsdp": "full_shard auto_wrap", "fsdp_config": {"version": 2}} if sharded else {}),
        seed=schedule.seed,
        logging_steps=1,
        logging_nan_inf_filter=False,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
