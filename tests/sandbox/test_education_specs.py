"""The education specs and code lists against what is known of the real services."""

import csv
import gzip
import json

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.invented.common.regions import DISTRICTS
from kopa_env.sandbox.invented.education.offices import OFFICE_CODES, district_office
from kopa_env.sandbox.invented.education.trades import FIELDS, MAJOR_FIELDS

# Names that the catalog lacks. The pass rates' jmCd is in the platform's facts; the rest are from public clients.
CLASSES = {f"NCS_{level}_{part}" for level in ("LCLAS", "MCLAS", "SCLAS", "SUBD") for part in ("CD", "CDNM")}
ELSEWHERE = {
    "InquiryQualPassRateSVC/getList": {"jmCd"},
    "InquiryExameeAbdSVC/getList": {"pageNo", "numOfRows"},
    "InquiryRecptScoreDistSVC/getList": {"pageNo", "numOfRows"},  # assumed, from its sister above
    "InquirySeriesUdeptSVC/getList": {"udeptcd", "udeptnm", "seriescd", "seriesnm"},
    "InquiryQualRelaPtcondSVC/getArtlList": {"implYy", "reportGb", "reportGbCdNm", "givecnt", "giveNotcnt"},
    "InquiryQualRelaPtcondSVC/getQualTimeList": {
        *("jmNm", "grdNm", "statisYy", "pageNo", "numOfRows"),
        *(f"{span}AcquAvgTermDays" for span in ("accum", "yy1", "yy2", "yy3")),
    },
    "openQst/getOpenQstList": {
        *("qualgbCd", "seriesCd", "jmCd", "jmNm", "artlSeq", "title", "modDttm", "pageNo", "numOfRows"),
    },
    "ncsStudyModule/openapi21": {"learnModulSeq", "learnModulName"},
    **{f"hrdkapi/NCS00{n}": CLASSES | {"NCS_DEGR", "USG_YN"} for n in (1, 2, 3, 4)},
}
ECHOED = {"MLSV_FROM_YMD", "MLSV_TO_YMD"}


@pytest.mark.parametrize("platform", ["neis", "edmgr", "hrdk"])
def test_the_specs_match_the_catalog(korean_apis, platform):
    catalog = json.loads((korean_apis / platform / "catalog.json").read_text(encoding="utf-8"))
    operations = {operation["id"]: operation for operation in catalog["operations"]}
    tools = {tool.operation: tool for tool in Catalog().spec(platform).tools}
    assert {name for name, op in operations.items() if op["fields"]} <= tools.keys()
    for name, tool in tools.items():
        operation, extra = operations[name], ELSEWHERE.get(name, set())
        params = {param["name"]: param for param in operation["params"] + catalog.get("common_params", [])}
        fields = {field["name"] for field in operation["fields"]}
        sent = {*tool.params, *(tool.paging.params if tool.paging else ())}
        assert tool.wire.path == operation["path"]
        assert (tool.wire.base_url or tool.platform.base_url).endswith(operation.get("host", ""))
        assert sent - extra <= params.keys(), name
        assert fields - ECHOED <= tool.fields.keys() <= fields | extra, name
        assert bool(tool.paging) >= ("pageNo" in params), name
        assert all(
            tool.params[p["name"]].required for p in operation["params"] if p["required"] and p["name"] in tool.params
        )
        assert {p["name"] for p in operation["params"] if p["required"]} <= sent, name


def test_offices_and_job_fields_are_the_real_ones(korean_apis):
    def table(path):
        with gzip.open(korean_apis / path, "rt", encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    schools = table("neis/tables/schools.csv.gz")
    assert {district_office(district) for district in DISTRICTS} <= {school["JU_ORG_NM"] for school in schools}
    offices = {(OFFICE_CODES[district.province.short], district.province.name) for district in DISTRICTS}
    assert offices <= {(school["ATPT_OFCDC_SC_CODE"], school["LCTN_SC_NM"]) for school in schools}
    real = table("hrdk/tables/technical_qualification_items.csv.gz")
    assert {(field.code, field.name, MAJOR_FIELDS[field.code[:2]]) for field in FIELDS} == {
        (item["mdobligfldcd"], item["mdobligfldnm"], item["obligfldnm"]) for item in real
    }
