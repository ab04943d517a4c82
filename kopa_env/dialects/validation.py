"""Slips in a user's spec that its model lets through, and that would show late or never.

For one, a parameter is withdrawn where a table cannot serve its SQL, so a typo would pass for missing data.
"""

import re
from collections.abc import Iterator
from contextlib import closing

import apsw

from kopa_env.dialects.dialect import PLACEHOLDER, fits_a_header
from kopa_env.dialects.registry import DIALECTS
from kopa_env.specs.spec import Paging, Spec, Tool
from kopa_env.support.documents import Fault, Place

_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")


def spec_faults(spec: Spec) -> Iterator[Fault]:
    platform = spec.platform
    yield from _of_service(("platform",), platform.dialect, platform.base_url)
    yield from _of_probe(spec)
    if (key := platform.key) and key.place == "path" and not any(key.param in _in_path(tool) for tool in spec.tools):
        yield ("platform", "key", "place"), f"no tool's path has {{{key.param}}}"
    yield from _of_paging(("paging",), spec.paging)
    for number, tool in enumerate(spec.tools):
        yield from _of_tool(("tools", number), tool)


def _of_service(place: Place, dialect: str | None, base_url: str | None) -> Iterator[Fault]:
    if dialect is not None and dialect not in DIALECTS:
        yield (*place, "dialect"), f"unknown dialect {dialect!r}; there are {', '.join(DIALECTS)}"
    if base_url is not None and not re.match("https?://[^/]", base_url, re.IGNORECASE):
        yield (*place, "base_url"), "must start with http:// or https://, and a host"


def _of_probe(spec: Spec) -> Iterator[Fault]:
    """A probe that cannot succeed would make its platform's outages pass for the agent's faults."""
    if (probe := spec.platform.probe) is None:
        return
    place, tool = ("platform", "probe"), next((tool for tool in spec.tools if tool.name == probe.tool), None)
    if tool is None:
        yield place, f"the probe calls {probe.tool}, which is not among the file's tools"
    elif unknown := probe.args.keys() - tool.params.keys():
        yield place, f"the probe gives {min(unknown)}, which is not a parameter of {tool.name}"
    elif lacking := {name for name, param in tool.params.items() if param.required and not probe.args.get(name)}:
        yield place, f"the probe's args lack {min(lacking)}, which {tool.name} requires"


def _of_paging(place: Place, paging: Paging | None) -> Iterator[Fault]:
    if paging and (len(set(paging.params)) < len(paging.params) or len(set(paging.arguments)) < 2):
        yield (*place, "params"), "the position and the size need different names"
    if paging and paging.default_size > paging.largest:
        yield (*place, "default_size"), f"is more than max_size, {paging.max_size}"


def _of_tool(place: Place, tool: Tool) -> Iterator[Fault]:
    yield from _of_service((*place, "wire"), tool.wire.dialect, tool.wire.base_url)
    yield from _of_paging((*place, "paging"), tool.paging)
    key = tool.platform.key
    for name, value in tool.wire.headers.items():
        if not fits_a_header(name, value):
            yield (*place, "wire", "headers"), f"{name!r} cannot be sent: a header is one line of ASCII"
    if unknown := _in_path(tool) - {*tool.params, *(tool.paging.params if tool.paging else ()), key and key.param}:
        yield (*place, "wire", "path"), f"{{{min(unknown)}}} is not a parameter, paging or the key"
    for name, param in tool.params.items():
        if (default := param.default or "").startswith("{") and default[1:-1] not in (*tool.params, "today"):
            yield (*place, "params", name, "default"), f"{default} is neither {{today}} nor a parameter"
        yield from _of_sql((*place, "params", name, "sql"), tool, "SELECT 1 WHERE", param.sql)
    yield from _of_sql((*place, "order"), tool, "SELECT 1 ORDER BY", tool.order)
    for number, refusal in enumerate(tool.refusals):
        yield from _of_sql((*place, "refusals", number, "when"), tool, "SELECT 1 WHERE", refusal.when)


def _of_sql(place: Place, tool: Tool, opening: str, clause: str | None) -> Iterator[Fault]:
    if not clause:
        return
    if unknown := set(re.findall(r":(\w+)", _QUOTED.sub("", clause))) - tool.params.keys():
        yield place, f":{min(unknown)} is not a parameter of {tool.name}"
    with closing(apsw.Connection(":memory:")) as connection:
        connection.exec_trace = lambda *_: False  # It is parsed, and never run.
        try:
            connection.execute(f"{opening} {clause}", dict.fromkeys(tool.params))
        except apsw.ExecTraceAbort:
            pass
        except (apsw.Error, KeyError, ValueError) as error:
            if not str(error).startswith("no such "):  # Which columns there are is for each table to say.
                yield place, f"not valid SQL: {error}"


def _in_path(tool: Tool) -> set[str]:
    return set(PLACEHOLDER.findall(tool.wire.path))
