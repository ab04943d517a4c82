"""Valid arguments for any tool, drawn from the sandbox's own rows."""

import sqlite3
from contextlib import closing

from kopa_env.backends.sqlite.tables import quote
from kopa_env.sandbox.worlds import build
from kopa_env.support.seeding import stream


def sample_args(tool, seed=0, draw=0, also=()):
    """Arguments that find one drawn row: the required parameters, and those in `also`."""
    with closing(sqlite3.connect(build(tool.platform.name, seed))) as connection:
        cursor = connection.execute(f"SELECT * FROM {quote(tool.name)} LIMIT 500")
        names = [column[0].lower() for column in cursor.description]
        row = dict(zip(names, stream(draw, tool.name).choice(cursor.fetchall()), strict=True))
    args = {}
    for name, param in tool.params.items():
        if param.required or name in also:
            value = row.get(tool.column_of(name).lower()) or next(iter(param.enum), None) or param.default or ""
            args[name] = f"{value}~{value}" if param.match == "between" else value
    return args
