"""The finance platforms of the sandbox: their chains, their totals and their traps."""

import csv
import gzip
import json
import re
from collections import Counter

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.invented.finance.books import accounts
from kopa_env.sandbox.invented.finance.krx_quotes import standard_code
from kopa_env.sandbox.invented.finance.listings import listings
from kopa_env.sandbox.invented.finance.words import INDUSTRIES, SECTORS, STEMS
from kopa_env.sandbox.worlds import sandbox
from samples import is_generated

CATALOG = Catalog()
PLATFORMS = ("opendart", "krx", "kdic", "ecos")
YESTERDAY = "20260317"
ALL_TIME = {"bgn_de": "20150101", "end_de": "20260318"}
MARKETS = {"Y": "kospi", "K": "kosdaq", "N": "konex"}


def call(tool, seed=0, **args):
    return sandbox(seed).call(CATALOG.tool(tool, among=PLATFORMS), args)


def rows(tool, seed=0, **args):
    result = call(tool, seed, **args)
    assert result.outcome != "error", result.message
    return result.records()


def annual(tool, code, year="2024", **args):
    return rows(tool, **{"corp_code": code, "bsns_year": year, "reprt_code": "11011"} | args)


def number(text):
    return 0 if text == "-" else float(text.replace(",", "").removesuffix("%"))


def digits(text):
    return re.sub(r"\D", "", text)


def bare(name):
    return re.sub(r"\(주\)|㈜|주식회사|\(비?상장\)| ", "", name)


def series(table, cycle, first, last, *items):
    codes = {f"통계항목코드{place}": item for place, item in enumerate(items, 1)}
    return rows("get_statistic_series", 통계표코드=table, 주기=cycle, 검색시작일자=first, 검색종료일자=last, **codes)


@pytest.fixture(scope="module")
def companies():
    """Every fifth company that filed an annual report for 2024."""
    filings = rows("search_filings", bgn_de="20250301", end_de="20250331", pblntf_detail_ty="A001")
    codes = sorted({row["corp_code"] for row in filings})[::5]
    assert len(codes) > 50
    return [rows("get_company", corp_code=code)[0] for code in codes]


def statement(code, basis="OFS", year="2024", column="thstrm_amount", **args):
    lines = annual("get_full_statements", code, year, fs_div=basis, **args)
    return {line["account_nm"]: int(line[column]) for line in reversed(lines) if line[column]}


def test_the_papers_chain_runs_from_a_name_to_the_gap_to_the_refixing_floor():
    month = {"bgn_de": "20260301", "end_de": "20260318"}
    gaps = []
    for filing in rows("search_filings", pblntf_ty="B", **month):
        named = [row for row in rows("find_company", corp_name=filing["corp_name"]) if row["stock_code"]]
        if "전환사채" not in filing["report_nm"] or len(named) > 1:
            continue
        (bond,) = rows("list_convertible_bonds", corp_code=named[0]["corp_code"], **month)
        assert bond["rcept_no"] == filing["rcept_no"]
        assert number(bond["cvisstk_cnt"]) == number(bond["bd_fta"]) // number(bond["cv_prc"])
        assert sum(number(value) for name, value in bond.items() if name.startswith("fdpp")) == number(bond["bd_fta"])
        prices = rows(f"list_{MARKETS[bond['corp_cls']]}_prices", basDd=YESTERDAY)
        (close,) = [number(row["TDD_CLSPRC"]) for row in prices if row["ISU_CD"] == named[0]["stock_code"]]
        if floor := number(bond["act_mktprcfl_cvprc_lwtrsprc"]):
            assert 0.7 <= floor / number(bond["cv_prc"]) <= 1
            gaps.append(round(100 * (close / floor - 1), 2))
    assert len(set(gaps)) >= 40
    assert -30 < min(gaps) < max(gaps) < 120


def test_the_register_has_namesakes_and_keeps_the_tickers_of_delisted_companies():
    register = rows("find_company")
    names = Counter(row["corp_name"] for row in register)
    assert len({row["corp_code"] for row in register}) == len(register) > 4000
    assert sum(names[row["corp_name"]] > 1 for row in register if row["stock_code"]) > 20
    traded = {row["ISU_CD"] for market in MARKETS.values() for row in rows(f"list_{market}_prices", basDd=YESTERDAY)}
    classes = Counter(
        (rows("get_company", corp_code=row["corp_code"])[0]["corp_cls"] != "E", row["stock_code"] in traded)
        for row in register
        if row["stock_code"]
    )
    assert classes == {(True, True): 330, (False, False): 90}


def test_the_filing_list_searches_one_day_unless_told_otherwise():
    assert {row["rcept_dt"] for row in rows("search_filings")} == {"20260318"}
    assert {row["rcept_dt"] for row in rows("search_filings", end_de="20250814")} == {"20250814"}


def test_more_than_three_months_of_filings_need_a_company(companies):
    assert len(rows("search_filings", bgn_de="20251218")) > 1000
    assert rows("search_filings", bgn_de="20250301", end_de="20250531")
    refused = call("search_filings", bgn_de="20251217")
    assert (refused.error_class, refused.code) == ("bad_request", "100")
    assert rows("search_filings", corp_code=companies[0]["corp_code"], **ALL_TIME)


def test_filings_sort_and_a_corrected_report_is_not_the_last():
    spring = {"bgn_de": "20250301", "end_de": "20250531", "pblntf_ty": "A"}
    every, last = rows("search_filings", **spring), rows("search_filings", last_reprt_at="Y", **spring)
    assert last == [row for row in every if "정" not in row["rm"]] != every
    assert [row["rcept_dt"] for row in every] == sorted((row["rcept_dt"] for row in every), reverse=True)
    by_name = rows("search_filings", sort="crp", sort_mth="asc", **spring)
    assert [row["corp_name"] for row in by_name] == sorted(row["corp_name"] for row in every)


def test_every_bespoke_receipt_is_in_the_filing_list(companies):
    tools = [tool.name for tool in CATALOG.spec("opendart").tools if "bgn_de" in tool.params and not is_generated(tool)]
    for company in companies:
        code = company["corp_code"]
        titles = {row["rcept_no"]: row["report_nm"] for row in rows("search_filings", corp_code=code, **ALL_TIME)}
        events = [row["rcept_no"] for tool in tools[1:] for row in rows(tool, corp_code=code, **ALL_TIME)]
        assert sorted(events) == sorted(receipt for receipt, title in titles.items() if "주요사항" in title)
        assert "사업보고서 (2024.12)" in titles[annual("get_key_accounts", code)[0]["rcept_no"]]


def test_statements_add_up(companies):
    for company in companies:
        for basis in {row["fs_div"] for row in annual("get_key_accounts", company["corp_code"])}:
            now = statement(company["corp_code"], basis)
            before = statement(company["corp_code"], basis, column="frmtrm_amount")
            assert now["자산총계"] == now["유동자산"] + now["비유동자산"] == now["부채총계"] + now["자본총계"]
            assert now["유동자산"] == now["현금및현금성자산"] + now["매출채권"] + now["재고자산"]
            assert now["자본총계"] == now["자본금"] + now["자본잉여금"] + now["이익잉여금"] > 0
            assert now["영업이익"] == now["매출액"] - now["매출원가"] - now["판매비와관리비"]
            assert now["당기순이익"] == now["영업이익"] + now["금융수익"] - now["금융원가"] - now["법인세비용"]
            assert now["이익잉여금"] == before["이익잉여금"] + now["당기순이익"] - now["배당금의 지급"]
            flows = now["영업활동현금흐름"] + now["투자활동현금흐름"] + now["재무활동현금흐름"]
            assert now["현금및현금성자산"] == before["현금및현금성자산"] + flows


def test_no_book_has_a_negative_cost_or_asset():
    bases = [books for listing in listings(0) for books in accounts(0, listing).books.values()]
    fields = ("cost", "overheads", "cash", "payables", "surplus", "equity")
    assert min(getattr(book, field) for books in bases for book in books.values() for field in fields) > 0


def test_reports_agree_across_operations_years_and_quarters(companies):
    for company in companies:
        code = company["corp_code"]
        key = annual("get_key_accounts", code)
        full = {basis: statement(code, basis) for basis in {row["fs_div"] for row in key}}
        assert all(number(row["thstrm_amount"]) == full[row["fs_div"]][row["account_nm"]] for row in key)
        headline = full.get("CFS", full["OFS"])
        ratios = {
            row["idx_nm"]: row["idx_val"] for row in annual("get_financial_indicators", code, idx_cl_code="M220000")
        }
        assert ratios["부채비율"] == f"{100 * headline['부채총계'] / headline['자본총계']:.3f}"
        if earlier := statement(code, year="2023"):
            assert statement(code, column="frmtrm_amount") == earlier
        if earlier and company["corp_cls"] != "N":
            quarters = [statement(code, reprt_code=report)["매출액"] for report in ("11013", "11012", "11014")]
            so_far = statement(code, reprt_code="11014", column="thstrm_add_amount")["매출액"]
            assert sum(quarters) == so_far < full["OFS"]["매출액"]


def test_several_companies_at_once_and_never_more_than_a_hundred(companies):
    three = companies[:3]
    together = annual("compare_key_accounts", ",".join(company["corp_code"] for company in three))
    apart = [row for company in three for row in annual("get_key_accounts", company["corp_code"])]
    assert sorted(row["thstrm_amount"] for row in together) == sorted(row["thstrm_amount"] for row in apart)
    many = ",".join(f"{code:08}" for code in range(101))
    assert call("compare_key_accounts", corp_code=many, bsns_year="2024", reprt_code="11011").code == "021"


def test_report_sections_agree_with_the_statements_and_the_exchange(companies):
    for company in companies:
        code, books = company["corp_code"], statement(company["corp_code"])
        common, _, total = annual("get_share_totals", code)
        dividends = {(row["se"], row["stock_knd"]): number(row["thstrm"]) for row in annual("get_dividends", code)}
        assert books["자본금"] == dividends["주당액면가액(원)", "-"] * number(total["istc_totqy"])
        paid = dividends["주당 현금배당금(원)", "보통주"] * number(total["distb_stock_co"])
        assert dividends["현금배당금총액(백만원)", "-"] == round(paid / 1e6)
        assert books["사채"] == sum(number(row["sm"]) for row in annual("get_bond_maturities", code)[:2])
        owed = [number(row["facvalu_totamt"]) for row in annual("list_debt_issues", code) if row["repy_at"] == "미상환"]
        assert books["사채"] == sum(owed)
        issues = rows(f"list_{MARKETS[company['corp_cls']]}_issues", basDd="20241230")
        for issue in issues:
            if issue["ISU_SRT_CD"] == company["stock_code"]:
                assert number(issue["LIST_SHRS"]) == number(common["istc_totqy"])
        officers = annual("list_executives", code)
        assert officers[0]["nm"] == company["ceo_nm"]
        board = [officer for officer in officers if officer["rgist_exctv_at"] != "미등기"]
        assert number(annual("get_board_pay", code)[0]["nmpr"]) == len(board)


def test_total_rows_sit_among_their_details(companies):
    doubled = 0
    for company in companies:
        *holders, total = annual("list_largest_shareholders", company["corp_code"])
        assert total["nm"] == "계"
        assert number(total["trmend_posesn_stock_co"]) == sum(number(row["trmend_posesn_stock_co"]) for row in holders)
        staff = annual("get_company_employees", company["corp_code"])
        if totals := [number(row["sm"]) for row in staff if row["fo_bbm"] == "성별합계"]:
            assert sum(number(row["sm"]) for row in staff) == 2 * sum(totals)
            doubled += 1
    assert 5 < doubled < len(companies)


def test_a_parent_company_reports_the_stake_that_its_subsidiary_names(companies):
    checked = 0
    for company in companies:
        owner = annual("list_largest_shareholders", company["corp_code"])[0]
        if bare(owner["nm"]) != owner["nm"]:
            found = rows("find_company", corp_name=bare(owner["nm"]))
            stakes = [stake for row in found for stake in annual("list_company_investments", row["corp_code"])]
            held = [stake["trmend_blce_qy"] for stake in stakes if stake["inv_prm"] == company["corp_name"]]
            assert owner["trmend_posesn_stock_co"] in held
            checked += 1
    assert checked > 5


@pytest.mark.parametrize("day", ["20260318", "20260319", "20260314", "20260302", "20260217", "20251231"])
def test_the_exchange_has_nothing_for_today_or_a_closed_day(day):
    assert {call(tool.name, basDd=day).outcome for tool in CATALOG.spec("krx").tools} == {"empty"}


def test_every_market_has_rows_for_yesterday_and_six_months_ago():
    tools = CATALOG.spec("krx").tools
    assert {call(tool.name, basDd=day).outcome for tool in tools for day in (YESTERDAY, "20250917")} == {"ok"}


def test_isu_cd_is_a_ticker_in_prices_and_a_standard_code_in_base_information():
    assert standard_code("US037833100") == "US0378331005"  # The example that the ISIN standard is explained with.
    prices, issues = rows("list_kospi_prices", basDd=YESTERDAY), rows("list_kospi_issues", basDd=YESTERDAY)
    assert [row["ISU_CD"] for row in prices] == [row["ISU_SRT_CD"] for row in issues]
    assert all(re.fullmatch(r"KR7\d{9}", row["ISU_CD"]) for row in issues)
    assert any(row["ISU_ABBRV"].endswith("우") and row["KIND_STKCERT_TP_NM"] != "보통주" for row in issues)


@pytest.mark.parametrize("market", ["kospi", "kosdaq"])
def test_prices_agree_with_the_day_before_and_with_their_index(market):
    before = {row["ISU_CD"]: int(row["TDD_CLSPRC"]) for row in rows(f"list_{market}_prices", basDd="20260316")}
    prices = rows(f"list_{market}_prices", basDd=YESTERDAY)
    for row in prices:
        close, low, high = int(row["TDD_CLSPRC"]), int(row["TDD_LWPRC"]), int(row["TDD_HGPRC"])
        assert low <= min(close, int(row["TDD_OPNPRC"])) <= max(close, int(row["TDD_OPNPRC"])) <= high
        assert close - before[row["ISU_CD"]] == int(row["CMPPREVDD_PRC"])
        assert int(row["MKTCAP"]) == close * int(row["LIST_SHRS"])
    index = rows(f"list_{market}_indices", basDd=YESTERDAY)[0]
    for field in ("MKTCAP", "ACC_TRDVOL", "ACC_TRDVAL"):
        assert int(index[field]) == sum(int(row[field]) for row in prices)
    (published,) = series("802Y001", "D", YESTERDAY, YESTERDAY, {"kospi": "0001000", "kosdaq": "0089000"}[market])
    assert float(published["DATA_VALUE"]) == float(index["CLSPRC_IDX"])


def test_a_new_listing_has_prices_from_its_first_day():
    new = [row for row in rows("list_kosdaq_issues", basDd=YESTERDAY) if row["LIST_DD"] > "20250101"]
    assert new
    for issue in new:
        for day, listed in ((issue["LIST_DD"], True), ("20241230", False)):
            assert (issue["ISU_SRT_CD"] in {row["ISU_CD"] for row in rows("list_kosdaq_prices", basDd=day)}) == listed


def test_funds_warrants_and_bonds_agree_with_what_they_rest_on():
    tables = ("kospi", "kosdaq", "krx")
    levels = {
        (row["IDX_NM"], row["CLSPRC_IDX"]) for one in tables for row in rows(f"list_{one}_indices", basDd=YESTERDAY)
    }
    assert {(row["IDX_IND_NM"], row["OBJ_STKPRC_IDX"]) for row in rows("list_etf_prices", basDd=YESTERDAY)} <= levels
    closes = {
        row["ISU_CD"]: row["TDD_CLSPRC"] for one in tables[:2] for row in rows(f"list_{one}_prices", basDd=YESTERDAY)
    }
    for warrant in rows("list_warrant_prices", basDd=YESTERDAY):
        assert warrant["TARSTK_ISU_PRSNT_PRC"] == closes[warrant["TARSTK_ISU_SRT_CD"]]
        (company,) = rows("find_company", stock_code=warrant["TARSTK_ISU_SRT_CD"])
        decided = rows("list_warrant_bonds", corp_code=company["corp_code"], **ALL_TIME)
        assert warrant["EXER_PRC"] in {digits(bond["ex_prc"]) for bond in decided}
    treasuries = rows("list_treasury_bond_prices", basDd=YESTERDAY)
    (ten_years,) = [row for row in treasuries if (row["BND_EXP_TP_NM"], row["GOVBND_ISU_TP_NM"]) == ("10", "지표")]
    assert float(ten_years["CLSPRC_YD"]) == float(
        series("817Y002", "D", YESTERDAY, YESTERDAY, "010210000")[0]["DATA_VALUE"]
    )


def test_a_sector_leads_to_its_firms_and_a_firm_to_its_products():
    firms = rows("search_protected_companies", regnNm="손해보험")
    counts = [len(rows("search_protected_products", fncIstNm=firm["fncIstNm"])) for firm in firms]
    assert sum(counts) == len(rows("list_sector_products", regnNm="손보")) > 9999
    assert max(counts) > 5 * min(counts) > 0
    assert 30_000 < call("search_protected_products").total < 80_000
    staple = rows("search_protected_products", regnNm="저축은행", prdNm="정기예금")
    assert len({row["fncIstNm"] for row in staple if row["prdNm"] == "정기예금"}) > 30
    assert (
        {row["prdNm"] == "정기예금" for row in staple} == {bool(row["prdSalDscnDt"]) for row in staple} == {True, False}
    )


def test_firms_join_by_name_only_without_their_legal_forms():
    institutions = rows("list_insured_institutions")
    registered = {row["fnccmpNm"] for row in institutions}
    sellers = [row["fncIstNm"] for row in rows("search_protected_companies")]
    assert sellers == sorted(sellers)
    assert len(set(sellers) - registered) > 30
    assert set(map(bare, sellers)) - set(map(bare, registered)) == {"좌동"}
    assert all(any(mark in name for name in sellers) for mark in ("(주)", "㈜", "주식회사", "상장)"))
    (bank,) = rows("find_company", corp_name=bare(institutions[0]["fnccmpNm"]))
    assert rows("get_company", corp_code=bank["corp_code"])[0]["adres"] == institutions[0]["fncIstAdr"]


def test_every_table_leads_through_its_items_to_series_of_the_stated_length():
    nodes = {row["STAT_CODE"]: row for row in rows("list_statistic_tables")}
    for code, node in nodes.items():
        assert node["P_STAT_CODE"] == "*" or nodes[node["P_STAT_CODE"]]["SRCH_YN"] == "N"
        items = rows("list_statistic_items", 통계표코드=code)
        assert bool(items) == (node["SRCH_YN"] == "Y")
        parts = [item["ITEM_CODE"] for item in items if item["GRP_CODE"] == "Group2"][-1:]
        for item in [item for item in items if item["GRP_CODE"] == "Group1"][-4:]:
            found = series(code, item["CYCLE"], item["START_TIME"], item["END_TIME"], item["ITEM_CODE"], *parts)
            assert len(found) == int(item["DATA_CNT"])
            assert (found[0]["TIME"], found[-1]["TIME"]) == (item["START_TIME"], item["END_TIME"])


def test_statistics_agree_across_regions_cycles_and_tables():
    deposits = [row for row in series("141Y002", "M", "202512", "202512") if row["ITEM_NAME1"] == "총수신"]
    nation, *provinces = (float(row["DATA_VALUE"]) for row in deposits)
    assert (len(provinces), sum(provinces)) == (17, pytest.approx(nation))
    quarters = [float(row["DATA_VALUE"]) for row in series("200Y105", "Q", "2025Q1", "2025Q4", "1400")]
    assert float(series("200Y105", "A", "2025", "2025", "1400")[0]["DATA_VALUE"]) == pytest.approx(sum(quarters))
    daily = [float(row["DATA_VALUE"]) for row in series("731Y001", "D", "20260201", "20260228", "0000001")]
    (monthly,) = series("731Y004", "M", "202602", "202602", "0000001")
    assert float(monthly["DATA_VALUE"]) == pytest.approx(sum(daily) / len(daily), abs=0.006)
    total, *below = series("901Y009", "M", "202601", "202601")
    groups = [row for row in below if len(row["ITEM_CODE1"]) == 1]
    weighted = sum(float(row["WGT"]) * float(row["DATA_VALUE"]) for row in groups) / 1000
    assert float(total["DATA_VALUE"]) == pytest.approx(weighted, abs=0.1)
    assert float(series("901Y009", "A", "2020", "2020", "0")[0]["DATA_VALUE"]) == pytest.approx(100, abs=0.011)
    headlines = {row["KEYSTAT_NAME"]: (row["CYCLE"], row["DATA_VALUE"]) for row in rows("list_key_statistics")}
    assert headlines["소비자물가지수"] == (total["TIME"], total["DATA_VALUE"])


def test_periods_must_fit_the_cycle_and_only_the_base_rate_has_weekends():
    refused = call(
        "get_statistic_series", 통계표코드="722Y001", 주기="M", 검색시작일자="202501", 검색종료일자="20251231"
    )
    assert (refused.error_class, refused.code) == ("bad_request", "ERROR-101")
    assert series("000Y000", "M", "202501", "202512") == []
    assert len(series("722Y001", "D", "20260309", "20260322", "0101000")) == 9
    assert len(series("731Y001", "D", "20260309", "20260322", "0000001")) == 7
    assert len(series("141Y002", "A", "2025", "2025", "?", "?")) == len(series("141Y002", "A", "2025", "2025")) > 17


@pytest.mark.slow
def test_another_seed_is_another_world():
    for tool, args, fields in (
        ("find_company", {}, ("corp_name", "corp_code")),
        ("list_kospi_prices", {"basDd": YESTERDAY}, ("ISU_NM", "ISU_CD", "MKTCAP")),
        ("list_insured_institutions", {}, ("fnccmpNm", "cttpc")),
        ("list_key_statistics", {}, ("DATA_VALUE",)),
        ("list_statistic_items", {"통계표코드": "141Y002"}, ("ITEM_CODE",)),
    ):
        for field in fields:
            first, second = ({row[field] for row in rows(tool, seed, **args)} for seed in (0, 1))
            assert len(first & second) < len(first) / 5, (tool, field)


def test_no_seed_can_give_a_company_a_real_firms_name(korean_apis):
    with gzip.open(korean_apis / "opendart" / "tables" / "corp_codes_all.csv.gz", "rt", encoding="utf-8") as table:
        real = {row["corp_name"] for row in csv.DictReader(table)}
    endings = [*(industry.endings for industry in INDUSTRIES), *(endings for _, endings in SECTORS.values())]
    possible = {stem + ending for stem, _ in STEMS for group in endings for ending, _ in group}
    assert sorted(real & possible) == []


# Saved replies show these fields, and the catalog lacks them.
def test_the_generated_views_of_pay_and_offers_agree_with_the_bespoke_tables(companies):
    def won(rows, field):
        return sum(int(row[field].replace(",", "")) for row in rows if row[field] not in ("", "-"))

    offers = 0
    for code in (company["corp_code"] for company in companies):
        report = {"corp_code": code, "bsns_year": "2024", "reprt_code": "11011"}
        board, seats = rows("get_board_pay", **report), rows("get_board_pay_by_seat", **report)
        assert (won(seats, "pymnt_totamt"), won(seats, "nmpr")) == (won(board, "mendng_totamt"), won(board, "nmpr"))
        assert won(rows("get_approved_pay_limit", **report), "gmtsck_confm_amount") > won(board, "mendng_totamt")
        public = [row for row in rows("list_paid_in_increases", corp_code=code, **ALL_TIME) if "공모" in row["ic_mthn"]]
        assert won(rows("list_equity_registrations", corp_code=code, **ALL_TIME), "stkcnt") == won(
            public, "nstk_ostk_cnt"
        )
        offers += len(public)
    assert offers


FROM_CLIENTS = {"getRealEstateList2020081": {"arnoAdr"}}
FROM_REPLIES = {"company": "company_flat.json", "fnlttSinglAcnt": "fnlttSinglAcnt_one.json"}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_no_operation_parameter_or_field_is_invented(korean_apis, platform):
    catalog = json.loads((korean_apis / platform / "catalog.json").read_text(encoding="utf-8"))
    operations = {operation["id"]: operation for operation in catalog["operations"]}
    for tool in CATALOG.spec(platform).tools:
        real = operations[tool.operation]
        assert tool.wire.path == real["path"].replace("{요청유형}/{언어구분}", "json/kr")
        sent = {name: param.required for name, param in tool.params.items() if not param.local}
        generic = {*tool.wire.constants, *(tool.paging.params if tool.paging else ())}
        assert sent == {param["name"]: param["required"] for param in real["params"] if param["name"] not in generic}
        fields = {field["name"] for field in real["fields"]} - {"page_no", "page_count", "total_count", "total_page"}
        if saved := FROM_REPLIES.get(tool.operation):
            reply = json.loads((korean_apis / platform / "replies" / saved).read_text(encoding="utf-8"))
            fields |= reply.get("list", [reply])[0].keys() - {"status", "message"}
        assert tool.fields.keys() == fields | FROM_CLIENTS.get(tool.operation, set()), tool.name
