"""경기데이터드림: flat registers that meet in the city, the building and the business."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.district import facilities, licences, merchants, welfare
from kopa_env.sandbox.invented.district.buses import GYEONGGI_CODES, stops
from kopa_env.sandbox.invented.district.sites import CITIES, site_table


def tables(seed: int) -> Iterator[Table | View]:
    yield site_table(seed)
    yield from merchants.tables(seed)
    yield from licences.tables(seed)
    yield from facilities.tables(seed)
    yield from welfare.tables(seed)
    yield _bus_stations(seed)


def _bus_stations(seed: int) -> Table:
    """TAGO's stops in Gyeonggi, under ids that lack TAGO's prefix."""
    rows = (
        {
            "SIGUN_NM": city.name,
            "SIGUN_CD": city.code,
            "STATION_NM_INFO": stop.name,
            "STATION_ID": stop.id.removeprefix("GGB"),
            "STATION_MANAGE_NO": stop.number,
            "STATION_DIV_NM": "중앙차로" if stop.name.endswith("교차로") else "노변정류장",
            "LOCPLC_LOC": f"{stop.town.parent} {stop.town.name}",
            "WGS84_LAT": stop.latitude,
            "WGS84_LOGT": stop.longitude,
        }
        for city in CITIES
        for pair in stops(seed, GYEONGGI_CODES[city.name])
        for stop in pair
    )
    return Table("list_gyeonggi_bus_stations", rows)
