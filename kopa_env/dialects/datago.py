"""The agencies behind data.go.kr, and Q-Net: `response`, `header` and `body`, with any of the levels left out."""

import re

from kopa_env.dialects import gateway
from kopa_env.dialects.dialect import Dialect, HttpResponse, Trouble, WireCall, document
from kopa_env.dialects.hub import Hub
from kopa_env.dialects.records import Record, count, is_prose, nest, objects, only_container, text, unwrap, walk
from kopa_env.dialects.replies import Envelope, NoData, Page
from kopa_env.dialects.trees import Tree
from kopa_env.specs.spec import Message, Tool

_HUB = Hub()
_HEADERS = ("header", "dataInfo", "msgHeader", "comMsgHeader", "cmmMsgHeader")
_CODE = ("resultCode", "code", "headerCd", "returnCode")
_PAGE_NOTES = ("numOfRows", "pageNo", "dataType")
_TOTALS = ("matchCount", "totalCount", "totCnt", "totalCnt")
_SUCCESS = re.compile("(INFO-)?0+|200|OK|SUCCESS", re.I)
_ELECTIONS, _AIR, _LAW, _GYEONGGI = "/9760000/", "/B552584/", "/1170000/", "/6410000/"


class DataGo(Dialect):
    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        if stopped := gateway.read(tree):
            return stopped
        envelope = tree if any(name in tree for name in _HEADERS) else unwrap(tree)
        if _is_hub(tree):
            return _HUB.read(tree, tool)
        header = _first(envelope, *_HEADERS)
        code = text(header, *_CODE)
        message = text(header, "resultMsg", "resultMessage", "message", "msg", "headerMsg")
        if code == "002" and "dataInfo" in envelope:
            return NoData(code, message)
        if code and not _SUCCESS.fullmatch(code):
            return _HUB.judge(code, message) if code.startswith(("INFO-", "ERROR-")) else gateway.judge(code, message)
        body = _first(envelope, "body", "msgBody")
        if text(header, "successYN") == "N" or is_prose(_first(body, "items") if isinstance(body, dict) else body):
            return None
        totals = (count(part, *_TOTALS) for part in (body, header, envelope))
        total = next((total for total in totals if total is not None), None)
        records = None
        if tool and tool.wire.rows:
            records = walk(envelope, tool.wire.rows, tool.wire.carry)
        if not records or (len(records) == 1 and records[0].keys() == {"item"}):  # XML has a level that JSON lacks.
            records = _items(body)
            if not records and total is None and body is not envelope:
                records = _as_one_row(body)
            if not code and total is None and not (records and header is not envelope):
                return None
        return Page(records, total, code, message)

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        wire = call.tool.wire
        if _ELECTIONS in wire.path and not records:
            return _envelope(call, "INFO-03", "데이터 정보가 없습니다. 입력 파라미터값을 확인해주시기 바랍니다.", {})
        if _LAW in wire.path:  # The law service's own list, passed on as it is.
            listed = {"totalCnt": total, "resultCode": "00", "resultMsg": "success", wire.rows or "law": records}
            return document("xml", {wire.root or "LawSearch": listed})
        if _GYEONGGI in wire.path:
            code, message = (0, "정상적으로 처리되었습니다.") if records else (4, "결과가 존재하지 않습니다.")
            body = nest(wire.rows or "msgBody", records[0] if len(records) == 1 else records) if records else {}
            header = {"comMsgHeader": "", "msgHeader": {"resultCode": code, "resultMessage": message}}
            return document(call.format, {"response": header | body})
        if wire.rows == "row":  # the NCS services
            status = {"code": "000" if records else "002", "totCnt": total}
            return document(call.format, {"dataInfo": status, "row": records}, xml_root="root")
        path = wire.rows or "body.items.item"
        if call.format == "xml" and path.endswith("items"):
            path += ".item"
        if not path.endswith("items.item"):
            content = nest(path, records)
        elif records:
            content = nest(path, records[0] if len(records) == 1 else records)
        else:
            content = nest(path.removesuffix(".item"), "")
        if call.window:
            offset, size = call.window
            content.get("body", content).update(numOfRows=size, pageNo=offset // size + 1, totalCount=total)
        if _ELECTIONS in wire.path:
            return _envelope(call, "INFO-00", "NORMAL SERVICE", content)
        return _envelope(call, "00", "NORMAL_CODE" if _AIR in wire.path else "NORMAL SERVICE.", content)

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        if trouble == "unknown_operation":
            return gateway.refuse(Message(code="12", message="NO_OPENAPI_SERVICE_ERROR"))
        if trouble == "bad_key":
            return gateway.refuse(Message(code=message.code or "30", message=message.message))
        return _envelope(call, message.code or ("01" if trouble == "transient" else "10"), message.message, {})

    def faults(self, call: WireCall) -> list[HttpResponse]:
        return super().faults(call) + gateway.FAULTS


def recognises(tree: Tree) -> bool:
    """Whether a reply is in one of these envelopes rather than in a service's own."""
    headers = [walk(root, name) for root in (tree, unwrap(tree)) for name in ("header", "msgHeader")]
    coded = any(header.keys() & {"resultCode", "headerCd"} for found in headers for header in found or ())
    return coded or bool(gateway.read(tree)) or (_is_hub(tree) and _HUB.read(tree, None) is not None)


def _is_hub(tree: Tree) -> bool:
    if not isinstance(tree, dict):
        return False
    return "RESULT" in tree or any(objects(part.get("head")) for value in tree.values() for part in objects(value)[:1])


def _as_one_row(body: Tree) -> list[Record]:
    """A body that has values of its own in place of items."""
    own = [{name: value for name, value in part.items() if name not in _PAGE_NOTES} for part in objects(body)]
    return [row for row in own if not row.keys() & {"items", "item"} and any(map(is_prose, row.values()))]


def _first(node: Record, *names: str) -> Tree:
    return next((node[name] for name in names if name in node), node)


def _items(body: Tree) -> list[Record]:
    if not isinstance(body, dict):
        return objects(body)
    if "items" not in body:
        return objects(body["item"]) if "item" in body else only_container(body, _HEADERS)
    # `items` is the rows, or it holds them as `item`; a few services wrap each row in an `item` of its own.
    return [row for item in objects(body["items"]) for row in objects(item.get("item", item))]


def _envelope(call: WireCall, code: str, message: str, content: Record) -> HttpResponse:
    envelope = {"header": {"resultCode": code, "resultMsg": message}} | content
    root = call.tool.wire.root or "response"
    if root == ".":
        return document(call.format, envelope, xml_root="response")
    return document(call.format, {root: envelope})
