"""`live` asks the real services and records what they answer. `cached` replays that, with no network."""

import datetime as dt
import json
import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from kopa_env.backends.live import pages, replay
from kopa_env.backends.live.cache import Cache, CacheEntry, default_path, pack, request_id
from kopa_env.backends.live.download import Download, is_local
from kopa_env.backends.live.filters import apply_local
from kopa_env.backends.live.keys import require_key
from kopa_env.backends.live.pages import Stretch
from kopa_env.backends.live.settings import settings_for, today_in_korea
from kopa_env.catalog import Catalog
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import dialect_of
from kopa_env.specs.backend import Backend, Reading, Result, Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import Phrase
from kopa_env.support.storage import write_text

_MISS = Result(error_class="miss", message=Phrase("not_recorded"), source="cache")


def open_recorded(catalog: Catalog, path: Path | None, online: bool) -> Backend:
    cache = Cache((path or default_path()).absolute())
    # A cache that was named must exist, since a mistyped name would otherwise pass as a run of misses.
    if cache.path.exists() or (path and not online):
        cache.verify()
    return RecordedBackend(catalog, cache, online)


class RecordedBackend(Backend):
    source = "live"

    def __init__(self, catalog: Catalog, cache: Cache, online: bool) -> None:
        self._catalog = catalog
        self._cache = cache
        self._online = online

    @property
    def today(self) -> dt.date:
        return today_in_korea()

    def offer(self, tool: Tool) -> Tool | None:
        if self._online:  # A missing key is reported at reset, not in the middle of an episode.
            require_key(tool.platform, dialect_of(tool).key_name)
        return tool

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        return self.read(tool, args, window).result

    def read(
        self,
        tool: Tool,
        args: Mapping[str, str],
        window: Window | None = None,
        most_pages: int | None = None,
        moment: float = math.inf,
    ) -> Reading:
        """`call` within a budget of pages, on the rows as they were at `moment`, if one is given.

        For that, `cached` picks the version that was current then, and `live` takes no record that is older.
        """
        if window and (window.offset < 0 or window.size < 1):
            raise KopaError(f"{window} is not a stretch of a result")
        for name, value in args.items():
            if any("\ud800" <= character <= "\udfff" for character in value):
                message = Phrase("broken_text", name=name)
                return Reading(Result(error_class="bad_request", message=message, source="live"))
        local = {name: value for name, value in args.items() if value and is_local(tool, name)}
        sent = {name: value for name, value in args.items() if value and name not in local}
        asked = window if tool.paging and not local else None
        if self._online:
            reading = self._ask(tool, sent, asked, most_pages, moment)
        else:
            reading = self._recall(tool, sent, asked, moment)
        result = reading.result
        if local and not result.error_class:
            rows = apply_local(tool, local, result.columns, list(result.rows))[: tool.limit]
            result = replace(result, rows=rows, total=None if result.partial else len(rows))
        if window and not asked:
            result = replace(result, rows=result.rows[window.offset : window.offset + window.size])
        if window and tool.paging and not tool.paging.counts:
            result = replace(result, total=None)
        return reading._replace(result=result)

    def _recall(self, tool: Tool, args: dict[str, str], window: Window | None, moment: float) -> Reading:
        request = request_id(tool, args)
        by_moment = self._cache.versions(request) if self._cache.path.exists() else {}
        if not (versions := list(by_moment.values())):
            return Reading(_MISS)
        at = max(0, sum(retired_at >= moment for retired_at in by_moment) - 1)
        # Another version may answer what this one lacks, unless the answer could be joined to pages of this one.
        opening = window and not window.offset and not any(entry.start for entry in versions[at])
        alone = not window or opening or tool.realtime
        changed_at = [*by_moment, 0.0][at + 1]
        for entries in versions[at:] + versions[:at] if alone else [versions[at]]:
            if hit := self._replay(tool, request, window, replay.generations(entries), entries):
                return Reading(hit, 0, changed_at, replayed=True)
        return Reading(_MISS, 0, changed_at, replayed=True)

    def _ask(
        self, tool: Tool, args: dict[str, str], window: Window | None, most_pages: int | None, moment: float
    ) -> Reading:
        began = time.time()
        request, settings = request_id(tool, args), settings_for(tool.platform)
        require_key(tool.platform, dialect_of(tool).key_name)
        self._cache.create()
        self._cache.check_origin(tool.platform.name, settings.origin)
        max_age = 0 if _changes_by_itself(tool, args) else settings.max_age
        # A list that is only filtered here is one request whatever the arguments, so its record serves all alike.
        if moment < math.inf and (tool.paging or not all(param.local for param in tool.params.values())):
            max_age = min(max_age, max(0, began - moment))

        def recorded() -> tuple[Result | None, list[CacheEntry], float]:
            known, changed_at = self._current(request)
            # Of what may differ a moment later, only what came in while this call was waiting is fresh enough.
            fresh = [e for e in known if began - (max_age if e.size else 0) <= e.recorded_at <= time.time()]
            fresh = replay.generations(fresh)[0]
            return self._replay(tool, request, window, [fresh], fresh), known, changed_at

        hit, known, changed_at = recorded()
        if hit:
            return Reading(hit, 0, changed_at)
        # Single flight: callers that ask at once wait for the first. Requests share 4,096 locks.
        lock, call = self._cache.lock(request[:3]), f"{settings.origin} {request} {window} {most_pages}"
        note = Path(f"{lock.lock_file}.failure")
        with lock.acquire(poll_interval=0.02):
            hit, known, changed_at = recorded()
            if hit := hit or _noted_failure(note, call, began):
                return Reading(hit, 0, changed_at)
            download = Download(self._catalog, tool, args, settings, most_pages)
            result = self._record(tool, request, settings.origin, window, download, known)
            if result.error_class:
                result = _note_failure(note, call, result)
            return Reading(result, download.pages, self._current(request)[1])

    def _current(self, request: str) -> tuple[list[CacheEntry], float]:
        """The entries of the current version, and when the one before it was retired."""
        versions = self._cache.versions(request)
        return versions.pop(math.inf, []), max(versions, default=0.0)

    def _replay(
        self,
        tool: Tool,
        request: str,
        window: Window | None,
        groups: Sequence[Sequence[CacheEntry]],
        every: Sequence[CacheEntry],
    ) -> Result | None:
        exact = replay.as_recorded(every, window)
        # Of a real-time tool, the newest reading is wanted, whichever paging brought it.
        for group in groups if tool.realtime and every[:1] != exact[:1] else (exact, *groups):
            pieces = replay.cover(group, window)
            if pieces and (table := replay.join(self._cache, request, pieces, tuple(tool.fields))):
                return _result(table, window, [*(entry for entry, _ in reversed(pieces)), *group], "cache")
        return None

    def _record(
        self, tool: Tool, request: str, origin: str, window: Window | None, download: Download, known: list[CacheEntry]
    ) -> Result:
        stretch = download.stretch(window)
        if isinstance(stretch, Result):
            return stretch
        entry, content = pack(stretch, window)
        # One row can follow its twin, but a page of different rows does not.
        if len(set(stretch.rows)) > 1 and any(old.digest == entry.digest and old.start != entry.start for old in known):
            return pages.REPEATED
        changed = any(replay.contradicts(entry, old) or self._differs(tool, request, old, stretch) for old in known)
        for old in () if changed or tool.realtime else _witnesses(entry, known):
            again = download.stretch(Window(old.start, old.size))
            if isinstance(again, Result):
                return again
            if changed := again.start + len(again.rows) < old.stop or self._differs(tool, request, old, again):
                break
        if changed:
            self._cache.retire(request)
            if entry.start and not tool.realtime and any(old.size for old in known):
                return pages.SHIFTED
            known = []
        self._cache.record(tool.platform.name, origin, request, entry, content)
        fields = tuple(tool.fields) or stretch.columns
        rows = stretch.rows[window.offset - entry.start :][: window.size] if window else stretch.rows
        return _result((fields, project(stretch.columns, rows, fields)), window, [entry, *known], "live")

    def _differs(self, tool: Tool, request: str, old: CacheEntry, stretch: Stretch) -> bool:
        """Whether a row that both have has changed."""
        start, stop = max(old.start, stretch.start), min(old.stop, stretch.start + len(stretch.rows))
        if start >= stop:
            return False
        fields = tuple(tool.fields) or stretch.columns
        then = replay.join(self._cache, request, [(old, slice(start - old.start, stop - old.start))], fields)
        now = stretch.rows[start - stretch.start : stop - stretch.start]
        return then != (fields, project(stretch.columns, now, fields))


def _note_failure(note: Path, call: str, failure: Result) -> Result:
    """A failure is not cached, so waiting callers get it from a note. It keeps no link, which could hold the key."""
    told = {name: getattr(failure, name) for name in ("error_class", "code", "message", "outage")}
    write_text(note, json.dumps([call, time.time(), told], ensure_ascii=False))
    return replace(Result(**told), source="live")


def _noted_failure(note: Path, call: str, since: float) -> Result | None:
    try:
        noted, failed_at, told = json.loads(note.read_bytes())
    except (OSError, ValueError):
        return None
    return replace(Result(**told), source="live") if noted == call and since <= failed_at <= time.time() else None


def _result(table: replay.Table, window: Window | None, entries: Sequence[CacheEntry], source: str) -> Result:
    """The first of `entries` gave the table's last rows. The others may know the total."""
    final, count = entries[0], len(table[1])
    partial = final.partial and (not window or window.offset + window.size > final.stop)
    total = next((entry.total for entry in entries if entry.total is not None), None)
    if partial:
        total = total if (total or 0) > final.stop else None
    elif total is None and not window:
        total = count
    return Result(*table, total, source=source, partial=partial)


def _witnesses(entry: CacheEntry, known: Sequence[CacheEntry]) -> list[CacheEntry]:
    """The recorded pages to read again before a new one joins them, since rows can move while the total stays.

    Those on either side show whether a row was repeated or skipped. The page that completes the table needs all.
    """
    if not entry.size or any(old.start <= entry.start and entry.stop <= old.stop for old in known):
        return []
    others = [old for old in known if old.size and (old.start < entry.start or old.stop > entry.stop)]
    if replay.cover([entry, *known], None):
        return others
    earlier = sorted((old for old in others if old.start < entry.start), key=lambda old: old.stop)
    later = sorted((old for old in others if old.start >= entry.start), key=lambda old: old.start)
    return earlier[-1:] + later[:1]


def _changes_by_itself(tool: Tool, args: Mapping[str, str]) -> bool:
    return tool.realtime or any(param.default == "{today}" and name not in args for name, param in tool.params.items())
