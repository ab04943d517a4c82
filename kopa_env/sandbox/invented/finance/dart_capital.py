"""The sections of an annual report on dividends, shares, investments, audits and debt."""

import datetime as dt
import random
from functools import cache

from kopa_env.sandbox.invented.common.dates import dotted
from kopa_env.sandbox.invented.finance.bonds import bonds, rating
from kopa_env.sandbox.invented.finance.books import BOOK_YEARS, accounts, paid_shares
from kopa_env.sandbox.invented.finance.companies import accountants
from kopa_env.sandbox.invented.finance.dart_filings import Report
from kopa_env.sandbox.invented.finance.dart_sections import Rows, Section
from kopa_env.sandbox.invented.finance.days import quarter_end
from kopa_env.sandbox.invented.finance.figures import commas, dashes, percent
from kopa_env.sandbox.invented.finance.listings import BONUS, Listing, issue_price, price_before
from kopa_env.sandbox.invented.finance.owners import holders, parents, stakes
from kopa_env.sandbox.invented.finance.words import AUDIT_MATTERS
from kopa_env.support.seeding import stream

_TERMS = ("당기", "전기", "전전기")


def _dividends(seed: int, _: random.Random, report: Report) -> Rows:
    years = [_dividend_year(seed, report.listing, report.year - back) for back in range(3)]
    for (title, kind), now in years[0].items():
        last, before = years[1][title, kind], years[2][title, kind]
        yield {"se": title, "stock_knd": kind, "thstrm": now, "frmtrm": last, "lwfr": before}


@cache
def _dividend_year(seed: int, listing: Listing, year: int) -> dict[tuple[str, str], str]:
    books, end = accounts(seed, listing), quarter_end(year)
    profit, each, shares = books.headline[year, 4].profit, books.dividends[year], paid_shares(listing, end)
    return {
        ("주당액면가액(원)", "-"): commas(listing.par),
        ("(연결)당기순이익(백만원)", "-"): commas(round(profit / 1e6)),
        ("(별도)당기순이익(백만원)", "-"): commas(round(books.books["OFS"][year, 4].profit / 1e6)),
        ("(연결)주당순이익(원)", "-"): commas(round(profit / shares)),
        ("현금배당금총액(백만원)", "-"): commas(round(each * shares / 1e6)),
        ("(연결)현금배당성향(%)", "-"): percent(each * shares, profit) if each else "-",
        ("현금배당수익률(%)", "보통주"): percent(each, price_before(seed, listing, end)) if each else "-",
        ("주당 현금배당금(원)", "보통주"): commas(each),
        ("주당 현금배당금(원)", "우선주"): commas(each if listing.preferred else 0),
    }


def _largest_holders(seed: int, _: random.Random, report: Report) -> Rows:
    listing, start, end = report.listing, quarter_end(report.year - 1), report.end
    lines = [(one.name, one.relation, one.shares(start), one.shares(end)) for one in holders(seed, listing)]
    lines = [line for line in lines if line[1]]
    lines.append(("계", "-", sum(line[2] for line in lines), sum(line[3] for line in lines)))
    for name, relation, before, after in lines:
        yield {
            "nm": name,
            "relate": relation,
            "stock_knd": "보통주",
            "bsis_posesn_stock_co": commas(before),
            "bsis_posesn_stock_qota_rt": percent(before, listing.shares(start)),
            "trmend_posesn_stock_co": commas(after),
            "trmend_posesn_stock_qota_rt": percent(after, listing.shares(end)),
            "rm": "-",
        }


def _minority_holders(seed: int, rng: random.Random, report: Report) -> Rows:
    listing, end = report.listing, report.end
    issued = listing.shares(end)
    large = [count for holder in holders(seed, listing) if (count := holder.shares(end)) * 100 >= issued]
    held = issued - listing.treasury(end) - sum(large)
    count = int(min(listing.size / 1.5e7, held / 40) * rng.uniform(0.7, 1.3)) + 50
    yield {
        "se": "소액주주",
        "shrholdr_co": commas(count),
        "shrholdr_tot_co": commas(count + len(large)),
        "shrholdr_rate": f"{percent(count, count + len(large))}%",
        "hold_stock_co": commas(held),
        "stock_tot_co": commas(issued),
        "hold_stock_rate": f"{percent(held, issued)}%",
    }


def _share_totals(_seed: int, _: random.Random, report: Report) -> Rows:
    listing = report.listing
    common, treasury = listing.shares(report.end), listing.treasury(report.end)
    limit = 10 ** len(str(listing.first_shares * 3))
    for kind, allowed, issued, own in (
        ("보통주", limit * 4 // 5, common, treasury),
        ("우선주", limit // 5, listing.preferred, 0),
        ("합계", limit, common + listing.preferred, treasury),
    ):
        yield {
            "se": kind,
            "isu_stock_totqy": commas(allowed),
            "now_to_isu_stock_totqy": commas(issued),
            "istc_totqy": commas(issued),
            "tesstk_co": commas(own),
            "distb_stock_co": commas(issued - own),
            **dashes("now_to_dcrs_stock_totqy redc profit_incnr rdmstk_repy etc"),
        }


def _share_issues(seed: int, _: random.Random, report: Report) -> Rows:
    for issue in report.listing.issues:
        if issue.listed <= report.end:
            method = issue.method.removesuffix("증자").partition("후")[0]
            yield {
                "isu_dcrs_de": dotted(issue.listed),
                "isu_dcrs_stle": BONUS if issue.method == BONUS else f"유상증자({method})",
                "isu_dcrs_stock_knd": "보통주",
                "isu_dcrs_qy": commas(issue.count),
                "isu_dcrs_mstvdv_fval_amount": commas(report.listing.par),
                "isu_dcrs_mstvdv_amount": commas(issue_price(seed, report.listing, issue)),
            }


def _treasury_shares(_seed: int, _: random.Random, report: Report) -> Rows:
    before, after = report.listing.treasury(quarter_end(report.year - 1)), report.listing.treasury(report.end)
    for methods in (("배당가능이익범위 이내 취득", "직접취득", "장내직접취득"), ("총계",) * 3) if after else ():
        yield {
            **dict(zip(("acqs_mth1", "acqs_mth2", "acqs_mth3"), methods, strict=True)),
            "stock_knd": "보통주",
            "bsis_qy": commas(before),
            "change_qy_acqs": commas(after - before),
            "trmend_qy": commas(after),
            **dashes("change_qy_dsps change_qy_incnr rm"),
        }


def _investments(seed: int, _: random.Random, report: Report) -> Rows:
    start, end = quarter_end(report.year - 1), report.end
    for child, parent in parents(seed).items():
        if parent is report.listing:
            owner, book = holders(seed, child)[0], accounts(seed, child).books["OFS"][report.year, 4]
            unit = child.first_price // 2
            held = [(owner.shares(day), child.shares(day), owner.shares(day) * unit) for day in (start, end)]
            yield _investment(
                child.company.legal_name, child.listed, owner.first * unit, held, book.assets, book.profit
            )
    for stake in stakes(seed, report.listing):
        if stake.acquired <= end:
            held = [
                (stake.shares, stake.issued, stake.cost) if stake.acquired <= day else (0, stake.issued, 0)
                for day in (start, end)
            ]
            rng = stream(seed, "investee", stake.company.code, report.year)
            assets = int(stake.cost * stake.issued / stake.shares * rng.uniform(1.4, 2))
            profit = int(assets * rng.uniform(-0.06, 0.12))
            yield _investment(stake.company.legal_name, stake.acquired, stake.cost, held, assets, profit)


def _investment(
    name: str, acquired: dt.date, cost: int, held: list[tuple[int, int, int]], assets: int, profit: int
) -> dict[str, str]:
    """`held` has the shares held, the shares issued and the book value, at the start and the end of the year."""
    (before, issued_before, value_before), (after, issued, value) = held
    return {
        "inv_prm": name,
        "frst_acqs_de": dotted(acquired),
        "invstmnt_purps": "경영참여" if after * 6 > issued else "단순투자",
        "frst_acqs_amount": commas(cost),
        "bsis_blce_qy": commas(before),
        "bsis_blce_qota_rt": percent(before, issued_before) if before else "-",
        "bsis_blce_acntbk_amount": commas(value_before),
        "incrs_dcrs_acqs_dsps_qy": commas(after - before),
        "incrs_dcrs_acqs_dsps_amount": commas(value - value_before),
        "incrs_dcrs_evl_lstmn": "-",
        "trmend_blce_qy": commas(after),
        "trmend_blce_qota_rt": percent(after, issued),
        "trmend_blce_acntbk_amount": commas(value),
        "recent_bsns_year_fnnr_sttus_tot_assets": commas(assets),
        "recent_bsns_year_fnnr_sttus_thstrm_ntpf": commas(profit),
    }


@cache
def _audits(seed: int, listing: Listing) -> dict[int, tuple[dict[str, str], dict[str, str]]]:
    """Each year's opinion and contract."""
    rng = stream(seed, "audits", listing.company.code)
    auditor, audits = "", {}
    for year in BOOK_YEARS:
        if not auditor or rng.random() < 0.25:
            auditor = rng.choice(accountants(seed)[: rng.choice((4, None))])
        doubt = accounts(seed, listing).headline[year, 4].profit < 0 and rng.random() < 0.25
        hours = int((700 + 30_000 * listing.size / (listing.size + 1.5e13)) * rng.uniform(0.8, 1.3))
        fee = commas(int(hours * rng.uniform(0.085, 0.125)))
        opinion = {
            "adtor": auditor,
            "adt_opinion": "한정의견" if doubt and rng.random() < 0.4 else "적정의견",
            "adt_reprt_spcmnt_matter": "-",
            "emphs_matter": "계속기업 관련 중요한 불확실성" if doubt else "-",
            "core_adt_matter": rng.choice(AUDIT_MATTERS),
        }
        contract = {
            "adtor": auditor,
            "cn": "재무제표 감사",
            "adt_cntrct_dtls_mendng": fee,
            "adt_cntrct_dtls_time": commas(hours),
            "real_exc_dtls_mendng": fee,
            "real_exc_dtls_time": commas(int(hours * rng.uniform(0.9, 1.2))),
            **dashes("mendng tot_reqre_time"),
        }
        audits[year] = opinion, contract
    return audits


def _audit_section(part: int) -> Section:
    def section(seed: int, _: random.Random, report: Report) -> Rows:
        for back, term in enumerate(_TERMS):
            year = {"bsns_year": f"제{report.term - back}기({term})"}
            yield year | _audits(seed, report.listing)[report.year - back][part]

    return section


def _debt_issues(seed: int, _: random.Random, report: Report) -> Rows:
    for bond in bonds(seed, report.listing):
        if bond.issued <= report.end:
            yield {
                "isu_cmpny": report.listing.company.legal_name,
                "scrits_knd_nm": "회사채",
                "isu_mth_nm": "공모" if bond.public else "사모",
                "isu_de": dotted(bond.issued),
                "facvalu_totamt": commas(bond.amount),
                "intrt": f"{bond.coupon:g}",
                "evl_grad_instt": rating(report.listing) if bond.public else "-",
                "mtd": dotted(bond.matures),
                "repy_at": "미상환" if bond.is_outstanding(report.end) else "상환",
                "mngt_cmpny": bond.manager or "-",
            }


_MATURITIES = {
    "yy1_below": (1,),
    **{f"yy{year}_excess_yy{year + 1}_below": (year + 1,) for year in range(1, 5)},
    "yy5_excess_yy10_below": range(6, 11),
    "yy10_excess": range(11, 99),
    "sm": range(99),
}


def _bond_maturities(seed: int, _: random.Random, report: Report) -> Rows:
    owed = [bond for bond in bonds(seed, report.listing) if bond.is_outstanding(report.end)]
    for title, public in (("공모", (True,)), ("사모", (False,)), ("합계", (True, False))) if owed else ():
        left = [(bond.matures.year - report.year, bond.amount) for bond in owed if bond.public in public]
        yield {"remndr_exprtn1": "미상환 잔액", "remndr_exprtn2": title} | {
            field: commas(sum(amount for years, amount in left if years in band)) for field, band in _MATURITIES.items()
        }


SECTIONS: dict[str, Section] = {
    "get_dividends": _dividends,
    "list_largest_shareholders": _largest_holders,
    "get_minority_shareholders": _minority_holders,
    "get_share_totals": _share_totals,
    "list_share_issues": _share_issues,
    "get_treasury_shares": _treasury_shares,
    "list_company_investments": _investments,
    "get_audit_opinions": _audit_section(0),
    "get_audit_fees": _audit_section(1),
    "list_debt_issues": _debt_issues,
    "get_bond_maturities": _bond_maturities,
}
