"""Downloading whole tables into a mirror, page by page."""

import datetime as dt
import json
import tempfile
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from kopa_env.backends.live import pages
from kopa_env.backends.live.backend import open_recorded
from kopa_env.backends.live.settings import settings_for
from kopa_env.catalog import Catalog
from kopa_env.mirror.backend import open_mirror
from kopa_env.mirror.draft import Part, WriteResult, check_target, editing
from kopa_env.mirror.pull_journal import Journal, SavedPage, open_journal
from kopa_env.mirror.pull_plan import Args, PullCall, PullPlan, check_earlier, plan_pull
from kopa_env.specs.backend import Backend, Result, Row, Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path

_RESTARTS = 2
_PARTIAL = Result(error_class="bad_request", code="partial")
_RESUME = "The pages so far are kept, and the same command goes on from them."

Ask = Callable[[Tool, Mapping[str, str], Window | None], Result]


class PullProgress(NamedTuple):
    tool: str
    done: float
    """Calls, with the share that has come of the one under way."""
    calls: int
    rows: int


def pull(
    path: str | Path,
    catalog: Catalog,
    names: Sequence[str],
    given: Sequence[Mapping[str, Any]] = (),
    each: Mapping[str, str] | None = None,
    *,
    source: Backend | None = None,
    today: dt.date | None = None,
    replace: bool = False,
    restart: bool = False,
    recheck: bool = True,
    progress: Callable[[PullProgress], None] = lambda progress: None,
) -> list[WriteResult]:
    """Download the tables of the tools in `names` into the mirror at `path`. Each is written when its calls are in.

    `given` holds the arguments of each call, and `each` maps a parameter to the `TOOL.FIELD` whose values it takes.
    Without a `source`, the real services are asked. `today` pins the mirror's date, and `replace` drops a table's rows.
    `restart` discards the pages of an unfinished pull. `recheck` reads a live call's pages again once it has the last.
    """
    tools = [catalog.tool(name) for name in dict.fromkeys(names)]
    check_target(path := user_path(path))
    with open_journal(path) as journal:
        ask: Ask
        live = source is None
        if source is None:
            source = open_recorded(catalog, journal.scratch / "cache.sqlite", online=True)
            ask = partial(_ask_afresh, catalog, journal.scratch)
        else:
            ask = source.call
        pulls = []
        for tool in tools:
            if (offered := source.offer(tool)) is None:
                raise KopaError(f"{source.source} has no data for {tool.name}")
            plan = plan_pull(path, offered, given, each or {}, source.today, replace)
            pulls.append(_TablePull(plan, source, journal, ask, recheck and live))
        written = []
        for one in pulls:
            if restart:
                one.forget()
            one.download(progress)
            written.append(one.store(path, today, replace))
        # Only now, or a pull of two tools that stops in the second would ask for the first again.
        for one in pulls:
            one.forget()
        return written


def _ask_afresh(catalog: Catalog, scratch: Path, tool: Tool, args: Mapping[str, str], window: Window | None) -> Result:
    """With a cache of its own, since one that has the page would answer in the service's place."""
    with tempfile.TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as folder:
        return open_recorded(catalog, Path(folder) / "cache.sqlite", online=True).call(tool, args, window)


class _TablePull:
    def __init__(self, plan: PullPlan, backend: Backend, journal: Journal, ask: Ask, recheck: bool) -> None:
        self._plan, self._tool, self._backend, self._journal, self._ask = plan, plan.tool, backend, journal, ask
        self._recheck = recheck and not plan.tool.realtime
        self._origin = _origin(backend, plan.tool)
        self._counts: dict[str, int] = {}
        self._supplied: dict[str, dict[str, list[str]]] = {}
        """For each hidden filter's column, and each call, the cell of every row."""
        self._notes: list[str] = []

    def forget(self) -> None:
        plan = self._plan
        added = [{}, *({name: value} for name, values in plan.hidden.items() for value in values)]
        self._journal.forget(self._id(key, one) for key in plan.calls for one in added)

    def download(self, progress: Callable[[PullProgress], None]) -> None:
        calls, rows = self._plan.calls, 0
        for done, (key, call) in enumerate(calls.items()):
            for page in self._pages(self._id(key), call, self._recheck):
                if isinstance(page, Result):
                    self._fail(call, page)
                    self._notes.append(f"{_args_text(call)}: refused, and not stored: {_failure_text(page)}")
                    break
                count = page.start + len(page.rows)
                share = 1 if page.last else count / page.total if page.total else 0
                progress(PullProgress(self._tool.name, done + min(share, 1), len(calls), rows + count))
                if page.last:
                    self._counts[key] = count
                    rows += count
        if not self._counts:
            raise KopaError(f"{self._tool.name}: every call was refused, as with {self._notes[0]}")
        for name in self._plan.hidden:
            cells = {}
            for key in self._counts:
                if (found := self._values_of(name, key)) is None:
                    break
                cells[key] = found
            else:
                self._supplied[self._tool.column_of(name)] = cells

    def store(self, path: Path, today: dt.date | None, replace: bool) -> WriteResult:
        plan, tool = self._plan, self._tool
        columns = tuple(sorted({*plan.columns, *self._supplied}))
        answered = PullPlan(tool, columns, {key: plan.calls[key] for key in self._counts})
        parts = {key: Part(self._rows(key, columns), self._origin, self._backend.today) for key in self._counts}
        with editing(path, today) as draft:
            if not replace:
                check_earlier(path, plan)  # A load may have come in between.
            before = draft.count(tool)
            kept = {key: part for key, part in draft.earlier(tool) if not replace and answered.keeps(key)}
            count = draft.put(tool, columns, parts, kept)
            if not count:
                self.forget()
                raise KopaError(f"{tool.name}: the service has no rows for these arguments, so nothing is stored")
        return WriteResult(tool.name, count, before, self._notes + self._disagreements(path))

    def _id(self, key: str, added: Args | None = None) -> str:
        """A call's name in the journal."""
        tool = self._tool
        shape = [self._origin, tool.name, list(tool.fields), _page_size(tool, self._plan.calls[key])]
        return json.dumps([*shape, key, *(added or {}).items()], ensure_ascii=False)

    def _values_of(self, name: str, key: str) -> list[str] | None:
        """The value of a hidden filter that finds each of a call's rows. None unless its values share the rows out."""
        whole, values = self._plan.calls[key], self._plan.hidden[name]
        calls = {value: PullCall(whole.args | {name: value}, whole.cells) for value in values}
        if not self._journal.latest(self._id(key, {name: values[0]})):  # The totals may show that it is no use.
            totals = [self._total(call) for call in calls.values()]
            if None not in totals and sum(filter(None, totals)) != self._counts[key]:
                return None
        rows = list(self._journal.rows(self._id(key)))
        # A column that only counts a reply's rows differs from one call to the next.
        same = [n for n in range(len(self._tool.fields)) if any(row[n] != str(at) for at, row in enumerate(rows, 1))]
        found: dict[Row, list[str]] = {}
        for value, call in calls.items():
            call_id = self._id(key, {name: value})
            *_, last = self._pages(call_id, call, recheck=False)
            if isinstance(last, Result):
                self._fail(call, last)
                return None
            for row in self._journal.rows(call_id):
                found.setdefault(tuple([row[n] for n in same]), []).append(value)
        cells = [left.pop() for row in rows if (left := found.get(tuple([row[n] for n in same])))]
        return cells if len(cells) == len(rows) and not any(found.values()) else None

    def _total(self, call: PullCall) -> int | None:
        paging = self._tool.paging
        if not (paging and paging.counts and _page_size(self._tool, call)):
            return None
        result = self._ask(self._tool, call.args, Window(0, 1))
        if result.error_class:
            self._fail(call, result)
        return result.total

    def _pages(self, call_id: str, call: PullCall, recheck: bool) -> Iterator[SavedPage | Result]:
        """Ends with the last page or with a failure."""
        page = self._journal.latest(call_id)
        if page and self._tool.realtime and not page.last:  # Pages of two moments would not make one reading.
            self._journal.forget([call_id])
        for restarts_left in range(_RESTARTS, -1, -1):
            failure = yield from self._attempt(call_id, call, recheck)
            if failure is None:
                return
            shifted = failure.code == pages.SHIFTED.code
            if shifted or failure is _PARTIAL:
                self._journal.forget([call_id])
            if not (shifted and restarts_left):
                yield failure
                return

    def _attempt(self, call_id: str, call: PullCall, recheck: bool) -> Generator[SavedPage, None, Result | None]:
        tool, size, page = self._tool, _page_size(self._tool, call), self._journal.latest(call_id)
        while not (page and page.last):
            start = page.start + len(page.rows) if page else 0
            result = self._ask(tool, call.args, Window(start, size) if size else None)
            if result.error_class:
                return result
            if page and page.total is not None and (result.total != page.total or not result.rows):
                return pages.SHIFTED
            if page and len(set(page.rows)) > 1 and list(result.rows) == list(page.rows):
                return pages.REPEATED
            end = start + len(result.rows)
            last = not size or len(result.rows) < size or (result.total is not None and end >= result.total)
            if result.partial:
                return _PARTIAL
            page = SavedPage(start, result.total, last, result.rows)
            self._journal.add(call_id, page)
            if not last:
                yield page
        if (page.total or 0) > page.start + len(page.rows):
            return _PARTIAL
        # Rows can move or change while the total stays. If each page is still the same after the last one has come,
        # then all of them were true together.
        while recheck and size and (earlier := self._journal.next_to_recheck(call_id)):
            result = self._ask(tool, call.args, Window(earlier.start, size))
            if result.error_class:
                return result
            if list(result.rows) != list(earlier.rows):
                return pages.SHIFTED
            self._journal.rechecked(call_id, earlier)
        yield page
        return None

    def _fail(self, call: PullCall, result: Result) -> None:
        """Raise, unless this call's arguments were refused. Anything else would meet the next call, or lose rows."""
        said, platform = _failure_text(result), self._tool.platform.name
        place = f"{self._tool.name} with {_args_text(call)}"
        if result.error_class == "quota" or result.code == "over_budget":
            raise KopaError(
                f"today's budget for {platform} is spent ({said}), with {len(self._counts):,} of "
                f"{len(self._plan.calls):,} calls of {self._tool.name} done. {_RESUME} "
                f"KOPA_{platform.upper()}_PER_DAY sets the budget."
            )
        if result is _PARTIAL or result.code == pages.OUT_OF_REACH.code:
            raise KopaError(
                f"{place}: the service has more rows than it gave, and no known way to ask for them, so nothing is "
                "stored; describe its paging in the spec, or pull it in narrower --args"
            )
        if result.code == "page_limit":
            raise KopaError(
                f"{place}: the result has more pages than one call may take, so nothing is stored; "
                f"raise KOPA_{platform.upper()}_MAX_PAGES, or pull it in narrower --args"
            )
        if result.code == pages.SHIFTED.code:
            raise KopaError(
                f"{place}: the rows changed while their pages were read, so nothing is stored; try again, "
                "pull it in narrower --args, or accept pages of different moments with --no-recheck"
            )
        if result.error_class != "bad_request":
            raise KopaError(f"{place}: {result.error_class}: {said} {_RESUME}")

    def _rows(self, key: str, columns: Sequence[str]) -> Iterator[Row]:
        fields = list(self._tool.fields)
        cells = {column.lower(): value for column, value in self._plan.calls[key].cells.items()}
        # A field that the service leaves out of every row is not echoed either.
        silent = {index for index, name in enumerate(fields) if name.lower() in cells}
        for row in self._journal.rows(self._id(key)) if silent else ():
            silent = {index for index in silent if not row[index]}
        shown = {name: index for index, name in enumerate(fields) if index not in silent}
        for number, row in enumerate(self._journal.rows(self._id(key))):
            cells |= {column.lower(): values[key][number] for column, values in self._supplied.items()}
            yield tuple([row[shown[name]] if name in shown else cells[name.lower()] for name in columns])

    def _disagreements(self, path: Path) -> list[str]:
        """A spec that misjudges how the service compares would make the mirror answer otherwise."""
        with closing(open_mirror(path)) as mirror:
            tool = mirror.offer(self._tool) or self._tool
            found = {key: len(mirror.call(tool, self._plan.calls[key].args).rows) for key in self._counts}
        lost = ", ".join(name for name in self._tool.params if name not in tool.params)
        withdrawn = f"the rows do not show what {lost} compares, so the mirror offers no such filter; --args keeps one"
        return [withdrawn] * bool(lost) + [
            f"{_args_text(self._plan.calls[key])}: the service gave {count:,} rows, and the mirror finds {found[key]:,}"
            for key, count in self._counts.items()
            if found[key] != count
        ]


def _page_size(tool: Tool, call: PullCall) -> int | None:
    """None where a result can only be had from its start, as by a cursor, and so is asked for whole."""
    paging = tool.paging
    if not paging or not (paging.numbered and paging.size_param) or any(tool.params[name].local for name in call.args):
        return None
    return min(paging.largest, paging.batch or paging.largest)


def _origin(backend: Backend, tool: Tool) -> str:
    if backend.source == "live":
        return settings_for(tool.platform).origin or f"{tool.platform.title} ({tool.platform.base_url})"
    return f"{backend.source} (invented data)" if backend.source.startswith("sandbox") else backend.source


def _failure_text(failure: Result) -> str:
    return " ".join(filter(None, [failure.code, failure.message]))


def _args_text(call: PullCall) -> str:
    return json.dumps(call.args, ensure_ascii=False)
