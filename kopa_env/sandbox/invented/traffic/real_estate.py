"""Seoul's parcels and their posted prices, and the sales and leases of the buildings on them."""

import datetime as dt
import random
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import days_between
from kopa_env.sandbox.invented.traffic import words
from kopa_env.sandbox.invented.traffic.boroughs import BOROUGHS
from kopa_env.sandbox.invented.traffic.draws import heavy, noise, salt
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_POSTED_YEARS = range(2021, TODAY.year)
"""A year's prices are posted at the end of April."""
_CONTRACT_DAYS = days_between(dt.date(2024, 1, 1), TODAY - dt.timedelta(1))
_USES = {
    "아파트": (59, 135, 25, 8.0),
    "연립다세대": (25, 80, 5, 1.0),
    "오피스텔": (18, 60, 18, 3.0),
    "단독다가구": (60, 260, 0, 0.6),
}
"""The least and most floor area, the most floors, and how often it changes hands."""
_SITE = (
    "CGG_CD",
    "CGG_NM",
    "STDG_CD",
    "STDG_NM",
    "LOTNO_SE",
    "LOTNO_SE_NM",
    "MNO",
    "SNO",
    "BLDG_NM",
    "BLDG_USG",
    "ARCH_YR",
)


@dataclass(frozen=True)
class Parcel:
    town: tuple[str, str, str, str]
    """The codes and names of its district and its 동. A 동's code recurs in other districts."""
    lot: tuple[str, str]
    is_forest: bool
    price: int
    """Thousands of won per square metre."""


@dataclass(frozen=True)
class Building:
    number: int
    district: str
    use: str
    areas: tuple[float, ...]
    floors: int
    price: float
    """Tens of thousands of won per square metre."""
    turnover: float
    site: tuple[object, ...]


def tables(seed: int) -> Iterator[Table | View]:
    parcels = list(_parcels(seed))
    yield from _posted_prices(seed, parcels)
    buildings = list(_buildings(seed, parcels))
    yield Table("buildings", [building.site for building in buildings], _SITE, indexes=["CGG_CD", "CGG_NM", "STDG_CD"])
    sale = ("THING_AMT", "ARCH_AREA", "LAND_AREA", "FLR", "RGHT_SE", "RTRCN_DAY", "DCLR_SE", "OPBIZ_RESTAGNT_SGG_NM")
    lease = (
        "RENT_SE",
        "GRFE",
        "RTFE",
        "RENT_AREA",
        "FLR",
        "CTRT_PRD",
        "NEW_UPDT_YN",
        "CTRT_UPDT_USE_YN",
        "BFR_GRFE",
        "BFR_RTFE",
    )
    for tool, name, rows, terms in (
        ("search_seoul_property_sales", "sales", _sales(seed, buildings), sale),
        ("search_seoul_property_rents", "leases", _leases(seed, buildings), lease),
    ):
        yield Table(name, rows, ("building", "RCPT_YR", "CTRT_DAY", *terms), indexes=["building", "CTRT_DAY"])
        # The join is stated as numbers and as text, so that a filter on either table can use the other's index.
        yield View(
            tool,
            f"""SELECT d._row, RCPT_YR, CTRT_DAY, {", ".join((*_SITE, *terms))}
            FROM {name} d JOIN buildings b ON b._row = d.building AND d.building = CAST(b._row AS TEXT)""",
        )


def _parcels(seed: int) -> Iterator[Parcel]:
    rng = stream(seed, "parcels")
    for borough in BOROUGHS:
        district, district_level = borough.district, heavy(rng, 2500, 11_000)
        for code, name in district.towns:
            town, level = (district.code, district.name, code[5:], name), district_level * rng.uniform(0.7, 1.4)
            for main in sorted(rng.sample(range(1, 990), round(heavy(rng, 14, 450)))):
                is_forest = rng.random() < 0.03
                block = level * (0.06 if is_forest else heavy(rng, 0.6, 4))
                for sub in sorted(rng.sample(range(40), rng.randint(1, 6))):
                    yield Parcel(town, (f"{main:04}", f"{sub:04}"), is_forest, round(block * rng.uniform(0.85, 1.15)))


def _posted_prices(seed: int, parcels: list[Parcel]) -> Iterator[Table | View]:
    rng = stream(seed, "search_seoul_land_prices")
    columns = ("SIGUNGU_CD", "SIGUNGU_NM", "BJDONG_CD", "BJDONG_NM", "BONBEON", "BUBEON", "PILGI_CD")
    rows = [(*parcel.town, *parcel.lot, 1 + parcel.is_forest, parcel.price, salt(rng)) for parcel in parcels]
    yield Table("parcels", rows, (*columns, "price", "salt"), indexes=["SIGUNGU_NM"])
    years = [(year, 1000 - (TODAY.year - year) * 45 + rng.randrange(30), salt(rng)) for year in _POSTED_YEARS]
    yield Table("posted_years", years, ("YEAR", "level", "salt"))
    yield View(
        "search_seoul_land_prices",
        f"""SELECT y._row * 1000000 + p._row AS _row, {", ".join(columns)}, YEAR, YEAR || '-01-01' AS BASE_MON,
            CASE PILGI_CD WHEN '1' THEN '토지' ELSE '임야' END AS PILGI_NM,
            CAST(price * (level + {noise("p", "y", -25, 25)}) / 1000 * 1000 AS TEXT) AS JIGA
        FROM posted_years y CROSS JOIN parcels p""",
    )


def _buildings(seed: int, parcels: list[Parcel]) -> Iterator[Building]:
    """A house's deals are published without its lot number or a name."""
    rng = stream(seed, "buildings")
    stems = [*words.NATIVE, *words.places(rng, 300)]
    for number, parcel in enumerate(rng.sample([parcel for parcel in parcels if not parcel.is_forest], 2200), 1):
        use = rng.choices(tuple(_USES), (3, 5, 1, 1))[0]
        least, most, floors, turnover = _USES[use]
        lot: tuple[str, ...] = ("",) * 5
        if endings := words.BUILDING_ENDINGS[use]:
            lot = ("1", "대지", *parcel.lot, rng.choice(stems) + rng.choice(endings))
        areas = tuple(round(rng.uniform(least, most), 2) for _ in range(3))
        price = (350 + parcel.price * 0.1) * (1.5 if use == "아파트" else 0.8) * rng.uniform(0.85, 1.15)
        site = (*parcel.town, *lot, use, rng.randint(1978, 2023))
        yield Building(number, parcel.town[1], use, areas, floors, price, turnover * heavy(rng, 1, 25), site)


def _deals(
    rng: random.Random, buildings: list[Building], about: int
) -> Iterator[tuple[Building, int, float, float, int]]:
    """Newest first: the building, the day's place among the contract days, the area, its worth, and the floor."""
    count = round(about * rng.uniform(0.95, 1.05))
    chosen = rng.choices(buildings, [building.turnover for building in buildings], k=count)
    for building, day in zip(chosen, sorted(rng.choices(range(len(_CONTRACT_DAYS)), k=count))[::-1], strict=True):
        area = rng.choice(building.areas)
        worth = building.price * area * (0.85 + day / 6000 + rng.random() / 6)
        yield building, day, area, worth, building.floors and 1 + int(rng.random() * building.floors)


def _sales(seed: int, buildings: list[Building]) -> Iterator[tuple[object, ...]]:
    rng, dates = stream(seed, "search_seoul_property_sales"), [f"{day:%Y%m%d}" for day in _CONTRACT_DAYS]
    for building, day, area, worth, floor in _deals(rng, buildings, 17_000):
        # A deal is reported within days, so one of late December counts in the next year.
        reported = dates[min(day + int(rng.random() * 20), len(dates) - 1)]
        cancelled = reported if rng.random() < 0.05 else ""
        land = "0" if building.use == "아파트" else f"{area * 0.6:.2f}"
        right = "입주권" if building.use == "아파트" and rng.random() < 0.02 else ""
        broker = ("직거래", "") if rng.random() < 0.1 else ("중개거래", f"서울 {building.district}")
        amount = round(worth / 50) * 50
        yield building.number, reported[:4], dates[day], amount, f"{area:.2f}", land, floor, right, cancelled, *broker


def _leases(seed: int, buildings: list[Building]) -> Iterator[tuple[object, ...]]:
    rng, dates = stream(seed, "search_seoul_property_rents"), [f"{day:%Y%m%d}" for day in _CONTRACT_DAYS]
    for building, day, area, worth, floor in _deals(rng, buildings, 15_000):
        date, is_monthly = dates[day], rng.random() < 0.55
        deposit = max(1, round(worth * (0.02 + rng.random() / 5 if is_monthly else 0.55) / 100)) * 100
        rent = round((worth * 0.55 - deposit) * 0.0038) if is_monthly else 0
        period = f"{date[2:4]}.{date[4:6]}~{int(date[2:4]) + 2}.{date[4:6]}"
        renewal: tuple[object, ...] = ("신규", "", "", "")
        if rng.random() < 0.35:
            before = 1 - rng.random() / 20
            renewal = ("갱신", rng.choice(("○", "")), round(deposit * before / 50) * 50, round(rent * before) or "")
        terms = ("월세" if is_monthly else "전세", deposit, rent, f"{area:.2f}", floor, period)
        yield building.number, date[:4], date, *terms, *renewal
