"""Matching sets, rankings and records.

A comma may part two items, group thousands or belong to a name, so the text is not split first. Instead we look for
a way to cut all of it into the expected parts with only separators between. An extra candidate is then left over.
A text that also cuts into other numbers, as `백 이십 삼` does into 100 and 23 or 120 and 3, is a hedge.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from kopa_rewards.answers import Answer, Code, Date, Name, Number, Ranking, Record, SetOf, Time, write
from kopa_rewards.dates import time_of_day
from kopa_rewards.labels import shortenings, split_predicate
from kopa_rewards.names import key, stems
from kopa_rewards.quantities import any_number
from kopa_rewards.scalars import Place, matches_scalar, peelings, split_aside, without_label

Fits = Callable[[int, int, int], Iterable[tuple[int, bool]]]
"""Given a piece's start, its end and how many pieces precede it: the index of each part that it can stand for, and
whether it gives that part's expected value or another number."""

_SLACK = 60
"""How much longer than its canonical text a part may be written."""

_MARK = r"[,;|\n]|(?<![0-9])[/·]|[/·](?![0-9])|(?<=[^0-9,;:|] )-(?= )|(?<= )-(?= [^0-9])"
_AND = r"(?:\s?(?:및|그리고)\s?|\s(?:and|&)\s|\s?(?:와|과|이고|이며|하고|이랑|랑)\s|(?:이고|이며)(?=,))"
_ITEM_GAP = re.compile(rf"{_AND}?(?: ?(?:->|[>→]|{_MARK}) ?){{1,3}}{_AND}?|{_AND}| |(?<=[」』])(?=[「『])")
_FIELD_GAP = re.compile(
    rf"(?:입니다)?\.?(?:{_AND}?(?: ?(?:(?<![0-9]):|: |→|{_MARK}) ?){{1,3}}{_AND}?|{_AND}|"
    r"(?:으로|로|에)[, ] ?| |(?=\())"
)
_THOUSANDS = re.compile(r"(?<=[0-9]),[0-9]{3}(?![0-9])")
_SPACED_LIST = re.compile(r", | / |[;|\n]")
_BULLET = re.compile(r"^[-•*·] ", re.MULTILINE)
_ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째")
_RANK_BEFORE = re.compile(
    r"(?:\(([0-9]{1,3})\)|([0-9]{1,3})(?: ?(?:위|등|순위)(?:[은는] | ?[-:.,](?![0-9])| ?:)?|\)|[.:](?![0-9])"
    rf"| (?=[^0-9]))|({'|'.join(_ORDINALS)})[,:]?) ?(.+)",
    re.DOTALL,
)
_RANK_AFTER = re.compile(r"(.+?) ?\(([0-9]{1,3}) ?[위등]\)|(.+) ([0-9]{1,3}) ?[위등]")
_TALLY = re.compile(r"(?: ?\((?:총 ?)?|,? 총 ?)([0-9]{1,4}) ?(?:개사|개교|개|곳|명|건)\)?$")
_IN_ORDER = re.compile(r"(?: 순| ?순서)$")
_EMPTY = ("없음", "없다", "없습니다", "해당 없음", "∅", "\\emptyset", "{}", "[]")
_DIGITS = re.compile(r"[0-9]+")
_NUMBERED = re.compile(r"\(?[0-9]{1,2}[.)] ")
_LABEL_END = re.compile(r" ?[:=] ?|[은는] | ")


class _TangledError(Exception):
    pass


class _Work:
    """Bounds the search in steps rather than seconds, so that a verdict is the same on every machine."""

    def __init__(self, expected: Answer) -> None:
        self.left = 50_000 + 100 * _count(expected) ** 2 + 100 * len(write(expected))

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise _TangledError


def matches(expected: Answer, text: str) -> bool:
    """Whether a flattened text is the expected answer."""
    if not isinstance(expected, Record | SetOf | Ranking):
        return matches_scalar(expected, text, "alone")
    work = _Work(expected)
    try:
        if isinstance(expected, Record):
            return any(_matches_record(expected, stage, work) for stage in _stages(text))
        test = _list_matcher(expected, work)
        unlabelled = without_label(expected.items[0], text) if expected.items else None
        return test(text) or bool(unlabelled and test(unlabelled.strip()))
    except _TangledError:
        return False


def _count(answer: Answer) -> int:
    if isinstance(answer, Record):
        return sum(_count(value) for _, value in answer.fields)
    return len(answer.items) if isinstance(answer, SetOf | Ranking) else 1


def _stages(text: str) -> Iterator[str]:
    # One leading dash may be a minus sign. A dash on every line is a bullet.
    if len(_BULLET.findall(text)) > 1:
        text = _BULLET.sub("", text)
    for stage in peelings(text.rstrip(";,") or text):
        yield stage
        if stage.startswith("(") and stage.endswith(")"):
            yield stage[1:-1].strip()


def _room(answer: Answer) -> int:
    if isinstance(answer, SetOf | Ranking):
        return _SLACK + sum(map(_room, answer.items))
    aliases = answer.aliases if isinstance(answer, Name) else ()
    return _SLACK + 2 * len(write(answer)) + max(map(len, aliases), default=0)


def _cuts(text: str, gap: re.Pattern[str], parts: int, room: int, fits: Fits, work: _Work) -> Iterator[bool]:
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


def _is_a_number(part: Answer, text: str, place: Place) -> bool:
    """Whether the part is a number, and the text any number in its unit."""
    return isinstance(part, Number) and matches_scalar(any_number(part.unit), text, place)


def _list_matcher(expected: SetOf | Ranking, work: _Work) -> Callable[[str], bool]:
    """A test of texts, which remembers its work: a record tries many that start alike."""
    items, ordered = expected.items, isinstance(expected, Ranking)
    room = max(map(_room, items), default=0)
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
            if _is_a_number(items[position], piece := text[start:end], "item"):
                yield position, bool(places(piece, position))

        cuts = partial(_cuts, text, _ITEM_GAP, len(items), room, work=work)
        return any(cuts(fits)) and all(cuts(fits_loosely))

    def test(text: str) -> bool:
        if not items:
            return any(stage in _EMPTY for stage in peelings(text))
        # A record tries every start of a long list. Those too short, or short of a name, need no search.
        if len(_DIGITS.findall(text)) < numerals or not _names_all(marks, len(items), text):
            return False
        for stage in _stages(text):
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
        yield int(found[2] or found[4]) - 1, found[1] or found[3]


def _matches_record(expected: Record, text: str, work: _Work) -> bool:
    values = [value for _, value in expected.fields]
    tests = [_field_matcher(value, values, work) for value in values]
    fenced = _lists_run_together(values)

    def fits(start: int, end: int, position: int) -> Iterator[tuple[int, bool]]:
        work.spend(5 * len(values) + (end - start) // 20)
        opener = text[:start].rstrip(" ")[-1:] or ";"
        offers: dict[int, list[str]] = {}
        for piece in _unbracketed(text[start:end]):
            if fenced and ";" in piece and not any(";" in write(value) for value in values):
                continue
            for index in range(len(values)):
                offers.setdefault(index, []).extend(_labelled(piece, expected, index, opener))
            if not fenced or text[start] in "[{(" or opener in ";\n|":
                offers[position].append(piece)
        for index, offered in offers.items():
            if any(map(tests[index], offered)):
                yield index, True
            elif any(_is_a_number(values[index], value, "field") for value in offered):
                yield index, False

    room = max(_room(value) + 2 * len(label) for label, value in expected.fields)
    return set(_cuts(text, _FIELD_GAP, len(values), room, fits, work)) == {True}


def _field_matcher(expected: Answer, values: list[Answer], work: _Work) -> Callable[[str], bool]:
    if isinstance(expected, SetOf | Ranking):
        return _list_matcher(expected, work)
    assert not isinstance(expected, Record), "records do not nest"
    scalar = expected
    numbers = [value for value in values if isinstance(value, Number)]

    def test(text: str) -> bool:
        if isinstance(scalar, Date) and any(_rivals_a_field(time_of_day(part), values) for part in _parts(text)):
            return False
        # `위원회: A (12건); 건수: 12` says the same count twice.
        parts = split_aside(text) if isinstance(scalar, Name) else None
        if parts and any(matches_scalar(number, parts[1], "field") for number in numbers):
            return matches_scalar(scalar, parts[0], "field") or matches_scalar(scalar, text, "field")
        return matches_scalar(scalar, text, "field")

    return test


def _parts(text: str) -> Iterator[str]:
    for stage in peelings(text):
        yield from split_aside(stage) or (stage,)


def _rivals_a_field(clock: str | None, values: list[Answer]) -> bool:
    """Whether a date's time of day would be a second value for a time or a code that the record asks for."""
    if not clock or clock == "00:00:00":
        return False
    asked = [value for value in values if isinstance(value, Time) or (isinstance(value, Code) and clock.isdigit())]
    return bool(asked) and not any(matches_scalar(value, clock, "field") for value in asked)


def _lists_run_together(values: list[Answer]) -> bool:
    """Whether a list's items could pass for the next field's. `A, B, C` then does not say where one ends."""
    kinds: list[set[type]] = [
        set(map(type, value.items)) if isinstance(value, SetOf | Ranking) else {type(value)} for value in values
    ]
    return any(
        isinstance(value, SetOf | Ranking) and kinds[index] & kind
        for index, value in enumerate(values)
        for kind in kinds[:index] + kinds[index + 1 :]
    )


def _unbracketed(piece: str) -> Iterator[str]:
    """The piece, and the piece without the brackets of `A (12건)` or `A (12건, 3%)`."""
    yield piece
    opened = piece.removeprefix("(")
    for inner in dict.fromkeys((opened, piece.removesuffix(")"), opened.removesuffix(")"))):
        if inner != piece:
            yield inner.strip()


def _labelled(piece: str, record: Record, index: int, opener: str) -> Iterator[str]:
    """The value that the piece gives under a field's label."""
    label, expected = record.fields[index]
    # The unit in a label such as `매출액(억 원)` may be left out, or added.
    names = {key(name.replace("_", " ")) for name in (label, (split_aside(label) or (label,))[0])}
    if numbered := _NUMBERED.match(piece):
        names |= {key(numbered[0] + name) for name in names}
    for found in _LABEL_END.finditer(piece, 0, 2 * len(label) + _SLACK):
        written, value = piece[: found.start()].replace("_", " "), piece[found.end() :].lstrip("\n")
        shorter = shortenings(written, label, record, opener) if found[0] != " " else ()
        if key(written) in names or any(key(short) in names for short in shorter):
            yield value
        elif isinstance(expected, Number) and (parts := split_aside(written)) and key(parts[0]) in names:
            same_unit = key(parts[1]) == key(expected.unit)
            yield value if same_unit else f"{value} ({parts[1]})"
    if (parts := split_aside(piece) or split_predicate(piece)) and key(parts[1].replace("_", " ")) in names:
        yield parts[0]
