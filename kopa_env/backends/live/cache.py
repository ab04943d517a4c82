"""The cache file: stretches of successful results in SQLite. It holds no URL, header, argument or key.

A request's entries are one version of its result. When the service's rows change, they are retired rather than
deleted: the time is appended to their `request`, as in `ID:1767225600.5`.
"""

import hashlib
import json
import math
import sqlite3
import time
import zlib
from collections.abc import Collection, Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from kopa_env.backends.live.pages import Stretch
from kopa_env.backends.live.settings import url_variable
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import atomic, blame_disk, home, user_path

FORMAT = 1
_APPLICATION = int.from_bytes(b"KOPA")
_MAX_UNPACKED = 1_000_000_000
_GAVE_OUT = 2
_ANY_VERSION = "request >= :request AND request < :request || ';'"
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE origins (platform TEXT PRIMARY KEY, origin TEXT NOT NULL);
CREATE TABLE stretches (
    rank INTEGER PRIMARY KEY, platform TEXT NOT NULL, request TEXT NOT NULL, start INTEGER NOT NULL,
    count INTEGER NOT NULL, total INTEGER, last INTEGER NOT NULL, recorded_at REAL NOT NULL, digest TEXT NOT NULL,
    content BLOB NOT NULL);
CREATE UNIQUE INDEX identity ON stretches (request, start, count, ifnull(total, -1));
"""


class CacheEntry(NamedTuple):
    """A recorded stretch, without its rows."""

    start: int
    size: int
    total: int | None
    last: int
    """1 if no row follows, and 2 if the service gave no more although it may hold some."""
    recorded_at: float
    digest: str

    @property
    def stop(self) -> int:
        return self.start + self.size

    @property
    def partial(self) -> bool:
        return self.last == _GAVE_OUT or bool(self.last and self.stop < (self.total or 0))


class Replaced(Exception):
    """Another process has just replaced the entry."""


def default_path() -> Path:
    return home() / "cache.sqlite"


def request_id(tool: Tool, args: Mapping[str, str]) -> str:
    """What is asked and which part of the reply is read. A tool's name, wording and fields are no part of it."""
    wire = tool.wire
    parts = [tool.platform.name, wire.method, wire.path, wire.constants, wire.rows, wire.carry, dict(args)]
    if wire.base_url:  # Two services of one platform can have the same path.
        parts.append(wire.base_url.split("://")[-1].rstrip("/"))
    if wire.headers:
        parts.append(wire.headers)
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def pack(stretch: Stretch, window: Window | None) -> tuple[CacheEntry, bytes]:
    """`window` is what was asked for."""
    content = json.dumps([stretch.columns, stretch.rows], ensure_ascii=False, separators=(",", ":")).encode()
    digest = hashlib.sha256(content).hexdigest()[:32]
    filled = window and stretch.start + len(stretch.rows) >= window.offset + window.size
    last = 1 if stretch.last else 0 if filled else _GAVE_OUT
    entry = CacheEntry(stretch.start, len(stretch.rows), stretch.total, last, time.time(), digest)
    return entry, zlib.compress(content, 3)


@dataclass(frozen=True)
class Cache:
    """Each use opens its own connection, so that threads and forks need no care, and the file is always whole."""

    path: Path

    def create(self) -> None:
        """Make the file unless it exists."""
        if not self.path.exists():
            with self.lock("create"):
                if not self.path.exists():
                    with atomic(self.path) as scratch:
                        _initialise(scratch)

    def lock(self, name: str) -> FileLock:
        """Shared by every thread and process. The system releases it if its holder dies."""
        folder = self.path.with_name(f".{self.path.name}.locks")
        folder.mkdir(parents=True, exist_ok=True)
        return FileLock(folder / name)

    def verify(self) -> None:
        with self._open():
            pass

    def check_origin(self, platform: str, origin: str) -> None:
        with self._open() as connection:
            self._check_origin(connection, platform, origin)

    def versions(self, request: str) -> dict[float, list[CacheEntry]]:
        """The entries of each version by when it was retired, which is infinity for the current one. Newest first."""
        query = f"""SELECT request, start, count, total, last, recorded_at, digest FROM stretches
            WHERE {_ANY_VERSION} ORDER BY rank DESC"""
        found: dict[float, list[CacheEntry]] = {}
        with self._open() as connection:
            for name, *entry in connection.execute(query, {"request": request}):
                found.setdefault(float(name.partition(":")[2] or math.inf), []).append(CacheEntry(*entry))
        return dict(sorted(found.items(), reverse=True))

    def content(self, request: str, digest: str) -> tuple[list[str], list[list[str]]]:
        """An entry's columns and rows."""
        query = f"SELECT content FROM stretches WHERE {_ANY_VERSION} AND digest = :digest"
        with self._open() as connection:
            found = connection.execute(query, {"request": request, "digest": digest}).fetchone()
        if not found:
            raise Replaced
        columns, rows = json.loads(self._inflate(found[0], digest))
        return columns, rows

    def record(self, platform: str, origin: str, request: str, entry: CacheEntry, content: bytes) -> None:
        with self._open(write=True) as connection:
            self._check_origin(connection, platform, origin)
            connection.execute("INSERT OR IGNORE INTO origins VALUES (?, ?)", (platform, origin))
            insert = "INSERT OR REPLACE INTO stretches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            connection.execute(insert, (platform, request, *entry, content))

    def retire(self, request: str) -> None:
        """The service's rows have changed. What was recorded stays, for the tasks that were built on it."""
        with self._open(write=True) as connection:
            update = "UPDATE OR REPLACE stretches SET request = ? WHERE request = ?"
            connection.execute(update, (f"{request}:{time.time()}", request))

    def stats(self) -> list[dict[str, Any]]:
        query = """SELECT platform, origin, count(DISTINCT substr(request, 1, 32)), count(*), sum(count),
            sum(length(content)), date(min(recorded_at), 'unixepoch', '+9 hours'),
            date(max(recorded_at), 'unixepoch', '+9 hours')
            FROM stretches JOIN origins USING (platform) GROUP BY platform ORDER BY platform"""
        names = "platform", "origin", "requests", "entries", "rows", "bytes", "first", "last"
        with self._open() as connection:
            return [dict(zip(names, row, strict=True)) for row in connection.execute(query)]

    def merge(self, sources: Collection["Cache"], platforms: Collection[str] = ()) -> int:
        """Add what the sources have and this cache lacks, all or nothing. What was here keeps precedence."""
        for source in sources:
            source.verify()
            if self.path.exists() and source.path.samefile(self.path):
                raise KopaError(f"{source.path} cannot be merged into itself")
        self.create()
        added = 0
        with self._open(write=True) as connection:
            [rank] = connection.execute("SELECT ifnull(min(rank), 0) FROM stretches").fetchone()
            for source in sources:
                with closing(source._stretches(platforms)) as stretches:
                    for (origin, platform, request), group in groupby(stretches, lambda row: row[:3]):
                        self._check_origin(connection, platform, origin, source.path)
                        connection.execute("INSERT OR IGNORE INTO origins VALUES (?, ?)", (platform, origin))
                        rows = [row[3:] for row in group]
                        name = _name_in(connection, request, [CacheEntry(*row[:-1]) for row in rows])
                        for row in rows:
                            rank -= 1
                            insert = "INSERT OR IGNORE INTO stretches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                            added += connection.execute(insert, (rank, platform, name, *row)).rowcount
        return added

    def export(self, out: str | Path, platforms: Collection[str] = ()) -> int:
        """A compact copy, which is consistent even while others record."""
        if (out := user_path(out)).exists():
            raise KopaError(f"{out} exists; choose another name, or add to it with `kopa cache merge --cache`")
        if absent := set(platforms) - {line["platform"] for line in self.stats()}:
            raise KopaError(f"{self.path} holds nothing of {min(absent)}")
        with atomic(out) as scratch:
            _initialise(scratch)
            return Cache(scratch).merge([self], platforms)

    def _stretches(self, platforms: Collection[str]) -> Generator[tuple[Any, ...]]:
        query = """SELECT origin, platform, request, start, count, total, last, recorded_at, digest, content
            FROM stretches JOIN origins USING (platform) ORDER BY request, rank DESC"""
        with self._open() as connection:
            for row in connection.execute(query):
                if not platforms or row[1] in platforms:
                    self._inflate(row[-1], row[-2])  # so that damage does not spread
                    yield row

    def _inflate(self, content: bytes, digest: str) -> bytes:
        try:
            inflated = zlib.decompressobj().decompress(content, _MAX_UNPACKED)
        except (zlib.error, TypeError):
            inflated = b""
        if hashlib.sha256(inflated).hexdigest()[:32] != digest:
            raise KopaError(f"{self.path} is damaged: an entry does not match its checksum")
        return inflated

    def _check_origin(self, connection: sqlite3.Connection, platform: str, origin: str, of: Path | None = None) -> None:
        [held] = connection.execute("SELECT origin FROM origins WHERE platform = ?", (platform,)).fetchone() or [origin]
        if held != origin:
            held, origin = held or "the real service", origin or "the real service"
            conflict = f"{self.path} holds {platform} replies from {held}, which must not mix with those from {origin}"
            advice = f"record in another file with `--backend live:PATH`, or change {url_variable(platform)}"
            raise KopaError(f"{conflict} in {of}" if of else f"{conflict}; {advice}")

    @contextmanager
    def _open(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        if not self.path.is_file():
            raise KopaError(f"there is no cache at {self.path}; the `live` backend records one")
        # Not read-only, so that the journal of a killed writer can be rolled back. A protected file still opens.
        uri = f"{self.path.resolve().as_uri()}?mode=rw"
        try:
            with closing(sqlite3.connect(uri, uri=True, timeout=120, isolation_level=None)) as connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
                    raise KopaError(f"{self.path} is not a kopa cache")
                if (version := connection.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
                    raise KopaError(
                        f"{self.path} is a cache of format {version}, and this version reads format {FORMAT}"
                    )
                yield connection
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            blame_disk(self.path, error)
            raise KopaError(f"{self.path} cannot be used as a cache: {error}") from error


def _name_in(connection: sqlite3.Connection, request: str, entries: list[CacheEntry]) -> str:
    """Another cache's entries join ours only if one side has all of the other's. If not, they are a retired version."""
    ours = set(connection.execute("SELECT start, total, digest FROM stretches WHERE request = ?", (request,)))
    theirs = {(entry.start, entry.total, entry.digest) for entry in entries}
    if ours <= theirs or theirs <= ours:
        return request
    return f"{request.partition(':')[0]}:{max(entry.recorded_at for entry in entries)}"


def _initialise(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {_SCHEMA}")
