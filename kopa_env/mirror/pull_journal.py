"""The pages that an unfinished pull has, kept beside the mirror so that the pull can go on from them."""

import json
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from kopa_env.specs.backend import Row
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import blame_disk

_SCHEMA = """CREATE TABLE IF NOT EXISTS pages_v1 (
    call TEXT, start INTEGER, total INTEGER, last INTEGER NOT NULL, rows TEXT NOT NULL, PRIMARY KEY (call, start));
CREATE TABLE IF NOT EXISTS rechecked_v1 (call TEXT PRIMARY KEY, start INTEGER NOT NULL)"""


class SavedPage(NamedTuple):
    start: int
    total: int | None
    last: bool
    rows: Sequence[Row]


class Journal:
    """The saved pages, by the name of their call."""

    def __init__(self, connection: sqlite3.Connection, scratch: Path) -> None:
        self._connection = connection
        self.scratch = scratch
        """An empty folder that lasts for this run."""

    def latest(self, call: str) -> SavedPage | None:
        query = "SELECT start, total, last, rows FROM pages_v1 WHERE call = :call ORDER BY start DESC LIMIT 1"
        return self._page(query, call)

    def next_to_recheck(self, call: str) -> SavedPage | None:
        """The first page that has not been seen again since the last one came."""
        query = """SELECT start, total, last, rows FROM pages_v1 WHERE call = :call AND NOT last
            AND start > coalesce((SELECT start FROM rechecked_v1 WHERE call = :call), -1) ORDER BY start LIMIT 1"""
        return self._page(query, call)

    def rechecked(self, call: str, page: SavedPage) -> None:
        with self._connection:
            self._connection.execute("INSERT OR REPLACE INTO rechecked_v1 VALUES (?, ?)", [call, page.start])

    def _page(self, query: str, call: str) -> SavedPage | None:
        found = self._connection.execute(query, {"call": call}).fetchone()
        return SavedPage(found[0], found[1], bool(found[2]), list(map(tuple, json.loads(found[3])))) if found else None

    def add(self, call: str, page: SavedPage) -> None:
        entry = call, page.start, page.total, page.last, json.dumps(list(page.rows), ensure_ascii=False)
        with self._connection:
            self._connection.execute("INSERT INTO pages_v1 VALUES (?, ?, ?, ?, ?)", entry)

    def rows(self, call: str) -> Iterator[Row]:
        for (rows,) in self._connection.execute("SELECT rows FROM pages_v1 WHERE call = ? ORDER BY start", [call]):
            yield from map(tuple, json.loads(rows))

    def forget(self, calls: Iterable[str]) -> None:
        with self._connection:
            for call in calls:
                self._connection.execute("DELETE FROM pages_v1 WHERE call = ?", [call])
                self._connection.execute("DELETE FROM rechecked_v1 WHERE call = ?", [call])


@contextmanager
def open_journal(mirror: Path) -> Iterator[Journal]:
    """One pull at a time has it. Its folder goes once it holds no page."""
    mirror = mirror.resolve()
    folder = mirror.with_name(f".{mirror.name}.pull")
    path, scratch = folder / "pages.sqlite", folder / "scratch"
    mirror.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{folder}.lock", timeout=0))
        except Timeout:
            raise KopaError(f"another pull into {mirror} is running; wait for it to end") from None
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        unfinished = True
        try:
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_SCHEMA}")
                try:
                    yield Journal(connection, scratch)
                finally:
                    unfinished = bool(connection.execute("SELECT 1 FROM pages_v1 LIMIT 1").fetchone())
        except sqlite3.Error as error:
            blame_disk(path, error)
            raise KopaError(f"{path}: {error}; it holds only an unfinished pull's pages, and can be deleted") from error
        finally:
            shutil.rmtree(scratch if unfinished else folder, ignore_errors=True)
