"""Why an episode failed, read from its task and its trace. The first rule that fits names the earliest fault."""

import itertools
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from kopa_env import Task
from kopa_env.tasks import AnyTask, Invocation, made, partly_read
from kopa_env.tools import ASK, LOCAL_TOOLS, SEARCH, WRITERS, in_foreign_syntax
from kopa_rewards.latex import BOX
from kopa_rewards.response import check_response, is_declining
from kopa_rewards.scoring import Score
from kopa_rewards.thoughts import strip_thinking
from kopa_rewards.trace import Call, Trace

Cause = Literal[
    "skipped_lookup",
    "first_page_only",
    "wrong_tool",
    "wrong_argument",
    "broken_call",
    "loop",
    "out_of_budget",
    "wrong_answer",
    "wrong_state",
    "guessed",
    "gave_up",
    "tool_not_found",
    "not_asked",
    "needless_question",
    "not_declined",
    "unproven_decline",
    "needless_decline",
    "trapped",
    "no_plan",
]
LABELS: dict[Cause, str] = {
    "skipped_lookup": "skipped lookup",
    "first_page_only": "first page only",
    "wrong_tool": "wrong tool",
    "wrong_argument": "wrong argument",
    "broken_call": "broken call",
    "loop": "loop",
    "out_of_budget": "out of budget",
    "wrong_answer": "right data, wrong answer",
    "wrong_state": "wrong state",
    "guessed": "guessed without data",
    "gave_up": "gave up",
    "tool_not_found": "tool not found",
    "not_asked": "did not ask",
    "needless_question": "asked with no need",
    "not_declined": "did not decline",
    "unproven_decline": "declined too soon",
    "needless_decline": "declined with no need",
    "trapped": "fell into a trap",
    "no_plan": "not known, with no plan",
}

_KEY_TOOL = re.compile(r"get_\w+_api_key")
_LOOP = 3
"""How often one call is made before it counts as a loop."""


class Diagnosis(NamedTuple):
    cause: Cause
    evidence: str


_NEEDLESS_DECLINE = Diagnosis("needless_decline", "it declined a question that has an answer")


def diagnose(task: AnyTask, trace: Trace, score: Score) -> Diagnosis | None:
    """None for a success, and for an invalid episode."""
    if score.success or not trace.valid:
        return None
    if trace.turns and in_foreign_syntax(trace.turns[-1].action):
        return Diagnosis("broken_call", "its last call is in a syntax that the environment does not read")
    if trace.ending != "answer":
        return next(_truncated(trace))
    if not isinstance(task, Task):
        return next(_without_plan(trace))
    return next(itertools.chain(_misjudged(task, trace), _finished(task, trace, score)))


def needless_questions(trace: Trace) -> int:
    """The questions to the user, but for the first one that settled something."""
    asked = [call for call in trace.calls if call.tool == ASK and call.error is None]
    return len(asked) - any(call.source == "user" for call in asked)


def _misjudged(task: Task, trace: Trace) -> Iterator[Diagnosis]:
    """Faults in asking, in declining and with traps. An agent that fetched nothing has another fault."""
    said = trace.turns[-1].action
    has_data, boxed = any(call.rows is not None for call in trace.calls), BOX.search(strip_thinking(said))
    if is_declining(said) and task.proof:
        yield Diagnosis("unproven_decline", "it declined before its calls had shown that there is no answer")
    # An agent that stops after its calls went wrong declines or asks because of that earlier fault.
    stuck = any(_is_api(call.tool) and not call.rows for call in trace.calls)
    if is_declining(said) and not stuck:
        yield _NEEDLESS_DECLINE
    if task.proof and has_data and boxed:
        yield Diagnosis("not_declined", "it answered a question that has no answer")
    if task.clarification and has_data and not any(call.source == "user" for call in trace.calls):
        yield Diagnosis("not_asked", "the question fits several candidates, and it did not ask with ask_user")
    if not (task.clarification or boxed or stuck) and said.rstrip().endswith("?"):
        yield Diagnosis("needless_question", "it ended on a question, though the task had one reading")
    for kind, decoy in task.decoys.items():
        if has_data and check_response(decoy, said)[0]:
            yield Diagnosis("trapped", f"it gave the answer that the {kind} trap leads to")


def _truncated(trace: Trace) -> Iterator[Diagnosis]:
    calls = [call for call in trace.calls if call.counts]
    broken = sum(call.error == "broken" for call in calls)
    if 2 * broken > len(calls):
        yield Diagnosis("broken_call", f"{broken} of {len(calls)} calls could not be read")
    if (needless := needless_questions(trace)) >= _LOOP:
        yield Diagnosis("needless_question", f"it spent {needless} calls on questions that settled nothing")
    repeats = Counter((call.tool, json.dumps(call.args, sort_keys=True)) for call in calls if call.error != "broken")
    for (tool, _), count in repeats.most_common(1):
        if count >= _LOOP:
            yield Diagnosis("loop", f"the same call to {tool} was made {count} times")
    yield Diagnosis("out_of_budget", f"the {trace.ending.replace('_', ' ')} came after {len(calls)} calls")


def _without_plan(trace: Trace) -> Iterator[Diagnosis]:
    """What the trace shows by itself."""
    if is_declining(trace.turns[-1].action):
        yield _NEEDLESS_DECLINE
    yield from _without_data(trace)
    yield Diagnosis("no_plan", "the task has no plan to compare its calls with")


def _without_data(trace: Trace) -> Iterator[Diagnosis]:
    if not any(_is_api(call.tool) or call.error == "broken" for call in trace.calls if call.counts):
        if _concluded(trace):
            yield Diagnosis("guessed", "it answered without asking any API for data")
        yield Diagnosis("gave_up", "it stopped with no data and no answer")


def _concluded(trace: Trace) -> bool:
    return bool(BOX.search(strip_thinking(trace.turns[-1].action))) or any(call.tool in WRITERS for call in trace.calls)


def _finished(task: Task, trace: Trace, score: Score) -> Iterator[Diagnosis]:
    calls = [call for call in trace.calls if call.counts]
    golden = [wanted for wanted in task.golden if _is_api(wanted.tool)]
    missed = [wanted for wanted in golden if not any(made(wanted, call) for call in calls)]
    missed = [wanted for wanted in missed if not _looked_up_otherwise(task, wanted, missed, calls)]

    yield from _without_data(trace)
    pairs = (pair for turn in trace.turns for pair in zip(turn.calls, turn.replies, strict=True))
    known = {name for call, reply in pairs if call.tool == SEARCH for name in re.findall(r"(?m)^\w+", reply)}
    known |= {call.tool for call in calls}
    readable = all(call.error != "broken" for call in calls)
    if task.search and readable and (unseen := [wanted.tool for wanted in missed if wanted.tool not in known]):
        yield Diagnosis("tool_not_found", f"none of its searches showed {unseen[0]}")
    yield from _skipped_lookups(task, trace, missed)
    for wanted in golden:
        if partial := partly_read(task, wanted, trace):
            reached, total = partial
            yield Diagnosis("first_page_only", f"it used {reached} of the {total or 'many'} rows of {wanted.tool}")
    for wanted in missed:
        yield _why_missed(wanted, golden, calls, _concluded(trace))
    if is_declining(trace.turns[-1].action):
        yield _NEEDLESS_DECLINE
    if score.response == 0:
        yield Diagnosis("wrong_answer", "it held all the data that the answer needs")
    yield Diagnosis("wrong_state", "it held all the data, and left the workspace other than asked")


def _looked_up_otherwise(task: Task, wanted: Invocation, missed: list[Invocation], calls: list[Call]) -> bool:
    """Whether a search was made in other words, and still led to every golden call that it feeds.

    One that feeds none counts if its words are a part of the golden ones, and it found just one row.
    """
    fed = {junction.to for junction in task.junctions if junction.tool == wanted.tool}
    tries = [call for call in calls if call.tool == wanted.tool and call.rows]
    if fed:
        return bool(tries) and not any(other.tool in fed for other in missed)
    return any(
        call.total == 1 and all(_is_part(call.args.get(name), value) for name, value in wanted.args.items())
        for call in tries
    )


def _is_part(given: object, wanted: str) -> bool:
    return given == wanted or (isinstance(given, str) and any(map(str.isalpha, given)) and given in wanted)


def _skipped_lookups(task: Task, trace: Trace, missed: list[Invocation]) -> Iterator[Diagnosis]:
    played = [(number, call) for number, turn in enumerate(trace.turns) for call in turn.calls if call.counts]
    unmet = {wanted.tool for wanted in missed}
    for tool in sorted(unmet):
        tries = [call for _, call in played if call.tool == tool]
        keys = {wanted.tool for wanted in task.golden if _KEY_TOOL.fullmatch(wanted.tool)}
        unasked = keys - {call.tool for _, call in played}
        if unasked and tries and all(call.error in ("auth", "arguments") for call in tries):
            yield Diagnosis("skipped_lookup", f"it called {tool} without asking {min(unasked)} for a key")
    for junction in task.junctions:
        tries_ = [(turn, call) for turn, call in played if call.tool == junction.to and junction.param in call.args]
        if junction.to in unmet and tries_:
            # The last try decides: an agent that guessed, then looked the value up, failed for another reason.
            last_turn, last = tries_[-1]
            earlier = {call.tool for turn, call in played if turn < last_turn and call.error is None}
            value = str(last.args[junction.param])
            right = any(str(w.args.get(junction.param)) == value for w in task.golden if w.tool == junction.to)
            if junction.tool not in earlier or (value in task.question and not right):
                evidence = f"{junction.param} of {junction.to} was not taken from {junction.tool}"
                yield Diagnosis("skipped_lookup", evidence)


def _why_missed(wanted: Invocation, golden: list[Invocation], calls: list[Call], concluded: bool) -> Diagnosis:
    stray = [call for call in calls if not any(made(other, call) for other in golden)]
    if tries := [call for call in stray if call.tool == wanted.tool and call.error != "broken"]:
        given = tries[-1].args
        wrong = [f"{name}={value}" for name, value in wanted.args.items() if given.get(name) != value]
        fault = f"needed {', '.join(wrong)}" if wrong else f"was refused ({tries[-1].error})"
        return Diagnosis("wrong_argument", f"{wanted.tool} {fault}")
    needed = {other.tool for other in golden}
    for call in stray:
        if call.error != "broken" and _is_api(call.tool) and call.tool not in needed:
            return Diagnosis("wrong_tool", f"it called {call.tool}, and not {wanted.tool}")
    if any(call.error == "broken" for call in stray):
        return Diagnosis("broken_call", f"a call could not be read, and {wanted.tool} was never reached")
    return Diagnosis("skipped_lookup" if concluded else "gave_up", f"it left out a call to {wanted.tool}")


def _is_api(tool: str) -> bool:
    return bool(tool) and tool not in LOCAL_TOOLS and not _KEY_TOOL.fullmatch(tool)
