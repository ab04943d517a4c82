"""The tables of members, parties and committees."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.people import people, phone
from kopa_env.sandbox.invented.politics import words
from kopa_env.sandbox.invented.politics.calendar import TERMS
from kopa_env.sandbox.invented.politics.members import (
    INDEPENDENT,
    LIST_SEAT,
    Assignment,
    Seat,
    assignments,
    committee_codes,
    seats,
    sitting,
)
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_NEGOTIATING_GROUP = 20
"""The seats that a party needs in order to form a 교섭단체."""
_ROLES = ("위원장", "간사", "위원")

Row = dict[str, object]


@dataclass(frozen=True)
class _Office:
    phone: str = ""
    email: str = ""
    homepage: str = ""
    room: str = ""
    aides: str = ""
    senior_secretaries: str = ""
    secretaries: str = ""
    career: str = ""


def member_tables(seed: int) -> Iterator[Table]:
    rng = stream(seed, "offices")
    present = sitting(seed, TERMS[-1], TODAY)
    rooms = rng.sample([f"{floor}{door:02}호" for floor in range(3, 11) for door in range(1, 50)], len(present))
    offices = {seat: _office(rng, seat, room) for seat, room in zip(present, rooms, strict=True)}
    groups = [party for party, size in Counter(s.party for s in present).most_common() if size >= _NEGOTIATING_GROUP]
    rosters = _rosters(seed, groups)
    posts: dict[Seat, dict[str, str]] = {seat: {} for seat in present}
    for one in assignments(seed, TERMS[-1]):
        if one.seat in posts:
            posts[one.seat][one.committee] = rosters[one.committee][one.seat]

    yield Table("search_term_members", _term_members(seed), indexes=("MONA_CD", "AGE"))
    yield Table("search_sitting_members", (_sitting_member(seat, offices[seat], posts[seat]) for seat in present))
    yield Table("search_all_members", _all_members(seed, offices, posts))
    yield Table("list_party_seats", _party_seats(present, groups))
    yield Table("list_committees", _committees(seed, rosters, groups))
    yield Table("list_committee_members", _committee_members(seed, rosters, offices))
    yield Table(
        "search_member_tenures",
        (_profile(seat, seat, f"{t.name} {seat.party} {seat.constituency}") for t in TERMS for seat in seats(seed, t)),
    )
    careers = (one for term in TERMS for one in assignments(seed, term))
    yield Table(
        "search_member_committee_careers",
        (
            _profile(one.seat, one, f"{one.seat.term.name} {one.committee}") | {"PROFILE_NM": "위원회 경력"}
            for one in sorted(careers, key=lambda one: (one.seat.person.name, one.seat.person.code, one.start))
        ),
    )


def _office(rng: random.Random, seat: Seat, room: str) -> _Office:
    handle = f"{seat.person.english.split()[1].lower()}{rng.randint(1, 99)}"
    staff = people(rng, 8)
    return _Office(
        phone(rng),
        f"{handle}@assembly.example",
        f"https://blog.example.com/{handle}" if rng.random() < 0.8 else "",
        room,
        ", ".join(staff[:2]),
        ", ".join(staff[2:4]),
        ", ".join(staff[4 : rng.randint(6, 8)]),
        f"현) {seat.term.name} 국회의원\r\n전) {rng.choice(words.CAREERS)}",
    )


def _rosters(seed: int, groups: list[str]) -> dict[str, dict[Seat, str]]:
    """Today's members of each committee, with their roles: one chair, and a secretary from each negotiating group."""
    rng = stream(seed, "rosters")
    rosters: dict[str, dict[Seat, str]] = {name: {} for name in committee_codes(seed)}
    for one in assignments(seed, TERMS[-1]):
        if one.start <= TODAY <= one.end:
            rosters[one.committee][one.seat] = "위원"
    busy: set[Seat] = set()
    for roster in rosters.values():
        for role, among in (("위원장", groups), *(("간사", [group]) for group in groups)):
            if candidates := [seat for seat in roster if seat.party in among and seat not in busy]:
                chosen = max(candidates, key=lambda seat: len(seat.earlier_terms) + 2 * rng.random())
                roster[chosen] = role
                busy.add(chosen)
    return rosters


def _election(constituency: str) -> str:
    return LIST_SEAT if constituency == LIST_SEAT else "지역구"


def _member(seat: Seat) -> Row:
    person, terms = seat.person, (*seat.earlier_terms, seat.term.number)
    return {
        "MONA_CD": person.code,
        "HG_NM": person.name,
        "HJ_NM": person.hanja,
        "ENG_NM": person.english,
        "BTH_GBN_NM": person.calendar,
        "BTH_DATE": person.born.isoformat(),
        "SEX_GBN_NM": person.sex,
        "REELE_GBN_NM": {1: "초선", 2: "재선"}.get(len(terms), f"{len(terms)}선"),
        "UNITS": ", ".join(f"제{number}대" for number in terms),
        "POLY_NM": seat.party,
        "ORIG_NM": seat.constituency,
        "ELECT_GBN_NM": _election(seat.constituency),
    }


def _term_members(seed: int) -> Iterator[Row]:
    rng = stream(seed, "search_term_members")
    for term in TERMS:
        serials = rng.sample(range(100_000), len(seats(seed, term)))
        for position, (seat, serial) in enumerate(zip(seats(seed, term), serials, strict=True), 1):
            yield _member(seat) | {
                "UNIT_CD": term.code,
                "UNIT_NM": term.name,
                "AGE": term.number,
                "MEMBER_NO": f"{term.start.year}{term.number}{serial:07}",
                "position": position,
            }


def _highest_role(posts: dict[str, str]) -> str:
    return min(posts.values(), key=_ROLES.index, default="")


def _sitting_member(seat: Seat, office: _Office, posts: dict[str, str]) -> Row:
    return _member(seat) | {
        "JOB_RES_NM": _highest_role(posts),
        "CMIT_NM": next(iter(posts)),
        "CMITS": ", ".join(posts),
        "TEL_NO": office.phone,
        "E_MAIL": office.email,
        "HOMEPAGE": office.homepage,
        "STAFF": office.aides,
        "SECRETARY": office.senior_secretaries,
        "SECRETARY2": office.secretaries,
        "MEM_TITLE": office.career,
        "ASSEM_ADDR": f"의원회관 {office.room}",
    }


def _all_members(seed: int, offices: dict[Seat, _Office], posts: dict[Seat, dict[str, str]]) -> Iterator[Row]:
    """One row a person. What differs from term to term is joined with slashes."""
    lives = defaultdict(list)
    committees: dict[Seat, dict[str, None]] = defaultdict(dict)
    for term in TERMS:
        for seat in seats(seed, term):
            lives[seat.person].append(seat)
        for one in assignments(seed, term):
            committees[one.seat][one.committee] = None
    for person, held in sorted(lives.items(), key=lambda life: life[0].name):
        latest = held[-1]
        by_term = [held[0]] * len(held[0].earlier_terms) + held
        office, member = offices.get(latest, _Office()), _member(latest)
        yield {
            "NAAS_CD": person.code,
            "NAAS_NM": person.name,
            "NAAS_CH_NM": person.hanja,
            "NAAS_EN_NM": person.english,
            "BIRDY_DIV_CD": person.calendar,
            "BIRDY_DT": person.born.isoformat(),
            "NTR_DIV": person.sex,
            "RLCT_DIV_NM": member["REELE_GBN_NM"],
            "GTELT_ERACO": member["UNITS"],
            "PLPT_NM": "/".join(seat.party for seat in by_term),
            "ELECD_NM": "/".join(seat.constituency for seat in by_term),
            "ELECD_DIV_NM": "/".join(_election(seat.constituency) for seat in by_term),
            "BLNG_CMIT_NM": "/".join(", ".join(committees[seat]) for seat in held),
            "CMIT_NM": next(iter(posts.get(latest, ())), ""),
            "DTY_NM": _highest_role(posts.get(latest, {})),
            "NAAS_TEL_NO": office.phone,
            "NAAS_EMAIL_ADDR": office.email,
            "NAAS_HP_URL": office.homepage,
            "AIDE_NM": office.aides,
            "CHF_SCRT_NM": office.senior_secretaries,
            "SCRT_NM": office.secretaries,
            "BRF_HST": office.career,
            "OFFM_RNUM_NO": office.room and f"의원회관 {office.room}",
        }


def _party_seats(present: tuple[Seat, ...], groups: list[str]) -> Iterator[Row]:
    sizes = Counter(seat.party for seat in present)
    for party in sorted(sizes, key=lambda party: (party == INDEPENDENT, -sizes[party])):
        listed = sum(seat.party == party and seat.constituency == LIST_SEAT for seat in present)
        yield {
            "POLY_GROUP_NM": party if party in groups else "비교섭단체",
            "POLY_NM": party,
            "N1": sizes[party] - listed,
            "N2": listed,
            "N3": sizes[party],
            "N4": f"{round(100 * sizes[party] / len(present), 2):g}",
        }


def _committees(seed: int, rosters: dict[str, dict[Seat, str]], groups: list[str]) -> Iterator[Row]:
    """The special committees of past terms stay on the list, without members."""
    rng = stream(seed, "list_committees")
    for name, roster in rosters.items():
        standing = name in words.STANDING_COMMITTEES
        kind = (
            ("001", "상임위원회")
            if standing
            else ("002", "상설특별위원회")
            if " " not in name
            else ("003", "특별위원회")
        )
        chair, secretaries = (
            ",".join(f"{seat.person.name} ({seat.party})" for seat, held in roster.items() if held == role)
            for role in _ROLES[:2]
        )
        grouped = sum(seat.party in groups for seat in roster)
        yield {
            "CMT_DIV_CD": kind[0],
            "CMT_DIV_NM": kind[1],
            "HR_DEPT_CD": committee_codes(seed)[name],
            "COMMITTEE_NAME": name,
            "HG_NM": chair,
            "HG_NM_LIST": secretaries,
            "LIMIT_CNT": words.SECOND_SEATS.get(name) or (len(roster) or 18) + rng.choice((0, 0, 0, 1, 2)),
            "CURR_CNT": len(roster),
            "POLY99_CNT": len(roster) - grouped,
            "POLY_CNT": grouped,
        }


def _committee_members(seed: int, rosters: dict[str, dict[Seat, str]], offices: dict[Seat, _Office]) -> Iterator[Row]:
    for name, roster in rosters.items():
        for seat in sorted(roster, key=lambda seat: seat.person.name):
            office = offices[seat]
            yield {
                "DEPT_CD": committee_codes(seed)[name],
                "DEPT_NM": name,
                "JOB_RES_NM": roster[seat],
                "MONA_CD": seat.person.code,
                "HG_NM": seat.person.name,
                "HJ_NM": seat.person.hanja,
                "ORIG_NM": seat.constituency,
                "POLY_NM": seat.party,
                "ASSEM_TEL": office.phone,
                "ASSEM_EMAIL": office.email,
                "ROOM_NO": office.room,
                "STAFF": office.aides,
                "SECRETARY": office.senior_secretaries,
                "SECRETARY2": office.secretaries,
            }


def _profile(seat: Seat, span: Seat | Assignment, text: str) -> Row:
    return {
        "MONA_CD": seat.person.code,
        "HG_NM": seat.person.name,
        "HJ_NM": seat.person.hanja,
        "FRTO_DATE": f"{span.start:%Y.%m.%d} ~" + (f" {span.end:%Y.%m.%d}" if span.end < TODAY else ""),
        "PROFILE_SJ": text,
        "PROFILE_UNIT_CD": seat.term.code,
        "PROFILE_UNIT_NM": seat.term.name,
    }
