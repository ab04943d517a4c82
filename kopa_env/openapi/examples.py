"""The example of a whole reply, which is all that many documents say of one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from kopa_env.dialects.trees import NotATree, Unsafe, parse
from kopa_env.openapi.schemas import NOTHING, Node, Schemas, as_dict, as_list, content_of

_FENCED = re.compile(r"^[ \t]*([\[{].*[\]}])", re.S | re.M)
_DEEPEST, _MOST_ITEMS = 12, 20
_KINDS = (("boolean", "true|false"), ("integer", "0|-?[1-9][0-9]*"), ("number", r"-?[0-9]+\.[0-9]+"))


def example_schema(schemas: Schemas, operation: Node) -> Node:
    """The schema of the operation's first example that is JSON or XML. Each plain value has its `example`."""
    for example in _examples(schemas, operation):
        if isinstance(example, str):
            with suppress(NotATree, Unsafe):
                example = parse(example.encode(errors="replace"))
        if example and isinstance(example, dict | list):
            return _schema_of([example], 0)
    return {}


def _examples(schemas: Schemas, operation: Node) -> Iterator[Any]:
    response = schemas.response(operation)
    for holder in (*map(as_dict, content_of(response).values()), response):
        yield holder.get("example")
        for example in as_dict(holder.get("examples")).values():
            # OpenAPI 3 wraps an example in an object, or refers to one. Swagger 2 gives it as it is.
            wrapped = "$ref" in as_dict(example) or (holder is not response and "value" in as_dict(example))
            yield schemas.member(example).get("value") if wrapped else example
        schema = schemas.member(holder.get("schema"))
        yield from (schema.get("example"), *as_list(schema.get("examples")))
    for described in (response, operation):
        yield from _FENCED.findall(str(described.get("description"))[:100_000])


def _schema_of(values: list[Any], depth: int) -> Node:
    """Of all the values that stand in one place. Every number and truth value of a YAML file comes as text."""
    if depth > _DEEPEST:
        return {}
    if lists := [value for value in values if isinstance(value, list)]:
        return {"type": "array", "items": _schema_of([one for some in lists for one in some][:_MOST_ITEMS], depth + 1)}
    if things := [value for value in values if isinstance(value, dict)]:
        names = dict.fromkeys(name for thing in things for name in thing)
        members = {name: _schema_of([thing[name] for thing in things if name in thing], depth + 1) for name in names}
        return {"type": "object", "properties": members}
    if not (given := [value for value in values if value not in NOTHING]):
        return {}
    fitting = (kind for kind, form in _KINDS if all(re.fullmatch(form, str(value).lower()) for value in given))
    return {"type": next(fitting, "string"), "example": given[0]}
