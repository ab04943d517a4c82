"""Checking a call's arguments. The XML call format carries only text, so text is read by the tool's schema."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, StringConstraints, ValidationError

from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Paging, Param, Tool
from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase
from kopa_env.tools import cells
from kopa_env.tools.actions import loads

MAX_LENGTH = 1000
MAX_POSITION = 999_999_999

_FORMS = {"integer": r"-?[0-9]{1,18}", "number": r"-?[0-9]{1,18}(\.[0-9]{1,18})?", "boolean": "true|false"}
_TYPES = {"tuple": "array", "dict": "object", "model": "object", "int": "integer", "string": "string"}
_STRUCTURED = re.compile(r"\s*[\[{]")

M = TypeVar("M", bound=BaseModel)


def _as_text(value: object) -> object:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).strip()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{Decimal(repr(value)):f}".removesuffix(".0")
    return value


Text = Annotated[str, StringConstraints(max_length=MAX_LENGTH), BeforeValidator(_as_text)]
Texts = Annotated[
    tuple[Text, ...], BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
]


def _as_names(value: object) -> object:
    if isinstance(value, str):
        return [name for name in value.split(",") if name.strip()]
    return value if isinstance(value, list | tuple) else [value]


Names = Annotated[tuple[Text, ...], BeforeValidator(_as_names)]
"""Result ids or columns: a list, or one text with commas between them."""


class ApiArguments(NamedTuple):
    """A call to an API tool that fits its schema."""

    key: str
    args: dict[str, str]
    window: Window | None
    """None for a tool without paging."""


def read_request(tool: Tool, given: Mapping[str, Any]) -> ApiArguments:
    """The key is not judged here, only required: who issued it is the caller's business."""
    key = tool.platform.key.param if tool.platform.key else None
    paging = tool.paging.arguments if tool.paging else ()
    values: dict[str, str] = {}
    for name, value in given.items():
        param = tool.params.get(name) or (_WHOLE if name in paging else _PLAIN if key and name == key else None)
        if param is None:
            known = [*([key] if key else []), *tool.params, *paging]
            raise CallError(Phrase("unknown_param", name=name, known=", ".join(known)), "arguments")
        if value is not None and (text := _read_value(name, value, param)):
            values[name] = text
    if key and key not in values:
        raise CallError(key_error(tool), "arguments")
    if missing := [name for name, param in tool.params.items() if param.required and name not in values]:
        message = Phrase("missing_api_param", message=tool.platform.messages.missing, name=", ".join(missing))
        raise CallError(message, "arguments")
    window = _window(tool, tool.paging, values) if tool.paging else None
    return ApiArguments(
        values.get(key or "", ""), {name: values[name] for name in tool.params if name in values}, window
    )


def read_keyless(tool: Tool, given: Mapping[str, Any]) -> ApiArguments:
    """For a caller outside any episode, who needs no token."""
    key = tool.platform.key
    return read_request(tool, {**given, key.param: "-"} if key else given)


def key_error(tool: Tool) -> str:
    platform = tool.platform
    name = platform.key.param if platform.key else ""
    return Phrase("get_key", message=platform.messages.bad_key, name=name, tool=platform.key_tool)


def paging_args(paging: Paging, window: Window) -> dict[str, int]:
    """The arguments that ask for a window."""
    (first_name, size_name), (first, size) = paging.arguments, paging.numbers(*window)
    return {first_name: first, size_name: size}


@cache
def json_types(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    """A local tool's arguments as JSON Schema types. `Names` are one text, which takes fewer tokens than a list."""
    return {
        name: _json_type(str if BeforeValidator(_as_names) in field.metadata else field.annotation)
        for name, field in model.model_fields.items()
    }


def _json_type(annotation: Any) -> dict[str, Any]:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, UnionType):
        return _json_type(inner[0])
    if origin is tuple:
        return {"type": "array", "items": _json_type(inner[0])}
    if origin is Literal:
        return {"type": "string", "enum": list(inner)}
    return {"type": {str: "string", int: "integer"}.get(annotation, "object")}


def read_model(model: type[M], given: Mapping[str, Any]) -> M:
    """The arguments of a local tool."""
    schema, values = json_types(model), {}
    for name, value in given.items():
        if name not in schema:
            raise CallError(Phrase("unknown_param", name=name, known=", ".join(schema)), "arguments")
        several = schema[name]["type"] in ("array", "object")
        if isinstance(value, str) and (several or (_STRUCTURED.match(value) and _takes_names(model, name))):
            value = _structured(name, value)
        if schema[name]["type"] == "array" and isinstance(value, dict):
            value = [value]
        if value is not None:
            values[name] = value
    try:
        return model.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = ".".join(str(part) for part in fault["loc"] if "[" not in str(part))
        if fault["type"] == "missing":
            raise CallError(Phrase("missing_param", name=name), "arguments") from None
        if options := fault.get("ctx", {}).get("expected"):
            expected = Phrase("one_of", values=options.replace(" or ", ", "))
        else:
            expected = Phrase(
                f"type_{kind}" if (kind := _TYPES.get(fault["type"].partition("_")[0])) else "as_described"
            )
        raise CallError(Phrase("wrong_value", name=name, expected=expected), "arguments") from None


def _takes_names(model: type[BaseModel], name: str) -> bool:
    return bool(model.model_fields[name].annotation == Names.__origin__)  # type: ignore[attr-defined]


def _structured(name: str, text: str) -> object:
    """A list or an object that came as text. Other text is one item, unless it looks like several."""
    if not _STRUCTURED.match(text):
        if ("," in text or "\n" in text) and cells.number(text.strip()) is None:
            raise CallError(Phrase("needs_list", name=name), "arguments")
        return text
    try:
        return loads(text if '"' in text else text.replace("'", '"'))  # Models also write Python's quotes.
    except ValueError as error:
        raise CallError(Phrase("needs_json", name=name, reason=str(error)[:120]), "arguments") from None


_PLAIN, _WHOLE = Param(label=""), Param(label="", type="integer")


def _read_value(name: str, value: object, param: Param) -> str:
    text = _as_text(value)
    if param.type == "boolean" and isinstance(text, str):
        text = text.lower()
    if not isinstance(text, str) or (isinstance(value, bool) and param.type != "boolean"):
        expected = Phrase(f"type_{param.type}")
    elif not text:
        return ""
    elif len(text) > MAX_LENGTH:
        expected = Phrase("shorter", limit=MAX_LENGTH)
    elif param.type in _FORMS and not re.fullmatch(_FORMS[param.type], text):
        expected = Phrase(f"type_{param.type}")
    elif param.enum and text not in param.enum:
        expected = Phrase("one_of", values=", ".join(param.enum))
    elif param.pattern and not re.fullmatch(param.pattern, text):
        expected = Phrase("in_form", hint=param.hint or param.pattern)
    else:
        return text
    raise CallError(Phrase("wrong_value", name=name, expected=expected), "arguments")


def _window(tool: Tool, paging: Paging, values: Mapping[str, str]) -> Window:
    def position(name: str, default: int, low: int) -> int:
        value = int(values.get(name, default))
        if name in values and not low <= value <= MAX_POSITION:
            expected = Phrase("between", low=low, high=MAX_POSITION)
            raise CallError(Phrase("wrong_value", name=name, expected=expected), "arguments")
        return value

    (first_name, size_name), start, unit = paging.arguments, paging.start, paging.unit
    first = position(first_name, start, start)
    if unit != "range":
        size = position(size_name, paging.default_size, 1)
    else:
        size = position(size_name, first + paging.default_size - 1, first) - first + 1
    if size > paging.largest:
        if paging.over == "error":
            said = tool.platform.messages.page_size
            raise CallError(Phrase("page_too_large", message=said, name=size_name, size=paging.largest), "bad_request")
        size = paging.largest
    return Window((first - start) * (size if unit == "page" else 1), size)
