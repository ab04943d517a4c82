"""The buffer in veRL's own sampling loop. test_trainer.py has it inside the trainer; here the queue is made up."""

import itertools
from dataclasses import asdict
from types import SimpleNamespace

import pytest

from kopa_curricula import Curriculum
from kopa_launch.training.process import TrainingFailure
from training.reports import report

pytestmark = pytest.mark.trainer

MIXED, FAILED, SOLVED = [1, 0, 0, 0], [0] * 4, [1] * 4


class Trainer:
    """Answers each prompt at once with the next group: its outcomes, or a status other than finished."""

    def __init__(self, groups, curriculum, partition):
        self.groups, self.partition = iter(groups), partition
        self.train_dataset = SimpleNamespace(curriculum=curriculum)
        self.tags, self.fields, self.dealt = {}, {}, 0

    def deal(self, count):
        for group in itertools.islice(self.groups, count):
            uid, self.dealt = f"g{self.dealt}", self.dealt + 1
            status, outcomes = (group, []) if isinstance(group, str) else ("finished", group)
            self.tags[uid] = {"is_prompt": True, "status": status, "global_steps": 1}
            task_id = self.train_dataset.curriculum.draw() if self.train_dataset.curriculum else "task"
            for member, success in enumerate(outcomes):
                self.tags[f"{uid}_{member}_0"] = {"status": "success"}
                self.fields[f"{uid}_{member}_0"] = {"kopa": asdict(report(success, task_id=task_id))}

    def _compute_old_log_prob(self, batch, metrics):
        metrics["training/rollout_probs_diff_mean"] = self.probs_diff
        return batch

    def kv_list(self):
        return {self.partition: dict(self.tags)}

    def kv_clear(self, keys, partition_id):
        for key in keys:
            del self.tags[key]

    def kv_batch_get(self, keys, **_):
        return {"extra_fields": SimpleNamespace(tolist=lambda: [self.fields[key] for key in keys])}


@pytest.fixture
def step(monkeypatch):
    queue = pytest.importorskip("transfer_queue")
    from kopa_launch.training.buffer import EpisodeBuffer

    def run(groups, filtering=False, curriculum=None, partition="train", probs_diff=0.0, **changed):
        trainer = Trainer(groups, curriculum, partition)
        trainer.probs_diff = probs_diff
        for name in ("kv_list", "kv_clear", "kv_batch_get"):
            monkeypatch.setattr(queue, name, getattr(trainer, name))
        settings = {
            "group_size": 4,
            "train_batch_size": 2,
            "max_dropped_share": 0.4,
            "max_refills": 3,
            "shuffle_rewards": False,
        }
        settings |= {"stall_seconds": 5, "transcripts": 0, "val_group_size": 4, "max_probs_diff": 0.02} | changed
        settings["filter_groups"] = SimpleNamespace(enable=filtering, metric="reward", max_inflight_gen_batches=1)
        buffer = EpisodeBuffer(
            trainer_mode="sync",
            trainer_config={},
            max_off_policy_threshold=8,
            max_off_policy_strategy="drop",
            sampler_kwargs=SimpleNamespace(**settings),
            refill_fn=trainer.deal,
        )
        trainer.deal(2)
        batch, metrics = buffer.sample(global_steps=1, partition_id=partition, batch_size=2)
        batch = trainer._compute_old_log_prob(batch, metrics={})
        return sorted({key.partition("_")[0] for key in batch.keys}), metrics

    return run


def test_outages_stop_the_run_only_past_the_set_share(step):
    _, metrics = step([MIXED, [1, 0]])
    assert (metrics["kopa/episodes"], metrics["kopa/dropped"], metrics["kopa/invalid"]) == (6, 2, 0.25)
    with pytest.raises(TrainingFailure, match="4 of a step's 8 episodes"):
        step([[1, 0], [1, 0]])
    with pytest.raises(TrainingFailure, match="8 of a step's 8 episodes"):
        step([[], []])


@pytest.mark.parametrize("difference", [0.021, float("nan")])
def test_probabilities_that_disagree_stop_the_run_unless_the_check_is_off(step, difference):
    assert step([MIXED, MIXED], probs_diff=0.02)[0] == ["g0", "g1"]
    with pytest.raises(TrainingFailure, match=rf"differ by {difference} on average, .* kopa.max_probs_diff=0.02"):
        step([MIXED, MIXED], probs_diff=difference)
    assert step([MIXED, MIXED], probs_diff=difference, max_probs_diff=None)[0] == ["g0", "g1"]


def test_a_validation_that_is_mostly_outages_is_not_reported_as_a_score(step):
    assert step([MIXED, [1]], partition="val")[0] == ["g0", "g1"]
    with pytest.raises(TrainingFailure, match="4 of a validation's 8 episodes"):
        step([MIXED, []], partition="val")


def test_an_episode_with_none_to_be_compared_with_is_left_out(step):
    trained, metrics = step([MIXED, [1]])
    assert (trained, metrics["kopa/dropped"]) == (["g0"], 4)


@pytest.mark.parametrize("partition", ["train", "val"])
def test_one_exception_stops_the_run(step, partition):
    with pytest.raises(TrainingFailure, match="raised"):
        step([MIXED, "failure"], partition=partition)


@pytest.mark.parametrize("partition", ["train", "val"])
def test_a_group_that_never_ends_stops_the_run(step, partition):
    with pytest.raises(TrainingFailure, match="stall_seconds"):
        step([MIXED, "running"], partition=partition, stall_seconds=0.01)


def test_groups_without_a_signal_are_replaced_and_still_counted(step):
    trained, metrics = step([MIXED, FAILED, [], MIXED], filtering=True)
    assert trained == ["g0", "g3"]
    assert (metrics["kopa/played_groups"], metrics["kopa/no_signal"], metrics["kopa/mixed_groups"]) == (4, 0.5, 2)
    assert metrics["kopa/success"] == pytest.approx(2 / 16)  # An episode that met an outage earns nothing.


@pytest.mark.parametrize("always", [FAILED, SOLVED])
def test_refilling_ends_and_keeps_the_groups_that_teach(step, always):
    _, metrics = step(itertools.repeat(always), filtering=True)
    assert (metrics["training/filter_groups/evicted_samples"], metrics["kopa/groups"]) == (6, 2)
    assert metrics["kopa/played_groups"] <= 10
    trained, _ = step([always, MIXED, *[always] * 20], filtering=True, max_refills=1)
    assert "g1" in trained


def test_the_curriculum_hears_of_evicted_groups_and_the_mix_is_the_one_drawn_from(step, arena):
    curriculum = Curriculum(arena.tasks, "staged", window=16, threshold=0.6)
    _, metrics = step([SOLVED, SOLVED, MIXED, MIXED, *[MIXED] * 4], filtering=True, curriculum=curriculum)
    assert (metrics["kopa/played_groups"], metrics["kopa/mix/1"], metrics["kopa/mix/over-1000"]) == (4, 1, 0)
    assert curriculum.mix()["2-5"] == 0.75


def test_shuffled_rewards_keep_each_groups_advantages_and_part_them_from_its_episodes(monkeypatch):
    pytest.importorskip("verl")
    import random

    import numpy as np
    import torch
    from verl import DataProto
    from verl.trainer.ppo import core_algos
    from verl.trainer.ppo.ray_trainer import compute_advantage

    from kopa_launch.training.buffer import shuffle_rewards

    scores = (torch.arange(800) % 8 < torch.arange(800) // 8 % 7 + 1).float()

    def advantages():
        tensors = {"token_level_rewards": scores[:, None], "response_mask": torch.ones(800, 1)}
        data = compute_advantage(DataProto.from_dict(tensors, {"uid": np.arange(800) // 8}), "grpo")
        assert data.batch["token_level_rewards"][:, 0].equal(scores)
        return data.batch["advantages"][:, 0]

    true = advantages()
    # Set to itself, so that the end of the test undoes the shuffle.
    monkeypatch.setattr(core_algos, "compute_grpo_outcome_advantage", core_algos.compute_grpo_outcome_advantage)
    shuffle_rewards(random.Random(0))
    shuffled = advantages()
    assert shuffled.view(100, 8).sort().values.allclose(true.view(100, 8).sort().values)
    assert abs(torch.corrcoef(torch.stack([true, shuffled]))[0, 1]) < 0.15
