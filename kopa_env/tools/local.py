"""The local tools, which run inside the episode. To add one, register it here and describe it in the phrase table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import Field

from kopa_env.support.documents import Model
from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase
from kopa_env.tools import calculator, reducer
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.arguments import Names, Text
from kopa_env.tools.replies import Reply, escape
from kopa_env.tools.search import HITS
from kopa_env.tools.workspace import WRITERS
from kopa_rewards.trace import Call

if TYPE_CHECKING:
    from kopa_env.tools.toolbox import Toolbox

REDUCER, FETCH_ALL, CALCULATOR = "query_results", "fetch_all_pages", "evaluate_expression"
ASK, SEARCH, CALL = "ask_user", "search_tools", "call_tool"

Run = Callable[["Toolbox", Call, Any], tuple[Call, Reply]]
"""From the call's record and its checked arguments, to the final record and the reply. It may raise CallError."""


class LocalTool(NamedTuple):
    arguments: type[Model]
    run: Run


LOCAL_TOOLS: dict[str, LocalTool] = {}
"""In the order in which they are offered: those that most tasks share first."""


def register(name: str, arguments: type[Model]) -> Callable[[Run], Run]:
    def add(run: Run) -> Run:
        LOCAL_TOOLS[name] = LocalTool(arguments, run)
        return run

    return add


class _Calculate(Model):
    expression: Text


@register(CALCULATOR, _Calculate)
def _calculate(toolbox: "Toolbox", call: Call, request: _Calculate) -> tuple[Call, Reply]:
    return call, toolbox.renderer.value(calculator.evaluate(request.expression))


class _Results(Model):
    results: Names = Field(min_length=1, max_length=100)


class _Query(reducer.Query, _Results):
    find_columns: Names = Field(default=(), max_length=100)


@register(REDUCER, _Query)
def _query(toolbox: "Toolbox", call: Call, request: _Query) -> tuple[Call, Reply]:
    if not request.find_columns:
        return toolbox.reduce(call, request.results, request)
    if call.args.keys() != {"results", "find_columns"} or len(request.results) > 1:
        raise CallError(Phrase("find_alone"), "arguments")
    return toolbox.find_columns(call, request.results[0], request.find_columns)


class _Ask(Model):
    question: Text = Field(min_length=1)


@register(ASK, _Ask)
def _ask(toolbox: "Toolbox", call: Call, request: _Ask) -> tuple[Call, Reply]:
    """Until the agent has met the candidates, every task's user says the same, so asking blindly tells nothing."""
    say, told = toolbox.renderer.phrases, toolbox.user.clarification * toolbox.met_candidates
    words = told or say("nothing_to_add")
    return Call(call.tool, call.args, source="user" if told else "local"), Reply(say("user", words=escape(words)))


class _Search(Model):
    query: Text = Field(min_length=1)
    limit: int = Field(default=HITS, ge=1, le=20)


@register(SEARCH, _Search)
def _search(toolbox: "Toolbox", call: Call, request: _Search) -> tuple[Call, Reply]:
    return toolbox.search(call, request.query, request.limit)


class _Indirect(Model):
    name: Text
    arguments: dict[str, Any] = Field(default_factory=dict)


@register(CALL, _Indirect)
def _call(toolbox: "Toolbox", call: Call, request: _Indirect) -> tuple[Call, Reply]:
    """The trace records the inner call, so that it is graded as it would be if the tool were listed."""
    if request.name == CALL:
        raise CallError(Phrase("unknown_tool", name=CALL), "unknown_tool")
    return toolbox.run(ToolCall(request.name, request.arguments))


class _FetchAll(Model):
    result: Text


@register(FETCH_ALL, _FetchAll)
def _fetch_all(toolbox: "Toolbox", call: Call, request: _FetchAll) -> tuple[Call, Reply]:
    [page] = toolbox.frames([request.result])
    if page.origin is None:
        raise CallError(Phrase("not_from_api", id=request.result))
    return toolbox.fetch(call, page.origin, None, page.total)


def _write(toolbox: "Toolbox", call: Call, request: Any) -> tuple[Call, Reply]:
    toolbox.workspace.apply(request)
    return call, Reply(toolbox.renderer.phrases("done", name=escape(request.name)))


for _name, _arguments in WRITERS.items():
    register(_name, _arguments)(_write)
