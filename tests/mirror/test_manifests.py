"""Folders and manifests, on invented rows."""

import pytest

from kopa_env.catalog import Catalog
from kopa_env.mirror import manifest
from kopa_env.mirror.units import plain

MANIFEST = """
format: 1
date: 2025-01-31
tools:
  get_roll_call:
    files: votes.csv.gz
    joins:
      member: {files: members.csv, on: [AGE, MONA_CD]}
    derive: {HG_NM: member.이름}
"""


@pytest.fixture
def run(kopa, tmp_path, path):
    folder = tmp_path / "tables"
    folder.mkdir()
    (folder / "votes.csv").write_text("BILL_ID,AGE,MONA_CD,표결\nA,22,M1,찬성\nA,22,M2,반대\n", encoding="utf-8")

    def load(text=MANIFEST, members="AGE,MONA_CD,이름\n21,M2,오다온\n22,M1,한서윤\n"):
        (folder / "members.csv").write_text(members, encoding="utf-8")
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        return kopa("mirror", "load", folder, "--manifest", tmp_path / "mine.yaml", "--mirror", path)

    return load


def test_a_vote_whose_member_is_missing_is_kept(run, answer, path):
    output = run().output
    assert "1 rows find no member" in output
    assert "its today is 2025-01-31" in output
    votes = answer(path, "get_roll_call", AGE="22", BILL_ID="A")
    assert [(vote["HG_NM"], vote["RESULT_VOTE_MOD"]) for vote in votes] == [("한서윤", "찬성"), ("", "반대")]


def test_a_join_may_not_multiply_rows(run, path):
    result = run(members="AGE,MONA_CD,이름\n22,M1,한서윤\n22,M1,한서연\n")
    assert "members.csv has several with AGE, MONA_CD = 22, M1" in result.output
    assert not path.exists()


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        ("    query: DELETE FROM own", "failed"),
        ("    where: 1); ATTACH 'other.sqlite' AS other; --", "failed"),
        ("    where: load_extension('x')", "failed"),
        ("    where: AGE = '99'", "no column has values"),
        ("    colour: red", "line 10: tools.get_roll_call.colour"),
        ("  search_bills: {files: bills.csv}", "lacks bills.csv"),
        ("  search_bills: {files: members.csv, rename: {x: y}}", "no header 'x'"),
        ("  search_bils: {files: votes.csv}", "did you mean search_bills"),
    ],
)
def test_a_fault_anywhere_loads_nothing(run, path, addition, message):
    result = run(MANIFEST + addition)
    assert result.exit_code == 1
    assert message in result.output
    assert not path.exists()


def test_a_folder_loads_what_the_shipped_manifests_find(kopa, answer, tmp_path, path):
    assert "no manifest finds its files" in kopa("mirror", "load", tmp_path, "--mirror", path).output
    (tmp_path / "members_20_22.csv").write_text("AGE,MONA_CD,HG_NM\n21,M1,한서윤\n", encoding="utf-8")
    (tmp_path / "bills_20.csv").write_text("BILL_ID,AGE\nA,20\n")
    output = kopa("mirror", "load", tmp_path, "--mirror", path).output
    assert "search_bills is not loaded" in output
    assert answer(path, "search_term_members", UNIT_CD="100021") == [
        {"MONA_CD": "M1", "HG_NM": "한서윤", "UNIT_CD": "100021", "UNIT_NM": "제21대"}
    ]


@pytest.mark.parametrize("platform", manifest.shipped_names())
def test_a_shipped_manifest_fits_its_spec_and_is_dated(platform):
    tools = {tool.name: tool for tool in Catalog().spec(platform).tools}
    shipped = manifest.shipped(platform)
    for name, feed in shipped.tools.items():
        columns = {*tools[name].fields, *map(tools[name].column_of, tools[name].params)}
        assert {*feed.derive, *feed.constants, *feed.rename.values()} <= columns
        assert feed.date or shipped.date
    known = {plain(field) for tool in tools.values() for field in tool.fields}
    known |= {plain(f"{name}.{field}") for name, tool in tools.items() for field in tool.fields}
    known |= {plain(word) for feed in shipped.tools.values() for word in (feed.query or "").replace(",", " ").split()}
    named = [*shipped.headers, *(name for names in shipped.spellings.values() for name in names)]
    assert [name for name in named if plain(name) not in known] == []
    assert {*shipped.with_totals, *shipped.downloads} <= tools.keys()
