"""The sections of an annual report on employees, executives and their pay."""

import random
from functools import cache

from kopa_env.sandbox.invented.finance.books import accounts
from kopa_env.sandbox.invented.finance.dart_filings import Report
from kopa_env.sandbox.invented.finance.dart_sections import Rows, Section
from kopa_env.sandbox.invented.finance.days import months_later, spelled
from kopa_env.sandbox.invented.finance.figures import commas, dashes, split, spread
from kopa_env.sandbox.invented.finance.owners import OUTSIDE, UNREGISTERED, executives, holders
from kopa_env.support.seeding import stream


def _employees(seed: int, rng: random.Random, report: Report) -> Rows:
    firm = stream(seed, "workforce", report.listing.company.code)
    revenue = accounts(seed, report.listing).books["OFS"][report.year, 4].revenue
    divisions = report.listing.company.industry.divisions[: firm.choice((1, 1, 2, 3, 4))]
    groups = [(division if len(divisions) > 1 else "전사", sex) for division in divisions for sex in "남여"]
    weights = [firm.uniform(1, 4) * (2 if sex == "남" else 1) * rng.uniform(0.9, 1.1) for _, sex in groups]
    wage = firm.uniform(4.2e7, 9e7) * (1 + 0.04 * (report.year - 2021))
    lines = []
    for group, count in zip(groups, split(int(revenue / spread(firm, 4e8, 1.2e9)), weights), strict=True):
        count += 2
        pay = int(count * wage * rng.uniform(0.8, 1.2) / 1000) * 1000
        lines.append((*group, count, int(count * rng.uniform(0, 0.14)), firm.uniform(3, 15) + rng.random(), pay))
    if len(divisions) > 2:  # As in real reports, these totals sit among the rows that they add up.
        for sex, own in (("남", lines[0::2]), ("여", lines[1::2])):
            count, temporary, pay = (sum(int(line[place]) for line in own) for place in (2, 3, 5))
            years = sum(round(line[2] * line[4]) for line in own) / count
            lines.append(("성별합계", sex, count, temporary, years, pay))
    for division, sex, count, temporary, years, pay in lines:
        yield {
            "fo_bbm": division,
            "sexdstn": sex,
            "rgllbr_co": commas(count - temporary),
            "cnttk_co": commas(temporary),
            "sm": commas(count),
            "avrg_cnwk_sdytrn": f"{years:.1f}",
            "fyer_salary_totamt": commas(pay),
            "jan_salary_am": commas(round(pay / count / 1000) * 1000),
            **_UNUSED_STAFF_FIELDS,
        }


_UNUSED_STAFF_FIELDS = dashes(
    "rgllbr_abacpt_labrr_co cnttk_abacpt_labrr_co reform_bfe_emp_co_rgllbr reform_bfe_emp_co_cnttk"
    " reform_bfe_emp_co_etc rm"
)


def _executives(seed: int, _: random.Random, report: Report) -> Rows:
    owner, end = holders(seed, report.listing)[0].name, report.end
    for officer in executives(seed, report.listing):
        if officer.serves(end):
            months = (end.year - officer.joined.year) * 12 + end.month - officer.joined.month
            expiry = months_later(officer.joined, 36 * (months // 36 + 1))
            yield {
                "nm": officer.name,
                "sexdstn": officer.sex,
                "birth_ym": officer.born,
                "ofcps": officer.title,
                "rgist_exctv_at": officer.seat,
                "fte_at": "비상근" if officer.seat == OUTSIDE else "상근",
                "chrg_job": officer.duty,
                "main_career": officer.career,
                "mxmm_shrholdr_relate": "본인" if officer.name == owner else "-",
                "hffc_pd": f"{months}개월",
                "tenure_end_on": "-" if officer.seat == UNREGISTERED else spelled(expiry),
            }


def _outside_directors(seed: int, _: random.Random, report: Report) -> Rows:
    board = [officer for officer in executives(seed, report.listing) if officer.seat in ("사내이사", OUTSIDE)]
    outside = [officer for officer in board if officer.seat == OUTSIDE]
    yield {
        "drctr_co": commas(sum(officer.serves(report.end) for officer in board)),
        "otcmp_drctr_co": commas(sum(officer.serves(report.end) for officer in outside)),
        "apnt": commas(sum(officer.joined.year == report.year for officer in outside)),
        "rlsofc": "-",
        "mdstrm_resig": commas(sum(officer.left.year == report.year for officer in outside)),
    }


@cache
def _pay(seed: int, report: Report) -> list[tuple[str, str, bool, int]]:
    """Each serving executive's name, title, whether on the board, and pay for the year."""
    rng = stream(seed, "pay", report.listing.company.code, report.year)
    top = 2.5e8 + 2.5e9 * report.listing.size / (report.listing.size + 2e12)
    return [
        (officer.name, officer.title, officer.seat != UNREGISTERED, int(top * officer.rank * bonus / 1e6) * 10**6)
        for officer in executives(seed, report.listing)
        if officer.serves(report.end)
        for bonus in (rng.uniform(0.7, 1.4),)
    ]


def _board_pay(seed: int, _: random.Random, report: Report) -> Rows:
    pay = [amount for _, _, on_board, amount in _pay(seed, report) if on_board]
    yield {
        "nmpr": commas(len(pay)),
        "mendng_totamt": commas(sum(pay)),
        "jan_avrg_mendng_am": commas(round(sum(pay) / len(pay))),
        "fscl_year": str(report.year),
        **dashes("rm stk_bsd_pd_mendng_totamt stk_opt_exrcsbl_qty stk_opt_unexrcsbl_qty stk_opt_rmn_blce"),
        **dashes("othr_stk_bsd_cmpn_unpyd_qty othr_stk_bsd_cmpn_mkt_vl"),
    }


def _top_pay(seed: int, _: random.Random, report: Report) -> Rows:
    for name, title, on_board, amount in _pay(seed, report):
        if on_board and amount >= 5e8:
            yield {"nm": name, "ofcps": title, "mendng_totamt": commas(amount), "mendng_totamt_ct_incls_mendng": "-"}


def _unregistered_pay(seed: int, _: random.Random, report: Report) -> Rows:
    if pay := [amount for _, _, on_board, amount in _pay(seed, report) if not on_board]:
        total, mean = commas(sum(pay)), commas(round(sum(pay) / len(pay)))
        yield {
            "se": "미등기임원",
            "nmpr": commas(len(pay)),
            "fyer_salary_totamt": total,
            "jan_salary_am": mean,
            "rm": "-",
        }


SECTIONS: dict[str, Section] = {
    "get_company_employees": _employees,
    "list_executives": _executives,
    "get_outside_directors": _outside_directors,
    "get_board_pay": _board_pay,
    "list_top_director_pay": _top_pay,
    "get_unregistered_executive_pay": _unregistered_pay,
}
