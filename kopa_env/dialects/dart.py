"""OpenDART: `status` and `message` beside a list, groups of lists, or one company's own fields."""

import itertools

from kopa_env.dialects import trees
from kopa_env.dialects.dialect import Dialect, HttpResponse, Trouble, WireCall, document
from kopa_env.dialects.records import Record, count, objects, text, unwrap, walk
from kopa_env.dialects.replies import Envelope, Failure, NoData, Page
from kopa_env.specs.backend import ErrorClass
from kopa_env.specs.spec import Message, Tool

_CODES: dict[str, ErrorClass] = {
    **dict.fromkeys(("010", "011", "012", "901"), "auth"),
    **dict.fromkeys(("014", "021", "100", "101"), "bad_request"),
    **dict.fromkeys(("800", "900"), "transient"),
    "020": "quota",
}
_ENVELOPE = ("status", "message", "page_no", "page_count", "total_count", "total_page")


class Dart(Dialect):
    ciphers = "DEFAULT:!aNULL:!MD5:!3DES:@SECLEVEL=2"  # The server is reported to offer only RSA key exchange.

    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        envelope = unwrap(tree)
        code, message = text(envelope, "status"), text(envelope, "message")
        if code == "013":
            return NoData(code, message)
        if code and code != "000":
            return Failure(_CODES.get(code), code, message)
        if not code and not ("result" in tree and "list" in envelope):  # The company list's ZIP has no status.
            return None
        content = {name: value for name, value in envelope.items() if name not in _ENVELOPE}
        if "group" in content:  # A group is a titled list of rows, or in the newer pay reports a row itself.
            listed = any("list" in group for group in objects(content["group"]))
            records = walk(content, "group.list" if listed else "group", (".", "group")[: 1 + listed]) or []
        else:
            records = objects(content.get("list", content))
        return Page(records, count(envelope, "total_count"), code, message)

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        if call.format == "zip" and records:
            listed = [{name: value or " " for name, value in record.items()} for record in records]
            packed = trees.to_zip("CORPCODE.xml", trees.to_xml({"result": {"list": listed}}))
            return HttpResponse(packed, headers={"Content-Type": "application/x-msdownload"})
        if not records:
            return _envelope(call, "013", "조회된 데이타가 없습니다.", {})
        path = call.tool.wire.rows or "list"
        content: Record = {"list": records}
        if path == ".":
            content = records[0]
        elif path == "group":
            content = {"group": records}
        elif path == "group.list":
            groups = itertools.groupby(records, key=lambda record: record.pop("title", ""))
            content = {"group": [{"title": title, "list": list(rows)} for title, rows in groups]}
        if call.window:
            offset, size = call.window
            page = {"page_no": offset // size + 1, "page_count": size, "total_count": total}
            content = page | {"total_page": -(-total // size)} | content
        return _envelope(call, "000", "정상", content)

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        if trouble == "unknown_operation":
            return _envelope(call, "101", "부적절한 접근입니다.", {})
        return _envelope(call, message.code or ("900" if trouble == "transient" else "100"), message.message, {})


def _envelope(call: WireCall, code: str, message: str, content: Record) -> HttpResponse:
    form = "json" if call.format == "json" else "xml"
    return document(form, {"status": code, "message": message} | content, xml_root="result")
