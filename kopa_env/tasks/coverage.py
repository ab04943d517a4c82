"""How much of a golden call's result an agent really had before it, read from the replies in its trace."""

from collections.abc import Sequence
from typing import NamedTuple

from kopa_env.tasks.plan import CallStep
from kopa_env.tasks.task import Invocation, Task
from kopa_env.tasks.templates import TOTAL
from kopa_env.tools.local import FETCH_ALL, REDUCER
from kopa_env.tools.replies import parse_reply
from kopa_rewards.trace import Call, Trace


class _Event(NamedTuple):
    call: Call
    reply: str


def made(wanted: Invocation, call: Call) -> bool:
    """Whether the call is the golden one, and was answered."""
    same = call.tool == wanted.tool and all(call.args.get(name) == value for name, value in wanted.args.items())
    return same and call.error is None


def partly_read(task: Task, wanted: Invocation, trace: Trace) -> tuple[int, int | None] | None:
    """The rows used and the result's total, if the plan needs all of a golden call's rows and the agent had fewer."""
    pairs = (pair for turn in trace.turns for pair in zip(turn.calls, turn.replies, strict=True))
    played = [_Event(call, reply) for call, reply in pairs if call.counts]
    fetched = [each for each in played if made(wanted, each.call) and not _narrower(task, wanted, each.call)]
    if fetched and _rows_needed(task, wanted) and (reached := _rows_reached(fetched, played)) is not None:
        return reached, fetched[-1].call.total
    return None


def _rows_needed(task: Task, wanted: Invocation) -> bool:
    """False where the printed total is all that the plan takes from the call."""
    read = {source for step in task.plan.steps for source in step.sources()}
    read |= {reference.name for reference in task.plan.references() if reference.field not in ("", TOTAL)}
    steps = [step for step in _steps(task, wanted.tool) if step.args.keys() >= wanted.args.keys()]
    exact = [step for step in steps if step.args.keys() == wanted.args.keys()]
    return any(step.id in read for step in exact or steps)


def _narrower(task: Task, wanted: Invocation, call: Call) -> bool:
    """Whether the call adds a filter from elsewhere in the plan, so that its rows are another result's."""
    filters = {name for step in _steps(task, wanted.tool) for name in step.args}
    return bool(call.args.keys() & filters - wanted.args.keys())


def _steps(task: Task, tool: str) -> list[CallStep]:
    return [step for step in task.plan.steps if isinstance(step, CallStep) and step.call == tool]


def _rows_reached(pages: Sequence[_Event], played: Sequence[_Event]) -> int | None:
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
