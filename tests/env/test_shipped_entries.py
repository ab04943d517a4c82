"""A shipped task is built when it is first used."""

import pickle

import gymnasium as gym
import pytest

from kopa_env import Arena, Task, load_tasks
from kopa_env.env import arena
from kopa_env.tasks import sets


@pytest.fixture
def built(monkeypatch):
    """The tasks built so far, in a process that had read no set."""
    tasks, parse = [], Task.model_validate
    monkeypatch.setattr(sets, "_shipped", sets._shipped.__wrapped__)
    monkeypatch.setattr(arena, "_select_shipped", arena._select_shipped.__wrapped__)
    monkeypatch.setattr(Task, "model_validate", lambda data: tasks.append(parse(data)) or tasks[-1])
    return tasks


@pytest.mark.parametrize("name", ["bench", "train"])
def test_a_reset_builds_only_the_task_that_it_draws(built, name):
    env = gym.make("KOPA-v0", tasks=name)
    info = env.reset(seed=0)[1]
    assert [task.id for task in built] == [info["task_id"]]
    copy = pickle.loads(pickle.dumps(env))
    assert copy.reset()[0] == env.reset()[0]


def test_arenas_share_a_sets_ids_and_the_search_index_of_their_language():
    first, second, english = Arena("train"), Arena("train"), Arena("train", language="en", world_seed=0)
    assert first.task_ids is second.task_ids
    assert set(english.task_ids) < set(first.task_ids)
    indexes = [each.registry.directory().index for each in (first, second, english)]
    assert indexes[0] is indexes[1] is not indexes[2]


@pytest.mark.slow
@pytest.mark.parametrize("name", sets.NAMES)
def test_a_set_by_name_is_its_file_checked_whole(name):
    checked = load_tasks(*sets.SHIPPED.glob(f"{name}.*"))
    assert Arena(name).tasks == checked
    assert Arena(name, helpers=False).task_ids == tuple(task.id for task in checked if task.unaided_calls)
