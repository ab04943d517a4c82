"""Drawing and writing figures. Draws use plain arithmetic or are rounded hard, so every machine gets the same."""

import math
import random
from collections.abc import Sequence


def spread(rng: random.Random, low: float, high: float) -> float:
    """A draw that is even on a log scale, to four significant digits."""
    return float(f"{low * (high / low) ** rng.random():.3e}")


def walk(rng: random.Random, count: int, start: float, step: float, drift: float = 0, pull: float = 0) -> list[float]:
    """A positive series that moves by up to `step` of itself. `pull` draws it back to its trend."""
    draw, level, trend, series = rng.random, start, start, []
    for _ in range(count):
        series.append(level)
        trend *= 1 + drift
        level = level * (1 + drift + step * (draw() - draw())) + pull * (trend - level)
    return series


def split(total: int, weights: Sequence[float]) -> list[int]:
    """Whole parts in proportion to `weights`, which add up to `total` exactly."""
    unit = total / math.fsum(weights)
    parts = [int(unit * weight) for weight in weights]
    parts[0] += total - sum(parts)
    return parts


def commas(amount: int) -> str:
    """An amount as DART writes it, with a dash for nothing."""
    return f"{amount:,}" if amount else "-"


def percent(part: float, whole: float) -> str:
    return f"{100 * part / whole:.2f}"


def dashes(names: str) -> dict[str, str]:
    """The fields of a form that the filer leaves empty."""
    return dict.fromkeys(names.split(), "-")
