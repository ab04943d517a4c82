"""A model's thoughts, in the marks of each model family. Nothing in a thought is run or graded."""

import re
from typing import NamedTuple

_TAG = r"(?i:(?:\w{1,16}:)?(?:think\w{0,48}|thoughts?|reasoning|reflection|analysis|scratch_?pad|inner_monologue))"
_SLASHED = (rf"<{_TAG}>", r"\[THINK\]", "◁think▷")
"""Openings that the same mark closes, with a slash after its first character."""
_PAIRS = {
    "<|START_THINKING|>": "<|END_THINKING|>",  # Cohere
    "<|begin_of_thought|>": "<|end_of_thought|>",  # OpenThinker
    "<|inner_prefix|>": "<|inner_suffix|>",  # Apertus
    "<|channel>": "<channel|>",  # Gemma 4
    "<unused94>": "<unused95>",  # MedGemma
    "Here are my reasoning steps:": "[BEGIN FINAL RESPONSE]",  # Apriel
}
_GRANITE = r"Here(?: is|'s) my response:"
_CLOSINGS = {opening: re.escape(closing) for opening, closing in _PAIRS.items()} | {
    # These closings mean something else where no thought is open: `<|end|>` also ends Phi's turn.
    "<|channel|>analysis<|message|>": r"<\|end\|>|<\|start\|>|<\|channel\|>final",  # gpt-oss
    "<|think|>": r"<\|end\|>|<\|/think\|>",  # Solar
    "to=self<|message|>": r"<\|eom\|>",  # Muse
    "Here is my thought process:": _GRANITE,
    "Here's my thought process:": _GRANITE,
}
_OPENING = "|".join([*_SLASHED, *map(re.escape, _CLOSINGS)])
# The last is what is left of gpt-oss's marks where special tokens are dropped.
_CLOSING = "|".join([rf"</{_TAG}>", r"\[/THINK\]", "◁/think▷", *map(re.escape, _PAIRS.values()), "assistantfinal"])

MARK = re.compile(f"{_OPENING}|{_CLOSING}")
_HINT = re.compile(r"<(?!/?tool_call>)|\[[/A-Z]|◁|Here|final")
"""Every mark holds one of these, and they are far quicker to rule out."""
_OPENS = re.compile(_OPENING)
_OPENS_LAST = re.compile(rf"(?:{_OPENING})(?:thought)?\s*\Z")


class Parted(NamedTuple):
    said: str
    thought: str
    unclosed: bool


def part(text: str) -> Parted:
    """The text outside thoughts, and that inside. A stray closing mark ends a thought that the prompt opened."""
    if not _HINT.search(text):
        return Parted(text, "", False)
    said: list[str] = []
    thought: list[str] = []
    position = 0
    while mark := MARK.search(text, position):
        said.append(text[position : mark.start()])
        position = mark.end()
        if not _OPENS.fullmatch(mark[0]):
            thought += said
            said.clear()
            continue
        pattern = _CLOSINGS.get(mark[0]) or re.escape(f"{mark[0][0]}/{mark[0][1:]}")
        closing = re.compile(pattern, re.IGNORECASE).search(text, position)
        if closing is None:
            return Parted("".join(said), "".join(thought) + text[position:], True)
        thought.append(text[position : closing.start()])
        position = closing.end()
    return Parted("".join(said) + text[position:], "".join(thought), False)


def strip_thinking(text: str) -> str:
    """The text outside thoughts."""
    return part(text).said


def opened_by(prompt: str) -> str:
    """The mark with which a chat template opens a thought for the model at the prompt's end, or nothing."""
    opening = _OPENS_LAST.search(prompt[-200:])
    return opening[0] if opening else ""
