"""The tables of sessions, minutes and schedules."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.statutes import acts
from kopa_env.sandbox.invented.politics import words
from kopa_env.sandbox.invented.politics.bills import bills
from kopa_env.sandbox.invented.politics.calendar import AUDIT, PLENARY, TERMS, clock, meetings, sessions, working_day
from kopa_env.sandbox.invented.politics.members import committee_codes, sitting
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

_SEMINARS = 3000
_AGENDA = "agenda a JOIN bill b ON b.BILL_NO = a.bill JOIN get_minutes_detail m ON m.CONF_ID = a.meeting"
_VIEWS = {
    "list_bill_minutes": f"""
        SELECT a._row AS _row, BILL_ID, BILL_NAME AS BILL_NM, CONF_KND, CONF_ID, ERACO, SESS, DGR, CONF_DT
        FROM {_AGENDA}""",
    "list_meeting_bills": "SELECT * FROM list_bill_minutes",
    "list_bill_committee_reviews": f"""
        SELECT a._row AS _row, ERACO, BILL_ID, BILL_NO, BILL_NAME AS BILL_NM, PROPOSER AS PPSR, PROPOSE_DT AS PPSL_DT,
            SESS || ' ' || DGR || ' 전체회의' AS JRCMIT_CONF_NM, CONF_DT AS JRCMIT_CONF_DT,
            iif(CONF_DT = CMT_PROC_DT, '상정/의결(' || CMT_PROC_RESULT_CD || ')', '상정/소위회부') AS JRCMIT_CONF_RSLT
        FROM {_AGENDA} WHERE CMIT_NM = COMMITTEE""",
    "search_plenary_minutes": f"""
        SELECT a._row AS _row, CONF_ID, '국회본회의' AS CLASS_NAME, m.term AS DAE_NUM, CONF_DT AS CONF_DATE,
            ltrim(CONF_ID, 'N0') AS CONFER_NUM, item || '. ' || BILL_NAME || '(의안번호 ' || BILL_NO || ')' AS SUB_NAME,
            ERACO || ' ' || SESS || ' ' || DGR || ' 국회본회의 (' || strftime('%Y년 %m월 %d일', CONF_DT) || ')' AS TITLE
        FROM get_minutes_detail m CROSS JOIN agenda a ON a.meeting = m.CONF_ID CROSS JOIN bill b ON b.BILL_NO = a.bill
        WHERE CMIT_NM = '{PLENARY}'""",
    "list_audit_minutes": f"SELECT * FROM get_minutes_detail WHERE CONF_KND = '{AUDIT} 회의록'",
    "search_committee_meetings": f"""
        SELECT _row, CONF_DT AS MEETING_DATE, called AS MEETING_TIME, SESS, DGR AS DEGREE, '전체회의' AS TITLE,
            CMIT_NM AS COMMITTEE_NAME, '1000' || term AS UNIT_CD, ERACO AS UNIT_NM, CMIT_CD AS HR_DEPT_CD,
            business AS ANGUN
        FROM get_minutes_detail WHERE CMIT_NM != '{PLENARY}' AND CONF_KND != '{AUDIT} 회의록'""",
    "search_assembly_schedule": f"""
        SELECT CAST(-julianday(CONF_DT) AS INTEGER) * 100000 + _row AS _row,
            iif(CMIT_NM = '{PLENARY}', '본회의', '위원회') AS SCH_KIND, business AS SCH_CN, CONF_DT AS SCH_DT,
            called AS SCH_TM, iif(CMIT_NM = '{PLENARY}', '', '전체회의') AS CONF_DIV,
            iif(CMIT_NM = '{PLENARY}', '', CMIT_NM) AS CMIT_NM, SESS AS CONF_SESS, DGR AS CONF_DGR,
            '' AS EV_INST_NM, '' AS EV_PLC
        FROM get_minutes_detail
        UNION ALL
        SELECT CAST(-julianday(day) AS INTEGER) * 100000 + 50000 + _row, '국회행사', TITLE, day, STIME, '', '', '', '',
            NAME, LOCATION
        FROM search_member_seminars""",
}


def meeting_tables(seed: int) -> Iterator[Table | View]:
    agenda = sorted(
        (meeting.day, meeting.id, bill.number)
        for term in TERMS
        for bill in bills(seed, term)
        for meeting in {one.id: one for one in (bill.tabled, bill.reported, bill.reviewed, bill.voted) if one}.values()
    )
    items: Counter[str] = Counter()
    rows = []
    for _, meeting, bill in agenda:
        items[meeting] += 1
        rows.append((meeting, bill, items[meeting]))
    yield Table("agenda", rows, ("meeting", "bill", "item"), indexes=("meeting", "bill"))
    yield Table("get_minutes_detail", _minutes(seed, items), indexes=("CMIT_NM", "CONF_DT"))
    yield Table("search_member_seminars", _seminars(seed), indexes=("day",))
    yield Table(
        "list_assembly_sessions",
        ((one.term.name, f"제{one.number}회", str(one.start), str(one.end)) for one in reversed(sessions(seed))),
        ("ERACO", "SESS", "SESS_BG_DT", "SESS_ED_DT"),
    )
    yield from (View(name, sql) for name, sql in _VIEWS.items())


def _minutes(seed: int, items: Counter[str]) -> Iterator[dict[str, object]]:
    rng = stream(seed, "get_minutes_detail")
    for meeting in reversed(meetings(seed)):
        plenary = meeting.body == PLENARY
        hearing = (
            ""
            if plenary or meeting.kind == AUDIT
            else rng.choices(("", "인사청문회", "공청회", "청문회"), (30, 2, 2, 1))[0]
        )
        business = f"의안 {items[meeting.id]}건 심사" if items[meeting.id] else hearing or "현안 보고"
        yield {
            "CONF_ID": meeting.id,
            "ERACO": meeting.term.name,
            "SESS": f"제{meeting.session}회",
            "DGR": f"제{meeting.degree}차",
            "CONF_DT": meeting.day.isoformat(),
            "CONF_KND": f"{meeting.kind} 회의록",
            "CMIT_NM": meeting.body,
            "CMIT_CD": committee_codes(seed).get(meeting.body, ""),
            "SB_CMIT_NM": "",
            "CONF_PLC": "국회본회의장" if plenary else f"{meeting.body} 회의실",
            "BG_PTM": clock(meeting.opens),
            "ED_PTM": clock(meeting.opens + meeting.minutes),
            "CONF_PTM": clock(meeting.minutes),
            "HR_HRG_YN": _flag(hearing == "인사청문회"),
            "PBHRG_YN": _flag(hearing == "공청회"),
            "HRG_YN": _flag(hearing == "청문회"),
            "SITG_YN": "N",
            "RMND_SPH_YN": "N",
            "RDJM_SPH_YN": _flag(plenary and meeting.day.month == 10 and meeting.day.day > 24),
            "FRNGUS_SPH_YN": _flag(plenary and rng.random() < 0.03),
            "term": meeting.term.number,
            "called": clock(meeting.opens // 30 * 30),
            "business": AUDIT if meeting.kind == AUDIT else business,
        }


def _flag(value: bool) -> str:
    return "Y" if value else "N"


def _seminars(seed: int) -> Iterator[dict[str, object]]:
    """Of the present term, with those announced for the coming weeks."""
    rng = stream(seed, "search_member_seminars")
    term = TERMS[-1]
    days = [working_day(rng, term.start, TODAY + dt.timedelta(21)) for _ in range(_SEMINARS + rng.randint(0, 300))]
    for day in sorted(days, reverse=True):
        present = sitting(seed, term, day)
        drawn = rng.choices(present, [seat.diligence for seat in present], k=rng.choice((1, 1, 1, 2, 2, 4)))
        hosts = dict.fromkeys(seat.person.name for seat in drawn)
        topic = rng.choice(acts(seed)).subject if rng.random() < 0.6 else rng.choice(words.CAUSES)
        opens = rng.choice((450, 600, 600, 630, 840, 840, 900))
        event = rng.choice(words.EVENTS)
        yield {
            "TITLE": f"{topic} {rng.choice(words.ASPECTS)} {event}",
            "DESCRIPTION": event,
            "SDATE": f"{day:%Y.%m.%d}",
            "STIME": f"{clock(opens)}~{clock(opens + rng.choice((90, 120, 150, 210)))}",
            "NAME": f"{'·'.join(hosts)} 의원실",
            "LOCATION": rng.choice(words.ROOMS),
            "day": day.isoformat(),
        }
