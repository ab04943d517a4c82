"""The tables of bills and votes. One hidden table holds the bills, and each service is a view of it."""

import datetime as dt
import random
from collections import Counter
from collections.abc import Iterator
from functools import cache

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.politics.bills import CHAIR, GOVERNMENT, MEMBER, VOTES, Bill, bills
from kopa_env.sandbox.invented.politics.calendar import TERMS, Meeting, Term, clock, next_working_day, session_on
from kopa_env.sandbox.invented.politics.members import committee_codes
from kopa_env.sandbox.invented.politics.words import ASPECTS, MEASURES
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_STAGES = """
    COMMITTEE AS JRCMIT_NM, COMMITTEE_DT AS JRCMIT_CMMT_DT, CMT_PRESENT_DT AS JRCMIT_PRSNT_DT,
    CMT_PROC_DT AS JRCMIT_PROC_DT, CMT_PROC_RESULT_CD AS JRCMIT_PROC_RSLT, LAW_SUBMIT_DT AS LAW_CMMT_DT,
    LAW_PRESENT_DT AS LAW_PRSNT_DT, LAW_PROC_RESULT_CD AS LAW_PROC_RSLT, voted AS RGS_PRSNT_DT, PROC_DT AS RGS_RSLN_DT,
    plenary AS RGS_CONF_NM, PROC_RESULT AS RGS_CONF_RSLT, BILL_NAME AS BILL_NM, PROPOSE_DT AS PPSL_DT,
    '제' || session || '회' AS PPSL_SESS
"""
_CURRENT = "COMMITTEE AS CURR_COMMITTEE, COMMITTEE_ID AS CURR_COMMITTEE_ID"
_VIEWS = {
    "search_bills": f"SELECT * FROM bill WHERE PROPOSER_KIND = '{MEMBER}'",
    "search_all_bills": f"""
        SELECT *, {_CURRENT}, PROC_RESULT AS PROC_RESULT_CD, CMT_PROC_DT AS COMMITTEE_PROC_DT FROM bill""",
    "search_pending_bills": f"SELECT *, {_CURRENT} FROM bill WHERE AGE = '{TERMS[-1].number}' AND PROC_RESULT = ''",
    "search_open_bill_notices": f"""
        SELECT *, {_CURRENT}, PROPOSER_KIND AS PROPOSER_KIND_CD FROM bill WHERE NOTI_ED_DT > ''""",
    "get_bill_detail": f"SELECT *, {_STAGES}, PROPOSER_KIND AS PPSR_KIND, PROPOSER AS PPSR FROM bill",
    "get_bill_by_number": f"""
        SELECT *, {_STAGES}, '제' || AGE || '대' AS ERACO, BILL_KIND AS BILL_KND, PROPOSER_KIND AS PPSR_KND,
            PROPOSER AS PPSR_NM FROM bill""",
    "get_bill_summary": """
        SELECT _row, BILL_NO, BILL_NAME, BILL_ID, AGE, '현행 제도에는 ' || summary || ' 하려는 것임.' AS SUMMARY
        FROM bill WHERE summary != ''""",
    "search_plenary_bills": """
        SELECT b.*, b.BILL_NAME AS BILL_NM, COMMITTEE AS COMMITTEE_NM, COMMITTEE_ID AS CURR_COMMITTEE_ID,
            PROC_RESULT AS PROC_RESULT_CD, COMMITTEE_DT AS COMMITTEE_SUBMIT_DT, CMT_PRESENT_DT AS COMMITTEE_PRESENT_DT,
            CMT_PROC_DT AS COMMITTEE_PROC_DT, voted AS RGS_PRESENT_DT, b.PROC_DT AS RGS_PROC_DT,
            GVRN_TRSF_DT AS CURR_TRANS_DT, PROM_DT AS ANNOUNCE_DT, ifnull(VOTE_TCNT, '') AS VOTE_TCNT,
            ifnull(YES_TCNT, '') AS YES_TCNT, ifnull(NO_TCNT, '') AS NO_TCNT, ifnull(BLANK_TCNT, '') AS BLANK_TCNT
        FROM bill b LEFT JOIN search_vote_tallies t ON t.BILL_NO = b.BILL_NO
        WHERE BILL_KIND = '법률안' AND PROC_RESULT NOT IN ('', '임기만료폐기')""",
    "list_bill_proposers": f"""
        SELECT b._row * 1000 + j.key AS _row, s.UNIT_NM AS ERACO, BILL_ID, BILL_NO, BILL_NAME AS BILL_NM,
            PROPOSE_DT AS PPSL_DT, PROPOSER_KIND AS PPSR_KIND, PROPOSER AS PPSR_CN, POLY_NM AS PPSR_POLY_NM,
            HG_NM AS PPSR_NM, HJ_NM AS PPSR_CH_NM, iif(instr(RST_MONA_CD, j.value), '대표발의', '') AS REP_DIV
        FROM bill b CROSS JOIN json_each('["' || replace(RST_MONA_CD || ',' || PUBL_MONA_CD, ',', '","') || '"]') j
        CROSS JOIN search_term_members s ON s.MONA_CD = j.value AND +s.AGE = b.AGE
        WHERE PROPOSER_KIND = '{MEMBER}'""",
    "get_roll_call": f"""
        SELECT t._row * 1000 + position AS _row, HG_NM, HJ_NM, POLY_NM, ORIG_NM, MONA_CD, MEMBER_NO, t.AGE AS AGE,
            BILL_ID, BILL_NO, BILL_NAME, LAW_TITLE, VOTE_DATE, CURR_COMMITTEE, CURR_COMMITTEE_ID, SESSION_CD,
            CURRENTS_CD, CASE substr(ballots, position, 1)
                {" ".join(f"WHEN '{mark}' THEN '{vote}'" for mark, vote in VOTES.items())} END AS RESULT_VOTE_MOD
        FROM search_vote_tallies t CROSS JOIN search_term_members s ON s.AGE = t.AGE
        WHERE substr(ballots, position, 1) != '-'""",
}
_STORED = ("search_open_bill_notices", "search_pending_bills", "search_plenary_bills")


def bill_tables(seed: int) -> Iterator[Table | View]:
    newest_first = [(term, bill) for term in reversed(TERMS) for bill in reversed(bills(seed, term))]
    rng = stream(seed, "bill")
    yield Table(
        "bill",
        (_bill(seed, rng, term, bill) for term, bill in newest_first),
        indexes=("BILL_ID", "BILL_NO", "AGE", ("COMMITTEE", "AGE"), ("COMMITTEE_ID", "AGE")),
    )
    yield Table("search_vote_tallies", _tallies(seed), indexes=("BILL_ID", "BILL_NO"))
    yield Table("list_committee_bill_counts", _counts(seed), ("ERACO", "CMIT_NM", "RCP_CNT", "PROC_CNT", "RSVT_CNT"))
    yield from (View(name, sql, name in _STORED) for name, sql in _VIEWS.items())


@cache
def _iso(day: dt.date | None) -> str:
    return day.isoformat() if day else ""


def _held(meeting: Meeting | None) -> str:
    return _iso(meeting.day) if meeting else ""


def _proposer(bill: Bill) -> str:
    if bill.origin == MEMBER:
        leads = "ㆍ".join(f"{seat.person.name}의원" for seat in bill.leads)
        return f"{leads} 등 {len(bill.leads) + len(bill.cosponsors)}인"
    return GOVERNMENT if bill.origin == GOVERNMENT else f"{bill.committee.removesuffix('회')}장"


def _summary(rng: random.Random, bill: Bill) -> str:
    if bill.act is None:
        return ""
    measure = rng.choice(MEASURES).format(rng.randint(2, 15))
    return f"{bill.act.subject}의 {rng.choice(ASPECTS)} 규정이 미흡하므로, {measure}"


def _bill(seed: int, rng: random.Random, term: Term, bill: Bill) -> dict[str, object]:
    referred = _is_referred(term, bill)
    notice_ends = bill.proposed + dt.timedelta(rng.randint(12, 19))
    law = bill.revision
    return {
        "BILL_ID": bill.id,
        "BILL_NO": bill.number,
        "AGE": term.number,
        "PROPOSER_KIND": bill.origin,
        "PROPOSER": _proposer(bill),
        "PROC_RESULT": bill.result,
        "BILL_NAME": bill.name,
        "BILL_KIND": bill.kind,
        "PROPOSE_DT": _iso(bill.proposed),
        "PROC_DT": _iso(bill.decided),
        "COMMITTEE": bill.committee if referred else "",
        "COMMITTEE_ID": committee_codes(seed)[bill.committee] if referred else "",
        "COMMITTEE_DT": _iso(next_working_day(bill.proposed)) if referred and bill.origin != CHAIR else "",
        "CMT_PRESENT_DT": _held(bill.tabled),
        "CMT_PROC_DT": _held(bill.reported),
        "CMT_PROC_RESULT_CD": bill.committee_result,
        "LAW_SUBMIT_DT": _held(bill.reported) if bill.reviewed else "",
        "LAW_PRESENT_DT": _held(bill.reviewed),
        "LAW_PROC_DT": _held(bill.reviewed),
        "LAW_PROC_RESULT_CD": ("수정가결" if bill.result == "수정가결" else "원안가결") if bill.reviewed else "",
        "GVRN_TRSF_DT": _iso(law.passed + dt.timedelta(8)) if law else "",
        "PROM_LAW_NM": bill.act.name if law and bill.act else "",
        "PROM_DT": _iso(law.promulgated) if law else "",
        "PROM_NO": law.number if law else "",
        "NOTI_ED_DT": _iso(notice_ends) if notice_ends >= TODAY and referred and not bill.result else "",
        "RST_PROPOSER": ",".join([seat.person.name for seat in bill.leads]),
        "RST_MONA_CD": ",".join([seat.person.code for seat in bill.leads]),
        "PUBL_PROPOSER": ",".join([seat.person.name for seat in bill.cosponsors]),
        "PUBL_MONA_CD": ",".join([seat.person.code for seat in bill.cosponsors]),
        "session": session_on(seed, bill.proposed),
        "voted": _held(bill.voted),
        "plenary": f"제{bill.voted.session}회 제{bill.voted.degree}차" if bill.voted else "",
        "summary": _summary(rng, bill),
    }


def _tallies(seed: int) -> Iterator[dict[str, object]]:
    rng = stream(seed, "search_vote_tallies")
    voted = [(bill.voted, bill) for term in TERMS for bill in bills(seed, term) if bill.voted]
    for meeting, bill in sorted(voted, key=lambda pair: (pair[0].day, pair[1].number), reverse=True):
        yes, no, blank, absent = map(bill.ballots.count, VOTES)
        time = clock(meeting.opens + rng.randrange(meeting.minutes)).replace(":", "")
        yield {
            "BILL_ID": bill.id,
            "BILL_NO": bill.number,
            "BILL_NAME": f"{bill.name}({_proposer(bill)})",
            "AGE": meeting.term.number,
            "PROC_DT": _iso(meeting.day),
            "CURR_COMMITTEE": bill.committee,
            "CURR_COMMITTEE_ID": committee_codes(seed)[bill.committee],
            "PROC_RESULT_CD": bill.result,
            "BILL_KIND_CD": bill.kind,
            "MEMBER_TCNT": yes + no + blank + absent,
            "VOTE_TCNT": yes + no + blank,
            "YES_TCNT": yes,
            "NO_TCNT": no,
            "BLANK_TCNT": blank,
            "LAW_TITLE": bill.act.name if bill.act else "",
            "VOTE_DATE": f"{meeting.day:%Y%m%d} {time}{rng.randrange(60):02}",
            "SESSION_CD": meeting.session,
            "CURRENTS_CD": meeting.degree,
            "ballots": bill.ballots,
        }


def _counts(seed: int) -> Iterator[tuple[object, ...]]:
    for term in TERMS:
        received: Counter[str] = Counter()
        settled: Counter[str] = Counter()
        for bill in bills(seed, term):
            if _is_referred(term, bill):
                received[bill.committee] += 1
                settled[bill.committee] += bool(bill.result)
        for name in committee_codes(seed):
            if received[name]:
                yield term.name, name, received[name], settled[name], received[name] - settled[name]


def _is_referred(term: Term, bill: Bill) -> bool:
    """A bill has no committee until the working day after it was proposed."""
    return bill.origin == CHAIR or next_working_day(bill.proposed) <= min(term.last_day, bill.decided or TODAY)
