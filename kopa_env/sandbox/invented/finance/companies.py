"""The register of companies: listed, delisted, private and financial."""

import datetime as dt
import random
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from kopa_env.sandbox.invented.common.people import person, phone
from kopa_env.sandbox.invented.common.regions import DISTRICTS, address
from kopa_env.sandbox.invented.finance.days import day_in
from kopa_env.sandbox.invented.finance.words import INDUSTRIES, OFFSHOOTS, SECTORS, STEMS, Industry
from kopa_env.support.seeding import stream

MARKETS = {"Y": 130, "K": 180, "N": 20}
"""DART's classes for KOSPI, KOSDAQ and KONEX, with the number of companies on each."""
_PRIVATE = 4400
_DELISTED = 90
_NAMESAKES = 320
_FINANCIAL = sum(count for count, _ in SECTORS.values())
_SEATS = list(accumulate({"서울": 6, "경기": 3}.get(district.province.short, 1) for district in DISTRICTS))
_FINANCE = Industry("금융", "641", (), ())


@dataclass(frozen=True, eq=False)
class Company:
    code: str
    name: str
    legal_name: str
    english: str
    market: str
    """A key of MARKETS, or E for a company that is not listed."""
    ticker: str
    """A delisted company keeps its own."""
    industry: Industry
    chief: str
    founded: dt.date
    address: str
    phone: str
    site: str


@cache
def financial_firms(seed: int) -> dict[str, tuple[Company, ...]]:
    """The insured firms by sector."""
    rng = stream(seed, "financial firms")
    codes = iter(_codes(seed))
    # A small pool, so that one name often heads a bank, an insurer and a broker.
    stems = rng.sample(STEMS, 170)
    return {
        sector: tuple(
            _company(rng, next(codes), stem, rng.choice(endings), _FINANCE) for stem in rng.sample(stems, count)
        )
        for sector, (count, endings) in SECTORS.items()
    }


@cache
def listed_companies(seed: int) -> tuple[Company, ...]:
    rng = stream(seed, "listed companies")
    markets = [market for market, count in MARKETS.items() for _ in range(count)]
    codes, tickers, stems = _codes(seed)[_FINANCIAL:], _tickers(seed), rng.sample(STEMS, 260)
    companies: dict[str, Company] = {}
    while (index := len(companies)) < len(markets):
        industry = rng.choice(INDUSTRIES)
        name = rng.choice(stems), rng.choice(industry.endings)
        company = _company(rng, codes[index], *name, industry, markets[index], tickers[index])
        companies.setdefault(company.name, company)
    return tuple(companies.values())


@cache
def private_companies(seed: int) -> tuple[Company, ...]:
    """Unlisted companies outside finance. Some bear another's name, and some extend a listed company's."""
    rng = stream(seed, "private companies")
    listed = listed_companies(seed)
    codes, tickers = _codes(seed)[_FINANCIAL + len(listed) :], _tickers(seed)[len(listed) :]
    taken = {company.name for company in listed}
    companies: list[Company] = []
    while (index := len(companies)) < _PRIVATE:
        if index >= _PRIVATE - _NAMESAKES:
            model = rng.choice(listed if rng.random() < 0.12 else companies)
            stem, ending, industry = _stem(model), ("", ""), model.industry
        elif rng.random() < 0.04:
            model = rng.choice(listed)
            stem, ending, industry = _stem(model), rng.choice(OFFSHOOTS), model.industry
        else:
            industry = rng.choice(INDUSTRIES)
            stem, ending = rng.choice(STEMS), rng.choice(industry.endings)
        if not ending[0] or stem[0] + ending[0] not in taken:
            taken.add(stem[0] + ending[0])
            ticker = tickers[index] if index < _DELISTED else ""
            companies.append(_company(rng, codes[index], stem, ending, industry, ticker=ticker))
    return tuple(companies)


def all_companies(seed: int) -> list[Company]:
    financial = [firm for firms in financial_firms(seed).values() for firm in firms]
    return sorted([*listed_companies(seed), *private_companies(seed), *financial], key=lambda company: company.code)


@cache
def brokers(seed: int) -> tuple[str, ...]:
    return tuple(firm.name for firm in financial_firms(seed)["금융투자"] if firm.name.endswith("증권"))


@cache
def asset_managers(seed: int) -> tuple[str, ...]:
    return tuple(firm.name for firm in financial_firms(seed)["금융투자"] if firm.name.endswith("자산운용"))


@cache
def accountants(seed: int) -> tuple[str, ...]:
    return tuple(f"{stem}회계법인" for stem, _ in stream(seed, "accountants").sample(STEMS, 28))


def _stem(company: Company) -> tuple[str, str]:
    return company.name, company.english.removesuffix(" Co., Ltd.")


@cache
def _codes(seed: int) -> list[str]:
    count = _FINANCIAL + sum(MARKETS.values()) + _PRIVATE
    return [f"{code:08}" for code in stream(seed, "company codes").sample(range(100_000, 1_950_000), count)]


@cache
def _tickers(seed: int) -> list[str]:
    count = sum(MARKETS.values()) + _DELISTED
    return [f"{code:05}0" for code in stream(seed, "tickers").sample(range(10, 49_000), count)]


def _company(
    rng: random.Random,
    code: str,
    stem: tuple[str, str],
    ending: tuple[str, str],
    industry: Industry,
    market: str = "E",
    ticker: str = "",
) -> Company:
    name, english = stem[0] + ending[0], f"{stem[1]} {ending[1]}".strip()
    district = rng.choices(DISTRICTS, cum_weights=_SEATS)[0]
    return Company(
        code=code,
        name=name,
        legal_name=rng.choice(("(주){}", "{}(주)", "{}(주)", "주식회사 {}", "{} 주식회사")).format(name),
        english=f"{english} Co., Ltd.",
        market=market,
        ticker=ticker,
        industry=industry,
        chief=person(rng),
        founded=day_in(rng, 1958, 2012 if ticker else 2018),
        address=address(rng, district),
        phone=phone(rng, district.province.area_code),
        site=f"www.{''.join(filter(str.isalpha, english.lower()))}.example",
    )
