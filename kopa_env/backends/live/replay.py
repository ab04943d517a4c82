"""Answering a window from recorded stretches, however they were paged."""

import math
import os
import threading
from collections.abc import Sequence

from cachetools import LRUCache, cached

from kopa_env.backends.live.cache import Cache, CacheEntry, Replaced
from kopa_env.dialects.records import project
from kopa_env.specs.backend import Row, Window

_KEPT_CELLS = 3_000_000
_lock = threading.Lock()
os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)

Table = tuple[tuple[str, ...], list[Row]]
Piece = tuple[CacheEntry, slice]


def generations(entries: Sequence[CacheEntry]) -> list[list[CacheEntry]]:
    """Entries that may be combined, the newest group first. Different totals mean that the data changed in between."""

    def agrees(entry: CacheEntry, total: int) -> bool:
        if entry.total is None:  # as on a page past the end
            return entry.last != 1 or entry.stop >= total
        return entry.total == total

    totals = dict.fromkeys(entry.total for entry in entries if entry.total is not None)
    return [[entry for entry in entries if agrees(entry, total)] for total in totals] or [list(entries)]


def contradicts(one: CacheEntry, other: CacheEntry) -> bool:
    """Whether two entries disagree on where the result ends."""
    if None not in (one.total, other.total) and one.total != other.total:
        return True
    return any(
        ending.stop < max(rest.stop if rest.size else 0, 0 if ending.partial else rest.total or 0)
        if ending.last
        else ending.total is None and ending.stop >= (rest.total or math.inf)
        for ending, rest in ((one, other), (other, one))
    )


def cover(entries: Sequence[CacheEntry], window: Window | None) -> list[Piece] | None:
    """The pieces that make up the window, or None if some of it was never recorded."""
    position, stop = (window.offset, window.offset + window.size) if window else (0, math.inf)
    pieces: list[Piece] = []
    while position < stop:
        entry = next((entry for entry in entries if entry.start <= position < entry.stop), None)
        if entry is None:
            ends = (e for e in entries if position >= (e.stop if e.last else e.total or math.inf))
            end = next(ends, None)
            return None if end is None else pieces or [(end, slice(0))]
        until = int(min(stop, entry.stop))
        pieces.append((entry, slice(position - entry.start, until - entry.start)))
        if entry.last:
            break
        position = until
    return pieces


def as_recorded(entries: Sequence[CacheEntry], window: Window | None) -> list[CacheEntry]:
    """The entries of this very call. They go first, so that it replays as it was answered."""
    start, size = window or (0, math.inf)
    return [e for e in entries if e.start == start and (e.size == size or (e.last and e.size < size))]


def join(cache: Cache, request: str, pieces: Sequence[Piece], fields: tuple[str, ...]) -> Table | None:
    """The pieces' rows under `fields`, or under their own columns if there are none. None if one is gone."""
    try:
        parts = [(*_unpacked(cache, request, entry.digest, fields), part) for entry, part in pieces]
    except Replaced:
        return None
    columns = tuple({column: None for own, _, _ in parts for column in own})
    return columns, [row for own, rows, part in parts for row in project(own, rows[part], columns)]


@cached(LRUCache(_KEPT_CELLS, lambda table: 200 + len(table[0]) * len(table[1])), lock=_lock)
def _unpacked(cache: Cache, request: str, digest: str, fields: tuple[str, ...]) -> Table:
    """Kept for a while, so that DART's company list is not unpacked at each lookup."""
    columns, rows = cache.content(request, digest)
    return fields or tuple(columns), project(columns, rows, fields or columns)
