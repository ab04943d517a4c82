"""The real readers and specs on real replies."""

import json

import pytest

from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.dialects.records import project, sources
from kopa_env.dialects.registry import dialect_of, read_reply, tool_for

every_platform = pytest.mark.parametrize("platform", [name for name in Catalog().platform_names if name != "edmgr"])

PARTIAL = {
    # saved before the service gained or renamed fields
    "nzmimeepazxkubdpn_many.json",
    "nzmimeepazxkubdpn_one.json",
    "pharmacy_many_2017.xml",
    "district_air_old_names.xml",
    # cut down by whoever saved them
    "institutions_handmade.json",
    "nec_winner_rebuilt.json",
    "local_currency_truncated.json",
    "schoolInfo_reduced.xml",
    "mealServiceDietInfo_reduced.xml",
    # The service omits the fields that do not apply.
    "item_schedule_7875_many_rows.xml",
    "fnlttSinglAcnt_one.json",
    "fnlttSinglAcntAll_many.json",
    "service_eflaw_article.xml",
}


def entries(korean_apis, platform):
    folder = korean_apis / platform / "replies"
    listed = json.loads((folder / "index.json").read_text(encoding="utf-8"))
    assert listed
    return [(folder / entry["file"], entry) for entry in listed]


@every_platform
@pytest.mark.parametrize("told", ["its operation", "an unknown operation", "nothing"])
def test_every_reply_reads_as_its_index_says(kopa, korean_apis, platform, told):
    for path, entry in entries(korean_apis, platform):
        operation = {"its operation": entry["operation"], "an unknown operation": "noSuchOperation"}.get(told)
        flags = ["--operation", operation] if operation else []
        result = kopa("decode", path, "--platform", platform, "--status", entry["http_status"], "--json", *flags)
        read = json.loads(result.stdout)
        found = {name: read[name] for name in ("outcome", "error_class", "total")} | {"rows": len(read["rows"])}
        assert found == entry["expected"], path.name


@every_platform
def test_the_specs_fields_are_filled_from_the_saved_replies(korean_apis, platform):
    checked = 0
    for path, entry in entries(korean_apis, platform):
        tool = tool_for(Catalog().spec(platform), entry["operation"])
        if tool and entry["expected"]["outcome"] == "ok":
            result = read_reply(dialect_of(tool), HttpResponse(path.read_bytes()), tool)
            absent = [field for field in tool.fields if not sources(result.columns, field)]
            if path.name in PARTIAL:
                text = path.read_text(encoding="utf-8")
                assert [field for field in absent if f'"{field}"' in text or f"<{field}>" in text] == [], path.name
            else:
                assert absent == [], path.name
            if path.name != "district_air_old_names.xml":  # in which every field has its former name
                assert all(any(row) for row in project(result.columns, result.rows, list(tool.fields))), path.name
                checked += 1
    assert checked


def test_a_statute_is_a_row_per_article_under_its_heading(kopa, korean_apis):
    result = kopa("decode", korean_apis / "law/replies/service_eflaw_article.xml", "--platform", "law", "--json")
    [row] = json.loads(result.stdout)["rows"]
    assert (row["법종구분"], row["조문번호"], row["법령ID"]) == ("법률", "35", "001872")


def test_grouped_rows_keep_their_groups_title(kopa, korean_apis):
    result = kopa("decode", korean_apis / "opendart/replies/estkRs_groups.json", "--platform", "opendart", "--json")
    assert [row["title"] for row in json.loads(result.stdout)["rows"]][:2] == ["일반사항", "증권의종류"]
