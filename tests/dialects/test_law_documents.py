"""The law service's nested replies. Their shapes are those that public clients read, and their values are invented."""

import pytest

from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import HttpResponse
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import dialect_of, read_reply, tool_for

CATALOG = Catalog()


def read(name, body):
    tool = CATALOG.tool(name)
    return read_reply(dialect_of(tool), HttpResponse(body.encode()), tool)


@pytest.mark.parametrize(
    ("name", "body", "fields", "rows", "total"),
    [
        (  # Its count is of headings, not of rows.
            "list_related_statutes",
            "<lsRltSearch><검색결과개수>1</검색결과개수><법령><기준법령명>갑법</기준법령명>"
            "<관련법령><관련법령명>을법</관련법령명></관련법령><관련법령><관련법령명>병법</관련법령명></관련법령>"
            "</법령></lsRltSearch>",
            "기준법령명 관련법령명",
            [("갑법", "을법"), ("갑법", "병법")],
            None,
        ),
        ("list_related_statutes", "<lsRltSearch><검색결과개수>0</검색결과개수></lsRltSearch>", "관련법령명", [], 0),
        (
            "list_statute_article_history",
            "<LawService><totalCnt>7</totalCnt><법령ID>000001</법령ID><law><법령정보><공포번호>12</공포번호></법령정보>"
            "<조문정보><변경사유>제정</변경사유></조문정보></law></LawService>",
            "법령ID 공포번호 변경사유",
            [("000001", "12", "제정")],
            7,
        ),
        (
            "get_statute_translation",
            "<Law><InfSection><lsId>000001</lsId></InfSection><JoSection><Jo><joCts>One</joCts></Jo></JoSection></Law>",
            "lsId joCts",
            [("000001", "One")],
            None,
        ),
        (
            "get_statute_comparison",
            "<OldAndNewService><구조문_기본정보><법령일련번호>1</법령일련번호></구조문_기본정보>"
            "<신조문_기본정보><법령일련번호>2</법령일련번호></신조문_기본정보>"
            '<구조문목록><조문 no="1">가</조문><조문 no="2">나</조문></구조문목록></OldAndNewService>',
            "법령일련번호 구조문_기본정보.법령일련번호 구조문목록.조문",
            [("2", "1", "가\n나")],
            None,
        ),
    ],
)
def test_rows_take_the_values_of_their_heading(name, body, fields, rows, total):
    result = read(name, body)
    assert result.error_class is None
    assert (project(result.columns, result.rows, fields.split()), result.total) == (rows, total)


@pytest.mark.parametrize("name", ["get_statute_translation", "get_statute_comparison", "list_statute_article_history"])
def test_a_notice_is_no_document(name):
    assert read(name, "<Law><message>down</message></Law>").outcome == "error"


def test_a_target_means_the_usual_service_unless_the_mobile_one_is_named():
    spec = CATALOG.spec("law")
    assert tool_for(spec, "lawSearch.do target=prec").name == "search_precedents"
    assert tool_for(spec, "lawSearch.do target=prec mobileYn=Y").name == "search_precedents_mobile"
    assert tool_for(spec, "lawSearch.do") is None
