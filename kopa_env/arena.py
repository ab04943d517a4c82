"""A task set on a backend, from which episodes start."""

import os
import shlex
from collections.abc import Iterable, Sequence
from typing import Any

from kopa_env.backends.base import Backend
from kopa_env.backends.opening import open_backend
from kopa_env.episode import Episode, Rules
from kopa_env.errors import KopaError
from kopa_env.tasks.sets import load_tasks
from kopa_env.tasks.task import Task
from kopa_env.tools.catalog import Catalog
from kopa_env.tools.shelf import Shelf


class Arena:
    """`tasks` is a shipped set's name, a JSONL file, or tasks. `rules` are the fields of `Rules`.

    `backend` is a name, or a backend that is already open.
    Without a `world_seed`, the sandbox is the world that the tasks were grounded on.
    """

    def __init__(
        self,
        tasks: str | os.PathLike[str] | Sequence[Task] = "train",
        backend: str | Backend = "sandbox",
        world_seed: int | None = None,
        specs: Iterable[str | os.PathLike[str]] = (),
        **rules: Any,
    ) -> None:
        self.rules = Rules(**rules)
        name = os.fspath(tasks) if isinstance(tasks, str | os.PathLike) else "FILE"
        loaded = load_tasks(name) if isinstance(tasks, str | os.PathLike) else tuple(tasks)
        self.tasks = tuple(task for task in loaded if self.rules.helpers or task.unaided_calls)
        if not self.tasks:
            raise KopaError(f"no task in {name} can be done without helpers" if loaded else "there are no tasks")
        self._by_id = {task.id: task for task in loaded}

        kind, _, grounded_seed = self.tasks[0].source.partition(":")
        if backend == kind == "sandbox" and world_seed is None:
            world_seed = int(grounded_seed)
        catalog = Catalog([specs] if isinstance(specs, str | os.PathLike) else specs)
        self.shelf = Shelf(catalog, open_backend(backend, catalog, world_seed) if isinstance(backend, str) else backend)
        source = self.shelf.backend.source
        if stale := next((task for task in self.tasks if task.source != source), None):
            named = backend if isinstance(backend, str) else source
            place = ["--backend", named, *(["--world-seed", str(world_seed)] if world_seed is not None else [])]
            command = shlex.join(["kopa", "tasks", "build", "--tasks", name, *place, "--out", "tasks.jsonl"])
            raise KopaError(
                f"task {stale.id} was grounded on {stale.source}, so its answer does not hold on {source}. "
                f"Ground the tasks there with: {command}"
            )

    def task(self, task_id: str) -> Task:
        task = self._by_id.get(task_id)
        if task is None:
            raise KopaError(f"unknown task {task_id!r}; an id looks like {self.tasks[0].id}")
        if not (self.rules.helpers or task.unaided_calls):
            raise KopaError(f"task {task_id} cannot be done without helpers")
        return task

    def start(self, task_id: str, seed: int = 0) -> Episode:
        """The seed sets the episode's key tokens and its injected faults."""
        return Episode(self.task(task_id), self.shelf, self.rules, seed)
