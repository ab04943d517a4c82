"""A training run from start to end: check what can be checked, lay out the folder, and hand over to veRL."""

import itertools
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from kopa_env import storage
from kopa_env.arena import Arena
from kopa_env.errors import KopaError
from kopa_launch import export
from kopa_launch.training import checks
from kopa_launch.training.extras import require_train_extra
from kopa_launch.training.process import Metrics, run_trainer
from kopa_launch.training.recipe import Options, compose
from kopa_launch.training.setting import Setting

_LOCK = ".kopa-run"
_CANDIDATES_PER_TASK = 16
_TOKENIZER_ROUNDS = 8

Say = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Run:
    out: Path
    task_ids: Sequence[str]
    warm_start: dict[str, float] | None
    steps: Sequence[Metrics]


def train(
    recipe: str, out: Path, where: Setting, overrides: tuple[str, ...], say: Say, on_step: Callable[[Metrics], None]
) -> Run:
    """Train on the tasks, backend, world and specs of `where`; the recipe supplies the environment's other options."""
    require_train_extra("training")
    config, options = compose(recipe, overrides)
    checks.check_config(config, options)
    setting = where.model_copy(update=options.env.model_dump())
    if setting.tasks == "bench":
        raise KopaError("bench is for measuring, and a model trained on it could not be measured; use train")
    arena = setting.open()
    checks.check_task_count(config, min(len(arena.tasks), options.shortest_tasks or len(arena.tasks)))
    out = out.expanduser().absolute()
    with _claim(out):
        # Transcripts to learn from must not hold injected faults.
        calm = setting.model_copy(update={"fault_rate": 0.0}).open() if setting.fault_rate else arena
        task_ids = [task.id for task in arena.tasks]
        if options.shortest_tasks:
            task_ids = _shortest(calm, options.shortest_tasks, options.seed)
        say(f"Training on {len(task_ids)} of {len(arena.tasks):,} tasks, in {out}")
        warm_start = None
        if config.actor_rollout_ref.model.path:
            checks.check_prompts(config, checks.load_tokenizer(config), arena, task_ids)
        else:
            warm_start = _make_tiny_model(out / "model", config, options, calm, task_ids, say)
        export.write_dataset(out / "tasks.parquet", setting, arena, task_ids, options.seed)
        _write_config(out, config, options, len(task_ids))
        say(f"Starting veRL on Ray, which takes a minute or two. Its log is {out / 'train.log'}")
        return Run(out, task_ids, warm_start, run_trainer(out, options.plugins, on_step))


@contextmanager
def _claim(out: Path) -> Iterator[None]:
    """Take a folder that is new, empty, or left by a run of ours that finished no step."""
    if "${" in str(out):
        raise KopaError(f"{out}: veRL would read the ${{ in this path as a reference; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    if any(out.iterdir()) and not (out / _LOCK).exists():
        raise KopaError(f"{out} is not empty; choose a new folder for --out")
    (out / _LOCK).touch()
    lock = FileLock(out / f"{_LOCK}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise KopaError(f"another run is using {out}") from None
    try:
        metrics = out / "metrics.jsonl"
        if (metrics.exists() and metrics.stat().st_size) or (out / "checkpoints").exists():
            raise KopaError(f"{out} holds an earlier run; choose a new folder for --out")
        yield
    finally:
        lock.release()


def _shortest(arena: Arena, count: int, seed: int) -> list[str]:
    """Among the tasks with the fewest calls, those whose oracle reads and writes the least."""

    def length(task_id: str) -> int:
        transcript = export.oracle_transcript(arena, task_id, export.episode_seed(seed, task_id))
        return len(json.dumps(transcript["messages"][1:], ensure_ascii=False))

    candidates = sorted(arena.tasks, key=lambda task: task.optimal_calls)[: count * _CANDIDATES_PER_TASK]
    return sorted((task.id for task in candidates), key=length)[:count]


def _make_tiny_model(
    folder: Path, config: Any, options: Options, arena: Arena, task_ids: Sequence[str], say: Say
) -> dict[str, float]:
    from transformers.utils import logging

    from kopa_launch.training.cpu.tiny_model import new_model, warm_start
    from kopa_launch.training.cpu.tokenizer import train_tokenizer

    assert options.tiny_model
    transcripts = (
        export.oracle_transcript(arena, task_id, export.episode_seed(options.seed, task_id, "warm start", turn))
        for turn in itertools.count()
        for task_id in task_ids
    )
    first = list(itertools.islice(transcripts, _TOKENIZER_ROUNDS * len(task_ids)))
    tokenizer = train_tokenizer(first, options.tiny_model.merge_replies)
    checks.check_prompts(config, tokenizer, arena, task_ids)
    checks.check_transcripts(config, tokenizer, first[: len(task_ids)])
    length = config.data.max_prompt_length + config.data.max_response_length
    model = new_model(tokenizer, options.tiny_model, length, options.seed)
    say(f"Warm-starting a Qwen3 of {model.num_parameters():,} weights on oracle transcripts")
    result = warm_start(model, tokenizer, transcripts, options.tiny_model)
    say(f"After {result.steps} steps it would write {result.oracle_likelihood:.0%} of new transcripts exactly")
    logging.disable_progress_bar()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    config.actor_rollout_ref.model.path = str(folder)
    return asdict(result)


def _write_config(out: Path, config: Any, options: Options, tasks: int) -> None:
    from omegaconf import OmegaConf

    loop = {"name": export.AGENT_NAME, "_target_": "kopa_launch.training.agent_loop.EpisodeLoop"}
    storage.write_text(out / "agent_loop.yaml", yaml.safe_dump([loop | options.loop.model_dump()], sort_keys=False))
    config.actor_rollout_ref.rollout.agent.agent_loop_config_path = str(out / "agent_loop.yaml")
    config.data.train_files = str(out / "tasks.parquet")
    config.data.val_files = config.data.val_files or config.data.train_files
    config.trainer.default_local_dir = str(out / "checkpoints")
    if steps := config.trainer.total_training_steps:
        # veRL also stops at its last epoch, silently and without a checkpoint, and a few tasks make epochs short.
        config.trainer.total_epochs = -(-steps // (tasks // config.data.train_batch_size))
    storage.write_text(out / "config.yaml", OmegaConf.to_yaml(config))
