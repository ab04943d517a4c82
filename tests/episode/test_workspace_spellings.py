"""Spellings of one value leave the workspace in one state, and different values never do."""

import pytest

from kopa_env.tools.workspace import Workspace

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
    ["1930", "19:30"],
    ["0703", "7시 3분"],
    ["202405", "2024-05", "2024년 5월", "2024. 5."],
    ["202406", "2024-06"],
    ["2024.5"],
    ["20240501", "2024년 5월 1일"],
    ["-1234", "△1234", "△1,234원", "−1234", "▼1234"],
    ["1234", "+1234", "▲1234", "１２３４"],
    ["가나", "(주)가나", "㈜가나", "주식회사 가나", "가나(주)"],
    ["(유)가나", "유한회사 가나"],
    ["가나(우)"],
    ["이만"],
    ["20000", "2만"],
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
    assert len({state(row[0]) for row in VALUES}) == len(VALUES)
