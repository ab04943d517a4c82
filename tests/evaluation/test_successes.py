"""Transcripts from what a policy solved."""

import json

import pytest

from kopa_env import Arena
from kopa_launch.rollout.episode_files import episode_line, write_episodes
from kopa_launch.rollout.transcripts import oracle_transcript
from kopa_launch.sft.examples import read_transcripts
from kopa_policies import play, play_scripted, scripted


@pytest.fixture(scope="module")
def arena():
    return Arena("val")


def export(kopa, run, *flags):
    result = kopa("tasks", "export", "--run", run, "--out", run.parent / "sft.jsonl", *flags)
    return read_transcripts(run.parent / "sft.jsonl") if result.exit_code == 0 else result.stderr


def test_an_evaluation_gives_its_successes_as_they_were_played(kopa, tmp_path, arena):
    for policy in ("oracle", "silent"):
        assert kopa("eval", "--policy", policy, "--tasks=val", "--limit=3", "-k2", "--out", tmp_path / policy).stdout
    transcripts = export(kopa, tmp_path / "oracle")
    assert transcripts == [oracle_transcript(arena, each["task_id"], each["seed"]) for each in transcripts]
    assert (len(transcripts), len(export(kopa, tmp_path / "oracle", "--per-task=1"))) == (6, 3)
    assert "has no successful episode" in export(kopa, tmp_path / "silent")
    assert "--tasks does not apply" in export(kopa, tmp_path / "oracle", "--tasks=val")
    assert "holds no episodes" in export(kopa, tmp_path / "nothing")
    own = kopa("tasks", "export", "--run", tmp_path / "oracle", "--out", tmp_path / "oracle" / "episodes.jsonl")
    assert "is a file of the run's" in own.stderr


def test_a_training_run_gives_no_failure_no_thought_no_unreadable_call_and_no_validation(kopa, tmp_path, arena):
    solved, failed, clumsy, tested = (arena.start(task_id, 5) for task_id in arena.task_ids[:4])
    oracle = scripted("oracle", solved)
    play(lambda observation: f"<think>흠</think>\n{oracle(observation)}", solved)
    clumsy.step("<tool_call>{oops</tool_call>")
    for policy, episode in (("silent", failed), ("oracle", clumsy), ("oracle", tested)):
        play_scripted(policy, episode)
    assert [each.score.success for each in (solved, failed, clumsy, tested)] == [True, False, True, True]
    write_episodes(tmp_path / "run", "train", 1, (episode_line(each, 5, 0) for each in (solved, failed, clumsy)))
    write_episodes(tmp_path / "run", "val", 1, [episode_line(tested, 5, 0)])
    assert export(kopa, tmp_path / "run") == json.loads(json.dumps([oracle_transcript(arena, solved.task.id, 5)]))
    (tmp_path / "run" / "episodes" / "train-2.jsonl.gz").write_bytes(b"\x1f\x8b torn")
    assert "train-2.jsonl.gz is damaged" in export(kopa, tmp_path / "run")
