"""The two things that a score is a function of: what was to be done, and what the agent did."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from kopa_rewards.answers import Answer

Ending = Literal["answer", "turn_limit", "call_limit", "context_limit", "outage"]
State = tuple[str, ...]
"""A workspace in its normal form: sorted, distinct entries."""


@dataclass(frozen=True, slots=True)
class GoldenCall:
    """A call that the oracle makes: its `tool`, and the `args` compared by value, never the key or paging."""

    tool: str
    args: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Proof:
    """The calls that show a question to have no answer.

    Args:
        calls: Each must be matched by a call that selects as much or more, and whose whole result the agent read.
        also: Other tools that would hold the missing thing too.
        known: The question and the plans' values. A further filter must come from these or from rows that it saw.
        ignored: The parameters that select nothing, such as keys and pages.
        bounds: Those that bound a range, each with `gte`, `lte` or `between`.
        unserved: If no tool has what is asked, its name. It is then enough to search for that, or to call a tool here.
    """

    calls: tuple[GoldenCall, ...]
    also: tuple[str, ...] = ()
    known: str = ""
    ignored: tuple[str, ...] = ()
    bounds: Mapping[str, str] = field(default_factory=dict)
    unserved: str = ""


@dataclass(frozen=True, slots=True)
class Goal:
    """What a task asks for: an `answer`, a workspace `state`, or both.

    ACTION compares a trace with the `golden` calls and the oracle's `optimal_calls`. Past `max_calls`, Eff is 0.
    With `must_ask`, no result counts unless the user was asked which candidate is meant. With a `proof`, declining
    counts only after its calls. A task with no plan has no golden calls and no optimum, and so no ACTION.
    """

    answer: Answer | None
    state: State | None
    golden: tuple[GoldenCall, ...]
    optimal_calls: int | None
    max_calls: int
    must_ask: bool = False
    proof: Proof | None = None

    def __post_init__(self) -> None:
        if self.answer is None and self.state is None:
            raise ValueError("a goal needs an answer or a target state")
        if self.state == ():
            raise ValueError("the untouched workspace cannot be a target")
        if bool(self.golden) != (self.optimal_calls is not None):
            raise ValueError("a goal needs both golden calls and their optimum, or neither")


@dataclass(frozen=True, slots=True)
class Call:
    """One tool call of the agent's, and what came of it.

    Args:
        tool: Empty for a call too broken to have a name.
        args: As the tool's schema reads them if they fit it, and otherwise as the agent wrote them.
        error: `broken`, `unknown_tool`, `arguments` (they do not fit the schema), `refused` (by a local tool),
            `over_limit` (not run), or a backend's error class.
        source: What answered it: a backend, `local`, `columns` or `search` for a free search for columns or tools, or
            `user` for a question to which the user said which candidate is meant.
        result: The id under which the rows were kept.
        rows: How many rows came back.
        total: How many rows the query has on all of its pages.
    """

    tool: str
    args: Mapping[str, Any]
    error: str | None = None
    source: str = "local"
    result: str | None = None
    rows: int | None = None
    total: int | None = None

    @property
    def fits_schema(self) -> bool:
        """Whether the call named a tool with arguments that it takes, and was run."""
        return self.error not in ("broken", "unknown_tool", "arguments", "over_limit")

    @property
    def counts(self) -> bool:
        """A call that the service dropped is not held against the agent, and nor is a search."""
        return self.error != "transient" and self.source not in ("columns", "search")


@dataclass(frozen=True, slots=True)
class Turn:
    """The agent's text, the `action`; the `calls` in it; and the `replies` that it got, one for each call."""

    action: str
    calls: tuple[Call, ...] = ()
    replies: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Trace:
    """An episode of the task `task_id`: its `turns`, its `ending`, and the workspace's final `state`.

    `invalid_because` says what kept a live task from being played on the rows that it was built on.
    """

    task_id: str
    turns: tuple[Turn, ...]
    ending: Ending
    state: State = ()
    invalid_because: str = ""

    @property
    def calls(self) -> list[Call]:
        """The calls of all turns, in order."""
        return [call for turn in self.turns for call in turn.calls]

    @property
    def valid(self) -> bool:
        """False when the episode says nothing about the agent."""
        return self.ending != "outage"
