"""No run is shown a task twice."""

from functools import partial

import pytest

from kopa_env import load_tasks
from kopa_env.authoring import ground_scenarios
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import supply
from kopa_launch.training.plan import make_plan

pytestmark = [pytest.mark.slow, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]


def plan_of(recipe, *overrides):
    return make_plan(recipe, ArenaConfig(tasks="train"), ("actor_rollout_ref.rollout.dtype=float32", *overrides))


@pytest.mark.parametrize("recipe", ["qwen3.5-4b", "qwen3.5-9b", "qwen3.5-4b-lora", "granite-350m"])
def test_a_shipped_recipe_has_a_task_for_every_group(recipe):
    assert supply.shortfall(plan_of(recipe)) == 0


def test_a_longer_run_draws_tasks_in_a_new_world_and_keeps_them_on_resuming(tmp_path, monkeypatch):
    shipped = load_tasks("train")
    few = sorted({task.scenario for task in shipped if task.cardinality == 1})[:3]
    monkeypatch.setattr(supply, "ground_scenarios", partial(ground_scenarios, only=few))
    monkeypatch.setattr(supply, "_FIRST_WORLD", 1)  # The other tests have built it.
    plan = plan_of("qwen3.5-4b-lora", f"trainer.total_training_steps={len(shipped) // 16 + 1}")
    assert supply.shortfall(plan) > 0

    longer = supply.with_enough_tasks(plan, tmp_path, False, print)
    assert supply.shortfall(longer) == 0
    new = [longer.arena.task(task_id) for task_id in set(longer.task_ids) - set(plan.task_ids)]
    assert len(new) == len(longer.task_ids) - len(shipped)
    assert {(task.source, task.scenario) for task in new} == {("sandbox:1", name) for name in few}
    assert supply.with_enough_tasks(plan, tmp_path, True, print).task_ids == longer.task_ids


def test_a_run_on_chosen_tasks_is_told_that_they_repeat(tmp_path):
    said = []
    plan = plan_of("granite-350m", "trainer.total_training_steps=1000")
    assert supply.with_enough_tasks(plan, tmp_path, False, said.append) is plan
    assert "may show some of them again" in said[0]
