"""The expressway network: real routes, with invented toll gates, rest areas and distances along them."""

import itertools
import math
from dataclasses import dataclass
from functools import cache

import networkx as nx

from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.common.regions import DISTRICTS, District
from kopa_env.sandbox.invented.traffic import expressway_map, words
from kopa_env.sandbox.invented.traffic.draws import codes, heavy
from kopa_env.support.seeding import stream


@dataclass(frozen=True)
class City:
    name: str
    district: District
    latitude: float
    longitude: float

    @property
    def headquarters(self) -> tuple[str, str]:
        province = self.district.province.short
        return next((code, name) for code, name, provinces in expressway_map.HEADQUARTERS if province in provinces)


@dataclass(frozen=True)
class Route:
    code: str
    name: str
    cities: tuple[City, ...]

    def toward(self, bound: str) -> str:
        """The city at the start (`S`) or the end (`E`), which names a direction."""
        return self.cities[0 if bound == "S" else -1].name


@dataclass(frozen=True)
class Leg:
    """A route between two neighbouring cities. Lengths and offsets are in metres."""

    route: Route
    start: City
    end: City
    offset: int
    length: int


@dataclass(frozen=True)
class Point:
    leg: Leg
    along: int

    @property
    def route(self) -> Route:
        return self.leg.route

    @property
    def offset(self) -> int:
        return self.leg.offset + self.along

    @property
    def city(self) -> City:
        return self.leg.start if 2 * self.along < self.leg.length else self.leg.end

    @property
    def position(self) -> dict[str, str]:
        start, end, share = self.leg.start, self.leg.end, self.along / self.leg.length
        return {
            "xValue": f"{start.longitude + (end.longitude - start.longitude) * share:.6f}",
            "yValue": f"{start.latitude + (end.latitude - start.latitude) * share:.6f}",
        }


@dataclass(frozen=True)
class Gate:
    code: str
    name: str
    point: Point
    operator: tuple[str, str]
    is_open: bool
    """An open gate charges a flat toll, and is the start or the end of no trip."""
    hourly_cars: int

    @property
    def ownership(self) -> str:
        return "도공" if self.operator[0] == "00" else "민자"


@dataclass(frozen=True)
class Facility:
    """A rest area or a fuel station on one side of the road. Neither one's codes follow from the other's."""

    name: str
    code: str
    facility_code: str
    point: Point
    bound: str
    address: str
    phone: str
    size: float
    """From 1 to 12: how much it has to offer."""

    @property
    def direction(self) -> str:
        return self.point.route.toward(self.bound)


@dataclass(frozen=True)
class Network:
    legs: tuple[Leg, ...]
    gates: tuple[Gate, ...]
    rest_areas: tuple[Facility, ...]
    fuel_stations: tuple[Facility, ...]
    shelters: tuple[Facility, ...]
    """Lay-bys for drowsy drivers, which one list counts among the rest areas."""
    unit_codes: dict[str, str]
    """A rest area's short code by its standard one. The toll gates use the same numbers."""


def _routes() -> tuple[Route, ...]:
    districts = {district.code: district for district in DISTRICTS}
    cities = {}
    for entry in expressway_map.CITIES.split():
        name, code, latitude, longitude = entry.split(":")
        cities[name] = City(name, districts[code], float(latitude), float(longitude))
    return tuple(
        Route(code, name, tuple(cities[city] for city in course.split()))
        for code, name, course in expressway_map.ROUTES
    )


ROUTES = _routes()


@cache
def network(seed: int) -> Network:
    legs = _legs(seed)
    cities = {city.name for route in ROUTES for city in route.cities}
    names = [name for name in words.places(stream(seed, "expressway places"), 900) if name not in cities]
    rest_areas, fuel_stations, shelters = _facilities(seed, legs, names[::2])
    short_codes = codes(stream(seed, "rest area unit codes"), len(rest_areas), 1, 600, 3)
    unit_codes = {area.code: code for area, code in zip(rest_areas, short_codes, strict=True)}
    return Network(legs, _gates(seed, legs, names[1::2]), rest_areas, fuel_stations, shelters, unit_codes)


def _legs(seed: int) -> tuple[Leg, ...]:
    rng = stream(seed, "expressway legs")
    legs = []
    for route in ROUTES:
        offset = 0
        for start, end in itertools.pairwise(route.cities):
            north, east = (end.latitude - start.latitude) * 111_000, (end.longitude - start.longitude) * 89_500
            length = round(math.sqrt(north * north + east * east) * rng.uniform(1.03, 1.22))
            legs.append(Leg(route, start, end, offset, length))
            offset += length
    return tuple(legs)


def _gates(seed: int, legs: tuple[Leg, ...], names: list[str]) -> tuple[Gate, ...]:
    rng = stream(seed, "toll gates")
    private = str(rng.randrange(11, 70)), f"{rng.choice(words.NATIVE)}고속도로㈜"
    numbers = codes(rng, 600, 101, 800)
    gates: dict[str, Gate] = {}

    def add(name: str, leg: Leg, along: int, cars: float, is_open: bool = False) -> None:
        operator = private if leg.route.code in expressway_map.PRIVATE_ROUTES else ("00", "한국도로공사")
        if name not in gates:
            gates[name] = Gate(numbers.pop(), name, Point(leg, along), operator, is_open, round(cars))

    for leg in legs:
        for city, other in (leg.start, leg.end), (leg.end, leg.start):
            near, far = rng.randrange(500, 2500), rng.randrange(3000, 5500)
            if city is leg.end:
                near, far = leg.length - near, leg.length - far
            add(city.name, leg, near, heavy(rng, 400, 6000))
            if rng.random() < 0.3:  # 북천안 beside 천안: a search for one finds both
                add(_side(city, other) + city.name, leg, far, heavy(rng, 200, 2500))
        for along in range(11_000, leg.length - 9000, 19_000):
            add(names.pop(), leg, along + rng.randrange(-3000, 3000), heavy(rng, 60, 1800), rng.random() < 0.06)
    return tuple(sorted(gates.values(), key=lambda gate: gate.code))


def _side(city: City, other: City) -> str:
    north, east = other.latitude - city.latitude, other.longitude - city.longitude
    return "남북"[north > 0] if abs(north) > abs(east) else "서동"[east > 0]


def _facilities(seed: int, legs: tuple[Leg, ...], names: list[str]) -> list[tuple[Facility, ...]]:
    rng = stream(seed, "rest areas")
    numbers, serials = codes(rng, 900, 1, 2000, 6), codes(rng, 900, 1, 1000, 5)
    kinds: dict[str, list[Facility]] = {"휴게소": [], "주유소": [], "졸음쉼터": []}
    for leg in legs:
        for along in range(7000, leg.length - 4000, 30_000):
            place, point = names.pop(), Point(leg, along + rng.randrange(-3000, 3000))
            district, is_shelter = point.city.district, rng.random() < 0.12
            town = f"{district.province.short} {district.name} {rng.choice(district.towns)[1]}"
            for bound in rng.choices(("SE", "S", "E"), (8, 1, 1))[0]:
                address, size = f"{town} {rng.randint(1, 900)}-{rng.randint(1, 30)}", heavy(rng, 1, 12)
                for kind in ["졸음쉼터"] if is_shelter else ["휴게소", "주유소"][: 1 + (rng.random() < 0.92)]:
                    side = f"({leg.route.toward(bound)})"
                    name = place + (kind + side if is_shelter else side + kind)
                    serial = ("B" if kind == "주유소" else "A") + serials.pop()
                    number = phone(rng, district.province.area_code)
                    kinds[kind].append(Facility(name, numbers.pop(), serial, point, bound, address, number, size))
    return [tuple(sorted(facilities, key=lambda facility: facility.code)) for facilities in kinds.values()]


def distances(legs: tuple[Leg, ...], points: list[Point]) -> list[list[int]]:
    """The metres of the shortest drive between every two points."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_weighted_edges_from((leg.start.name, leg.end.name, leg.length) for leg in legs)
    between = dict(nx.all_pairs_dijkstra_path_length(graph))
    ends = [(p.leg.start.name, p.along, p.leg.end.name, p.leg.length - p.along) for p in points]
    table = []
    for point, (start, back, end, ahead) in zip(points, ends, strict=True):
        reach = {city: int(min(back + between[start][city], ahead + between[end][city])) for city in between}
        table.append(
            [
                abs(point.along - other.along) if other.leg is point.leg else min(reach[a] + to_a, reach[b] + to_b)
                for other, (a, to_a, b, to_b) in zip(points, ends, strict=True)
            ]
        )
    return table
