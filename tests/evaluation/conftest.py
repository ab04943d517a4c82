import pytest

from kopa_env.tasks.sets import load_tasks, save_tasks


@pytest.fixture(scope="session")
def few(tmp_path_factory):
    """A file of four tasks, of no shipped scenario, so that `guess` grounds none afresh."""
    path = tmp_path_factory.mktemp("tasks") / "few.jsonl"
    asking = [task for task in load_tasks("val") if task.answer and not task.writes]
    save_tasks([task.model_copy(update={"scenario": "own"}) for task in asking[:4]], path)
    return path
