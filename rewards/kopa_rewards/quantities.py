"""Comparing a written quantity, with its sign and unit, to an expected number."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from kopa_rewards import english
from kopa_rewards.answers import Number
from kopa_rewards.numerals import SCALE, SCALES, Numeral, ordinal_in_digits, read_numeral
from kopa_rewards.units import CURRENCY, MONEY, conversion, is_counter, read_unit

_DONE = "(?:함|했(?:다|음|습니다|어요))?"
_IS = "(?:다|음|습니다|어요|아요)"
RISE = f"(?:순?증가|상승|인상|증액){_DONE}|흑자|(?:더 ?)?(?:늘었|늘어났|올랐|많았?|높았?){_IS}|늘어남|오름"
FALL = (
    f"(?:순?감소|하락|인하|감액){_DONE}|적자|손실|(?:더 ?)?(?:줄었|줄어들었|내렸|떨어졌|적었?|낮았?){_IS}|줄어듦|내림"
)
LOSS = "(?:영업|당기순|순)?(?:손실|적자|결손|감소|하락|인하|감액)(?:[액금분량율률]| ?폭)?"
DOWN = rf"(?i:(?:an? )?(?:net |operating )?(?:{english.LOSS})(?: of|:)?|(?:{english.LESS})(?: by)?) "
UP = rf"(?i:(?:an? )?(?:net |operating )?(?:{english.GAIN})(?: of|:)?|(?:{english.MORE})(?: by)?) "

_LONGEST = 200
_ABOUT = re.compile(rf"(?:약|대략|≈|≒|(?i:{english.ABOUT})\.?) ?")
_LEAD = (
    r"(?:(?:총합|총계|총액|총|모두|전체|합계|도합|평균|주당|1[인건]당|시속|정확히|약|대략|제|≈|≒|"
    rf"{english.NUMBERED}|"
    rf"(?i:(?:an? )?(?:total|average)(?: of)?|in total,?|exactly|(?:{english.ABOUT})\.?|an?(?= [0-9])) ) ?){{0,3}}"
)
_QUANTITY = re.compile(
    rf"(?:(?P<loss>{LOSS}[은는]? ?:? ?|{DOWN})|(?P<gain>{UP}))?{_LEAD}"
    rf"(?P<sign>[-+△▼▽▲]|마이너스|영하|(?i:minus|negative) )? ?"
    rf"(?P<currency>{CURRENCY})? ?(?P<inner>-)?(?P<body>.+?)"
    rf"(?: ?(?:정도|가량|쯤))?(?:[이가]? ?\(?(?:(?P<up>{RISE})|(?P<down>{FALL}))\)?)?"
)
_UNIT_NOTE = re.compile(r"(?<=[0-9]) ?\((?:단위 ?:? ?)?([^()0-9][^()]*?)(?: ?단위)?\)$")
_AGE = re.compile(r"^만 ?(?=[0-9]+ ?[세살]$)")
_DURATION_PARTS = re.compile(
    r"(?<=[년일간분]) ?(?=[0-9])|(?<=[a-z]),?(?: and)? ?(?=[0-9])|(?<=[rs]) (?:and )?(?=\S+ m)"
)
_AMOUNT = re.compile(rf"[^제]*[0-9][^제0-9]*(?:[건개곳명표석원점주%]|{MONEY}|percent|people|points)|(?:{CURRENCY}).+")
_NONE = ("없음", "없다", "없습니다", "none", "None")

_LATIN = re.compile("[A-Za-z]")
_SHORT_SCALES = {"k": "thousand", "m": "million", "b": "billion", "t": "trillion"}
_RESPELLINGS = (
    (re.compile(r"(?<=[0-9])-?(?=[A-Za-z]{3})"), " "),
    (re.compile(r"(?<=[0-9]h) ?([0-9]+)m$"), r" \1min"),
    (re.compile(r"(?<=[0-9a-z%]),? (?:in total|total|in all|altogether|combined|on average)$", re.I), ""),
)
_SIGN_AFTER = re.compile(
    r"^((?:an? |about )?[-+]?\W?(?:[A-Z]{3} )?[0-9].*?)(?<! or)(?<! no)(?<! not)(?<! and) \(?(?:an? )?"
    rf"(?:({english.LOSS}|{english.LESS})|{english.GAIN}|{english.MORE})\b\)?(?! than)",
    re.I,
)
# A scale's initial counts only with money, since `m` is also metres.
_SHORT_SCALE = re.compile(rf"((?:{CURRENCY}) ?[0-9.,]+|[0-9](?= ?\w+ {MONEY})) ?((?i:k|[mbt]n?))\b")
_IN_UNITS = re.compile(r",? ?(?:units?\b|in |[x×] ?[0-9]|[^0-9]+$)", re.I)
_PER = re.compile(r"(?: per |/)([a-z ]+)$")
_IN_A_YEAR = re.compile("(?<=[a-z]) in ((?:19|20)[0-9]{2})$")
_NOUNS = 6


class AnyNumber(Number):
    """Matches every number in its unit, and so shows what else a text could be taken to say."""


def any_number(like: Number) -> AnyNumber:
    return AnyNumber(Decimal(0), like.unit, wording=like.wording)


def values_of(expected: Number, text: str) -> list[Fraction]:
    """What the text says, in the asked unit. It is empty for a text that is no such number."""
    text = _respelt(text)
    for pattern, plain in expected.wording.rewrites:
        text = re.sub(pattern, plain, text)
    text = split_nouns(expected, text)[0]
    return [Fraction(0)] if text in _NONE else [value for value, _ in _readings(text, expected.unit)]


@lru_cache(maxsize=4096)
def _respelt(text: str) -> str:
    """English in one spelling and order: `5 fewer people` is `down 5 people`."""
    if len(text) > _LONGEST or not _LATIN.search(text):
        return text
    text = _SHORT_SCALE.sub(lambda found: f"{found[1]} {_SHORT_SCALES[found[2][0].lower()]}", ordinal_in_digits(text))
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    return _SIGN_AFTER.sub(lambda found: f"{'down' if found[2] else 'up'} {found[1]}", text)


def split_nouns(expected: Number, text: str) -> tuple[str, list[str]]:
    """A quantity, and the English words after it that only say what it is of.

    After a bare number one of them must be a counter, which then stands for the asked one: `12 pending bills` is 12건.
    """

    def is_quantity(head: str) -> bool:
        return bool(_readings(head, expected.unit) or _readings(head, ""))

    def are_known(words: list[str]) -> bool:
        return all(english.is_known(expected, word, proper=False) for word in words)

    if (dated := _IN_A_YEAR.search(text)) and dated[1] in expected.wording.question:
        text = text[: dated.start()]
    if len(text) > _LONGEST or not _LATIN.match(text[-1:]) or re.search("[:;]", text) or is_quantity(text):
        return text, []
    base = read_unit(expected.unit)[1]
    if "/" not in base and (per := _PER.search(text)):
        asked = all(english.is_plain(word) and english.is_asked(expected, word) for word in per[1].split())
        return split_nouns(expected, text[: per.start()]) if asked else (text, [])
    words = text.split(" ")
    cuts = range(len(words) - 1, max(0, len(words) - 1 - _NOUNS), -1)
    if not (cut := next((cut for cut in cuts if is_quantity(" ".join(words[:cut]))), 0)):
        return text, []
    head, nouns = " ".join(words[:cut]), words[cut:]
    if not _readings(f"{head} m", "m"):  # No unit can be added to it, so it has one.
        return (head, nouns) if are_known(nouns) else (text, [])
    for at, noun in enumerate(nouns):
        if (counter := english.as_counter(expected, noun)) is not None and are_known(nouns[:at] + nouns[at + 1 :]):
            return f"{head} {counter}", nouns
    return text, []


def matches_number(expected: Number, text: str) -> bool:
    rounded = [_rounded(value, expected.decimals) for value in values_of(expected, text)]
    return bool(rounded) if isinstance(expected, AnyNumber) else Fraction(expected.rounded) in rounded


def works_out(expected: Number, terms: list[Fraction]) -> bool:
    """Whether the number is the terms' sum, their mean if one is asked for, or a difference, product or rate of two."""
    if len(terms) < 2 or isinstance(expected, AnyNumber):
        return len(terms) > 1
    mean = re.search(r"평균|\b(?:mean|average)\b", expected.wording.question)
    results = [sum(terms), *([sum(terms) / len(terms)] if mean else [])]
    for a, b in permutations(terms) if len(terms) == 2 else ():
        results += [a - b, a * b, *((a / b, 100 * a / b, 100 * (a - b) / b) if b else ())]
    return Fraction(expected.rounded) in [_rounded(Fraction(result), expected.decimals) for result in results]


def same_unit(written: str, asked: str) -> bool:
    """Whether the text is a unit, and the asked one if any is asked."""
    values = [] if re.match("[-0-9./]", written) else _readings(f"1 {written}", asked)
    return any(value == 1 or not asked for value, _ in values) and not re.fullmatch(f"{RISE}|{FALL}", written)


def approximates(expected: Number, text: str, exact: str) -> bool:
    """Whether the text is the number in rounder figures than `exact`, as `약 123억 원` is of `12,345,678,900원`."""
    if not (_ABOUT.match(text) or re.search("[만억조]|illion", text)):
        return False
    target = Fraction(expected.value)
    finest = min((step for _, step in _readings(exact, expected.unit)), default=0)
    return any(
        value * target > 0 and step >= finest and -step / 2 <= abs(target) - abs(value) < step
        for value, step in _readings(text, expected.unit)
    )


def is_amount(text: str) -> bool:
    """Whether the text is a count, a sum of money or a share, and so cannot be taken for a name."""
    counted = re.fullmatch(rf"[0-9][0-9,.]* ({english.PLURAL})", text)
    return bool((counted and is_counter(counted[1])) or (_AMOUNT.fullmatch(text) and _readings(text, "")))


def _rounded(value: Fraction, decimals: int | None) -> Fraction:
    if decimals is None:
        return value
    size = Fraction(math.floor(abs(value) * 10**decimals + Fraction(1, 2)), 10**decimals)
    return -size if value < 0 else size


@lru_cache(maxsize=4096)
def _readings(text: str, asked: str) -> tuple[tuple[Fraction, Fraction], ...]:
    """What the text may mean in the asked unit: each value with the worth of its last digit."""
    if len(text) > _LONGEST or not (found := _QUANTITY.fullmatch(_AGE.sub("", text.replace("\n", " ")))):
        return ()
    signs = [sign for sign in found.group("sign", "inner") if sign]
    # Korean statements print a loss as △ and markets print a rise as ▲.
    negative = bool(signs) and signs[0] not in "+▲"
    down = found["down"] or found["loss"]
    if len(signs) > 1 or ((negative or down) and (found["up"] or found["gain"])) or (signs and not negative and down):
        return ()
    body, currency = found["body"], found["currency"] or ""
    sizes = _sizes(_UNIT_NOTE.sub(r" \1", body), currency, asked) or _duration(body, asked)
    return tuple((-value if negative or down else value, step) for value, step in sizes)


def _sizes(body: str, currency: str, asked: str) -> list[tuple[Fraction, Fraction]]:
    if not (found := read_numeral(body)):
        return []
    numeral, rest = found
    scale, base = read_unit(asked)
    if numeral.scale == 1 and (note := _english_unit_note(rest)):
        numeral, rest = Numeral(numeral.value * note[0], numeral.step * note[0], int(note[0])), note[1]
    if not (written := [unit for unit in (rest.strip(), currency) if unit]):
        return [_in_asked_unit(numeral, scale)]
    rates = {conversion(unit, base) for unit in written}
    return [(numeral.value * rate / scale, numeral.step * rate / scale) for rate in rates if rate and len(rates) == 1]


def _english_unit_note(text: str) -> tuple[Fraction, str] | None:
    """The scale and base of `in units of 100 million won` or `KRW million`. `× 2` and `in 100 people` are no units."""
    if not _LATIN.search(text) or not _IN_UNITS.match(text):
        return None
    scale, base = read_unit(text.lstrip(", "))
    worded = re.search(rf"\b(?:{SCALE})s\b", text, re.I) or re.search(f"{MONEY}|{CURRENCY}", text)
    counted = read_numeral(text.strip())
    return (scale, base) if not counted and (scale == 1 or (worded and str(scale).rstrip("0") == "1")) else None


def _in_asked_unit(numeral: Numeral, scale: Fraction) -> tuple[Fraction, Fraction]:
    """The one reading of a numeral that has no unit, where the question's unit has a scale."""
    if numeral.tail and numeral.myriad == scale * SCALES["만"]:
        # Asked in 만 원, `1억 5,000` leaves its 만 unsaid.
        return (numeral.value - numeral.tail) / scale + numeral.tail, numeral.step
    # Asked in 억 원, `5천` and `1만 2천` count 억, while `5천만` and `3조` count 원.
    if numeral.scale > 1 and (numeral.scale >= scale or numeral.value >= 10**6):
        return numeral.value / scale, numeral.step / scale
    return numeral.value, numeral.step


def _duration(body: str, asked: str) -> list[tuple[Fraction, Fraction]]:
    """`1시간 30분`: each part in a smaller unit than the last, and less than one of it."""
    scale, base = read_unit(asked)
    if not base or len(parts := _DURATION_PARTS.split(body)) == 1:
        return []
    total, ceiling = Fraction(0), None
    for part in parts:
        if not (found := read_numeral(part)) or not (rate := conversion(found[1], base)):
            return []
        if ceiling is not None and max(rate, found[0].value * rate) >= ceiling:
            return []
        total, ceiling = total + found[0].value * rate, rate
    return [(total / scale, Fraction(0))]
