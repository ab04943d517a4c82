"""Estimates over tasks. A task gives one value, however often it was played, so rollouts never pose as more tasks."""

import math
from collections.abc import Sequence
from fractions import Fraction
from statistics import NormalDist, fmean
from typing import NamedTuple

_NORMAL = NormalDist()
_FINEST_GRID = 240


class Interval(NamedTuple):
    low: float
    high: float


def pass_at(k: int, successes: int, trials: int) -> float:
    """The chance that some of k rollouts succeeds, estimated without bias from at least k."""
    return 1 - math.comb(trials - successes, k) / math.comb(trials, k)


def pass_all(k: int, successes: int, trials: int) -> float:
    """pass^k: the chance that all of k rollouts succeed."""
    return math.comb(successes, k) / math.comb(trials, k)


def mean_interval(values: Sequence[float], confidence: float = 0.95) -> Interval:
    """For the mean of values from 0 to 1: Agresti and Coull's interval, with the values' own variance.

    About two imagined tasks at 0 and two at 1 keep it from shrinking to a point where every task fails or passes.
    """
    z = _NORMAL.inv_cdf((1 + confidence) / 2)
    return _interval(values, z, *_padded(values, 0, z * z / 2), floor=0.0)


def difference_interval(differences: Sequence[float], confidence: float = 0.95) -> Interval:
    """For the mean of paired differences: Bonett and Price's interval, which imagines one win and one loss more."""
    return _interval(differences, _NORMAL.inv_cdf((1 + confidence) / 2), *_padded(differences, -1, 1), floor=-1.0)


def equivalence_p(differences: Sequence[float], margin: float) -> float:
    """Two one-sided tests against a true difference of `margin` or more, either way."""
    centre, error = _padded(differences, -1, 1)
    return _NORMAL.cdf((abs(centre) - margin) / error)


def sign_flip_p(differences: Sequence[float]) -> float:
    """The two-sided p-value over every way to swap the two runs within tasks. With one rollout it is McNemar's."""
    import numpy as np

    # Differences of success rates lie on a grid, where the sum's distribution is a convolution. Rounding to a
    # coarser grid changes the statistic a little, and leaves the test valid.
    grid = min(math.lcm(*(Fraction(each).limit_denominator(10_000).denominator for each in differences)), _FINEST_GRID)
    steps = [step for each in differences if (step := round(each * grid))]
    chances = np.ones(1)
    for step in map(abs, steps):
        chances = (np.pad(chances, (0, step)) + np.pad(chances, (step, 0))) / 2
    gained, lost = sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0)
    return min(1.0, 2 * float(chances[: min(gained, lost) + 1].sum()))


def _padded(values: Sequence[float], floor: float, weight: float) -> tuple[float, float]:
    """The mean and its standard error, with `weight` more values at `floor` and as many at 1."""
    count = len(values) + 2 * weight
    centre = (math.fsum(values) + weight * (floor + 1)) / count
    squares = math.fsum((value - centre) ** 2 for value in values)
    return centre, math.sqrt(squares + weight * ((floor - centre) ** 2 + (1 - centre) ** 2)) / count


def _interval(values: Sequence[float], z: float, centre: float, error: float, floor: float) -> Interval:
    mean = fmean(values)
    return Interval(max(floor, min(mean, centre - z * error)), min(1.0, max(mean, centre + z * error)))
