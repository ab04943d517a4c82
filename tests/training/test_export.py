import json

import pytest

from kopa_env.support.errors import KopaError
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.transcripts import write_transcripts


def test_a_transcript_replays_to_the_same_replies_and_a_full_reward(arena, transcripts):
    for transcript in json.loads(json.dumps(transcripts)):
        episode = arena.start(transcript["task_id"], transcript["seed"])
        replayed = episode.messages
        for message in transcript["messages"]:
            if message["role"] == "assistant":
                replayed += [message, *({"content": reply} for reply in episode.step(message))]
                assert all(isinstance(call["function"]["arguments"], dict) for call in message.get("tool_calls", ()))
        assert [each["content"] for each in replayed] == [each["content"] for each in transcript["messages"]]
        assert transcript["tools"] == episode.tools
        assert episode.reward == 1.0


def test_a_failed_export_leaves_the_old_file(arena, short_tasks, tmp_path):
    out = tmp_path / "sft.jsonl"
    out.write_text("old")
    with pytest.raises(KopaError, match="unknown task"):
        write_transcripts(out, arena, [short_tasks[0], "nope"], seed=0)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("sft.jsonl", "old")]


@pytest.fixture
def task_file(arena, short_tasks, tmp_path, monkeypatch):
    from kopa_env.tasks.sets import save_tasks

    monkeypatch.chdir(tmp_path)
    save_tasks([arena.task(task_id) for task_id in short_tasks], tmp_path / "tasks.jsonl")
    return "tasks.jsonl"


def test_the_command_writes_transcripts_in_literal_hangul(kopa, task_file, short_tasks, tmp_path):
    result = kopa("tasks", "export", "--tasks", task_file, "--out", "sft.jsonl", "--json")
    assert json.loads(result.stdout) == {"out": "sft.jsonl", "tasks": len(short_tasks)}
    text = (tmp_path / "sft.jsonl").read_text("utf-8")
    assert [json.loads(line)["task_id"] for line in text.splitlines()] == short_tasks
    assert "도구로" in text


def test_a_parquet_row_opens_its_task_from_any_folder(kopa, task_file, short_tasks, tmp_path, monkeypatch):
    parquet = pytest.importorskip("pyarrow.parquet")
    assert kopa("tasks", "export", "--tasks", task_file, "--out", "rl.parquet").exit_code == 0
    monkeypatch.chdir(tmp_path.parent)
    rows = parquet.read_table(tmp_path / "rl.parquet").to_pylist()
    assert [row["extra_info"]["task_id"] for row in rows] == short_tasks
    info = rows[0]["extra_info"]
    assert ArenaConfig.model_validate_json(info["setting"]).open().start(info["task_id"]).messages == rows[0]["prompt"]


@pytest.mark.parametrize(("out", "message"), [("rl.csv", "must end in .jsonl"), ("tasks.jsonl", "did not write")])
def test_a_bad_destination_is_refused(kopa, task_file, tmp_path, out, message):
    before = (tmp_path / task_file).read_bytes()
    result = kopa("tasks", "export", "--tasks", task_file, "--out", out)
    assert (result.exit_code, (tmp_path / task_file).read_bytes()) == (1, before)
    assert message in result.stderr
