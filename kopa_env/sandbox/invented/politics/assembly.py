"""열린국회정보: the 20th to the 22nd term."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.politics.activity_tables import activity_tables
from kopa_env.sandbox.invented.politics.bill_tables import bill_tables
from kopa_env.sandbox.invented.politics.meeting_tables import meeting_tables
from kopa_env.sandbox.invented.politics.member_tables import member_tables
from kopa_env.sandbox.invented.politics.petition_tables import petition_tables


def tables(seed: int) -> Iterator[Table | View]:
    for part in (member_tables, bill_tables, meeting_tables, petition_tables, activity_tables):
        yield from part(seed)
