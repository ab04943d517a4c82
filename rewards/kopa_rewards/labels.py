"""Labels: which field of a record one names, and whether one before a lone value is harmless."""

import re
from functools import lru_cache
from itertools import filterfalse

from kopa_rewards import english
from kopa_rewards.answers import Name, Number, Record, Scalar, Text, scalars_of
from kopa_rewards.names import company, is_affiliation, is_person, key, matches_name
from kopa_rewards.quantities import values_of
from kopa_rewards.words import (
    DESCRIBING,
    DOUBT,
    HEDGING,
    MODIFIER,
    NOUN,
    ROLE,
    VOCABULARY,
    all_known,
    are_nouns,
    is_noun,
)

_NOUN_ASKED = re.compile(
    r"어[느떤] (\w+?)[이가은는을를의에인입]|(\w+)(?:[은는이가] (?:어디|무엇|누구|뭐)|의 이름|[을를] (?:알려|찾아))"
)
_SPARE = frozenset(("수", "개수", "갯수", "건수", "총", "전체", "값", "수치", "이름", "날", "날짜", "일자", "곳", "것"))
_SPARE |= english.SPARE | set(map(english.stem, english.SPARE))
_NEGATIONS = frozenset(("not", "non", "without", "excluding"))
_SYNONYMS = {
    **dict.fromkeys(("최댓값", "최대값", "최고", "최고값", "최대치"), "최대"),
    **dict.fromkeys(("최솟값", "최소값", "최저", "최저값", "최소치"), "최소"),
    **dict.fromkeys(("합", "총합", "총계"), "합계"),
    **{"전화번호": "연락처", "대표이사": "대표"},
    **dict.fromkeys(("max", "highest"), "maximum"),
    **dict.fromkeys(("min", "lowest"), "minimum"),
    **dict.fromkeys(("avg", "average"), "mean"),
    **{"telephone": "phon", "sum": "total"},
}
_SUFFIX = re.compile("(?<=..)(?:[수표명권값일자한된]|일자|자[수명]|받은)$|(?<=역)명$|(?<=..[^회동발])의$")
_COMPOUND = re.compile(f"({NOUN.pattern})({NOUN.pattern}|코드|번호)")


def is_label(expected: Scalar | Text, label: str) -> bool:
    """Whether what precedes a colon, or 은 or 는, only says what the value is."""
    label = DESCRIBING.sub("", label)
    if HEDGING.search(label) or DOUBT.search(label) or not (words := re.findall(r"[\w%]+", label)):
        return False
    *first, head = words
    if isinstance(expected, Text):
        return bool(ROLE.fullmatch(label))
    if isinstance(expected, Name) and label.isascii():
        asked = re.findall(r"\b[Ww]h(?:ich|at) (\w+)", expected.wording.question)
        kinds = (ROLE.fullmatch(word) or english.stem(word) in map(english.stem, asked) for word in words)
        return any(kinds) and all(english.is_known(expected, word) for word in words)
    if isinstance(expected, Name):
        # The question may name the rivals, so a label must end in the kind of thing that it asks for.
        nouns = {noun for pair in _NOUN_ASKED.findall(expected.wording.question) for noun in pair}
        kind = head.removesuffix("명")
        heads = bool(ROLE.fullmatch(head)) or kind in nouns - {""} or (len(kind) > 1 and expected.value.endswith(kind))
        return heads and not any(_is_rival(expected, word) for word in words) and all_known(expected, first)
    if isinstance(expected, Number) and any(
        values_of(expected, word) for word in filterfalse(MODIFIER.fullmatch, words)
    ):
        return False
    return is_noun(head) and english.may_lead(head) and all_known(expected, words)


def _is_rival(expected: Name, word: str) -> bool:
    """Whether a word is shaped like the name, and so a second candidate: two people, or 강남구 and 서초구."""
    name, other = company(expected.value)[0], company(word)[0]
    harmless = name.endswith(other) or VOCABULARY.fullmatch(other) or is_affiliation(name, other)
    alike = other[-1] == name[-1] or (is_person(name) and is_person(other) and len(other) == 3)
    return alike and not harmless and not matches_name(expected, word)


def field_named(written: str, record: Record, opener: str = ";") -> int | None:
    """The one field that a written label can mean. It may leave words of the label out or add some, but not both.

    `opener` is the mark before the label. After a weak one, an added word could belong to the field before.
    """
    index, unknown = _nearest(written.replace("_", " "), tuple(label.replace("_", " ") for label, _ in record.fields))
    return index if all(_is_spare(word, record, opener) for word in unknown) else None


@lru_cache(maxsize=4096)
def _nearest(written: str, labels: tuple[str, ...]) -> tuple[int | None, list[str]]:
    """The index of the label, and the added words that are not known to be plain nouns."""
    for spellings in (labels, [label.partition("(")[0] for label in labels]):
        if same := [index for index, label in enumerate(spellings) if key(label) == key(written)]:
            return same[0] if len(same) == 1 else None, []
    known = "|".join(re.escape(word) for label in labels for word in label.split() if len(word) > 1)
    written = re.sub(f"(?<![^ ])({known})(?=(?:{known})(?![^ ]))", r"\1 ", written) if known else written
    said = _words(written)
    asked = [_words(label.partition("(")[0]) for label in labels]
    near = [index for index, words in enumerate(asked) if words - _SPARE and words - _SPARE == said - _SPARE]
    near = near or [index for index, words in enumerate(asked) if _overlap(said, words)]
    if len(near) != 1 or (asked[near[0]] - said) & _NEGATIONS:
        return None, []
    others = frozenset().union(*(words for index, words in enumerate(asked) if index != near[0])) - _SPARE
    added = [word for word in written.split(" ") if not _words(word) <= asked[near[0]] | _SPARE]
    if any(other in word for word in added for other in others):
        return None, []
    # The label's own words stand as a plain noun, so that `최대 수용 인원` describes and `수용 인원 최대` bounds.
    phrase = [word if word in added else "항목" for word in written.split(" ") if word.lower() not in _SPARE]
    if added and not are_nouns(" ".join([*phrase, "수"])):
        return None, []
    return near[0], [word for word in added if not NOUN.fullmatch(word)]


@lru_cache(maxsize=4096)
def _words(label: str) -> frozenset[str]:
    words: list[str] = []
    for word in map(key, re.sub("(?<=[A-Za-z])-(?=[A-Za-z])", " ", label).split()):
        found = None if NOUN.fullmatch(word) else _COMPOUND.fullmatch(word)
        words += found.groups() if found else [_SYNONYMS.get(word) or english.stem(_SUFFIX.sub("", word))]
    return frozenset(words)


def _overlap(said: frozenset[str], asked: frozenset[str]) -> bool:
    if said - _SPARE and asked - _SPARE:
        said, asked = said - _SPARE, asked - _SPARE
    return bool(said and asked) and (said <= asked or asked <= said)


def _is_spare(word: str, record: Record, opener: str) -> bool:
    """Whether an added word can be neither the end of the field before nor a rival of an asked name."""
    values = scalars_of(record)
    names = [value for value in values if isinstance(value, Name)]
    if opener not in (";\n|" if names else ";\n|,") or any(_is_rival(name, word) for name in names):
        return False
    return bool(re.fullmatch(f"최[대소고저]|{english.SUPERLATIVE}", word, re.I)) or all(
        all_known(value, [word]) for value in values
    )
