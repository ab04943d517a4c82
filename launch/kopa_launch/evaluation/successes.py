"""The episodes that a policy solved, in an evaluation or in training, as transcripts to imitate."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from kopa_env import KopaError
from kopa_env.env import prompt_fingerprint
from kopa_env.tools import parse_action
from kopa_launch.evaluation import store
from kopa_launch.rollout.episode_files import episode_files, read_episodes
from kopa_launch.rollout.transcripts import Transcript, transcript_of
from kopa_rewards.scoring import Score
from kopa_rewards.trace import Trace


def successes(run: Path, per_task: int | None = None) -> Iterator[Transcript]:
    """Of a training run, the latest first, and none of its validations, whose tasks are for testing."""
    if (run / store.MANIFEST).is_file():
        found = _of_evaluation(run)
    elif episode_files(run, "train"):
        found = _of_training(run)
    else:
        raise KopaError(f"{run} holds no episodes of `kopa eval` or `kopa train`")
    counts: Counter[str] = Counter()
    for transcript in found:
        counts[transcript["task_id"]] += 1
        if per_task is None or counts[transcript["task_id"]] <= per_task:
            yield transcript
    if not counts:
        raise KopaError(f"{run} has no successful episode whose calls could all be read")


def _is_worth_imitating(score: Score, trace: Trace) -> bool:
    """A call that could not be read has no form in a chat template."""
    unreadable = (call.error for turn in trace.turns for call in parse_action(turn.action).calls)
    return trace.valid and score.success and trace.ending == "answer" and not any(unreadable)


def _of_evaluation(folder: Path) -> Iterator[Transcript]:
    run = store.load_run(folder)
    if run.manifest.config.policy.name == "verl":
        raise KopaError(f"{folder} holds a sweep's test episodes; export the training run, {folder.parents[1]}")
    arena = run.manifest.config.open(run.tasks)
    if prompt_fingerprint(arena, run.tasks) != run.manifest.prompt_fingerprint:
        raise KopaError(f"{folder} was played on prompts that this release or these specs no longer give")
    for record in run.records:
        if _is_worth_imitating(record.score, record.trace):
            prompt = arena.prompt(record.task_id)
            yield transcript_of(prompt.messages, prompt.tools, record.trace, record.job.episode_seed)


def _of_training(run: Path) -> Iterator[Transcript]:
    for path in reversed(episode_files(run, "train").values()):
        for episode in read_episodes(path):
            if _is_worth_imitating(episode.score, episode.trace):
                yield transcript_of(episode.messages, episode.tools, episode.trace, episode.seed)
