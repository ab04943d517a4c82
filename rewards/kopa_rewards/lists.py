"""Matching a set or a ranking, by a search for its items that also finds a record's fields.

A comma may part two items, group thousands or belong to a name, so the text is not split first. Instead we look for
a way to cut all of it into the expected parts with only separators between. An extra candidate is then left over.
A text that also cuts into other numbers, as `백 이십 삼` does into 100 and 23 or 120 and 3, is a hedge.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from kopa_rewards import english
from kopa_rewards.answers import Answer, Date, Name, Number, Ranking, SetOf, Time, scalars_of, write
from kopa_rewards.names import key, stems
from kopa_rewards.numerals import ordinal_in_digits
from kopa_rewards.quantities import any_number
from kopa_rewards.remarks import LONGEST, offers
from kopa_rewards.scalars import Place, matches_scalar, peelings, without_label

Fits = Callable[[int, int, int], Iterable[tuple[int, bool]]]
"""Given a piece's start, its end and how many pieces precede it: the index of each part that it can stand for, and
whether it gives that part's expected value or another number."""

SLACK = 60
"""How much longer than its canonical text a part may be written."""

MARK = r"[,;|\n]|(?<![0-9])[/·]|[/·](?![0-9])|(?<=[^0-9,;:|] )-(?= )|(?<= )-(?= [^0-9])"
AND = r"(?:\s?(?:및|그리고)\s?|\s(?:and|&)\s|(?<=[,;] )and\s|\s?(?:와|과|이고|이며|하고|이랑|랑)\s|(?:이고|이며)(?=,))"

_THOUSANDS = re.compile(r"(?<=[0-9]),[0-9]{3}(?![0-9])")
_SPACED_LIST = re.compile(r", | / |[;|\n]")
_BULLET = re.compile(r"^[-•*·] ", re.MULTILINE)

_ITEM_GAP = re.compile(
    rf",? (?:and )?(?:then|followed by) |{AND}?(?: ?(?:->|[>→]|{MARK}) ?){{1,3}}{AND}?|{AND}| |(?<=[」』])(?=[「『])"
)
_ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째")
_TH = r"\^?(?:st|nd|rd|th)\b(?: place)?"
_RANK_BEFORE = re.compile(
    rf"(?:\(([0-9]{{1,3}})\)|#?([0-9]{{1,3}})(?:(?: ?(?:위|등|순위)|{_TH})(?:[은는] | ?[-:.,](?![0-9])| ?:)?"
    rf"|\)|[.:](?![0-9])| (?=[^0-9]))|({'|'.join(_ORDINALS)})[,:]?) ?(.+)",
    re.DOTALL,
)
_RANK_AFTER = re.compile(rf"(.+?) ?\(([0-9]{{1,3}})(?: ?[위등]|{_TH})(?:[,:] ([^()]+))?\)|(.+) ([0-9]{{1,3}}) ?[위등]")
_TALLY = re.compile(
    rf"(?: ?\((?:총 ?)?|,? 총 ?)([0-9]{{1,4}}) ?"
    rf"(?:개사|개교|개|곳|명|건|(?:{english.PLURAL} )?(?:in )?total|{english.PLURAL})\)?$"
)
_IN_ORDER = re.compile(r"(?: 순| ?순서|,? in (?:that |this )?order| \(in order\))$")
_EMPTY = ("없음", "없다", "없습니다", "해당 없음", "none", "None", "∅", "\\emptyset", "{}", "[]")
_DIGITS = re.compile(r"[0-9]+")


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


def cuts(
    text: str, gap: re.Pattern[str], parts: int, room: int, fits: Fits, work: Work, *, repeats: bool = False
) -> Iterator[bool]:
    """For the ways to cut the text at gaps into a piece for each part: whether every piece has the expected value.

    With `repeats`, several pieces may stand for one part.
    """
    # Whoever writes `1,200, 5` parts items with a space after the comma, so the first comma parts nothing.
    grouped = {found.start() for found in _THOUSANDS.finditer(text)} if _SPACED_LIST.search(text) else set()
    pending = [(0, 0, 0, True)]
    seen = set(pending)
    while pending:
        start, pieces, used, right = pending.pop()
        work.spend(min(room, len(text) - start) + len(text) // 20)
        for end in range(start + 1, min(start + room, len(text)) + 1):
            found = None if end in grouped else gap.match(text, end)
            for index, expected in fits(start, end, pieces) if found or end == len(text) else ():
                if used >> index & 1 and not repeats:
                    continue
                state = (found.end() if found else end, pieces + 1, used | 1 << index, right and expected)
                complete = state[2].bit_count() == parts
                if complete and end == len(text):
                    yield state[3]
                elif (repeats or not complete) and state not in seen:
                    seen.add(state)
                    pending.append(state)


def is_a_number(part: Answer, text: str, place: Place) -> bool:
    """Whether the part is a number, and the text any number in its unit."""
    return isinstance(part, Number) and matches_scalar(any_number(part), text, place)


def matches_list(expected: SetOf | Ranking, text: str, work: Work) -> bool:
    test = list_matcher(expected, work)
    unlabelled = without_label(expected.items[0], text) if expected.items else None
    return test(text) or bool(unlabelled and test(unlabelled.strip()))


def list_matcher(expected: SetOf | Ranking, work: Work) -> Callable[[str], bool]:
    """A test of texts, which remembers its work: a record tries many that start alike."""
    items, ordered = expected.items, isinstance(expected, Ranking)
    of_names = not ordered and all(isinstance(item, Name) for item in items)
    room = max(map(room_for, items), default=0)
    # A short list may spell its numbers in Hangul. A long one has digits for each.
    numerals = sum(isinstance(item, Number | Date | Time) for item in items) if len(items) > 10 else 0
    marks = [(stem, at) for at, item in enumerate(items) for stem in (stems(item) if isinstance(item, Name) else [""])]

    @cache
    def places(piece: str, position: int) -> list[int]:
        found = []
        # `2 천` is a number as it stands, and not also 천 in second place.
        plain = ordered and isinstance(items[0], Number) and offers(items[0], piece)
        for rank, value in [(position, piece)] if plain else _ranked(piece, position):
            if ordered:
                found += [rank] if 0 <= rank < len(items) and matches_scalar(items[rank], value, "item") else []
            elif rank == position:
                written = key(value)
                likely = {index for stem, index in marks if stem in written}
                work.spend(len(likely))
                found += [index for index in sorted(likely) if matches_scalar(items[index], value, "item")]
        return found

    def is_list(text: str) -> bool:
        def fits(start: int, end: int, position: int) -> list[tuple[int, bool]]:
            return [(index, True) for index in places(text[start:end], position)]

        def fits_loosely(start: int, end: int, position: int) -> Iterator[tuple[int, bool]]:
            if is_a_number(items[position], piece := text[start:end], "item"):
                yield position, bool(places(piece, position))

        glossed = LONGEST * bool(re.search(r" \([A-Z]", text))
        readings = partial(cuts, text, _ITEM_GAP, len(items), room + glossed, work=work)
        # A name said twice, as a subject on a timetable is, leaves a set as it was.
        return any(readings(fits, repeats=of_names)) and all(readings(fits_loosely))

    def test(text: str) -> bool:
        if not items:
            return any(stage in _EMPTY for stage in peelings(text))
        # A record tries every start of a long list. Those too short, or short of a name, need no search.
        written = key(text)
        if len(_DIGITS.findall(text)) < numerals or len({at for stem, at in marks if stem in written}) < len(items):
            return False
        for stage in stages(text):
            tally = _TALLY.search(stage)
            short = stage[: tally.start()] if tally and int(tally[1]) == len(items) else _IN_ORDER.sub("", stage)
            if is_list(stage) or (short != stage and is_list(short)):
                return True
        return False

    return test


def _ranked(piece: str, position: int) -> Iterator[tuple[int, str]]:
    """The piece where it stands, and where a number on it such as `2.` or `2위` puts it."""
    yield position, piece
    if found := _RANK_BEFORE.fullmatch(ordinal_in_digits(piece)):
        yield _ORDINALS.index(found[3]) if found[3] else int(found[1] or found[2]) - 1, found[4]
    if found := _RANK_AFTER.fullmatch(piece):
        yield int(found[2] or found[5]) - 1, f"{found[1]} ({found[3]})" if found[3] else found[1] or found[4]
