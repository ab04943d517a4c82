"""The two things that a score is a function of: what was to be done, and what the agent did."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kopa_rewards.answers import Answer

Ending = Literal["answer", "turn_limit", "call_limit", "context_limit", "outage"]
State = tuple[str, ...]
"""A workspace in its normal form: sorted, distinct entries."""


@dataclass(frozen=True, slots=True)
class GoldenCall:
    tool: str
    args: Mapping[str, str]
    """The arguments that are compared by value: never the key or paging."""


@dataclass(frozen=True, slots=True)
class Goal:
    answer: Answer | None
    state: State | None
    golden: tuple[GoldenCall, ...]
    optimal_calls: int
    max_calls: int

    def __post_init__(self) -> None:
        if self.answer is None and self.state is None:
            raise ValueError("a goal needs an answer or a target state")
        if self.state == ():
            raise ValueError("the untouched workspace cannot be a target")
        if not self.golden:
            raise ValueError("a goal needs at least one golden call")


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    """Empty for a call too broken to have a name."""
    args: Mapping[str, Any]
    """As the tool's schema reads them if they fit it, and otherwise as the agent wrote them."""
    error: str | None = None
    """`broken`, `unknown_tool`, `arguments` (they do not fit the schema), `refused` (by a local tool), `over_limit`
    (not run), or a backend's error class."""
    source: str = "local"
    result: str | None = None
    """The id under which the rows were kept."""
    rows: int | None = None
    total: int | None = None

    @property
    def fits_schema(self) -> bool:
        return self.error not in ("broken", "unknown_tool", "arguments", "over_limit")

    @property
    def counts(self) -> bool:
        """A call that the service dropped is not held against the agent, and nor is a search for columns."""
        return self.error != "transient" and self.source != "columns"


@dataclass(frozen=True, slots=True)
class Turn:
    action: str
    calls: tuple[Call, ...] = ()
    replies: tuple[str, ...] = ()
    """What the agent was told, one reply for each call."""


@dataclass(frozen=True, slots=True)
class Trace:
    task_id: str
    turns: tuple[Turn, ...]
    ending: Ending
    state: State = ()
    invalid_because: str = ""
    """What kept a live task from being played on the rows that it was built on."""

    @property
    def calls(self) -> list[Call]:
        return [call for turn in self.turns for call in turn.calls]

    @property
    def valid(self) -> bool:
        """False when the episode says nothing about the agent."""
        return self.ending != "outage"
