import json
from types import SimpleNamespace

import pytest

from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.evaluation.store import load_run


@pytest.fixture(scope="session")
def task():
    """One that asks for an answer and no write, after a key and some turns of calls."""
    return next(
        task for task in load_tasks("val") if task.answer and not (task.writes or task.kinds) and task.junctions
    )


@pytest.fixture
def evaluate(kopa, task, tmp_path):
    def run(*flags, tasks=(task,), out="run"):
        save_tasks(tasks, tmp_path / "tasks.jsonl")
        folder = tmp_path / out
        result = kopa("eval", "--tasks", tmp_path / "tasks.jsonl", "--out", folder, *flags)
        played = (folder / "summary.json").exists()
        return SimpleNamespace(
            code=result.exit_code,
            output=result.output,
            folder=folder,
            records=load_run(folder).records if played else [],
            summary=json.loads((folder / "summary.json").read_text("utf-8")) if played else None,
        )

    return run
