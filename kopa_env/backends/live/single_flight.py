"""One upstream request for callers that ask at once, in any thread or process."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from kopa_env.specs.backend import Result
from kopa_env.support.storage import write_text


@dataclass(frozen=True)
class SingleFlight:
    """A success reaches the waiting callers through the cache. A failure is not cached, so it is left in a note."""

    note: Path
    call: str

    def failure_since(self, moment: float) -> Result | None:
        try:
            call, failed_at, failure = json.loads(self.note.read_bytes())
        except (OSError, ValueError):
            return None
        if call != self.call or not moment <= failed_at <= time.time():
            return None
        return Result(**failure)

    def fail(self, failure: Result) -> Result:
        """The failure as the waiting callers get it, with nothing else of the reply: a link could hold the key."""
        told = {name: getattr(failure, name) for name in ("error_class", "code", "message", "outage", "source")}
        write_text(self.note, json.dumps([self.call, time.time(), told], ensure_ascii=False))
        return Result(**told)


@contextmanager
def flight(folder: Path, request: str, call: str) -> Iterator[SingleFlight]:
    """Holds the request's lock, which the system releases if the process dies. Requests share 4,096 lock files."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / request[:3]).acquire(poll_interval=0.02):
        yield SingleFlight(folder / f"{request[:3]}.failure", call)
