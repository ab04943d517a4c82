"""`kopa eval` with the user's instructions, reward and tasks."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import chat_server
import own_parts
from kopa_env import load_tasks
from kopa_launch.evaluation.store import load_run
from own_parts import INSTRUCTIONS, LARGEST, SEATS, write_lines

EVAL = ("eval", "--policy", "agent.py:solve", "--tasks", "mine.jsonl", "--instructions", "prompt.txt")


@pytest.fixture(autouse=True)
def agent(own_folder):
    shutil.copy(own_parts.__file__, "agent.py")


def summary(out):
    return json.loads(Path(out, "summary.json").read_bytes())


def test_a_run_gives_the_mean_reward_and_no_figure_that_needs_a_plan(kopa):
    printed = kopa(*EVAL, "--reward", "pay.py:brief", "--out", "run").stdout
    found = summary("run")
    assert "Mean reward, by pay.py:brief: 0.4" in printed
    assert "2 tasks have no plan" in printed
    assert [record.reward for record in load_run(Path("run")).records] == [0.8, 0]
    assert (found["pass_at_1"], found["mean_reward"], found["causes"]) == (0.5, 0.4, {"no_plan": 1})
    assert (found["action"], found["action_ungated"], found["tasks_counted"]["action"]) == (None, None, 0)
    assert (found["by_cardinality"], found["by_pattern"], list(found["by_domain"])) == ({}, {}, ["politics"])
    assert found["config"]["instructions"] == INSTRUCTIONS
    assert (kopa("report", "run").exit_code, kopa("compare", "run", "run").exit_code) == (0, 0)


def test_action_is_a_mean_over_the_tasks_with_a_plan(kopa):
    planned = next(task for task in load_tasks("val") if task.answer and not (task.writes or task.kinds))
    write_lines("mine.jsonl", SEATS, LARGEST, planned.model_dump(mode="json"))
    call = f"<tool_call>{json.dumps({'name': planned.golden[0].tool})}</tool_call>"
    Path("keys.py").write_text(f"def act(seen): return {call!r} * ('<tools>' in seen)")
    kopa("eval", "--policy", "keys.py:act", "--tasks", "mine.jsonl", "--out", "run")
    own = load_run(Path("run")).records[-1].score.action_ungated
    assert summary("run")["action_ungated"] == own > 0
    assert [group["tasks"] for group in summary("run")["by_cardinality"].values()] == [1]


def test_other_instructions_or_another_reward_is_another_run_and_a_moved_file_is_not(kopa, own_folder):
    kopa(*EVAL, "--reward", "pay.py:brief", "--out", "run")
    shutil.copy("pay.py", "moved.py")
    assert kopa(*EVAL, "--reward", "moved.py:brief", "--out", "run").exit_code == 0
    assert "instructions was" in kopa(*EVAL[:-1], r"\boxed{}", "--reward", "pay.py:brief", "--out", "run").stderr
    (own_folder / "own_costs" / "tenth.py").write_text("VALUE = 0.2\n")
    assert "reward was brief (digest" in kopa(*EVAL, "--reward", "pay.py:brief", "--out", "run").stderr


def test_a_reward_that_fails_costs_no_episode_and_stored_code_is_never_run_unasked(kopa):
    Path("bad.py").write_text("open('ran', 'w').close()\ndef f(score): return 1 / score.success")
    failed = kopa(*EVAL, "--reward", "bad.py:f", "--out", "run")
    assert (failed.exit_code, "task largest: the reward bad.py:f raised ZeroDivisionError" in failed.stderr) == (
        1,
        True,
    )
    assert (summary("run")["episodes"], summary("run")["mean_reward"]) == (2, None)

    Path("ran").unlink()
    Path("bad.py").write_text("open('ran', 'w').close()\ndef f(score): return 3 * score.success")
    assert kopa("report", "run").exit_code == 0
    assert "give --reward" in kopa("eval", "--rescore", "run", "--out", "NEW").stderr
    assert "with a plan" in kopa("eval", "--rescore", "run", "--out", "NEW", "--reward", "shaped").stderr
    assert not Path("ran").exists()
    assert kopa(*failed.stderr.partition("run: kopa ")[2].split()).exit_code == 0
    assert summary("NEW")["mean_reward"] == 1.5


def test_the_reward_counts_the_judges_verdict_and_the_models_own_tokens(kopa):
    def reply(body):
        text = "CORRECT" if body["model"] == "judge" else r"\boxed{다른 말}"
        return chat_server.completion(text)

    write_lines("mine.jsonl", SEATS | {"answer": {"text": "어떤 말"}})
    Path("both.py").write_text("def f(score): return score.success * score.sampled_tokens")
    with chat_server.serving(reply) as server:
        model = ("--policy", "endpoint", "--model", "m", "--model-url", server.url)
        judge = ("--judge-model", "judge", "--judge-url", server.url)
        kopa("eval", "--tasks", "mine.jsonl", *model, *judge, "--reward", "both.py:f", "--out", "run")
    found = summary("run")
    assert (found["judged"], found["action"]) == (1, None)
    assert found["mean_reward"] == found["mean_completion_tokens"] > 0


@pytest.mark.trainer
def test_rays_workers_play_the_same_episodes(kopa):
    pytest.importorskip("ray")
    Path("agent.py").write_text(
        Path("agent.py").read_text("utf-8") + "\ndef act(messages, tools):\n"
        "    return solve(messages, tools) * (messages[0]['content'] == INSTRUCTIONS)\n",
        "utf-8",
    )
    flags = [*EVAL, "--policy", "agent:act", "--reward", "pay.py:brief", "--out", "run", "--ray", "--ray-workers", "1"]
    subprocess.run([sys.executable, "-P", "-m", "kopa_launch", *flags], check=True, timeout=300)
    assert summary("run")["mean_reward"] == 0.4
