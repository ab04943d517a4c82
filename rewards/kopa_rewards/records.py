"""Matching a record, whose fields are told by their labels or else by their order."""

import re
from collections.abc import Callable, Iterator

from kopa_rewards.answers import Answer, Code, Date, Name, Number, Ranking, Record, SetOf, Time, write
from kopa_rewards.cutting import AND, MARK, SLACK, Work, cuts, is_a_number, room_for, stages
from kopa_rewards.dates import time_of_day
from kopa_rewards.labels import shortenings, split_predicate
from kopa_rewards.lists import list_matcher
from kopa_rewards.names import key
from kopa_rewards.scalars import matches_scalar, peelings, split_aside

_FIELD_GAP = re.compile(
    rf"(?:입니다)?\.?(?:{AND}?(?: ?(?:(?<![0-9]):|: |→|{MARK}) ?){{1,3}}{AND}?|{AND}|"
    r"(?:으로|로|에)[, ] ?| |(?=\())"
)
_NUMBERED = re.compile(r"\(?[0-9]{1,2}[.)] ")
_LABEL_END = re.compile(r" ?[:=] ?|[은는] | ")


def matches_record(expected: Record, text: str, work: Work) -> bool:
    return any(_is_record(expected, stage, work) for stage in stages(text))


def _is_record(expected: Record, text: str, work: Work) -> bool:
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
            elif any(is_a_number(values[index], value, "field") for value in offered):
                yield index, False

    room = max(room_for(value) + 2 * len(label) for label, value in expected.fields)
    return set(cuts(text, _FIELD_GAP, len(values), room, fits, work)) == {True}


def _field_matcher(expected: Answer, values: list[Answer], work: Work) -> Callable[[str], bool]:
    if isinstance(expected, SetOf | Ranking):
        return list_matcher(expected, work)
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
    for found in _LABEL_END.finditer(piece, 0, 2 * len(label) + SLACK):
        written, value = piece[: found.start()].replace("_", " "), piece[found.end() :].lstrip("\n")
        shorter = shortenings(written, label, record, opener) if found[0] != " " else ()
        if key(written) in names or any(key(short) in names for short in shorter):
            yield value
        elif isinstance(expected, Number) and (parts := split_aside(written)) and key(parts[0]) in names:
            same_unit = key(parts[1]) == key(expected.unit)
            yield value if same_unit else f"{value} ({parts[1]})"
    if (parts := split_aside(piece) or split_predicate(piece)) and key(parts[1].replace("_", " ")) in names:
        yield parts[0]
