"""What `kopa train` and `kopa run` do before any trainer starts."""

import json
import sys

import pytest
from filelock import FileLock

from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import launcher


@pytest.fixture(autouse=True)
def no_trainer(monkeypatch):
    monkeypatch.setattr(launcher, "run_trainer", lambda *args: pytest.fail("the trainer was started"))


@pytest.fixture
def refusal(kopa, tmp_path):
    if advice := missing_extra("this test"):
        pytest.skip(advice)

    def run(*args, recipe="cpu"):
        result = kopa("train", "--recipe", recipe, "--out", tmp_path / "run", *args)
        assert result.exit_code == 1
        return result.stderr

    return run


def test_a_missing_extra_is_named(kopa, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "verl", None)
    result = kopa("train", "--recipe", "cpu", "--out", tmp_path / "run")
    assert result.exit_code == 1
    assert "`train` extra" in result.stderr
    assert "verl" in result.stderr
    assert not (tmp_path / "run").exists()


def test_run_shows_a_scored_episode_without_torch(kopa, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    result = kopa("run", "--json")
    shown = json.loads(result.stdout)
    assert (result.exit_code, shown["episode"]["reward"], shown["training"]) == (0, 1.0, None)
    for expected in ("<tool_call>", "reward 1.00", "`train` extra"):
        assert expected in result.stderr


@pytest.mark.trainer
@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["trainer.total_steps=3"], "trainer.total_steps"),
        (["three"], "three"),
        (["data.train_batch_size=many"], "data.train_batch_size must be a whole number"),
        (["trainer.total_training_steps=0"], "trainer.total_training_steps must be a whole number"),
        (["data.train_batch_size=64"], "data.train_batch_size=64 tasks, and the run has 4"),
        (["kopa.loop.retries=-1"], "kopa.loop.retries"),
        (["kopa.env.reward=best"], "reward must be"),
        (["trainer.logger=[console]"], "must include `file`"),
        (["trainer.default_local_dir=elsewhere"], "use --out"),
        (["actor_rollout_ref.model.path=/no/such/model"], "neither a model's folder"),
        (["data.max_prompt_length=16"], "4 of 4 prompts are over data.max_prompt_length=16"),
        (["data.max_response_length=16"], "data.max_response_length=16"),
        (["--tasks", "bench"], "bench is for measuring"),
        (["--tasks", "hard"], "hard is for measuring"),
        (["trainer.nnodes=2"], "needs a cluster"),
        (["--world-seed", "987"], "was grounded on"),
    ],
)
def test_bad_input_is_refused_by_name(refusal, args, message):
    assert message in refusal(*args)


@pytest.mark.trainer
@pytest.mark.parametrize(
    ("files", "message"), [(["notes.txt"], "is not empty"), ([".kopa-run", "metrics.jsonl"], "holds an earlier run")]
)
def test_a_folder_with_anything_to_lose_is_left_alone(refusal, tmp_path, files, message):
    (tmp_path / "run").mkdir()
    for name in files:
        (tmp_path / "run" / name).write_text("kept")
    assert message in refusal()
    assert [(tmp_path / "run" / name).read_text() for name in files] == ["kept"] * len(files)


@pytest.mark.trainer
def test_a_machine_with_few_cpus_declares_those_that_verl_reserves(monkeypatch):
    from kopa_launch.training.nodes import fit_private_config
    from kopa_launch.training.recipe import compose

    config, _ = compose("qwen3.5-4b")
    monkeypatch.setattr("os.cpu_count", lambda: 32)
    fit_private_config(config)
    assert config.ray_kwargs.ray_init.num_cpus == 34


@pytest.mark.trainer
def test_two_runs_cannot_share_a_folder(refusal, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run" / ".kopa-run").touch()
    with FileLock(tmp_path / "run" / ".kopa-run.lock"):
        assert "another run is using" in refusal()
