"""Replies that look like a success, or like no rows, and are neither. The rows are invented."""

import pytest

from dialects.test_reading import OK, ROW, imported, read

BUS = "<R><comMsgHeader/><msgHeader><headerCd>{}</headerCd><headerMsg>{}</headerMsg></msgHeader>{}</R>"
BUS_ROW = "<msgBody><itemList><a>1</a><b>둘</b></itemList></msgBody>"


@pytest.mark.parametrize(
    ("dialect", "status", "body", "error_class"),
    [
        ("law", 503, {"message": "서비스를 이용할 수 없습니다."}, "transient"),
        ("law", 200, "<p>페이지를 찾을 수 없습니다.</p>", "transient"),
        ("law", 200, {"result": "사용자 정보가 없습니다."}, "auth"),
        ("law", 200, {"LawSearch": {"message": "처리 중 오류"}}, "transient"),
        ("ex", 200, {"count": 0, "list": None, "message": "인증키가 유효하지 않습니다."}, "auth"),
        ("edmgr", 200, {"resultData": None, "msgCd": None, "msgCn": "처리 중 오류"}, "transient"),
        ("krx", 200, {"OutBlock_1": "service unavailable"}, "transient"),
        ("datago", 200, BUS.format(7, "Key인증실패: SERVICE KEY IS NOT REGISTERED ERROR.", "<msgBody/>"), "auth"),
        ("datago", 200, {"response": {"header": {"successYN": "N"}, "body": {"totalCount": 0}}}, "transient"),
        ("datago", 200, {"response": {"header": OK, "body": {"items": "조회 중 오류"}}}, "transient"),
    ],
)
def test_a_complaint_is_not_zero_rows(dialect, status, body, error_class):
    assert read(dialect, body, status).error_class == error_class


def test_a_law_document_is_empty_only_if_it_is_the_document():
    tool = imported(rows="조문.조문단위", carry=("기본정보",))
    assert read("law", {"법령": {"기본정보": {"법령ID": "1"}}}, tool=tool).outcome == "empty"
    assert read("law", {"응답": {"오류내용": "점검 중"}}, tool=tool).outcome == "error"


@pytest.mark.parametrize("tool", [None, imported(["code", "name"])], ids=["by shape", "by fields"])
@pytest.mark.parametrize(
    "body",
    [
        {"success": False, "message": "invalid key", "data": []},
        {"status": "REQUEST_DENIED", "error_message": "invalid key", "results": []},
        {"errors": [{"code": "9", "message": "invalid key"}], "data": None},
        {"error": {"code": 401, "message": "invalid key"}},
        {"code": -401, "msg": "invalid key"},
        {"resultCode": "30", "resultMsg": "invalid key", "totalCount": 0, "items": []},
        {"RESULT": {"CODE": "ERROR-290", "MESSAGE": "invalid key"}},
        {"err": "11", "errMsg": "invalid key"},
        {"results": {"common": {"errorCode": "E0001", "errorMessage": "invalid key", "totalCount": "0"}, "juso": None}},
        {"response": {"status": "ERROR", "error": {"code": "INVALID_KEY", "text": "invalid key"}}},
    ],
    ids=range(10),
)
def test_a_plain_service_may_complain_under_http_200(tool, body):
    result = read("rest", body, tool=tool)
    assert (result.outcome, result.message) == ("error", "invalid key")


@pytest.mark.parametrize(
    ("dialect", "body", "rows"),
    [
        ("datago", {"response": {"header": OK, "body": ROW}}, 1),
        ("datago", {"response": {"header": OK, "body": {"numOfRows": 10, "pageNo": 1, "dataType": "JSON"}}}, 0),
        ("datago", BUS.format(0, "정상", BUS_ROW), 1),
        ("datago", BUS.format(4, "결과가 없습니다.", "<msgBody/>"), 0),
        ("datago", {"R": {"cmmMsgHeader": {"successYN": "Y", "returnCode": "00"}, "addresses": [ROW, ROW]}}, 2),
        ("rest", BUS.format(4, "결과가 없습니다.", "<msgBody/>"), 0),
        ("rest", {"RESULT": {"CODE": "INFO-200", "MESSAGE": "해당하는 데이터가 없습니다."}}, 0),
        ("rest", {"shops": [{"head": [{"list_total_count": 2}]}, {"row": [ROW, ROW]}]}, 2),
        ("rest", {"items": [{"shop": ROW}, {"shop": ROW}]}, 2),
        ("rest", {"results": {"common": {"errorCode": "0", "errorMessage": "정상"}, "juso": [ROW]}}, 1),
        ("rest", {"success": True, "error": False, "errors": [], "code": 200, "message": "OK", "data": [ROW]}, 1),
    ],
)
def test_no_row_is_lost(dialect, body, rows):
    result = read(dialect, body, tool=imported(["a", "b"]))
    assert (result.error_class, result.records()) == (None, [ROW] * rows)


@pytest.mark.parametrize("job", [{"id": "7", "status": "failed", "error": "full"}, {"code": "E7", "message": "full"}])
def test_a_row_may_be_about_an_error(job):
    for body in (job, {"data": job}, [job]):
        assert read("rest", body, tool=imported(job)).records() == [job]
