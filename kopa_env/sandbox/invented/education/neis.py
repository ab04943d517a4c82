"""NEIS: schools, their classes and majors, their days, and private academies."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.education import school_days
from kopa_env.sandbox.invented.education.academies import academies
from kopa_env.sandbox.invented.education.calendars import YEARS
from kopa_env.sandbox.invented.education.enrolment import COURSES, Roll, rolls
from kopa_env.sandbox.invented.education.offices import OFFICE_CODES, district_office, office
from kopa_env.sandbox.invented.education.school_days import SCHOOL
from kopa_env.sandbox.invented.education.schools import ELEMENTARY, HIGH, MIDDLE, SPECIAL, School, schools
from kopa_env.sandbox.invented.education.views import COUNTING, taken, view
from kopa_env.support.seeding import stream

_CLASS = f"{SCHOOL} AY GRADE DGHT_CRSE_SC_NM SCHUL_CRSE_SC_NM ORD_SC_NM DDDEP_NM LOAD_DTM"


def tables(seed: int) -> Iterator[Table | View]:
    listed = [school for school in schools(seed) if not school.closed]
    current = [roll for roll in rolls(seed) if roll.year in YEARS]
    yield COUNTING
    yield Table(
        "search_schools", _schools(seed, listed, current), indexes=["SD_SCHUL_CODE", ("LCTN_SC_NM", "SCHUL_KND_SC_NM")]
    )
    yield from _majors(listed)
    yield from _classes(current)
    yield from school_days.tables(seed)
    yield Table("search_academies", academies(seed))


def _schools(seed: int, listed: list[School], current: list[Roll]) -> Iterator[dict[str, object]]:
    rng = stream(seed, "search_schools")
    pupils = {(roll.school.code, roll.year): roll.pupils for roll in current}
    for school in listed:
        province = school.district.province
        high = school.kind == HIGH
        local = school.kind in (ELEMENTARY, MIDDLE)
        authority = district_office(school.district) if local else office(province)
        site = f"{school.english.split()[0].lower()}{school.salt % 100}.example"
        yield {
            "ATPT_OFCDC_SC_CODE": OFFICE_CODES[province.short],
            "ATPT_OFCDC_SC_NM": office(province),
            "SD_SCHUL_CODE": school.code,
            "SCHUL_NM": school.name,
            "ENG_SCHUL_NM": school.english.upper() if rng.random() < 0.15 else school.english,
            "SCHUL_KND_SC_NM": school.kind,
            "LCTN_SC_NM": province.name,
            "JU_ORG_NM": "교육부" if school.founder == "국립" else authority,
            "FOND_SC_NM": school.founder,
            "ORG_RDNZC": school.postcode,
            "ORG_RDNMA": school.address,
            "ORG_RDNDA": f"({school.town})" if rng.random() < 0.5 else f"({school.town}, {school.name})",
            "ORG_TELNO": school.phone,
            "ORG_FAXNO": phone(rng, province.area_code),
            "HMPG_ADRES": rng.choices((f"http://{site}", f"https://{site}", site, "http://"), (6, 3, 1, 0.3))[0],
            "COEDU_SC_NM": school.sexes,
            "HS_SC_NM": school.high_type,
            "INDST_SPECL_CCCCL_EXST_YN": "Y" if school.high_type == "특성화고" and rng.random() < 0.05 else "N",
            "HS_GNRL_BUSNS_SC_NM": "전문계" if school.high_type == "특성화고" else "일반계" if high else "해당없음",
            "SPCLY_PURPS_HS_ORD_NM": f"{school.track}열" if school.high_type == "특목고" else "",
            "ENE_BFE_SEHF_SC_NM": "후기" if school.track == "일반계" else "전기",
            "DGHT_SC_NM": "야간" if high and rng.random() < 0.015 else "주간",
            "FOND_YMD": school.founded,
            "FOAS_MEMRD": school.anniversary,
            "LOAD_DTM": "20260315",
            # The rest serves the views. A school without a code has no calendar, and so no days.
            "salt": school.salt,
            "calendar": school_days.calendar_of(school) if school.code else "",
            "meals": rng.choices(("2", "23", "123"), (4, 4, 2))[0] if high else "2",
            "copies": 2 if high and rng.random() < 0.05 else 1,  # some timetables list every lesson twice
            "majors": len(school.majors) or 1,
            "track": school.track,
            **{f"pupils_{year}": pupils.get((school.code, year), 0) for year in YEARS},
        }


def _majors(listed: list[School]) -> Iterator[Table | View]:
    rows = [
        (school.code, number, major)
        for school in listed
        if school.code
        for number, major in enumerate(school.majors or ("",))
    ]
    yield Table("majors", rows, ["school", "number", "name"], ["school"])
    track = taken("s", f"{SCHOOL} LOAD_DTM") | {"DGHT_CRSE_SC_NM": "s.DGHT_SC_NM", "ORD_SC_NM": "s.track"}
    yield view("list_school_tracks", track, "search_schools s WHERE s.track != '' AND s.calendar != ''", "s._row")
    yield view(
        "list_school_majors",
        track | {"DDDEP_NM": "m.name"},
        "search_schools s CROSS JOIN majors m ON m.school = s.SD_SCHUL_CODE WHERE s.track != ''",
        "m._row",
    )


def _classes(current: list[Roll]) -> Iterator[Table | View]:
    grades = [
        (roll.school.code, roll.year, course, grade, roll.classes[index], _level(roll.school, grade))
        for roll in current
        for course, indexes in COURSES.items()
        if roll.classes[indexes.start]
        for grade, index in enumerate(indexes, 1)
    ]
    yield Table("grades", grades, ["school", "year", "course", "grade", "classes", "level"], ["school"])
    yield view(
        "classes",
        taken("s", f"{SCHOOL} LOAD_DTM salt calendar copies")
        | {
            "AY": "g.year",
            "GRADE": "g.grade",
            "CLASS_NM": "k.n",
            "CLRM_NM": "iif(s.salt % 3, k.n, g.grade || '-' || k.n)",
            "DGHT_CRSE_SC_NM": "s.DGHT_SC_NM",
            "SCHUL_CRSE_SC_NM": "g.course",
            "ORD_SC_NM": "s.track",
            "DDDEP_NM": "m.name",
            "kind": "s.SCHUL_KND_SC_NM",
            "level": "g.level",
            "seat": "g._row * 50 + k._row",
        },
        """search_schools s
        CROSS JOIN grades g ON g.school = s.SD_SCHUL_CODE
        CROSS JOIN counting k ON k._row <= g.classes + 0
        CROSS JOIN majors m ON m.school = g.school AND m.number + 0 = (k._row - 1) * s.majors / g.classes""",
        "g._row * 50 + k._row",
    )
    yield view("list_school_classes", taken("c", f"{_CLASS} CLASS_NM"), "classes c", "c._row")
    yield view(
        "list_school_classrooms",
        taken("c", f"{_CLASS} CLRM_NM") | {"SEM": "term.n"},
        f"""classes c CROSS JOIN counting term ON term._row <= iif(c.AY = '{YEARS[-1]}', 1, 2)
        WHERE c.kind IN ('{HIGH}', '{SPECIAL}')""",
        "c._row * 2 + term._row",
    )


def _level(school: School, grade: int) -> str:
    """Which of `words.LESSONS` a grade is taught."""
    if school.kind == ELEMENTARY:
        return "low" if grade <= 2 else "upper"
    if school.kind == HIGH:
        return "vocational" if school.high_type == "특성화고" else "high"
    return "middle" if school.kind == MIDDLE else "special"
