"""The education data platform: a JSON POST that carries the key twice, and every matching row in one reply."""

import re
from collections.abc import Mapping
from dataclasses import replace

from kopa_env.dialects import trees
from kopa_env.dialects.dialect import HTTP_STATUS, Dialect, HttpRequest, HttpResponse, Trouble, WireCall, document
from kopa_env.dialects.records import Record, objects, text
from kopa_env.dialects.replies import Envelope, Failure, Page
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Message, Tool

_HEADER_KEY, _BODY_KEY = "api_key", "userApiAthkCn"


class Edmgr(Dialect):
    def request(self, tool: Tool, args: Mapping[str, str], window: Window | None, key: str) -> HttpRequest:
        headers = {**super().request(tool, {}, None, key).headers, _HEADER_KEY: key, "Content-Type": "application/json"}
        body = {"apiId": _service(tool), _BODY_KEY: key, "srhParam": dict(args)}
        return HttpRequest("POST", tool.wire.path, headers, trees.to_json(body))  # A query string is refused.

    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        code, message = text(tree, "msgCd"), text(tree, "msgCn")
        if code and not code.startswith("200"):
            status = re.match("[45][0-9][0-9]", code)
            return Failure(self.classify(int(status[0]), message) if status else None, code, message)
        if not code and not isinstance(tree.get("resultData"), list):
            return None
        counted = re.search("([0-9][0-9,]{0,15}) *건", message)
        total = int(counted[1].replace(",", "")) if counted else None
        return Page(objects(tree.get("resultData")), total, code, message)

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        rows = [{name: _number(name, value) for name, value in record.items()} for record in records]
        return document("json", {"resultData": rows, "msgCd": "200 (성공)", "msgCn": f"[조회건수 : {total:,} 건]"})

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        reply = document("json", {"loc": "GATEWAY", "message": message.message}, HTTP_STATUS[trouble])
        if trouble == "bad_key" and call.key.isascii() and call.key.isprintable():
            return replace(reply, headers={**reply.headers, _HEADER_KEY: call.key})  # as the real gateway does
        return reply

    def posted(self, tool: Tool, body: Record, values: dict[str, str]) -> dict[str, str]:
        param = tool.platform.key.param if tool.platform.key else _HEADER_KEY
        key = values.get(_HEADER_KEY, "")
        agreed = text(body, _BODY_KEY) == key and text(body, "apiId") == _service(tool)
        filters = {name: value for part in objects(body.get("srhParam")) for name, value in part.items()}
        return super().posted(tool, filters, {}) | {param: key if agreed else ""}


def _service(tool: Tool) -> str:
    return tool.wire.path.rpartition("/")[2]


def _number(name: str, value: str) -> object:
    """Counts travel as JSON numbers."""
    return int(value) if name.endswith(("Nope", "Cnt")) and re.fullmatch("0|[1-9][0-9]*", value) else value
