"""The local currency's merchants: the sandbox's largest table, stored as five short cells a row."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.district.businesses import REGISTERS, businesses
from kopa_env.sandbox.invented.district.sites import shares, sites
from kopa_env.sandbox.invented.district.words import OTHER_TRADES, STEMS
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_OTHERS = 229_000
_LAUNCH = dt.date(2019, 4, 1)
_PAUSED = "-"
_TRADES = sorted({*OTHER_TRADES, *(trade for plan in REGISTERS.values() for _, trade, _ in plan.kinds.values())})
_TRADE_IDS = {trade: str(index) for index, trade in enumerate(_TRADES, 1)}
_PRIME = 9_999_991

_Row = tuple[str, str, str, str, str]


def tables(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "merchant numbers")
    codes = sorted(rng.sample(range(1001, 9900), len(_TRADES)))
    yield Table("trades", zip(_TRADES, codes, strict=True), ("name", "code"))
    yield Table("merchants", _rows(seed), ("city", "name", "trade", "site", "closed"), indexes=("city",))

    # Multiplying modulo a prime gives each row its own number without storing one.
    tax, member = (f"((m._row * {rng.randrange(10**6, _PRIME)} + {rng.randrange(_PRIME)}) % {_PRIME})" for _ in "ab")

    # Subqueries, not joins: SQLite skips them for the rows that it only counts or pages past.
    def site(column: str) -> str:
        return f"(SELECT {column} FROM sites WHERE _row = m.site)"

    yield View(
        "search_local_currency_merchants",
        f"""
        SELECT m._row, m.city AS SIGUN_NM, {site("SIGUN_CD")} AS SIGUN_CD, m.name AS CMPNM_NM,
            (SELECT name FROM trades WHERE _row = m.trade) AS INDUTYPE_NM,
            (SELECT code FROM trades WHERE _row = m.trade) AS INDUTYPE_CD,
            CASE m.closed WHEN '' THEN '계속사업자' WHEN '{_PAUSED}' THEN '휴업자' ELSE '폐업자' END
                AS LEAD_TAX_MAN_STATE,
            CASE m.closed WHEN '' THEN '01' WHEN '{_PAUSED}' THEN '02' ELSE '03' END AS LEAD_TAX_MAN_STATE_CD,
            CASE m.closed WHEN '{_PAUSED}' THEN '' ELSE m.closed END AS CLSBIZ_DAY,
            -- No real business has 00 as the middle of its number.
            CAST(1000000000 + {tax} / 100000 * 10000000 + {tax} % 100000 AS TEXT) AS BIZREGNO,
            CAST(710000000 + {member} AS TEXT) AS FRCS_NO,
            {site("REFINE_LOTNO_ADDR")} AS REFINE_LOTNO_ADDR, {site("REFINE_ROADNM_ADDR")} AS REFINE_ROADNM_ADDR,
            {site("REFINE_ZIP_CD")} AS REFINE_ZIPNO,
            {site("REFINE_WGS84_LAT")} AS REFINE_WGS84_LAT, {site("REFINE_WGS84_LOGT")} AS REFINE_WGS84_LOGT
        FROM merchants m
        """,
    )


def _rows(seed: int) -> Iterator[_Row]:
    rng = stream(seed, "merchants")
    licensed: defaultdict[str, list[_Row]] = defaultdict(list)
    for register in REGISTERS:
        for shop in businesses(seed, register):
            if rng.random() < 0.7 and (shop.closed or TODAY) > _LAUNCH:
                city = shop.site.city.name
                licensed[city].append(
                    (city, shop.name, _TRADE_IDS[shop.trade], str(shop.site.id), compact(shop.closed))
                )

    last_days = [compact(TODAY - dt.timedelta(days)) for days in range(1, 1500)]
    for district, count in shares(rng, _OTHERS):
        # Drawing from pools in which each value recurs by its weight is several times faster than weighted draws.
        signs = [
            (ending, _TRADE_IDS[trade])
            for trade, (weight, endings) in OTHER_TRADES.items()
            for ending in rng.choices(endings, k=int(weight * rng.uniform(6, 14)))
        ]
        ends = last_days + [_PAUSED] * rng.randint(100, 400) + [""] * rng.randint(9_000, 24_000)
        buildings = [str(site.id) for site in sites(seed)[district.code]]
        drawn = zip(
            rng.choices(STEMS, k=count),
            rng.choices(signs, k=count),
            rng.choices(buildings, k=count),
            rng.choices(ends, k=count),
            strict=True,
        )
        rows = [(district.name, stem + ending, trade, site, end) for stem, (ending, trade), site, end in drawn]
        for row in licensed[district.name]:
            rows.insert(rng.randrange(len(rows)), row)
        yield from rows
