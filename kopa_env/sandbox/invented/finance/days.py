"""The exchange's calendar, and the dates of the business year."""

import bisect
import datetime as dt
import random
from functools import cache

from kopa_env.sandbox.invented.common.dates import days_between
from kopa_env.sandbox.worlds import TODAY

_CLOSED = {
    2020: "0101 0124 0127 0415 0430 0501 0505 0817 0930 1001 1002 1009 1225 1231",
    2021: "0101 0211 0212 0301 0505 0519 0816 0920 0921 0922 1004 1011 1231",
    2022: "0131 0201 0202 0301 0309 0505 0601 0606 0815 0909 0912 1003 1010 1230",
    2023: "0123 0124 0301 0501 0505 0529 0606 0815 0928 0929 1002 1003 1009 1225 1229",
    2024: "0101 0209 0212 0301 0410 0501 0506 0515 0606 0815 0916 0917 0918 1001 1003 1009 1225 1231",
    2025: "0101 0127 0128 0129 0130 0303 0501 0505 0506 0603 0606 0815 1003 1006 1007 1008 1009 1225 1231",
    2026: "0101 0216 0217 0218 0302",
}


def is_open(day: dt.date) -> bool:
    return day.weekday() < 5 and f"{day.month:02}{day.day:02}" not in _CLOSED.get(day.year, "")


WORKING_DAYS = tuple(filter(is_open, days_between(dt.date(2020, 1, 1), TODAY)))
TRADING_DAYS = tuple(day for day in WORKING_DAYS if day < TODAY)
"""The days whose trading has been published."""
QUOTED_DAYS = tuple(day for day in TRADING_DAYS if day >= dt.date(2024, 12, 30))
"""The days on which every share has a price."""
FILING_FROM = dt.date(2022, 1, 1)
YEARS = range(2021, TODAY.year)
"""The business years that have reports."""


def working_day(rng: random.Random, first: dt.date = FILING_FROM, last: dt.date = TODAY) -> dt.date:
    low, high = bisect.bisect_left(WORKING_DAYS, first), bisect.bisect_right(WORKING_DAYS, last)
    return WORKING_DAYS[rng.randrange(low, high)]


def later(day: dt.date, days: int) -> dt.date:
    """The first working day that is at least `days` after `day`."""
    day += dt.timedelta(days)
    while not is_open(day):
        day += dt.timedelta(1)
    return day


def months_later(day: dt.date, months: int) -> dt.date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return dt.date(year, month + 1, min(day.day, 28))


def day_in(rng: random.Random, first_year: int, last_year: int) -> dt.date:
    return later(dt.date(rng.randint(first_year, last_year), 1, 2), rng.randrange(350))


@cache
def quarter_end(year: int, quarter: int = 4) -> dt.date:
    return dt.date(year, quarter * 3, 30 if quarter in (2, 3) else 31)


def spelled(day: dt.date) -> str:
    return f"{day.year}년 {day.month:02}월 {day.day:02}일"
