"""The sections of annual reports as tables: a report's heading is stored once, and joined to its rows."""

import random
from collections.abc import Callable, Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.finance.dart_filings import Report
from kopa_env.support.seeding import stream

Rows = Iterator[dict[str, str]]
Section = Callable[[int, random.Random, Report], Rows]
"""Gives one report's rows, all with the same fields in the same order, from the seed and the table's stream."""


def tables(seed: int, reports: list[Report], sections: dict[str, Section]) -> Iterator[Table | View]:
    annual = [report for report in reports if report.quarter == 4]
    headings = [
        (key, report.receipt, company.code, company.name, company.market, report.year, report.code, str(report.end))
        for key, report in enumerate(annual)
        for company in (report.listing.company,)
    ]
    columns = ("report", "rcept_no", "corp_code", "corp_name", "corp_cls", "report_year", "reprt_code", "stlm_dt")
    yield Table("annual_reports", headings, columns, indexes=("corp_code",))
    for name, section in sections.items():
        rng = stream(seed, name)
        rows = [(key, row) for key, report in enumerate(annual) for row in section(seed, rng, report)]
        cells = [(key, *row.values()) for key, row in rows]
        yield Table(f"{name}_rows", cells, ("report", *rows[0][1]), indexes=("report",))
        selected = ", ".join((*columns[1:], *rows[0][1]))
        yield View(name, f"SELECT s._row, {selected} FROM annual_reports CROSS JOIN {name}_rows s USING (report)")
