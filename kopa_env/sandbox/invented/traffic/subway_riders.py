"""The subway's passengers by day, and the same passengers by month and hour."""

import datetime as dt
import random
from collections import Counter
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.dates import days_between
from kopa_env.sandbox.invented.traffic.draws import heavy, is_day_off
from kopa_env.sandbox.invented.traffic.subway import stations
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

DELAY = dt.timedelta(3)
"""How long the fare cards' figures take to be published."""

_FIRST_DAY = dt.date(2025, 12, 1)
_HOURS = (*range(4, 24), *range(4))
_TO_WORK = (1, 18, 42, 110, 135, 72, 50, 48, 50, 52, 52, 56, 60, 66, 64, 42, 30, 28, 22, 9, 2, 0, 0, 0)
_FROM_WORK = (0, 5, 14, 26, 38, 34, 34, 40, 46, 50, 52, 58, 70, 105, 150, 88, 62, 62, 48, 24, 5, 0, 0, 0)
"""The boardings in each of those hours where people live, and where they work."""


def tables(seed: int) -> Iterator[Table]:
    rng, platforms = stream(seed, "subway riders"), stations(seed)
    # Per station: weekday boardings, alightings per boarding, what is left on a day off, and how residential it is.
    habits = [
        (heavy(rng, 4500, 95_000), rng.uniform(0.88, 1.12), rng.uniform(0.4, 0.95), rng.random()) for _ in platforms
    ]
    names = [(f"{station.line}호선", station.full_name) for station in platforms]
    daily = []
    boarded: Counter[tuple[str, int]] = Counter()
    alighted: Counter[tuple[str, int]] = Counter()
    for day in days_between(_FIRST_DAY, TODAY - DELAY):
        date, published, is_off, level = (
            f"{day:%Y%m%d}",
            f"{day + DELAY:%Y%m%d}",
            is_day_off(day),
            rng.uniform(0.9, 1.1),
        )
        for index, (usual, balance, leisure, _) in enumerate(habits):
            expected = usual * level * (leisure if is_off else 1)
            on, off = int(expected * (0.9 + rng.random() / 5)), int(expected * balance * (0.9 + rng.random() / 5))
            daily.append((date, *names[index], on, off, published))
            boarded[date[:6], index] += on
            alighted[date[:6], index] += off
    columns = ("USE_YMD", "SBWY_ROUT_LN_NM", "SBWY_STNS_NM", "GTON_TNOPE", "GTOFF_TNOPE", "REG_YMD")
    yield Table("get_subway_daily_ridership", daily, columns)

    hourly = []
    for (month, index), total in boarded.items():
        if month < f"{TODAY:%Y%m}":
            homes = habits[index][3]
            pairs = zip(_by_hour(rng, total, homes), _by_hour(rng, alighted[month, index], 1 - homes), strict=True)
            next_month = dt.date(int(month[:4]), int(month[4:]), 28) + dt.timedelta(4)
            hourly.append((month, *names[index], f"{next_month:%Y%m}03", *(count for pair in pairs for count in pair)))
    counts = (f"HR_{hour}_GET_{way}_NOPE" for hour in _HOURS for way in ("ON", "OFF"))
    yield Table("get_subway_hourly_ridership", hourly, ("USE_MM", "SBWY_ROUT_LN_NM", "STTN", "JOB_YMD", *counts))


def _by_hour(rng: random.Random, total: int, homes: float) -> list[int]:
    weights = [
        int((early * homes + late * (1 - homes)) * (850 + 300 * rng.random()))
        for early, late in zip(_TO_WORK, _FROM_WORK, strict=True)
    ]
    whole = sum(weights)
    counts = [total * weight // whole for weight in weights]
    counts[counts.index(max(counts))] += total - sum(counts)
    return counts
