"""The Korea Deposit Insurance Corporation: insured firms, and the products that it protects."""

import datetime as dt
import random
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact, days_between
from kopa_env.sandbox.invented.finance.companies import financial_firms
from kopa_env.sandbox.invented.finance.days import is_open, working_day
from kopa_env.sandbox.invented.finance.figures import spread
from kopa_env.sandbox.invented.finance.kdic_words import BRANDS, SHELVES, Shelf
from kopa_env.support.seeding import stream

_FORMS = ("(주){}", "(주){}", "㈜{}", "{}(주)", "{}㈜", "{}주식회사", "{}주식회사", "주식회사 {}", "{}")
_REGISTERED_FROM = dt.date(2025, 7, 1)
_JUNK = "좌동"
"""A clerk's "same as the left", which the real list also has for a name."""


def tables(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "insured firms")
    institutions, sellers = [], [(_JUNK, _JUNK, "금융투자")]
    for sector, firms in financial_firms(seed).items():
        for firm in firms:
            name = rng.choice(_FORMS).format(firm.name) + (
                rng.choice(("(상장)", "(비상장)")) if rng.random() < 0.03 else ""
            )
            # Each list is typed in on its own, so the legal form is not always written alike.
            newer, registered = (
                rng.choice(_FORMS).format(firm.name) if rng.random() < p else name for p in (0.05, 0.3)
            )
            if sector != "금융투자" or rng.random() < 0.85:
                sellers.append((name, newer, sector))
            site = rng.choice(("{}", "{}", "http://{}/", "https://{}")).format(firm.site)
            institutions.append((registered, sector, firm.address, firm.phone, site, "Y"))
    columns = ("fnccmpNm", "fncsecDscdNm", "fncIstAdr", "cttpc", "hmpgUrladr", "isrgTgtYn")
    yield Table("list_insured_institutions", institutions, columns)

    sellers.sort()
    numbered = [(number, *seller) for number, seller in enumerate(sellers, 1)]
    yield Table("search_protected_companies", numbered, ("num", "fncIstNm", "newer", "regnNm"))
    yield Table("list_protected_companies", enumerate(sorted(newer for _, newer, _ in sellers), 1), ("num", "fncIstNm"))

    rng = stream(seed, "protected products")
    past = [compact(day) for day in days_between(dt.date(2008, 1, 1), _REGISTERED_FROM) if is_open(day)]
    products = (
        (number, *product)
        for number, name, _, sector in numbered
        if name != _JUNK
        for product in _products(rng, SHELVES[sector], past)
    )
    yield Table("products", products, ("seller", "prdNm", "prdPttn", "prdSalDscnDt", "regDate"), indexes=("seller",))
    for view, name in (("search_protected_products", "fncIstNm"), ("list_sector_products", "newer")):
        yield View(
            view,
            f"""SELECT p._row, CAST(p._row AS TEXT) AS num, {name} AS fncIstNm, regnNm, prdNm, prdPttn, prdSalDscnDt,
                regDate FROM search_protected_companies c CROSS JOIN products p ON p.seller = c.num""",
        )


def _products(rng: random.Random, shelf: Shelf, past: list[str]) -> Iterator[tuple[str, str, str, str]]:
    count = int(spread(rng, *shelf.sizes))
    types = dict(rng.sample(shelf.staples, min(count, rng.randint(len(shelf.staples) // 2 + 1, len(shelf.staples)))))
    staples = set(types)
    parts = rng.sample(BRANDS, min(len(BRANDS), 3 + count // 20)), shelf.themes, shelf.editions
    brands, themes, editions = (rng.choices(part, k=count - len(types)) for part in parts)
    kinds = rng.choices(shelf.products, k=len(brands))
    for brand, theme, (ending, kind), edition in zip(brands, themes, kinds, editions, strict=True):
        types[f"{brand} {theme}{ending}{edition}"] = kind
    # A firm registers its products in a few batches, most of them in the first.
    batches = [compact(working_day(rng, _REGISTERED_FROM)) for _ in range(rng.randint(1, 6))]
    registered = rng.choices(batches, (16, 8, 4, 2, 1, 1)[: len(batches)], k=len(types))
    retired = rng.uniform(0.15, 0.8)
    for name, day, stopped in zip(sorted(types), registered, rng.choices(past, k=len(types)), strict=True):
        yield name, types[name], stopped if name not in staples and rng.random() < retired else "", day
