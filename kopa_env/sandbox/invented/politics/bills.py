"""Bills, their way through the committees, and the votes on them."""

import datetime as dt
import itertools
import random
import string
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from kopa_env.sandbox.invented.common.statutes import Act, Revision, acts
from kopa_env.sandbox.invented.politics.calendar import PLENARY, Meeting, Term, next_working_day, sittings, working_day
from kopa_env.sandbox.invented.politics.members import Seat, assignments, parties, seats, sitting
from kopa_env.sandbox.invented.politics.words import BUDGET, JUDICIARY
from kopa_env.support.seeding import stream

MEMBER, CHAIR, GOVERNMENT = "의원", "위원장", "정부"
ABSORBED = "대안반영폐기"
VOTES = {"y": "찬성", "n": "반대", "b": "기권", "a": "불참"}
_UNPASSED = {20: 2600, 21: 10_200, 22: 4400}
_JOINT_LEADS_SINCE = dt.date(2024, 1, 12)


@dataclass(slots=True)
class Bill:
    """Filled in stage by stage while it is drawn, and only read afterwards."""

    name: str
    act: Act | None
    committee: str
    proposed: dt.date
    origin: str = MEMBER
    kind: str = "법률안"
    id: str = ""
    number: str = ""
    leads: Sequence[Seat] = ()
    cosponsors: Sequence[Seat] = ()
    tabled: Meeting | None = None
    reported: Meeting | None = None
    reviewed: Meeting | None = None
    """The Legislation and Judiciary Committee's check of its wording."""
    voted: Meeting | None = None
    result: str = ""
    committee_result: str = ""
    decided: dt.date | None = None
    revision: Revision | None = None
    ballots: str = ""
    """A key of `VOTES` for each of the term's seats, or `-` for one that was not held on the day."""


@cache
def bills(seed: int, term: Term) -> tuple[Bill, ...]:
    """In order of number."""
    drafter = _Drafter(seed, term, stream(seed, "bills", term.number))
    found = [*drafter.voted_on(), *drafter.budgets()]
    found += drafter.unpassed(found)
    drafter.rng.shuffle(found)
    found.sort(key=lambda bill: bill.proposed)
    for serial, bill in enumerate(found, 1):
        bill.number = f"{term.number}{serial:05}"
        bill.id = bill_id(drafter.rng, "ARC" if bill.origin == GOVERNMENT else "PRC")
        if bill.origin == MEMBER:
            drafter.sign(bill)
        if bill.voted:
            bill.ballots = drafter.vote(bill, bill.voted.day)
    return tuple(found)


_PAIRS = [letter + digit for letter in string.ascii_uppercase for digit in string.digits]


def bill_id(rng: random.Random, prefix: str = "PRC") -> str:
    return f"{prefix}_{''.join(rng.choices(_PAIRS, k=15))}"


def _day(meeting: Meeting) -> dt.date:
    return meeting.day


def _title(act: Act, proposed: dt.date) -> str:
    return f"{act.name} 일부개정법률안" if proposed >= act.revisions[0].promulgated else f"{act.name}안"


@dataclass
class _Drafter:
    seed: int
    term: Term
    rng: random.Random
    _odds: dict[str, list[float]] = field(default_factory=dict)
    _allies: dict[tuple[dt.date, str], list[Seat]] = field(default_factory=dict)

    def voted_on(self) -> list[Bill]:
        """One bill for each revision that the term passed, and a few that it voted down."""
        plenaries = {meeting.day: meeting for meeting in sittings(self.seed, self.term, PLENARY)}
        found = []
        for act in acts(self.seed):
            for index, revision in enumerate(act.revisions):
                if revision.passed in plenaries:
                    since = act.revisions[0].promulgated if index else self.term.start
                    bill = self._to_plenary(act, plenaries[revision.passed], since)
                    bill.revision = revision
                    found.append(bill)
        settled = [act for act in acts(self.seed) if act.revisions[0].promulgated < self.term.start]
        for act in self.rng.sample(settled, self.rng.randint(5, 14)):
            found.append(self._to_plenary(act, self.rng.choice(list(plenaries.values())), self.term.start))
            found[-1].result = "부결"
        return found

    def budgets(self) -> list[Bill]:
        found = []
        meetings = sittings(self.seed, self.term, BUDGET)
        for year in range(self.term.start.year, self.term.last_day.year):
            votes = [one for one in sittings(self.seed, self.term, PLENARY) if one.day > dt.date(year, 11, 20)]
            if votes:
                proposed = next_working_day(dt.date(year, 9, 1))
                held = [one for one in meetings if proposed < one.day < votes[0].day]
                bill = Bill(f"{year + 1}년도 예산안", None, BUDGET, proposed, GOVERNMENT, "예산안")
                bill.tabled, bill.reported, bill.voted, bill.decided = held[0], held[-1], votes[0], votes[0].day
                bill.result = bill.committee_result = "수정가결"
                found.append(bill)
        return found

    def unpassed(self, passed: list[Bill]) -> list[Bill]:
        """The great majority: bills that wait, lapse, are withdrawn, or are folded into a committee's substitute."""
        rng, term = self.rng, self.term
        substitutes = defaultdict(list)
        for bill in passed:
            if bill.origin == CHAIR and bill.act and bill.revision:
                substitutes[bill.act.name].append(bill)
        count = _UNPASSED[term.number] + rng.randint(0, 500)
        found = []
        for act in rng.choices(acts(self.seed), [act.weight for act in acts(self.seed)], k=count):
            proposed = working_day(rng, term.start, term.last_day)
            if rng.random() < 0.3:  # A term starts with a rush.
                proposed = working_day(rng, term.start, proposed)
            origin = GOVERNMENT if rng.random() < 0.02 else MEMBER
            bill = Bill(_title(act, proposed), act, act.ministry.committee, proposed, origin)
            meetings = sittings(self.seed, term, bill.committee)
            earliest = bisect_left(meetings, proposed + dt.timedelta(15), key=_day)
            if (turn := earliest + rng.randint(0, 6)) < len(meetings) and rng.random() < 0.8:
                bill.tabled = meetings[turn]
            fate = rng.random()
            into = next((one for one in substitutes[act.name] if (one.proposed - proposed).days >= 15), None)
            if into and into.reported and fate < 0.6:
                bill.tabled = min(bill.tabled or into.reported, into.reported, key=_day)
                bill.reported, bill.decided = into.reported, into.decided
                bill.result = bill.committee_result = ABSORBED
            elif fate > 0.985 and origin == MEMBER:
                bill.tabled, bill.result = None, "철회"
                bill.decided = working_day(rng, proposed, min(term.last_day, proposed + dt.timedelta(90)))
            elif term.end == term.last_day:
                bill.result, bill.decided = "임기만료폐기", term.end
            found.append(bill)
        return found

    def sign(self, bill: Bill) -> None:
        rng = self.rng
        everyone = seats(self.seed, self.term)
        while not (lead := rng.choices(everyone, cum_weights=self._lead_odds(bill.committee))[0]).sits_on(
            bill.proposed
        ):
            pass
        present = sitting(self.seed, self.term, bill.proposed)
        if (bill.proposed, lead.party) not in self._allies:
            self._allies[bill.proposed, lead.party] = [seat for seat in present if seat.party == lead.party]
        allies = self._allies[bill.proposed, lead.party]
        needed = 9 + min(int(rng.paretovariate(1.1)) - 1, 70)
        signers = rng.sample(allies if len(allies) > needed + 5 and rng.random() < 0.75 else present, needed + 1)
        bill.cosponsors = [seat for seat in signers if seat is not lead][:needed]
        bill.leads = [lead]
        if bill.proposed >= _JOINT_LEADS_SINCE and bill.cosponsors[0].party != lead.party and rng.random() < 0.08:
            bill.leads, bill.cosponsors = [lead, bill.cosponsors[0]], bill.cosponsors[1:]

    def vote(self, bill: Bill, day: dt.date) -> str:
        """Most bills pass almost unopposed; on the others, parties split."""
        rng = self.rng
        rejected = bill.result == "부결"
        while True:
            heat = rng.choice((0, 0.01, 0.03, 0.08, 0.2, 0.5, 0.9))
            against = {party: (0.4 if rejected else 0) + heat * rng.random() ** 2 for party in parties(self.seed)}
            turnout, doubt = rng.uniform(0.7, 1.15), rng.uniform(0, 0.05) + heat / 10
            cast = []
            for seat in seats(self.seed, self.term):
                if not seat.start <= day <= seat.end:
                    cast.append("-")
                elif rng.random() > seat.attendance * turnout:
                    cast.append("a")
                else:
                    cast.append("n" if rng.random() < against[seat.party] else "b" if rng.random() < doubt else "y")
            ballots = "".join(cast)
            voting = len(ballots) - ballots.count("-") - ballots.count("a")
            if voting > ballots.count("a") and (2 * ballots.count("y") > voting) != rejected:
                return ballots

    def _to_plenary(self, act: Act, plenary: Meeting, since: dt.date) -> Bill:
        """Worked backwards from the vote, to a proposal no earlier than `since`."""
        rng, committee = self.rng, act.ministry.committee
        since = max(since, self.term.start)
        meetings = sittings(self.seed, self.term, committee)
        first = bisect_left(meetings, since + dt.timedelta(16), key=_day)
        last = bisect_right(meetings, plenary.day - dt.timedelta(3), key=_day) - 1
        turn = max(first, last - rng.randint(0, 2))
        reported, tabled = meetings[turn], meetings[max(first, turn - rng.randint(0, 9))]
        origin = rng.choices((MEMBER, CHAIR, GOVERNMENT), (64, 28, 8))[0]
        if origin == CHAIR:
            tabled, proposed = reported, reported.day
        else:
            proposed = working_day(rng, max(since, tabled.day - dt.timedelta(240)), tabled.day - dt.timedelta(15))
        bill = Bill(_title(act, proposed) + ("(대안)" if origin == CHAIR else ""), act, committee, proposed, origin)
        bill.tabled, bill.reported, bill.voted, bill.decided = tabled, reported, plenary, plenary.day
        if committee != JUDICIARY:
            checks = sittings(self.seed, self.term, JUDICIARY)
            bill.reviewed = checks[bisect_left(checks, plenary.day, key=_day) - 1]
        bill.result = "원안가결" if origin == CHAIR or rng.random() < 0.3 else "수정가결"
        bill.committee_result = "대안가결" if origin == CHAIR else bill.result
        return bill

    def _lead_odds(self, committee: str) -> list[float]:
        """Cumulative, over the term's seats. Members favour the business of their own committees."""
        if committee not in self._odds:
            own = {one.seat for one in assignments(self.seed, self.term) if one.committee == committee}
            odds = (seat.diligence * (5 if seat in own else 1) for seat in seats(self.seed, self.term))
            self._odds[committee] = list(itertools.accumulate(odds))
        return self._odds[committee]
