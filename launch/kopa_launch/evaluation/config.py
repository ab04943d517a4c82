"""What a run is: everything that can change its results, and nothing that only changes its speed."""

import hashlib
import platform
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import Field, ValidationError

from kopa_env import Arena, KopaError
from kopa_env.support import Model, explain, stream, user_path
from kopa_env.tasks import AnyTask, with_plans
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.libraries import require_train_extra
from kopa_launch.rollout.task_sets import shortest_tasks
from kopa_policies import SCRIPTED, applies
from kopa_policies.custom import PolicySource

FORMAT = 1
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


class EvalConfig(ArenaConfig):
    policy: PolicyConfig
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

    def choose(self, arena: Arena) -> tuple[AnyTask, ...]:
        """A limit takes a fixed sample, since a set's first tasks are all of one domain.

        A cheat gets only the tasks that its flaw bears on, as in the audit. On any other it is the oracle.
        """
        if not all(applies(self.policy.name, task) for task in arena.tasks if not task.plan):
            with_plans(arena.tasks, f"--policy {self.policy.name}")
        kept = set(shortest_tasks(arena, self.shortest, self.max_cardinality))
        tasks = [task for task in arena.tasks if task.id in kept and applies(self.policy.name, task)]
        if not tasks:
            raise KopaError(f"--policy {self.policy.name} has no chance to cheat on any of these tasks")
        drawn = sorted(tasks, key=lambda task: stream(0, "limit", task.id).random())[: self.limit]
        ids = {task.id for task in drawn}
        return tuple(task for task in tasks if task.id in ids)

    def jobs(self, tasks: Sequence[AnyTask]) -> list["Job"]:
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


class EvalManifest(Model):
    """run.json."""

    format: Literal[1]
    config: EvalConfig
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

    def differences(self, other: "EvalManifest") -> dict[str, tuple[Any, Any]]:
        """What would make the two runs' episodes unfit to be pooled. Files may move, as their contents are compared."""
        ours, theirs = (dict(_flat(each._identity())) for each in (self, other))
        pairs = {name: (ours.get(name), theirs.get(name)) for name in ours | theirs}
        return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}

    def _identity(self) -> dict[str, Any]:
        config = self.config
        return config.model_dump(exclude={"tasks", "world_seed", "reward_digest"}) | {
            "reward": config.reward_identity(),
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


def versions() -> dict[str, str]:
    found = {"python": platform.python_version(), "kopa": "unknown"}
    for name in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            found[name] = metadata.version(name)
    return found


def _flat(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


_MODEL_OPTIONS = {"model", "raw_text", "temperature", "top_p", "max_tokens", "extra"}


def name_policy(name: str, **options: Any) -> PolicyConfig:
    """`options` are the fields of `PolicyConfig`, each None where it was not given."""
    given = {option: value for option, value in options.items() if value is not None}
    if name not in (*SCRIPTED, "endpoint", "transformers") and (":" not in name or "://" in name):
        raise KopaError(
            "unknown policy; use endpoint (with --model and --model-url), transformers "
            f"(with --model), module:function, file.py:function, or a script: {', '.join(SCRIPTED)}"
        )
    needed = {"endpoint": {"model", "model_url"}, "transformers": {"model"}}.get(name, set())
    allowed = needed | _MODEL_OPTIONS if needed else set() if name in SCRIPTED else {"raw_text"}
    if missing := needed - given.keys():
        raise KopaError(f"--policy {name} needs {_flag(min(missing))}")
    if idle := given.keys() - allowed:
        raise KopaError(f"{_flag(min(idle))} does not apply to --policy {name}")

    if name == "endpoint":
        from kopa_policies.endpoint import base_url

        given["model_url"] = base_url(given["model_url"])
    elif name == "transformers":
        require_train_extra("--policy transformers", ("torch", "transformers"))
        if (folder := user_path(given["model"])).is_dir():
            given |= {"model": str(folder.resolve()), "digest": _folder_digest(folder)}
    elif name not in SCRIPTED:
        from kopa_policies.custom import UserPolicy

        policy = UserPolicy(name)
        given["digest"] = policy.digest
        if not policy.takes_chat:
            given["raw_text"] = True
    try:
        return PolicyConfig(name=name, **given)
    except ValidationError as error:
        raise KopaError(explain(error)) from None


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _folder_digest(folder: Path) -> str:
    """Of every byte, since tuning a few layers changes only the middle of a file of weights."""
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.iterdir() if path.is_file()):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]
