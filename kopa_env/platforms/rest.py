"""Any plain JSON or XML service, as imported from OpenAPI: the HTTP status tells success from failure."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from kopa_env.backends.base import Window
from kopa_env.platforms import complaints, datago
from kopa_env.platforms.dialect import HTTP_STATUS, Call, Dialect, Reading, Reply, Request, Rows, Trouble, document
from kopa_env.platforms.records import HOLDERS, WRAPPERS, Record, count, nest, objects, unwrap, walk
from kopa_env.platforms.trees import Tree
from kopa_env.tools.spec import Message, Tool

_TOTALS = (
    "matchCount",
    "totalCount",
    "total_count",
    "totalElements",
    "totalResults",
    "totalItems",
    "totalCnt",
    "total",
)
_PAGE_NOTES = ("body", "meta", "pagination", "paging", "page", "data", "result")


class Rest(Dialect):
    def request(self, tool: Tool, args: Mapping[str, str], window: Window | None, key: str) -> Request:
        request = super().request(tool, args, window, key)
        wanted = "application/xml" if tool.wire.format == "xml" else "application/json"
        return replace(request, headers={**request.headers, "Accept": f"{wanted}, */*;q=0.5"})

    def read(self, tree: Tree, tool: Tool | None) -> Reading | None:
        root = unwrap(tree)
        # Most Korean OpenAPI documents describe a service behind data.go.kr, which fails with HTTP 200.
        if datago.recognises(tree):
            return datago.DataGo().read(tree, tool)
        if complaint := complaints.find(tree, tool.fields if tool else ()):
            return complaint
        if tool and tool.wire.rows:
            starts = [tree[tool.wire.root]] if isinstance(tree, dict) and tool.wire.root in tree else [tree, root]
            found = (walk(start, tool.wire.rows, tool.wire.carry) for start in starts)
            records = next((records for records in found if records is not None), None)
            if records is not None and tool.wire.rows == "." and tool.fields:
                records = _by_fields(tree, tool.fields)  # XML has an outer element, and an error object is no row.
        else:
            records = _by_fields(tree, tool.fields) if tool and tool.fields else _by_shape(tree)
        total = _total(root, tool) if root not in (records or ())[:1] else None
        if records is None and total != 0:
            return None
        return Rows(records or [], total)

    def answer(self, call: Call, records: list[Record], total: int) -> Reply:
        wire = call.tool.wire
        if wire.rows == ".":
            return document(call.format, {"item": records} if call.format == "xml" else records, xml_root="items")
        envelope = {"totalCount": total} | nest(wire.rows or "items", records)
        return document(
            call.format, {wire.root: envelope} if wire.root else envelope, xml_root=None if wire.root else "response"
        )

    def refuse(self, call: Call, trouble: Trouble, message: Message) -> Reply:
        return document(call.format, {"message": message.message}, HTTP_STATUS[trouble], xml_root="error")


def _total(root: Tree, tool: Tool | None) -> int | None:
    if not isinstance(root, dict):
        return None
    names = [*_TOTALS, "count"] if "next" in root else _TOTALS  # Elsewhere `count` is often that of the page.
    names = [name for name in names if not tool or name not in tool.fields]
    totals = (count(part, *names) for part in (root, *(root.get(name) for name in _PAGE_NOTES)))
    return next((total for total in totals if total is not None), None)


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


def _by_fields(tree: Tree, fields: Collection[str]) -> list[Record] | None:
    """The objects that have the most of the spec's fields."""
    wanted = {field.partition(".")[0].lower() for field in fields}

    def fit(node: Tree) -> int:
        return len(wanted & {name.lower() for record in objects(node)[:20] for name in record})

    best = max((node for _, node in _nodes(tree)), key=fit)
    if isinstance(best, list) and fit(best):
        return objects(best)
    shaped = _by_shape(tree)
    if shaped == [] and fit(best) * 2 < len(wanted):
        return []  # An envelope can share a name or two with the rows that it lacks.
    return objects(best) if fit(best) else shaped if isinstance(tree, list) else None


def _by_shape(node: Tree) -> list[Record] | None:
    if isinstance(node, list):
        return [item if isinstance(item, dict) else {"value": item} for item in node]
    if not isinstance(node, dict):
        return None if node.strip() else []
    inner = [name for name, value in node.items() if not isinstance(value, str)]
    lists = [name for name in inner if isinstance(node[name], list)]
    holders = [
        name
        for name in (*HOLDERS, *WRAPPERS)
        if name in inner or (name in ("items", "data", "list") and node.get(name) == "")
    ]
    if not holders and (node.keys() & {"error", "errors"} or node.keys() <= {"code", "status", "message", "msg"}):
        return None
    if len(node) == 1 and (inner or not next(iter(node.values())).strip()):
        return _by_shape(*node.values())
    if not node.keys() & {"id", "name"} and (holders or len(lists) == 1):  # A thing with a list in it is one row.
        return _by_shape(node[(holders or lists)[0]])
    return [node]
