"""Recipes of the user's own, and overrides, as people save and type them."""

import unicodedata
from pathlib import Path

import pytest

from kopa_env import KopaError
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training.recipe import compose

pytestmark = [pytest.mark.slow, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]

MINE = "defaults: [cpu, _self_]\nkopa:\n  seed: 5\ntrainer:\n  experiment_name: 첫 실험\n"


@pytest.fixture(autouse=True)
def in_a_folder_with_an_awkward_name(tmp_path, monkeypatch):
    (folder := tmp_path / '내 "실험", 1').mkdir()
    monkeypatch.chdir(folder)


def test_a_recipe_extends_ours_and_an_override_has_the_last_word():
    Path("mine.yaml").write_text("defaults: [cpu, _self_]\nkopa: {seed: 5}\ndata: {train_batch_size: 2}\n")
    config, options = compose("mine.yaml", ("kopa.seed=6",))
    assert (options.seed, config.data.seed, config.actor_rollout_ref.actor.ppo_mini_batch_size) == (6, 6, 2)
    assert config.algorithm.adv_estimator == "grpo"


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("pasted.yml", unicodedata.normalize("NFD", MINE).replace(" ", "\xa0").encode()),
        ("NOTEPAD.YAML", MINE.replace("\n", "\r\n").encode("utf-16")),
        ("내 설정.yaml", MINE.encode("cp949")),
        ("cpu.yaml", MINE.encode("utf-8-sig")),
    ],
    ids=["pasted", "notepad", "korean-windows", "named-like-ours"],
)
def test_a_recipe_means_the_same_however_it_was_saved(name, saved):
    Path(name).write_bytes(saved)
    config, options = compose(name)
    assert (options.seed, config.trainer.experiment_name, config.trainer.device) == (5, "첫 실험", "cpu")


def test_the_files_that_a_recipe_builds_on_are_read_alike():
    Path("lab/size").mkdir(parents=True)
    Path("base.yaml").write_bytes(MINE.replace("cpu", "/cpu").replace(" ", "\xa0").encode("utf-16"))
    Path("lab/mine.yaml").write_text("defaults: [../base@_global_, {size@trainer: short}]")
    Path("lab/size/short.yaml").write_text("# as it is\n")
    Path("lab/size/long.yaml").write_text("total_training_steps: 77")
    for overrides, steps in (((), 5), (("size@trainer=long",), 77)):
        trainer = compose("lab/mine.yaml", overrides)[0].trainer
        assert (trainer.experiment_name, trainer.total_training_steps) == ("첫 실험", steps)


def test_an_override_takes_hangul_and_a_home_folder_without_quotes():
    typed = (
        "actor_rollout_ref.model.path=~/모델 (1)",
        "trainer.experiment_name=첫 '실험'",
        "trainer.project_name='둘'",
    )
    config, _ = compose("cpu", typed)
    assert config.actor_rollout_ref.model.path == str(Path.home() / "모델 (1)")
    assert (config.trainer.experiment_name, config.trainer.project_name) == ("첫 '실험'", "둘")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "unknown recipe 'mine.yaml'; use cpu"),
        ("defaults: [cpu]\nkopa:\n\tseed: 1", "mine.yaml, line 3: not valid YAML: indent with spaces"),
        ("kopa: {seed: 1}", "must list another recipe"),
        ("defaults: [cpuu]", "In 'mine.yaml': Could not load 'cpuu'"),
        ("defaults: [loop]", "builds on itself"),
        ("- cpu", "mine.yaml"),
        ("defaults: [cpu, _self_]\nkopa: {sead: 1}", "kopa.sead"),
    ],
)
def test_a_fault_is_named_against_the_users_own_file(text, message):
    Path("loop.yaml").write_text("defaults: [loop]")
    if text:
        Path("mine.yaml").write_text(text)
    with pytest.raises(KopaError) as refusal:
        compose("mine.yaml")
    assert message in str(refusal.value)


@pytest.mark.parametrize("override", ["kopa.seed=0,1", "kopa.seed=range(3)", "+trainer.name=choice(a,b)"])
def test_several_values_are_refused_without_advice_for_another_program(override):
    with pytest.raises(KopaError, match="a run takes one") as raised:
        compose("cpu", (override,))
    assert "--" not in str(raised.value)
