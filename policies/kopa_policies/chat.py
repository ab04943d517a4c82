"""An episode as a chat: what a language model is sent each turn, and what is made of its reply."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kopa_env.episode.episode import Episode, play_completion
from kopa_env.support.seeding import stream
from kopa_env.tools import actions
from kopa_env.tools.replies import join_replies
from kopa_rewards import thoughts

Message = dict[str, Any]

_CALL = re.compile(r"<tool_call>.*?</tool_call>", re.DOTALL)


class ContextOverflow(Exception):
    """The chat has outgrown the model's context. The episode counts, as a failure."""


class PolicyDown(Exception):
    """The model could not be asked. The episode says nothing about it, and is invalid."""


@dataclass(frozen=True, slots=True)
class Sampling:
    """How a model's turns are drawn. A `temperature` of 0 is greedy, and `max_tokens` is the limit of one turn."""

    temperature: float = 1.0
    top_p: float = 1.0
    max_tokens: int = 2048


@dataclass(frozen=True, slots=True)
class Chat:
    """What a model is sent for one turn, with the `seed` of that turn's draws."""

    messages: list[Message]
    """In OpenAI's form."""
    tools: list[dict[str, Any]]
    """Empty where the first message describes the tools itself."""
    seed: int


@dataclass(frozen=True, slots=True)
class Completion:
    """A model's turn. `action` is its text, or an OpenAI-style assistant message. A count is None where unknown."""

    action: str | Mapping[str, Any]
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cut_off: bool = False
    """The model ran out of tokens before it had finished."""
    prompt: str = ""
    """The prompt as the chat template rendered it, or its end, where `action` is the text that the model added."""
    message: Mapping[str, Any] | None = None
    """What a server made of that text."""


class Conversation:
    """An `episode` as a chat: send the model `chat()`, and give its reply to `hear`, until the episode is done.

    Each turn's seed comes from `seed`. With `native`, tools and calls travel in their own fields. Otherwise everything
    is text, as in Gymnasium. `said` is that of an earlier try at the episode, which an outage voided.
    """

    def __init__(
        self, episode: Episode, seed: int, native: bool = True, said: Mapping[str, Completion] | None = None
    ) -> None:
        self.episode = episode
        self.said = dict(said or {})
        """The policy's replies, of this try at the episode and of earlier ones, by a digest of the turns before."""
        self.prompt_tokens: int | None = None
        self.completion_tokens: int | None = None
        self.fault = ""
        """Why the policy gave no reply, if that is what ended the episode."""
        self._seed = seed
        self._native = native
        self._ids: set[str] = set()
        self._messages: list[Message] = [*episode.messages] if native else [{"role": "user", "content": episode.prompt}]

    def chat(self) -> Chat:
        """The request for the next turn."""
        seed = stream(self._seed, "turn", len(self.episode.turns)).getrandbits(31)
        return Chat(list(self._messages), self.episode.tools if self._native else [], seed)

    def earlier_reply(self) -> Completion | None:
        """What the policy said at this very point of a try that an outage voided.

        Asking it again would give a second chance to just those episodes that run into outages, such as long ones.
        """
        return self.said.get(self._point())

    def _point(self) -> str:
        turns = [(turn.action, turn.replies) for turn in self.episode.turns]
        return hashlib.sha256(json.dumps(turns).encode()).hexdigest()[:16]

    def hear(self, reply: Completion | ContextOverflow | PolicyDown) -> None:
        """Play the model's `reply`. An exception in its place ends the episode."""
        if not isinstance(reply, Completion):
            self.fault = str(reply) or type(reply).__name__
            self.episode.truncate("outage" if isinstance(reply, PolicyDown) else "context_limit")
            return
        if reply.prompt_tokens is not None:
            self.prompt_tokens = (self.prompt_tokens or 0) + reply.prompt_tokens
        if reply.completion_tokens is not None:
            self.completion_tokens = (self.completion_tokens or 0) + reply.completion_tokens
        if reply.cut_off:
            self.fault = "the last turn was cut off at its limit of tokens"
        point = self._point()
        replies = play_completion(self.episode, reply.action, reply.prompt, reply.cut_off)
        if not (self.episode.done and self.episode.trace.invalid_because):  # Then any reply would have been voided.
            self.said[point] = reply
        if not self.episode.done:
            self._messages += self._exchange(reply, replies)

    def _exchange(self, reply: Completion, replies: tuple[str, ...]) -> list[Message]:
        """The turn and its replies, for the history. A message goes back as it came, with its ids and signatures."""
        text = self.episode.turns[-1].action
        calls, (said, thought, _) = actions.parse(text).calls, thoughts.part(text)
        given = reply.message or (reply.action if isinstance(reply.action, Mapping) else {})
        message = {**given, "role": "assistant"}
        listed = message.pop("tool_calls", None) or []
        if message.get("function_call"):
            listed = [message.pop("function_call")]
        if reply.prompt and not given and thought.strip():
            message["reasoning_content"] = thought.strip()  # A trainer leaves the thought in the context too.

        # A server refuses a history that holds a malformed call, so such a turn goes back as the text that it was.
        if not self._native or any(call.error for call in calls):
            if listed or not message.get("content"):
                message["content"] = said.strip()
            return [message, {"role": "user", "content": join_replies(replies)}]
        if [call.name for call in calls] != _names(listed):
            listed, message["content"] = [{}] * len(calls), _CALL.sub("", said).strip()
        made = [self._call(each, call) for each, call in zip(listed, calls, strict=True)]
        return [
            {"content": "", **message, "tool_calls": made},
            *({"role": "tool", "tool_call_id": c["id"], "content": r} for c, r in zip(made, replies, strict=True)),
        ]

    def _call(self, given: Mapping[str, Any], call: actions.ToolCall) -> Message:
        """The call as it was given, with whatever OpenAI's form needs and it lacks."""
        made = {"type": "function", **given}
        if not (made.get("id") and isinstance(made["id"], str)) or made["id"] in self._ids:
            made["id"] = f"c{len(self._ids):08}"  # Nine letters and digits, which Mistral's templates insist on.
        self._ids.add(made["id"])
        function = made["function"] = {**given.get("function", {}), "name": call.name}
        if not (isinstance(arguments := function.get("arguments"), str) and arguments.strip().startswith("{")):
            function["arguments"] = json.dumps(call.args, ensure_ascii=False)
        return made


def _names(listed: Any) -> list[str] | None:
    """Of a message's calls, if they are in OpenAI's form."""
    try:
        return [call["function"]["name"] for call in listed]
    except (KeyError, TypeError):
        return None
