"""A run's folder: run.json, a copy of the tasks, episodes.jsonl and summary.json."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from kopa_env import KopaError, load_tasks
from kopa_env.support import Model, atomic, explain, write_text
from kopa_env.tasks import AnyTask, save_tasks
from kopa_launch.evaluation.config import FORMAT, EvalManifest, Job
from kopa_launch.evaluation.records import EpisodeRecord
from kopa_launch.rollout.libraries import one_line
from kopa_launch.rollout.processes import alone
from kopa_launch.rollout.task_sets import fingerprint
from kopa_policies.custom import PolicySource

MANIFEST, TASKS, EPISODES, SUMMARY = "run.json", "tasks.jsonl", "episodes.jsonl", "summary.json"
_LOCK = ".kopa-eval.lock"

M = TypeVar("M", bound=Model)


@dataclass(frozen=True, slots=True)
class EvalRun:
    manifest: EvalManifest
    tasks: Sequence[AnyTask]
    records: Sequence[EpisodeRecord]

    @property
    def complete(self) -> bool:
        """Every episode has been played and, if there is a judge, judged."""
        config, tasks = self.manifest.config, {task.id: task for task in self.tasks}
        unjudged = config.judge and any(record.awaits_verdict(tasks[record.task_id]) for record in self.records)
        return len(self.records) == len(config.jobs(self.tasks)) and not unjudged


def load_run(folder: Path) -> EvalRun:
    if not (folder / MANIFEST).is_file():
        raise KopaError(f"{folder} is not a folder that `kopa eval` wrote: it has no {MANIFEST}")
    manifest = load_manifest(folder)
    tasks = load_tasks(folder / TASKS)
    if fingerprint(tasks) != manifest.fingerprint:
        raise KopaError(f"{folder / TASKS} no longer holds the tasks that this run played")
    return EvalRun(manifest, tasks, _read_episodes(folder / EPISODES, manifest.config.jobs(tasks)))


def load_manifest(folder: Path) -> EvalManifest:
    return _parse((folder / MANIFEST).read_bytes(), EvalManifest, str(folder / MANIFEST))


def add_modules(folder: Path, modules: Mapping[str, PolicySource]) -> None:
    """Note the modules of the user's that the policy runs. One that the run knows with other contents is refused."""
    if not modules:
        return
    manifest = load_manifest(folder)
    known = manifest.policy_modules
    for name, source in modules.items():
        if known.get(name, source).digest != source.digest:
            raise KopaError(
                f"{folder} holds a run under another config: the policy imports {name} ({source.path}), "
                "which has been edited since. Use a new --out"
            )
    if modules.keys() - known.keys():
        grown = manifest.model_copy(update={"policy_modules": dict(sorted({**modules, **known}.items()))})
        write_json(folder / MANIFEST, grown.model_dump(mode="json"))


@contextmanager
def claim(folder: Path, manifest: EvalManifest, tasks: Sequence[AnyTask]) -> Iterator[EvalRun]:
    """Hold a folder that is new, or that has a run of the same config. Yields what has been played so far."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / MANIFEST).exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise KopaError(f"{folder} is not empty and holds no evaluation; choose another --out")
    with alone(folder / _LOCK, f"another evaluation is writing to {folder}"):
        records: Sequence[EpisodeRecord] = ()
        episodes = folder / EPISODES
        # A start that played nothing, say with a mistyped model name, leaves nothing to protect.
        if episodes.exists() and episodes.stat().st_size:
            earlier = load_manifest(folder)
            if differences := earlier.differences(manifest):
                changes = (
                    f"\n- {name} was {one_line(a, 120)}, and is now {one_line(b, 120)}"
                    for name, (a, b) in differences.items()
                )
                raise KopaError(f"{folder} holds a run under another config; use a new --out{''.join(changes)}")
            manifest, records = earlier, _read_episodes(episodes, manifest.config.jobs(tasks))
        write_json(folder / MANIFEST, manifest.model_dump(mode="json"))
        save_tasks(tasks, folder / TASKS)
        write_episodes(folder, records)
        yield EvalRun(manifest, tasks, records)


@contextmanager
def appending(folder: Path) -> Iterator[Callable[[EpisodeRecord], None]]:
    """Each episode reaches the file as it ends. A kill can tear only the last line, which reading then drops."""
    with (folder / EPISODES).open("ab") as file:

        def append(record: EpisodeRecord) -> None:
            file.write(_line(record))
            file.flush()

        yield append
        os.fsync(file.fileno())


def write_episodes(folder: Path, records: Iterable[EpisodeRecord]) -> None:
    with atomic(folder / EPISODES) as scratch, scratch.open("wb") as file:
        file.writelines(map(_line, records))


def write_json(path: Path, value: dict[str, Any]) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def _line(record: EpisodeRecord) -> bytes:
    return json.dumps(record.model_dump(), ensure_ascii=False, default=str).encode(errors="replace") + b"\n"


def _read_episodes(path: Path, jobs: Sequence[Job]) -> list[EpisodeRecord]:
    """In the order of the jobs. A later line replaces an earlier one of the same episode, as a retry's does."""
    found: dict[Job, EpisodeRecord | None] = dict.fromkeys(jobs)
    if not path.exists():
        return []
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                continue
            try:
                record = _parse(line, EpisodeRecord, f"{path}, line {number}")
            except KopaError:
                if line.endswith(b"\n"):
                    raise
                break
            if record.job not in found:
                raise KopaError(f"{path}, line {number}: this episode of {record.task_id} is not one of the run's")
            found[record.job] = record
    return [record for record in found.values() if record]


def _parse(text: bytes, model: type[M], place: str) -> M:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise KopaError(f"{place}: not JSON: {error}") from None
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise KopaError(f"{place}: format {data['format']} comes from a later release; upgrade kopa")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise KopaError(f"{place}: {explain(error)}") from None
