"""The subway's real stations under invented codes, and the tables that describe them."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic.boroughs import BOROUGHS, Borough
from kopa_env.sandbox.invented.traffic.draws import codes, heavy
from kopa_env.sandbox.invented.traffic.seoul_map import LINES
from kopa_env.support.seeding import stream

_CITY_RUN = range(1, 9)
"""The lines whose operator publishes distances and lifts."""


@dataclass(frozen=True)
class Station:
    """One line's platforms. The services spell a line as 2호선, 02호선 or 1002, and a station in three ways too."""

    line: int
    full_name: str
    code: str
    outer_code: str
    borough: Borough
    position: tuple[str, str]
    hectometres: int
    """From the station before it; for the first of the circle line, from the last."""

    @property
    def name(self) -> str:
        return self.full_name.partition("(")[0]

    @property
    def live_name(self) -> str:
        return "서울" if self.name == "서울역" else self.name

    @property
    def live_id(self) -> str:
        return f"100{self.line}000{self.outer_code}"

    @property
    def seconds(self) -> int:
        """The run from the station before it."""
        return 30 + (self.hectometres * 6 + 5) // 10 * 10


@cache
def lines(seed: int) -> dict[int, tuple[Station, ...]]:
    rng = stream(seed, "subway stations")
    boroughs = {f"{borough.name}:": borough for borough in BOROUGHS}
    numbers = codes(rng, 400, 100, 4800, 4)
    positions: dict[str, tuple[str, str]] = {}
    found = {}
    for line, course in LINES.items():
        stations, outer_codes = [], itertools.count(line * 100 + rng.randrange(1, 50))
        for word in course.split():
            if word in boroughs:
                borough = boroughs[word]
            else:
                position = positions.setdefault(word, borough.spot(rng))
                outer_code, length = str(next(outer_codes)), round(heavy(rng, 7, 26))
                stations.append(Station(line, word, numbers.pop(), outer_code, borough, position, length))
        found[line] = tuple(stations)
    return found


def stations(seed: int) -> list[Station]:
    return [station for line in lines(seed).values() for station in line]


def tables(seed: int) -> Iterator[Table | View]:
    by_code = sorted(stations(seed), key=lambda station: station.code)
    yield Table(
        "search_subway_stations",
        [(station.code, station.name, f"0{station.line}호선", station.outer_code) for station in by_code],
        ("STATION_CD", "STATION_NM", "LINE_NUM", "FR_CODE"),
    )
    yield View("list_subway_line_stations", "SELECT * FROM search_subway_stations")
    yield Table(
        "list_subway_station_locations",
        [(station.code, station.full_name, f"{station.line}호선", *station.position) for station in by_code],
        ("BLDN_ID", "BLDN_NM", "ROUTE", "LAT", "LOT"),
    )
    yield Table("list_subway_segments", _segments(seed), ("SBWY_ROUT_LN", "SBWY_STNS_NM", "HM", "DIST_KM", "ACML_DIST"))
    yield Table("list_subway_elevators", _elevators(seed))


def _segments(seed: int) -> Iterator[tuple[object, ...]]:
    for line in _CITY_RUN:
        first, *others = lines(seed)[line]
        yield line, first.name, "00:00", "0.0", "0.0"
        for station, total in zip(others, itertools.accumulate(s.hectometres for s in others), strict=True):
            time = f"{station.seconds // 60:02}:{station.seconds % 60:02}"
            yield line, station.name, time, f"{station.hectometres / 10:.1f}", f"{total / 10:.1f}"


def _elevators(seed: int) -> Iterator[dict[str, str]]:
    rng = stream(seed, "list_subway_elevators")
    for station in (station for line in _CITY_RUN for station in lines(seed)[line]):
        for code, kind, count in ("EV", "엘리베이터", rng.randint(1, 5)), ("ES", "에스컬레이터", heavy(rng, 3, 32) - 3):
            for number in range(1, round(count) + 1):
                is_outside = rng.random() < 0.5
                yield {
                    "STN_CD": station.code,
                    "STN_NM": f"{station.name}({station.line})",
                    "ELVTR_SE": code,
                    "ELVTR_NM": f"승강기){kind}-{station.name} {'외부' if is_outside else '내부'}#{number}",
                    "INSTL_PSTN": f"{rng.randint(1, 8)}번 출입구" if is_outside else "승강장",
                    "OPR_SEC": "B1-1F" if is_outside else f"B{rng.randint(2, 4)}-B1",
                    "USE_YN": "보수중" if rng.random() < 0.06 else "사용가능",
                }
