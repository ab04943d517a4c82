"""What a run is: everything that can change its results, and nothing that only changes its speed."""

import hashlib
import json
import platform
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import metadata
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field

from kopa_env.env.arena import Arena
from kopa_env.support.documents import Model
from kopa_env.support.errors import KopaError
from kopa_env.support.seeding import stream
from kopa_env.tasks.task import Task
from kopa_launch.shortest import shortest_tasks
from kopa_policies import applies
from kopa_policies.imports import PolicySource

FORMAT = 1
RULES = ("observation", "helpers", "distractors", "fault_rate", "max_turns", "max_context")
"""The fields of `Config` that are the environment's rules."""
_LIBRARIES = ("kopa", "gymnasium", "pydantic", "httpx", "torch", "transformers", "ray")


class PolicyConfig(Model):
    name: str
    """A scripted policy, `endpoint`, `transformers`, or the user's `module:function`."""
    model: str | None = None
    model_url: str | None = None
    raw_text: bool = False
    temperature: float = Field(default=1.0, ge=0, allow_inf_nan=False)
    top_p: float = Field(default=1.0, gt=0, le=1)
    max_tokens: int = Field(default=2048, ge=1)
    extra: dict[str, Any] = Field(default_factory=dict)
    """More fields for an endpoint's requests, or more variables for a local model's chat template."""
    digest: str | None = None
    """Of the user's source file or the model's folder."""

    @property
    def label(self) -> str:
        return self.model or self.name

    def placeless(self) -> Self:
        """Without the paths that its digest stands for."""
        if not self.digest:
            return self
        return self.model_copy(update={"name": self.name.rpartition(":")[2], "model": None})


class JudgeConfig(Model):
    url: str
    model: str


class Config(Model):
    policy: PolicyConfig
    tasks: str
    backend: str = "sandbox"
    world_seed: int | None = None
    specs: tuple[str, ...] = ()
    observation: str = "table"
    helpers: bool = True
    distractors: int | None = Field(default=None, ge=0)
    fault_rate: float = 0.0
    max_turns: int | None = None
    max_context: int = 32_768
    rollouts: int = Field(default=1, ge=1)
    seeds: tuple[int, ...] = Field(default=(0,), min_length=1)
    max_cardinality: int | None = Field(default=None, ge=1)
    shortest: int | None = Field(default=None, ge=1)
    limit: int | None = Field(default=None, ge=1)
    judge: JudgeConfig | None = None

    @property
    def trials(self) -> int:
        """The episodes of each task."""
        return self.rollouts * len(self.seeds)

    def arena(self, tasks: Sequence[Task] | None = None) -> Arena:
        rules = self.model_dump(include=set(RULES))
        return Arena(tasks or self.tasks, self.backend, self.world_seed, self.specs, **rules)

    def choose(self, arena: Arena) -> tuple[Task, ...]:
        """A limit takes a fixed sample, since a set's first tasks are all of one domain.

        A cheat gets only the tasks that its flaw bears on, as in the audit. On any other it is the oracle.
        """
        kept = set(shortest_tasks(arena, self.shortest, self.max_cardinality))
        tasks = [task for task in arena.tasks if task.id in kept and applies(self.policy.name, task)]
        if not tasks:
            raise KopaError(f"--policy {self.policy.name} has no chance to cheat on any of these tasks")
        drawn = sorted(tasks, key=lambda task: stream(0, "limit", task.id).random())[: self.limit]
        ids = {task.id for task in drawn}
        return tuple(task for task in tasks if task.id in ids)

    def jobs(self, tasks: Sequence[Task]) -> list["Job"]:
        """Every task once before any task twice, so that an unfinished run is still a fair sample."""
        return [Job(task.id, seed, n) for seed in self.seeds for n in range(self.rollouts) for task in tasks]


class Job(NamedTuple):
    task_id: str
    seed: int
    rollout: int

    @property
    def episode_seed(self) -> int:
        return stream(self.seed, "evaluation", self.task_id, self.rollout).getrandbits(31)


@dataclass(frozen=True, slots=True)
class Effort:
    """How a run is carried out. It may differ between a run and its resumption."""

    concurrency: int | None = None
    timeout: float = 600.0
    retries: int = 4
    device: str | None = None


class Manifest(Model):
    """run.json."""

    format: Literal[1]
    config: Config
    fingerprint: str
    """Of the tasks."""
    prompt_fingerprint: str | None = None
    rendering_fingerprint: str | None = None
    """Runs of release 0.1 have neither."""
    source: str
    spec_digests: tuple[str, ...] = ()
    versions: dict[str, str]
    policy_modules: dict[str, PolicySource] = Field(default_factory=dict)
    """The user's other modules that their function has imported, by name. It grows as the run goes."""

    def differences(self, other: "Manifest") -> dict[str, tuple[Any, Any]]:
        """What would make the two runs' episodes unfit to be pooled. Files may move, as their contents are compared."""
        ours, theirs = (dict(_flat(each._identity())) for each in (self, other))
        pairs = {name: (ours.get(name), theirs.get(name)) for name in ours | theirs}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}

    def _identity(self) -> dict[str, Any]:
        config = self.config
        return config.model_dump(exclude={"tasks", "world_seed"}) | {
            "policy": config.policy.placeless().model_dump(),
            # A mirror's source is its digest. A cache grows, so it is known by its path.
            "backend": "mirror" if config.backend.startswith("mirror:") else config.backend,
            "specs": self.spec_digests,
            "task fingerprint": self.fingerprint[:16],
            "prompt fingerprint": (self.prompt_fingerprint or "not recorded")[:16],
            "rendering fingerprint": (self.rendering_fingerprint or "not recorded")[:16],
            "source": self.source,
            "kopa": self.versions.get("kopa"),
        }


def fingerprint(tasks: Sequence[Task]) -> str:
    """The same for the same tasks, in any order and however their file was saved."""
    dumps = (task.model_dump(mode="json", exclude_defaults=True) for task in tasks)
    return hashlib.sha256("\n".join(sorted(json.dumps(each, sort_keys=True) for each in dumps)).encode()).hexdigest()


def versions() -> dict[str, str]:
    found = {"python": platform.python_version(), "kopa": "unknown"}
    for name in _LIBRARIES:
        try:
            found[name] = metadata.version(name)
        except metadata.PackageNotFoundError:
            continue
    return found


def _flat(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
