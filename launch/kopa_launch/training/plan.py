"""What a run will do: its configuration, its setting and its tasks, settled before anything is written."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from kopa_env import Arena, KopaError
from kopa_env.env import spec_digest, spec_files
from kopa_env.support import user_path
from kopa_launch.rollout import model_folders
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.libraries import require_train_extra
from kopa_launch.rollout.task_sets import fingerprint, shortest_tasks
from kopa_launch.training import checks
from kopa_launch.training.recipe import RecipeOptions, compose, refuse_keys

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


@dataclass(frozen=True, slots=True)
class TrainingPlan:
    config: Any
    options: RecipeOptions
    setting: ArenaConfig
    arena: Arena
    """Without injected faults, which transcripts to learn from must not hold."""
    task_ids: Sequence[str]


def make_plan(recipe: str, where: ArenaConfig, overrides: tuple[str, ...]) -> TrainingPlan:
    require_train_extra("training")
    config, options = compose(recipe, overrides)
    refuse_keys(str(config), "the configuration")
    checks.check_config(config, options)
    if str((model := config.actor_rollout_ref.model).path).startswith("~"):
        model.path = str(user_path(model.path))  # The trainer has another home.
    if config.actor_rollout_ref.rollout.dtype == "auto":
        config.actor_rollout_ref.rollout.dtype = _fastest_dtype(str(model.path), config.trainer.device)
    setting = where.model_copy(update=asdict(options.env)).pinned()
    if setting.tasks in ("bench", "hard"):
        raise KopaError(f"{setting.tasks} is for measuring, and a model trained on it could not be measured; use train")
    arena = setting.model_copy(update={"fault_rate": 0.0}).open()
    checks.check_warm_start(config, options, arena)
    # A recipe's limits are on a plan's measures, so tasks that all have none are beyond them.
    limits = (options.shortest_tasks, options.max_cardinality) if any(task.plan for task in arena.tasks) else (None,)
    task_ids = shortest_tasks(arena, *limits)
    checks.check_task_count(config, len(task_ids))
    return TrainingPlan(config, options, setting, arena, task_ids)


def validation_of(plan: TrainingPlan) -> ArenaConfig | None:
    """Where the run validates, if it does and on other tasks than its own. They choose their own world."""
    trainer, tasks = plan.config.trainer, plan.options.val_tasks
    if not tasks or plan.config.data.val_files or not (trainer.test_freq > 0 or trainer.val_before_train):
        return None
    return plan.setting.model_copy(update={"tasks": tasks, "world_seed": None})


def identity_of(plan: TrainingPlan) -> dict[str, Any]:
    from omegaconf import OmegaConf

    config, ours = (
        plan.config,
        plan.options.model_dump(mode="json", exclude={"env"}) | {"env": asdict(plan.options.env)},
    )
    modelled = [spec for spec in map(user_path, plan.setting.specs) if len(spec_files(spec)) > 1]
    return {
        **({"specs": " ".join(map(spec_digest, modelled))} if modelled else {}),
        "tasks": fingerprint([plan.arena.task(task_id) for task_id in plan.task_ids])[:16],
        "kopa.seed": plan.options.seed,
        "kopa.shuffle_rewards": plan.options.shuffle_rewards or None,
        "kopa.warm_start": ours["warm_start"],
        **{f"kopa.{part}.{key}": value for part in ("env", "curriculum") for key, value in ours[part].items()},
        "kopa.env.reward": plan.setting.reward_identity(),
        **{key: OmegaConf.select(config, key) for key in _FIXED_ON_RESUME},
        # A checkpoint has a shard for each rank.
        "ranks": config.trainer.nnodes * config.trainer.n_gpus_per_node,
    }


def _fastest_dtype(model: str, device: str) -> str:
    from kopa_policies.transformers import compute_dtype

    try:
        config = model_folders.read_config(model)
    except KopaError:
        model_folders.check_weights(model)  # Its advice fetches the whole model.
        raise
    return str(compute_dtype(config, device)).removeprefix("torch.")
