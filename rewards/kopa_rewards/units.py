"""Units and counters: which ones mean the same, and how they convert."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kopa_rewards.latex import normalise
from kopa_rewards.numerals import read_numeral

_PEOPLE = "명 인 사람 표 석 인원"
_THINGS = (
    "건 개 곳 군데 개소 개사 개교 개국 회 번 차례 표 석 대 편 권 장 가지 종 종류 종목 학급 교 과목 과정 행 기 채 "
    "면 칸 마리"
)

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
    **{
        word: {word: 1} for word in ("주", "평", "월", "시", "층", "학년", "분기", "차", "호선", "쪽", "페이지", "단계")
    },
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


class Unit(NamedTuple):
    scale: Fraction
    base: str


def _spelling_of(text: str) -> str:
    return re.sub(r"[\s^]", "", text).casefold()


@lru_cache(maxsize=256)
def read_unit(asked: str) -> Unit:
    """`억 원` is 100,000,000 of `원`."""
    text = normalise(asked)
    if _spelling_of(text) not in _SIZES and (found := read_numeral(text[:40])) and found[0].value:
        numeral, rest = found
        if not rest[:1].strip() or _spelling_of(rest).partition("/")[0] in _SIZES:
            return Unit(numeral.value, _spelling_of(rest))
    return Unit(Fraction(1), _spelling_of(text))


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
