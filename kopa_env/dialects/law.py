"""The national law service: search lists and whole documents, whose element names vary by collection."""

from urllib.parse import quote

from kopa_env.dialects import gateway
from kopa_env.dialects.dialect import Dialect, HttpResponse, Trouble, WireCall, document, web_page
from kopa_env.dialects.records import Record, count, objects, only_container, text, unwrap, walk
from kopa_env.dialects.replies import Envelope, Failure, NoData, Page
from kopa_env.specs.spec import Message, Tool

_REJECTED = "사용자 정보 검증에 실패하였습니다."
_ARTICLES = {"조문.조문단위": "기본정보", "조문.조": "자치법규기본정보"}
"""Where documents keep their articles, each with its heading."""


class Law(Dialect):
    def headers(self, tool: Tool) -> dict[str, str]:
        return {"Referer": f"{tool.platform.base_url}/"}

    def read(self, tree: Record, tool: Tool | None) -> Envelope | None:
        if stopped := gateway.read(tree):  # data.go.kr relays the searches.
            return stopped
        if len(tree) == 1 and (notice := text(tree, *tree)) and "없습니다" in notice.partition("일치하는")[2]:
            return NoData(message=notice)
        envelope = unwrap(tree)
        if result := text(envelope, "result"):
            message = f"{result} {text(envelope, 'msg')}".strip()
            return Failure("auth" if "사용자" in result or "신청" in result else None, message=message)
        if envelope is tree:
            return None
        code, message = text(envelope, "resultCode"), text(envelope, "resultMsg")
        if code.strip("0"):
            return gateway.judge(code, message)
        total = count(envelope, "totalCnt", "검색결과개수")
        if tool and tool.wire.rows and tool.wire.carry:
            return _under_heading(envelope, tool.wire.rows, tool.wire.carry, total)
        if total is not None or next(iter(tree)).endswith("Search"):
            listed = only_container(envelope)
            return Page(listed, total, code, message) if listed or code or total is not None else None
        if not _is_document(envelope):
            return None
        if tool and tool.wire.rows:
            found = walk(envelope, tool.wire.rows)
            return None if found is None else Page(found)
        for path, heading in _ARTICLES.items() if tool is None else ():
            if articles := walk(envelope, path, (heading,)):
                return Page(articles)
        return Page(objects(envelope))

    def answer(self, call: WireCall, records: list[Record], total: int) -> HttpResponse:
        wire = call.tool.wire
        target = wire.constants.get("target", "law")
        if ("lawSearch" in wire.path and not wire.carry) or call.tool.paging:
            # Like the real links, this one gives the caller's key away.
            link = {"상세링크": f"/DRF/lawService.do?OC={quote(call.key, safe='')}&target={target}&type=HTML"}
            listed = [record | link for record in records]
            page = call.window.offset // call.window.size + 1 if call.window else 1
            envelope: Record = {"target": target, "totalCnt": str(total), "page": str(page)}
            rows = {wire.rows or target: listed[0] if len(listed) == 1 else listed} if listed else {}
            return document(call.format, {wire.root or "LawSearch": envelope | rows})
        if not records:
            return document(call.format, {"Law": "일치하는 법령이 없습니다.  법령명을 확인하여 주십시오."})
        return document(call.format, {wire.root or "법령": _document(wire.rows or ".", wire.carry, records)})

    def refuse(self, call: WireCall, trouble: Trouble, message: Message) -> HttpResponse:
        if trouble == "transient":
            return web_page("서비스 점검 중입니다.")
        if trouble == "unknown_operation":
            return HttpResponse(b"")
        result = _REJECTED if trouble == "bad_key" else message.message
        return document(call.format, {"result": result, "msg": ""}, xml_root="Response")

    def faults(self, call: WireCall) -> list[HttpResponse]:
        return [*super().faults(call), HttpResponse(b"")]


def _is_document(envelope: Record) -> bool:
    """Every document but a translation has Korean element names."""
    return any("가" <= name[:1] <= "힣" for name in envelope)


def _under_heading(envelope: Record, path: str, carry: tuple[str, ...], total: int | None) -> Page | None:
    """Rows that take values from a heading. Where they lie within it, the reply's total counts headings."""
    if path == "." and not _is_document(envelope):
        return None
    found = walk(envelope, path, carry)
    # Asked for an article that it lacks, a statute still has its heading.
    headed = any(walk(envelope, heading) for heading in carry if heading != ".")
    if found is None and not headed and total is None:
        return None
    return Page(found or [], None if headed else total)


def _document(path: str, carry: tuple[str, ...], records: list[Record]) -> Record:
    """A document from its rows. What they all share, other than an article's own fields, is its heading."""
    heading = {
        name: value
        for name, value in records[0].items()
        if carry
        and "." not in name
        and not name.startswith((path[0], "항", "호", "목"))
        and all(row[name] == value for row in records)
    }
    if len(heading) == len(records[0]):
        heading = {}
    rows = [_nested({name: value for name, value in record.items() if name not in heading}) for record in records]
    shared = {f"{carry[0]}.{name}": value for name, value in heading.items()}
    return _nested(shared) | rows[0] if path == "." else _nested(shared | {path: rows[0] if len(rows) == 1 else rows})


def _nested(record: Record) -> Record:
    """With each dotted name as elements within one another."""
    tree: Record = {}
    for name, value in record.items():
        *parents, last = name.split(".")
        node = tree
        for parent in parents:
            node = node.setdefault(parent, {})
        node[last] = value
    return tree
