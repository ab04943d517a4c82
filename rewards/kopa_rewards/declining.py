"""Declining: whether a box says that there is no answer, and whether the agent's calls had shown that."""

import json
import re
from collections.abc import Sequence

from kopa_rewards.trace import Call, GoldenCall, Proof, Trace
from kopa_rewards.words import OR

_END = "(?:음|다|습니다|어요?)"
_NO_ANSWER = re.compile(
    rf"(?:(?:(?:정?답|답변|해당(?: ?사항)?|자료|정보|데이터|결과|기록)[이가은는]? ?)?없{_END}"
    rf"|(?:자료로는? ?)?(?:(?:답변?|확인|조회|계산) ?할|알|찾을) ?수 ?없{_END}|존재하지 ?않{_END}"
    r"|(?:답변|확인|조회|계산|산출) ?불가능?|n/?a|none|no answer|unanswerable|cannot (?:be )?answer(?:ed)?)"
    r"(?:입니다)?(?P<reason> ?\(.*\)\.?| ?[.:–—-].*)?",
    re.IGNORECASE | re.DOTALL,
)


def declines(text: str) -> bool:
    """Whether a box's flattened text says that there is no answer, as a whole or for each field of a record."""

    def says_so(part: str) -> bool:
        found = _NO_ANSWER.fullmatch(part.strip())
        return found is not None and not re.search(OR, found["reason"] or "")

    fields = re.split(r"[;,](?![^(]*\))", text.rstrip("; "))
    return says_so(text) or all(says_so(field) or says_so(field.partition(":")[2]) for field in fields)


def is_proved(proof: Proof, trace: Trace) -> bool:
    answered = [call for call in trace.calls if call.error is None]
    if not proof.unserved:
        return all(_rules_out(wanted, proof, answered) for wanted in proof.calls)
    nearest = {*(wanted.tool for wanted in proof.calls), *proof.also}
    return not nearest.isdisjoint(trace.tools_found | {call.tool for call in answered})


def _rules_out(wanted: GoldenCall, proof: Proof, answered: Sequence[Call]) -> bool:
    """Whether the agent read the whole of a result that would have held what is missing."""
    queries = [call.args for call in answered if call.source == "local" and "results" in call.args]
    queried = {name for args in queries for name in (*args["results"], *args.get("join", {}).get("results", ()))}

    def read(call: Call) -> int:
        return (call.rows if call.result in queried else call.shown) or 0

    for tool in (wanted.tool, *proof.also):
        apt = [call for call in answered if call.tool == tool and _bears_on(call, wanted, proof.names)]
        pages = {json.dumps(call.args, sort_keys=True): call for call in sorted(apt, key=read)}.values()
        for page in pages:
            total = (page.rows or 0) if page.total is None else page.total
            whole = [call for call in answered if call.args == {"result": page.result}]
            by_page = sum(read(other) for other in pages if other.total == page.total)
            if max([by_page, *map(read, whole)]) >= total:
                return True
    return False


def _bears_on(call: Call, wanted: GoldenCall, names: Sequence[str]) -> bool:
    """No argument asks for something else. An empty result also has to be about the missing thing."""
    if not all(_overlap(str(call.args[name]), value) for name, value in wanted.args.items() if name in call.args):
        return False
    same = call.tool == wanted.tool and call.args.keys() >= wanted.args.keys()
    return bool(same or call.rows) or any(_overlap(str(value), name) for value in call.args.values() for name in names)


def _overlap(one: str, other: str) -> bool:
    """A name may be searched for in part. A number or a code may not."""
    short, long = sorted((one.replace(" ", ""), other.replace(" ", "")), key=len)
    return short == long or (short in long and not re.fullmatch(r"[0-9A-Z_-]*", short))
