"""Each platform's request against its documented form, written out. Nothing is sent."""

import json

import pytest

from kopa_env.backends.live.keys import require_key
from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import PLACEHOLDER, Unsendable
from kopa_env.dialects.registry import dialect_of, tool_for
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Key, Paging, Param, Platform, Tool, Wire
from kopa_env.support.errors import KopaError

SECOND = Window(10, 10)
ECOS = {"통계표코드": "722Y001", "주기": "M", "검색시작일자": "202401", "검색종료일자": "202412"}
SEOUL = "%EC%84%9C%EC%9A%B8"


def build(platform, operation, args, window=None):
    tool = tool_for(Catalog().spec(platform), operation)
    assert args.keys() <= tool.params.keys()
    request = dialect_of(tool).request(tool, args, window, "k+y=")
    return (tool.wire.base_url or tool.platform.base_url) + request.target, request


@pytest.mark.parametrize(
    ("platform", "operation", "args", "window", "url"),
    [
        ("assembly", "nzmimeepazxkubdpn", {"AGE": "21"}, SECOND,
         "https://open.assembly.go.kr/portal/openapi/nzmimeepazxkubdpn?Type=json&KEY=k%2By%3D&AGE=21&pIndex=2&pSize=10"),
        ("neis", "schoolInfo", {"SCHUL_NM": "서울 "}, None,
         f"https://open.neis.go.kr/hub/schoolInfo?Type=json&KEY=k%2By%3D&SCHUL_NM={SEOUL}%20&pIndex=1&pSize=100"),
        ("gg", "Parmacy", {"SIGUN_NM": "서울"}, SECOND,
         f"https://openapi.gg.go.kr/Parmacy?Type=json&KEY=k%2By%3D&SIGUN_NM={SEOUL}&pIndex=2&pSize=10"),
        ("opendart", "list", {"corp_code": "00000001"}, SECOND,
         "https://opendart.fss.or.kr/api/list.json?crtfc_key=k%2By%3D&corp_code=00000001&page_no=2&page_count=10"),
        ("opendart", "corpCode", {}, None, "https://opendart.fss.or.kr/api/corpCode.xml?crtfc_key=k%2By%3D"),
        ("seoul", "CardSubwayStatsNew", {"USE_YMD": "20260301"}, SECOND,
         "http://openapi.seoul.go.kr:8088/k%2By%3D/json/CardSubwayStatsNew/11/20/20260301"),
        ("seoul", "CardSubwayTime", {"USE_MM": "202601", "STTN": "서울"}, SECOND,
         f"http://openapi.seoul.go.kr:8088/k%2By%3D/json/CardSubwayTime/11/20/202601/%20/{SEOUL}"),
        ("seoul", "realtimeStationArrival", {"statnNm": "서울"}, Window(0, 5),
         f"http://swopenapi.seoul.go.kr/api/subway/k%2By%3D/json/realtimeStationArrival/0/5/{SEOUL}"),
        ("ecos", "StatisticSearch", ECOS | {"통계항목코드1": "0101000"}, Window(0, 10),
         "https://ecos.bok.or.kr/api/StatisticSearch/k%2By%3D/json/kr/1/10/722Y001/M/202401/202412/0101000"),
        ("ecos", "StatisticSearch", ECOS | {"통계항목코드2": "A"}, SECOND,
         "https://ecos.bok.or.kr/api/StatisticSearch/k%2By%3D/json/kr/11/20/722Y001/M/202401/202412/%3F/A"),
        ("krx", "stk_bydd_trd", {"basDd": "20260317"}, None,
         "https://data-dbg.krx.co.kr/svc/apis/sto/stk_bydd_trd?basDd=20260317"),
        ("ex", "locationinfoRest", {"routeNo": "0010"}, SECOND,
         "https://data.ex.co.kr/openapi/locationinfo/locationinfoRest"
         "?type=json&key=k%2By%3D&routeNo=0010&pageNo=2&numOfRows=10"),
        ("law", "lawSearch.do target=law", {"query": "서울"}, SECOND,
         f"https://www.law.go.kr/DRF/lawSearch.do?target=law&type=XML&OC=k%2By%3D&query={SEOUL}&page=2&display=10"),
        ("law", "lawService.do target=prec", {"ID": "1"}, None,
         "https://www.law.go.kr/DRF/lawService.do?target=prec&type=XML&OC=k%2By%3D&ID=1"),
        ("datago", "getRouteNoList", {"cityCode": "25"}, SECOND,
         "https://apis.data.go.kr/1613000/BusRouteInfoInqireService/getRouteNoList"
         "?_type=json&serviceKey=k%2By%3D&cityCode=25&pageNo=2&numOfRows=10"),
        ("datago", "getStanReginCdList", {}, SECOND,
         "https://apis.data.go.kr/1741000/StanReginCd/getStanReginCdList"
         "?type=json&serviceKey=k%2By%3D&pageNo=2&numOfRows=10"),
        ("kdic", "getCompanyList202008", {}, SECOND,
         "https://apis.data.go.kr/B190017/service/GetInsuredProductService202008/getCompanyList202008"
         "?resultType=json&ServiceKey=k%2By%3D&pageNo=2&numOfRows=10"),
        ("hrdk", "getFeeList", {"jmCd": "0752"}, None,
         "http://openapi.q-net.or.kr/api/service/rest/InquiryTestInformationNTQSVC/getFeeList"
         "?serviceKey=k%2By%3D&jmCd=0752"),
        ("hrdk", "getQualExamSchdList", {"implYy": "2026"}, SECOND,
         "https://apis.data.go.kr/B490007/qualExamSchd/getQualExamSchdList"
         "?dataFormat=json&serviceKey=k%2By%3D&implYy=2026&pageNo=2&numOfRows=10"),
    ],
)  # fmt: skip
def test_urls(platform, operation, args, window, url):
    built, request = build(platform, operation, args, window)
    assert (request.method, built, request.body) == ("GET", url, b"")
    assert (request.headers["Accept"], request.headers["User-Agent"]) == ("*/*", "Mozilla/5.0 (compatible; kopa)")
    assert request.headers.get("AUTH_KEY") == ("k+y=" if platform == "krx" else None)
    assert request.headers.get("Referer") == ("https://www.law.go.kr/" if platform == "law" else None)
    assert "k+y" not in repr(request)


def test_edmgr_posts_the_key_twice_and_no_query():
    url, request = build("edmgr", "SA00202400014", {"ctpvNm": '경북"}'})
    assert (request.method, url) == ("POST", "https://openapi.edmgr.kr/openAPI/service/SA00202400014")
    assert (request.headers["api_key"], request.headers["Content-Type"]) == ("k+y=", "application/json")
    body = {"apiId": "SA00202400014", "userApiAthkCn": "k+y=", "srhParam": {"ctpvNm": '경북"}'}}
    assert json.loads(request.body) == body


def test_the_subway_may_have_its_own_key(monkeypatch):
    tool = tool_for(Catalog().spec("seoul"), "realtimeStationArrival")
    monkeypatch.setenv("KOPA_SEOUL_KEY", "general")
    assert require_key(tool.platform, dialect_of(tool).key_name) == "general"
    monkeypatch.setenv("KOPA_SEOUL_SUBWAY_KEY", "subway")
    assert (require_key(tool.platform, dialect_of(tool).key_name), require_key(tool.platform)) == ("subway", "general")


def test_a_positional_platform_has_a_place_for_every_parameter():
    for tool in (tool for tool in Catalog() if dialect_of(tool).skip):
        expected = {tool.platform.key.param, *tool.params, *(tool.paging.params if tool.paging else ())}
        assert set(PLACEHOLDER.findall(tool.wire.path)) == expected, tool.name


def test_an_imported_post():
    key = Key(param="Authorization", place="header", prefix="Bearer ")
    tool = Tool(
        name="t",
        platform=Platform(name="own", title="", base_url="http://127.0.0.1:9", dialect="rest", key=key),
        operation="t",
        description="",
        attested="imported",
        wire=Wire(path="/shops/{id}/orders", method="POST"),
        paging=Paging(params=("page", "size"), default_size=10, first=0),
        params={"id": Param(label=""), "code": Param(label=""), "n": Param(label="", type="integer")},
    )
    request = dialect_of(tool).request(tool, {"id": "a/b", "code": "007", "n": "3"}, SECOND, "k")
    assert (request.target, request.headers["Authorization"]) == ("/shops/a%2Fb/orders", "Bearer k")
    assert json.loads(request.body) == {"code": "007", "n": 3, "page": 1, "size": 10}
    with pytest.raises(Unsendable, match="id"):
        dialect_of(tool).request(tool, {}, None, "k")
    with pytest.raises(KopaError, match="not a parameter"):
        dialect_of(tool).request(tool.model_copy(update={"params": {}}), {}, None, "k")
    with pytest.raises(KopaError, match="unknown dialect 'soap'"):
        dialect_of(tool.model_copy(update={"wire": Wire(dialect="soap")}))
