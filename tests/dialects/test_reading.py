"""Envelopes and hostile bodies that the saved replies do not show. The rows are invented."""

import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.dialects import trees
from kopa_env.dialects.dialect import HttpResponse, WireCall
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import DIALECTS, read_reply
from kopa_env.specs.spec import Platform, Tool, Wire

ROW = {"a": "1", "b": "둘"}
OK = {"resultCode": "00"}
every_dialect = pytest.mark.parametrize("dialect", DIALECTS)


def read(dialect, body, status=200, tool=None):
    raw = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
    return read_reply(DIALECTS[dialect], HttpResponse(raw, status), tool)


def imported(fields=(), **wire):
    platform = Platform(name="own", title="", base_url="http://127.0.0.1:9", dialect="rest")
    known = dict.fromkeys(fields, "")
    return Tool(
        name="t", platform=platform, operation="t", description="", attested="imported", wire=Wire(**wire), fields=known
    )


@pytest.mark.parametrize(
    ("dialect", "body", "rows", "total"),
    [
        ("datago", {"response": {"header": OK, "body": {"items": {"item": ROW}, "totalCount": 1}}}, 1, 1),
        ("datago", {"response": {"header": OK, "body": {"items": "", "totalCount": 0}}}, 0, 0),
        ("datago", {"response": {"header": OK, "body": {"items": {}, "totalCount": "0"}}}, 0, 0),
        ("datago", {"response": {"header": OK, "body": {"items": {"item": []}}}}, 0, None),
        ("datago", {"response": {"header": OK, "body": {"items": [{"item": ROW}, {"item": ROW}]}}}, 2, None),
        ("datago", {"response": {"header": OK, "body": {"item": ROW}}}, 1, None),
        ("datago", {"getCompanyList": {"header": {"code": "00"}, "item": [ROW], "totalCount": 9}}, 1, 9),
        ("datago", {"getCompanyList": {"header": {"renamed": "00"}, "item": ROW}}, 1, None),
        ("datago", {"getCompanyList": {"header": {"resultCode": "03"}}}, 0, None),
        ("datago", {"currentCount": 1, "data": [ROW], "matchCount": 4, "totalCount": 90}, 1, 4),
        ("datago", "<r><dataInfo><code>000</code><totCnt>3</totCnt></dataInfo><row><a>1</a><b>둘</b></row></r>", 1, 3),
        ("datago", "<r><dataInfo><code>000</code></dataInfo><data><row><a>1</a><b>둘</b></row></data></r>", 1, None),
        ("datago", "<r><dataInfo><code>002</code></dataInfo></r>", 0, None),
        ("datago", {"S": [{"head": [{"totalCount": 8}, {"RESULT": {"resultCode": "INFO-0"}}]}, {"row": [ROW]}]}, 1, 8),
        ("seoul", {"SeoulRtd.citydata_ppltn": [ROW], "RESULT": {"RESULT.CODE": "INFO-000"}}, 1, None),
        ("seoul", {"list_total_count": 1, "RESULT": {"RESULT.CODE": "INFO-000"}, "CITYDATA": ROW}, 1, 1),
        ("seoul", {"errorMessage": {"code": "INFO-000", "total": 2}, "realtimePositionList": [ROW]}, 1, 2),
        ("ex", {"code": "SUCCESS", "count": 2, "unitLists": [ROW, ROW]}, 2, 2),
        ("ex", "<data><code>SUCCESS</code><count>7</count><list><a>1</a><b>둘</b></list></data>", 1, 7),
        ("dart", "<result><status>000</status><message/><a>1</a><b>둘</b></result>", 1, None),
        ("dart", "<result><status>000</status><list><a>1</a><b>둘</b></list></result>", 1, None),
        (
            "edmgr",
            {"resultData": [{"a": 1, "b": "둘"}], "msgCd": "200 (성공)", "msgCn": "[조회건수 : 1,652 건]"},
            1,
            1652,
        ),
        ("edmgr", {"msgCd": "200 (성공)", "msgCn": "[조회건수 : 0 건]"}, 0, 0),
        ("law", {"PrecSearch": {"totalCnt": "2", "prec": [ROW, ROW]}}, 2, 2),
        ("law", {"LawSearch": {"totalCnt": "0", "page": "1"}}, 0, 0),
    ],
)
def test_envelopes(dialect, body, rows, total):
    result = read(dialect, body)
    assert (result.error_class, result.records(), result.total) == (None, [ROW] * rows, total)


@pytest.mark.parametrize(
    ("dialect", "status", "body", "error_class"),
    [
        ("datago", 200, {"header": {"resultCode": "930"}}, "bad_request"),
        (
            "datago",
            200,
            {"header": {"resultCode": "99", "resultMsg": "INVALID_REQUEST_PARAMETER_ERROR"}},
            "bad_request",
        ),
        ("datago", 200, {"header": {"resultCode": "99", "resultMsg": "Closed Connection"}}, "transient"),
        ("datago", 200, {"response": {"header": {"resultCode": "ERROR-500"}}}, "transient"),
        ("datago", 200, {"response": {"header": {"resultCode": "4"}}}, "transient"),
        ("datago", 503, {"response": {"header": {"resultCode": "77"}}}, "transient"),
        ("hub", 200, {"OpenAPI_ServiceResponse": {"cmmMsgHeader": {"returnReasonCode": "22"}}}, "quota"),
        ("rest", 200, {"OpenAPI_ServiceResponse": {"cmmMsgHeader": {"returnReasonCode": "23"}}}, "transient"),
        ("datago", 429, "API rate limit exceeded", "transient"),
        ("datago", 401, "Unauthorized", "auth"),
        ("krx", 429, "", "quota"),
        ("krx", 200, {"respCode": "401", "respMsg": "Unauthorized Key"}, "auth"),
        ("ecos", 200, {"RESULT": {"CODE": "ERROR-100"}}, "bad_request"),
        ("ecos", 200, {"RESULT": {"CODE": "ERROR-400"}}, "bad_request"),
        ("dart", 200, {"status": "800"}, "transient"),
        ("law", 200, {"result": "필수입력요소 검증에 실패하였습니다."}, "bad_request"),
        ("edmgr", 401, {"loc": "GATEWAY"}, "auth"),
        ("edmgr", 405, "", "bad_request"),
        ("rest", 404, {"message": "no such pet"}, "bad_request"),
        ("rest", 200, {"error": "try later"}, "transient"),
        ("rest", 403, "<html><body>Access Denied</body></html>", "blocked"),
    ],
)
def test_error_classes(dialect, status, body, error_class):
    assert read(dialect, body, status).error_class == error_class


@every_dialect
@pytest.mark.parametrize(
    ("body", "error_class"),
    [
        (b"", "transient"),
        (b"\x00\xff\xfe", "transient"),
        (b"PK\x03\x04 cut off", "transient"),
        (b"[" * 100_000, "transient"),
        (b"<a>" * 5000 + b"</a>" * 5000, "transient"),
        ("<html><head><title>점검</title></head><body>점검 중</body></html>".encode("euc-kr"), "transient"),
        ("<!-- x --><HTML><body>보안 정책에 의해 차단 되었습니다</body></HTML>".encode("euc-kr"), "blocked"),
        (b'<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]><a>&c;</a>', "bad_request"),
        (b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b SYSTEM "secret.txt">]><a>&b;</a>', "bad_request"),
    ],
    ids=range(9),
)
def test_what_is_no_envelope_is_never_zero_rows(dialect, body, error_class):
    assert read(dialect, body).error_class == error_class


@pytest.mark.parametrize("honest", [True, False])
def test_a_zip_bomb_is_refused_whatever_size_it_declares(monkeypatch, honest):
    monkeypatch.setattr(trees, "MAX_BYTES", 100_000)
    content = b"<result><list><a>1</a></list></result>" + b" " * 5_000_000
    bomb = trees.to_zip("a.xml", content)
    if not honest:
        bomb = bomb.replace(len(content).to_bytes(4, "little"), (100).to_bytes(4, "little"))
    assert len(bomb) < trees.MAX_BYTES
    assert read("dart", bomb).error_class == ("bad_request" if honest else "transient")


def test_a_zip_that_cannot_be_unpacked_in_pieces_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.xml", "<result><list><a>1</a></list></result>")
    assert read("dart", packed.getvalue()).error_class == "bad_request"


def test_a_company_list_of_darts_real_size_is_read():
    content = b"<result><list><corp_code>00000001</corp_code></list>" + b" " * 30_000_000 + b"</result>"
    assert read("dart", trees.to_zip("CORPCODE.xml", content)).rows == [("00000001",)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_the_bytes_decide_the_encoding_and_slips_are_mended(encoding):
    body = '<?xml version="1.0" encoding="EUC-KR"?><result><status>000</status><a>똠 R&D\x0b<![CDATA[&]]></a></result>'
    assert read("dart", body.encode(encoding)).rows == [("똠 R&D &",)]


def test_a_reply_with_bytes_that_are_no_text_is_an_error_rather_than_a_mangled_cell():
    assert read("krx", '{"OutBlock_1": [{"a": "서울'.encode() + b'\xff"}]}').error_class == "transient"


def test_cells_keep_their_spelling():
    body = (
        '{"OutBlock_1": [{"a": 1.50, "b": 12345678901234567890, "c": null, "d": true, "e": " 007 ", "f": "\\ud800"}]}'
    )
    assert read("krx", body).rows == [("1.50", "12345678901234567890", "", "true", "007", "?")]


def test_nested_values_are_found_by_their_own_name():
    article = {"조문번호": "1", "항": [{"항내용": "① 하나"}, {"항내용": "② 둘"}]}
    heading = {"소관부처": {"content": "시험부", "소관부처코드": "1"}}
    result = read("law", {"법령": {"기본정보": heading, "조문": {"조문단위": article}}})
    fields = ["소관부처", "소관부처코드", "항내용", "항", "없는것"]
    assert project(result.columns, result.rows, fields) == [("시험부", "1", "① 하나\n② 둘", "① 하나\n② 둘", "")]


@pytest.mark.parametrize("tool", [None, imported(["a", "b"])], ids=["by shape", "by fields"])
@pytest.mark.parametrize(
    ("body", "rows", "total"),
    [
        ([ROW, ROW], 2, None),
        ([], 0, None),
        (ROW, 1, None),
        ({"data": ROW}, 1, None),
        ({"data": [], "error": None}, 0, None),
        ({"pets": [ROW], "total": 30}, 1, 30),
        ({"count": 1, "results": [ROW]}, 1, None),
        ({"count": 30, "next": None, "results": [ROW]}, 1, 30),
        ({"meta": {"total_count": 5}, "documents": [ROW]}, 1, 5),
        ({"response": {"header": OK, "body": {"items": {"item": ROW}, "totalCount": 1}}}, 1, 1),
        ({"header": {"resultCode": "0000"}, "body": {"items": ""}}, 0, None),
        ("<pets><pet><a>1</a><b>둘</b></pet><pet><a>1</a><b>둘</b></pet></pets>", 2, None),
        ('<p:pets xmlns:p="urn:pets"><p:pet><a>1</a><b>둘</b></p:pet></p:pets>', 1, None),
        ("<pets/>", 0, None),
    ],
)
def test_a_plain_service_is_read_without_being_told_where_the_rows_are(tool, body, rows, total):
    result = read("rest", body, tool=tool)
    assert (result.error_class, result.records(), result.total) == (None, [ROW] * rows, total)


def test_a_plain_service_is_read_where_its_spec_says():
    body = {"id": 7, "total": 12, "tags": [{"id": 1}, {"id": 2}]}
    one = read("rest", body, tool=imported(["id", "total", "tags"]))
    assert (one.records(), one.total) == ([{"id": "7", "total": "12", "tags.id": "1\n2"}], None)
    assert read("rest", body, tool=imported(rows="tags")).rows == [("1",), ("2",)]
    assert read("rest", body, tool=imported(rows=".")).columns == ("id", "total", "tags.id")
    assert read("rest", [ROW], tool=imported(rows=".")).records() == [ROW]
    assert read("rest", {"other": [ROW]}, tool=imported(rows="tags")).outcome == "error"
    assert read("rest", b"", 204).outcome == "empty"


@pytest.mark.parametrize("form", ["json", "xml"])
@pytest.mark.parametrize("wire", [{}, {"rows": "."}, {"rows": "data.pets"}, {"root": "reply", "rows": "pets"}])
@pytest.mark.parametrize("rows", [0, 1, 2])
def test_a_plain_service_reads_what_the_server_writes(form, wire, rows):
    tool = imported(["a", "b"], **wire)
    reply = DIALECTS["rest"].answer(WireCall(tool, form, ""), [ROW] * rows, rows)
    result = read("rest", reply.body, tool=tool)
    assert (result.error_class, result.records()) == (None, [ROW] * rows)


WORDS = "RESULT CODE head row header body items item resultCode status list group content code count total totalCnt"
anything = st.recursive(
    st.sampled_from(["", "00", "000", "INFO-000", "SUCCESS", "²", None, 3, True]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*WORDS.split(), "OutBlock_1", "result", "조문", ""]), inner, max_size=4)
    ),
    max_leaves=12,
)


@given(anything)
def test_no_document_makes_a_reader_raise(body):
    for dialect in DIALECTS:
        for tool in (None, imported(["code"]), imported(rows="body.items", carry=(".", "header"))):
            result = read(dialect, json.dumps(body), tool=tool)
            assert all(isinstance(cell, str) for record in result.records() for cell in record.values())


def test_decode_explains_a_reply_without_obeying_it_or_showing_the_key(kopa, tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_OPENDART_KEY", "sentinel-key")
    saved = tmp_path / "reply.json"
    saved.write_text(json.dumps({"status": "000", "corp_name": "\x1b[2J가상", "hm_url": "?k=sentinel-key"}))
    output = kopa("decode", saved, "--platform", "opendart", "--operation", "company").output
    assert "가상" in output and "?k=***" in output and "\x1b" not in output
    assert "that the reply lacks: corp_code" in output
    assert "unknown platform" in kopa("decode", saved, "--platform", "dart").output


def test_decode_hides_each_of_a_platforms_keys(kopa, tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_SEOUL_KEY", "sentinel-city")
    monkeypatch.setenv("KOPA_SEOUL_SUBWAY_KEY", "sentinel-rail")
    saved = tmp_path / "reply.json"
    saved.write_text(json.dumps({"code": "ERROR-500", "message": "/sentinel-rail/json /sentinel-city/json"}))
    assert "/***/json /***/json" in kopa("decode", saved, "--platform", "seoul").output
