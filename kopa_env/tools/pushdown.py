"""A query on a large result that is still in its file: the same answer as `reduce`, from the columns that it names."""

from contextlib import suppress
from dataclasses import replace

from kopa_env.backends.rows import Deferred
from kopa_env.tools.failures import CallError
from kopa_env.tools.frames import Frame
from kopa_env.tools.reducer import MAX_CELLS, Query, reduce
from kopa_env.world.tables import ORDER

_NUMBER = " "
"""Names the column of row numbers. No query can, since its texts are stripped."""


def reduce_sparingly(frame: Frame, query: Query, other: Frame | None = None) -> Frame:
    if isinstance(frame.rows, Deferred) and not query.join:
        with suppress(CallError):  # The whole frame words the error, since advice may name any column.
            if result := _from_named_columns(frame, frame.rows, query):
                return result
    return reduce(frame, query, other)


def _from_named_columns(frame: Frame, rows: Deferred, query: Query) -> Frame | None:
    """None where it takes the whole frame."""
    if query.derive and len(rows) * (len(frame.columns) + len(query.derive)) > MAX_CELLS:
        return None
    texts = [*query.derive, *query.derive.values(), *(condition.column for condition in query.where)]
    said = " ".join([*texts, *query.group_by, *query.aggregate, *query.sort, *query.select])
    named = tuple(column for column in frame.columns if column in said)  # A column too many does no harm.

    if query.select or query.group_by or query.aggregate:
        named = named or frame.columns[:1]
        return reduce(replace(frame, columns=named, rows=rows.read(named)), query)
    if query.derive or not (query.where or query.limit):
        return None
    # The result has every column, so first find its rows, and then read only those.
    found = reduce(replace(frame, columns=(*named, _NUMBER), rows=rows.read((*named, ORDER))), query)
    if 2 * len(found.rows) > len(rows):
        return None
    numbers = [row[-1] for row in found.rows]
    whole = {row[-1]: row[:-1] for row in rows.read((*frame.columns, ORDER), among=numbers)}
    return replace(found, columns=frame.columns, rows=[whole[number] for number in numbers])
