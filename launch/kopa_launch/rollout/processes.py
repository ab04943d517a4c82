"""Other `kopa` processes: running one, and keeping a second one out of a run's folder."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from kopa_env import KopaError

Say = Callable[[str], None]
"""Shows a line of progress."""

ERROR_PREFIX = "Error: "


def run_kopa(words: Sequence[object], say: Say, on_cpu: bool = False) -> Any:
    """Run it with `--json`, and return that result. `say` gets each line of its progress. `on_cpu` hides any GPU.

    A process of its own gives all of a model's memory back when it ends.
    """
    command = [sys.executable, "-P", "-X", "utf8", "-m", "kopa_launch", *map(str, words), "--json"]
    environment = os.environ | ({"CUDA_VISIBLE_DEVICES": ""} if on_cpu else {})
    with (
        tempfile.TemporaryFile() as result,
        subprocess.Popen(
            command, env=environment, stdout=result, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
        ) as child,
    ):
        failure = line = ""
        try:
            for line in child.stderr or ():
                if failure or line.startswith(ERROR_PREFIX):
                    failure += line
                else:
                    say(line.rstrip())
            status = child.wait()
        finally:
            child.terminate()
        if status:
            unexplained = f"`kopa {words[0]}` ended with status {status}. {line}"
            raise KopaError((failure.removeprefix(ERROR_PREFIX) or unexplained).strip())
        result.seek(0)
        return json.load(result)


@contextmanager
def alone(lock_file: Path, refusal: str) -> Iterator[None]:
    """Hold the lock, or fail at once with `refusal`. A killed holder leaves it free."""
    try:
        held = FileLock(lock_file).acquire(blocking=False)
    except Timeout:
        raise KopaError(refusal) from None
    with held:
        yield
