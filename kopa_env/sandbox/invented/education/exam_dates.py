"""When the exams are held. HRDK's schedule tools all show these same rounds, each in its own columns."""

import datetime as dt
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.education.qualifications import items, professions, programmes
from kopa_env.sandbox.invented.education.trades import CRAFTSMAN, ENGINEER, EXPERT, MASTER, QUALIFICATION_TYPES, Grade
from kopa_env.sandbox.invented.education.views import taken, view
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

YEARS = range(2022, TODAY.year + 1)

_SERIES = {
    EXPERT: "list_professional_engineer_exams",
    MASTER: "list_master_craftsman_exams",
    ENGINEER: "list_engineer_exams",
    CRAFTSMAN: "list_craftsman_exams",
}
# Each date of a round, with the least and the most days since the one before.
_STEPS = {
    "docregstartdt": (0, 12),
    "docregenddt": (3, 4),
    "docexamstartdt": (14, 30),
    "docexamenddt": (0, 18),
    "docpassdt": (7, 20),
    "pracregstartdt": (5, 14),
    "pracregenddt": (3, 4),
    "pracexamstartdt": (14, 28),
    "pracexamenddt": (9, 18),
    "pracpassdt": (12, 30),
}
_WEEKLY_ROUNDS = 41


@dataclass(frozen=True)
class _Round:
    year: int
    number: int
    kind: str
    description: str
    codes: Sequence[str]
    """The items that are examined in it."""
    dates: dict[str, str]
    plan: str = ""
    series: str = ""


def round_number(grade: Grade, year: int, index: int) -> int:
    """The two top grades count their rounds on from year to year."""
    first = {EXPERT.code: 135, MASTER.code: 77}.get(grade.code)
    return index + 1 if first is None else first + (year - 2025) * grade.rounds + index


def plan_name(grade: Grade, year: int, number: int) -> str:
    return f"{year}년 정기 {grade.series_name} {number}회"


def tables(seed: int) -> Iterator[Table | View]:
    """They rest on `list_qualifications`."""
    technical, weekly, professional = list(_technical(seed)), list(_weekly(seed)), list(_professional(seed))
    current = [held for held in technical + weekly if held.year == TODAY.year]
    for grade, name in _SERIES.items():
        yield Table(name, (_qnet(held) for held in current if held.series == grade.series))
    yield Table("rounds", map(_qnet, current))
    links = [(code, number) for number, held in enumerate(current, 1) for code in held.codes]
    yield Table("item_rounds", links, ["item", "round"], ["item"])
    yield view(
        "get_qualification_schedule",
        taken("q", "jmcd jmfldnm obligfldcd obligfldnm mdobligfldcd mdobligfldnm")
        | taken("r", " ".join((*_STEPS, "docsubmitstartdt", "pracpassenddt")))
        | {"implplannm": "r.plan", "docsubmitenddt": "r.docsubmitentdt", "pracpassstartdt": "r.pracpassdt"},
        """list_qualifications q CROSS JOIN item_rounds l ON l.item = q.jmcd
        CROSS JOIN rounds r ON r._row = l.round + 0""",
        "l._row",
    )
    yield Table("get_professional_exam_schedule", (_stage(held) for held in professional if held.year == TODAY.year))
    yield Table("search_qualification_exams", _gateway(seed, [*technical, *professional, *_trained(seed)]))


def _dates(rng: random.Random, year: int, offset: int) -> dict[str, str]:
    day = dt.date(year, 1, 5) + dt.timedelta(offset)
    dates = {}
    for name, gap in _STEPS.items():
        day += dt.timedelta(rng.randint(*gap))
        if "exam" not in name and day.weekday() > 4:  # Only exams take place at weekends.
            day += dt.timedelta(7 - day.weekday())
        dates[name] = compact(day)
    return dates


def _later(date: str, days: int) -> str:
    return compact(dt.date.fromisoformat(date) + dt.timedelta(days))


def _technical(seed: int) -> Iterator[_Round]:
    rng = stream(seed, "technical rounds")
    for year in YEARS:
        for grade in _SERIES:
            for index in range(grade.rounds):
                number = round_number(grade, year, index)
                codes = [i.code for i in items(seed) if i.grade.series == grade.series and index in i.rounds]
                dates = _dates(rng, year, index * 190 // (grade.rounds - 1))
                if grade in (EXPERT, MASTER):
                    dates["docexamenddt"] = dates["docexamstartdt"]
                description = f"국가기술자격 {grade.name} ({year}년도 제{number}회)"
                yield _Round(year, number, "T", description, codes, dates, plan_name(grade, year, number), grade.series)


def _weekly(seed: int) -> Iterator[_Round]:
    rng = stream(seed, "weekly rounds")
    codes = [item.code for item in items(seed) if not item.rounds]
    start = compact(dt.date.fromisocalendar(TODAY.year, rng.randint(2, 3), 1))
    week = 0
    for number in range(1, _WEEKLY_ROUNDS + 1):
        offsets = zip(_STEPS, (1, 2, 7, 11, 11, 17, 18, 28, 36, 45), strict=True)
        dates = {name: _later(start, 7 * week + days) for name, days in offsets}
        if number > 24:  # The later rounds have a written exam only.
            dates |= {name: "" for name in dates if name.startswith("prac")}
        yield _Round(TODAY.year, number, "T", "", codes, dates, f"{TODAY.year}년 상시 기능사 {number}회")
        week += 1 + (rng.random() < 0.1)


def _professional(seed: int) -> Iterator[_Round]:
    """Each stage is a round of its own, with the dates of a written exam."""
    rng = stream(seed, "professional rounds")
    for profession in professions(seed):
        first, offset = rng.randint(1, 36), rng.randrange(310 - 90 * profession.stages)
        codes = [code for code, _ in profession.items]
        for number, year in enumerate(YEARS, first):
            for stage in range(profession.stages):
                dates = _dates(rng, year, offset + 90 * stage)
                dates |= {name: "" for name in dates if name.startswith("prac")}
                dates["docexamenddt"] = dates["docexamstartdt"]
                description = f"{year}년도 {number}회 {stage + 1}차"
                yield _Round(year, number, "S", description, codes, dates, series=profession.code)


def _trained(seed: int) -> Iterator[_Round]:
    rng = stream(seed, "programme rounds")
    for year in YEARS:
        for kind in "CW":
            for number in range(1, rng.randint(5, 7) + 1):
                codes = [p.code for p in programmes(seed) if p.kind == kind and rng.random() < 0.6]
                description = f"{QUALIFICATION_TYPES[kind]} ({year}년도 제{number}회)"
                yield _Round(year, number, kind, description, codes, _dates(rng, year, 32 * (number - 1)))


def _qnet(held: _Round) -> dict[str, str]:
    dates = held.dates
    papers = held.series not in ("", CRAFTSMAN.series)  # Anyone may sit a craftsman's exam.
    return dates | {
        "description": held.description.removeprefix("국가기술자격 "),
        "plan": held.plan,
        "docexamdt": dates["docexamstartdt"],
        "docsubmitstartdt": dates["docexamstartdt"] if papers else "",
        "docsubmitentdt": _later(dates["docpassdt"], 4) if papers else "",
        "pracpassenddt": dates["pracpassdt"] and _later(dates["pracpassdt"], 58),
    }


def _stage(held: _Round) -> dict[str, str]:
    dates = held.dates
    return {
        "seriesCd": held.series,
        "description": held.description,
        "examregstartdt": dates["docregstartdt"],
        "examregenddt": dates["docregenddt"],
        "examstartdt": dates["docexamstartdt"],
        "examenddt": dates["docexamenddt"],
        "passstartdt": dates["docpassdt"],
        "passenddt": _later(dates["docpassdt"], 59),
    }


def _gateway(seed: int, rounds: list[_Round]) -> Iterator[dict[str, object]]:
    """The rows name no item, and a round that reopens for vacant seats appears once for each window."""
    rng = stream(seed, "search_qualification_exams")
    for held in sorted(rounds, key=lambda held: held.dates["docregstartdt"], reverse=True):
        row: dict[str, object] = {
            "implYy": held.year,
            "implSeq": held.number,
            "qualgbCd": held.kind,
            "qualgbNm": QUALIFICATION_TYPES[held.kind],
            "description": f"전문자격 ({held.description})" if held.kind == "S" else held.description,
            "jmCd": rng.choice(held.codes),
            "items": f",{','.join(held.codes)},",
            **held.dates,
        }
        if held.kind == "T" and rng.random() < 0.35:
            exam = held.dates["docexamstartdt"]
            yield row | {"docregstartdt": _later(exam, -6), "docregenddt": _later(exam, -5)}
        yield row
