"""Units and their conversions, and comparing a written quantity, with its sign and unit, to an expected number."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from kopa_rewards.answers import Number
from kopa_rewards.latex import normalise
from kopa_rewards.numerals import SCALES, Numeral, read_numeral

_PEOPLE = "명 인 사람 표 석 인원"
_THINGS = (
    "건 개 곳 군데 개소 개사 개교 개국 회 번 차례 표 석 대 편 권 장 가지 종 종류 종목 학급 교 과목 과정 행 기 채 "
    "면 칸 마리"
)
_UNCONVERTED = "주 평 월 시 층 학년 분기 차 호선 쪽 페이지 단계"

# Within a dimension: the spellings of a unit, and its size. A counter such as 표 is in two dimensions.
_DIMENSIONS: dict[str, dict[str, int]] = {
    "people": {_PEOPLE: 1},
    "things": {_THINGS: 1},
    "won": {"원 krw won ₩": 1},
    "dollars": {"달러 불 usd $": 1},
    "yen": {"엔 jpy": 1},
    "euros": {"유로 eur": 1},
    "share": {"% 퍼센트 프로 percent": 1},
    "change of share": {"%p %pt %포인트 퍼센트포인트 pp": 100, "bp": 1},
    "points": {"점 p pt 포인트": 1},
    "times": {"배 x ×": 1},
    "length": {"mm 밀리미터": 1, "cm 센티미터": 10, "m 미터": 10**3, "km 킬로미터": 10**6},
    "area": {"m2 제곱미터": 1, "ha 헥타르": 10**4, "km2 제곱킬로미터": 10**6},
    "volume": {"ml 밀리리터": 1, "l 리터": 10**3, "m3 세제곱미터 kl": 10**6},
    "mass": {"mg 밀리그램": 1, "g 그램": 10**3, "kg 킬로그램": 10**6, "t 톤": 10**9},
    "energy": {"kcal 킬로칼로리": 1},
    "fuel price": {"원/l 원/리터 원": 1},
    "speed": {"km/h km/시 kph": 10, "m/s": 36},
    "concentration": {"μg/m3 ug/m3": 1, "mg/m3": 10**3},
    "parts": {"ppb": 1, "ppm": 10**3},
    "temperature": {"°c ° 도": 1},
    "duration": {"초 s sec": 1, "분 min": 60, "시간 h": 3600, "일 days": 86400, "주일": 7 * 86400},
    "months": {"개월 달": 1, "년 개년": 12},
    "year": {"년 년도 연도 학년도": 1},
    "age": {"세 살": 1},
    "place": {"위 등 번째": 1},
    "households": {"가구 세대 호": 1},
    **{word: {word: 1} for word in _UNCONVERTED.split()},
}
_SIZES: dict[str, dict[str, int]] = {}
for _dimension, _units in _DIMENSIONS.items():
    for _spellings, _size in _units.items():
        for _spelling in _spellings.split():
            _SIZES.setdefault(_spelling, {})[_dimension] = _size

UNIT = "|".join(map(re.escape, sorted(_SIZES, key=len, reverse=True)))
COUNTED = (
    "법안|법률안|의안|안건|법령|조문|판례|의원|국회의원|위원|위원회|정당|회사|기업|종목|공시|보고서|"
    "학교|초등학교|중학교|고등학교|대학|학생|교사|교원|직원|임원|학급|과정|기관|시설|업체|은행|"
    "역|노선|휴게소|지역|자치구|구|시군|항목|차량"
)
_COUNTER_AND_NOUN = re.compile(f"(건|개|곳|명|대)의?(?:{COUNTED})")
_PER = re.compile(r"/(?:주|명|인|개|건|학급|l|리터)$")

_DONE = "(?:함|했(?:다|음|습니다|어요))?"
_IS = "(?:다|음|습니다|어요|아요)"
RISE = f"(?:순?증가|상승|인상|증액){_DONE}|흑자|(?:더 ?)?(?:늘었|늘어났|올랐|많았?|높았?){_IS}|늘어남|오름"
FALL = (
    f"(?:순?감소|하락|인하|감액){_DONE}|적자|손실|(?:더 ?)?(?:줄었|줄어들었|내렸|떨어졌|적었?|낮았?){_IS}|줄어듦|내림"
)
LOSS = "(?:영업|당기순|순)?(?:손실|적자|결손|감소|하락|인하|감액)(?:[액금분량율률]| ?폭)?"

_LONGEST = 200
_ABOUT = re.compile(r"(?:약|대략|≈|≒) ?")
_LEAD = r"(?:(?:총합|총계|총액|총|모두|전체|합계|도합|평균|주당|1[인건]당|시속|정확히|약|대략|제|≈|≒) ?){0,3}"
_QUANTITY = re.compile(
    rf"(?P<loss>{LOSS}[은는]? ?:? ?)?"
    rf"{_LEAD}(?P<sign>[-+△▼▽▲]|마이너스|영하)? ?(?P<currency>[₩$]|KRW|USD)? ?(?P<inner>-)?(?P<body>.+?)"
    rf"(?: ?(?:정도|가량|쯤))?(?:[이가]? ?\(?(?:(?P<up>{RISE})|(?P<down>{FALL}))\)?)?"
)
_UNIT_NOTE = re.compile(r"(?<=[0-9]) ?\((?:단위 ?:? ?)?([^()0-9][^()]*?)(?: ?단위)?\)$")
_AGE = re.compile(r"^만 ?(?=[0-9]+ ?[세살]$)")
_DURATION_PARTS = re.compile(r"(?<=[년일간분]) ?(?=[0-9])")
_AMOUNT = re.compile(r"[^제]*[0-9][^제0-9]*[건개곳명표석원점주%]")
_NONE = ("없음", "없다", "없습니다")


def _spelling_of(text: str) -> str:
    return re.sub(r"[\s^]", "", text).casefold()


@lru_cache(maxsize=256)
def read_unit(asked: str) -> tuple[Fraction, str]:
    """A unit's scale and base: `억 원` is 100,000,000 of `원`."""
    text = normalise(asked)
    if _spelling_of(text) not in _SIZES and (found := read_numeral(text[:40])) and found[0].value:
        numeral, rest = found
        if not rest[:1].strip() or _spelling_of(rest).partition("/")[0] in _SIZES:
            return numeral.value, _spelling_of(rest)
    return Fraction(1), _spelling_of(text)


def conversion(written: str, base: str) -> Fraction | None:
    """How many of `base` make one `written`, or None if `written` is no such unit. Any known unit fits no base."""
    unit = _spelling_of(written)
    if unit in (base, base.partition("/")[0]) and (unit == base or base not in _SIZES):
        return Fraction(1)
    if unit.endswith("간") and unit[:-1] in ("일", "년", "개월", "분", "주"):
        unit = unit[:-1]
    elif found := _COUNTER_AND_NOUN.fullmatch(unit):
        unit = found[1]
    elif "/" not in base:
        unit = _PER.sub("", unit)
    if unit not in _SIZES:
        return None
    if not base or (unit == "개" and base not in _SIZES and re.fullmatch("[가-힣]+", base)):
        return Fraction(1)
    for dimension, size in _SIZES.get(base, {}).items():
        if dimension in _SIZES[unit]:
            return Fraction(_SIZES[unit][dimension], size)
    return None


class AnyNumber(Number):
    """Matches every number in its unit, and so shows what else a text could be taken to say."""


def any_number(like: Number) -> AnyNumber:
    return AnyNumber(Decimal(0), like.unit, wording=like.wording)


def values_of(expected: Number, text: str) -> list[Fraction]:
    """What the text says, in the asked unit. It is empty for a text that is no such number."""
    for pattern, plain in expected.wording.rewrites:
        text = re.sub(pattern, plain, text)
    return [Fraction(0)] if text in _NONE else [value for value, _ in _readings(text, expected.unit)]


def matches_number(expected: Number, text: str) -> bool:
    rounded = [_rounded(value, expected.decimals) for value in values_of(expected, text)]
    return bool(rounded) if isinstance(expected, AnyNumber) else Fraction(expected.rounded) in rounded


def works_out(expected: Number, terms: list[Fraction]) -> bool:
    """Whether the number is the terms' sum, their mean if one is asked for, or a difference, product or rate of two."""
    if len(terms) < 2 or isinstance(expected, AnyNumber):
        return len(terms) > 1
    results = [sum(terms), *([sum(terms) / len(terms)] if "평균" in expected.wording.question else [])]
    for a, b in permutations(terms) if len(terms) == 2 else ():
        results += [a - b, a * b, *((a / b, 100 * a / b, 100 * (a - b) / b) if b else ())]
    return Fraction(expected.rounded) in [_rounded(Fraction(result), expected.decimals) for result in results]


def same_unit(written: str, asked: str) -> bool:
    """Whether the text is a unit, and the asked one if any is asked."""
    values = [] if re.match("[-0-9./]", written) else _readings(f"1 {written}", asked)
    return any(value == 1 or not asked for value, _ in values) and not re.fullmatch(f"{RISE}|{FALL}", written)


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
    if not (written := [unit for unit in (rest.strip(), currency) if unit]):
        return [_in_asked_unit(numeral, scale)]
    rates = {conversion(unit, base) for unit in written}
    return [(numeral.value * rate / scale, numeral.step * rate / scale) for rate in rates if rate and len(rates) == 1]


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
