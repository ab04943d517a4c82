"""A reply to one call: its text, what that text shows, and how the text of a stored trace is read back."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile

from kopa_env.support.phrases import Phrases, korean, phrases_in

# What could end a cell, a line or the reply, or pose as a note. The escapes are JSON's, so a call can copy them.
UNSAFE = re.compile(r"[\\|<※\x00-\x1f\x7f-\x9f\u2028\u2029]")
_ESCAPE = re.compile(r"\\(u[0-9a-f]{4}|n|\\)")
_REPLY = re.compile(r"<tool_response>\n(.*?)\n</tool_response>", re.DOTALL)


@dataclass(slots=True)  # Not frozen, which would triple the time to make one.
class Reply:
    """The other fields hold what `text` shows and no more, so a scripted agent that uses them knows what a model does.

    The episodes of a group share their replies: do not change one.
    """

    text: str = field(default="", compare=False)
    error: str = ""
    """The kind of failure, if the call failed."""
    value: str = ""
    """A key, a calculation, or an error's message."""
    id: str = ""
    """The result's name, such as `r1`."""
    total: int | None = None
    """The rows of the whole result, where the service tells."""
    offset: int = 0
    held: int = 0
    """How many rows the result holds from `offset` on, shown or not."""
    rows: list[dict[str, str]] = field(default_factory=list)
    """The rows that are shown, with long cells cut short."""
    more_pages: bool = False
    tied: bool = False
    other_columns: int = 0
    """How many of its last columns the reply does not name."""
    partial: bool = False


def escape(text: str) -> str:
    return UNSAFE.sub(_escaped, text)


def _escaped(match: re.Match[str]) -> str:
    return {"\n": "\\n", "\\": "\\\\"}.get(match[0]) or f"\\u{ord(match[0]):04x}"


def unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: {"n": "\n", "\\": "\\"}.get(match[1]) or chr(int(match[1][1:], 16)), text)


def join_replies(replies: Sequence[str]) -> str:
    """One observation from the replies to a turn's calls."""
    return "\n".join([f"<tool_response>\n{reply}\n</tool_response>" for reply in replies])


def split_replies(observation: str) -> list[str]:
    return _REPLY.findall(observation)


def parse_reply(text: str, phrases: Phrases | None = None) -> Reply:
    """A reply from its text alone, which is all that a trace or a model server has of it.

    Without `phrases`, it may be in either language.
    """
    if phrases is None:
        reply = parse_reply(text, korean())
        return reply if reply != Reply() else parse_reply(text, phrases_in("en"))
    texts, patterns = phrases.texts, _patterns(phrases)
    if match := patterns["error"].fullmatch(text):
        return Reply(text, match["kind"], unescape(match["message"]))
    if match := patterns["value"].fullmatch(text):
        return Reply(text, value=unescape(match["value"]))
    document = json.loads(text) if text.startswith("{") else None
    head, *lines = [document.get("result", "")] if document else text.split("\n")
    match = patterns["head"].fullmatch(head)
    if match is None:
        return Reply(text)
    total = None if match["total"] == texts["unknown_total"] else int(match["total"])
    offset = int(match["first"] or 1) - 1
    held = int(match["last"]) - offset if match["last"] else 0 if match["held"] else total or 0
    if document:
        rows, notes = document.get("rows", []), document.get("notes", [])
    else:
        table = list(takewhile(lambda line: not line.startswith(texts["note"]), lines))
        rows, notes = (
            _read_table(table, held, texts["common"]),
            [n.removeprefix(texts["note"]) for n in lines[len(table) :]],
        )
    more = any(patterns[key].match(note) for note in notes for key in ("more_pages", "maybe_more_pages"))
    others = sum(int(found["count"]) for found in map(patterns["more_columns"].match, notes) if found)
    tied, partial = texts["tied"] in notes, texts["partial"] in notes
    return Reply(text, "", "", match["id"], total, offset, held, rows, more, tied, others, partial)


@cache
def _patterns(phrases: Phrases) -> dict[str, re.Pattern[str]]:
    def pattern(key: str, **groups: str) -> str:
        return re.sub(
            r"\\{(\w+)\\}", lambda name: f"(?P<{name[1]}>{groups.get(name[1], '.*')})", re.escape(phrases.texts[key])
        )

    held, shown = pattern("held", first=r"\d+", last=r"\d+"), pattern("shown", count=r"\d+")
    parts = {"id": r"r\d+", "total": "[^ ,]+?", "held": f"(?:{held}|{pattern('held_none')})?", "shown": f"(?:{shown})?"}
    keys = ("head", "error", "value", "more_pages", "maybe_more_pages", "more_columns")
    return {key: re.compile(pattern(key, kind=r"\w+", count=r"\d+", **parts)) for key in keys}


def _read_table(lines: list[str], held: int, mark: str) -> list[dict[str, str]]:
    common = {}
    if lines and (held == 1 or lines[0].startswith(mark)):
        for pair in lines.pop(0).removeprefix(mark).split("|"):
            name, value = re.split(r"(?:\[.*?\])?=", pair, maxsplit=1)
            common[unescape(name)] = unescape(value)
    if not lines:
        return [common] if common else []
    names = [unescape(name.partition("[")[0]) for name in lines[0].split("|")]
    return [common | dict(zip(names, map(unescape, line.split("|")), strict=True)) for line in lines[1:]]
