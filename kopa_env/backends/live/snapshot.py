"""A live service as one episode sees it: the rows of the task's plan stand still, and other calls have a budget."""

import datetime as dt
import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kopa_env.backends.live import pages
from kopa_env.specs.backend import Backend, Reading, Result, Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import Phrase

OVER_BUDGET = "over_budget"
SMALL_PAGES = 10
"""A result of the plan is held whole if it has no more pages than this, even where the plan reads only the first."""
EPISODE_PAGES = 300
"""The pages that an episode's calls outside the plan may fetch in all. A call's first page is always allowed."""

_TOO_MANY_FAILURES = Result(
    error_class="bad_request", code="failure_limit", message=Phrase("too_many_failures"), source="live"
)
_CHANGED = Result(error_class="bad_request", code="data_changed", message=Phrase("rows_changed"), source="live")

_Request = tuple[str, frozenset[tuple[str, str]]]


class PlanCallFailed(Exception):
    """A call of the plan has failed."""

    def __init__(self, tool: Tool, result: Result) -> None:
        super().__init__(" ".join(filter(None, [f"{tool.name}: {result.error_class}:", result.code, result.message])))
        self.for_quota = _lacks_quota(result)


class _Held(NamedTuple):
    tool: Tool
    args: Mapping[str, str]
    window: Window | None
    reading: Reading

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.reading.result.rows) / self.tool.paging.largest)) if self.tool.paging else 1

    def part(self, window: Window | None) -> Result | None:
        """The rows of that window, or all rows, if they are among these."""
        result = self.reading.result
        if window == self.window:
            return result
        start, stop = (window.offset, window.offset + window.size) if window else (0, math.inf)
        first = self.window.offset if self.window else 0
        end = first + len(result.rows)
        is_last = not self.window or len(result.rows) < self.window.size or end == result.total
        if start < first or (stop > end and (result.partial or not is_last)):
            return None
        if window is None:
            return replace(result, total=end)
        total = result.total if not self.tool.paging or self.tool.paging.counts else None
        return replace(result, rows=result.rows[start - first :][: window.size], total=total, partial=False)


class Snapshot(Backend):
    """A backend that holds on to what it answers until `seal`, and answers from that thereafter. It has no outage.

    `moment` asks for the rows as they were then: an earlier version on `cached`, and no older record on `live`.
    """

    source = "live"

    def __init__(self, backend: Backend, moment: float = math.inf) -> None:
        self._backend = backend
        self._moment = moment
        self._held: dict[_Request, list[_Held]] = {}
        self._sealed = False
        self._failures_left = 0
        self._pages_left = EPISODE_PAGES
        self._versions: dict[_Request, float] = {}
        self.earlier: float | None = None
        """The `moment` at which one of the held results would be its previous version, if there is one."""
        self.replayed = False
        """The rows come from `cached`, where nothing changes or fails."""

    @property
    def outspent_plan(self) -> bool:
        """Whether the calls outside the plan have fetched more pages than the plan's own rows fill."""
        held = (one for request in self._held.values() for one in request)
        return EPISODE_PAGES - self._pages_left > sum(one.pages for one in held)

    @property
    def today(self) -> dt.date:
        return self._backend.today

    def offer(self, tool: Tool) -> Tool | None:
        return self._backend.offer(tool)

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        request = tool.name, frozenset(item for item in args.items() if item[1])
        if found := self._find(request, window):
            return found
        if self._sealed:
            return self._outside_plan(request, tool, args, window)
        result = self._hold(request, tool, args, window)
        if result.error_class:
            raise PlanCallFailed(tool, result)
        return result

    def widen(self) -> None:
        """Also hold what the plan's calls give under another paging: all of a small result, or else a largest page."""
        for request, [(tool, args, _, reading), *_] in list(self._held.items()):
            if not tool.paging or self._find(request, None):
                continue
            small = (reading.result.total or math.inf) <= SMALL_PAGES * tool.paging.largest
            for window in (None, Window(0, tool.paging.largest))[not small :]:
                result = self._find(request, window) or self._hold(request, tool, args, window, SMALL_PAGES)
                if result.outage or _lacks_quota(result):
                    raise PlanCallFailed(tool, result)
                if not result.error_class:
                    break

    def seal(self, failures: int = 0) -> None:
        """Hold nothing further. Other calls are passed on until the service has dropped so many of them."""
        self._sealed, self._failures_left = True, failures

    def _find(self, request: _Request, window: Window | None) -> Result | None:
        return next(filter(None, (held.part(window) for held in self._held.get(request, ()))), None)

    def _hold(
        self, request: _Request, tool: Tool, args: Mapping[str, str], window: Window | None, most: int | None = None
    ) -> Result:
        reading = self._backend.read(tool, args, window, most, self._moment)
        self.replayed |= reading.replayed
        if reading.replayed and reading.changed_at:
            self.earlier = max(self.earlier or 0.0, reading.changed_at)
        if not reading.result.error_class:
            earlier = self._held.get(request, [])
            kept = [held for held in earlier if tool.realtime or held.reading.changed_at == reading.changed_at]
            self._held[request] = [_Held(tool, dict(args), window, reading), *kept]
        return reading.result

    def _outside_plan(self, request: _Request, tool: Tool, args: Mapping[str, str], window: Window | None) -> Result:
        if not self._failures_left:
            return _TOO_MANY_FAILURES
        try:
            self._backend.offer(tool)
        except KopaError:  # Search finds the tools of a platform whose key is not set, as it does on `cached`.
            return Result(error_class="blocked", message=Phrase("no_key"), source="live")
        result, fetched, version, _ = self._backend.read(tool, args, window, max(1, self._pages_left), self._moment)
        self._pages_left -= fetched
        if not result.error_class and not tool.realtime:
            if request in self._held and version != self._held[request][0].reading.changed_at:
                return _CHANGED
            if not window or not window.offset:
                self._versions[request] = version
            elif self._versions.setdefault(request, version) != version:
                result = replace(pages.SHIFTED, source=result.source)
        # Such a call does not count toward the episode's call limit, so nothing else would bound its requests.
        self._failures_left -= result.error_class == "transient"
        return replace(result, outage=False)


class Void(Snapshot):
    """The backend of an invalid episode: each call is an outage, for this reason."""

    def __init__(self, backend: Backend, reason: str) -> None:
        super().__init__(backend)
        self._outage = Result(error_class="blocked", message=reason, outage=True, source="live")

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        return self._outage


def _lacks_quota(result: Result) -> bool:
    return result.error_class == "quota" or result.code == OVER_BUDGET
