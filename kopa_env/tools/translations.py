"""The shipped tools in English, from `platforms/NAME/english.yaml`. Names, values and field labels stay as they are."""

from functools import cache

from pydantic import Field

from kopa_env.catalog import PLATFORMS
from kopa_env.specs.spec import Param, Tool
from kopa_env.support.documents import Model, read_document


class _ParamTranslation(Model):
    label: str
    hint: str = ""
    enum: dict[str, str] = Field(default_factory=dict)


class _ToolTranslation(Model):
    description: str
    params: dict[str, _ParamTranslation] = Field(default_factory=dict)


class _TranslationFile(Model):
    format: int = Field(ge=1, le=1)
    title: str
    tools: dict[str, _ToolTranslation]


def in_english(tool: Tool) -> Tool:
    """A user's tool stays in the language of its spec."""
    if (file := _file(tool.platform.name)) is None:
        return tool
    text = file.tools[tool.name]
    params = {name: _param(param, text.params[name]) for name, param in tool.params.items()}
    platform = tool.platform.model_copy(update={"title": file.title})
    return tool.model_copy(update={"description": text.description, "params": params, "platform": platform})


def _param(param: Param, text: _ParamTranslation) -> Param:
    if any(param.enum.values()):
        return param.model_copy(update=dict(text))
    # Values that speak for themselves in Korean stay a JSON `enum`, as they are there.
    glosses = ", ".join(f"‘{value}’ {meaning}" for value, meaning in text.enum.items() if meaning)
    return param.model_copy(update={"label": text.label, "hint": ". ".join(filter(None, [text.hint, glosses]))})


@cache
def _file(platform: str) -> _TranslationFile | None:
    path = PLATFORMS / platform / "english.yaml"
    return read_document(path, _TranslationFile) if path.exists() else None
