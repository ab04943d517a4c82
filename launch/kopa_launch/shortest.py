"""Choosing the tasks that cost a model the fewest tokens."""

import json

from kopa_env.arena import Arena
from kopa_env.tokens import estimate


def shortest_tasks(arena: Arena, count: int) -> list[str]:
    return [task.id for task in sorted(arena.tasks, key=lambda task: task.tokens)[:count]]
