"""How much work and memory an agent's calls may take.

Work is counted in steps, from the sizes of the rows, before it is done. So a call is refused, or not, alike on every
machine and backend. A step takes about a tenth of a microsecond; `launch/benchmarks/budgets.py` checks the prices.
"""

from kopa_env.support.errors import CallError
from kopa_env.support.phrases import Phrase

CALL_STEPS, EPISODE_STEPS, SMALL_STEPS = 16_000_000, 120_000_000, 2_000_000
"""Once an episode has spent its steps, it can still make small calls."""
CALL_CELLS, EPISODE_CELLS, SMALL_CELLS = 2_000_000, 2_000_000, 20_000
"""Cells in a table that one query makes, in the results of all an episode's queries, and in a small result."""
FETCHED_CELLS = 5_000_000
"""Cells that an episode may download. The rows of a sandbox or a mirror stay in their file, and do not count."""

PASS, READ, SORT, PARSE = 2, 6, 12, 25
"""Steps to look at a cell, to take it from a result, to put it in order, and to read it as a number or a date."""


def cells_in(rows: int, width: int) -> int:
    """A row takes about as much room as one more cell."""
    return rows * (width + 1)


class Meter:
    """The work of one call. Both methods raise CallError where it would take too much."""

    def __init__(self, steps: float = CALL_STEPS, cells: float = CALL_CELLS) -> None:
        self.spent = 0
        self.steps = steps
        self._cells = cells

    def spend(self, steps: int) -> None:
        if self.spent + steps > self.steps:
            raise CallError(Phrase("too_large") if self.steps > SMALL_STEPS else Phrase("budget_spent"))
        self.spent += steps

    def make(self, rows: int, width: int, price: int = READ) -> None:
        """A new table, at `price` steps for each cell."""
        if cells_in(rows, width) > self._cells:
            raise CallError(Phrase("too_large"))
        self.spend(cells_in(rows, width) * price)


def unlimited() -> Meter:
    """For a query that a scenario's author wrote."""
    return Meter(float("inf"), float("inf"))


class Budget:
    """What the calls of one episode have taken."""

    def __init__(self) -> None:
        self.steps = self._kept = self._fetched = 0

    def meter(self) -> Meter:
        return Meter(CALL_STEPS if self.steps < EPISODE_STEPS else SMALL_STEPS)

    def keep(self, rows: int, width: int) -> None:
        cells = cells_in(rows, width)
        if cells > max(SMALL_CELLS, EPISODE_CELLS - self._kept):
            raise CallError(Phrase("budget_spent"))
        self._kept += cells

    def check_download(self, rows: int, width: int) -> None:
        if cells_in(rows, width) > max(SMALL_CELLS, FETCHED_CELLS - self._fetched):
            raise CallError(Phrase("too_many_rows"))

    def download(self, rows: int, width: int) -> None:
        self.check_download(rows, width)
        self._fetched += cells_in(rows, width)
