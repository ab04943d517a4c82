"""An evaluation from start to end, or from wherever it was stopped."""

import os
import shlex
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tqdm import tqdm

from kopa_env import Arena, EnvConfig, KopaError
from kopa_env.edge import KEY_VARIABLE
from kopa_env.env import load_reward, prompt_fingerprint, rendering_fingerprint, spec_digest
from kopa_env.support import printable
from kopa_env.tasks import AnyTask, with_plans
from kopa_launch.evaluation import store
from kopa_launch.evaluation.config import Effort, EvalConfig, EvalManifest, Job, JudgeConfig, versions
from kopa_launch.evaluation.players import Player, concurrently, open_player
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import Figures, summarise
from kopa_launch.rollout.task_sets import fingerprint
from kopa_policies.custom import UserPolicy, as_they_are
from kopa_policies.judge import Judge
from kopa_rewards.scoring import Reward

MOST_INVALID_IN_A_ROW = 8
JUDGE_KEY_VARIABLE = "KOPA_JUDGE_KEY"


def evaluate(config: EvalConfig, out: Path, effort: Effort, ray_workers: int = 0, ray_gpus: float = 0) -> Figures:
    """Play what the folder lacks, and what was invalid, and return the summary."""
    config = config.pinned()
    arena = config.open()
    tasks = config.choose(arena)
    with recording(out, manifest_of(config, arena, tasks), tasks) as records, ExitStack() as stack:
        if ":" in config.policy.name:
            policy = UserPolicy(config.policy.name)
            # First those that only a call would import, and that this process has therefore not seen.
            store.add_modules(out, as_they_are(store.load_manifest(out).policy_modules, policy.file))
            store.add_modules(out, policy.modules())
        jobs = config.jobs(tasks)
        pending = [job for job in jobs if job not in records] + [job for job, r in records.items() if not r.valid]
        if pending:
            key = os.environ.get(KEY_VARIABLE)
            said = {job: record.said for job, record in records.items() if record.said}
            if ray_workers:
                from kopa_launch.evaluation.cluster import ray_player

                player = stack.enter_context(ray_player(config, effort, arena.tasks, key, said, ray_workers, ray_gpus))
            else:
                player = open_player(config.policy, effort, arena, key, said)
            _play(player, pending, len(jobs), records, out)
        if config.judge:
            _judge(config.judge, config.env, effort, tasks, records, out)
        _reward(arena.reward, records, out)
    return summarise(store.load_run(out))


def manifest_of(config: EvalConfig, arena: Arena, tasks: Sequence[AnyTask]) -> EvalManifest:
    return EvalManifest(
        format=1,
        config=config,
        fingerprint=fingerprint(tasks),
        prompt_fingerprint=prompt_fingerprint(arena, tasks),
        rendering_fingerprint=rendering_fingerprint(arena.config.observation, arena.config.language),
        source=arena.source,
        spec_digests=tuple(spec_digest(Path(spec)) for spec in config.specs),
        versions=versions(),
    )


def rescore(
    folder: Path, out: Path, effort: Effort, judge: JudgeConfig | None = None, reward: str | None = None
) -> Figures:
    """Score a run's traces again into another folder. Without a new judge, it needs no backend and no model."""
    run = store.load_run(folder)
    if out.resolve() == folder.resolve():
        raise KopaError("re-scoring leaves the original as it is, so --out must be another folder")
    config = run.manifest.config
    if reward is None and ":" in (reward := str(config.env.reward)):  # A folder may come from anyone.
        raise KopaError(f"{folder} was rewarded by {reward}, and code is run only if you name it: give --reward")
    if reward == "shaped":
        with_plans(run.tasks, "the reward shaped")
    config = config.model_copy(update={"judge": judge or config.judge, "reward": reward}).pinned()
    scorer = run.manifest.versions | {"rescored_with_kopa": versions()["kopa"]}
    manifest = run.manifest.model_copy(update={"config": config, "versions": scorer})
    tasks = {task.id: task for task in run.tasks}
    with recording(out, manifest, run.tasks) as records:
        if any(record.trace != records.get(record.job, record).trace for record in run.records):
            raise KopaError(f"{out} holds other episodes; choose another --out")
        for record in run.records:
            verdict = record.judged if judge is None else records[record.job].judged if record.job in records else None
            unscored = record.model_copy(update={"judged": verdict})
            records[record.job] = unscored.rescored(tasks[record.task_id], config.env)
        if judge:
            _judge(judge, config.env, effort, run.tasks, records, out)
        _reward(load_reward(reward), records, out)
    return summarise(store.load_run(out))


@contextmanager
def recording(out: Path, manifest: EvalManifest, tasks: Sequence[AnyTask]) -> Iterator[dict[Job, EpisodeRecord]]:
    """The folder's episodes. However the block ends, they are then stored in order, once each, and summarised."""
    with store.claim(out, manifest, tasks) as earlier:
        records = {record.job: record for record in earlier.records}
        (out / store.SUMMARY).unlink(missing_ok=True)  # A kill must not leave one that tells of other episodes.
        try:
            yield records
        finally:
            ordered = [records[job] for job in manifest.config.jobs(tasks) if job in records]
            store.write_episodes(out, ordered)
            store.write_json(out / store.SUMMARY, summarise(EvalRun(store.load_manifest(out), tasks, ordered)))


def _play(player: Player, pending: Sequence[Job], total: int, records: dict[Job, EpisodeRecord], out: Path) -> None:
    in_a_row = 0
    passed, valid = sum(r.score.success for r in records.values()), sum(r.valid for r in records.values())
    bar = tqdm(total=total, initial=total - len(pending), unit="episode", leave=False, disable=None)
    with store.appending(out) as append, closing(player(pending)) as played, bar:
        for record in played:
            store.add_modules(out, record.policy_modules)
            records[record.job] = record
            append(record)
            passed, valid = passed + record.score.success, valid + record.valid
            bar.set_postfix_str(f"{passed} of {valid} valid passed", refresh=False)
            bar.update()
            in_a_row = 0 if record.valid else in_a_row + 1
            if in_a_row == (MOST_INVALID_IN_A_ROW if valid else min(MOST_INVALID_IN_A_ROW, len(pending))):
                raise KopaError(
                    f"stopped, as the last {in_a_row} episodes were invalid: {printable(record.outage)}\n"
                    f"They are not held against the policy. The same command resumes {out} and goes on with them."
                )


def _reward(reward: Reward, records: dict[Job, EpisodeRecord], out: Path) -> None:
    """Last, so that it counts the judge's verdicts, a fault in it costs no episode, and no worker needs its files."""
    for job, record in records.items():
        try:
            records[job] = record.rewarded(reward)
        except KopaError as error:
            again = shlex.join(["kopa", "eval", "--rescore", str(out), "--out", "NEW", "--reward", str(reward)])
            raise KopaError(f"task {job.task_id}: {error}\nThe episodes are saved. Mend it, and run: {again}") from None


def _judge(
    config: JudgeConfig,
    env: EnvConfig,
    effort: Effort,
    tasks: Sequence[AnyTask],
    records: dict[Job, EpisodeRecord],
    out: Path,
) -> None:
    """After the play, so that a judge that is down costs no episode."""
    judge = Judge(config.url, config.model, os.environ.get(JUDGE_KEY_VARIABLE), effort.timeout, effort.retries)
    by_id = {task.id: task for task in tasks}

    def grade(record: EpisodeRecord) -> EpisodeRecord:
        task = by_id[record.task_id]
        return record.model_copy(update={"judged": judge.grade(task, record.trace)}).rescored(task, env)

    doubtful = [record for record in records.values() if record.awaits_verdict(by_id[record.task_id])]
    graded = concurrently(grade, doubtful, effort.concurrency or 8)
    with store.appending(out) as append:
        for record in tqdm(graded, "judging", len(doubtful), leave=False, disable=None):
            records[record.job] = record
            append(record)
