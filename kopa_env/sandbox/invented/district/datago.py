"""공공데이터포털: TAGO's transport services, AirKorea, the election commission and the legal district codes."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.district import air, bus_tables, election_tables, places, timetables


def tables(seed: int) -> Iterator[Table | View]:
    yield places.legal_codes(seed)
    yield from bus_tables.tables(seed)
    yield from timetables.tables(seed)
    yield from air.tables(seed)
    yield from election_tables.tables(seed)
