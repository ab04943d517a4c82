"""What the exchange trades besides shares: funds, notes, warrants, bonds and commodities."""

import datetime as dt
import random
from collections.abc import Iterator
from itertools import pairwise

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.finance.bonds import Bond, bonds
from kopa_env.sandbox.invented.finance.companies import asset_managers, brokers
from kopa_env.sandbox.invented.finance.days import QUOTED_DAYS, months_later
from kopa_env.sandbox.invented.finance.figures import spread, walk
from kopa_env.sandbox.invented.finance.krx_quotes import QUOTE, RECENT_DAYS, hundredths, quotes, standard_code
from kopa_env.sandbox.invented.finance.krx_shares import indices
from kopa_env.sandbox.invented.finance.listings import Listing, closes, listings, on_tick
from kopa_env.sandbox.invented.finance.markets import treasury_yields
from kopa_env.support.seeding import stream

_DAYS = len(RECENT_DAYS) + 1
"""A price series starts a day early, so that its first row has a change."""
_STYLES = (("", 1), ("", 1), ("", 1), (" 레버리지", 2), (" 인버스", -1))
_BOND_QUOTE = (
    *("BAS_DD", "MKT_NM", "ISU_CD", "ISU_NM", "CLSPRC", "CMPPREVDD_PRC", "CLSPRC_YD", "OPNPRC", "OPNPRC_YD"),
    *("HGPRC", "HGPRC_YD", "LWPRC", "LWPRC_YD", "ACC_TRDVOL", "ACC_TRDVAL"),
)
Rows = Iterator[tuple[object, ...]]


def tables(seed: int) -> Iterator[Table]:
    tracking = ("MKTCAP", "LIST_SHRS", "IDX_IND_NM", "OBJ_STKPRC_IDX", "CMPPREVDD_IDX", "FLUC_RT_IDX")
    issue = (*QUOTE, "ISU_CD", "ISU_NM")
    funds = _trackers(seed, "", asset_managers(seed)[:7], 64, range(500_010, 600_000, 10))
    yield Table("list_etf_prices", funds, (*issue, *tracking, "NAV", "INVSTASST_NETASST_TOTAMT"))
    notes = _trackers(seed, " ETN", brokers(seed)[:5], 20, range(600_001, 700_000))
    yield Table("list_etn_prices", notes, (*issue, *tracking, "PER1SECU_INDIC_VAL", "INDIC_VAL_AMT"))
    warrant = ("MKT_NM", "MKTCAP", "LIST_SHRS", "EXER_PRC", "EXST_STRT_DD", "EXST_END_DD")
    target = ("TARSTK_ISU_SRT_CD", "TARSTK_ISU_NM", "TARSTK_ISU_PRSNT_PRC")
    yield Table("list_warrant_prices", _warrants(seed), (*issue, *warrant, *target))
    yield Table("list_treasury_bond_prices", _treasuries(seed), (*_BOND_QUOTE, "BND_EXP_TP_NM", "GOVBND_ISU_TP_NM"))
    yield Table("list_corporate_bond_prices", _corporate_bonds(seed), _BOND_QUOTE)
    yield Table("list_sri_bonds", _responsible_bonds(seed))
    gold = (("04020000", "금 99.99_1Kg", 9e4), ("04020100", "미니금 99.99_100g", 6e3))
    yield Table("list_gold_prices", _commodity(stream(seed, "gold"), gold, 170_000, 10), issue)
    permits = (("05002590", "KAU25", 8e4), ("05002690", "KAU26", 900), ("05102590", "KCU25", 200))
    yield Table("list_emission_prices", _commodity(stream(seed, "permits"), permits, 10_500, 50), issue)
    oil = ("BAS_DD", "OIL_NM", "WT_AVG_PRC", "WT_DIS_AVG_PRC", "ACC_TRDVOL", "ACC_TRDVAL")
    yield Table("list_oil_market_prices", _oil(seed), oil)


def _trackers(seed: int, suffix: str, issuers: tuple[str, ...], count: int, codes: range) -> Rows:
    rng = stream(seed, "trackers", suffix)
    offers = {}
    for index in indices(seed):
        subject = index.name if index.name.startswith(("코스", "KRX")) else f"{index.series} {index.name}"
        for issuer in issuers:
            style, gearing = rng.choice(_STYLES)
            offers[f"{issuer[:3]} {subject}{style}{suffix}"] = index, gearing
    for name, code in zip(sorted(rng.sample(list(offers), count)), rng.sample(codes, count), strict=True):
        index, gearing = offers[name]
        levels = index.levels[-_DAYS:]
        values = [spread(rng, 6_000, 60_000)]
        for before, level in pairwise(levels):
            values.append(round(values[-1] * (1 + gearing * (level / before - 1)), 2))
        prices = [_by(5, value * (1 + 0.006 * (rng.random() - rng.random()))) for value in values]
        units = int(spread(rng, 5, 2_000)) * 50_000
        rows = quotes(rng, RECENT_DAYS, prices, units * spread(rng, 0.0002, 0.01), lambda price: _by(5, price), 0.008)
        for quote, value, before, level in zip(rows, values[1:], levels, levels[1:], strict=False):
            tracked = index.name, hundredths(level), hundredths(level - before), f"{100 * (level / before - 1):.2f}"
            yield *quote, code, name, quote[1] * units, units, *tracked, f"{value:.2f}", round(value * units)


def _by(tick: int, price: float) -> int:
    return round(price / tick) * tick


def _public_bonds(seed: int, kind: str) -> Iterator[tuple[Listing, Bond, list[dt.date]]]:
    """The publicly offered bonds of a kind that were outstanding on any of RECENT_DAYS, with those days."""
    for listing in listings(seed):
        for bond in bonds(seed, listing):
            if bond.kind == kind and bond.public and (days := list(filter(bond.is_outstanding, RECENT_DAYS))):
                yield listing, bond, days


def _bond_code(listing: Listing, bond: Bond) -> str:
    return standard_code(f"KR6{listing.company.ticker[:5]}1{bond.series:02}")


def _warrants(seed: int) -> Rows:
    rng = stream(seed, "warrants")
    for listing, bond, days in _public_bonds(seed, "신주인수권부사채"):
        company, count = listing.company, bond.amount // bond.strike
        first, last = months_later(bond.issued, 1), months_later(bond.matures, -1)
        if company.market == "N" or not (days := [day for day in days if first <= day <= last]):
            continue
        end = QUOTED_DAYS.index(days[-1]) + 1
        underlying = closes(seed)[listing][end - len(days) - 1 : end]
        prices = [on_tick(max(0, price - bond.strike) + 0.15 * min(price, bond.strike)) for price in underlying]
        names = f"{company.ticker[:5]}2{bond.series:02}", f"{company.name} {bond.series}WR"
        market = "KOSPI" if company.market == "Y" else "KOSDAQ"
        for quote, price in zip(quotes(rng, days, prices, count / 300, on_tick), underlying[1:], strict=True):
            terms = market, quote[1] * count, count, bond.strike, compact(first), compact(last)
            yield *quote, *names, *terms, company.ticker, company.name, price


def _bond_quotes(
    rng: random.Random,
    names: tuple[str, ...],
    coupon: float,
    matures: dt.date,
    yields: dict[dt.date, float],
    lot: float,
) -> Rows:
    """Prices per 10,000 won of face value, on each day of `yields` but the first."""
    previous = 0.0
    for day, close in yields.items():
        years = (matures - day).days / 365
        rates = [close, close + rng.uniform(-0.02, 0.02)]
        rates += [min(rates) - 0.01 * rng.random(), max(rates) + 0.01 * rng.random()]
        prices = [round(10_000 * (100 + coupon * years) / (100 + rate * years), 1) for rate in rates]
        if previous:
            cells = [f"{cell}" for price, rate in zip(prices, rates, strict=True) for cell in (price, f"{rate:.3f}")]
            volume = int(lot / (rng.random() + 0.05)) * 1_000
            change = f"{prices[0] - previous:.1f}"
            yield compact(day), *names, cells[0], change, *cells[1:], volume, round(volume * prices[0] / 10_000)
        previous = prices[0]


def _treasuries(seed: int) -> Rows:
    rng = stream(seed, "treasuries")
    terms = (2, 3, 5, 10, 20, 30)
    serials = iter(rng.sample(range(1, 13), 12))
    for years in terms:
        for year, role, lot in ((2025, "지표", 6e7), (2024, "경과", 4e6)):
            serial, premium = next(serials), 0 if role == "지표" else rng.uniform(-0.03, 0.04)
            matures, coupon = dt.date(year + years, rng.choice((3, 6)), 10), rng.randint(18, 30) / 8
            name = f"국고{round(coupon * 1000):05}-{matures:%y%m}({year % 100}-{serial})"
            names = "국채전문유통시장", standard_code(f"KR1035{years:02}{year % 10}{serial:02}"), name
            days = [day for day in QUOTED_DAYS[-_DAYS:] if day < matures]
            yields = {day: treasury_yields(seed, years)[day] + premium for day in days}
            yield from ((*row, years, role) for row in _bond_quotes(rng, names, coupon, matures, yields, lot))


def _corporate_bonds(seed: int) -> Rows:
    """A bond has a row only on the days on which it traded."""
    rng = stream(seed, "corporate bonds")
    for listing, bond, days in _public_bonds(seed, "회사채"):
        premium, activity = 0.3 + 6e11 / (listing.size + 2e11) * rng.uniform(0.8, 1.2), spread(rng, 0.04, 0.8)
        curve = treasury_yields(seed, 3)
        yields = {day: curve[day] + premium + 0.1 * rng.random() for day in days if rng.random() < activity}
        names = "일반채권시장", _bond_code(listing, bond), f"{listing.company.name}{bond.series}"
        yield from _bond_quotes(rng, names, bond.coupon, bond.matures, yields, spread(rng, 500, 2e4))


def _responsible_bonds(seed: int) -> Iterator[dict[str, object]]:
    rng = stream(seed, "responsible bonds")
    for listing, bond, days in _public_bonds(seed, "회사채"):
        if rng.random() < 0.2:
            purpose, mark = rng.choice((("녹색채권", "녹"), ("사회적채권", "사"), ("지속가능채권", "지")))
            terms = {
                "ISUR_NM": listing.company.name,
                "ISU_CD": _bond_code(listing, bond),
                "SRI_BND_TP_NM": purpose,
                "ISU_NM": f"{listing.company.name}{bond.series}({mark})",
                "LIST_DD": compact(bond.issued),
                "ISU_DD": compact(bond.issued),
                "REDMPT_DD": compact(bond.matures),
                "ISU_RT": f"{bond.coupon:.3f}",
                "ISU_AMT": bond.amount,
                "LIST_AMT": bond.amount,
                "BND_TP_NM": "회사채",
            }
            yield from ({"BAS_DD": compact(day), **terms} for day in days)


def _commodity(rng: random.Random, issues: tuple[tuple[str, str, float], ...], price: float, tick: int) -> Rows:
    path = walk(rng, _DAYS, price * rng.uniform(0.8, 1.2), 0.03)
    for code, name, volume in issues:
        prices = [_by(tick, level * rng.uniform(0.994, 1.006)) for level in path]
        for quote in quotes(rng, RECENT_DAYS, prices, volume, lambda price: _by(tick, price), 0.008):
            yield *quote, code, name


def _oil(seed: int) -> Rows:
    rng = stream(seed, "oil")
    for name, price, litres in (("휘발유", 1_560, 6e6), ("경유", 1_450, 1e7), ("등유", 1_020, 8e5)):
        path = walk(rng, len(RECENT_DAYS), price * rng.uniform(0.9, 1.1), 0.012)
        for day, level in zip(RECENT_DAYS, path, strict=True):
            agreed, volume = level * rng.uniform(0.985, 1.01), int(litres * rng.uniform(0.3, 2) / 1000) * 1000
            yield compact(day), name, f"{level:.2f}", f"{agreed:.2f}", volume, round(volume * (level + agreed) / 2)
