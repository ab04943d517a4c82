"""The tasks of a run: choosing them, naming them by a digest, and keeping the benchmark out of training."""

import hashlib
import itertools
import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kopa_env import Arena, KopaError, Task, load_tasks
from kopa_env.edge import chain_of, question_key
from kopa_env.env import build_prompt
from kopa_launch.rollout.transcripts import Transcript


def shortest_tasks(arena: Arena, count: int | None, max_cardinality: int | None = None) -> list[str]:
    """The ids of the `count` tasks with the shortest oracle episodes, shortest first; with no count, all in order.

    An episode's length counts the tools that the arena offers. Tasks above `max_cardinality` are left out first.
    A scenario's tasks are about as long as each other, so it gives at most √count of them while others have any left.
    Tasks with no answer come last: they are short because they stop early, and alone they would teach only to decline.
    """

    def length(task: Task) -> int:
        if arena.config.distractors is None or task.search:
            return task.tokens
        return task.tokens - prompt(task, None) + prompt(task, arena.config.distractors)

    def prompt(task: Task, distractors: int | None) -> int:
        return build_prompt(task, arena.registry, arena.config.helpers, distractors).tokens

    tasks = [task for task in arena.tasks if max_cardinality is None or task.cardinality <= max_cardinality]
    if not tasks:
        raise KopaError(f"no task has a cardinality of at most {max_cardinality}")
    if not count:
        return [task.id for task in tasks]
    tasks.sort(key=length)
    turns = sorted(in_turns(tasks, math.isqrt(count)), key=lambda task: bool(task.proof))
    chosen = {task.id for task in turns[:count]}
    return [task.id for task in tasks if task.id in chosen]


def in_turns(tasks: Iterable[Task], each: int = 1) -> list[Task]:
    """Every scenario's first `each` tasks, then their next, and so on."""
    places: dict[str, Iterator[int]] = defaultdict(itertools.count)
    return sorted(tasks, key=lambda task: next(places[task.scenario]) // each)


def fingerprint(tasks: Sequence[Task]) -> str:
    """The same for the same tasks, in any order and however their file was saved."""
    dumps = (task.model_dump(mode="json", exclude_defaults=True) for task in tasks)
    return hashlib.sha256("\n".join(sorted(json.dumps(each, sort_keys=True) for each in dumps)).encode()).hexdigest()


def check_tasks_not_bench(tasks: Sequence[Task]) -> None:
    """A benchmark task is still one with a new id or wording, in another world, or with other values in its plan."""

    def marks(task: Task) -> set[object]:
        return {question_key(task.question), task.plan.model_dump_json(), (task.scenario, chain_of(task.plan))}

    bench = {mark for task in _benchmarks() for mark in marks(task)}
    _refuse([task.id for task in tasks if marks(task) & bench], len(tasks), "tasks")


def check_transcripts_not_bench(transcripts: Sequence[Transcript]) -> None:
    """A transcript has no plan, so its question and its task's id have to tell."""
    bench = _benchmarks()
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


def _benchmarks() -> list[Task]:
    return [*load_tasks("bench"), *load_tasks("hard")]


def _refuse(found: Sequence[str], total: int, noun: str) -> None:
    if found:
        raise KopaError(
            "bench and hard are for measuring, and a model trained on them could not be measured; use train. "
            f"{len(found)} of these {total} {noun} come from them, such as {found[0]}"
        )
