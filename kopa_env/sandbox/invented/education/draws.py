"""Random figures made by plain arithmetic, which is the same on every machine."""

import itertools
import random
from collections.abc import Sequence

SALTS = 1_000_003


def skewed(rng: random.Random, low: int, high: int, factors: int = 3) -> int:
    """A number that lies near `low` far more often than near `high`; the more factors, the longer the tail."""
    share = 1.0
    for _ in range(factors):
        share *= rng.random()
    return low + int((high - low) * share)


def split(total: int, weights: Sequence[float]) -> list[int]:
    """Whole parts of `total` in proportion to `weights`, which add up to it exactly."""
    *running, whole = itertools.accumulate(weights)
    cuts = [0, *(round(total * weight / whole) for weight in running), total]
    return [high - low for low, high in itertools.pairwise(cuts)]


def salt(rng: random.Random) -> int:
    """A stored number from which a view derives what looks random."""
    return rng.randrange(1000, SALTS)


def date_in(rng: random.Random, year: int) -> str:
    return f"{year}{int(rng.random() * 12) + 1:02}{int(rng.random() * 28) + 1:02}"
