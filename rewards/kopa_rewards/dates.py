"""Comparing written dates and clock times to expected ones."""

import datetime
import re
from typing import NamedTuple

from kopa_rewards.answers import Date, Time

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:cut]: index + 1 for index, name in enumerate(_MONTHS.split()) for cut in (3, None)}
_WEEKDAYS = "월화수목금토일"
_CLOCK = re.compile(
    r"(?:[ Tt]|(?<=^[0-9]{8}))((?:[01][0-9]|2[0-3])[0-5][0-9][0-5][0-9]|"
    r"(?:오[전후] )?(?:[01]?[0-9]|2[0-3])(?:(?::[0-5][0-9]){1,2}|시(?: [0-5]?[0-9]분)?(?: [0-5]?[0-9]초)?))(?:\.0+)?$"
)
_DATES = [
    re.compile(rf"(?:양력 )?{form}(?: ?[자생])?(?: ?\(?(?P<weekday>[{_WEEKDAYS}])(?:요일)?\)?)?(?: ?\(양력\))?")
    for form in (
        r"(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2})",
        r"(?P<year>[0-9]{4}|['’‘][0-9]{2}) ?[-./ ] ?(?P<month>[0-9]{1,2}) ?[-./ ] ?(?P<day>[0-9]{1,2})\.?",
        r"(?P<year>[0-9]{4}|['’‘]?[0-9]{2}) ?년 ?(?P<month>[0-9]{1,2}) ?월 ?(?P<day>[0-9]{1,2}) ?일",
        r"(?P<month>[a-z]{3,9})\.? (?P<day>[0-9]{1,2}),? (?P<year>[0-9]{4})",
        r"(?P<day>[0-9]{1,2}) (?P<month>[a-z]{3,9})\.?,? (?P<year>[0-9]{4})",
    )
]
_TIMES = [
    re.compile(
        r"(?P<next>익일|다음 ?날)? ?(?P<part>오전|오후|새벽|아침|낮|저녁|밤|am|pm)? ?"
        rf"{form}(?: ?정각)?(?: ?(?P<half>am|pm))?(?: ?\((?P<later>익일|다음 ?날)\))?"
    )
    for form in (
        r"(?P<hour>[0-9]{1,2}) ?: ?(?P<minute>[0-5][0-9])(?: ?: ?(?P<second>[0-5][0-9]))?",
        r"(?P<hour>[0-9]{2})(?P<minute>[0-5][0-9])(?P<second>[0-5][0-9])?",
        r"(?P<hour>[0-9]{1,2}) ?시(?: ?(?P<minute>[0-5]?[0-9]) ?분)?(?: ?(?P<second>[0-5]?[0-9]) ?초)?",
    )
]
_TIME_WORDS = {"정오": "12시", "자정": "밤 12시", "시 반": "시 30분", "시반": "시 30분"}


class Clock(NamedTuple):
    hour: int
    minute: int
    second: int
    next_day: bool


def _first_match(forms: list[re.Pattern[str]], text: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(text.lower()) for form in forms)), None)


def time_of_day(text: str) -> str | None:
    """The clock time that ends a timestamp."""
    return found[1] if (found := _CLOCK.search(text)) else None


def read_date(text: str, century: int = 20) -> datetime.date | None:
    """The day that all of the text spells. A weekday in it must be that day's."""
    if not (found := _first_match(_DATES, _CLOCK.sub("", text))):
        return None
    year = found["year"].lstrip("'’‘")
    month = int(found["month"]) if found["month"].isdigit() else _MONTH_NUMBERS.get(found["month"], 0)
    try:
        day = datetime.date(int(year if len(year) == 4 else f"{century}{year}"), month, int(found["day"]))
    except ValueError:
        return None
    return day if found["weekday"] in (None, _WEEKDAYS[day.weekday()]) else None


def matches_date(expected: Date, text: str) -> bool:
    return read_date(text, expected.value.year // 100) == expected.value


def read_time(text: str) -> Clock | None:
    for word, spelt in _TIME_WORDS.items():
        text = text.replace(word, spelt)
    if not (found := _first_match(_TIMES, text)) or (found["part"] and found["half"]):
        return None
    if (hour := _hour(int(found["hour"]), found["part"] or found["half"])) is None:
        return None
    return Clock(hour, int(found["minute"] or 0), int(found["second"] or 0), bool(found["next"] or found["later"]))


def matches_time(expected: Time, text: str) -> bool:
    hours, minutes, seconds = map(int, f"{expected.value}:00".split(":")[:3])
    if not (clock := read_time(text)) or (clock.minute, clock.second) != (minutes, seconds):
        return False
    # A timetable's 25:10 is the clock's 01:10, whether or not the answer says that it is the next day.
    if clock.next_day:
        return clock.hour % 24 == hours % 24 and (hours >= 24 or hours < 6)
    return clock.hour in (hours, hours % 24) or (clock.hour, hours) == (24, 0)


def _hour(hour: int, part: str | None) -> int | None:
    """On a 24-hour clock, or None if the part of the day contradicts it."""
    if part is None:
        return hour
    if hour > 24:
        return None
    if part in ("오전", "새벽", "아침", "am"):
        return hour % 12 if hour <= 12 else None
    if part == "밤" and hour % 12 < 6:
        return hour % 12 if hour <= 12 or hour == 24 else None
    if part == "낮" and 7 <= hour <= 11:
        return hour
    return hour % 12 + 12 if 0 < hour < 24 else None
