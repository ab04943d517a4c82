"""Random figures, codes and times. They use plain arithmetic only, so every machine draws the same ones.

Stored cells are text, so a view that compares one with a number adds 0 to it first.
"""

import datetime as dt
import random

from kopa_env.sandbox.worlds import TODAY

NOW = dt.datetime.combine(TODAY, dt.time(13, 20))
"""The moment that the real-time services show."""

HOURLY_LOAD = (18, 11, 8, 7, 11, 30, 62, 95, 100, 88, 80, 78, 76, 78, 81, 84, 90, 98, 99, 82, 68, 60, 48, 30)
"""Road traffic in each hour of the day, in percent of the peak."""

_HOLIDAYS = ("20251225", "20260101", "20260216", "20260217", "20260218", "20260302")
_PRIME = 1_000_003


def heavy(rng: random.Random, low: float, high: float) -> float:
    """A bounded Pareto draw: mostly near `low`, now and then near `high`."""
    return low * high / (high - (high - low) * rng.random())


def codes(rng: random.Random, count: int, low: int, high: int, width: int = 0) -> list[str]:
    """Distinct numbers in no order, so that a code says nothing about what bears it."""
    return [f"{number:0{width}}" for number in rng.sample(range(low, high), count)]


def salt(rng: random.Random) -> int:
    """What a stored row contributes to `noise`."""
    return rng.randrange(1, _PRIME)


def noise(first: str, second: str, low: int, high: int, draw: int = 0) -> str:
    """SQL for an integer in [low, high) that the salts of two joined rows fix. Each `draw` gives another."""
    mixed = f"({first}.salt * {second}.salt % {_PRIME} + {draw}) * ({first}.salt + {second}.salt + {draw * 7919})"
    return f"({low} + {mixed} % {_PRIME} % {high - low})"


def recent_hours(whole_days: int) -> list[dt.datetime]:
    """The start of each hour from `whole_days` before today until now."""
    start = dt.datetime.combine(TODAY - dt.timedelta(whole_days), dt.time())
    return [start + dt.timedelta(hours=hour) for hour in range(whole_days * 24 + NOW.hour + 1)]


def past(rng: random.Random, most_days: int) -> dt.datetime:
    return NOW - dt.timedelta(seconds=rng.randrange(86_400, most_days * 86_400))


def is_day_off(day: dt.date) -> bool:
    return day.weekday() >= 5 or f"{day:%Y%m%d}" in _HOLIDAYS
