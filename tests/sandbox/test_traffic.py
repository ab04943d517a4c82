"""The expressways and Seoul: their chains, their totals against their details, and their traps."""

import csv
import datetime as dt
import gzip
import re
from collections import Counter

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import TODAY, sandbox
from kopa_env.specs.backend import Window

CATALOG = Catalog()
PLATFORMS = ("ex", "seoul")


def call(name, window=None, seed=0, **args):
    tool = CATALOG.tool(name, among=PLATFORMS)
    assert args.keys() <= tool.params.keys()
    result = sandbox(seed).call(tool, args, window)
    assert result.error_class is None
    return result


def rows(name, **args):
    return call(name, **args).records()


def one(name, **args):
    (row,) = rows(name, **args)
    return row


def column(records, field):
    return [record[field] for record in records]


def total(records, field):
    return sum(map(int, column(records, field)))


def gate(name, seed=0):
    return next(
        row["unitCode"] for row in rows("search_toll_gates", seed=seed, unitName=name) if row["unitName"] == name
    )


def toll(origin, destination, seed=0):
    return one("get_highway_tolls", seed=seed, dprtrTolofCd=gate(origin, seed), arrvTolofCd=gate(destination, seed))


def station(name, line, seed=0):
    found = rows("search_subway_stations", seed=seed, STATION_NM=name)
    return next(row["STATION_CD"] for row in found if row["LINE_NUM"] == f"0{line}호선")


def seconds(clock):
    hours, minutes, rest = map(int, re.findall(r"\d\d", clock))
    return hours * 3600 + minutes * 60 + rest


def test_one_rest_area_under_each_name_of_its_codes():
    for area in rows("list_rest_areas"):
        listed = one("search_highway_facilities", svarCd=area["stdRestCd"])
        served = one("search_rest_area_services", serviceAreaCode2=area["stdRestCd"])
        menu = rows("list_rest_area_menus", stdRestCd=area["stdRestCd"])
        assert {listed["svarNm"], served["serviceAreaName"], *column(menu, "stdRestNm")} == {area["unitName"]}
        assert area["serviceAreaCode"] == listed["bsopAdtnlFcltCd"] == served["serviceAreaCode"]
        assert area["routeNo"] == listed["routeCd"] == served["routeCode"]


def test_a_rest_areas_summaries_agree_with_its_details():
    for dish in rows("list_rest_area_signature_dishes"):
        code = dish["serviceAreaCode2"]
        prices = {row["foodNm"]: int(row["foodCost"]) for row in rows("list_rest_area_menus", stdRestCd=code)}
        assert dish["salePrice"] == f"￦{prices[dish['batchMenu']]:,}"
        summary = one("search_rest_area_conveniences", serviceAreaName=dish["serviceAreaName"])
        assert summary["brand"] == "|".join(column(rows("list_rest_area_brands", stdRestCd=code), "brdName"))
        assert summary["convenience"] == "|".join(column(rows("list_rest_area_amenities", stdRestCd=code), "psName"))


def test_a_fuel_station_joins_its_rest_area_by_name_and_never_by_code():
    areas = {area["unitName"]: area["stdRestCd"] for area in rows("list_rest_areas")}
    stations = rows("search_highway_fuel_prices")
    gaps = [int(row["serviceAreaCode2"]) - int(areas[row["serviceAreaName"][:-3] + "휴게소"]) for row in stations]
    assert 0 not in gaps
    assert len(set(gaps)) > len(gaps) * 0.8
    assert set(column(rows("list_fuel_station_amenities"), "stdRestCd")) <= set(column(stations, "serviceAreaCode2"))
    assert {(row["lpgYn"], row["lpgPrice"] == "X") for row in stations} == {("Y", False), ("N", True)}


def test_unit_code_is_a_rest_area_here_and_a_toll_gate_there():
    areas = {row["unitCode"]: row["unitName"] for row in rows("list_rest_areas")}
    shared = [row for row in rows("list_toll_gate_locations") if row["unitCode"] in areas]
    assert len(shared) > 30
    assert not [row for row in shared if row["unitName"].endswith("휴게소")]
    weather = rows("get_rest_area_weather", sdate="20260317", stdHour="09")
    assert {row["unitCode"]: row["unitName"] for row in weather} == areas
    assert 0 < column(weather, "tempValue").count("-99.000000") < 25


def test_shelters_pass_for_rest_areas_in_one_list():
    listed = set(column(rows("search_highway_facilities", svarGsstClssCd="0"), "svarNm"))
    extra = listed - set(column(rows("list_rest_areas"), "unitName"))
    assert extra
    assert all("졸음쉼터" in name for name in extra)


def test_tolls_grow_with_distance_and_class_and_are_the_same_both_ways():
    fares = [int(toll("서울", city)["nrmlKnd1Amt"]) for city in ("천안", "대전", "대구", "부산")]
    assert fares == sorted(set(fares))
    assert 14_000 < fares[-1] < 24_000
    back = toll("부산", "서울")
    by_class = [int(back[f"nrmlKnd{kind}Amt"]) for kind in (6, 1, 2, 3, 4, 5)]
    assert by_class == sorted(set(by_class))
    assert by_class[:2] == [fares[-1] // 2, fares[-1]]


def test_every_two_closed_gates_have_a_toll_and_only_near_ones_a_discount():
    closed = [row for row in rows("search_toll_gates") if row["openClName"] == "폐쇄식"]
    assert call("get_highway_tolls", Window(0, 1)).total == len(closed) * (len(closed) - 1)
    trips = rows("get_highway_tolls", dprtrTolofCd=gate("대전"))
    near = [row for row in trips if row["odn1DcStrtHhmm"]]
    assert near
    assert all(2 * int(row["odn1DcKnd1Amt"]) == int(row["nrmlKnd1Amt"]) < 2000 for row in near)
    assert {row["odn1DcKnd1Amt"] for row in trips if row not in near} == {"0"}


def test_a_gates_name_also_finds_its_neighbours():
    names = column(rows("search_toll_gates"), "unitName")
    assert len(set(names)) == len(names)
    city = next(name[1:] for name in names if name[0] in "동서남북" and name[1:] in names)
    assert len(rows("get_highway_tolls", dprtrTolofCd=gate("서울"), arrvTolofNm=city)) > 1


def test_travel_times_are_ordered_plausible_and_past():
    times = rows("get_highway_travel_times", iStartUnitCode=gate("서울"), iEndUnitCode=gate("천안"))
    assert len(times) > 99
    for row in times:
        assert 30 < float(row["timeMin"]) <= float(row["timeAvg"]) <= float(row["timeMax"]) < 160
        assert row["stdTime"] < "13:20"


def test_gates_add_up_to_regions_and_to_the_nation():
    for period in "12":
        left = total(rows("get_toll_gate_traffic", tmType=period, inoutType="1"), "trafficAmout")
        assert left == total(rows("get_highway_region_traffic", tmType=period, inoutType="1"), "trafficAmout")
        assert left == total(rows("get_national_highway_traffic", tmType=period), "trafficAmout") > 0


def test_congestion_is_the_slow_part_of_the_flow_between_listed_interchanges():
    flow, jams = rows("list_highway_flow"), rows("list_highway_congestion")
    assert jams == [row for row in flow if int(row["speed"]) < 40]
    assert len(set(column(jams, "conzoneId"))) < len(jams)
    known = {(row["routeNo"], row["icName"]) for row in rows("list_interchanges")}
    assert {(row["routeNo"], end) for row in flow for end in row["conzoneName"].split("-")} == known


def test_a_lines_three_spellings_and_a_stations():
    assert sorted(column(rows("search_subway_stations", STATION_NM="서울역"), "LINE_NUM")) == ["01호선", "04호선"]
    assert set(column(rows("get_subway_arrivals", statnNm="서울"), "subwayId")) == {"1001", "1004"}
    assert rows("get_subway_arrivals", statnNm="서울역") == []
    day = {"USE_YMD": "20260310"}
    assert len(rows("get_subway_daily_ridership", **day, SBWY_ROUT_LN_NM="2호선")) == 43
    assert rows("get_subway_daily_ridership", **day, SBWY_ROUT_LN_NM="02호선") == []
    assert rows("get_subway_daily_ridership", **day, SBWY_STNS_NM="잠실") == []
    assert len(rows("get_subway_daily_ridership", **day, SBWY_STNS_NM="잠실(송파구청)")) == 2


@pytest.mark.parametrize(("line", "bound", "day"), [("2", "1", "1"), ("2", "2", "3"), ("5", "1", "2"), ("8", "2", "1")])
def test_first_and_last_trains_are_the_ends_of_the_timetable(line, bound, day):
    stops = rows("get_subway_first_last_trains", SBWY_ROUT_LN=f"{line}호선", UPLN_DNLN=bound, DOW=day)
    assert len(stops) == len(rows("list_subway_line_stations", LINE_NUM=f"{line}호선")) - (line != "2")
    for stop in stops:
        trains = rows("get_subway_timetable", STATION_CD=stop["SUBW_CD"], WEEK_TAG=day, INOUT_TAG=bound)
        times = [seconds(train["LEFTTIME"]) for train in trains]
        assert times == sorted(set(times))
        assert (times[0], times[-1]) == (seconds(stop["FSTT_HRM"]), seconds(stop["LSTTM_HRM"]))
        assert trains[-1]["SUBWAYENAME"] == stop["LSTTM_ARVL_STTN"]
    assert any(stop["LSTTM_HRM"] > "24" for stop in stops) == (day == "1")


def test_a_train_takes_the_segments_time_between_two_stations():
    def times(name, field):
        trains = rows("get_subway_timetable", STATION_CD=station(name, 3), WEEK_TAG="1", INOUT_TAG="2")
        return {train["TRAIN_NO"]: seconds(train[field]) for train in trains}

    left, arrived = times("안국", "LEFTTIME"), times("종로3가", "ARRIVETIME")
    run = seconds("00:" + one("list_subway_segments", SBWY_ROUT_LN="3", SBWY_STNS_NM="종로3가")["HM"])
    assert {arrived[train] - left[train] for train in left.keys() & arrived.keys()} == {run}


def test_the_live_boards_follow_the_timetable():
    positions = {row["trainNo"]: row["statnNm"] for row in rows("get_subway_train_positions", subwayNm="2호선")}
    board = [row for row in rows("get_subway_arrivals", statnNm="신림") if row["updnLine"] == "내선"]
    trains = rows("get_subway_timetable", STATION_CD=station("신림", 2), WEEK_TAG="1", INOUT_TAG="1")
    coming = [train for train in trains if train["LEFTTIME"] >= "13:20:00"][:2]
    assert column(board, "btrainNo") == column(coming, "TRAIN_NO")
    assert int(board[1]["barvlDt"]) == seconds(coming[1]["ARRIVETIME"]) - seconds("13:20:00")
    assert column(board, "arvlMsg3") == [positions[row["btrainNo"]] for row in board]


def test_a_months_hours_add_up_to_its_days():
    by_day = Counter()
    for day in range(1, 29):
        for row in rows("get_subway_daily_ridership", USE_YMD=f"202602{day:02}", SBWY_ROUT_LN_NM="4호선"):
            by_day[row["SBWY_STNS_NM"], "ON"] += int(row["GTON_TNOPE"])
            by_day[row["SBWY_STNS_NM"], "OFF"] += int(row["GTOFF_TNOPE"])
    by_hour = {
        (row["STTN"], way): sum(int(row[f"HR_{hour}_GET_{way}_NOPE"]) for hour in range(24))
        for row in rows("get_subway_hourly_ridership", USE_MM="202602", SBWY_ROUT_LN_NM="4호선")
        for way in ("ON", "OFF")
    }
    assert len(by_hour) == 52
    assert by_hour == by_day


def test_nothing_is_published_before_its_time():
    last, next_day = (f"{TODAY - dt.timedelta(days):%Y%m%d}" for days in (3, 2))
    for tool in "get_subway_daily_ridership", "get_seoul_bus_ridership":
        assert rows(tool, USE_YMD=last)
        assert not rows(tool, USE_YMD=next_day)
    assert not rows("get_subway_hourly_ridership", USE_MM="202603")
    spot = {"spot_num": rows("list_traffic_count_spots")[0]["spot_num"], "ymd": "20260318"}
    assert rows("get_spot_traffic_volume", **spot, hh="12")
    assert not rows("get_spot_traffic_volume", **spot, hh="13")
    sales = rows("search_seoul_property_sales", RCPT_YR="2026")
    assert max(column(sales, "CTRT_DAY") + column(sales, "RTRCN_DAY")) < "20260318"


def test_bus_passengers_board_at_listed_stops():
    stops = {row["STOPS_NO"]: (row["NODE_ID"], row["STOPS_NM"]) for row in rows("search_seoul_bus_stops")}
    calls = rows("get_seoul_bus_ridership", USE_YMD="20260310")
    assert len(calls) > 1000
    assert all(stops[row["STOPS_ID"]] == (row["STOPS_ARS_NO"], row["SBWY_STNS_NM"][:-7]) for row in calls)
    assert len(rows("search_seoul_bus_stops", STOPS_NM="강남역")) > 1


def test_the_bike_list_tells_no_total_and_leaves_out_closed_stations():
    page = call("list_bike_availability", Window(0, 1000))
    assert (len(page.rows), page.total) == (1000, None)
    live = {row["stationId"]: (row["stationName"], row["rackTotCnt"]) for row in rows("list_bike_availability")}
    register = {row["RENT_ID"]: (row["RENT_ID_NM"], row["HOLD_NUM"]) for row in rows("list_bike_stations")}
    assert live.items() < register.items()
    unplaced = {row["RNTLS_ID"] for row in rows("list_bike_station_addresses") if float(row["LAT"]) == 0}
    assert unplaced == register.keys() - live.keys()


def test_live_car_parks_are_those_that_say_so():
    lots = {row["PKLT_CD"]: row for row in rows("search_seoul_parking_lots", PRK_NOW_INFO_PVSN_YN="1")}
    live = rows("get_seoul_parking_occupancy")
    assert column(live, "PKLT_CD") == list(lots)
    for row in live:
        assert row["BSC_PRK_CRG"] == lots[row["PKLT_CD"]]["PRK_CRG"]
        assert int(row["NOW_PRK_VHCL_CNT"]) <= int(lots[row["PKLT_CD"]]["TPKCT"])


def test_from_a_class_of_roads_to_the_speed_on_a_link():
    kind = next(row["road_div_cd"] for row in rows("list_seoul_road_classes") if row["road_div_nm"] == "도시고속도로")
    axis = next(row["axis_cd"] for row in rows("list_seoul_roads", road_div_cd=kind) if row["axis_name"] == "강변북로")
    up = [row["link_id"] for row in rows("list_road_links", axis_cd=axis) if row["axis_dir"] == "상행"]
    links = [one("get_road_link", link_id=link) for link in up]
    assert set(column(links, "road_name")) == {"강변북로"}
    assert column(links, "ed_node_nm")[:-1] == column(links, "st_node_nm")[1:]
    assert set(column(links, "reg_cd")) <= set(column(rows("list_seoul_road_regions"), "reg_cd"))
    flows = [(link, flow) for link in links for flow in rows("get_road_link_speed", link_id=link["link_id"])]
    assert len(flows) > 5
    for link, flow in flows:
        assert int(flow["prcs_spd"]) * int(flow["prcs_trv_time"]) / 3.6 == pytest.approx(int(link["map_dist"]), abs=15)


def test_a_closed_link_has_no_speed():
    incidents = rows("list_seoul_road_incidents")
    assert set(column(incidents, "acc_type")) <= set(column(rows("list_road_incident_types"), "acc_type"))
    states = {
        ("전면" in row["acc_info"], len(rows("get_road_link_speed", link_id=row["link_id"]))) for row in incidents
    }
    assert states == {(True, 0), (False, 1)}


def test_land_prices_lead_to_deals_on_the_same_parcels():
    parcels = rows("search_seoul_land_prices", SIGUNGU_NM="양천구", BJDONG_NM="신정동", YEAR="2025")
    lots = {(row["BONBEON"], row["BUBEON"]) for row in parcels}
    district, town = parcels[0]["SIGUNGU_CD"], parcels[0]["BJDONG_CD"]
    for tool in "search_seoul_property_sales", "search_seoul_property_rents":
        deals = rows(tool, CGG_CD=district, STDG_CD=town)
        assert set(column(deals, "STDG_NM")) == {"신정동"}
        assert {(row["MNO"], row["SNO"]) for row in deals if row["MNO"]} <= lots
        assert len(set(column(rows(tool, STDG_CD=town), "CGG_NM"))) > 1


def test_sales_are_newest_first_and_some_are_cancelled_or_reported_a_year_late():
    sales = rows("search_seoul_property_sales", RCPT_YR="2025")
    dates = column(sales, "CTRT_DAY")
    assert dates == sorted(dates, reverse=True)
    assert dates[-1].startswith("202412")
    assert 0.02 < sum(map(bool, column(sales, "RTRCN_DAY"))) / len(sales) < 0.1
    assert max(Counter(column(sales, "CGG_NM")).values()) > 500


def test_the_three_air_services_agree():
    hourly = {row["MSRSTN_NM"]: row["OZON"] for row in rows("get_seoul_hourly_air", MSRMT_DT="202603181300")}
    by_area = {row["MSRSTN_NM"]: row for row in rows("list_seoul_air_by_area")}
    assert len(by_area) == 25
    for code in column(rows("get_seoul_district_air"), "MSRSTN_PBADMS_CD"):
        row = one("get_seoul_district_air", MSRSTN_PBADMS_CD=code)
        assert (row["OZON"], row["CAI"]) == (hourly[row["MSRSTN_NM"]], by_area[row["MSRSTN_NM"]]["CAI_IDX"])
        is_good = int(row["PM"]) <= 30 and int(row["FPM"]) <= 15 and max(row["OZON"], row["NTDX"]) <= "0.030"
        assert (row["CAI_GRD"] == "좋음") == is_good


def test_every_shop_has_items_and_some_share_a_name():
    shops = {row["SH_ID"]: row["SH_NAME"] for row in rows("list_seoul_good_price_shops")}
    assert {row["SH_ID"]: row["SH_NAME"] for row in rows("list_seoul_good_price_items")} == shops
    assert len(set(shops.values())) < len(shops)
    assert len(rows("list_seoul_good_price_shops", INDUTY_CODE_SE="001")) > 1000


def test_a_crowds_ages_add_up():
    crowd = one("get_seoul_crowding", AREA_NM="명동 관광특구")
    assert sum(float(crowd[f"PPLTN_RATE_{age}"]) for age in range(0, 80, 10)) == pytest.approx(100)


@pytest.mark.slow
def test_another_seed_changes_names_codes_and_figures():
    def pairs(tool, key, value, seed, **args):
        return {(row[key], row[value]) for row in rows(tool, seed=seed, **args)}

    for tool, key, value, args in (
        ("list_rest_areas", "routeNo", "unitName", {}),
        ("search_toll_gates", "unitName", "unitCode", {}),
        ("search_subway_stations", "STATION_NM", "STATION_CD", {}),
        ("get_subway_daily_ridership", "SBWY_STNS_NM", "GTON_TNOPE", {"USE_YMD": "20260310"}),
        ("get_subway_first_last_trains", "STTN", "LSTTM_HRM", {"SBWY_ROUT_LN": "7호선", "UPLN_DNLN": "1", "DOW": "1"}),
        ("list_bike_availability", "stationId", "stationName", {}),
        ("search_seoul_property_sales", "BLDG_NM", "THING_AMT", {"CGG_NM": "마포구"}),
    ):
        first, second = (pairs(tool, key, value, seed, **args) for seed in (0, 1))
        assert len(first & second) < len(first) / 10, tool
    trips = [("서울", "부산"), ("목포", "강릉"), ("통영", "춘천")]
    assert [toll(*trip)["nrmlKnd1Amt"] for trip in trips] != [toll(*trip, seed=1)["nrmlKnd1Amt"] for trip in trips]


def test_routes_and_stations_are_the_real_ones(korean_apis):
    def table(path, *fields):
        with gzip.open(korean_apis / path, "rt", encoding="utf-8") as file:
            return {tuple(row[field] for field in fields) for row in csv.DictReader(file)}

    routes = {(row["routeNo"], row["routeName"]) for row in rows("list_interchanges")}
    assert routes <= table("ex/tables/routes.csv.gz", "routeCd", "routeNm")
    stations = {(row["LINE_NUM"], row["STATION_NM"]) for row in rows("search_subway_stations")}
    assert stations <= table("seoul/tables/subway_station_codes.csv.gz", "호선", "전철역명")
