"""NEIS's day-by-day tools: schedules, meals and timetables.

Written out they would be tens of millions of rows. So there are pools of calendars, menus and weekly timetables,
and views pick from them by the school's salt.
"""

import datetime as dt
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.education.calendars import VACATIONS, Day, calendar
from kopa_env.sandbox.invented.education.schools import ELEMENTARY, HIGH, MIDDLE, SPECIAL, School
from kopa_env.sandbox.invented.education.views import scatter, taken, view
from kopa_env.sandbox.invented.education.words import COURSES, LESSONS, ORIGINS
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

SCHOOL = "ATPT_OFCDC_SC_CODE ATPT_OFCDC_SC_NM SD_SCHUL_CODE SCHUL_NM"
"""The columns with which nearly every NEIS row begins."""

_CALENDARS = {ELEMENTARY: 23, MIDDLE: 17, HIGH: 17, SPECIAL: 3}
_MENUS = 2400
_WEEKS = 61
_LAST_MEAL = dt.date(2026, 3, 31)  # menus are published a month at a time, and timetables a week
_TIMETABLED = ((dt.date(2025, 12, 8), dt.date(2025, 12, 13)), (dt.date(2026, 3, 2), dt.date(2026, 3, 21)))
_GRADE_FLAGS = tuple(f"{grade}_GRADE_EVENT_YN" for grade in ("ONE", "TW", "THREE", "FR", "FIV", "SIX"))
_NUTRIENTS = (
    ("비타민A(R.E)", 40, 420),
    ("티아민(mg)", 0.2, 1.4),
    ("리보플라빈(mg)", 0.2, 1.1),
    ("비타민C(mg)", 4, 70),
    ("칼슘(mg)", 90, 480),
    ("철분(mg)", 1.8, 9),
)


def calendar_of(school: School) -> str:
    return _calendar_name(school.kind, school.salt % _CALENDARS[school.kind])


def tables(seed: int) -> Iterator[Table | View]:
    """They rest on `search_schools` and on the `classes` view."""
    rng = stream(seed, "calendars")
    days = [
        (_calendar_name(kind, number), day)
        for kind, count in _CALENDARS.items()
        for number in range(count)
        for day in calendar(rng, kind)
    ]
    yield from _schedules(days)
    yield from _meals(seed, days)
    yield from _timetables(seed, days)


def _calendar_name(kind: str, number: int) -> str:
    return f"{kind[0]}{number}"


def _loaded(date: str) -> str:
    return f"min({date}, '{compact(TODAY)}')"


def _schedules(days: list[tuple[str, Day]]) -> Iterator[Table | View]:
    rows = [
        (name, compact(day.date), day.year, day.deduction, day.event, day.grades) for name, day in days if day.event
    ]
    yield Table("events", rows, ["calendar", "date", "year", "deduction", "name", "grades"], ["calendar"])
    flags = {name: f"substr(e.grades, {grade}, 1)" for grade, name in enumerate(_GRADE_FLAGS, 1)}
    for name in _GRADE_FLAGS[3:]:  # NEIS stars the grades that a school does not have.
        flags[name] = f"iif(s.SCHUL_KND_SC_NM IN ('{MIDDLE}', '{HIGH}'), '*', {flags[name]})"
    yield view(
        "get_school_schedule",
        taken("s", SCHOOL)
        | flags
        | {
            "AY": "e.year",
            "AA_YMD": "e.date",
            "EVENT_NM": "e.name",
            "EVENT_CNTNT": "iif(instr(e.grades, 'N'), '해당 학년만 실시', '')",
            "SBTR_DD_SC_NM": "e.deduction",
            "DGHT_CRSE_SC_NM": "s.DGHT_SC_NM",
            "SCHUL_CRSE_SC_NM": "s.SCHUL_KND_SC_NM",
            "LOAD_DTM": _loaded("e.date"),
        },
        "search_schools s CROSS JOIN events e ON e.calendar = s.calendar",
        "s._row * 100000 + e._row",
    )


def _meals(seed: int, days: list[tuple[str, Day]]) -> Iterator[Table | View]:
    rng = stream(seed, "menus")
    courses = [
        [f"{dish} ({allergens})" if allergens else dish for dish, allergens in course.items()] for course in COURSES
    ]
    menus = []
    for dishes in zip(*(rng.choices(course, k=_MENUS) for course in courses), strict=True):
        carbohydrate, protein, fat = rng.randint(620, 1650), rng.randint(180, 560), rng.randint(90, 420)
        nutrients = [("탄수화물(g)", carbohydrate / 10), ("단백질(g)", protein / 10), ("지방(g)", fat / 10)]
        nutrients += [(name, rng.uniform(low, high)) for name, low, high in _NUTRIENTS]
        menus.append(
            (
                "<br/>".join(dishes[: rng.randint(5, 6)]),
                f"{(4 * carbohydrate + 4 * protein + 9 * fat) / 10:.1f} Kcal",
                "<br/>".join(f"{name} : {amount:.1f}" for name, amount in nutrients),
            )
        )
    yield Table("menus", menus, ["DDISH_NM", "CAL_INFO", "NTR_INFO"])
    origins = [("<br/>".join(f"{food} : {rng.choice(lands)}" for food, lands in ORIGINS.items()),) for _ in range(40)]
    yield Table("origins", origins, ["ORPLC_INFO"])
    yield Table("sittings", [(1, "조식", 24), (2, "중식", 100), (3, "석식", 41)], ["code", "name", "percent"])
    rows = [(name, compact(day.date), day.year) for name, day in days if not day.off and day.date <= _LAST_MEAL]
    yield Table("meal_days", rows, ["calendar", "date", "year"], ["calendar"])

    diners = f"iif(d.year = '2026', s.pupils_2026, s.pupils_2025) * (930 + {scatter('s.salt', 'd.date', 170)})"
    yield view(
        "get_school_meals",
        taken("s", SCHOOL)
        | taken("m", "DDISH_NM CAL_INFO NTR_INFO")
        | dict.fromkeys(("MLSV_YMD", "MLSV_FROM_YMD", "MLSV_TO_YMD"), "d.date")
        | {
            "MMEAL_SC_CODE": "t.code",
            "MMEAL_SC_NM": "t.name",
            "MLSV_FGR": f"({diners} * t.percent / 100000) || '.0'",
            "ORPLC_INFO": "o.ORPLC_INFO",
            "LOAD_DTM": _loaded("d.date"),
        },
        f"""search_schools s
        CROSS JOIN origins o ON o._row = s.salt % {len(origins)} + 1
        CROSS JOIN sittings t ON instr(s.meals, t.code)
        CROSS JOIN meal_days d ON d.calendar = s.calendar
        CROSS JOIN menus m ON m._row = {scatter("s.salt", "d.date * 3 + t.code", _MENUS)} + 1""",
        "(s._row * 10 + t._row) * 100000 + d._row",
    )


def _timetables(seed: int, days: list[tuple[str, Day]]) -> Iterator[Table | View]:
    rows = [
        (name, compact(day.date), day.year, day.semester, day.date.weekday(), day.event if day.off else "")
        for name, day in days
        if any(first <= day.date <= last for first, last in _TIMETABLED) and day.event not in VACATIONS
    ]
    yield Table("lesson_days", rows, ["calendar", "date", "year", "semester", "weekday", "off"], ["calendar"])

    rng = stream(seed, "lessons")
    lessons = [
        (f"{level}{week}:{weekday}", period, subject)
        for level, (periods, subjects) in LESSONS.items()
        for week in range(_WEEKS)
        for weekday, count in enumerate(periods)
        for period, subject in enumerate(rng.choices(tuple(subjects), [*map(int, subjects.values())], k=count), 1)
    ]
    # As on NEIS, a day off is listed as four lessons that bear its name.
    lessons += [(off, period, off) for off in dict.fromkeys(row[-1] for row in rows) if off for period in range(1, 5)]
    yield Table("lessons", lessons, ["slot", "period", "subject"], ["slot"])

    week = scatter("c.salt", "c.seat", _WEEKS)
    for name, kind in (("elementary", ELEMENTARY), ("middle", MIDDLE), ("high", HIGH), ("special", SPECIAL)):
        yield view(
            f"get_{name}_school_timetable",
            taken("c", f"{SCHOOL} AY GRADE CLASS_NM CLRM_NM DGHT_CRSE_SC_NM SCHUL_CRSE_SC_NM ORD_SC_NM DDDEP_NM")
            | {
                "SEM": "d.semester",
                "ALL_TI_YMD": "d.date",
                "PERIO": "l.period",
                "ITRT_CNTNT": "l.subject",
                "LOAD_DTM": _loaded("d.date"),
            },
            f"""classes c
            CROSS JOIN lesson_days d ON d.calendar = c.calendar AND d.year = c.AY
            CROSS JOIN lessons l ON l.slot = iif(d.off = '', c.level || {week} || ':' || d.weekday, d.off)
            CROSS JOIN counting copy ON copy._row <= c.copies + 0
            WHERE c.kind = '{kind}'""",
            "((d._row * 10000000 + c._row) * 10 + l.period) * 10 + copy._row",
        )
