"""Matching a record, whose fields are told by their labels or else by their order."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from kopa_rewards import english
from kopa_rewards.answers import Answer, Code, Date, Decline, Number, Ranking, Record, SetOf, Time, write
from kopa_rewards.dates import time_of_day
from kopa_rewards.labels import field_named
from kopa_rewards.lists import AND, MARK, SLACK, Work, cuts, is_a_number, list_matcher, room_for, stages
from kopa_rewards.names import key
from kopa_rewards.quantities import split_nouns
from kopa_rewards.remarks import LONGEST, offers, parts_of, remarks_in, split_remark
from kopa_rewards.scalars import matches_scalar, peelings
from kopa_rewards.units import is_measure, names_the_unit
from kopa_rewards.words import ACTS, is_description

_FIELD_GAP = re.compile(
    rf",? with |(?:입니다)?\.?(?:{AND}?(?: ?(?:(?<![0-9]):|: |→|{MARK}) ?){{1,3}}{AND}?|{AND}|"
    r"(?:으로|로|에)[, ] ?| |(?=\())"
)
_FIRM_END = re.compile(r"$| ?[;|\n]|, | and ")
_NEXT_WORDS = re.compile("(?: (?!and |with )[A-Za-z-]+){1,3}")
_ENGLISH_NOUNS = re.compile(r"(?<=[0-9])(?: [A-Za-z-]+)+$")
_NOUNS_FIRST = re.compile(r"([가-힣 ]+?) ((?:약 )?[-+]?[0-9].*)")
_PREDICATE = re.compile(f"(.+[명건표곳개])(?:[이가] ?| )({ACTS})(?:함|됨|(?:했|하였|됐|되었)(?:다|습니다|음))?\\.?")
_ASIDE = re.compile(r"(.+?) ?\(([^()]+)\)")
_NUMBERED = re.compile(r"\(?[0-9]{1,2}[.)] ")
_LABEL_END = re.compile(r" ?[:=] ?|[은는] | (?:is|are|was|were) | ")


def matches_record(expected: Record, text: str, work: Work) -> bool:
    return any(_is_record(expected, stage, work) for stage in stages(text))


def _is_record(expected: Record, text: str, work: Work) -> bool:
    values = [value for _, value in expected.fields]
    tests = [_field_matcher(value, values, work) for value in values]
    fenced = _lists_run_together(values)

    def disputes(index: int, value: str, labelled: bool) -> bool:
        """Whether a remark on the value gives some field another value, or is the wrong label for it."""
        own = key(write(values[index]))
        remarks = [remark for remark in remarks_in(value) if f"({key(remark)})" not in own]
        for part in chain.from_iterable(map(parts_of, remarks)):
            if isinstance(field := values[index], Number) and names_the_unit(part, field.unit):
                continue
            claims = list(_labelled(part, expected, ";")) if re.search("[0-9:=]", part) else []
            claims += [
                (at, part) for at, other in enumerate(values) if not isinstance(other, Time) and offers(other, part)
            ]
            if claims and not any(tests[at](claim) for at, claim in claims):
                return True
            if not labelled and _is_a_wrong_label(part, expected, index):
                return True
        return False

    def fits(start: int, end: int, position: int) -> Iterator[tuple[int, bool]]:
        work.spend(5 * len(values) + (end - start) // 20)
        opener = text[:start].rstrip(" ")[-1:] or ";"
        offered: dict[int, list[tuple[str, bool]]] = {}
        for piece in _unbracketed(text[start:end]):
            if fenced and ";" in piece and not any(";" in write(value) for value in values):
                continue
            # In `ayes: 150 abstentions: 20` the noun is the next label, and no counter.
            if re.match(" ?[:=]| [0-9]", text[end : end + 2]) and _counter_of(piece):
                continue
            for index, value in _labelled(piece, expected, opener):
                offered.setdefault(index, []).append((value, True))
            if _FIRM_END.match(text, end):
                for index, value in _described(piece, expected, opener):
                    offered.setdefault(index, []).append((value, True))
            placed = not fenced or text[start] in "[{(" or opener in ";\n|"
            after = found[0] if (found := _NEXT_WORDS.match(text, end)) else ""
            if placed and not _is_named_otherwise(piece, after, expected, position, set(offered)):
                offered.setdefault(position, []).append((piece, False))
        for index, candidates in offered.items():
            # The longest text that is a number decides, so that a piece has one reading for a field.
            for value, labelled in sorted(candidates, key=lambda candidate: -len(candidate[0])):
                right = tests[index](value)
                if right or is_a_number(values[index], value, "field"):
                    if not disputes(index, value, labelled):
                        yield index, right
                    break

    room = max(room_for(value) + 2 * len(label) for label, value in expected.fields) + LONGEST * ("(" in text)
    return set(cuts(text, _FIELD_GAP, len(values), room, fits, work)) == {True}


def _counter_of(piece: str) -> str:
    """The English words that end a piece after its number, unless they are a measure."""
    found = _ENGLISH_NOUNS.search(piece)
    return found[0].strip() if found and not is_measure(found[0].split()[-1]) else ""


def _is_named_otherwise(piece: str, after: str, record: Record, position: int, named: set[int]) -> bool:
    """Whether English words keep a number from being the field whose place it has, as in `20 noes, 150 ayes`.

    The words `after` the piece count too. `named` holds the fields that the piece has a label of.
    """
    if not re.search("[A-Za-z]", piece + after):
        return False
    numbers = {at for at, (_, value) in enumerate(record.fields) if isinstance(value, Number)}
    if not isinstance(value := record.fields[position][1], Number) or len(numbers) < 2:
        return False
    if english.WORD.match(piece) and named - {position}:
        return True
    words = re.findall("[A-Za-z]+", re.sub(r"\(.*\)", "", piece) + after)
    own, *others = (set(map(english.stem, record.fields[at][0].split())) for at in (position, *numbers - {position}))
    foreign = set().union(*others) - own - set(map(english.stem, english.SPARE))
    if any(english.stem(word) in foreign and not is_measure(word) for word in words):
        return True
    nouns = split_nouns(value, piece)[1] or _counter_of(piece).split()
    if not nouns or (index := field_named(" ".join(nouns), record)) == position:
        return False
    return index in numbers or not all(english.is_general(value, noun) for noun in nouns)


def _is_a_wrong_label(part: str, record: Record, position: int) -> bool:
    """Where only order tells two fields apart, the word in `150명(기권)` is a label, and a wrong one."""
    value = record.fields[position][1]
    if sum(kind_of(other) is kind_of(value) for _, other in record.fields) == 1:
        return False
    fields = {field_named(words, record) for words in (part, *part.split(" "))} - {None}
    if fields or not isinstance(value, Number | Date | Time):
        return bool(fields - {position})
    if isinstance(value, Number) and english.WORD.fullmatch(part):
        return not english.is_general(value, part)
    return bool(re.fullmatch("[가-힣]{2,}", part)) and not matches_scalar(value, f"{write(value)} {part}", "field")


def kind_of(value: Answer) -> type:
    return Number if isinstance(value, Number) else type(value)


def _field_matcher(expected: Answer, values: list[Answer], work: Work) -> Callable[[str], bool]:
    if isinstance(expected, SetOf | Ranking):
        return list_matcher(expected, work)
    assert not isinstance(expected, Record | Decline), "a record holds neither"
    return lambda text: (
        matches_scalar(expected, text, "field") and not (isinstance(expected, Date) and _has_a_rival_time(text, values))
    )


def _has_a_rival_time(date: str, values: list[Answer]) -> bool:
    """Whether a date's time of day would be a second value for a time or a code that the record asks for."""
    clocks = {time_of_day(part.strip()) for stage in peelings(date) for part in split_remark(stage) or (stage,)}
    for clock in filter(None, clocks - {"00:00:00"}):
        asked = [value for value in values if isinstance(value, Time) or (isinstance(value, Code) and clock.isdigit())]
        if asked and not any(matches_scalar(value, clock, "field") for value in asked):
            return True
    return False


def _lists_run_together(values: list[Answer]) -> bool:
    """Whether a list's items could pass for the next field's. `A, B, C` then does not say where one ends."""
    kinds: list[set[type]] = [
        set(map(kind_of, value.items)) if isinstance(value, SetOf | Ranking) else {kind_of(value)} for value in values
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


def _described(piece: str, record: Record, opener: str) -> Iterator[tuple[int, str]]:
    """Values with a label after them, `19:22 출발`, or with nouns after their label, `주식 수: 보통주 500주`."""
    last = piece.rpartition(" ")[2]
    words = piece.split(" ")
    for cut in range(max(1, len(words) - (4 if last.isascii() else 1)), len(words)):
        value, label = " ".join(words[:cut]), " ".join(words[cut:])
        if re.search("[0-9]", value) and (index := field_named(label, record, " ")) is not None:
            # A label may hold a unit, as `fine in won` does. After a number that word is still the unit.
            yield index, piece if last.isascii() and is_measure(words[cut]) else value
    label, _, phrase = piece.partition(": ")
    if (found := _NOUNS_FIRST.fullmatch(phrase)) and (index := field_named(label, record, opener)) is not None:
        named = {field_named(word, record) for word in found[1].split(" ")}
        if (
            isinstance(field := record.fields[index][1], Number)
            and is_description(field, found[1])
            and named <= {None, index}
        ):
            yield index, found[2]


def _labelled(piece: str, record: Record, opener: str) -> Iterator[tuple[int, str]]:
    """The values that the piece gives under labels, each with the index of its field."""
    numbered = _NUMBERED.match(piece)
    for found in _LABEL_END.finditer(piece, 0, 2 * max(len(label) for label, _ in record.fields) + SLACK):
        written, value = piece[: found.start()], piece[found.end() :].lstrip("\n")
        for label in (written, written[numbered.end() :]) if numbered else (written,):
            if (index := field_named(label, record, opener)) is not None:
                yield index, value
            elif (aside := _ASIDE.fullmatch(label)) and (index := field_named(aside[1], record, opener)) is not None:
                # A label's brackets, as in `매출액(억 원)`, are checked as a remark on the value.
                field = record.fields[index][1]
                same_unit = isinstance(field, Number) and key(aside[2]) == key(field.unit)
                yield index, value if same_unit else f"{value} ({aside[2].strip()})"
    if pair := _PREDICATE.fullmatch(piece) or _ASIDE.fullmatch(piece):
        before, after = pair[1], pair[2].strip()
        if (index := field_named(after, record, " ")) is not None:
            yield index, before
        # In `편의점(98)` nothing but a label stands outside the brackets, so they hold the value and not a remark.
        if (index := field_named(before, record, " ")) is not None and isinstance(record.fields[index][1], Number):
            yield index, after
