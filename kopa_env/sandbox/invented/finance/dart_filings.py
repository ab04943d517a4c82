"""DART's register of filings, in which every row of every report has its receipt."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.finance.books import accounts
from kopa_env.sandbox.invented.finance.companies import Company, accountants, private_companies
from kopa_env.sandbox.invented.finance.days import YEARS, later, quarter_end, working_day
from kopa_env.sandbox.invented.finance.listings import Listing, listings
from kopa_env.sandbox.invented.finance.words import NOTICES
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_REPORTS = {
    1: ("11013", "분기보고서", "A003"),
    2: ("11012", "반기보고서", "A002"),
    3: ("11014", "분기보고서", "A003"),
    4: ("11011", "사업보고서", "A001"),
}


@dataclass(frozen=True)
class Report:
    """A periodic report. `receipt` is that of its last version."""

    listing: Listing
    year: int
    quarter: int
    receipt: str

    @property
    def code(self) -> str:
        return _REPORTS[self.quarter][0]

    @property
    def end(self) -> dt.date:
        return quarter_end(self.year, self.quarter)

    @property
    def term(self) -> int:
        """The business year as the company counts it."""
        return self.year - self.listing.company.founded.year + 1


class Register:
    def __init__(self, seed: int) -> None:
        self._rng = stream(seed, "receipts")
        self._serials: Counter[tuple[dt.date, int]] = Counter()
        self._rows: list[tuple[str, ...]] = []

    def file(self, company: Company, day: dt.date, title: str, kind: str, filer: str = "", remark: str = "") -> str:
        """Enters a filing of a detailed type, such as B001, and gives its receipt number."""
        desk = 0
        if kind[0] == "I":  # The exchange numbers and marks the filings that it takes.
            desk, remark = {"Y": (800_000, "유"), "K": (900_000, "코"), "N": (600_000, "넥")}[company.market]
        elif kind[0] == "J":
            remark = "공"
        self._serials[day, desk] += 1 + int(self._rng.random() * 9)
        receipt = f"{compact(day)}{desk + self._serials[day, desk]:06}"
        self._rows.append((receipt, compact(day), company.code, title, kind, filer, remark))
        return receipt

    def tables(self) -> Iterator[Table | View]:
        columns = ("rcept_no", "rcept_dt", "corp_code", "report_nm", "kind", "filer", "rm")
        yield Table("filings", sorted(self._rows, reverse=True), columns, indexes=("rcept_dt", "corp_code"))
        yield View(
            "search_filings",
            """SELECT f._row, rcept_no, rcept_dt, f.corp_code, c.stock_name AS corp_name, c.stock_code, c.corp_cls,
                report_nm, CASE filer WHEN '' THEN c.stock_name ELSE filer END AS flr_nm, rm,
                substr(kind, 1, 1) AS pblntf_ty, kind AS pblntf_detail_ty,
                CASE WHEN instr(rm, '정') THEN 'N' ELSE 'Y' END AS last_reprt_at
            FROM filings f CROSS JOIN get_company c ON c.corp_code = f.corp_code""",
        )


def file_reports(seed: int, register: Register) -> list[Report]:
    """The periodic reports received so far. Last year's annual reports are still coming in."""
    rng = stream(seed, "periodic reports")
    reports = []
    for listing in listings(seed):
        company, group = listing.company, "연" if "CFS" in accounts(seed, listing).books else ""
        for year in YEARS:
            for quarter, (_, name, kind) in _REPORTS.items():
                end = quarter_end(year, quarter)
                day = later(end, rng.randint(64, 82) if quarter == 4 else rng.randint(36, 44))
                if not listing.since <= day <= TODAY or (quarter < 4 and company.market == "N"):
                    continue
                title, remark = f"{name} ({year}.{end.month:02})", group if quarter == 4 else ""
                if rng.random() < 0.05 and (corrected := later(day, rng.randint(3, 40))) <= TODAY:
                    register.file(company, day, title, kind, remark=f"{remark}정")
                    day, title = corrected, f"[기재정정]{title}"
                reports.append(Report(listing, year, quarter, register.file(company, day, title, kind, remark=remark)))
    return reports


def file_notices(seed: int, register: Register) -> None:
    """The filings that only the list shows."""
    rng = stream(seed, "notices")
    for listing in listings(seed):
        company = listing.company
        for _ in range(min(400, int(rng.uniform(4, 24) * (1 + listing.size / 2e12)))):
            register.file(company, working_day(rng, listing.since), *rng.choice(NOTICES))
        for year in YEARS:
            dividend = accounts(seed, listing).dividends[year]
            for title, days in (("주주총회소집결의", 48), ("정기주주총회결과", 83), ("현금ㆍ현물배당결정", 36)):
                day = later(quarter_end(year), days + rng.randrange(6))
                if listing.since <= day <= TODAY and (dividend or "배당" not in title):
                    register.file(company, day, title, "I001")
    for company in private_companies(seed):
        if rng.random() < 0.35:
            auditor = rng.choice(accountants(seed))
            for year in YEARS:
                if (day := later(quarter_end(year), rng.randint(70, 104))) <= TODAY:
                    register.file(company, day, f"감사보고서 ({year}.12)", "F001", auditor)
