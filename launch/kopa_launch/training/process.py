"""veRL's trainer as a child process, watched through the metrics that it writes."""

import contextlib
import json
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from kopa_env import KopaError
from kopa_env.support import printable
from kopa_launch.rollout.ray_variables import cluster_environment, in_job, local_environment, reaching_workers
from kopa_launch.training.run_folder import EARLY_METRICS, FRESH_METRICS, add_metrics, whole_lines

Metrics = dict[str, Any]
"""One line of metrics.jsonl, flattened: `step`, and each metric by name."""

PATCHES = "kopa_launch.training.verl_patches"


def run_trainer(
    out: Path, plugins: tuple[str, ...], on_step: Callable[[Metrics], None], wandb_id: str
) -> list[Metrics]:
    """Run veRL's trainer on `out`/config.yaml to its end, and add its steps to `out`/metrics.jsonl."""
    command = [sys.executable, "-P", "-m", "kopa_launch.training.trainer_main"]
    command += [f"--config-path={out}", "--config-name=config"]
    command += ["hydra.run.dir=.", "hydra.output_subdir=null", "hydra/job_logging=stdout"]  # leave no files here
    log, fresh = out / "train.log", out / FRESH_METRICS
    steps: list[Metrics] = []
    offset = 0
    with (
        contextlib.nullcontext(cluster_environment()) if in_job() else local_environment() as environment,
        log.open("ab") as output,
        _exit_on_sigterm(),
    ):
        log_start = output.tell()
        # A plugin may choose the platform, which has to be done before the rest of veRL is imported.
        modules = filter(None, (*plugins, environment.get("VERL_USE_EXTERNAL_MODULES"), PATCHES))
        environment |= {"VERL_USE_EXTERNAL_MODULES": ",".join(modules), "VERL_FILE_LOGGER_PATH": str(fresh)}
        # Tables wait in the data folder until they are uploaded, so it must outlast an offline run.
        wandb = {"WANDB_DIR": str(out), "WANDB_DATA_DIR": str(out / "wandb"), "WANDB_RUN_ID": wandb_id}
        environment = wandb | {"WANDB_RESUME": "allow", "PYTHONUNBUFFERED": "1"} | environment
        if in_job():
            environment = reaching_workers(environment)
        fresh.write_bytes(b"")  # NFS is slow to show a file that another node made after a look for it had failed.
        trainer = subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=output, stderr=output)
        try:
            while trainer.returncode is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    trainer.wait(0.5)
                lines, offset = whole_lines(fresh, offset)
                for line in lines:
                    add_metrics(out, line, first=not steps)
                    steps.append(_flat(line))
                    on_step(steps[-1])
        finally:
            _stop(trainer)
    fresh.unlink(missing_ok=True)
    if trainer.returncode:
        written = log.read_bytes()[log_start:].decode("utf-8", "replace")
        reason = failure_cause(written) or f"exit status {trainer.returncode}"
        raise KopaError(f"the trainer stopped: {printable(reason)[:600]}\nIts log is {log}")
    (out / EARLY_METRICS).unlink(missing_ok=True)
    return steps


def read_metrics(path: Path, offset: int = 0) -> tuple[list[Metrics], int]:
    """The whole lines from `offset` on, and the offset of what follows them."""
    lines, offset = whole_lines(path, offset)
    return [_flat(line) for line in lines], offset


def _flat(line: bytes) -> Metrics:
    record = json.loads(line)
    return {"step": record["step"], **record["data"]}


def _stop(trainer: subprocess.Popen[bytes]) -> None:
    """Ray's processes end with the one that started them."""
    trainer.terminate()
    try:
        trainer.wait(30)
    except subprocess.TimeoutExpired:
        trainer.kill()
        trainer.wait()
    if trainer.stdin:
        trainer.stdin.close()


@contextlib.contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    """Python's default is to die on the spot, which would leave the trainer running."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_OURS = re.compile(r"\bTrainingFailure: (.+)")
_ANY = re.compile(r"^[\w.]*(?:Error|Exception)\b.*", re.MULTILINE)


class TrainingFailure(Exception):
    """The run cannot go on without training on something false."""


def failure_cause(log: str) -> str | None:
    """The first of our own failures, since the rest follow from it; or else the error that ended the trainer."""
    plain = _COLOUR.sub("", log)
    ours: list[str] = _OURS.findall(plain)
    others: list[str] = _ANY.findall(plain)
    # The loop's report crosses from another process, so it may be logged after the buffer's vaguer one.
    detailed = [line for line in ours if line.startswith("task ")]
    return next(iter(detailed + ours + others[-1:]), None)
