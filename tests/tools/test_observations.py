import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.support.phrases import korean
from kopa_env.support.text import estimate_tokens
from kopa_env.tools import observations
from kopa_env.tools.frames import Frame
from kopa_env.tools.observations import Renderer
from kopa_env.tools.replies import join_replies, parse_reply, split_replies
from toy import SALES, TRICKY, Player, make_task

both_styles = pytest.mark.parametrize("style", ["table", "json"])


def test_an_unknown_result_is_answered_with_those_that_there_are(registry):
    player = Player(registry, make_task(registry))
    assert "먼저 API 도구로" in player.call("query_results", results="r1").text
    player.call("find_shop", name="삼백상회")
    assert player.call("query_results", results="r7").text.endswith("쓸 수 있는 결과: r1")


def test_a_table_states_constants_once_and_labels_only_the_first_time():
    frame = Frame(("a", "b"), [("서울", "1"), ("서울", "2")], {"a": "도시", "b": "수"}, 2)
    renderer = Renderer(korean())
    assert renderer.result("r1", frame).text == "r1: 전체 2행\n공통: a[도시]=서울\nb[수]\n1\n2"
    assert renderer.result("r2", frame).text == "r2: 전체 2행\n공통: a=서울\nb\n1\n2"


def test_a_column_is_constant_only_if_the_unshown_rows_agree():
    rows = [("서울", str(n)) for n in range(999)] + [("부산", "0")]
    assert "공통" not in Renderer(korean()).result("r1", Frame(("a", "b"), rows, {}, 1000)).text


@both_styles
def test_without_helpers_a_large_result_shows_whole_rows_its_total_and_the_next_page(registry, style):
    player = Player(registry, make_task(registry), observation=style, helpers=False)
    [reply] = player.say(player.text("list_sales", code="00002400"))
    shown = parse_reply(reply)
    assert (shown.total, shown.held, shown.more_pages) == (2400, 100, True)
    assert 5 < len(shown.rows) < 100
    expected = [row for row in SALES if row[0] == "00002400"][: len(shown.rows)]
    assert [(row["code"], row["day"], row["item"], row["amount"]) for row in shown.rows] == expected
    assert "page=2, size=100" in reply
    assert style == "json" or estimate_tokens(reply) < observations.ROW_BUDGET + 200


def test_a_large_result_shows_examples_once_and_its_rows_through_the_reducer(registry):
    player = Player(registry, make_task(registry))
    assert player.say(player.text("list_sales", code="00002400"))[0].splitlines() == [
        "r1: 전체 2400행, 받은 행 1~100",
        "※ 값의 예 (행은 query_results로)",
        "code[가게코드]: 00002400",
        "day[날짜]: 2025-02-02",
        "item[품목]: 품목1|품목2|품목3|품목4|품목5|품목6|품목0|…",
        "amount[금액]: 1,000",
        "※ 안 받은 행: fetch_all_pages",
    ]
    assert player.say(player.text("fetch_all_pages", result="r1")) == ("r2: 전체 2400행\n※ 안 보인 행: query_results",)
    assert len(player.call("query_results", results="r2").rows) > 5


@both_styles
def test_examples_are_not_read_as_rows_and_cannot_pose_as_markup(style):
    rows = [("", "※ x"), (TRICKY, "<a>|b")] * 3
    frame = Frame(("a", "b"), rows, {}, 9, origin=("tool", ()))
    reply = Renderer(korean(), style, reducer=True).result("r1", frame, more_pages="안 받은 행: fetch_all_pages").text
    shown = parse_reply(reply)
    assert (shown.total, shown.held, shown.rows, shown.more_pages) == (9, 6, [], True)
    assert "<" not in reply
    assert style == "json" or reply.count("※") == 2


def test_without_helpers_the_advice_names_none(registry):
    player = Player(registry, make_task(registry), helpers=False)
    [reply] = player.say(player.text("list_sales", code="00002400"))
    assert "page=2" in reply
    assert "fetch_all_pages" not in reply + player.episode.prompt
    assert player.call("query_results", results=["r1"]).error == "unknown_tool"


@both_styles
def test_a_cell_stays_one_cell_of_literal_hangul(registry, style):
    player = Player(registry, make_task(registry), observation=style)
    observation = join_replies(player.say(player.text("find_shop")))
    assert observation.count("</tool_response>") == 1
    assert "서울" in observation
    assert "㈜한국 35㎍/㎥" in observation
    [reply] = split_replies(observation)
    assert [row["note"] for row in parse_reply(reply).rows] == ["", TRICKY, "", "", ""]


def test_json_observations_are_plain_records(registry):
    player = Player(registry, make_task(registry), observation="json")
    [reply] = player.say(player.text("find_shop", name="한빛"))
    assert json.loads(reply)["rows"] == [{"code": "00126380", "name": "한빛상회", "city": "서울", "note": ""}]


def test_a_wide_result_shows_its_first_columns_and_counts_the_rest():
    columns = tuple(f"c{n}" for n in range(275))
    frame = Frame(columns, [tuple(str(n * k) for n in range(275)) for k in (1, 2)], {}, 2)
    shown = parse_reply(reply := Renderer(korean(), reducer=True).result("r1", frame).text)
    assert (set(shown.rows[0]), shown.other_columns) == (set(columns[:24]), 251)
    assert "c274" not in reply
    assert "find_columns" in reply


cells = st.text(st.sampled_from("가1 |\\\n\r<>=[]※:,nu\u2028\x00"), max_size=6) | st.just("공통: a=1")


@both_styles
@given(rows=st.lists(st.tuples(cells, cells), max_size=4), total=st.none() | st.integers(4, 9))
def test_any_rows_read_back_as_they_were(style, rows, total):
    shown = Renderer(korean(), style).result("r1", Frame(("a", "b"), rows, {"a": "가=[나]"}, total))
    assert parse_reply(shown.text) == shown
    assert [(row["a"], row["b"]) for row in shown.rows] == rows
    assert (shown.total, shown.held) == (total, len(rows))
