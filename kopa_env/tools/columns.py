"""What a result's columns are, for an agent who is not shown its rows: their example values, and a search for them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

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

_UNITS, _PAIRS = re.compile(r"\d+|[가-힣]"), re.compile(r"(?=([^\W\d_]{2}))")


def examples(frame: Frame, names: tuple[str, ...]) -> dict[str, list[str]]:
    """For each column, all the values of a category, or else the first value that is not blank."""
    columns = frame.by_column(names, SAMPLE)
    return {name: [] for name in names} | dict(zip(names, map(_examples, columns), strict=False))


def _examples(cells: Sequence[str]) -> list[str]:
    if cells[0] not in BLANKS and not _is_word(cells[0]):
        return [cells[0]]
    values = [cell for cell in dict.fromkeys(cells) if cell not in BLANKS]
    words = len(values) <= MOST_KINDS and all(map(_is_word, values))
    return values if words and 2 * len(values) <= sum(map(cells.count, values)) else values[:1]


def _is_word(cell: str) -> bool:
    return len(cell) <= LONGEST and magnitude(cell) is None


def search(frame: Frame, phrases: Iterable[str]) -> tuple[tuple[str, ...], int]:
    """The columns whose name or label is most like each phrase, best first, and how many others match as well."""
    texts = [(name, _pieces_of_column(text)) for name in frame.columns for text in (name, frame.labels.get(name, ""))]
    found: list[str] = []
    as_good: set[str] = set()
    for wanted in map(_pieces, phrases):
        likeness: dict[str, tuple[int, int]] = {}
        for name, own in texts:
            if shared := len(wanted.intersection(own)):  # More in common first, and then less besides.
                likeness[name] = max((shared, -len(own)), likeness.get(name, (0, 0)))
        ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)
        found += ranked[:FOUND]
        as_good.update(name for name in ranked if likeness[name][0] == likeness[ranked[0]][0])
    return tuple(dict.fromkeys(found)), len(as_good.difference(found))


def _pieces(text: str) -> set[str]:
    """The text, its numbers, Hangul syllables and pairs of letters, so that particles and spacing matter little."""
    text = text.lower()
    return {text, *_UNITS.findall(text), *_PAIRS.findall(text.replace(" ", ""))} - {""}


@lru_cache(maxsize=2048)
def _pieces_of_column(text: str) -> tuple[str, ...]:
    return tuple(_pieces(text))
