"""The Korea Exchange: a whole market for one trading day per call. Its companies are those listed on OpenDART."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.finance import krx_products, krx_shares


def tables(seed: int) -> Iterator[Table | View]:
    yield from krx_shares.tables(seed)
    yield from krx_products.tables(seed)
