"""How many rows each entity of a draft gets: enough for every group, and every required argument, to have some."""

import itertools
import math
import re
from collections import defaultdict

from kopa_env.sandbox.generated.draft import Draft, DraftEntity
from kopa_env.sandbox.generated.filters import recent
from kopa_env.sandbox.generated.kinds import Column, sort_of
from kopa_env.sandbox.generated.meanings import Reading
from kopa_env.sandbox.generated.model import capacity, kind_of
from kopa_env.specs.spec import Tool

_LISTED, _UNLISTED, _CLASSES, _PER_GROUP, _SPARSENESS = 400, 80, 12, 7, 20
_MOST_ROWS, _ALL_CELLS = 6_000, 10_000_000
"""For one entity, and for all of a platform's tools."""
_FEW = {"region": 17, "city": 60, "country": 30, "word": _CLASSES, "label": 8}


def count_rows(draft: Draft) -> None:
    homes: dict[str, list[tuple[Tool, Reading]]] = defaultdict(list)
    for tool, reading in draft:
        homes[reading.entity].append((tool, reading))
    most = max(2 * _LISTED, min(_MOST_ROWS, _ALL_CELLS // sum(len(tool.fields) for tool in draft.tools)))
    marked = draft.readings.keys | draft.readings.names
    for name, entity in draft.entities.items():
        marks = [
            entity.columns[shown]
            for column, shown in entity.names.items()
            if (name, column) in marked or column == name
        ]
        first = [] if name in homes else [entity.columns[shown] for shown in entity.names.values()][:1]
        if fixed := list(filter(None, map(_size, marks or first))):
            entity.rows = min(fixed)
        elif name in homes:
            entity.rows = min(most, max(_rows_for(draft, tool, reading) for tool, reading in homes[name]))
        else:
            entity.rows = _UNLISTED if marks and sort_of(name, name) not in ("label", "status") else _CLASSES
    _spread_keys(draft)


def _spread_keys(draft: Draft) -> None:
    """Keys of one pattern get different first digits, so that no entity's key is another's, and room for their rows."""
    users: dict[str, list[tuple[DraftEntity, str]]] = defaultdict(list)
    for entity in draft.entities.values():
        for column, kind in entity.columns.items():
            if isinstance(kind, str) and kind.startswith("key "):
                users[kind[4:]].append((entity, column))
    numbers = itertools.count(10 ** len(str(sum(map(len, users.values())))))
    for given, columns in users.items():
        for entity, column in columns:
            pattern = given
            if len(columns) > 1 or not given.strip("#"):
                pattern = re.sub(r"##?|$", str(next(numbers)), given, count=1)
            while capacity(pattern) < _SPARSENESS * entity.rows:
                pattern += "#"
            entity.columns[column] = f"key {pattern}"


def _rows_for(draft: Draft, tool: Tool, reading: Reading) -> int:
    """Also notes which rows would repeat one another."""
    name, entity = reading.entity, draft.entities[reading.entity]
    if draft.hints[tool.name].many is False and not tool.params and not tool.paging:
        return 1
    required = [each for param, each in reading.params.items() if tool.params[param].required]
    if name in draft.references.pairs:
        entity.unique = list(draft.references.of(name))[:2]
    elif reading.one_each:
        entity.unique = list(dict.fromkeys(draft.path(tool, each) for each in required))
    choices = {each.entity: draft.entities[each.entity].rows for each in required if each.entity != name}
    calls = math.prod(
        [*choices.values(), *(_size(draft.column(each)) or 1 for each in required if each.entity == name)]
    )
    groups = max((draft.entities[parent].rows for parent in draft.references.parents(name)), default=0)
    return max(_LISTED, _PER_GROUP * max(calls, min(_LISTED, groups)))


def _size(column: Column) -> int | None:
    """How many values a column has, if they are few."""
    kind = kind_of(column)
    if kind.name == "date":
        return 6 if column == recent(kind.arguments[0]) else None
    return len(kind.arguments) if kind.name == "list" else _FEW.get(kind.name)
