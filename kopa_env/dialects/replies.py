"""What a dialect finds in a reply: a page of records, no data, or a failure."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kopa_env.dialects.records import Record
from kopa_env.specs.backend import ErrorClass, Onward


@dataclass(frozen=True)
class Page:
    """An envelope that reports success."""

    records: Sequence[Record]
    total: int | None = None
    code: str = ""
    message: str = ""
    onward: Onward = field(default=Onward(), repr=False)


@dataclass(frozen=True)
class NoData:
    """An envelope whose code says that nothing matched. It stands whatever the HTTP status is."""

    code: str = ""
    message: str = ""
    total: int | None = None


@dataclass(frozen=True)
class Failure:
    error_class: ErrorClass | None
    """None for a code that the dialect does not know: the HTTP status then decides."""
    code: str = ""
    message: str = ""
    otherwise: ErrorClass = "bad_request"
    """The class where the status is that of a success, and so decides nothing."""


Envelope = Page | NoData | Failure
