"""The rows that an episode keeps under a result id."""

import difflib
from collections.abc import Hashable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from kopa_env.backends.rows import LazyRows
from kopa_env.specs.backend import Row
from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase

Origin = tuple[str, tuple[tuple[str, str], ...]]
"""An API tool and its arguments, without the key and paging."""

_SAMPLE = 16
_COLUMNS_NAMED = 12


class Frame(NamedTuple):
    columns: tuple[str, ...]
    rows: Sequence[Row]
    labels: Mapping[str, str]
    total: int | None
    """The rows of the whole result, of which this may be one page."""
    offset: int = 0
    origin: Origin | None = None
    tied: bool = False
    """The order, or the cut at `limit`, fell between rows that sort alike."""
    unread: str = ""
    """One of the values that a sum or a mean left out as not a number."""
    partial: bool = False
    """It is, or was made from, a result whose end the service did not show."""
    key: Hashable = ""
    """Names the calls that made it, under which a backend may remember what follows from it."""

    def leading(self, count: int, width: int) -> Sequence[Row]:
        """The first rows, in at least their first `width` columns."""
        return self.rows.read(self.columns[:width], count) if isinstance(self.rows, LazyRows) else self.rows[:count]

    def by_column(self, columns: tuple[str, ...], count: int) -> Iterable[Sequence[str]]:
        """The first cells of each column, or nothing if there are no rows."""
        rows, places = self.rows, [*map(self.place, columns)]
        if rows and isinstance(rows, LazyRows) and rows.holds(max(places, default=0) + 1):
            return [rows.held.column(at, count) for at in places]
        return zip(*self.project(columns, count), strict=True)

    def varying(self, width: int) -> list[int]:
        """The places, below `width`, of the columns that are not the same in every row."""
        if not isinstance(self.rows, LazyRows):
            return _varying(self.rows, range(width))
        if self.rows.holds(width):
            return [at for at in self.rows.held.varying() if at < width]
        found = _varying(self.leading(_SAMPLE, width), range(width))
        if doubtful := [at for at in range(width) if at not in found]:
            rows = self.rows.read(tuple(self.columns[at] for at in doubtful))
            found += [doubtful[at] for at in _varying(rows, range(len(doubtful)))]
        return sorted(found)

    def place(self, column: str) -> int:
        if column in self.columns:
            return self.columns.index(column)
        close = [name for name in self.columns if self.labels.get(name) == column or name.lower() == column.lower()]
        close = close or difflib.get_close_matches(column[:80], self.columns)
        if close:
            raise CallError(Phrase("close_columns", name=column, names=", ".join(close)))
        names = ", ".join(self.columns[:_COLUMNS_NAMED]) + ", …" * (len(self.columns) > _COLUMNS_NAMED)
        raise CallError(Phrase("other_columns", name=column, names=names))

    def project(self, columns: Sequence[str], limit: int | None = None) -> Sequence[Row]:
        places = [self.place(column) for column in columns]
        if places and isinstance(self.rows, LazyRows):
            return self.rows.read(tuple(columns), limit)
        rows = self.rows if limit is None else self.rows[:limit]
        if places == list(range(len(self.columns))):
            return rows
        if len(places) < 2:
            return [(row[places[0]],) if places else () for row in rows]
        return list(map(itemgetter(*places), rows))


def _varying(rows: Sequence[Row], places: Iterable[int]) -> list[int]:
    if len(rows) < 2:
        return []
    first, last = rows[0], rows[-1]
    return [at for at in places if first[at] != last[at] or any(map(first[at].__ne__, map(itemgetter(at), rows)))]


def shared_columns(frames: Sequence[Frame]) -> tuple[str, ...]:
    columns = frames[0].columns
    for frame in frames[1:]:
        if frame.columns != columns:
            columns = tuple(name for name in columns if name in frame.columns)
    if not columns and len(frames) > 1:
        raise CallError(Phrase("disjoint_results"))
    return columns


def union(frames: Sequence[Frame], columns: tuple[str, ...] = ()) -> Frame:
    """The frames end to end, in `columns` or else all that they share. Overlapping pages of one query count once."""
    columns = columns or shared_columns(frames)
    if len(frames) == 1:
        return frames[0]._replace(columns=columns, rows=frames[0].project(columns))
    queries: dict[object, list[Frame]] = {}
    for position, frame in enumerate(frames):
        queries.setdefault(frame.origin or position, []).append(frame)
    rows: list[Row] = []
    for pages in queries.values():
        reached = 0
        for page in sorted(pages, key=lambda page: page.offset):
            rows.extend(page.project(columns)[max(0, reached - page.offset) :])
            reached = max(reached, page.offset + len(page.rows))
    return Frame(columns, rows, frames[0].labels, len(rows))
