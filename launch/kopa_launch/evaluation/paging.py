"""How much of a result an agent really had before it, read from the replies in its trace."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kopa_env.tasks.plan import CallStep
from kopa_env.tasks.task import Invocation, Task
from kopa_env.tasks.templates import TOTAL
from kopa_env.tools.local import FETCH_ALL, REDUCER
from kopa_env.tools.replies import parse_reply
from kopa_rewards.trace import Call, Trace


class Event(NamedTuple):
    turn: int
    call: Call
    reply: str


def events(trace: Trace) -> Iterator[Event]:
    for number, turn in enumerate(trace.turns):
        yield from (Event(number, call, reply) for call, reply in zip(turn.calls, turn.replies, strict=True))


def rows_needed(task: Task, wanted: Invocation) -> bool:
    """False where the printed total is all that the plan takes from the call."""
    read = {source for step in task.plan.steps for source in step.sources()}
    read |= {reference.name for reference in task.plan.references() if reference.field not in ("", TOTAL)}
    steps = [step for step in _steps(task, wanted.tool) if step.args.keys() >= wanted.args.keys()]
    exact = [step for step in steps if step.args.keys() == wanted.args.keys()]
    return any(step.id in read for step in exact or steps)


def narrower(task: Task, wanted: Invocation, call: Call) -> bool:
    """Whether the call adds a filter from elsewhere in the plan, so that its rows are another result's."""
    filters = {name for step in _steps(task, wanted.tool) for name in step.args}
    return bool(call.args.keys() & filters - wanted.args.keys())


def _steps(task: Task, tool: str) -> list[CallStep]:
    return [step for step in task.plan.steps if isinstance(step, CallStep) and step.call == tool]


def rows_reached(pages: Sequence[Event], played: Sequence[Event]) -> int | None:
    """How many rows of one query were shown or passed to the reducer, or None if all of them were."""
    answered = [event for event in played if event.call.error is None]
    ids = {page.call.result for page in pages}
    whole = [each for each in answered if each.call.tool == FETCH_ALL and each.call.args["result"] in ids]
    queries = [event.call.args for event in answered if event.call.tool == REDUCER]
    reduced = {name for query in queries for name in (*query["results"], *query.get("join", {}).get("results", ()))}

    rows: set[int] = set()
    ends = []
    for event in (*pages, *whole):
        shown = parse_reply(event.reply)
        start = shown.offset
        rows.update(range(start, start + (shown.held if event.call.result in reduced else len(shown.rows))))
        if shown.total is not None:
            ends.append(shown.total)
        elif not shown.more_pages:
            ends.append(start + shown.held if shown.held else len(rows))
    return None if ends and rows.issuperset(range(min(ends))) else len(rows)
