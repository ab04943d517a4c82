"""Estimates over tasks, with intervals and tests that are clustered by scenario.

A task gives one value, however often it was played, and the tasks of a scenario are one draw. So rollouts never pose
as more tasks, nor tasks as more scenarios.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import chain
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np
import scipy

_NORMAL = NormalDist()
_FINEST_GRID = 240

Clusters = Sequence[Sequence[float]]
"""For each scenario, the values of its tasks."""


class Interval(NamedTuple):
    low: float
    high: float


def pass_at(k: int, successes: int, trials: int) -> float:
    """The chance that some of k rollouts succeeds, estimated without bias from at least k."""
    return 1 - math.comb(trials - successes, k) / math.comb(trials, k)


def pass_all(k: int, successes: int, trials: int) -> float:
    """pass^k: the chance that all of k rollouts succeed."""
    return math.comb(successes, k) / math.comb(trials, k)


def clustered(values: Iterable[float], scenarios: Iterable[Hashable]) -> Clusters:
    found = defaultdict(list)
    for value, scenario in zip(values, scenarios, strict=True):
        found[scenario].append(value)
    return list(found.values())


def mean_interval(values: Clusters, confidence: float = 0.95) -> Interval:
    """For the mean of values from 0 to 1: Agresti and Coull's interval, with a cluster-robust variance.

    About two imagined scenarios at 0 and two at 1 keep it from shrinking to a point where every task fails or passes.
    """
    z = _NORMAL.inv_cdf((1 + confidence) / 2)
    return _interval(values, confidence, 0.0, z * z / 2)


def difference_interval(differences: Clusters, confidence: float = 0.95) -> Interval:
    """For the mean of paired differences: Bonett and Price's interval, which imagines a scenario won and one lost."""
    return _interval(differences, confidence, -1.0, 1)


def equivalence_p(differences: Clusters, margin: float) -> float:
    """Two one-sided tests against a true difference of `margin` or more, either way."""
    centre, error, freedom = _padded(differences, -1, 1)
    return float(scipy.special.stdtr(freedom, (abs(centre) - margin) / error))


def sign_flip_p(differences: Clusters) -> float:
    """The two-sided p-value over every way to swap the two runs within scenarios.

    With one task a scenario and one rollout it is McNemar's.
    """
    # Differences of success rates lie on a grid, where the sum's distribution is a convolution. Rounding to a
    # coarser grid changes the statistic a little, and leaves the test valid.
    sums = list(map(math.fsum, differences))
    grid = min(math.lcm(*(Fraction(each).limit_denominator(10_000).denominator for each in set(sums))), _FINEST_GRID)
    steps = [step for each in sums if (step := round(each * grid))]
    gained, lost = sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0)
    tail = np.zeros(min(gained, lost) + 1)
    tail[0] = 1
    for step in map(abs, steps):
        tail /= 2
        tail[step:] += tail[:-step]
    return min(1.0, 2 * float(tail.sum()))


def _padded(values: Clusters, floor: float, weight: float) -> tuple[float, float, float]:
    """The mean, its standard error and the degrees of freedom, with `weight` more scenarios at `floor` and at 1.

    These have the size of the average task's scenario, so that they count where a few large scenarios rule the mean.
    """
    sums, sizes = list(map(math.fsum, values)), list(map(len, values))
    size = sum(each * each for each in sizes) / sum(sizes)
    count = sum(sizes) + 2 * weight * size
    centre = (math.fsum(sums) + weight * size * (floor + 1)) / count
    squares = math.fsum((total - tasks * centre) ** 2 for total, tasks in zip(sums, sizes, strict=True))
    squares += weight * size**2 * ((floor - centre) ** 2 + (1 - centre) ** 2)
    return centre, math.sqrt(squares) / count, count / size - 1


def _interval(values: Clusters, confidence: float, floor: float, weight: float) -> Interval:
    """With Student's quantile: the normal one covers too little on a group of a few scenarios."""
    centre, error, freedom = _padded(values, floor, weight)
    mean, reach = fmean(chain(*values)), error * float(scipy.special.stdtrit(freedom, (1 + confidence) / 2))
    return Interval(max(floor, min(mean, centre - reach)), min(1.0, max(mean, centre + reach)))
