"""Which part of an operation's reply is a row, and the row's fields under the names that the `rest` dialect gives."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from kopa_env.dialects import envelopes
from kopa_env.dialects.envelopes import plainly
from kopa_env.dialects.records import HOLDERS, WRAPPERS
from kopa_env.dialects.trees import Tree
from kopa_env.openapi.schemas import NAME, Node, Schemas, kind_of
from kopa_env.specs.nouns import noun_in, words

_DEEPEST_FIELD, _DEEPEST_WRAPPER, _LEADING = 2, 4, 2
_PORTAL_NOTES = re.compile("result(code|msg|message)|numofrows?|pageno|totalcount")
_CARRIERS = ("attributes", "properties", "_embedded", "_source")
"""JSON:API, GeoJSON, HAL and Elasticsearch keep a thing's own values one level down."""
_KEY = {"id", "identifier", "code", "cd", "no", "number", "key", "sn", "uuid"}
_NAME = {"name", "nm", "title", "label", "sj"}
_FOR_MACHINES = {"href", "url", "uri", "link", "links", "self", "geometry", "coordinates", "bbox", "etag", "icon"}


@dataclass(frozen=True, slots=True)
class ReplyRows:
    """Where a reply of the shape `sample` has its rows, and what one holds."""

    sample: Tree
    path: list[str]
    many: bool | None = None
    name: str = ""
    """What the document calls a row's schema."""
    fields: dict[str, Node] = field(default_factory=dict)
    stated: bool = False
    """Whether the spec should give the path. The dialect knows data.go.kr's envelopes better than its documents."""


def find_rows(schemas: Schemas, schema: Node, example: Node, paged: bool, noun: str) -> ReplyRows:
    """By the reply's `schema`, with what the schema of its `example` adds. `noun` is what the path asks for."""
    told, shown = (_rows(schemas, one, paged, noun) for one in (schema, example))
    if not told.fields or (shown.fields and told.fields.keys().isdisjoint(shown.fields) and len(told.fields) < 3):
        told = shown if example else told
    fields: dict[str, Node] = {}
    for name, about in told.fields.items():
        inner = {inner: one for inner, one in shown.fields.items() if inner.startswith(f"{name}.")}
        fields |= inner or {name: shown.fields.get(name, {}) | about}
    many = shown.many if shown.fields and shown.many is not None else told.many
    return replace(told, many=many, fields=_most_useful_first(fields))


def _rows(schemas: Schemas, schema: Node, paged: bool, noun: str) -> ReplyRows:
    sample = schemas.sample(schema)
    path = envelopes.rows_path(sample, paged)
    if path and path[0].lower() not in (*HOLDERS, *WRAPPERS) and noun_in(path[0]) != noun and _is_a_thing(sample):
        path = []  # The document describes one row of the page, and that row has a list in it.
    portal = isinstance(sample, dict) and ("header" in sample or (bool(path) and path[0] in WRAPPERS))
    parent = row = schema
    for step in path:
        parent, row = row, schemas.members(row)[step]
    if path and noun_in(path[-1]) != noun and (named := _list_of(noun, schemas, parent)):
        path, row = [*path[:-1], named], schemas.members(parent)[named]
    many: bool | None = False
    for _ in range(_DEEPEST_WRAPPER):
        if (item := schemas.item(row)) is not None:
            many, row = True, item
        if not (inner := _wrapped(schemas, row, noun, bool(many))):
            break
        # A whole reply that is a list of wrappers is as often a document's slip for one wrapper.
        many = None if many and not path and inner.lower() not in HOLDERS else many
        path, row = [*path, inner], schemas.members(row)[inner]
    fields = dict(_fields(schemas, row))
    fields = {name: about for name, about in fields.items() if not _PORTAL_NOTES.fullmatch(plainly(name))}
    stated = many is True and bool(fields and path) and not portal
    if many and not fields and kind_of(row) in ("string", "integer"):
        reached = path == envelopes.rows_path(sample, paged)
        fields = {"value": {"title": row.get(NAME) or noun_in("".join(path[-1:])) or noun} | row} if reached else {}
    if portal and not many:
        many = paged or "items" in path or any(envelopes.is_total(name) for _, name, _ in envelopes.notes(sample))
    elif not many and (paged or not fields):
        many = None
    return ReplyRows(sample, path, many, row.get(NAME, ""), fields, stated)


def _is_a_thing(sample: Tree) -> bool:
    plain = [name for name, value in sample.items() if isinstance(value, str)] if isinstance(sample, dict) else []
    own = [name for name in plain if not envelopes.is_note(name)]
    return len(own) > 3 and any((_KEY | _NAME).intersection(words(name)[-1:]) for name in own)


def _list_of(noun: str, schemas: Schemas, holder: Node) -> str | None:
    lists = (name for name, member in schemas.members(holder).items() if schemas.item(member) is not None)
    return next((name for name in lists if noun and noun_in(name) == noun), None)


def _wrapped(schemas: Schemas, row: Node, noun: str, listed: bool) -> str | None:
    """The member that holds the rows, if `row` says nothing of its own."""
    every = schemas.members(row)
    asides = {name for name in every if envelopes.is_aside(name, "") or (name == "status" and not listed)}
    members = {name: member for name, member in every.items() if name not in asides}
    inner = {name: schemas.members(schemas.item(member) or member) for name, member in members.items()}
    holding = [name for name in members if inner[name]]
    beside = [name for name in members if not inner[name] and not envelopes.is_note(name, status=not listed)]
    if len(holding) == 1 and holding[0] in HOLDERS and asides & {"meta", "pagination"} and "id" not in members:
        return holding[0]
    if beside or not holding:
        return None
    if len(holding) == 1:
        return holding[0]
    if listed or any(schemas.item(members[name]) is None for name in holding):
        return None
    return _list_of(noun, schemas, row) or max(holding, key=lambda name: len(inner[name]))


def _fields(
    schemas: Schemas, row: Node, prefix: str = "", depth: int = 0, listed: bool = False
) -> Iterator[tuple[str, Node]]:
    """The values of a list inside a row share one cell, so each of them is marked as repeated."""
    for name, about in schemas.members(row).items():
        item = schemas.item(about)
        deeper = depth + (name not in _CARRIERS or bool(prefix)) + (item is not None)
        if "properties" in (item or about) and deeper <= _DEEPEST_FIELD:
            yield from _fields(schemas, item or about, f"{prefix}{name}.", deeper, listed or item is not None)
        else:
            yield prefix + name, about | {"x-repeated": listed or item is not None}


def _most_useful_first(fields: dict[str, Node]) -> dict[str, Node]:
    """A wide result shows only its first columns: a few names and keys lead, and links come last."""
    led = {"key": 0, "name": 0}

    def rank(name: str) -> int:
        about, own = fields[name], [step for step in name.split(".") if step not in _CARRIERS] or [name]
        if not _FOR_MACHINES.isdisjoint(word for step in own for word in words(step)[-1:]):
            return 4
        if about.get("x-repeated") or kind_of(about) == "object":
            return 3
        last = words(own[-1])[-1:]
        sort = "key" if _KEY.intersection(last) else "name" if _NAME.intersection(last) else ""
        if sort and len(own) == 1 and (led[sort] < _LEADING or own[0].lower() in ("id", "name", "title")):
            led[sort] += 1
            return 0
        return 1 if sort or len(own) == 1 else 2

    return {name: fields[name] for name in sorted(fields, key=rank)}
