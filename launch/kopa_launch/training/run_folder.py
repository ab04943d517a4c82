"""Whose run a folder holds, and what it must keep for a killed run to go on."""

import json
import uuid
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from kopa_env import EnvConfig, KopaError
from kopa_env.support import Model, atomic, explain, read_text, write_text
from kopa_launch.rollout.episode_files import episode_files
from kopa_launch.rollout.processes import alone

RECORD = "resume.json"
METRICS = "metrics.jsonl"
FRESH_METRICS = ".metrics-of-this-start.jsonl"
"""Where veRL logs, since it empties its file at every start."""
EARLY_METRICS = ".metrics-of-the-checkpoint.jsonl"
"""The line of the step that was saved last, as far as it was known then."""
_MARK = ".kopa-run"


class ResumeRecord(Model):
    format: Literal[1]
    identity: dict[str, Any]
    """What makes it this run. Anything else, such as the number of steps or a micro-batch's size, may change."""
    warm_start: dict[str, float] | None = None
    wandb_id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])


@contextmanager
def claim(out: Path, resume: bool) -> Iterator[None]:
    """Take a folder that is new, empty, or left by a run of ours that finished no step or is to be resumed."""
    if "${" in str(out):
        raise KopaError(f"{out}: veRL would read the ${{ in this path as a reference; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    # A copy made with `cp -r RUN/*` lacks the mark.
    if any(out.iterdir()) and not (out / _MARK).exists() and not (resume and (out / RECORD).exists()):
        raise KopaError(f"{out} is not empty; choose a new folder for --out")
    (out / _MARK).touch()
    with alone(out / f"{_MARK}.lock", f"another run is using {out}"):
        if not resume and has_progress(out):
            raise KopaError(f"{out} holds an earlier run; go on with --resume, or choose a new folder for --out")
        yield


def save_record(out: Path, record: ResumeRecord) -> None:
    write_text(out / RECORD, record.model_dump_json(indent=2) + "\n")


def earlier_record(out: Path, identity: Mapping[str, Any]) -> ResumeRecord | None:
    """The record of the run in `out`, if there is one. One of another run is refused.

    An option of the environment that the record lacks is newer than it, and had its default. Any other key was null.
    """
    if not (out / RECORD).exists():
        if has_progress(out):
            raise KopaError(f"{out} has no {RECORD}, so its run cannot be resumed")
        return None
    try:
        record = ResumeRecord.model_validate_json(read_text(out / RECORD))
    except ValidationError as error:
        raise KopaError(f"{out / RECORD}: {explain(error)}") from None
    defaults = {f"kopa.env.{name}": value for name, value in asdict(EnvConfig()).items()}
    earlier, identity = defaults | record.identity, defaults | dict(identity)
    for key in earlier | identity:
        if identity.get(key) != (before := earlier.get(key)):
            raise KopaError(
                f"the run in {out} has {key}={before}, and this one {identity.get(key)}; "
                "resume it as it was started, or choose a new folder for --out"
            )
    return record


def has_progress(out: Path) -> bool:
    """A validation before the first step is none."""
    logs = (out / METRICS, out / FRESH_METRICS)
    lines = [line for path in logs if path.exists() for line in path.read_bytes().splitlines()]
    return any(not line.startswith(b'{"step":0,') for line in lines) or (out / "checkpoints").exists()


def last_checkpoint(out: Path) -> Path | None:
    """The newest whole one."""
    return max(whole_checkpoints(out), key=step_of, default=None)


def whole_checkpoints(out: Path) -> list[Path]:
    """Oldest first. veRL writes data.pt last, and a file that torch did not finish is no ZIP."""
    return [folder for folder in saved_folders(out) if zipfile.is_zipfile(folder / "data.pt")]


def saved_folders(out: Path) -> list[Path]:
    """The folders that veRL began to save into, oldest first. A copy with a name of the user's is not one."""
    found = out.glob("checkpoints/global_step_*")
    return sorted((path for path in found if path.name.removeprefix("global_step_").isdecimal()), key=step_of)


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.rpartition("_")[2])


def rewind_metrics(out: Path, step: int) -> None:
    """Leave one line for each step up to the checkpoint's, and their episodes. Later steps will be played again."""
    lines: dict[int, bytes] = {}
    for name in (METRICS, FRESH_METRICS, EARLY_METRICS):
        for number, line in enumerate(whole_lines(out / name)[0], 1):
            try:
                if line.strip():
                    at = int(json.loads(line)["step"])
                    lines[at] = _joined(lines[at], line) if at in lines else line
            except (ValueError, LookupError, TypeError):
                raise KopaError(f"{out / name}, line {number}: not a step of `kopa train`; delete the line") from None
    with atomic(out / METRICS) as scratch:
        scratch.write_bytes(b"".join(lines[each] for each in sorted(lines) if step and each <= step))
    for name in (FRESH_METRICS, EARLY_METRICS):
        (out / name).unlink(missing_ok=True)
    for at, path in (*episode_files(out, "train").items(), *episode_files(out, "val").items()):
        if at > step or not step:
            path.unlink()


def add_metrics(out: Path, line: bytes, first: bool) -> None:
    """Append a step's line. The `first` of a start may be a validation made up for, which joins its step's line."""
    path = out / METRICS
    lines = whole_lines(path)[0] if first else []
    if lines and json.loads(lines[-1])["step"] == json.loads(line)["step"]:
        with atomic(path) as scratch:
            scratch.write_bytes(b"".join([*lines[:-1], _joined(lines[-1], line)]))
    else:
        with path.open("ab") as file:
            file.write(line)


def lacks_validation(out: Path, trainer: Any, step: int) -> bool:
    """Whether a kill came between this step's checkpoint and the end of its validation."""
    due = trainer.test_freq > 0 and (step % trainer.test_freq == 0 or step == trainer.total_training_steps)
    logged = map(json.loads, whole_lines(out / METRICS)[0])
    return due and not any(name.startswith("val-") for line in logged if line["step"] == step for name in line["data"])


def _joined(first: bytes, second: bytes) -> bytes:
    """The first line of a step, with any metrics that only the second has."""
    line, more = json.loads(first), json.loads(second)["data"]
    if more.keys() <= line["data"].keys():
        return first
    return json.dumps(line | {"data": more | line["data"]}, separators=(",", ":")).encode() + b"\n"


def whole_lines(path: Path, offset: int = 0) -> tuple[list[bytes], int]:
    """The lines from `offset` on that have their end, and the offset of what follows them."""
    if not path.exists():
        return [], offset
    with path.open("rb") as file:
        file.seek(offset)
        whole, newline, _ = file.read().rpartition(b"\n")
    return (whole + newline).splitlines(keepends=True), offset + len(whole + newline)
