"""An OpenAPI document's schemas: what a reference stands for, and which part of a reply is a row."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from kopa_env.documents import MAX_DEPTH
from kopa_env.platforms.records import HOLDERS, WRAPPERS
from kopa_env.tools.openapi_nodes import Node, as_dict, as_list, line

_DEEPEST_FIELD = 2


class Unsupported(Exception):
    """Why one operation cannot be a tool."""


class Schemas:
    """Reads at most `most` schemas, since references that each name several more multiply without end."""

    def __init__(self, document: Node, most: int) -> None:
        self._document = document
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
        target: Any = self._document
        for step in reference[2:].split("/"):
            name = unquote(step).replace("~1", "/").replace("~0", "~")
            if not isinstance(target, dict) or name not in target:
                raise Unsupported(f"{reference} is not defined")
            target = target[name]
        return target

    def reply(self, operation: Node) -> tuple[Node, bool]:
        responses = as_dict(operation.get("responses"))
        response = self.node(next((responses[code] for code in ("200", "2XX", "default") if code in responses), None))
        if "content" in response:
            return self.media(response)
        produces = [str(kind) for kind in as_list(operation.get("produces") or self._document.get("produces"))]
        return self.node(response.get("schema")), bool(produces) and all("xml" in kind for kind in produces)

    def media(self, holder: Node) -> tuple[Node, bool]:
        content = as_dict(holder.get("content"))
        kind = next((kind for wanted in ("json", "xml", "*/*") for kind in content if wanted in kind), None)
        if content and kind is None:
            raise Unsupported(f"it speaks only {', '.join(content)}")
        return self.node(as_dict(content.get(kind or "")).get("schema")), "xml" in (kind or "")

    def row(self, schema: Node) -> Node:
        """The schema of one row: what is left once the envelope's layers are off."""
        listed = False
        for _ in range(8):
            members = {name: self.node(member) for name, member in as_dict(schema.get("properties")).items()}
            nested = [name for name, member in members.items() if "properties" in member or "items" in member]
            lists = [name for name in nested if "properties" in self.node(members[name].get("items"))]
            holders = [name for name in (*WRAPPERS, *HOLDERS) if name in nested] or lists * (
                len(lists) == 1 and len(members) < 8
            )
            if isinstance(schema.get("items"), dict):
                schema, listed = self.node(schema["items"]), True
            elif holders and not members.keys() & {"id", "name"} and not (listed and len(members) > 1):
                schema = members[holders[0]]
            else:
                break
        return schema

    def fields(self, schema: Node, prefix: str = "") -> Iterator[tuple[str, str]]:
        for name, member in as_dict(schema.get("properties")).items():
            about = self.node(member)
            if "properties" in about and prefix.count(".") < _DEEPEST_FIELD:
                yield from self.fields(about, f"{prefix}{name}.")
            else:
                yield prefix + name, line(about.get("description"), about.get("title"), limit=40) or name


def _merge(base: Node, more: Node) -> Node:
    members = as_dict(base.get("properties")) | as_dict(more.get("properties"))
    merged = {key: value for key, value in (base | more).items() if key != "properties"}
    if required := as_list(base.get("required")) + as_list(more.get("required")):
        merged["required"] = required
    return merged | {"properties": members} if members else merged
