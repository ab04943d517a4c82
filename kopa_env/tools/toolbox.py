"""Runs one episode's calls, and holds what they leave behind: key tokens, results and the workspace."""

import hashlib
import random
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from kopa_env.backends.rows import ENTRY_BYTES, LazyRows, weigh
from kopa_env.specs.backend import Backend, Result, Window
from kopa_env.specs.spec import Platform, Tool
from kopa_env.support.documents import Model
from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase, Phrases, korean
from kopa_env.tools import columns
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.arguments import key_error, paging_args, read_model, read_request
from kopa_env.tools.budget import FETCHED_CELLS, PASS, Budget, cells_in
from kopa_env.tools.frames import Frame, Origin
from kopa_env.tools.local import FETCH_ALL, LOCAL_TOOLS, REDUCER
from kopa_env.tools.observations import COLUMN_BUDGET, Renderer, Style, Told
from kopa_env.tools.pushdown import reduce_lazily
from kopa_env.tools.reducer import Query
from kopa_env.tools.registry import BoundTool, Directory
from kopa_env.tools.replies import Reply
from kopa_env.tools.schemas import in_brief
from kopa_env.tools.user import User
from kopa_env.tools.workspace import Workspace
from kopa_rewards.trace import Call

_TOKEN_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_RESULTS_KEPT = 256
FREE_SEARCHES = 40
"""A search for tools after so many counts as a call, which bounds an episode's work."""


class Toolbox:
    """`rng` gives the key tokens and the injected faults.

    With a `directory`, its tools can be found and called too. `user` answers `ask_user`.
    """

    def __init__(
        self,
        tools: Mapping[str, BoundTool],
        backend: Backend,
        rng: random.Random,
        style: Style = "table",
        fault_rate: float = 0.0,
        phrases: Phrases | None = None,
        directory: Directory | None = None,
        user: User = User(),  # noqa: B008
    ) -> None:
        self.tools = tools if directory is None else ChainMap(tools, directory)  # type: ignore[arg-type]
        self.user, self.met_candidates = user, False
        self.workspace = Workspace()
        self.outage = False
        self.budget = Budget()
        self.renderer = Renderer(phrases or korean(), style, REDUCER in tools)
        self._backend = backend
        self._rng = rng
        self._fault_rate = fault_rate
        self._tokens: dict[str, str] = {}
        self._frames: dict[str, Frame] = {}
        self._results = 0
        self._directory, self._searches = directory, 0
        self._found: set[str] = set()

    def run(self, call: ToolCall) -> tuple[Call, Reply]:
        """The call as the trace records it, and the reply that the agent reads."""
        try:
            if call.error:
                raise CallError(call.error, "broken")
            if call.name not in self.tools:
                raise CallError(Phrase("unknown_tool", name=call.name), "unknown_tool")
            target = self.tools[call.name].target
            if target is None:
                tool = LOCAL_TOOLS[call.name]
                request = read_model(tool.arguments, call.args)
                return tool.run(self, Call(call.name, request.model_dump(mode="json", exclude_defaults=True)), request)
            # Not isinstance, which is slow on a pydantic class.
            if type(target) is Platform:
                return self._issue_token(target, call.args)
            return self._request(cast(Tool, target), call.args)
        except CallError as error:
            return Call(call.name, call.args, error.kind), self.renderer.error(error.kind, error.message)

    def renew(self) -> None:
        """For a server that has no episode to end: a new budget, and room for it at the cost of the oldest results."""
        self.budget, held = Budget(), 0
        for age, (name, frame) in enumerate(reversed(list(self._frames.items()))):
            held += 0 if isinstance(frame.rows, LazyRows) else cells_in(len(frame.rows), len(frame.columns))
            if age and (age >= _RESULTS_KEPT or held > FETCHED_CELLS):
                del self._frames[name]

    def frames(self, ids: Sequence[str]) -> list[Frame]:
        for result_id in ids:
            if result_id not in self._frames:
                known = ", ".join(self._frames)
                raise CallError(
                    Phrase("unknown_result", id=result_id, ids=known) if known else Phrase("no_results", id=result_id)
                )
        return [self._frames[result_id] for result_id in dict.fromkeys(ids)]

    def fetch(self, call: Call, origin: Origin, window: Window | None, total: int | None = None) -> tuple[Call, Reply]:
        """An API tool's rows as a new result. `total` is the whole result's size, if a page has told it."""
        tool = cast(Tool, self.tools[origin[0]].target)
        if self._fault_rate and self._rng.random() < self._fault_rate:
            fault = self._rng.choice(tool.platform.messages.transient)
            result = Result(error_class="transient", code=fault.code, message=fault.message, source="fault")
        elif self._backend.local:
            result = self._backend.call_lazily(tool, dict(origin[1]), window, COLUMN_BUDGET, total)
        else:
            self.budget.check_download(total or 0, len(tool.fields))
            result = self._backend.call(tool, dict(origin[1]), window)
            self.budget.download(len(result.rows), len(result.columns))
        if kind := result.error_class:
            self.outage |= result.outage
            say = self.renderer.phrases
            message = say("miss") if kind == "miss" else f"{result.code} {say.word(result.message)}".strip()
            message = say("try_again", message=message) if kind == "transient" else message
            return Call(call.tool, call.args, kind, result.source), self.renderer.error(kind, message)
        total = result.total if window or result.partial else len(result.rows)
        offset, key = window.offset if window else 0, (origin, *(window or ()))
        frame = Frame(result.columns, result.rows, tool.fields, total, offset, origin, partial=result.partial, key=key)
        return self._keep(call, result.source, frame, self._more_pages(tool, frame, window), paged=window is not None)

    def reduce(self, call: Call, ids: Sequence[str], query: Query) -> tuple[Call, Reply]:
        """A query on earlier results as a new one."""
        others = self.frames(query.join.results) if query.join else []
        frames, meter = self.frames(ids), self.budget.meter()
        made_of = repr((call.args, meter.steps, [frame.key for frame in (*frames, *others)]))
        key = hashlib.sha256(made_of.encode()).hexdigest()

        def run() -> tuple[Frame, int]:
            partial = any(frame.partial for frame in (*frames, *others))
            return reduce_lazily(frames, query, others, meter)._replace(partial=partial, key=key), meter.spent

        try:  # What the backend remembers costs the agent what it cost to work out, so that an episode replays alike.
            result, meter.spent = self._backend.remember(key, run, lambda made: weigh(made[0].rows))
        finally:
            self.budget.steps += meter.spent
        self.budget.keep(len(result.rows), len(result.columns))
        return self._keep(call, "local", result)

    def find_columns(self, call: Call, result_id: str, phrases: tuple[str, ...]) -> tuple[Call, Reply]:
        """A search among a result's columns. It uses up no call, so the budget is what bounds it."""
        [frame], meter = self.frames([result_id]), self.budget.meter()
        meter.spend(len(frame.columns) * len(phrases) * 10 * PASS + min(len(frame.rows), 10**5) * 10)
        self.budget.steps += meter.spent
        asked = hashlib.sha256(repr(phrases).encode()).digest()  # They may be far longer than the reply.
        reply = self._render((frame.key, asked), lambda: self.renderer.columns(frame, *columns.search(frame, phrases)))
        return Call(call.tool, call.args, source="columns"), reply

    def search(self, call: Call, query: str, count: int) -> tuple[Call, Reply]:
        """A tool is described once in an episode, unless the query is its name."""
        say, lines = self.renderer.phrases, []
        for name in cast(Directory, self._directory).find(query, count):
            offer = self.tools[name]
            if name in self._found and name != query:
                lines.append(say("tool_found_before", name=name))
            else:
                lines.append(in_brief(offer.copy_schema(), cast(Tool, offer.target).platform, say))
            self._found.add(name)
        self._searches += 1
        source = "search" if self._searches <= FREE_SEARCHES else "local"
        return Call(call.tool, call.args, source=source), Reply("\n".join(lines) or say("no_tool_found"))

    def _issue_token(self, platform: Platform, args: Mapping[str, Any]) -> tuple[Call, Reply]:
        if args:
            read_model(Model, args)
        if platform.name not in self._tokens:
            self._tokens[platform.name] = "".join(self._rng.choices(_TOKEN_ALPHABET, k=8))
        return Call(platform.key_tool, {}), self.renderer.value(self._tokens[platform.name])

    def _request(self, tool: Tool, given: Mapping[str, Any]) -> tuple[Call, Reply]:
        request = read_request(tool, given)
        recorded: dict[str, Any] = dict(request.args)
        if tool.paging and request.window:
            recorded |= paging_args(tool.paging, request.window)
        if key := tool.platform.key:
            recorded[key.param] = request.key
            if request.key != self._tokens.get(tool.platform.name):
                return Call(tool.name, recorded, "auth"), self.renderer.error("auth", key_error(tool))
        return self.fetch(Call(tool.name, recorded), (tool.name, tuple(request.args.items())), request.window)

    def _more_pages(self, tool: Tool, frame: Frame, window: Window | None) -> str:
        if not tool.paging or not window or not (count := len(frame.rows)):
            return ""
        if count < window.size if frame.total is None else window.offset + count >= frame.total:
            return ""
        say, how = self.renderer.phrases, FETCH_ALL  # Page by page, a large result would pass the call limit.
        if FETCH_ALL not in self.tools:
            following = paging_args(tool.paging, Window(window.offset + window.size, window.size))
            how = say("next_page", args=", ".join(f"{name}={value}" for name, value in following.items()))
        return say("maybe_more_pages" if frame.total is None else "more_pages", how=how)

    def _keep(
        self, call: Call, source: str, frame: Frame, more_pages: str = "", paged: bool = False
    ) -> tuple[Call, Reply]:
        self._results += 1
        result_id, renderer = f"r{self._results}", self.renderer
        self._frames[result_id] = frame
        more_rows = renderer.phrases.texts["more_rows" if renderer.reducer else "more_rows_by_page"] * (
            renderer.reducer or paged
        )
        reply = self._render(
            (frame.key, result_id, more_pages), lambda: renderer.result(result_id, frame, more_pages, more_rows)
        )
        record = Call(call.tool, call.args, None, source, result_id, len(frame.rows), frame.total)
        self.met_candidates |= self.user.is_about_candidates(record, reply.text)
        return record, reply

    def _render(self, key: tuple[object, ...], write: Callable[[], Reply]) -> Reply:
        """A reply that follows from `key` and from what the episode has been told, so the backend may remember it."""
        renderer = self.renderer
        reply, renderer.told = self._backend.remember(
            (*key, *vars(renderer).values()), lambda: (write(), renderer.told), _reply_size
        )
        return reply


def _reply_size(made: tuple[Reply, Told]) -> int:
    reply, told = made
    return ENTRY_BYTES + 2 * len(reply.text) + 120 * (len(told.labels) + sum(map(len, reply.rows)))
