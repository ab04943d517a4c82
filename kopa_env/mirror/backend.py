"""A mirror: real tables in one SQLite file, a table per tool, named by a digest of their contents."""

import datetime as dt
import sqlite3
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import apsw

from kopa_env.backends.sqlite.backend import SqliteBackend, read_only
from kopa_env.support.errors import KopaError
from kopa_env.support.storage import user_path

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"KOPM")
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE _mirror (digest TEXT NOT NULL, today TEXT NOT NULL, pinned INTEGER NOT NULL);
CREATE TABLE _tables (tool TEXT PRIMARY KEY, digest TEXT NOT NULL, count INTEGER NOT NULL);
CREATE TABLE _parts (tool TEXT, key TEXT, origin TEXT NOT NULL, day TEXT NOT NULL, rows TEXT, PRIMARY KEY (tool, key));
"""
"""A part is one load or one pulled call. `rows` lists the numbers of its rows, so that it can be replaced alone."""


@dataclass(frozen=True)
class TableSummary:
    """What a mirror has for one tool."""

    tool: str
    rows: int
    columns: tuple[str, ...]
    parts: int
    origins: tuple[str, ...]
    day: str
    """The date of its newest part."""


class MirrorBackend(SqliteBackend):
    """Holds its file open, so it goes on serving the same tables after a load has replaced the path."""

    def __init__(self, source: str, today: dt.date, path: Path, held: apsw.Connection | None = None) -> None:
        self.path = path
        super().__init__(source, today, lambda platform: path, {path: held} if held else None)

    def __reduce__(self) -> tuple[Any, ...]:
        return MirrorBackend, (self.source, self.today, self.path)

    def summaries(self) -> list[TableSummary]:
        """What the mirror has, by tool name."""
        with self.reading(self.path) as connection:
            found = []
            for tool, count in list(connection.execute("SELECT tool, count FROM _tables ORDER BY tool")):
                parts = list(connection.execute("SELECT origin, day FROM _parts WHERE tool = ?", [tool]))
                origins, day = tuple(sorted({origin for origin, _ in parts})), max(day for _, day in parts)
                found.append(TableSummary(tool, count, columns_of(connection, tool), len(parts), origins, day))
            return found

    def open_file(self, path: Path) -> apsw.Connection:
        """A copy in another process has only the path, which may hold other tables by now."""
        connection = connect(path)
        if (source := _identity(connection)[0]) != self.source:
            connection.close()
            raise KopaError(f"{path} was {self.source} when it was opened, and is now {source}; start again")
        return connection


def open_mirror(path: str | Path) -> MirrorBackend:
    """The backend that answers tool calls from the mirror at `path`. Close it when done."""
    connection = connect(path)
    return MirrorBackend(*_identity(connection), user_path(path).resolve(), connection)


def connect(path: str | Path) -> apsw.Connection:
    """A read-only connection to a file that is known to be a whole mirror of this format."""
    if not (path := user_path(path)).exists():
        raise KopaError(f"{path}: no such mirror; `kopa mirror load` or `kopa mirror pull` makes one")
    head = b""
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(100)
    if not head.startswith(b"SQLite format 3\0") or int.from_bytes(head[68:72]) != APPLICATION_ID:
        raise KopaError(f"{path} is not a mirror, and is left as it is")
    if (version := int.from_bytes(head[60:64])) != FORMAT:
        raise KopaError(f"{path} is a mirror of format {version}, and this kopa reads format {FORMAT}; upgrade kopa")
    connection = read_only(path)
    try:
        _identity(connection)
    except (apsw.Error, TypeError, ValueError) as error:
        connection.close()
        raise KopaError(f"{path} is a damaged mirror ({error}); copy it again, or load into a new file") from None
    return connection


def columns_of(connection: apsw.Connection | sqlite3.Connection, tool: str) -> tuple[str, ...]:
    """Empty where the mirror has no such table."""
    return tuple(name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?) WHERE cid > 0", [tool]))


def _identity(connection: apsw.Connection) -> tuple[str, dt.date]:
    [(digest, today)] = connection.execute("SELECT digest, today FROM _mirror")
    return f"mirror:{digest}", dt.date.fromisoformat(today)
