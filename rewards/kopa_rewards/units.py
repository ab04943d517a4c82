"""Units: their spellings in Korean and English, their conversions, and their English names."""

import re
from fractions import Fraction
from functools import lru_cache

from kopa_rewards.latex import normalise
from kopa_rewards.numerals import ENGLISH_SCALES, SCALE, read_numeral

_PEOPLE = "명 인 사람 표 석 인원 people persons"
_THINGS = (
    "건 개 곳 군데 개소 개사 개교 개국 회 번 차례 표 석 대 편 권 장 가지 종 종류 종목 학급 교 과목 과정 행 기 채 "
    "면 칸 마리 times bills books places vehicles items"
)
_UNCONVERTED = (
    "월,시,층,학년,분기,차,호선,쪽,페이지,단계,주 shares,평 pyeong,μg ug micrograms,cal calories,mph,°f fahrenheit,"
    "mi miles,ft foot feet,inch inches,yards,acres,watts,gallons,ounces,"
    "£ gbp pounds,cny yuan,rupees,rupiah,pesos,francs"
)

# Within a dimension: the spellings of a unit, and its size. A counter such as 표 is in two dimensions.
# The last spelling is the English name. An underscore is a space, and a plural stands for its singular too.
_DIMENSIONS: dict[str, dict[str, int]] = {
    "people": {_PEOPLE: 1},
    "things": {_THINGS: 1},
    "won": {"원 krw ₩ korean_won south_korean_won won": 1},
    "dollars": {"cents": 1, "달러 불 usd $ us$ us_dollars u.s._dollars bucks dollars": 100},
    "yen": {"엔 jpy ¥ japanese_yen yen": 1},
    "euros": {"유로 eur € euros": 1},
    "share": {"% 퍼센트 프로 per_cent pct percent": 1},
    "points": {"점 p pt 포인트 points": 1},
    "change of share": {
        "%p %pt %포인트 퍼센트포인트 pp p.p. ppt %_points points percent_points percentage_points": 100,
        "bp bps basis_points": 1,
    },
    "times": {"배 x × times fold multiples": 1},
    "length": {
        "mm 밀리미터 millimetres millimeters": 1,
        "cm 센티미터 centimetres centimeters": 10,
        "m 미터 metres meters": 10**3,
        "km 킬로미터 kms kilometres kilometers": 10**6,
    },
    "area": {
        "m2 제곱미터 sq_m sq._m square_metres square_meters": 1,
        "ha 헥타르 hectares": 10**4,
        "km2 제곱킬로미터 sq_km square_kilometres square_kilometers": 10**6,
    },
    "volume": {
        "ml 밀리리터 millilitres milliliters": 1,
        "l 리터 litres liters": 10**3,
        "m3 세제곱미터 kl cubic_metres cubic_meters": 10**6,
    },
    "mass": {
        "mg 밀리그램 milligrams": 1,
        "g 그램 grams": 10**3,
        "kg 킬로그램 kgs kilograms": 10**6,
        "t 톤 tons tonnes metric_tons": 10**9,
    },
    "energy": {"킬로칼로리 kilocalories kcal": 1},
    "fuel price": {"원/l 원/리터 원 krw ₩ won won_per_liter": 1},
    "speed": {"km/시 km/시간 kph km/h": 10, "m/초 m/s": 36},
    "concentration": {"ug/m3 μg/m3": 1, "mg/m3": 10**3},
    "parts": {"ppb": 1, "ppm": 10**3},
    "temperature": {"°c ° 도 celsius degrees_c degrees_celsius degrees": 1},
    "duration": {
        "초 s sec secs seconds": 1,
        "분 min mins minutes": 60,
        "시간 h hr hrs hours": 3600,
        "일 calendar_days days": 86400,
        "주일 weeks": 7 * 86400,
    },
    "months": {"개월 달 months": 1, "년 개년 yr yrs years": 12},
    "year": {"년 년도 연도 학년도": 1},
    "age": {"세 살 years_old years": 1},
    "place": {"위 등 번째": 1},
    "households": {"가구 세대 호": 1},
    **{spellings.split()[0]: {spellings: 1} for spellings in _UNCONVERTED.split(",")},
}
_COUNTS = frozenset(("people", "things", "households", "주", "쪽", "페이지", "층", "단계"))
ORDINALS = ("위", "등", "번째", "차", "선", "층", "학년", "분기", "호선", "단계")
_UNNAMED = (*ORDINALS, "월", "시", "점", "년도", "연도", "학년도", "교시", "실", "끼", "인분", "문항")
"""With the counters: the units that English leaves unsaid, or to the question's own noun."""

_SIZES: dict[str, dict[str, int]] = {}
_SPELLINGS: dict[str, list[str]] = {}
for _dimension, _units in _DIMENSIONS.items():
    for _spellings, _size in _units.items():
        for _spelling in _spellings.split():
            for _form in (_spelling, re.sub("(?<=[a-z]{3})s$", "", _spelling)):
                _SIZES.setdefault(_form.replace("_", ""), {})[_dimension] = _size
                _SPELLINGS.setdefault(_form, _spellings.split())

UNIT = "|".join(re.escape(unit).replace("_", " ?") for unit in sorted(_SPELLINGS, key=len, reverse=True))
CURRENCY = r"(?:US)?\$|[₩€¥£]|(?i:KRW|USD|EUR|JPY|GBP|CNY)"
MONEY = r"(?i:(?:korean |us )?(?:won|dollars?|euros?|yen|KRW|USD|EUR|JPY))\b"
COUNTED = (
    "법안|법률안|의안|안건|법령|조문|판례|의원|국회의원|위원|위원회|정당|회사|기업|종목|공시|보고서|"
    "학교|초등학교|중학교|고등학교|대학|학생|교사|교원|직원|임원|학급|과정|기관|시설|업체|은행|"
    "역|노선|휴게소|지역|자치구|구|시군|항목|차량"
)
_COUNTER_AND_NOUN = re.compile(f"(건|개|곳|명|대)의?(?:{COUNTED})")
_PER = re.compile(r"/(?:주|명|인|개|건|학급|l|리터)$")
_IN_UNITS = re.compile(r"^(?:units?: ?|(?:in )?units of |in |[x×] ?(?=[0-9]))(?:an? )?| units$", re.I)
_PLURAL_SCALE = re.compile(r"\b(ten|hundred|thousand|million|billion|trillion)s\b(?: of)?", re.I)
_CURRENCY_FIRST = re.compile(rf"^({CURRENCY}) ?((?:[0-9,]+ ?)?(?i:{SCALE})|[0-9,]+)$")


@lru_cache(maxsize=4096)
def _spelling_of(text: str) -> str:
    unit = re.sub(r"[\s^]|(?<=[a-z])-|^-(?=fold)", "", re.sub(" per (?!cent$)", "/", text.casefold().strip()))
    if "/" not in unit or unit in _SIZES:
        return unit
    # A rate in English words is spelt by the symbols of its parts: `won per liter` is `원/l`.
    symbols = {word.replace("_", ""): spellings[0] for word, spellings in _SPELLINGS.items() if word.isascii()}
    return "/".join(symbols.get(part, part) for part in unit.split("/"))


@lru_cache(maxsize=1024)
def read_unit(asked: str) -> tuple[Fraction, str]:
    """A unit's scale and base: `억 원` is 100,000,000 of `원`, and `in millions of won` is 1,000,000 of `won`."""
    text = _PLURAL_SCALE.sub(r"\1", _IN_UNITS.sub("", normalise(asked)))
    text = _CURRENCY_FIRST.sub(r"\2 \1", text)
    counted = f"1 {text}" if re.match(SCALE, text, re.I) else text
    if _spelling_of(text) not in _SIZES and (found := read_numeral(counted[:40])) and found[0].value:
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
    if not base or (unit == "개" and base not in _SIZES and is_counter(base)):
        return Fraction(1)
    dimensions = _SIZES.get(base) or (_SIZES.get(base.partition("/")[0], {}) if unit.isascii() else {})
    # English has few counters of its own: only people and things are told apart.
    if unit.isascii() and is_counter(unit) and is_counter(base) and dimensions.keys().isdisjoint(("people", "things")):
        return Fraction(1)
    for dimension, size in dimensions.items():
        if dimension in _SIZES[unit]:
            return Fraction(_SIZES[unit][dimension], size)
    return None


def names_the_unit(text: str, asked: str) -> bool | None:
    """Whether English such as `100 million won` is the asked unit, and so no amount. None if its scale is another."""
    scale, base = read_unit(asked)
    if scale == 1 or not re.search("[A-Za-z]{3}", text) or (written := read_unit(text))[0] != scale:
        return None
    return not written[1] or conversion(written[1], base) == 1


def is_counter(base: str) -> bool:
    """Whether a unit counts things. One that is not listed does if it is a Korean word or an English plural."""
    if base in _SIZES:
        return not _COUNTS.isdisjoint(_SIZES[base])
    return bool(re.fullmatch("[가-힣]+|[a-z]{3,}s", base))


def is_measure(word: str) -> bool:
    """Whether a word is a listed unit of anything but a count."""
    return (unit := _spelling_of(word)) in _SIZES and not is_counter(unit)


def english_unit(unit: str) -> str:
    """A unit's English name, to follow "in": `억 원` is `hundred million won`, and a bare counter such as `명` is "".

    A unit that is not listed keeps its spelling.
    """
    scale, base = read_unit(unit)
    size = next((word for word, size in ENGLISH_SCALES.items() if size == scale), f"{int(scale):,}")
    if not base or base in _UNNAMED or (base in _SIZES and is_counter(base)):
        return "" if scale == 1 else f"{size}s"
    parts = [base] if base in _SIZES else base.split("/")
    names = [_SPELLINGS[part][-1].replace("_", " ") for part in parts if part in _SPELLINGS]
    if len(names) < len(parts):
        return unit
    name = " per ".join([names[0], *(name.removesuffix("s") for name in names[1:])])
    return name if scale == 1 else f"{size} {name}"
