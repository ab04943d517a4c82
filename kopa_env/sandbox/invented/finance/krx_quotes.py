"""What the exchange's daily tables share: codes, and a day's prices and volume."""

import datetime as dt
import random
from collections.abc import Callable, Iterator, Sequence

from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.finance.days import QUOTED_DAYS

RECENT_DAYS = tuple(day for day in QUOTED_DAYS if day >= dt.date(2025, 9, 1))
"""The days on which everything other than shares and their indices has a price."""
QUOTE = (
    *("BAS_DD", "TDD_CLSPRC", "CMPPREVDD_PRC", "FLUC_RT"),
    *("TDD_OPNPRC", "TDD_HGPRC", "TDD_LWPRC", "ACC_TRDVOL", "ACC_TRDVAL"),
)
Quote = tuple[str, int, int, str, int, int, int, int, int]


def standard_code(body: str) -> str:
    """An ISIN: its first eleven characters and their check digit."""
    digits = "".join(str(int(character, 36)) for character in body)
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(digits)))
    return f"{body}{-total % 10}"


def quotes(
    rng: random.Random,
    days: Sequence[dt.date],
    closes: Sequence[int],
    volume: float,
    tick: Callable[[float], int] = round,
    reach: float = 0.02,
) -> Iterator[Quote]:
    """A row of QUOTE for each of `days`, which `closes` end with. A close before the first is its reference."""
    draw = rng.random
    previous = closes[max(0, len(closes) - len(days) - 1)]
    for day, close in zip(days, closes[-len(days) :], strict=True):
        opened = tick(previous + (close - previous) * draw())
        top, bottom = (opened, close) if opened > close else (close, opened)
        high, low = tick(top * (1 + reach * draw())), tick(bottom * (1 - reach * draw()))
        traded = int(volume / (draw() + 0.06)) + 1
        rate = f"{100 * (close - previous) / previous:.2f}"
        yield compact(day), close, close - previous, rate, opened, high, low, traded, traded * (high + low) // 2
        previous = close


def hundredths(value: int) -> str:
    return f"{value / 100:.2f}"
