"""따릉이 stations. Closed ones stay in the two registers, but not in the live list."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.regions import address
from kopa_env.sandbox.invented.traffic import words
from kopa_env.sandbox.invented.traffic.boroughs import landmarks, scatter
from kopa_env.sandbox.invented.traffic.draws import codes, heavy
from kopa_env.sandbox.invented.traffic.subway import stations
from kopa_env.support.seeding import stream


def tables(seed: int) -> Iterator[Table]:
    rng = stream(seed, "bike stations")
    places = {
        f"{station.name.removesuffix('역')}역 {gate}번출구": station.borough
        for station in stations(seed)
        for gate in rng.sample(range(1, 9), rng.randint(0, 3))
    }
    boroughs = scatter(rng, 2400, 4)
    for landmark, borough in zip(landmarks(rng, len(boroughs)), boroughs, strict=True):
        places[f"{landmark} {rng.choice(words.FRONTS)}"] = borough
    numbered = sorted(zip(rng.sample(range(101, 6000), len(places)), places, strict=True))

    register, addresses, live = [], [], []
    for (number, name), serial in zip(numbered, codes(rng, len(places), 1, 4000), strict=True):
        borough, station, label = places[name], f"ST-{serial}", f"{number}. {name}"
        street, position, racks = address(rng, borough.district), borough.spot(rng), round(heavy(rng, 7, 60))
        is_closed = rng.random() < 0.08
        register.append((station, f"{number:05}", name, label, borough.name, racks, street, name, *position))
        addresses.append((station, street, name, *(("0.000000", "0.000000") if is_closed else position)))
        if not is_closed:
            bikes = int(racks * (heavy(rng, 1, 5) - 1) * 1.1)
            live.append((station, label, racks, bikes, round(100 * bikes / racks), *position))

    names = ("RENT_ID", "RENT_NO", "RENT_NM", "RENT_ID_NM")
    yield Table(
        "list_bike_stations", register, (*names, "STA_LOC", "HOLD_NUM", "STA_ADD1", "STA_ADD2", "STA_LAT", "STA_LONG")
    )
    yield Table("list_bike_station_addresses", sorted(addresses), ("RNTLS_ID", "ADDR1", "ADDR2", "LAT", "LOT"))
    counts = ("rackTotCnt", "parkingBikeTotCnt", "shared")
    yield Table(
        "list_bike_availability", live, ("stationId", "stationName", *counts, "stationLatitude", "stationLongitude")
    )
