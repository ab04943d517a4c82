"""A sweep's file: a recipe, the tasks, the seeds, and what each arm changes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from kopa_env.support import Fault, Model, read_document
from kopa_launch.training.recipe import as_text, quoted

WARM_START = "warm-start"
"""The folder of the models that runs begin from, so no arm can have its name."""

_NAME = re.compile(r"[^\W_][\w.=+-]{0,59}")
_BARE = re.compile(r"[\w.+/:-]+", re.ASCII)
_SET_BY_THE_SWEEP = {"kopa.seed": "seeds", "kopa.val_tasks": "test", "data.val_files": "test"}

Overrides = Annotated[dict[str, Any], BeforeValidator(lambda given: given or {})]
Patterns = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class NamedTest(Model):
    tasks: str
    only: Patterns = ()
    scenarios_not_in: str | None = None
    shortest: int | None = Field(default=None, gt=0)
    per_scenario: int | None = Field(default=None, gt=0)


def _named_tests(given: object) -> object:
    """A plain name or path is one test, which has no name."""
    tests = given if isinstance(given, dict) else {"": given}
    return {name: test if isinstance(test, dict) else {"tasks": test} for name, test in tests.items()}


class SweepConfig(Model):
    """docs/reference/sweeps.md explains each key."""

    format: int = Field(default=1, ge=1, le=1)
    recipe: str
    tasks: str = "train"
    test: Annotated[dict[str, NamedTest], BeforeValidator(_named_tests), Field(min_length=1)]
    only: Patterns = ()
    backend: str = "sandbox"
    specs: Patterns = ()
    seeds: tuple[Annotated[int, Field(ge=0)], ...] = Field(default=(0,), min_length=1)
    overrides: Overrides = Field(default_factory=dict)
    arms: dict[str, Overrides] = Field(min_length=1)
    """Recipe keys, and perhaps a `recipe`, `tasks` or `from` of the arm's own. The first arm is the baseline."""

    def recipe_of(self, arm: str) -> str:
        return str(self.arms[arm].get("recipe", self.recipe))

    def tasks_of(self, arm: str) -> str:
        return str(self.arms[arm].get("tasks", self.tasks))

    def parent_of(self, arm: str) -> str | None:
        return str(self.arms[arm]["from"]) if "from" in self.arms[arm] else None

    def overrides_of(self, arm: str) -> tuple[str, ...]:
        """As `kopa train` takes them."""
        own = {key: value for key, value in self.arms[arm].items() if key not in ("recipe", "tasks", "from")}
        chosen = dict(_flat(self.overrides)) | dict(_flat(own))
        if isinstance(text := chosen.get("kopa.env.instructions"), str):
            chosen["kopa.env.instructions"] = as_text(text)
        return tuple(f"{key}={_written(value)}" for key, value in chosen.items())


def read_sweep(path: Path) -> SweepConfig:
    return read_document(path, SweepConfig, _faults)


def _faults(sweep: SweepConfig) -> Iterator[Fault]:
    if len(set(sweep.seeds)) < len(sweep.seeds):
        yield ("seeds",), "a seed is given twice"
    if mistaken := sweep.test.keys() & NamedTest.model_fields.keys():
        yield ("test", min(mistaken)), "give each test a name, as in `test: {short: {tasks: val, shortest: 50}}`"
    for name in (name for name, test in sweep.test.items() if test.per_scenario and not test.shortest):
        yield ("test", name, "per_scenario"), "it says how `shortest` chooses, so give that too"
    seen: dict[str, str] = {}
    for arm in sweep.arms:
        if not _NAME.fullmatch(arm) or arm == WARM_START or arm.endswith((".html", ".svg", ".json", ".jsonl")):
            yield ("arms", arm), f"it names a folder, so use letters, digits and dashes, and not {WARM_START}"
        if sweep.parent_of(arm) not in (None, *seen.values()):
            yield ("arms", arm, "from"), "it must name an arm above this one"
        if (other := seen.setdefault(arm.casefold(), arm)) != arm:
            yield ("arms", arm), f"some disks cannot tell this name from {other}"
    for place, overrides in [(("overrides",), sweep.overrides), *((("arms", n), o) for n, o in sweep.arms.items())]:
        for key, _ in _flat(overrides):
            if instead := _SET_BY_THE_SWEEP.get(key.lstrip("+")):
                yield (*place, key), f"the sweep sets this itself; use `{instead}`"


def _flat(overrides: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Keys may be dotted or nested."""
    for key, value in overrides.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _written(value: Any) -> str:
    if isinstance(value, list):
        return f"[{','.join(map(_written, value))}]"
    text = str(value)
    if _BARE.fullmatch(text) or text.startswith("~/"):
        return text
    return "null" if text in ("", "~") else quoted(text)
