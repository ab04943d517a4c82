"""The Korea Exchange: rows under `OutBlock_1` and nothing else, or `respCode` and `respMsg`."""

from kopa_env.dialects.dialect import HTTP_STATUS, Dialect, HttpResponse, Trouble, WireCall, document
from kopa_env.dialects.records import Record, count, is_prose, objects, text, unwrap
from kopa_env.dialects.replies import Envelope, Failure, Page
from kopa_env.specs.backend import ErrorClass
from kopa_env.specs.spec import Message, Tool

_ROWS = "OutBlock_1"


class Krx(Dialect):
    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        envelope = tree if _ROWS in tree else unwrap(tree)
        code, message = text(envelope, "respCode"), text(envelope, "respMsg")
        if code and code != "200":  # The code is an HTTP status, and may come under HTTP 200.
            status = count(envelope, "respCode")
            return Failure(self.classify(status, message) if status else None, code, message)
        return Page(objects(envelope[_ROWS])) if _ROWS in envelope and not is_prose(envelope[_ROWS]) else None

    def classify(self, status: int, text: str) -> ErrorClass:
        return "quota" if status == 429 else super().classify(status, text)

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        return document("json", {_ROWS: records})

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        status = HTTP_STATUS[trouble]
        return document("json", {"respMsg": message.message, "respCode": str(status)}, status)
