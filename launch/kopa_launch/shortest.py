"""Choosing the tasks that cost a model the least."""

from kopa_env.env.arena import Arena
from kopa_env.episode.prompt import build_prompt
from kopa_env.support.errors import KopaError
from kopa_env.tasks.task import Task


def shortest_tasks(arena: Arena, count: int | None, max_cardinality: int | None = None) -> list[str]:
    """The ids of the `count` tasks with the shortest oracle episodes, shortest first; with no count, all in order.

    An episode's length counts the tools that the arena offers. Tasks above `max_cardinality` are left out first.
    """

    def length(task: Task) -> int:
        return task.tokens - prompt(task, None) + prompt(task, arena.rules.distractors)

    def prompt(task: Task, distractors: int | None) -> int:
        return build_prompt(task, arena.registry, arena.rules.helpers, distractors).tokens

    tasks = [task for task in arena.tasks if max_cardinality is None or task.cardinality <= max_cardinality]
    if not tasks:
        raise KopaError(f"no task has a cardinality of at most {max_cardinality}")
    return [task.id for task in (sorted(tasks, key=length)[:count] if count else tasks)]
