"""Checks over the whole catalog, and valid arguments for any tool, drawn from the sandbox's own rows."""

import sqlite3
from contextlib import closing
from functools import cache

from kopa_env.backends.sqlite.tables import quote
from kopa_env.sandbox.worlds import Sandbox, build
from kopa_env.support.seeding import stream
from kopa_env.support.storage import home

WORLDS = home()
"""The data folder that holds the built worlds, even while a test has an empty one of its own."""


def check_each(tools, check):
    """Runs `check` on every tool, and fails with the name and the fault of each that does not pass."""
    tools, faults = list(tools), []
    assert tools
    for tool in tools:
        try:
            check(tool)
        except Exception as error:
            faults.append(f"{tool.platform.name} {tool.name}: {type(error).__name__}: {error}")
    assert not faults, "\n".join([f"{len(faults)} of {len(tools)} tools fail:", *faults])


@cache
def _world(seed):
    return Sandbox(seed, WORLDS)


def file_of(tool, seed=0):
    """The file that has the tool's table, whether bespoke or generated."""
    return _world(seed).file_of(tool)


def is_generated(tool):
    return file_of(tool) != build(tool.platform.name, 0, WORLDS)


@cache
def _first_rows(file, table):
    with closing(sqlite3.connect(file)) as connection:
        cursor = connection.execute(f"SELECT * FROM {quote(table)} LIMIT 500")
        return [column[0].lower() for column in cursor.description], cursor.fetchall()


def sample_args(tool, seed=0, draw=0, also=()):
    """Arguments that find one drawn row: the required parameters, and those in `also`."""
    names, rows = _first_rows(file_of(tool, seed), tool.name)
    row = dict(zip(names, stream(draw, tool.name).choice(rows), strict=True))
    args = {}
    for name, param in tool.params.items():
        if param.required or name in also:
            value = row.get(tool.column_of(name).lower()) or next(iter(param.enum), None) or param.default or ""
            args[name] = f"{value}~{value}" if param.match == "between" else value
    return args
