"""Rows that stay in their table until they are read."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from kopa_env.specs.backend import Row

SEPARATOR = "\x1f"
ENTRY_BYTES = 1000
"""What the objects around a remembered value take."""
_STRETCH, _FEW = 20_000, 2000


class PackedColumns(NamedTuple):
    """Each column as one text, with `SEPARATOR` between its cells.

    SQLite hands that over in a third of the time of the cells, and most cells are never looked at.
    """

    length: int
    texts: Sequence[str]

    def rows(self, places: Iterable[int] | None = None, limit: int | None = None) -> list[Row]:
        texts = self.texts if places is None else [self.texts[at] for at in places]
        if self.length < 2:
            return [tuple(texts)] * self.length
        if limit is None or limit >= self.length:
            return list(zip(*map(_cells, texts), strict=True))
        return list(zip(*[text.split(SEPARATOR, limit) for text in texts], strict=True))[:limit]

    def column(self, place: int, limit: int) -> list[str]:
        """The first cells of one column."""
        if self.length < 2:
            return [self.texts[place]] * self.length
        return self.texts[place].split(SEPARATOR, limit)[:limit]

    def page(self, offset: int, size: int) -> "PackedColumns":
        """These rows of it, still packed."""
        if not offset and size >= self.length:
            return self
        texts = [SEPARATOR.join(self.column(at, offset + size)[offset:]) for at in range(len(self.texts))]
        return PackedColumns(max(0, min(size, self.length - offset)), texts)

    def weight(self) -> int:
        """About how many bytes it takes to keep."""
        return ENTRY_BYTES + sum(map(str.__sizeof__, self.texts))

    def varying(self) -> list[int]:
        """The places of the columns that are not the same in every row."""
        found = []
        for at, text in enumerate(self.texts if self.length > 1 else ()):
            step = text.find(SEPARATOR) + 1
            if len(text) + 1 != step * self.length or not text.startswith(text[step:]):
                found.append(at)
        return found


def _cells(text: str) -> list[str]:
    """A long column is split a stretch at a time, and its equal cells are one object while few of them differ."""
    cells: list[str] = []
    known: dict[str, str] = {}
    start = 0
    while len(known) < _FEW and (end := text.find(SEPARATOR, start + _STRETCH)) >= 0:
        stretch = text[start:end].split(SEPARATOR)
        cells += map(known.setdefault, stretch, stretch)
        start = end + 1
    cells += text[start:].split(SEPARATOR)
    return cells


class RowSource(Protocol):
    """One result, in its file."""

    def rows(self, columns: tuple[str, ...], limit: int | None = None) -> list[Row]: ...

    def among(self, columns: tuple[str, ...], numbers: Sequence[str]) -> list[Row]:
        """The rows with these values in the column `ORDER`."""


class LazyRows(Sequence[Row]):
    """A result whose cells are made only as they are read. Any use as a sequence, but for its length, makes all.

    `held` has its leading columns, if the result is small enough, and the others stay in the file.
    """

    __slots__ = ("columns", "held", "source")

    def __init__(self, columns: tuple[str, ...], held: PackedColumns, source: RowSource) -> None:
        self.columns = columns
        self.held = held
        self.source = source

    def __len__(self) -> int:
        return self.held.length

    def __getitem__(self, index: Any) -> Any:
        return self.read(self.columns)[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.read(self.columns))

    def holds(self, width: int) -> bool:
        return width <= len(self.held.texts)

    def read(self, columns: tuple[str, ...], limit: int | None = None) -> list[Row]:
        places = range(len(columns)) if columns == self.columns[: len(columns)] else [*map(self.columns.index, columns)]
        return self.held.rows(places, limit) if self.holds(max(places) + 1) else self.source.rows(columns, limit)


def weigh(rows: Sequence[Row]) -> int:
    """About how many bytes it takes to keep the rows, going by the middle one."""
    if isinstance(rows, LazyRows):
        return ENTRY_BYTES + rows.held.weight()
    if not rows:
        return ENTRY_BYTES
    row = rows[len(rows) // 2]
    return ENTRY_BYTES + len(rows) * (sys.getsizeof(row) + sum(map(str.__sizeof__, row)))
