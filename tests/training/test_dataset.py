"""The dataset in the loader that veRL builds, whose state is a checkpoint's data.pt."""

import copy

import pytest

from kopa_curricula import Curriculum
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.training.parquet import write_dataset

pytestmark = pytest.mark.trainer


@pytest.fixture
def start(arena, tokenizer, tmp_path):
    pytest.importorskip("verl")
    from torchdata.stateful_dataloader import StatefulDataLoader
    from verl.trainer.ppo.utils import create_rl_dataset, create_rl_sampler
    from verl.utils.dataset.rl_dataset import collate_fn

    from kopa_launch.training.recipe import compose

    tasks = [task for level in ("1", "2-5") for task in [each for each in arena.tasks if each.level == level][:3]]
    data = compose("cpu")[0].data
    data.train_files, data.val_files = str(tmp_path / "tasks.parquet"), str(tmp_path / "val.parquet")
    data.curriculum_file = str(tmp_path / "curriculum.json")
    for name in ("tasks.parquet", "val.parquet"):
        write_dataset(tmp_path / name, ArenaConfig(), arena, [task.id for task in tasks], 0)
    Curriculum(tasks, "staged", window=8).save(data.curriculum_file)

    def run(files=data.train_files):
        dataset = create_rl_dataset(files, data, tokenizer, None)
        return StatefulDataLoader(dataset, 2, sampler=create_rl_sampler(data, dataset), collate_fn=collate_fn)

    run.tasks, run.val_files = [task.id for task in tasks], data.val_files
    return run


def steps(loader):
    while True:
        for batch in loader:
            task_ids = [info["task_id"] for info in batch["extra_info"]]
            for task_id in task_ids:
                loader.dataset.curriculum.update(task_id, [True, True])
            yield task_ids


@pytest.mark.parametrize("stop", [1, 2, 3, 4], ids=["early", "promoted", "at an epoch's end", "after it"])
def test_a_resumed_loader_deals_what_the_first_would_have(start, stop):
    first, second = start(), start()
    going = steps(first)
    assert next(going)[0] in start.tasks[:3]
    for _ in range(stop - 1):
        next(going)
    second.load_state_dict(copy.deepcopy(first.state_dict()))
    resumed = steps(second)
    assert [next(resumed) for _ in range(6)] == [next(going) for _ in range(6)]
    assert second.dataset.curriculum.state_dict() == first.dataset.curriculum.state_dict()
    assert second.dataset.curriculum.state_dict()["passed"] == 2


def test_validation_plays_each_task_once(start):
    dealt = [info["task_id"] for batch in start(start.val_files) for info in batch["extra_info"]]
    assert sorted(dealt) == sorted(start.tasks)
