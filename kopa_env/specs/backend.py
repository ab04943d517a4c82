"""What every backend takes and returns."""

import datetime as dt
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from kopa_env.specs.spec import Tool
from kopa_env.support.errors import KopaError

T = TypeVar("T")

Row = tuple[str, ...]
"""Cells are text without surrounding white space. A missing value is the empty string."""

ErrorClass = Literal["auth", "bad_request", "quota", "transient", "blocked", "miss"]
"""The platforms' five classes, and `miss`: the backend holds no data for the call."""

Retry = Literal["always", "unless_slow", "never"]


class Window(NamedTuple):
    """A stretch of a result. For a tool that takes page numbers, `offset` is a multiple of `size`."""

    offset: int
    size: int


class PageRequest(Window):
    """A window that one request asks for, with what the replies before it have shown about how to ask."""

    position: str | None
    """A cursor or a number, which is sent in place of the number that the window implies."""
    link: str
    """The address to ask, in place of the operation's own. It may hold the key."""
    retry: Retry
    """A page is not worth another attempt if a smaller one will be tried, or if it is asked for only as a test."""

    def __new__(
        cls, offset: int, size: int, position: str | None = None, link: str = "", retry: Retry = "always"
    ) -> "PageRequest":
        self = super().__new__(cls, offset, size)
        self.position, self.link, self.retry = position, link, retry
        return self


class Onward(NamedTuple):
    """What one reply says of the rows after its own."""

    more: bool | None = None
    """Whether there are any, where it says so outright."""
    cursor: str = ""
    link: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    """What a backend returns for a call: rows, or else an `error_class` with a `message`."""

    columns: tuple[str, ...] = ()
    rows: Sequence[Row] = ()
    total: int | None = None
    """The rows of the whole result, where the service tells."""
    error_class: ErrorClass | None = None
    code: str = ""
    message: str = ""
    outage: bool = False
    """The failure is not the arguments' doing: the service is down, or the real key or its quota is spent."""
    source: str = ""
    """What answered: `sandbox`, `mirror`, `live` or `cache`."""
    partial: bool = False
    """The whole result was asked for, but its end was not seen: the service may hold more rows than these."""
    onward: Onward = field(default=Onward(), repr=False, compare=False)
    """Of a single reply, for turning its pages. It may hold the key, so it is never shown or stored."""
    status: int = field(default=0, repr=False, compare=False)
    """The HTTP status of a single reply."""

    @property
    def outcome(self) -> Literal["ok", "empty", "error"]:
        return "error" if self.error_class else "ok" if self.rows else "empty"

    def records(self) -> list[dict[str, str]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def to_json(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome,
            "error_class": self.error_class,
            "code": self.code,
            "message": self.message,
            "rows": self.records(),
            "total": self.total,
            "partial": self.partial,
        }


@dataclass(frozen=True, slots=True)
class Subset:
    """A tool's table without most of the rows that one call matches, as if they had never been there.

    `seed` gives each row a rank, and of the matching rows only those ranked below `below` stay.
    """

    tool: str
    args: tuple[tuple[str, str], ...]
    seed: int
    below: int


class Reading(NamedTuple):
    """What `live` and `cached` know of a call beyond its result."""

    result: Result
    pages: int = 0
    """Those fetched from the service."""
    changed_at: float = 0.0
    """When the rows before these were found to have changed, if ever. It tells the versions of a result apart."""
    replayed: bool = False
    """It comes from `cached`, which can give those earlier rows too."""


class Backend(Protocol):
    """A source of rows. It can be pickled, and several threads may call it at once.

    A subclass defines `source`, `today`, `offer` and `call`. The other defaults suit a service whose rows may change.
    """

    source: str
    """The data that tasks are grounded on: `sandbox:SEED`, `mirror:DIGEST`, or `live` (which `cached` replays)."""
    local: bool = False
    """Its rows are fixed tables on this machine, so a call costs no quota and downloads nothing."""

    @property
    def today(self) -> dt.date:
        """The date that the data is current on."""

    def offer(self, tool: Tool) -> Tool | None:
        """The tool, narrowed to the parameters and fields that have data here; None if it has none."""

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        """Run a tool that `offer` returned. `args` are valid, and hold neither the key nor paging.

        Without a window the result is whole, however many pages that takes.
        """

    def call_lazily(
        self, tool: Tool, args: Mapping[str, str], window: Window | None, width: int, total: int | None = None
    ) -> Result:
        """`call`, for a caller who looks at few of the cells, and mostly at those of the first `width` columns.

        `total` is the size of the whole result, if a page has told it.
        """
        return self.call(tool, args, window)

    def read(
        self, tool: Tool, args: Mapping[str, str], window: Window | None, most_pages: int | None, moment: float
    ) -> Reading:
        """`call` within `most_pages` requests, on the rows as they were before `moment`, where it keeps versions."""
        return Reading(self.call(tool, args, window))

    def remember(self, key: Hashable, compute: Callable[[], T], size: Callable[[T], int]) -> T:
        """A value that follows from `key` and this backend's rows alone, and that takes about `size` bytes.

        Where the rows cannot change, it may be one that was computed before, so nobody may change it.
        """
        return compute()

    def values(self, tool: Tool, param: str) -> set[str] | None:
        """Every value of `param` for which the tool has rows, or None if the backend cannot tell."""
        return None

    def digest(self, tool: Tool) -> str:
        """Of the tool's rows, where they can change while `source` stays the same, as generated tables can."""
        return ""

    def subset(self, tool: Tool, args: Mapping[str, str], size: int, seed: int) -> Subset | None:
        """The subset in which the call has `size` rows, drawn at random; None if it has fewer."""
        raise KopaError(f"a ladder cuts rows out of a table, so it needs the sandbox or a mirror, not {self.source}")

    def within(self, subset: Subset) -> "Backend":
        """This backend, with only the rows of a subset that it gave."""
        raise KopaError(f"a ladder cuts rows out of a table, so it needs the sandbox or a mirror, not {self.source}")
