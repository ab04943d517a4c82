"""Reading back what `kopa tasks export` wrote."""

import json
import re
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from kopa_env.support.documents import Model, explain, read_text
from kopa_env.support.errors import KopaError
from kopa_launch.export import Record


class _Function(Model):
    name: str
    arguments: dict[str, Any]


class _Call(Model):
    type: Literal["function"]
    function: _Function


class _Message(Model):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    name: str | None = None
    tool_calls: list[_Call] = Field(default_factory=list)


class _Schema(Model):
    name: str
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)


class _Tool(Model):
    type: Literal["function"]
    function: _Schema


class _Transcript(Model):
    format: Literal[1]
    task_id: str
    seed: int
    messages: list[_Message]
    tools: list[_Tool] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_an_episode(self) -> Self:
        if not re.fullmatch(r"s?u(at+)*a", "".join(message.role[0] for message in self.messages)):
            raise ValueError("messages: must be a question, then calls with their replies, then a last assistant turn")
        return self


def read_transcripts(path: Path) -> list[Record]:
    # Not splitlines(): JSON text may hold U+2028 and its like.
    lines = enumerate(read_text(path).split("\n"), 1)
    transcripts = [_parse(line, f"{path}, line {number}") for number, line in lines if line.strip()]
    if not transcripts:
        raise KopaError(f"{path} holds no transcripts; write some with: kopa tasks export --out sft.jsonl")
    return transcripts


def _parse(line: str, place: str) -> Record:
    try:
        transcript: Record = json.loads(line)
        _Transcript.model_validate(transcript)
    except ValidationError as error:
        raise KopaError(f"{place}: not a transcript from `kopa tasks export`: {explain(error)}") from None
    except (ValueError, RecursionError):
        raise KopaError(f"{place}: not one JSON object on one line") from None
    return transcript
