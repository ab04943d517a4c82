"""Supervised fine-tuning from a file of transcripts to a model's folder."""

import hashlib
import json
import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from torch import distributed
from torch.distributed.checkpoint.state_dict import StateDictOptions, get_model_state_dict
from transformers import get_cosine_schedule_with_warmup, set_seed
from transformers.utils import logging

from kopa_env import KopaError
from kopa_env.support import stream
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.encoding import Encoded
from kopa_launch.rollout.model_folders import merge_adapter
from kopa_launch.rollout.task_sets import check_transcripts_not_bench
from kopa_launch.sft.examples import make_examples, read_transcripts
from kopa_launch.sft.progress import Progress
from kopa_launch.sft.steps import Learner
from kopa_policies.transformers import compute_dtype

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
    detach_prompt: bool = False


def fine_tune(model: str, path: Path, out: Path, schedule: Schedule, on_step: OnStep) -> dict[str, Any] | None:
    """Write the trained model to `out`, and return what its sft.json says. Only the first process does either."""
    processes, first = int(os.environ.get("WORLD_SIZE", "1")), os.environ.get("RANK", "0") == "0"
    if schedule.batch_size % processes:
        raise KopaError(f"--batch-size {schedule.batch_size} does not divide among {processes} processes")
    model_folders.check_free(out)
    transcripts = read_transcripts(path)
    check_transcripts_not_bench(transcripts)
    model_folders.check_weights(model)
    config = model_folders.read_config(model)
    examples = make_examples(transcripts, model_folders.read_tokenizer(model), config)
    digest = hashlib.sha256(json.dumps(transcripts).encode()).hexdigest()
    progress = Progress(out, {"model": str(model_folders.folder_of(model)), "transcripts": digest, **asdict(schedule)})

    logging.disable_progress_bar()
    set_seed(schedule.seed)
    with _device(processes) as device:
        student = model_folders.read_model(model, torch.float32)
        if rank := schedule.lora_rank:
            student = get_peft_model(student, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"))
        dtype = torch.bfloat16 if device.type == "cuda" else compute_dtype(config, "cpu")
        try:
            learner = Learner(student, device, dtype, schedule.detach_prompt)
            losses = _train(learner, examples, schedule, progress, on_step if first else lambda *_: None)
        except torch.OutOfMemoryError:
            raise KopaError("the GPU is out of memory; use --lora-rank, or more GPUs through torchrun") from None
        weights = get_model_state_dict(student, options=StateDictOptions(full_state_dict=True, cpu_offload=True))
    if not first:
        return None
    record = {
        "format": 1,
        "model": model,
        "transcripts": len(examples),
        "tokens": sum(len(each.ids) for each in examples),
        "taught_tokens": sum(sum(each.mask) for each in examples),
        **asdict(schedule),
        "losses": losses,
    }
    weights = dict(merge_adapter(weights, 2.0)) if rank else weights
    model_folders.write(out, model, weights, {"sft.json": json.dumps(record, indent=2) + "\n"})
    progress.discard()
    return record


def _train(
    learner: Learner, examples: Sequence[Encoded], schedule: Schedule, progress: Progress, on_step: OnStep
) -> list[float]:
    size, batches = schedule.batch_size, []
    for epoch in range(schedule.epochs):
        order = stream(schedule.seed, "sft", epoch).sample(examples, len(examples))
        batches += [order[at : at + size] for at in range(0, len(order), size)]
    trained = [weight for weight in learner.model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(trained, schedule.learning_rate, weight_decay=0)
    losses = progress.restore(optimizer)
    optimizer.param_groups[0]["initial_lr"] = schedule.learning_rate
    # 5%, rounded down: a warm-up starts at a rate of 0, so rounding up would waste the whole of a one-step run.
    rates = get_cosine_schedule_with_warmup(optimizer, len(batches) // 20, len(batches), last_epoch=len(losses) - 1)
    for step, batch in enumerate(batches[len(losses) :], len(losses) + 1):
        losses.append(learner.backward(batch))
        norm = torch.nn.utils.clip_grad_norm_(trained, 1.0)
        if not (math.isfinite(losses[-1]) and norm.isfinite()):
            raise KopaError(f"the loss diverged at step {step}; lower --learning-rate")
        optimizer.step()
        optimizer.zero_grad()
        rates.step()
        if step < len(batches):
            progress.save_if_due(optimizer, losses)
        on_step(step, len(batches), losses[-1])
    return losses


@contextmanager
def _device(processes: int) -> Iterator[torch.device]:
    """This process's device, and under torchrun its place among the others."""
    device = torch.device("cpu")
    if torch.cuda.is_available():
        if processes == 1 and torch.cuda.device_count() > 1:
            raise KopaError(
                f"{torch.cuda.device_count()} GPUs are visible to one process; use them all with "
                "`torchrun --nproc-per-node gpu -m kopa_launch sft ...`, or one with CUDA_VISIBLE_DEVICES=0"
            )
        torch.cuda.set_device(device := torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0"))))
    if processes > 1:
        distributed.init_process_group("gloo" if device.type == "cpu" else "nccl")
    try:
        yield device
    finally:
        if processes > 1:
            distributed.destroy_process_group()
