"""The transcripts that `kopa tasks export` wrote, read back and turned into tokens and masks."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator
from tqdm import tqdm

from kopa_env import KopaError
from kopa_env.support import Model, explain, read_text
from kopa_launch.rollout.encoding import Encoded, Encoder, check_lengths, check_template
from kopa_launch.rollout.transcripts import Transcript

# The oracle has no thoughts. With thinking off the template writes the empty one, so the model is not taught to.
TEMPLATE_OPTIONS = {"enable_thinking": False}


def make_examples(transcripts: Sequence[Transcript], tokenizer: Any, config: Any) -> list[Encoded]:
    """The agent loop's tokens, with a mask of what the assistant writes. `config` is the model's. Nothing is cut."""
    encoder = Encoder(tokenizer, config.model_type, TEMPLATE_OPTIONS)
    question = [message for message in transcripts[0]["messages"] if message["role"] in ("system", "user")]
    check_template(encoder, question, transcripts[0]["tools"])
    examples = []
    sizes: dict[str, int] = {}
    for transcript in tqdm(transcripts, desc="encoding", unit="transcript", leave=False, disable=None, delay=1):
        examples.append(encoder.encode(transcript))
        sizes[transcript["task_id"]] = max(len(examples[-1].ids), sizes.get(transcript["task_id"], 0))
    if context := getattr(config.get_text_config(), "max_position_embeddings", None):
        check_lengths(sizes, "tasks' transcripts", "the model's max_position_embeddings", context)
    return examples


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


def read_transcripts(path: Path) -> list[Transcript]:
    # Not splitlines(): JSON text may hold U+2028 and its like.
    lines = enumerate(read_text(path).split("\n"), 1)
    transcripts = [_parse(line, f"{path}, line {number}") for number, line in lines if line.strip()]
    if not transcripts:
        raise KopaError(f"{path} holds no transcripts; write some with: kopa tasks export --out sft.jsonl")
    return transcripts


def _parse(line: str, place: str) -> Transcript:
    try:
        transcript: Transcript = json.loads(line)
        _Transcript.model_validate(transcript)
    except ValidationError as error:
        raise KopaError(f"{place}: not a transcript from `kopa tasks export`: {explain(error)}") from None
    except (ValueError, RecursionError):
        raise KopaError(f"{place}: not one JSON object on one line") from None
    return transcript
