"""Draws tasks from a mix of levels, and moves the mix as groups of episodes come back."""

import os
from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any, Self

from pydantic import ValidationError

from kopa_curricula.levels import by_level
from kopa_curricula.state import CurriculumConfig, Level, State
from kopa_env.support import storage
from kopa_env.support.documents import explain, read_tree
from kopa_env.support.errors import KopaError
from kopa_env.support.seeding import stream
from kopa_env.tasks.plan_free import AnyTask


class Curriculum:
    """Chooses the task of each group of episodes, and learns from how the groups went.

    Args:
        tasks: The tasks to draw from.
        name: `uniform` draws the levels alike, `staged` opens them one by one, and `adaptive` prefers those whose
            groups have both successes and failures.
        seed: Fixes the draws.
        **settings: The other fields of `kopa_curricula.state.CurriculumConfig`. Here `by` may also be the function
            itself.
    """

    def __init__(self, tasks: Iterable[AnyTask], name: str = "uniform", *, seed: int = 0, **settings: Any) -> None:
        if callable(function := settings.get("by")):
            settings["by"] = f"python:{getattr(function, '__name__', 'function')}"
        try:
            chosen = CurriculumConfig.model_validate({"name": name, **settings})
            found = by_level(tasks, chosen, function if callable(function) else None)
            if not any(found.values()):
                raise KopaError("a curriculum needs at least one task")
            if empty := [level for level, ids in found.items() if not ids]:
                sizes = ", ".join(f"{level} has {len(ids)}" for level, ids in found.items())
                raise KopaError(f"curriculum: level {empty[0]} has no task ({sizes})")
            levels = [Level(name=level, tasks=ids) for level, ids in found.items()]
            self._take(State(format=1, settings=chosen, seed=seed, levels=levels))
        except ValidationError as error:
            raise KopaError(f"curriculum: {explain(error)}") from None

    @property
    def name(self) -> str:
        """`uniform`, `staged` or `adaptive`."""
        return self._state.settings.name

    @property
    def levels(self) -> dict[str, tuple[str, ...]]:
        """The ids of each level's tasks, easiest first."""
        return {level.name: level.tasks for level in self._state.levels}

    def mix(self) -> dict[str, float]:
        """Each level's chance at the next draw, easiest first."""
        state, count = self._state, len(self._state.levels)
        shares = [1 / count] * count
        if self.name == "staged" and state.passed < count:
            replay = state.settings.replay if state.passed else 0.0
            earlier = [replay / state.passed for _ in range(state.passed)]
            shares = [*earlier, 1 - replay, *[0.0] * (count - state.passed - 1)]
        elif self.name == "adaptive" and (total := sum(level.signal for level in state.levels)):
            floor = state.settings.floor
            shares = [floor / count + (1 - floor) * (level.signal / total) for level in state.levels]
        return {level.name: share for level, share in zip(state.levels, shares, strict=True)}

    def draw(self) -> str:
        """The id of the next group's task. A level deals all of its tasks before it repeats one."""
        return self.draw_episode()[0]

    def draw_episode(self) -> tuple[str, int]:
        """The same as `draw`, with a seed for the group's episodes."""
        state = self._state
        random = stream(state.seed, "curriculum", sum(level.draws for level in state.levels))
        (level,) = random.choices(state.levels, list(self.mix().values()))
        deal, place = divmod(level.draws, len(level.tasks))
        if (level.name, deal) not in self._decks:
            self._decks.pop((level.name, deal - 1), None)
            shuffler = stream(state.seed, "deck", level.name, deal)
            self._decks[level.name, deal] = shuffler.sample(level.tasks, len(level.tasks))
        level.draws += 1
        return self._decks[level.name, deal][place], random.getrandbits(31)

    def update(self, task_id: str, successes: Iterable[bool], invalid: int = 0) -> None:
        """Learn from one group: whether each of its valid episodes succeeded, and how many others it had."""
        self.update_step([(task_id, successes)], invalid)

    def update_step(self, groups: Iterable[tuple[str, Iterable[bool]]], invalid: int = 0) -> None:
        """Learn from groups that one policy played, in any order.

        One by one, each would be another chance to pass a level by luck, and the last would count the most.
        `staged` passes a level only if it would have, had the `invalid` episodes failed.
        """
        state, settings = self._state, self._state.settings
        played = sorted((task_id, [bool(success) for success in successes]) for task_id, successes in groups)
        stream(state.seed, "step", sum(level.draws for level in state.levels)).shuffle(played)
        ranked: list[list[list[bool]]] = [[] for _ in state.levels]
        for task_id, outcomes in played:
            if task_id not in self._ranks:
                raise KopaError(f"task {task_id!r} is not in this curriculum")
            ranked[self._ranks[task_id]].append(outcomes)
        for level, theirs in zip(state.levels, ranked, strict=True):
            if mixed := [len(set(outcomes)) > 1 for outcomes in theirs if len(outcomes) > 1]:
                kept = settings.memory ** len(mixed)
                level.signal = min(1.0, kept * level.signal + (1 - kept) * fmean(mixed))
        if self.name == "staged" and state.passed < len(state.levels):
            new = [success for outcomes in ranked[state.passed] for success in outcomes]
            if new and state.recent:  # Invalid episodes leave the window as fast as the valid ones do.
                state.invalid *= min(1.0, max(0, settings.window - len(new)) / len(state.recent))
            state.invalid += invalid
            if new:
                state.recent = [*state.recent, *new][-max(settings.window, len(new)) :]
                least = sum(state.recent) / (len(state.recent) + state.invalid)
                if len(state.recent) >= settings.window and least >= settings.threshold:
                    state.passed, state.recent, state.invalid = state.passed + 1, [], 0.0

    def reseed(self, seed: int) -> None:
        """Start the draws again from another seed. What was learnt stays."""
        self._state.seed = seed
        for level in self._state.levels:
            level.draws = 0
        self._decks.clear()

    def state_dict(self) -> dict[str, Any]:
        """Plain JSON values."""
        return self._state.model_dump(mode="json")

    def load_state_dict(self, saved: Mapping[str, Any]) -> None:
        """Go on from a state of the same tasks and settings."""
        state = _checked(saved, "curriculum state")
        for key, ours in self._state.settings:
            if (theirs := getattr(state.settings, key)) != ours:
                raise KopaError(f"the saved curriculum has {key}={theirs}, and this one {key}={ours}")
        if [level.tasks for level in state.levels] != [level.tasks for level in self._state.levels]:
            raise KopaError("the saved curriculum is over other tasks")
        self._take(state)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the state to a JSON file, atomically."""
        storage.write_text(storage.user_path(path), self._state.model_dump_json() + "\n")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The curriculum that `save` wrote, which goes on with the same draws."""
        curriculum = cls.__new__(cls)
        curriculum._take(_checked(read_tree(storage.user_path(path)), os.fspath(path)))
        return curriculum

    def _take(self, state: State) -> None:
        self._state = state
        self._ranks = {task_id: rank for rank, level in enumerate(state.levels) for task_id in level.tasks}
        self._decks: dict[tuple[str, int], list[str]] = {}


def _checked(saved: object, where: str) -> State:
    try:
        return State.model_validate(saved)
    except ValidationError as error:
        raise KopaError(f"{where}: {explain(error)}") from None
