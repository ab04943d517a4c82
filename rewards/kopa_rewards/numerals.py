"""Reading a numeral, in digits or in Korean, as an exact fraction."""

import re
from fractions import Fraction
from typing import NamedTuple

SCALES = {"십": 10, "백": 10**2, "천": 10**3, "만": 10**4, "억": 10**8, "조": 10**12, "경": 10**16}

HANJA = str.maketrans("零一二三四五六七八九十百千萬万億兆壹貳參拾圓", "영일이삼사오육칠팔구십백천만만억조일이삼십원")

_SINO = dict(zip("영일이삼사오육칠팔구", range(10), strict=True))
_NATIVE_ONES = {"한": 1, "하나": 1, "두": 2, "둘": 2, "세": 3, "셋": 3, "네": 4, "넷": 4}
_NATIVE_ONES |= {"다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9}
_NATIVE_TENS = {"열": 10, "스물": 20, "스무": 20, "서른": 30, "마흔": 40, "쉰": 50}
_NATIVE_TENS |= {"예순": 60, "일흔": 70, "여든": 80, "아흔": 90}
_NATIVE = re.compile(f"({'|'.join(_NATIVE_TENS)})? ?({'|'.join(_NATIVE_ONES)})?")
_DAYS = ("하루", "이틀", "사흘", "나흘", "닷새", "엿새", "이레", "여드레", "아흐레")
_NATIVE_DAYS = {
    **{tens + word: base + at for tens, base in (("", 1), ("열", 11), ("스무", 21)) for at, word in enumerate(_DAYS)},
    **{"열흘": 10, "보름": 15, "스무날": 20},
}
_DAY = re.compile("|".join(_NATIVE_DAYS))

_DIGITS = r"(?:[1-9][0-9]{0,2}(?:(?:, (?=0)|[, ])[0-9]{3}(?![0-9]))+|[0-9]+|(?=\.[0-9]))(?:\.[0-9]+)?"
_WORD = f"[{''.join(_SINO)}{''.join(SCALES)}]"
_PART = re.compile(f" ?({_DIGITS}|{_WORD})")
_FRACTION = re.compile(rf"(?:([0-9]+) )?({_DIGITS}) ?/ ?({_DIGITS})")
_KOREAN_FRACTION = re.compile(r"([0-9]+) ?분의 ?([0-9]+)")
_POWER = re.compile(rf"(?:({_DIGITS})(?:[eE]| ?[×x*·] ?10 ?\^ ?)|10 ?\^ ?)([-+]?[0-9]{{1,2}})(?![0-9])")


class Numeral(NamedTuple):
    value: Fraction
    step: Fraction = Fraction(0)
    """What its last digit is worth: 1,000 in `1.2만`."""
    scale: int = 1
    """Its largest scale word."""
    myriad: int = 1
    """Its last word of 만, 억, 조 and 경."""
    tail: Fraction = Fraction(0)
    """What follows that word: 5,000 in `1억 5,000`."""


def read_numeral(text: str) -> tuple[Numeral, str] | None:
    """The unsigned numeral that starts a short, normalised text, and the rest of the text."""
    text = text.translate(HANJA)
    if found := _DAY.match(text):
        return Numeral(Fraction(_NATIVE_DAYS[found[0]])), "일" + text[found.end() :]
    if found := _FRACTION.match(text):
        return _ratio(found[1] or "0", found[2], found[3], text[found.end() :])
    if found := _KOREAN_FRACTION.match(text):
        return _ratio("0", found[2], found[1], text[found.end() :])
    if found := _POWER.match(text):
        mantissa, power = _digits(found[1] or "1"), Fraction(10) ** int(found[2])
        return Numeral(mantissa.value * power, mantissa.step * power), text[found.end() :]
    if (found := _NATIVE.match(text)) and found[0].strip():
        value = _NATIVE_TENS.get(found[1], 0) + _NATIVE_ONES.get(found[2], 0)
        return Numeral(Fraction(value)), text[found.end() :]
    parts: list[str] = []
    end = 0
    while found := _PART.match(text, end):
        # Two digits in a row are a range (이삼) or a number and its unit (12일).
        if parts and parts[-1] not in SCALES and found[1] not in SCALES:
            break
        if parts and text[end:] == " 일":
            break  # 십 일 is ten days.
        parts.append(found[1])
        end = found.end()
    if len(parts) == 1 and parts[0] in _SINO and text[end : end + 1].strip():
        return None  # 일부 and 사원 are words.
    numeral = _combine(parts)
    return (numeral, text[end:]) if numeral else None


def _digits(text: str) -> Numeral:
    places = len(text.partition(".")[2])
    return Numeral(Fraction(text.replace(",", "").replace(" ", "")), Fraction(1, 10**places))


def _ratio(whole: str, above: str, below: str, rest: str) -> tuple[Numeral, str] | None:
    if not (divisor := _digits(below).value):
        return None
    return Numeral(int(whole) + _digits(above).value / divisor), rest


def _combine(parts: list[str]) -> Numeral | None:
    """Split at the largest scale word: what precedes it multiplies it, and what follows is added."""
    words = [part for part in parts if part in SCALES]
    if not words:
        return _digits(str(_SINO.get(parts[0], parts[0]))) if parts else None
    word = max(words, key=SCALES.__getitem__)
    if words.count(word) > 1:
        return None
    at, scale = parts.index(word), SCALES[word]
    high = _combine(parts[:at]) if at else _digits("1")
    if high is None:
        return None
    myriad = scale if scale >= SCALES["만"] else 1
    if at == len(parts) - 1:
        return Numeral(high.value * scale, high.step * scale, scale, myriad)
    low = _combine(parts[at + 1 :])
    if low is None or low.value >= scale or high.value.denominator != 1:
        return None
    myriad, tail = (low.myriad, low.tail) if low.myriad > 1 else (myriad, low.value)
    return Numeral(high.value * scale + low.value, low.step, scale, myriad, tail)
