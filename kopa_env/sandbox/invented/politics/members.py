"""Parties, committees, and who sat in which term."""

import datetime as dt
import itertools
import random
import string
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from kopa_env.sandbox.invented.common.people import people
from kopa_env.sandbox.invented.common.regions import PROVINCES, districts_of
from kopa_env.sandbox.invented.politics import words
from kopa_env.sandbox.invented.politics.calendar import TERMS, Term, working_day
from kopa_env.support.seeding import stream

LIST_SEAT = "비례대표"
INDEPENDENT = "무소속"
_SEATS = 300
_CONSTITUENCIES = 254

_INITIALS = ("G", "KK", "N", "D", "TT", "R", "M", "B", "PP", "S", "SS", "", "J", "JJ", "CH", "K", "T", "P", "H")
_VOWELS = "A AE YA YAE EO E YEO YE O WA WAE OE YO U WO WE WI YU EU UI I".split()  # noqa: SIM905
_FINALS = {1: "K", 4: "N", 8: "L", 16: "M", 17: "P", 21: "NG"}


@dataclass(frozen=True)
class Person:
    code: str
    name: str
    hanja: str
    english: str
    sex: str
    born: dt.date
    calendar: str


@dataclass(frozen=True, eq=False)
class Seat:
    """A person's time in one term."""

    person: Person
    term: Term
    party: str
    constituency: str
    start: dt.date
    end: dt.date
    earlier_terms: tuple[int, ...]
    diligence: float
    """The relative number of bills that the member leads."""
    attendance: float

    def sits_on(self, day: dt.date) -> bool:
        return self.start <= day <= self.end


@dataclass(frozen=True)
class Assignment:
    seat: Seat
    committee: str
    start: dt.date
    end: dt.date


@cache
def parties(seed: int) -> tuple[str, ...]:
    """The two large parties first."""
    rng = stream(seed, "parties")
    return (*(head + rng.choice(words.PARTY_TAILS) for head in rng.sample(words.PARTY_HEADS, 6)), INDEPENDENT)


@cache
def committee_codes(seed: int) -> dict[str, str]:
    rng = stream(seed, "special committees")
    special = zip(rng.sample(words.CAUSES, 9), rng.sample(range(9700520, 9700700), 9), strict=True)
    fixed = words.STANDING_COMMITTEES | {words.BUDGET: "9700049"}
    return fixed | {f"{cause} 특별위원회": str(code) for cause, code in special}


@cache
def seats(seed: int, term: Term) -> tuple[Seat, ...]:
    """Everyone who sat in the term, in order of name."""
    return tuple(sorted((one for one in _all_seats(seed) if one.term == term), key=lambda one: one.person.name))


@cache
def sitting(seed: int, term: Term, day: dt.date) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats(seed, term) if seat.sits_on(day))


@cache
def assignments(seed: int, term: Term) -> tuple[Assignment, ...]:
    """Committees are dealt anew for each half of a term. A member's main committee comes first."""
    rng = stream(seed, "assignments", term.number)
    mains = [name for name in words.STANDING_COMMITTEES if name not in words.SECOND_SEATS]
    special = [name for name in committee_codes(seed) if " " in name][TERMS.index(term) :: len(TERMS)]
    middle = term.start.replace(year=term.start.year + 2)
    found = []
    for start, end in ((term.start, middle - dt.timedelta(1)), (middle, term.end)):
        if start > term.last_day:
            break
        members = [seat for seat in seats(seed, term) if seat.start <= end and seat.end >= start]
        places = [name for name in mains for _ in range(rng.randint(20, 32))]
        dealt = list(zip(members, rng.sample(places * 2, len(members)), strict=True))
        for name, size in (words.SECOND_SEATS | {name: rng.randint(11, 20) for name in special}).items():
            dealt += [(seat, name) for seat in rng.sample(members, size)]
        found += [Assignment(seat, name, max(start, seat.start), min(end, seat.end)) for seat, name in dealt]
    return tuple(found)


@cache
def _all_seats(seed: int) -> tuple[Seat, ...]:
    rng = stream(seed, "seats")
    places = _constituencies(rng)
    places += [LIST_SEAT] * (_SEATS - len(places))
    leaning = {province.short: rng.choice((0.15, 0.4, 0.5, 0.6, 0.85)) for province in PROVINCES}
    found: list[Seat] = []
    holders: dict[int, Seat] = {}
    names = iter(people(rng, 1500))
    for term in TERMS:
        newcomers = _newcomers(rng, names, term)
        for index, place in enumerate(places):
            first = leaning.get(place[:2], 0.5)
            small = (0.12, 0.07, 0.04, 0.03, 0) if place == LIST_SEAT else (0.03, 0.015, 0.005, 0, 0.02)
            party = rng.choices(parties(seed), (first, 1 - first, *small))[0]
            before = holders.get(index)
            if before and rng.random() < (0.05 if place == LIST_SEAT else 0.58):
                person, earlier = before.person, (*before.earlier_terms, before.term.number)
                party = before.party if rng.random() < 0.9 else party
            else:
                served = rng.choice((0, 0, 0, 1, 1, 2, 3)) if term == TERMS[0] and place != LIST_SEAT else 0
                person, earlier = next(newcomers), tuple(range(term.number - served, term.number))
            seat = Seat(person, term, party, place, term.start, term.end, earlier, *_habits(rng))
            if rng.random() < 0.045:
                left = working_day(rng, term.start + dt.timedelta(200), term.last_day - dt.timedelta(10))
                found.append(replace(seat, end=left))
                filled = left + dt.timedelta(rng.randint(2, 9) if place == LIST_SEAT else rng.randint(60, 200))
                if filled > term.last_day:
                    holders.pop(index, None)
                    continue
                seat = Seat(next(newcomers), term, party, place, filled, term.end, (), *_habits(rng))
            found.append(seat)
            holders[index] = seat
    return tuple(found)


def _habits(rng: random.Random) -> tuple[float, float]:
    diligence = 0 if rng.random() < 0.01 else round(rng.lognormvariate(0, 0.85), 2)
    return diligence, round(0.99 - 0.6 * rng.random() * rng.random(), 2)


def _constituencies(rng: random.Random) -> list[str]:
    """Real districts, split or merged so that each province has seats in proportion to its people."""
    population = sum(province.weight for province in PROVINCES)
    found = []
    for province in PROVINCES:
        names = [district.name for district in districts_of(province.short)]
        count = round(_CONSTITUENCIES * province.weight / population)
        rng.shuffle(names)
        if count < len(names):
            found += [f"{province.short} {''.join(names[index::count])}" for index in range(count)]
            continue
        for index, name in enumerate(names):
            parts = len(range(index, count, len(names)))
            found += [f"{province.short} {name}{part}" for part in ("갑을병정무"[:parts] if parts > 1 else [""])]
    return found


def _newcomers(rng: random.Random, names: Iterator[str], term: Term) -> Iterator[Person]:
    """Every term gets namesakes, and short names that begin a colleague's."""
    previous = ""
    for index in itertools.count(1):
        name = previous if index % 45 == 10 else previous[:2] if index % 30 == 20 else next(names)
        previous = name
        spelt = [_romanised(syllable) for syllable in name]
        yield Person(
            "".join(rng.choices(string.ascii_uppercase + string.digits, k=3))
            + f"{rng.randrange(10_000):04}{rng.choice(string.ascii_uppercase)}",
            name,
            "".join(rng.choice(words.HANJA.get(syllable, syllable)) for syllable in name),
            f"{words.SURNAME_SPELLINGS.get(name[0], spelt[0])} {''.join(spelt[1:])}",
            "여" if rng.random() < 0.21 else "남",
            term.start - dt.timedelta(rng.randint(14 * 365, 31 * 365) + rng.randint(24 * 365, 38 * 365)),
            "음" if rng.random() < 0.35 else "양",
        )


def _romanised(syllable: str) -> str:
    initial, rest = divmod(ord(syllable) - ord("가"), 588)
    return _INITIALS[initial] + _VOWELS[rest // 28] + _FINALS.get(rest % 28, "")
