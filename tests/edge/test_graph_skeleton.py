"""What is drawn from signatures alone: candidates, feasibility, bindings, first arguments and decoys."""

import datetime as dt
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.catalog import Catalog
from kopa_env.edge.graph import GraphConfig, Node
from kopa_env.edge.graph.arguments import invent
from kopa_env.edge.graph.feasibility import by_rules
from kopa_env.edge.graph.signatures import Input, Signature, signature_of
from kopa_env.edge.graph.skeleton import build_skeleton, candidates, dense_encoder
from kopa_env.edge.graph.trials import decoys
from kopa_env.support.errors import KopaError
from kopa_env.support.seeding import stream

CATALOG = Catalog()
TODAY = dt.date(2026, 3, 18)


def signature(name):
    return signature_of(CATALOG.tool(name))


def tool(name, inputs=(), fields=(), domain="other"):
    return Signature(name, "p", domain, "", {one.name: one for one in inputs}, dict(fields))


def claims(source, target):
    return {tuple(claim.bindings.items()): claim for claim in by_rules(source, target, 0.3)}


def test_a_signature_tells_nothing_of_how_rows_are_found():
    real = CATALOG.tool("search_statute_annexes")
    hidden = {"match": "ignored", "column": "other", "sql": "0", "local": True, "default": "x"}
    params = {name: param.model_copy(update=hidden) for name, param in real.params.items()}
    assert signature_of(real.model_copy(update={"params": params, "order": "1", "limit": 3})) == signature_of(real)


@pytest.mark.parametrize(
    ("source", "target", "bindings", "inherited"),
    [
        ("search_schools", "get_school_meals", "SD_SCHUL_CODE=SD_SCHUL_CODE ATPT_OFCDC_SC_CODE=ATPT_OFCDC_SC_CODE", {}),
        ("search_vote_tallies", "get_roll_call", "BILL_ID=BILL_ID", {"AGE": "AGE"}),
        ("search_city_bus_routes", "get_city_bus_route", "routeId=routeid", {"cityCode": "cityCode"}),
        ("search_sitting_members", "list_member_petitions", "NAAS_CD=MONA_CD", {}),
        ("search_precedents", "get_precedent", "ID=판례일련번호", {}),
        ("list_ncs_middle_classes", "list_ncs_jobs", "NCS_MCLAS_CD=NCS_MCLAS_CD NCS_LCLAS_CD=NCS_LCLAS_CD", {}),
        ("search_filings", "list_convertible_bonds", "corp_code=corp_code", {}),
        (
            "list_statistic_items",
            "get_statistic_series",
            "통계항목코드1=ITEM_CODE 주기=CYCLE 검색시작일자=START_TIME 검색종료일자=END_TIME",
            {"통계표코드": "통계표코드"},
        ),
    ],
)
def test_bindings_of_real_operations(source, target, bindings, inherited):
    key = tuple(tuple(pair.split("=")) for pair in bindings.split())
    assert claims(signature(source), signature(target))[key].inherited == inherited


def test_one_name_with_two_meanings_is_less_feasible_than_two_names_with_one():
    petitions = signature("search_pending_petitions")
    same_name = claims(petitions, signature("get_bill_detail"))[("BILL_ID", "BILL_ID"),]
    same_meaning = claims(petitions, signature("get_petition_detail"))[("PTT_ID", "BILL_ID"),]
    assert same_name.feasibility < 0.8 <= same_meaning.feasibility


def test_a_bare_id_is_read_by_its_tools_name():
    orders = tool("listOrders", [Input("customerId", "customerId")])
    assert claims(tool("listCustomers", fields={"id": "id"}), orders)[("customerId", "id"),].feasibility == 0.8
    assert claims(tool("listProducts", fields={"id": "id"}), orders)[("customerId", "id"),].feasibility == 0.3


def test_retrieval_keeps_its_quotas_and_serves_every_input():
    target = tool("target", [Input("corp", "회사코드"), Input("school", "학교번호")], {"corp": "회사코드"})
    crowd = [tool(f"corp{n}", fields={"corp": "회사코드"}, domain=("other", "law")[n % 2]) for n in range(60)]
    [(_, found)] = candidates([target, *crowd, tool("rare", fields={"schl": "학교번호"})], 15, 10)
    assert [one.domain for one in found] == ["other"] * 15 + ["law"] * 10
    assert "rare" in [one.name for one in found]
    assert target not in found


def test_a_lookup_is_retrieved_before_tools_that_only_repeat_their_argument():
    tools = [signature_of(one) for one in CATALOG.spec("opendart").tools]
    needing = [found for target, found in candidates(tools, 15, 10) if "corp_code" in target.required]
    assert len(needing) > 25
    assert all(signature("find_company") in found for found in needing)


def test_the_prior_is_the_papers():
    tools = [signature_of(one) for one in CATALOG.spec("law").tools]
    edges = build_skeleton(tools, "", GraphConfig()).edges
    assert 0.3 <= min(edge.prior for edge in edges) < 0.4
    assert all((e.alpha, e.beta) == pytest.approx((1 + 2 * e.prior, 3 - 2 * e.prior)) for e in edges)
    assert len({edge.name for edge in edges}) == len(edges)


@pytest.mark.trainer
def test_dense_retrieval_finds_a_synonym_that_shares_no_characters():
    try:
        encode = dense_encoder("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
    except KopaError as error:
        pytest.skip(str(error))
    labels = ["기온", "학생 수", "회사 이름", "버스 노선", "판결 날짜"]
    tools = [tool("t", [Input("a", "company name")]), *(tool(f"s{n}", fields={"f": x}) for n, x in enumerate(labels))]
    assert [found[0].name for _, found in candidates(tools, 1, 0, encode)] == ["s2"]
    assert [found[0].name for _, found in candidates(tools, 1, 0)] != ["s2"]

    schools = [signature_of(one) for one in CATALOG.spec("neis").tools]
    edges = build_skeleton(schools, "", GraphConfig(same_domain=5), encode).edges
    assert ("search_schools", "get_school_meals") in {(edge.source, edge.target) for edge in edges}


def invented(one, draws=80, **node):
    node = Node(platform="p", domain="other", **node)
    return [invent(one, one.required, node, TODAY, stream(n)) for n in range(draws)]


@pytest.mark.parametrize(
    ("hint", "values"),
    [
        ("숫자만, 예: 21", {"21"}),
        ("예: 강남역, 명동 관광특구", {"강남역", "명동 관광특구"}),
        ("제21대는 100021", {"100021"}),
        ("은행, 저축은행 중 하나", {"은행", "저축은행"}),
        ("08~11", {"08", "09", "10", "11"}),
        ("DART의 8자리 회사 번호", {None}),
    ],
)
def test_first_arguments_from_hints(hint, values):
    assert {args.get("p") for args in invented(tool("t", [Input("p", "코드", hint, required=True)]))} == values


def test_first_arguments_from_earlier_results():
    found = invented(signature("get_company"), harvest={"corp_code": ["00000001", "00000002"]})
    assert {args["corp_code"] for args in found} == {"00000001", "00000002"}


def test_dates_are_near_today_and_a_range_is_written_one_way():
    days = {dt.datetime.strptime(args["basDd"], "%Y%m%d").date() for args in invented(signature("list_kospi_prices"))}
    assert TODAY - dt.timedelta(1500) <= min(days) < TODAY - dt.timedelta(60)
    assert TODAY - dt.timedelta(3) <= max(days) <= TODAY
    ranges = [(args["검색시작일자"], args["검색종료일자"]) for args in invented(signature("get_statistic_series"))]
    assert all(start <= end and len(start) == len(end) for start, end in ranges)
    assert {"2026", "2026Q1", "202603", "20260318"} <= {end for _, end in ranges}


@given(st.text("0189AZaz가힣-_ .㈜é", min_size=1, max_size=12), st.integers(0, 99))
def test_a_decoy_differs_from_its_value_and_keeps_its_form(value, seed):
    def form(text):
        return re.sub("[0-9]", "0", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", re.sub("[가-힣é]", "가", text))))

    made = list(decoys(Input("p", ""), value, stream(seed)))
    assert bool(made) == any(map(str.isalnum, value))
    assert all(decoy != value and form(decoy) == form(value) for decoy in made)
