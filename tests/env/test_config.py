"""An option of the environment is declared once."""

import dataclasses
import inspect
import json
import os
import pydoc
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kopa_env
from kopa_env import Arena, EnvConfig, KopaEnv, KopaError
from kopa_launch.evaluation.store import load_run
from kopa_launch.training.run_folder import earlier_record

SAMPLES = Path(__file__).parent.parent / "formats" / "samples"
EVAL = "eval --policy oracle --tasks tasks.jsonl --backend mirror:mirror.sqlite --specs spec.yaml"
_LAST_FIELD = "\n    def __post_init__"
_NEW_FIELD = '    hints: int = _option(2, "How many hints to give.", least=1)\n'


@pytest.fixture
def edited(tmp_path):
    """Runs a program on a copy of kopa_env whose EnvConfig has one more line, and returns the JSON that it prints."""
    package = shutil.copytree(
        Path(kopa_env.__file__).parent,
        tmp_path / "site" / "kopa_env",
        copy_function=os.symlink,
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    config = package / "episode" / "config.py"
    source = config.read_text("utf-8")
    config.unlink()
    config.write_text(source.replace(_LAST_FIELD, _NEW_FIELD + _LAST_FIELD), "utf-8")
    folder = shutil.copytree(SAMPLES, tmp_path / "samples")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(package.parent), *sys.path])}

    def run(program):
        command = [sys.executable, "-c", f"import json\n{inspect.cleandoc(program)}\nprint(json.dumps(found))"]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_one_new_field_reaches_gymnasium_the_flags_the_record_and_the_comparison(edited):
    found = edited(f"""
        import gymnasium, kopa_env, pathlib
        from click.testing import CliRunner
        from kopa_launch.cli import main

        def kopa(words):
            return CliRunner().invoke(main, words, catch_exceptions=False).output

        env = gymnasium.make("KOPA-v0", tasks="tasks.jsonl", backend="mirror:mirror.sqlite", specs="spec.yaml", hints=5)
        env.reset(seed=0)
        kopa("{EVAL} --out a"), kopa("{EVAL} --out b --hints 3")
        found = dict(
            played=env.unwrapped.episode.config.hints,
            help=[kopa_env.KopaEnv.__doc__, kopa("eval --help"), kopa("tasks export --help")],
            recorded=json.loads(pathlib.Path("b/run.json").read_bytes())["config"]["hints"],
            compared=json.loads(kopa("compare a b --json"))["notes"],
            resumed=kopa("{EVAL} --out b"),
            refused=kopa("{EVAL} --out c --hints 0"),
            with_an_old_run=json.loads(kopa("compare evaluation b --json"))["notes"],
        )
    """)
    assert (found["played"], found["recorded"]) == (5, 3)
    assert all("How many hints to give." in text for text in found["help"])
    assert found["compared"] == ["hints differs: 2 in A, 3 in B"]
    assert "hints was 3, and is now 2" in found["resumed"]
    assert "0 is not in the range" in found["refused"]
    assert "hints differs: 2 in A, 3 in B" in found["with_an_old_run"]


@pytest.mark.slow
def test_one_new_field_reaches_the_recipes_the_workers_and_the_resume_record(edited):
    pytest.importorskip("hydra")
    found = edited("""
        from kopa_launch.rollout.arenas import ArenaConfig, start_episode
        from kopa_launch.training.parquet import dataset_rows
        from kopa_launch.training.plan import identity_of, make_plan

        plan = make_plan("cpu", ArenaConfig(tasks="val"), ("kopa.env.hints=7",))
        info = dataset_rows(plan.setting, plan.arena, plan.task_ids, 0)[0]["extra_info"]
        found = [start_episode(info["setting"], info["task_id"], 0).config.hints, identity_of(plan)["kopa.env.hints"]]
    """)
    assert found == [7, 7]


@pytest.mark.parametrize("cls", [EnvConfig, Arena, KopaEnv])
def test_help_explains_every_argument(cls):
    shown = pydoc.render_doc(cls, renderer=pydoc.plaintext)
    names = {*inspect.signature(cls.__init__).parameters, *(option.name for option in dataclasses.fields(EnvConfig))}
    explained = {line.strip(" |*").partition(": ")[0] for line in shown.splitlines() if ": " in line}
    assert names - {"self"} <= explained


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"helpers": "no"}, "helpers must be True or False"),
        ({"fault_rate": float("nan")}, "fault_rate must be at least 0 and below 1"),
        ({"max_turns": 0}, "max_turns must be a whole number of at least 1"),
        ({"max_context": 1.5}, "max_context must be a whole number of at least 1"),
        ({"reward": ["outcome"]}, "reward must be outcome, shaped"),
    ],
)
def test_a_bad_value_is_named(option, message):
    with pytest.raises(KopaError, match=message):
        EnvConfig(**option)


def test_a_stored_run_with_an_unknown_option_is_refused_by_its_file(tmp_path):
    manifest = shutil.copytree(SAMPLES / "evaluation", tmp_path / "run") / "run.json"
    manifest.write_text(manifest.read_text("utf-8").replace('"helpers"', '"helper"'), "utf-8")
    with pytest.raises(KopaError, match=r"run\.json: config: helper is not an option"):
        load_run(manifest.parent)


def test_a_training_run_older_than_an_option_resumes_only_with_its_default():
    stored = json.loads((SAMPLES / "training" / "resume.json").read_bytes())["identity"]
    assert earlier_record(SAMPLES / "training", stored | {"kopa.env.max_context": 65_536}).wandb_id == "6ae977564486"
    with pytest.raises(KopaError, match="max_context=65536, and this one 99"):
        earlier_record(SAMPLES / "training", stored | {"kopa.env.max_context": 99})
