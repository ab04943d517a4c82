"""Reading a numeral, in digits, Korean or English, as an exact fraction."""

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

_LARGE = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
ENGLISH_SCALES = {
    "hundred": 100,
    **_LARGE,
    **{
        f"{word} {large}": times * size
        for word, times in (("ten", 10), ("hundred", 100))
        for large, size in _LARGE.items()
    },
}
SCALE = f"(?:(?:ten|hundred)[ -])?(?:{'|'.join(_LARGE)})|hundred"
_ALL_SCALES = SCALES | ENGLISH_SCALES

_COUNTING = (*range(20), *range(20, 100, 10))
_CARDINAL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_ORDINAL_WORDS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth seventieth "
    "eightieth ninetieth"
)
_CARDINALS = dict(zip(_CARDINAL_WORDS.split(), _COUNTING, strict=True))
_ORDINALS = dict(zip(_ORDINAL_WORDS.split(), _COUNTING, strict=True))
_TENS = "|".join(list(_CARDINALS)[20:])
_BELOW_100 = f"(?:{_TENS})[ -](?:{'|'.join(list(_CARDINALS)[1:10])})|{'|'.join(_CARDINALS)}"
NUMBER_WORD = (
    f"(?:{'|'.join((*_CARDINALS, *_ORDINALS))}|(?:{SCALE})(?:th)?)s?|(?:{_TENS.replace('ty', 'ties')})|once|twice"
)
# After digits, `ten thousand` is one scale, as 만 is. Only words go on after a comma or "and", which may part a list.
_ENGLISH_PART = re.compile(
    rf"(?:(?<=[0-9])[ -]?(?P<scale>{SCALE})|(?<=[a-z])[ -](?P<next>hundred|{'|'.join(_LARGE)})"
    rf"|(?:^|(?<=[a-z]),? (?:and )?)(?P<words>{_BELOW_100}|^a(?= (?:{SCALE}))))\b"
    rf"|(?:^|(?<=[a-z]) )(?P<digits>{_DIGITS})",
    re.I,
)
_ORDINAL = re.compile(rf"^(the |ranked )?(?:({_TENS})-)?({'|'.join(_ORDINALS)})\b", re.I)
_TIMES = {"once": 1, "twice": 2}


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
    if text.lower() in _TIMES:
        return Numeral(Fraction(_TIMES[text.lower()])), " times"
    if english := _read_english(text):
        return english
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


def ordinal_in_digits(text: str) -> str:
    """`twenty-second place` as `22th place`."""
    if not (found := _ORDINAL.match(text)):
        return text
    value = _CARDINALS.get((found[2] or "").lower(), 0) + _ORDINALS[found[3].lower()]
    return f"{found[1] or ''}{value}th{text[found.end() :]}"


def _read_english(text: str) -> tuple[Numeral, str] | None:
    """A numeral with an English word in it. A scale needs a number before it, and a larger one may follow it."""
    parts: list[str] = []
    end = 0
    while found := _ENGLISH_PART.match(text, end):
        part = found[found.lastgroup or 0].lower().replace("-", " ")
        last, size = ENGLISH_SCALES.get(parts[-1], 0) if parts else 1, ENGLISH_SCALES.get(part, 0)
        if size <= last if size else not last:
            break
        parts.append(str(sum(_CARDINALS.get(word, 1) for word in part.split())) if found["words"] else part)
        end = found.end()
    numeral = _combine(parts) if re.search("[A-Za-z]", text[:end]) else None
    return (numeral._replace(myriad=1, tail=Fraction(0)), text[end:]) if numeral else None


def _digits(text: str) -> Numeral:
    places = len(text.partition(".")[2])
    return Numeral(Fraction(text.replace(",", "").replace(" ", "")), Fraction(1, 10**places))


def _ratio(whole: str, above: str, below: str, rest: str) -> tuple[Numeral, str] | None:
    if not (divisor := _digits(below).value):
        return None
    return Numeral(int(whole) + _digits(above).value / divisor), rest


def _combine(parts: list[str]) -> Numeral | None:
    """Split at the largest scale word: what precedes it multiplies it, and what follows is added."""
    words = [part for part in parts if part in _ALL_SCALES]
    if not words:
        return _digits(str(_SINO.get(parts[0], parts[0]))) if parts else None
    word = max(words, key=_ALL_SCALES.__getitem__)
    if words.count(word) > 1:
        return None
    at, scale = parts.index(word), _ALL_SCALES[word]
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
