"""Declining: whether a box says that there is no answer, and whether the agent's calls had shown that."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from kopa_rewards.decline_reasons import offers_a_value
from kopa_rewards.trace import Call, GoldenCall, Proof, Trace
from kopa_rewards.words import OR

_END = "(?:음|다|습니다|어요?)"
_QUOTES = "\"'‘’“”` "
_NO_ANSWER = re.compile(
    rf"(?:[가-힣 ]{{0,24}}?(?:없{_END}|존재하지 ?않{_END})|(?:답변|확인|조회|계산|산출) ?불가능?"
    r"|n/?a|none|unanswerable|cannot (?:be )?(?:answer(?:ed)?|determined?)|not (?:found|available)|does not exist"
    r"|(?:there (?:is|are|was|were) )?no[ _](?:answer|data|such(?: [a-z]+){1,3}|(?:[a-z]+ ){1,4}(?:found|exists?)))"
    rf"[{_QUOTES}]*(?:입니다)?(?P<reason>(?:(?: ?[(\[.,:;!–—\n-]| because | since ).*)?)",
    re.IGNORECASE | re.DOTALL,
)
_VALUE_FIRST = re.compile(
    rf"(?:{OR}) (?:정?답|해당)? ?없|(?:밖에|[ 이]외에?는?|말고는?|빼고는?|틀림) ?없|"
    r"(?i:\b(?:but|except|no (?:more|fewer|less|doubt))\b)"
)
"""`한서윤밖에 없음`, "none but 한서윤", only ends like a decline."""
_FIELD_GAP = re.compile(r"[;,\n](?![^(]*\))| / ")
_SUMMARISED_ROWS = 100
"""A reply shows or sums up so many rows. Of a longer result, the agent knows only what it queries."""
_EMPTY_WORD = re.compile(
    "the|and|for|from|who|with|which|that|was|were|its|their|through|over|after|take|net|first|former|people|user|"
    "number|date|name|case|record|file|filed|office|open|opened"
)
"""English words that a search for anything might have."""
_FOCUSED_WORDS = 8
"""A longer query is a search for the whole question, and not for the one thing that no tool has."""


@lru_cache(maxsize=256)
def declines(text: str, *, hedged: bool = False) -> bool:
    """Whether a box's flattened text says that there is no answer, as a whole or for each field of a record.

    With `hedged`, a value may follow in the reason's place.
    """

    def says_so(part: str) -> bool:
        found = _NO_ANSWER.fullmatch(part := part.strip(_QUOTES))
        if found is None or _VALUE_FIRST.search(part, 0, found.start("reason")):
            return False
        return hedged or not offers_a_value(found["reason"])

    fields = filter(str.strip, _FIELD_GAP.split(text))
    return says_so(text) or {says_so(field) or says_so(field.partition(":")[2]) for field in fields} == {True}


def is_proved(proof: Proof, trace: Trace) -> bool:
    """Whether the agent's calls had shown that there is no answer. `Proof` gives the rule."""
    answered = [call for call in trace.calls if call.error is None]
    if not proof.unserved:
        return all(any(_read_whole(apt, answered) for apt in _apt(wanted, proof, trace)) for wanted in proof.calls)
    nearest = {*(wanted.tool for wanted in proof.calls), *proof.also}
    queries = [call.args["query"] for call in answered if call.source == "search"]
    words = {word for query in queries if len(query.split()) <= _FOCUSED_WORDS for word in query.split()}
    return (
        any(_names(word, missing) for word in words for missing in proof.unserved.split())
        or any(call.tool in nearest and call.rows for call in answered)
        or any(
            call.tool == wanted.tool and wanted.args.items() <= call.args.items()
            for call in answered
            for wanted in proof.calls
        )
    )


def _apt(wanted: GoldenCall, proof: Proof, trace: Trace) -> Iterator[list[Call]]:
    """The calls whose result would have held the missing thing, as the pages of one query after another."""
    queries: dict[str, list[Call]] = {}
    known = proof.known
    for turn in trace.turns:
        for call in turn.calls:
            if call.error is None and call.tool in (wanted.tool, *proof.also):
                filters = {name: str(value) for name, value in call.args.items() if name not in proof.ignored}
                if _is_as_broad(call, filters, wanted, proof.bounds, known):
                    queries.setdefault(json.dumps([call.tool, filters], sort_keys=True), []).append(call)
        known += "\n".join(["", *(reply for call, reply in zip(turn.calls, turn.replies, strict=False) if call.rows)])
    yield from queries.values()


def _is_as_broad(
    call: Call, filters: Mapping[str, str], wanted: GoldenCall, bounds: Mapping[str, str], known: str
) -> bool:
    shared = filters.keys() & wanted.args.keys()
    if not all(_covers(filters[name], wanted.args[name], bounds.get(name, "")) for name in shared):
        return False
    same = shared == wanted.args.keys() and (bool(shared) or call.tool == wanted.tool)
    others = [value for name, value in filters.items() if name not in shared and name not in bounds]
    if call.rows:
        return same or all(_occurs(value, known) for value in others)
    # A filter that the agent made up may be what emptied the result, and so may one about something else.
    about = same or any(len(value) > 1 + 3 * value.isascii() for value in filters.values())
    return about and all(_occurs(value, known) for value in others)


def _read_whole(pages: Sequence[Call], answered: Sequence[Call]) -> bool:
    queries = [call.args for call in answered if call.source == "local" and "results" in call.args]
    queried = {name for args in queries for name in (*args["results"], *args.get("join", {}).get("results", ()))}

    def read(call: Call) -> int:
        return rows if (rows := call.rows or 0) <= _SUMMARISED_ROWS or call.result in queried else 0

    distinct = {json.dumps(call.args, sort_keys=True): read(call) for call in sorted(pages, key=read)}
    whole = [call for call in answered if any(call.args == {"result": page.result} for page in pages)]
    total = max((page.rows or 0) if page.total is None else page.total for page in pages)
    return max([sum(distinct.values()), *map(read, whole)]) >= total


def _covers(given: str, wanted: str, bound: str) -> bool:
    """Whether an argument selects all that the plan's does."""
    if bound == "between":
        return all(map(_covers, given.split("~"), wanted.split("~"), ("gte", "lte")))
    return given <= wanted if bound == "gte" else given >= wanted if bound == "lte" else _overlap(given, wanted)


def _overlap(one: str, other: str) -> bool:
    """A name may be searched for in part. A number or a code may not."""
    short, long = sorted((one.replace(" ", ""), other.replace(" ", "")), key=len)
    return short == long or (short in long and len(short) > 1 and not re.fullmatch(r"[0-9A-Z_-]*", short))


def _names(word: str, missing: str) -> bool:
    """An English word may differ in case and ending, and a short one, such as `of`, names nothing."""
    if not (word.isascii() and missing.isascii()):
        return _overlap(word, missing)
    word, missing = (re.sub("[^a-z]", "", each.lower()).removesuffix("s") for each in (word, missing))
    return len(word) > 2 and word[:6] == missing[:6] and not any(_EMPTY_WORD.fullmatch(word + s) for s in ("", "s"))


def _occurs(value: str, text: str) -> bool:
    if value.isascii():
        return re.search(rf"(?<![0-9A-Za-z]){re.escape(value)}(?![0-9A-Za-z])", text) is not None
    return all(word in text for word in value.split())
