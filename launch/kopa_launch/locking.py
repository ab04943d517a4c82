"""Keeping a second command out of a run's folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from kopa_env.support.errors import KopaError


@contextmanager
def alone(lock_file: Path, refusal: str) -> Iterator[None]:
    """Hold the lock, or fail at once with `refusal`. A killed holder leaves it free."""
    lock = FileLock(lock_file)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise KopaError(refusal) from None
    try:
        yield
    finally:
        lock.release()
