"""A run's validations as evaluation folders, which `kopa report` and `kopa compare` read."""

import shutil
from collections import defaultdict
from pathlib import Path

from kopa_env.tasks import AnyTask
from kopa_launch.evaluation import store
from kopa_launch.evaluation.config import EvalConfig, Job, PolicyConfig
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.runner import manifest_of, recording
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.rollout.episode_files import StoredEpisode, episode_files, read_episodes
from kopa_launch.sweeps.plan import Arm
from kopa_launch.training.plan import validation_of
from kopa_launch.training.process import read_metrics
from kopa_launch.training.run_folder import METRICS, last_checkpoint, step_of
from kopa_rewards.scoring import score
from kopa_rewards.trace import Trace


def stored_steps(run: Path) -> list[int]:
    """Those that have a folder of scores, which outlasts the run's checkpoints."""
    names = (folder.name.removeprefix("step-") for folder in run.glob("test/step-*"))
    return sorted(int(name) for name in names if name.isdecimal())


def store_scores(arm: Arm, seed: int, run: Path) -> None:
    """Of each validation that has ended, up to the checkpoint that the run would go on from, and so will stand."""
    last = step_of(checkpoint) if (checkpoint := last_checkpoint(run)) else 0
    ended = {line["step"] for line in read_metrics(run / METRICS)[0] if any(key.startswith("val-") for key in line)}
    for step, source in episode_files(run, "val").items():
        if step <= last and step in ended and step not in stored_steps(run):
            _store(arm, seed, step, source, scratch := run / "test" / f".step-{step}")
            scratch.rename(run / "test" / f"step-{step}")


def copy_first_scores(source: Path, run: Path) -> None:
    """Give `run` the scores that the run `source` had at step 0."""
    shutil.copytree(source / "test" / "step-0", scratch := run / "test" / ".step-0", dirs_exist_ok=True)
    scratch.rename(run / "test" / "step-0")


def scores_of(arm: Arm, run: Path) -> dict[int, EvalRun]:
    """By step. The end of a run that has since been made longer is left out, as other seeds have no such step."""
    due = {*range(0, arm.steps, arm.plan.config.trainer.test_freq), arm.steps}
    return {step: store.load_run(run / "test" / f"step-{step}") for step in stored_steps(run) if step in due}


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
    played = defaultdict(list)
    for episode in read_episodes(source):
        played[episode.task_id].append(episode)
    with recording(folder, manifest_of(config, arena, arena.tasks), arena.tasks) as records:
        for job in config.jobs(arena.tasks):
            task, stored = arena.task(job.task_id), played[job.task_id]
            records[job] = _record(job, task, stored.pop() if stored else None).rescored(task, config.env)
            records[job] = records[job].rewarded(arena.reward)


def _record(job: Job, task: AnyTask, episode: StoredEpisode | None) -> EpisodeRecord:
    """A validation that has ended lacks only the episodes that met an outage on every try."""
    trace = episode.trace if episode else Trace(task.id, (), "outage")
    return EpisodeRecord(
        format=1,
        **job._asdict(),
        valid=trace.valid,
        score=score(task.goal(), trace),
        trace=trace,
        tokens=episode.tokens if episode else 0,
        completion_tokens=episode.sampled_tokens if episode else None,
    )
