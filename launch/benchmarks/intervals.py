"""How often the evaluator's intervals and tests are right, in simulation on the shipped sets' scenarios.

Each scenario has its own pass rate, drawn from a beta distribution, and its tasks are played at that rate. Two equal
policies draw theirs apart, so each has its own strong scenarios.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

import click
import numpy as np
from tabulate import tabulate

from kopa_env import load_tasks
from kopa_env.tasks import NAMES, AnyTask
from kopa_launch.evaluation.estimators import Clusters, difference_interval, equivalence_p, mean_interval, sign_flip_p
from kopa_launch.evaluation.summary import BREAKDOWNS, groups

RATES = (0.05, 0.5, 0.95)
MARGIN = 0.05
_SETTINGS = ((2.0, 1), (0.5, 4))
"""The sum of the beta's parameters, where less makes a scenario's tasks more alike, and the rollouts of a task."""


def scenario_sizes(tasks: Iterable[AnyTask]) -> list[int]:
    return list(Counter(task.scenario for task in tasks).values())


class Simulation:
    def __init__(self, sizes: Sequence[int], draws: int, concentration: float = 2.0, rollouts: int = 1) -> None:
        self._sizes, self._draws, self._concentration, self._rollouts = sizes, draws, concentration, rollouts
        self._rng = np.random.default_rng(0)

    def coverage(self, rate: float) -> float:
        return fmean(low <= rate <= high for low, high in map(mean_interval, self._clusters(self._played(rate))))

    def falsely_different(self, rate: float) -> float:
        return fmean(sign_flip_p(each) < 0.05 for each in self._clusters(self._played(rate) - self._played(rate)))

    def a_margin_apart(self, rate: float) -> tuple[float, float]:
        """The paired interval's coverage, and how often the two policies are said to match."""
        gaps = self._clusters(self._played(rate + MARGIN / 2) - self._played(rate - MARGIN / 2))
        covered = fmean(low <= MARGIN <= high for low, high in map(difference_interval, gaps))
        return covered, fmean(equivalence_p(each, MARGIN) < 0.05 for each in gaps)

    def _played(self, rate: float) -> np.ndarray:
        shape = (self._draws, len(self._sizes))
        rates = self._rng.beta(self._concentration * rate, self._concentration * (1 - rate), shape)
        return self._rng.binomial(self._rollouts, rates.repeat(self._sizes, axis=1)) / self._rollouts

    def _clusters(self, draws: np.ndarray) -> list[Clusters]:
        places = list(zip(np.cumsum(self._sizes).tolist(), self._sizes, strict=True))
        return [[values[end - size : end] for end, size in places] for values in draws.tolist()]


@click.command(help=__doc__)
@click.option("--draws", type=click.IntRange(min=1), default=1000, show_default=True, help="Of each setting.")
def main(draws: int) -> None:
    def span(shares: Sequence[float]) -> str:
        return f"{100 * min(shares):.1f} to {100 * max(shares):.1f}%"

    rows = []
    for name in NAMES:
        tasks = load_tasks(name)
        cases = [(Simulation(scenario_sizes(tasks), draws, *each), rate) for each in _SETTINGS for rate in RATES]
        paired, matched = zip(*(simulation.a_margin_apart(rate) for simulation, rate in cases), strict=True)
        parts = [ids for breakdown in BREAKDOWNS for ids in groups(tasks, breakdown).values()]
        sizes = [scenario_sizes(task for task in tasks if task.id in ids) for ids in parts]
        rows.append(
            [
                f"`{name}`",
                span([simulation.coverage(rate) for simulation, rate in cases]),
                span([Simulation(each, draws).coverage(rate) for each in sizes for rate in RATES]),
                span(paired),
                span([simulation.falsely_different(rate) for simulation, rate in cases]),
                span(matched),
            ]
        )
    headers = ["Set", "Coverage", "In a group", "Paired", "Equal, called different", "A margin apart, called a match"]
    click.echo(tabulate(rows, headers, "github"))


if __name__ == "__main__":
    main()
