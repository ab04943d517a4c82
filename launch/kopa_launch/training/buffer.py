"""Stands between the episodes and the update, so that a broken run stops instead of training on what is left."""

from collections import defaultdict
from statistics import fmean
from typing import Any

import transfer_queue as tq
from verl.trainer.ppo.v1.replay_buffer import ReplayBuffer

from kopa_launch.training.failures import TrainingFailure


class EpisodeBuffer(ReplayBuffer):
    """veRL's buffer, which also stops on a loop that raised or on too many outages, and logs the `kopa/` metrics."""

    def __init__(self, *, sampler_kwargs: Any, **kwargs: Any) -> None:
        # veRL hands its group filter's settings only to its own buffer, so the recipe repeats them for this one.
        filtering = sampler_kwargs.filter_groups
        super().__init__(
            sampler_kwargs=sampler_kwargs,
            poll_interval=0.25,
            filter_groups_metric=filtering.metric if filtering.enable else None,
            max_inflight_gen_batches=filtering.max_inflight_gen_batches,
            train_batch_size=sampler_kwargs.train_batch_size,
            gen_batch_size=1,
            **kwargs,
        )

    def _sync_metadata_from_transfer_queue(self) -> None:
        super()._sync_metadata_from_transfer_queue()
        # veRL alone would log the exception, pad the group and exit 0.
        if any(self.failure_keys.values()):
            raise TrainingFailure("an episode raised an exception")
        # Judged at every poll, since a step that loses all its episodes never gets as far as `sample`'s result.
        finished = self.finished_keys["train"]
        kept = sum(_group(key) in finished for key in self.partitions["train"])
        dropped = len(finished) * self.sampler_kwargs.group_size - kept
        planned = self.train_batch_size * self.sampler_kwargs.group_size
        if dropped > self.sampler_kwargs.max_dropped_share * planned:
            raise TrainingFailure(
                f"{dropped} of a step's {planned} episodes met an outage on every try, which is over "
                f"kopa.max_dropped_share={self.sampler_kwargs.max_dropped_share}"
            )

    def sample(self, global_steps: int, partition_id: str, batch_size: int) -> tuple[Any, dict[str, float]]:
        batch, metrics = super().sample(global_steps=global_steps, partition_id=partition_id, batch_size=batch_size)
        if partition_id != "train":
            return batch, metrics
        if self.sampler_kwargs.group_size > 1:
            batch = _without_lone_survivors(batch)
        data = tq.kv_batch_get(keys=batch.keys, partition_id=partition_id, select_fields=["extra_fields"])
        episodes = [fields["reward_extra_info"] for fields in data.pop("extra_fields").tolist()]
        outcomes = defaultdict(set)
        for key, episode in zip(batch.keys, episodes, strict=True):
            outcomes[_group(key)].add(episode["acc"])
        return batch, metrics | {
            "kopa/episodes": len(episodes),
            "kopa/dropped": batch_size * self.sampler_kwargs.group_size - len(episodes),
            "kopa/retries": sum(episode["retries"] for episode in episodes),
            "kopa/groups": len(outcomes),
            "kopa/mixed_groups": sum(len(seen) > 1 for seen in outcomes.values()),
            "kopa/success": fmean(episode["acc"] for episode in episodes),
            "kopa/truncated": fmean(episode["truncated"] for episode in episodes),
        }


def _group(key: str) -> str:
    return key.partition("_")[0]


def _without_lone_survivors(batch: Any) -> Any:
    """With nothing to compare an episode with, veRL would take its whole reward for its advantage."""
    groups = [_group(key) for key in batch.keys]
    lone = [key for key in batch.keys if groups.count(_group(key)) == 1]
    if not lone:
        return batch
    if len(lone) == len(batch.keys):
        raise TrainingFailure("outages left no group with two episodes to compare")
    tq.kv_clear(keys=lone, partition_id=batch.partition_id)
    keys, tags = zip(*(pair for pair in zip(batch.keys, batch.tags, strict=True) if pair[0] not in lone), strict=True)
    return tq.KVBatchMeta(partition_id=batch.partition_id, keys=list(keys), tags=list(tags))
