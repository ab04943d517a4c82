"""A query on results whose cells are not made yet: the same answer as `reduce`, from the columns that it names."""

from collections.abc import Sequence

from kopa_env.backends.rows import LazyRows
from kopa_env.backends.sqlite.tables import ORDER
from kopa_env.support.errors import CallError
from kopa_env.tools.budget import Meter, unlimited
from kopa_env.tools.frames import Frame, shared_columns, union
from kopa_env.tools.reducer import Query, reduce

_NUMBER = " "
"""Names the column of row numbers. No query can, since its texts are stripped."""
_MANY = 50_000
"""Up to this many rows, one reading of the selected columns is quicker than two."""


def reduce_lazily(frames: Sequence[Frame], query: Query, others: Sequence[Frame], meter: Meter) -> Frame:
    """`others` are the results that `query.join` names. The meter is charged alike wherever the rows are kept."""
    narrow = bool(query.select or query.group_by or query.aggregate)

    def read(results: Sequence[Frame]) -> Frame:
        columns = shared_columns(results)
        columns = (_named(columns, query) or columns[:1]) if narrow else columns
        meter.make(sum(len(frame.rows) for frame in results), len(columns))
        return union(results, columns)

    try:
        picks = (query.where or query.limit) and not (others or query.derive or query.group_by or query.aggregate)
        if picks and len(frames) == 1 and (not query.select or len(frames[0].rows) > _MANY):
            return _by_number(frames[0], query, meter)
        return reduce(read(frames), query, read(others) if others else None, meter)
    except CallError:  # Advice may name any column, so a fault of the query is worded from all of them.
        reduce(_heading(frames), query, _heading(others) if others else None, unlimited())
        raise


def _heading(frames: Sequence[Frame]) -> Frame:
    return Frame(shared_columns(frames), (), frames[0].labels, 0)


def _named(columns: tuple[str, ...], query: Query) -> tuple[str, ...]:
    """A column too many does no harm. A join's `X_2` names `X` too, so it keeps its meaning."""
    texts = [*query.derive, *query.derive.values(), *[condition.column for condition in query.where]]
    if query.join:
        texts += [query.join.on, query.join.to or ""]
    said = " ".join([*texts, *query.group_by, *query.aggregate, *query.sort, *query.select])
    return tuple([column for column in columns if column in said])


def _by_number(frame: Frame, query: Query, meter: Meter) -> Frame:
    """For a query that only picks rows: first finds them, and then reads only those."""
    columns = tuple(frame.columns[frame.place(name)] for name in dict.fromkeys(query.select)) or frame.columns
    finding = query.model_copy(update={"select": ()})
    rows, named = frame.rows, _named(frame.columns, finding)
    meter.make(len(rows), len(named) + 1)
    if not isinstance(rows, LazyRows) or rows.holds(len(frame.columns)):
        found = reduce(union([frame]), finding, None, meter)
        meter.make(len(found.rows), len(columns))
        return found._replace(columns=columns, rows=found.project(columns))
    numbered = frame._replace(columns=(*named, _NUMBER), rows=rows.source.rows((*named, ORDER)))
    found = reduce(numbered, finding, None, meter)
    meter.make(len(found.rows), len(columns))
    numbers = [str(row[-1]) for row in found.rows]
    whole = {str(row[-1]): row[:-1] for row in rows.source.among((*columns, ORDER), numbers)}
    return found._replace(columns=columns, rows=[whole[number] for number in numbers])
