"""What a result's columns are, for an agent who is not shown its rows: their example values, and a search for them."""

import re
from collections.abc import Iterable, Sequence

from kopa_env.tools.cells import BLANKS, magnitude
from kopa_env.tools.frames import Frame

SAMPLE = 100
"""Examples come from this many leading rows, which is a common page."""
MOST_KINDS = 8
"""A column of words with at most this many values is a category, and all of them are examples."""
FOUND = 6
"""Columns that a search returns for each phrase."""
LONGEST = 16
"""Characters in an example."""


def examples(frame: Frame, names: tuple[str, ...]) -> dict[str, list[str]]:
    """For each column, all the values of a category, or else the first value that is not blank."""
    columns = zip(*frame.project(names, SAMPLE), strict=True)
    return {name: [] for name in names} | dict(zip(names, map(_examples, columns), strict=False))


def _examples(cells: Sequence[str]) -> list[str]:
    values = [cell for cell in dict.fromkeys(cells) if cell not in BLANKS]
    words = len(values) <= MOST_KINDS and all(len(value) <= LONGEST and magnitude(value) is None for value in values)
    return values if words and 2 * len(values) <= sum(map(cells.count, values)) else values[:1]


def search(frame: Frame, phrases: Iterable[str]) -> tuple[tuple[str, ...], int]:
    """The columns whose name or label is most like each phrase, best first, and how many others match as well."""
    pieces = {name: (_pieces(name), _pieces(frame.labels.get(name, ""))) for name in frame.columns}
    found: list[str] = []
    as_good: set[str] = set()
    for wanted in map(_pieces, phrases):
        likeness = {name: max(_likeness(wanted, own) for own in both) for name, both in pieces.items()}
        ranked = sorted(filter(likeness.get, likeness), key=likeness.__getitem__, reverse=True)
        found += ranked[:FOUND]
        as_good.update(name for name in ranked if likeness[name][:1] == likeness[ranked[0]][:1])
    return tuple(dict.fromkeys(found)), len(as_good.difference(found))


def _pieces(text: str) -> set[str]:
    """The text, its numbers, Hangul syllables and pairs of letters, so that particles and spacing matter little."""
    text = text.lower()
    return {text, *re.findall(r"\d+|[가-힣]", text), *re.findall(r"(?=([^\W\d_]{2}))", text.replace(" ", ""))} - {""}


def _likeness(wanted: set[str], own: set[str]) -> tuple[int, int] | tuple[()]:
    """More in common first, and then less besides."""
    return (len(wanted & own), -len(own)) if wanted & own else ()
