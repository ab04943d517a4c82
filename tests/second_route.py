"""A benchmark task's result worked out in SQL on the sandbox's files, sharing no code with the plan runner.

tests/bench/sql/<domain>.yaml has, per scenario, an `answer` query and a `writes` query for each write. The task's
given values are bound by name (`:who_HG_NM`, `:today`), and every file of the task's platforms is attached.

An answer query returns one row, with a column for each field of a record, or one row per item of a set or ranking. In
a record, a list is one cell with its items on separate lines. A write query returns the name, and then the item, the
table's cells, or the alert's condition and value.
"""

import re
import sqlite3
from contextlib import closing
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest
import yaml

from kopa_env.sandbox.worlds import build
from kopa_rewards import Date, Number, Ranking, Record, SetOf, Text, Time


@cache
def queries():
    files = sorted((Path(__file__).parent / "bench" / "sql").glob("*.yaml"))
    return {name: sql for path in files for name, sql in yaml.safe_load(path.read_text(encoding="utf-8")).items()}


def num(text):
    """SQL's num(): the number in a cell, or NULL."""
    found = re.fullmatch(r"\D??(-?\d[\d,]*(?:\.\d+)?)\D*", str(text))
    digits = found and found[1].replace(",", "")
    return digits and (float(digits) if "." in digits else int(digits))


def ymd(text):
    """SQL's ymd(): the date in a cell as YYYYMMDD, or NULL."""
    found = re.match(r"(\d{4})\D*(\d\d)\D*(\d\d)", str(text)) or re.match(r"(\d{4})\D+(\d\d?)\D+(\d\d?)", str(text))
    return found and f"{found[1]}{int(found[2]):02}{int(found[3]):02}"


def extract(text, pattern):
    """SQL's extract(): the first match of a regular expression, or of its group."""
    return next(iter(re.findall(pattern, str(text))), None)


def confirm(task):
    sql = queries()[task.scenario]
    given = {key.replace(".", "_"): value for key, value in task.plan.given.items()}
    with closing(sqlite3.connect(":memory:")) as connection:
        for function in (num, ymd, extract):
            connection.create_function(function.__name__, function.__code__.co_argcount, function, deterministic=True)
        for platform in task.platforms:
            connection.execute(f"ATTACH ? AS {platform}", [str(build(platform, int(task.source.split(":")[1])))])
        if task.answer:
            _same_answer(task.answer, connection.execute(sql["answer"], given).fetchall())
        for write, query in zip(task.writes, sql.get("writes", []), strict=True):
            args = write.args
            entries = (
                args.get("rows") or [[item] for item in args.get("items", [])] or [[args["condition"], args["value"]]]
            )
            assert _plain(connection.execute(query, given)) == _plain([args["name"], *entry] for entry in entries)


def _same_answer(answer, rows):
    if isinstance(answer, SetOf | Ranking):
        _same(answer, "\n".join(str(cell) for (cell,) in rows))
        return
    assert len(rows) == 1, f"the query must leave exactly one row, not {rows[:3]}"
    parts = [part for _, part in answer.fields] if isinstance(answer, Record) else [answer]
    for part, cell in zip(parts, rows[0], strict=True):
        _same(part, cell)


def _same(answer, cell):
    if isinstance(answer, SetOf | Ranking):
        order = list if isinstance(answer, Ranking) else sorted
        stored = [[item.value] for item in answer.items]
        assert order(_cells(stored)) == order(_cells([item] for item in cell.split("\n")))
    elif isinstance(answer, Number):
        assert float(answer.value) == pytest.approx(num(cell) if isinstance(cell, str) else cell, rel=1e-12, abs=1e-4)
    elif isinstance(answer, Date):
        assert f"{answer.value:%Y%m%d}" == ymd(cell)
    elif isinstance(answer, Time):
        assert answer.value.replace(":", "").ljust(6, "0") == cell.replace(":", "").ljust(6, "0")
    else:
        assert (answer.reference if isinstance(answer, Text) else answer.value) == str(cell)


def _plain(rows):
    return sorted(set(_cells(rows)))


def _cells(rows):
    def plain(cell):
        text = str(cell)
        if re.fullmatch(r"\d{4}[-.]\d\d[-.]\d\d", text):
            return ymd(text)
        if re.fullmatch(r"-?(0|[1-9][\d,]*)(\.\d+)?원?", text):
            return f"{Decimal(str(round(num(text), 5))).normalize():f}"
        return text

    return [tuple(map(plain, row)) for row in rows]
