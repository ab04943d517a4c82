"""Tools as the agent sees them: OpenAI function schemas."""

import re
from typing import Any

from kopa_env.specs.spec import Param, Platform, Tool
from kopa_env.support.phrases import Phrases
from kopa_env.tools.arguments import json_types
from kopa_env.tools.local import LOCAL_TOOLS
from kopa_env.tools.replies import escape


def local_schema(name: str, phrases: Phrases) -> dict[str, Any]:
    model, text = LOCAL_TOOLS[name].arguments, phrases.tools[name]
    described = {argument: {"description": words} for argument, words in text.arguments.items()}
    properties = {argument: kind | described.get(argument, {}) for argument, kind in json_types(model).items()}
    required = [argument for argument, field in model.model_fields.items() if field.is_required()]
    return _function(name, text.description, properties, required)


def key_schema(platform: Platform, phrases: Phrases) -> dict[str, Any]:
    return _function(platform.key_tool, phrases("key_tool"), {}, [])


def api_schema(tool: Tool, phrases: Phrases) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    required = [name for name, param in tool.params.items() if param.required]
    if key := tool.platform.key:
        properties[key.param] = {"type": "string", "description": phrases("key_param", tool=tool.platform.key_tool)}
        required.insert(0, key.param)
    properties |= {name: _property(param, phrases) for name, param in tool.params.items()}
    if paging := tool.paging:
        most = phrases("at_most", size=paging.max_size) if paging.max_size else ""
        for name, part in zip(paging.arguments, ("start", "size"), strict=True):
            description = phrases(f"{paging.unit}_{part}", first=paging.start, default=paging.default_size, most=most)
            properties[name] = {"type": "integer", "description": description}
    return _function(
        tool.name, _terse(tool.description, phrases) + phrases("realtime") * tool.realtime, properties, required
    )


def copy_of(schema: dict[str, Any]) -> dict[str, Any]:
    """A deep copy that knows where the containers are, since a reset makes ten."""
    function, parameters = schema["function"], schema["function"]["parameters"]
    properties = {
        name: _nested_copy(about) if "enum" in about or "items" in about else about.copy()
        for name, about in parameters["properties"].items()
    }
    return _function(function["name"], function["description"], properties, parameters["required"].copy())


def _nested_copy(about: dict[str, Any]) -> dict[str, Any]:
    if "items" in about:
        return {**about, "items": _nested_copy(about["items"])}
    return {**about, "enum": about["enum"].copy()} if "enum" in about else about.copy()


def in_brief(schema: dict[str, Any], platform: Platform, phrases: Phrases) -> str:
    """An API tool's schema as a search shows it, in half the tokens of JSON. A star marks a required parameter."""
    function, parameters = schema["function"], schema["function"]["parameters"]
    params = [
        f"{name}{'*' * (name in parameters['required'])} {about['description']}"
        + f" ({', '.join(about.get('enum', ()))})" * ("enum" in about)
        + f" ({about['type']})" * (about["type"] == "boolean")
        for name, about in parameters["properties"].items()
    ]
    head = phrases("tool_found", name=function["name"], platform=platform.title, description=function["description"])
    return "\n".join(map(escape, [head, *[phrases("tool_params", params="; ".join(params))] * bool(params)]))


def _property(param: Param, phrases: Phrases) -> dict[str, Any]:
    """The allowed values are listed once: with their meanings if they have any, and else as an `enum`."""
    listed = param.type == "string" and bool(param.enum) and not any(param.enum.values())
    meanings = [f"{value} {meaning}".strip() for value, meaning in param.enum.items() if not listed]
    details = ". ".join(filter(None, [param.hint, ", ".join(meanings)]))
    schema: dict[str, Any] = {
        "type": param.type,
        "description": _terse(f"{param.label} ({details})", phrases) if details else param.label,
    }
    return schema | {"enum": list(param.enum)} if listed else schema


def _terse(text: str, phrases: Phrases) -> str:
    for pattern, replacement in phrases.terse:
        text = re.sub(pattern, replacement, text)
    return text


def _function(name: str, description: str, properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    parameters = {"type": "object", "properties": properties, "required": required}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}
