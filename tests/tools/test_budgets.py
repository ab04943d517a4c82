"""No valid call takes unbounded work or memory, and a refusal is an ordinary observation."""

import runpy

import pytest

from conftest import ROOT
from kopa_env import Arena, load_tasks
from kopa_env.backends.sqlite.result_cache import RESULTS
from kopa_env.specs.backend import Backend, Result
from kopa_env.support.errors import CallError, Rejected
from kopa_env.support.phrases import Phrase
from kopa_env.tools import actions, budget, toolbox
from kopa_env.tools.budget import Meter
from kopa_env.tools.conditions import passing
from kopa_env.tools.frames import Frame
from kopa_env.tools.reducer import Query, reduce
from kopa_env.tools.registry import ToolRegistry
from toy import LOOKUP, SOLD, Player, make_task


@pytest.fixture(scope="module")
def task(registry):
    return make_task(registry, "큰손상회").model_copy(update={"max_calls": 60})


def with_all_sales(registry, task):
    player = Player(registry, task)
    player.call("list_sales", code="00002400")
    assert player.call("fetch_all_pages", result="r1").held == 2400
    return player


class Remote(Backend):
    """Gives every cell, as a live service does. With `cut`, it never shows the end of a result of sales."""

    today = None

    def __init__(self, backend, cut=False):
        self.source, self.today, self.offer = backend.source, backend.today, backend.offer
        self.backend, self.cut, self.calls = backend, cut, 0

    def call(self, tool, args, window=None):
        self.calls += 1
        result = self.backend.call(tool, args, window)
        if self.cut and tool.name == "list_sales" and not window:
            return Result(result.columns, result.rows[:200], partial=True)
        return result


NUMBERS = Frame(("a", "b"), [(str(n), "1") for n in range(60_000)], {}, 60_000)


@pytest.mark.parametrize(
    "query",
    [
        {"derive": {"x": "+".join(["a**.3"] * 40)}},
        {"join": {"results": "r1", "on": "b"}},
        {"where": [{"column": "a", "op": "not_in", "value": [str(-n)]} for n in range(16)]},
        {"group_by": "a", "aggregate": [f"{name}({column})" for name in ("sum", "min", "max") for column in "ab"]},
    ],
)
def test_a_heavy_query_is_refused(query):
    with pytest.raises(CallError, match="크기"):
        reduce(NUMBERS, Query.model_validate(query), NUMBERS, Meter())


def test_results_cannot_double_without_end(registry, task):
    player = with_all_sales(registry, task)
    results = ["r2"]
    for _ in range(20):
        shown = player.call("query_results", results=results)
        results += filter(None, [shown.id])
    assert shown.error == "refused"
    assert len(results) == 8
    assert player.call("query_results", results="r2", aggregate="count").rows == [{"count": "2400"}]


@pytest.mark.parametrize(("limit", "size"), [("EPISODE_STEPS", 400_000), ("EPISODE_CELLS", 40_000)])
def test_a_spent_episode_still_takes_small_calls_and_replays_alike(registry, task, monkeypatch, limit, size):
    monkeypatch.setattr(budget, limit, size)
    monkeypatch.setattr(budget, "SMALL_STEPS", 100_000)
    monkeypatch.setattr(budget, "SMALL_CELLS", 100)

    def play():
        player = with_all_sales(registry, task)
        refusals = [player.call("query_results", results="r2", sort="amount").value for _ in range(4)]
        assert player.call("query_results", results="r2", aggregate="count").rows == [{"count": "2400"}]
        return refusals

    RESULTS.clear()
    refusals = play()
    assert (refusals[0], refusals[-1]) == ("", Phrase("budget_spent"))
    assert play() == refusals  # now from remembered results


def test_a_download_that_is_too_large_is_not_begun(registry, task, monkeypatch):
    monkeypatch.setattr(budget, "FETCHED_CELLS", 20_000)
    monkeypatch.setattr(budget, "SMALL_CELLS", 1000)
    remote = Remote(registry.backend)
    player = with_all_sales(ToolRegistry(registry.catalog, remote), task)
    calls = remote.calls
    assert player.call("fetch_all_pages", result="r1").value == Phrase("too_many_rows")
    assert remote.calls == calls
    assert player.call("list_sales", code="00126380").held == 3


def test_a_server_forgets_old_results_to_make_room(registry, task, monkeypatch):
    monkeypatch.setattr(toolbox, "FETCHED_CELLS", 30_000)
    player = with_all_sales(registry, task)
    for _ in range(3):
        player.call("query_results", results="r2")
        player.episode._toolbox.renew()
    errors = [player.call("query_results", results=name, limit=1).error for name in ("r3", "r4", "r5")]
    assert errors == ["refused", "", ""]


@pytest.fixture
def merchants():
    """Makes calls in an episode of the default rules, whose r2 is all of the sandbox's largest table."""
    table = "search_local_currency_merchants"
    offered = {"tools": ("get_gg_api_key", table), "platforms": ("gg",), "max_calls": 24}
    task = load_tasks("val")[0].model_copy(update=offered)
    episode = Arena([task]).start(task.id)

    def call(tool, **args):
        episode.step(actions.write([actions.ToolCall(tool, args)]))
        return episode.replies[0]

    call(table, KEY=call("get_gg_api_key").value)
    assert call("fetch_all_pages", result="r1").held > 220_000
    return call


@pytest.mark.slow
def test_a_sort_on_eight_columns_of_the_largest_table_is_refused_and_one_on_one_is_not(merchants):
    columns = list(merchants("query_results", results="r1", limit=1).rows[0])[:8]
    assert len(columns) == 8
    assert merchants("query_results", results="r2", sort=columns, limit=3).value == Phrase("too_large")
    assert merchants("query_results", results="r2", sort=columns[0], limit=3).held == 3


@pytest.mark.slow
def test_the_same_large_result_is_not_kept_eight_times(merchants):
    query = {"results": "r2", "select": ["CMPNM_NM", "SIGUN_NM"]}
    replies = [merchants("query_results", **query) for _ in range(8)]
    assert [reply.value for reply in replies] == [""] * 2 + [Phrase("budget_spent")] * 6
    assert merchants("query_results", results="r2", aggregate="count").rows == [{"count": str(replies[0].held)}]


@pytest.mark.slow
def test_random_queries_on_the_largest_table_are_answered_or_refused():
    play = runpy.run_path(str(ROOT / "launch/benchmarks/budgets.py"))["play"]
    openings = {played.reply.partition(":")[0].rstrip("0123456789") for played in play(seed=1, calls=16)}
    assert openings == {"r", "오류[refused]"}


def test_a_long_list_of_values_is_read_like_a_short_one():
    days, padding = ["2024-03-01", "2025-01-02"], [str(year) for year in range(1990, 2010)]
    assert passing(days, "in", ["2024", *padding]) == {"2024-03-01"}
    assert passing(["01", "02"], "in", ["1", *padding]) == {"01"}


@pytest.mark.parametrize("style", ["table", "json"])
def test_a_partial_result_says_so_and_so_does_what_is_made_from_it(registry, task, style):
    player = Player(ToolRegistry(registry.catalog, Remote(registry.backend, cut=True)), task, observation=style)
    assert not player.call("list_sales", code="00002400").partial
    whole = player.call("fetch_all_pages", result="r1")
    assert (whole.partial, whole.total, whole.held) == (True, None, 200)
    assert player.call("query_results", results="r2", sort="amount").partial
    assert player.call("query_results", results="r3", aggregate="count").partial


def test_no_task_is_built_on_a_partial_result(registry):
    with pytest.raises(Rejected, match="partial"):
        make_task(ToolRegistry(registry.catalog, Remote(registry.backend, cut=True)), "큰손상회")


def test_the_advice_on_paging_fits_the_tightest_call_limit(registry):
    """The plan takes its count from the printed total, so following the advice is work beyond it."""
    task = make_task(registry, "큰손상회", (LOOKUP, SOLD), {"number": "{sales.#}"})
    player = Player(registry, task)
    player.call("find_shop", name="큰손상회")
    [reply] = player.say(player.text("list_sales", code="00002400"))
    assert Phrase("more_pages", how="fetch_all_pages") in reply
    assert "page=" not in reply
    player.call("fetch_all_pages", result="r2")
    assert player.answer(player.call("query_results", results="r3", aggregate="count").rows[0]["count"]).success


@pytest.mark.parametrize(
    ("query", "ends"), [({"find_columns": "금액"}, False), ({"find_columns": ","}, True), ({}, True)]
)
def test_only_a_search_for_columns_can_follow_the_last_call(registry, task, query, ends):
    player = Player(registry, task.model_copy(update={"max_calls": 2}))
    player.call("list_sales", code="00002400")
    player.say(player.text("query_results", results="r1", **query))
    assert player.episode.done == ends
