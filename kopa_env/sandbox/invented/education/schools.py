"""The invented schools and universities, which are the same on every platform."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.common.regions import DISTRICTS, PROVINCES, District, address, districts_of
from kopa_env.sandbox.invented.education.draws import date_in, salt, skewed
from kopa_env.sandbox.invented.education.offices import postcodes
from kopa_env.sandbox.invented.education.words import HEADS, SPECIAL_PURPOSE, TAILS, VOCATIONAL
from kopa_env.support.seeding import stream

ELEMENTARY, MIDDLE, HIGH, SPECIAL = KINDS = ("초등학교", "중학교", "고등학교", "특수학교")
MIXED = "남여공학"  # as NEIS spells it
STEMS = {head + tail: (HEADS[head] + TAILS[tail]).title() for head, tail in itertools.product(HEADS, TAILS)}

_ENGLISH = {ELEMENTARY: "Elementary School", MIDDLE: "Middle School", HIGH: "High School", SPECIAL: "School"}
_LARGEST_INTAKE = {ELEMENTARY: 290, MIDDLE: 380, HIGH: 420, SPECIAL: 26}


@dataclass(frozen=True, slots=True)
class School:
    code: str
    """NEIS's code. A school that has only just opened has none."""
    open_id: str
    kedi_code: str
    name: str
    english: str
    kind: str
    district: District
    town: str
    address: str
    postcode: str
    phone: str
    founder: str
    sexes: str
    founded: str
    anniversary: str
    closed: int | None
    """The first year without pupils. NEIS no longer lists such a school."""
    intake: int
    """The usual size of one grade."""
    salt: int
    high_type: str = ""
    track: str = ""
    majors: tuple[str, ...] = ()
    branch: bool = False

    def teaches_in(self, year: int) -> bool:
        return bool(self.code) and int(self.founded[:4]) <= year and (self.closed is None or year < self.closed)


@dataclass(frozen=True, slots=True)
class University:
    name: str
    branch: bool
    """A branch campus bears the name of its main one."""
    district: District
    research: int


@cache
def schools(seed: int) -> tuple[School, ...]:
    """By province, then by name. Within one district no two share a name."""
    rng = stream(seed, "schools")
    places = list(_places(rng))
    stems = {kind: _stems(rng) for kind in KINDS}
    codes = rng.sample(range(7_010_000, 9_400_000), len(places))
    open_ids = rng.sample(range(10**9, 10**10), len(places))
    kedi_codes = rng.sample(range(10**7, 18 * 10**7), len(places))
    kinds = rng.choices(KINDS, (50, 27, 21, 2), k=len(places))

    made: dict[tuple[str, str], School] = {}
    mains: dict[str, School] = {}
    for district, kind, code, open_id, kedi in zip(places, kinds, codes, open_ids, kedi_codes, strict=True):
        school = _school(rng, district, kind, next(stems[kind]), (str(code), str(open_id), f"S{kedi:09}"))
        if kind == ELEMENTARY and district.name.endswith("군") and school.code and not school.closed:
            main = mains.setdefault(district.code, school)
            if main is not school and rng.random() < 0.15:
                name = f"{main.name}{rng.choice(tuple(HEADS))}분교장"
                school = replace(school, name=name, english=main.english, intake=rng.randint(2, 5), branch=True)
        made.setdefault((district.code, school.name), school)
    return tuple(sorted(made.values(), key=lambda school: (school.district.province.code, school.name)))


@cache
def universities(seed: int) -> tuple[University, ...]:
    rng = stream(seed, "universities")
    made = []
    for stem in sorted(rng.sample(tuple(STEMS), rng.randint(205, 235))):
        name = stem + rng.choices(("대학교", "과학기술대학교", "여자대학교", "교육대학교"), (16, 2, 1, 1))[0]
        research = skewed(rng, 0, 1500, 4)
        made.append(University(name, False, rng.choice(DISTRICTS), research))
        if rng.random() < 0.07:
            made.append(University(name, True, rng.choice(DISTRICTS), research // 4 + 3))
    return tuple(made)


def _places(rng: random.Random) -> Iterator[District]:
    for province in PROVINCES:
        districts = districts_of(province.short)
        weights = [(1 if district.name.endswith("군") else 2) * skewed(rng, 10, 70, 2) for district in districts]
        yield from rng.choices(districts, weights, k=int((40 + 75 * province.weight) * rng.uniform(1, 1.06)))


def _stems(rng: random.Random) -> Iterator[str]:
    """Names for one kind of school, of which about one in eight repeats an earlier one."""
    fresh = rng.sample(tuple(STEMS), len(STEMS))
    for used, stem in enumerate(itertools.cycle(fresh), 1):
        yield stem
        if rng.random() < 0.14:
            yield fresh[rng.randrange(min(used, len(fresh)))]


def _school(rng: random.Random, district: District, kind: str, stem: str, ids: tuple[str, str, str]) -> School:
    province = district.province
    rural = district.name.endswith("군")
    sexes = rng.choices((MIXED, "남", "여"), (74, 13, 13))[0] if kind in (MIDDLE, HIGH) else MIXED
    word, high_type, track, majors = _high_school(rng) if kind == HIGH else ("", "", "", ())
    # A city's elementary schools often carry its name, so a search for a name finds longer ones too.
    city = province.short if kind == ELEMENTARY and province.name.endswith("시") and rng.random() < 0.6 else ""
    year = 2026 - skewed(rng, 0, 14, 1) if rng.random() < 0.08 else rng.randint(1906, 2012)
    founded = f"{year}0301" if year > 2012 or rng.random() < 0.3 else date_in(rng, year)
    intake = skewed(rng, 3, _LARGEST_INTAKE[kind] // (3 if rural else 1), 2 if rural or rng.random() < 0.3 else 1)
    return School(
        code="" if year == 2026 else ids[0],
        open_id=ids[1],
        kedi_code=ids[2],
        name=f"{city}{stem}{'여자' if sexes == '여' else ''}{word}{'학교' if kind == SPECIAL else kind}",
        english=f"{STEMS[stem]} {'Girls ' if sexes == '여' else ''}{_ENGLISH[kind]}",
        kind=kind,
        district=district,
        town=rng.choice(district.towns)[1],
        address=address(rng, district),
        postcode=f"{rng.choice(postcodes(province)):05}",
        phone=phone(rng, province.area_code),
        founder=_founder(rng, kind),
        sexes=sexes,
        founded=founded,
        anniversary=founded if year == 2026 or rng.random() < 0.5 else max(founded, date_in(rng, year)),
        closed=rng.randint(2022, 2025) if year < 2000 and intake < 20 and rng.random() < 0.1 else None,
        intake=intake + 25 * len(majors),  # every major fills a class of each grade
        salt=salt(rng),
        high_type=high_type,
        track=track,
        majors=majors,
    )


def _founder(rng: random.Random, kind: str) -> str:
    private = {ELEMENTARY: 2, MIDDLE: 20, HIGH: 40, SPECIAL: 45}[kind]
    return rng.choices(("공립", "사립", "국립"), (99 - private, private, 1))[0]


def _high_school(rng: random.Random) -> tuple[str, str, str, tuple[str, ...]]:
    """The word in its name, its type, its track and its majors."""
    high_type = rng.choices(("일반고", "자율고", "특성화고", "특목고"), (62, 5, 25, 8))[0]
    if high_type in ("일반고", "자율고"):
        return "", high_type, "일반계", ("일반학과",)
    word, (track, majors) = rng.choice(tuple((VOCATIONAL if high_type == "특성화고" else SPECIAL_PURPOSE).items()))
    return word, high_type, track, tuple(rng.sample(majors, rng.randint(2, min(6, len(majors)))))
