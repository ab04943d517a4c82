"""Terms, sessions and meetings."""

import datetime as dt
import itertools
import random
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cache

from kopa_env.sandbox.invented.common.statutes import plenary_days
from kopa_env.sandbox.invented.politics.words import BUDGET, JUDICIARY, STANDING_COMMITTEES
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

PLENARY = "본회의"
AUDIT = "국정감사"
_FIRST_SESSION = 343


@dataclass(frozen=True)
class Term:
    number: int
    start: dt.date
    end: dt.date

    @property
    def last_day(self) -> dt.date:
        """The last day on which something has happened."""
        return min(self.end, TODAY - dt.timedelta(1))

    @property
    def name(self) -> str:
        return f"제{self.number}대"

    @property
    def code(self) -> str:
        return f"1000{self.number}"


@dataclass(frozen=True)
class Session:
    number: int
    term: Term
    start: dt.date
    end: dt.date


@dataclass(frozen=True)
class Meeting:
    id: str
    term: Term
    day: dt.date
    body: str
    """A committee's name, or `PLENARY`."""
    kind: str
    session: int
    degree: int
    opens: int
    """In minutes after midnight."""
    minutes: int


TERMS = tuple(Term(n, dt.date(1936 + 4 * n, 5, 30), dt.date(1940 + 4 * n, 5, 29)) for n in (20, 21, 22))


def working_day(rng: random.Random, first: dt.date, last: dt.date) -> dt.date:
    """A day in the range: a weekday, unless the range holds none near the draw."""
    day = first + dt.timedelta(rng.randint(0, (last - first).days))
    return max(first, day - dt.timedelta(rng.randint(2, 5))) if day.weekday() > 4 else day


def next_working_day(day: dt.date) -> dt.date:
    return day + dt.timedelta((1, 1, 1, 1, 3, 2, 1)[day.weekday()])


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


@cache
def sessions(seed: int) -> tuple[Session, ...]:
    """One follows another without a gap. The regular session opens on 1 September and lasts 100 days."""
    rng = stream(seed, "sessions")
    found: list[Session] = []
    for term in TERMS:
        starts = [term.start]
        for year in range(term.start.year, term.end.year + 1):
            starts += [dt.date(year, month, rng.randint(1, 12)) for month in rng.sample((2, 3, 4, 5, 7, 8), 5)]
            starts += [dt.date(year, 9, 1), dt.date(year, 12, 10)]
        starts = sorted(day for day in starts if term.start <= day < term.end)
        for start, following in itertools.pairwise([*starts, term.end + dt.timedelta(1)]):
            if start <= TODAY:
                found.append(Session(_FIRST_SESSION + len(found), term, start, following - dt.timedelta(1)))
    return tuple(found)


@cache
def session_on(seed: int, day: dt.date) -> int:
    return sessions(seed)[bisect_right(sessions(seed), day, key=lambda session: session.start) - 1].number


@cache
def meetings(seed: int) -> tuple[Meeting, ...]:
    """Every meeting held, in order of date."""
    rng = stream(seed, "meetings")
    held: list[tuple[dt.date, str, str, Term]] = []
    for term in TERMS:
        votes = [day for day in plenary_days(seed) if term.start <= day <= term.end]
        held += [(day, PLENARY, "국회본회의", term) for day in votes]
        for body in (*STANDING_COMMITTEES, BUDGET):
            days = {day - dt.timedelta(1) for day in votes} if body == JUDICIARY else set()
            day, longest_gap = term.start + dt.timedelta(25), rng.randint(25, 55)
            while (day := next_working_day(day + dt.timedelta(rng.randint(1, longest_gap)))) <= term.last_day:
                days.add(day)
            held += [(day, body, "예산결산특별위원회" if body == BUDGET else "상임위원회", term) for day in days]
            for year in range(term.start.year, term.last_day.year) if body != BUDGET else ():
                audits = {
                    working_day(rng, dt.date(year, 10, 7), dt.date(year, 10, 30)) for _ in range(longest_gap // 5)
                }
                held += [(day, body, AUDIT, term) for day in audits]
    held.sort(key=lambda meeting: meeting[:3])

    degrees: Counter[tuple[int, str, str]] = Counter()
    found = []
    for serial, (day, body, kind, term) in zip(rng.sample(range(30_000, 60_000), len(held)), held, strict=True):
        session = session_on(seed, day)
        degrees[session, body, kind] += 1
        opens = (840 if body == PLENARY else rng.choice((570, 600, 600, 840))) + rng.randint(0, 25)
        length = rng.randint(300 if kind == AUDIT else 60 if body == PLENARY else 8, 540)
        found.append(
            Meeting(f"N{serial:06}", term, day, body, kind, session, degrees[session, body, kind], opens, length)
        )
    return tuple(found)


@cache
def sittings(seed: int, term: Term, body: str) -> tuple[Meeting, ...]:
    """The meetings at which `body` can take up a bill, in order of date."""
    return tuple(one for one in meetings(seed) if one.body == body and one.term == term and one.kind != AUDIT)
