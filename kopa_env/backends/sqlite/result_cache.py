"""What a process remembers of tool results, so that the episodes of a group do not repeat one another's work.

Only what follows from read-only tables is kept: rows, reductions of them, and their rendering. Nothing from a live
service is, and no key, fault or score.
"""

import os
import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

LIMIT = 16 * 2**20
"""Estimated bytes."""
ENTRY_BYTES = 1000
"""What a key takes, with the objects around a value."""


class Memo:
    """Forgets what was used longest ago. Its values are shared between threads, so nobody may change one."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.clear()

    def clear(self) -> None:
        """Only for when no other thread is at work, as after a fork, which a held lock does not survive."""
        self._lock = threading.Lock()
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self.size = 0

    def get(self, key: Hashable) -> Any:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None:
                return None
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Hashable, value: object, size: int) -> None:
        """A value that would push out half of the others is not kept."""
        with self._lock:
            if size <= self.limit // 2 and key not in self._entries:
                self._entries[key] = value, size
                self.size += size
                while self.size > self.limit:
                    self.size -= self._entries.popitem(last=False)[1][1]


MEMO = Memo(LIMIT)

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=MEMO.clear)
