"""data.go.kr's own record of each operation, `swaggerOprtinVOs`, which has the sample values that its paths lack."""

from kopa_env.openapi.schemas import Node, as_dict, as_list

_NO_SAMPLE = (None, "", "-")


def with_portal_record(document: Node, operation: Node, parameters: list[Node]) -> tuple[list[Node], Node]:
    """The operation's parameters with their samples and those that only the record has, and its schema of the reply."""
    records = map(as_dict, as_list(document.get("swaggerOprtinVOs")))
    name = operation.get("operationId")
    record = next((one for one in records if name and name in (one.get("operationId"), one.get("gwSvcNm"))), {})
    asked = _members(record.get("reqList"))
    known = [asked.get(str(parameter.get("name")), {}) | parameter for parameter in parameters]
    others = [about | {"name": name, "in": "query"} for name, about in asked.items()]
    replied = _members(record.get("resList"))
    return known or others, {"properties": replied} if replied else {}


def _members(entries: object) -> dict[str, Node]:
    return {str(one["paramtrNm"]): _schema(one) for one in map(as_dict, as_list(entries)) if one.get("paramtrNm")}


def _schema(entry: Node) -> Node:
    schema: Node = {"description": entry.get("paramtrDc"), "required": entry.get("paramtrDivision") == "필수"}
    if members := _members(entry.get("subParam")):
        return schema | {"properties": members}
    return schema | ({} if entry.get("paramtrBassValue") in _NO_SAMPLE else {"example": entry["paramtrBassValue"]})
