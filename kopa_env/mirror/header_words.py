"""What a column's header says, apart from how a portal words it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kopa_env.mirror.units import ASIDE, plain, unit_of
from kopa_env.support.documents import Model, read_document

_NOTATION = re.compile(r".*[,:].*|[ymdhs./]+|wgs84|한글|국문|코드|숫자")
_HOUR = re.compile(r"^0?(\d+)시\d+시")
"""04시-05시, once its dash is gone."""
_NAME = re.compile("(명칭|이름|(?<![설서])명)$")
_ENDINGS = ((re.compile("(?<![요휴])일$"), "일자"), (re.compile("(?<=..)(개수|수|값)$"), ""))


class _Vocabulary(Model):
    same: tuple[tuple[str, ...], ...]
    idle: tuple[str, ...]
    things: tuple[str, ...]
    settings: tuple[str, ...]


class HeaderMeaning(NamedTuple):
    known: tuple[str, ...]
    """The vocabulary's words, sorted."""
    rest: str
    """The other letters, in order."""


def without_units(header: str) -> str:
    """A header without the asides that only say how it is measured or written. Others, such as `(영문)`, stay."""
    return ASIDE.sub(
        lambda aside: "" if unit_of(aside[1]) or _NOTATION.fullmatch(plain(aside[1])) else aside[0], header
    )


def is_name(header: str) -> bool:
    return bool(_NAME.search(plain(ASIDE.sub("", header))))


def subject_of(labels: Iterable[str]) -> tuple[str, ...]:
    """The words for what a table's rows are about: 주차장 and 주차, where one of its first labels is 주차장명."""
    stems = [_NAME.sub("", plain(ASIDE.sub("", label))) for label in labels if is_name(label)]
    stem = next((stem for stem in stems if stem not in _vocabulary().settings), None)
    if not stem:
        return ()
    return (stem, *(stem[:size] for size in range(len(stem) - 1, 1, -1)), *_vocabulary().things)


@lru_cache(4096)
def meaning(header: str, subject: tuple[str, ...] = ()) -> HeaderMeaning:
    """Equal for 승차총승객수 and 승차 인원. Given the table's `subject`, also for 기본 주차 요금 and 기본 요금."""
    text = re.sub(r"\W", "", _NAME.sub("", plain(ASIDE.sub("", header))) + "".join(map(plain, ASIDE.findall(header))))
    text = _HOUR.sub(r"\1시대", text)
    pattern, usual = _spellings()
    text = pattern.sub(lambda word: usual[word[0]] or word[0], text)
    for word in subject:
        text = text.replace(usual.get(word) or word, "")
    known = [usual[word] for word in pattern.findall(text)]
    rest = pattern.split(text)
    for ending, word in _ENDINGS:
        if rest[-1] and (found := ending.search(text)):
            rest[-1] = rest[-1].removesuffix(found[0])
            known.append(word)
            break
    # 시작 시각 and 시작 are one thing.
    if {"시작", "종료"} & set(known):
        known = [word for word in known if word != "시각"]
    return HeaderMeaning(tuple(sorted(filter(None, known))), "".join(rest))


@cache
def _vocabulary() -> _Vocabulary:
    return read_document(Path(__file__).with_suffix(".yaml"), _Vocabulary)


@cache
def _spellings() -> tuple[re.Pattern[str], dict[str, str]]:
    words = _vocabulary()
    usual = {word: group[0] for group in words.same for word in group} | dict.fromkeys(words.idle, "")
    return re.compile("|".join(sorted(usual, key=len, reverse=True))), usual
