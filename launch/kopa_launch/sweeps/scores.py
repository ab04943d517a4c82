"""A run's validations as evaluation folders, which `kopa report` and `kopa compare` read."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from kopa_launch.evaluation import store
from kopa_launch.evaluation.config import EvalConfig, PolicyConfig
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.runner import manifest_of, recording
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.rollout.episode_files import episode_files, read_episodes
from kopa_launch.sweeps.plan import Arm
from kopa_launch.training.plan import validation_of
from kopa_launch.training.process import read_metrics
from kopa_launch.training.run_folder import METRICS, last_checkpoint, step_of


def validated_steps(run: Path) -> list[int]:
    """Those whose validation has ended, up to the checkpoint that the run would go on from."""
    checkpoint = last_checkpoint(run)
    ended = {line["step"] for line in read_metrics(run / METRICS)[0] if any(key.startswith("val-") for key in line)}
    return [step for step in episode_files(run, "val") if checkpoint and step <= step_of(checkpoint) and step in ended]


def scores_of(arm: Arm, seed: int, run: Path) -> dict[int, EvalRun]:
    """By step. Each is written to `run`/test/step-N once."""
    folders = {step: run / "test" / f"step-{step}" for step in validated_steps(run)}
    for step, folder in folders.items():
        if not (folder / store.SUMMARY).exists():
            _store(arm, seed, step, episode_files(run, "val")[step], folder)
    return {step: store.load_run(folder) for step, folder in folders.items()}


def _store(arm: Arm, seed: int, step: int, source: Path, folder: Path) -> None:
    setting, sampling = validation_of(arm.plan), arm.plan.config.actor_rollout_ref.rollout.val_kwargs
    assert setting
    policy = PolicyConfig(
        name="verl",
        model=f"{arm.name}, seed {seed}, step {step}",
        temperature=sampling.temperature,
        top_p=sampling.top_p,
        max_tokens=arm.plan.options.loop.max_turn_tokens,
    )
    config = EvalConfig(policy=policy, rollouts=sampling.n, **setting.anchored().model_dump())
    arena = config.open()
    rollouts: dict[str, Iterator[int]] = defaultdict(count)
    played = [
        EpisodeRecord(
            format=1,
            task_id=episode.task_id,
            seed=0,
            rollout=next(rollouts[episode.task_id]),
            valid=True,
            score=episode.score,
            tokens=episode.tokens,
            trace=episode.trace,
            completion_tokens=episode.sampled_tokens,
        )
        .rescored(arena.task(episode.task_id), config.env)
        .rewarded(arena.reward)
        for episode in read_episodes(source)
    ]
    with recording(folder, manifest_of(config, arena, arena.tasks), arena.tasks) as records:
        records.update({record.job: record for record in played})
