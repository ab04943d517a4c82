"""The tables of what members do besides legislating: research groups, trips and outside posts."""

import datetime as dt
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.politics import words
from kopa_env.sandbox.invented.politics.calendar import TERMS, working_day
from kopa_env.sandbox.invented.politics.members import sitting
from kopa_env.support.seeding import stream

Row = dict[str, object]


def activity_tables(seed: int) -> Iterator[Table]:
    groups = list(_groups(seed))
    yield Table("search_research_groups", groups)
    yield Table("search_research_group_reports", _reports(seed, groups))
    yield Table("search_member_trips", _trips(seed))
    yield Table("search_member_outside_posts", _outside_posts(seed))


def _groups(seed: int) -> Iterator[Row]:
    rng = stream(seed, "search_research_groups")
    fields = {cause: rng.choice(words.RESEARCH_FIELDS) for cause in words.CAUSES}
    candidates = [(cause, title) for cause in words.CAUSES for title in words.GROUP_NAMES]
    for term in reversed(TERMS):
        for cause, title in rng.sample(candidates, rng.randint(55, 75)):
            size = 10 + min(int(rng.paretovariate(0.8)) + rng.randint(0, 12), 60)
            head, researcher, *rest = (seat.person.name for seat in rng.sample(sitting(seed, term, term.start), size))
            yield {
                "REGDAESU": term.number,
                "RE_TOPIC_NAME": fields[cause],
                "RE_NAME": title.format(cause),
                "RE_OBJECTIVE": f"{cause} 분야의 {rng.choice(words.ASPECTS)} 방안 연구",
                "MAIN_MEM": head,
                "RE_MEM": researcher,
                "OBJ_MEM": ", ".join(sorted(rest)),
                "MEMBER_CNT": size,
                "cause": cause,
            }


def _reports(seed: int, groups: list[Row]) -> Iterator[Row]:
    rng = stream(seed, "search_research_group_reports")
    terms: dict[object, range] = {term.number: range(term.start.year, term.last_day.year) for term in TERMS}
    for group in groups:
        subjects = [(year, aspect) for year in terms[group["REGDAESU"]] for aspect in words.ASPECTS]
        for year, aspect in sorted(rng.sample(subjects, min(rng.randint(0, 16), rng.randint(1, 16))), reverse=True):
            yield {
                "REGDAESU": group["REGDAESU"],
                "RE_NAME": group["RE_NAME"],
                "REPORT_TITLE": f"{year}년 {group['cause']} {aspect} 연구",
                "YEAR": year,
                "REPORT_CLASSIFICATION_NM": rng.choice(("정책연구보고서", "연구활동결과보고서")),
            }


def _trips(seed: int) -> Iterator[Row]:
    rng = stream(seed, "search_member_trips")
    for term in reversed(TERMS):
        days = [working_day(rng, term.start, term.last_day - dt.timedelta(14)) for _ in range(rng.randint(150, 260))]
        for day in sorted(days, reverse=True):
            present = sitting(seed, term, day)
            cause = rng.choice(words.CAUSES)
            yield {
                "UNIT_CD": term.code,
                "UNIT_NM": term.name,
                "PN": rng.choices(present, [seat.diligence for seat in present])[0].person.name,
                "PURP_RSON": f"{cause} {rng.choice(('국제회의 참석', '현장 시찰', '의원 교류'))}",
                "SCH_DYS": f"{day:%Y.%m.%d}~{day + dt.timedelta(rng.randint(2, 11)):%Y.%m.%d}",
                "DSTN_NM": ", ".join(rng.sample(words.COUNTRIES, rng.choice((1, 1, 1, 2, 3)))),
                "EXPNS_SUPPT_INST_NM": f"{rng.choice(words.PARTY_HEADS)}{cause}재단",
                "REPORT_YN": "제출" if rng.random() < 0.85 else "미제출",
            }


def _outside_posts(seed: int) -> Iterator[Row]:
    rng = stream(seed, "search_member_outside_posts")
    for term in reversed(TERMS):
        for day in sorted((working_day(rng, term.start, term.last_day) for _ in range(9)), reverse=True):
            for seat in rng.sample(sitting(seed, term, day), rng.randint(3, 30)):
                for body in rng.sample(words.BODIES, rng.choice((1, 1, 1, 2, 4))):
                    yield {
                        "ORD_NUM": f"{term.number}대",
                        "YR": day.year,
                        "OPB_DAY": day.isoformat(),
                        "PN": seat.person.name,
                        "CCOF_INST_NM": f"{rng.choice(words.PARTY_HEADS)}{rng.choice(words.CAUSES)}{body}",
                        "PSIT_NM": rng.choice(words.POSTS),
                        "CCOF_PSB_YN_CD": rng.choices(("겸직가능", "겸직불가", "사직권고"), (75, 15, 10))[0],
                    }
