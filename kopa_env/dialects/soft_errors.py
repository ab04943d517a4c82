"""The ways in which a plain service reports a failure under HTTP 200."""

import re
from collections.abc import Collection

from kopa_env.dialects import gateway
from kopa_env.dialects.records import Record, objects, text
from kopa_env.dialects.replies import Failure, NoData
from kopa_env.dialects.trees import Tree

_ERRORS = ("error", "errors", "err", "errorcode", "errcode", "errcd")
_CODES = ("resultcode", "returncode", "code")
_MESSAGES = ("errormessage", "errormsg", "errmsg", "resultmsg", "resultmessage", "message", "msg", "text", "detail")
_FINE = re.compile("(INFO-)?0*|2[0-9][0-9]|ok|success|false|none|n", re.I)
_FAILED = re.compile(r"error|fail(ed|ure)?|\w*denied|invalid_request|over_\w*limit", re.I)
_DEEPEST = 3
# Anchored, since a message can repeat what the agent wrote, and since a request can lack data too.
_NO_DATA = re.compile(
    r"((there (is|are) )?no|zero|empty)[ _-]?(matching )?(data|results?|records?|rows|items|match(es)?|content)"
    r"([ _](was |were )?(found|available|exists?|error|match(ed|es|ing)?)( (for|the|your) .*)?)?[.!]?$"
    r"|(data|results?|records?)[ _]not[ _]found[.!]?$"
    r"|((해당|조회|검색|요청|일치|조건에|맞는)(하는|하신|되는|된|한)? ?)*"
    r"(데이터|결과|자료|내역)[이가]? ?(없|존재하지 않)",
    re.I,
)


def means_no_data(failure: Failure) -> bool:
    """Whether a service's error says only that nothing matched."""
    return bool(_NO_DATA.match(failure.code) or _NO_DATA.match(failure.message))


def find(node: Tree, fields: Collection[str], depth: int = 0) -> Failure | NoData | None:
    """Looks through the envelope's layers but not into rows, which may well be about errors."""
    if not isinstance(node, dict) or depth == _DEEPEST:
        return None
    if node.keys() & ({"id", "name", *fields} - {"code", "message", "msg"}) or (fields and node.keys() >= set(fields)):
        return None
    said = _plainly_named(node)
    errors = [said[name] for name in _ERRORS if name in said]
    details = [_plainly_named(detail) for error in errors for detail in objects(error)]
    details = [detail for detail in details if not _FINE.fullmatch(text(detail, *_CODES) or "?")]
    stated = next((error for error in errors if isinstance(error, str) and not _FINE.fullmatch(error)), "")
    message = next(filter(None, (text(part, *_MESSAGES) for part in (said, *details))), "")
    code = next(filter(None, (text(part, *_CODES) for part in (said, *details))), "")
    if details or stated or text(said, "success", "ok") == "false" or _FAILED.fullmatch(text(said, "status", "result")):
        return Failure(
            None, code or stated * bool(message), message or stated, "bad_request" if message else "transient"
        )
    if not any(objects(value) for value in node.values()):
        verdict = Failure(None, code or text(said, "status", "result"), message)
        if means_no_data(verdict) and not any(isinstance(value, list) and value for value in node.values()):
            return verdict
    # Codes of success vary too much to overrule rows that are there.
    if message and not _FINE.fullmatch(code) and not any(objects(value) for value in node.values()):
        return gateway.judge(code, message) if "resultcode" in said else Failure(None, code, message)
    return next(filter(None, (find(value, fields, depth + 1) for value in node.values())), None)


def _plainly_named(record: Record) -> Record:
    return {name.replace("_", "").lower(): value for name, value in record.items()}
