"""Ranges of days, and the spellings of a date that several platforms use."""

import datetime as dt
from functools import cache


def days_between(first: dt.date, last: dt.date) -> list[dt.date]:
    """With both ends."""
    return [dt.date.fromordinal(day) for day in range(first.toordinal(), last.toordinal() + 1)]


@cache
def compact(day: dt.date | None) -> str:
    return day.isoformat().replace("-", "") if day else ""


def dotted(day: dt.date) -> str:
    return day.isoformat().replace("-", ".")
