"""Series as the coordinates of a small SVG chart."""

import colorsys
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from kopa_launch.reporting.history import Series

LEFT, RIGHT, TOP, BOTTOM = 42, 238, 8, 112
_MOST_POINTS = 150
# Okabe and Ito's colours for readers who are colour-blind, less their yellow and black.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")


class Tick(NamedTuple):
    place: float
    label: str


class ChartPoint(NamedTuple):
    slot: int
    """Points of neighbouring slots have no gap between them."""
    x: float
    y: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Line:
    run: int
    points: Sequence[ChartPoint]
    latest: str

    @property
    def stretches(self) -> list[list[ChartPoint]]:
        """The points, split at every gap."""
        runs = groupby(enumerate(self.points), key=lambda pair: pair[1].slot - pair[0])
        return [[point for _, point in stretch] for _, stretch in runs]

    @property
    def gaps(self) -> list[tuple[ChartPoint, ChartPoint]]:
        return [(before, after) for before, after in pairwise(self.points) if after.slot > before.slot + 1]


@dataclass(frozen=True, slots=True)
class Chart:
    ticks: Sequence[Tick]
    lines: Sequence[Line]


@dataclass(frozen=True, slots=True)
class Steps:
    """The axis that all of a page's charts share."""

    last: int

    @property
    def per_point(self) -> int:
        return max(1, math.ceil(self.last / _MOST_POINTS))

    def place(self, step: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * step / max(self.last, 1), 1)

    @property
    def marked(self) -> range:
        return range(0, self.last + 1, max(1, round(stride_of(max(self.last, 1)))))

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(self.place(step), f"{step:,}") for step in self.marked]


def chart(runs: Sequence[Series], steps: Steps, share: bool) -> Chart:
    """The axis of a share ends at 100%. Any other starts at 0 or below, and ends at a round number."""
    values = [0.0, *(value for series in runs for value in series.values()), *([1.0] if share else [])]
    stride = stride_of(max(values) - min(values))
    first = math.floor(min(values) / stride)
    last = max(first + 1, math.ceil(max(values) / stride))

    def place(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value / stride - first) / (last - first), 1)

    def points(series: Series) -> list[ChartPoint]:
        found = []
        for slot, pairs in groupby(series.items(), key=lambda pair: (pair[0] - 1) // steps.per_point):
            at, seen = zip(*pairs, strict=True)
            found.append(
                ChartPoint(slot, steps.place(fmean(at)), place(fmean(seen)), place(min(seen)), place(max(seen)))
            )
        return found

    return Chart(
        [Tick(place(count * stride), _label(count * stride, share)) for count in range(first, last + 1)],
        [Line(run, points(series), _label(series[max(series)], share)) for run, series in enumerate(runs) if series],
    )


def colour(index: int) -> str:
    if index < len(_COLOURS):
        return _COLOURS[index]
    parts = colorsys.hls_to_rgb((index * 137.5 + 160) % 360 / 360, 0.52, 0.55)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def stride_of(span: float) -> float:
    """The least of 1, 2 and 5 times a power of ten that crosses the span in five strides."""
    if span < 1e-300:
        return 1.0
    power = 10.0 ** math.floor(math.log10(span / 5))
    return next(factor * power for factor in (1, 2, 5, 10, 20) if 5 * factor * power >= span)


def _label(value: float, share: bool) -> str:
    if share:
        return f"{100 * value:.3g}%"
    return f"{value:,.0f}" if 100 <= abs(value) < 1e6 else f"{value:.3g}".replace("e-0", "e-").replace("e+0", "e")
