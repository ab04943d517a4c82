"""Every real table, loaded and compared with its file as the standard library reads it."""

import csv
import gzip
from collections import Counter

import pytest

from kopa_env.mirror import manifest
from kopa_env.mirror.backend import open_mirror

pytestmark = pytest.mark.slow

RESHAPED = {
    "search_all_members": lambda rows: len({(row["MONA_CD"], row["HG_NM"]) for row in rows}),
    "search_legal_dong_codes": lambda rows: sum(not row["삭제일자"] for row in rows),
    "list_election_tallies": lambda rows: len({(row["sdName"], row["sggName"], row["wiwName"]) for row in rows}),
    "list_subway_station_locations": lambda rows: len({(row["역사_ID"].zfill(4), row["호선"]) for row in rows}),
}


@pytest.fixture(scope="module")
def real(kopa, korean_apis, tmp_path_factory):
    path = tmp_path_factory.mktemp("real") / "real.sqlite"
    result = kopa("mirror", "load", *korean_apis.glob("*/tables"), "--mirror", path)
    assert result.exit_code == 0, result.output
    assert "find no" not in result.output
    yield path
    path.unlink()


@pytest.fixture(scope="module")
def rows(korean_apis):
    def read(platform, *names):
        for name in names:
            with gzip.open(korean_apis / platform / "tables" / name, "rt", encoding="utf-8", newline="\n") as file:
                yield from csv.DictReader(line.replace("\r", "") for line in file)

    return read


def test_every_table_feeds_a_tool_or_has_a_reason(korean_apis):
    for folder in korean_apis.glob("*/tables"):
        shipped = manifest.shipped(folder.parent.name)
        used = {name for feed in shipped.tools.values() for name in feed.files}
        assert sorted([*used, *shipped.unmatched]) == sorted(path.name for path in folder.glob("*.csv.gz"))


def test_every_tool_has_as_many_rows_as_its_files(real, rows):
    expected = {
        name: RESHAPED.get(name, lambda found: sum(1 for _ in found))(rows(platform, *feed.files))
        for platform in manifest.shipped_names()
        for name, feed in manifest.shipped(platform).tools.items()
    }
    assert {held.tool: held.rows for held in open_mirror(real).summaries()} == expected
    assert [expected[name] for name in ("search_bills", "get_roll_call", "find_company")] == [60_925, 383_739, 112_175]


def test_a_roll_call_has_its_members_and_its_bill(real, rows, answer):
    members = {row["MONA_CD"]: row for row in rows("assembly", "members_20_22.csv.gz") if row["AGE"] == "22"}
    tallies = {row["BILL_ID"]: row for row in rows("assembly", "vote_tallies.csv.gz")}
    votes = {}
    for row in rows("assembly", "roll_calls_22.csv.gz"):
        member = members[row["MONA_CD"]]
        votes.setdefault(row["BILL_ID"], []).append((member["HG_NM"], member["POLY_NM"], row["RESULT_VOTE_MOD"]))
    for bill in list(votes)[::100]:
        found = answer(real, "get_roll_call", AGE="22", BILL_ID=bill)
        assert [(row["HG_NM"], row["POLY_NM"], row["RESULT_VOTE_MOD"]) for row in found] == votes[bill]
        tally = tallies[bill]["BILL_NO"], tallies[bill]["PROC_DT"].replace("-", "")
        assert {(row["BILL_NO"], row["VOTE_DATE"]) for row in found} == {tally}


def test_bills_are_found_by_either_joint_sponsor(real, rows, answer):
    bills = list(rows("assembly", "bills_22.csv.gz"))
    name = next(bill["RST_PROPOSER"] for bill in bills if "," in bill["RST_PROPOSER"]).split(",")[1]
    expected = [bill | {"PROPOSER": bill["RST_PROPOSER"]} for bill in bills if name in bill["RST_PROPOSER"]]
    assert answer(real, "search_bills", AGE="22", PROPOSER=name) == expected


def test_no_candidate_is_lost_in_a_row_of_tallies(real, rows, answer):
    tallies = answer(real, "list_election_tallies", sgId="20200415", sgTypecode="2")
    found = Counter(
        (row["sggName"], row[key], row[f"jd{key[3:]}"], row[f"dugsu{key[3:]}"])
        for row in tallies
        for key in row
        if key.startswith("hbj") and row[key]
    )
    file = rows("datago", "election_20200415_district_votes.csv.gz")
    assert found == Counter((row["sggName"], row["name"], row["jdName"], row["dugsu"]) for row in file)


@pytest.mark.parametrize(
    "address", ["경기도 수원시 장안구 파장동", "세종특별자치시 반곡동", "경상북도 울릉군 서면 남양리"]
)
def test_addresses_are_spelt_as_people_search_for_them(real, answer, address):
    assert [row["locatadd_nm"] for row in answer(real, "search_legal_dong_codes", locatadd_nm=address)] == [address]
