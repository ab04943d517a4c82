"""The test server's reading of a request: which tool it calls, and with what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from urllib.parse import unquote

from kopa_env.dialects.dialect import PLACEHOLDER
from kopa_env.dialects.registry import dialect_of
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Message, Paging, Tool

_SWITCHES = ("type", "_type", "returntype", "resulttype", "dataformat")
FROM = "kopa-from"
"""The parameter of a next link that has the offset."""


@dataclass(frozen=True, repr=False)
class RouteMatch:
    tool: Tool
    format: str
    values: dict[str, str]
    """What the path and the query held: parameters, paging and the key."""


class BadRequest(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


def find(tools: Sequence[Tool], path: str, query: Mapping[str, str]) -> RouteMatch | None:
    """Where tools share a path, the one with the most constants and parameters in the request is meant."""
    routes = [route for tool in tools if (route := _match(tool, path, query))]

    def fit(route: RouteMatch) -> tuple[int, int]:
        return len(route.tool.wire.constants), len(route.values.keys() & route.tool.params.keys())

    return max(routes, key=fit, default=None)


def arguments(tool: Tool, values: Mapping[str, str]) -> dict[str, str]:
    """Like the real services, the server ignores parameters that it does not know."""
    served = {name: param for name, param in tool.params.items() if not param.local}
    if any(param.required and not values.get(name) for name, param in served.items()):
        raise BadRequest(tool.platform.messages.missing)
    return {name: values[name] for name in served if values.get(name)}


def window(tool: Tool, values: Mapping[str, str]) -> Window | None:
    if not (paging := tool.paging):
        return None
    messages = tool.platform.messages
    if not (paging.numbered and paging.size_param):
        return _next_window(tool, paging, values)
    given = [values.get(name) for name in paging.params]
    if any(number and not re.fullmatch("[0-9]{1,9}", number) for number in given):
        raise BadRequest(messages.bad_value)
    index, size = dialect_of(tool).paging_meant(paging, int(given[0] or paging.start), int(given[1] or 0))
    size = size if given[1] else paging.default_size
    if index < 0 or size < 1:
        raise BadRequest(messages.bad_value)
    if paging.max_size and size > paging.max_size:
        if paging.over == "error":
            raise BadRequest(messages.page_size)
        size = paging.max_size
    return Window(index * size if paging.style == "page" else index, size)


def _next_window(tool: Tool, paging: Paging, values: Mapping[str, str]) -> Window:
    """Of a service that is read page after page. Its cursors and links hold the offset."""
    position, asked = (values.get(name or "", "") for name in (paging.position_param or FROM, paging.size_param))
    if not re.fullmatch("[0-9]{0,9} [0-9]{0,9}", f"{position} {asked}"):
        raise BadRequest(tool.platform.messages.bad_value)
    size = min(int(asked or paging.default_size), paging.largest)
    index = int(position) - paging.start * paging.numbered if position else 0
    if index < 0 or size < 1:
        raise BadRequest(tool.platform.messages.bad_value)
    return Window(index * size if paging.style == "page" else index, size)


def by_own_names(tool: Tool, place: str, given: Mapping[str, str]) -> dict[str, str]:
    """What one place of a request held, under the names of the tool's parameters."""
    usual = "query" if tool.wire.method == "GET" else "body"
    here = {name: param for name, param in tool.params.items() if (param.place or usual) == place}
    if place == "header":
        return {name: given.get((param.sent_as or name).lower(), "") for name, param in here.items()}
    names = {param.sent_as: name for name, param in here.items() if param.sent_as}
    return {names.get(name, name): value for name, value in given.items()}


def _match(tool: Tool, path: str, query: Mapping[str, str]) -> RouteMatch | None:
    skip = dialect_of(tool).skip
    pattern, names = _pattern(tool.wire.path, skip is not None)
    if not (matched := pattern.fullmatch(path)):
        return None
    folded = {name.lower(): value for name, value in query.items()}
    switch = None
    for name, value in tool.wire.constants.items():
        if name.lower() in _SWITCHES and value.lower() in ("json", "xml"):
            switch = "json" if folded.get(name.lower(), "").lower() == "json" else "xml"
        elif query.get(name) != value:
            return None
    # The key and paging are understood in any case: clients write both `KEY` and `Key`.
    generic = [*(tool.paging.params if tool.paging else ()), *([tool.platform.key.param] if tool.platform.key else ())]
    values = {
        **by_own_names(tool, "query", query),
        **{name: folded[name.lower()] for name in generic if name.lower() in folded},
    }
    for name, raw in zip(names, matched.groups(), strict=True):
        if raw == "":
            break  # An empty segment cancels the filters after it.
        if raw is not None and (value := unquote(raw)) != skip:
            values[name] = value
    form = values.pop("", None) or switch or tool.wire.format
    return RouteMatch(tool, "zip" if tool.wire.format == "zip" else form, values)


@cache
def _pattern(template: str, optional_tail: bool) -> tuple[re.Pattern[str], tuple[str, ...]]:
    """The regular expression of a path, and the name of each group. The format's is the empty name."""
    names: list[str] = []
    segments = []
    for segment in template.split("/"):
        literal = re.sub(r"(^|\.)(json|xml)$", r"\1{ }", segment)
        parts = PLACEHOLDER.split(literal)
        names += [name.strip() for name in parts[1::2]]
        groups = ["(json|xml)" if part == " " else "([^/]*)" for part in parts]
        segments.append("".join(groups[i] if i % 2 else re.escape(part) for i, part in enumerate(parts)))
    tail = ""
    while optional_tail and segments[-1] == "([^/]*)":
        tail = f"(?:/{segments.pop()}{tail})?"
    return re.compile("/".join(segments) + tail + "/?"), tuple(names)
