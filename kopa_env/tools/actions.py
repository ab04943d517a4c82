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

from kopa_env.support.documents import deeper_than
from kopa_env.support.phrases import Phrase
from kopa_env.tools.foreign_calls import holds_foreign_call
from kopa_rewards import thoughts

MAX_DEPTH = 8

_OPEN, _CLOSE = "<tool_call>", "</tool_call>"
_DEBRIS = re.compile(r"</?tool_call|<function=|<tool\w{0,4}\s*\Z")
_OWN = re.compile(r"<tool_call>\s*(?:\{|<function=)|<function=[^<>\n]*>\s*<")
_FUNCTION = re.compile(r"<function=([^<>\n]*)>(.*)</function>", re.DOTALL)
_PARAMETER = re.compile(r"\s*<parameter=([^<>\n]+)>(.*?)</parameter>\s*", re.DOTALL)
_NULLS = ("null", "None")
_THOUGHT_PARTS = ("thinking", "reasoning", "reasoning_text")


class ToolCall(NamedTuple):
    """One call in a model's turn, as it was written."""

    name: str
    args: Mapping[str, Any] = {}
    error: str = ""
    """Why the call could not be read."""


class Action(NamedTuple):
    calls: tuple[ToolCall, ...]
    """Empty for a final answer."""


_UNCLOSED = ToolCall("", error=Phrase("unclosed"))
_FOREIGN = ToolCall("", error=Phrase("foreign_call"))


def parse(text: str) -> Action:
    """Hermes JSON or Qwen3.5 XML inside `<tool_call>` tags. Text beside a call, even a boxed answer, is ignored."""
    said, thought, unclosed = thoughts.part(text)
    if unclosed or (thought.strip() and not said.strip()):
        return Action((ToolCall("", error=Phrase("unclosed_thought")),))
    outside, *blocks = said.split(_OPEN)
    if not blocks and _CLOSE not in outside and holds_foreign_call(outside):
        return Action((_FOREIGN,))
    calls = [_UNCLOSED] if "<" in outside and _DEBRIS.search(outside) else []
    for block in blocks:
        body, closed, after = block.partition(_CLOSE)
        calls.append(_from_block(body.strip(), bool(closed)))
        if "<" in after and _DEBRIS.search(after):
            calls.append(_UNCLOSED)
    return Action(tuple(calls))


def in_own_syntax(text: str) -> bool:
    """Whether the text starts a call in a syntax that `parse` reads, if only in a thought or in part."""
    return _OWN.search(text) is not None


def in_foreign_syntax(text: str) -> bool:
    """Whether the turn makes a call in a syntax that `parse` does not read."""
    return _FOREIGN in parse(text).calls


def write(calls: Iterable[ToolCall]) -> str:
    """Calls as Hermes JSON, which `parse` reads back as they are."""
    return "\n".join(_block(call.name, {key: _literal(value) for key, value in call.args.items()}) for call in calls)


def as_text(action: str | Mapping[str, Any]) -> str:
    """An action, given as text or as an OpenAI-style assistant message, as text that can be stored."""
    if isinstance(action, str) and action.startswith("{") and '"role"' in action:
        try:
            message = loads(action)
        except ValueError:
            message = None
        if isinstance(message, dict) and message.get("role") == "assistant":
            action = message
    if not isinstance(action, str):
        if not isinstance(action, Mapping):
            raise TypeError(f"an action is text or an assistant message, not {type(action).__name__}")
        action = _from_message(action)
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


def _from_block(body: str, closed: bool) -> ToolCall:
    if body.startswith("<function"):
        return _from_xml(body) if closed else _UNCLOSED
    if body[:1] not in ("{", "") and (closed or body[0] == "[" or holds_foreign_call(body)):
        return _FOREIGN  # GLM and Granite 3 put their own syntax behind the same tag.
    return _from_json(body) if closed else _UNCLOSED


def _from_json(body: str) -> ToolCall:
    try:
        call = loads(body)
        name = call.get("name") if isinstance(call, dict) else None
        if not isinstance(name, str) or not name:
            return ToolCall("", error=Phrase("no_name"))
        args = call.get("arguments")
        if isinstance(args, str):  # as in OpenAI's messages
            args = loads(args) if args.strip() else None
    except ValueError as error:
        return ToolCall("", error=Phrase("bad_json", reason=str(error)[:120]))
    if args is None and not call.keys() - {"name", "arguments"}:
        return ToolCall(name)
    if not isinstance(args, dict):
        return ToolCall(name, error=Phrase("bad_arguments"))
    return ToolCall(name, {key: _meant(value) for key, value in args.items()})


def _from_xml(body: str) -> ToolCall:
    function = _FUNCTION.fullmatch(body)
    if function is None:
        return ToolCall("", error=Phrase("bad_xml"))
    name, inner = function[1].strip(), function[2].strip()
    if not name:
        return ToolCall("", error=Phrase("no_name"))
    args: dict[str, str | None] = {}
    position = 0
    while position < len(inner):
        parameter = _PARAMETER.match(inner, position)
        if parameter is None or "<parameter=" in parameter[2]:
            return ToolCall(name, error=Phrase("bad_xml"))
        key = parameter[1].strip()
        if key in args:
            return ToolCall(name, error=Phrase("repeated_argument", name=key))
        args[key] = _meant(parameter[2].strip())
        position = parameter.end()
    return ToolCall(name, args)


def _meant(value: Any) -> Any:
    """`None` is a null and `"007"` is 007. In JSON too, since a server that parses XML leaves both as they are."""
    if not isinstance(value, str):
        return value
    if value in _NULLS:
        return None
    if value[:1] != '"':
        return value
    inner = value.strip('"')
    quotes = '"' * ((len(value) - len(inner)) // 2)
    return value[1:-1] if quotes and '"' not in inner and value == quotes + inner + quotes else value


def _literal(value: Any) -> Any:
    return value if _meant(value) is value else f'"{value}"'


def _from_message(message: Mapping[str, Any]) -> str:
    """The text that the model wrote, as far as the message tells. Calls taken from an open thought stay inside it."""
    content = message.get("content") or ""
    if isinstance(content, list):
        parts = [part for part in content if isinstance(part, Mapping) and part.get("type") not in _THOUGHT_PARTS]
        content = "".join(str(part.get("text") or "") for part in parts)
    texts = [str(content)]
    if isinstance(reasoning := message.get("reasoning") or message.get("reasoning_content"), str):
        texts.insert(0, f"<think>{re.sub('(?i)<(?=/think>)', '< ', reasoning)}</think>")
    calls = message.get("tool_calls") or message.get("function_call") or []
    for call in calls if isinstance(calls, list | tuple) else [calls]:
        function = call.get("function", call) if isinstance(call, Mapping) else None
        if not isinstance(function, Mapping):
            function = {}
        name, args = function.get("name"), function.get("arguments")
        with suppress(ValueError):  # It then stays a string, and parsing the call says what is wrong with it.
            args = loads(args) if isinstance(args, str) else args
        texts.append(_block(name, args))
    return "\n".join(text for text in texts if text.strip())


def _block(name: object, args: object) -> str:
    """No value in it can pose as a tag, or as the mark of a thought."""
    body = json.dumps({"name": name, "arguments": args}, ensure_ascii=False, default=str).replace("<", "\\u003c")
    body = thoughts.MARK.sub(lambda mark: f"{mark[0][:-1]}\\u{ord(mark[0][-1]):04x}", body)
    return f"{_OPEN}\n{body}\n{_CLOSE}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the name {key!r} is given twice")
    return value


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"not a finite number: {text}")
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite, strict=False
)
