"""Writing tables for the engine. Every column is text, and `_row` keeps the order in which rows are served."""

import itertools
import operator
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from kopa_env.specs.spec import Tool

ORDER = "_row"


@dataclass(frozen=True)
class Table:
    """Rows as mappings that all have the first one's keys, or as sequences in the order of `columns`.

    A cell is a string or a number. A table named after a tool serves that tool, and any other serves views.
    """

    name: str
    rows: Iterable[Mapping[str, object]] | Iterable[Sequence[object]]
    columns: Sequence[str] = ()
    indexes: Sequence[str | tuple[str, ...]] = ()
    """Columns to index, alone or together, beyond those that the tool's own exact filters imply."""
    scratch: bool = False
    """Only for stored views to read, and left out of the file."""


@dataclass(frozen=True)
class View:
    """A query that stands in for a table, where stored rows would repeat one another. It yields text and `_row`."""

    name: str
    sql: str
    stored: bool = False
    """Keep its rows after all, where they are few and the query would be slow."""


def quote(identifier: str) -> str:
    # Backticks, because SQLite reads a double-quoted name that matches no column as a string.
    return "`" + identifier.replace("`", "``") + "`"


def write(connection: sqlite3.Connection, table: Table | View, tool: Tool | None = None) -> None:
    """Create `table`, indexed for `tool`."""
    name = quote(table.name)
    if isinstance(table, View):
        if not table.stored:
            connection.execute(f"CREATE VIEW {name} AS {table.sql}")
            return
        found = connection.execute(f"SELECT * FROM ({table.sql}) ORDER BY {ORDER}")
        first, *others = (column[0] for column in found.description)
        if first != ORDER:
            raise ValueError(f"{table.name} is stored, so its first column must be {ORDER}")
        table = Table(table.name, [row[1:] for row in found], others)
    rows: Iterable[object] = table.rows
    columns = list(table.columns)
    if not columns:
        remaining = iter(rows)
        sample = next(remaining, None)
        if not isinstance(sample, Mapping):
            raise ValueError(f"{table.name} needs `columns`, or a first row that is a mapping")
        columns = list(sample)
        cells = operator.itemgetter(*columns) if len(columns) > 1 else lambda row: (row[columns[0]],)
        rows = map(cells, itertools.chain([sample], remaining))  # type: ignore[arg-type]
    definitions = ", ".join(f"{quote(column)} TEXT NOT NULL" for column in columns)
    connection.execute(f"CREATE {'TEMP ' * table.scratch}TABLE {name} ({ORDER} INTEGER PRIMARY KEY, {definitions})")
    connection.executemany(f"INSERT INTO {name} VALUES (NULL{', ?' * len(columns)})", rows)  # type: ignore[arg-type]

    count = connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
    filters = [tool.column_of(param) for param, spec in tool.params.items() if spec.match == "exact"] if tool else []
    present = {column.lower() for column in columns}
    implied = [column for column in filters if count > 250 and column.lower() in present]
    for index in dict.fromkeys([*table.indexes, *(c for c in implied if _selective(connection, name, c))]):
        keys = [index] if isinstance(index, str) else index
        label = quote(":".join([table.name, *keys]))
        connection.execute(f"CREATE INDEX IF NOT EXISTS {label} ON {name} ({', '.join(map(quote, keys))})")


def _selective(connection: sqlite3.Connection, table: str, column: str) -> bool:
    query = f"SELECT count(*) FROM (SELECT DISTINCT {quote(column)} FROM {table} LIMIT 12)"
    return bool(connection.execute(query).fetchone()[0] == 12)
