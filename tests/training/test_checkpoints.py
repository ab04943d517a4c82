"""The disk's room for checkpoints, and their pruning. test_gradients.py compares the size with a real one's."""

import shutil
import zipfile
from types import SimpleNamespace

import pytest

from kopa_env import KopaError
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import checkpoints, launcher
from kopa_launch.training.recipe import compose

pytestmark = [pytest.mark.slow, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]

WEIGHTS = 1000
SIZE = 16 * WEIGHTS


@pytest.fixture
def configure(tmp_path):
    import numpy
    from safetensors.numpy import save_file

    (model := tmp_path / "model").mkdir()
    for shard in (1, 2):
        save_file({"w": numpy.zeros((10, WEIGHTS // 20), "float16")}, model / f"model-{shard}-of-2.safetensors")
    path = f"actor_rollout_ref.model.path={model}"
    return lambda *overrides, recipe="qwen3.5-4b": compose(recipe, (path, *overrides))[0]


def save(out, step, whole=True):
    (folder := out / "checkpoints" / f"global_step_{step}" / "actor").mkdir(parents=True)
    (folder / "shard.pt").write_bytes(bytes(SIZE - 22 * whole))  # An empty ZIP has 22 bytes.
    if whole:
        zipfile.ZipFile(folder.with_name("data.pt"), "w").close()


def saved(out):
    return sorted(path.name.removeprefix("global_step_") for path in (out / "checkpoints").iterdir())


def test_an_adapters_checkpoint_has_the_weights_once_and_a_full_one_four_times(configure, tmp_path):
    assert checkpoints.checkpoint_bytes(configure()) == SIZE
    assert checkpoints.checkpoint_bytes(configure(recipe="qwen3.5-4b-lora")) == SIZE / 4
    (tmp_path / "model" / "model-2-of-2.safetensors").write_text("cut short")
    with pytest.raises(KopaError, match=r"model-2-of-2.safetensors cannot be read"):
        checkpoints.checkpoint_bytes(configure())


@pytest.mark.parametrize(
    ("overrides", "earlier", "copies"),
    [
        ((), (), 2),
        (("trainer.max_actor_ckpt_to_keep=1",), (), 2),
        (("trainer.max_actor_ckpt_to_keep=null",), (), 10),
        (("trainer.max_actor_ckpt_to_keep=null",), (14, 28), 8),
        (("trainer.total_training_steps=2",), (), 1),
        (("trainer.save_freq=-1",), (), 0),
        ((), (14,), 1),
        ((), (14, 28), 0),
    ],
)
def test_a_run_needs_room_for_the_most_that_it_will_hold(configure, monkeypatch, tmp_path, overrides, earlier, copies):
    config, disk = configure(*overrides), SimpleNamespace(free=copies * SIZE)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: disk)
    for step in earlier:
        save(tmp_path, step)
    checkpoints.check_room(config, tmp_path, max(earlier, default=0))
    if copies:
        disk.free -= 1
        with pytest.raises(KopaError, match="GB free, and the run needs"):
            checkpoints.check_room(config, tmp_path, max(earlier, default=0))


@pytest.mark.parametrize(
    ("kept", "step", "left"),
    [
        (2, 43, ["28", "42"]),
        (2, 55, ["42"]),  # The next step saves.
        (1, 55, ["42"]),
        (2, 41, ["28", "42"]),  # The trainer is a step ahead, and has saved already.
        (3, 43, ["14", "20", "28", "42"]),
        ("null", 55, ["14", "20", "28", "42"]),
    ],
)
def test_pruning_keeps_the_newest_whole_checkpoints_and_a_users_copy(configure, tmp_path, kept, step, left):
    for each in (14, 20, 28, 42, 56, "14_best", "best_14"):
        save(tmp_path, each, whole=each not in (20, 56))
    checkpoints.prune(configure(f"trainer.max_actor_ckpt_to_keep={kept}"), tmp_path, step)
    assert saved(tmp_path) == sorted([*left, "56", "14_best", "best_14"])


@pytest.mark.trainer
def test_the_command_checks_the_disk_and_prunes_what_came_before_a_resume(kopa, monkeypatch, tmp_path):
    held = []

    def run_trainer(out, plugins, on_step, *rest, **named):
        for step in range(5, 9):
            if step % 2 == 0:
                save(out, step)
            held.append(saved(out))
            on_step({"step": step})
        return []

    monkeypatch.setattr(launcher, "run_trainer", run_trainer)
    monkeypatch.setattr("kopa_launch.reporting.terminal.step_line", str)
    command = ("train", "--recipe=cpu", "--out", tmp_path, "--resume", "kopa.tiny_model.max_steps=0")
    command += ("trainer.save_freq=2", "trainer.max_actor_ckpt_to_keep=2", "trainer.total_training_steps=8")
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
        assert "has 0.0 GB free" in kopa(*command).stderr
    assert held == []
    for step in (1, 2, 4):
        save(tmp_path, step)
    assert kopa(*command).exit_code == 0
    assert held == [["2", "4"], ["4", "6"], ["4", "6"], ["6", "8"]]
