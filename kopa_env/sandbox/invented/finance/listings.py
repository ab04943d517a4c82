"""A listed company's shares: how many there are, how they came about, and what they cost."""

import bisect
import datetime as dt
import math
import random
from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.invented.finance.companies import MARKETS, Company, listed_companies
from kopa_env.sandbox.invented.finance.days import FILING_FROM, QUOTED_DAYS, day_in, later, working_day
from kopa_env.sandbox.invented.finance.figures import spread, walk
from kopa_env.sandbox.invented.finance.markets import index_levels
from kopa_env.support.seeding import stream

_CAPITALISATION = {"Y": (9e10, 4e13), "K": (3e10, 2.5e12), "N": (8e9, 9e10)}
_TICKS = ((2_000, 1), (5_000, 5), (20_000, 10), (50_000, 50), (200_000, 100), (500_000, 500), (math.inf, 1_000))
_TICK_BOUNDS = [bound for bound, _ in _TICKS]
BONUS = "무상증자"
_METHODS = ("제3자배정증자", "제3자배정증자", "주주배정후 실권주 일반공모", "일반공모증자", BONUS, BONUS)


@dataclass(frozen=True)
class ShareIssue:
    decided: dt.date
    listed: dt.date
    method: str
    before: int
    count: int


@dataclass(frozen=True)
class Buyback:
    decided: dt.date
    done: dt.date
    count: int


@dataclass(frozen=True, eq=False)
class Listing:
    company: Company
    listed: dt.date
    par: int
    first_price: int
    first_shares: int
    preferred: int
    """The number of preferred shares, which trade under a ticker of their own."""
    first_treasury: int
    issues: tuple[ShareIssue, ...]
    buybacks: tuple[Buyback, ...]

    @property
    def size(self) -> int:
        """Roughly the market's value of the company, to which its other figures are scaled."""
        return self.first_price * self.first_shares

    @property
    def since(self) -> dt.date:
        """The day from which it has filings."""
        return max(self.listed, FILING_FROM)

    def shares(self, day: dt.date) -> int:
        return self.first_shares + sum(issue.count for issue in self.issues if issue.listed <= day)

    def treasury(self, day: dt.date) -> int:
        return self.first_treasury + sum(buyback.count for buyback in self.buybacks if buyback.done <= day)


def on_tick(price: float) -> int:
    """The nearest price at which the exchange takes an order."""
    tick = _TICKS[bisect.bisect_right(_TICK_BOUNDS, price)][1]
    return int(price / tick + 0.5) * tick


@cache
def listings(seed: int) -> tuple[Listing, ...]:
    return tuple(_listing(stream(seed, "listing", company.code), company) for company in listed_companies(seed))


@cache
def closes(seed: int) -> dict[Listing, list[int]]:
    """Closing prices on QUOTED_DAYS, scaled so that each market's value follows its index."""
    rng = stream(seed, "closes")
    prices = {}
    for market in MARKETS:
        members = [listing for listing in listings(seed) if listing.company.market == market]
        paths = [walk(rng, len(QUOTED_DAYS), member.first_price, rng.uniform(0.025, 0.085)) for member in members]
        counts = [member.first_shares for member in members]
        values = [math.fsum(map(float.__mul__, map(float, day), counts)) for day in zip(*paths, strict=True)]
        levels = [index_levels(seed, market)[day] for day in QUOTED_DAYS]
        scales = [level / levels[0] * values[0] / value for level, value in zip(levels, values, strict=True)]
        for member, path in zip(members, paths, strict=True):
            prices[member] = [on_tick(price * scale) for price, scale in zip(path, scales, strict=True)]
    return prices


def price_before(seed: int, listing: Listing, day: dt.date) -> int:
    """The last close before `day`. Before QUOTED_DAYS there is one price a month."""
    if (index := bisect.bisect_left(QUOTED_DAYS, day)) > 0:
        return closes(seed)[listing][index - 1]
    return _earlier_prices(seed, listing)[(QUOTED_DAYS[0].year - day.year) * 12 + QUOTED_DAYS[0].month - day.month]


def issue_price(seed: int, listing: Listing, issue: ShareIssue) -> int:
    if issue.method == BONUS:
        return 0
    return max(listing.par, on_tick(price_before(seed, listing, issue.decided) * 0.9))


@cache
def _earlier_prices(seed: int, listing: Listing) -> list[int]:
    rng = stream(seed, "earlier prices", listing.company.code)
    return [on_tick(price) for price in walk(rng, 96, listing.first_price, 0.14, pull=0.05)]


def _listing(rng: random.Random, company: Company) -> Listing:
    size = min(spread(rng, *_CAPITALISATION[company.market]) for _ in range(2))
    price = on_tick(spread(rng, max(1_500, size / 3e8), 400_000 if company.market == "Y" else 90_000))
    shares = int(size / price * rng.uniform(1, 1.01))
    if rng.random() < 0.06:
        listed = working_day(rng, QUOTED_DAYS[1], QUOTED_DAYS[-25])
    else:
        listed = day_in(rng, max(company.founded.year + 3, {"Y": 1970, "K": 1997, "N": 2014}[company.market]), 2018)
    since = max(listed, FILING_FROM)

    issues: list[ShareIssue] = []
    for decided in sorted(working_day(rng, since) for _ in range(rng.choice((0, 0, 1, 1, 2, 3, 5)))):
        if not issues or issues[-1].listed < decided:
            method, before = rng.choice(_METHODS), shares + sum(issue.count for issue in issues)
            count = before * rng.randint(2, 15) // 100 if method == BONUS else int(before * rng.uniform(0.02, 0.2))
            issues.append(ShareIssue(decided, later(decided, rng.randint(25, 60)), method, before, count))
    buybacks = [
        Buyback(decided, later(decided, 88), int(shares * spread(rng, 0.002, 0.02)))
        for decided in sorted({working_day(rng, since) for _ in range(rng.choice((0, 0, 1, 1, 2, 4)))})
    ]
    return Listing(
        company=company,
        listed=listed,
        par=rng.choice([par for par in (100, 500, 500, 1_000, 5_000) if par * 8 <= price]),
        first_price=price,
        first_shares=shares,
        preferred=int(shares * rng.uniform(0.02, 0.14)) if company.market == "Y" and rng.random() < 0.15 else 0,
        first_treasury=int(shares * rng.uniform(0.002, 0.06)) if rng.random() < 0.6 else 0,
        issues=tuple(issues),
        buybacks=tuple(buybacks),
    )
