"""Matching one value, with the words and marks that may stand around it."""

import re
from functools import lru_cache
from typing import Literal

from kopa_rewards.answers import Code, Date, Name, Number, Scalar, Text, Time
from kopa_rewards.dates import matches_date, matches_time
from kopa_rewards.labels import HEDGING, is_noun, split_predicate
from kopa_rewards.names import key, matches_code, matches_name
from kopa_rewards.numerals import read_numeral
from kopa_rewards.quantities import AnyNumber, any_number, approximates, is_amount, matches_number
from kopa_rewards.units import COUNTED

Place = Literal["alone", "item", "field"]
"""Where a value stands: by itself, in a list, or in a record."""

_ENDING = re.compile(
    r"(?:(?<!\.)\.|(?<=[가-힣])!|입니다|이었습니다|였습니다|이다|이었다|였다|이에요|예요|(?<=[0-9건명원개%일분])임)$"
)
_OPENING = re.compile(r"^(?:(?:최종 ?)?(?:정답|답변|답|결과)(?: ?[:=]|[은는] )|(?:final )?answer ?[:=]) ?", re.I)
_QUOTED = re.compile(r"""["'`“‘「『《〈]([^"'`“”‘’「」『』《》〈〉]+)["'`”’」』》〉]""")
_BRACKETED = re.compile(r"\[([^\[\]]+)\]|\{([^{}]+)\}")
_ASIDE = re.compile(r"(.+?) ?\(([^()]+)\)")
_EQUALS = re.compile(r" ?(?:[=≈≒]|,? 즉,?) ?")
_OPERAND = "[0-9,.()| 건명개곳원]+"
_WORKING = re.compile(f"{_OPERAND}(?:[-+×*÷/]{_OPERAND})+%?")
_BASIS = re.compile(r"(?:[가-힣 ]|[0-9]+(?:년|월|일|대|분기|째|자리))*(?:기준|반올림)")
_LABEL = re.compile(r"((?:[가-힣A-Za-z_ ]|[0-9]+(?:년|월|대|분기))+?) ?(?:[:=]|[은는] ) ?(.+)", re.DOTALL)
_NOUNS = COUNTED.replace(" ", "|")
# Before a name, any other label could be a second candidate.
_NAME_LABEL = re.compile(
    "이름|성명|명칭|목록|명단|순위|순서|(?:대표 ?)?발의자|"
    f"(?:소관 ?|상임)?(?:{_NOUNS})(?: ?(?:명|이름|목록|명단|순위))?"
)
_NOUN_FIRST = re.compile(r"((?:[가-힣]+ ){1,4}?)((?:약 |마이너스 )?[^가-힣].*|[가-힣]+ ?[건명개곳표원])")
_NOUN_LAST = re.compile(r"(.*[0-9] ?[건명개곳대])의? ([가-힣]+)")
_KINDS = {Number: "숫자", AnyNumber: "숫자", Name: "이름", Code: "코드", Date: "날짜", Time: "시각", Text: "글"}
_ROUNDING = r"(?:반올림한 정수|(?:반올림해 )?소수점 아래 [0-9]{1,2}자리(?:까지)?)"
_ROUNDING_NOTE = re.compile(rf" ?\({_ROUNDING}\)$|, ?{_ROUNDING}(?=\)?$)")
_REMARK = re.compile(r"(.+?)(?: ?[:,] ?| - | )((?:약 )?[0-9][^:]*)")


@lru_cache(maxsize=4096)
def peelings(text: str) -> tuple[str, ...]:
    """The text, then the text with ever more of its sentence and quotes taken off.

    Every stage is kept, because a name may itself end in what looks like an ending.
    """
    stages = [text]
    while len(stages) < 8:
        quoted = _QUOTED.fullmatch(text) or _BRACKETED.fullmatch(text)
        options = (_OPENING.sub("", text), _ENDING.sub("", text), quoted[quoted.lastindex or 0] if quoted else text)
        if not (text := next((option.strip() for option in options if option != text), "")):
            break
        stages.append(text)
    return tuple(stages)


def split_aside(text: str) -> tuple[str, str] | None:
    """`A (B)` as its two parts."""
    found = _ASIDE.fullmatch(text) if text.endswith(")") else None
    return (found[1], found[2].strip()) if found else None


def matches_scalar(expected: Scalar | Text, text: str, place: Place) -> bool:
    """Whether all of a flattened text states the value, and nothing else that could be an answer."""
    for stage in peelings(text):
        if _is(expected, stage):
            return True
        # A text that is a number as it stands has no second reading: `총백 20` is 120, and not also 20 with a noun.
        if isinstance(expected, Number) and _is(any_number(expected.unit), stage):
            return False
        if _is_with_aside(expected, stage):
            return True
        if (bare := _without_form(expected, stage)) != stage and (
            _is(expected, bare) or _is_with_aside(expected, bare)
        ):
            return True
        if place != "item" and _is_result(expected, stage):
            return True
        if place != "field" and isinstance(expected, Name) and _is_with_amount(expected, stage):
            return True
        if place == "alone" and (value := without_label(expected, stage)) and matches_scalar(expected, value, "field"):
            return True
    return False


def _is(expected: Scalar | Text, text: str) -> bool:
    match expected:
        case Number():
            return matches_number(expected, text)
        case Name():
            return matches_name(expected, text)
        case Code():
            return matches_code(expected, text)
        case Date():
            return matches_date(expected, text)
        case Time():
            return matches_time(expected, text)
        case Text(reference):
            return key(reference) == key(text)


def _without_form(expected: Scalar | Text, text: str) -> str:
    """The text without the words that it copies from the stated form, as in `숫자(4)`. A unit stays, to be checked."""
    kind = _KINDS[type(expected)]
    if found := re.fullmatch(rf"{kind} ?\(([^()]+)\)( ?\(.+)?", text):
        text = found[1] + (found[2] or "")
    text = text.removesuffix(f"({kind})").rstrip()
    return _ROUNDING_NOTE.sub("", text) if isinstance(expected, Number) else text


def _is_with_aside(expected: Scalar | Text, text: str) -> bool:
    if not (parts := split_aside(text)):
        return False
    main, aside = parts[0], parts[1].removeprefix("즉").lstrip(" ,=")
    if not _is(expected, main):
        return isinstance(expected, Number) and approximates(expected, main, aside) and _is(expected, aside)
    if _is(expected, aside):
        return True
    if isinstance(expected, Number) and key(aside) == key(f"{expected.unit} 단위"):
        return key(main).endswith(key(expected.unit))
    is_basis = _BASIS.fullmatch(aside) and not HEDGING.search(aside)
    return isinstance(expected, Number) and bool(is_basis or approximates(expected, aside, main))


def _is_with_amount(expected: Name, text: str) -> bool:
    """In `강남구 (12건)` the amount is a remark. In a record it would be a second value for another field."""
    remarks = (_REMARK.fullmatch(text), _ASIDE.fullmatch(text))
    return any(found and matches_name(expected, found[1]) and is_amount(found[2]) for found in remarks)


def _is_result(expected: Scalar | Text, text: str) -> bool:
    """`5 + 7 = 12` claims 12. The working is not evaluated, and every other side must be the number too."""
    if not isinstance(expected, Number) or len(sides := _EQUALS.split(text)) == 1:
        return False
    *steps, result = sides
    return _is(expected, result) and all(_WORKING.fullmatch(step) or _is(expected, step) for step in steps)


def without_label(expected: Scalar | Text, text: str) -> str | None:
    """What follows a label that nobody asked for, as in `법안 수: 12`, unless the label could change the answer."""
    if isinstance(expected, Number) and not _LABEL.fullmatch(text):
        if (found := _NOUN_FIRST.fullmatch(text)) and all(map(is_noun, found[1].split())):
            return found[2]
        if (found := _NOUN_LAST.fullmatch(text)) and is_noun(found[2]):
            return found[1]
        return parts[0] if (parts := split_predicate(text)) else None
    if not (found := _LABEL.fullmatch(text)) or HEDGING.search(found[1]):
        return None
    if (numeral := read_numeral(found[1][:40])) and not numeral[1]:
        return None
    if isinstance(expected, Name | Text) and not _NAME_LABEL.fullmatch(found[1]):
        return None
    return found[2]
