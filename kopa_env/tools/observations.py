"""Results as the text that the agent reads.

A result that fits is a table. One that must go through the reducer anyway shows its columns, with example values.

r1: 전체 2행                              r2: 전체 2400행, 받은 행 1~100
공통: AGE[대수]=21                        ※ these are examples
BILL_NO[의안번호]|RESULT[결과]            BILL_NO[의안번호]: 2100001
2100001|가결                              RESULT[결과]: 가결|부결|철회
2100002|철회                              ※ how to get the rest
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from kopa_env.specs.backend import Row
from kopa_env.support.phrases import Phrases
from kopa_env.support.text import estimate_tokens
from kopa_env.tools.columns import LONGEST, SAMPLE, examples
from kopa_env.tools.frames import Frame
from kopa_env.tools.replies import UNSAFE, Reply, escape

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


class Told(NamedTuple):
    """What earlier replies of the episode said, and later ones leave out."""

    labels: frozenset[tuple[str, str]] = frozenset()
    examples: frozenset[str] = frozenset()
    """The tools whose columns were shown with examples."""


class Renderer:
    """Writes one episode's replies. `reducer` says whether the agent has `query_results`."""

    def __init__(self, phrases: Phrases, style: Style = "table", reducer: bool = False) -> None:
        self.phrases, self.style, self.reducer = phrases, style, reducer
        self.told = Told()

    def error(self, kind: str, message: str) -> Reply:
        message = _clip(self.phrases.word(message), 600)
        return Reply(self.phrases("error", kind=kind, message=escape(message)), kind, message)

    def value(self, value: str) -> Reply:
        return Reply(self.phrases("value", value=value), value=value)

    def columns(self, frame: Frame, names: tuple[str, ...], others: int) -> Reply:
        """The reply to a search for columns, which `others` more match as well."""
        if not names:
            return Reply(self._written("", [self.phrases("no_column_found")]))
        self._introduce(frame, names)
        notes = [self.phrases("found_columns"), self.phrases("more_found", count=others) * bool(others)]
        return Reply(self._examples("", frame, names, dict(frame.labels), notes))

    def result(self, result_id: str, frame: Frame, more_pages: str = "", more_rows: str = "") -> Reply:
        """`more_pages` says how to get the rows that were not fetched, and `more_rows` those that do not fit."""
        say = self.phrases
        source = frame.origin[0] if frame.origin and self.reducer else None
        partial = say("partial") if frame.partial else ""
        budget, width = (API_ROW_BUDGET, API_COLUMN_BUDGET) if source else (ROW_BUDGET, COLUMN_BUDGET)
        columns, count = frame.columns[:width], len(frame.rows)
        limit = LONG_CELL_BUDGET if len(frame.columns) <= 3 else CELL_BUDGET
        previewed = source and (count > budget or (more_pages and count > SMALL_PAGE))
        varying = [] if previewed else frame.varying(len(columns)) or ([0] if count > 1 else [])
        rows, lines = ((), []) if previewed else _fitting(frame, len(columns), varying, limit, budget)

        def reply(text: str, records: Sequence[dict[str, str]] = (), others: int = 0) -> Reply:
            place = frame.total, frame.offset if count else 0, count
            return Reply(
                text, "", "", result_id, *place, [*records], bool(more_pages), frame.tied, others, frame.partial
            )

        if source and len(lines) < count:
            head = self._head(result_id, frame, count)
            if source in self.told.examples:
                return reply(self._written(head, [more_pages or more_rows, partial]))
            self.told = self.told._replace(examples=self.told.examples | {source})
            columns = columns[:EXAMPLE_COLUMNS]
            others = len(frame.columns) - len(columns)
            notes = [say("examples"), more_pages, partial, self._other_columns(others)]
            return reply(self._examples(head, frame, columns, self._introduce(frame, columns), notes), (), others)

        head, labels = self._head(result_id, frame, len(lines)), self._introduce(frame, columns if lines else ())
        others = len(frame.columns) - len(columns) if lines else 0
        unread = frame.unread and say("unread", value=escape(_clip(frame.unread, 40)))
        notes = [more_pages, partial, more_rows * (len(lines) < count), say("tied") * frame.tied, unread]
        notes.append(self._other_columns(others))
        records = [{name: _clip(row[at], limit) for at, name in enumerate(columns)} for row in rows[: len(lines)]]
        if self.style == "json":
            return reply(self._written(head, notes, labels=labels, rows=records), records, others)

        headings = [_heading(name, labels.get(name, "")) for name in columns]
        body = []
        if lines and (constant := [at for at in range(len(columns)) if at not in varying]):
            pairs = [f"{headings[at]}={escape(records[0][columns[at]])}" for at in constant]
            body.append(say("common") * (count > 1) + "|".join(pairs))
        if varying:
            body += ["|".join([headings[at] for at in varying]), *lines]
        return reply(self._written("\n".join([head, *body]), notes), records, others)

    def _head(self, result_id: str, frame: Frame, shown: int) -> str:
        say, count = self.phrases, len(frame.rows)
        held = "held" if count else "held_none"
        return say(
            "head",
            id=result_id,
            total=say("unknown_total") if frame.total is None else frame.total,
            held=say(held, first=frame.offset + 1, last=frame.offset + count) if count != frame.total else "",
            shown=say("shown", count=shown) if shown < count else "",
        )

    def _other_columns(self, count: int) -> str:
        return (
            self.phrases("more_columns", count=count, how=self.phrases("find_columns") * self.reducer) if count else ""
        )

    def _examples(
        self, head: str, frame: Frame, names: tuple[str, ...], labels: dict[str, str], notes: list[str]
    ) -> str:
        """The first note says what follows it."""
        values = {name: [_clip(cell, LONGEST) for cell in cells] for name, cells in examples(frame, names).items()}
        if frame.total is None or frame.total > min(SAMPLE, len(frame.rows)):  # Other rows may hold other kinds.
            values = {name: cells + [CLIPPED] * (len(cells) > 1) for name, cells in values.items()}
        if self.style == "json":
            meanings = {name: labels[name] for name in names if labels.get(name)}
            return self._written(head, notes, labels=meanings, examples=values)
        lines = [f"{_heading(name, labels.get(name, ''))}: {'|'.join(map(escape, values[name]))}" for name in names]
        return self._written(head, ["\n".join([notes[0], *lines]), *notes[1:]])

    def _introduce(self, frame: Frame, names: Sequence[str]) -> dict[str, str]:
        """The labels that the episode has not given yet."""
        labelled = [(name, label) for name in names if (label := frame.labels.get(name, "")) not in ("", name)]
        new = [pair for pair in labelled if pair not in self.told.labels]
        if new:
            self.told = self.told._replace(labels=self.told.labels.union(new))
        return dict(new)

    def _written(self, head: str, notes: list[str], **parts: object) -> str:
        notes = [note for note in notes if note]
        if self.style == "table":
            return "\n".join([*filter(None, [head]), *(self.phrases("note") + note for note in notes)])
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
    if UNSAFE.search(text) or (len(text) > limit and max(map(len, cells)) > limit):
        cells = [escape(_clip(cell, limit)) for cell in cells]
    return "|".join(cells)


@lru_cache(maxsize=4096)
def _heading(name: str, label: str) -> str:
    return escape(f"{name}[{label}]" if label else name)


def _clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + CLIPPED
