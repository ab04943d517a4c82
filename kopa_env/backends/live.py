"""`live` asks the real services and records what they answer. `cached` replays that, with no network."""

import datetime as dt
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from kopa_env.backends import client, pages, quota, replay
from kopa_env.backends.base import Backend, Result, Window
from kopa_env.backends.cache import Cache, Entry, default_path, pack, request_id
from kopa_env.backends.filters import apply_local
from kopa_env.backends.flights import flight
from kopa_env.backends.keys import require_key
from kopa_env.backends.settings import Settings, settings_for, today_in_korea
from kopa_env.errors import KopaError
from kopa_env.platforms.dialect import Dialect
from kopa_env.platforms.records import project, sources
from kopa_env.platforms.replies import dialect_of
from kopa_env.tools.catalog import Catalog
from kopa_env.tools.spec import Platform, Tool

_MISS = Result(error_class="miss", message="이 호출은 기록되어 있지 않아 답할 수 없습니다.", source="cache")
_NARROW = "조건을 좁혀 다시 조회하세요."


def open_recorded(catalog: Catalog, path: Path | None, online: bool) -> Backend:
    cache = Cache((path or default_path()).absolute())
    # A cache that was named must exist, since a mistyped name would otherwise pass as a run of misses.
    if cache.path.exists() or (path and not online):
        cache.verify()
    return RecordedBackend(catalog, cache, online)


def probe(catalog: Catalog, platform: Platform, dialect: Dialect | None = None) -> Result | None:
    """The cheap call of a platform, or of its service in that dialect, never from the cache; None if it has none."""
    tools = {tool.name: tool for tool in catalog.spec(platform.name).tools}
    call = next((call for call in (dialect and dialect.probe, platform.probe) if call and call.tool in tools), None)
    if call is None:
        return None
    tool = tools[call.tool]
    args = {name: value for name, value in call.args.items() if not _is_local(tool, name)}
    return client.fetch(tool, args, Window(0, 1) if tool.paging else None)


class RecordedBackend:
    source = "live"

    def __init__(self, catalog: Catalog, cache: Cache, online: bool) -> None:
        self._catalog = catalog
        self._cache = cache
        self._online = online
        self._tables = replay.Tables(cache)

    def __reduce__(self) -> tuple[Any, ...]:
        return RecordedBackend, (self._catalog, self._cache, self._online)

    @property
    def today(self) -> dt.date:
        return today_in_korea()

    def offer(self, tool: Tool) -> Tool | None:
        if self._online:  # A missing key is reported at reset, not in the middle of an episode.
            require_key(tool.platform, dialect_of(tool).key_name)
        return tool

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        if window and (window.offset < 0 or window.size < 1):
            raise KopaError(f"{window} is not a stretch of a result")
        for name, value in args.items():
            if any("\ud800" <= character <= "\udfff" for character in value):
                return Result(error_class="bad_request", message=f"{name} 값에 깨진 글자가 있습니다.", source="live")
        local = {name: value for name, value in args.items() if value and _is_local(tool, name)}
        sent = {name: value for name, value in args.items() if value and name not in local}
        if tool.paging and not local:
            result = self._answer(tool, sent, window)
        else:
            result = self._answer(tool, sent, None)
            if local and not result.error_class:
                rows = apply_local(tool, local, result.columns, list(result.rows))[: tool.limit]
                result = replace(result, rows=rows, total=len(rows))
            if window:
                result = replace(result, rows=result.rows[window.offset : window.offset + window.size])
        return replace(result, total=None) if window and tool.paging and not tool.paging.counts else result

    def _answer(self, tool: Tool, args: dict[str, str], window: Window | None) -> Result:
        request = request_id(tool, args)
        if not self._online:
            entries = self._cache.entries(request) if self._cache.path.exists() else []
            return self._replay(tool, request, window, replay.generations(entries), entries) or _MISS

        began = time.time()
        settings = settings_for(tool.platform)
        require_key(tool.platform, dialect_of(tool).key_name)
        self._cache.create()
        self._cache.check_origin(tool.platform.name, settings.origin)

        def current() -> list[Entry]:
            entries = self._cache.entries(request)
            if _changes_by_itself(tool, args):  # Only what came in while this call was waiting is fresh enough.
                entries = [entry for entry in entries if began <= entry.recorded_at <= time.time()]
            return replay.generations(entries)[0]

        entries = current()
        if hit := self._replay(tool, request, window, [entries], entries):
            return hit
        with flight(self._cache.locks, request, f"{settings.origin} {request} {window}") as shared:
            entries = current()
            if hit := self._replay(tool, request, window, [entries], entries) or shared.failure_since(began):
                return hit
            result = self._fetch(tool, args, window, settings, request, entries)
            return shared.fail(replace(result, source="live")) if result.error_class else result

    def _replay(
        self, tool: Tool, request: str, window: Window | None, groups: Sequence[Sequence[Entry]], every: Sequence[Entry]
    ) -> Result | None:
        exact = replay.as_recorded(every, window)
        # Of a real-time tool, the newest reading is wanted, whichever paging brought it.
        for group in groups if tool.realtime and every[:1] != exact[:1] else (exact, *groups):
            pieces = replay.cover(group, window)
            if pieces and (table := self._tables.join(request, pieces, tuple(tool.fields))):
                total = next((entry.total for entry in (pieces[0][0], *group) if entry.total is not None), None)
                return Result(*table, total if window or total is not None else len(table[1]), source="cache")
        return None

    def _fetch(
        self,
        tool: Tool,
        args: dict[str, str],
        window: Window | None,
        settings: Settings,
        request: str,
        known: list[Entry],
    ) -> Result:
        platform = tool.platform
        underway = False

        def permit(fetched: int, needed: int) -> Result | None:
            nonlocal underway
            underway = True
            if fetched + needed > settings.max_pages:
                message = f"결과가 {settings.max_pages:,}페이지를 넘어 한 번에 가져올 수 없습니다. {_NARROW}"
                return Result(error_class="bad_request", code="page_limit", message=message)
            if (left := quota.remaining(platform.name, settings)) is not None and needed > left:
                message = f"남은 페이지를 모두 가져오면 오늘의 호출 한도를 넘습니다. {_NARROW}"
                return Result(error_class="bad_request", code="over_budget", message=message)
            return None

        ask = partial(client.fetch, tool, args)
        stretch = pages.gather(tool.paging, window, ask, permit) if tool.paging else pages.unpaged(ask(None))
        if isinstance(stretch, Result):
            # A quota that runs out among the further pages was spent by the size of the query.
            self_spent = underway and stretch.error_class == "quota"
            return replace(stretch, outage=not self_spent and self._is_down(tool, args, stretch))
        fields = tuple(tool.fields) or stretch.columns
        if stretch.rows and not any(sources(stretch.columns, field) for field in fields):
            return Result(
                error_class="bad_request", code="unknown_fields", message="응답에 아는 항목이 하나도 없습니다."
            )

        entry, content = pack(stretch)
        # One row can follow its twin, but a page of different rows does not.
        if len(set(stretch.rows)) > 1 and any(old.digest == entry.digest and old.start != entry.start for old in known):
            return pages.REPEATED
        self._cache.record(platform.name, settings.origin, request, entry, content)
        if entry.start and entry.total is not None and any(old.total not in (None, entry.total) for old in known):
            return pages.SHIFTED  # It is recorded all the same: that retires the older pages.
        rows = stretch.rows[window.offset - entry.start :][: window.size] if window else stretch.rows
        total = next((e.total for e in (entry, *known) if e.total is not None), None if window else len(rows))
        return Result(fields, project(stretch.columns, rows, fields), total, source="live")

    def _is_down(self, tool: Tool, args: Mapping[str, str], failure: Result) -> bool:
        """An outage voids the episode, so it takes a second failure, of a call that the agent did not write."""
        if failure.error_class == "bad_request" or failure in (pages.REPEATED, pages.SHIFTED, pages.SHORT):
            return False
        # A quota is often told by its wording, which may be the agent's own, repeated.
        words = [word for value in args.values() for word in value.lower().split() if len(word) > 1]
        echoed = any(word in failure.message.lower() for word in words)
        if failure.error_class == "quota" and not echoed:
            return True
        try:
            checked = probe(self._catalog, tool.platform, dialect_of(tool))
        except KopaError:  # The tool had a key of its own, and the probe has none.
            checked = None
        if checked is None:
            return failure.code == client.UNREACHABLE
        if checked.error_class == "auth":  # Keys are approved per service, and the probe's need not be among them.
            return failure.error_class == "auth"
        return checked.error_class not in (None, "bad_request")


def _is_local(tool: Tool, name: str) -> bool:
    return name in tool.params and tool.params[name].local


def _changes_by_itself(tool: Tool, args: Mapping[str, str]) -> bool:
    return tool.realtime or any(param.default == "{today}" and name not in args for name, param in tool.params.items())
