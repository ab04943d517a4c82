"""Matching a set or a ranking."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

from kopa_rewards.answers import Date, Name, Number, Ranking, SetOf, Time
from kopa_rewards.names import key, stems
from kopa_rewards.scalars import matches_scalar, peelings, without_label
from kopa_rewards.segments import AND, MARK, Work, cuts, is_a_number, room_for, stages

_ITEM_GAP = re.compile(rf"{AND}?(?: ?(?:->|[>→]|{MARK}) ?){{1,3}}{AND}?|{AND}| |(?<=[」』])(?=[「『])")
_ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째")
_RANK_BEFORE = re.compile(
    r"(?:\(([0-9]{1,3})\)|([0-9]{1,3})(?: ?(?:위|등|순위)(?:[은는] | ?[-:.,](?![0-9])| ?:)?|\)|[.:](?![0-9])"
    rf"| (?=[^0-9]))|({'|'.join(_ORDINALS)})[,:]?) ?(.+)",
    re.DOTALL,
)
_RANK_AFTER = re.compile(r"(.+?) ?\(([0-9]{1,3}) ?[위등](?:[,:] ([^()]+))?\)|(.+) ([0-9]{1,3}) ?[위등]")
_TALLY = re.compile(r"(?: ?\((?:총 ?)?|,? 총 ?)([0-9]{1,4}) ?(?:개사|개교|개|곳|명|건)\)?$")
_IN_ORDER = re.compile(r"(?: 순| ?순서)$")
_EMPTY = ("없음", "없다", "없습니다", "해당 없음", "∅", "\\emptyset", "{}", "[]")
_DIGITS = re.compile(r"[0-9]+")


def matches_list(expected: SetOf | Ranking, text: str, work: Work) -> bool:
    test = list_matcher(expected, work)
    unlabelled = without_label(expected.items[0], text) if expected.items else None
    return test(text) or bool(unlabelled and test(unlabelled.strip()))


def list_matcher(expected: SetOf | Ranking, work: Work) -> Callable[[str], bool]:
    """A test of texts, which remembers its work: a record tries many that start alike."""
    items, ordered = expected.items, isinstance(expected, Ranking)
    room = max(map(room_for, items), default=0)
    # A short list may spell its numbers in Hangul. A long one has digits for each.
    numerals = sum(isinstance(item, Number | Date | Time) for item in items) if len(items) > 10 else 0
    marks = [(stem, at) for at, item in enumerate(items) for stem in (stems(item) if isinstance(item, Name) else [""])]

    @cache
    def places(piece: str, position: int) -> list[int]:
        found = []
        for rank, value in _ranked(piece, position):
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

        readings = partial(cuts, text, _ITEM_GAP, len(items), room, work=work)
        return any(readings(fits)) and all(readings(fits_loosely))

    def test(text: str) -> bool:
        if not items:
            return any(stage in _EMPTY for stage in peelings(text))
        # A record tries every start of a long list. Those too short, or short of a name, need no search.
        if len(_DIGITS.findall(text)) < numerals or not _names_all(marks, len(items), text):
            return False
        for stage in stages(text):
            tally = _TALLY.search(stage)
            short = stage[: tally.start()] if tally and int(tally[1]) == len(items) else _IN_ORDER.sub("", stage)
            if is_list(stage) or (short != stage and is_list(short)):
                return True
        return False

    return test


def _names_all(marks: list[tuple[str, int]], count: int, text: str) -> bool:
    written = key(text)
    return len({index for stem, index in marks if stem in written}) == count


def _ranked(piece: str, position: int) -> Iterator[tuple[int, str]]:
    """The piece where it stands, and where a number on it such as `2.` or `2위` puts it."""
    yield position, piece
    if found := _RANK_BEFORE.fullmatch(piece):
        yield _ORDINALS.index(found[3]) if found[3] else int(found[1] or found[2]) - 1, found[4]
    if found := _RANK_AFTER.fullmatch(piece):
        yield int(found[2] or found[5]) - 1, f"{found[1]} ({found[3]})" if found[3] else found[1] or found[4]
