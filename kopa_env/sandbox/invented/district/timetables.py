"""TAGO's trains, express coaches and metros. A week's timetable is stored once, and views repeat it."""

import datetime as dt
import itertools
import math
import random
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.district import lines
from kopa_env.sandbox.invented.district.buses import routes
from kopa_env.sandbox.invented.district.draws import clock, pick, skewed
from kopa_env.sandbox.invented.district.places import to_tm
from kopa_env.sandbox.invented.district.words import LANDMARKS, STEMS
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_Tables = Iterator[Table | View]
_DAY = 24 * 60
_ON_SALE = range(-2, 15)
"""The days that have a timetable, counted from today."""


def tables(seed: int) -> _Tables:
    days = [TODAY + dt.timedelta(offset) for offset in _ON_SALE]
    calendar = [(compact(day), compact(day + dt.timedelta(1)), day.weekday()) for day in days]
    yield Table("calendar", calendar, ("day", "next", "weekday"))
    yield from _trains(seed)
    yield from _coaches(seed)
    yield from _metros(seed)


def _weekdays(rng: random.Random) -> str:
    """The days on which a service runs, with Monday as 0."""
    return pick(rng, {"0123456": 14, "456": 3, "01234": 2, "56": 1})


def _trains(seed: int) -> _Tables:
    rng = stream(seed, "trains")
    homes = {name: code for code, (_, names) in lines.PROVINCES.items() for name in names.split()}
    ids = {name: f"NAT{n:06}" for name, n in zip(homes, rng.sample(range(10_000, 900_000), len(homes)), strict=True)}
    yield Table("list_train_provinces", [(c, n) for c, (n, _) in lines.PROVINCES.items()], ("citycode", "cityname"))
    yield Table("list_train_stations", [(homes[n], ids[n], n) for n in sorted(ids)], ("cityCode", "nodeid", "nodename"))
    grades = [(code, name) for code, (name, _, _) in lines.TRAIN_GRADES.items()]
    yield Table("list_train_grades", grades, ("vehiclekndid", "vehiclekndnm"))

    tariff = {code: round(won * rng.uniform(0.9, 1.15)) for code, (_, _, won) in lines.TRAIN_GRADES.items()}
    calls = []
    for index, (codes, daily, stations) in enumerate(lines.RAILWAYS):
        for up, path in enumerate((stations, stations[::-1])):
            count = int(daily * rng.uniform(0.8, 1.2))
            # Odd numbers run away from Seoul.
            for serial in rng.sample(range(100), count):
                code, weekdays, number = rng.choice(codes), _weekdays(rng), 200 * index + 2 * serial + 1 + up
                grade, speed, _ = lines.TRAIN_GRADES[code]
                halts = [path[0], *(station for station in path[1:-1] if rng.random() < 0.75), path[-1]]
                legs = (abs(b[1] - a[1]) * 60 // speed + rng.randint(3, 6) for a, b in itertools.pairwise(halts))
                minutes = [0, *itertools.accumulate(legs)]
                start = 300 + serial * (_DAY - 305 - minutes[-1]) // 100
                calls += [
                    (number, code, grade, tariff[code], weekdays, ids[name], name, km, clock(at - 2), clock(at))
                    for (name, km), at in zip(halts, (start + minute for minute in minutes), strict=True)
                ]
    columns = ("train", "code", "grade", "tariff", "weekdays", "station", "name", "km", "arrives", "leaves")
    yield Table("train_calls", calls, columns, indexes=("station", "train"))
    yield View(
        "search_train_timetable",
        """
        SELECT ((d._row * 10000 + a.leaves) * 10000 + a._row) * 10000 + b._row AS _row, d.day,
            a.station AS depPlaceId, b.station AS arrPlaceId, a.code AS trainGradeCode, a.train AS trainno,
            a.grade AS traingradename, a.name AS depplacename, b.name AS arrplacename,
            d.day || a.leaves || '00' AS depplandtime, d.day || b.arrives || '00' AS arrplandtime,
            CAST(max(abs(b.km - a.km), 45) * a.tariff / 100 * 100 AS TEXT) AS adultcharge
        FROM train_calls a JOIN train_calls b ON b.train = a.train AND b._row > a._row
            JOIN calendar d ON instr(a.weekdays, d.weekday)
        """,
    )


def _coaches(seed: int) -> _Tables:
    rng = stream(seed, "coaches")
    ids = dict(zip(lines.TERMINALS, rng.sample(range(10, 999), len(lines.TERMINALS)), strict=True))
    terminals = [(f"NAEK{number:03}", name) for name, number in sorted(ids.items(), key=lambda item: item[1])]
    yield Table("search_express_bus_terminals", terminals, ("terminalId", "terminalNm"))
    grades = [(code, name) for code, (name, _) in lines.COACH_GRADES.items()]
    yield Table("list_express_bus_grades", grades, ("gradeId", "gradeNm"))

    runs = []
    for hub, other in itertools.combinations(lines.TERMINALS, 2):
        km = 1.22 * math.dist(to_tm(*lines.TERMINALS[hub]), to_tm(*lines.TERMINALS[other])) / 1000
        if hub not in lines.HUBS or km < 70 or rng.random() > (0.8 if "서울" in hub else 0.4):
            continue
        daily, tariff = skewed(rng, 3, 110 if "서울" in hub else 45), rng.uniform(0.9, 1.15)
        minutes = int(km * rng.uniform(0.62, 0.72) + 25) // 5 * 5
        for start, end in ((hub, other), (other, hub)):
            for minute in sorted(rng.sample(range(330, _DAY, 5), int(daily))):
                code = rng.choice("3448" if minute >= 22 * 60 else "122227")
                grade, won = lines.COACH_GRADES[code]
                times = clock(minute), clock(minute + minutes), (minute + minutes) // _DAY
                fare = int((km + 20) * won * tariff / 100) * 100
                places = f"NAEK{ids[start]:03}", f"NAEK{ids[end]:03}", start, end
                runs.append((*places, code, grade, fare, _weekdays(rng), *times))
    columns = ("depTerminalId", "arrTerminalId", "depPlaceNm", "arrPlaceNm", "busGradeId", "gradeNm", "charge")
    yield Table("coach_runs", runs, (*columns, "weekdays", "leaves", "arrives", "overnight"), ("depTerminalId",))
    yield View(
        "search_express_bus_timetable",
        f"""
        SELECT d._row * 100000 + r._row AS _row, d.day, {", ".join(columns)},
            depTerminalId || substr(arrTerminalId, 5) AS routeId, d.day || leaves AS depPlandTime,
            CASE overnight WHEN '1' THEN d.next ELSE d.day END || arrives AS arrPlandTime
        FROM coach_runs r JOIN calendar d ON instr(r.weekdays, d.weekday)
        """,
    )


def _metros(seed: int) -> _Tables:
    rng = stream(seed, "metros")
    stations, runs, buses, sights = [], [], [], []
    for city, prefix, line, text in lines.METROS:
        names = text.split()
        offsets = [0, *itertools.accumulate(rng.choices(range(90, 170, 10), k=len(names) - 1))]
        calling: dict[str, list[str]] = {}
        for route in routes(seed, city):
            for stop in route.outward:
                calling.setdefault(stop.name, []).append(route.number)
        for name, offset, number in zip(names, offsets, rng.sample(range(100, 999), len(names)), strict=True):
            station, exits = f"{prefix}{number}", rng.randint(2, 9)
            stations.append((station, name, line, prefix, offset, offsets[-1] - offset))
            served = sorted((rng.randint(1, exits), bus) for bus in calling.get(f"{name}역", ()))
            buses += [(station, *entry) for entry in served]
            for way_out in sorted(rng.choices(range(1, exits + 1), k=int(skewed(rng, 2, 40)))):
                sights.append((station, way_out, rng.choice(STEMS) + rng.choice(LANDMARKS)))
        for (day, slack), (direction, end) in itertools.product(
            (("01", 0), ("02", 60), ("03", 120)), (("U", names[0]), ("D", names[-1]))
        ):
            second, last = rng.randrange(18_300, 20_400, 30), 86_300 - offsets[-1] - rng.randrange(1_500)
            while second < last:
                runs.append((prefix, day, direction, end, second))
                rush = day == "01" and second // 3_600 in (7, 8, 17, 18)
                second += rng.randrange(240, 360, 30) if rush else rng.randrange(390, 600, 30) + slack
    columns = ("subwayStationId", "subwayStationName", "subwayRouteName", "line", "down", "up")
    yield Table("search_metro_stations", stations, columns, indexes=("subwayStationId",))
    yield Table("list_metro_exit_buses", buses, ("subwayStationId", "exitNo", "busRouteNo"))
    yield Table("list_metro_exit_facilities", sights, ("subwayStationId", "exitNo", "dirDesc"))
    yield Table("metro_runs", runs, ("line", "dailyTypeCode", "upDownTypeCode", "terminus", "start"), ("line",))
    leaves = "r.start + CASE r.upDownTypeCode WHEN 'U' THEN s.up ELSE s.down END"
    yield View(
        "get_metro_timetable",
        f"""
        SELECT s._row * 100000 + r._row AS _row, s.subwayStationId, s.subwayStationName AS subwayStationNm,
            s.line AS subwayRouteId, r.dailyTypeCode, r.upDownTypeCode, r.terminus AS endSubwayStationNm,
            strftime('%H%M%S', {leaves}, 'unixepoch') AS depTime,
            strftime('%H%M%S', {leaves} - 30, 'unixepoch') AS arrTime
        FROM search_metro_stations s JOIN metro_runs r ON r.line = s.line AND r.terminus != s.subwayStationName
        """,
    )
