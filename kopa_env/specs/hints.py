"""What an API's document says of its values, beyond what a spec keeps. Generated tables take their form from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Hint:
    """Of one field or parameter."""

    type: str = ""
    """JSON Schema's: string, integer, number, boolean, array or object."""
    format: str = ""
    enum: tuple[str, ...] = ()
    example: str = ""
    minimum: float | None = None
    maximum: float | None = None
    description: str = ""


@dataclass(frozen=True, slots=True)
class ToolHints:
    """Of one operation. Fields and parameters go by their names in the spec."""

    many: bool | None = None
    """Whether a reply is a list of rows rather than one; None where the document cannot tell."""
    schema: str = ""
    """The name under which the document defines a row's schema."""
    fields: Mapping[str, Hint] = field(default_factory=dict)
    params: Mapping[str, Hint] = field(default_factory=dict)
