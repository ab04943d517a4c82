"""The dialects by name, and any reply read into a result."""

import re
from dataclasses import replace

from kopa_env.dialects import trees
from kopa_env.dialects.dart import Dart
from kopa_env.dialects.datago import DataGo
from kopa_env.dialects.dialect import Dialect, HttpResponse
from kopa_env.dialects.edmgr import Edmgr
from kopa_env.dialects.ex import Expressway
from kopa_env.dialects.hub import Ecos, Hub, Seoul, SeoulSubway
from kopa_env.dialects.krx import Krx
from kopa_env.dialects.law import Law
from kopa_env.dialects.records import tabulate, text, unwrap
from kopa_env.dialects.replies import Failure, NoData, Page
from kopa_env.dialects.rest import Rest
from kopa_env.specs.backend import ErrorClass, Result
from kopa_env.specs.spec import Spec, Tool
from kopa_env.support.errors import KopaError

DIALECTS: dict[str, Dialect] = {
    "dart": Dart(),
    "datago": DataGo(),
    "ecos": Ecos(),
    "edmgr": Edmgr(),
    "ex": Expressway(),
    "hub": Hub(),
    "krx": Krx(),
    "law": Law(),
    "rest": Rest(),
    "seoul": Seoul(),
    "seoul_subway": SeoulSubway(),
}

_FIREWALL = re.compile("request (blocked|rejected)|was rejected|access denied|firewall|방화벽|보안 ?정책|차단", re.I)
_WORDS: dict[ErrorClass, str] = {
    "auth": "서비스가 인증을 거부했습니다.",
    "bad_request": "서비스가 요청을 거부했습니다.",
    "quota": "오늘의 호출 한도를 넘었습니다.",
    "transient": "서비스가 정상적인 응답을 보내지 않았습니다.",
    "blocked": "요청이 차단되었습니다.",
}


def dialect_named(name: str) -> Dialect:
    if name not in DIALECTS:
        raise KopaError(f"unknown dialect {name!r}; there are {', '.join(DIALECTS)}")
    return DIALECTS[name]


def dialect_of(tool: Tool) -> Dialect:
    return dialect_named(tool.wire.dialect or tool.platform.dialect)


def tool_for(spec: Spec, operation: str | None) -> Tool | None:
    """By its operation id or name, or by its path's end and its constants, as in `lawSearch.do target=prec`."""
    named = [tool for tool in spec.tools if operation in (tool.operation, tool.name)]
    end, *constants = (operation or "").split() or [""]
    on_the_wire = [
        tool
        for tool in spec.tools
        if tool.wire.path.endswith(f"/{end}")
        and {f"{name}={value}" for name, value in tool.wire.constants.items()} >= set(constants)
    ]
    # A variant, such as a mobile one, is meant only if its further constant is given.
    on_the_wire = [
        tool
        for tool in on_the_wire
        if not any(
            other.wire.path == tool.wire.path and other.wire.constants.items() < tool.wire.constants.items()
            for other in on_the_wire
        )
    ]
    return named[0] if named else on_the_wire[0] if end and len(on_the_wire) == 1 else None


def read_reply(dialect: Dialect, reply: HttpResponse, tool: Tool | None = None) -> Result:
    """The reply's own columns and rows, or a classed error. What is not understood is never taken for zero rows."""
    return replace(_read(dialect, reply, tool), status=reply.status)


def _read(dialect: Dialect, reply: HttpResponse, tool: Tool | None) -> Result:
    status = reply.status
    if status == 204:
        return Result()
    try:
        tree = trees.parse(reply.body)
        reading = dialect.read_whole(tree, tool, reply)
        if isinstance(reading, Page) and status < 300:
            columns, rows = tabulate(reading.records)
            return Result(columns, rows, reading.total, None, reading.code, reading.message, onward=reading.onward)
    except trees.Unsafe as refusal:
        return Result(error_class="bad_request", message=str(refusal))
    except trees.NotATree as body:
        return _from_text(dialect, status, body.text)
    except RecursionError:
        return _from_text(dialect, status, "")
    if isinstance(reading, NoData):
        return Result(total=reading.total, code=reading.code, message=reading.message)
    if isinstance(reading, Failure):
        if tool and reading.code in tool.platform.no_data:
            return Result(code=reading.code, message=reading.message)
        by_status = dialect.classify(status, reading.message) if status >= 300 else reading.otherwise
        return _failure(reading.error_class or by_status, reading.code, reading.message)
    message = text(unwrap(tree), "message", "msg", "detail", "error_description", "error", "title")
    return _failure(dialect.classify(status, message), f"HTTP {status}", message)


def _from_text(dialect: Dialect, status: int, body: str) -> Result:
    walled = status < 500 and not body.startswith(("{", "[", "<?xml")) and _FIREWALL.search(body)
    sentence = body if len(body) < 300 and not re.search(r"[<{\[]", body) else ""
    return _failure("blocked" if walled else dialect.classify(status, sentence), f"HTTP {status}", sentence)


def _failure(error_class: ErrorClass, code: str, message: str) -> Result:
    return Result(error_class=error_class, code=code, message=message or _WORDS[error_class])
