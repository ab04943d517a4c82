"""The specs of `gg` and `datago`, and their code lists, against the catalogs and tables of the real services."""

import csv
import gzip
import json
import re

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.invented.district import buses, lines
from kopa_env.sandbox.worlds import sandbox

CATALOG = Catalog()

_CITY = "SIGUN_NM SIGUN_CD "
_PLACE = "REFINE_LOTNO_ADDR REFINE_ROADNM_ADDR REFINE_WGS84_LAT REFINE_WGS84_LOGT "
_LICENCE = "BSN_STATE_NM LICENSG_DE CLSBIZ_DE REFINE_ZIP_CD "
_PERSON = "name jdName sdName sggName wiwName giho gihoSangse hanjaName gender age birthday job edu career1 career2 "
_PLEDGES = r"partyName prmsCnt prmsRealmName\d+ prmsTitle\d+ prmmCont\d+ "

# What the catalog lacks and public client code or an inventory of the agency's fields attests, as patterns.
ELSEWHERE = {
    "search_local_currency_merchants": "CMPNM_NM LEAD_TAX_MAN_STATE(_CD)? CLSBIZ_DAY BIZREGNO FRCS_NO INDUTYPE_CD",
    "search_pharmacy_hours": "(MON|TUES|WED|THUR|FRI|SAT|SUN|HOLIDAY)_(BEGIN|END)_TREAT_TM",
    "list_hospitals": _CITY + _LICENCE + "MEDINST_ASORTMT_NM SICKBD_CNT MEDSTAF_CNT HOSPTLRM_CNT TOT_AR "
    "(GENRL|SPECL)_AMBLNC_CNT TREAT_SBJECT_CONT_INFO",
    "list_child_night_clinics": _PLACE + "SIGUN_NM MEDCARE_FACLT_(NM|TELNO) INDUTYPE_NM REFINE_ZIP_CD",
    "list_restaurant_licences": _LICENCE + "BIZCOND_DIV_NM_INFO LOCPLC_AR_INFO TOT_EMPLY_CNT (FE)?MALE_ENFLPSN_CNT",
    "list_food_trucks": _CITY + _PLACE + "BSN_STATE_NM",
    "list_snack_bars": _PLACE,
    "list_karaoke_rooms": _PLACE + "SIGUN_NM BIZPLC_NM BSN_STATE_NM REFINE_ZIP_CD",
    "list_real_estate_agents": _CITY + "BIZMAN_CMPNM_INFO COPRTN_REG_NO BRKR_NM STATE_DIV_NM REGIST_DE TELNO_INFO",
    "list_public_swimming_pools": _PLACE + "SIGUN_NM FACLT_NM POSESN_INST_NM INOUTDR_DIV_NM CONTCT_NO "
    "(IR)?REGULR_RELYSWIMPL_(LENG|BT|LANE_CNT)",
    "list_splash_fountains": "SIGUN_NM HYDR_(NM|KIND|ADDR) OPR_(INST|PRD)",
    "list_public_toilets": _PLACE + "SIGUN_NM PUBLFACLT_DIV_NM (FE)?MALE_(DSPSN_)?WTRCLS_CNT MALE_(DSPSN_)?UIL_CNT "
    "MALE_FEMALE_TOILET_YN OPEN_TM_INFO MANAGE_INST_(NM|TELNO)",
    "list_fire_hydrants": _CITY + _PLACE + "FACLT_NO FACLT_DEVICE_(DETAIL_)?DIV_NM USE_POSBL_YN INSTL_YY "
    "PIPNG_(DMTR|DEPH) PROTECT_OUTLN_EXTNO JURISD_FIRESTTN_(NM|TELNO) DATA_STD_DE",
    "list_emergency_bells": _PLACE,
    "list_gyeonggi_bus_stations": _CITY + "STATION_NM_INFO STATION_DIV_NM",
    "list_gyeonggi_colleges": _PLACE + "SIGUN_NM",
    "search_stray_animals": _CITY + _PLACE + "(ABDM|PBLANC)_IDNTFY_NO RECEPT_DE PBLANC_BEGIN_DE NEUT_YN SHTER_TELNO "
    "(STATE|SPECIES|SEX|COLOR|SHTER)_NM (AGE|BDWGH|DISCVRY_PLC|SFETR)_INFO",
    "list_elderly_home_care": _PLACE + "SIGUNGU_NM FACLT_(KIND_)?NM (ENTRNC|ENFLPSN)_(PSN_CAPA|PSTPSN_SUM) "
    "ENTRNC_PSTPSN_(FE)?MALE_CNT ENFLPSN_PSTPSN_I?RGLLBR_CNT FYR_USE_PSNNUM_SUM FACLT_INSTL_DETAIL_DE "
    "(INSTL_MAINBD|PRFTMK)_DIV_NM LNGTR_RECPER_APPONT_INST_YN_NM DETAIL_TELNO REFINE_ZIP_CD",
    "list_job_support_programmes": "PBLANC_TITLE INST_NM RECRUT_(BEGIN|END)_DE (DIV|REGION)_(CD|NM)",
    "search_air_stations": "item",
    "list_election_constituencies": "sdName wiwName sggJungsu sOrder",
    "list_election_candidates": _PERSON + "addr",
    "search_election_candidacies": _PERSON + "elctNm elcoYn",
    "list_election_winners": _PERSON + "addr",
    "list_election_tallies": r"(jd|hbj|dugsu)\d\d",
    "list_early_voting_turnout": "votersCnt erVotingCnt erTurnout",
    "list_polling_places": "emdName placeName floor addr",
    "get_election_pledges": _PLEDGES + "krName sidoName sggName",
    "list_party_policies": _PLEDGES,
    "search_government_agency_codes": "typebig_nm",
    "search_gbis_routes": "routeTypeName startStationName",
    "get_gbis_route": "route(Type)?Name regionName (start|end)StationName up(First|Last)Time (p|satP)eekAlloc",
    "list_gbis_route_stations": "stationSeq turnYn",
    "list_gbis_predictions": "route(Name|Id) predictTimeSec[12] plateNo1 staOrder",
    "get_gbis_prediction": "routeName plateNo1",
    "list_gbis_vehicles": "stationSeq",
    "list_high_dust_forecasts": "searchDate dataTime informData (seoul|incheon)50Over",
    "list_candidate_withdrawals": _PERSON + "regStatusName",
    "list_preliminary_candidates": _PERSON + "status",
    **dict.fromkeys(("list_preliminary_withdrawals", "list_unopposed_candidates", "list_unopposed_winners"), _PERSON),
    "list_nec_education_codes": "eduId",
    "list_nec_occupation_codes": "jobId",
    "list_ballot_counting_centres": "place(Name|Addr|Floor)",
    "list_early_voting_sites": "emdName placeName floor addr",
    **{
        f"list_voter_rolls_by_{level}": "(sgg|wiw|emd|tpg)Name cfmtn(Man|Fml)?Elcnt ppltCnt (emd|tpg)Count"
        for level in ("constituency", "county", "town", "precinct")
    },
    "list_by_election_seats": "rsn(Ocrn|Cfmtn)Ymd",
    "list_confirmed_by_elections": "rsnCn",
}
# Clients read these with the very code that reads the cafes.
LAID_OUT_AS_CAFES = ("list_fast_food_restaurants", "list_soup_restaurants", "list_convenience_stores")
# The portal passes on the replies of these tools of the law service.
RELAYED = {
    "relay_statute_list": "search_statutes",
    "relay_admin_rule_list": "search_admin_rules",
    "relay_ordinance_list": "search_ordinances",
    "relay_constitutional_decision_list": "search_constitutional_decisions",
    "relay_statute_interpretation_list": "search_statute_interpretations",
    "relay_legal_term_list": "search_legal_terms",
    "relay_treaty_list": "search_treaties",
}


@pytest.mark.parametrize("platform", ["gg", "datago"])
def test_every_operation_parameter_and_field_is_attested(korean_apis, platform):
    catalog = json.loads((korean_apis / platform / "catalog.json").read_text(encoding="utf-8"))
    operations = {operation["id"]: operation for operation in catalog["operations"]}
    unattested = {}
    for spec in CATALOG.spec(platform).tools:
        operation = operations[spec.operation]
        assert spec.wire.path == operation["path"]
        generic = {"KEY", "pageNo", "numOfRows", *spec.wire.constants}
        assert {p["name"] for p in operation["params"] if p["required"]} - generic == {
            name for name, param in spec.params.items() if param.required
        }
        layout = operations["Genrestrtcate"] if spec.name in LAID_OUT_AS_CAFES else operation
        known = [entry["name"] for entry in (*operation["params"], *layout["fields"])]
        known += CATALOG.tool(RELAYED[spec.name]).fields if spec.name in RELAYED else ()
        pattern = "|".join([*known, *ELSEWHERE.get(spec.name, "").split()])
        if strays := [name for name in (*spec.params, *spec.fields) if not re.fullmatch(pattern, name)]:
            unattested[spec.name] = strays
    assert unattested == {}


def test_codes_and_metro_stations_are_the_real_ones(korean_apis):
    def table(name):
        with gzip.open(korean_apis / "datago" / "tables" / f"{name}.csv.gz", "rt", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    def rows(name):
        return sandbox().call(CATALOG.tool(name, ["datago"]), {}).records()

    real = {row["법정동코드"]: row["시도명"] + row["시군구명"] + row["읍면동명"] for row in table("legal_dong_codes")}
    ours = {place["region_cd"]: place["locatadd_nm"].replace(" ", "") for place in rows("search_legal_dong_codes")}
    assert {code: name for code, name in ours.items() if name != real[code] and not code.startswith("36")} == {}
    real_cities = table("tago_bus_city_codes")
    assert [city for city in rows("list_city_bus_cities") if city not in real_cities] == []
    stations = {
        (row["권역명"], row["노선명"], re.sub(r"\(.*|역$", "", row["역명"])) for row in table("urban_rail_lines")
    }
    ours = {
        (buses.CITIES[city].name[:2], line, name) for city, _, line, names in lines.METROS for name in names.split()
    }
    assert ours - stations == set()


def test_those_who_gave_up_before_registration_add_no_rival_to_a_mayor():
    def names(tool, office):
        args = {"sgId": "20220601", "sgTypecode": office}
        return {row["name"] for row in sandbox().call(CATALOG.tool(tool, ["datago"]), args).records()}

    assert names("list_preliminary_candidates", "4") == names("list_election_candidates", "4") != set()
    assert names("list_preliminary_withdrawals", "4") == set() != names("list_preliminary_withdrawals", "3")
