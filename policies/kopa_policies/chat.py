"""An episode as a chat: what a language model is sent each turn, and what is made of its reply."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kopa_env import actions, observations
from kopa_env.episode import Episode
from kopa_env.seeding import stream
from kopa_rewards.latex import find_boxes
from kopa_rewards.response import strip_thinking
from kopa_rewards.trace import Turn

Message = dict[str, Any]

_CALL = re.compile(r"<tool_call>.*?</tool_call>", re.DOTALL)


class ContextOverflow(Exception):
    """The chat has outgrown the model's context. The episode counts, as a failure."""


class PolicyDown(Exception):
    """The model could not be asked. The episode says nothing about it, and is invalid."""


@dataclass(frozen=True, slots=True)
class Sampling:
    temperature: float = 1.0
    top_p: float = 1.0
    max_tokens: int = 2048
    """In one turn."""


@dataclass(frozen=True, slots=True)
class Chat:
    messages: list[Message]
    """In OpenAI's form."""
    tools: list[dict[str, Any]]
    """Empty where the first message describes the tools itself."""
    seed: int


@dataclass(frozen=True, slots=True)
class Reply:
    action: str | Mapping[str, Any]
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cut_off: bool = False
    """The model ran out of tokens before it had finished."""


class Conversation:
    """With `native`, tools and calls travel in their own fields. Otherwise everything is text, as in Gymnasium."""

    def __init__(self, episode: Episode, seed: int, native: bool = True) -> None:
        self.episode = episode
        self.prompt_tokens: int | None = None
        self.completion_tokens: int | None = None
        self.fault = ""
        """Why the policy gave no reply, if that is what ended the episode."""
        self._seed = seed
        self._native = native
        self._messages: list[Message] = [*episode.messages] if native else [{"role": "user", "content": episode.prompt}]

    def chat(self) -> Chat:
        seed = stream(self._seed, "turn", len(self.episode.turns)).getrandbits(31)
        return Chat(list(self._messages), self.episode.tools if self._native else [], seed)

    def hear(self, reply: Reply | ContextOverflow | PolicyDown) -> None:
        if not isinstance(reply, Reply):
            self.fault = str(reply) or type(reply).__name__
            self.episode.truncate("outage" if isinstance(reply, PolicyDown) else "context_limit")
            return
        if reply.prompt_tokens is not None:
            self.prompt_tokens = (self.prompt_tokens or 0) + reply.prompt_tokens
        if reply.completion_tokens is not None:
            self.completion_tokens = (self.completion_tokens or 0) + reply.completion_tokens
        text = actions.as_text(reply.action)
        said = strip_thinking(text).strip()
        if reply.cut_off and self.episode.task.answer and not (find_boxes(said) or actions.parse(text).calls):
            # It fails either way, but for want of tokens and not as a final answer.
            self.fault = "the last turn was cut off at its limit of tokens"
            self.episode.turns.append(Turn(text))
            self.episode.truncate("context_limit")
            return
        replies = self.episode.step(text)
        if not self.episode.done:
            self._messages += self._exchange(said, replies)

    def _exchange(self, said: str, replies: tuple[str, ...]) -> list[Message]:
        calls = actions.parse(said).calls
        # A server refuses a history that holds a malformed call, so such a turn goes back as the text that it was.
        if not self._native or len(calls) != len(replies) or any(call.error for call in calls):
            return [{"role": "assistant", "content": said}, {"role": "user", "content": observations.join(replies)}]
        # Nine letters and digits, which Mistral's templates insist on.
        ids = [f"c{len(self.episode.turns):04}{index:04}" for index in range(len(calls))]
        functions = [{"name": call.name, "arguments": json.dumps(call.args, ensure_ascii=False)} for call in calls]
        made = [{"id": id_, "type": "function", "function": f} for id_, f in zip(ids, functions, strict=True)]
        return [
            {"role": "assistant", "content": _CALL.sub("", said).strip(), "tool_calls": made},
            *({"role": "tool", "tool_call_id": id_, "content": text} for id_, text in zip(ids, replies, strict=True)),
        ]
