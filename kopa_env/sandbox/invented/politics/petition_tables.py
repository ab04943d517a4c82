"""The tables of petitions: those that members introduce, and those that citizens sign."""

import datetime as dt
import random
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.people import person
from kopa_env.sandbox.invented.common.statutes import acts
from kopa_env.sandbox.invented.politics.bills import bill_id
from kopa_env.sandbox.invented.politics.calendar import PLENARY, TERMS, Term, next_working_day, sittings, working_day
from kopa_env.sandbox.invented.politics.members import Seat, committee_codes, sitting
from kopa_env.sandbox.invented.politics.words import DEMANDS
from kopa_env.support.seeding import stream

_SIGNED_SINCE = dt.date(2020, 1, 10)
_AS_BILLS = """
    SELECT _row, PTT_NO AS BILL_NO, PTT_ID AS BILL_ID, AGE, PTT_NM AS BILL_NAME, PTTR_NM AS PROPOSER,
        iif(INTD_ASBLM_NM = '', PTT_KIND, INTD_ASBLM_NM) AS APPROVER, RCP_DT AS PROPOSE_DT, result AS PROC_RESULT_CD,
        CURR_COMMITTEE_ID, JRCMIT_NM AS CURR_COMMITTEE, JRCMIT_CMMT_DT AS COMMITTEE_DT
    FROM get_petition_detail
"""
_INTRODUCED = "introducer i JOIN get_petition_detail p ON p.PTT_ID = i.petition"
_VIEWS = {
    "list_petitions": "SELECT * FROM get_petition_detail",
    "search_settled_petitions": f"{_AS_BILLS} WHERE result != ''",
    "search_pending_petitions": f"{_AS_BILLS} WHERE result = ''",
    "list_petition_sponsors": f"""
        SELECT i._row AS _row, PTT_ID, PTT_NO, PTTR_NM, REP_DIV, i.name AS INTD_ASBLM_NM FROM {_INTRODUCED}""",
    "list_member_petitions": f"""
        SELECT i._row AS _row, NAAS_CD, ERACO, PTT_NO, PTT_NM AS PTT_TTL, PTTR_NM, INTD_ASBLM_NM, RCP_DT,
            JRCMIT_CMMT_DT, JRCMIT_NM, decided AS RSLN_DT, result AS RSLN_RSLT
        FROM {_INTRODUCED}""",
}


def petition_tables(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "petitions")
    petitions, introducers = [], []
    for term in reversed(TERMS):
        days = sorted(
            working_day(rng, term.start, term.last_day - dt.timedelta(5)) for _ in range(rng.randint(220, 340))
        )
        for serial, day in reversed(list(enumerate(days, 1))):
            present = sitting(seed, term, day)
            count = 0 if day >= _SIGNED_SINCE and rng.random() < 0.5 else rng.choice((1, 1, 1, 1, 2, 3, 6))
            sponsors = list(dict.fromkeys(rng.choices(present, [seat.diligence for seat in present], k=count)))
            row = _petition(seed, rng, term, day, sponsors) | {"PTT_NO": f"{term.number}{serial:05}"}
            petitions.append(row)
            for seat in sponsors:
                role = "대표" if seat is sponsors[0] else ""
                introducers.append((row["PTT_ID"], seat.person.code, seat.person.name, role))
    yield Table("get_petition_detail", petitions, indexes=("PTT_ID",))
    yield Table("introducer", introducers, ("petition", "NAAS_CD", "name", "REP_DIV"), indexes=("petition", "NAAS_CD"))
    yield from (View(name, sql) for name, sql in _VIEWS.items())


def _petition(seed: int, rng: random.Random, term: Term, day: dt.date, sponsors: list[Seat]) -> dict[str, str]:
    act = rng.choice(acts(seed))
    committee = act.ministry.committee
    later = [one.day for one in sittings(seed, term, committee) if (one.day - day).days > 30][rng.randint(0, 6) :]
    fate = rng.choices(("", "본회의불부의", "채택"), (68, 26, 6))[0] if len(later) > 3 else ""
    reported = later[rng.randint(0, 3)] if fate else None
    vote = next((one for one in sittings(seed, term, PLENARY) if reported and one.day > reported), None)
    if fate != "채택" or vote is None:
        vote, fate = None, fate and "본회의불부의"
    lapsed = not fate and term.end == term.last_day
    decided = vote.day if vote else term.end if lapsed else reported
    answered = vote.day + dt.timedelta(rng.randint(40, 200)) if vote else dt.date.max
    signatures = 50_000 + int(min(rng.paretovariate(1.2), 80) * 4000) - 4000
    others = f" 외 {int(rng.paretovariate(0.4)) % 9000 + 1:,}인" if sponsors else f" 외 {signatures - 1:,}인"
    return {
        "PTT_ID": bill_id(rng),
        "ERACO": term.name,
        "AGE": str(term.number),
        "PTT_NM": f"{act.subject} {rng.choice(DEMANDS)}에 관한 청원",
        "PTT_KIND": "의원소개청원" if sponsors else "국민동의청원",
        "PTTR_NM": person(rng) + others,
        "INTD_ASBLM_NM": ",".join(seat.person.name for seat in sponsors),
        "CITZN_AGM_CNT": "" if sponsors else str(signatures),
        "RCP_DT": str(day),
        "JRCMIT_NM": committee,
        "CURR_COMMITTEE_ID": committee_codes(seed)[committee],
        "JRCMIT_CMMT_DT": str(next_working_day(day)),
        "JRCMIT_PRSNT_DT": str(later[0]) if later else "",
        "JRCMIT_PROC_DT": str(reported or ""),
        "JRCMIT_PROC_RSLT": fate,
        "RGS_PRSNT_DT": str(vote.day) if vote else "",
        "RGS_RSLN_DT": str(vote.day) if vote else "",
        "RGS_CONF_NM": f"제{vote.session}회 제{vote.degree}차" if vote else "",
        "RGS_CONF_RSLT": fate if vote else "",
        "GVRN_TRSF_DT": str(next_working_day(vote.day)) if vote else "",
        "GVRN_OC_NM": act.ministry.name if vote else "",
        "GVRN_RSLT_DT": str(answered) if answered <= TERMS[-1].last_day else "",
        "PROC_NTC_DT": str(decided or ""),
        "ACHV_RATIO": "",
        "result": "임기만료폐기" if lapsed else fate,
        "decided": str(decided or ""),
    }
