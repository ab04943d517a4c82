"""What a process remembers of read-only tables, so that the episodes of a group do not repeat one another's work."""

import os
import threading
from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import Any, TypeVar

from cachetools import LRUCache

LIMIT = 16 * 2**20
"""Estimated bytes."""

T = TypeVar("T")


class ResultCache:
    """Forgets what was used longest ago. A value that would push out half of the others is not kept."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.clear()

    def clear(self) -> None:
        """Only for when no other thread is at work, as after a fork, which a held lock does not survive."""
        self._lock = threading.Lock()
        self.entries: LRUCache[Hashable, tuple[Any, int]] = LRUCache(self.limit, itemgetter(1))

    def get(self, key: Hashable, compute: Callable[[], T], size: Callable[[T], int]) -> T:
        value: T
        try:
            with self._lock:
                value = self.entries[key][0]
        except KeyError:
            if (weight := size(value := compute())) <= self.limit // 2:
                with self._lock:
                    self.entries[key] = value, weight
        return value


RESULTS = ResultCache(LIMIT)

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=RESULTS.clear)
