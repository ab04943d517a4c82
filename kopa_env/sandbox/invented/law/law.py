"""국가법령정보: the statute book, and the cases, rules and treaties around it."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.law.case_tables import case_tables
from kopa_env.sandbox.invented.law.interpretation_tables import interpretation_tables
from kopa_env.sandbox.invented.law.rule_tables import rule_tables
from kopa_env.sandbox.invented.law.statute_tables import statute_tables
from kopa_env.sandbox.invented.law.treaty_tables import treaty_tables


def tables(seed: int) -> Iterator[Table | View]:
    for part in (statute_tables, case_tables, interpretation_tables, rule_tables, treaty_tables):
        yield from part(seed)
