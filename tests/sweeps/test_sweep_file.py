"""What a sweep refuses or settles before any training. tests/training/test_trainer.py trains one."""

import json
from contextlib import chdir

import pytest

from kopa_env import KopaError, load_tasks
from kopa_env.tasks import save_tasks
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.sweeps.config import read_sweep
from kopa_launch.sweeps.plan import chosen_tests, plan_arm

HEAD = "recipe: cpu\ntasks: train.jsonl\ntest: test.jsonl\n"
needs_train = pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")


@pytest.fixture
def sweep(tmp_path, kopa):
    """Runs a sweep whose file lies beside four training tasks and four test tasks, from another folder."""
    for name, source in (("train", "ladder"), ("test", "ladder-test")):
        tasks = [task for task in load_tasks(source) if task.scenario == "special-class-pupils"]
        save_tasks(tasks[:4], tmp_path / f"{name}.jsonl")

    def run(text, *flags):
        (tmp_path / "sweep.yaml").write_text(HEAD + text, "utf-8")
        return kopa("sweep", tmp_path / "sweep.yaml", "--out", tmp_path / "out", *flags)

    return run


def test_overrides_may_be_nested_and_an_arms_own_win(tmp_path):
    (tmp_path / "s.yaml").write_text(
        HEAD + "overrides: {kopa.curriculum: {name: uniform, boundaries: [1, 10]}}\narms:\n  plain:\n"
        "  mine: {tasks: val, kopa: {curriculum.name: staged, env: {instructions: '답은, ${x} \"상자\"에'}}}\n",
        "utf-8",
    )
    config = read_sweep(tmp_path / "s.yaml")
    assert config.overrides_of("plain") == ("kopa.curriculum.name=uniform", "kopa.curriculum.boundaries=[1,10]")
    assert config.overrides_of("mine")[0] == "kopa.curriculum.name=staged"
    assert config.overrides_of("mine")[2].startswith('kopa.env.instructions="답은, ')
    assert (config.tasks_of("plain"), config.tasks_of("mine")) == ("train.jsonl", "val")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("arms:\n  a: {}\n  a: {}", "line 6: a is given twice"),
        ("arms: {a: {}, A: {}}", "cannot tell this name from a"),
        ("arms: {../a: {}}", "it names a folder"),
        ("arms: {warm-start: {}}", "it names a folder"),
        ("arms: {}", "arms: Dictionary should have at least 1 item"),
        ("arms: {a: {from: b}, b: {}}", "arms.a.from: it must name an arm above"),
        ("arms: {a: {from: a}}", "arms.a.from: it must name an arm above"),
        ("arms: {a: {kopa.seed: 1}}", "use `seeds`"),
        ("arms: {a: {}}\nseeds: [1, 1]", "a seed is given twice"),
        ("arms: {a: {}}\nseed: 1", "line 5: seed"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, text, cause):
    (tmp_path / "s.yaml").write_text(HEAD + text)
    with pytest.raises(KopaError, match=cause):
        read_sweep(tmp_path / "s.yaml")


@needs_train
@pytest.mark.trainer
@pytest.mark.parametrize(
    ("arm", "cause"),
    [
        ("{kopa.curriculum: {name: staged, boundaries: [1, 5, 10]}}", "arm b: curriculum: level 2-5 has no task"),
        ("{kopa.env.reward: 'nan.py:reward'}", "returned nan"),
        ("{kopa.curiculum.name: staged}", "arm b: recipe cpu"),
        ("{tasks: test.jsonl}", "arm b: 4 of the test tasks are training tasks too"),
        ("{tasks: others.jsonl}", "ladder-test is for measuring"),
        ("{kopa.shuffle_rewards: no}", "write true or false"),
        ("{kopa.shuffle_rewards: true, algorithm.adv_estimator: rloo}", "works only with"),
        ("{kopa.env.helpers: false, data.train_batch_size: 2}", "of the test tasks without helpers"),
    ],
)
def test_a_fault_in_any_arm_stops_the_sweep_before_it_trains(sweep, tmp_path, arm, cause):
    (tmp_path / "nan.py").write_text("def reward(score):\n    return 1.0 if score.success else float('nan')\n")
    save_tasks(load_tasks("ladder-test")[:4], tmp_path / "others.jsonl")
    result = sweep(f"arms:\n  b: {arm}\n  a: {{}}\n")
    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr
    assert {path.name for path in (tmp_path / "out").glob("[!.]*")} == {"sweep.json", "test.jsonl"}


@needs_train
@pytest.mark.trainer
def test_a_dry_run_tells_curricula_apart_and_an_arm_that_has_begun_cannot_change(sweep, tmp_path):
    arms = "arms:\n  u: {kopa.curriculum.name: uniform}\n  s: {kopa.curriculum.name: staged}\n"
    text = "seeds: [0, 1]\noverrides: {kopa.curriculum.boundaries: [1, 100]}\n" + arms
    result = json.loads(sweep(text, "--dry-run", "--json").stdout)
    assert (result["runs"], result["test_levels"]) == (4, {"1": 1, "2-100": 2, ">100": 1})
    levels = {name: [tuple(each.values()) for each in arm["levels"]] for name, arm in result["arms"].items()}
    assert levels["u"] == [("1", 1, 1 / 3), ("2-100", 2, 1 / 3), (">100", 1, 1 / 3)]
    assert levels["s"] == [("1", 1, 1), ("2-100", 2, 0), (">100", 1, 0)]

    (tmp_path / "out" / "s" / "seed-0" / "checkpoints").mkdir(parents=True)
    changed = sweep(text.replace("staged}", "staged, actor_rollout_ref.actor.use_kl_loss: true}"), "--dry-run")
    assert "arm s has runs" in changed.stderr
    longer = sweep(text.replace("staged}", "staged, trainer.total_training_steps: 9}"), "--dry-run")
    assert (longer.exit_code, "2-100" in longer.stdout) == (0, True)
    save_tasks(load_tasks(tmp_path / "test.jsonl")[:3], tmp_path / "test.jsonl")
    assert "scored on other test tasks" in sweep(text, "--dry-run").stderr


@needs_train
def test_instructions_reach_the_recipe_word_for_word(tmp_path):
    from kopa_launch.training.recipe import compose

    text = 'Say "done", then \\boxed{${x}}.\n\'끝\' "'
    (tmp_path / "s.yaml").write_text(HEAD + json.dumps({"arms": {"a": {"kopa.env.instructions": text}}})[1:-1])
    for overrides in (read_sweep(tmp_path / "s.yaml").overrides_of("a"), (f"kopa.env.instructions={text}",)):
        assert compose("cpu", overrides)[1].env.instructions == text


def sweep_of(folder, test):
    (folder / "s.yaml").write_text(f"recipe: cpu\narms: {{a: {{}}}}\ntest: {test}")
    return read_sweep(folder / "s.yaml")


def test_each_named_test_chooses_its_own_tasks(tmp_path):
    new = "{tasks: heldout, only: new-entities, scenarios_not_in: val, shortest: 4}"
    tests = chosen_tests(sweep_of(tmp_path, f"{{all: val, new: {new}}}"))
    assert [(name, len(tasks)) for name, tasks in tests.items()] == [("all", 200), ("new", 4)]
    assert {task.scenario for task in tests["all"]}.isdisjoint(task.scenario for task in tests["new"])
    assert {task.tags for task in tests["new"]} == {("new-entities",)}


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("{a: val, b: val}", "a and b both have the task"),
        ("{a: {tasks: val, scenarios_not_in: val}}", "val has every scenario of a"),
        ("{a: {tasks: val, shortest: 0}}", "line 3: test.a.shortest"),
        ("{a: {tasks: val, per_scenario: 2}}", "test.a.per_scenario: it says how `shortest` chooses"),
        ("{tasks: val, shortest: 5}", "give each test a name"),
    ],
)
def test_a_faulty_test_is_refused(tmp_path, test, cause):
    with pytest.raises(KopaError, match=cause):
        chosen_tests(sweep_of(tmp_path, test))


@needs_train
@pytest.mark.trainer
def test_only_arms_that_score_one_model_alike_share_step_0(sweep, tmp_path):
    arms = {
        "plain": "{}",
        "untrained": "{trainer.val_only: true}",
        "control": "{kopa.shuffle_rewards: true, actor_rollout_ref.actor.optim.lr: 0.5}",
        "hotter": "{actor_rollout_ref.rollout.temperature: 1.5}",
        "english": "{kopa.env.language: en}",
        "wider": "{kopa.tiny_model.width: 48}",
    }
    (tmp_path / "s.yaml").write_text(HEAD + "arms:\n" + "".join(f"  {name}: {arm}\n" for name, arm in arms.items()))
    with chdir(tmp_path):
        planned = [plan_arm(read_sweep(tmp_path / "s.yaml"), name, tmp_path / "test.jsonl", tmp_path) for name in arms]
    alike = {arm.name: arm.steps for arm in planned if arm.begins_like(planned[0])}
    assert alike == {"plain": 5, "untrained": 0, "control": 5}


def test_a_folder_of_something_else_is_left_alone(sweep, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "test.jsonl").write_text("mine")
    assert "holds no sweep" in sweep("arms: {a: {}}").stderr
    assert (tmp_path / "out" / "test.jsonl").read_text() == "mine"
