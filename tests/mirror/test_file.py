"""The mirror's file: its digest, its date, and that nothing is lost. All rows here are invented."""

import datetime as dt
import json
import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from kopa_env.catalog import Catalog
from kopa_env.mirror.backend import open_mirror
from kopa_env.support.errors import KopaError

CORPS = "corp_code,corp_name\n00126381,가람전자\n00999001,나래물산\n"
BILLS = "BILL_ID,AGE,RST_PROPOSER\nA,21,한서윤\nB,22,오다온\n"
CATALOG = Catalog()


def source(path):
    with closing(open_mirror(path)) as backend:
        return backend.source


def test_the_digest_names_the_contents_alone(load, tmp_path, path, monkeypatch):
    load(CORPS)
    load(BILLS, tool="search_bills")
    other = tmp_path / "다른 폴더 #1?" / "copy.sqlite"
    monkeypatch.setattr("kopa_env.mirror.load.today_in_korea", lambda: dt.date(2031, 1, 1))
    load(BILLS, tool="search_bills", name="bills.txt", mirror=other)
    load(CORPS.replace("가람", "가림"), mirror=other)
    assert source(other) != source(path)
    load("회사명;고유번호\r\n가람전자;00126381\r\n나래물산;00999001\r\n".encode("cp949"), mirror=other)
    assert source(other) == source(path)
    assert open_mirror(other).today == dt.date(2031, 1, 1)


def test_files_give_one_table_in_any_order_and_by_appending(kopa, load, answer, tmp_path, path):
    pieces = {"a.csv": "corp_code\n00000001\n00000001\n", "b.csv": "corp_code\n00000002\n"}
    for name in ("b.csv", "a.csv", "b.csv"):
        load(pieces[name], "--append", name=name)
    assert [row["corp_code"][-1] for row in answer(path, "find_company")] == ["1", "1", "2"]
    at_once = tmp_path / "once.sqlite"
    kopa("mirror", "load", tmp_path / "b.csv", tmp_path / "a.csv", "--tool", "find_company", "--mirror", at_once)
    assert source(at_once) == source(path)
    assert "do not both have corp_name" in load(CORPS, "--append").output


def test_a_date_that_was_set_stays(load, path):
    load(CORPS, "--date", "2024-02-29")
    load(BILLS, tool="search_bills")
    assert open_mirror(path).today == dt.date(2024, 2, 29)


def test_what_has_no_data_is_withdrawn(kopa, load, path):
    load(BILLS, "--derive", "PROPOSER=RST_PROPOSER", tool="search_bills")
    backend = open_mirror(path)
    tool = backend.offer(CATALOG.tool("search_bills"))
    assert list(tool.fields) == ["BILL_ID", "RST_PROPOSER", "PROPOSER", "AGE"]
    assert list(tool.params) == ["AGE", "BILL_ID", "PROPOSER"]
    assert backend.offer(CATALOG.tool("get_roll_call")) is None
    (shown,) = json.loads(kopa("mirror", "show", path, "--json").stdout)["tables"]
    assert (shown["tool"], shown["rows"]) == ("search_bills", 2)
    assert "COMMITTEE" in shown["missing_params"]
    assert "search_bills: 2 rows" in kopa("mirror", "show", path).output


def test_a_required_parameter_needs_a_column(load, answer, path):
    content = "의안,BILL_NO\nA,7\n"
    assert "requires AGE" in load(content, tool="search_bills").output
    load(content, "--set", "AGE=21", "--set", "COMMITTEE=');--", "--rename", "의안=BILL_ID", tool="search_bills")
    assert answer(path, "search_bills", AGE="21") == [
        {"BILL_ID": "A", "BILL_NO": "7", "COMMITTEE": "');--", "AGE": "21"}
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--derive", "corp_eng_name=nothing_here"), "no such column: nothing_here"),
        (("--derive", "corp_eng_name=random()"), "not authorized"),
        (("--derive", "corp_eng_name=iif(_row = 1, 'x', json(corp_name))"), "malformed JSON"),
        (("--set", "colour=red"), "find_company has no field colour"),
        (("--rename", "corp_name=colour"), "find_company has no field colour"),
        (("--rename", "이름=corp_name"), "no header '이름'"),
        (("--form", "stock_code=000000"), "no column holds that field"),
        (("--form", "corp_code=eight"), "a form is"),
        (("--set", "colour"), "is not FIELD=VALUE"),
    ],
)
def test_a_failed_load_leaves_the_mirror_as_it_was(load, path, flags, message):
    load(CORPS)
    before = path.read_bytes()
    result = load(CORPS.replace("가람", "가림"), *flags)
    assert result.exit_code
    assert message in result.output
    assert path.read_bytes() == before
    assert not list(path.parent.glob("*.tmp"))


def test_an_open_backend_never_serves_other_contents(load, path):
    load(CORPS)
    backend = open_mirror(path)
    sent = pickle.dumps(backend)
    tool = CATALOG.tool("find_company")
    assert pickle.loads(sent).offer(tool)
    load(CORPS.replace("가람", "가림"))
    assert backend.call(backend.offer(tool), {}).rows[0] == ("00126381", "가람전자")
    with pytest.raises(KopaError, match=f"was {backend.source} when it was opened"):
        pickle.loads(sent).offer(tool)


@pytest.mark.parametrize("kind", ["text", "empty", "database", "later", "cut"])
def test_other_files_are_refused_and_never_overwritten(kopa, load, path, kind):
    if kind in ("later", "cut"):
        load(CORPS)
    if kind in ("database", "later"):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 2")
    else:
        path.write_bytes(path.read_bytes()[:5000] if kind == "cut" else b"notes" if kind == "text" else b"")
    message = {"later": "format 2", "cut": "damaged"}.get(kind, "is not a mirror")
    before = path.read_bytes()
    with pytest.raises(KopaError, match=message):
        open_mirror(path)
    assert message in load(CORPS).output
    assert message in kopa("mirror", "pull", "find_company", "--backend", "sandbox", "--mirror", path).output
    assert path.read_bytes() == before


def test_a_link_and_the_files_mode_survive(load, answer, tmp_path, path):
    load(CORPS)
    path.chmod(0o600)
    (link := tmp_path / "link").symlink_to(path)
    load(BILLS, tool="search_bills", mirror=link)
    assert len(answer(path, "search_bills", AGE="21")) == 1
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_loads_at_the_same_time_all_land(tmp_path, path):
    (file := tmp_path / "rows.csv").write_text("BILL_ID,AGE\n" + "".join(f"B{n},21\n" for n in range(30_000)))
    tools = ["search_all_bills", "search_bills", "search_vote_tallies"]
    command = [sys.executable, "-c", "from kopa_launch.cli import main; main()", "mirror", "load", file]
    loads = [subprocess.Popen([*command, "--mirror", path, "--tool", tool]) for tool in tools]
    assert [process.wait() for process in loads] == [0, 0, 0]
    assert [(held.tool, held.rows) for held in open_mirror(path).summaries()] == [(tool, 30_000) for tool in tools]


def test_a_path_under_an_unknown_users_home_is_reported(kopa):
    assert "no such mirror" in kopa("mirror", "show", "~no-such-user/real.sqlite").stderr
