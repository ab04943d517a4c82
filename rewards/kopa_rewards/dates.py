"""Comparing written dates and clock times to expected ones."""

import datetime
import re
from typing import NamedTuple

from kopa_rewards.answers import Date, Time

_MONTHS = "january february march april may june july august september october november december"
MONTH_NUMBERS = {name[:cut]: at + 1 for at, name in enumerate(_MONTHS.split()) for cut in (None, 3)} | {"sept": 9}
MONTH = "|".join(MONTH_NUMBERS)
WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
PART_OF_DAY = r"[ap]\.?m\.?|morning|afternoon|evening|night"
NEXT_DAY = r"익일|다음 ?날|(?:the )?(?:next|following) day|\+1 day"
_WEEKDAYS = "월화수목금토일"
_WEEKDAY_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = r"(?P<day>[0-9]{1,2})(?:\^?(?:st|nd|rd|th))?"
_CLOCK = re.compile(
    r"(?:,? at |[ Tt]|(?<=^[0-9]{8}))((?:[01][0-9]|2[0-3])[0-5][0-9][0-5][0-9]|"
    r"(?:1[0-2]|0?[1-9])(?::[0-5][0-9]){0,2} ?(?i:[ap]\.?m\.?)|"
    r"(?:오[전후] )?(?:[01]?[0-9]|2[0-3])(?:(?::[0-5][0-9]){1,2}|시(?: [0-5]?[0-9]분)?(?: [0-5]?[0-9]초)?))"
    r"(?:\.0+)?(?:[Zz]|(?<=:[0-9]{2}:[0-9]{2})[+-][0-9]{2}:[0-9]{2})?$"
)
_DATES = [
    re.compile(
        rf"(?:양력 |on )?(?:(?P<named>{WEEKDAY})\.?,? )?{form}(?: ?[자생])?"
        rf"(?:(?: ?|, (?=[a-z]))\(?(?P<weekday>[{_WEEKDAYS}]|{WEEKDAY})(?:요일|(?<=[a-z])\.)?\)?)?(?: ?\(양력\))?"
    )
    for form in (
        r"(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2})",
        r"(?P<year>[0-9]{4}|['’‘][0-9]{2}) ?[-./ ] ?(?P<month>[0-9]{1,2}) ?[-./ ] ?(?P<day>[0-9]{1,2})\.?",
        r"(?P<year>[0-9]{4}|['’‘]?[0-9]{2}) ?년 ?(?P<month>[0-9]{1,2}) ?월 ?(?P<day>[0-9]{1,2}) ?일",
        rf"(?P<month>{MONTH})\.? ?{_DAY}(?:, ?| )(?P<year>[0-9]{{4}})",
        rf"(?:the )?{_DAY}(?: of |[ -])?(?P<month>{MONTH})\.?,?[ -]?(?P<year>[0-9]{{4}})",
        # With the year last, the day must be told from the month: `03/04/2026` is two dates.
        r"(?P<day>1[3-9]|[23][0-9])(?P<mark>[-./])(?P<month>[0-9]{1,2})(?P=mark)(?P<year>[0-9]{4})",
        r"0?(?P<month>[0-9]{1,2})(?P<mark>[-./])(?P<day>1[3-9]|[23][0-9]|0?(?P=month))(?P=mark)(?P<year>[0-9]{4})",
    )
]
_TIMES = [
    re.compile(
        rf"(?:at )?(?P<next>{NEXT_DAY})? ?(?P<part>오전|오후|새벽|아침|낮|저녁|밤|{PART_OF_DAY})? ?"
        rf"{form}(?: ?정각| o['’]clock)?(?: ?(?:in the |at )?(?P<half>{PART_OF_DAY}))?(?: kst| \(kst\))?"
        rf"(?P<later> ?\((?:{NEXT_DAY})\)|,? (?=[a-z])(?:{NEXT_DAY}))?"
    )
    for form in (
        r"(?P<hour>[0-9]{1,2}) ?: ?(?P<minute>[0-5][0-9])(?: ?: ?(?P<second>[0-5][0-9]))?",
        r"(?P<hour>[0-9]{2})(?P<minute>[0-5][0-9])(?P<second>[0-5][0-9])?",
        r"(?P<hour>[0-9]{1,2})(?: ?시|(?= ?[ap]\.?m| o.c))"
        r"(?: ?(?P<minute>[0-5]?[0-9]) ?분)?(?: ?(?P<second>[0-5]?[0-9]) ?초)?",
    )
]
_TIME_WORDS = {"정오": "12시", "자정": "밤 12시", "시 반": "시 30분", "시반": "시 30분"}
_ENGLISH_TIMES = {"noon": "12 pm", "12 noon": "12 pm", "midnight": "12 am", "12 midnight": "12 am"}
_PARTS = {"morning": "am", "afternoon": "pm", "evening": "pm", "night": "밤"}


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
    month = int(found["month"]) if found["month"].isdigit() else MONTH_NUMBERS[found["month"]]
    try:
        day = datetime.date(int(year if len(year) == 4 else f"{century}{year}"), month, int(found["day"]))
    except ValueError:
        return None
    names = (_WEEKDAYS[day.weekday()], _WEEKDAY_NAMES[day.weekday()])
    return day if all(name.startswith(names) for name in found.group("named", "weekday") if name) else None


def matches_date(expected: Date, text: str) -> bool:
    return read_date(text, expected.value.year // 100) == expected.value


def read_time(text: str) -> Clock | None:
    for word, spelt in _TIME_WORDS.items():
        text = text.replace(word, spelt)
    if not (found := _first_match(_TIMES, _ENGLISH_TIMES.get(text.lower(), text))) or (found["part"] and found["half"]):
        return None
    part = (found["part"] or found["half"] or "").replace(".", "")
    if (hour := _hour(int(found["hour"]), _PARTS.get(part, part))) is None:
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


def _hour(hour: int, part: str) -> int | None:
    """On a 24-hour clock, or None if the part of the day contradicts it."""
    if not part:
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
