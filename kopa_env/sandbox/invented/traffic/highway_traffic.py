"""Interchanges, and the traffic on the expressways now: speeds, incidents and the counts at the gates."""

import datetime as dt
import itertools
from collections import Counter
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic.draws import NOW, codes, heavy
from kopa_env.sandbox.invented.traffic.expressway_map import HEADQUARTERS
from kopa_env.sandbox.invented.traffic.expressways import ROUTES, Point, network
from kopa_env.support.seeding import stream

_Junctions = dict[str, list[tuple[str, Point]]]

_CAR_SHARES = {1: 0.76, 2: 0.04, 3: 0.05, 4: 0.03, 5: 0.05, 6: 0.07}
_PAYMENTS = {1: ("TCS", 0.13), 2: ("hi-pass", 0.87)}
_PERIODS = {1: f"{NOW.hour - 1:02}", 2: f"{NOW.hour - 1:02}45"}
"""The last whole hour, and its last quarter."""
_INCIDENTS = (
    ("작업", 12, ("노면 보수 작업 중", "차선 도색 작업 중", "교량 점검 중")),
    ("사고", 3, ("승용차 추돌사고 처리 중", "화물차 사고 처리 중")),
    ("고장", 3, ("고장 차량 처리 중",)),
    ("장애물", 2, ("낙하물 처리 중",)),
)


def tables(seed: int) -> Iterator[Table | View]:
    junctions = _junctions(seed)
    yield Table("list_interchanges", _interchanges(seed, junctions))
    yield Table("list_highway_flow", _flow(seed, junctions))
    yield View("list_highway_congestion", "SELECT * FROM list_highway_flow WHERE grade = '3'")
    yield Table("list_highway_incidents", _incidents(seed, junctions))
    yield from _counts(seed)


def _junctions(seed: int) -> _Junctions:
    """Each route's interchanges in order: one at each closed gate, and one wherever it meets another route."""
    roads = network(seed)
    routes_at = Counter(city.name for route in ROUTES for city in route.cities)
    found: dict[str, dict[str, Point]] = {route.code: {} for route in ROUTES}
    for gate in roads.gates:
        if not gate.is_open:
            found[gate.point.route.code][f"{gate.name}IC"] = gate.point
    for leg in roads.legs:
        for city, along in (leg.start, 0), (leg.end, leg.length):
            if routes_at[city.name] > 1:
                found[leg.route.code][f"{city.name}JC"] = Point(leg, along)
    return {route: sorted(points.items(), key=lambda item: item[1].offset) for route, points in found.items()}


def _interchanges(seed: int, junctions: _Junctions) -> Iterator[dict[str, str]]:
    rng = stream(seed, "list_interchanges")
    for route, points in junctions.items():
        for number, (name, point) in zip(codes(rng, len(points), 1, 900, 5), points, strict=True):
            names = {"icCode": f"{route}{name[-2]}{number}", "icName": name}
            yield names | {"routeNo": route, "routeName": point.route.name} | point.position


def _flow(seed: int, junctions: _Junctions) -> Iterator[dict[str, object]]:
    rng = stream(seed, "list_highway_flow")
    for route, points in junctions.items():
        numbers = sorted(codes(rng, len(points), 10, 1000, 3))
        for number, ((first, start), (second, end)) in zip(numbers, itertools.pairwise(points), strict=False):
            length = end.offset - start.offset
            detectors = range(start.offset, end.offset, 7000)
            for bound, name in ("E", f"{first}-{second}"), ("S", f"{second}-{first}"):
                usual = rng.choices((24, 60, 98), (4, 11, 85))[0]
                for offset in detectors:
                    speed = usual + rng.randint(-15, 15)
                    yield {
                        "routeName": start.route.name,
                        "routeNo": route,
                        "conzoneId": f"{route}CZ{bound}{number}",
                        "conzoneName": name,
                        "vdsId": f"{route}VD{bound}{offset // 10:05}",
                        "updownTypeCode": bound,
                        "speed": speed,
                        "grade": 1 + (speed < 80) + (speed < 40),
                        "timeAvg": round(length * 3.6 / speed),
                        "trafficAmout": round(heavy(rng, 5, 130)),
                        "shareRatio": round(rng.uniform(200, 600) / speed),
                        "stdDate": f"{NOW:%Y%m%d}",
                        "stdHour": f"{NOW:%H%M}",
                    }


def _incidents(seed: int, junctions: _Junctions) -> Iterator[dict[str, str]]:
    rng = stream(seed, "list_highway_incidents")
    places = [place for points in junctions.values() for place in points]
    for age in sorted(rng.sample(range(60, 40_000), rng.randrange(130, 220))):
        (name, point), at = rng.choice(places), NOW - dt.timedelta(seconds=age)
        kind, _, texts = rng.choices(_INCIDENTS, [weight for _, weight, _ in _INCIDENTS])[0]
        is_located = rng.random() < 0.4
        yield {
            "roadNM": point.route.name,
            "nosunNM": point.route.code,
            "accType": kind,
            "accPointNM": f"{name}부근({point.offset // 1000}K)",
            "startEndTypeCode": f"{point.route.toward(rng.choice('SE'))}방향",
            "smsText": f"({rng.randint(1, 3)}차로) {rng.choice(texts)}",
            "lateLength": f"{heavy(rng, 0.5, 14):.1f}" if rng.random() < 0.35 else "",
            "accDate": f"{at:%Y.%m.%d}",
            "accHour": f"{at:%H:%M:%S}",
            "accProcessNM": "진행",
            "latitude": point.position["yValue"] if is_located else "",
            "altitude": point.position["xValue"] if is_located else "",
        }


def _counts(seed: int) -> Iterator[Table]:
    """The regions add up the gates, and the nation adds up the vehicles that left through them."""
    rng, today = stream(seed, "get_toll_gate_traffic"), f"{NOW:%Y%m%d}"
    regions = dict(zip((name for _, name, _ in HEADQUARTERS), codes(rng, len(HEADQUARTERS), 901, 990), strict=True))
    by_gate = []
    by_region: Counter[tuple[object, ...]] = Counter()
    national: Counter[tuple[object, ...]] = Counter()
    for gate in network(seed).gates:
        region = gate.point.city.headquarters[1]
        for leaving, payment, car in itertools.product((0, 1), _PAYMENTS, _CAR_SHARES):
            hour = round(gate.hourly_cars * _PAYMENTS[payment][1] * _CAR_SHARES[car] * rng.uniform(0.6, 1.4))
            for period, cars in (1, hour), (2, round(hour * rng.uniform(0.18, 0.32))):
                kind = (period, _PERIODS[period], leaving, payment, car)
                by_gate.append((gate.code, gate.name, *kind, today, cars))
                by_region[regions[region], region, gate.operator[0], int(gate.is_open), *kind] += cars
                national[gate.ownership, _PAYMENTS[payment][0], car, period, _PERIODS[period], today] += cars * leaving
    kinds = ("tmType", "sumTm", "inoutType", "tcsType", "carType")
    yield Table("get_toll_gate_traffic", by_gate, ("unitCode", "unitName", *kinds, "sumDate", "trafficAmout"))
    yield Table(
        "get_highway_region_traffic",
        sorted((*key, cars) for key, cars in by_region.items()),
        ("regionCode", "regionName", "exDivCode", "openClType", *kinds, "trafficAmout"),
    )
    yield Table(
        "get_national_highway_traffic",
        sorted((*key, cars) for key, cars in national.items()),
        ("exDivName", "tcsName", "carType", "tmType", "sumTm", "sumDate", "trafficAmout"),
    )
