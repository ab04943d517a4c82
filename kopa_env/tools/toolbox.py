"""Runs one episode's calls, and holds what they leave behind: key tokens, results and the workspace."""

import random
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from kopa_env import observations, phrases
from kopa_env.actions import ToolCall
from kopa_env.backends.base import Backend, Result, Window
from kopa_env.backends.engine import TableBackend
from kopa_env.backends.rows import Settled, weigh
from kopa_env.documents import Model
from kopa_env.memo import MEMO
from kopa_env.tools import calculator, reducer, schemas
from kopa_env.tools.arguments import Text, Texts, key_error, paging_args, read_model, read_request
from kopa_env.tools.failures import CallError
from kopa_env.tools.frames import Frame, union
from kopa_env.tools.pushdown import reduce_sparingly
from kopa_env.tools.shelf import Offer
from kopa_env.tools.spec import Platform, Tool
from kopa_env.tools.workspace import WRITERS, Workspace
from kopa_rewards.trace import Call

_TOKEN_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_RESULTS_KEPT = 256
"""More than any call limit; it bounds a toolbox that serves without an episode."""


class _Reduce(reducer.Query):
    results: Texts = Field(min_length=1, max_length=100)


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
        offers: Mapping[str, Offer],
        backend: Backend,
        rng: random.Random,
        style: observations.Style = "table",
        fault_rate: float = 0.0,
    ) -> None:
        self.offers = offers
        self.workspace = Workspace()
        self.outage = False
        self._backend = backend
        self._rng = rng
        self._fault_rate = fault_rate
        self._presenter = observations.Presenter(style)
        self._tokens: dict[str, str] = {}
        self._frames: dict[str, Frame] = {}
        self._results = 0

    def run(self, call: ToolCall) -> tuple[Call, str]:
        """The call as the trace records it, and the reply that the agent reads."""
        try:
            if call.error:
                raise CallError(call.error, "broken")
            if call.name not in self.offers:
                raise CallError(phrases.UNKNOWN_TOOL.format(name=call.name), "unknown_tool")
            match self.offers[call.name].target:
                case Tool() as tool:
                    return self._request(tool, call.args)
                case Platform() as platform:
                    return self._issue_token(platform, call.args)
                case _:
                    return self._local(call)
        except CallError as error:
            return Call(call.name, call.args, error.kind), observations.error(error.kind, str(error))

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
        return self._fetch(Call(tool.name, recorded), tool, request.args, request.window)

    def _local(self, call: ToolCall) -> tuple[Call, str]:
        if call.name in WRITERS:
            request = self.workspace.write(call.name, call.args)
        else:
            request = read_model(_LOCAL[call.name], schemas.local_tools()[call.name]["properties"], call.args)
        record = Call(call.name, request.model_dump(mode="json", exclude_defaults=True))
        match request:
            case _Calculate(expression=expression):
                return record, phrases.VALUE.format(value=calculator.evaluate(expression))
            case _FetchAll(result=result):
                [page] = self._frames_named([result])
                origin = page.origin
                tool = self.offers[origin[0]].target if origin else None
                if origin is None or not isinstance(tool, Tool):
                    raise CallError(phrases.NOT_FROM_API.format(id=result))
                return self._fetch(record, tool, dict(origin[1]), None, page.total)
            case _Reduce():
                return self._keep(record, self._reduce(request))
        return record, phrases.DONE.format(name=observations.escape(record.args["name"]))

    def _reduce(self, query: _Reduce) -> Frame:
        others = self._frames_named(query.join.results) if query.join else []
        other = union(others) if others else None
        frames = self._frames_named(query.results)
        stamps = tuple(frame.stamp for frame in (*frames, *others))
        if None in stamps:
            return reduce_sparingly(union(frames), query, other)
        key = (stamps, query.model_dump_json())
        result: Frame | None = MEMO.get(key)
        if result is None:
            result = reduce_sparingly(union(frames), query, other)
            result = replace(result, rows=Settled(result.rows))
            MEMO.put(key, result, weigh(result.rows) + sys.getsizeof(key[1]))
        return result

    def _fetch(
        self, record: Call, tool: Tool, args: dict[str, str], window: Window | None, total: int | None = None
    ) -> tuple[Call, str]:
        """`total` is the size of the whole result, where an earlier page has told it."""
        if self._fault_rate and self._rng.random() < self._fault_rate:
            fault = self._rng.choice(tool.platform.messages.transient)
            result = Result(error_class="transient", code=fault.code, message=fault.message, source="fault")
        elif window is None and isinstance(self._backend, TableBackend):
            result = self._backend.call_sparingly(tool, args, total)
        else:
            result = self._backend.call(tool, args, window)
        record = Call(record.tool, record.args, result.error_class, result.source)
        if result.error_class:
            self.outage |= result.outage
            message = phrases.MISS if result.error_class == "miss" else f"{result.code} {result.message}".strip()
            advice = f" {phrases.TRY_AGAIN}" * (result.error_class == "transient")
            return record, observations.error(result.error_class, message + advice)
        origin = tool.name, tuple(sorted(args.items()))
        total = result.total if window else len(result.rows)
        frame = Frame(result.columns, result.rows, tool.fields, total, window.offset if window else 0, origin)
        return self._keep(record, frame, self._more_pages(tool, frame, window), paged=window is not None)

    def _more_pages(self, tool: Tool, frame: Frame, window: Window | None) -> str:
        if not tool.paging or not window or not frame.rows:
            return ""
        end = window.offset + len(frame.rows)
        if len(frame.rows) < window.size if frame.total is None else end >= frame.total:
            return ""
        following = paging_args(tool.paging, Window(window.offset + window.size, window.size))
        phrase = phrases.MAYBE_MORE_PAGES if frame.total is None else phrases.MORE_PAGES
        advice = phrase.format(args=", ".join(f"{name}={value}" for name, value in following.items()))
        return advice + phrases.OR_FETCH_ALL * (schemas.FETCH_ALL in self.offers)

    def _keep(self, record: Call, frame: Frame, more_pages: str = "", paged: bool = False) -> tuple[Call, str]:
        self._results += 1
        result_id = f"r{self._results}"
        self._frames[result_id] = frame
        self._frames.pop(f"r{self._results - _RESULTS_KEPT}", None)
        more_rows = phrases.MORE_ROWS if schemas.REDUCER in self.offers else phrases.MORE_ROWS_BY_PAGE * paged
        reply = self._presenter.show(result_id, frame, more_pages, more_rows)
        return Call(record.tool, record.args, None, record.source, result_id, len(frame.rows), frame.total), reply

    def _frames_named(self, ids: Sequence[str]) -> list[Frame]:
        for result_id in ids:
            if result_id not in self._frames:
                raise CallError(phrases.UNKNOWN_RESULT.format(id=result_id))
        return [self._frames[result_id] for result_id in dict.fromkeys(ids)]
