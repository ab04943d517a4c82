"""AirKorea: monitoring stations and their readings.

Only daily means are stored. An hour's reading is the day's mean plus a swing, and a day's swings sum to exactly zero.
"""

import datetime as dt
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.common.regions import PROVINCES, address
from kopa_env.sandbox.invented.district.draws import pick
from kopa_env.sandbox.invented.district.places import to_tm, towns
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_HOUR = 10
"""Today's latest reading."""
_FIRST_READING = dt.date(2025, 12, 1)
_FIRST_ALERT = dt.date(2021, 1, 1)
_SHAPES = 40
_SEASON = (1.2, 1.25, 1.3, 1.2, 0.95, 0.75, 0.55, 0.5, 0.55, 0.75, 1, 1.15)


@dataclass(frozen=True)
class _Pollutant:
    """Amounts are whole numbers of the last decimal place."""

    name: str
    decimals: int
    usual: int
    limits: tuple[int, int, int, int]
    """The tops of the four grades of the official air quality index."""

    def shown(self, amount: str) -> str:
        return f"printf('%.{self.decimals}f', ({amount}) / {10**self.decimals}.0)"

    def grade(self, amount: str) -> str:
        return _grade(amount, self.limits)

    def index(self, amount: str) -> str:
        bands = zip(itertools.pairwise((-1, *self.limits)), itertools.pairwise((-1, *_INDEX)), strict=True)
        cases = (
            f"WHEN {amount} <= {high} THEN {base + 1} + ({amount} - {low + 1}) * {top - base - 1} / {high - low - 1}"
            for (low, high), (base, top) in bands
        )
        return f"CASE {' '.join(cases)} ELSE {_INDEX[-1]} END"


_INDEX = (50, 100, 250, 500)
_POLLUTANTS = (
    _Pollutant("pm10", 0, 34, (30, 80, 150, 600)),
    _Pollutant("pm25", 0, 18, (15, 35, 75, 500)),
    _Pollutant("o3", 3, 29, (30, 90, 150, 600)),
    _Pollutant("no2", 3, 19, (30, 60, 200, 2_000)),
    _Pollutant("co", 1, 5, (20, 90, 150, 500)),
    _Pollutant("so2", 3, 3, (20, 50, 150, 1_000)),
)


def tables(seed: int) -> Iterator[Table | View]:
    places = [town for group in towns(seed).values() for town in group]
    yield Table(
        "find_tm_coordinates",
        [
            (
                t.district.province.name,
                t.county,
                t.name,
                *(f"{metres:.6f}" for metres in to_tm(t.latitude, t.longitude)),
            )
            for t in places
        ],
        ("sidoName", "sggName", "umdName", "tmX", "tmY"),
    )
    stations = _stations(seed)
    yield Table("search_air_stations", stations, indexes=("stationName",))
    yield View("find_nearest_air_stations", "SELECT * FROM search_air_stations")

    haze = _haze(seed)
    yield _alerts(seed, haze)
    yield from _days(seed, stations, haze)
    yield from _hours(seed)


def _grade(amount: str, limits: tuple[int, ...]) -> str:
    cases = (f"WHEN {amount} <= {limit} THEN '{grade}'" for grade, limit in enumerate(limits[:3], 1))
    return f"CASE {' '.join(cases)} ELSE '4' END"


def _stations(seed: int) -> list[dict[str, str]]:
    rng = stream(seed, "search_air_stations")
    stations: dict[str, dict[str, str]] = {}
    for group in towns(seed).values():
        district, province = group[0].district, group[0].district.province
        count = rng.randint(3, 4) if province.short == "경기" else rng.choice((1, 1, 1, 2))
        for index, town in enumerate(rng.sample(group, min(count, len(group)))):
            # Readings are asked for by name alone, so no two stations may share one.
            name = district.name if province.short == "서울" and not index else town.name
            name = f"{name}({district.name})" if name in stations else name
            latitude, longitude = (
                town.latitude + rng.uniform(-0.012, 0.012),
                town.longitude + rng.uniform(-0.015, 0.015),
            )
            x, y = to_tm(latitude, longitude)
            stations[name] = {
                "stationName": name,
                "sidoName": province.short,
                "addr": address(rng, district).replace(province.name, province.short),
                "mangName": pick(rng, {"도시대기": 16, "도로변대기": 3, "교외대기": 1}),
                "year": str(rng.randint(1986, 2024)),
                "item": "SO2, CO, O3, NO2, PM10, PM2.5",
                "dmX": f"{latitude:.6f}",
                "dmY": f"{longitude:.6f}",
                "tmX": f"{x:.1f}",
                "tmY": f"{y:.1f}",
            }
    return list(stations.values())


def _haze(seed: int) -> dict[str, list[float]]:
    """Each province's dust as a multiple of the usual, day by day from the first alert's day to today."""
    rng = stream(seed, "haze")
    level, national = 1.0, []
    for offset in range((TODAY - _FIRST_ALERT).days + 1):
        episode = rng.uniform(1, 3.2) if rng.random() < 0.045 else 0
        level = 0.45 * level + rng.uniform(0.1, 0.9) + episode
        national.append(level * _SEASON[(_FIRST_ALERT + dt.timedelta(offset)).month - 1])
    national[-1] = rng.uniform(1.5, 1.8)  # Today is hazy enough for some stations to read 나쁨, and not all.
    haze = {}
    for province in PROVINCES:
        exposure = rng.uniform(0.75, 1.15)
        haze[province.short] = [level * exposure * (0.7 + 0.6 * rng.random()) for level in national]
    return haze


def _alerts(seed: int, haze: dict[str, list[float]]) -> Table:
    rng = stream(seed, "list_fine_dust_alerts")
    rows = []
    for offset in range((TODAY - _FIRST_ALERT).days - 2):
        for province, levels in haze.items():
            for item, usual, advisory, clear in (("PM25", 26, 75, 35), ("PM10", 42, 150, 100)):
                # One alert for a spell, on its first day.
                if levels[offset] * usual < advisory or (offset and levels[offset - 1] * usual >= advisory):
                    continue
                peak = int(levels[offset] * usual * rng.uniform(1, 1.35))
                issued = dt.datetime.combine(_FIRST_ALERT + dt.timedelta(offset), dt.time(rng.randint(1, 23)))
                cleared = issued + dt.timedelta(hours=rng.randint(3, 40))
                zones = ("중부", "남부", "동부", "북부") if province == "경기" else (province,)
                rows.append(
                    {
                        "year": issued.year,
                        "districtName": province,
                        "moveName": f"{rng.choice(zones)}권역",
                        "itemCode": item,
                        "issueGbn": "경보" if peak >= 2 * advisory else "주의보",
                        "dataDate": f"{issued:%Y-%m-%d}",
                        "issueDate": f"{issued:%Y-%m-%d}",
                        "issueTime": f"{issued:%H:%M}",
                        "issueVal": peak,
                        "clearDate": f"{cleared:%Y-%m-%d}",
                        "clearTime": f"{cleared:%H:%M}",
                        "clearVal": int(clear * rng.uniform(0.6, 0.99)),
                    }
                )
    numbered = [row | {"sn": number} for number, row in enumerate(rows, 1)]
    return Table("list_fine_dust_alerts", numbered[::-1])


def _days(seed: int, stations: list[dict[str, str]], haze: dict[str, list[float]]) -> Iterator[Table | View]:
    rng = stream(seed, "air days")
    span = (TODAY - _FIRST_READING).days + 1
    days = [compact(_FIRST_READING + dt.timedelta(offset)) for offset in range(span)]
    months = [(month, len(list(group))) for month, group in itertools.groupby(day[:6] for day in days)][:-1]
    noise = [0.75 + step / 100 for step in range(51)]
    faults = ["점검및교정", "통신장애", *[""] * 130]
    daily: list[tuple[object, ...]] = []
    monthly = []
    for station in stations:
        name, dust = station["stationName"], haze[station["sidoName"]][-span:]
        flags = rng.choices(faults, k=span)
        series = []
        for pollutant in _POLLUTANTS:
            usual = pollutant.usual * rng.uniform(0.72, 1.3)
            # Dust follows the haze in full, and the gases only a little.
            fixed, moving = (0.0, usual) if not pollutant.decimals else (usual * 0.75, usual * 0.2)
            drawn = zip(dust, rng.choices(noise, k=span), strict=True)
            series.append([int((fixed + moving * level) * factor) + 1 for level, factor in drawn])
        daily += zip([name] * span, days, flags, rng.choices(range(_SHAPES), k=span), *series, strict=True)
        start = 0
        for month, length in months:
            working = [day for day in range(start, start + length) if not flags[day]]
            means = (round(sum(map(amounts.__getitem__, working)) / len(working)) for amounts in series)
            monthly.append((name, month, *means))
            start += length
    names = [pollutant.name for pollutant in _POLLUTANTS]
    yield Table("air_days", daily, ("station", "day", "flag", "shape", *names), indexes=("station", "day"))
    yield Table("air_months", monthly, ("station", "month", *names), indexes=("station",))
    values = ", ".join(f"{p.shown(p.name)} AS {p.name}Value" for p in _POLLUTANTS)
    yield View(
        "list_air_daily_means",
        f"""
        SELECT _row, station AS msrstnName, day,
            substr(day, 1, 4) || '-' || substr(day, 5, 2) || '-' || substr(day, 7) AS msurDt, {values}
        FROM air_days WHERE flag = '' AND day < '{compact(TODAY)}'
        """,
    )
    yield View(
        "list_air_monthly_means",
        f"""
        SELECT _row, station AS msrstnName, month, substr(month, 1, 4) || '-' || substr(month, 5) AS msurMm, {values}
        FROM air_months
        """,
    )


def _hours(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "air hours")
    swings = []
    for shape in range(_SHAPES):
        # In per cent. The second twelve hours mirror the first, and SQLite's division rounds both alike.
        walks = [list(itertools.accumulate(rng.choices(range(-13, 14), k=12))) for _ in _POLLUTANTS]
        for hour in range(24):
            percents = (max(-70, min(70, walk[hour % 12])) * (1 if hour < 12 else -1) for walk in walks)
            swings.append((shape, hour + 1, f"{hour + 1:02}:00", *percents))
    yield Table("air_swings", swings, ("shape", "hour", "time", *(p.name for p in _POLLUTANTS)), indexes=("shape",))

    def unless_down(sql: str, otherwise: str) -> str:
        return f"CASE d.flag WHEN '' THEN {sql} ELSE '{otherwise}' END"

    columns, indexes = [], []
    for pollutant in _POLLUTANTS:
        name = pollutant.name
        reading = f"(d.{name} + d.{name} * h.{name} / 100)"
        graded = reading if pollutant.decimals else f"(d.{name} + 0)"  # Dust is graded on 24 hours.
        indexes.append(pollutant.index(graded))
        columns += [
            f"{unless_down(pollutant.shown(reading), '-')} AS {name}Value",
            f"{unless_down(pollutant.grade(graded), '')} AS {name}Grade",
            f"d.flag AS {name}Flag",
        ]
    worst = f"max({', '.join(indexes)})"
    worst_grade = f"max({', '.join(p.name + 'Grade' for p in _POLLUTANTS)})"
    day = "substr(d.day, 1, 4) || '-' || substr(d.day, 5, 2) || '-' || substr(d.day, 7)"
    age = f"(CAST(julianday('{TODAY}') - julianday({day}) AS INTEGER) * 24 + {_HOUR} - h.hour)"
    yield View(
        "list_air_station_readings",
        f"""
        SELECT *, {worst_grade} AS khaiGrade FROM (
            SELECT -(d._row * 24 + h.hour) AS _row, d.station AS stationName, d.day, h.hour,
                CAST({age} AS TEXT) AS age, {day} || ' ' || h.time AS dataTime, {", ".join(columns)},
                {unless_down(f"CAST({worst} AS TEXT)", "-")} AS khaiValue
            FROM air_days d CROSS JOIN air_swings h ON h.shape = d.shape
            WHERE d.day < '{compact(TODAY)}' OR h.hour + 0 <= {_HOUR}
        )
        """,
    )
    shown = [f"{p.name}{part}" for p in _POLLUTANTS for part in ("Value", "Grade", "Flag")]
    yield View(
        "list_air_province_readings",
        f"""
        SELECT s._row, s.stationName, s.sidoName, s.addr, dataTime, khaiValue, khaiGrade, {", ".join(shown)}
        FROM list_air_station_readings r JOIN search_air_stations s ON s.stationName = r.stationName
        WHERE r.day = '{compact(TODAY)}' AND r.hour = '{_HOUR}'
        """,
    )
    yield View("list_bad_air_stations", "SELECT * FROM list_air_province_readings WHERE khaiGrade >= '3'")
