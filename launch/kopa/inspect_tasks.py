"""Inspect names a task after the package that defines it, so `kopa/kopa` is defined here."""

from typing import Any

from inspect_ai import Task, task

from kopa_launch.adapters.inspect import build_task


@task
def kopa(tasks: str = "bench", seed: int = 0, **options: Any) -> Task:
    """Chained calls to Korean public APIs. `tasks` and `options` are an `Arena`'s arguments, and `seed` sets keys."""
    return build_task(tasks, seed, **options)
