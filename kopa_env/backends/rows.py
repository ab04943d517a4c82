"""Rows of read-only tables. They cannot change, so what is computed from them may be remembered under their stamp."""

import sys
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, Protocol

from kopa_env.backends.base import Row
from kopa_env.memo import ENTRY_BYTES


class Settled(list[Row]):
    """The stamp belongs to the rows, not to a result, so that any slice or changed copy of them has none."""

    __slots__ = ("stamp",)

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        super().__init__(rows)
        self.stamp: Hashable = object()


class Reader(Protocol):
    def __call__(
        self, columns: tuple[str, ...], limit: int | None = None, among: Sequence[object] | None = None
    ) -> list[Row]:
        """Some columns of a result, as `Statement.rows` gives them."""


class Deferred(Sequence[Row]):
    """A large result that stays in its file, since most uses `read` only a few of its columns.

    Any use as a sequence, other than its length, reads all of it.
    """

    def __init__(self, stamp: Hashable, columns: tuple[str, ...], count: int, read: Reader) -> None:
        self.stamp = stamp
        self.read = read
        self._columns = columns
        self._count = count
        self._rows: list[Row] | None = None

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._whole()[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._whole())

    def _whole(self) -> list[Row]:
        if self._rows is None:
            self._rows = self.read(self._columns)
        return self._rows


def stamp_of(rows: Sequence[Row]) -> Hashable:
    """None for rows that may differ the next time, such as a live service's."""
    return getattr(rows, "stamp", None)


def weigh(rows: Sequence[Row]) -> int:
    """About how many bytes it takes to keep the rows, going by the middle one."""
    if not rows:
        return ENTRY_BYTES
    row = rows[len(rows) // 2]
    return ENTRY_BYTES + len(rows) * (sys.getsizeof(row) + sum(map(str.__sizeof__, row)))
