"""What the readers of a spec work out: the entity that each tool shows, and the column behind each of its names."""

from dataclasses import dataclass, field
from typing import NamedTuple

BLANK = "_blank"
"""A column that any entity may have, with nothing in it."""


class Meaning(NamedTuple):
    """A column of an entity. A `role` tells two references to one entity apart, as a trip's two ends."""

    entity: str
    column: str
    role: str = ""


@dataclass
class Reading:
    """Of one tool."""

    entity: str
    fields: dict[str, Meaning] = field(default_factory=dict)
    params: dict[str, Meaning] = field(default_factory=dict)
    """Those that name a value. Ranges, keywords and switches are not among them."""
    one_each: bool = False
    """It has one row for each combination of its required arguments, as yearly statistics do."""


@dataclass
class Readings:
    tools: dict[str, Reading] = field(default_factory=dict)
    keys: set[tuple[str, str]] = field(default_factory=set)
    """The entities and columns whose values identify a row."""
    names: set[tuple[str, str]] = field(default_factory=set)
    """Those by which people call a row."""
