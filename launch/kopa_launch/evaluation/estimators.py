"""Estimates over tasks, with intervals and tests that are clustered by scenario.

A task gives one value, however often it was played, and the tasks of a scenario are one draw. So rollouts never pose
as more tasks, nor tasks as more scenarios. Where several training runs played the tasks, their seeds are a second
sample, crossed with the scenarios.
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
Seeds = Sequence[Clusters]
"""The values of the same tasks, in the same order, under each training seed."""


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


def seeds_mean_interval(values: Seeds) -> Interval:
    """`mean_interval` over seeds and scenarios both. With one seed they are the same."""
    z = _NORMAL.inv_cdf(0.975)
    return _interval(_over_seeds(values), 0.95, 0.0, z * z / 2, [values])


def seeds_difference_interval(a: Seeds, b: Seeds) -> Interval:
    """For A minus B, where the two have the same tasks and independent seeds."""
    gaps = [np.subtract(*pair).tolist() for pair in zip(_over_seeds(a), _over_seeds(b), strict=True)]
    return _interval(gaps, 0.95, -1.0, 1, [a, b])


def seeds_change_interval(differences: Seeds) -> Interval:
    """For differences that are each within one run, such as its last step minus its first."""
    return _interval(_over_seeds(differences), 0.95, -1.0, 1, [differences])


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


def _interval(values: Clusters, confidence: float, floor: float, weight: float, arms: Sequence[Seeds] = ()) -> Interval:
    """With Student's quantile: the normal one covers too little on a group of a few scenarios.

    The margins of the scenarios and of the seeds are added in squares, less the noise that both of them hold. Each
    keeps its own degrees of freedom: pooling those by Satterthwaite's rule covers too little with two or three seeds.
    """
    centre, error, freedom = _padded(values, floor, weight)
    quantile, extra = _student(freedom, confidence), 0.0
    if parts := [(*_seed_variances(arm), len(arm) - 1) for arm in arms if len(arm) > 1]:
        between, noise = sum(part[0] for part in parts), sum(part[1] for part in parts)
        if between > 1e-18:
            welch = 1 / sum((variance / between) ** 2 / spare for variance, _, spare in parts)
            extra = max(0.0, _student(welch, confidence) ** 2 * between - quantile**2 * noise)
    mean, reach = fmean(chain(*values)), math.hypot(error * quantile, math.sqrt(extra))
    return Interval(max(floor, min(mean, centre - reach)), min(1.0, max(mean, centre + reach)))


def _student(freedom: float, confidence: float) -> float:
    return float(scipy.special.stdtrit(freedom, (1 + confidence) / 2))


def _over_seeds(values: Seeds) -> Clusters:
    return [list(map(fmean, zip(*scenario, strict=True))) for scenario in zip(*values, strict=True)]


def _seed_variances(values: Seeds) -> tuple[float, float]:
    """The variance of the mean by the spread of the seeds, and the part of it that is seed-by-scenario noise."""
    sums, sizes = np.array([list(map(math.fsum, run)) for run in values]), np.array(list(map(len, values[0])))
    apart = (sums - sums.mean(axis=0)) / sizes.sum()
    effects = apart.sum(axis=1)
    noise = apart - np.outer(effects, sizes / sizes.sum())
    scale = len(values) * (len(values) - 1)
    return float(np.sum(effects**2)) / scale, float(np.sum(noise**2)) / scale
