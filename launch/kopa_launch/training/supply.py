"""Keeping a run from showing a task twice, which would let a policy earn its reward by memory."""

import itertools
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from kopa_env import KopaError
from kopa_env.authoring import TaskBuilder, ground_scenarios, spread
from kopa_env.env import open_registry
from kopa_env.tasks import list_tasks, save_tasks
from kopa_launch.training.plan import TrainingPlan

_FIRST_WORLD, _PER_SCENARIO = 100, 10
"""Worlds below 100 are left to the shipped sets."""


def shortfall(plan: TrainingPlan) -> int:
    """How many more tasks the run may be dealt than it has."""
    config, refills = plan.config, plan.options.max_refills * plan.config.algorithm.filter_groups.enable
    dealt = int((config.trainer.total_training_steps or 0) * config.data.train_batch_size * (1 + refills))
    return max(0, dealt + (plan.options.warm_start.tasks if plan.options.warm_start else 0) - len(plan.task_ids))


def can_draw(plan: TrainingPlan) -> bool:
    """Only the whole of `train`, in the sandbox, has a source of more tasks like its own."""
    setting, options = plan.setting, plan.options
    whole = not (options.shortest_tasks or options.max_cardinality or setting.world_seed is not None)
    return whole and (setting.tasks, setting.backend) == ("train", "sandbox")


def with_enough_tasks(plan: TrainingPlan, out: Path, begun: bool, say: Callable[[str], None]) -> TrainingPlan:
    """Grounds `train`'s scenarios in new worlds, each kept as it is done. A run that has `begun` keeps its tasks."""
    path = out / "tasks.zip"
    if not begun and can_draw(plan) and (lacking := shortfall(plan)):
        say(f"Drawing {lacking:,} more tasks in new worlds, so that none is shown twice")
        tasks = list(plan.arena.tasks)
        for world in itertools.count(_FIRST_WORLD):
            if not (part := out / "drawn" / f"{world}.zip").exists():
                builder, progress = (
                    TaskBuilder(open_registry("sandbox", world)),
                    partial(tqdm, disable=None, leave=False),
                )
                results = ground_scenarios(
                    builder, ["train"], _PER_SCENARIO, workers=os.cpu_count() or 1, progress=progress
                )
                save_tasks(spread(results.values(), _PER_SCENARIO * len(results)), part)
            if not (
                new := [each.task for each in list_tasks(part) if plan.setting.env.helpers or not each.needs_helpers]
            ):
                raise KopaError(f"world {world} gave no task that this run can play")
            tasks += new
            if len(tasks) >= len(plan.task_ids) + lacking:
                break
        save_tasks(tasks, path)
    if can_draw(plan) and path.exists():
        setting = plan.setting.model_copy(update={"tasks": str(path)})
        arena = setting.model_copy(update={"fault_rate": 0.0}).open()
        plan = replace(plan, setting=setting, arena=arena, task_ids=arena.task_ids)
    if shortfall(plan):
        say(f"The run has more steps than its {len(plan.task_ids):,} tasks fill, so it may show some of them again")
    return plan
