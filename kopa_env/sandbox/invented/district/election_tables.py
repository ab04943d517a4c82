"""The election commission's services. Its tallies mix 합계 rows with the rows that they sum."""

import itertools
import random
from collections.abc import Iterator, Sequence

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.common.regions import DISTRICTS, address
from kopa_env.sandbox.invented.district import election_words as words
from kopa_env.sandbox.invented.district.elections import (
    ELECTIONS,
    MAYOR,
    OFFICES,
    PRESIDENT,
    SUPERINTENDENT,
    Precinct,
    Race,
    parties,
    precincts,
    races,
)
from kopa_env.sandbox.invented.district.words import HEADS, STEMS
from kopa_env.support.seeding import stream

_Row = dict[str, object]
_TOTAL = "합계"
_TALLY_SLOTS = 50
_PLEDGE_SLOTS = 10
_PROJECTS = [(field, *project) for field, projects in words.PLEDGES.items() for project in projects]


def tables(seed: int) -> Iterator[Table | View]:
    yield from _codes(seed)
    yield from _candidates(seed)
    yield from _turnout(seed)
    yield from _polling_places(seed)
    yield Table("list_election_tallies", [row for race in races(seed) for row in _tallies(race)])

    rng = stream(seed, "get_election_pledges")
    # Once an election is over, the service keeps only the winners' pledges.
    pledges = [
        {
            "sgId": race.election,
            "sgTypecode": race.office,
            "cnddtId": race.winner.id,
            "krName": race.winner.person.name,
            "partyName": race.winner.person.party,
            "sidoName": race.province,
            "sggName": race.constituency,
        }
        | _pledges(rng, 10 if race.office == PRESIDENT else rng.randint(3, 6))
        for race in races(seed)
    ]
    yield Table("get_election_pledges", pledges)
    rng = stream(seed, "list_party_policies")
    policies = [
        {"sgId": election, "partyName": party} | _pledges(rng, rng.randint(6, 10))
        for election in ELECTIONS
        for party in parties(seed)
    ]
    yield Table("list_party_policies", policies)


def _codes(seed: int) -> Iterator[Table]:
    kinds = [
        (election, office, OFFICES.get(office, name), election)
        for election, (name, offices) in ELECTIONS.items()
        for office in ("0", *offices)
    ]
    yield Table("list_elections", kinds, ("sgId", "sgTypecode", "sgName", "sgVotedate"))
    ballots = [(election, party, n) for election in ELECTIONS for n, party in enumerate(parties(seed), 1)]
    yield Table("list_election_parties", ballots, ("sgId", "jdName", "pOrder"))
    counties = [(e, p.province, p.name, n) for e in ELECTIONS for n, p in enumerate(precincts(seed, e), 1)]
    yield Table("list_election_counties", counties, ("sgId", "sdName", "wiwName", "wOrder"))
    seats = [
        _seat(race) | {"sggJungsu": 1, "sOrder": order}
        for _, group in itertools.groupby(races(seed), lambda race: (race.election, race.office))
        for order, race in enumerate(group, 1)
    ]
    yield Table("list_election_constituencies", seats)


def _seat(race: Race) -> _Row:
    return {
        "sgId": race.election,
        "sgTypecode": race.office,
        "sdName": race.province,
        "sggName": race.constituency,
        "wiwName": race.constituency if race.office == MAYOR else "",
    }


def _candidates(seed: int) -> Iterator[Table | View]:
    rows = []
    for race in races(seed):
        valid, winner = sum(sum(candidate.votes) for candidate in race.candidates), race.winner
        for candidate in race.candidates:
            person, votes = candidate.person, sum(candidate.votes)
            rows.append(
                _seat(race)
                | {
                    "huboid": candidate.id,
                    "giho": "" if race.office == SUPERINTENDENT else candidate.number,
                    "gihoSangse": "",
                    "jdName": person.party,
                    "name": person.name,
                    "hanjaName": person.name.translate(words.HANJA),
                    "gender": person.gender,
                    "birthday": compact(person.birthday),
                    "age": (int(race.election) - int(compact(person.birthday))) // 10_000,
                    "addr": person.address,
                    "job": person.job,
                    "edu": person.education,
                    "career1": person.careers[0],
                    "career2": person.careers[1],
                    "status": "사퇴" if candidate.withdrew else "등록",
                    "elctNm": ELECTIONS[race.election][0],
                    "elcoYn": "Y" if candidate is winner else "N",
                    "dugsu": votes,
                    "dugyul": f"{100 * votes / valid:.2f}",
                }
            )
    yield Table("list_election_candidates", rows, indexes=("name",))
    yield View("search_election_candidacies", "SELECT * FROM list_election_candidates")
    yield View("list_election_winners", "SELECT * FROM list_election_candidates WHERE elcoYn = 'Y'")


def _with_totals(area: Sequence[Precinct]) -> Iterator[tuple[str, str, Sequence[int]]]:
    """The lines of a report: a province, a 구시군, and the positions of the precincts that the line sums."""
    provinces = [(name, list(at)) for name, at in itertools.groupby(range(len(area)), lambda i: area[i].province)]
    if len(provinces) > 1:
        yield _TOTAL, _TOTAL, range(len(area))
    for province, positions in provinces:
        yield province, _TOTAL, positions
        yield from ((province, area[position].name, (position,)) for position in positions)


def _tallies(race: Race) -> Iterator[_Row]:
    running = [candidate for candidate in race.candidates if not candidate.withdrew]
    blank: _Row = {}
    for slot in range(1, _TALLY_SLOTS + 1):
        blank |= {f"jd{slot:02}": "", f"hbj{slot:02}": "", f"dugsu{slot:02}": 0}
    for province, name, positions in _with_totals(race.precincts):
        voters = sum(race.precincts[position].voters for position in positions)
        ballots = sum(race.precincts[position].ballots for position in positions)
        votes = [sum(candidate.votes[position] for position in positions) for candidate in running]
        row = _seat(race) | blank
        row |= {"sdName": province, "wiwName": name, "sunsu": voters, "tusu": ballots, "gigwonsu": voters - ballots}
        row |= {"yutusu": sum(votes), "mutusu": ballots - sum(votes)}
        for slot, (candidate, count) in enumerate(zip(running, votes, strict=True), 1):
            person = candidate.person
            row |= {f"jd{slot:02}": person.party, f"hbj{slot:02}": person.name, f"dugsu{slot:02}": count}
        yield row


def _turnout(seed: int) -> Iterator[Table]:
    turnout, early = [], []
    for election, (_, offices) in ELECTIONS.items():
        everywhere = precincts(seed, election)
        for office in offices:
            area = [
                p for race in races(seed) if (race.election, race.office) == (election, office) for p in race.precincts
            ]
            for province, name, positions in _with_totals(area):
                voters = sum(area[position].voters for position in positions)
                ballots = sum(area[position].ballots for position in positions)
                ahead = ballots - sum(area[position].on_the_day for position in positions)
                figures = voters, voters - ahead, ahead, ballots, ballots - ahead, ahead
                turnout.append((election, office, province, name, *figures, f"{100 * ballots / voters:.1f}"))
        for division, days in (("0", [0, 1]), ("1", [0]), ("2", [1])):
            for province, name, positions in _with_totals(everywhere):
                voters = sum(everywhere[position].voters for position in positions)
                cast = sum(everywhere[position].early[day] for position in positions for day in days)
                early.append((election, division, province, name, voters, cast, f"{100 * cast / voters:.2f}"))
    counts = ("totSunsu", "psSunsu", "psEtcSunsu", "totTusu", "psTusu", "psEtcTusu", "turnout")
    yield Table("list_election_turnout", turnout, ("sgId", "sgTypecode", "sdName", "wiwName", *counts))
    columns = ("sgId", "erVotingDiv", "sdName", "wiwName", "votersCnt", "erVotingCnt", "erTurnout")
    yield Table("list_early_voting_turnout", early, columns)


def _polling_places(seed: int) -> Iterator[Table | View]:
    """The same buildings serve at every election."""
    rng = stream(seed, "list_polling_places")
    voters = {precinct.district.code: precinct.voters for precinct in precincts(seed, max(ELECTIONS))}
    rows = []
    for district in DISTRICTS:
        for _, town in district.towns:
            for number in range(1, 2 + int(voters[district.code] * rng.uniform(0.4, 1.6) / 70_000)):
                building = rng.choice(STEMS) + rng.choice(("초등학교", "중학교", "경로당", "마을회관", "도서관"))
                floor = rng.choice(("1층", "1층", "1층", "2층", "지하1층"))
                rows.append((district.code, f"{town}제{number}투", town, building, address(rng, district), floor))
    yield Table("polling_places", rows, ("code", "psName", "emdName", "placeName", "addr", "floor"), ("code",))
    areas = [(e, p.province, p.name, p.district.code) for e in ELECTIONS for p in precincts(seed, e)]
    yield Table("polling_areas", areas, ("sgId", "sdName", "wiwName", "code"))
    yield View(
        "list_polling_places",
        """
        SELECT a._row * 100000 + p._row AS _row, sgId, sdName, wiwName, psName, emdName, placeName, addr, floor
        FROM polling_areas a JOIN polling_places p USING (code)
        """,
    )


def _pledges(rng: random.Random, count: int) -> _Row:
    row: _Row = {"prmsCnt": count}
    projects = rng.sample(_PROJECTS, count)
    for slot in range(1, _PLEDGE_SLOTS + 1):
        field = title = text = ""
        if slot <= count:
            field, project, counter = projects[slot - 1]
            title = f"{rng.choice(HEADS)} {project} {rng.randint(2, 40)}{counter} 마련"
            text = f"임기 {rng.randint(1, 4)}년 차까지 {rng.randint(12, 980)}억 원을 들여 추진합니다."
        row |= {f"prmsRealmName{slot}": field, f"prmsTitle{slot}": title, f"prmmCont{slot}": text}
    return row
