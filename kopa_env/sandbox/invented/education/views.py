"""Building the views that stand in for tables of millions of rows."""

import re
from collections.abc import Mapping

from kopa_env.backends.sqlite.tables import ORDER, Table, View
from kopa_env.sandbox.invented.education.draws import SALTS

COUNTING = Table("counting", [(number,) for number in range(1, 50)], ["n"])
"""Joined on `_row <= count`, it turns a count into that many rows."""

_COLUMN = re.compile(r"\w+\.\w+")


def view(name: str, columns: Mapping[str, str], source: str, order: str) -> View:
    """`columns` maps names to SQL expressions. `order` is a number that no two rows share.

    Sources are written with CROSS JOIN, which SQLite never reorders: the table that callers filter comes first.
    """
    # A stored column is left uncast, or a filter on it could not use its index.
    cells = (f"{sql if _COLUMN.fullmatch(sql) else f'CAST({sql} AS TEXT)'} AS {key}" for key, sql in columns.items())
    return View(name, f"SELECT {order} AS {ORDER}, {', '.join(cells)} FROM {source}")


def taken(alias: str, names: str) -> dict[str, str]:
    """Columns that a view passes on unchanged."""
    return {name: f"{alias}.{name}" for name in names.split()}


def scatter(salt: str, step: str | int, span: int) -> str:
    """SQL for a number below `span` that jumps about with both the salt and the step."""
    return f"(({salt} + ({step}) * 7919) % {SALTS} * ({salt} % 977 + ({step}) % 1009 + 1) % {SALTS} % {span})"
