"""The expressway corporation: `code`, `message` and `count` beside rows whose key varies by operation."""

from kopa_env.dialects.dialect import Dialect, HttpResponse, Trouble, WireCall, document, plain, web_page
from kopa_env.dialects.records import Record, count, only_container, text, unwrap
from kopa_env.dialects.replies import Envelope, Failure, Page
from kopa_env.specs.spec import Message, Tool


class Expressway(Dialect):
    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        if "exception" in tree:
            return Failure("transient", message=text(tree["exception"], "message"))
        envelope = unwrap(tree)
        code, message, total = text(envelope, "code"), text(envelope, "message"), count(envelope, "count")
        if code != "SUCCESS" and (code or "유효하지 않" in message):
            return Failure("auth" if "인증키" in message else None, code, message)
        return Page(only_container(envelope), total, code, message) if code or total is not None else None

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        envelope: Record = {"count": total, call.tool.wire.rows or "list": records}
        if call.window:
            offset, size = call.window
            envelope |= {"pageNo": offset // size + 1, "numOfRows": size, "pageSize": -(-total // size)}
        return document(call.format, envelope | {"message": "인증키가 유효합니다.", "code": "SUCCESS"}, xml_root="data")

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        if trouble == "unknown_operation":
            return plain("Not Found", 404)
        if trouble == "transient":
            return document("json", {"exception": {"message": message.message}})
        envelope = {"code": "ERROR", "message": message.message, "list": None, "count": 0}
        return document(call.format, envelope, xml_root="data")

    def faults(self, call: WireCall) -> list[HttpResponse]:
        return [*super().faults(call), web_page("요청을 처리하는 중 오류가 발생했습니다.")]
