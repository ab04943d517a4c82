"""A query on results whose cells are not made yet: the same answer as `reduce`, from the columns that it names."""

from collections.abc import Sequence
from contextlib import suppress

from kopa_env.backends.rows import Deferred
from kopa_env.tools.failures import CallError
from kopa_env.tools.frames import Frame, shared_columns, union
from kopa_env.tools.reducer import Query, reduce
from kopa_env.world.tables import ORDER

_NUMBER = " "
"""Names the column of row numbers. No query can, since its texts are stripped."""


def reduce_sparingly(frames: Sequence[Frame], query: Query, others: Sequence[Frame] = ()) -> Frame:
    """`others` are the results that `query.join` names."""
    with suppress(CallError):  # The whole frames word the error, since advice may name any column.
        if query.select or query.group_by or query.aggregate:
            return reduce(_narrowed(frames, query), query, _narrowed(others, query) if others else None)
        if len(frames) == 1 and not (others or query.derive) and (result := _by_number(frames[0], query)):
            return result
    return reduce(union(frames), query, union(others) if others else None)


def _named(columns: tuple[str, ...], query: Query) -> tuple[str, ...]:
    """A column too many does no harm. A join's `X_2` names `X` too, so it keeps its meaning."""
    texts = [*query.derive, *query.derive.values(), *[condition.column for condition in query.where]]
    if query.join:
        texts += [query.join.on, query.join.to or ""]
    said = " ".join([*texts, *query.group_by, *query.aggregate, *query.sort, *query.select])
    return tuple([column for column in columns if column in said])


def _narrowed(frames: Sequence[Frame], query: Query) -> Frame:
    columns = shared_columns(frames)
    return union(frames, _named(columns, query) or columns[:1])


def _by_number(frame: Frame, query: Query) -> Frame | None:
    """For a result in every column: first finds its rows, and then reads only those. None where that saves nothing."""
    rows = frame.rows
    if not isinstance(rows, Deferred) or rows.holds(len(frame.columns)) or not (query.where or query.limit):
        return None
    named = _named(frame.columns, query)
    found = reduce(frame._replace(columns=(*named, _NUMBER), rows=rows.source.rows((*named, ORDER))), query)
    if 2 * len(found.rows) > len(rows):
        return None
    numbers = [str(row[-1]) for row in found.rows]
    whole = {str(row[-1]): row[:-1] for row in rows.source.among((*frame.columns, ORDER), numbers)}
    return found._replace(columns=frame.columns, rows=[whole[number] for number in numbers])
