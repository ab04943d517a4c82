"""The envelope with `RESULT`, `list_total_count` and `row`, in its four arrangements.

`hub` serves the Assembly, NEIS, Gyeonggi and the district codes; the others are Seoul, its subway, and ECOS.
"""

import re
from typing import ClassVar

from kopa_env.dialects import gateway
from kopa_env.dialects.dialect import Dialect, HttpResponse, Trouble, WireCall, document
from kopa_env.dialects.records import Record, count, objects, only_container, text, walk
from kopa_env.dialects.replies import Envelope, Failure, NoData, Page
from kopa_env.dialects.trees import Tree
from kopa_env.specs.backend import ErrorClass, Window
from kopa_env.specs.spec import Message, Paging, Probe, Tool

_STATUS = ("RESULT", "errorMessage")
_CODE = ("CODE", "RESULT.CODE", "resultCode", "code")
_MESSAGE = ("MESSAGE", "RESULT.MESSAGE", "resultMsg", "message")
_SUCCESS = {"CODE": "INFO-000", "MESSAGE": "정상 처리되었습니다."}
_EMPTY = {"CODE": "INFO-200", "MESSAGE": "해당하는 데이터가 없습니다."}
_UNKNOWN = Message(code="ERROR-310", message="해당하는 서비스를 찾을 수 없습니다. 요청인자 중 SERVICE를 확인하십시오.")


class Hub(Dialect):
    codes: ClassVar[dict[str, ErrorClass]] = {
        "INFO-100": "auth",
        "INFO-300": "auth",
        "ERROR-290": "auth",
        "ERROR-990": "auth",
        "ERROR-337": "quota",
    }
    """Beyond these, codes in the 500s and 600s are the server's faults, and the rest are the request's."""

    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        if stopped := gateway.read(tree):
            return stopped
        bare = len(tree) != 1 or any(name in tree for name in _STATUS)
        envelope = tree if bare else _merged(next(iter(tree.values())))
        envelope = envelope | _merged(envelope.get("head"))
        status = next((envelope[name] for name in _STATUS if name in envelope), envelope)
        code, message = text(status, *_CODE), text(status, *_MESSAGE)
        total = count(envelope, "list_total_count", "totalCount")
        total = count(status, "total") if total is None else total
        if code and not re.fullmatch("(INFO-)?0+", code):
            return self.judge(code, message, total)
        if not code and total is None:
            return None
        wire = tool.wire if tool else None
        records = walk(envelope, wire.rows, wire.carry) if wire and wire.rows and wire.rows != "." else None
        if records is None:
            records = objects(envelope["row"]) if "row" in envelope else only_container(envelope, (*_STATUS, "head"))
        return Page(records, total, code, message)

    def judge(self, code: str, message: str, total: int | None = None) -> Failure | NoData:
        if re.fullmatch("INFO-(200|0?3)|ERROR-03", code):
            return NoData(code, message, total)
        known = self.codes.get(f"ERROR-{code}" if code.isdigit() else code)
        if known or re.fullmatch("(ERROR-)?[56][0-9][0-9]", code):
            return Failure(known or "transient", code, message)
        if code.startswith(("ERROR-", "INFO-")):
            return Failure("bad_request", code, message)
        return gateway.judge(code, message)

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        if _behind_gateway(call):
            if not records:
                return document(call.format, {"RESULT": {"resultCode": "INFO-3", "resultMsg": "데이터없음 에러"}})
            head = {"totalCount": total, "RESULT": {"resultCode": "INFO-0", "resultMsg": "NOMAL SERVICE"}}
        elif records:
            head = {"list_total_count": total, "RESULT": _SUCCESS}
        else:
            return document(call.format, {"RESULT": _EMPTY})
        if call.format == "xml":
            return document("xml", {_root(call): {"head": head, "row": records}})
        return document("json", {_root(call): [{"head": [dict([item]) for item in head.items()]}, {"row": records}]})

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        if _behind_gateway(call):
            return gateway.refuse(message)
        message = _UNKNOWN if trouble == "unknown_operation" else message
        code = message.code or ("ERROR-500" if trouble == "transient" else "ERROR-300")
        return document(call.format, {"RESULT": {"CODE": code, "MESSAGE": message.message}})


class Seoul(Hub):
    skip = " "  # An empty segment would silently cancel all later filters.

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        wire = call.tool.wire
        if not records:
            return document(call.format, {"RESULT": _EMPTY})
        if city_data := next((name for name in (wire.rows, wire.root) if name and "SeoulRtd" in name), None):
            status = {f"RESULT.{name}": value for name, value in _SUCCESS.items()}
            return document(call.format, {city_data: records, "RESULT": status}, xml_root="Map")
        if wire.rows and not call.tool.paging:  # The other city data: one object, with nothing around the envelope.
            place = {"list_total_count": total, "RESULT": _SUCCESS, wire.rows: records[0]}
            return document(call.format, place, xml_root="Map")
        return document(call.format, {_root(call): {"list_total_count": total, "RESULT": _SUCCESS, "row": records}})

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        if trouble == "bad_key":
            return document("xml", {"RESULT": {"CODE": message.code, "MESSAGE": message.message}})
        if message.code == "ERROR-500":  # The real one can repeat the URL, key and all.
            echo = f"{message.message} {call.tool.platform.base_url}/{call.key}/{call.format}/{call.tool.operation}"
            message = Message(code=message.code, message=echo)
        return super().refuse(call, trouble, message)


class SeoulSubway(Seoul):
    key_name = "seoul_subway"
    probe = Probe(tool="get_subway_arrivals", args={"statnNm": "서울"})

    # The documented `0/5` gives the five rows numbered 1 to 5, so 0 is another spelling of the first row.
    def paging_numbers(self, paging: Paging, window: Window) -> tuple[int, int]:
        return window.offset and window.offset + 1, window.offset + window.size

    def paging_meant(self, paging: Paging, first: int, second: int) -> tuple[int, int]:
        return max(first, 1) - 1, second - max(first, 1) + 1

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        if not records:
            return self._flat(call, _EMPTY["CODE"], _EMPTY["MESSAGE"])
        status = _subway_status(200, _SUCCESS["CODE"], _SUCCESS["MESSAGE"], total)
        if call.format == "xml":
            return document("xml", {call.tool.operation: {"RESULT": status, "row": records}})
        return document("json", {"errorMessage": status, call.tool.wire.rows or "realtimeArrivalList": records})

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        return self._flat(call, message.code or "ERROR-300", message.message)

    def _flat(self, call: WireCall, code: str, message: str) -> HttpResponse:
        return document(call.format, _subway_status(500, code, message, 0), xml_root="RESULT")


class Ecos(Hub):
    skip = "?"
    codes: ClassVar[dict[str, ErrorClass]] = {"INFO-100": "auth"}

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        if not records:
            return document(call.format, {"RESULT": _EMPTY})
        rows = [{name: value or None for name, value in record.items()} for record in records]
        return document(call.format, {_root(call): {"list_total_count": total, "row": rows}})


def _merged(parts: Tree) -> Record:
    """JSON splits into a list of objects what XML has side by side."""
    return {name: value for part in objects(parts) for name, value in part.items()}


def _root(call: WireCall) -> str:
    steps = call.tool.operation.split("/")
    return call.tool.wire.root or steps[-2 if len(steps) > 1 else 0]


def _behind_gateway(call: WireCall) -> bool:
    return call.tool.platform.dialect == "datago"


def _subway_status(status: int, code: str, message: str, total: int) -> Record:
    return {"status": status, "code": code, "message": message, "link": "", "developerMessage": "", "total": total}
