"""Downloading whole tables into a mirror, page by page."""

import datetime as dt
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from kopa_env.backends import pages
from kopa_env.backends.base import Backend, Result, Row, Window
from kopa_env.backends.live import open_recorded
from kopa_env.backends.opening import open_backend
from kopa_env.backends.settings import settings_for
from kopa_env.errors import KopaError
from kopa_env.tools.catalog import Catalog
from kopa_env.tools.spec import Tool
from kopa_env.world.mirror import open_mirror
from kopa_env.world.mirror_draft import Part, Written, check_target, editing
from kopa_env.world.pull_journal import Journal, Page, journal_of
from kopa_env.world.pull_plan import Call, Plan, check_earlier, plan_pull

_RESTARTS = 2
_RESUME = "The pages so far are kept, and the same command goes on from them."


class Progress(NamedTuple):
    tool: str
    done: float
    """Calls, with the share that has come of the one under way."""
    calls: int
    rows: int


def pull(
    path: Path,
    catalog: Catalog,
    names: Sequence[str],
    given: Sequence[Mapping[str, Any]] = (),
    each: Mapping[str, str] | None = None,
    *,
    backend: str = "live",
    world_seed: int | None = None,
    today: dt.date | None = None,
    replace: bool = False,
    restart: bool = False,
    progress: Callable[[Progress], None] = lambda progress: None,
) -> list[Written]:
    """Each tool's table is written when all of its calls are in. `restart` discards the pages of an unfinished pull."""
    tools = [catalog.tool(name) for name in dict.fromkeys(names)]
    check_target(path)
    with journal_of(path) as journal:
        if backend == "live" and world_seed is None:  # The shared cache would answer with what it recorded long ago.
            source = open_recorded(catalog, journal.scratch / "cache.sqlite", online=True)
        else:
            source = open_backend(backend, catalog, world_seed)
        pulls = []
        for tool in tools:
            if (offered := source.offer(tool)) is None:
                raise KopaError(f"{source.source} has no data for {tool.name}")
            plan = plan_pull(path, offered, given, each or {}, source.today, replace)
            pulls.append(_Pull(plan, source, journal))
        written = []
        for one in pulls:
            if restart:
                journal.forget(one.ids.values())
            one.download(progress)
            written.append(one.store(path, today, replace))
        # Only now, or a pull of two tools that stops in the second would ask for the first again.
        journal.forget(call for one in pulls for call in one.ids.values())
        return written


class _Pull:
    def __init__(self, plan: Plan, backend: Backend, journal: Journal) -> None:
        self._plan, self._tool, self._backend, self._journal = plan, plan.tool, backend, journal
        self._origin = _origin(backend, plan.tool)
        shape = [self._origin, plan.tool.name, list(plan.tool.fields), plan.tool.paging and plan.tool.paging.largest]
        self.ids = {key: json.dumps([*shape, key], ensure_ascii=False) for key in plan.calls}
        self._counts: dict[str, int] = {}
        self._notes: list[str] = []

    def download(self, progress: Callable[[Progress], None]) -> None:
        calls, rows = self._plan.calls, 0
        for done, (key, call) in enumerate(calls.items()):
            for page in self._pages(self.ids[key], call):
                if isinstance(page, Result):
                    self._fail(call, page)
                    break
                count = page.start + len(page.rows)
                share = 1 if page.last else count / page.total if page.total else 0
                progress(Progress(self._tool.name, done + min(share, 1), len(calls), rows + count))
                if page.last:
                    self._counts[key] = count
                    rows += count
                    if page.total and page.total > count:
                        self._notes.append(
                            f"{_shown(call)}: the service counts {page.total:,} rows, and gave {count:,}"
                        )
        if not self._counts:
            raise KopaError(f"{self._tool.name}: every call was refused, as with {self._notes[0]}")

    def store(self, path: Path, today: dt.date | None, replace: bool) -> Written:
        plan, tool = self._plan, self._tool
        answered = Plan(tool, plan.columns, {key: plan.calls[key] for key in self._counts})
        parts = {key: Part(self._rows(key), self._origin, self._backend.today) for key in self._counts}
        with editing(path, today) as draft:
            if not replace:
                check_earlier(path, plan)  # A load may have come in between.
            before = draft.count(tool)
            count = draft.put(tool, plan.columns, parts, keep=lambda key: not replace and answered.keeps(key))
            if not count:
                self._journal.forget(self.ids.values())
                raise KopaError(f"{tool.name}: the service has no rows for these arguments, so nothing is stored")
        return Written(tool.name, count, before, self._notes + self._disagreements(path))

    def _pages(self, call_id: str, call: Call) -> Iterator[Page | Result]:
        """Ends with the last page or with a failure."""
        tool, restarts = self._tool, 0
        page = self._journal.latest(call_id)
        if page and tool.realtime and not page.last:  # Pages of two moments would not make one reading.
            self._journal.forget([call_id])
            page = None
        while not (page and page.last):
            start = page.start + len(page.rows) if page else 0
            window = Window(start, tool.paging.largest) if tool.paging else None
            result = self._backend.call(tool, call.args, window)
            if page and not result.error_class:
                # The backend sees this too, but only among the pages of one run.
                if page.total is not None and (result.total != page.total or not result.rows):
                    result = pages.SHIFTED
                elif len(set(page.rows)) > 1 and list(result.rows) == list(page.rows):
                    result = pages.REPEATED
            if result.code == pages.SHIFTED.code:
                self._journal.forget([call_id])
                page, restarts = None, restarts + 1
                if restarts <= _RESTARTS:
                    continue
            if result.error_class:
                yield result
                return
            end = start + len(result.rows)
            last = not window or len(result.rows) < window.size or (result.total is not None and end >= result.total)
            page = Page(start, result.total, last, result.rows)
            self._journal.add(call_id, page)
            if not last:
                yield page
        yield page

    def _fail(self, call: Call, result: Result) -> None:
        """A refusal of one call's arguments is noted. Anything else would meet the next call too."""
        said = " ".join(filter(None, [result.code, result.message]))
        if result.error_class == "quota" or result.code == "over_budget":
            platform = self._tool.platform.name
            raise KopaError(
                f"today's budget for {platform} is spent ({said}), with {len(self._counts):,} of "
                f"{len(self._plan.calls):,} calls of {self._tool.name} done. {_RESUME} "
                f"KOPA_{platform.upper()}_PER_DAY sets the budget."
            )
        if result.error_class != "bad_request":
            raise KopaError(f"{self._tool.name} with {_shown(call)}: {result.error_class}: {said} {_RESUME}")
        self._notes.append(f"{_shown(call)}: refused, and not stored: {said}")

    def _rows(self, key: str) -> Iterator[Row]:
        fields = list(self._tool.fields)
        cells = {column.lower(): value for column, value in self._plan.calls[key].cells.items()}
        # A field that the service leaves out of every row is not echoed either.
        silent = {index for index, name in enumerate(fields) if name.lower() in cells}
        for row in self._journal.rows(self.ids[key]) if silent else ():
            silent = {index for index in silent if not row[index]}
        shown = {name: index for index, name in enumerate(fields) if index not in silent}
        for row in self._journal.rows(self.ids[key]):
            yield tuple([row[shown[name]] if name in shown else cells[name.lower()] for name in self._plan.columns])

    def _disagreements(self, path: Path) -> list[str]:
        """A spec that misjudges how the service compares would make the mirror answer otherwise."""
        with closing(open_mirror(path)) as mirror:
            tool = mirror.offer(self._tool) or self._tool
            found = {key: len(mirror.call(tool, self._plan.calls[key].args).rows) for key in self._counts}
        return [
            f"{_shown(self._plan.calls[key])}: the service gave {count:,} rows, and the mirror finds {found[key]:,}"
            for key, count in self._counts.items()
            if found[key] != count
        ]


def _origin(backend: Backend, tool: Tool) -> str:
    if backend.source == "live":
        return settings_for(tool.platform).origin or f"{tool.platform.title} ({tool.platform.base_url})"
    return f"{backend.source} (invented data)" if backend.source.startswith("sandbox") else backend.source


def _shown(call: Call) -> str:
    return json.dumps(call.args, ensure_ascii=False)
