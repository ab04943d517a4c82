"""Tools as the agent sees them: OpenAI function schemas."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import RootModel

from kopa_env.specs.spec import Param, Platform, Tool
from kopa_env.support import phrases
from kopa_env.support.documents import read_document

REDUCER, FETCH_ALL, CALCULATOR = "query_results", "fetch_all_pages", "evaluate_expression"


@cache
def local_tools() -> dict[str, dict[str, Any]]:
    return read_document(Path(__file__).with_name("local.yaml"), RootModel[dict[str, dict[str, Any]]]).root


def local_schema(name: str) -> dict[str, Any]:
    return _function(name, **local_tools()[name])


def key_schema(platform: Platform) -> dict[str, Any]:
    return _function(platform.key_tool, phrases.KEY_TOOL, {}, [])


def api_schema(tool: Tool) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    required = [name for name, param in tool.params.items() if param.required]
    if key := tool.platform.key:
        properties[key.param] = {"type": "string", "description": phrases.KEY_PARAM.format(tool=tool.platform.key_tool)}
        required.insert(0, key.param)
    properties |= {name: _property(param) for name, param in tool.params.items()}
    if paging := tool.paging:
        most = phrases.AT_MOST.format(size=paging.max_size) if paging.max_size else ""
        for name, text in zip(paging.arguments, phrases.PAGING[paging.unit], strict=True):
            description = text.format(first=paging.start, default=paging.default_size, most=most)
            properties[name] = {"type": "integer", "description": description}
    return _function(tool.name, _terse(tool.description) + phrases.REALTIME * tool.realtime, properties, required)


def _property(param: Param) -> dict[str, Any]:
    """The allowed values are listed once: with their meanings if they have any, and else as an `enum`."""
    listed = param.type == "string" and bool(param.enum) and not any(param.enum.values())
    meanings = [f"{value} {meaning}".strip() for value, meaning in param.enum.items() if not listed]
    details = ". ".join(filter(None, [param.hint, ", ".join(meanings)]))
    schema: dict[str, Any] = {
        "type": param.type,
        "description": _terse(f"{param.label} ({details})") if details else param.label,
    }
    return schema | {"enum": list(param.enum)} if listed else schema


def _terse(text: str) -> str:
    for pattern, replacement in phrases.TERSE:
        text = re.sub(pattern, replacement, text)
    return text


def _function(name: str, description: str, properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    parameters = {"type": "object", "properties": properties, "required": required}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}
