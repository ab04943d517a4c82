"""Gyeonggi's buildings. Every register refers to them, so one address is spelled the same in all."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from kopa_env.backends.sqlite.tables import Table, View, quote
from kopa_env.sandbox.invented.common.regions import District, districts_of
from kopa_env.sandbox.invented.district.places import GYEONGGI, Town, towns
from kopa_env.sandbox.invented.district.words import HEADS
from kopa_env.support.seeding import stream

CITIES = tuple(sorted(districts_of("경기"), key=lambda city: city.name))
"""In the order in which the portal serves them."""

_COLUMNS = (
    "SIGUN_NM",
    "SIGUN_CD",
    "REFINE_LOTNO_ADDR",
    "REFINE_ROADNM_ADDR",
    "REFINE_ZIP_CD",
    "REFINE_WGS84_LAT",
    "REFINE_WGS84_LOGT",
)


@dataclass(frozen=True, slots=True)
class Site:
    id: int
    town: Town
    lot: str
    road: str
    """Blank for a few, as in the real registers."""
    postcode: int
    latitude: str
    longitude: str

    @property
    def city(self) -> District:
        return self.town.district


@cache
def sites(seed: int) -> dict[str, tuple[Site, ...]]:
    """The buildings of each city, by its code."""
    rng = stream(seed, "sites")
    found, count = {}, 0
    for index, city in enumerate(CITIES):
        own = []
        for ward, town in enumerate(towns(seed)[city.code]):
            roads = rng.sample(HEADS, 5)
            for lot in rng.sample(range(20, 20_000), int((25 + GYEONGGI[city.name][2] / 8) * rng.uniform(0.3, 1.2))):
                count += 1
                number = f"{lot // 20}-{lot % 20}".removesuffix("-0")
                road = f"{town.parent} {rng.choice(roads)}로 {lot // 37 + 1} ({town.name})"
                own.append(
                    Site(
                        count,
                        town,
                        f"{town.parent} {town.name} {number}",
                        road if rng.random() < 0.96 else "",
                        10_000 + index * 270 + ward * 60 + lot // 400,
                        f"{town.latitude + rng.uniform(-0.007, 0.007):.7f}",
                        f"{town.longitude + rng.uniform(-0.009, 0.009):.7f}",
                    )
                )
        found[city.code] = tuple(own)
    return found


def shares(rng: random.Random, total: int, *, rural: bool = False) -> list[tuple[District, int]]:
    """About `total` things, divided among the cities: by population, or against it for `rural` ones."""
    people = (GYEONGGI[city.name][2] for city in CITIES)
    weights = [(1 / (150 + count) if rural else count) * rng.uniform(0.55, 1.45) for count in people]
    scale = total * rng.uniform(0.97, 1.03) / sum(weights)
    return [(city, int(weight * scale + rng.random())) for city, weight in zip(CITIES, weights, strict=True)]


def scatter(rng: random.Random, seed: int, total: int, *, rural: bool = False) -> list[Site]:
    """Buildings for about `total` things, city by city."""
    return [site for city, k in shares(rng, total, rural=rural) for site in rng.choices(sites(seed)[city.code], k=k)]


def site_table(seed: int) -> Table:
    rows = (
        (s.city.name, s.city.code, s.lot, s.road, s.postcode, s.latitude, s.longitude, s.town.parent)
        for group in sites(seed).values()
        for s in group
    )
    return Table("sites", rows, (*_COLUMNS, "county"))


def located(name: str, rows: Sequence[Mapping[str, object]], **derived: str) -> Iterator[Table | View]:
    """A tool's rows, each completed with the city, addresses and coordinates of the building in its `site`.

    `derived` gives further columns, or other values for the building's, as SQL on the row `r` and the building `s`.
    """
    columns = {column: f"s.{column}" for column in _COLUMNS} | derived
    added = ", ".join(f"{sql} AS {column}" for column, sql in columns.items())
    yield Table(bare := f"{name}:bare", rows, scratch=True)
    yield View(name, f"SELECT r.*, {added} FROM {quote(bare)} r CROSS JOIN sites s ON s._row = r.site", stored=True)
