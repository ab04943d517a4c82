"""The exchange's shares, and the indices that they make up."""

import datetime as dt
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.finance.days import QUOTED_DAYS
from kopa_env.sandbox.invented.finance.figures import spread, walk
from kopa_env.sandbox.invented.finance.krx_quotes import QUOTE, Quote, hundredths, quotes, standard_code
from kopa_env.sandbox.invented.finance.listings import Listing, closes, listings, on_tick
from kopa_env.sandbox.invented.finance.markets import index_levels
from kopa_env.sandbox.invented.finance.words import INDUSTRIES
from kopa_env.support.seeding import stream

_MARKETS = {"Y": "KOSPI", "K": "KOSDAQ", "N": "KONEX"}
_SECTIONS = {"Y": ("",), "K": ("우량기업부", "벤처기업부", "중견기업부", "기술성장기업부"), "N": ("일반기업부",)}
_KRX_SECTORS = {"헬스케어": "제약", "반도체": "전기전자", "자동차": "운송장비·부품", "철강": "금속", "건설": "건설"}


@dataclass(frozen=True, eq=False)
class Share:
    """One line of stock. Each list runs over the last of QUOTED_DAYS, from the day of its listing."""

    listing: Listing
    ticker: str
    name: str
    preferred: bool
    quotes: list[Quote]
    counts: list[int]


@dataclass(frozen=True)
class Index:
    series: str
    name: str
    members: Sequence[Share]
    levels: list[int]
    """In hundredths, on QUOTED_DAYS."""


@cache
def shares(seed: int) -> tuple[Share, ...]:
    rng = stream(seed, "shares")
    made = []
    for listing in listings(seed):
        company, prices = listing.company, closes(seed)[listing]
        days = [day for day in QUOTED_DAYS if day >= listing.listed]
        volume = listing.first_shares * spread(rng, 0.0002, 0.004) * (0.02 if company.market == "N" else 1)
        rows = list(quotes(rng, days, prices, volume, on_tick))
        made.append(Share(listing, company.ticker, company.name, False, rows, _counts(listing, days)))
        if listing.preferred:
            discounts = walk(rng, len(prices), rng.uniform(0.5, 0.85), 0.015, pull=0.05)
            rows = list(
                quotes(rng, days, list(map(on_tick, map(operator.mul, prices, discounts))), volume / 30, on_tick)
            )
            ticker = f"{company.ticker[:5]}{rng.choice('555K')}"
            made.append(Share(listing, ticker, f"{company.name}우", True, rows, [listing.preferred] * len(days)))
    return tuple(sorted(made, key=lambda share: share.name))


@cache
def indices(seed: int) -> tuple[Index, ...]:
    rng = stream(seed, "indices")
    by_size = sorted(shares(seed), key=lambda share: -share.listing.size)
    seasoned = [share for share in by_size if not share.preferred and len(share.quotes) == len(QUOTED_DAYS)]
    made = []

    def add(series: str, name: str, members: Sequence[Share]) -> None:
        weights = [share.listing.first_shares for share in members]
        prices = zip(*(closes(seed)[share.listing] for share in members), strict=True)
        if values := [sum(map(operator.mul, day, weights)) for day in prices]:
            start = spread(rng, 4e4, 6e5)
            made.append(Index(series, name, members, [round(start * value / values[0]) for value in values]))

    for market, title in (("Y", "코스피"), ("K", "코스닥")):
        series, own = _MARKETS[market], [share for share in seasoned if share.listing.company.market == market]
        levels = [round(100 * index_levels(seed, market)[day]) for day in QUOTED_DAYS]
        made.append(Index(series, title, [one for one in by_size if one.listing.company.market == market], levels))
        for count in (100, 50) if market == "Y" else (150,):
            add(series, f"{title} {count}", own[:count])
        for size, members in (("대형주", own[:20]), ("중형주", own[20:60]), ("소형주", own[60:])):
            add(series, f"{title} {size}", members)
        for industry in INDUSTRIES:  # Both markets give their industry indices the same names.
            add(series, industry.index, [share for share in own if share.listing.company.industry is industry])
    large = [share for share in seasoned if share.listing.company.market != "N"]
    add("KRX", "KRX TMI", large)
    add("KRX", "KRX 100", large[:100])
    for sector, name in _KRX_SECTORS.items():
        add("KRX", f"KRX {sector}", [share for share in large if share.listing.company.industry.index == name])
    return tuple(made)


def tables(seed: int) -> Iterator[Table | View]:
    yield Table("issues", _issues(seed))
    for market, name in _MARKETS.items():
        rows = [
            (*quote, count, place)
            for place, share in enumerate(shares(seed), 1)
            if share.listing.company.market == market
            for quote, count in zip(share.quotes, share.counts, strict=True)
        ]
        rows.sort(key=operator.itemgetter(0), reverse=True)
        stored = f"{name.lower()}_quotes"
        yield Table(stored, rows, (*QUOTE, "LIST_SHRS", "issue"), indexes=("BAS_DD",))
        source = f"FROM {stored} q CROSS JOIN issues i ON i._row = q.issue"
        yield View(
            f"list_{name.lower()}_prices",
            f"""SELECT q.*, ISU_SRT_CD AS ISU_CD, ISU_ABBRV AS ISU_NM, MKT_TP_NM AS MKT_NM, SECT_TP_NM,
                CAST(TDD_CLSPRC * LIST_SHRS AS TEXT) AS MKTCAP {source}""",
        )
        yield View(
            f"list_{name.lower()}_issues",
            f"""SELECT q._row, BAS_DD, ISU_CD, ISU_SRT_CD, ISU_NM, ISU_ABBRV, ISU_ENG_NM, LIST_DD, MKT_TP_NM,
                SECUGRP_NM, SECT_TP_NM, KIND_STKCERT_TP_NM, PARVAL, LIST_SHRS {source}""",
        )
    for series in ("KOSPI", "KOSDAQ", "KRX"):
        yield Table(f"list_{series.lower()}_indices", _index_rows(seed, series))


def _counts(listing: Listing, days: list[dt.date]) -> list[int]:
    changes = {issue.listed: issue.before + issue.count for issue in listing.issues}
    count = listing.shares(days[0])
    return [count := changes.get(day, count) for day in days]


def _issues(seed: int) -> Iterator[dict[str, str]]:
    rng = stream(seed, "issues")
    for share in shares(seed):
        company = share.listing.company
        yield {
            "ISU_CD": standard_code(f"KR7{share.ticker[:5]}{int(share.preferred)}00"),
            "ISU_SRT_CD": share.ticker,
            "ISU_NM": company.name + ("1우선주" if share.preferred else "보통주" if company.market == "Y" else ""),
            "ISU_ABBRV": share.name,
            "ISU_ENG_NM": company.english.removesuffix(" Co., Ltd.") + ("(1P)" if share.preferred else ""),
            "LIST_DD": compact(share.listing.listed),
            "MKT_TP_NM": _MARKETS[company.market],
            "SECUGRP_NM": "주권",
            "SECT_TP_NM": rng.choice(_SECTIONS[company.market]),
            "KIND_STKCERT_TP_NM": "구형우선주" if share.preferred else "보통주",
            "PARVAL": str(share.listing.par),
        }


@cache
def _turnover(share: Share) -> tuple[list[int], ...]:
    """Volume, value traded and capitalisation on each of QUOTED_DAYS."""
    unlisted = [0] * (len(QUOTED_DAYS) - len(share.quotes))
    return (
        unlisted + [quote[7] for quote in share.quotes],
        unlisted + [quote[8] for quote in share.quotes],
        unlisted + [quote[1] * count for quote, count in zip(share.quotes, share.counts, strict=True)],
    )


def _index_rows(seed: int, series: str) -> Iterator[dict[str, object]]:
    rng = stream(seed, "index rows", series)
    for index in indices(seed):
        if index.series != series:
            continue
        measures = zip(*map(_turnover, index.members), strict=True)
        totals = [map(sum, zip(*measure, strict=True)) for measure in measures]
        for quote, volume, value, size in zip(
            quotes(rng, QUOTED_DAYS, index.levels, 0, reach=0.006), *totals, strict=True
        ):
            yield {
                "BAS_DD": quote[0],
                "IDX_CLSS": series,
                "IDX_NM": index.name,
                "CLSPRC_IDX": hundredths(quote[1]),
                "CMPPREVDD_IDX": hundredths(quote[2]),
                "FLUC_RT": quote[3],
                "OPNPRC_IDX": hundredths(quote[4]),
                "HGPRC_IDX": hundredths(quote[5]),
                "LWPRC_IDX": hundredths(quote[6]),
                "ACC_TRDVOL": volume,
                "ACC_TRDVAL": value,
                "MKTCAP": size,
            }
