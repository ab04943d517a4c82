"""A transcript as the tokens that the agent loop would hold, had the model written each of its turns."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kopa_env import KopaError
from kopa_env.tools import parse_action
from kopa_launch.rollout.transcripts import Transcript

_OPENING = [{"role": "system", "content": "-"}, {"role": "user", "content": "-"}]


@dataclass(frozen=True, slots=True)
class Encoded:
    ids: list[int]
    mask: list[int]
    """1 on what the assistant writes. It covers only what follows the prompt."""
    longest_turn: int

    @property
    def prompt_length(self) -> int:
        return len(self.ids) - len(self.mask)


class Encoder:
    """Joins turns with veRL's own builder, as the loop does.

    Rendering a whole transcript gives other tokens: Qwen3's template, for one, drops the empty thought of every turn
    but the last.
    """

    def __init__(self, tokenizer: Any, model_type: str | None, template_options: dict[str, Any]) -> None:
        from verl.utils.tokenizer.continuous_token_wiring import create_continuous_token_builder

        # It warns of any model that it has no builder of its own for. `check_template` tries the one that it chose.
        logging.getLogger(create_continuous_token_builder.__module__).setLevel(logging.ERROR)
        self.tokenizer, self._options = tokenizer, template_options
        try:
            self._builder = create_continuous_token_builder(
                tokenizer, hf_model_type=model_type, chat_template_kwargs=template_options
            )
        except ValueError as error:
            raise KopaError(f"veRL cannot join this model's turns: {error}") from None
        self._turn_start = self.render(_OPENING, add_generation_prompt=True)
        self._stops = {tokenizer.eos_token_id, tokenizer.pad_token_id}

    def render(self, messages: list[Any], **options: Any) -> str:
        try:
            return str(self.tokenizer.apply_chat_template(messages, tokenize=False, **self._options | options))
        except Exception as error:  # A template is a program, and may raise anything.
            raise KopaError(f"the chat template fails on an episode: {type(error).__name__}: {error}") from None

    def prompt(self, messages: list[Any], tools: list[Any]) -> list[int]:
        ids: list[int] = self._builder.build_initial_tokens(messages, tools=tools)
        return ids

    def turn(self, message: dict[str, Any]) -> list[int]:
        """What a model samples to say `message`, up to the token that stops it."""
        text = self.render([*_OPENING, message])
        if not text.startswith(self._turn_start):
            raise KopaError("the chat template starts a turn in one way for generation and in another once it is said")
        ids: list[int] = self.tokenizer.encode(text.removeprefix(self._turn_start), add_special_tokens=False)
        end = next((place for place, token in enumerate(ids) if token in self._stops), None)
        if end is None:
            raise KopaError(
                f"the chat template does not end a turn with the tokenizer's eos_token, {self.tokenizer.eos_token}, "
                "so no turn would stop; use an instruction-tuned model, or set eos_token in tokenizer_config.json"
            )
        return ids[: end + 1]

    def encode(self, transcript: Transcript) -> Encoded:
        messages, tools = transcript["messages"], transcript["tools"]
        turns = [place for place, message in enumerate(messages) if message["role"] == "assistant"]
        ids, longest = self.prompt(messages[: turns[0]], tools), 0
        mask: list[int] = []
        for place, following in zip(turns, [*turns[1:], len(messages)], strict=True):
            said = self.turn(messages[place])
            ids, mask, longest = ids + said, mask + [1] * len(said), max(longest, len(said))
            if replies := [{"role": "tool", "content": each["content"]} for each in messages[place + 1 : following]]:
                try:
                    # The builder renders the tools twice only to cut them off again, and one stands in for all.
                    merged = self._builder.merge_context_tokens([], replies, ids, tools=tools[:1])
                except Exception as error:
                    raise KopaError(f"veRL cannot append a tool's reply with this chat template: {error}") from None
                ids, (mask, _) = merged.token_ids, self._builder.align_response_metadata(merged, mask)
        return Encoded(ids, mask, longest)


def check_lengths(lengths: Mapping[str, int], noun: str, key: str, limit: int) -> None:
    if over := [task_id for task_id, length in lengths.items() if length > limit]:
        longest = max(over, key=lengths.__getitem__)
        raise KopaError(
            f"{len(over)} of {len(lengths)} {noun} are over {key}={limit}; "
            f"the longest is {lengths[longest]} tokens, in task {longest}"
        )


_CALLS = [("find_school", {"name": "한빛중학교", "code": "01100"}), ("find_bond", {"code": "7"})]
_REPLIES = ["first reply", "second reply"]


def check_template(encoder: Encoder, messages: list[Any], tools: list[Any]) -> str:
    """Try the template on one task's prompt, and return its call format by veRL's name for it."""
    decode = encoder.tokenizer.decode
    prompt = encoder.render(messages, tools=tools, add_generation_prompt=True)
    if missing := [name for tool in tools if (name := tool["function"]["name"]) not in prompt]:
        raise KopaError(f"the chat template leaves the tools out of the prompt, so a model would not see {missing[0]}")
    if missing := [message["role"] for message in messages if message["content"].strip() not in prompt]:
        raise KopaError(f"the chat template leaves the {missing[0]} message out of the prompt")

    functions = [{"type": "function", "function": {"name": name, "arguments": args}} for name, args in _CALLS]
    turn = {"role": "assistant", "content": "", "tool_calls": functions}
    written = decode(encoder.turn(turn)[:-1])
    if [(call.name, call.args) for call in parse_action(written).calls] != _CALLS:
        raise KopaError(
            "the chat template writes calls in a format that the environment does not read, which is hermes or "
            f"qwen3_coder inside <tool_call>; it writes two calls as {written[:200]!r}"
        )

    replies = [{"role": "tool", "content": reply} for reply in _REPLIES]
    encoded = encoder.encode({"messages": [*messages, turn, *replies], "tools": tools})
    if not all(reply in decode(encoded.ids[encoded.prompt_length :]) for reply in _REPLIES):
        raise KopaError("the chat template leaves the tools' replies out")
    return "qwen3_coder" if "<function=" in written else "hermes"
