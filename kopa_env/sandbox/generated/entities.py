"""The rows of a data model's entities: real ones where the model names some, and generated cells for all else."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from kopa_env.backends.sqlite.tables import quote
from kopa_env.sandbox.generated.model import DataModel, Entity, kind_of
from kopa_env.sandbox.generated.values import Values
from kopa_env.specs.spec import Tool

Reader = Callable[[Entity], tuple[Sequence[str], Sequence[Sequence[str]]]]
"""The columns and the rows of an entity's source."""


@dataclass
class _Rows:
    count: int
    real: dict[str, dict[int, Any]] = field(default_factory=dict)
    """By column and then by row."""
    columns: dict[str, list[Any]] = field(default_factory=dict)
    """Cells, or the row numbers that a reference leads to."""
    places: dict[str, dict[str, int]] = field(default_factory=dict)
    """The first row that has each real cell, by column."""


class Entities:
    """Columns are made when they are first asked for. A fault of the model raises ValueError."""

    def __init__(self, model: DataModel, tools: Mapping[str, Tool], name: str, seed: int, read: Reader) -> None:
        self._model, self._name, self._values = model, name, Values(seed, model.locale)
        self._rows = {name: _Rows(0) for name in model.entities}
        self._making: set[tuple[str, str]] = set()
        links = []
        for name, entity in model.entities.items():
            if entity.source:
                try:
                    columns, rows = read(entity)
                except (ValueError, sqlite3.Error) as error:
                    raise ValueError(f"entities.{name}.from: {error}") from None
                shown = model.tools.get(entity.source)
                paths = model.paths(tools[entity.source]) if shown and shown.entity == name else {}
                records = (dict(zip((paths.get(each, each) for each in columns), row, strict=True)) for row in rows)
                links += [(name, self._add(name, record), record) for record in records]
        for name, at, record in links:  # Only now are all the real rows there to be referred to.
            self._link(name, at, record)
        for name, rows_ in self._rows.items():
            rows_.count = rows_.count or model.entities[name].rows

    def has(self, entity: str, path: str) -> bool:
        _, end, column = self._model.follow(entity, path)
        described = self._model.entities[end]
        return (column in described.columns or column in self._rows[end].real) and not described.target(column)

    def cells(self, entity: str, path: str) -> list[str]:
        """For each row that the entity keeps."""
        cells = self._at_the_end_of(entity, path)
        return [cells[at] for at in self._kept(entity)] if self._model.entities[entity].unique else cells

    def forget(self, entity: str) -> None:
        """Frees its generated columns, which come out the same if they are needed again."""
        self._rows[entity].columns.clear()

    def _add(self, entity: str, record: Mapping[str, str]) -> int:
        rows = self._rows[entity]
        for path, cell in record.items():
            if "." not in path or not self._model.follow(entity, path)[0]:
                rows.real.setdefault(path, {})[rows.count] = cell
                if path in rows.places:
                    rows.places[path].setdefault(cell, rows.count)
        rows.count += 1
        return rows.count - 1

    def _link(self, entity: str, at: int, record: Mapping[str, str]) -> None:
        """Points a real row's references at the rows that its cells name, and adds those that are missing."""
        named: dict[str, dict[str, str]] = {}
        for path, cell in record.items():
            if "." in path and (references := self._model.follow(entity, path)[0]):
                named.setdefault(references[0], {})[path[len(references[0]) + 1 :]] = cell
        for reference, part in named.items():
            target = str(self._model.entities[entity].target(reference))
            rows, described = self._rows[target], self._model.entities[target].columns
            key = min(part, key=lambda path: (not str(described.get(path)).startswith("key"), path not in described))
            if key not in rows.places:
                rows.places[key] = {cell: row for row, cell in reversed(rows.real.get(key, {}).items())}
            if (found := rows.places[key].get(part[key])) is None:
                found = rows.places[key][part[key]] = self._add(target, part)
            for path in filter(described.__contains__, part):
                rows.real.setdefault(path, {}).setdefault(found, part[path])
            self._link(target, found, part)
            self._rows[entity].real.setdefault(reference, {}).setdefault(at, found)

    def _at_the_end_of(self, entity: str, path: str) -> list[Any]:
        references, _, last = self._model.follow(entity, path)
        if not references:
            return self._column(entity, last)
        cells = self._at_the_end_of(
            str(self._model.entities[entity].target(references[0])), path[len(references[0]) + 1 :]
        )
        return [cells[at] for at in self._column(entity, references[0])]

    def _kept(self, entity: str) -> Sequence[int]:
        unique = self._model.entities[entity].unique
        if not unique:
            return range(self._rows[entity].count)
        first: dict[object, int] = {}
        for at, cells in enumerate(zip(*(self._at_the_end_of(entity, name) for name in unique), strict=True)):
            first.setdefault(cells, at)
        return list(first.values())

    def _column(self, entity: str, name: str) -> list[Any]:
        rows, place = self._rows[entity], (entity, name)
        if name not in rows.columns:
            real = rows.real.get(name, {})
            if len(real) == rows.count or (real and name not in self._model.entities[entity].columns):
                cells = [""] * rows.count
            elif name not in self._model.entities[entity].columns:
                raise ValueError(f"entities.{entity}: there is no column {name}")
            elif place in self._making:
                raise ValueError(f"entities.{entity}.columns.{name}: it depends on itself")
            else:
                self._making.add(place)
                cells = self._generate(entity, name)
                self._making.remove(place)
            rows.columns[name] = [real.get(at, cell) for at, cell in enumerate(cells)] if real else cells
        return rows.columns[name]

    def _generate(self, entity: str, name: str) -> list[Any]:
        kind, count = kind_of(self._model.entities[entity].columns[name]), self._rows[entity].count
        place = (self._name, entity, name)
        try:
            if kind.name == "->":
                kept = self._kept(kind.arguments[0])
                return [kept[at] for at in self._values.references(count, len(kept), place)]
            if kind.name == "after":
                return self._values.later(self._at_the_end_of(entity, kind.arguments[0]), place)
            if kind.name == "sql":
                return self._computed(entity, name, kind.arguments[0])
            return self._values.column(kind, count, place)
        except (ValueError, sqlite3.Error) as error:
            inner = str(error).startswith("entities.")
            raise ValueError(str(error) if inner else f"entities.{entity}.columns.{name}: {error}") from None

    def _computed(self, entity: str, name: str, expression: str) -> list[str]:
        """It may use the columns before it, and paths from them, which it quotes: `author.name` in backticks."""
        described = list(self._model.entities[entity].columns)
        before: Iterable[str] = (
            *self._rows[entity].real,
            *described[: described.index(name)],
            *(name.replace("``", "`") for name in re.findall("`((?:[^`]|``)*)`", expression)),
        )
        said = expression.replace("``", "`").lower()
        used = {each.lower(): each for each in before if each.lower() in said and self.has(entity, each)}
        columns = [self._at_the_end_of(entity, each) for each in used.values()]
        with closing(sqlite3.connect(":memory:")) as scratch:
            scratch.execute(f"CREATE TABLE t ({', '.join(['_row', *map(quote, used.values())])})")
            rows = zip(range(self._rows[entity].count), *columns, strict=True)
            scratch.executemany(f"INSERT INTO t VALUES (?{', ?' * len(used)})", rows)
            query = f"SELECT trim(coalesce({expression}, '')) FROM t ORDER BY _row"
            cells = [cell for (cell,) in scratch.execute(query)]
        if len(cells) != self._rows[entity].count:
            raise ValueError("it must give a value for each row; for a total, write as in `sum(price) OVER ()`")
        return cells
