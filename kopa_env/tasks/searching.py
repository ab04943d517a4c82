"""A plan in search mode: words from the question find its tools, which are then called through `call_tool`."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from kopa_env.tasks.plan import Plan
from kopa_env.tasks.runner import T, Turns
from kopa_env.tools.actions import ToolCall
from kopa_env.tools.local import CALL, SEARCH
from kopa_env.tools.registry import Directory
from kopa_env.tools.search import stem

_BEST_WORDS, _LONGEST_QUERY = 9, 4
_FILLER = re.compile(
    ".*(?:니다|니까|[세어아해예에나가고데려까게네래대]요|시오|줘|이야|[었았였했]어)"
    "|(?:답|꼴|숫자|이름|날짜|시각|코드|번호|단위|쉼표|소수점|자리)(?:로|은|나)?"
    "|나열한|반올림해|아래|마치면|완료|라고|답해|쓰면|써|돼|알려|모두|좀|몇|얼마.?|언제.?|어디.?|[년월일건개명수때중그]"
    "|Answer|Give|Write|form|rounded|decimal|separated|commas|spells"
)
"""Words that say nothing of the subject: verbs that end a sentence, and those that give the answer's form."""


def query_for(tool: str, question: str, directory: Directory) -> str | None:
    """A few of the question's words that bring the tool up, if there are any."""
    stems = dict.fromkeys(map(stem, re.findall(r"[^\W\d_]+", question)))
    repeats = {word for word in stems if len(word) > 2 and word[-1] in "이가의과와" and word[:-1] in stems}
    words = [word for word in stems if word not in repeats and not _FILLER.fullmatch(word)]
    likeness = {word: directory.index.likeness(word, tool) for word in words}
    best = sorted(filter(likeness.get, words), key=likeness.__getitem__, reverse=True)[:_BEST_WORDS]
    for size in (2, 3, 1, _LONGEST_QUERY):
        for chosen in itertools.combinations(best, size):
            if tool in directory.find(query := " ".join(word for word in words if word in chosen)):
                return query
    return None


def searches(plan: Plan, question: str, directory: Directory) -> Iterator[ToolCall]:
    """Searches that show each of the plan's tools. Where the question's words find none, its name is searched for."""
    found: set[str] = set()
    for tool in tools_of(plan):
        if tool not in found and tool in directory:
            found.update(directory.find(query := query_for(tool, question, directory) or tool))
            yield ToolCall(SEARCH, {"query": query})


def tools_of(plan: Plan) -> list[str]:
    return list(dict.fromkeys(step.call for step in plan.calls()))


def by_first_hits(plan: Plan, question: str, directory: Directory) -> Plan:
    """The plan of an agent that searches once, with the whole question, and takes the hits in turn for its tools."""
    needed = tools_of(plan)
    taken = dict(zip(needed, directory.find(question, len(needed)), strict=False))
    steps = [
        step.model_copy(update={"call": taken.get(step.call, "")}) if step in plan.calls() else step
        for step in plan.steps
    ]
    return plan.model_copy(update={"steps": tuple(steps)})


def indirect(call: ToolCall, listed: Collection[str]) -> ToolCall:
    return call if call.name in listed else ToolCall(CALL, {"name": call.name, "arguments": dict(call.args)})


def after_searching(turns: Turns[T], first: Sequence[ToolCall], listed: Collection[str]) -> Turns[T]:
    """A runner's turns, with the searches before them, and with `call_tool` for each tool that is not `listed`."""
    if first:
        yield list(first)
    shown: Any = None
    while True:
        try:
            calls = turns.send(shown)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        shown = yield [indirect(call, listed) for call in calls]
