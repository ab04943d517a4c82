"""Runs one episode's calls, and holds what they leave behind: key tokens, results and the workspace."""

import random
import sys
from collections.abc import Mapping, Sequence
from typing import Any, cast

from pydantic import Field

from kopa_env.backends.rows import CachedRows, LazyRows, weigh
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.result_cache import MEMO
from kopa_env.specs.backend import Backend, Result, Window
from kopa_env.specs.spec import Platform, Tool
from kopa_env.support import phrases
from kopa_env.support.documents import Model
from kopa_env.support.errors import CallError
from kopa_env.tools import calculator, columns, observations, reducer, schemas
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.arguments import Names, Text, key_error, paging_args, read_model, read_request
from kopa_env.tools.budget import FETCHED_CELLS, PASS, Budget, Meter, cells_in
from kopa_env.tools.frames import Frame
from kopa_env.tools.pushdown import reduce_sparingly
from kopa_env.tools.registry import BoundTool
from kopa_env.tools.workspace import WRITERS, Workspace
from kopa_rewards.trace import Call

_TOKEN_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_RESULTS_KEPT = 256


class _Reduce(reducer.Query):
    results: Names = Field(min_length=1, max_length=100)
    find_columns: Names = Field(default=(), max_length=100)


class _FetchAll(Model):
    result: Text


class _Calculate(Model):
    expression: Text


_LOCAL: dict[str, type[Model]] = {
    schemas.REDUCER: _Reduce,
    schemas.FETCH_ALL: _FetchAll,
    schemas.CALCULATOR: _Calculate,
}


class Toolbox:
    def __init__(
        self,
        offers: Mapping[str, BoundTool],
        backend: Backend,
        rng: random.Random,
        style: observations.Style = "table",
        fault_rate: float = 0.0,
    ) -> None:
        self.offers = offers
        self.workspace = Workspace()
        self.outage = False
        self.budget = Budget()
        self._backend = backend
        self._rng = rng
        self._fault_rate = fault_rate
        self._presenter = observations.Renderer(style, schemas.REDUCER in offers)
        self._tokens: dict[str, str] = {}
        self._frames: dict[str, Frame] = {}
        self._results = 0

    def run(self, call: ToolCall) -> tuple[Call, str]:
        """The call as the trace records it, and the reply that the agent reads."""
        try:
            if call.error:
                raise CallError(call.error, "broken")
            offer = self.offers.get(call.name)
            if offer is None:
                raise CallError(phrases.UNKNOWN_TOOL.format(name=call.name), "unknown_tool")
            target = offer.target
            if target is None:
                return self._local(call)
            # Not isinstance, which is slow on a pydantic class.
            if type(target) is Platform:
                return self._issue_token(target, call.args)
            return self._request(cast(Tool, target), call.args)
        except CallError as error:
            return Call(call.name, call.args, error.kind), observations.error(error.kind, str(error))

    def renew(self) -> None:
        """For a server that has no episode to end: a new budget, and room for it at the cost of the oldest results."""
        self.budget, held = Budget(), 0
        for age, (name, frame) in enumerate(reversed(list(self._frames.items()))):
            held += 0 if isinstance(frame.rows, LazyRows) else cells_in(len(frame.rows), len(frame.columns))
            if age and (age >= _RESULTS_KEPT or held > FETCHED_CELLS):
                del self._frames[name]

    def _issue_token(self, platform: Platform, args: Mapping[str, Any]) -> tuple[Call, str]:
        if args:
            read_model(Model, {}, args)
        if platform.name not in self._tokens:
            self._tokens[platform.name] = "".join(self._rng.choices(_TOKEN_ALPHABET, k=8))
        return Call(platform.key_tool, {}), phrases.VALUE.format(value=self._tokens[platform.name])

    def _request(self, tool: Tool, given: Mapping[str, Any]) -> tuple[Call, str]:
        request = read_request(tool, given)
        recorded: dict[str, Any] = dict(request.args)
        if tool.paging and request.window:
            recorded |= paging_args(tool.paging, request.window)
        if key := tool.platform.key:
            recorded[key.param] = request.key
            if request.key != self._tokens.get(tool.platform.name):
                return Call(tool.name, recorded, "auth"), observations.error("auth", key_error(tool))
        return self._fetch(tool.name, recorded, tool, request.args, request.window)

    def _local(self, call: ToolCall) -> tuple[Call, str]:
        name = call.name
        if name in WRITERS:
            recorded = _recorded(self.workspace.write(name, call.args))
            return Call(name, recorded), phrases.DONE.format(name=observations.escape(recorded["name"]))
        request: Any = read_model(_LOCAL[name], schemas.local_tools()[name]["properties"], call.args)
        recorded = _recorded(request)
        if name == schemas.REDUCER and request.find_columns:
            if recorded.keys() != {"results", "find_columns"} or len(request.results) > 1:
                raise CallError(phrases.FIND_ALONE, "arguments")
            [frame] = self._frames_named(request.results)
            meter = self.budget.meter()  # A search uses up no call, so the budget is what bounds it.
            meter.spend(len(frame.columns) * len(request.find_columns) * 10 * PASS + min(len(frame.rows), 10**5) * 10)
            self.budget.steps += meter.spent
            found = columns.search(frame, request.find_columns)
            return Call(name, recorded, source="columns"), self._presenter.show_columns(frame, *found)
        if name == schemas.REDUCER:
            return self._keep(name, recorded, "local", self._reduce(request, repr(recorded)))
        if name == schemas.CALCULATOR:
            return Call(name, recorded), phrases.VALUE.format(value=calculator.evaluate(request.expression))
        [page] = self._frames_named([request.result])
        if page.origin is None:
            raise CallError(phrases.NOT_FROM_API.format(id=request.result))
        tool, args = page.origin
        return self._fetch(name, recorded, cast(Tool, self.offers[tool].target), dict(args), None, page.total)

    def _reduce(self, query: _Reduce, wording: str) -> Frame:
        others = self._frames_named(query.join.results) if query.join else []
        frames = self._frames_named(query.results)
        meter = self.budget.meter()
        try:
            result = _remembered(frames, query, others, meter, wording)
        finally:
            self.budget.steps += meter.spent
        self.budget.keep(len(result.rows), len(result.columns))
        return result._replace(partial=True) if any(frame.partial for frame in (*frames, *others)) else result

    def _fetch(
        self,
        name: str,
        recorded: dict[str, Any],
        tool: Tool,
        args: dict[str, str],
        window: Window | None,
        total: int | None = None,
    ) -> tuple[Call, str]:
        """`name` and `recorded` are for the trace. `total` is the whole result's size, if a page has told it."""
        if self._fault_rate and self._rng.random() < self._fault_rate:
            fault = self._rng.choice(tool.platform.messages.transient)
            result = Result(error_class="transient", code=fault.code, message=fault.message, source="fault")
        elif isinstance(self._backend, SqliteBackend):
            result = self._backend.call_sparingly(tool, args, window, observations.COLUMN_BUDGET, total)
        else:
            self.budget.check_download(total or 0, len(tool.fields))
            result = self._backend.call(tool, args, window)
            self.budget.download(len(result.rows), len(result.columns))
        if result.error_class:
            self.outage |= result.outage
            message = phrases.MISS if result.error_class == "miss" else f"{result.code} {result.message}".strip()
            advice = f" {phrases.TRY_AGAIN}" * (result.error_class == "transient")
            record = Call(name, recorded, result.error_class, result.source)
            return record, observations.error(result.error_class, message + advice)
        origin = tool.name, tuple(args.items())
        total = result.total if window or result.partial else len(result.rows)
        offset = window.offset if window else 0
        frame = Frame(result.columns, result.rows, tool.fields, total, offset, origin, partial=result.partial)
        more_pages = self._more_pages(tool, frame, window)
        return self._keep(name, recorded, result.source, frame, more_pages, paged=window is not None)

    def _more_pages(self, tool: Tool, frame: Frame, window: Window | None) -> str:
        if not tool.paging or not window or not frame.rows:
            return ""
        end = window.offset + len(frame.rows)
        if len(frame.rows) < window.size if frame.total is None else end >= frame.total:
            return ""
        phrase = phrases.MAYBE_MORE_PAGES if frame.total is None else phrases.MORE_PAGES
        if schemas.FETCH_ALL in self.offers:  # Page by page, a large result would pass the call limit.
            return phrase.format(how=schemas.FETCH_ALL)
        following = paging_args(tool.paging, Window(window.offset + window.size, window.size))
        args = ", ".join(f"{name}={value}" for name, value in following.items())
        return phrase.format(how=phrases.NEXT_PAGE.format(args=args))

    def _keep(
        self, name: str, recorded: dict[str, Any], source: str, frame: Frame, more_pages: str = "", paged: bool = False
    ) -> tuple[Call, str]:
        self._results += 1
        result_id = f"r{self._results}"
        self._frames[result_id] = frame
        more_rows = phrases.MORE_ROWS if schemas.REDUCER in self.offers else phrases.MORE_ROWS_BY_PAGE * paged
        reply = self._presenter.show(result_id, frame, more_pages, more_rows)
        return Call(name, recorded, None, source, result_id, len(frame.rows), frame.total), reply

    def _frames_named(self, ids: Sequence[str]) -> list[Frame]:
        for result_id in ids:
            if result_id not in self._frames:
                raise CallError(phrases.UNKNOWN_RESULT.format(id=result_id))
        return [self._frames[result_id] for result_id in dict.fromkeys(ids)]


def _remembered(frames: list[Frame], query: _Reduce, others: list[Frame], meter: Meter, wording: str) -> Frame:
    """A result that is remembered costs the agent what it cost to work out, so that an episode replays alike."""
    stamps = [frame.stamp for frame in (*frames, *others)]
    if None in stamps:
        return reduce_sparingly(frames, query, others, meter)
    key = (wording, meter.steps, *stamps)
    known: tuple[Frame, int] | None = MEMO.get(key)
    if known is None:
        result = reduce_sparingly(frames, query, others, meter)
        known = result._replace(rows=CachedRows(result.rows)), meter.spent
        MEMO.put(key, known, weigh(result.rows) + sys.getsizeof(wording))
    result, meter.spent = known
    return result


def _recorded(request: Model) -> dict[str, Any]:
    return request.model_dump(mode="json", exclude_defaults=True)
