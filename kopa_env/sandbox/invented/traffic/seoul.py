"""서울 열린데이터광장: the city's transport, property, air and shops."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic import (
    air,
    bikes,
    buses,
    city_life,
    parking,
    real_estate,
    streets,
    subway,
    subway_riders,
    trains,
)


def tables(seed: int) -> Iterator[Table | View]:
    for part in subway, trains, subway_riders, buses, bikes, parking, streets, real_estate, air, city_life:
        yield from part.tables(seed)
