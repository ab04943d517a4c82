"""What the model wrote, read strictly: calls, or else a final answer.

A call that cannot be read stays a call, with an error. Dropping it would turn a slip into a final answer.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kopa_env import phrases
from kopa_env.documents import deeper_than
from kopa_rewards.response import strip_thinking

MAX_DEPTH = 8

_OPEN, _CLOSE = "<tool_call>", "</tool_call>"
_DEBRIS = re.compile(r"</?tool_call|<function=|<tool\w{0,4}\s*\Z")
_BARE_CALL = re.compile(r'"(?:arguments|parameters)"\s*:|\{\s*"name"\s*:')
_FUNCTION = re.compile(r"<function=([^<>\n]*)>(.*)</function>", re.DOTALL)
_PARAMETER = re.compile(r"\s*<parameter=([^<>\n]+)>(.*?)</parameter>\s*", re.DOTALL)


class ToolCall(NamedTuple):
    name: str
    args: Mapping[str, Any] = {}
    error: str = ""
    """Why the call could not be read."""


class Action(NamedTuple):
    calls: tuple[ToolCall, ...]
    """Empty for a final answer."""


_UNCLOSED = ToolCall("", error=phrases.UNCLOSED)


def parse(text: str) -> Action:
    """Hermes JSON or Qwen3.5 XML inside `<tool_call>` tags. Text beside a call, even a boxed answer, is ignored."""
    if "think>" in text:
        if text.rfind("<think>") > text.rfind("</think>"):
            return Action((ToolCall("", error=phrases.UNCLOSED_THOUGHT),))
        text = strip_thinking(text)
    outside, *blocks = text.split(_OPEN)
    untagged = not blocks and "\\boxed" not in outside and _BARE_CALL.search(outside)
    calls = [_UNCLOSED] if untagged or ("<" in outside and _DEBRIS.search(outside)) else []
    for block in blocks:
        body, closed, after = block.partition(_CLOSE)
        body = body.strip()
        calls.append((_from_xml if body[:1] == "<" else _from_json)(body) if closed else _UNCLOSED)
        if "<" in after and _DEBRIS.search(after):
            calls.append(_UNCLOSED)
    return Action(tuple(calls))


def write(calls: Iterable[ToolCall]) -> str:
    """Calls as Hermes JSON."""
    return "\n".join(_tagged(_dumps({"name": call.name, "arguments": call.args})) for call in calls)


def as_text(action: str | Mapping[str, Any]) -> str:
    """An action, given as text or as an OpenAI-style assistant message, as text that can be stored."""
    if isinstance(action, str) and action.startswith("{") and '"role"' in action:
        try:
            message = loads(action)
        except ValueError:
            message = None
        if isinstance(message, dict) and message.get("role") == "assistant":
            action = message
    if isinstance(action, Mapping):
        action = _from_message(action)
    if not isinstance(action, str):
        raise TypeError(f"an action is text or an assistant message, not {type(action).__name__}")
    return action.encode("utf-8", "replace").decode()


def loads(text: str) -> Any:
    """JSON that can be stored again: finite numbers, no lone surrogate, no repeated key, bounded depth."""
    try:
        value = _DECODER.decode(text)
        if "\\u" in text:
            json.dumps(value, ensure_ascii=False).encode()
        else:
            text.encode()
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if text.count("{") + text.count("[") > MAX_DEPTH and deeper_than(value, MAX_DEPTH):
        raise ValueError("nested too deeply")
    return value


def _from_json(body: str) -> ToolCall:
    try:
        call = loads(body)
        name = call.get("name") if isinstance(call, dict) else None
        if not isinstance(name, str) or not name:
            return ToolCall("", error=phrases.NO_NAME)
        args = call.get("arguments")
        if isinstance(args, str):  # as in OpenAI's messages
            args = loads(args) if args.strip() else None
    except ValueError as error:
        return ToolCall("", error=phrases.BAD_JSON.format(reason=str(error)[:120]))
    if args is None and not call.keys() - {"name", "arguments"}:
        return ToolCall(name)
    return ToolCall(name, args) if isinstance(args, dict) else ToolCall(name, error=phrases.BAD_ARGUMENTS)


def _from_xml(body: str) -> ToolCall:
    function = _FUNCTION.fullmatch(body)
    if function is None:
        return ToolCall("", error=phrases.BAD_XML)
    name, inner = function[1].strip(), function[2].strip()
    if not name:
        return ToolCall("", error=phrases.NO_NAME)
    args: dict[str, str | None] = {}
    position = 0
    while position < len(inner):
        parameter = _PARAMETER.match(inner, position)
        if parameter is None or "<parameter=" in parameter[2]:
            return ToolCall(name, error=phrases.BAD_XML)
        key = parameter[1].strip()
        if key in args:
            return ToolCall(name, error=phrases.REPEATED_ARGUMENT.format(name=key))
        value = parameter[2].strip()
        quoted = re.fullmatch(r'"([^"]*)"', value)
        args[key] = None if value in ("null", "None") else quoted[1] if quoted else value
        position = parameter.end()
    return ToolCall(name, args)


def _from_message(message: Mapping[str, Any]) -> str:
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(str(part.get("text") or "") for part in content if isinstance(part, Mapping))
    calls = message.get("tool_calls") or []
    blocks = []
    for call in calls if isinstance(calls, list | tuple) else [calls]:
        function = call.get("function", call) if isinstance(call, Mapping) else None
        if not isinstance(function, Mapping):
            function = {}
        name, args = function.get("name"), function.get("arguments")
        with suppress(ValueError):  # It then stays a string, and parsing the call says what is wrong with it.
            args = loads(args) if isinstance(args, str) else args
        blocks.append(_tagged(_dumps({"name": name, "arguments": args})))
    # A thought that the server cut short must not swallow the calls that it extracted.
    text = strip_thinking(str(content)) if blocks else str(content)
    return "\n".join([text, *blocks] if text.strip() else blocks)


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str).replace("<", "\\u003c")


def _tagged(body: str) -> str:
    return f"{_OPEN}\n{body}\n{_CLOSE}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"repeated key {key}")
    return value


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"not a finite number: {text}")
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite, strict=False
)
