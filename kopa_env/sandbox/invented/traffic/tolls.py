"""Toll gates, and the tolls and travel times between them."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic.draws import HOURLY_LOAD, NOW, noise, salt
from kopa_env.sandbox.invented.traffic.expressways import Gate, distances, network
from kopa_env.support.seeding import stream

_RATES = {1: 443, 2: 452, 3: 470, 4: 629, 5: 744}
"""Tenths of a won per kilometre, by class of vehicle. Class 6, the light car, pays half of class 1."""
_DISCOUNTS = ((1, "0500", "0700", 50), (2, "0700", "0900", 80))
"""Commuters' hours, and the percentage of the toll that classes 1 to 3 then pay on a short trip."""
_COMMUTE = 20_000
_TIMED_TRIP = 150_000


def tables(seed: int) -> Iterator[Table | View]:
    roads = network(seed)
    yield Table(
        "search_toll_gates",
        [(gate.code, gate.name, gate.ownership, "개방식" if gate.is_open else "폐쇄식") for gate in roads.gates],
        ("unitCode", "unitName", "exDivName", "openClName"),
    )
    yield Table(
        "list_toll_gate_locations",
        [(g.code, g.name, g.point.route.name, g.point.route.code, *g.point.position.values()) for g in roads.gates],
        ("unitCode", "unitName", "routeName", "routeNo", "xValue", "yValue"),
    )
    gates = [gate for gate in roads.gates if not gate.is_open]
    metres = distances(roads.legs, [gate.point for gate in gates])
    yield from _tolls(gates, metres)
    yield from _travel_times(seed, gates, metres)


def _tolls(gates: list[Gate], metres: list[list[int]]) -> Iterator[Table | View]:
    rows = [(gate.code, gate.name, *gate.operator) for gate in gates]
    yield Table("closed_gates", rows, ("code", "name", "hoinstCd", "hoinstNm"), indexes=["code"])
    # A pair's row number says which gates it joins, so only the distance is stored.
    yield Table("gate_distances", ((length,) for row in metres for length in row), ("metres",))

    def toll(kind: int, percent: int = 100) -> str:
        if kind == 6:
            return toll(1, 50)
        return f"(950 + metres * {_RATES[kind]} / 10000) / 100 * {percent}" if kind in _RATES else "0"

    amounts = [f"CAST({toll(kind)} AS TEXT) AS nrmlKnd{kind}Amt" for kind in range(1, 9)]
    short = f"CASE WHEN metres + 0 < {_COMMUTE} THEN"
    for number, start, end, percent in _DISCOUNTS:
        amounts.append(f"{short} '{start}' ELSE '' END AS odn{number}DcStrtHhmm")
        amounts.append(f"{short} '{end}' ELSE '' END AS odn{number}DcEndHhmm")
        for kind in range(1, 9):
            reduced = toll(kind, percent if kind <= 3 else 100)
            amounts.append(f"{short} CAST({reduced} AS TEXT) ELSE '0' END AS odn{number}DcKnd{kind}Amt")
    pair = f"(a._row - 1) * {len(gates)} + b._row"
    yield View(
        "get_highway_tolls",
        f"""SELECT {pair} AS _row, a.code AS dprtrTolofCd, a.name AS dprtrTolofNm, b.code AS arrvTolofCd,
            b.name AS arrvTolofNm, a.hoinstCd, a.hoinstNm, {", ".join(amounts)}
        FROM closed_gates a JOIN closed_gates b ON a._row != b._row CROSS JOIN gate_distances d ON d._row = {pair}""",
    )


def _travel_times(seed: int, gates: list[Gate], metres: list[list[int]]) -> Iterator[Table | View]:
    """Trips along one route are timed each quarter of an hour in which a vehicle of the class arrived."""
    rng = stream(seed, "get_highway_travel_times")
    trips = [
        (a.code, a.name, b.code, b.name, length, 3 + min(a.hourly_cars, b.hourly_cars) // 25, salt(rng))
        for a, row in zip(gates, metres, strict=True)
        for b, length in zip(gates, row, strict=True)
        if a is not b and a.point.route is b.point.route and length < _TIMED_TRIP
    ]
    classes = ((1, 1, "소형차", 100, 36), (2, 2, "중형차", 30, 39), (3, 3, "대형차", 25, 41), (4, 3, "대형차", 15, 44))
    slots = [
        (
            f"{minute // 60:02}:{minute % 60:02}",
            kind,
            size,
            name,
            share,
            pace + HOURLY_LOAD[minute // 60] // 12,
            salt(rng),
        )
        for kind, size, name, share, pace in classes
        for minute in range(5 * 60, NOW.hour * 60 + NOW.minute - 15, 15)
    ]
    columns = ("startUnitCode", "startUnitNm", "endUnitCode", "endUnitNm", "metres", "cars", "salt")
    yield Table("timed_trips", trips, columns, indexes=["startUnitCode"])
    yield Table("timed_slots", slots, ("stdTime", "kind", "size", "size_name", "share", "seconds_per_km", "salt"))
    yield View(
        "get_highway_travel_times",
        f"""SELECT _row, startUnitCode, startUnitNm, endUnitCode, endUnitNm, '{NOW:%Y%m%d}' AS stdDate, stdTime,
            kind AS tcsCarTypeCode, kind || '종' AS tcsCarTypeName, size AS tcsCarTypeDivCode,
            size_name AS tcsCarTypeDivName, '2' AS startEndStdTypeCode, '도착기준통행시간' AS startEndStdTypeNm,
            CAST(seen AS TEXT) AS efcvTrfl, {_minutes("seconds")} AS timeAvg,
            {_minutes("seconds * (100 - (seen > 1) * spread) / 100")} AS timeMin,
            {_minutes("seconds * (100 + (seen > 1) * 2 * spread) / 100")} AS timeMax
        FROM (SELECT t._row * 1000 + s._row AS _row, startUnitCode, startUnitNm, endUnitCode, endUnitNm, stdTime, kind,
                size, size_name, (cars + 5) * share * {noise("t", "s", 10, 200)} / 10000 AS seen,
                60 + metres * seconds_per_km * {noise("t", "s", 880, 1250, 1)} / 1000000 AS seconds,
                {noise("t", "s", 4, 20, 2)} AS spread
            FROM timed_trips t CROSS JOIN timed_slots s)
        WHERE seen > 0""",
    )


def _minutes(seconds: str) -> str:
    return f"printf('%.2f', ({seconds}) * 100 / 60 / 100.0)"
