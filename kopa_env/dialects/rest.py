"""Any plain JSON or XML service, as imported from OpenAPI: the HTTP status tells success from failure."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace

from kopa_env.dialects import datago, envelopes, soft_errors
from kopa_env.dialects.dialect import HTTP_STATUS, Dialect, HttpResponse, Trouble, WireCall, document
from kopa_env.dialects.records import Record, nest, objects, unwrap, walk
from kopa_env.dialects.replies import Envelope, Failure, NoData, Page
from kopa_env.dialects.trees import Tree
from kopa_env.specs.spec import Message, Tool


class Rest(Dialect):
    def headers(self, tool: Tool) -> dict[str, str]:
        return {"Accept": f"application/{'xml' if tool.wire.format == 'xml' else 'json'}, */*;q=0.5"}

    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        return self.read_whole(tree, tool, HttpResponse(b""))

    def read_whole(self, tree: Tree, tool: Tool | None, reply: HttpResponse) -> Envelope | None:
        tree = envelopes.as_envelope(tree)
        # Most Korean OpenAPI documents describe a service behind data.go.kr, which fails with HTTP 200.
        enveloped = datago.recognises(tree)
        fields = tool.fields if tool else {}
        reading = datago.DataGo().read_whole(tree, tool, reply) if enveloped else soft_errors.find(tree, fields)
        if isinstance(reading, Failure) and reply.status in (200, 400, 404) and soft_errors.means_no_data(reading):
            return NoData(reading.code, reading.message)
        if isinstance(reading, Failure | NoData) or (enveloped and reading is None):
            return reading
        records = reading.records if reading else _records(tree, tool)
        total, onward = envelopes.paging_of(tree, records or (), reply, tool)
        if reading:
            return replace(reading, total=total if reading.total is None else reading.total, onward=onward)
        if records is None and total != 0 and not envelopes.is_bare(tree):
            return None
        return Page(records or [], total, onward=onward)

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        wire = call.tool.wire
        if wire.rows == ".":
            return document(call.format, {"item": records} if call.format == "xml" else records, xml_root="items")
        envelope = {"totalCount": total} | nest(wire.rows or "items", records)
        return document(
            call.format, {wire.root: envelope} if wire.root else envelope, xml_root=None if wire.root else "response"
        )

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        return document(call.format, {"message": message.message}, HTTP_STATUS[trouble], xml_root="error")


def _records(tree: Tree, tool: Tool | None) -> list[Record] | None:
    fields, paged = tool.fields if tool else {}, bool(tool and tool.paging)
    if not tool or not tool.wire.rows:
        return _by_fields(tree, fields, paged) if fields else _by_shape(tree, paged)
    wire = tool.wire
    starts = [tree[wire.root]] if isinstance(tree, dict) and wire.root in tree else [tree, unwrap(tree)]
    found = (walk(start, tool.wire.rows, wire.carry) for start in starts)
    records = next((records for records in found if records is not None), None)
    if records is not None and wire.rows == "." and fields:
        return _by_fields(tree, fields, paged)  # XML has an outer element, and an error object is no row.
    if tool.attested == "imported" and fields and records != [] and not _fit(records or [], fields):
        # A document may be wrong about the envelope, but a list of facets must not stand in for absent rows.
        elsewhere = _by_fields(tree, fields, paged)
        return elsewhere if _fit(elsewhere or [], fields) * 2 > len(_outer_names(fields)) else records
    return records


def _nodes(tree: Tree) -> Iterator[tuple[str, Tree]]:
    """Every value with its name, the outermost first. What a list's items hold under one name is gathered."""
    waiting = deque([("", tree)])
    while waiting:
        name, node = waiting.popleft()
        yield name, node
        if isinstance(node, dict):
            waiting.extend(node.items())
            continue
        gathered: dict[str, list[Record]] = {}
        for item in objects(node):
            for inner, value in item.items():
                if not isinstance(value, str):
                    gathered.setdefault(inner, []).extend(objects(value))
        waiting.extend(gathered.items())


def _outer_names(fields: Collection[str]) -> set[str]:
    return {field.partition(".")[0].lower() for field in fields}


def _fit(node: Tree, fields: Collection[str]) -> int:
    return len(_outer_names(fields) & {name.lower() for record in objects(node)[:20] for name in record})


def _by_fields(tree: Tree, fields: Collection[str], paged: bool) -> list[Record] | None:
    """The objects that have the most of the spec's fields."""
    best = max((node for _, node in _nodes(tree)), key=lambda node: _fit(node, fields))
    fit, shaped = _fit(best, fields), _by_shape(tree, paged)
    if shaped == [] and fit * 2 < len(_outer_names(fields)) + isinstance(best, list):
        return []  # An envelope, or its facets, can share a name or two with the rows that it lacks.
    if shaped and _fit(shaped, fields) >= max(fit, 1):
        return shaped
    return objects(best) if fit else shaped if isinstance(tree, list) else None


def _by_shape(tree: Tree, paged: bool) -> list[Record] | None:
    node = tree
    for step in envelopes.rows_path(tree, paged):
        node = node[step]
    if isinstance(node, list):
        return [item if isinstance(item, dict) else {"value": item} for item in node]
    if not isinstance(node, dict):
        return None if node.strip() else []
    if (paged or "_links" in node or not all(node.values())) and envelopes.is_bare(node):
        return []
    return None if node.keys() & {"error", "errors"} or node.keys() <= {"code", "status", "message", "msg"} else [node]
