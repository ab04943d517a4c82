import pytest

from kopa_env.support.errors import CallError
from kopa_env.tools import calculator
from kopa_env.tools.conditions import passing
from kopa_env.tools.frames import Frame, union
from kopa_env.tools.reducer import Query, reduce
from kopa_env.tools.workspace import Workspace

ROWS = [
    ("001", "가", "1,200원", "2024-01-05"),
    ("002", "나", "900", "20240301"),
    ("003", "가", "-", "2023.12.31"),
    ("1", "다", "10000", ""),
]
FRAME = Frame(("code", "kind", "price", "day"), ROWS, {"price": "가격"}, 4)


def run(other=None, **query):
    return reduce(FRAME, Query.model_validate(query), other)


@pytest.mark.parametrize(
    ("column", "op", "value", "codes"),
    [
        ("price", ">", 1000, ["001", "1"]),
        ("price", "<", "1,000", ["002"]),
        ("price", "=", 1200, ["001"]),
        ("code", "=", "001", ["001"]),
        ("code", "=", 1, ["1"]),
        ("day", ">=", "2024-01-05", ["001", "002"]),
        ("day", "<", 20240105, ["003"]),
        ("day", "=", "2024년 3월 1일", ["002"]),
        ("day", "!=", "", ["001", "002", "003"]),
        ("day", ">=", "2024-01", ["001", "002"]),
        ("day", "starts_with", "2024", ["001", "002"]),
        ("kind", "in", ["나", "다"], ["002", "1"]),
        ("kind", "not_in", "가", ["002", "1"]),
        ("kind", "not_contains", "가", ["002", "1"]),
    ],
)
def test_conditions_compare_numbers_and_dates_by_size_and_codes_as_text(column, op, value, codes):
    assert [code for (code,) in run(where=[{"column": column, "op": op, "value": value}], select="code").rows] == codes


DAYS = ["2023-12-31", "2024-01-05", "20241130 142150", "2024.12.31", "2025-01-01 09:00"]


@pytest.mark.parametrize(
    ("values", "op", "operand", "kept"),
    [
        (DAYS, ">=", "2024", DAYS[1:]),
        (DAYS, "<", "2025", DAYS[:4]),
        (DAYS, "<=", "2024-12", DAYS[:4]),
        (DAYS, "<=", "202411", DAYS[:3]),
        (DAYS, "=", "2024-11-30", DAYS[2:3]),
        (DAYS, ">", "2024-11-30 14:00", DAYS[2:]),
        (DAYS, "!=", "2024년", [DAYS[0], DAYS[4]]),
        (["20241130", "20241201"], "starts_with", "2024-11", ["20241130"]),
        (["202411301400", "202501010000"], "<=", "2024-12-31", ["202411301400"]),
        (["20241130", "1999", "777"], ">=", "2025", ["20241130"]),
        (["05:30", "09:30", "18:30"], ">=", "9:00", ["09:30", "18:30"]),
        (["05:30", "09:30", "18:30"], ">=", "0900", ["09:30", "18:30"]),
        (["0530", "0930", "1830"], ">=", "09:00", ["0930", "1830"]),
        (["053000", "183000"], ">=", "1800", ["183000"]),
        (["09:30:00", "09:30:20"], "<=", "09:30", ["09:30:00"]),
        (["1200", "120000"], ">", "1300", ["120000"]),
        (["01", "02"], "=", "1", ["01"]),
        (["100", "△50", "(30)"], "<", "0", ["△50", "(30)"]),
    ],
)
def test_the_column_decides_how_a_condition_is_read(values, op, operand, kept):
    assert passing(values, op, operand) == set(kept)


def test_a_sum_says_when_it_left_a_value_out():
    result = reduce(Frame(("a",), [("5",), ("X",), ("",)], {}, 3), Query(aggregate="sum(a)"))
    assert (result.rows, result.unread) == ([("5",)], "X")


def test_sorting_is_by_size_with_blanks_last_in_both_directions():
    assert [row[0] for row in run(sort="price").rows] == ["002", "001", "1", "003"]
    assert [row[0] for row in run(sort="-price").rows] == ["1", "001", "002", "003"]
    assert [row[0] for row in run(sort=["kind", "day"]).rows] == ["003", "001", "002", "1"]


def test_aggregates_skip_missing_values():
    functions = ["count", "count(price)", "sum(price)", "avg(price)", "max(price)", "min(day)", "count_distinct(kind)"]
    assert run(aggregate=functions).rows == [("4", "3", "12100", "4033.333333", "10000", "2023.12.31", "3")]
    assert run(group_by="kind", aggregate="sum(price)").rows == [("가", "1200"), ("나", "900"), ("다", "10000")]
    assert run(where=[{"column": "kind", "op": "=", "value": "라"}], aggregate=["count", "sum(price)"]).rows == [
        ("0", "")
    ]


def test_a_tie_is_reported_only_where_it_touches_the_kept_rows():
    counted = {"group_by": "kind", "aggregate": "count", "sort": "-count"}
    assert not run(**counted, limit=1).tied
    assert run(**counted, limit=2).tied
    assert run(**counted, offset=2, limit=1).tied


def test_joins_and_derived_columns():
    other = Frame(("id", "kind"), [("001", "x"), ("001", "y"), ("", "z")], {}, 3)
    join = {"results": "r2", "on": "code", "to": "id"}
    assert run(other, join=join, select=["kind", "kind_2"]).rows == [("가", "x"), ("가", "y")]
    assert run(other, join=join | {"keep": "unmatched"}, select="code").rows == [("002",), ("003",), ("1",)]
    derive = {"half": "price / 2", "age": "days(day, 20240302)", "year": "left(day, 4)"}
    assert run(derive=derive, select=list(derive)).rows[1:] == [
        ("450", "1", "2024"),
        ("", "62", "2023"),
        ("5000", "", ""),
    ]


def test_an_unknown_column_suggests_the_one_with_that_label():
    with pytest.raises(CallError, match="비슷한 열: price"):
        run(sort="가격")


def test_a_column_like_no_other_gets_the_list():
    with pytest.raises(CallError, match=r"있는 열: .*price"):
        run(sort="zzz")


def test_overlapping_pages_count_once_but_other_queries_do_not():
    def page(start, end, query):
        return Frame(("n",), [(str(n),) for n in range(start, end)], {}, 9, start, (query, ()))

    rows = union([page(4, 6, "a"), page(0, 5, "a"), page(0, 2, "a"), page(0, 1, "b")]).rows
    assert [n for (n,) in rows] == ["0", "1", "2", "3", "4", "5", "0"]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2", "0.3"),
        ("(12,000 - 3,800) ÷ 3,800 × 100", "215.789474"),
        ("round(2.675, 2)", "2.68"),
        ("-2 ^ 2 + abs(-3) + max(1, 200) + 007", "206"),
        ("days(20240228, 20240301)", "2"),
        ("195936557000000 * 1000001", "195936752936557000000"),
        ("1 / 3e9", "0.000000000333333"),
    ],
)
def test_the_calculator_is_exact(expression, value):
    assert calculator.evaluate(expression) == value


@pytest.mark.parametrize(
    "expression",
    [
        "9**9**9**9",
        "__import__('os')",
        "1/0",
        "0**-1",
        "(1).real",
        "",
        "1 if 1 else 2",
        "(" * 999,
        "-" * 199,
        "sqrt(-1)",
        "max",
        "1,2",
        "round(26,314/100)",
        "max(1,200, 950)",
    ],
    ids=lambda expression: expression[:16],
)
def test_the_calculator_refuses_what_is_not_arithmetic(expression):
    with pytest.raises(CallError):
        calculator.evaluate(expression)


def state(*writes):
    workspace = Workspace()
    for tool, args in writes:
        workspace.write(tool, args)
    return workspace.state


def table(*rows):
    return state(("save_table", {"name": "표", "rows": list(rows)}))


def alert(condition, value):
    return "set_alert", {"name": "005930", "condition": condition, "value": value}


def test_tables_agree_across_row_order_repeats_and_spellings_but_not_across_columns():
    saved = table(["가", 1200, "2024-01-05"], ["나", 3, "2024-01-06"])
    assert table(["나", "3.0", "20240106"], ["가", "1,200", "2024. 1. 5."], ["나", 3, 20240106]) == saved
    assert table([1200, "가", "2024-01-05"], [3, "나", "2024-01-06"]) != saved
    assert table(["가", -1200, "2024-01-05"], ["나", 3, "2024-01-06"]) != saved


def test_an_alert_is_replaced_or_deleted_and_a_second_condition_is_a_second_alert():
    assert state(alert("below", 1), alert("below", "2,000원")) == state(alert("below", 2000))
    assert state(alert("above", 2000), alert("below", 2000)) != state(alert("below", 2000))
    assert state(alert("below", 1), ("delete_from_workspace", {"kind": "alert", "name": "005930"})) == ()


@pytest.mark.parametrize("extra", ["9", "", "9원"])
def test_a_limit_keeps_the_order_of_equal_rows_whatever_else_the_column_holds(extra):
    rows = [(value, name) for name, value in zip("abcdef", ["10", "02", "10", "2", "100", extra], strict=True)]

    def names(**query):
        found = reduce(Frame(("value", "name"), rows, {}, 6), Query.model_validate(query))
        return "".join(name for _, name in found.rows)

    assert (names(sort="value", limit=2), names(sort="-value", limit=3)) == ("bd", "eac")
    assert names(sort=["-value", "-name"], offset=1, limit=2) == "ca"


@pytest.mark.parametrize(
    "more", [{}, {"aggregate": ["count"], "where": [{"column": "d", "op": "<", "value": "50000"}]}]
)
def test_a_derived_value_that_is_left_blank_is_not_passed_over_in_silence(more):
    rows = [("20160101", "20180101"), ("2016-01-01", "2018-01-01"), ("20160101", "")]
    query = Query.model_validate({"derive": {"d": "b - a"}, **more})
    assert reduce(Frame(("a", "b"), rows, {}, 3), query).unread == "2016-01-01"
    assert reduce(Frame(("a", "b"), rows[::2], {}, 2), query).unread == ""


@pytest.mark.parametrize("instant", ["2019-07-23T06:27:00Z", "2019-07-23T06:27:00+09:00", "2019-07-23 06:27:00"])
def test_an_alert_for_an_instants_day_is_the_alert_for_that_instant(instant):
    states = []
    for value in (instant, "2019-07-23", "2019-07-24"):
        (workspace := Workspace()).write("set_alert", {"name": "a", "condition": "date", "value": value})
        states.append(workspace.state)
    assert states[0] == states[1] != states[2]
