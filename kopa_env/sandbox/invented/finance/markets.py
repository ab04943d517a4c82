"""The indices and interest rates that both the exchange and the central bank publish, for each of TRADING_DAYS."""

import datetime as dt
from functools import cache

from kopa_env.sandbox.invented.finance.days import TRADING_DAYS
from kopa_env.sandbox.invented.finance.figures import walk
from kopa_env.support.seeding import stream


@cache
def index_levels(seed: int, market: str) -> dict[dt.date, float]:
    rng = stream(seed, "index", market)
    start = {"Y": 2200, "K": 700, "N": 1000}[market] * rng.uniform(0.8, 1.2)
    levels = walk(rng, len(TRADING_DAYS), start, 0.026, drift=0.0002, pull=0.004)
    return {day: round(level, 2) for day, level in zip(TRADING_DAYS, levels, strict=True)}


@cache
def base_rates(seed: int) -> dict[dt.date, float]:
    """The policy rate, which moves in runs of quarter points at meetings about six weeks apart."""
    rng = stream(seed, "base rate")
    rate, direction, meeting, rates = rng.randint(5, 10) / 4, 1, 20, {}
    for index, day in enumerate(TRADING_DAYS):
        if index == meeting:
            meeting += rng.randint(26, 36)
            if rng.random() < 0.45:
                direction = -1 if rate >= 4 else 1 if rate <= 1 else -direction if rng.random() < 0.15 else direction
                rate += direction * 0.25
        rates[day] = rate
    return rates


@cache
def treasury_yields(seed: int, years: int) -> dict[dt.date, float]:
    mood = walk(stream(seed, "yield curve"), len(TRADING_DAYS), 1, 0.06, pull=0.02)
    own = walk(stream(seed, "yield", years), len(TRADING_DAYS), 0.15 + 0.8 * years / (years + 6), 0.04, pull=0.03)
    expected, yields = base_rates(seed)[TRADING_DAYS[0]], {}
    for (day, rate), shared, premium in zip(base_rates(seed).items(), mood, own, strict=True):
        expected += 0.08 * (rate - expected)
        yields[day] = round(expected + shared - 1 + premium, 3)
    return yields
