"""The errors of data.go.kr's gateway, which stands before services of several dialects."""

import re

from kopa_env.dialects.dialect import HttpResponse, document, plain
from kopa_env.dialects.records import text, unwrap
from kopa_env.dialects.replies import Failure, NoData
from kopa_env.dialects.trees import Tree
from kopa_env.specs.backend import ErrorClass
from kopa_env.specs.spec import Message

_CODES: dict[ErrorClass, tuple[int, ...]] = {
    "transient": (1, 2, 4, 5, 23),
    "bad_request": (10, 11, 12, 34, 930),
    "auth": (20, 21, 29, 30, 31, 32, 33, -401),
    "quota": (22,),
}
_WORDS: tuple[tuple[str, ErrorClass], ...] = (
    ("PER.SECOND", "transient"),
    ("^LIMITED.NUMBER", "quota"),
    ("SERVICE.?KEY|ACCESS.DENIED|UNREGISTERED|EXPIRED|인증키|서비스키", "auth"),
    ("PARAMETER|파라미터|필수", "bad_request"),
)

FAULTS = [plain("Error forwarding request to backend server", 502), plain("API rate limit exceeded", 429)]


def read(tree: Tree) -> Failure | NoData | None:
    envelope = unwrap(tree)
    header = envelope.get("cmmMsgHeader") if isinstance(envelope, dict) else None
    if not isinstance(header, dict) or text(header, "successYN") == "Y":  # The post office has it on successes too.
        return None
    # The constant is in one of these two, and which one changed in 2026.
    words = [text(header, name) for name in ("errMsg", "returnAuthMsg")]
    message = " ".join(word for word in words if word not in ("", "SERVICE ERROR"))
    return judge(text(header, "returnReasonCode", "returnCode"), message)


def judge(code: str, message: str) -> Failure | NoData:
    """The meaning of a code other than success. Agencies use 99 for anything, so there the message decides."""
    number = int(code) if re.fullmatch(r"-?[0-9]{1,6}", code) else None
    # The bus services say so with 4, which elsewhere is a fault.
    if number == 3 or re.fullmatch("NO.?DATA.ERROR", message) or (number == 4 and message.startswith("결과가 ")):
        return NoData(code, message)
    by_code = (name for name, numbers in _CODES.items() if number in numbers)
    by_word = (name for pattern, name in _WORDS if re.search(pattern, message, re.I))
    return Failure(next(by_code, None) or next(by_word, "transient" if number == 99 else None), code, message)


def refuse(message: Message) -> HttpResponse:
    """As documented: XML with HTTP 200, whatever was asked for."""
    header = {"errMsg": "SERVICE ERROR", "returnAuthMsg": message.message, "returnReasonCode": message.code}
    return document("xml", {"OpenAPI_ServiceResponse": {"cmmMsgHeader": header}})
