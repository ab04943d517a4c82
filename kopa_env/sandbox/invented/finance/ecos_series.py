"""Invented time series for the statistics of ecos_statistics.yaml. Totals and longer cycles derive from details."""

import operator
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from kopa_env.sandbox.invented.common.dates import compact, days_between
from kopa_env.sandbox.invented.common.regions import PROVINCES
from kopa_env.sandbox.invented.finance.days import TRADING_DAYS, months_later
from kopa_env.sandbox.invented.finance.figures import walk
from kopa_env.sandbox.invented.finance.markets import base_rates, index_levels, treasury_yields
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.documents import Model, read_document
from kopa_env.support.seeding import stream

_LAST_MONTH = f"{months_later(TODAY, -2):%Y%m}"
_MONTHS = [f"{year}{month:02}" for year in range(2000, TODAY.year + 1) for month in range(1, 13)]
CALENDARS = {
    "A": [str(year) for year in range(2000, TODAY.year)],
    "Q": [f"{year}Q{quarter}" for year in range(2000, TODAY.year) for quarter in range(1, 5)],
    "M": [month for month in _MONTHS if month < f"{TODAY:%Y%m}"],
    "D": [compact(day) for day in TRADING_DAYS],
    "every day": [compact(day) for day in days_between(TRADING_DAYS[0], TRADING_DAYS[-1])],
}
"""The periods that have ended."""


class Statistic(Model):
    code: str
    name: str
    source: str = "한국은행"
    unit: str = ""
    units: dict[str, str] = Field(default_factory=dict)
    """For the items that have a unit of their own."""
    decimals: int = 2
    cycles: tuple[str, ...] = ("M", "Q", "A")
    """The first is drawn, and the others are made from it."""
    since: int = 2008
    weekends: bool = False
    items: dict[str, Any] | Literal["provinces"] = Field(default_factory=dict)
    """A tree whose leaves give today's level, a weight where `weighted`, or a market series such as `yield 3`."""
    level: float = 1
    """The nation's, where the items are the provinces."""
    by: dict[str, Any] = Field(default_factory=dict)
    """A second tree that divides each item, with its leaves' shares."""
    axis: str = "지역코드"
    regional: bool = False
    """The second tree is the provinces."""
    of: str | None = None
    """Another statistic, whose items this one reports undivided or over longer periods."""
    parts: Literal["sum", "mean"] = "mean"
    periods: Literal["sum", "mean", "last"] = "mean"
    weighted: bool = False
    follows: Literal["base rate"] | None = None
    """Levels are then margins over it."""
    step: float = 0.02
    drift: float = 0
    pull: float = 0
    topic: str = ""
    headlines: dict[str, str] = Field(default_factory=dict)
    """Its key statistics, each with the item that it shows."""


class Outline(Model):
    folders: dict[str, str]
    statistics: tuple[Statistic, ...]


@dataclass(frozen=True, eq=False)
class Item:
    code: str
    name: str
    children: tuple["Item", ...]
    level: float
    market: str = ""

    def tree(self, parent: "Item | None" = None) -> Iterator[tuple["Item", "Item | None"]]:
        """Itself and all below it, each with its parent."""
        yield self, parent
        for child in self.children:
            yield from child.tree(self)


@dataclass(frozen=True)
class Series:
    calendar: str
    start: int
    """The place of its first period in the calendar."""
    values: list[int]
    """In units of the last decimal."""

    @property
    def times(self) -> list[str]:
        return CALENDARS[self.calendar][self.start : self.start + len(self.values)]


@dataclass(frozen=True)
class Dataset:
    items: tuple[Item, ...]
    division: Item | None
    units: dict[str, str]
    series: dict[tuple[Item, Item | None], Series]
    """In the shortest cycle."""


@cache
def outline() -> Outline:
    return read_document(Path(__file__).with_name("ecos_statistics.yaml"), Outline)


@cache
def dataset(seed: int, code: str) -> Dataset:
    statistic = next(statistic for statistic in outline().statistics if statistic.code == code)
    if statistic.of:
        whole = dataset(seed, statistic.of)
        totals = [(item, series) for (item, part), series in whole.series.items() if part is whole.division]
        return Dataset(whole.items, None, whole.units, {(item, None): series for item, series in totals})
    rng = stream(seed, "statistic", code)
    codes = (f"{rng.choice('ABCDEFGHI')}{number}" for number in rng.sample(range(10_000, 100_000), 200))
    provinces = {"전국": {province.short: province.weight for province in PROVINCES}}
    if statistic.items == "provinces":
        people = sum(round(10 * province.weight) for province in PROVINCES) / 10
        shares = {one.short: one.weight / people if statistic.parts == "sum" else 1 for one in PROVINCES}
        items = _items({"전국": {name: statistic.level * share for name, share in shares.items()}}, codes)
    else:
        items = _items(statistic.items, codes)
    division = next(iter(_items(provinces if statistic.regional else statistic.by, codes)), None)

    @cache
    def values(item: Item, part: Item | None) -> list[int]:
        if item.children:
            weights = [round(10 * child.level) if statistic.weighted else 1 for child in item.children]
            return _combine(statistic, [values(child, part) for child in item.children], weights)
        if part and part.children:
            return _combine(statistic, [values(item, child) for child in part.children], [1] * len(part.children))
        share = part.level / division.level if part and division and statistic.parts == "sum" else 1
        return [round(value * 10**statistic.decimals) for value in _draw(seed, rng, statistic, item, share)]

    calendar, times = _times(statistic.cycles[0], statistic.since, statistic.weekends)
    start = CALENDARS[calendar].index(times[0])
    parts = [part for part, _ in division.tree()] if division else [None]
    keys = [(item, part) for top in items for item, _ in top.tree() for part in parts]
    return Dataset(items, division, statistic.units, {key: Series(calendar, start, values(*key)) for key in keys})


def in_cycle(statistic: Statistic, series: Series, cycle: str) -> Series:
    """The series over the whole periods of a cycle that is at least as long as its own."""
    if cycle in (series.calendar, "D"):
        return series
    start, stretches = _stretches(series.calendar, series.start, len(series.values), cycle)
    groups = [series.values[stretch] for stretch in stretches]
    if statistic.periods == "last":
        return Series(cycle, start, [group[-1] for group in groups])
    mean = statistic.periods == "mean"
    return Series(cycle, start, [round(sum(group) / len(group)) if mean else sum(group) for group in groups])


@cache
def _stretches(calendar: str, start: int, count: int, cycle: str) -> tuple[int, list[slice]]:
    def period(place: int) -> str:
        time = CALENDARS[calendar][start + place]
        return f"{time[:4]}Q{(int(time[4:6]) + 2) // 3}" if cycle == "Q" else time[: 4 if cycle == "A" else 6]

    groups = {name: list(places) for name, places in groupby(range(count), period) if name in CALENDARS[cycle]}
    return CALENDARS[cycle].index(next(iter(groups))), [slice(group[0], group[-1] + 1) for group in groups.values()]


@cache
def _times(cycle: str, since: int, weekends: bool) -> tuple[str, list[str]]:
    """A drawn series' calendar and periods. A month's figure takes more than a month to come out."""
    calendar = "every day" if weekends else cycle
    times = [time for time in CALENDARS[calendar] if int(time[:4]) >= since and (cycle != "M" or time <= _LAST_MONTH)]
    return calendar, times


def _items(tree: dict[str, Any], codes: Iterator[str]) -> tuple[Item, ...]:
    items = []
    for key, below in tree.items():
        name, _, code = key.partition("#")
        code = code or next(codes)
        if isinstance(below, dict):
            children = _items(below, codes)
            items.append(Item(code, name, children, sum(round(10 * child.level) for child in children) / 10))
        elif isinstance(below, str) and " " in below:
            items.append(Item(code, name, (), 0, below))
        else:
            items.append(Item(code, name, (), float(below)))
    return tuple(items)


def _combine(statistic: Statistic, parts: list[list[int]], weights: Sequence[int]) -> list[int]:
    periods = zip(*parts, strict=True)
    if statistic.parts == "sum":
        return list(map(sum, periods))
    total = sum(weights)
    return [round(sum(map(operator.mul, period, weights)) / total) for period in periods]


def _draw(seed: int, rng: random.Random, statistic: Statistic, item: Item, share: float) -> list[float]:
    times = _times(statistic.cycles[0], statistic.since, statistic.weekends)[1]
    if item.market:
        kind, which = item.market.split()
        return list((treasury_yields(seed, int(which)) if kind == "yield" else index_levels(seed, which)).values())
    step, drift = statistic.step * rng.uniform(0.6, 1.4), statistic.drift * rng.uniform(0.3, 1.7)
    path = walk(rng, len(times), 1, step, drift, statistic.pull)
    if statistic.follows:
        rates = _base_rate_by_period(seed)
        return [rates[time] + item.level * factor for time, factor in zip(times, path, strict=True)]
    if based := re.fullmatch(r"(\d{4})=100", statistic.unit):
        first = times.index(f"{based[1]}01")
        scale = 1200e6 / sum(round(1e6 * value) for value in path[first : first + 12])
    else:
        leeway = 0.45 if statistic.parts == "sum" and (share != 1 or statistic.items == "provinces") else 0.08
        scale = item.level * share * rng.uniform(1 - leeway, 1 + leeway) / (path[-1] if statistic.drift else 1)
    return [value * scale for value in path]


@cache
def _base_rate_by_period(seed: int) -> dict[str, float]:
    """For every day, and at the end of every month."""
    rates, rate = {}, 0.0
    for day in days_between(TRADING_DAYS[0], TRADING_DAYS[-1]):
        rate = rates[compact(day)] = rates[compact(day)[:6]] = base_rates(seed).get(day, rate)
    return rates
