"""What is remembered between episodes changes nothing that an agent reads."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kopa_env.backends.sqlite.result_cache import RESULTS, ResultCache
from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.specs.backend import Backend
from kopa_env.tools import pushdown, toolbox
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.workspace import WRITERS
from kopa_policies import play_scripted
from toy import Player, make_task


@pytest.fixture(scope="module")
def task(registry):
    return make_task(registry, "큰손상회").model_copy(update={"max_calls": 30})


def test_the_cache_forgets_what_was_used_longest_ago():
    cache = ResultCache(100)
    for key in ("a", "b", "c", "a", "d", "huge"):
        assert cache.get(key, key.upper, lambda value: 51 if value == "HUGE" else 30) == key.upper()
    assert sorted(cache.entries) == ["a", "c", "d"]


def test_a_second_episode_reduces_nothing_again(registry, task, monkeypatch):
    reductions = []
    monkeypatch.setattr(toolbox, "reduce_lazily", lambda *args: reductions.append(1) or pushdown.reduce_lazily(*args))
    RESULTS.clear()
    assert [play_scripted("oracle", Episode(task, registry, EnvConfig(), seed)).reward for seed in range(3)] == [
        1,
        1,
        1,
    ]
    assert len(reductions) == 1


def test_ids_labels_and_styles_stay_each_episodes_own(registry, task):
    first, second, third = Player(registry, task), Player(registry, task), Player(registry, task, observation="json")
    [labelled] = first.say(first.text("list_sales", code="00126380"))
    second.call("list_sales", code="00000011")
    [bare] = second.say(second.text("list_sales", code="00126380"))
    assert (labelled[:3], "amount[금액]" in labelled) == ("r1:", True)
    assert (bare[:3], "amount[금액]" in bare) == ("r2:", False)
    assert third.say(third.text("list_sales", code="00126380"))[0].startswith('{"result": "r1:')


def test_a_search_for_columns_sees_each_episodes_own_rows_words_and_style(registry, task):
    def found(code, words, **config):
        player = Player(registry, task, **config)
        player.call("list_sales", code=code)
        return player.say(player.text("query_results", results="r1", find_columns=words))[0]

    searches = [("00000300", "금액", {}), ("00126380", "code", {}), ("00000300", "code", {})]
    searches.append(("00000300", "code", {"observation": "json"}))
    alone = [RESULTS.clear() or found(code, words, **config) for code, words, config in searches]
    assert len(set(alone)) == 4
    assert [found(code, words, **config) for code, words, config in searches] == alone


def test_the_same_query_on_the_same_id_sees_each_episodes_own_rows(registry, task):
    def total(**args):
        player = Player(registry, task)
        player.call("list_sales", **args)
        return player.call("query_results", results="r1", aggregate="sum(amount)").rows[0]["sum_amount"]

    sums = [total(code="00000300"), total(code="00000300", size=300), total(code="00000300", page=2)]
    assert sums == ["5050000", "45150000", "15050000"]


def test_two_results_of_one_query_are_still_two_when_put_end_to_end(registry, task):
    player = Player(registry, task)
    player.call("list_sales", code="00126380")
    twins = [player.call("query_results", results="r1", select="amount").id for _ in range(2)]
    assert player.call("query_results", results=twins, aggregate="count").rows == [{"count": "6"}]


def test_a_service_that_drifts_is_asked_and_read_every_time(registry, task):
    class Shrinking(Backend):
        source, today, offer, calls = registry.backend.source, registry.backend.today, registry.backend.offer, 0

        def call(self, tool, args, window=None):
            self.calls += 1
            result = registry.backend.call(tool, args, window)
            return replace(result, rows=result.rows[self.calls - 1 :])

    drifting, sums = ToolRegistry(registry.catalog, Shrinking()), []
    for _ in range(3):
        player = Player(drifting, task)
        player.call("list_sales", code="00126380")
        sums.append(player.call("query_results", results="r1", aggregate="sum(amount)").rows[0]["sum_amount"])
    assert sums == ["6000", "5000", "3000"]


def test_threads_play_as_one_would_alone_while_the_cache_overflows(registry, monkeypatch):
    tasks = [make_task(registry, name) for name in ("한빛상회", "삼백상회", "큰손상회")]

    def play(seed):
        return play_scripted("oracle", Episode(tasks[seed % 3], registry, EnvConfig(fault_rate=0.2), seed)).trace

    alone = [RESULTS.clear() or play(seed) for seed in range(48)]
    assert any(call.error == "transient" for trace in alone for call in trace.calls)
    monkeypatch.setattr("kopa_env.backends.sqlite.backend.RESULTS", small := ResultCache(80_000))
    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(play, range(48))) == alone
    assert 0 < small.entries.currsize <= 80_000


def test_changing_the_tools_of_one_episode_leaves_the_next_alone(registry, task):
    def empty(value):
        if isinstance(value, dict | list):
            for inner in value.values() if isinstance(value, dict) else value:
                empty(inner)
            value.clear()

    task = task.model_copy(update={"tools": (*task.tools, *WRITERS)})
    episode = Episode(task, registry, EnvConfig(), 0)
    empty(episode.tools)
    assert Episode(task, registry, EnvConfig(), 0).tools == [
        json.loads(tool.schema) for tool in episode.offers.values()
    ]
