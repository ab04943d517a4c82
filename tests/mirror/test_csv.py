"""CSV as portals and spreadsheets save it. All rows here are invented."""

import csv
import gzip
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.mirror.sheets import read_sheets
from kopa_env.support.errors import KopaError

HEADER = "corp_code,corp_name,stock_code,modify_date\n"
BODY = '00126381,가람전자,005931,20240105\n00999001,"나래, 똠방",,20231211\n'
PLAIN = HEADER + BODY
KOREAN = "고유번호,회사명,종목 코드,최종변경일자\n" + BODY
ROWS = [
    {"corp_code": "00126381", "corp_name": "가람전자", "stock_code": "005931", "modify_date": "20240105"},
    {"corp_code": "00999001", "corp_name": "나래, 똠방", "stock_code": "", "modify_date": "20231211"},
]
TALLY = "의안ID,대수,의결일,찬성\n"


def delimited(delimiter):
    return KOREAN.replace(",", delimiter).replace(f"{delimiter} ", ", ")


SAVES = {
    "plain": PLAIN,
    "gzip": gzip.compress(PLAIN.encode()),
    "cp949": KOREAN.encode("cp949"),
    "bom": KOREAN.encode("utf-8-sig"),
    "utf-16 with tabs": delimited("\t").replace("\n", "\r\n").encode("utf-16"),
    "big-endian": ("\ufeff" + KOREAN).encode("utf-16-be"),
    "decomposed": unicodedata.normalize("NFD", KOREAN),
    "semicolons": delimited(";"),
    "sep line": "\ufeffsep=;\r\n" + delimited(";"),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "doubled cr": PLAIN.replace("\n", "\r\r\n"),
    "stray cr": PLAIN.replace("가람전자", "가람전자\r"),
    "titles": '회사 목록,,,\n회사명,전체\n"2024년" 기준\n,,,\n\n' + KOREAN,
    "empty rows": PLAIN.replace("\n", "\n,,,\n\n"),
    "empty columns": PLAIN.replace("\n", ",,,\n"),
    "margin": "".join(f",{line}\n" for line in PLAIN.splitlines()),
    "footers": PLAIN + "합계,2,,\n,,,\n※ 출처: 가상 포털,,,\n2024년 1월 5일 출력\n",
    "formulas": PLAIN.replace("00126381", '="00126381"').replace("005931", '"=""005931"""'),
    "joined files": PLAIN.replace("\n00999001", "\n\ufeff" + HEADER + "00999001"),
    "capitals and spaces": "CORP CODE , Corp_Name, stock_code, modify_date\n" + BODY.replace(",가람", ", 가람"),
    "dates": PLAIN.replace("20240105", "2024. 1. 5.").replace("20231211", "2023-12-11 00:00:00"),
    "units": PLAIN.replace(HEADER, HEADER + "-,,(코드),[일]\n"),
    "invisible spaces": PLAIN.replace(", 똠방", ",\xa0똠방\u200b"),
    "labels under names": HEADER + KOREAN,
    "names under labels": KOREAN.replace(BODY, PLAIN),
    "groups above": "회사,,기타,\n" + KOREAN,
    "a group in two rows": "고유번호,회사명,종목,최종변경일자\n,,코드,\n" + BODY,
    "floats": PLAIN.replace("20240105", "20240105.0"),
}


@pytest.mark.parametrize("content", SAVES.values(), ids=SAVES)
def test_every_way_to_save_a_table_gives_its_rows(load, answer, path, content):
    assert load(content).exit_code == 0
    assert answer(path, "find_company") == ROWS


FAULTS = {
    "short row": (HEADER + "00126381,가람전자\n" + BODY, "line 2: 2 cells under a header of 4"),
    "long row": (PLAIN + "00999002,다온,푸드,,20231211\n", "line 4: 5 cells under a header of 4"),
    "cut off": (PLAIN + "0099", "line 4: 1 cells"),
    "open quote": (HEADER + '00126381,"가람전자,,20240105\n' + BODY, "line 2: a quote is not closed"),
    "after a long cell": (HEADER + '00126381,"가람\n전자",,20240105\n1,2\n', "line 4: 2 cells"),
    "zeros": (PLAIN.replace("00999001", "999001"), "line 3: corp_code '999001' should have 8 digits"),
    "rounded": (PLAIN.replace("00999001", "1.23E+11"), "line 3: corp_code '1.23E+11' is what a spreadsheet left"),
    "day or month": (PLAIN.replace("20240105", "01/05/2024"), "line 2: modify_date '01/05/2024' may have the day"),
    "serial date": (PLAIN.replace("20240105", "45296"), "line 2: modify_date '45296' is not a date"),
    "no such day": (PLAIN.replace("20240105", "2024-02-30"), "is not a day of the calendar"),
    "twins": ("corp_code,고유번호\n00126381,00999001\n", "line 1: columns 1 ('corp_code') and 2 ('고유번호') both"),
    "no header": (BODY, "no header in the first 60 lines"),
    "only a header": (HEADER, "no rows under the header"),
    "empty": ("", "the file is empty"),
    "workbook": (b"PK\x03\x04rest", "a damaged workbook"),
    "old workbook": (b"\xd0\xcf\x11\xe0rest", "save it as a plain .xlsx"),
    "utf-16 without a bom": (KOREAN.encode("utf-16-le"), "UTF-16 with a BOM"),
    "cut gzip": (gzip.compress(PLAIN.encode())[:-12], "incomplete gzip"),
    "not text": (PLAIN.encode() + b"\xff\xff\n", "not text in UTF-8"),
    "lost hangul": (PLAIN.encode("ascii", "replace"), "line 2: an earlier save turned the Hangul into '??'"),
}


@pytest.mark.parametrize(("content", "message"), FAULTS.values(), ids=FAULTS)
def test_what_cannot_be_told_is_named(load, path, content, message):
    result = load(content)
    assert result.exit_code == 1
    assert message in result.output
    assert "rows.csv" in result.output
    assert not path.exists()


def test_a_hanja_with_two_codes_gets_the_usual_one(load, answer, path):
    load("회사명\n\uf9e1\n")
    assert answer(path, "find_company") == [{"corp_name": "\u674e"}]


def test_zeros_come_back_only_when_asked_for(load, answer, path):
    stripped = PLAIN.replace("00126381", "126381").replace("005931", "5931.0")
    load(stripped, "--form", "corp_code=00000000", "--form", "stock_code=000000")
    assert answer(path, "find_company") == ROWS
    load(stripped, "--form", "corp_code=text", "--form", "stock_code=text")
    assert answer(path, "find_company")[0]["corp_code"] == "126381"


@pytest.mark.parametrize(
    ("other", "flags", "day"),
    [
        ("13/02/2024", (), "2024-02-01"),
        ("02/13/2024", (), "2024-01-02"),
        ("03/04/2024", ("--date-order", "dmy"), "2024-02-01"),
        ("03/04/2024", ("--date-order", "mdy"), "2024-01-02"),
    ],
)
def test_the_order_of_a_date_comes_from_its_column_or_the_flag(load, answer, path, other, flags, day):
    load(f'{TALLY}A,22,01/02/2024,"1,210"\nB,22,{other},7\n', *flags, tool="search_vote_tallies")
    first = answer(path, "search_vote_tallies", AGE="22")[0]
    assert first == {"BILL_ID": "A", "PROC_DT": day, "YES_TCNT": "1210", "AGE": "22"}


@pytest.mark.parametrize(
    "written", ["1210", "1210.0", "1,210", "1.210", "1\xa0210", "１２１０", "1.210E+03", "1210,00"]
)
def test_a_whole_number_is_read_in_any_notation_that_keeps_its_digits(load, answer, path, written):
    load(f'대수,의안번호,찬성\n22,"{written}","{written}"\n', tool="search_vote_tallies")
    assert answer(path, "search_vote_tallies", AGE="22") == [{"BILL_NO": "1210", "YES_TCNT": "1210", "AGE": "22"}]


@pytest.mark.parametrize("written", ["1.21E+03", "12.5", "열둘"])
def test_a_count_that_is_not_one_is_refused(load, written):
    assert f"line 2: YES_TCNT '{written}'" in load(f"대수,찬성\n22,{written}\n", tool="search_vote_tallies").output


def test_a_respelled_date_of_unknown_form_asks_for_it(load, answer, path):
    content = "사업장명,폐업일자\n가람다방,2024/1/5\n"
    assert "--form CLSBIZ_DE=YYYY-MM-DD" in load(content, tool="list_cafes").output
    load(content, "--form", "CLSBIZ_DE=YYYYMMDD", tool="list_cafes")
    assert answer(path, "list_cafes") == [{"BIZPLC_NM": "가람다방", "CLSBIZ_DE": "20240105"}]


def test_a_label_of_two_fields_must_be_settled(load, answer, path, tmp_path):
    spec = tmp_path / "shops.yaml"
    spec.write_text(
        "format: 1\nplatform: {name: shops, title: 가게, base_url: 'http://127.0.0.1', dialect: rest}\ntools:\n"
        "- {name: shops, operation: s, description: 가게, attested: imported, wire: {}, fields: {a: 이름, b: 이름}}\n",
        encoding="utf-8",
    )
    assert "line 1: the header '이름' may be a or b" in load("이름\n가람\n", "--specs", spec, tool="shops").output
    assert load("이름\n가람\n", "--specs", spec, "--rename", "이름=b", tool="shops").exit_code == 0


def test_a_last_row_is_not_dropped_for_its_name(load, answer, path):
    result = load("회사명,영문 정식명칭\n가람,Garam\n합계,Hapgye\n")
    assert "line 3: kept as a row" in result.output
    assert [row["corp_name"] for row in answer(path, "find_company")] == ["가람", "합계"]


def test_whatever_is_left_out_is_reported(load):
    output = load("corp_code,메모,stock_code\n00126381,가,\n출처: 가상 포털\n").output
    assert "line 3: left out as a footer" in output
    assert "not fields of find_company, so left out: 메모" in output
    assert "blank in every row, so left out: stock_code" in output


CELLS = st.text("가똠a0 ,;\t|\"'\n", max_size=6).map(lambda text: f"x{text}x")


@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]),
)
def test_any_written_table_is_read_back(tmp_path_factory, rows, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("이름", "b"), *rows])
    file = tmp_path_factory.getbasetemp() / "written.csv"
    file.write_bytes(text.getvalue().encode(encoding))
    assert read_sheets(file, {"이름", "b"}.__contains__)[0].rows == list(map(list, rows))


@given(st.lists(st.sampled_from([b"a", b"b", b",", b'"', b"\n", b"\r", b"\0", b"\xff", b" ", b"sep=", b"sum"])))
def test_any_bytes_give_a_table_or_a_clear_error(tmp_path_factory, pieces):
    file = tmp_path_factory.getbasetemp() / "any.csv"
    file.write_bytes(b"".join(pieces))
    try:
        (sheet,) = read_sheets(file, {"a", "b"}.__contains__)
    except KopaError as error:
        assert "any.csv" in str(error)
    else:
        assert all(len(row) == len(sheet.headers) for row in sheet.rows)
