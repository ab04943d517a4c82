"""Matching one value, with the words and marks that may stand around it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from kopa_rewards.answers import Code, Date, Name, Number, Scalar, Text, Time
from kopa_rewards.glosses import is_gloss
from kopa_rewards.labels import is_label
from kopa_rewards.names import MARKS, is_affiliation, is_person, matches_name
from kopa_rewards.quantities import any_number, is_amount
from kopa_rewards.remarks import is_remark, offers, split_remark, states
from kopa_rewards.words import DOUBT, ROLE, describes, is_description

Place = Literal["alone", "item", "field"]
"""Where a value stands: by itself, in a list, or in a record."""

_ENDING = re.compile(
    r"(?:(?<!\.)\.|(?<=[가-힣])!|입니다|이었습니다|였습니다|이다|이었다|였다|이에요|예요|"
    r",? respectively|(?<=[0-9건명원개%일분])임)$"
)
_OPENING = re.compile(
    r"^(?:(?:최종 ?)?(?:정답|답변|답|결과)(?: ?[:=]|[은는] )|(?:the )?(?:final )?(?:answer|result)(?: ?[:=]| is:? )|"
    r"(?:there|it) (?:is|are|was|were) ) ?",
    re.I,
)
_QUOTED = re.compile(r"""["'`“‘「『《〈]([^"'`“”‘’「」『』《》〈〉]+)["'`”’」』》〉]""")
_BRACKETED = re.compile(r"\[([^\[\]]+)\]|\{([^{}]+)\}")
_EQUALS = re.compile(r" ?(?:[=≈≒]|,? (?:즉|i\.e\.),?) ?")
_OPERAND = "[0-9,.()| 건명개곳원]+"
_WORKING = re.compile(f"{_OPERAND}(?:[-+×*÷/]{_OPERAND})+%?")
_LABEL = re.compile(r"(?:[\w ·'\"‘’「」%]|\([가-힣A-Za-z ]+\)|(?<=[a-z])-)+")
_LABEL_END = re.compile(r"(?<![0-9 ])(?: ?[:=]|[은는] | (?:is|are|was|were) )\s?(?=.)")
_PARTICLE = re.compile("(?<=[^ ])(?:[이가의을를에]|으?로)$")
_SURE_NUMBER = re.compile("[0-9]|. ?[건명개곳표원]$")
_UNITLESS = re.compile("[0-9십백천만억조]$")
_NAMES_A_CODE = re.compile("(?:번호|코드|연락처|(?i:number|code))[가이]?$")
_WORDS_BEFORE, _WORDS_AFTER = 8, 3
_KINDS = ((Number, "숫자"), (Name, "이름"), (Code, "코드"), (Date, "날짜"), (Time, "시각"), (Text, "글"))
_ROUNDING = (
    r"(?:반올림한 정수|(?:반올림해 )?소수점 아래 [0-9]{1,2}자리(?:까지)?|rounded(?: to (?:an?|the nearest) "
    r"(?:integer|whole number))?|(?:rounded )?to (?:[0-9]{1,2}|one|two|three|four) decimal(?:s| places?))"
)
_ROUNDING_NOTE = re.compile(rf" ?\({_ROUNDING}\)$|, ?{_ROUNDING}(?=\)?$)")
_RANK = re.compile(r"[0-9](?: ?[위등](?![가-힣])|(?:st|nd|rd|th)\b)")
_AMOUNT_AFTER = re.compile(r"(.+?)(?: ?[:,] ?| - |,? with | )((?:약 )?[0-9][^:]*)")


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


def matches_scalar(expected: Scalar | Text, text: str, place: Place) -> bool:
    """Whether all of a flattened text states the value, and nothing else that could be an answer."""
    for stage in peelings(text):
        if _is(expected, stage):
            return True
        # A text that is a value as it stands has no second reading: `총백 20` is 120, and not also 20 with a noun.
        if isinstance(expected, Number | Time) and "~" not in stage and offers(expected, stage):
            return False
        bare = _without_form(expected, stage)
        if _is(expected, bare) or any(_is_with_remarks(expected, form, place) for form in {stage, bare}):
            return True
        if place != "item" and _is_result(expected, stage):
            return True
        if isinstance(expected, Name) and _is_romanised_first(expected, stage):
            return True
        if place != "field" and isinstance(expected, Name) and _is_with_amount(expected, stage):
            return True
    return place == "alone" and _is_in_a_phrase(expected, text)


def _is(expected: Scalar | Text, text: str) -> bool:
    if not (stated := states(expected, text)) or not isinstance(expected, Name):
        return stated
    # `만두 (5개)` is 만두 with a remark, so it is not also `만두(5개)` with other spacing.
    main, remark = split_remark(text := text.strip(MARKS)) or ("", "")
    respaced = main.endswith(" ") and main.strip() and text not in (expected.value, *expected.aliases)
    return not (respaced and is_remark(Name(main.strip()), main, remark))


def _without_form(expected: Scalar | Text, text: str) -> str:
    """The text without the words that it copies from the stated form, as in `숫자(4)`. A unit stays, to be checked."""
    kind = next(f"(?:{word}|{kind.__name__.lower()})" for kind, word in _KINDS if isinstance(expected, kind))
    if found := re.fullmatch(rf"{kind} ?\(([^()]+)\)( ?\(.+)?", text):
        text = found[1] + (found[2] or "")
    text = re.sub(rf"\({kind}\)$", "", text).rstrip()
    return _ROUNDING_NOTE.sub("", text) if isinstance(expected, Number) else text


def _is_with_remarks(expected: Scalar | Text, text: str, place: Place) -> bool:
    if isinstance(expected, Text):
        return False
    remarks: list[str] = []
    while len(remarks) < 3 and (parts := split_remark(text)):
        remarks.append(parts[1])
        # In a list, `(2위)` places the item. Among several values, square brackets hold one of them.
        if (place == "item" and _RANK.search(parts[1])) or (place != "alone" and text.endswith("]")):
            return False
        text = parts[0].rstrip()
        if any(_is(expected, main) for main in peelings(text)):
            glosses = isinstance(expected, Name) and sum(is_gloss(expected, remark) for remark in remarks)
            return glosses < 2 and all(is_remark(expected, parts[0], remark) for remark in remarks)
        if isinstance(expected, Number) and offers(expected, text):
            return False
    return False


def _is_romanised_first(expected: Name, text: str) -> bool:
    """`Han Seo-yun (한서윤)`: what stands outside the brackets is shown by its sound to be the same name."""
    main, remark = split_remark(text) or ("", "")
    return text.endswith(")") and is_gloss(expected, main.strip(), sounded=True) and matches_name(expected, remark)


def _is_with_amount(expected: Name, text: str) -> bool:
    """In `강남구: 12건` the amount is a remark. In a record it would be a second value for another field."""
    found = _AMOUNT_AFTER.fullmatch(text)
    return bool(found and matches_name(expected, found[1]) and is_amount(found[2]))


def _is_result(expected: Scalar | Text, text: str) -> bool:
    """`5 + 7 = 12` claims 12. The working is not evaluated, and every other side must be the number too."""
    if not isinstance(expected, Number) or len(sides := _EQUALS.split(text)) == 1:
        return False
    *steps, result = sides
    return _is(expected, result) and all(_WORKING.fullmatch(step) or _is(expected, step) for step in steps)


def without_label(expected: Scalar | Text, text: str) -> str | None:
    """What follows a label that nobody asked for, as in `법안 수: 12`, unless the label could change the answer."""
    # The longest label is tried first: in `가장 많은 곳은 강남구` the first 은 ends an adjective.
    for end in reversed(list(_LABEL_END.finditer(text, 0, 84))):
        if _LABEL.fullmatch(label := text[: end.start()]) and is_label(expected, label):
            return text[end.end() :]
    return None


def _is_in_a_phrase(expected: Scalar | Text, text: str) -> bool:
    """`상품은 모두 987개가 있습니다`. The longest run of words that is a value decides, so there is one reading."""
    like = any_number(expected) if isinstance(expected, Number) else expected
    for value in _runs(expected, text):
        if matches_scalar(like, value, "field"):
            return matches_scalar(expected, value, "field")
        if isinstance(expected, Time) and offers(expected, value):
            return False
    return False


def _runs(expected: Scalar | Text, text: str) -> Iterator[str]:
    """The text without a label, and without ever more of the words that only describe its value."""
    for stage in peelings(text):
        for phrase in filter(None, (stage, without_label(expected, stage))):
            yield phrase
            parts = split_remark(phrase)
            main = parts[0].rstrip() if parts else phrase
            words = peelings(main)[-1].split(" ") if parts else main.split(" ")
            for start in range(min(len(words), _WORDS_BEFORE + 1)):
                if start == 0 or (words[start][:1] not in "([" and _may_precede(expected, words[:start])):
                    for value in _without_last_words(expected, words[start:]):
                        if not isinstance(expected, Number) or _SURE_NUMBER.search(value):
                            yield value + phrase[len(main) :]


def _may_precede(expected: Scalar | Text, words: list[str]) -> bool:
    if isinstance(expected, Name):
        # A word before any name but a person's could be a part of another name.
        person = is_person(expected.value) and len(expected.value) > 2
        return person and all(ROLE.fullmatch(word) or is_affiliation(expected.value, word) for word in words)
    if isinstance(expected, Text) or (isinstance(expected, Code) and not _NAMES_A_CODE.search(words[-1])):
        return False
    return is_description(expected, " ".join(words))


def _without_last_words(expected: Scalar | Text, words: list[str]) -> Iterator[str]:
    yield " ".join(words)
    for end in range(len(words) - 1, max(0, len(words) - 1 - _WORDS_AFTER), -1):
        if (
            not isinstance(expected, Number | Date | Time)
            or not describes(expected, words[end])
            or words[end].endswith("요일")
            or (isinstance(expected, Number) and words[end].isascii())  # `split_nouns` has judged it.
        ):
            return
        # After a bare number, a word that we do not know could be its unit.
        if DOUBT.search(" ".join(words[end:])) or (isinstance(expected, Number) and _UNITLESS.search(words[end - 1])):
            return
        yield from dict.fromkeys((value := " ".join(words[:end]), _PARTICLE.sub("", value)))
