"""What comes before training with the user's instructions, reward and tasks: the checks, the record and the job."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import qwen
from kopa_env import Arena, KopaError, load_tasks
from kopa_launch.rollout.arenas import ArenaConfig, start_episode
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import job_archive, run_folder
from kopa_launch.training.parquet import dataset_rows
from kopa_launch.training.plan import identity_of, make_plan
from kopa_launch.training.recipe import compose
from kopa_launch.training.reward_trial import try_reward
from own_parts import INSTRUCTIONS, SEATS, write_lines

pytestmark = [
    pytest.mark.slow,
    pytest.mark.usefixtures("own_folder"),
    pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra"),
]

OWN = ("kopa.env.instructions=prompt.txt", "kopa.env.reward=pay.py:brief")
MINE = ArenaConfig(tasks="mine.jsonl")


@pytest.fixture(scope="module")
def given_model(tmp_path_factory, transcripts):
    folder = qwen.save_model(tmp_path_factory.mktemp("qwen"), transcripts[::4], "qwen3", weights=False)
    return f"actor_rollout_ref.model.path={folder}", "data.train_batch_size=2", "data.max_prompt_length=8192"


def test_a_dry_run_takes_all_three_and_says_what_does_not_apply(kopa, given_model):
    done = kopa("train", "--recipe", "cpu", "--tasks", "mine.jsonl", "--dry-run", "--json", *given_model, *OWN)
    found = json.loads(done.stdout)
    assert found["tasks"] == 2
    assert found["reward"] == "pay.py:brief, which paid 1 for a success and 0 for a failure"
    assert "2 tasks with no plan" in found["not_checked"]
    assert "kopa.shortest_tasks" in found["not_checked"]
    assert "longest_oracle_episode" not in found


def test_the_reward_is_tried_on_the_validation_tasks_too(kopa, given_model):
    Path("axis.py").write_text("def f(score): return score.action + 0")
    validating = ("kopa.val_tasks=mine.jsonl", "trainer.test_freq=1", "kopa.env.reward=axis.py:f")
    done = kopa("train", "--recipe", "cpu", "--tasks", "val", "--dry-run", *given_model, *validating)
    assert (done.exit_code, "ACTION is None on a task with no plan" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("recipe", "overrides", "message"),
    [
        ("cpu", (), "making the tiny model from oracle transcripts applies only to tasks with a plan"),
        ("granite-350m", ("actor_rollout_ref.rollout.dtype=float32",), "a warm start .* kopa.warm_start=null"),
        ("qwen3.5-4b", ("kopa.env.reward=shaped",), "the reward shaped applies only"),
        ("qwen3.5-4b", ("kopa.env.reward=absent.py:f",), "absent.py: no such file"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused(recipe, overrides, message):
    with pytest.raises(KopaError, match=message):
        make_plan(recipe, MINE, overrides)


@pytest.mark.parametrize(
    ("body", "episode"),
    [
        ("1 / score.success", "that answered wrongly"),
        ("1 / (score.action < 1)", "of the oracle's"),
        ("1 / score.calls", "that answered rightly with no call"),
        ("1 / score.sampled_tokens", "in which nothing was said"),
        ("1 if score.trace.ending == 'answer' else float('nan')", "that ran into the call limit"),
        ("score.response + 0", "of the oracle's"),
        ("score.environment + 0", "of the oracle's"),
    ],
)
def test_a_reward_that_fails_on_any_kind_of_episode_is_refused(body, episode):
    Path("bad.py").write_text(f"def f(score): return {body}")
    tasks = [task for task in load_tasks("val") if not task.kinds]
    arena = Arena(
        [next(t for t in tasks if t.answer and not t.writes), next(t for t in tasks if not t.answer)], reward="bad.py:f"
    )
    with pytest.raises(KopaError, match=f"the reward bad.py:f r.*, in an episode {episode}"):
        try_reward(arena, arena.task_ids)


def test_on_live_the_reward_is_tried_without_a_call(tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_HOME", str(tmp_path))
    task = next(task for task in load_tasks("val") if not task.kinds).model_copy(update={"source": "live"})
    arena = Arena([task], "cached", reward="pay.py:brief")
    assert try_reward(arena, [task.id])["reward"].endswith("1 for a success and 0 for a failure")


def test_a_run_resumes_after_its_files_moved_and_not_after_an_edit(own_folder, given_model, tmp_path, monkeypatch):
    def identity():
        return identity_of(make_plan("cpu", MINE, (*given_model, *OWN)))

    first = identity()
    run_folder.save_record(tmp_path, run_folder.ResumeRecord(format=1, identity=first))
    monkeypatch.chdir(shutil.copytree(own_folder, tmp_path / "moved"))
    assert run_folder.earlier_record(tmp_path, identity()).identity["kopa.env.instructions"] == INSTRUCTIONS
    Path("own_costs/tenth.py").write_text("VALUE = 0.2\n")
    with pytest.raises(KopaError, match=r"kopa.env.reward=brief \(digest"):
        run_folder.earlier_record(tmp_path, identity())


def test_a_worker_refuses_a_reward_that_was_edited_after_the_run_began():
    setting = ArenaConfig(tasks="mine.jsonl", reward="pay.py:brief").pinned()
    [row] = dataset_rows(setting, setting.open(), ["largest"], 0)
    Path("pay.py").write_text("def brief(score): return 5")
    with pytest.raises(KopaError, match="was edited after"):
        start_episode(row["extra_info"]["setting"], "largest", 0)


@pytest.mark.parametrize(
    "text",
    ["Be brief, and use \\boxed{}.", "[역할] 첫 줄\n둘째 줄 \\boxed{}", '"Quote" it\'s \\boxed{} "so"', "2024", "a\\"],
)
def test_an_override_takes_any_text(text):
    assert compose("cpu", (f"kopa.env.instructions={text}",))[1].env.instructions == text


def test_a_recipe_takes_a_block_of_text():
    Path("mine.yaml").write_text(
        "defaults: [cpu, _self_]\nkopa:\n  env:\n    instructions: |\n      첫 줄: 하나\n      \\boxed{} # 둘\n",
        "cp949",
    )
    assert compose("mine.yaml")[1].env.instructions == "첫 줄: 하나\n\\boxed{} # 둘"
    assert compose("mine.yaml", ("kopa.env.instructions=null",))[1].env.instructions is None


@pytest.mark.parametrize("reward", ["pay.py:brief", "pay:brief"])
def test_a_job_has_all_that_its_workers_need(own_folder, tmp_path, monkeypatch, reward):
    monkeypatch.setattr(job_archive, "PACKAGES", ())
    write_lines("mine.jsonl", SEATS | {"id": "seats"})
    overrides = ("kopa.plugins=[]", OWN[0], f"kopa.env.reward={reward}")
    shipment = job_archive.pack(tmp_path / "job.zip", "cpu", MINE, overrides)
    assert not [name for name in zipfile.ZipFile(shipment.archive).namelist() if "unused" in name]
    shutil.unpack_archive(shipment.archive, tmp_path / "node")
    shutil.rmtree(tmp_path / "node" / "kopa_launch")
    monkeypatch.chdir(tmp_path / "node")
    shutil.rmtree(own_folder)

    env = compose(shipment.recipe, shipment.overrides)[1].env
    program = (
        "import sys, kopa_env; arena = kopa_env.Arena(sys.argv[1], reward=sys.argv[2]); episode = arena.start('seats');"
        "episode.call('get_assembly_api_key'); episode.step(r'\\boxed{163}'); print(episode.reward)"
    )
    paid = subprocess.check_output([sys.executable, "-P", "-c", program, shipment.setting.tasks, env.reward], text=True)
    assert (float(paid), env.instructions, shipment.left_behind) == (0.9, INSTRUCTIONS, ())
