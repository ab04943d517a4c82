"""The experiment's own logic. The experiment itself takes an hour, and is no test."""

import random
import runpy
from collections import Counter
from itertools import islice

import pytest

from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.scenario import load_scenarios
from kopa_env.env.arena import Arena
from kopa_env.env.backends import open_registry
from kopa_env.support.errors import KopaError
from kopa_env.tasks.shortcuts import FirstPage, SkipLookup
from kopa_launch.rollout.causes import diagnose
from launch.benchmarks.learning import demonstrations, runs
from launch.benchmarks.learning.results import START, Results, Run, Scored


@pytest.fixture(scope="module")
def arena():
    builder = TaskBuilder(open_registry("sandbox", 0, ()))
    scenarios = load_scenarios([str(runs.HERE / "slice.yaml")])
    return Arena([task for scenario in scenarios for task in builder.build(scenario, 2, pool=2).tasks])


def results(**arms):
    found = Results(format=1, levels=(("1", 3), ("2-5", 1)), runs={})
    for arm, seeds in arms.items():
        for seed, by_step in enumerate(seeds):
            scores = {step: Scored(passed=passed, causes={}) for step, passed in by_step.items()}
            found = found.with_run(
                START if arm == "start" else arm, seed, Run(cpu_seconds=1, metrics={}, scores=scores)
            )
    return found


@pytest.mark.slow
def test_the_slice_has_four_chains_and_three_levels_and_every_task_needs_a_key_and_a_code(arena):
    assert Counter(task.level for task in arena.tasks) == {"1": 4, "2-5": 4, "6-100": 4}
    assert len({(junction.tool, junction.to) for task in arena.tasks for junction in task.junctions}) == 4
    assert all(task.junctions and task.golden[0].tool.endswith("_api_key") for task in arena.tasks)


@pytest.mark.slow
def test_the_real_reward_punishes_each_planted_flaw(arena):
    def cause(task, runner, **options):
        episode = arena.start(task.id)
        demonstrations.play(runner(task.plan, episode.offers, **options), episode)
        found = diagnose(task, episode.trace, episode.score)
        assert episode.reward == (found is None)
        return found and found.cause

    for task in arena.tasks:
        assert cause(task, SkipLookup) == "skipped_lookup"
        assert cause(task, FirstPage, largest=False) == ("first_page_only" if task.level == "6-100" else None)


@pytest.mark.slow
def test_only_flawed_demonstrations_give_up(arena):
    def given_up(flawed):
        shown = islice(demonstrations.demonstrations(arena, random.Random(0), flawed), 100)
        return sum("boxed" not in each["messages"][-1]["content"] for each in shown)

    assert given_up(False) == 0
    assert given_up(True) == pytest.approx(100 * demonstrations.SKIP_LOOKUP, abs=12)


def test_a_gain_is_paired_by_task_over_the_seeds_that_both_arms_have(tmp_path):
    results(
        start=[{1000: "1000"}, {1000: "0100"}, {1000: "1111"}],
        uniform=[{5: "0000", 10: "1110"}, {5: "0000", 10: "1101"}],
    ).save(tmp_path / "results.json")
    found = Results.load(tmp_path / "results.json")
    assert found.by_task("uniform") == [1, 1, 0.5, 0.5]
    assert found.by_task("uniform", step=5) == [0, 0, 0, 0]
    cells = [cell.strip() for cell in found.table().splitlines()[-1].split("|")[1:-1]]
    assert [cell.partition(" [")[0] for cell in cells] == ["GRPO, uniform", "75.0", "75 / 75", "83 / 50", "+50.0", ""]


def test_scores_of_other_tasks_are_refused(tmp_path):
    path = tmp_path / "results.json"
    path.write_text(results(start=[{1000: "1000"}]).model_dump_json().replace('"1000",', '"100",'))
    with pytest.raises(KopaError, match="warm-start was scored on other tasks than these 4"):
        Results.load(path)


def test_a_stopped_run_is_made_again_and_a_finished_one_is_not(tmp_path, monkeypatch):
    made = []

    def grpo(self, arm, seed):
        made.append((arm, seed))
        if len(made) == 1:
            raise KeyboardInterrupt
        return {"steps": len(made)}

    monkeypatch.setattr(runs.Experiment, "_grpo", grpo)
    experiment = runs.Experiment(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        experiment.train("staged", 0)
    assert [experiment.train("staged", seed)["steps"] for seed in (0, 1, 0)] == [2, 3, 2]


@pytest.mark.trainer
def test_the_control_parts_an_episodes_advantage_from_its_score(monkeypatch):
    pytest.importorskip("verl")
    import numpy as np
    import torch
    from verl import DataProto
    from verl.trainer.ppo import core_algos
    from verl.trainer.ppo.ray_trainer import compute_advantage

    scores = (torch.arange(800) % 2).float()

    def correlation():
        tensors = {"token_level_rewards": scores[:, None], "response_mask": torch.ones(800, 1)}
        data = compute_advantage(DataProto.from_dict(tensors, {"uid": np.arange(800) // 8}), "grpo")
        assert data.batch["token_level_rewards"][:, 0].equal(scores)
        assert data.batch["advantages"].std() > 0.8
        return float(torch.corrcoef(torch.stack([scores, data.batch["advantages"][:, 0]]))[0, 1])

    assert correlation() > 0.99
    torch.manual_seed(0)
    # Set to itself, so that the end of the test undoes what the plugin does.
    monkeypatch.setattr(core_algos, "compute_grpo_outcome_advantage", core_algos.compute_grpo_outcome_advantage)
    runpy.run_path(str(runs.HERE / "shuffling.py"))
    assert abs(correlation()) < 0.15


def test_the_docs_show_the_committed_results():
    page = (runs.HERE.parents[2] / "docs/guides/curriculum-experiment.md").read_text("utf-8")
    assert Results.load(runs.HERE / "results.json").table() in page
