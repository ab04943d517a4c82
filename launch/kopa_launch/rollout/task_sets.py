"""The tasks of a run: choosing them, naming them by a digest, and keeping the benchmark out of training."""

import hashlib
import itertools
import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from kopa_env import Arena, KopaError, Task, load_tasks
from kopa_env.edge import chain_of, question_key
from kopa_env.env import build_prompt
from kopa_env.tasks import AnyTask, list_tasks, with_plans
from kopa_launch.rollout.transcripts import Transcript

T = TypeVar("T", bound=AnyTask)


def shortest_tasks(
    arena: Arena, count: int | None, max_cardinality: int | None = None, per_scenario: int | None = None
) -> list[str]:
    """The ids of the `count` tasks with the shortest oracle episodes, shortest first; with no count, all in order.

    An episode's length counts the tools that the arena offers. Tasks above `max_cardinality` are left out first.
    A scenario's tasks are about as long as each other, so it gives at most `per_scenario` of them, or else √count,
    while others have any left. Tasks with no answer come last: they are short because they stop early, and alone they
    would teach only to decline.
    """

    def length(task: Task) -> int:
        if arena.config.distractors is None or task.search:
            return task.tokens
        return task.tokens - prompt(task, None) + prompt(task, arena.config.distractors)

    def prompt(task: Task, distractors: int | None) -> int:
        return build_prompt(task, arena.registry, arena.config.helpers, distractors).tokens

    if not (count or max_cardinality):
        return list(arena.task_ids)
    advice = "leave out --shortest and --max-cardinality, or set kopa.shortest_tasks=null kopa.max_cardinality=null"
    tasks = with_plans(arena.tasks, "choosing tasks by their oracle's length or their cardinality", advice)
    tasks = [task for task in tasks if max_cardinality is None or task.cardinality <= max_cardinality]
    if not tasks:
        raise KopaError(f"no task has a cardinality of at most {max_cardinality}")
    if not count:
        return [task.id for task in tasks]
    tasks.sort(key=length)
    turns = sorted(in_turns(tasks, per_scenario or math.isqrt(count)), key=lambda task: bool(task.proof))
    chosen = {task.id for task in turns[:count]}
    return [task.id for task in tasks if task.id in chosen]


def in_turns(tasks: Iterable[T], each: int = 1) -> list[T]:
    """Every scenario's first `each` tasks, then their next, and so on."""
    places: dict[str, Iterator[int]] = defaultdict(itertools.count)
    return sorted(tasks, key=lambda task: next(places[task.scenario]) // each)


def fingerprint(tasks: Sequence[AnyTask]) -> str:
    """The same for the same tasks, in any order and however their file was saved."""
    dumps = (task.model_dump(mode="json", exclude_defaults=True) for task in tasks)
    return hashlib.sha256("\n".join(sorted(json.dumps(each, sort_keys=True) for each in dumps)).encode()).hexdigest()


def check_tasks_not_bench(tasks: Sequence[AnyTask]) -> None:
    """A benchmark task is still one with a new id or wording, in another world, or with other values in its plan."""

    def marks(task: Task) -> set[object]:
        plan, questions = task.plan.model_dump_json(exclude={"english"}), filter(None, (task.question, task.english))
        return {*map(question_key, questions), plan, (task.scenario, chain_of(task.plan))}

    bench = {mark for task in _benchmarks() for mark in marks(task)}
    found = [
        task.id
        for task in tasks
        if (marks(task) & bench if isinstance(task, Task) else _tells_of_bench(task.id, [task.question]))
    ]
    _refuse(found, len(tasks), "tasks")
    _refuse_ladder_test(task.id for task in tasks)


def check_transcripts_not_bench(transcripts: Sequence[Transcript]) -> None:
    """A transcript has no plan, so its question and its task's id have to tell."""
    found = [
        each["task_id"]
        for each in transcripts
        if _tells_of_bench(each["task_id"], (said["content"] for said in each["messages"] if said["role"] == "user"))
    ]
    _refuse(found, len(transcripts), "transcripts")
    _refuse_ladder_test(each["task_id"] for each in transcripts)


def _refuse_ladder_test(task_ids: Iterable[str]) -> None:
    """Its families are for training too, so only the tasks themselves are kept out."""
    if found := {entry.id for entry in list_tasks("ladder-test")}.intersection(task_ids):
        raise KopaError(f"ladder-test is for measuring, and {min(found)} comes from it; train on ladder")


def _tells_of_bench(task_id: str, texts: Iterable[str]) -> bool:
    """With no plan to go by: whether the id is a benchmark scenario's, or a text holds what one of its tasks asks."""
    scenarios, asked = _benchmark_marks()
    keys = [question_key(text) for text in texts]
    return task_id.rpartition("-")[0] in scenarios or any(question in key for key in keys for question in asked)


@cache
def _benchmark_marks() -> tuple[set[str], set[str]]:
    """The scenarios, and the questions without their sentences on how to write the answer."""
    bench = _benchmarks()
    asked = {question_key(task.plan.say(task.plan.wording)) for task in bench}
    asked |= {question_key(task.english.rpartition(" Answer ")[0] or task.english) for task in bench if task.english}
    return {task.scenario for task in bench}, asked


def _benchmarks() -> list[Task]:
    return [*load_tasks("bench"), *load_tasks("hard")]


def _refuse(found: Sequence[str], total: int, noun: str) -> None:
    if found:
        raise KopaError(
            "bench and hard are for measuring, and a model trained on them could not be measured; use train. "
            f"{len(found)} of these {total} {noun} come from them, such as {found[0]}"
        )
