"""Gyeonggi's registers and the data.go.kr services: their chains, their totals and their traps."""

import math
import re
from collections import Counter
from functools import cache

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.invented.district import buses, elections
from kopa_env.sandbox.invented.district.businesses import businesses
from kopa_env.sandbox.worlds import sandbox
from kopa_env.specs.backend import Window

CATALOG = Catalog()
PLATFORMS = ("gg", "datago")
MERCHANTS = "search_local_currency_merchants"


def tool(name):
    return CATALOG.tool(name, PLATFORMS)


def rows(operation, seed=0, /, **args):
    result = sandbox(seed).call(tool(operation), args)
    assert result.outcome != "error", result.message
    return result.records()


def total(operation, seed=0, /, **args):
    return sandbox(seed).call(tool(operation), args, Window(0, 1)).total


def column(records, name):
    return [record[name] for record in records]


def one(records, **wanted):
    (found,) = (record for record in records if wanted.items() <= record.items())
    return found


@cache
def cities():
    """Gyeonggi's cities with their codes, as the legal code service gives them."""
    places = rows("search_legal_dong_codes", locatadd_nm="경기도")
    return {p["locallow_nm"]: p["region_cd"][:5] for p in places if re.fullmatch(r"경기도 \w+", p["locatadd_nm"])}


def test_a_tool_has_its_platforms_domain_unless_it_names_its_own():
    names = ("list_hospitals", "search_air_stations", "list_train_stations", "list_elections")
    assert [tool(name).domain for name in names] == ["district", "district", "traffic", "politics"]


def test_each_agency_has_its_own_format_switch_and_page_limit():
    names = ("list_train_stations", "search_air_stations", "list_elections", "search_legal_dong_codes")
    assert [(*tool(name).wire.constants, tool(name).paging.max_size) for name in names] == [
        ("_type", None),
        ("returnType", None),
        ("resultType", 100),
        ("type", 1000),
    ]


def test_the_merchants_outnumber_the_papers_largest_result_and_follow_the_population():
    counts = {city: total(MERCHANTS, SIGUN_NM=city) for city in cities()}
    assert len(counts) == 31
    assert sum(counts.values()) == total(MERCHANTS) > 224_958
    assert counts == {city: total(MERCHANTS, SIGUN_CD=code) for city, code in cities().items()}
    assert counts["수원시"] > 8 * counts["연천군"] > 0
    assert total(MERCHANTS, SIGUN_CD="11110") == total(MERCHANTS, SIGUN_NM="수원") == 0


def test_a_merchant_has_its_own_numbers_and_a_closing_day_only_if_closed():
    found = rows(MERCHANTS, SIGUN_NM="이천시")
    assert len(set(column(found, "BIZREGNO"))) == len(set(column(found, "FRCS_NO"))) == len(found) > 1000
    assert all(re.fullmatch(r"\d{3}00\d{5}", number) for number in column(found, "BIZREGNO"))
    assert {(m["LEAD_TAX_MAN_STATE"], m["LEAD_TAX_MAN_STATE_CD"], bool(m["CLSBIZ_DAY"])) for m in found} == {
        ("계속사업자", "01", False),
        ("휴업자", "02", False),
        ("폐업자", "03", True),
    }


def test_a_pharmacy_is_the_same_in_its_licence_its_hours_and_the_merchant_list():
    licences = rows("list_pharmacy_licences", SIGUN_NM="안양시")
    known = {(p["BIZPLC_NM"], p["LOCPLC_LOTNO_ADDR"], p["CLSBIZ_DE"]) for p in licences}
    hours = rows("search_pharmacy_hours", SIGUN_NM="안양시")
    assert {(p["INST_NM"], p["REFINE_LOTNO_ADDR"], "") for p in hours} == {entry for entry in known if not entry[2]}
    merchants = rows(MERCHANTS, SIGUN_NM="안양시", CMPNM_NM="약국")
    assert len(merchants) > 30
    assert {(m["CMPNM_NM"], m["REFINE_LOTNO_ADDR"], m["CLSBIZ_DAY"]) for m in merchants} < known
    sunday = [p for p in hours if p["SUN_BEGIN_TREAT_TM"]]
    assert 0 < len(sunday) < len(hours) / 2
    assert all(p["SUN_BEGIN_TREAT_TM"] < p["SUN_END_TREAT_TM"] for p in sunday)


def test_the_restaurant_register_ignores_its_city_filter():
    assert total("list_restaurant_licences", SIGUN_NM="과천시") == total("list_restaurant_licences") > 10_000


def test_cafes_are_restaurants_with_dates_in_two_spellings_and_some_blank_codes():
    cafes = rows("list_cafes", SIGUN_NM="수원시")
    restaurants = rows("list_restaurant_licences")
    assert len(set(column(restaurants, "MANAGE_NO"))) == len(restaurants)
    assert Counter((c["BIZPLC_NM"], c["LICENSG_DE"].replace("-", ""), c["TOT_EMPLY_CNT"]) for c in cafes) == Counter(
        (r["BIZPLC_NM"], r["LICENSG_DE"], r["TOT_EMPLY_CNT"])
        for r in restaurants
        if (r["SIGUN_NM"], r["BIZCOND_DIV_NM_INFO"]) == ("수원시", "까페")
    )
    assert {len(day) for day in column(cafes, "LICENSG_DE")} == {8, 10}
    assert set(column(cafes, "SIGUN_CD")) == {"41110", ""}
    assert all(r["LICENSG_DE"] <= (r["CLSBIZ_DE"] or "20260318") <= "20260318" for r in restaurants)


@pytest.mark.parametrize(
    ("name", "whole", "parts"),
    [
        ("list_cafes", "TOT_EMPLY_CNT", ("MALE_ENFLPSN_CNT", "FEMALE_ENFLPSN_CNT")),
        ("list_elderly_home_care", "ENTRNC_PSTPSN_SUM", ("ENTRNC_PSTPSN_MALE_CNT", "ENTRNC_PSTPSN_FEMALE_CNT")),
        ("list_elderly_home_care", "ENFLPSN_PSTPSN_SUM", ("ENFLPSN_PSTPSN_RGLLBR_CNT", "ENFLPSN_PSTPSN_IRGLLBR_CNT")),
    ],
)
def test_a_head_count_is_the_sum_of_its_parts(name, whole, parts):
    found = rows(name)
    assert len(set(column(found, whole))) > 20
    assert all(int(row[whole]) == sum(int(row[part]) for part in parts) for row in found)


def test_a_looked_up_city_code_finds_its_strays_and_only_those_on_notice_must_still_be_in_care():
    animals = rows("search_stray_animals", SIGUN_CD=cities()["화성시"])
    assert set(column(animals, "SIGUN_NM")) == {"화성시"}
    assert {a["STATE_NM"] for a in animals if a["PBLANC_END_DE"] >= "20260318"} == {"보호중"}
    assert len(set(column(animals, "STATE_NM"))) > 4
    assert total("search_stray_animals", SIGUN_CD="화성시") == 0


def test_the_public_pools_are_among_the_sports_facilities():
    listed = [f["SI_DESC"] for f in rows("list_sports_facilities") if f["FACLT_TYPE_NM"] == "수영장"]
    assert sorted(listed) == sorted(column(rows("list_public_swimming_pools"), "FACLT_NM"))


def test_gyeonggi_and_tago_have_the_same_stops_under_different_codes():
    code = one(rows("list_city_bus_cities"), cityname="구리시")["citycode"]
    ours = rows("list_gyeonggi_bus_stations", SIGUN_NM="구리시")
    theirs = rows("search_city_bus_stops", cityCode=code)
    assert [("GGB" + s["STATION_ID"], s["STATION_NM_INFO"], s["WGS84_LAT"]) for s in ours] == [
        (s["nodeid"], s["nodenm"], s["gpslati"]) for s in theirs
    ]
    assert set(Counter(column(theirs, "nodenm")).values()) == {2}
    assert rows("search_city_bus_stops", cityCode=ours[0]["SIGUN_CD"]) == []


def test_a_hospitals_coordinates_find_the_stops_within_500_metres():
    hospital = rows("list_hospitals", SIGUN_NM="수원시")[0]
    latitude, longitude = hospital["REFINE_WGS84_LAT"], hospital["REFINE_WGS84_LOGT"]

    def km(stop):
        north, east = float(stop["gpslati"]) - float(latitude), float(stop["gpslong"]) - float(longitude)
        return math.hypot(111 * north, 89 * east)

    near = sorted((stop for stop in rows("search_city_bus_stops", cityCode="31010") if km(stop) <= 0.5), key=km)
    found = rows("find_city_bus_stops_nearby", gpsLati=latitude, gpsLong=longitude)
    assert column(found, "nodeid") == column(near, "nodeid") != []


def test_a_bus_route_leads_to_its_stops_and_its_buses_arrive_at_the_next_one():
    city = {"cityCode": one(rows("list_city_bus_cities"), cityname="대전광역시/계룡시")["citycode"]}
    matches = rows("search_city_bus_routes", routeNo="5", **city)
    assert len(matches) > 1
    assert all("5" in number for number in column(matches, "routeno"))
    route = matches[0]["routeid"]
    stops = rows("list_city_bus_route_stops", routeId=route, **city)
    assert column(stops, "nodeord") == [str(place + 1) for place in range(len(stops))]
    assert rows("get_city_bus_route", routeId=route, **city)[0]["startnodenm"] == stops[0]["nodenm"]
    assert route in column(rows("list_city_bus_routes_at_stop", nodeid=stops[3]["nodeid"], **city), "routeid")
    bus = rows("list_city_bus_positions", routeId=route, **city)[0]
    ahead = stops[int(bus["nodeord"])]["nodeid"]
    arrival = one(rows("list_city_bus_arrivals", nodeId=ahead, **city), routeid=route)
    assert arrival["arrprevstationcnt"] == "1"
    assert rows("get_city_bus_route_arrival", nodeId=ahead, routeId=route, **city) == [arrival]
    assert rows("list_city_bus_route_stops", routeId=matches[0]["routeno"], **city) == []


def test_trains_run_between_looked_up_stations_today_unless_told_another_day():
    def station(province, name):
        code = one(rows("list_train_provinces"), cityname=province)["citycode"]
        return one(rows("list_train_stations", cityCode=code), nodename=name)["nodeid"]

    trip = {"depPlaceId": station("서울특별시", "서울"), "arrPlaceId": station("부산광역시", "부산")}
    trains = rows("search_train_timetable", **trip)
    assert column(trains, "depplandtime") == sorted(column(trains, "depplandtime"))
    assert all("20260318" < t["depplandtime"] < t["arrplandtime"] < "20260319" for t in trains)
    saturday = rows("search_train_timetable", depPlandTime="20260321", **trip)
    assert set(column(saturday, "trainno")) - set(column(trains, "trainno"))
    slow = one(rows("list_train_grades"), vehiclekndnm="무궁화호")["vehiclekndid"]
    cheap = rows("search_train_timetable", trainGradeCode=slow, **trip)
    assert cheap == [t for t in trains if t["traingradename"] == "무궁화호"]
    assert int(cheap[0]["adultcharge"]) == min(map(int, column(trains, "adultcharge")))
    assert rows("search_train_timetable", depPlaceId="서울", arrPlaceId="부산") == []


def test_an_express_bus_that_leaves_late_arrives_the_next_day():
    start = one(rows("search_express_bus_terminals", terminalNm="서울"), terminalNm="서울경부")["terminalId"]
    ends = column(rows("search_express_bus_terminals"), "terminalId")
    runs = [run for end in ends for run in rows("search_express_bus_timetable", depTerminalId=start, arrTerminalId=end)]
    assert all(run["depPlandTime"] < run["arrPlandTime"] for run in runs)
    assert {run["arrPlandTime"][:8] for run in runs} == {"20260318", "20260319"}
    assert all(run["gradeNm"].startswith("심야") == (run["depPlandTime"][8:] >= "2200") for run in runs)


def test_a_metro_station_leads_to_its_timetable_and_to_the_buses_that_stop_there():
    assert column(rows("search_metro_stations", subwayStationName="연산"), "subwayRouteName") == ["1호선", "3호선"]
    station = {"subwayStationId": rows("search_metro_stations", subwayStationName="유성온천")[0]["subwayStationId"]}
    weekday, sunday = (
        column(rows("get_metro_timetable", dailyTypeCode=day, upDownTypeCode="D", **station), "depTime")
        for day in ("01", "03")
    )
    assert weekday == sorted(weekday)
    assert len(weekday) > len(sunday) > 50
    stop = rows("search_city_bus_stops", cityCode="25", nodeNm="유성온천역")[0]["nodeid"]
    calling = column(rows("list_city_bus_routes_at_stop", cityCode="25", nodeid=stop), "routeno")
    assert sorted(column(rows("list_metro_exit_buses", **station), "busRouteNo")) == sorted(calling) != []


def test_a_town_leads_to_its_nearest_stations_and_their_readings():
    namesakes = rows("find_tm_coordinates", umdName="송정동")
    assert len(namesakes) > 2
    town = one(namesakes, sggName="해운대구")
    nearest = rows("find_nearest_air_stations", tmX=town["tmX"], tmY=town["tmY"])
    assert [station["addr"][:2] for station in nearest] == ["부산"] * 3
    name = nearest[0]["stationName"]
    hours = rows("list_air_station_readings", stationName=name, dataTerm="DAILY")
    assert (len(hours), hours[0]["dataTime"], hours[10]["dataTime"]) == (24, "2026-03-18 10:00", "2026-03-17 24:00")
    assert hours[0].items() <= one(rows("list_air_province_readings", sidoName="부산"), stationName=name).items()


@pytest.mark.parametrize(
    ("x", "y", "province"), [("200000", "452000", "서울"), ("160000.5", "-12000", "제주"), ("0", "-900000", "제주")]
)
def test_any_coordinates_have_three_nearest_stations(x, y, province):
    assert [station["addr"][:2] for station in rows("find_nearest_air_stations", tmX=x, tmY=y)] == [province] * 3


def test_daily_and_monthly_means_agree_with_the_hours():
    station = {"msrstnName": "강남구"}
    hours = rows("list_air_station_readings", stationName="강남구", dataTerm="3MONTH")
    days = rows("list_air_daily_means", inqBginDt="20260201", inqEndDt="20260228", **station)
    (month,) = rows("list_air_monthly_means", inqBginMm="202602", inqEndMm="202602", **station)
    assert len(hours) == 90 * 24
    assert len(days) > 20
    for field, step in (("pm10Value", 1), ("no2Value", 0.001)):
        for day in days:
            readings = [float(hour[field]) for hour in hours if hour["dataTime"].startswith(day["msurDt"])]
            assert len(set(readings)) > 1
            assert sum(readings) / 24 == pytest.approx(float(day[field]))
        assert sum(map(float, column(days, field))) / len(days) == pytest.approx(float(month[field]), abs=step * 0.51)


def test_the_bad_air_list_follows_the_index_and_a_station_that_is_down_reads_a_dash():
    now = rows("list_air_province_readings", sidoName="전국")
    assert len(now) == total("search_air_stations")
    assert {bool(s["pm10Flag"]) for s in now if s["pm10Value"] == "-"} == {True}
    working = [s for s in now if not s["pm10Flag"]]
    assert all(int(s["khaiGrade"]) == 1 + sum(int(s["khaiValue"]) > top for top in (50, 100, 250)) for s in working)
    bad = [s["stationName"] for s in working if int(s["khaiValue"]) > 100]
    assert column(rows("list_bad_air_stations"), "stationName") == bad
    assert 0 < len(bad) < len(working)


def test_an_election_leads_to_its_winner_whose_votes_are_the_tallys_and_who_has_pledges():
    code = next(e for e in rows("list_elections") if e["sgName"] == "시·도지사선거" and e["sgVotedate"] > "2022")
    election = {"sgId": code["sgId"], "sgTypecode": code["sgTypecode"]}
    seat = election | {"sggName": one(rows("list_election_constituencies", **election), sdName="경기도")["sggName"]}
    (winner,) = rows("list_election_winners", **seat)
    summed, *details = rows("list_election_tallies", **seat)
    assert (summed["wiwName"], len(details)) == ("합계", 31)
    for field in ("sunsu", "tusu", "yutusu", "mutusu", "gigwonsu", "dugsu01", "dugsu02"):
        assert int(summed[field]) == sum(map(int, column(details, field)))
    votes = {summed[f"hbj{n:02}"]: int(summed[f"dugsu{n:02}"]) for n in range(1, 16) if summed[f"hbj{n:02}"]}
    assert votes[winner["name"]] == int(winner["dugsu"]) == max(votes.values())
    assert sum(votes.values()) == int(summed["yutusu"])
    assert winner["dugyul"] == f"{100 * max(votes.values()) / sum(votes.values()):.2f}"
    assert [c["name"] for c in rows("list_election_candidates", **seat) if c["status"] == "등록"] == list(votes)
    (pledges,) = rows("get_election_pledges", cnddtId=winner["huboid"], **election)
    assert pledges["krName"] == winner["name"]
    assert int(pledges["prmsCnt"]) == sum(bool(pledges[f"prmsTitle{n}"]) for n in range(1, 11))
    assert one(rows("search_election_candidacies", name=winner["name"]), huboid=winner["huboid"])["elcoYn"] == "Y"


def test_a_national_tally_counts_every_vote_three_times_and_agrees_with_the_turnout():
    election = {"sgId": "20250603", "sgTypecode": "1"}
    tallies, turnout = rows("list_election_tallies", **election), rows("list_election_turnout", **election)
    assert sum(map(int, column(tallies, "tusu"))) == 3 * int(one(tallies, sdName="합계")["tusu"])
    assert column(tallies, "tusu") == column(turnout, "totTusu")
    both, first, second = (rows("list_early_voting_turnout", sgId="20250603", erVotingDiv=day) for day in "012")
    for line, early, *days in zip(turnout, both, first, second, strict=True):
        assert sum(int(day["erVotingCnt"]) for day in days) == int(early["erVotingCnt"]) < int(line["psEtcTusu"])


def test_an_election_knows_a_province_only_by_the_name_that_it_had_then():
    assert total("list_election_counties", sgId="20220601", sdName="강원특별자치도") == 0
    assert total("list_election_counties", sgId="20220601", sdName="강원도") == 18
    assert total("list_election_counties", sgId="20250603", sdName="강원특별자치도") == 18
    assert rows("search_legal_dong_codes", locatadd_nm="강원도") == []


def test_another_seed_has_other_businesses_routes_and_winners():
    def names(seed):
        return (
            {(shop.name, shop.site.lot) for shop in businesses(seed, "hospitals")},
            {route.id for route in buses.routes(seed, "21")},
            {(race.winner.id, race.winner.person.name) for race in elections.races(seed)},
        )

    for ours, theirs in zip(names(0), names(1), strict=True):
        assert len(ours & theirs) < len(ours) / 20


@pytest.mark.slow
def test_another_seeds_tables_have_other_figures_and_ids():
    assert total(MERCHANTS) != total(MERCHANTS, 1) > 224_958
    assert rows("list_train_stations", cityCode="11") != rows("list_train_stations", 1, cityCode="11")
    assert rows("list_bad_air_stations") != rows("list_bad_air_stations", 1) != []
