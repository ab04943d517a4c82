"""Portals' headers, reports' totals, workbooks and appended files. All rows written here are invented."""

import datetime as dt
import io
import json
import sqlite3
from contextlib import closing

import openpyxl
import pytest

PARKING, RIDERS = "search_seoul_parking_lots", "get_subway_daily_ridership"
STOPS, CODES, SALES = "search_seoul_bus_stops", "search_legal_dong_codes", "search_seoul_property_sales"

HEADERS = {
    "a code beside its name": (
        PARKING,
        "주차장명,주차장 종류,주차장 종류명,유무료구분,유무료구분명\n가람,NW,노외 주차장,Y,유료\n",
        {"PKLT_NM": "가람", "PKLT_KND_NM": "노외 주차장", "CHGD_FREE_NM": "유료"},
    ),
    "a code alone": (PARKING, "주차장명,주차장 종류,유무료구분\n가람,NW,Y\n", {"PKLT_NM": "가람"}),
    "a name beside the wanted code": (
        PARKING,
        "야간무료개방여부명,야간무료개방여부\n야간 미개방,N\n",
        {"NGHT_FREE_OPN_YN": "N"},
    ),
    "other words": (
        PARKING,
        '명칭,소재지 주소,연락처,기본 주차 금액(원),평일 운영 개시시각\n가람,나래동 1,02-000-0000,"1,200",9:00\n',
        {"PKLT_NM": "가람", "ADDR": "나래동 1", "TELNO": "02-000-0000", "PRK_CRG": "1200", "WD_OPER_BGNG_TM": "0900"},
    ),
    "words that mean something else": (
        PARKING,
        "번호,주차장명(영문),주차장명,버스 기본 주차 요금,관리기관 전화번호\n1,Garam,가람,900,02-000-0000\n",
        {"PKLT_NM": "가람"},
    ),
    "groups": (
        PARKING,
        "주차장명,주소,평일,,주말,\n,,시작,종료,시작,종료\n가람,나래동,0900,1800,1000,1500\n",
        {"PKLT_NM": "가람", "ADDR": "나래동", "WD_OPER_BGNG_TM": "0900", "WD_OPER_END_TM": "1800"}
        | {"WE_OPER_BGNG_TM": "1000", "WE_OPER_END_TM": "1500"},
    ),
    "several rows": (
        "list_bike_stations",
        '"대여소\n번호",대여소명,위치,,,설치,,방식\n,,,,,LCD,QR,\n,,자치구,위도,경도,,,\n,,,,,,,\n,,,,,대수,대수,\n'
        "00901,가람 공원,가람구,37.5,127.0,,8,QR\n",
        {"RENT_NO": "00901", "RENT_NM": "가람 공원", "STA_LOC": "가람구", "STA_LAT": "37.5", "STA_LONG": "127.0"},
    ),
    "a manifest's renames": (
        RIDERS,
        "사용일자,노선명,승차총승객수,하차총승객수\n2026-01-05,1호선,120,130\n",
        {"USE_YMD": "20260105", "SBWY_ROUT_LN_NM": "1호선", "GTON_TNOPE": "120", "GTOFF_TNOPE": "130"},
    ),
    "another field's name": (STOPS, "NODE_ID,ARS_ID\n100009001,01901\n", {"STOPS_NO": "100009001", "NODE_ID": "01901"}),
    "that name alone": (STOPS, "NODE_ID\n100009001\n", {"STOPS_NO": "100009001"}),
    "that name as the API has it": (STOPS, "NODE_ID\n01901\n", {"NODE_ID": "01901"}),
    "numbers as a spreadsheet writes them": (
        "search_seoul_property_sales",
        '자치구코드,건축년도,물건금액（만원）,건물면적(㎡),층,지번구분\n"11,305",2003.0,70000.0,84.870,19.0,1.0\n',
        {"CGG_CD": "11305", "ARCH_YR": "2003", "THING_AMT": "70000", "ARCH_AREA": "84.870"}
        | {"FLR": "19", "LOTNO_SE": "1"},
    ),
    "hours": (
        "get_subway_hourly_ridership",
        "사용월,04시-05시 하차인원,00시-01시 승차인원\n2024-01,7,8\n",
        {"USE_MM": "202401", "HR_4_GET_OFF_NOPE": "7", "HR_0_GET_ON_NOPE": "8"},
    ),
    "columns that follow from others": (
        CODES,
        "법정동코드,법정동명,폐지여부\n9911110100,가람도 나래시 다온동,존재\n9911110200,가람도 나래시 옛동,폐지\n",
        {"region_cd": "9911110100", "locatadd_nm": "가람도 나래시 다온동", "locallow_nm": "다온동"}
        | {"sido_cd": "99", "sgg_cd": "111", "umd_cd": "101", "ri_cd": "00"},
    ),
}


def stored(path, tool):
    with closing(sqlite3.connect(path)) as connection:
        found = connection.execute(f"SELECT * FROM {tool} ORDER BY _row")
        return [dict(zip([column[0] for column in found.description][1:], row[1:], strict=True)) for row in found]


@pytest.mark.parametrize(("tool", "content", "row"), HEADERS.values(), ids=HEADERS)
def test_each_column_goes_to_its_field(load, path, tool, content, row):
    result = load(content, tool=tool)
    assert result.exit_code == 0, result.output
    assert stored(path, tool) == [row]


@pytest.mark.parametrize(
    ("content", "amount"),
    [
        ("건물명,층,물건금액(천원)\n가람,3,700005", "70000.5"),
        ('건물명,층,물건금액(원)\n가람,3,"700,000,000"', "70000"),
        ("건물명,층,물건금액\n,,(단위: 억 원)\n가람,3,7.25", "72500"),
        ("매매 내역,,\n(단위: 천원),,\n건물명,층,물건금액\n가람,3,700000", "70000"),
        ('2024년,,"(단위: 백만원, ㎡)"\n건물명,층,물건금액\n가람,3,700', "70000"),
        ('단위,"1,000원",\n건물명,층,물건금액\n가람,3,700000', "70000"),
        ("매매 내역(천원)\n건물명,층,물건금액\n가람,3,700000", "70000"),
        ("건물명,층,물건금액\n가람,3,700000\n※ 단위: 천원", "70000"),
        ("(단위: 천원)\n건물명,층,물건금액(만원)\n가람,3,70000", "70000"),
    ],
)
def test_amounts_are_stored_in_the_apis_unit_wherever_the_file_states_its_own(load, path, content, amount):
    result = load(content, tool=SALES)
    assert result.exit_code == 0, result.output
    assert stored(path, SALES) == [{"BLDG_NM": "가람", "FLR": "3", "THING_AMT": amount}]


def test_a_renamed_column_is_converted_too_and_its_blanks_stay(load, path):
    load("건물명,값(천원)\n가람,20\n나래,\n", "--rename", "값(천원)=THING_AMT", tool=SALES)
    assert [row["THING_AMT"] for row in stored(path, SALES)] == ["2", ""]


@pytest.mark.parametrize("unit", ["달러", "천원, 백만원", "천엔"])
def test_a_unit_with_no_one_factor_is_converted_only_when_told_how(load, path, unit):
    content = f'"(단위: {unit})"\n건물명,물건금액\n가람,2\n나래,\n'
    assert "--derive \"THING_AMT=nullif(THING_AMT, '') * FACTOR\"" in load(content, tool=SALES).output
    load(content, "--derive", "THING_AMT=nullif(THING_AMT, '') * 7", tool=SALES)
    assert [row["THING_AMT"] for row in stored(path, SALES)] == ["14", ""]


def test_a_point_that_may_group_thousands_must_be_settled(load, path):
    content = "주차장명,기본 요금\n가람,1.200\n"
    assert "line 2: PRK_CRG '1.200' may have a thousands point" in load(content, tool=PARKING).output
    load(content, "--form", "PRK_CRG=integer", tool=PARKING)
    assert stored(path, PARKING) == [{"PKLT_NM": "가람", "PRK_CRG": "1200"}]


def test_a_second_header_row_of_unknown_words_is_named(load):
    output = load("PKLT_NM,TPKCT\n곳,크기\n가람,10\n나래,20\n", tool=PARKING).output
    assert "line 2: this looks like a second row of the header" in output


def test_codes_that_were_stored_as_numbers_get_their_zeros_back(load, path):
    load("ARS_ID\n1901\n25901\n", tool=STOPS)
    assert stored(path, STOPS) == [{"NODE_ID": "01901"}, {"NODE_ID": "25901"}]


def test_a_publishers_own_slip_stays_with_a_note(load, path):
    days = [f"202401{day:02}" for day in range(1, 31)] + ["20240230"]
    assert "line 32: USE_YMD '20240230' is not a day" in load("\n".join(["사용일자", *days]), tool=RIDERS).output
    assert [row["USE_YMD"] for row in stored(path, RIDERS)] == days


@pytest.mark.parametrize(
    "rows",
    [
        "가람,수원,10\n소계,,10\n나래,성남,20\n소계,,20\n합계,,30",
        "총 계,-,30\n가람,수원,10\n나래,성남,20",
        "소계,수원,10\n가람,수원,10\n소계,성남,20\n나래,성남,20",
        "가람,수원,10\n수원 소계,수원,10\n나래,성남,20\n[합계],전체,30",
        "가람,수원,10\n나래,성남,20\n,,30",
        "가람,수원,10\n,,10\n나래,성남,20\n,,20\n,,30",
    ],
)
def test_totals_are_left_out_wherever_they_stand(load, path, rows):
    assert "left out as a total" in load(f"주차장명,주소,총 주차면\n{rows}\n", tool=PARKING).output
    assert [row["TPKCT"] for row in stored(path, PARKING)] == ["10", "20"]


def test_a_total_that_sums_nothing_must_be_settled(load, path):
    content = "주차장명,총 주차면\n가람,10\n합계,7\n"
    assert "line 3: '합계' looks like a row of totals" in load(content, tool=PARKING).output
    for choice, count in (("keep", 2), ("drop", 1)):
        load(content, "--totals", choice, tool=PARKING)
        assert len(stored(path, PARKING)) == count


LOTS = "주차장명,주소,총 주차면\n"
THREE = "가람,수원 1,10\n나래,수원 2,25\n다온,수원 3,7\n"


def names(path):
    return [row["PKLT_NM"] for row in stored(path, PARKING)]


@pytest.mark.parametrize(
    "content",
    [
        f"{LOTS}전체,전체,42\n{THREE}",
        f"{LOTS}{THREE}合計,,42",
        f"{LOTS}{THREE}수원시계,-,42\n총 3개소,,42",
        f"{LOTS}가람,수원 1,10\n\n주소,총 주차면,주차장명\n수원 2,25,나래\n{LOTS}다온,수원 3,7",
        f"현황,,1쪽\n{LOTS}가람,수원 1,10\n- 1 -,,\n현황,,2쪽\n{LOTS}나래,수원 2,25\n다온,수원 3,7",
        f"{LOTS}{THREE},,\n가상 포털에서 내려받음,,",
    ],
)
def test_what_a_report_adds_is_no_row(load, path, content):
    result = load(content, tool=PARKING)
    assert result.exit_code == 0, result.output
    assert [(row["PKLT_NM"], row["TPKCT"]) for row in stored(path, PARKING)] == [
        ("가람", "10"),
        ("나래", "25"),
        ("다온", "7"),
    ]


@pytest.mark.parametrize(
    ("row", "flag"),
    [("모두,수원 0,42", "--totals"), ("평균,,14", "--totals"), ("라온 공영주차장,,", "--remarks")],
)
def test_a_row_that_may_be_data_is_neither_kept_nor_dropped_unasked(load, path, row, flag):
    content = LOTS + THREE + row
    output = load(content, tool=PARKING).output
    assert "line 5" in output
    assert f"{flag} drop, or {flag} keep" in output
    for choice, more in (("keep", [row.partition(",")[0]]), ("drop", [])):
        load(content, flag, choice, tool=PARKING)
        assert names(path) == ["가람", "나래", "다온", *more]


def test_a_row_is_no_total_for_its_name_and_an_equal_neighbour(load, path):
    load(f"{LOTS}가람,수원 1,10\nTotal,수원 2,10\n다온,수원 3,7\n", tool=PARKING)
    assert names(path) == ["가람", "Total", "다온"]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("ADDR,PKLT_NM,TPKCT\n성남 1,라온,5", "line 5: a second table begins"),
        ("\n곳,구역,크기\n성남 1,라온,5", "line 6: a second table begins"),
        (f"(단위: 천대),,\n{LOTS}라온,성남 1,5", "line 5: the unit changes"),
        (f"성남시 현황,,\n{LOTS}라온,성남 1,5", "line 5: '성남시 현황' stands alone"),
    ],
)
def test_a_second_table_that_cannot_be_joined_is_named(load, path, second, message):
    assert message in load(LOTS + THREE + second, tool=PARKING).output
    assert not path.exists()


def test_totals_that_the_api_gives_stay(load, path):
    tool = "list_election_turnout"
    load("sgId,sgTypecode,sdName,totSunsu\n20200415,2,합계,10\n20200415,2,가람도,10\n", tool=tool)
    assert [row["sdName"] for row in stored(path, tool)] == ["합계", "가람도"]


def workbook(change=lambda sheet: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(sheet)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_workbook_gives_what_its_cells_show(load, path):
    def dress(sheet):
        sheet["B5"].number_format = sheet["B6"].number_format = "0000"
        sheet["XFD1048576"].number_format = "0"
        for cells in ("A1:E1", "A3:A4", "B3:C3", "D3:D4", "E3:E4", "A5:A6"):
            sheet.merge_cells(cells)

    rows = [
        ["매매 내역"],
        [],
        ["자치구명", "지번", None, "계약일", "건물면적"],
        [None, "본번", "부번"],
        ["가람구", 7, "0001", dt.date(2024, 1, 5), 0.1 + 0.2],
        [None, 12, "0000", 20240106, 84.0, "메모"],
    ]
    tool = SALES
    result = load(workbook(dress, 안내=[["읽어 보세요"]], 자료=rows), tool=tool, name="rows.xlsx")
    assert "sheets left out: 안내" in result.output
    assert stored(path, tool) == [
        {"CGG_NM": "가람구", "MNO": "0007", "SNO": "0001", "CTRT_DAY": "20240105", "ARCH_AREA": "0.3"},
        {"CGG_NM": "가람구", "MNO": "0012", "SNO": "0000", "CTRT_DAY": "20240106", "ARCH_AREA": "84"},
    ]


@pytest.mark.parametrize(
    ("cell", "message"),
    [("=1+1", "the formula in B2 has no saved result"), ("#REF!", "'#REF!'"), (1.234567890123456e18, "spreadsheet")],
)
def test_a_cell_that_has_lost_its_value_is_named(load, cell, message):
    output = load(workbook(자료=[["주차장명", "주차장코드"], ["가람", cell]]), tool=PARKING, name="rows.xlsx").output
    assert "sheet '자료', line 2" in output
    assert message in output


def test_of_several_sheets_that_fit_none_is_dropped_unasked(load, path):
    content = workbook(가=[["주차장명"], ["가람"]], 나=[["주차장명"], ["나래"]])
    assert "the sheets '가', '나' all fit" in load(content, tool=PARKING).output
    for flags in (["--sheet", "가", "--sheet", "나"], ["--sheet", "가"], ["--sheet", "나", "--append"]):
        load(content, *flags, tool=PARKING)
        assert len(stored(path, PARKING)) == (1 if len(flags) == 2 else 2)


@pytest.fixture
def lots(kopa, tmp_path, path):
    """Writes and loads files of parking lots, and gives the output and the table's rows."""

    def run(files, *flags):
        for name, rows in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text("\n".join(["주차장명,총 주차면", *rows.split()]), encoding="utf-8")
        result = kopa(
            "mirror", "load", *(tmp_path / name for name in files), "--tool", PARKING, "--mirror", path, *flags
        )
        return result.output, " ".join(sorted(",".join(row.values()) for row in stored(path, PARKING)))

    return run


def test_a_namesake_in_another_folder_adds_its_rows(lots):
    lots({"suwon/data.csv": "가,1 나,2 다,3"})
    assert lots({"seongnam/data.csv": "가,1 라,4"}, "--append")[1] == "가,1 가,1 나,2 다,3 라,4"


def test_a_corrected_file_replaces_its_own_rows_alone(lots):
    lots({"a.csv": "가,1", "b.csv": "나,2"})
    assert lots({"a.csv": "가,100"}, "--append")[1] == "가,100 나,2"
    assert lots({"moved/b.csv": "나,2"}, "--append")[1] == "가,100 나,2"


@pytest.mark.parametrize("later", [{"a.csv": "다,3 라,4"}, {"copy/a.csv": "가,1 나,20"}])
def test_a_file_that_may_correct_or_add_is_refused(lots, later):
    lots({"a.csv": "가,1 나,2"})
    output, rows = lots(later, "--append")
    assert ("may correct them or add to them" in output, rows) == (True, "가,1 나,2")


DAYS = "사용일자,역명,승차총승객수"


@pytest.mark.parametrize(
    ("tool", "header", "first", "second"),
    [
        (RIDERS, DAYS, "20260101,가람,5 20260102,가람,9", "20260102,가람,9 20260103,가람,7"),
        (RIDERS, DAYS, "20260101,가람,5 20260101,나래,9", "20260201,가람,6 20260201,나래,8"),
        (PARKING, "주차장코드,주차장명", "1,가람 2,나래", "1,라온 2,마루"),
        (PARKING, "주차장코드,총 주차면", "1,10 2,25", "1,15 2,7"),
    ],
)
def test_a_new_download_under_an_old_path_loses_no_row(load, path, tool, header, first, second):
    def run(rows, *flags):
        output = load("\n".join([header, *rows.split()]), *flags, tool=tool).output
        return output, sorted(sorted(row.values()) for row in stored(path, tool))

    def table(rows):
        return sorted(sorted(row.split(",")) for row in set(rows.split()))

    run(first)
    output, rows = run(second, "--append")
    assert ("--earlier keep" in output, rows) == (True, table(first))
    assert run(second, "--append", "--earlier", "keep")[1] == table(f"{first} {second}")
    assert run(second, "--append", "--earlier", "drop")[1] == table(second)


def test_a_mirror_that_recorded_only_file_names_loses_nothing(lots, path):
    lots({"a.csv": "가,1 나,2"})
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE _parts SET key = ?", ["load " + json.dumps([["a.csv"], {}])])
    assert lots({"other/a.csv": "다,3"}, "--append")[1] == "가,1 나,2"
    assert lots({"a.csv": "가,1 나,20"}, "--append")[1] == "가,1 나,20"


def test_a_pulled_table_is_dropped_only_when_asked(kopa, load, path):
    tool, content = "list_protected_companies", "금융회사명\n가람은행\n"
    kopa("mirror", "pull", tool, "--backend", "sandbox", "--mirror", path)
    pulled = stored(path, tool)
    assert "--replace" in load(content, tool=tool).output
    assert stored(path, tool) == pulled
    load(content, "--replace", tool=tool)
    assert stored(path, tool) == [{"fncIstNm": "가람은행"}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "tool", "count", "lacking"),
    [
        ("parking-lots.csv", PARKING, 79, set()),
        ("daily-ridership.csv", RIDERS, 79, {"REG_YMD"}),
        ("property-sales.csv", "search_seoul_property_sales", 79, {"RTRCN_DAY"}),
        ("school-meals.csv", "get_school_meals", 13, set()),
        ("legal-dong-codes.csv", CODES, 79, {"locathigh_cd", "locat_order", "locat_rm", "adpt_de"}),
        ("legal-dong-codes.xlsx", CODES, 20_565, {"locathigh_cd", "locat_order", "locat_rm"}),
        ("bus-stops.xlsx", STOPS, 11_301, set()),
    ],
)
def test_a_real_download_loads_as_it_is(kopa, korean_apis, path, name, tool, count, lacking):
    if not (file := korean_apis.parent / "real-files" / "downloads" / name).exists():
        pytest.skip("the portals' downloads are not here")
    assert kopa("mirror", "load", file, "--tool", tool, "--mirror", path).exit_code == 0
    (table,) = json.loads(kopa("mirror", "show", path, "--json").stdout)["tables"]
    assert (table["rows"], set(table["missing_fields"])) == (count, lacking)
