import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock

from chat_server import completion, serving
from kopa_env.support.phrases import korean
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_env.tools import observations
from kopa_launch.evaluation.config import _folder_digest
from kopa_launch.evaluation.store import load_run
from kopa_policies import applies


def summary(folder):
    return json.loads((folder / "summary.json").read_text("utf-8"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.startswith(".")}


@pytest.fixture
def oracle(kopa, few, tmp_path):
    def run(*flags):
        return kopa("eval", "--policy", "oracle", "--tasks", few, "--out", tmp_path / "run", "-k", 2, *flags)

    assert run().exit_code == 0
    return run


def test_a_model_is_not_sent_all_of_train_unasked_and_cut_turns_are_explained(kopa, few, tmp_path):
    with serving(lambda _: completion("Let me think", finish="length")) as server:
        command = ["eval", "--policy=endpoint", "--model=m", f"--model-url={server.url}", "--out", tmp_path / "run"]
        assert "give --tasks" in kopa(*command).stderr
        assert "4 of 4 failed episodes ran out of tokens" in " ".join(kopa(*command, "--tasks", few).output.split())


def test_a_run_records_what_it_was(oracle, tmp_path):
    found = summary(tmp_path / "run")
    assert (found["format"], found["episodes"], found["invalid"], found["pass_at_1"]) == (1, 8, 0, 1)
    assert (found["action"], found["environment"], found["complete"]) == (1, None, True)
    assert (found["source"], len(found["fingerprint"])) == (load_tasks("val")[0].source, 64)
    assert {"kopa", "python"} <= found["versions"].keys()
    assert json.loads(oracle("--json").stdout) == found
    traces = [record.trace for record in load_run(tmp_path / "run").records]
    assert traces[0].task_id == traces[4].task_id and traces[0] != traces[4]  # another key in each rollout


@pytest.mark.slow
def test_a_killed_run_resumes_with_nothing_lost_or_repeated(kopa, few, tmp_path):
    stalled, released = threading.Event(), threading.Event()

    def answer(body):
        if len(server.bodies) == 6:
            stalled.set()
            released.wait(60)
        return completion(f"\\boxed{{{body['seed']}}}")

    with serving(answer) as server:
        flags = ["eval", "--policy", "endpoint", "--model-url", server.url, "--model", "m", "--tasks", few, "-k", "3"]
        command = [sys.executable, "-m", "kopa_launch", *flags, "--out", tmp_path / "run", "--concurrency", "1"]
        with subprocess.Popen(command) as process:
            assert stalled.wait(60)
            process.kill()
        released.set()
        episodes = tmp_path / "run" / "episodes.jsonl"
        kept = episodes.read_bytes()
        assert kept.count(b"\n") == 5
        episodes.write_bytes(kept + kept[:90])  # as if the kill had come in the middle of a line

        assert kopa(*flags, "--out", tmp_path / "run").exit_code == 0
        seeds = [body["seed"] for body in server.bodies]
        assert (len(seeds), len(set(seeds)), seeds.count(seeds[5])) == (13, 12, 2)
        kopa(*flags, "--out", tmp_path / "whole")
    assert contents(tmp_path / "run") == contents(tmp_path / "whole")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--policy", "silent"), "policy.name was oracle, and is now silent"),
        (("-k", 3), "rollouts was 2, and is now 3"),
        (("--seed", 1), "seeds was"),
        (("--observation", "json"), "observation was"),
        (("--limit", 2), "task fingerprint was"),
        (("--tasks", "val"), "task fingerprint was"),
    ],
)
def test_another_config_is_refused_and_nothing_is_touched(oracle, tmp_path, flags, message):
    before = contents(tmp_path / "run")
    result = oracle(*flags)
    assert result.exit_code == 1
    assert message in result.output
    assert contents(tmp_path / "run") == before


@pytest.mark.parametrize(
    ("name", "value", "changed"),
    [
        ("instructions", "답하세요.", "prompt"),
        ("CELL_BUDGET", 60, "rendering"),
        ("COLUMN_BUDGET", 20, "rendering"),
        ("ROW_BUDGET", 400, "rendering"),
        ("unknown_tool", "모름: {name}", "rendering"),
    ],
)
def test_a_run_is_not_resumed_under_other_prompts_or_rendering(oracle, monkeypatch, name, value, changed):
    monkeypatch.setitem(vars(observations) if name.isupper() else korean().texts, name, value)
    assert f"{changed} fingerprint was" in oracle().output


def test_the_shortest_tasks_are_played_with_fewer_tools(kopa, few, tmp_path):
    flags = ("eval", "--policy", "oracle", "--tasks", few, "--shortest", 2, "--json", "--out")
    full = json.loads(kopa(*flags, tmp_path / "full").stdout)
    lean = json.loads(kopa(*flags, tmp_path / "lean", "--distractors", 0).stdout)
    shortest = sorted(load_tasks(few), key=lambda task: task.tokens)[:2]
    assert {task.id for task in load_run(tmp_path / "full").tasks} == {task.id for task in shortest}
    assert lean["pass_at_1"] == 1 and lean["mean_tokens"] < full["mean_tokens"]
    assert lean["prompt_fingerprint"] != full["prompt_fingerprint"]


@pytest.mark.parametrize("cheat", ["first-page", "skip-lookup"])
def test_a_cheat_is_scored_only_where_it_cheats(kopa, tmp_path, cheat):
    tasks = sorted(load_tasks("val"), key=lambda task: task.cardinality)
    honest, cheated = ([task for task in tasks if applies(cheat, task) is chance][:2] for chance in (False, True))
    save_tasks([task.model_copy(update={"scenario": "own"}) for task in honest + cheated], tmp_path / "both.jsonl")
    save_tasks(honest, tmp_path / "none.jsonl")
    flags = ("eval", "--policy", cheat, "--json", "--out", tmp_path / "run", "--tasks")
    assert "no chance to cheat" in kopa(*flags, tmp_path / "none.jsonl").stderr
    found = json.loads(kopa(*flags, tmp_path / "both.jsonl").stdout)
    assert (found["tasks"], found["pass_at_1"]) == (2, 0)


def test_a_checkpoint_that_differs_only_in_its_middle_is_another(tmp_path):
    digests = set()
    for middle in (b"a", b"b"):
        (tmp_path / "model.safetensors").write_bytes(middle.center(5_000_000))
        digests.add(_folder_digest(tmp_path))
    assert len(digests) == 2


def test_a_run_of_the_first_release_is_scored_again_and_compared(kopa, tmp_path):
    old = Path(__file__).parent.parent / "formats" / "samples" / "evaluation"
    assert kopa("eval", "--rescore", old, "--out", tmp_path / "new").exit_code == 0
    before, after = ([(r.score, r.cause) for r in load_run(run).records] for run in (old, tmp_path / "new"))
    assert before == after
    assert json.loads(kopa("compare", old, tmp_path / "new", "--json").stdout)["difference"] == 0


def test_the_same_tasks_in_another_file_are_the_same_config(oracle, few, tmp_path):
    lines = few.read_text("utf-8").splitlines()
    (tmp_path / "moved.jsonl").write_text("\r\n\r\n".join(lines[::-1]), encoding="utf-8-sig")
    assert json.loads(oracle("--tasks", tmp_path / "moved.jsonl", "--json").stdout)["episodes"] == 8


def test_a_run_resumes_after_its_project_has_moved(kopa, tmp_path):
    def evaluate(project):
        files = ("--backend", f"mirror:{project}/mirror.sqlite", "--specs", project / "spec.yaml")
        flags = ("--policy", f"{project}/agent.py:act", "--tasks", project / "tasks.jsonl", "--out", project / "run")
        return kopa("eval", *flags, *files)

    old = shutil.copytree(Path(__file__).parent.parent / "formats" / "samples", tmp_path / "old")
    (old / "agent.py").write_text("def act(observation):\n    return '모름'\n", "utf-8")
    assert evaluate(old).exit_code == 0
    whole, episodes = contents(old / "run"), old / "run" / "episodes.jsonl"
    episodes.write_bytes(episodes.read_bytes().splitlines(keepends=True)[0])
    new = old.rename(tmp_path / "new")
    assert evaluate(new).exit_code == 0
    assert contents(new / "run") == whole
    (new / "agent.py").write_text("def act(observation):\n    return '1'\n")
    assert "policy.digest was" in evaluate(new).output


def test_a_folder_in_use_or_of_other_files_is_left_alone(oracle, tmp_path):
    with FileLock(tmp_path / "run" / ".kopa-eval.lock"):
        assert "another evaluation" in oracle().output
    assert "not empty" in oracle("--out", tmp_path).output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"rollout": 1', b'"rollout": x', "episodes.jsonl, line 5: not JSON"),
        (b'"rollout": 1', b'"rollout": 7', "line 5: this episode"),
        (b'"ending": "answer"', b'"ending": "?"', "line 1: trace.ending"),
        (b'"format": 1', b'"format": 2', "later release"),
    ],
)
def test_a_damaged_line_is_named_and_kept(oracle, tmp_path, old, new, message):
    path = tmp_path / "run" / "episodes.jsonl"
    path.write_bytes(damaged := path.read_bytes().replace(old, new, 1))
    assert message in oracle().output
    assert path.read_bytes() == damaged


def test_rescoring_works_from_the_traces_alone(oracle, kopa, tmp_path, monkeypatch):
    shutil.copytree(tmp_path / "run", tmp_path / "old")
    path = tmp_path / "old" / "episodes.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"success": true', b'"success": false'))
    monkeypatch.delattr("kopa_env.env.arena.open_backend")
    assert kopa("eval", "--rescore", tmp_path / "old", "--out", tmp_path / "new").exit_code == 0
    assert contents(tmp_path / "new")["episodes.jsonl"] == contents(tmp_path / "run")["episodes.jsonl"]
    assert b'"success": true' not in path.read_bytes()


def test_a_run_whose_tasks_were_edited_is_refused(oracle, kopa, few, tmp_path):
    save_tasks(load_tasks(few)[:3], tmp_path / "run" / "tasks.jsonl")
    assert "no longer holds the tasks" in kopa("report", tmp_path / "run").output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "give --policy"),
        (("--policy", "orcale"), "unknown policy"),
        (("--policy", "endpoint", "--model", "m"), "needs --model-url"),
        (("--policy", "oracle", "--temperature", 0), "--temperature does not apply"),
        (("--policy", "oracle", "--ray-workers", 3), "needs --ray"),
        (("--policy", "oracle", "--judge-model", "j"), "both --judge-url"),
        (("--policy", "oracle", "--extra", "[]"), "must be a JSON object"),
        (("--policy", "oracle", "--world-seed", 987), "was grounded on"),
        (("--policy", "missing.py:act"), "no such file"),
        (("--policy", "endpoint", "--model-url", "http://127.0.0.1", "--model", "m", "--top-p", 2), "top_p"),
        (("--rescore", "anywhere", "-k", 2), "--rollouts does not apply"),
        (("--rescore", "anywhere"), "it has no run.json"),
    ],
)
def test_bad_input_is_named_before_anything_is_written(kopa, tmp_path, flags, message):
    result = kopa("eval", "--out", tmp_path / "run", *flags)
    assert result.exit_code == 1
    assert message in result.output
    assert not (tmp_path / "run").exists()


@pytest.mark.trainer
def test_ray_gives_the_same_files(kopa, few, tmp_path):
    pytest.importorskip("ray")
    agent = "import os\ndef act(observation, seed):\n    open(f'{os.path.dirname(__file__)}/{os.getpid()}.pid', 'w')\n"
    agent += '    return \'<tool_call>{"name": "get_assembly_api_key"}</tool_call>\' if seed % 2 else str(seed)'
    (tmp_path / "agent.py").write_text(agent)
    flags = ["eval", "--policy", "agent:act", "--tasks", few, "-k", "3", "--seeds", "2"]
    for more in (["--out", "ray", "--ray"], ["--out", "plain"]):
        subprocess.run(
            [sys.executable, "-P", "-m", "kopa_launch", *flags, *more], cwd=tmp_path, check=True, timeout=300
        )
    assert contents(tmp_path / "ray") == contents(tmp_path / "plain")
    assert (summary(tmp_path / "ray")["episodes"], len(list(tmp_path.glob("*.pid")))) == (24, 3)
