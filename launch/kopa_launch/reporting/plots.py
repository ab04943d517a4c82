"""Shares and their intervals as the coordinates of the figures that `figures.svg.jinja` draws."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kopa_launch.evaluation.summary import Figures
from kopa_launch.reporting.charts import Steps, Tick, colour, stride_of
from kopa_launch.reporting.tables import percent, points, span

WIDTH, HEIGHT = 300, 210
LEFT, RIGHT, TOP, BOTTOM = 40, 290, 10, 172
SMALL = 0.62
"""The size of a small multiple. Its text stays as large."""
_INSET = 9
_SHAPES = (
    "m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0z",
    "m-2.9 -2.9h5.8v5.8h-5.8z",
    "m0 -4l3.8 6.6h-7.6z",
    "m0 -4l4 4l-4 4l-4 -4z",
    "m0 4l3.8 -6.6h-7.6z",
)
_SIZE_TITLES = {"rows": "rows in the result", "calls": "calls in the fan-out"}


class Style(NamedTuple):
    """Shapes tell lines apart in grey print."""

    colour: str
    shape: str = ""
    dashed: bool = False
    faint: bool = False


class Datum(NamedTuple):
    at: float
    share: float
    interval: Sequence[float] | None = None


class Curve(NamedTuple):
    name: str
    style: Style
    data: Sequence[Datum]


class Mark(NamedTuple):
    x: float
    y: float
    whisker: tuple[float, float] | None
    hint: str


@dataclass(frozen=True, slots=True)
class Plot:
    """A share from 0 to 100% against a step or a size."""

    title: str
    across: str
    scale: float
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    lines: Sequence[tuple[Style, Sequence[Mark]]] = ()
    areas: Sequence[tuple[str, str, Sequence[tuple[float, float]]]] = ()
    """Each with its name, its colour and its corners."""


def style(index: int) -> Style:
    return Style(colour(index), _SHAPES[index % len(_SHAPES)])


def data(found: Iterable[Figures], across: str, share: str = "pass_at_1") -> list[Datum]:
    return [Datum(point[across], point[share], point.get("interval")) for point in found]


def by_step(title: str, curves: Sequence[Curve], last: int) -> Plot:
    places = {each.at: _x(each.at / max(last, 1)) for curve in curves for each in curve.data}
    return _plot(title, "training step", 1, _step_ticks(last), curves, places)


def by_size(title: str, curves: Sequence[Curve], axis: str, sizes: Sequence[int], scale: float = 1) -> Plot:
    """On a logarithmic axis that spans `sizes`."""
    least, reach = min(sizes), math.log(max(sizes) / min(sizes))
    places: dict[float, float] = {size: _x(math.log(size / least) / reach if reach else 0.5, scale) for size in sizes}
    ticks: list[Tick] = []
    for size in sorted(sizes, key=lambda size: (math.log10(size) % 1 != 0, size)):
        if all(abs(places[size] - tick.place) >= 24 for tick in ticks):
            ticks.append(Tick(places[size], f"{size / 1000:.3g}k" if size >= 1000 else str(size)))
    return _plot(title, _SIZE_TITLES[axis] + ", log scale" * (scale == 1), scale, ticks, curves, places)


def stacked(title: str, layers: Mapping[str, Sequence[Datum]], colours: Mapping[str, str], last: int) -> Plot:
    """Shares that add up to 1. That of step n holds from n - 1 to n."""
    areas, floor = [], dict[float, float]()
    for name, layer in layers.items():
        below, above = [], []
        for step, share, _ in layer:
            base = floor.get(step, 0.0)
            floor[step] = base + share
            for x in (_x(max(step - 1, 0) / max(last, 1)), _x(step / max(last, 1))):
                below.append((x, _y(base)))
                above.append((x, _y(min(1.0, base + share))))
        areas.append((name, colours[name], [*above, *reversed(below)]))
    return Plot(title, "training step", 1, _step_ticks(last), _share_ticks(1), areas=areas)


class Whisker(NamedTuple):
    """Its places run from 0 to 1."""

    name: str
    style: Style
    low: float
    dot: float
    high: float
    hint: str


class Forest(NamedTuple):
    """Differences as dots and whiskers."""

    title: str
    ticks: Sequence[Tick]
    rows: Sequence[Whisker]


def forest(title: str, gaps: Mapping[str, Figures], styles: Mapping[str, Style]) -> Forest:
    edges = [0.0, *(edge for gap in gaps.values() for edge in gap["interval"])]
    stride = stride_of(max(max(edges) - min(edges), 0.05))
    first, last = math.floor(min(edges) / stride), max(1, math.ceil(max(edges) / stride))

    def place(value: float) -> float:
        return (value / stride - first) / (last - first)

    ticks = [Tick(place(n * stride), f"{100 * n * stride:+.3g}" if n else "0") for n in range(first, last + 1)]
    rows = []
    for name, gap in gaps.items():
        (low, high), dot = gap["interval"], gap["difference"]
        hint = f"{name}: {points(dot)} points, {points(low)} to {points(high)}"
        rows.append(Whisker(name, styles[name], place(low), place(dot), place(high), hint))
    return Forest(title, ticks, rows)


def ladder_plots(arms: Mapping[str, Figures], styles: Mapping[str, Style]) -> dict[str, tuple[Plot, list[Plot]]]:
    """From each arm's `ladder_figures`: by axis, the plot of all families and a small one of each."""
    first, found = next(iter(arms.values()), {}), {}
    for axis, figures in first.items():
        sizes = [point["size"] for point in figures["sizes"]]
        curves = [Curve(arm, styles[arm], data(its[axis]["sizes"], "size")) for arm, its in arms.items()]
        if len(arms) == 1 and len({point["scenarios"] for point in figures["sizes"]}) > 1:
            below = [Datum(point["size"], point["on_lowest_rung"]) for point in figures["sizes"]]
            curves.insert(0, Curve("the same families on their lowest rung", Style("#8a93a3", dashed=True), below))
        families = [
            by_size(
                family,
                [Curve(arm, styles[arm], data(its[axis]["families"][family], "size")) for arm, its in arms.items()],
                axis,
                sizes,
                SMALL,
            )
            for family in figures["families"]
        ]
        found[axis] = by_size(f"pass@1 by {axis}", curves, axis, sizes), families
    return found


def _plot(
    title: str, across: str, scale: float, ticks: Sequence[Tick], curves: Sequence[Curve], places: Mapping[float, float]
) -> Plot:
    """Curves that have intervals are moved a little apart, so that no whisker hides another."""
    apart = [curve.name for curve in curves if any(each.interval for each in curve.data)]
    gap = min(3.0, 2 * (_INSET - 3) / max(len(apart) - 1, 1))
    lines = []
    for name, drawn, found in curves:
        marks = []
        for at, share, interval in found:
            shift = gap * (apart.index(name) - (len(apart) - 1) / 2) if interval else 0
            whisker = (_y(interval[0], scale), _y(interval[1], scale)) if interval else None
            hint = f"{name} at {at:,}: {percent(share)}" + f", {span(interval)}" * bool(interval)
            marks.append(Mark(round(places[at] + shift, 1), _y(share, scale), whisker, hint))
        lines.append((drawn, marks))
    return Plot(title, across, scale, ticks, _share_ticks(scale), lines)


def _step_ticks(last: int) -> list[Tick]:
    steps = [*(step for step in Steps(last).marked if step < 0.87 * last), last]
    return [Tick(_x(step / max(last, 1)), f"{step:,}") for step in steps]


def _share_ticks(scale: float) -> list[Tick]:
    return [Tick(_y(share / 100, scale), f"{share}%") for share in range(0, 101, 25 if scale == 1 else 50)]


def _x(share: float, scale: float = 1) -> float:
    return round(LEFT + _INSET + (WIDTH * scale - (WIDTH - RIGHT) - LEFT - 2 * _INSET) * share, 1)


def _y(share: float, scale: float = 1) -> float:
    bottom = HEIGHT * scale - (HEIGHT - BOTTOM)
    return round(bottom - (bottom - TOP) * share, 1)
