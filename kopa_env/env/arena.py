"""A task set on a backend, from which episodes start."""

import os
import shlex
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from kopa_env.catalog import Catalog
from kopa_env.env.backends import open_backend
from kopa_env.episode.config import EnvConfig, with_options_explained
from kopa_env.episode.episode import Episode
from kopa_env.episode.prompt import Prompt, build_prompt
from kopa_env.episode.reward import load_reward
from kopa_env.specs.backend import Backend
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import phrases_in
from kopa_env.tasks.plan_free import AnyTask, with_plans
from kopa_env.tasks.sets import NAMES, TaskEntry, list_tasks
from kopa_env.tasks.task import Task
from kopa_env.tools.registry import ToolRegistry
from kopa_rewards.scoring import shaped


class _Selection(NamedTuple):
    """The tasks of a set that an arena knows, and those of them that it can play."""

    by_id: Mapping[str, TaskEntry]
    playable: tuple[TaskEntry, ...]
    ids: tuple[str, ...]
    sources: tuple[str, ...]
    plan_free: tuple[TaskEntry, ...]


def _select(entries: Sequence[TaskEntry], world_seed: int | None, helpers: bool) -> _Selection:
    if world_seed is not None:  # Of a set that has several worlds, the one asked for.
        entries = [entry for entry in entries if entry.source == f"sandbox:{world_seed}"] or entries
    playable = tuple(entry for entry in entries if helpers or not entry.needs_helpers)
    return _Selection(
        {entry.id: entry for entry in entries},
        playable,
        tuple(entry.id for entry in playable),
        tuple(sorted({entry.source for entry in playable})),
        tuple(entry for entry in playable if entry.is_plan_free),
    )


@lru_cache(maxsize=16)
def _select_shipped(name: str, world_seed: int | None, helpers: bool) -> _Selection:
    """Shared, since that of `train` takes a megabyte and a process may hold a thousand environments."""
    return _select(list_tasks(name), world_seed, helpers)


@with_options_explained
class Arena:
    """A task set on a backend. `start` begins an episode, for a loop that does without Gymnasium.

    Args:
        tasks: A shipped set, such as bench, hard, train or ladder; the path of a task file; or a list of tasks.
        backend: Where rows come from: sandbox, mirror:PATH, live[:CACHE] or cached[:CACHE], or an open backend.
        world_seed: Which sandbox world. By default, each task is played in the one that it was grounded on.
        specs: Spec files of your own APIs, whose tools join the shipped ones.
        **config: The fields of `EnvConfig`, which follow.
    """

    def __init__(
        self,
        tasks: str | os.PathLike[str] | Sequence[AnyTask] = "train",
        backend: str | Backend = "sandbox",
        world_seed: int | None = None,
        specs: Iterable[str | os.PathLike[str]] = (),
        **config: Any,
    ) -> None:
        self.config = EnvConfig(**config)
        self.reward = load_reward(self.config.reward)
        """The function that `config.reward` stands for. A file is read once, so a later edit changes no reward."""
        if self.config.instructions and "\\boxed" not in self.config.instructions:
            warnings.warn("the instructions never mention \\boxed{}, and only a boxed answer is graded", stacklevel=2)
        name = os.fspath(tasks) if isinstance(tasks, str | os.PathLike) else "FILE"
        if name in NAMES:
            selection = _select_shipped(name, world_seed, self.config.helpers)
        else:
            entries = list_tasks(name) if isinstance(tasks, str | os.PathLike) else tuple(map(TaskEntry.of, tasks))
            selection = _select(entries, world_seed, self.config.helpers)
        self._by_id, self._playable, self.task_ids, sources, plan_free = selection
        if not self._playable:
            raise KopaError(f"no task in {name} can be done without helpers" if self._by_id else "there are no tasks")
        self._latest: Prompt | None = None

        seeds = [int(source.partition(":")[2]) for source in sources if source.startswith("sandbox:")]
        catalog = Catalog([specs] if isinstance(specs, str | os.PathLike) else specs)
        worlds: Sequence[int | None] = seeds if backend == "sandbox" and world_seed is None and seeds else [world_seed]
        backends = [open_backend(backend, catalog, seed) for seed in worlds] if isinstance(backend, str) else [backend]
        self.registries = {
            each.source: ToolRegistry(catalog, each, phrases_in(self.config.language)) for each in backends
        }
        """By the source that tasks are grounded on. Only sandbox worlds can be several."""
        self.source = source = ", ".join(self.registries)
        self.registry = self.registries[backends[0].source]
        if others := set(sources) - self.registries.keys():
            stale = next(entry for entry in self._playable if entry.source in others)
            if stale.is_plan_free:
                raise KopaError(
                    f"the answer of task {stale.id} holds on {stale.source}, and this backend is {source}. It has no "
                    "plan to ground again: play it on its source, or check its answer here and change its source"
                )
            named = backend if isinstance(backend, str) else source
            place = ["--backend", named, *(["--world-seed", str(world_seed)] if world_seed is not None else [])]
            command = shlex.join(["kopa", "tasks", "build", "--tasks", name, *place, "--out", "tasks.jsonl"])
            raise KopaError(
                f"task {stale.id} was grounded on {stale.source}, so its answer does not hold on {source}. "
                f"Ground the tasks there with: {command}"
            )
        if plan_free:
            self._complete(plan_free)
        if self.config.language == "en" and name not in NAMES:  # One with no English is refused now, not in mid-run.
            for task in self.tasks:
                task.in_english()

    def _complete(self, plan_free: Sequence[TaskEntry]) -> None:
        """Now, so that a misspelt tool is not met in the middle of a run."""
        if self.reward is shaped:
            with_plans(self.tasks, "the reward shaped", "use outcome, or a function that does without ACTION")
        if twice := next((entry.task for entry in self._playable if entry.task != self._by_id[entry.id].task), None):
            raise KopaError(f"the id {twice.id} is used by two tasks, one of which asks: {twice.question[:40]}")
        for entry in plan_free:
            entry.complete(self.registries[entry.source])

    @cached_property
    def tasks(self) -> tuple[AnyTask, ...]:
        """Those that can be played with these options, in the order of `task_ids`."""
        return tuple(entry.task for entry in self._playable)

    def task(self, task_id: str) -> AnyTask:
        """Raises KopaError for an unknown id, and for a task that needs the helpers when they are off."""
        entry = self._by_id.get(task_id)
        if entry is None:
            raise KopaError(f"unknown task {task_id!r}; an id looks like {self.task_ids[0]}")
        if entry.needs_helpers and not self.config.helpers:
            raise KopaError(f"task {task_id} cannot be done without helpers")
        return entry.task

    def prompt(self, task_id: str) -> Prompt:
        """What an episode of the task starts from. It builds no world."""
        prompt, config = self._latest, self.config
        if prompt is None or prompt.task.id != task_id:
            task = config.as_played(self.task(task_id))
            prompt = build_prompt(task, self.registry, config.helpers, config.distractors, config.instructions)
            self._latest = prompt
        return prompt

    def start(self, task_id: str, seed: int = 0) -> Episode:
        """A new episode. The seed sets its key tokens and its injected faults."""
        prompt = self.prompt(task_id)
        registry = self.registries[prompt.task.source]
        for name, digest in prompt.task.digests.items() if isinstance(prompt.task, Task) else ():
            if registry.backend.digest(registry.catalog.tool(name, prompt.task.platforms)) != digest:
                raise KopaError(
                    f"the generated rows of {name} have changed since task {task_id} was grounded, so its answer may "
                    "not hold. Ground the tasks again with: kopa tasks build --tasks FILE --out NEW_FILE, and the "
                    "same --specs"
                )
        return Episode(prompt.task, registry, self.config, seed, prompt, self.reward)
