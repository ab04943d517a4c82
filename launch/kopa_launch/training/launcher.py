"""A training run from start to end: check what can be checked, lay out the folder, and hand over to veRL."""

import copy
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kopa_env import KopaError
from kopa_env.support import user_path
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.processes import Say
from kopa_launch.rollout.ray_variables import in_job
from kopa_launch.training import checkpoints, checks, nodes, run_folder, supply, toolchain
from kopa_launch.training.inputs import curriculum_of, make_model, makes_model, write_inputs
from kopa_launch.training.plan import TrainingPlan, identity_of, make_plan, validation_of
from kopa_launch.training.process import Metrics, run_trainer
from kopa_launch.training.reward_trial import try_reward


@dataclass(frozen=True, slots=True)
class TrainingResult:
    out: Path
    task_ids: Sequence[str]
    warm_start: dict[str, float] | None
    steps: Sequence[Metrics]
    """Those made now, and not before a resume."""


def dry_run(recipe: str, where: ArenaConfig, overrides: tuple[str, ...], out: Path | None = None) -> dict[str, Any]:
    """Make the checks that `train` does, and return what they measured. Nothing is written or started."""
    plan = make_plan(recipe, where, overrides)
    with _cluster(plan, user_path(out).absolute() if out else None, claim=False) as cluster:
        if cluster:
            return {"cluster": cluster} | _check(plan)
        # The run may be meant for another machine, so what this one lacks is no error.
        here = "; ".join(_faults_here(plan.config)) or "ready"
        return ({"this_machine": here} if toolchain.Needs.of(plan.config) else {}) | _check(plan)


def train(
    recipe: str,
    out: Path,
    where: ArenaConfig,
    overrides: tuple[str, ...],
    say: Say,
    on_step: Callable[[Metrics], None],
    resume: bool = False,
    warm_start_only: bool = False,
) -> TrainingResult:
    """Train on the tasks, backend, world and specs of `where`; the recipe supplies the environment's other options."""
    plan = make_plan(recipe, where, overrides)
    config = plan.config
    out = user_path(out).absolute()
    if warm_start_only and not makes_model(plan):
        raise KopaError("the recipe trains a model as it is given, so it has no warm start")
    with _cluster(plan, out, claim=True) as cluster, run_folder.claim(out, resume):
        identity = identity_of(plan)
        record = run_folder.earlier_record(out, identity) if resume else None
        if cluster:
            say(f"The cluster has {cluster}")
        else:
            _refuse_this_machine(config)
        plan = supply.with_enough_tasks(plan, out, bool(run_folder.last_checkpoint(out)), say)
        task_ids = plan.task_ids
        say(f"Training on {len(task_ids):,} of {len(plan.arena.task_ids):,} tasks, in {out}")
        _check(plan)
        checks.check_weights(config)
        if record is None:
            made = make_model(out / "model", plan, say) if makes_model(plan) else None
            record = run_folder.ResumeRecord(format=1, identity=identity, warm_start=made)
            run_folder.save_record(out, record)
        if warm_start_only:
            return TrainingResult(out, task_ids, record.warm_start, [])
        if makes_model(plan):
            config.actor_rollout_ref.model.path = str(out / "model")

        checkpoint = run_folder.last_checkpoint(out)
        done = run_folder.step_of(checkpoint) if checkpoint else 0
        run_folder.rewind_metrics(out, done)
        if checkpoint:
            config.trainer.resume_mode, config.trainer.resume_from_path = "resume_path", str(checkpoint)
            config.trainer.val_before_train = run_folder.lacks_validation(out, config.trainer, done)
            say(f"Going on after step {done}")
        finished = done >= config.trainer.total_training_steps
        config.trainer.val_only = config.trainer.val_only or finished
        write_inputs(out, plan)
        if finished and not (checkpoint and config.trainer.val_before_train):
            say("No step is left; raise trainer.total_training_steps to train on")
            return TrainingResult(out, task_ids, record.warm_start, [])
        checkpoints.check_room(config, out, done)
        checkpoints.prune(config, out, done)

        def after_step(metrics: Metrics) -> None:
            on_step(metrics)
            checkpoints.prune(config, out, metrics["step"])

        say(f"Starting veRL on Ray, which takes a minute or two. Its log is {out / 'train.log'}")
        steps = run_trainer(out, plan.options.plugins, after_step, record.wandb_id)
        return TrainingResult(out, task_ids, record.warm_start, steps)


def check_here(plan: TrainingPlan) -> None:
    """Refuse a plan that `train` would refuse on this machine."""
    nodes.fit_private_config(copy.deepcopy(plan.config))
    _refuse_this_machine(plan.config)
    _check(plan)
    checks.check_weights(plan.config)


def curriculum_figures(plan: TrainingPlan) -> dict[str, Any]:
    """Each level's number of tasks and its chance at the first draw, if there is a curriculum."""
    if not (settings := plan.options.curriculum).name:
        return {}
    curriculum = curriculum_of(plan, plan.task_ids)
    mix = curriculum.mix()
    levels = [{"level": name, "tasks": len(ids), "first_mix": mix[name]} for name, ids in curriculum.levels.items()]
    return {"curriculum": f"{settings.name}, by {settings.by}", "levels": levels}


def _refuse_this_machine(config: Any) -> None:
    if faults := _faults_here(config):
        raise KopaError("this machine cannot run the recipe:" + "".join(f"\n- {fault}" for fault in faults))


def _faults_here(config: Any) -> list[str]:
    needs = toolchain.Needs.of(config)
    return [*toolchain.gpu_faults(config.trainer.n_gpus_per_node), *toolchain.faults(needs)] if needs else []


def _cluster(plan: TrainingPlan, out: Path | None, claim: bool) -> AbstractContextManager[str | None]:
    """As the command of a Ray job, the run uses that job's cluster. Otherwise veRL starts a private one."""
    if not in_job():
        if claim:  # A dry run may be for a cluster elsewhere.
            nodes.fit_private_config(plan.config)
        return nullcontext()
    given = plan.config.data.val_files or []
    files = [*(validation_of(plan) or plan.setting).files(), *plan.setting.files()]
    files += [given] if isinstance(given, str) else given
    return nodes.on_cluster(plan.config, list(dict.fromkeys(files)), out, claim)


def _check(plan: TrainingPlan) -> dict[str, Any]:
    levels = curriculum_figures(plan)
    if validation := validation_of(plan):
        arena = validation.open()
        try_reward(arena, arena.task_ids)
        if plan.config.actor_rollout_ref.model.path:
            checks.check_prompts(plan.config, arena)
    lacking = supply.shortfall(plan)
    more = {"tasks_to_draw" if supply.can_draw(plan) else "tasks_shown_again": lacking} if lacking else {}
    return checks.check_run(plan.config, plan.options, plan.arena, plan.task_ids) | more | levels
