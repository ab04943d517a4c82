"""The education data platform: yearly statistics on the schools that NEIS lists, and universities' research."""

import random
from collections import defaultdict
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.regions import DISTRICTS
from kopa_env.sandbox.invented.education.draws import SALTS, skewed
from kopa_env.sandbox.invented.education.enrolment import COURSES, Roll, rolls
from kopa_env.sandbox.invented.education.offices import office
from kopa_env.sandbox.invented.education.pupil_columns import PREFIXES, pupil_columns
from kopa_env.sandbox.invented.education.schools import ELEMENTARY, MIXED, SPECIAL, School, schools, universities
from kopa_env.sandbox.invented.education.views import taken, view
from kopa_env.support.seeding import stream

YEARS = range(2021, 2026)

_IDENTITY = "crtrYr opnId schlNm ctpvNm scsmTypeNm"
_ROLL = (
    *f"{_IDENTITY} scclNm fndnSeNm mschBrncSeNm sggNm edofNm".split(),
    *("salt", "girls", "merged", "pupils", "all_classes", "special_classes", "teachers"),
    *(f"{name}{index}" for name in ("regular", "special", "classes") for index in range(12)),
    *(f"leavers{index}" for index in range(3)),
)
_TEACHERS_PER_CLASS = {ELEMENTARY: 1.3, SPECIAL: 1.8}


def tables(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "edmgr rolls")
    # In the order of an id that says nothing, so that the first rows of a reply are no fair sample of one kind.
    surveyed = sorted(
        (roll for roll in rolls(seed) if roll.year in YEARS),
        key=lambda roll: (roll.year, roll.school.district.province.code, roll.school.open_id),
    )
    yield Table("rolls", (_roll(rng, roll) for roll in surveyed), _ROLL, ["crtrYr", ("crtrYr", "ctpvNm")])
    yield from _statistics()
    known = [school for school in schools(seed) if school.code]
    yield Table("list_school_registry", _registry(seed, known))
    yield Table("list_school_locations", _locations(seed, known))
    yield from _research(seed)


def _roll(rng: random.Random, roll: Roll) -> tuple[object, ...]:
    school, merged = roll.school, roll.merged
    province = school.district.province
    special_classes = -(-sum(roll.special) // 6)
    classes = sum(roll.classes) - merged + special_classes
    teachers = int(classes * (_TEACHERS_PER_CLASS.get(school.kind, 1.9) + 0.3 * rng.random())) + 2
    girls = 43 + int(rng.random() * 11) if school.sexes == MIXED else 100 * (school.sexes == "여")
    return (
        *(roll.year, school.open_id, school.name, province.short, school.kind, school.high_type or school.kind),
        *(school.founder, "분교장" if school.branch else "본교", school.district.name, office(province)),
        *(1 + int(rng.random() * (SALTS - 1)), girls, int(merged), roll.pupils, classes, special_classes, teachers),
        *roll.regular,
        *roll.special,
        *([0, 0, *roll.classes[2:]] if merged else roll.classes),
        *roll.leavers,
    )


def _statistics() -> Iterator[View]:
    pupils = pupil_columns()
    classes = {"kescClasCnt": "r.all_classes"}
    for course, indexes in COURSES.items():
        prefix = PREFIXES[course]
        single = {f"{prefix}Grdr{grade}FstnClasCnt": f"r.classes{index}" for grade, index in enumerate(indexes, 1)}
        multi = "r.merged" if course == ELEMENTARY else "0"
        classes |= single | {f"{prefix}DblsClasCnt": multi, f"{prefix}ClasCnt": " + ".join([*single.values(), multi])}
    for name, columns in {
        "list_school_attributes": taken("r", "fndnSeNm mschBrncSeNm"),
        "list_school_headcounts": {
            "kescSchlStdntNope": "r.pupils",
            "kescSchlClasCnt": "r.all_classes",
            "kescSchlSctcNope": "r.teachers",
        },
        "list_class_statistics": classes,
        "list_pupil_statistics": taken("r", "scclNm") | pupils,
        "list_special_class_statistics": taken("r", "sggNm edofNm")
        | {"trgtYr": "r.crtrYr", "sclsStdntNope": pupils["sclsStdntNope"], "sclsCnt": "r.special_classes"},
    }.items():
        yield view(name, taken("r", _IDENTITY) | columns, "rolls r", "r._row")


def _registry(seed: int, known: list[School]) -> Iterator[dict[str, object]]:
    rng = stream(seed, "list_school_registry")
    numbers = rng.sample(range(1000, 10_000), len(DISTRICTS))
    district_codes = {district.code: number for district, number in zip(DISTRICTS, numbers, strict=True)}
    neighbours = defaultdict(list)
    for school in known:
        if not school.closed and not school.branch and school.teaches_in(YEARS[0]):
            neighbours[school.district.code, school.kind].append(school.kedi_code)
    for school in sorted(known, key=lambda school: school.kedi_code):
        heirs = neighbours[school.district.code, school.kind] if school.closed else []
        yield {
            "schlKediCd": school.kedi_code,
            "neisSchlCd": school.code,
            "schlNm": school.name,
            "stdgCtpvNm": school.district.province.short,
            "stdgSggNm": school.district.name,
            "sigunKediCd": district_codes[school.district.code],
            "flctnSeCd": "통폐합" if heirs else "",
            "flctnBfafSchlCd": rng.choice(heirs) if heirs else "",
            "nwcrExsCdscCd": "폐교" if school.closed else "기존" if school.teaches_in(YEARS[-2]) else "신설",
            "schlRdnmAddr": school.address,
        }


def _locations(seed: int, known: list[School]) -> Iterator[dict[str, object]]:
    rng = stream(seed, "list_school_locations")
    centres = {}
    for district in DISTRICTS:
        province = district.province
        reach = 0.08 if province.name.endswith("시") or province.short == "제주" else 0.35
        centres[district.code] = [axis + rng.uniform(-reach, reach) for axis in (province.latitude, province.longitude)]
    for school in sorted(known, key=lambda school: school.kedi_code):
        district = school.district
        latitude, longitude = (axis + rng.uniform(-0.03, 0.03) for axis in centres[district.code])
        place = " ".join(dict.fromkeys((district.province.name, district.name, school.town)))
        yield {
            "schlCd": school.kedi_code,
            "lat": f"{latitude:.6f}",
            "lot": f"{longitude:.6f}",
            "schlAddr": f"{place} {rng.randint(1, 990)}",
            "schlRdnmAddr": school.address,
            "zip": school.postcode,
        }


def _research(seed: int) -> Iterator[Table]:
    """A survey reports on the year before it."""
    rng = stream(seed, "university research")
    transfers, patents = [], []
    for year in YEARS:
        for university in universities(seed):
            who = {
                "exmnYr": year,
                "schlNm": university.name,
                "brncYn": "Y" if university.branch else "N",
                "aplcnYr": year - 1,
            }
            contracts = int(university.research * rng.uniform(0.1, 0.45))
            income = contracts * skewed(rng, 2_000_000, 90_000_000, 2) // 1000 * 1000
            transfers.append(who | {"ctrtNocs": contracts, "techBfrImpfAmt": income})
            home = int(university.research * rng.uniform(0.7, 1.4))
            abroad = int(university.research * rng.uniform(0.02, 0.4))
            patents.append(
                who
                | {"dmstPtntApplNocs": home, "dmstPtntRegNocs": int(home * rng.uniform(0.4, 0.9))}
                | {"ovrsPtntApplNocs": abroad, "ovrsPtntRegNocs": int(abroad * rng.uniform(0.2, 0.7))}
            )
    yield Table("list_university_tech_transfers", transfers)
    yield Table("list_university_patents", patents)
