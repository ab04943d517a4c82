"""Comparing a written quantity, with its sign and unit, to an expected number."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from kopa_rewards.answers import Number
from kopa_rewards.numerals import read_numeral
from kopa_rewards.units import conversion, read_unit

_LONGEST = 200
_ABOUT = re.compile(r"(?:약|대략|≈|≒) ?")
_LEAD = r"(?:(?:총합|총계|총액|총|모두|전체|합계|도합|평균|주당|1인당|시속|정확히|약|대략|제|≈|≒) ?){0,3}"
_QUANTITY = re.compile(
    r"(?P<loss>(?:영업|당기순|순)?(?:손실|적자) ?:? ?)?"
    rf"{_LEAD}(?P<sign>[-+△▼▽▲]|마이너스)? ?(?P<currency>[₩$]|KRW|USD)? ?(?P<inner>-)?(?P<body>.+?)"
    r"(?: ?(?:정도|가량|쯤))?(?: ?\(?(?:(?P<up>증가|상승|흑자)|(?P<down>감소|하락|적자|손실))\)?)?"
)
_UNIT_NOTE = re.compile(r"(?<=[0-9]) ?\((?:단위 ?:? ?)?([^()0-9][^()]*?)(?: ?단위)?\)$")
_AGE = re.compile(r"^만 ?(?=[0-9]+ ?[세살]$)")
_DURATION_PARTS = re.compile(r"(?<=[년일간분]) ?(?=[0-9])")
_AMOUNT = re.compile(r"[^제]*[0-9][^제0-9]*[건개곳명표석원점주%]")
_NONE = ("없음", "없다", "없습니다")


class AnyNumber(Number):
    """Matches every number in its unit, and so shows what else a text could be taken to say."""

    __slots__ = ()


@lru_cache(maxsize=256)
def any_number(unit: str) -> AnyNumber:
    return AnyNumber(Decimal(0), unit)


def matches_number(expected: Number, text: str) -> bool:
    if isinstance(expected, AnyNumber):
        return text in _NONE or bool(_readings(text, expected.unit))
    target = Fraction(expected.rounded)
    if text in _NONE:
        return target == 0
    return any(_rounded(value, expected.decimals) == target for value, _ in _readings(text, expected.unit))


def approximates(expected: Number, text: str, exact: str) -> bool:
    """Whether the text is the number in rounder figures than `exact`, as `약 123억 원` is of `12,345,678,900원`."""
    if not (_ABOUT.match(text) or re.search("[만억조]", text)):
        return False
    target = Fraction(expected.value)
    finest = min((step for _, step in _readings(exact, expected.unit)), default=0)
    return any(
        value * target > 0 and step >= finest and -step / 2 <= abs(target) - abs(value) < step
        for value, step in _readings(text, expected.unit)
    )


def is_amount(text: str) -> bool:
    """Whether the text is a count, a sum of money or a share, and so cannot be taken for a name."""
    return bool(_AMOUNT.fullmatch(text) and _readings(text, ""))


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
    if len(signs) > 1 or ((negative or down) and found["up"]) or (signs and not negative and down):
        return ()
    body, currency = found["body"], found["currency"] or ""
    sizes = _sizes(_UNIT_NOTE.sub(r" \1", body), currency, asked) or _duration(body, asked)
    return tuple((-value if negative or down else value, step) for value, step in sizes)


def _sizes(body: str, currency: str, asked: str) -> list[tuple[Fraction, Fraction]]:
    if not (found := read_numeral(body)):
        return []
    numeral, rest = found
    scale, base = read_unit(asked)
    if written := [unit for unit in (rest.strip(), currency) if unit]:
        rates = {conversion(unit, base) for unit in written}
        factors = [rate / scale for rate in rates if rate and len(rates) == 1]
    elif numeral.scale == 1:
        factors = [Fraction(1)]
    elif numeral.scale >= scale:
        factors = [1 / scale]
    else:
        # Asked in 억 원, `5천` may count 억 and `5천만` may count 원. The two are too far apart to serve as a hedge.
        factors = [Fraction(1), 1 / scale]
    return [(numeral.value * factor, numeral.step * factor) for factor in factors]


def _duration(body: str, asked: str) -> list[tuple[Fraction, Fraction]]:
    """`1시간 30분`: each part in a smaller unit than the last, and less than one of it."""
    base = read_unit(asked).base
    if not base or len(parts := _DURATION_PARTS.split(body)) == 1:
        return []
    total, ceiling = Fraction(0), None
    for part in parts:
        if not (found := read_numeral(part)) or not (rate := conversion(found[1], base)):
            return []
        if ceiling is not None and max(rate, found[0].value * rate) >= ceiling:
            return []
        total, ceiling = total + found[0].value * rate, rate
    return [(total / read_unit(asked).scale, Fraction(0))]
