"""What a run's folder holds before veRL starts."""

import itertools
import json
import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

import yaml

from kopa_curricula import Curriculum
from kopa_env.support import stream, write_text
from kopa_launch.rollout.processes import run_kopa
from kopa_launch.rollout.task_sets import in_turns
from kopa_launch.rollout.transcripts import (
    Transcript,
    episode_seed,
    oracle_transcript,
    transcript_of,
    write_transcripts,
)
from kopa_launch.training import checks
from kopa_launch.training.parquet import AGENT_NAME, write_dataset
from kopa_launch.training.plan import TrainingPlan, validation_of
from kopa_policies import play_unpaged

_TRANSCRIPTS = "warm_start.jsonl"


def makes_model(plan: TrainingPlan) -> bool:
    """Whether the run begins by making the model that it trains: a tiny one, or a warm start of the recipe's own."""
    path, warm = plan.config.actor_rollout_ref.model.path, plan.options.warm_start
    return not path or bool(warm and warm.model == path)


def make_model(folder: Path, plan: TrainingPlan, say: Callable[[str], None]) -> dict[str, float]:
    """Returns the figures of its warm start."""
    return (_fine_tune if plan.config.actor_rollout_ref.model.path else _make_tiny_model)(folder, plan, say)


def _warm_start_tasks(plan: TrainingPlan) -> list[str]:
    warm = plan.options.warm_start
    drawn = stream(plan.options.seed, "warm start").sample(plan.task_ids, len(plan.task_ids))
    return [task.id for task in in_turns(map(plan.arena.task, drawn))[: warm.tasks if warm else 0]]


def _fine_tune(folder: Path, plan: TrainingPlan, say: Callable[[str], None]) -> dict[str, float]:
    warm, seed, transcripts = plan.options.warm_start, plan.options.seed, folder.with_name(_TRANSCRIPTS)
    assert warm
    chosen = _warm_start_tasks(plan)
    write_transcripts(transcripts, plan.arena, chosen, seed)
    shutil.rmtree(folder, ignore_errors=True)  # A run may be killed between writing it and recording that.
    say(f"Warm-starting {warm.model} on {len(chosen)} oracle transcripts")
    flags = {"model": warm.model, "transcripts": transcripts, "out": folder, "seed": seed, "epochs": 1, "batch-size": 1}
    flags |= {"learning-rate": warm.learning_rate, "lora-rank": warm.lora_rank}
    words = ["sft", *(f"--{name}={value}" for name, value in flags.items()), *["--detach-prompt"] * warm.detach_prompt]
    losses = run_kopa(words, lambda line: say(f"warm start: {line}"), plan.config.trainer.device == "cpu")["losses"]
    return {"steps": len(losses), "first_loss": losses[0], "last_loss": losses[-1]}


def _make_tiny_model(folder: Path, plan: TrainingPlan, say: Callable[[str], None]) -> dict[str, float]:
    from transformers.utils import logging

    from kopa_launch.training.cpu.tiny_model import new_model, warm_start

    config, options, arena, task_ids = plan.config, plan.options, plan.arena, plan.task_ids
    assert options.tiny_model
    transcripts = _fresh_transcripts(plan)
    tokenizer = checks.tiny_tokenizer(options, arena, task_ids)
    length = config.data.max_prompt_length + config.data.max_response_length
    model = new_model(tokenizer, options.tiny_model, length, options.seed)
    say(f"Warm-starting a Qwen3 of {model.num_parameters():,} weights on oracle transcripts")
    result = warm_start(model, tokenizer, transcripts, options.tiny_model)
    say(f"After {result.steps} steps it would write {result.oracle_likelihood:.0%} of new transcripts exactly")
    logging.disable_progress_bar()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return asdict(result)


def _fresh_transcripts(plan: TrainingPlan) -> Iterator[Transcript]:
    """Without end, and each with a new key."""
    from kopa_launch.training.cpu.scrambling import Scrambler

    options, arena, rng = plan.options, plan.arena, stream(plan.options.seed, "warm start")
    assert options.tiny_model
    scramble = Scrambler(map(arena.task, plan.task_ids), rng) if options.tiny_model.scramble else None
    for turn in itertools.count(checks.TOKENIZER_ROUNDS):
        for task_id in rng.sample(plan.task_ids, len(plan.task_ids)) if scramble else plan.task_ids:
            seed = episode_seed(options.seed, task_id, "warm start", turn)
            if rng.random() < options.tiny_model.unpaged:
                episode = play_unpaged(arena.start(task_id, seed))
                transcript = transcript_of(episode.messages, episode.tools, episode.trace, seed)
            else:
                transcript = oracle_transcript(arena, task_id, seed)
            yield scramble(transcript, arena.task(task_id)) if scramble else transcript


def _taught(model: Path) -> set[str]:
    """The tasks of the warm start that made this model, in this run or in another."""
    transcripts = model.with_name(_TRANSCRIPTS)
    lines = transcripts.read_bytes().splitlines() if model.name == "model" and transcripts.exists() else []
    return {json.loads(line)["task_id"] for line in lines}


def curriculum_of(plan: TrainingPlan, task_ids: Iterable[str]) -> Curriculum:
    return Curriculum(map(plan.arena.task, task_ids), seed=plan.options.seed, **plan.options.curriculum.model_dump())


def write_inputs(out: Path, plan: TrainingPlan) -> None:
    """All that veRL is given: the tasks, the curriculum as it starts, the agent loop's entry and the configuration."""
    from omegaconf import OmegaConf

    config, options = plan.config, plan.options
    taught = _taught(Path(config.actor_rollout_ref.model.path))
    unseen = [task_id for task_id in plan.task_ids if task_id not in taught]
    dealt = unseen if len(unseen) >= config.data.train_batch_size else plan.task_ids
    config.data.train_files = str(out / "tasks.parquet")
    write_dataset(out / "tasks.parquet", plan.setting, plan.arena, dealt, options.seed)
    if not config.data.val_files:
        validation = validation_of(plan)
        arena = validation.open() if validation else plan.arena
        task_ids = arena.task_ids if validation else plan.task_ids
        config.data.val_files = str(out / "val.parquet")
        write_dataset(out / "val.parquet", validation or plan.setting, arena, task_ids, options.seed)
    if options.curriculum.name:
        config.data.curriculum_file = str(out / "curriculum.json")
        curriculum_of(plan, dealt).save(config.data.curriculum_file)

    loop = {"name": AGENT_NAME, "_target_": "kopa_launch.training.agent_loop.EpisodeLoop"}
    write_text(out / "agent_loop.yaml", yaml.safe_dump([loop | options.loop.model_dump()], sort_keys=False))
    config.actor_rollout_ref.rollout.agent.agent_loop_config_path = str(out / "agent_loop.yaml")
    config.trainer.default_local_dir = str(out / "checkpoints")
    # veRL stops at its last step or its last epoch, and at the latter silently and without a checkpoint.
    trainer, steps_per_epoch = config.trainer, len(dealt) // config.data.train_batch_size
    trainer.total_training_steps = trainer.total_training_steps or trainer.total_epochs * steps_per_epoch
    trainer.total_epochs = -(-trainer.total_training_steps // steps_per_epoch)
    write_text(out / "config.yaml", OmegaConf.to_yaml(config))
