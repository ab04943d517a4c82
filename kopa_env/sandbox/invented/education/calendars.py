"""School calendars. Schedules, meals and timetables all follow them, so they agree on which days are off."""

import datetime as dt
import random
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.sandbox.invented.education.schools import ELEMENTARY, HIGH
from kopa_env.sandbox.invented.education.words import EVENTS, pairs

YEARS = (2025, 2026)
VACATIONS = ("여름방학", "겨울방학")
EVERY_GRADE = "YYYYYY"

_HOLIDAYS = {
    dt.date.fromisoformat(day): name
    for day, name in pairs("""
        20250301:3·1절 20250303:대체공휴일 20250505:어린이날 20250506:대체공휴일 20250603:임시공휴일 20250606:현충일
        20250815:광복절 20251003:개천절 20251006:추석 20251007:추석 20251008:대체공휴일 20251009:한글날 20251225:성탄절
        20260101:신정 20260216:설날 20260217:설날 20260218:설날 20260302:대체공휴일 20260505:어린이날
        20260525:대체공휴일 20260603:지방선거일 20260606:현충일 20260815:광복절 20260817:대체공휴일 20260924:추석
        20260925:추석 20260926:추석 20261003:개천절 20261005:대체공휴일 20261009:한글날 20261225:성탄절 20270101:신정
        20270206:설날 20270208:설날 20270209:대체공휴일
    """).items()
}


@dataclass(slots=True)
class Day:
    date: dt.date
    year: int
    semester: int
    deduction: str = "해당없음"
    """Why the day does not count as a school day: 공휴일 or 휴업일."""
    event: str = ""
    grades: str = EVERY_GRADE
    """Y or N for each grade: whether it takes part in the event."""

    @property
    def off(self) -> bool:
        return self.deduction != "해당없음"


def calendar(rng: random.Random, kind: str) -> Iterator[Day]:
    """Every day but Sunday, for a school of this kind."""
    for year in YEARS:
        days = list(_terms(rng, year))
        _plan(rng, kind, [day for day in days if not day.off])
        yield from days


def _terms(rng: random.Random, year: int) -> Iterator[Day]:
    summer = dt.date(year, 7, 16) + dt.timedelta(rng.randrange(13))
    autumn = summer + dt.timedelta(rng.randint(19, 36))
    winter = dt.date(year, 12, 24) + dt.timedelta(rng.randrange(18))
    for ordinal in range(dt.date(year, 3, 1).toordinal(), dt.date(year + 1, 3, 1).toordinal()):
        date = dt.date.fromordinal(ordinal)
        semester = 1 if date < autumn else 2
        if date.weekday() == 6:
            continue
        if date in _HOLIDAYS:
            yield Day(date, year, semester, "공휴일", _HOLIDAYS[date])
        elif summer <= date < autumn or date >= winter:
            yield Day(date, year, semester, "휴업일", VACATIONS[semester - 1])
        elif date.weekday() == 5:
            yield Day(date, year, semester, "휴업일", "토요휴업일")
        else:
            yield Day(date, year, semester)


def _plan(rng: random.Random, kind: str, days: list[Day]) -> None:
    """Put the school's own events on its working days."""
    terms = [[day for day in days if day.semester == semester] for semester in (1, 2)]
    terms[0][0].event, terms[0][-1].event = "입학식", "여름방학식"
    terms[1][0].event, terms[1][-1].event = "개학식", "졸업식"
    if kind != ELEMENTARY:
        for term in terms:
            for name, start in (("중간고사", rng.randint(32, 42)), ("기말고사", len(term) - rng.randint(12, 20))):
                for day in term[start : start + rng.randint(2, 5 if kind == HIGH else 3)]:
                    day.event = f"{day.semester}학기 {name}"

    free = rng.sample([day for day in days if not day.event], 40)
    for _ in range(rng.randint(1, 7)):
        day = free.pop()
        day.deduction, day.event = "휴업일", "재량휴업일"
    for event in rng.choices(EVENTS, k=rng.randint(10, 32)):
        day = free.pop()
        day.event = event
        if rng.random() < 0.4:
            chosen = rng.randrange(6 if kind == ELEMENTARY else 3)
            day.grades = "".join("Y" if grade == chosen or rng.random() < 0.3 else "N" for grade in range(6))
