"""Choosing the tasks that cost a model the fewest tokens."""

from kopa_env.arena import Arena
from kopa_env.briefing import brief
from kopa_env.tasks.task import Task


def shortest_tasks(arena: Arena, count: int) -> list[str]:
    """The ids of the tasks whose oracle episodes are shortest, with the tools that the arena offers, shortest first."""

    def length(task: Task) -> int:
        return task.tokens - prompt(task, None) + prompt(task, arena.rules.distractors)

    def prompt(task: Task, distractors: int | None) -> int:
        return brief(task, arena.shelf, arena.rules.helpers, distractors).tokens

    return [task.id for task in sorted(arena.tasks, key=length)[:count]]
