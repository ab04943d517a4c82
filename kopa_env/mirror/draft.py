"""Changing a mirror. Readers take its file for immutable, so changes go to a copy that then replaces it."""

import datetime as dt
import glob
import hashlib
import itertools
import json
import shutil
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import apsw
from filelock import FileLock

from kopa_env.backends.sqlite import tables
from kopa_env.backends.sqlite.tables import ORDER, quote
from kopa_env.mirror.backend import SCHEMA, columns_of, connect, open_mirror
from kopa_env.specs.backend import Row
from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import atomic, blame_disk

LOADED = "load "
"""Begins the key of a part that came from files."""


@dataclass(frozen=True)
class Part:
    """The rows of one load or of one pulled call."""

    rows: Iterable[Row]
    origin: str
    day: dt.date


@dataclass(frozen=True)
class WriteResult:
    """What a load or a pull did to one tool's table."""

    tool: str
    rows: int
    """In the table now."""
    before: int
    notes: list[str]


class MirrorDraft:
    """The copy of a mirror that `editing` gives. `before` is the mirror as it was, if there was one."""

    def __init__(self, connection: sqlite3.Connection, before: apsw.Connection | None) -> None:
        self._connection = connection
        self._before = before
        self.written: list[Tool] = []

    def count(self, tool: Tool) -> int:
        found = self._connection.execute("SELECT count FROM _tables WHERE tool = ?", [tool.name]).fetchone()
        return int(found[0]) if found else 0

    def columns(self, tool: Tool) -> tuple[str, ...]:
        return columns_of(self._connection, tool.name)

    def put(self, tool: Tool, columns: Sequence[str], parts: Mapping[str, Part], kept: Mapping[str, Part]) -> int:
        """Write the tool's table from `parts`, and from those of its earlier parts that are `kept`. Returns its size.

        `columns` must be sorted. Parts are laid out by key, so the table does not depend on the order of the writes.
        """
        every = {key: part for key, part in kept.items() if key not in parts}
        if every and (had := self.columns(tool)) != tuple(columns):
            differing = ", ".join(sorted(set(had) ^ set(columns)))
            raise KopaError(f"{tool.name}: the new rows and those in the mirror do not both have {differing}")
        every |= parts
        numbers: dict[str, list[int]] = {key: [] for key in sorted(every)}
        digest = hashlib.sha256(json.dumps([tool.name, columns]).encode())

        def hashed(rows: Iterator[Row]) -> Iterator[Row]:
            while batch := list(itertools.islice(rows, 1000)):
                digest.update(json.dumps(batch, ensure_ascii=False).encode())
                yield from batch

        run = self._connection.execute
        run(f"DROP TABLE IF EXISTS {quote(tool.name)}")
        tables.write(self._connection, tables.Table(tool.name, hashed(_merged(every, numbers)), columns), tool)
        run(f"ANALYZE {quote(tool.name)}")
        count: int = run(f"SELECT count(*) FROM {quote(tool.name)}").fetchone()[0]
        run("INSERT OR REPLACE INTO _tables VALUES (?, ?, ?)", [tool.name, digest.hexdigest(), count])
        run("DELETE FROM _parts WHERE tool = ?", [tool.name])
        for key, own in numbers.items():
            listed = json.dumps(own, separators=(",", ":"))
            part = every[key]
            run("INSERT INTO _parts VALUES (?, ?, ?, ?, ?)", [tool.name, key, part.origin, str(part.day), listed])
        self.written.append(tool)
        return count

    def earlier(self, tool: Tool) -> Iterator[tuple[str, Part]]:
        """The parts that the table had before this draft, by key."""
        before = self._before
        if before is None:
            return
        cells = ", ".join(f"t.{quote(column)}" for column in columns_of(before, tool.name))
        query = f"SELECT {cells} FROM json_each(?) AS n CROSS JOIN {quote(tool.name)} AS t ON t.{ORDER} = n.value"

        def read(listed: str) -> Iterator[Row]:
            yield from before.execute(query, [listed])

        parts = before.execute("SELECT key, origin, day, rows FROM _parts WHERE tool = ?", [tool.name])
        for key, origin, day, listed in list(parts):
            yield key, Part(read(listed), origin, dt.date.fromisoformat(day))


@contextmanager
def editing(path: Path, today: dt.date | None = None) -> Iterator[MirrorDraft]:
    """A draft of the mirror, which takes its place if the block succeeds. `today` pins its date from now on."""
    check_target(path)
    path = path.resolve()  # A link stays a link, and all of its names share one lock.
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f".{path.name}.lock")), atomic(path) as scratch:
        for abandoned in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
            abandoned.unlink()
        try:
            with ExitStack() as stack:
                before = stack.enter_context(closing(connect(path))) if path.exists() else None
                if before:
                    shutil.copyfile(path, scratch)
                connection = stack.enter_context(closing(sqlite3.connect(scratch)))
                connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                if not before:
                    connection.executescript(SCHEMA)
                draft = MirrorDraft(connection, before)
                yield draft
                _seal(connection, today)
        except (sqlite3.Error, apsw.Error) as error:
            if isinstance(error, sqlite3.Error):
                blame_disk(path, error)
            raise KopaError(f"{path} could not be written, and is as it was: {error}") from error
        with closing(open_mirror(scratch)) as backend:
            for tool in draft.written:
                if backend.offer(tool) is None:
                    raise KopaError(f"{tool.name} cannot be served: the rows lack what its required parameters compare")


def check_target(path: Path) -> None:
    """Refuse to write over anything but a mirror of this format."""
    if path.exists():
        connect(path).close()


def _merged(parts: Mapping[str, Part], numbers: dict[str, list[int]]) -> Iterator[Row]:
    """All parts' rows. One that several calls gave is stored once, while twins in a call or in files stay twins."""
    stored: dict[tuple[bytes, int], int] = {}
    in_files: Counter[bytes] = Counter()
    for key, own in numbers.items():
        seen = in_files if key.startswith(LOADED) else Counter()
        for row in parts[key].rows:
            if len(parts) == 1:
                own.append(len(own) + 1)
                yield row
                continue
            mark = hashlib.blake2b(repr(row).encode(), digest_size=16).digest()
            seen[mark] += 1
            if (mark, seen[mark]) not in stored:
                stored[mark, seen[mark]] = len(stored) + 1
                yield row
            own.append(stored[mark, seen[mark]])


def _seal(connection: sqlite3.Connection, today: dt.date | None) -> None:
    run = connection.execute
    digests = "".join(digest for (digest,) in run("SELECT digest FROM _tables ORDER BY tool"))
    pinned = (str(today),) if today else run("SELECT today FROM _mirror WHERE pinned").fetchone()
    (day,) = pinned or run("SELECT max(day) FROM _parts").fetchone()
    run("DELETE FROM _mirror")
    run("INSERT INTO _mirror VALUES (?, ?, ?)", [hashlib.sha256(digests.encode()).hexdigest()[:16], day, bool(pinned)])
    connection.commit()
    if run("PRAGMA freelist_count").fetchone()[0] * 4 > run("PRAGMA page_count").fetchone()[0]:
        run("VACUUM")
