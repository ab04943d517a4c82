"""Telling a call in another model family's syntax from a final answer. Such a call is never run, only recognised."""

import re

from kopa_rewards.latex import find_boxes

_NAME = r"[A-Za-z_][A-Za-z0-9_.-]{0,80}"
_SNAKE = r"[A-Za-z][A-Za-z0-9]{0,40}[_.][A-Za-z0-9_.-]{1,80}"
_ARGUMENTS = r"""\(\s{0,40}(?:\w{1,80} ?[=:]|\*\*|[){"'])"""
_LINE = r"(?m:^)[ \t`]{0,20}"
_LINE_END = r"[ \t\r`;.]{0,20}(?:<[^<>\n]{1,40}>){0,4}(?m:$)"

_MARKED = re.compile(
    "|".join(
        [
            # A tag or a special token that names calls, other than our own `<tool_call>`.
            r"<(?!/?tool_call>)[\w|｜▁:/]{0,32}(?i:(?:tool|function)[_▁-]?(?:calls?|use|code))"
            r"(?:[\w|｜▁:]{0,32}>| \w+=)",
            r"<\|(?:python_tag|python_start|tools_prefix|action_start|START_ACTION|call)\|>",
            r"<[\w｜:]{0,16}(?:invoke|function|tool)\s{1,8}name ?=",
            rf"<function={_NAME}>\s{{0,8}}\{{",
            r"<arg_key>|✿FUNCTION✿",
            r"\[TOOL_(?:CALLS?|REQUEST)\]\s{0,8}(?:[\[{A-Za-z_]|\Z)",
            r"\[ARGS\]\s{0,8}\{",
            r"to=functions\.",
            r"```(?:tool_code|tool_calls?|tool_use|tool|function_calls?)[ \r]{0,8}\n",
            r"functools\[\s{0,8}\{",
        ]
    )
)
"""Marks that only a call has."""

_SHAPED = re.compile(
    "|".join(
        [
            r"""["'](?:arguments|parameters|args|tool_calls?|tool_name|function_call|action_input)["']\s{0,8}:""",
            r"""\{\s{0,40}["'](?:name|tool|function)["']\s{0,8}:""",
            rf'{_LINE}\[?\s{{0,40}}\{{\s{{0,40}}"{_SNAKE}"\s{{0,8}}:\s{{0,8}}\{{',
            # A name and then its JSON, as several syntaxes look once their special tokens are dropped.
            rf"""{_LINE}(?:>>>)?{_SNAKE}(?::\d{{1,4}})?\s{{0,8}}(?:```json\s{{1,8}})?\{{\s{{0,40}}["'}}]""",
            rf"call:{_NAME}\{{",
            rf"{_LINE}Action ?: ?{_NAME}\s{{1,8}}Action Input ?:",
            rf"{_LINE}<(?:{_SNAKE}|tool|call)(?:>\s{{0,40}}(?:<\w|\{{)|(?: [^<>\n]{{0,1000}})?/>)",
            # Python, on a line of its own.
            rf"{_LINE}(?:{_NAME} = )?(?:print\()?{_NAME}(?:{_ARGUMENTS}.*[),]|\(\)?\)?){_LINE_END}",
        ]
    )
)
"""Shapes that a final answer may quote."""

_LIST_START = re.compile(rf"\[\s{{0,40}}{_NAME}{_ARGUMENTS}")
_LIST_END = re.compile(rf"\),?\s{{0,40}}\]{_LINE_END}")


def holds_foreign_call(text: str) -> bool:
    """Beside a boxed answer, only a call's own marks count, so that an answer may quote the calls that it made."""
    if _MARKED.search(text):
        return True
    boxes = find_boxes(text)
    if boxes is None or any(box.content.strip() for box in boxes):
        return False
    start = _LIST_START.search(text)
    return bool(_SHAPED.search(text) or (start and _LIST_END.search(text, start.start())))
