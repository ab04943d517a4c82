"""Seoul's bus stops, and the passengers of invented routes through them."""

import datetime as dt
import random
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import days_between
from kopa_env.sandbox.invented.traffic.boroughs import BOROUGHS, Borough, landmarks, scatter
from kopa_env.sandbox.invented.traffic.draws import codes, heavy, is_day_off, noise, salt
from kopa_env.sandbox.invented.traffic.subway import stations
from kopa_env.sandbox.invented.traffic.subway_riders import DELAY
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream


@dataclass(frozen=True)
class Stop:
    id: str
    ars: str
    name: str
    kind: str
    position: tuple[str, str]
    borough: Borough


def tables(seed: int) -> Iterator[Table | View]:
    stops = _stops(seed)
    yield Table(
        "search_seoul_bus_stops",
        [(stop.id, stop.ars, stop.name, stop.kind, *stop.position) for stop in stops],
        ("STOPS_NO", "NODE_ID", "STOPS_NM", "STOPS_TYPE", "YCRD", "XCRD"),
    )
    rng = stream(seed, "get_seoul_bus_ridership")
    columns = "RTE_ID, RTE_NO, RTE_NM, STOPS_ID, STOPS_ARS_NO, SBWY_STNS_NM"
    yield Table("bus_calls", _calls(rng, stops), (*columns.split(", "), "boarding", "alighting", "salt"))
    dates = [
        (f"{day:%Y%m%d}", f"{day + DELAY:%Y%m%d}", rng.randrange(90, 110) - 35 * is_day_off(day), salt(rng))
        for day in days_between(dt.date(2026, 1, 1), TODAY - DELAY)
    ]
    yield Table("bus_days", dates, ("USE_YMD", "REG_YMD", "level", "salt"))
    yield View(
        "get_seoul_bus_ridership",
        f"""SELECT d._row * 100000 + c._row AS _row, USE_YMD, REG_YMD, {columns},
            CAST(boarding * level * {noise("c", "d", 75, 125)} / 10000 AS TEXT) AS GTON_TNOPE,
            CAST(alighting * level * {noise("c", "d", 75, 125, 1)} / 10000 AS TEXT) AS GTOFF_TNOPE
        FROM bus_days d CROSS JOIN bus_calls c""",
    )


def _stops(seed: int) -> list[Stop]:
    """Stops that face each other share a name, as do those around a subway station."""
    rng = stream(seed, "bus stops")
    places = {station.name.removesuffix("역") + "역": station.borough for station in stations(seed)}
    boroughs = scatter(rng, 1100, 4)
    places |= zip(landmarks(rng, len(boroughs)), boroughs, strict=True)
    serials = [zip(codes(rng, 900, 1, 1000, 6), codes(rng, 900, 1, 1000, 3), strict=True) for _ in BOROUGHS]
    stops = []
    for name, borough in places.items():
        kind = rng.choices(("일반차로", "마을버스", "중앙차로", "가로변시간", "가로변전일"), (55, 36, 5, 3, 1))[0]
        for _ in range(rng.randint(2, 6) if name.endswith("역") else rng.choice((1, 2, 2))):
            serial, ars = next(serials[borough.number])
            ids = f"{100 + borough.number}{serial}", f"{borough.number + 1:02}{ars}"
            stops.append(Stop(*ids, name, kind, borough.spot(rng), borough))
    return sorted(stops, key=lambda stop: stop.id)


def _calls(rng: random.Random, stops: list[Stop]) -> Iterator[tuple[object, ...]]:
    """A route runs through up to three boroughs of one area."""
    within = [[stop for stop in stops if stop.borough is borough] for borough in BOROUGHS]
    numbers = [*codes(rng, 50, 100, 780), *codes(rng, 50, 1011, 7800)]
    for route_id, number in zip(codes(rng, len(numbers), 11_110_001, 11_111_000), sorted(numbers), strict=True):
        area, demand = rng.choice(BOROUGHS).area, heavy(rng, 1, 6)
        course = rng.sample([borough for borough in BOROUGHS if borough.area == area], rng.randint(2, 3))
        choices = [within[borough.number] for borough in course]
        served = [stop for local in choices for stop in rng.sample(local, min(len(local), rng.randint(6, 24)))]
        name = f"{number}번({course[0].town(rng)}~{course[-1].town(rng)})"
        for order, stop in enumerate(served, 1):
            usual = demand * heavy(rng, 20, 600) * (3 if stop.name.endswith("역") else 1)
            riders = round(usual * rng.uniform(0.5, 1.5)), round(usual * rng.uniform(0.5, 1.5))
            yield route_id, number, name, stop.id, stop.ars, f"{stop.name}({order:05})", *riders, salt(rng)
