"""City buses: the stops and routes of the cities that TAGO covers. Seoul is not one of them."""

from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.invented.common.regions import DISTRICTS, District, districts_of
from kopa_env.sandbox.invented.district.draws import pick, skewed
from kopa_env.sandbox.invented.district.lines import METROS
from kopa_env.sandbox.invented.district.places import GYEONGGI, Town, towns
from kopa_env.sandbox.invented.district.words import HEADS, LANDMARKS, STEMS
from kopa_env.support.seeding import stream

GYEONGGI_CODES = {name: str(31010 + 10 * index) for index, name in enumerate(GYEONGGI)} | {
    "여주시": "31320",
    "연천군": "31350",
    "가평군": "31370",
    "양평군": "31380",
}


@dataclass(frozen=True)
class City:
    name: str
    prefix: str
    districts: tuple[District, ...]
    thousands: int
    """Roughly its population."""


def _single(code: str, prefix: str, thousands: int) -> City:
    district = next(district for district in DISTRICTS if district.code == code)
    return City(district.name, prefix, (district,), thousands)


CITIES = {
    "12": City("세종특별시", "SJB", districts_of("세종"), 390),
    "21": City("부산광역시", "BSB", districts_of("부산"), 3_270),
    "22": City("대구광역시", "DGB", districts_of("대구"), 2_360),
    "23": City("인천광역시", "ICB", districts_of("인천"), 3_020),
    "24": City("광주광역시", "KJB", districts_of("광주"), 1_410),
    "25": City("대전광역시/계룡시", "DJB", districts_of("대전"), 1_440),
    "26": City("울산광역시", "USB", districts_of("울산"), 1_100),
    "39": City("제주도", "JEB", districts_of("제주"), 670),
    **{GYEONGGI_CODES[city.name]: _single(city.code, "GGB", GYEONGGI[city.name][2]) for city in districts_of("경기")},
    "32010": _single("51110", "CCB", 286),
    "33010": _single("43110", "CJB", 850),
    "34010": _single("44130", "CAB", 660),
    "35010": _single("52110", "JUB", 635),
    "36020": _single("46130", "YSB", 268),
    "37010": _single("47110", "PHB", 490),
    "38010": _single("48120", "CWB", 1_000),
}


@dataclass(frozen=True, slots=True)
class Stop:
    id: str
    number: int
    name: str
    town: Town
    latitude: float
    longitude: float


@dataclass(frozen=True)
class Route:
    id: str
    number: str
    kind: str
    outward: tuple[Stop, ...]
    back: tuple[Stop, ...]
    first: int
    last: int
    """Minutes after midnight."""
    interval: int


@cache
def stops(seed: int, code: str) -> tuple[tuple[Stop, Stop], ...]:
    """A city's stops, as pairs that face each other across a road under one name."""
    rng = stream(seed, "stops", code)
    city = CITIES[code]
    count = int((18 + city.thousands / 8) * rng.uniform(0.8, 1.25))
    stations = (name for owner, _, _, line in METROS if owner == code for name in line.split())
    names = dict.fromkeys(f"{name}역" for name in stations)
    while len(names) < count:
        names[rng.choice(HEADS if rng.random() < 0.4 else STEMS) + rng.choice(LANDMARKS)] = None
    own = [town for district in city.districts for town in towns(seed)[district.code]]
    block = 200 + list(CITIES).index(code)
    serials, numbers = rng.sample(range(500_000), count), rng.sample(range(5_000, 30_000), count)
    pairs = []
    for name, town, serial, number in zip(names, rng.choices(own, k=count), serials, numbers, strict=True):
        latitude, longitude = town.latitude + rng.uniform(-0.008, 0.008), town.longitude + rng.uniform(-0.01, 0.01)
        near, far = (
            Stop(
                f"{city.prefix}{block}{2 * serial + side:06}",
                2 * number + side,
                name,
                town,
                round(latitude + side * 0.00018, 6),
                round(longitude + side * 0.00011, 6),
            )
            for side in (0, 1)
        )
        pairs.append((near, far))
    return tuple(pairs)


@cache
def routes(seed: int, code: str) -> tuple[Route, ...]:
    rng = stream(seed, "routes", code)
    pairs = stops(seed, code)
    count = 2 + len(pairs) // 6
    # Stations and a few other stops draw many routes, and the rest few.
    draws = [8 if near.name.endswith("역") else skewed(rng, 0.5, 20) for near, _ in pairs]
    kinds = {"일반버스": 6, "마을버스": 3, "직행좌석버스": 1}
    if CITIES[code].prefix != "GGB":
        kinds = {"간선버스": 5, "지선버스": 3, "마을버스": 2, "급행버스": 1}
    numbers: dict[str, None] = {}
    while len(numbers) < count:
        numbers[f"{int(skewed(rng, 1, 2_500))}{rng.choice(('', '', '', '', '-1', '-2'))}"] = None
    block = 200 + list(CITIES).index(code)
    found = []
    for number, serial in zip(numbers, rng.sample(range(100_000), count), strict=True):
        north, east = rng.uniform(-1, 1), rng.uniform(-1, 1)
        served = dict.fromkeys(rng.choices(range(len(pairs)), draws, k=int(skewed(rng, 12, 110))))
        path = sorted((pairs[i] for i in served), key=lambda p: p[0].latitude * north + p[0].longitude * east)
        found.append(
            Route(
                f"{CITIES[code].prefix}{block}{serial:05}",
                number,
                pick(rng, kinds),
                tuple(near for near, _ in path),
                tuple(far for _, far in reversed(path)),
                rng.randrange(270, 420, 5),
                rng.randrange(1_230, 1_435, 5),
                int(skewed(rng, 6, 150)),
            )
        )
    return tuple(found)
