"""Small random draws that the district's generators share."""

import datetime as dt
import random
from collections.abc import Mapping
from typing import TypeVar

from kopa_env.sandbox.worlds import TODAY

T = TypeVar("T")


def skewed(rng: random.Random, low: float, high: float) -> float:
    """Mostly near `low`, with a thin tail up to `high`, so that the largest of a group seldom ties."""
    return low + (high - low) * rng.random() * rng.random() * rng.random()


def pick(rng: random.Random, weights: Mapping[T, float]) -> T:
    return rng.choices(tuple(weights), tuple(weights.values()))[0]


def day_before(rng: random.Random, days: int) -> dt.date:
    """One of the last `days` days before today; recent ones are likelier."""
    return TODAY - dt.timedelta(1 + int((days - 1) * min(rng.random(), rng.random())))


def clock(minute: int) -> str:
    """HHMM."""
    return f"{minute // 60 % 24:02}{minute % 60:02}"
