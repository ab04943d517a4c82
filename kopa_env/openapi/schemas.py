"""An OpenAPI document's schemas: what a reference stands for, and the shape of a reply."""

import json
import re
from typing import Any

from referencing import Registry, Resource
from referencing.exceptions import Unresolvable

from kopa_env.dialects.trees import Tree
from kopa_env.support.documents import MAX_DEPTH

_DEEPEST_ROWS = 4

Node = dict[str, Any]

NAME = "x-defined-as"
"""The key under which a schema keeps the name that it was referred to by."""

NOTHING = (None, "", "null", "~")
"""An absent value, as JSON and YAML write one."""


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


def content_of(holder: Node) -> Node:
    """By media type. Plain JSON leads, since that is what a request accepts, and then the other kinds of JSON."""
    content = as_dict(holder.get("content"))
    kinds = sorted(content, key=lambda kind: (kind.partition(";")[0] != "application/json", "json" not in kind))
    return {kind: content[kind] for kind in kinds}


class Unsupported(Exception):
    """Why one operation cannot be a tool."""


class _Broken(Unsupported):
    """A reference that leads nowhere."""


class _Elsewhere(_Broken):
    """A reference to another file."""


class Schemas:
    """Reads at most `most` schemas, since references that each name several more multiply without end."""

    def __init__(self, document: Node, most: int) -> None:
        self._document = document
        self._resolver = Registry[Any]().resolver_with_root(Resource.opaque(document))
        self._most = most
        self._read = 0
        self.lost: dict[str, None] = {}
        """Why the parts that were read as unknown could not be read."""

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
        options = as_list(value.get("oneOf") or value.get("anyOf"))
        options = [one for one in options if as_dict(one).get("type") != "null"]
        merged: Node = {}
        for part in (*parts, *as_list(value.get("allOf")), *options[:1]):
            merged = _merge(merged, self.node(part, followed, depth + 1))
        return _merge(
            merged, {key: item for key, item in value.items() if key not in ("$ref", "allOf", "oneOf", "anyOf")}
        )

    def member(self, value: Any) -> Node:
        """As `node`, for a part that the operation can do without: a broken reference leaves it unknown."""
        try:
            return self.node(value)
        except _Broken as reason:
            self.lost[str(reason)] = None
            return {key: item for key, item in value.items() if key in ("description", "title", "properties")}

    def parameter(self, value: Any) -> Node:
        """One that is defined in another file may be required, and bundling would show it."""
        try:
            return self.node(value)
        except _Elsewhere:
            raise
        except _Broken:
            return self.member(value)

    def _target(self, reference: str) -> Any:
        if not reference.startswith("#/"):
            raise _Elsewhere(f"it refers to another file ({reference}); bundle the document first")
        try:
            return self._resolver.lookup(reference).contents
        except (Unresolvable, TypeError, ValueError):  # A step into a list or a text raises the last two.
            raise _Broken(f"{reference} is not defined") from None

    def response(self, operation: Node) -> Node:
        """The reply to a call that succeeds. Beside one of those, `default` describes the errors."""
        responses = as_dict(operation.get("responses"))
        others = sorted(code for code in responses if re.fullmatch("2[0-9][0-9]", code))
        codes = ("200", "206", "2XX", "2xx", *others, "default")
        return self.member(next((responses[code] for code in codes if code in responses), None))

    def reply(self, operation: Node) -> tuple[Node, bool]:
        """The schema of a successful reply, and whether it is XML."""
        if "content" in (response := self.response(operation)):
            schema, kind = self.media(response, "json", "xml", "*/*")
            return schema, "xml" in kind
        produces = [str(kind) for kind in as_list(operation.get("produces") or self._document.get("produces"))]
        return self.member(response.get("schema")), bool(produces) and all("xml" in kind for kind in produces)

    def media(self, holder: Node, *wanted: str) -> tuple[Node, str]:
        """The schema and the name of the first of the wanted media types that is on offer."""
        content = content_of(holder)
        kind = next((kind for part in wanted for kind in content if part in kind), "")
        if content and not kind:
            raise Unsupported(f"it speaks only {', '.join(content)}")
        return self.member(as_dict(content.get(kind)).get("schema")), kind

    def members(self, schema: Node) -> dict[str, Node]:
        return {name: self.member(member) for name, member in as_dict(schema.get("properties")).items()}

    def sample(self, schema: Node, depth: int = 0) -> Tree:
        """A reply of the schema's shape, as far in as rows can be. Each plain value is its description."""
        if (item := self.item(schema)) is not None:
            return [dict.fromkeys(as_dict(item.get("properties")), "-") or "-"]
        if "properties" in schema or schema.get("type") == "object":
            members = self.members(schema) if depth < _DEEPEST_ROWS else {}
            return {name: self.sample(member, depth + 1) for name, member in members.items()}
        return str(schema.get("description") or schema.get("title") or "").strip()[:200] or "-"

    def item(self, schema: Node) -> Node | None:
        """The schema of a list's items, or None for what is no list.

        Some documents list the kinds of item as the properties 0, 1 and so on, or give the list the items' properties.
        """
        names = as_dict(schema.get("properties"))
        if names and all(name == str(number) for number, name in enumerate(names)):
            return self.member({"allOf": list(names.values())})
        if "items" not in schema and kind_of(schema) != "array":
            return None
        return self.member(schema.get("items") or {"properties": names})


def _merge(base: Node, more: Node) -> Node:
    members = as_dict(base.get("properties")) | as_dict(more.get("properties"))
    merged = {key: value for key, value in (base | more).items() if key != "properties"}
    if required := as_list(base.get("required")) + as_list(more.get("required")):
        merged["required"] = required
    return merged | {"properties": members} if members else merged
