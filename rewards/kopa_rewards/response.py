"""The RESPONSE axis: is the boxed answer the expected one?"""

import re

from kopa_rewards.answers import Answer, as_answer, write
from kopa_rewards.latex import find_boxes, flatten

_THINK = re.compile(r"</?think>")


def strip_thinking(text: str) -> str:
    """The text outside `<think>` blocks. A stray closing tag ends a block that the prompt opened."""
    kept: list[str] = []
    start, thinking = 0, False
    for tag in _THINK.finditer(text):
        if tag[0] == "</think>":
            if not thinking:
                kept.clear()
            start, thinking = tag.end(), False
        elif not thinking:
            kept.append(text[start : tag.start()])
            thinking = True
    return "".join(kept) + ("" if thinking else text[start:])


def check_response(expected: Answer, text: str) -> tuple[bool, str]:
    """The verdict on a final reply, and the reason for it."""
    boxes = find_boxes(strip_thinking(text))
    if not boxes:
        return False, "the reply has no closed \\boxed{}"
    right = all(flatten(box.content) == flatten(write(expected)) for box in boxes)
    return right, f"the answer is {'' if right else 'not '}{write(expected)}"


def grade_answer(expected: object, text: str) -> bool:
    """Whether a reply boxes the expected answer, which is typed or a plain value."""
    return check_response(as_answer(expected), text)[0]
