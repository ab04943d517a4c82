"""A training run from start to end: check what can be checked, lay out the folder, and hand over to veRL."""

import itertools
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock, Timeout

from kopa_curricula import Curriculum
from kopa_env import storage
from kopa_env.arena import Arena
from kopa_env.errors import KopaError
from kopa_launch import export
from kopa_launch.evaluation.config import fingerprint
from kopa_launch.training import checks, nodes, resuming
from kopa_launch.training.extras import require_train_extra
from kopa_launch.training.in_job import in_job
from kopa_launch.training.process import Metrics, run_trainer
from kopa_launch.training.recipe import Options, compose
from kopa_launch.training.recipe_files import refuse_keys
from kopa_launch.training.setting import Setting

_LOCK = ".kopa-run"
_CANDIDATES_PER_TASK = 16
_FIXED_ON_RESUME = (
    "data.train_batch_size",
    "algorithm.filter_groups.enable",
    "actor_rollout_ref.model.path",
    "actor_rollout_ref.model.lora_rank",
    "actor_rollout_ref.model.lora_alpha",
    # These come back with the optimizer's state, so a new value would be shown and not used.
    "actor_rollout_ref.actor.optim.lr",
    "actor_rollout_ref.actor.optim.weight_decay",
)

Say = Callable[[str], None]


@dataclass(frozen=True, slots=True)
class Run:
    out: Path
    task_ids: Sequence[str]
    warm_start: dict[str, float] | None
    steps: Sequence[Metrics]
    """Those made now, and not before a resume."""


@dataclass(frozen=True, slots=True)
class _Plan:
    config: Any
    options: Options
    setting: Setting
    arena: Arena
    """Without injected faults, which transcripts to learn from must not hold."""
    task_ids: Sequence[str]


def dry_run(recipe: str, where: Setting, overrides: tuple[str, ...], out: Path | None = None) -> dict[str, Any]:
    """Make the checks that `train` does, and return what they measured. Nothing is written or started."""
    plan = _plan(recipe, where, overrides)
    with _cluster(plan, out.expanduser().absolute() if out else None, claim=False) as cluster:
        return ({"cluster": cluster} if cluster else {}) | _check(plan)


def train(
    recipe: str,
    out: Path,
    where: Setting,
    overrides: tuple[str, ...],
    say: Say,
    on_step: Callable[[Metrics], None],
    resume: bool = False,
) -> Run:
    """Train on the tasks, backend, world and specs of `where`; the recipe supplies the environment's other options."""
    plan = _plan(recipe, where, overrides)
    config, task_ids = plan.config, plan.task_ids
    out = out.expanduser().absolute()
    with _cluster(plan, out, claim=True) as cluster, _claim(out, resume):
        identity = _identity(plan)
        record = resuming.earlier_record(out, identity) if resume else None
        if cluster:
            say(f"The cluster has {cluster}")
        say(f"Training on {len(task_ids)} of {len(plan.arena.tasks):,} tasks, in {out}")
        _check(plan)
        checks.check_weights(config)
        if record is None:
            made = None if config.actor_rollout_ref.model.path else _make_tiny_model(out / "model", plan, say)
            record = resuming.Record(format=1, identity=identity, warm_start=made)
            resuming.save_record(out, record)
        config.actor_rollout_ref.model.path = config.actor_rollout_ref.model.path or str(out / "model")

        checkpoint = resuming.last_checkpoint(out)
        done = resuming.step_of(checkpoint) if checkpoint else 0
        resuming.rewind_metrics(out, done)
        if checkpoint:
            config.trainer.resume_mode, config.trainer.resume_from_path = "resume_path", str(checkpoint)
            config.trainer.val_before_train = False
            say(f"Going on after step {done}")
        _write_inputs(out, plan)
        if done >= config.trainer.total_training_steps:
            say("No step is left; raise trainer.total_training_steps to train on")
            return Run(out, task_ids, record.warm_start, [])
        say(f"Starting veRL on Ray, which takes a minute or two. Its log is {out / 'train.log'}")
        return Run(out, task_ids, record.warm_start, run_trainer(out, plan.options.plugins, on_step, record.wandb_id))


def _plan(recipe: str, where: Setting, overrides: tuple[str, ...]) -> _Plan:
    require_train_extra("training")
    refuse_keys(" ".join(overrides), "an override")  # before Hydra can repeat it in an error
    config, options = compose(recipe, overrides)
    refuse_keys(str(config), "the configuration")
    checks.check_config(config, options)
    if options.curriculum.name and config.data.dataloader_num_workers:
        raise KopaError("a curriculum needs data.dataloader_num_workers=0, or it would never hear of a result")
    if options.curriculum.name == "adaptive" and config.actor_rollout_ref.rollout.n < 2:
        raise KopaError("adaptive compares a group's episodes, so actor_rollout_ref.rollout.n must be at least 2")
    if config.algorithm.filter_groups.metric not in ("reward", "acc"):
        raise KopaError("algorithm.filter_groups.metric must be reward or acc")
    if config.trainer.resume_mode != "disable":
        raise KopaError("kopa train sets trainer.resume_mode itself; use --resume")
    setting = where.model_copy(update=options.env.model_dump())
    if setting.tasks == "bench":
        raise KopaError("bench is for measuring, and a model trained on it could not be measured; use train")
    arena = setting.open()
    if setting.fault_rate:
        arena = setting.model_copy(update={"fault_rate": 0.0}).open()
    task_ids = [task.id for task in arena.tasks]
    if options.shortest_tasks:
        task_ids = _shortest(arena, options.shortest_tasks, options.seed)
    checks.check_task_count(config, len(task_ids))
    return _Plan(config, options, setting, arena, task_ids)


def _cluster(plan: _Plan, out: Path | None, claim: bool) -> AbstractContextManager[str | None]:
    """As the command of a Ray job, the run uses that job's cluster. Otherwise veRL starts a private one."""
    if not in_job():
        if claim:  # A dry run may be for a cluster elsewhere.
            nodes.fit_private_config(plan.config)
        return nullcontext()
    given = plan.config.data.val_files or []
    files = [*(_validation(plan) or plan.setting).files(), *plan.setting.files()]
    files += [given] if isinstance(given, str) else given
    return nodes.on_cluster(plan.config, list(dict.fromkeys(files)), out, claim)


def _check(plan: _Plan) -> dict[str, Any]:
    if validation := _validation(plan):
        arena = validation.open()
        if plan.config.actor_rollout_ref.model.path:
            checks.check_prompts(plan.config, checks.load_tokenizer(plan.config), arena, [t.id for t in arena.tasks])
    return checks.check_run(plan.config, plan.options, plan.arena, plan.task_ids)


def _validation(plan: _Plan) -> Setting | None:
    """Where the run validates, if it does and on other tasks than its own. They choose their own world."""
    trainer, tasks = plan.config.trainer, plan.options.val_tasks
    if not tasks or plan.config.data.val_files or not (trainer.test_freq > 0 or trainer.val_before_train):
        return None
    return plan.setting.model_copy(update={"tasks": tasks, "world_seed": None})


def _identity(plan: _Plan) -> dict[str, Any]:
    from omegaconf import OmegaConf

    config, ours = plan.config, plan.options.model_dump(mode="json")
    return {
        "tasks": fingerprint([plan.arena.task(task_id) for task_id in plan.task_ids])[:16],
        "kopa.seed": plan.options.seed,
        **{f"kopa.{part}.{key}": value for part in ("env", "curriculum") for key, value in ours[part].items()},
        **{key: OmegaConf.select(config, key) for key in _FIXED_ON_RESUME},
        # A checkpoint has a shard for each rank.
        "ranks": config.trainer.nnodes * config.trainer.n_gpus_per_node,
    }


@contextmanager
def _claim(out: Path, resume: bool) -> Iterator[None]:
    """Take a folder that is new, empty, or left by a run of ours that finished no step or is to be resumed."""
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
        if not resume and resuming.has_progress(out):
            raise KopaError(f"{out} holds an earlier run; go on with --resume, or choose a new folder for --out")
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


def _make_tiny_model(folder: Path, plan: _Plan, say: Say) -> dict[str, float]:
    from transformers.utils import logging

    from kopa_launch.training.cpu.tiny_model import new_model, warm_start

    config, options, arena, task_ids = plan.config, plan.options, plan.arena, plan.task_ids
    assert options.tiny_model
    transcripts = (
        export.oracle_transcript(arena, task_id, export.episode_seed(options.seed, task_id, "warm start", turn))
        for turn in itertools.count(checks.TOKENIZER_ROUNDS)
        for task_id in task_ids
    )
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


def _write_inputs(out: Path, plan: _Plan) -> None:
    """All that veRL is given: the tasks, the curriculum as it starts, the agent loop's entry and the configuration."""
    from omegaconf import OmegaConf

    config, options = plan.config, plan.options
    config.data.train_files = str(out / "tasks.parquet")
    export.write_dataset(out / "tasks.parquet", plan.setting, plan.arena, plan.task_ids, options.seed)
    if not config.data.val_files:
        setting, arena, task_ids = plan.setting, plan.arena, plan.task_ids
        if validation := _validation(plan):
            setting, arena = validation, validation.open()
            task_ids = [task.id for task in arena.tasks]
        config.data.val_files = str(out / "val.parquet")
        export.write_dataset(out / "val.parquet", setting, arena, task_ids, options.seed)
    if options.curriculum.name:
        config.data.curriculum_file = str(out / "curriculum.json")
        tasks = map(plan.arena.task, plan.task_ids)
        Curriculum(tasks, seed=options.seed, **options.curriculum.model_dump()).save(config.data.curriculum_file)

    loop = {"name": export.AGENT_NAME, "_target_": "kopa_launch.training.agent_loop.EpisodeLoop"}
    storage.write_text(out / "agent_loop.yaml", yaml.safe_dump([loop | options.loop.model_dump()], sort_keys=False))
    config.actor_rollout_ref.rollout.agent.agent_loop_config_path = str(out / "agent_loop.yaml")
    config.trainer.default_local_dir = str(out / "checkpoints")
    # veRL stops at its last step or its last epoch, and at the latter silently and without a checkpoint.
    trainer, steps_per_epoch = config.trainer, len(plan.task_ids) // config.data.train_batch_size
    trainer.total_training_steps = trainer.total_training_steps or trainer.total_epochs * steps_per_epoch
    trainer.total_epochs = -(-trainer.total_training_steps // steps_per_epoch)
    storage.write_text(out / "config.yaml", OmegaConf.to_yaml(config))
