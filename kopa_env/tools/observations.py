"""Results as the text that the agent reads, and that text read back, which is all that a scripted agent knows.

A result that fits is a table. One that must go through the reducer anyway shows its columns, with example values.

r1: 전체 2행                              r2: 전체 2400행, 받은 행 1~100
공통: AGE[대수]=21                        ※ these are examples
BILL_NO[의안번호]|RESULT[결과]            BILL_NO[의안번호]: 2100001
2100001|가결                              RESULT[결과]: 가결|부결|철회
2100002|철회                              ※ how to get the rest
"""

import json
import re
import sys
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from kopa_env.backends.sqlite.result_cache import ENTRY_BYTES, MEMO
from kopa_env.specs.backend import Row
from kopa_env.support import phrases
from kopa_env.support.text import estimate_tokens
from kopa_env.tools.columns import LONGEST, SAMPLE, examples
from kopa_env.tools.frames import Frame

Style = Literal["table", "json"]

ROW_BUDGET, COLUMN_BUDGET = 800, 24
"""Tokens of rows, and columns, in one reply. At least one row is always shown."""
API_ROW_BUDGET, API_COLUMN_BUDGET, EXAMPLE_COLUMNS = 400, 14, 12
"""The same for an API's reply, where the reducer can show more. Past its rows' budget, it shows examples."""
SMALL_PAGE = 5
"""A page of so few rows was asked for in order to be read, so it is a table even though more pages follow."""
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
_MORE_COLUMNS = re.compile(_pattern(phrases.MORE_COLUMNS, count=r"\d+", how=""))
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


class _Told(NamedTuple):
    """What earlier replies of the episode said, and later ones leave out."""

    labels: frozenset[tuple[str, str]] = frozenset()
    examples: frozenset[Hashable] = frozenset()
    """The tools whose columns were shown with examples."""


class Renderer:
    """Renders one episode's results. `reducer` says whether the agent has `query_results`."""

    def __init__(self, style: Style = "table", reducer: bool = False) -> None:
        self._style, self._reducer = style, reducer
        self._told = _Told()

    def show(self, result_id: str, frame: Frame, more_pages: str = "", more_rows: str = "") -> str:
        """`more_pages` says how to get the rows that were not fetched, and `more_rows` those that do not fit."""
        stamp = frame.stamp
        key = (stamp, self._told, self._style, self._reducer, result_id, more_pages, more_rows)
        shown: tuple[str, _Told] | None = MEMO.get(key) if stamp else None
        if shown is None:
            shown = self._render(result_id, frame, more_pages, more_rows), self._told
            if stamp:
                MEMO.put(key, shown, ENTRY_BYTES + sys.getsizeof(shown[0]) + _LABEL_BYTES * len(self._told.labels))
        reply, self._told = shown
        return reply

    def show_columns(self, frame: Frame, names: tuple[str, ...], others: int) -> str:
        """The reply to a search for columns, which `others` more match as well."""
        if not names:
            return self._written("", [phrases.NO_COLUMN_FOUND])
        self._introduce(frame, names)
        notes = [phrases.FOUND_COLUMNS, phrases.MORE_FOUND.format(count=others) * bool(others)]
        return self._examples("", frame, names, dict(frame.labels), notes)

    def _render(self, result_id: str, frame: Frame, more_pages: str, more_rows: str) -> str:
        source = frame.origin[0] if frame.origin and self._reducer else None
        partial = phrases.PARTIAL * frame.partial
        budget, width = (API_ROW_BUDGET, API_COLUMN_BUDGET) if source else (ROW_BUDGET, COLUMN_BUDGET)
        columns, count = frame.columns[:width], len(frame.rows)
        limit = LONG_CELL_BUDGET if len(frame.columns) <= 3 else CELL_BUDGET
        previewed = source and (count > budget or (more_pages and count > SMALL_PAGE))
        varying = [] if previewed else frame.varying(len(columns)) or ([0] if count > 1 else [])
        rows, lines = ((), []) if previewed else _fitting(frame, len(columns), varying, limit, budget)
        if source and len(lines) < count:
            head = _head(result_id, frame, count)
            if source in self._told.examples:
                return self._written(head, [more_pages or more_rows, partial])
            self._told = self._told._replace(examples=self._told.examples | {source})
            columns = columns[:EXAMPLE_COLUMNS]
            notes = [phrases.EXAMPLES, more_pages, partial, self._other_columns(frame, len(columns))]
            return self._examples(head, frame, columns, self._introduce(frame, columns), notes)

        head, labels = _head(result_id, frame, len(lines)), self._introduce(frame, columns if lines else ())
        notes = [more_pages, partial, more_rows * (len(lines) < count), phrases.TIED * frame.tied]
        if frame.unread:
            notes.append(phrases.UNREAD.format(value=escape(_clip(frame.unread, 40))))
        if lines:
            notes.append(self._other_columns(frame, len(columns)))
        if self._style == "json":
            records = [{name: _clip(row[at], limit) for at, name in enumerate(columns)} for row in rows[: len(lines)]]
            return self._written(head, notes, labels=labels, rows=records)

        headings = [_heading(name, labels.get(name, "")) for name in columns]
        body = []
        if lines and (constant := [at for at in range(len(columns)) if at not in varying]):
            pairs = [f"{headings[at]}={escape(_clip(rows[0][at], limit))}" for at in constant]
            body.append(phrases.COMMON * (count > 1) + "|".join(pairs))
        if varying:
            body += ["|".join([headings[at] for at in varying]), *lines]
        return self._written("\n".join([head, *body]), notes)

    def _examples(
        self, head: str, frame: Frame, names: tuple[str, ...], labels: dict[str, str], notes: list[str]
    ) -> str:
        """The first note says what follows it."""
        values = {name: [_clip(cell, LONGEST) for cell in cells] for name, cells in examples(frame, names).items()}
        if frame.total is None or frame.total > min(SAMPLE, len(frame.rows)):  # Other rows may hold other kinds.
            values = {name: cells + [CLIPPED] * (len(cells) > 1) for name, cells in values.items()}
        if self._style == "json":
            meanings = {name: labels[name] for name in names if labels.get(name)}
            return self._written(head, notes, labels=meanings, examples=values)
        lines = [f"{_heading(name, labels.get(name, ''))}: {'|'.join(map(escape, values[name]))}" for name in names]
        return self._written(head, ["\n".join([notes[0], *lines]), *notes[1:]])

    def _other_columns(self, frame: Frame, shown: int) -> str:
        count = len(frame.columns) - shown
        return phrases.MORE_COLUMNS.format(count=count, how=phrases.FIND_COLUMNS * self._reducer) if count else ""

    def _introduce(self, frame: Frame, names: Sequence[str]) -> dict[str, str]:
        """The labels that the episode has not given yet."""
        labelled = [(name, label) for name in names if (label := frame.labels.get(name, "")) not in ("", name)]
        new = [pair for pair in labelled if pair not in self._told.labels]
        if new:
            self._told = self._told._replace(labels=self._told.labels.union(new))
        return dict(new)

    def _written(self, head: str, notes: list[str], **parts: object) -> str:
        notes = [note for note in notes if note]
        if self._style == "table":
            return "\n".join([*filter(None, [head]), *(phrases.NOTE + note for note in notes)])
        document = {"result": head, **parts, "notes": notes}
        return json.dumps({k: v for k, v in document.items() if v}, ensure_ascii=False).replace("<", "\\u003c")


def _fitting(frame: Frame, width: int, varying: list[int], limit: int, budget: int) -> tuple[Sequence[Row], list[str]]:
    """Leading rows, and the lines of those that fit the budget."""
    lines: list[str] = []
    spent = 0
    most = budget // max(1, len(varying))  # A cell costs a token at least, and seldom under five.
    for count in (most // 5 + 1, most):
        rows = frame.leading(count, width)
        for row in rows[len(lines) :]:
            line = _line([row[at] for at in varying], limit)
            spent += estimate_tokens(line) + 1
            if lines and spent > budget:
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
class Reply:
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
    other_columns: int = 0
    """How many of its last columns the reply does not name."""
    partial: bool = False


def read(reply: str) -> Reply:
    if match := _ERROR.fullmatch(reply):
        return Reply(error=match["kind"], value=unescape(match["message"]))
    if match := _VALUE.fullmatch(reply):
        return Reply(value=unescape(match["value"]))
    document = json.loads(reply) if reply.startswith("{") else None
    head, *lines = [document.get("result", "")] if document else reply.split("\n")
    match = _HEAD.fullmatch(head)
    if match is None:
        return Reply()
    total = None if match["total"] == phrases.UNKNOWN_TOTAL else int(match["total"])
    held = int(match["last"]) - int(match["first"]) + 1 if match["last"] else 0 if match["held"] else total or 0
    if document:
        rows, notes = document.get("rows", []), document.get("notes", [])
    else:
        notes = [line.removeprefix(phrases.NOTE) for line in lines if line.startswith(phrases.NOTE)]
        rows = _read_table(list(takewhile(lambda line: not line.startswith(phrases.NOTE), lines)), held)
    openings = tuple(phrase.partition("{")[0] for phrase in (phrases.MORE_PAGES, phrases.MAYBE_MORE_PAGES))
    more_pages = any(note.startswith(openings) for note in notes)
    others = sum(int(found["count"]) for found in map(_MORE_COLUMNS.match, notes) if found)
    return Reply(
        "", "", match["id"], total, held, rows, more_pages, phrases.TIED in notes, others, phrases.PARTIAL in notes
    )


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
