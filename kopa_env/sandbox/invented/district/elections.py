"""Elections on their real dates and in real districts, fought by invented people and parties.

There is no National Assembly election: its winners would contradict the members on the `assembly` platform.
"""

import datetime as dt
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.invented.common.people import person
from kopa_env.sandbox.invented.common.regions import DISTRICTS, District, districts_of
from kopa_env.sandbox.invented.district import election_words as words
from kopa_env.sandbox.invented.district.places import GYEONGGI
from kopa_env.sandbox.invented.district.words import STEMS
from kopa_env.support.seeding import stream

PRESIDENT, GOVERNOR, MAYOR, SUPERINTENDENT = "1", "3", "4", "11"
OFFICES = {PRESIDENT: "대통령선거", GOVERNOR: "시·도지사선거", MAYOR: "구·시·군의 장선거", SUPERINTENDENT: "교육감선거"}
_LOCAL = (GOVERNOR, MAYOR, SUPERINTENDENT)
ELECTIONS = {
    "20180613": ("제7회 전국동시지방선거", _LOCAL),
    "20220309": ("제20대 대통령선거", (PRESIDENT,)),
    "20220601": ("제8회 전국동시지방선거", _LOCAL),
    "20250603": ("제21대 대통령선거", (PRESIDENT,)),
}
INDEPENDENT = "무소속"


@dataclass(frozen=True)
class Precinct:
    """A 구시군 at one election, under the names that it had then."""

    province: str
    name: str
    district: District
    voters: int
    early: tuple[int, int]
    postal: int
    on_the_day: int

    @property
    def ballots(self) -> int:
        return sum(self.early) + self.postal + self.on_the_day


@dataclass(frozen=True)
class Politician:
    name: str
    gender: str
    birthday: dt.date
    party: str
    address: str
    job: str
    education: str
    careers: tuple[str, str]


@dataclass(frozen=True)
class Candidate:
    id: int
    number: int
    person: Politician
    withdrew: bool
    votes: tuple[int, ...]
    """In each of the race's precincts."""


@dataclass(frozen=True)
class Race:
    election: str
    office: str
    province: str
    constituency: str
    precincts: tuple[Precinct, ...]
    candidates: tuple[Candidate, ...]

    @property
    def winner(self) -> Candidate:
        return max(self.candidates, key=lambda candidate: sum(candidate.votes))


@cache
def parties(seed: int) -> tuple[str, ...]:
    """In the order of their numbers on the ballot."""
    rng = stream(seed, "parties")
    return tuple(head + rng.choice(words.PARTY_TAILS) for head in rng.sample(words.PARTY_HEADS, 6))


@cache
def precincts(seed: int, election: str) -> tuple[Precinct, ...]:
    sizes, rng = stream(seed, "electorates"), stream(seed, "precincts", election)
    keenness = rng.uniform(0.72, 0.8) if PRESIDENT in ELECTIONS[election][1] else rng.uniform(0.5, 0.61)
    found = []
    for district in DISTRICTS:
        province = district.province
        people = province.weight * 1e6 / len(districts_of(province.short)) * sizes.uniform(0.6, 1.5)
        if province.short == "경기":
            people = GYEONGGI[district.name][2] * 1e3
        elif district.name.endswith("군"):
            people *= 0.4
        voters = int(people * rng.uniform(0.81, 0.86))
        ballots = voters * (keenness + rng.uniform(-0.07, 0.09))
        early = int(ballots * rng.uniform(0.16, 0.25)), int(ballots * rng.uniform(0.17, 0.27))
        postal = int(ballots * rng.uniform(0.002, 0.008))
        names = _names_then(district, election)
        found.append(Precinct(*names, district, voters, early, postal, int(ballots) - sum(early) - postal))
    order = list(dict.fromkeys(p.province for p in found if p.name != "군위군"))
    return tuple(sorted(found, key=lambda precinct: order.index(precinct.province)))


def _names_then(district: District, election: str) -> tuple[str, str]:
    province, name = district.province.name, district.name
    if election < "2023":
        province = {"강원특별자치도": "강원도", "전북특별자치도": "전라북도"}.get(province, province)
        province = "경상북도" if name == "군위군" else province
    return province, "남구" if name == "미추홀구" and election < "20180701" else name


def _seats(seed: int, election: str, office: str) -> Iterator[tuple[str, str, tuple[Precinct, ...]]]:
    everywhere = precincts(seed, election)
    if office == PRESIDENT:
        yield "전국", "대한민국", everywhere
    elif office == MAYOR:
        # 세종 and 제주 have no elected mayors.
        yield from ((p.province, p.name, (p,)) for p in everywhere if p.district.province.short not in ("세종", "제주"))
    else:
        for province in dict.fromkeys(precinct.province for precinct in everywhere):
            yield province, province, tuple(precinct for precinct in everywhere if precinct.province == province)


@cache
def races(seed: int) -> tuple[Race, ...]:
    rng = stream(seed, "races")
    ballot = parties(seed)
    ids = iter(rng.sample(range(100_100_000, 100_199_999), 4_000))
    leanings = {district.code: rng.uniform(0.6, 1.6) for district in DISTRICTS}
    veterans: dict[tuple[str, str, int], Politician] = {}
    found = []
    for election, (_, offices) in ELECTIONS.items():
        for office in offices:
            for province, constituency, area in _seats(seed, election, office):
                # Slots past the parties' are independents.
                count = rng.randint(3, 5) if office == PRESIDENT else rng.choice((0, 0, 1, 1, 2, 3))
                slots = [0, 1, *sorted(rng.sample(range(2, len(ballot) + 2), count))]
                runners = []
                for slot in slots:
                    seat = office, area[0].district.code, slot
                    if seat not in veterans or rng.random() < 0.55:
                        party = ballot[slot] if slot < len(ballot) else INDEPENDENT
                        veterans[seat] = _politician(rng, "" if office == SUPERINTENDENT else party, rng.choice(area))
                    runners.append(veterans[seat])
                withdrew = [slot > 1 and rng.random() < 0.08 for slot in slots]
                appeal = [
                    0
                    if gone
                    else rng.uniform(0.6, 1.4)
                    if slot < 2
                    else 0.02 + rng.random() * rng.random() * rng.random()
                    for slot, gone in zip(slots, withdrew, strict=True)
                ]
                counts = [_count(rng, p.ballots, [appeal[0] * leanings[p.district.code], *appeal[1:]]) for p in area]
                candidates = tuple(
                    Candidate(next(ids), slot + 1, runner, gone, votes)
                    for slot, runner, gone, votes in zip(
                        slots, runners, withdrew, zip(*counts, strict=True), strict=True
                    )
                )
                found.append(Race(election, office, province, constituency, area, candidates))
    return tuple(found)


def _count(rng: random.Random, ballots: int, appeal: list[float]) -> list[int]:
    weights = [weight * rng.uniform(0.85, 1.15) for weight in appeal]
    valid = ballots * rng.uniform(0.965, 0.993) / sum(weights)
    return [int(valid * weight) for weight in weights]


def _politician(rng: random.Random, party: str, home: Precinct) -> Politician:
    place = dict.fromkeys((home.province, home.name, rng.choice(home.district.towns)[1]))
    former, current = (f"{rng.choice(STEMS)}{post}" for post in rng.sample(words.POSTS, 2))
    return Politician(
        person(rng),
        "남" if rng.random() < 0.72 else "여",
        dt.date(1947, 1, 1) + dt.timedelta(int(rng.triangular(0, 11_300, 5_000))),
        party,
        " ".join(place),
        rng.choice(words.JOBS if party else words.TEACHING_JOBS),
        f"{rng.choice(STEMS)}대학교 {rng.choice(words.DEGREES)}",
        (f"(전){former}", f"(현){current}"),
    )
