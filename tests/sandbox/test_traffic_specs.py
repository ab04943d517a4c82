"""The traffic specs against the platforms' catalogs and saved replies."""

import json
import re

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import sandbox

CATALOG = Catalog()


def test_every_seoul_filter_has_one_place_in_the_path():
    for tool in CATALOG.spec("seoul").tools:
        expected = ["KEY", *(tool.paging.params if tool.paging else ()), *tool.params]
        assert sorted(re.findall(r"{(\w+)}", tool.wire.path)) == sorted(expected)
        assert f"/{tool.wire.format}/{tool.operation}/" in tool.wire.path


# Names that the catalogs and the saved replies lack. They were read in public clients and their recorded fixtures.
OPERATIONS_FROM_CLIENTS = {
    *("SearchSTNBySubwayLineInfo", "subwayStationMaster", "StationDstncReqreTimeHm", "realtimePosition"),
    *("busStopLocationXyInfo", "tbCycleStationInfo", "bikeStationMaster", "ListPriceModelStoreProductService"),
    *("VolInfo", "RoadDivInfo", "RoadInfo", "LinkWithLoad", "LinkInfo", "TrafficInfo", "RegionInfo", "AccMainCode"),
}
NAMES_FROM_CLIENTS = {
    "trafficAmountByRealtime": "shareRatio|vdsId",
    "trafficIc": "inoutType",
    "trafficAll": "exDivName|tcsName|carType|trafficAmout|sumDate|sumTm",
    "realTimeSms": "acc(Date|Hour|Type|PointNM|ProcessNM)|(road|nosun)NM|startEndTypeCode|smsText|lateLength"
    "|latitude|altitude",
    "SearchSTNTimeTableByIDService": "ARRIVETIME|SUBWAYSNAME|(ORIGIN|DEST)STATION|LINE_NUM|FR_CODE|EXPRESS_YN",
    "CardSubwayTime": r"HR_\d+_GET_(ON|OFF)_NOPE|JOB_YMD",
    "SeoulMetroFaciInfo": "STN_CD|OPR_SEC",
    "CardBusStatisticsServiceNew": "SBWY_STNS_NM|GTO(N|FF)_TNOPE|STOPS_(ID|ARS_NO)|REG_YMD",
    "GetParkInfo": "TPKCT|PRK_HM|ADD_CRG|ADD_UNIT_TM_MNT|(DLY_MAX|MNTL_CMUT)_CRG|PKLT_KND_NM|W[DE]_OPER_(BGNG|END)_TM"
    "|SAT_CHGD_FREE_NM|LHLDY_NM|TELNO|LAT|LOT",
    "GetParkingInfo": "PKLT_CD|NOW_PRK_VHCL_UPDT_TM|(BSC|ADD)_PRK_(CRG|HR)|DAY_MAX_CRG|PRD_AMT|PAY_YN_NM|PRK_TYPE_NM"
    "|WD_OPER_(BGNG|END)_TM|TELNO",
    "AccInfo": "link_id",
    "citydata_ppltn": r"(MALE|FEMALE|RESNT|NON_RESNT)_PPLTN_RATE|PPLTN_RATE_\d+|AREA_CD|PPLTN_TIME",
    "IndividuallyPostedLandPriceService": "SIGUNGU_CD|PILGI_NM",
    "tbLnOpendataRtmsV": "FLR|ARCH_YR|LAND_AREA|DCLR_SE|RGHT_SE|OPBIZ_RESTAGNT_SGG_NM",
    "tbLnOpendataRentV": "RENT_AREA|FLR|ARCH_YR|NEW_UPDT_YN|BFR_(GRFE|RTFE)|CTRT_(UPDT_USE_YN|PRD)|LOTNO_SE_NM",
    "ListAirQualityByDistrictService": "MSRMT_YMD",
    "ListPriceModelStoreService": "SH_ID",
    "TimeAverageAirQuality": "F?PM|CBMX|SPDX",
    "TbPharmacyOperateInfo": r"DUTYTIME\d[SC]",
    "citydata": "AREA_(CONGEST_LVL|PPLTN_M(IN|AX)|CD)|TEMP|HUMIDITY|PRECPT_TYPE|ROAD_TRAFFIC_IDX",
    "citydata_cmrcl": "AREA_SH_PAYMENT_AMT_M(IN|AX)|CMRCL_TIME",
    "SPOP_DAILYSUM_JACHI": "TOT_LVPOP_CO",
    "TbPublicWifiInfo": "X_SWIFI_ADRES1",
    "TbGtnHwcwP": "R_AREA_NM|R_DETL_ADD|FACILITY_TYPE2",
    "VwsmTrdarSelngQq": "TRDAR_CD(_NM)?|SVC_INDUTY_CD_NM|THSMON_SELNG_(AMT|CO)",
    "ListNecessariesPricesService": "A_UNIT|M_GU_NAME|P_DATE",
    "ChildCareInfo": "CRCAPAT|CRCHCNT|CRADDR",
    "spinRouteList": "route(Nm|Cd|No)|totExtnsDstne|(stpt|edpnt)Dstnc",
    "trafficAmountByUnit": "unit(Code|Name)|inoutName|tcsCarTypeCd|trafficAmout|stdDate",
    "trafficRoute": "unit(Code|Name)|(inout|tcs|car)Type|trafficAmout|sum(Date|Tm)",
    "trafficFlowByTime": "std(Year|Hour)|sphlDftt(ScopType)?Nm|trfl",
    "safeDrivingSupport": "routeName|contentMsg|analDtmc|incId|start[XY]",
    "vmsMessageSrch": "vmsId|route(No|Name)|updownType|vmsMessage2?",
}
# Staff ids, a link, and nested lists.
LEFT_OUT = {"lastId", "redId", "regId", "lsttmAltrUser", "SH_PHOTO", "FCST_PPLTN", "CMRCL_RSB"}
LEFT_OUT |= {f"{part}_STTS" for part in ("LIVE_PPLTN", "ROAD_TRAFFIC", "WEATHER", "EVENT")}
FILTERS_FROM_CLIENTS = {
    "CardSubwayStatsNew": ["SBWY_ROUT_LN_NM", "SBWY_STNS_NM"],
    "GetParkingInfo": ["ADDR"],
    "TimeAverageAirQuality": ["MSRSTN_NM"],
}


@pytest.mark.parametrize("platform", ["ex", "seoul"])
def test_the_specs_use_the_real_names(korean_apis, platform):
    folder = korean_apis / platform
    real = {entry["id"]: entry for entry in json.loads((folder / "catalog.json").read_bytes())["operations"]}
    replies = json.loads((folder / "replies" / "index.json").read_bytes())
    tools = CATALOG.spec(platform).tools
    assert {tool.operation for tool in tools} - real.keys() == (
        OPERATIONS_FROM_CLIENTS if platform == "seoul" else set()
    )
    for tool in (tool for tool in tools if tool.operation in real):
        entry = real[tool.operation]
        params = [param["name"] for param in entry["params"]] + FILTERS_FROM_CLIENTS.get(tool.operation, [])
        known = {*params, *(field["name"] for field in entry["fields"])}
        assert {field["name"] for field in entry["fields"]} - tool.fields.keys() <= LEFT_OUT, tool.name
        for reply in (reply for reply in replies if reply["operation"] == tool.operation):
            known.update(re.findall(r'"(\w+)":', (folder / "replies" / reply["file"]).read_text(encoding="utf-8")))
        elsewhere = NAMES_FROM_CLIENTS.get(tool.operation, "")
        unknown = (tool.fields.keys() - known) | (tool.params.keys() - set(params))
        assert not [name for name in unknown if not re.fullmatch(elsewhere, name)], tool.name
        if platform == "ex":
            assert tool.wire.path == entry["path"]
            assert entry["list_key"] in (None, tool.wire.rows or "list")
        else:
            assert [name for name in re.findall(r"{(\w+)}", tool.wire.path) if name in tool.params] == params


def test_past_air_is_found_by_district_with_its_dust():
    backend = sandbox(0)
    now = backend.call(CATALOG.tool("list_seoul_air_by_area"), {}).records()[3]
    asked = {"MSRMT_DT": now["MSRMT_DT"], "MSRSTN_NM": now["MSRSTN_NM"]}
    [hour] = backend.call(CATALOG.tool("get_seoul_hourly_air"), asked).records()
    assert (hour["PM"], hour["FPM"]) == (now["PM"], now["FPM"])


def test_a_pharmacy_has_hours_for_each_day_that_it_opens():
    rows = sandbox(0).call(CATALOG.tool("search_seoul_pharmacies"), {"DUTYADDR": "관악구"}).records()
    friday, saturday, sunday = (sum(bool(row[f"DUTYTIME{day}C"]) for row in rows) for day in (5, 6, 7))
    assert len(rows) == friday > saturday > sunday > 0
