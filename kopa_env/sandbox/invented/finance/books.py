"""A listed company's accounts, rolled forward by quarter so that the statements agree with one another."""

import datetime as dt
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from kopa_env.sandbox.invented.finance.bonds import bonds
from kopa_env.sandbox.invented.finance.days import YEARS, quarter_end
from kopa_env.sandbox.invented.finance.figures import split, spread, walk
from kopa_env.sandbox.invented.finance.listings import Listing, issue_price
from kopa_env.support.seeding import stream

BOOK_YEARS = range(YEARS[0] - 2, YEARS[-1] + 1)
"""A report also shows the two years before its own."""


class Book(NamedTuple):
    """The position at the end of a quarter, and the flows since the start of its year, in won."""

    current_assets: int
    cash: int
    receivables: int
    inventories: int
    fixed_assets: int
    plant: int
    intangibles: int
    other_assets: int
    assets: int
    current_liabilities: int
    payables: int
    short_loans: int
    fixed_liabilities: int
    bonds: int
    long_loans: int
    liabilities: int
    capital: int
    surplus: int
    retained: int
    equity: int
    revenue: int
    cost: int
    gross_profit: int
    overheads: int
    operating_profit: int
    finance_income: int
    finance_cost: int
    pretax_profit: int
    tax: int
    profit: int
    operating_flow: int
    investing_flow: int
    financing_flow: int
    dividends_paid: int
    cash_change: int
    opening_cash: int


@dataclass(frozen=True)
class Accounts:
    books: dict[str, dict[tuple[int, int], Book]]
    """By basis, then by year and quarter. The basis is OFS (separate) or, with subsidiaries, CFS (consolidated)."""
    dividends: dict[int, int]
    """Won per share, by the year that earned it."""

    @property
    def headline(self) -> dict[tuple[int, int], Book]:
        return self.books.get("CFS") or self.books["OFS"]


class _Quarter(NamedTuple):
    """What is the same on either basis."""

    year: int
    number: int
    capital: int
    raised: int
    bonds: int
    sales: float
    margin: float


def paid_shares(listing: Listing, day: dt.date) -> int:
    """The shares that earn a dividend."""
    return listing.shares(day) + listing.preferred - listing.treasury(day)


@cache
def accounts(seed: int, listing: Listing) -> Accounts:
    rng = stream(seed, "accounts", listing.company.code)
    sales = walk(rng, len(BOOK_YEARS), 1, 0.3, drift=rng.uniform(-0.02, 0.12))
    usual = rng.uniform(-0.03, 0.16)
    quarters = []
    for year, level in zip(BOOK_YEARS, sales, strict=True):
        margin = usual + rng.uniform(-0.06, 0.06)
        for number in range(1, 5):
            end = quarter_end(year, number)
            issues = [issue for issue in listing.issues if issue.listed <= end]
            capital = listing.par * (listing.shares(end) + listing.preferred)
            raised = sum(issue.count * issue_price(seed, listing, issue) for issue in issues)
            owed = sum(bond.amount for bond in bonds(seed, listing) if bond.is_outstanding(end))
            quarters.append(_Quarter(year, number, capital, raised, owed, level * rng.uniform(0.88, 1.12), margin))

    equity, turnover = listing.size * spread(rng, 0.35, 1.3), spread(rng, 0.5, 2)
    payout = rng.uniform(0.1, 0.5) if rng.random() < 0.7 else 0
    dividends: dict[int, int] = {}
    books = {"OFS": _roll(seed, listing, quarters, equity, turnover, dividends, payout)}
    if rng.random() < {"Y": 0.85, "K": 0.55, "N": 0}[listing.company.market]:
        group = _roll(seed, listing, quarters, equity * rng.uniform(1.05, 1.5), turnover * 1.1, dividends, payout)
        books = {"CFS": group, **books}
    return Accounts(books, dividends)


def _roll(
    seed: int,
    listing: Listing,
    quarters: list[_Quarter],
    first_equity: float,
    turnover: float,
    dividends: dict[int, int],
    payout: float,
) -> dict[tuple[int, int], Book]:
    """One basis. The first to be rolled declares the `dividends`, and the next pays the same."""
    rng = stream(seed, "books", listing.company.code, int(first_equity))
    draw, character = rng.random, stream(seed, "character", listing.company.code)
    gross, gearing = character.uniform(0.3, 0.55), spread(character, 0.12, 1.6)
    mix = [character.uniform(low, high) for low, high in ((4, 20), (8, 20), (4, 18), (20, 50), (1, 8), (5, 25))]
    paid_in = quarters[0].capital + int(first_equity * 0.3)
    equity = int(first_equity)
    retained, cash, funding = equity - paid_in, equity // 6, int(equity * gearing * 0.55)
    books = {}
    for year, number, capital, raised, owed, sales, margin in quarters:
        if number == 1:
            revenue = cost = overheads = income = interest = tax = profit = operating = paid = 0
            opening_cash, opening_funding = cash, funding
        sold = int(first_equity * turnover * sales / 4)
        # Losses shrink with the equity that is left, which therefore stays positive.
        earned = int(max(sold * (margin + 0.05 * (draw() - draw())), -0.04 * equity))
        made = int(sold * (1 - gross + 0.02 * draw()))
        received, charged = int(equity * 0.004 * draw()), int(equity * gearing * (0.002 + 0.004 * draw()))
        due = max(0, int((earned + received - charged) * (0.17 + 0.07 * draw())))
        net = earned + received - charged - due
        paying = dividends.get(year - 1, 0) * paid_shares(listing, quarter_end(year - 1)) if number == 2 else 0
        revenue, cost, overheads = revenue + sold, cost + made, overheads + sold - made - earned
        income, interest, tax, profit = income + received, interest + charged, tax + due, profit + net
        operating, paid = operating + net + int(sold * (0.1 * draw() - 0.02)), paid + paying
        retained += net - paying
        equity = paid_in + raised + retained

        debt = equity * gearing
        payables, short, long = (int(debt * (share + 0.06 * draw())) for share in (0.42, 0.27, 0.22))
        liabilities = payables + short + long + owed
        assets = liabilities + equity
        cash, receivables, stock, plant, intangibles, other = split(assets, [part * (4 + draw()) for part in mix])
        funding = short + long + owed + raised
        financing, change = funding - opening_funding - paid, cash - opening_cash
        operating_profit = revenue - cost - overheads
        books[year, number] = Book(
            *(cash + receivables + stock, cash, receivables, stock),
            *(plant + intangibles + other, plant, intangibles, other, assets),
            *(payables + short, payables, short, owed + long, owed, long, liabilities),
            *(capital, paid_in + raised - capital, retained, equity),
            *(revenue, cost, revenue - cost, overheads, operating_profit, income, interest, profit + tax, tax, profit),
            *(operating, change - operating - financing, financing, paid, change, opening_cash),
        )
        if number == 4:
            dividends.setdefault(year, max(0, int(profit * payout / paid_shares(listing, quarter_end(year)) / 5) * 5))
    return books
