"""한국도로공사: the expressways' rest areas, tolls and traffic."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.traffic import highway_traffic, highway_weather, rest_areas, tolls


def tables(seed: int) -> Iterator[Table | View]:
    for part in rest_areas, highway_weather, tolls, highway_traffic:
        yield from part.tables(seed)
