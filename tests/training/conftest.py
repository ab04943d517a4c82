import pytest

from kopa_env.tasks import KINDS
from kopa_launch.rollout.arenas import ArenaConfig


@pytest.fixture(scope="session")
def arena():
    return ArenaConfig().open()


@pytest.fixture(scope="session")
def short_tasks(arena):
    """Ids of a few tasks that need a key and at least one more turn of calls."""
    plain = (task for task in arena.tasks if task.optimal_calls >= 3 and not task.kinds)
    tasks = sorted(plain, key=lambda task: task.optimal_calls)
    return [task.id for task in tasks[:4]]


@pytest.fixture(scope="session")
def one_of_each_kind(arena):
    """The shortest task of each kind that is of no other. They have one level, so a curriculum deals them together."""
    few = [task for task in arena.tasks if task.level == "2-5"]
    alone = {kind: [task for task in few if {*task.kinds} & {*KINDS} == {kind}] for kind in KINDS}
    return {kind: min(tasks, key=lambda task: task.tokens) for kind, tasks in alone.items()}


@pytest.fixture(scope="session")
def transcripts(arena, short_tasks):
    from kopa_launch.rollout.transcripts import oracle_transcript

    return [oracle_transcript(arena, task_id, seed) for task_id in short_tasks for seed in range(4)]


@pytest.fixture(scope="session")
def tokenizer(transcripts):
    pytest.importorskip("transformers")
    from kopa_launch.training.cpu.tokenizer import train_tokenizer

    return train_tokenizer(transcripts)
