"""Work shared out to forked processes, which start with all that this one has loaded."""

import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

A = TypeVar("A")
B = TypeVar("B")

_job: Callable[[Any], Any]


@contextmanager
def forked(job: Callable[[A], B], workers: int) -> Iterator[Callable[[Iterable[A]], Iterator[B]]]:
    """A `map` of the job, in order. With one worker, or where there is no fork, it runs in this process."""
    if workers == 1 or "fork" not in multiprocessing.get_all_start_methods():
        yield lambda items: map(job, items)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _adopt, (job,))
    try:
        yield lambda items: pool.map(_run, items)
    finally:
        pool.shutdown(cancel_futures=True)


def _adopt(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job


def _run(item: Any) -> Any:
    return _job(item)
