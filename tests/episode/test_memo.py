"""What is remembered between episodes changes nothing that an agent reads."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.backends import engine
from kopa_env.episode import Episode, Rules
from kopa_env.memo import MEMO, Memo
from kopa_env.tools import pushdown, toolbox
from kopa_env.tools.shelf import Shelf
from kopa_policies import play_scripted
from toy import Player, make_task


@pytest.fixture(scope="module")
def task(shelf):
    return make_task(shelf, "큰손상회").model_copy(update={"max_calls": 30})


def test_the_memo_forgets_what_was_used_longest_ago():
    memo = Memo(100)
    for key in "abc":
        memo.put(key, key.upper(), 30)
    assert memo.get("a") == "A"
    memo.put("d", "D", 30)
    memo.put("huge", "HUGE", 51)
    assert [memo.get(key) for key in ("a", "b", "c", "d", "huge")] == ["A", None, "C", "D", None]
    assert memo.size == 90


def test_a_second_episode_reduces_nothing_again(shelf, task, monkeypatch):
    reductions = []
    monkeypatch.setattr(
        toolbox, "reduce_sparingly", lambda *args: reductions.append(1) or pushdown.reduce_sparingly(*args)
    )
    MEMO.clear()
    assert [play_scripted("oracle", Episode(task, shelf, Rules(), seed)).reward for seed in range(3)] == [1, 1, 1]
    assert len(reductions) == 1


def test_ids_labels_and_styles_stay_each_episodes_own(shelf, task):
    first, second, third = Player(shelf, task), Player(shelf, task), Player(shelf, task, observation="json")
    [labelled] = first.say(first.text("list_sales", code="00126380"))
    second.call("list_sales", code="00000011")
    [bare] = second.say(second.text("list_sales", code="00126380"))
    assert (labelled[:3], "amount[금액]" in labelled) == ("r1:", True)
    assert (bare[:3], "amount[금액]" in bare) == ("r2:", False)
    assert third.say(third.text("list_sales", code="00126380"))[0].startswith('{"result": "r1:')


def test_the_same_query_on_the_same_id_sees_each_episodes_own_rows(shelf, task):
    def total(**args):
        player = Player(shelf, task)
        player.call("list_sales", **args)
        return player.call("query_results", results="r1", aggregate="sum(amount)").rows[0]["sum_amount"]

    sums = [total(code="00000300"), total(code="00000300", size=300), total(code="00000300", page=2)]
    assert sums == ["5050000", "45150000", "15050000"]


def test_two_results_of_one_query_are_still_two_when_put_end_to_end(shelf, task):
    player = Player(shelf, task)
    player.call("list_sales", code="00126380")
    twins = [player.call("query_results", results="r1", select="amount").id for _ in range(2)]
    assert player.call("query_results", results=twins, aggregate="count").rows == [{"count": "6"}]


def test_a_service_that_drifts_is_asked_and_read_every_time(shelf, task):
    class Shrinking:
        source, today, offer, calls = shelf.backend.source, shelf.backend.today, shelf.backend.offer, 0

        def call(self, tool, args, window=None):
            self.calls += 1
            result = shelf.backend.call(tool, args, window)
            return replace(result, rows=result.rows[self.calls - 1 :])

    drifting, sums = Shelf(shelf.catalog, Shrinking()), []
    for _ in range(3):
        player = Player(drifting, task)
        player.call("list_sales", code="00126380")
        sums.append(player.call("query_results", results="r1", aggregate="sum(amount)").rows[0]["sum_amount"])
    assert sums == ["6000", "5000", "3000"]


def test_threads_play_as_one_would_alone_while_the_memo_overflows(shelf, monkeypatch):
    tasks = [make_task(shelf, name) for name in ("한빛상회", "삼백상회", "큰손상회")]

    def play(seed):
        return play_scripted("oracle", Episode(tasks[seed % 3], shelf, Rules(fault_rate=0.2), seed)).trace

    alone = [MEMO.clear() or play(seed) for seed in range(48)]
    assert any(call.error == "transient" for trace in alone for call in trace.calls)
    MEMO.clear()
    monkeypatch.setattr(MEMO, "limit", 80_000)
    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(play, range(48))) == alone
    assert 0 < MEMO.size <= 80_000


def test_changing_the_tools_of_one_episode_leaves_the_next_alone(shelf, task):
    tools = Episode(task, shelf, Rules(), 0).tools
    tools[0]["function"]["parameters"]["properties"]["extra"] = {}
    assert "extra" not in Episode(task, shelf, Rules(), 0).tools[0]["function"]["parameters"]["properties"]


COLUMNS = st.sampled_from(["code", "day", "item", "amount", "twice", "count", "amont", "금액", "_row", " "])
CONDITIONS = st.sampled_from(
    [("item", "=", "품목3"), ("amount", ">", "250000"), ("day", "=", "2025-03"), ("item", "=", "없음"), ("x", "=", "1")]
).map(lambda parts: dict(zip(("column", "op", "value"), parts, strict=True)))
QUERIES = st.fixed_dictionaries(
    {},
    optional={
        "derive": st.sampled_from([{"twice": "amount * 2"}, {"day": "1"}, {"twice": "2"}]),
        "where": st.lists(CONDITIONS, max_size=2),
        "group_by": st.sampled_from(["item", "day", "code"]),
        "aggregate": st.sampled_from(["count", "sum(amount)", "max(day)", "avg(item)"]),
        "sort": st.lists(st.tuples(st.sampled_from(["", "-"]), COLUMNS).map("".join), max_size=1),
        "offset": st.integers(0, 3),
        "limit": st.integers(1, 5),
        "select": st.lists(COLUMNS, max_size=2),
    },
)


@given(query=QUERIES, style=st.sampled_from(["table", "json"]))
def test_a_result_left_in_its_file_reads_as_one_fetched_whole(shelf, task, query, style):
    def replies(deferred_cells):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(engine, "DEFERRED_CELLS", deferred_cells)
            player = Player(shelf, task, observation=style)
            player.call("list_sales", code="00000300")
            player.call("fetch_all_pages", result="r1")
            player.call("query_results", results="r2", **query)
            player.call("query_results", results=["r1", "r2"], aggregate="count")
            return player.episode.turns

    assert replies(0) == replies(10**9)


@pytest.mark.parametrize(
    ("query", "reads"),
    [
        ({"group_by": "item", "aggregate": "sum(amount)"}, [(2, 2400)]),
        ({"sort": "-amount", "limit": 2}, [(2, 2400), (5, 2)]),
    ],
)
def test_a_query_reads_only_the_columns_that_it_needs(shelf, task, monkeypatch, query, reads):
    monkeypatch.setattr(engine, "DEFERRED_CELLS", 0)
    MEMO.clear()
    player, seen, rows = Player(shelf, task), [], engine.Statement.rows
    player.call("list_sales", code="00002400")
    player.call("fetch_all_pages", result="r1")

    def noting(*args, **options):
        found = rows(*args, **options)
        seen.append((len(found[0]), len(found)))
        return found

    monkeypatch.setattr(engine.Statement, "rows", noting)
    assert player.call("query_results", results="r2", **query).rows
    assert seen == reads


def test_an_episode_pickles_with_a_result_left_in_its_file(shelf, task, monkeypatch):
    monkeypatch.setattr(engine, "DEFERRED_CELLS", 0)
    player = Player(shelf, task)
    player.call("list_sales", code="00002400")
    player.call("fetch_all_pages", result="r1")
    player.episode = pickle.loads(pickle.dumps(player.episode))
    assert player.call("query_results", results="r2", aggregate="sum(amount)").rows == [{"sum_amount": "2881200000"}]
