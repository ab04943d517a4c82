"""What `--resume` does to a run's folder. test_two_nodes.py kills and resumes a real trainer."""

import json
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest
import yaml

from kopa_env import KopaError
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import launcher, run_folder
from kopa_launch.training.process import read_metrics


def lines(*steps, value=0):
    return "".join(json.dumps({"step": step, "data": {"x": value}}) + "\n" for step in steps)


def checkpoint(out, step, whole=True):
    folder = out / "checkpoints" / f"global_step_{step}"
    folder.mkdir(parents=True)
    zipfile.ZipFile(folder / "data.pt", "w").close()
    if not whole:
        (folder / "data.pt").write_bytes(b"PK\x03\x04")
    return folder


def test_the_last_checkpoint_is_the_newest_whole_one(tmp_path):
    assert run_folder.last_checkpoint(tmp_path) is None
    folders = [checkpoint(tmp_path, 9), checkpoint(tmp_path, 10), checkpoint(tmp_path, 20, whole=False)]
    (tmp_path / "checkpoints" / "global_step_30" / "actor").mkdir(parents=True)
    assert run_folder.last_checkpoint(tmp_path) == folders[1]


def test_metrics_go_back_to_the_checkpoint_with_the_lines_that_only_verl_had_written(tmp_path):
    (tmp_path / run_folder.METRICS).write_text(lines(0, 1, 2) + '{"step": 3, "da')
    (tmp_path / run_folder.FRESH_METRICS).write_text(lines(2, 3, 4, 5))
    run_folder.rewind_metrics(tmp_path, 4)
    assert (tmp_path / run_folder.METRICS).read_text() == lines(0, 1, 2, 3, 4)
    assert not (tmp_path / run_folder.FRESH_METRICS).exists()


def test_a_kill_between_a_checkpoint_and_its_line_loses_neither_the_line_nor_its_validation(tmp_path):
    pytest.importorskip("orjson")
    from kopa_launch.training.buffer import store_before_saving

    trainer = SimpleNamespace(
        global_steps=2,
        steps_per_epoch=1,
        step=lambda metrics, timing: metrics.update({"x": 7, "table": {0.0: 1}}) or "batch",
        _compute_metrics=lambda batch, metrics, timing, **_: metrics.update({batch: "step" in timing}),
        _save_checkpoint=lambda: checkpoint(tmp_path, 2),
    )
    store_before_saving(trainer, tmp_path / run_folder.EARLY_METRICS)
    (tmp_path / run_folder.METRICS).write_text(lines(1))
    trainer.step({}, {})
    trainer._save_checkpoint()

    for _ in range(2):  # The second start is killed too, during the validation.
        run_folder.rewind_metrics(tmp_path, run_folder.step_of(run_folder.last_checkpoint(tmp_path)))
        settings = [SimpleNamespace(test_freq=every, total_training_steps=9) for every in (-1, 3, 2)]
        assert [run_folder.lacks_validation(tmp_path, each, 2) for each in settings] == [False, False, True]
    run_folder.add_metrics(tmp_path, b'{"step":2,"data":{"val-core/acc":0.5}}\n', first=True)
    run_folder.add_metrics(tmp_path, lines(3).encode(), first=False)
    assert not run_folder.lacks_validation(tmp_path, settings[2], 2)
    assert read_metrics(tmp_path / run_folder.METRICS)[0] == [
        {"step": 1, "x": 0},
        {"step": 2, "x": 7, "batch": True, "val-core/acc": 0.5},
        {"step": 3, "x": 0},
    ]


def test_the_line_of_a_checkpoint_that_was_never_finished_is_dropped(tmp_path):
    (tmp_path / run_folder.METRICS).write_text(lines(1))
    (tmp_path / run_folder.EARLY_METRICS).write_text(lines(2))
    run_folder.rewind_metrics(tmp_path, 1)
    assert (tmp_path / run_folder.METRICS).read_text() == lines(1)


def test_a_damaged_line_of_metrics_is_named_and_kept(tmp_path):
    (tmp_path / run_folder.METRICS).write_text(damaged := lines(1) + "\n\0\0\n" + lines(2))
    with pytest.raises(KopaError, match=r"metrics.jsonl, line 3: not a step"):
        run_folder.rewind_metrics(tmp_path, 2)
    assert (tmp_path / run_folder.METRICS).read_text() == damaged


def test_a_run_copied_without_its_hidden_files_can_be_resumed_but_not_overwritten(tmp_path):
    run_folder.save_record(tmp_path, record := run_folder.ResumeRecord(format=1, identity={}))
    with pytest.raises(KopaError, match="is not empty"), run_folder.claim(tmp_path, resume=False):
        pass
    with run_folder.claim(tmp_path, resume=True):
        assert run_folder.earlier_record(tmp_path, {}) == record


def test_a_key_that_the_record_lacks_counts_as_null(tmp_path):
    run_folder.save_record(tmp_path, record := run_folder.ResumeRecord(format=1, identity={"kopa.seed": 0}))
    assert run_folder.earlier_record(tmp_path, {"kopa.seed": 0, "kopa.env.distractors": None}) == record
    with pytest.raises(KopaError, match=r"kopa.env.distractors=None, and this one 2"):
        run_folder.earlier_record(tmp_path, {"kopa.seed": 0, "kopa.env.distractors": 2})


def test_a_run_that_only_validated_has_made_no_progress(tmp_path):
    (tmp_path / run_folder.METRICS).write_text('{"step":0,"data":{}}\n')
    assert not run_folder.has_progress(tmp_path)
    (tmp_path / run_folder.FRESH_METRICS).write_text('{"step":1,"data":{}}\n')
    assert run_folder.has_progress(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_the_trainer_ends_when_its_parent_does(tmp_path):
    (tmp_path / "verl" / "trainer").mkdir(parents=True)
    (tmp_path / "verl" / "__init__.py").touch()
    (tmp_path / "verl" / "trainer" / "main_ppo.py").write_text("import time; print('up', flush=True); time.sleep(60)")
    command = [sys.executable, "-m", "kopa_launch.training.trainer_main"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as trainer:
        assert trainer.stdout.readline() == b"up\n"
        trainer.stdin.close()  # all that the trainer sees of a parent's death
        assert trainer.wait(30) == -15


@pytest.mark.trainer
def test_a_run_goes_on_only_as_itself(kopa, monkeypatch, tmp_path):
    if advice := missing_extra("this test"):
        pytest.skip(advice)
    starts = []
    monkeypatch.setattr(launcher, "run_trainer", lambda *args, **named: starts.append(args[3]) or [])

    def train(*args):
        return kopa("train", "--recipe=cpu", "--out", tmp_path, "kopa.tiny_model.max_steps=0", *args)

    assert train("--resume", "--curriculum=staged").exit_code == 0
    weights = (tmp_path / "model" / "model.safetensors").stat().st_mtime_ns
    saved = checkpoint(tmp_path, 5)
    (tmp_path / run_folder.METRICS).write_text(lines(*range(1, 7)))

    assert "go on with --resume" in train("--curriculum=staged").stderr
    assert "kopa.curriculum.name=staged, and this one adaptive" in train("--resume", "--curriculum=adaptive").stderr
    assert "optim.lr=0.0001" in train("--resume", "--curriculum=staged", "actor_rollout_ref.actor.optim.lr=1e-6").stderr
    assert (tmp_path / run_folder.METRICS).read_text() == lines(*range(1, 7))
    assert "No step is left" in train("--resume", "--curriculum=staged").stdout
    assert "after step 5" in train("--resume", "--curriculum=staged", "trainer.total_training_steps=8").stdout

    assert starts == [starts[0]] * 2
    assert yaml.safe_load((tmp_path / "config.yaml").read_text())["trainer"]["resume_from_path"] == str(saved)
    assert (tmp_path / run_folder.METRICS).read_text() == lines(*range(1, 6))
    assert (tmp_path / "model" / "model.safetensors").stat().st_mtime_ns == weights
