"""DART's reports of events and of changes in ownership. Each function gives one company's filings."""

import datetime as dt
import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.common.people import person
from kopa_env.sandbox.invented.finance.bonds import Bond, Kind, bonds
from kopa_env.sandbox.invented.finance.books import Book, accounts
from kopa_env.sandbox.invented.finance.companies import accountants, brokers, private_companies
from kopa_env.sandbox.invented.finance.dart_filings import Register
from kopa_env.sandbox.invented.finance.days import later, months_later, spelled, working_day
from kopa_env.sandbox.invented.finance.figures import commas, dashes, percent, split
from kopa_env.sandbox.invented.finance.listings import BONUS, Listing, issue_price, listings, price_before
from kopa_env.sandbox.invented.finance.owners import OUTSIDE, UNREGISTERED, executives, holders, stakes
from kopa_env.sandbox.invented.finance.words import COURTS, SUITS, SUSPENSIONS
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream


class Filing(NamedTuple):
    day: dt.date
    fields: dict[str, str]
    filer: str = ""


Filings = Iterator[Filing]
_PURPOSES = ("fdpp_op", "fdpp_fclt", "fdpp_dtrp", "fdpp_ocsa", "fdpp_bsninh", "fdpp_etc")


def tables(seed: int, register: Register) -> Iterator[Table]:
    for name, (title, kind, events) in _EVENTS.items():
        rng, rows = stream(seed, name), []
        for listing in listings(seed):
            company = listing.company
            heading = {"corp_code": company.code, "corp_name": company.name, "corp_cls": company.market}
            for day, fields, filer in sorted(events(seed, rng, listing), key=lambda filing: filing.day):
                if day <= TODAY:
                    receipt = register.file(company, day, title, kind, filer)
                    received = str(day) if kind[0] == "D" else compact(day)
                    rows.append({"rcept_no": receipt, "rcept_dt": received, **heading, **fields})
        yield Table(name, rows)


def _meeting(seed: int, rng: random.Random, listing: Listing, day: dt.date) -> dict[str, str]:
    seats = sum(officer.seat == OUTSIDE and officer.serves(day) for officer in executives(seed, listing))
    absent = int(rng.random() < 0.25)
    auditor = rng.choice(("참석", "참석", "불참"))
    return {"bddd": spelled(day), "od_a_at_t": str(seats - absent), "od_a_at_b": str(absent), "adt_a_atn": auditor}


def _purposes(rng: random.Random, amount: int) -> dict[str, str]:
    uses = list(dict.fromkeys(rng.choices(_PURPOSES, (8, 4, 4, 2, 0.5, 0.5), k=rng.randint(1, 3))))
    parts = [part * 10**7 for part in split(amount // 10**7, [rng.randint(1, 5) for _ in uses])]
    parts[0] += amount - sum(parts)
    return dict.fromkeys(_PURPOSES, "-") | dict(zip(uses, map(commas, parts), strict=True))


def _last_book(seed: int, listing: Listing, day: dt.date) -> Book:
    """The last year end that had been audited by `day`."""
    return accounts(seed, listing).headline[day.year - (1 if day.month > 3 else 2), 4]


def _linked_bonds(kind: Kind, seed: int, rng: random.Random, listing: Listing) -> Filings:
    for bond in bonds(seed, listing):
        if bond.kind == kind:
            method = "공모" if bond.public else "사모"
            floor = (
                "액면가" if bond.floor == listing.par else f"발행 당시 가액의 {round(100 * bond.floor / bond.strike)}%"
            )
            fields = {
                "bd_tm": str(bond.series),
                "bd_knd": f"무기명식 무보증 {method} {kind}",
                "bd_fta": commas(bond.amount),
                "bd_intr_ex": f"{bond.coupon:.1f}",
                "bd_intr_sf": f"{bond.coupon + rng.randrange(10) / 2:.1f}",
                "bd_mtd": spelled(bond.matures),
                "bdis_mthn": method,
                "act_mktprcfl_cvprc_lwtrsprc": commas(bond.floor),
                "act_mktprcfl_cvprc_lwtrsprc_bs": floor if bond.floor else "-",
                "atcsc_rmislmt": commas(bond.amount + rng.randint(10, 900) * 10**8),
                "sbd": spelled(later(bond.decided, 1)),
                "pymd": spelled(bond.issued),
                "rpmcmp": bond.manager or "-",
                "rs_sm_atn": "예" if bond.public else "아니오",
                "ex_sm_r": "-" if bond.public else "사모 발행(1년간 권리행사 및 분할 금지)",
                "ftc_stt_atn": "미해당",
                **dashes("ovis_fta ovis_fta_crn ovis_ster ovis_isar ovis_mktnm ovis_ltdtl rmislmt_lt70p abmg grint"),
                **_purposes(rng, bond.amount),
                **_meeting(seed, rng, listing, bond.decided),
            }
            yield Filing(bond.decided, fields | _rights(listing, bond))


def _rights(listing: Listing, bond: Bond) -> dict[str, str]:
    count = bond.amount // bond.strike
    first, last = months_later(bond.issued, 1 if bond.public else 12), months_later(bond.matures, -1)
    part = percent(count, listing.shares(bond.decided))
    terms = "100", commas(bond.strike), "기명식 보통주", commas(count), part, spelled(first), spelled(last)
    if bond.kind == "전환사채":
        names = "cv_rt", "cv_prc", "cvisstk_knd", "cvisstk_cnt", "cvisstk_tisstk_vs", "cvrqpd_bgd", "cvrqpd_edd"
        return dict(zip(names, terms, strict=True))
    names = "ex_rt", "ex_prc", "nstk_isstk_knd", "nstk_isstk_cnt", "nstk_isstk_tisstk_vs", "expd_bgd", "expd_edd"
    return dict(zip(names, terms, strict=True)) | {
        "ex_prc_dmth": "이사회 결의 전일의 기준주가로 산정",
        "bdwt_div_atn": "분리" if bond.public else "비분리",
        "nstk_pym_mth": "현금납입 또는 사채대용납입",
    }


def _share_issues(bonus: bool, seed: int, rng: random.Random, listing: Listing) -> Filings:
    for issue in listing.issues:
        if (issue.method == BONUS) != bonus:
            continue
        fields = {
            "nstk_ostk_cnt": commas(issue.count),
            "nstk_estk_cnt": "-",
            "fv_ps": commas(listing.par),
            "bfic_tisstk_ostk": commas(issue.before),
            "bfic_tisstk_estk": commas(listing.preferred),
        }
        if bonus:
            fields |= {
                "nstk_asstd": spelled(later(issue.decided, 15)),
                "nstk_ascnt_ps_ostk": f"{round(issue.count / issue.before, 2):g}",
                "nstk_dividrk": spelled(dt.date(issue.decided.year, 1, 1)),
                "nstk_lstprd": spelled(issue.listed),
                **dashes("nstk_ascnt_ps_estk nstk_dlprd"),
                **_meeting(seed, rng, listing, issue.decided),
            }
        else:
            offered = "공모" in issue.method
            fields |= {
                "ic_mthn": issue.method,
                "ssl_at": "Y" if offered else "N",
                "ssl_bgd": compact(later(issue.decided, 1)) if offered else "-",
                "ssl_edd": compact(later(issue.decided, 14)) if offered else "-",
                **_purposes(rng, issue.count * issue_price(seed, listing, issue)),
            }
        yield Filing(issue.decided, fields)


def _buybacks(seed: int, rng: random.Random, listing: Listing) -> Filings:
    for buyback in listing.buybacks:
        day, held = buyback.decided, listing.treasury(buyback.decided)
        fields = {
            "aqpln_stk_ostk": commas(buyback.count),
            "aqpln_prc_ostk": commas(buyback.count * price_before(seed, listing, day)),
            "aqexpd_bgd": spelled(later(day, 1)),
            "aqexpd_edd": spelled(buyback.done),
            "aq_pp": rng.choice(("주주가치 제고", "주가 안정", "임직원 성과 보상")),
            "aq_mth": "장내 직접 취득",
            "cs_iv_bk": rng.choice(brokers(seed)),
            "aq_wtn_div_ostk": commas(held),
            "aq_wtn_div_ostk_rt": percent(held, listing.shares(day)) if held else "-",
            "aq_dd": spelled(day),
            "d1_prodlm_ostk": commas(buyback.count // 10),
            **dashes("aqpln_stk_estk aqpln_prc_estk hdexpd_bgd hdexpd_edd aq_wtn_div_estk aq_wtn_div_estk_rt"),
            **dashes("eaq_ostk eaq_ostk_rt eaq_estk eaq_estk_rt d1_prodlm_estk"),
        }
        yield Filing(day, fields | _meeting(seed, rng, listing, day))


def _stake_purchases(seed: int, rng: random.Random, listing: Listing) -> Filings:
    for stake in stakes(seed, listing):
        day = later(stake.acquired, -rng.randint(14, 45))
        if day < listing.since:
            continue
        book, seller, target = _last_book(seed, listing, day), rng.choice(private_companies(seed)), stake.company
        fields = {
            "iscmp_cmpnm": target.legal_name,
            "iscmp_nt": "대한민국",
            "iscmp_rp": target.chief,
            "iscmp_cpt": commas(stake.issued * 500),
            "iscmp_tisstk": commas(stake.issued),
            "iscmp_mbsn": target.industry.index,
            "inhdtl_stkcnt": commas(stake.shares),
            "inhdtl_inhprc": commas(stake.cost),
            "inhdtl_tast": commas(book.assets),
            "inhdtl_tast_vs": percent(stake.cost, book.assets),
            "inhdtl_ecpt": commas(book.equity),
            "inhdtl_ecpt_vs": percent(stake.cost, book.equity),
            "atinh_owstkcnt": commas(stake.shares),
            "atinh_eqrt": percent(stake.shares, stake.issued),
            "inh_pp": rng.choice(("사업 다각화", "신규 사업 진출", "공급망 확보", "기술 확보")),
            "inh_prd": spelled(stake.acquired),
            "dlptn_cmpnm": seller.legal_name,
            "dlptn_mbsn": seller.industry.index,
            "dlptn_hoadd": seller.address,
            "dl_pym": rng.choice(("현금 일시 지급", "계약금 10%, 잔금 90%")),
            "exevl_atn": "예",
            "exevl_bs_rs": "양수가액의 적정성 검토",
            "exevl_intn": rng.choice(accountants(seed)),
            "exevl_pd": f"{spelled(later(day, -21))} ~ {spelled(day)}",
            "exevl_op": "적정",
            "ftc_stt_atn": "미해당",
            **dict.fromkeys(("l6m_tpa_nstkaq_atn", "bdlst_atn", "n6m_tpai_plann", "popt_ctr_atn"), "아니오"),
            **dashes("iscmp_rl_cmpn dlptn_cpt dlptn_rl_cmpn iscmp_bdlst_sf_atn popt_ctr_cn"),
        }
        yield Filing(day, fields | _meeting(seed, rng, listing, day))


def _lawsuits(_seed: int, rng: random.Random, listing: Listing) -> Filings:
    for _ in range(rng.choice((0, 0, 0, 0, 1, 1, 2, 6))):
        day, (title, claim), others = working_day(rng, listing.since), rng.choice(SUITS), rng.randrange(-8, 12)
        fields = {
            "icnm": title,
            "ac_ap": person(rng) + (f" 외 {others}명" if others > 0 else ""),
            "rq_cn": claim,
            "cpct": rng.choice(COURTS),
            "ft_ctp": "소송대리인을 선임하여 대응",
            "lgd": spelled(later(day, -rng.randint(3, 20))),
            "cfd": spelled(day),
        }
        yield Filing(day, fields)


def _suspensions(seed: int, rng: random.Random, listing: Listing) -> Filings:
    for _ in range(rng.choice((0, 0, 0, 0, 0, 1, 1, 2))):
        day, (reason, extent, plan) = working_day(rng, listing.since), rng.choice(SUSPENSIONS)
        book, division = _last_book(seed, listing, day), rng.choice(listing.company.industry.divisions[:2])
        amount = int(book.revenue * rng.uniform(0.1, 0.45))
        fields = {
            "bsnsp_rm": f"{division} 부문",
            "bsnsp_amt": commas(amount),
            "rsl": commas(book.revenue),
            "sl_vs": percent(amount, book.revenue),
            "ls_atn": "해당" if book.assets >= 2e12 else "미해당",
            "krx_stt_atn": "해당",
            "bsnsp_cn": f"{division} 부문의 {extent}",
            "bsnsp_rs": reason,
            "ft_ctp": plan,
            "bsnsp_af": "매출 감소 예상",
            "bsnspd": spelled(later(day, rng.randrange(30))),
        }
        yield Filing(day, fields | _meeting(seed, rng, listing, day))


def _major_holdings(seed: int, _: random.Random, listing: Listing) -> Filings:
    """The largest shareholder reports for everyone related to it, and an outside investor for itself."""
    everyone = holders(seed, listing)
    outsiders = [
        [holder] for holder in everyone[1:] if not holder.relation and holder.first * 20 > listing.first_shares
    ]
    for group in ([holder for holder in everyone if holder.relation], *outsiders):
        before, earlier = sum(holder.first for holder in group), listing.first_shares
        reasons = {day: reason for holder in group for day, _, reason in holder.changes}
        for day, reason in sorted(reasons.items()):
            count, issued = sum(holder.shares(day) for holder in group), listing.shares(day)
            if abs(count - before) * 400 < issued:
                continue
            fields = {
                "report_tp": "일반" if group[0].relation else "약식",
                "repror": group[0].name,
                "stkqy": commas(count),
                "stkqy_irds": commas(count - before),
                "stkrt": percent(count, issued),
                "stkrt_irds": f"{float(percent(count, issued)) - float(percent(before, earlier)):.2f}",
                "report_resn": reason,
                **dashes("ctr_stkqy ctr_stkrt"),
            }
            yield Filing(day, fields, group[0].name)
            before, earlier = count, issued


def _insider_holdings(seed: int, _: random.Random, listing: Listing) -> Filings:
    officers = {officer.name: officer for officer in executives(seed, listing)}
    for holder in holders(seed, listing):
        officer, before = officers.get(holder.name), holder.first
        for day, count, _reason in holder.changes if officer or holder.relation == "본인" else ():
            fields = {
                "repror": holder.name,
                "isu_exctv_rgist_at": "-"
                if not officer
                else "비등기임원"
                if officer.seat == UNREGISTERED
                else "등기임원",
                "isu_exctv_ofcps": officer.title if officer else "-",
                "isu_main_shrholdr": "10%이상주주" if count * 10 >= listing.shares(day) else "-",
                "sp_stock_lmp_cnt": commas(count),
                "sp_stock_lmp_irds_cnt": commas(count - before),
                "sp_stock_lmp_rate": percent(count, listing.shares(day)),
                "sp_stock_lmp_irds_rate": percent(count - before, listing.shares(day)),
            }
            yield Filing(day, fields, holder.name)
            before = count


_EVENTS: dict[str, tuple[str, str, Callable[[int, random.Random, Listing], Filings]]] = {
    "list_convertible_bonds": ("주요사항보고서(전환사채권발행결정)", "B001", partial(_linked_bonds, "전환사채")),
    "list_warrant_bonds": (
        "주요사항보고서(신주인수권부사채권발행결정)",
        "B001",
        partial(_linked_bonds, "신주인수권부사채"),
    ),
    "list_paid_in_increases": ("주요사항보고서(유상증자결정)", "B001", partial(_share_issues, False)),
    "list_bonus_issues": ("주요사항보고서(무상증자결정)", "B001", partial(_share_issues, True)),
    "list_buybacks": ("주요사항보고서(자기주식취득결정)", "B001", _buybacks),
    "list_stake_purchases": ("주요사항보고서(타법인주식및출자증권양수결정)", "B001", _stake_purchases),
    "list_company_lawsuits": ("주요사항보고서(소송등의제기)", "B001", _lawsuits),
    "list_business_suspensions": ("주요사항보고서(영업정지)", "B001", _suspensions),
    "list_major_holdings": ("주식등의대량보유상황보고서", "D001", _major_holdings),
    "list_insider_holdings": ("임원ㆍ주요주주특정증권등소유상황보고서", "D002", _insider_holdings),
}
