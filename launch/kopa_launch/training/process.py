"""veRL's trainer as a child process, watched through the metrics that it writes."""

import contextlib
import json
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from kopa_env.errors import KopaError
from kopa_env.terminal import printable
from kopa_launch.training import failures
from kopa_launch.training.local import local_environment

Metrics = dict[str, Any]
"""One line of metrics.jsonl, flattened: `step`, and each metric by name."""


def run_trainer(out: Path, plugins: tuple[str, ...], on_step: Callable[[Metrics], None]) -> list[Metrics]:
    """Run `verl.trainer.main_ppo` on `out`/config.yaml to its end."""
    command = [sys.executable, "-P", "-m", "verl.trainer.main_ppo", f"--config-path={out}", "--config-name=config"]
    command += ["hydra.run.dir=.", "hydra.output_subdir=null", "hydra/job_logging=stdout"]  # leave no files here
    log, metrics = out / "train.log", out / "metrics.jsonl"
    steps: list[Metrics] = []
    offset = 0
    with local_environment() as environment, log.open("wb") as output, _exit_on_sigterm():
        modules = filter(None, (*plugins, environment.get("VERL_USE_EXTERNAL_MODULES")))
        environment |= {"VERL_USE_EXTERNAL_MODULES": ",".join(modules), "VERL_FILE_LOGGER_PATH": str(metrics)}
        environment = {"WANDB_DIR": str(out), "PYTHONUNBUFFERED": "1"} | environment
        trainer = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        try:
            while trainer.returncode is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    trainer.wait(0.5)
                new, offset = read_metrics(metrics, offset)
                for step in new:
                    steps.append(step)
                    on_step(step)
        finally:
            _stop(trainer)
    if trainer.returncode:
        reason = failures.cause(log.read_text("utf-8", "replace")) or f"exit status {trainer.returncode}"
        raise KopaError(f"the trainer stopped: {printable(reason)[:600]}\nIts log is {log}")
    return steps


def read_metrics(path: Path, offset: int = 0) -> tuple[list[Metrics], int]:
    """The whole lines from `offset` on, and the offset of what follows them."""
    if not path.exists():
        return [], offset
    with path.open("rb") as file:
        file.seek(offset)
        whole, newline, _ = file.read().rpartition(b"\n")
    records = map(json.loads, whole.splitlines())
    return [{"step": record["step"], **record["data"]} for record in records], offset + len(whole + newline)


def _stop(trainer: subprocess.Popen[bytes]) -> None:
    """Ray's processes end with the one that started them."""
    trainer.terminate()
    try:
        trainer.wait(30)
    except subprocess.TimeoutExpired:
        trainer.kill()
        trainer.wait()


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
