"""A set as a ZIP file, and a set that has several worlds."""

import pickle

import pytest

import toy
from kopa_env import Arena, KopaError, load_tasks
from kopa_env.authoring import TaskBuilder
from kopa_env.tasks import list_tasks, save_tasks
from kopa_policies import play_scripted


def test_an_archive_gives_back_its_tasks_in_order_and_always_has_the_same_bytes(tmp_path):
    tasks = load_tasks("bench")
    for name in ("one.zip", "two.zip"):
        save_tasks(tasks, tmp_path / name)
    assert load_tasks(tmp_path / "one.zip") == tasks
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:60] + b"x" * 40 + data[100:]]
)
def test_a_damaged_archive_is_named(registry, tmp_path, damage):
    save_tasks([toy.make_task(registry)], path := tmp_path / "set.zip")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(KopaError, match=r"set\.zip is not an archive"):
        load_tasks(path)


def test_an_arena_on_train_can_be_pickled():
    arena = pickle.loads(pickle.dumps(Arena("train")))
    assert arena.task(arena.task_ids[-1]) == Arena("train").task(arena.task_ids[-1])


def test_each_task_is_played_in_its_own_world_and_a_seed_chooses_one(kopa, tmp_path):
    path = tmp_path / "set.zip"
    flags = ["--only", "committee-*", "--per-scenario", 4, "--pool", 4, "--also-world", 1, "--workers", 2]
    assert kopa("tasks", "build", *flags, "--count", 4, "--out", path).exit_code == 0
    arena = Arena(path)
    assert sorted(arena.registries) == ["sandbox:0", "sandbox:1"]
    assert [play_scripted("oracle", arena.start(task_id)).reward for task_id in arena.task_ids] == [1] * 4
    assert {task.source for task in Arena(path, world_seed=1).tasks} == {"sandbox:1"}
    with pytest.raises(KopaError, match="does not hold on sandbox:7"):
        Arena(path, world_seed=7)


def test_an_archive_is_read_a_task_at_a_time_whatever_its_suffixs_case(tmp_path):
    save_tasks(load_tasks("bench"), path := tmp_path / "SET.ZIP")
    assert sum(not callable(entry._task) for entry in list_tasks(path)) == 1
    assert load_tasks(path) == load_tasks("bench")


@pytest.mark.parametrize("name", ["set.zip", "set.jsonl"])
def test_a_set_with_one_id_twice_is_not_written(registry, tmp_path, name):
    with pytest.raises(KopaError, match="used twice"):
        save_tasks([toy.make_task(registry)] * 2, tmp_path / name)
    assert not (tmp_path / name).exists()


def test_a_question_that_two_worlds_have_is_grounded_again_once(registry):
    task = toy.make_task(registry)
    twins = [task.model_copy(update={"id": f"task-{n}", "source": f"sandbox:{n}"}) for n in range(2)]
    assert len(TaskBuilder(registry).rebuild(twins, None).tasks) == 1
