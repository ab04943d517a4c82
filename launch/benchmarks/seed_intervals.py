"""How often the intervals over training seeds and scenarios hold the truth, in simulation.

An episode passes if a sum of normal terms is above 0: one for the scenario, one for the arm on that scenario, one for
the seed, one for the seed on that scenario, and its own luck. Scenarios have one to four tasks.
"""

import itertools
import math
from typing import NamedTuple

import click
import numpy as np
from scipy.special import ndtri
from tabulate import tabulate

from kopa_launch.evaluation import estimators

_GAP = 0.05
_ARM, _SEED_ON_SCENARIO = 0.3, 0.5
"""Standard deviations. The scenario's and the episode's are 1."""


class Coverage(NamedTuple):
    mean: float
    difference: float
    change: float
    without_seeds: float
    """Of a difference whose interval counts the scenarios alone."""


def coverage(seeds: int, scenarios: int, rate: float, spread: float, draws: int) -> Coverage:
    """`spread` is the standard deviation of the seed's term."""
    rng, sizes = np.random.default_rng(0), np.arange(scenarios) % 4 + 1
    places = list(itertools.pairwise([0, *np.cumsum(sizes).tolist()]))

    def passes(truth: float, ease: np.ndarray, own: float) -> np.ndarray:
        terms = ease + _ARM * rng.normal(size=scenarios) + _SEED_ON_SCENARIO * rng.normal(size=(seeds, scenarios))
        by_task = (terms + own * rng.normal(size=(seeds, 1))).repeat(sizes, axis=1)
        skill = ndtri(truth) * math.hypot(1, 1, _ARM, _SEED_ON_SCENARIO, own)
        return np.asarray(skill + by_task + rng.normal(size=by_task.shape) > 0, dtype=float)

    def by_scenario(runs: np.ndarray) -> estimators.Seeds:
        return [[run[start:end] for start, end in places] for run in runs.tolist()]

    held = []
    for _ in range(draws):
        ease = rng.normal(size=scenarios)
        a, b, start = passes(rate, ease, spread), passes(rate - _GAP, ease, spread), passes(rate - _GAP, ease, 0)
        found = (
            (rate, estimators.seeds_mean_interval(by_scenario(a))),
            (_GAP, estimators.seeds_difference_interval(by_scenario(a), by_scenario(b))),
            (_GAP, estimators.seeds_change_interval(by_scenario(a - start[0]))),
            (_GAP, estimators.difference_interval(by_scenario((a - b).mean(axis=0, keepdims=True))[0])),
        )
        held.append([low <= truth <= high for truth, (low, high) in found])
    return Coverage(*np.mean(held, axis=0).tolist())


@click.command(help=__doc__)
@click.option("--draws", type=click.IntRange(min=1), default=1000, show_default=True, help="Of each setting.")
def main(draws: int) -> None:
    rows = []
    for seeds in (2, 3, 5):
        found = [coverage(seeds, *each, draws) for each in itertools.product((10, 60), (0.1, 0.5), (0, 0.25, 0.6))]
        rows.append([seeds, *(f"{100 * min(each):.1f} to {100 * max(each):.1f}%" for each in zip(*found, strict=True))])
    headers = ["Seeds", "pass@1", "Minus another arm", "Minus step 0", "Minus another arm, if seeds were not counted"]
    click.echo(tabulate(rows, headers, "github"))


if __name__ == "__main__":
    main()
