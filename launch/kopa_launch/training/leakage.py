"""Keeping the benchmark out of training, whatever the file that holds it is called."""

from collections.abc import Sequence

from kopa_env.edge.audit import chain_of, question_key
from kopa_env.support.errors import KopaError
from kopa_env.tasks.sets import load_tasks
from kopa_env.tasks.task import Task
from kopa_launch.export import Record


def check_tasks_not_bench(tasks: Sequence[Task]) -> None:
    """A benchmark task is still one with a new id or wording, in another world, or with other values in its plan."""

    def marks(task: Task) -> set[object]:
        return {question_key(task.question), task.plan.model_dump_json(), (task.scenario, chain_of(task.plan))}

    bench = {mark for task in load_tasks("bench") for mark in marks(task)}
    _refuse([task.id for task in tasks if marks(task) & bench], len(tasks), "tasks")


def check_transcripts_not_bench(transcripts: Sequence[Record]) -> None:
    """A transcript has no plan, so its question and its task's id have to tell."""
    bench = load_tasks("bench")
    questions, scenarios = {question_key(task.question) for task in bench}, {task.scenario for task in bench}
    found = [
        each["task_id"]
        for each in transcripts
        if each["task_id"].rpartition("-")[0] in scenarios
        or any(
            question_key(text) in questions
            for said in each["messages"]
            if said["role"] == "user"
            for text in (said["content"], said["content"].partition("\n")[2])  # with or without the date's line
        )
    ]
    _refuse(found, len(transcripts), "transcripts")


def _refuse(found: Sequence[str], total: int, noun: str) -> None:
    if found:
        raise KopaError(
            "bench is for measuring, and a model trained on it could not be measured; use train. "
            f"{len(found)} of these {total} {noun} come from it, such as {found[0]}"
        )
