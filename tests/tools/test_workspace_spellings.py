"""Spellings of one value leave the workspace in one state, and different values never do."""

from itertools import permutations

import pytest

from kopa_env.tools.workspace import Workspace
from kopa_rewards.environment import check_state

# Each row is one value, and no two rows are the same value.
VALUES = [
    ["40203110955", "402억 311만 955원", "40203110955(원)", "40,203,110,955 (원)", "402억311만955"],
    ["40203110956", "402억 311만 956원"],
    ["12000000000", "120억 원", "120(억 원)", "0.012조"],
    ["120", "120(원)"],
    ["120달러"],
    ["1539", "1,539원", "1,539원/L", "1539 원/리터", "1539(원/ℓ)"],
    ["73.5", "73.5㎡", "73.5 m²", "73.5(㎡)"],
    ["0.045", "0.045ppm"],
    ["38", "38㎍/㎥", "38세", "38마리", "38℃"],
    ["38호선"],
    ["38과2"],
    ["120억 원 이상"],
    ["0730", "07:30", "7:30", "7시 30분", "07:30:00"],
    ["073015", "07:30:15"],
    ["730"],
    ["50:50"],
    ["5050"],
    ["1930", "19:30", "오후 7시 반", "7:30 PM"],
    ["0703", "7시 3분"],
    ["202405", "2024-05", "2024년 5월", "2024. 5."],
    ["202406", "2024-06"],
    ["2024.5"],
    ["20240501", "2024년 5월 1일", "2024년 5월 1일(수)", "2024. 5. 1. 수요일", "May 1, 2024"],
    ["-1234", "△1234", "△1,234원", "−1234", "▼1234"],
    ["1234", "+1234", "▲1234", "１２３４"],
    ["가나", "(주)가나", "㈜가나", "주식회사 가나", "가나(주)"],
    ["(유)가나", "유한회사 가나"],
    ["가나(우)"],
    ["이만"],
    ["20000", "2만", "2萬"],
    ["조일"],
    ["1000000000001"],
    ["오천"],
    ["5000", "5천"],
    ["5천사"],
    ["-5"],
    ["5"],
    ["1.5"],
    ["15"],
    ["005930"],
    ["5930"],
]


def state(value):
    workspace = Workspace()
    workspace.write("add_to_watchlist", {"name": "목록", "items": [value]})
    return workspace.state


@pytest.mark.parametrize("spellings", [row for row in VALUES if len(row) > 1], ids=lambda row: row[0])
def test_spellings_of_a_value_agree(spellings):
    assert [spelling for spelling in spellings if state(spelling) != state(spellings[0])] == []


def test_different_values_differ():
    states = [state(row[0]) for row in VALUES]
    assert [(one, other) for one, other in permutations(states, 2) if check_state(one, other)[0]] == []


def written(tool, **args):
    workspace = Workspace()
    workspace.write(tool, args)
    return workspace.state


def watched(items):
    return written("add_to_watchlist", name="목록", items=items.split(", "))


@pytest.mark.parametrize(
    ("asked", "right", "wrong"),
    [
        (
            "김온설",
            ["김온설 의원", "국회의원 김온설", "김온설 (이음미래당)", "김온설, 김온설 의원"],
            ["김온설 의원실", "송해수 (김온설)", "김온설 (또는 송해수)", "김온설 (송해수)", "김온설 의원, 송해수 의원"],
        ),
        ("김온설, 송해수", ["송해수 의원, 김온설(수원시갑)"], ["김온설 의원", "김온설 의원, 김온설 위원"]),
        ("한빛의원", ["한빛 의원"], ["한빛"]),
        ("고향적금, 고향적금(복리)", ["고향적금 (복리), 고향적금"], ["고향적금(복리)", "고향적금"]),
        ("고향적금", ["고향적금 (2025-06-25)"], ["고향적금(복리)"]),
        ("188550", ["188550 (가야린화학)"], ["188550 (308470)", "가야린화학 (188550)", "1885501"]),
        ("24", ["24명 (전입 30명)"], ["24 (25)", "24 (만 명)", "24 (이상)", "24달러", "25 (24)"]),
    ],
)
def test_an_item_may_have_a_title_or_a_remark(asked, right, wrong):
    assert [items for items in right + wrong if check_state(watched(asked), watched(items))[0]] == right


@pytest.mark.parametrize(
    ("name", "value", "passes"),
    [
        ("김온설", "2026년 7월 23일(목)", True),
        ("김온설 의원", "2026-07-23 09:00", True),
        ("김온설", "2026-07-23 (접수 시작일)", True),
        ("김온설", "2026년 7월 23일(금)", False),
        ("김온설", "2026-07-23 (음력)", False),
        ("김온설", "2026-07-23 (2026-07-24)", False),
        ("송해수", "2026-07-23", False),
    ],
)
def test_an_alert_is_read_as_a_boxed_answer_is(name, value, passes):
    asked = written("set_alert", name="김온설", condition="date", value="20260723")
    assert check_state(asked, written("set_alert", name=name, condition="date", value=value))[0] is passes


def test_a_table_cell_may_have_a_title_but_the_table_keeps_its_name():
    asked = written("save_table", name="김온설", rows=[["손인재", "24"]])
    assert check_state(asked, written("save_table", name="김온설", rows=[["손인재 간사", "24건"]]))[0]
    assert not check_state(asked, written("save_table", name="김온설", rows=[["손인재 간사", "25건"]]))[0]
    assert not check_state(asked, written("save_table", name="김온설 의원", rows=[["손인재", "24"]]))[0]


@pytest.mark.parametrize(
    ("written", "value", "same"),
    [
        *(
            (text, "1200", True)
            for text in ("1,200 won", "KRW 1,200", "₩1,200", "1200 KRW", "1,200 people", "1200 bills")
        ),
        ("1.2 million won", "1200000", True),
        ("-3.5 percent", "-3.5", True),
        ("1,650 won per liter", "1650", True),
        ("45 minutes", "45", True),
        ("1.2 million won", "1.2", False),
        ("1,200 dollars", "1200", False),
        ("1,200 or more", "1200", False),
        ("2 Brothers", "2", False),
        ("3M", "3000000", False),
    ],
)
def test_english_amounts_are_read_as_korean_ones_are(written, value, same):
    states = []
    for text in (written, value):
        (workspace := Workspace()).write("set_alert", {"name": "a", "condition": "above", "value": text})
        states.append(workspace.state)
    assert (states[0] == states[1]) is same
