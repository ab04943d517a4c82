"""The sandbox's National Assembly: its chains, its totals and its traps."""

import json
import statistics
from collections import Counter

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.invented.common.statutes import acts
from kopa_env.sandbox.invented.politics.calendar import TERMS
from kopa_env.sandbox.invented.politics.members import seats
from kopa_env.sandbox.worlds import TODAY, sandbox
from kopa_env.support.seeding import stream

SPEC = Catalog().spec("assembly")
TOOLS = {tool.name: tool for tool in SPEC.tools}
AGES = ["20", "21", "22"]


def call(name, **args):
    assert args.keys() <= TOOLS[name].params.keys()
    result = sandbox().call(TOOLS[name], args)
    assert result.outcome != "error", result.message
    return result.records()


def some(rows, count=25):
    return stream(0, "test").sample(rows, count)


def column(rows, name):
    return [row[name] for row in rows]


def test_the_spec_holds_only_what_the_catalog_has(korean_apis):
    catalog = json.loads((korean_apis / "assembly" / "catalog.json").read_text(encoding="utf-8"))
    operations = {operation["id"]: operation for operation in catalog["operations"]}
    for tool in SPEC.tools:
        real = operations[tool.operation]
        assert tool.wire.path == real["path"]
        assert tool.fields.keys() <= set(column(real["fields"], "name")), tool.name
        assert tool.params.keys() <= set(column(real["params"], "name")), tool.name
        required = {name for name, param in tool.params.items() if param.required}
        assert required == {param["name"] for param in real["params"] if param["required"]}, tool.name


def test_a_term_has_four_spellings_and_each_service_takes_only_its_own():
    spellings = {
        ("search_vote_tallies", "AGE"): "21",
        ("search_plenary_minutes", "DAE_NUM"): "21",
        ("search_term_members", "UNIT_CD"): "100021",
        ("list_petitions", "ERACO"): "제21대",
    }
    for (tool, param), right in spellings.items():
        dated = {"CONF_DATE": "2022"} if param == "DAE_NUM" else {}
        assert [value for value in ("21", "100021", "제21대") if call(tool, **{param: value}, **dated)] == [right]


@pytest.mark.parametrize("age", AGES)
def test_a_term_has_namesakes_and_names_within_names(age):
    members = call("search_term_members", UNIT_CD=f"1000{age}")
    names = Counter(column(members, "HG_NM"))
    assert 300 <= len(members) == len(set(column(members, "MONA_CD"))) <= 330
    assert max(names.values()) > 1
    assert any(len(name) == 2 and any(other != name and other.startswith(name) for other in names) for name in names)


def test_a_member_is_the_same_person_in_every_service():
    everyone = {row["NAAS_CD"]: row for row in call("search_all_members")}
    served = Counter()
    for age in AGES:
        for member in call("search_term_members", UNIT_CD=f"1000{age}"):
            person = everyone[member["MONA_CD"]]
            served[member["MONA_CD"]] += 1
            assert (person["NAAS_NM"], person["BIRDY_DT"]) == (member["HG_NM"], member["BTH_DATE"])
            position = person["GTELT_ERACO"].split(", ").index(f"제{age}대")
            assert person["PLPT_NM"].split("/")[position] == member["POLY_NM"]
    assert served.keys() == everyone.keys()
    assert set(served.values()) == {1, 2, 3}


def test_seats_and_rosters_add_up():
    sitting = call("search_sitting_members")
    assert Counter(column(sitting, "POLY_NM")) == {row["POLY_NM"]: int(row["N3"]) for row in call("list_party_seats")}
    for committee in call("list_committees"):
        roster = call("list_committee_members", DEPT_CD=committee["HR_DEPT_CD"])
        assert len(roster) == int(committee["CURR_CNT"]) <= int(committee["LIMIT_CNT"])
        chairs = [f"{row['HG_NM']} ({row['POLY_NM']})" for row in roster if row["JOB_RES_NM"] == "위원장"]
        assert ",".join(chairs) == committee["HG_NM"]
        listed = call("search_sitting_members", CMITS=committee["COMMITTEE_NAME"])
        assert set(column(listed, "MONA_CD")) == set(column(roster, "MONA_CD"))


def test_bills_are_many_and_unevenly_spread():
    bills = call("search_bills", AGE="21")
    led = Counter(column(bills, "RST_MONA_CD"))
    assert len(set(column(bills, "BILL_ID"))) == len(bills) > 10_000
    assert max(led.values()) > 5 * statistics.median(led.values())


def test_a_search_by_proposer_also_finds_longer_names_and_joint_leads():
    bills = call("search_bills", AGE="22")
    leads = set(column(bills, "RST_PROPOSER"))
    short = min(name for name in leads if len(name) == 2 and any(len(o) == 3 and o[:2] == name for o in leads))
    assert {short} < set(column(call("search_bills", AGE="22", PROPOSER=short), "RST_PROPOSER"))
    joint = next(bill for bill in bills if "," in bill["RST_MONA_CD"])
    assert joint in call("search_bills", AGE="22", PROPOSER=joint["RST_PROPOSER"].split(",")[1])


def test_a_bill_leads_to_its_proposers_its_details_and_its_minutes():
    bills = call("search_bills", AGE="22")
    for bill in [*some(bills), *some([bill for bill in bills if bill["LAW_PROC_DT"]])]:
        proposers = call("list_bill_proposers", BILL_ID=bill["BILL_ID"])
        assert bill["PROPOSER"].endswith(f" 등 {len(proposers)}인")
        assert ",".join(column(proposers, "PPSR_NM")) == f"{bill['RST_PROPOSER']},{bill['PUBL_PROPOSER']}"
        assert ",".join(row["PPSR_NM"] for row in proposers if row["REP_DIV"]) == bill["RST_PROPOSER"]
        [detail] = call("get_bill_detail", BILL_ID=bill["BILL_ID"])
        assert detail.items() & call("get_bill_by_number", BILL_NO=bill["BILL_NO"])[0].items() >= {
            ("BILL_ID", bill["BILL_ID"]),
            ("RGS_CONF_RSLT", bill["PROC_RESULT"]),
        }
        minutes = call("list_bill_minutes", BILL_ID=bill["BILL_ID"])
        days = {bill["CMT_PRESENT_DT"], bill["CMT_PROC_DT"], bill["LAW_PROC_DT"], detail["RGS_PRSNT_DT"]} - {""}
        assert set(column(minutes, "CONF_DT")) == days
        for meeting in minutes:
            assert call("get_minutes_detail", CONF_ID=meeting["CONF_ID"])[0]["CONF_DT"] == meeting["CONF_DT"]
            assert bill["BILL_ID"] in column(call("list_meeting_bills", CONF_ID=meeting["CONF_ID"]), "BILL_ID")


@pytest.mark.parametrize("age", AGES)
def test_stages_follow_one_another_and_none_lies_ahead(age):
    stages = ("PROPOSE_DT", "COMMITTEE_DT", "CMT_PRESENT_DT", "CMT_PROC_DT", "LAW_PROC_DT", "PROC_DT")
    for bill in call("search_all_bills", AGE=age):
        days = [bill[stage] for stage in stages if bill[stage]]
        assert days == sorted(days)
        assert days[-1] < TODAY.isoformat()


@pytest.mark.parametrize("age", AGES)
def test_committee_counts_are_those_of_the_bills(age):
    bills = [bill for bill in call("search_all_bills", AGE=age) if bill["CURR_COMMITTEE"]]
    counts = call("list_committee_bill_counts", ERACO=f"제{age}대")
    assert {row["CMIT_NM"]: int(row["RCP_CNT"]) for row in counts} == Counter(column(bills, "CURR_COMMITTEE"))
    for row in counts if age == "22" else ():
        assert len(call("search_pending_bills", CURR_COMMITTEE=row["CMIT_NM"])) == int(row["RSVT_CNT"])


@pytest.mark.parametrize("age", AGES)
def test_tallies_are_those_of_the_roll_calls(age):
    tallies = call("search_vote_tallies", AGE=age)
    assert len(tallies) > 200
    for tally in tallies:
        assert (2 * int(tally["YES_TCNT"]) > int(tally["VOTE_TCNT"])) == (tally["PROC_RESULT_CD"] != "부결")
        assert int(tally["MEMBER_TCNT"]) < 2 * int(tally["VOTE_TCNT"])
    for tally in some(tallies):
        votes = Counter(column(call("get_roll_call", AGE=age, BILL_ID=tally["BILL_ID"]), "RESULT_VOTE_MOD"))
        counted = [votes["찬성"], votes["반대"], votes["기권"], votes.total()]
        assert counted == [int(tally[name]) for name in ("YES_TCNT", "NO_TCNT", "BLANK_TCNT", "MEMBER_TCNT")]


def test_only_those_who_sat_on_the_day_vote():
    tenures = call("search_member_tenures", PROFILE_UNIT_CD="100021")
    for tally in some(call("search_vote_tallies", AGE="21"), 5):
        day = tally["PROC_DT"].replace("-", ".")
        sat = {row["MONA_CD"] for row in tenures if row["FRTO_DATE"][:10] <= day <= row["FRTO_DATE"][-10:]}
        assert set(column(call("get_roll_call", AGE="21", BILL_ID=tally["BILL_ID"]), "MONA_CD")) == sat


def test_petitions_chain_and_borrow_the_bills_field_names():
    petitions = call("list_petitions", ERACO="제22대")
    halves = call("search_pending_petitions") + call("search_settled_petitions", AGE="22")
    assert sorted(column(halves, "BILL_ID")) == sorted(column(petitions, "PTT_ID"))
    assert call("get_bill_by_number", BILL_NO=halves[0]["BILL_NO"])[0]["BILL_ID"] != halves[0]["BILL_ID"]
    members = call("search_term_members", UNIT_CD="100022")
    for petition in some([petition for petition in petitions if petition["INTD_ASBLM_NM"]], 10):
        names = column(call("list_petition_sponsors", PTT_ID=petition["PTT_ID"]), "INTD_ASBLM_NM")
        assert ",".join(names) == petition["INTD_ASBLM_NM"]
        codes = [member["MONA_CD"] for member in members if member["HG_NM"] == names[0]]
        introduced = [row["PTT_NO"] for code in codes for row in call("list_member_petitions", NAAS_CD=code)]
        assert petition["PTT_NO"] in introduced


def test_research_groups_count_their_members_and_own_their_reports():
    groups = call("search_research_groups", REGDAESU="21")
    assert all(int(group["MEMBER_CNT"]) == len(group["OBJ_MEM"].split(", ")) + 2 for group in groups)
    reports = call("search_research_group_reports", REGDAESU="21")
    assert set() < set(column(reports, "RE_NAME")) <= set(column(groups, "RE_NAME"))


@pytest.mark.parametrize("age", AGES)
def test_the_generated_counts_of_bills_agree_with_the_bespoke_tables(age):
    term = f"제{age}대"
    counts = {row["CMIT_NM"]: row for row in call("list_committee_bill_counts", ERACO=term)}
    processed = {row["CMIT_NM"]: row["CMIT_BY_SUM"] for row in call("list_processed_bill_counts", ERACO=term)}
    assert processed == {name: row["PROC_CNT"] for name, row in counts.items()}
    for row in call("list_bill_outcome_counts_by_committee", ERACO=term):
        assert row["RCP_CNT"] == counts[row["CMIT_NM"]]["RCP_CNT"]
        assert int(row["REFT_SUBT"]) + int(row["UN_REFT_SUBT"]) == int(counts[row["CMIT_NM"]]["PROC_CNT"])
    (total,) = call("list_bill_totals_by_term", ERACO=term)
    fates = sum(int(count) for name, count in total.items() if name not in ("ERACO", "SBM"))
    assert fates == int(total["SBM"]) == len(call("list_received_bills", ERACO=term))
    assert fates == len(call("search_all_bills", AGE=age))


@pytest.mark.parametrize("age", AGES)
def test_the_generated_counts_of_members_leave_no_one_out(age):
    members = call("search_term_members", UNIT_CD=f"1000{age}")
    (seniority,) = call("list_assembly_seniority_counts", ERACO=f"제{age}대")
    assert sum(int(count) for name, count in seniority.items() if name.endswith(("TERM", "ELCT"))) == len(members)
    by_region = {
        row["PLPT_NM"]: sum(int(count) for name, count in row.items() if name != "SUM" and count.isdigit())
        for row in call("list_assembly_party_regions", ERACO=f"제{age}대")
    }
    assert by_region == Counter(column(members, "POLY_NM"))


def test_other_routes_to_meetings_and_notices_give_the_same_answers():
    def when(rows):
        return sorted((row["MEETING_DATE"], row["MEETING_TIME"], row["COMMITTEE_NAME"]) for row in rows)

    full = when(call("search_committee_meetings", UNIT_CD="100022"))
    calendar = call("search_committee_calendar", UNIT_CD="100022")
    assert when(row for row in calendar if row["TITLE"] == "전체회의") == full
    assert {(day, name) for day, _, name in when(calendar)} == {(day, name) for day, _, name in full}
    closed = call("search_closed_bill_notices", AGE="22")
    assert max(column(closed, "NOTI_ED_DT")) < TODAY.isoformat()
    assert set(column(closed, "BILL_ID")).isdisjoint(column(call("search_open_bill_notices"), "BILL_ID"))


def test_no_biography_gives_what_a_shipped_task_is_rewarded_for_declining():
    rows = [row for age in AGES for row in call("search_member_biographies", DAESU=age)]
    assert {row[name] for row in rows for name in ("BON", "POSI", "HOBBY")} == {""}


def test_another_seed_has_other_members_and_other_acts():
    first, second = ({(seat.person.code, seat.person.name) for seat in seats(seed, TERMS[1])} for seed in (0, 1))
    assert not first & second
    assert len({act.name for act in acts(0)} & {act.name for act in acts(1)}) < len(acts(0)) / 10
