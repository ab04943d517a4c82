"""Cutting a text into the parts of a set, a ranking or a record.

A comma may part two items, group thousands or belong to a name, so the text is not split first. Instead we look for
a way to cut all of it into the expected parts with only separators between. An extra candidate is then left over.
A text that also cuts into other numbers, as `백 이십 삼` does into 100 and 23 or 120 and 3, is a hedge.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from kopa_rewards.answers import Answer, Name, Number, Ranking, SetOf, scalars_of, write
from kopa_rewards.quantities import any_number
from kopa_rewards.scalars import Place, matches_scalar, peelings

Fits = Callable[[int, int, int], Iterable[tuple[int, bool]]]
"""Given a piece's start, its end and how many pieces precede it: the index of each part that it can stand for, and
whether it gives that part's expected value or another number."""

SLACK = 60
"""How much longer than its canonical text a part may be written."""

MARK = r"[,;|\n]|(?<![0-9])[/·]|[/·](?![0-9])|(?<=[^0-9,;:|] )-(?= )|(?<= )-(?= [^0-9])"
AND = r"(?:\s?(?:및|그리고)\s?|\s(?:and|&)\s|\s?(?:와|과|이고|이며|하고|이랑|랑)\s|(?:이고|이며)(?=,))"

_THOUSANDS = re.compile(r"(?<=[0-9]),[0-9]{3}(?![0-9])")
_SPACED_LIST = re.compile(r", | / |[;|\n]")
_BULLET = re.compile(r"^[-•*·] ", re.MULTILINE)


class TangledError(Exception):
    """A text has more ways to be cut than the search may try."""


class Work:
    """Bounds the search in steps rather than seconds, so that a verdict is the same on every machine."""

    def __init__(self, expected: Answer) -> None:
        self.left = 50_000 + 100 * len(scalars_of(expected)) ** 2 + 100 * len(write(expected))

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TangledError


def stages(text: str) -> Iterator[str]:
    # One leading dash may be a minus sign. A dash on every line is a bullet.
    if len(_BULLET.findall(text)) > 1:
        text = _BULLET.sub("", text)
    for stage in peelings(text.rstrip(";,") or text):
        yield stage
        if stage.startswith("(") and stage.endswith(")"):
            yield stage[1:-1].strip()


def room_for(answer: Answer) -> int:
    if isinstance(answer, SetOf | Ranking):
        return SLACK + sum(map(room_for, answer.items))
    aliases = answer.aliases if isinstance(answer, Name) else ()
    return SLACK + 2 * len(write(answer)) + max(map(len, aliases), default=0)


def cuts(text: str, gap: re.Pattern[str], parts: int, room: int, fits: Fits, work: Work) -> Iterator[bool]:
    """For the ways to cut the text at gaps into a piece for each part: whether every piece has the expected value."""
    # Whoever writes `1,200, 5` parts items with a space after the comma, so the first comma parts nothing.
    grouped = {found.start() for found in _THOUSANDS.finditer(text)} if _SPACED_LIST.search(text) else set()
    pending = [(0, 0, True)]
    seen = set(pending)
    while pending:
        start, used, right = pending.pop()
        work.spend(min(room, len(text) - start) + len(text) // 20)
        for end in range(start + 1, min(start + room, len(text)) + 1):
            found = None if end in grouped else gap.match(text, end)
            for index, expected in fits(start, end, used.bit_count()) if found or end == len(text) else ():
                if used >> index & 1:
                    continue
                state = (found.end() if found else end, used | 1 << index, right and expected)
                if state[1].bit_count() == parts:
                    if end == len(text):
                        yield state[2]
                elif state not in seen:
                    seen.add(state)
                    pending.append(state)


def is_a_number(part: Answer, text: str, place: Place) -> bool:
    """Whether the part is a number, and the text any number in its unit."""
    return isinstance(part, Number) and matches_scalar(any_number(part), text, place)
