"""The starter scenarios on the real tables, with every result worked out again from the CSV files alone."""

import csv
import gzip
import json
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import pytest

from kopa_env import load_tasks
from kopa_rewards import Number, Record, SetOf

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def real(kopa, korean_apis, tmp_path_factory):
    """The flags that select the real tasks and their mirror."""
    folder = tmp_path_factory.mktemp("real")
    sources = [korean_apis / platform / "tables" for platform in ("assembly", "opendart")]
    assert kopa("mirror", "load", *sources, "--mirror", folder / "real.sqlite").exit_code == 0
    backend = ["--backend", f"mirror:{folder / 'real.sqlite'}"]
    built = kopa("tasks", "build", *backend, "--per-scenario", 20, "--out", folder / "real.jsonl", "--json")
    assert json.loads(built.stdout)["ungrounded"] == {}
    return ["--tasks", folder / "real.jsonl", *backend]


def test_only_the_oracle_solves_them(kopa, real):
    audit = json.loads(kopa("audit", *real, "--json").stdout)
    assert audit["oracle"]["tasks"] >= 200
    assert (audit["oracle"]["success"], audit["silent"]["success"]) == (1, 0)
    assert audit["first-page"]["tasks"] >= 20
    assert all(audit[name]["success"] <= 0.02 for name in ("first-page", "skip-lookup", "guess", "hedge"))


def test_they_cover_each_kind_of_chain(real):
    tasks = load_tasks(real[1])
    assert {junction.kind for task in tasks for junction in task.junctions} == {"SEQ", "FAN", "DRV"}
    assert max(task.cardinality for task in tasks) > 10_000
    assert {write.tool for task in tasks for write in task.writes} == {"add_to_watchlist", "save_table", "set_alert"}


def test_every_result_is_what_the_csv_files_say(real, korean_apis):
    files = Files(korean_apis)
    for task in load_tasks(real[1]):
        expected = getattr(files, task.scenario.replace("-", "_"))(task.plan.given)
        assert stored(task) == expected, task.question


def stored(task):
    if task.writes:
        [write] = task.writes
        return [sorted(value) if name == "rows" else value for name, value in write.args.items()]
    return [plain(part) for _, part in task.answer.fields] if isinstance(task.answer, Record) else [plain(task.answer)]


def plain(answer):
    if isinstance(answer, SetOf):
        return set(map(plain, answer.items))
    return Fraction(answer.rounded) if isinstance(answer, Number) else str(answer.value)


def one(items):
    [item] = set(items)
    return item


def top(counts, places=1):
    ranked = counts.most_common(places + 1)
    assert len({count for _, count in ranked}) == len(ranked), f"a tie: {ranked}"
    return ranked[:places]


class Files:
    """One method per scenario, named after it."""

    def __init__(self, root):
        @cache
        def read(name):
            [path] = root.glob(f"*/tables/{name}.csv.gz")
            with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
                return list(csv.DictReader(file))

        self.read = read
        party = {row["MONA_CD"]: row["POLY_NM"] for row in read("members_20_22") if row["AGE"] == "22"}
        self.in_favour = defaultdict(list)
        for vote in read("roll_calls_22"):
            if vote["RESULT_VOTE_MOD"] == "찬성":
                self.in_favour[vote["BILL_ID"]].append(vote["MONA_CD"])
        self.ayes = {bill: Counter(party.get(code, "") for code in codes) for bill, codes in self.in_favour.items()}

    def members(self, given):
        return [row for row in self.read("members_20_22") if row["AGE"] == given["term"]]

    def own_bills(self, given):
        code = one(row["MONA_CD"] for row in self.members(given) if row["HG_NM"] == given["who.HG_NM"])
        return [bill for bill in self.read(f"bills_{given['term']}") if code in bill["RST_MONA_CD"].split(",")]

    def passed(self, given):
        return [bill for bill in self.own_bills(given) if bill["PROC_RESULT"] in ("원안가결", "수정가결")]

    def tally(self, given):
        [row] = [r for r in self.read("vote_tallies") if (r["AGE"], r["BILL_NO"]) == ("22", given["bill.BILL_NO"])]
        return row

    def referred(self, given):
        wanted = given["committee.COMMITTEE"], given["committee.year"]
        return [b for b in self.read(f"bills_{given['term']}") if (b["COMMITTEE"], b["PROPOSE_DT"][:4]) == wanted]

    def firm(self, given):
        named = [row for row in self.read("corp_codes_all") if row["corp_name"] == given["firm.corp_name"]]
        return one((row["corp_code"], row["stock_code"]) for row in named if row["stock_code"].strip())

    def balance(self, given, year, account):
        wanted = self.firm(given)[0], year, given["basis.code"], "BS", account
        keys = ("corp_code", "bsns_year", "fs_div", "sj_div", "account_nm")
        rows = [row for row in self.read("fnlttSinglAcntAll") if tuple(row[key].strip() for key in keys) == wanted]
        return Fraction(one(row["thstrm_amount"] for row in rows))

    def member_busiest_committee(self, given):
        return list(*top(Counter(bill["COMMITTEE"] for bill in self.own_bills(given) if bill["COMMITTEE"])))

    def party_votes_for_member_bill(self, given):
        [bill] = self.passed(given)
        return [bill["PROPOSE_DT"], self.ayes[bill["BILL_ID"]][given["party.POLY_NM"]]]

    def ayes_for_member_bills(self, given):
        tallies = self.read("vote_tallies")
        ayes = [one(row["YES_TCNT"] for row in tallies if row["BILL_ID"] == b["BILL_ID"]) for b in self.passed(given)]
        return [sum(map(int, ayes))]

    def party_votes_by_bill_number(self, given):
        tally = self.tally(given)
        return [tally["PROC_DT"], self.ayes[tally["BILL_ID"]][given["party.POLY_NM"]]]

    def city_members_in_favour(self, given):
        tally = self.tally(given)
        local = {r["MONA_CD"]: r["HG_NM"] for r in self.members({"term": "22"}) if given["city.city"] in r["ORIG_NM"]}
        return [{name for code, name in local.items() if code in self.in_favour[tally["BILL_ID"]]}, tally["PROC_DT"]]

    def committee_bills_in_year(self, given):
        return [len(self.referred(given))]

    def committee_top_sponsor(self, given):
        leads = [bill["RST_MONA_CD"] for bill in self.referred(given)]
        [(code, _)] = top(Counter(lead for lead in leads if len(lead) == 8))
        return list(one((row["HG_NM"], row["BTH_DATE"]) for row in self.members(given) if row["MONA_CD"] == code))

    def month_busiest_committee(self, given):
        bills = [bill for bill in self.read(f"bills_{given['term']}") if bill["PROPOSE_DT"][:7] == given["month.month"]]
        return list(*top(Counter(bill["COMMITTEE"] for bill in bills if bill["COMMITTEE"])))

    def watch_member_passed_bills(self, given):
        return [given["list"], [bill["BILL_NO"] for bill in self.passed(given)]]

    def save_ayes_by_party(self, given):
        ayes = self.ayes[self.tally(given)["BILL_ID"]]
        return [
            given["table"],
            sorted([party, str(count)] for party, count in ayes.items() if party not in ("", "무소속")),
        ]

    def balance_sheet_item(self, given):
        return [round(self.balance(given, given["year"], given["account"]) / 10**8, 1)]

    def debt_ratio_change(self, given):
        years = given["years.earlier"], given["years.later"]
        before, after = (self.balance(given, y, "부채총계") / self.balance(given, y, "자본총계") for y in years)
        return [round((after - before) * 100, 2)]

    def alert_on_balance_sheet_item(self, given):
        return [self.firm(given)[1], "below", str(self.balance(given, given["year"], given["account"]))]
