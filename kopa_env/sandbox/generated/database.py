"""A data model as a file of tables, one for each of its tools, with a digest of each."""

import hashlib
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from kopa_env.backends.sqlite import tables
from kopa_env.backends.sqlite.tables import ORDER, quote
from kopa_env.sandbox.generated.entities import Entities
from kopa_env.sandbox.generated.model import DataModel, Entity
from kopa_env.specs.spec import Spec, Tool

Bespoke = Callable[[str], Path | None]
"""The file that has a tool's bespoke table."""


def write_tables(
    connection: sqlite3.Connection, model: DataModel, spec: Spec, seed: int, folder: Path, bespoke: Bespoke
) -> None:
    """`folder` is the model's. A fault of the model raises ValueError."""
    tools = {tool.name: tool for tool in spec.tools}
    entities = Entities(model, tools, spec.platform.name, seed, partial(_source_rows, folder, bespoke))
    uses = Counter(table.entity for table in model.tools.values())
    uses.update(entity.target(name) or "" for entity in model.entities.values() for name in entity.columns)
    digests = {}
    for name, table in model.tools.items():
        try:
            digests[name] = _write_table(connection, model, tools[name], entities)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:  # Such as a full disk.
                raise
            raise ValueError(f"tools.{name}: {error}") from None
        uses[table.entity] -= 1
        if not uses[table.entity]:
            entities.forget(table.entity)
    connection.execute("CREATE TABLE _digests (tool TEXT PRIMARY KEY, digest TEXT NOT NULL)")
    connection.executemany("INSERT INTO _digests VALUES (?, ?)", [(n, _digest(tools[n], digests)) for n in digests])


def _digest(tool: Tool, of_tables: Mapping[str, str]) -> str:
    """Of all that decides what a call returns, with any other table that the spec's SQL reads. Wording is left out."""
    params = {name: (tool.column_of(name), p.match, p.type, p.default, p.sql) for name, p in tool.params.items()}
    sql = [tool.order, *(param.sql for param in tool.params.values()), *(each.when for each in tool.refusals)]
    said = " ".join(filter(None, sql)).lower()
    read = sorted(digest for name, digest in of_tables.items() if name == tool.name or name.lower() in said)
    return hashlib.sha256(repr([params, sql, tool.limit, read]).encode()).hexdigest()[:12]


def _write_table(connection: sqlite3.Connection, model: DataModel, tool: Tool, entities: Entities) -> str:
    """Returns a digest of the rows that it keeps."""
    table, paths = model.tools[tool.name], model.paths(tool)
    needed = {
        *tool.fields,
        *table.columns,
        *(tool.column_of(n) for n, p in tool.params.items() if p.required and not p.sql),
    }
    for name, path in list(paths.items()):
        if not entities.has(table.entity, path):
            if name in needed:
                raise ValueError(f"tools.{tool.name}: the entity {table.entity} has no column {path}")
            del paths[name]
    if not paths:
        raise ValueError(f"tools.{tool.name}: the spec gives it no fields")
    columns = [entities.cells(table.entity, path) for path in paths.values()]
    tables.write(connection, tables.Table(tool.name, zip(*columns, strict=True), list(paths)), tool)
    if table.where:
        connection.execute(f"DELETE FROM {quote(tool.name)} WHERE NOT coalesce(({table.where}), 0)")
        kept = [at - 1 for (at,) in connection.execute(f"SELECT {ORDER} FROM {quote(tool.name)} ORDER BY 1")]
        columns = [[cells[at] for at in kept] for cells in columns]
    digest = hashlib.sha256(repr(list(paths)).encode())
    for cells in columns:
        digest.update("\x1f".join([*cells, "\x1e"]).encode())
    return digest.hexdigest()


def _source_rows(folder: Path, bespoke: Bespoke, entity: Entity) -> tuple[list[str], Sequence[Sequence[str]]]:
    source = str(entity.source)
    selects = bool(re.match(r"(?i)\s*(select|with)\s", source))
    if entity.mirror:
        files = [folder / entity.mirror]
        if not files[0].is_file():
            raise ValueError(f"there is no mirror {files[0]}")
    else:
        files = list(dict.fromkeys(filter(None, map(bespoke, re.findall(r"\w+", source)))))
        if not files:
            raise ValueError(f"{source} has no bespoke table in the sandbox; name a `mirror` that has its rows")
    query = source if selects else f"SELECT * FROM {quote(source)} ORDER BY {ORDER}"
    with closing(sqlite3.connect(":memory:", uri=True)) as reading:
        for number, file in enumerate(files):
            reading.execute(f"ATTACH ? AS source{number}", [f"{file.resolve().as_uri()}?immutable=1"])
        found = reading.execute(f"SELECT * FROM ({query}) WHERE {entity.where or 1}")
        names = [column[0] for column in found.description]
        if strays := set(entity.distinct) - set(names):
            raise ValueError(f"distinct: there is no column {min(strays)}")
        places, keys = [at for at, name in enumerate(names) if name != ORDER], [*map(names.index, entity.distinct)]
        rows: dict[object, list[str]] = {}
        for number, row in enumerate(found):
            if (key := tuple(row[at] for at in keys) or number) not in rows:
                rows[key] = ["" if row[at] is None else str(row[at]).strip() for at in places]
    if not rows:
        raise ValueError("it gives no rows")
    return [names[at] for at in places], list(rows.values())
