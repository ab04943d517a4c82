"""Stands between the episodes and the update, so that a broken run stops instead of training on what is left."""

import os
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import orjson
import ray
import transfer_queue as tq
from verl.trainer.ppo import core_algos
from verl.trainer.ppo.v1.replay_buffer import ReplayBuffer

from kopa_curricula import Curriculum
from kopa_env.support import stream, write_text
from kopa_launch.rollout.episode_files import write_episodes
from kopa_launch.rollout.libraries import one_line
from kopa_launch.rollout.metrics import Played, has_signal, step_metrics
from kopa_launch.training.process import TrainingFailure
from kopa_launch.training.run_folder import EARLY_METRICS

_TRANSCRIPT_COLUMNS = ("task_id", "level", "reward", "cause", "transcript")

_LOG_DELAY = 5
"""Seconds for Ray to forward the worker's log, which names the task and the error, before the run ends."""
_PROBE_SECONDS = 30


class EpisodeBuffer(ReplayBuffer):
    """veRL's buffer, which also stops a broken or stalled run, bounds refills, feeds the curriculum and logs."""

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
        self._begin()
        if sampler_kwargs.max_probs_diff:
            self._check_probs_before_updates()
        if sampler_kwargs.shuffle_rewards:
            shuffle_rewards(stream(sampler_kwargs.seed, "shuffled rewards"))
        self._out: Path | None = None
        self._validated: dict[int, list[str]] = {}
        if log := os.environ.get("VERL_FILE_LOGGER_PATH"):
            self._out = Path(log).parent
            store_before_saving(self.refill_fn.__self__, self._out / EARLY_METRICS)

    def _check_probs_before_updates(self) -> None:
        """veRL only logs the difference, after it has trained on the step and perhaps saved the result."""
        trainer, limit = self.refill_fn.__self__, self.sampler_kwargs.max_probs_diff
        compute = trainer._compute_old_log_prob

        def checked(batch: Any, metrics: dict[str, float]) -> Any:
            batch = compute(batch, metrics=metrics)
            if not (difference := metrics["training/rollout_probs_diff_mean"]) <= limit:  # NaN too
                raise TrainingFailure(
                    f"the generator's and the trainer's probabilities of a sampled token differ by {difference:.3g} on "
                    f"average, which is over kopa.max_probs_diff={limit}, so the step was not trained on. With vLLM, "
                    "try --resume with actor_rollout_ref.rollout.enable_prefix_caching=false, and with "
                    "actor_rollout_ref.model.use_fused_kernels=false. A top_p or top_k also makes them differ"
                )
            return batch

        trainer._compute_old_log_prob = checked

    def _begin(self) -> None:
        self._groups: dict[str, list[Played]] = {}
        """Every training group that has finished in this step, evicted ones included."""
        self._evicted: set[str] = set()
        self._arrived: set[str] = set()
        self._last_arrival = self._last_probe = time.monotonic()

    def sample(self, global_steps: int, partition_id: str, batch_size: int) -> tuple[Any, dict[str, float]]:
        self._begin()
        batch, metrics = super().sample(global_steps=global_steps, partition_id=partition_id, batch_size=batch_size)
        if partition_id != "train":
            planned = batch_size * self.sampler_kwargs.val_group_size
            self._check_outages(planned - len(batch.keys), planned, "a validation")
            if self._out:  # A validation may come in several batches.
                lines = [played.stored for played in _reports(sorted(batch.keys), partition_id)]
                self._validated = {global_steps: self._validated.get(global_steps, []) + lines}
                write_episodes(self._out, "val", global_steps, self._validated[global_steps])
            return batch, metrics
        size = self.sampler_kwargs.group_size
        if size > 1:
            batch = _without_lone_survivors(batch)
        groups = list(self._groups.values())
        if self._out:
            write_episodes(self._out, "train", global_steps, (each.stored for group in groups for each in group))
        curriculum = self._curriculum()
        metrics |= step_metrics(groups, size, curriculum.mix() if curriculum else {})
        if curriculum:
            outcomes = [(group[0].task_id, [each.success for each in group]) for group in groups if group]
            curriculum.update_step(outcomes, invalid=sum(size - len(group) for group in groups))
        _log_transcripts(self._groups, self.sampler_kwargs.transcripts, global_steps)
        trained = [self._groups[uid] for uid in set(map(_group, batch.keys))]
        return batch, metrics | {
            "kopa/episodes": len(batch.keys),
            "kopa/dropped": batch_size * size - len(batch.keys),
            "kopa/groups": len(trained),
            "kopa/mixed_groups": sum(len({episode.success for episode in group}) > 1 for group in trained),
        }

    def _curriculum(self) -> Curriculum | None:
        """veRL has no hook for this. The dataset lives in this process, on the trainer that `refill_fn` is bound to."""
        curriculum: Curriculum | None = self.refill_fn.__self__.train_dataset.curriculum
        return curriculum

    def _sync_metadata_from_transfer_queue(self) -> None:
        super()._sync_metadata_from_transfer_queue()
        # veRL alone would log the exception, pad the group and exit 0.
        if any(self.failure_keys.values()):
            time.sleep(_LOG_DELAY)
            raise TrainingFailure("an episode raised an exception")
        self._check_progress()
        self._read_new_groups()
        # Judged at every poll, since a step that loses all its episodes never gets as far as `sample`'s result.
        size = self.sampler_kwargs.group_size
        lost = sum(size - len(group) for group in self._groups.values())
        self._check_outages(lost, max(self.train_batch_size, len(self._groups)) * size, "a step")

    def _check_outages(self, lost: int, planned: int, what: str) -> None:
        if lost > self.sampler_kwargs.max_dropped_share * planned:
            raise TrainingFailure(
                f"{lost} of {what}'s {planned} episodes met an outage on every try, which is over "
                f"kopa.max_dropped_share={self.sampler_kwargs.max_dropped_share}"
            )

    def _check_progress(self) -> None:
        """A worker that dies or hangs leaves its groups running, and veRL would wait for them for ever."""
        keys = {key for listing in (*self.partitions.values(), *self.finished_keys.values()) for key in listing}
        if not keys <= self._arrived:
            self._arrived |= keys
            self._last_arrival = time.monotonic()
        elif time.monotonic() - self._last_arrival > (limit := self.sampler_kwargs.stall_seconds):
            raise TrainingFailure(f"no episode has ended for kopa.stall_seconds={limit}; a worker may be stuck")
        elif time.monotonic() - self._last_probe > _PROBE_SECONDS:
            self._last_probe = time.monotonic()
            check_alive(self.refill_fn.__self__.agent_loop_manager.agent_loop_workers)

    def _read_new_groups(self) -> None:
        new = self.finished_keys["train"] - self._groups.keys()
        found = defaultdict(list)
        keys = sorted(key for key in self.partitions["train"] if _group(key) in new)
        for key, played in zip(keys, _reports(keys, "train"), strict=True):
            found[_group(key)].append(played)
        self._groups |= {uid: found[uid] for uid in new}

    def _dapo_filtered_keys(self, partition_id: str) -> tuple[set[str], Counter[float]]:
        """The groups to replace. veRL has no limit, so a policy that always fails would keep a step going for ever."""
        if partition_id != "train" or self.filter_groups_metric is None:
            return set(), Counter()
        room = self.sampler_kwargs.max_refills * self.train_batch_size - len(self._evicted)
        flat = sorted(uid for uid in self.finished_keys["train"] if not self._teaches(uid))[:room]
        self._evicted.update(flat)
        return set(flat), Counter(episode.reward for uid in flat for episode in self._groups[uid][:1])

    def _select_prompt_uids(self, partition_id: str, sampleable_keys: set[str], batch_size: int) -> Any:
        """When the refills have run out, groups without a signal only fill the places that are left."""
        if partition_id == "train":
            ranked = sorted(sampleable_keys, key=lambda uid: (not self._teaches(uid), -len(self._groups[uid])))
            sampleable_keys = set(ranked[:batch_size])
        return super()._select_prompt_uids(partition_id, sampleable_keys, batch_size)

    def _teaches(self, uid: str) -> bool:
        group = self._groups[uid]
        return len({e.success for e in group}) > 1 if self.filter_groups_metric == "acc" else has_signal(group)


def check_alive(workers: Iterable[Any]) -> None:
    """Raise if one of these Ray actors has died. One that is only busy passes."""
    for done in ray.wait(probes := [w.__ray_ready__.remote() for w in workers], num_returns=len(probes), timeout=1)[0]:
        try:
            ray.get(done)
        except ray.exceptions.RayError as error:
            raise TrainingFailure(
                "a worker that plays episodes has died. If memory ran out, lower data.val_batch_size or "
                f"data.train_batch_size. Ray says: {one_line(error)}"
            ) from None


def _group(key: str) -> str:
    return key.partition("_")[0]


def _reports(keys: list[str], partition_id: str) -> list[Played]:
    if not keys:
        return []
    data = tq.kv_batch_get(keys=keys, partition_id=partition_id, select_fields=["extra_fields"])
    return [Played(**fields["kopa"]) for fields in data.pop("extra_fields").tolist()]


def shuffle_rewards(rng: random.Random) -> None:
    """Have GRPO deal each group's rewards out at random. Only the advantages see that, so the logs stay true."""
    advantage = core_algos.compute_grpo_outcome_advantage

    def shuffled(token_level_rewards: Any, index: Any, **rest: Any) -> Any:
        groups = defaultdict(list)
        for row, uid in enumerate(index):
            groups[uid].append(row)
        dealt = {uid: iter(rng.sample(rows, len(rows))) for uid, rows in groups.items()}
        # GRPO sums a row into its episode's score, so it does not matter at which token the borrowed reward lies.
        borrowed = token_level_rewards[[next(dealt[uid]) for uid in index]]
        return advantage(token_level_rewards=borrowed, index=index, **rest)

    core_algos.compute_grpo_outcome_advantage = shuffled


def _without_lone_survivors(batch: Any) -> Any:
    """With nothing to compare an episode with, veRL would take its whole reward for its advantage."""
    sizes = Counter(map(_group, batch.keys))
    lone = [key for key in batch.keys if sizes[_group(key)] == 1]
    if not lone:
        return batch
    if len(lone) == len(batch.keys):
        raise TrainingFailure("outages left no group with two episodes to compare")
    tq.kv_clear(keys=lone, partition_id=batch.partition_id)
    keys, tags = zip(*(pair for pair in zip(batch.keys, batch.tags, strict=True) if pair[0] not in lone), strict=True)
    return tq.KVBatchMeta(partition_id=batch.partition_id, keys=list(keys), tags=list(tags))


def _log_transcripts(groups: Mapping[str, list[Played]], count: int, step: int) -> None:
    """veRL's loggers take only numbers, so the table goes straight to the W&B run that veRL opened, if it did."""
    wandb = sys.modules.get("wandb")
    # By the group's random id, so that quick episodes are no likelier to be shown than slow ones.
    shown = [episode for uid in sorted(groups) for episode in groups[uid] if episode.transcript][:count]
    if wandb and wandb.run and shown:
        rows = [[getattr(episode, column) for column in _TRANSCRIPT_COLUMNS] for episode in shown]
        wandb.log({"kopa/transcripts": wandb.Table(list(_TRANSCRIPT_COLUMNS), rows)}, step=step, commit=False)


def store_before_saving(trainer: Any, path: Path) -> None:
    """Have veRL's trainer write the step's line to `path`, as its file logger would, before each checkpoint.

    veRL saves a step, validates it and only then logs it. A run that was killed in between goes on after that step, so
    without this its line would be missing for good.
    """
    step, save = trainer.step, trainer._save_checkpoint
    latest: list[Any] = []

    def remembered_step(metrics: dict[str, Any], timing: dict[str, float]) -> Any:
        started = time.perf_counter()
        batch = step(metrics, timing)
        latest[:] = batch, dict(metrics), timing | {"step": time.perf_counter() - started}
        return batch

    def store_and_save() -> None:
        batch, metrics, timing = latest
        number = trainer.global_steps
        epoch = (number - 1) // trainer.steps_per_epoch
        trainer._compute_metrics(batch, metrics, timing, global_steps=number, epoch=epoch)
        # The group filter's counts are a table, which veRL takes out before it logs the rest.
        data = {name: value for name, value in metrics.items() if not isinstance(value, dict)}
        line = orjson.dumps({"step": number, "data": data}, option=orjson.OPT_SERIALIZE_NUMPY)
        write_text(path, line.decode() + "\n")
        save()

    trainer.step, trainer._save_checkpoint = remembered_step, store_and_save
