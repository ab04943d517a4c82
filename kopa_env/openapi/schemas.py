"""An OpenAPI document's schemas: what a reference stands for, and which part of a reply is a row."""

import json
from collections.abc import Iterator
from typing import Any

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable

from kopa_env.dialects.records import HOLDERS
from kopa_env.dialects.trees import Tree
from kopa_env.support.documents import MAX_DEPTH

_DEEPEST_FIELD, _DEEPEST_ROWS = 2, 4


Node = dict[str, Any]

NAME = "x-defined-as"
"""The key under which a schema keeps the name that it was referred to by."""

NOTHING = (None, "", "null", "~")
"""An absent value, as JSON and YAML write one."""


def line(*texts: object, limit: int = 80) -> str:
    """The first of the texts that is given, on one line."""
    text = next((text for text in texts if text and text not in NOTHING), "")
    return " ".join(str(text).replace("\\r", " ").replace("\\n", " ").split())[:limit].strip()


def is_true(value: object) -> bool:
    return str(value).lower() == "true"


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_dict(value: object) -> Node:
    return value if isinstance(value, dict) else {}


def kind_of(about: Node) -> object:
    return next((kind for kind in as_list(about.get("type")) or [about.get("type")] if kind != "null"), None)


def scalar(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


class Unsupported(Exception):
    """Why one operation cannot be a tool."""


class Schemas:
    """Reads at most `most` schemas, since references that each name several more multiply without end."""

    def __init__(self, document: Node, most: int) -> None:
        self._document = document
        self._resolver = Registry[Any]().resolver_with_root(Resource.opaque(document))
        self._most = most
        self._read = 0

    def node(self, value: Any, followed: tuple[str, ...] = (), depth: int = 0) -> Node:
        """An object, with `$ref` followed and `allOf` merged. Of alternatives, the first that is not null."""
        if not isinstance(value, dict) or value.get("$ref") in followed:
            return {}
        self._read += 1
        if self._read > self._most or depth > MAX_DEPTH:
            raise Unsupported(f"its references lead to over {self._most:,} schemas, or over {MAX_DEPTH} deep")
        parts = [self._target(value["$ref"])] if isinstance(value.get("$ref"), str) else []
        value = value | {NAME: value["$ref"].rpartition("/")[2]} if parts else value
        followed += (value["$ref"],) if parts else ()
        options = [one for one in as_list(value.get("oneOf") or value.get("anyOf")) if one != {"type": "null"}]
        merged: Node = {}
        for part in (*parts, *as_list(value.get("allOf")), *options[:1]):
            merged = _merge(merged, self.node(part, followed, depth + 1))
        return _merge(
            merged, {key: item for key, item in value.items() if key not in ("$ref", "allOf", "oneOf", "anyOf")}
        )

    def _target(self, reference: str) -> Any:
        if not reference.startswith("#/"):
            raise Unsupported(f"it refers to another file ({reference}); bundle the document first")
        try:
            return self._resolver.lookup(reference).contents
        except (Unresolvable, TypeError, ValueError):  # A step into a list or a text raises the last two.
            raise Unsupported(f"{reference} is not defined") from None

    def response(self, operation: Node) -> Node:
        responses = as_dict(operation.get("responses"))
        return self.node(
            next((responses[code] for code in ("200", "206", "2XX", "default") if code in responses), None)
        )

    def reply(self, operation: Node) -> tuple[Node, bool]:
        """The schema of a successful reply, and whether it is XML."""
        if "content" in (response := self.response(operation)):
            schema, kind = self.media(response, "json", "xml", "*/*")
            return schema, "xml" in kind
        produces = [str(kind) for kind in as_list(operation.get("produces") or self._document.get("produces"))]
        return self.node(response.get("schema")), bool(produces) and all("xml" in kind for kind in produces)

    def media(self, holder: Node, *wanted: str) -> tuple[Node, str]:
        """The schema and the name of the first of the wanted media types that is on offer."""
        content = as_dict(holder.get("content"))
        kind = next((kind for part in wanted for kind in content if part in kind), "")
        if content and not kind:
            raise Unsupported(f"it speaks only {', '.join(content)}")
        return self.node(as_dict(content.get(kind)).get("schema")), kind

    def members(self, schema: Node) -> dict[str, Node]:
        return {name: self.node(member) for name, member in as_dict(schema.get("properties")).items()}

    def sample(self, schema: Node, depth: int = 0) -> Tree:
        """A reply of the schema's shape, as far in as rows can be. Each plain value is its description."""
        if (item := self._item(schema)) is not None:
            return [dict.fromkeys(as_dict(item.get("properties")), "-") or "-"]
        if "properties" in schema or schema.get("type") == "object":
            members = self.members(schema) if depth < _DEEPEST_ROWS else {}
            return {name: self.sample(member, depth + 1) for name, member in members.items()}
        return line(schema.get("description"), schema.get("title"), limit=200) or "-"

    def row(self, schema: Node, path: list[str]) -> Node:
        """The schema of one row, given the keys that lead to the rows."""
        for step in path:
            schema = self.node(schema["properties"][step])
        if (item := self._item(schema)) is None:
            return schema
        members = self.members(item)
        only = next(iter(members)) if len(members) == 1 else ""
        return members[only] if only.lower() in HOLDERS and "properties" in members[only] else item

    def _item(self, schema: Node) -> Node | None:
        """The schema of a list's items. Some documents list the kinds of item as the properties 0, 1 and so on."""
        names = as_dict(schema.get("properties"))
        if names and all(name == str(number) for number, name in enumerate(names)):
            return self.node({"allOf": list(names.values())})
        return self.node(schema.get("items")) if "items" in schema or schema.get("type") == "array" else None

    def fields(self, schema: Node, prefix: str = "") -> Iterator[tuple[str, Node]]:
        for name, member in as_dict(schema.get("properties")).items():
            about = self.node(member)
            if "properties" in about and prefix.count(".") < _DEEPEST_FIELD:
                yield from self.fields(about, f"{prefix}{name}.")
            else:
                yield prefix + name, about


def _merge(base: Node, more: Node) -> Node:
    members = as_dict(base.get("properties")) | as_dict(more.get("properties"))
    merged = {key: value for key, value in (base | more).items() if key != "properties"}
    if required := as_list(base.get("required")) + as_list(more.get("required")):
        merged["required"] = required
    return merged | {"properties": members} if members else merged
