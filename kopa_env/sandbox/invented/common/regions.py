"""Korea's real provinces and districts, under their legal codes, and invented addresses in them."""

import random
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Province:
    code: str
    name: str
    short: str
    area_code: str
    latitude: float
    longitude: float
    weight: float
    """Roughly the population, in millions."""


@dataclass(frozen=True)
class District:
    code: str
    name: str
    province: Province
    towns: tuple[tuple[str, str], ...]
    """A few of its 읍, 면 and 동, as (ten-digit legal code, name)."""


PROVINCES = (
    Province("11", "서울특별시", "서울", "02", 37.55, 126.99, 9.3),
    Province("26", "부산광역시", "부산", "051", 35.18, 129.07, 3.3),
    Province("27", "대구광역시", "대구", "053", 35.87, 128.60, 2.4),
    Province("28", "인천광역시", "인천", "032", 37.46, 126.70, 3.0),
    Province("29", "광주광역시", "광주", "062", 35.16, 126.85, 1.4),
    Province("30", "대전광역시", "대전", "042", 36.35, 127.38, 1.4),
    Province("31", "울산광역시", "울산", "052", 35.54, 129.28, 1.1),
    Province("36", "세종특별자치시", "세종", "044", 36.52, 127.27, 0.4),
    Province("41", "경기도", "경기", "031", 37.41, 127.15, 13.7),
    Province("43", "충청북도", "충북", "043", 36.75, 127.75, 1.6),
    Province("44", "충청남도", "충남", "041", 36.55, 126.85, 2.1),
    Province("46", "전라남도", "전남", "061", 34.90, 126.95, 1.8),
    Province("47", "경상북도", "경북", "054", 36.35, 128.75, 2.5),
    Province("48", "경상남도", "경남", "055", 35.33, 128.30, 3.2),
    Province("50", "제주특별자치도", "제주", "064", 33.38, 126.55, 0.7),
    Province("51", "강원특별자치도", "강원", "033", 37.72, 128.25, 1.5),
    Province("52", "전북특별자치도", "전북", "063", 35.72, 127.12, 1.7),
)

_ROADS = (
    "가람",
    "나래",
    "누리",
    "다솜",
    "달빛",
    "도담",
    "마루",
    "미르",
    "별빛",
    "새솔",
    "솔내",
    "아람",
    "여울",
    "온새",
)


def _districts() -> tuple[District, ...]:
    provinces = {province.code: province for province in PROVINCES}
    districts = []
    for line in Path(__file__).with_name("districts.txt").read_text(encoding="utf-8").splitlines():
        code, name, *towns = line.split()
        districts.append(District(code, name, provinces[code[:2]], tuple((town[:10], town[11:]) for town in towns)))
    return tuple(districts)


DISTRICTS = _districts()


def districts_of(province: str) -> tuple[District, ...]:
    """The districts of the province with this short name, such as 경기."""
    return tuple(district for district in DISTRICTS if district.province.short == province)


def address(rng: random.Random, district: District) -> str:
    """A road address on an invented road."""
    place = dict.fromkeys((district.province.name, district.name))  # 세종 is its own only district
    return f"{' '.join(place)} {rng.choice(_ROADS)}로 {rng.randint(1, 480)}"
