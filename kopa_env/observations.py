"""Results as the text that the agent reads, and that text read back, which is all that a scripted agent knows.

r1: 전체 2400행, 받은 행 1~100, 표시 2행
공통: AGE[대수]=21
BILL_NO[의안번호]|COMMITTEE[소관위원회]
2100001|법제사법위원회
2100002|정무위원회
※ how to get the rest
"""

import json
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat
from typing import Literal

from kopa_env import phrases
from kopa_env.backends.base import Row
from kopa_env.memo import ENTRY_BYTES, MEMO
from kopa_env.tokens import estimate
from kopa_env.tools.frames import Frame

Style = Literal["table", "json"]

ROW_BUDGET = 800
"""Tokens of rows in one reply. At least one row is always shown."""
COLUMN_BUDGET = 24
CELL_BUDGET, LONG_CELL_BUDGET = 120, 2000
"""Characters in a cell, and in a cell of a result with at most three columns."""
CLIPPED = "…"
_LABEL_BYTES = 120

# What could end a cell, a line or the reply, or pose as a note. The escapes are JSON's, so a call can copy them.
_UNSAFE = re.compile(r"[\\|<※\x00-\x1f\x7f-\x9f\u2028\u2029]")
_ESCAPE = re.compile(r"\\(u[0-9a-f]{4}|n|\\)")
_REPLY = re.compile(r"<tool_response>\n(.*?)\n</tool_response>", re.DOTALL)


def _pattern(phrase: str, **groups: str) -> str:
    pattern = re.escape(phrase)
    for name, inner in groups.items():
        pattern = pattern.replace(re.escape(f"{{{name}}}"), f"(?P<{name}>{inner})")
    return pattern


_HELD = _pattern(phrases.HELD, first=r"\d+", last=r"\d+")
_HEAD = re.compile(
    _pattern(
        phrases.HEAD,
        id=r"r\d+",
        total=r"\d+|\?",
        held=f"(?:{_HELD}|{phrases.HELD_NONE})?",
        shown=f"(?:{_pattern(phrases.SHOWN, count='[0-9]+')})?",
    )
)
_ERROR = re.compile(_pattern(phrases.ERROR, kind=r"\w+", message=".*"))
_VALUE = re.compile(_pattern(phrases.VALUE, value=".*"))


def escape(text: str) -> str:
    return _UNSAFE.sub(_escaped, text)


def _escaped(match: re.Match[str]) -> str:
    return {"\n": "\\n", "\\": "\\\\"}.get(match[0]) or f"\\u{ord(match[0]):04x}"


def unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: {"n": "\n", "\\": "\\"}.get(match[1]) or chr(int(match[1][1:], 16)), text)


def error(kind: str, message: str) -> str:
    return phrases.ERROR.format(kind=kind, message=escape(_clip(message, 600)))


def join(replies: Sequence[str]) -> str:
    """One observation from the replies to a turn's calls."""
    return "\n".join([f"<tool_response>\n{reply}\n</tool_response>" for reply in replies])


def split(observation: str) -> list[str]:
    return _REPLY.findall(observation)


class Presenter:
    """Renders one episode's results. A column's label is given the first time that the column appears."""

    def __init__(self, style: Style = "table") -> None:
        self._style = style
        self._introduced: frozenset[tuple[str, str]] = frozenset()

    def show(self, result_id: str, frame: Frame, more_pages: str = "", more_rows: str = "") -> str:
        """`more_pages` says how to get the rows that were not fetched, and `more_rows` those that do not fit."""
        stamp, known = frame.stamp, self._introduced
        key = (stamp, known, self._style, result_id, more_pages, more_rows)
        shown: tuple[str, frozenset[tuple[str, str]]] | None = MEMO.get(key) if stamp else None
        if shown is None:
            labelled = zip(frame.columns, map(frame.labels.get, frame.columns, repeat("")), strict=True)
            new = frozenset(labelled if frame.rows else ()) - known
            labels = {name: label if label != name else "" for name, label in new}
            shown = _render(self._style, result_id, frame, labels, more_pages, more_rows), known | new if new else known
            if stamp:
                MEMO.put(key, shown, ENTRY_BYTES + sum(map(sys.getsizeof, shown)) + _LABEL_BYTES * len(new))
        reply, self._introduced = shown
        return reply


def _render(style: Style, result_id: str, frame: Frame, labels: dict[str, str], more_pages: str, more_rows: str) -> str:
    """`labels` has the columns that appear for the first time."""
    columns, hidden = frame.columns[:COLUMN_BUDGET], frame.columns[COLUMN_BUDGET:]
    limit = LONG_CELL_BUDGET if len(frame.columns) <= 3 else CELL_BUDGET
    count = len(frame.rows)
    varying = frame.varying(len(columns)) or ([0] if count > 1 else [])
    rows, lines = _fitting(frame, len(columns), varying, limit)

    def heading(name: str) -> str:
        return _heading(name, labels.get(name, ""))

    notes = [more_pages, more_rows * (len(lines) < count), phrases.TIED * frame.tied]
    if frame.unread:
        notes.append(phrases.UNREAD.format(value=escape(_clip(frame.unread, 40))))
    if hidden and lines:
        listed = ", ".join(heading(name) for name in hidden if name in labels)
        notes.append(phrases.MORE_COLUMNS.format(count=len(hidden), names=listed and f": {listed}"))
    notes = [note for note in notes if note]
    head = _head(result_id, frame, len(lines))

    if style == "json":
        records = [{name: _clip(row[at], limit) for at, name in enumerate(columns)} for row in rows[: len(lines)]]
        meanings = {name: labels[name] for name in columns if labels.get(name)}
        document = {"result": head, "labels": meanings, "rows": records, "notes": notes}
        return json.dumps({k: v for k, v in document.items() if v}, ensure_ascii=False).replace("<", "\\u003c")

    body = []
    if lines and (constant := [at for at in range(len(columns)) if at not in varying]):
        pairs = [f"{heading(columns[at])}={escape(_clip(rows[0][at], limit))}" for at in constant]
        body.append(phrases.COMMON * (count > 1) + "|".join(pairs))
    if varying:
        body += ["|".join([heading(columns[at]) for at in varying]), *lines]
    return "\n".join([head, *body, *(phrases.NOTE + note for note in notes)])


def _fitting(frame: Frame, width: int, varying: list[int], limit: int) -> tuple[Sequence[Row], list[str]]:
    """Leading rows, and the lines of those that fit the budget."""
    lines: list[str] = []
    spent = 0
    most = ROW_BUDGET // max(1, len(varying))  # A cell costs a token at least, and seldom under five.
    for count in (most // 5 + 1, most):
        rows = frame.leading(count, width)
        for row in rows[len(lines) :]:
            line = _line([row[at] for at in varying], limit)
            spent += estimate(line) + 1
            if lines and spent > ROW_BUDGET:
                return rows, lines
            lines.append(line)
        if len(rows) < count:
            break
    return rows, lines


def _line(cells: list[str], limit: int) -> str:
    text = "".join(cells)
    if _UNSAFE.search(text) or (len(text) > limit and max(map(len, cells)) > limit):
        cells = [escape(_clip(cell, limit)) for cell in cells]
    return "|".join(cells)


@lru_cache(maxsize=4096)
def _heading(name: str, label: str) -> str:
    return escape(f"{name}[{label}]" if label else name)


@dataclass(frozen=True, slots=True)
class Shown:
    """What one reply says."""

    error: str = ""
    value: str = ""
    """A key, a calculation, or an error's message."""
    id: str = ""
    total: int | None = None
    held: int = 0
    """How many rows the result holds, shown or not."""
    rows: list[dict[str, str]] = field(default_factory=list)
    more_pages: bool = False
    tied: bool = False


def read(reply: str) -> Shown:
    if match := _ERROR.fullmatch(reply):
        return Shown(error=match["kind"], value=unescape(match["message"]))
    if match := _VALUE.fullmatch(reply):
        return Shown(value=unescape(match["value"]))
    document = json.loads(reply) if reply.startswith("{") else None
    head, *lines = [document["result"]] if document else reply.split("\n")
    match = _HEAD.fullmatch(head)
    if match is None:
        return Shown()
    total = None if match["total"] == phrases.UNKNOWN_TOTAL else int(match["total"])
    held = int(match["last"]) - int(match["first"]) + 1 if match["last"] else 0 if match["held"] else total or 0
    if document:
        rows, notes = document.get("rows", []), document.get("notes", [])
    else:
        notes = [line.removeprefix(phrases.NOTE) for line in lines if line.startswith(phrases.NOTE)]
        rows = _read_table(lines[: len(lines) - len(notes)], held)
    openings = tuple(phrase.partition("{")[0] for phrase in (phrases.MORE_PAGES, phrases.MAYBE_MORE_PAGES))
    more_pages = any(note.startswith(openings) for note in notes)
    return Shown("", "", match["id"], total, held, rows, more_pages, phrases.TIED in notes)


def _read_table(lines: list[str], held: int) -> list[dict[str, str]]:
    common = {}
    if lines and (held == 1 or lines[0].startswith(phrases.COMMON)):
        for pair in lines.pop(0).removeprefix(phrases.COMMON).split("|"):
            name, value = re.split(r"(?:\[.*?\])?=", pair, maxsplit=1)
            common[unescape(name)] = unescape(value)
    if not lines:
        return [common] if common else []
    names = [unescape(name.partition("[")[0]) for name in lines[0].split("|")]
    return [common | dict(zip(names, map(unescape, line.split("|")), strict=True)) for line in lines[1:]]


def _head(result_id: str, frame: Frame, shown: int) -> str:
    count = len(frame.rows)
    held = phrases.HELD.format(first=frame.offset + 1, last=frame.offset + count) if count else phrases.HELD_NONE
    return phrases.HEAD.format(
        id=result_id,
        total=phrases.UNKNOWN_TOTAL if frame.total is None else frame.total,
        held=held * (count != frame.total),
        shown=phrases.SHOWN.format(count=shown) * (shown < count),
    )


def _clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + CLIPPED
