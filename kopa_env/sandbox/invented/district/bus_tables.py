"""TAGO's city bus services. Arrivals follow from where the buses are at the sandbox's one frozen moment."""

import itertools
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.district.buses import CITIES, routes, stops
from kopa_env.sandbox.invented.district.draws import clock
from kopa_env.support.seeding import stream

_HORIZON = 15
"""A stop announces a bus that is at most this many stops away."""

_CALLS = """
    SELECT c._row, r.cityCode, r.routeid, r.routeno, r.routetp, r.startnodenm, r.endnodenm,
        s.nodeid, s.nodenm, s.nodeno, s.gpslati, s.gpslong, c.nodeord, c.updowncd {more}
    FROM bus_calls c JOIN get_city_bus_route r ON r.id = c.route JOIN search_city_bus_stops s ON s.id = c.stop
"""


def tables(seed: int) -> Iterator[Table | View]:
    yield Table("list_city_bus_cities", [{"citycode": code, "cityname": city.name} for code, city in CITIES.items()])

    every_stop = [(code, stop) for code in CITIES for pair in stops(seed, code) for stop in pair]
    stop_ids = {stop.id: index for index, (_, stop) in enumerate(every_stop)}
    yield Table(
        "search_city_bus_stops",
        [(stop_ids[s.id], code, s.id, s.name, s.number, str(s.latitude), str(s.longitude)) for code, s in every_stop],
        ("id", "citycode", "nodeid", "nodenm", "nodeno", "gpslati", "gpslong"),
        indexes=("id", "nodeid"),
    )
    yield View("find_city_bus_stops_nearby", "SELECT * FROM search_city_bus_stops")

    rng = stream(seed, "city buses")
    details, calls = [], []
    every_route = [(code, route) for code in CITIES for route in routes(seed, code)]
    for index, (code, route) in enumerate(every_route):
        details.append(
            {
                "id": index,
                "cityCode": code,
                "routeid": route.id,
                "routeno": route.number,
                "routetp": route.kind,
                "startnodenm": route.outward[0].name,
                "endnodenm": route.outward[-1].name,
                "startvehicletime": clock(route.first),
                "endvehicletime": clock(route.last),
                "intervaltime": route.interval,
                "intervalsattime": int(route.interval * rng.uniform(1, 1.3)),
                "intervalsuntime": int(route.interval * rng.uniform(1.2, 1.7)),
            }
        )
        path = route.outward + route.back
        seconds = list(itertools.accumulate(rng.choices(range(55, 190), k=len(path))))
        buses = set(rng.sample(range(len(path) - 1), max(1, seconds[-1] // (60 * route.interval))))
        province = path[0].town.district.province.short
        behind, vehicle = -_HORIZON - 1, ""
        for place, stop in enumerate(path):
            coming = (place - behind, seconds[place] - seconds[behind], vehicle) if place - behind <= _HORIZON else None
            plate = ""
            if place in buses:
                behind, vehicle = place, rng.choice(("일반차량", "저상버스"))
                plate = f"{province}{rng.randint(70, 79)}{rng.choice('바사아자')}{rng.randint(1000, 9999)}"
            returning = int(place >= len(route.outward))
            calls.append((index, stop_ids[stop.id], place + 1, returning, plate, *(coming or ("", "", ""))))
    yield Table("get_city_bus_route", details, indexes=("id", "routeid"))
    yield View("search_city_bus_routes", "SELECT * FROM get_city_bus_route")
    yield Table(
        "bus_calls",
        calls,
        ("route", "stop", "nodeord", "updowncd", "plate", "away", "seconds", "vehicle"),
        indexes=("route", "stop"),
    )

    yield View("list_city_bus_route_stops", _CALLS.format(more=""))
    yield View("list_city_bus_routes_at_stop", _CALLS.format(more=""))
    positions = _CALLS.format(more=", r.routeno AS routenm, c.plate AS vehicleno")
    yield View("list_city_bus_positions", f"{positions} WHERE c.plate != ''")
    arrivals = _CALLS.format(more=", c.away AS arrprevstationcnt, c.seconds AS arrtime, c.vehicle AS vehicletp")
    yield View("list_city_bus_arrivals", f"{arrivals} WHERE c.away != ''")
    yield View("get_city_bus_route_arrival", "SELECT * FROM list_city_bus_arrivals")
