"""The data model: a platform's entities, what their columns hold, and which entity each tool shows."""

import datetime as dt
import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import yaml
from pydantic import Field

from kopa_env.specs.spec import Tool
from kopa_env.support.documents import Fault, Model, read_document

MOST_ROWS = 200_000
"""Generated for one entity."""
ALPHABETS = {"#": "0123456789", "?": "ABCDEFGHJKLMNPQRSTUVWXYZ"}

_NUMBER, _DAY = r"-?\d{1,15}", r"\d{4}(?:-\d\d-\d\d)?"
_PLAIN = """label person forename surname company city region country address postcode phone email url uuid job word
sentence blank"""
"""The kinds that take no arguments."""
_ARGUMENTS = {
    "->": r"(.+)",
    "key": r"(.*[#?].*)",
    "code": r"(.*[#?].*)",
    "name": r"(.*)",
    "title": r"(.*)",
    "integer": rf"({_NUMBER})\.\.({_NUMBER})",
    "decimal": rf"({_NUMBER}(?:\.\d{{1,9}})?)\.\.({_NUMBER}(?:\.\d{{1,9}})?)",
    "date": rf"(\S+) ({_DAY})\.\.({_DAY})",
    "after": r"(.+)",
    "sql": r"(.+)",
} | dict.fromkeys(_PLAIN.split(), "")


class Entity(Model):
    """A kind of thing. Its rows are generated, or are those of the tool or the `SELECT` that `source` gives."""

    rows: int = Field(default=300, ge=1, le=MOST_ROWS)
    source: str | None = Field(default=None, alias="from")
    mirror: str | None = None
    """Where the source's rows are, relative to the model's file, if not in the sandbox's bespoke tables."""
    where: str | None = None
    distinct: tuple[str, ...] = ()
    unique: tuple[str, ...] = ()
    columns: dict[str, str | Annotated[tuple[str, ...], Field(min_length=1)]] = Field(default_factory=dict)

    def target(self, column: str) -> str | None:
        """The entity that the column refers to, if it is a reference."""
        text = self.columns.get(column)
        return text[2:].strip() if isinstance(text, str) and text.startswith("->") else None


class ToolTable(Model):
    entity: str
    columns: dict[str, str] = Field(default_factory=dict)
    """The entity's column behind each of the tool's that is named otherwise."""
    where: str | None = None


class DataModel(Model):
    format: Annotated[int, Field(ge=1, le=1)]
    locale: str = "en_US"
    entities: dict[str, Entity]
    tools: dict[str, ToolTable]

    def follow(self, entity: str, path: str) -> tuple[list[str], str, str]:
        """The references on a path, and the entity and the column at its end. A column's own name may have dots."""
        references = []
        while path not in (here := self.entities[entity]).columns:
            step = next((name for name in here.columns if path.startswith(f"{name}.") and here.target(name)), None)
            if step is None:
                break
            references.append(step)
            entity, path = str(here.target(step)), path[len(step) + 1 :]
        return references, entity, path

    def paths(self, tool: Tool) -> dict[str, str]:
        """The path behind each column that the tool may need. SQLite does not tell their names apart by case."""
        given = self.tools[tool.name].columns
        filters = [tool.column_of(name) for name, param in tool.params.items() if param.match != "ignored"]
        first = {name.lower(): name for name in reversed([*tool.fields, *given, *filters])}
        return {name: given.get(name, name) for name in (*tool.fields, *given, *filters) if first[name.lower()] == name}


class Kind(NamedTuple):
    """What a column holds, such as `integer` with its two ends."""

    name: str
    arguments: tuple[str, ...]


def kind_of(column: str | Sequence[str]) -> Kind:
    """Raises ValueError for a text that describes no column."""
    if not isinstance(column, str):
        return Kind("list", tuple(column))
    name, _, rest = re.sub("^->", "-> ", column).partition(" ")
    if name not in _ARGUMENTS:
        raise ValueError(f"{name!r} is no kind of column; use a list of values, or one of {', '.join(_ARGUMENTS)}")
    if not (found := re.fullmatch(_ARGUMENTS[name], rest.strip(), re.DOTALL)):
        examples = {"integer": "1..500", "decimal": "0.0..99.9", "date": "YYYYMMDD 2020..2025", "key": "A-####"}
        rest = examples.get(name.replace("code", "key"), "...") if _ARGUMENTS[name] else ""
        raise ValueError(f"write it as in `{' '.join([name, rest]).strip()}`")
    kind = Kind(name, found.groups())
    if name in ("integer", "decimal", "date"):
        low, high = days_of(kind) if name == "date" else map(float, kind.arguments)
        if low > high:
            raise ValueError("the range ends before it begins")
    return kind


def days_of(kind: Kind) -> tuple[int, int]:
    """The ordinals of a date column's first and last day."""
    _, first, last = kind.arguments
    low, high = (
        dt.date.fromisoformat(day + rest * (len(day) == 4)) for day, rest in ((first, "-01-01"), (last, "-12-31"))
    )
    return low.toordinal(), high.toordinal()


def alphabets(pattern: str) -> list[str]:
    """The characters that each place of a code can have. None begins with 0, which a number would lose."""
    return [ALPHABETS.get(mark, mark)[mark == "#" and not at :] for at, mark in enumerate(pattern)]


def capacity(pattern: str) -> int:
    return math.prod(map(len, alphabets(pattern)))


def load_model(path: Path, tools: Sequence[Tool]) -> DataModel:
    """`tools` are all of the platform's."""
    return read_document(path, DataModel, lambda model: _faults(model, {tool.name: tool for tool in tools}))


def _faults(model: DataModel, tools: dict[str, Tool]) -> Iterator[Fault]:
    for name, entity in model.entities.items():
        if not entity.source and (
            key := next((k for k in ("mirror", "where", "distinct") if getattr(entity, k)), None)
        ):
            yield ("entities", name, key), "it needs `from`, the tool whose rows are meant"
        for column in entity.columns:
            try:
                _check_column(model, entity, column)
            except ValueError as error:
                yield ("entities", name, "columns", column), str(error)
    for name, table in model.tools.items():
        if name not in tools:
            yield ("tools", name), "the spec has no such tool"
        if table.entity not in model.entities:
            yield ("tools", name, "entity"), f"there is no entity {table.entity}"


def _check_column(model: DataModel, entity: Entity, column: str) -> None:
    kind = kind_of(entity.columns[column])
    if kind.name == "->" and kind.arguments[0] not in model.entities:
        raise ValueError(f"there is no entity {kind.arguments[0]}")
    if kind.name == "key" and not entity.source and (most := capacity(kind.arguments[0])) < entity.rows:
        raise ValueError(f"it has only {most} values, for {entity.rows} rows; add a #")


def model_text(model: DataModel, heading: str) -> str:
    """The model as a file, with each entity's columns on a few lines. `heading` becomes a comment."""

    def flow(value: object, indent: int) -> str:
        text = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9)
        return " " * indent + text[1:-2]

    def entry(key: str, value: object, indent: int) -> str:
        return " " * indent + flow({key: value}, 0)[1:-1]

    data = model.model_dump(mode="json", by_alias=True, exclude_unset=True)
    lines = [*(f"# {line}" for line in heading.splitlines()), "format: 1", f"locale: {model.locale}", "entities:"]
    for name, entity in data["entities"].items():
        lines.append(f"{flow(name, 2)}:")
        lines += [entry(key, value, 4) for key, value in entity.items() if key != "columns"]
        lines.append("    columns: {")
        for column, kind in entity.get("columns", {}).items():
            item = f"{entry(column, kind, 0)},"
            if lines[-1].endswith(",") and len(lines[-1] + item) < 118:
                lines[-1] += f" {item}"
            else:
                lines.append(f"      {item}")
        lines[-1] = lines[-1].removesuffix(",") + "}"
    return "\n".join([*lines, "tools:", *(entry(name, table, 2) for name, table in data["tools"].items()), ""])
