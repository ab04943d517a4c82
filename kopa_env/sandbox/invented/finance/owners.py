"""Who runs a listed company, who owns it, and what it owns."""

import datetime as dt
import random
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from kopa_env.sandbox.invented.common.people import people
from kopa_env.sandbox.invented.finance.companies import Company, asset_managers, private_companies
from kopa_env.sandbox.invented.finance.days import YEARS, day_in, working_day
from kopa_env.sandbox.invented.finance.figures import spread
from kopa_env.sandbox.invented.finance.listings import BONUS, Listing, listings
from kopa_env.sandbox.invented.finance.words import DUTIES, OUTSIDE_CAREERS, RELATIVES
from kopa_env.support.seeding import stream

UNREGISTERED = "미등기"
OUTSIDE = "사외이사"


@dataclass(frozen=True)
class Executive:
    name: str
    sex: str
    born: str
    title: str
    seat: str
    """사내이사, 사외이사, 감사 or 미등기."""
    duty: str
    career: str
    joined: dt.date
    left: dt.date
    rank: float
    """Pay relative to the chief's."""

    def serves(self, day: dt.date) -> bool:
        return self.joined <= day < self.left


@dataclass(frozen=True)
class Holder:
    name: str
    relation: str
    """To the largest shareholder; empty for an outside investor."""
    first: int
    changes: tuple[tuple[dt.date, int, str], ...]
    """The day, the holding after it, and the reason."""

    def shares(self, day: dt.date) -> int:
        return next((count for changed, count, _ in reversed(self.changes) if changed <= day), self.first)


@dataclass(frozen=True)
class Stake:
    """A holding in an unlisted company."""

    company: Company
    acquired: dt.date
    shares: int
    issued: int
    cost: int


@cache
def executives(seed: int, listing: Listing) -> tuple[Executive, ...]:
    rng = stream(seed, "executives", listing.company.code)
    company, large = listing.company, listing.size > 1e12
    seats = ["사내이사"] * rng.randint(2, 3 + large) + [OUTSIDE] * rng.randint(1, 2 + 2 * large) + ["감사"]
    seats += [UNREGISTERED] * min(90, int(listing.size / 2.5e11 * rng.uniform(0.5, 1.5) + rng.randrange(4)))
    names = iter([name for name in people(rng, 2 * len(seats) + 1) if name != company.chief])
    made = []
    for place, seat in enumerate(seats):
        terms = [day_in(rng, max(company.founded.year + 1, 2017 if seat == OUTSIDE else 2004), 2020), dt.date.max]
        if place > 1 and rng.random() < 0.4:
            year = rng.choice(YEARS)
            terms.insert(1, working_day(rng, dt.date(year, 3, 15), dt.date(year, 3, 31)))
        for joined, left in pairwise(terms):
            duty = rng.choice(DUTIES)
            title, career, rank = rng.choice(("부사장", "전무", "상무", "상무")), f"{company.name} {duty} 담당", 0.45
            if not place:
                title, duty, rank = "대표이사", "경영 총괄", 1
            elif seat in (OUTSIDE, "감사"):
                title, duty, career, rank = seat, seat, rng.choice(OUTSIDE_CAREERS), 0.08
            name, sex = next(names) if place else company.chief, "여" if rng.random() < 0.17 else "남"
            born = f"{rng.randint(1952, 1979)}년 {rng.randint(1, 12):02}월"
            made.append(Executive(name, sex, born, title, seat, duty, career, joined, left, rank * rng.uniform(0.7, 1)))
    return tuple(made)


@cache
def parents(seed: int) -> dict[Listing, Listing]:
    """The listed companies whose largest shareholder is a much larger listed company."""
    rng = stream(seed, "parents")
    old = [listing for listing in listings(seed) if listing.listed.year < YEARS[0]]
    found = {}
    for child in old:
        larger = [listing for listing in old if listing.size > 8 * child.size]
        if larger and rng.random() < 0.4:
            found[child] = rng.choice(larger)
    return found


@cache
def holders(seed: int, listing: Listing) -> tuple[Holder, ...]:
    """The largest shareholder first."""
    rng = stream(seed, "holders", listing.company.code)
    chief, *officers = executives(seed, listing)
    parent = parents(seed).get(listing)
    plans = [(parent.company.legal_name if parent else chief.name, "본인", rng.uniform(0.2, 0.42), 4)]
    if not parent:
        kin = dict.fromkeys(chief.name[0] + name[1:] for name in people(rng, rng.randrange(4)))
        kin = {name: None for name in kin if all(name != officer.name for officer in (chief, *officers))}
        relations = rng.sample(RELATIVES, len(kin))
        plans += [(name, tie, spread(rng, 0.003, 0.04), 2) for name, tie in zip(kin, relations, strict=True)]
    for officer in officers:
        if officer.rank > 0.2 and officer.joined.year < YEARS[0] and officer.left == dt.date.max:
            tie = "" if officer.seat == UNREGISTERED else "임원"
            plans.append((officer.name, tie, spread(rng, 0.00003, 0.004 if tie else 0.0004), 4))
    investors = rng.sample(("국민연금공단", *asset_managers(seed)[:12]), rng.choice((0, 1, 1, 2)))
    plans += [(name, "", rng.uniform(0.055, 0.08), 7) for name in investors]
    return tuple(_holder(rng, listing, *plan) for plan in plans)


@cache
def stakes(seed: int, listing: Listing) -> tuple[Stake, ...]:
    rng = stream(seed, "stakes", listing.company.code)
    count = min(120, int(spread(rng, 0.6, 5) * (1 + listing.size / 1.5e12)))
    made = []
    for company in rng.sample(_investees(seed)[listing], min(count, len(_investees(seed)[listing]))):
        recent = rng.random() < 0.35
        acquired = working_day(rng, listing.since) if recent else day_in(rng, 2019, 2020)
        issued = int(spread(rng, 2e4, 8e6))
        shares = issued if rng.random() < 0.3 else int(issued * rng.uniform(0.03, 0.9))
        cost = int(listing.size * spread(rng, 0.002, 0.08) / (2 + count) / 1e6 + 1) * 10**6
        made.append(Stake(company, acquired, shares, issued, cost))
    return tuple(sorted(made, key=lambda stake: stake.acquired))


@cache
def _investees(seed: int) -> dict[Listing, list[Company]]:
    """Each private company is open to one investor, so that nobody is owned twice over."""
    rng = stream(seed, "investees")
    pools: dict[Listing, list[Company]] = {listing: [] for listing in listings(seed)}
    companies = private_companies(seed)
    investors = rng.choices(list(pools), [5e11 + listing.size for listing in pools], k=len(companies))
    for company, investor in zip(companies, investors, strict=True):
        pools[investor].append(company)
    return pools


def _holder(rng: random.Random, listing: Listing, name: str, relation: str, part: float, trades: int) -> Holder:
    first = count = max(10, int(listing.first_shares * part))
    moves = {working_day(rng, listing.since): 0.0 for _ in range(rng.randrange(trades + 1))}
    moves |= {issue.listed: issue.count / issue.before for issue in listing.issues if issue.method == BONUS}
    changes = []
    for day, bonus in sorted(moves.items()):
        change = int(count * (bonus or rng.uniform(-1, 1) * (0.05 if part > 0.1 else 0.2)))
        if change:
            count += change
            changes.append((day, count, "무상신주 취득" if bonus else "장내매수" if change > 0 else "장내매도"))
    return Holder(name, relation, first, tuple(changes))
