"""What every backend takes and returns."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from kopa_env.tools.spec import Tool

Row = tuple[str, ...]
"""Cells are text without surrounding white space. A missing value is the empty string."""

ErrorClass = Literal["auth", "bad_request", "quota", "transient", "blocked", "miss"]
"""The platforms' five classes, and `miss`: the backend holds no data for the call."""


class Window(NamedTuple):
    """A stretch of a result. For a tool that takes page numbers, `offset` is a multiple of `size`."""

    offset: int
    size: int


@dataclass(frozen=True, slots=True)
class Result:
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


class Backend(Protocol):
    """A source of rows. It can be pickled, and several threads may call it at once."""

    @property
    def source(self) -> str:
        """The data that tasks are grounded on: `sandbox:SEED`, `mirror:DIGEST`, or `live` (which `cached` replays)."""

    @property
    def today(self) -> dt.date:
        """The date that the data is current on."""

    def offer(self, tool: Tool) -> Tool | None:
        """The tool, narrowed to the parameters and fields that have data here; None if it has none."""

    def call(self, tool: Tool, args: Mapping[str, str], window: Window | None = None) -> Result:
        """Run a tool that `offer` returned. `args` are valid, and hold neither the key nor paging.

        Without a window the result is whole, however many pages that takes.
        """
