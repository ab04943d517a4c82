"""Generated tables of `datago`, `seoul` and `ex` that repeat a bespoke table's facts must agree with it."""

from collections import Counter
from statistics import fmean

import pytest

from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import document
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import dialect_of, read_reply
from kopa_env.sandbox.worlds import sandbox

CATALOG = Catalog()
SUWON = {"cityCode": "31010"}


def rows(tool, /, **args):
    found = sandbox().call(CATALOG.tool(tool), args).records()
    assert found, (tool, args)
    return found


def cells(records, names):
    return [tuple(record[name] for name in names.split()) for record in records]


def sums(records, key, amount):
    totals = Counter()
    for record in records:
        totals[record[key]] += int(record[amount])
    return totals


def test_the_relayed_statutes_are_the_law_services():
    names = " ".join(CATALOG.tool("relay_statute_list").fields)
    assert cells(rows("relay_statute_list", query="관리"), names) == cells(rows("search_statutes", query="관리"), names)
    assert len(rows("relay_statute_list", query="*")) == len(rows("search_statutes"))


def test_gyeonggis_bus_system_has_tagos_stops_buses_and_arrivals():
    route = rows("search_city_bus_routes", **SUWON)[0]["routeid"]
    own = {"routeId": route.removeprefix("GGB")}
    stops = rows("list_city_bus_route_stops", routeId=route, **SUWON)
    assert cells(rows("list_gbis_route_stations", **own), "stationSeq stationName") == cells(stops, "nodeord nodenm")
    buses = rows("list_city_bus_positions", routeId=route, **SUWON)
    assert cells(rows("list_gbis_vehicles", **own), "plateNo stationSeq") == cells(buses, "vehicleno nodeord")

    stop = stops[int(buses[0]["nodeord"])]["nodeid"]
    coming = cells(rows("list_city_bus_arrivals", nodeId=stop, **SUWON), "routeno arrtime arrprevstationcnt")
    predicted = rows("list_gbis_predictions", stationId=stop.removeprefix("GGB"))
    assert cells(predicted, "routeName predictTimeSec1 locationNo1") == coming
    assert rows("locate_approaching_city_bus", routeId=route, nodeId=stop, **SUWON)[0]["nodenm"] == buses[0]["nodenm"]


def test_voter_rolls_add_up_to_the_tallies_at_every_level():
    election = {"sgId": "20220601", "sdName": "경기도"}
    turnout = rows("list_election_turnout", sgTypecode="4", **election)
    voters = sums(turnout, "wiwName", "totSunsu")
    whole = voters.pop("합계")
    assert sums(rows("list_voter_rolls_by_county", **election), "wiwName", "cfmtnElcnt") == voters
    assert sums(rows("list_voter_rolls_by_constituency", sgTypecode="4", **election), "sggName", "cfmtnElcnt") == voters
    assert cells(rows("list_voter_rolls_by_constituency", sgTypecode="3", **election), "cfmtnElcnt") == [(str(whole),)]
    for level in "town", "precinct":
        parts = rows(f"list_voter_rolls_by_{level}", wiwName="수원시", **election)
        assert sum(int(part["cfmtnElcnt"]) for part in parts) == voters["수원시"]


def test_a_provinces_air_is_the_mean_of_its_working_stations():
    readings = [row["pm10Value"] for row in rows("list_air_province_readings", sidoName="경기")]
    latest = rows("compare_provinces_air", itemCode="PM10", dataGubun="HOUR")[0]
    assert float(latest["gyeonggi"]) == pytest.approx(fmean(int(cell) for cell in readings if cell != "-"), abs=1e-4)
    assert len(rows("compare_provinces_air", itemCode="O3", dataGubun="DAILY", searchCondition="WEEK")) == 7


def test_the_last_hour_at_the_gates_is_their_own_count():
    counts = rows("get_toll_gate_traffic", tmType="1")
    hourly = rows("list_hourly_gate_volumes", stdHour=counts[0]["sumTm"])
    assert sums(hourly, "unitCode", "trafficAmout") == sums(counts, "unitCode", "trafficAmout")


def test_a_places_nested_sections_are_read_as_one_row():
    tool = CATALOG.tool("get_seoul_place_snapshot")
    place = {
        "AREA_NM": "서촌",
        "LIVE_PPLTN_STTS": [{"AREA_CONGEST_LVL": "여유"}],
        "ROAD_TRAFFIC_STTS": {"AVG_ROAD_DATA": {"ROAD_TRAFFIC_IDX": "서행"}},
        "WEATHER_STTS": [{"TEMP": "11.5", "FCST24HOURS": [{"TEMP": "9"}, {"TEMP": "8"}]}],
    }
    reply = document("json", {"list_total_count": 1, "RESULT": {"RESULT.CODE": "INFO-000"}, "CITYDATA": place})
    result = read_reply(dialect_of(tool), reply, tool)
    wanted = ["AREA_NM", "AREA_CONGEST_LVL", "ROAD_TRAFFIC_IDX", "TEMP"]
    assert project(result.columns, result.rows, wanted) == [("서촌", "여유", "서행", "11.5")]
