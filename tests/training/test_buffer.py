"""When the buffer stops a run. test_trainer.py has it inside the trainer; here the queue's listing is made up."""

from types import SimpleNamespace

import pytest

from kopa_launch.training.failures import TrainingFailure

pytestmark = pytest.mark.trainer


@pytest.fixture
def poll(monkeypatch):
    queue = pytest.importorskip("transfer_queue")
    from kopa_launch.training.buffer import EpisodeBuffer

    def run(groups, partition="train"):
        listing = {}
        for number, (status, episodes) in enumerate(groups):
            listing[f"g{number}"] = {"is_prompt": True, "status": status, "global_steps": 1}
            listing |= {f"g{number}_{member}_0": {"status": "success"} for member in range(episodes)}
        monkeypatch.setattr(queue, "kv_list", lambda: {partition: listing})
        filtering = SimpleNamespace(enable=False, max_inflight_gen_batches=1)
        settings = SimpleNamespace(group_size=8, train_batch_size=2, max_dropped_share=0.25, filter_groups=filtering)
        buffer = EpisodeBuffer(
            trainer_mode="sync",
            trainer_config={},
            max_off_policy_threshold=8,
            max_off_policy_strategy="drop",
            sampler_kwargs=settings,
        )
        buffer._sync_metadata_from_transfer_queue()
        return len(buffer.partitions[partition])

    return run


def test_outages_stop_the_run_only_past_the_set_share(poll):
    assert poll([("finished", 8), ("finished", 4)]) == 12
    assert poll([("finished", 4), ("running", 0)]) == 4
    with pytest.raises(TrainingFailure, match="5 of a step's 16 episodes"):
        poll([("finished", 7), ("finished", 4)])
    with pytest.raises(TrainingFailure, match="16 of a step's 16 episodes"):
        poll([("finished", 0), ("finished", 0)])


@pytest.mark.parametrize("partition", ["train", "val"])
def test_one_exception_stops_the_run(poll, partition):
    with pytest.raises(TrainingFailure, match="raised"):
        poll([("finished", 8), ("failure", 7)], partition)
