import os
from pathlib import Path

import pytest

from kopa_env.support import storage
from kopa_launch.rollout.ray_variables import local_environment
from kopa_launch.training.process import PATCHES, failure_cause, read_metrics, run_trainer


def test_the_trainer_gets_a_home_of_its_own_and_keeps_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("KOPA_HOME", "XDG_DATA_HOME", "NETRC"):
        monkeypatch.delenv(name, raising=False)
    before = dict(os.environ)
    with local_environment() as environment:
        home = Path(environment["HOME"])
        assert (home / "ray_bootstrap_config.yaml").is_file()
        assert environment["KOPA_HOME"] == str(storage.home())
        assert environment["NETRC"] == str(tmp_path / ".netrc")
    assert not home.exists()
    assert list(tmp_path.iterdir()) == []
    assert dict(os.environ) == before


def test_compiled_kernels_are_kept_in_the_users_home_or_where_the_user_says(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path), "TILELANG_CACHE_DIR": "/fast"})
    with local_environment() as environment:
        assert environment["TRITON_HOME"] == environment["FLASHINFER_WORKSPACE_BASE"] == str(tmp_path)
        assert environment["CUDA_CACHE_PATH"] == str(tmp_path / ".nv" / "ComputeCache")
        assert environment["TILELANG_CACHE_DIR"] == "/fast"


def test_wandb_is_offline_unless_turned_on_and_ray_stays_local_regardless(monkeypatch):
    monkeypatch.delenv("WANDB_MODE", raising=False)
    with local_environment() as environment:
        assert environment["WANDB_MODE"] == "offline"
    monkeypatch.setenv("WANDB_MODE", "online")
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "1")
    monkeypatch.setenv("RAY_ADDRESS", "auto")
    with local_environment() as environment:
        assert (environment["WANDB_MODE"], environment["RAY_USAGE_STATS_ENABLED"]) == ("online", "0")
        assert "RAY_ADDRESS" not in environment


def test_verl_is_given_our_mends_after_any_plugins(monkeypatch, tmp_path):
    (tmp_path / "verl" / "trainer").mkdir(parents=True)
    (tmp_path / "verl" / "__init__.py").touch()
    (tmp_path / "verl" / "trainer" / "main_ppo.py").write_text(
        "import os; print(os.getenv('VERL_USE_EXTERNAL_MODULES'))"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("VERL_USE_EXTERNAL_MODULES", "theirs")
    run_trainer(tmp_path, ("mine",), print, "id")
    assert (tmp_path / "train.log").read_text() == f"mine,theirs,{PATCHES}\n"


def test_a_half_written_line_of_metrics_waits_for_its_end(tmp_path):
    path = tmp_path / "metrics.jsonl"
    assert read_metrics(path) == ([], 0)
    path.write_text('{"step": 1, "data": {"a": 2}}\n{"step": 2, "da')
    first, offset = read_metrics(path)
    assert first == [{"step": 1, "a": 2}]
    with path.open("a") as file:
        file.write('ta": {"a": 3}}\n')
    assert read_metrics(path, offset) == ([{"step": 2, "a": 3}], path.stat().st_size)


_NOISE = "\x1b[36m(TaskRunnerV1 pid=1)\x1b[0m ConnectionResetError: Connection lost\n"
_BUFFER = "kopa_launch.training.process.TrainingFailure: an episode raised an exception\n"
_LOOP = "\x1b[36m(Worker pid=2)\x1b[0m kopa_launch.training.process.TrainingFailure: task a: KeyError: 'b'\n"


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (_BUFFER + _LOOP + _NOISE, "task a: KeyError: 'b'"),
        (_BUFFER + _NOISE, "an episode raised an exception"),
        ("Error executing job\nAssertionError: batch of 3\n" + _NOISE, "AssertionError: batch of 3"),
        (_NOISE, None),
    ],
)
def test_the_cause_of_a_failure_is_found_among_its_consequences(log, expected):
    assert failure_cause(log) == expected
