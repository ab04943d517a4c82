"""The bonds of listed companies: plain, convertible and with warrants."""

import datetime as dt
from dataclasses import dataclass
from functools import cache
from typing import Literal

from kopa_env.sandbox.invented.finance.companies import brokers
from kopa_env.sandbox.invented.finance.days import later, months_later, working_day
from kopa_env.sandbox.invented.finance.figures import spread
from kopa_env.sandbox.invented.finance.listings import Listing, price_before
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

Kind = Literal["회사채", "전환사채", "신주인수권부사채"]


@dataclass(frozen=True)
class Bond:
    kind: Kind
    series: int
    decided: dt.date
    issued: dt.date
    matures: dt.date
    amount: int
    coupon: float
    public: bool
    manager: str
    strike: int
    """The price at which it buys shares; 0 for a plain bond."""
    floor: int
    """The lowest that refixing can take the strike; 0 where there is no refixing."""

    def is_outstanding(self, day: dt.date) -> bool:
        return self.issued <= day < self.matures


@cache
def bonds(seed: int, listing: Listing) -> tuple[Bond, ...]:
    rng = stream(seed, "bonds", listing.company.code)
    plans: list[tuple[dt.date, Kind]] = []
    if listing.size > 3e11:
        plans += [(working_day(rng, listing.since), "회사채") for _ in range(rng.choice((0, 1, 2, 4, 7, 12)))]
    if rng.random() < (0.3 if listing.company.market == "Y" else 0.65):
        # Recent months are crowded, so that many companies have a bond to set against yesterday's price.
        for back in range(50):
            first = months_later(TODAY.replace(day=1), -back)
            if first >= listing.since and rng.random() < (0.45, 0.3, 0.2, 0.03)[min(back, 3)]:
                last = min(months_later(first, 1), TODAY) - dt.timedelta(1)
                plans.append((working_day(rng, first, last), "전환사채"))
        plans += [(working_day(rng, listing.since), "신주인수권부사채") for _ in range(rng.choice((0, 0, 1, 1, 2)))]

    made = []
    for series, (decided, kind) in enumerate(sorted(plans), rng.randint(1, 14)):
        plain, issued = kind == "회사채", later(decided, rng.randint(2, 21))
        public = plain or rng.random() < (0.05 if kind == "전환사채" else 0.45)
        strike = 0 if plain else max(listing.par, int(price_before(seed, listing, decided) * rng.uniform(0.97, 1.1)))
        floor = max(listing.par, -(-strike * rng.choice((70, 70, 70, 75, 80, 85)) // 100))
        years = rng.choice((2, 3, 3, 5, 5, 7, 10, 15) if plain else (3, 3, 4, 5))
        made.append(
            Bond(
                kind=kind,
                series=series,
                decided=decided,
                issued=issued,
                matures=months_later(issued, 12 * years),
                amount=max(5, int(listing.size * spread(rng, 0.008, 0.04 if plain else 0.12) / 1e8)) * 10**8,
                coupon=round(rng.uniform(2.6, 6.4), 3) if plain else rng.choice((0, 0, 0.5, 1, 1.5, 2, 3, 4)),
                public=public,
                manager=rng.choice(brokers(seed)) if public else "",
                strike=strike,
                floor=0 if plain or rng.random() < 0.08 else floor,
            )
        )
    return tuple(made)


def rating(listing: Listing) -> str:
    grades = ((1e13, "AAA"), (5e12, "AA+"), (2.5e12, "AA"), (1.2e12, "AA-"), (7e11, "A+"), (3e11, "A"), (0, "BB"))
    return next(grade for size, grade in grades if listing.size >= size)
