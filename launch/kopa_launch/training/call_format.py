"""Whether a chat template shows a model its tools and their replies, and has it write calls that we can read."""

from kopa_env.support.errors import KopaError
from kopa_env.tools import actions
from kopa_launch.export import Record
from kopa_launch.training.encoding import Encoder

_CALLS = [("find_school", {"name": "한빛중학교", "code": "01100"}), ("find_bond", {"code": "7"})]
_REPLIES = ["first reply", "second reply"]


def check_template(encoder: Encoder, messages: list[Record], tools: list[Record]) -> str:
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
    if [(call.name, call.args) for call in actions.parse(written).calls] != _CALLS:
        raise KopaError(
            "the chat template writes calls in a format that the environment does not read, which is hermes or "
            f"qwen3_coder inside <tool_call>; it writes two calls as {written[:200]!r}"
        )

    replies = [{"role": "tool", "content": reply} for reply in _REPLIES]
    encoded = encoder.encode({"messages": [*messages, turn, *replies], "tools": tools})
    if not all(reply in decode(encoded.ids[encoded.prompt_length :]) for reply in _REPLIES):
        raise KopaError("the chat template leaves the tools' replies out")
    return "qwen3_coder" if "<function=" in written else "hermes"
