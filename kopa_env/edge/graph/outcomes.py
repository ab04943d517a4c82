"""What can come of executing an edge."""

from dataclasses import dataclass
from enum import Enum

from kopa_env.edge.graph.model import Edge, Example
from kopa_env.edge.graph.service import MALFORMED
from kopa_env.specs.backend import Result


class Outcome(Enum):
    SEMANTIC = "rows came, and the value was shown to matter"
    UNCHECKED = "rows came, and no control call settled whether the value mattered"
    IGNORED = "the target answers the same whatever the value"
    CHANCE = "the value may match by chance"
    EMPTY = "the target has no rows for the value"
    BLANK = "the source's rows have no value in the field"
    MISSING = "the source has no such field"
    MALFORMED = "the value does not fit the target's signature"
    REFUSED = "the target refuses the call"
    LIMIT = "a limit or a key kept the target from answering"
    OUTAGE = "the target is down"
    UNTRIED = "no value is known for another of the target's inputs"


@dataclass(frozen=True, slots=True)
class ProbeResult:
    """A call that was made."""

    tool: str
    args: dict[str, str]
    result: Result
    page: int = 0


@dataclass(frozen=True, slots=True)
class Trial:
    edge: Edge
    outcome: Outcome
    reply: ProbeResult | None = None
    example: Example | None = None


def failure(result: Result) -> Outcome:
    if result is MALFORMED:
        return Outcome.MALFORMED
    by_class = {None: Outcome.EMPTY, "bad_request": Outcome.REFUSED, "transient": Outcome.OUTAGE}
    return by_class.get(result.error_class, Outcome.LIMIT)
