"""`kopa mirror pull` against the world server, over real HTTP."""

import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from kopa_env import load_tasks
from kopa_env.catalog import Catalog
from kopa_env.mirror.backend import open_mirror
from kopa_env.sandbox.server import WorldServer
from kopa_env.sandbox.worlds import sandbox
from loopback import serving

pytestmark = pytest.mark.slow

KEY = "sentinel-9f3k2x7q"
CATALOG = Catalog()
WORLD = sandbox()  # Opened now, so that the tests' empty data folders share the tables that are already built.
BILLS = ("search_bills", "--args", '{"AGE": 21}')


class Service:
    """The sandbox, which notes the pages that it gives and lets a test change them."""

    def __init__(self):
        self.pages = []
        self.change = lambda result, args, window: result

    def call(self, tool, args, window=None):
        result = self.change(WORLD.call(tool, args, window), args, window)
        self.pages.append((tool.name, dict(args), window and window.offset))
        return result


@pytest.fixture
def service(tmp_path, monkeypatch):
    service = Service()
    settings = {"HOME": tmp_path / "home", "PER_SECOND": 100_000, "BACKOFF": 0.0001, "ATTEMPTS": 20}
    with serving(WorldServer(fault_rate=0.2, key=KEY, catalog=CATALOG, backend=service)) as service.server:
        for name, value in settings.items():
            monkeypatch.setenv(f"KOPA_{name}", str(value))
        for variable, url in service.server.urls.items():
            monkeypatch.setenv(variable, url)
            monkeypatch.setenv(variable.replace("_URL", "_KEY"), KEY)
        yield service


@pytest.fixture
def pull(kopa, service, path):
    return lambda *args, mirror=path: kopa("mirror", "pull", *args, "--mirror", mirror)


def truth(name, **args):
    return WORLD.call(CATALOG.tool(name), args).records()


def offsets(service):
    return [offset for _, _, offset in service.pages]


def every_offset():
    expected = list(range(0, len(truth("search_bills", AGE="21")), 1000))
    assert len(expected) > 4
    return expected + expected[:-1]  # The pages before the last are read again.


def test_the_mirror_then_answers_as_the_sandbox_does(pull, service, answer, tmp_path, path):
    outputs = [pull(*BILLS).output, pull("find_company", "search_schools", "list_statistic_tables").output]
    outputs.append(pull("search_statutes").output)
    assert service.server.faults
    bill = truth("search_bills", AGE="21")[7]
    for name, args in [
        ("search_bills", {"AGE": "21"}),
        ("search_bills", {"AGE": "21", "PROPOSER": bill["RST_PROPOSER"], "COMMITTEE": bill["COMMITTEE"]}),
        ("find_company", {"corp_name": "전자"}),
        ("search_schools", {"SCHUL_KND_SC_NM": "중학교"}),
        ("list_statistic_tables", {}),
        ("search_statutes", {"query": "시행령"}),
    ]:
        assert answer(path, name, **args) == truth(name, **args) != []
    assert not any(KEY in output for output in outputs)
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert not list(tmp_path.glob(".*.pull"))


def test_arguments_that_are_not_echoed_become_columns(pull, answer, path):
    terms = ["제21대", "제22대"]
    pull("list_committee_bill_counts", *(f'--args={{"ERACO": "{term}"}}' for term in terms))
    for term in terms:
        expected = truth("list_committee_bill_counts", ERACO=term)
        assert answer(path, "list_committee_bill_counts", ERACO=term) == expected != []


def test_a_column_drives_one_call_for_each_value(pull, service, answer, path):
    service.change = lambda result, args, window: (
        result if "BILL_ID" in args else replace(result, rows=result.rows[:3], total=3)
    )
    pull("search_vote_tallies", "--args", '{"AGE": 21}', "--args", '{"AGE": 22}')
    bills = [row["BILL_ID"] for row in truth("search_vote_tallies", AGE="22")[:3]]
    service.pages.clear()
    assert (
        pull("get_roll_call", "--args", '{"AGE": 22}', "--each", "BILL_ID=search_vote_tallies.BILL_ID").exit_code == 0
    )
    assert [args["BILL_ID"] for _, args, _ in service.pages] == bills
    for bill in bills:
        args = {"AGE": "22", "BILL_ID": bill, "RESULT_VOTE_MOD": "찬성"}
        assert answer(path, "get_roll_call", **args) == truth("get_roll_call", **args) != []


def test_pulling_again_replaces_only_the_same_arguments(pull, service, answer, tmp_path, path):
    first, second = (("search_term_members", "--args", json.dumps({"UNIT_CD": code})) for code in (100021, 100022))
    other = tmp_path / "other.sqlite"
    pull(*first), pull(*second), pull(*second, mirror=other), pull(*first, mirror=other)
    assert open_mirror(path).source == open_mirror(other).source
    service.change = lambda result, args, window: replace(result, rows=result.rows[:2], total=2)
    pull(*first)
    assert answer(path, "search_term_members", UNIT_CD="100021") == truth("search_term_members", UNIT_CD="100021")[:2]
    assert answer(path, "search_term_members", UNIT_CD="100022") == truth("search_term_members", UNIT_CD="100022")


def test_overlapping_pulls_store_a_row_once(pull, answer, path):
    name = "search_sitting_members"
    women, party = '{"SEX_GBN_NM": "여"}', json.dumps({"POLY_NM": truth(name)[0]["POLY_NM"]})
    pull(name, "--args", women), pull(name, "--args", party), pull(name, "--args", women)
    for args in (json.loads(women), json.loads(party)):
        assert sorted(map(str, answer(path, name, **args))) == sorted(map(str, truth(name, **args)))
    pull(name)
    assert answer(path, name) == truth(name)
    assert "already holds these rows" in pull(name, "--args", women).output


def test_a_spent_budget_stops_it_and_it_goes_on(pull, service, answer, path, monkeypatch):
    monkeypatch.setenv("KOPA_ASSEMBLY_PER_DAY", "4")
    stopped = pull(*BILLS)
    assert (stopped.exit_code, service.server.requests, path.exists()) == (1, 4, False)
    assert "budget for assembly is spent" in stopped.output
    assert service.pages
    monkeypatch.delenv("KOPA_ASSEMBLY_PER_DAY")
    assert pull(*BILLS).exit_code == 0
    assert offsets(service) == every_offset()
    assert answer(path, "search_bills", AGE="21") == truth("search_bills", AGE="21")


def test_it_goes_on_after_kill_9(pull, service, answer, tmp_path, path):
    reached, killed = threading.Event(), threading.Event()

    def stall(result, args, window):
        if window.offset == 3000:
            reached.set()
            killed.wait(60)
        return result

    service.change = stall
    main = "from kopa_launch.cli import main; main()"
    with subprocess.Popen([sys.executable, "-c", main, "mirror", "pull", *BILLS, "--mirror", path]) as process:
        try:
            assert reached.wait(120)
            assert "another pull" in pull(*BILLS).output
        finally:
            process.kill()
    killed.set()
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert pull(*BILLS).exit_code == 0
    assert sorted(offsets(service)) == sorted([*every_offset(), 3000])  # The page in flight never arrived.
    assert answer(path, "search_bills", AGE="21") == truth("search_bills", AGE="21")


def test_pages_of_a_table_that_has_changed_are_not_mixed(pull, service, answer, path, monkeypatch):
    def as_of_yesterday(result, args, window):
        return replace(result, rows=result.rows[::-1], total=result.total + 1)

    service.change = as_of_yesterday
    monkeypatch.setenv("KOPA_ASSEMBLY_PER_DAY", "4")
    assert pull(*BILLS).exit_code == 1
    assert service.pages
    monkeypatch.delenv("KOPA_ASSEMBLY_PER_DAY")
    service.change = lambda result, args, window: result
    assert pull(*BILLS).exit_code == 0
    assert answer(path, "search_bills", AGE="21") == truth("search_bills", AGE="21")


def test_a_refused_call_is_reported_and_the_others_are_stored(pull, service, answer, path):
    name = "list_committee_bill_counts"
    service.change = lambda result, args, window: (
        replace(result, error_class="bad_request", code="ERROR-300") if args["ERACO"] == "제21대" else result
    )
    assert "every call was refused" in pull(name, "--args", '{"ERACO": "제21대"}').output
    output = pull(name, "--args", '{"ERACO": "제21대"}', "--args", '{"ERACO": "제22대"}').output
    assert '{"ERACO": "제21대"}: refused, and not stored' in output
    assert answer(path, name, ERACO="제22대") == truth(name, ERACO="제22대")


def test_a_bad_key_or_no_rows_stores_nothing(pull, path, monkeypatch):
    assert "no rows for these arguments" in pull("search_bills", "--args", '{"AGE": 99}').output
    monkeypatch.setenv("KOPA_ASSEMBLY_KEY", "another-key-123")
    assert ": auth: " in pull(*BILLS).output
    assert not path.exists()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("list_party_seats", "search_bills"), "search_bills requires AGE"),
        (("search_bills", "--args", '{"AGE": 21, "pSize": 5}'), "cannot be pulled with pSize"),
        (("search_bills", "--args", "[21]"), "must be a JSON object"),
        (("search_bills", "--each", "AGE=search_vote_tallies.AGE"), "has no table for search_vote_tallies"),
        (("get_company", "--each", "corp_code=find_company.code"), "find_company has no code"),
        (("find_company",), "has find_company from files"),
        (("find_nearest_air_stations",), "no table to pull"),
        (
            ("list_buybacks", "--args", '{"corp_code": "00126381", "bgn_de": "20240101", "end_de": "20241231"}'),
            "the rows do not show what bgn_de is compared with",
        ),
    ],
)
def test_a_pull_that_cannot_work_spends_nothing(pull, load, service, args, message):
    load("corp_code\n00126381\n")
    result = pull(*args)
    assert (result.exit_code, service.server.requests) == (1, 0)
    assert message in result.output


def test_replace_drops_loaded_rows(pull, load, answer, path):
    load("corp_code\n00126381\n")
    pull("find_company", "--replace")
    assert answer(path, "find_company") == truth("find_company")


def test_a_plain_pull_of_kdic_grounds_its_scenarios(kopa, tmp_path, path):
    scenarios = {task.scenario for task in load_tasks("bench") if set(task.platforms) == {"kdic"}}
    assert len(scenarios) == 8
    tools = [tool.name for tool in CATALOG.spec("kdic").tools]
    assert kopa("mirror", "pull", *tools, "--backend", "sandbox", "--mirror", path).exit_code == 0
    flags = "--scenarios", "bench", "--pool", 3, "--backend", f"mirror:{path}", "--out", tmp_path / "tasks.jsonl"
    assert kopa("tasks", "build", *flags, *(f"--only={name}" for name in scenarios)).exit_code == 0
    assert {task.scenario for task in load_tasks(tmp_path / "tasks.jsonl")} == scenarios
