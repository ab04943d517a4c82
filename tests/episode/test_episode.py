import gc
import json
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env import Arena, KopaError
from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.specs.backend import Backend, Result
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.replies import parse_reply
from kopa_policies import play_scripted
from toy import LOOKUP, SUM, TOTAL, Player, hermes, make_task

FAN = [LOOKUP, {"id": "sales", "call": "list_sales", "each": "shop", "args": {"code": "{shop.code}"}}, SUM]
WATCH = [LOOKUP, {"id": "w", "write": "add_to_watchlist", "args": {"name": "관심", "items": "{shop.code}"}}]


@pytest.fixture(scope="module")
def watch(registry):
    return make_task(registry, "쌍둥이", WATCH, None, "{name}의 코드를 모두 관심 목록에 넣어 주세요.")


def test_stopping_at_once_earns_nothing_and_an_idle_axis_is_none(registry, watch):
    for task, axes in ((make_task(registry), (0.0, None)), (watch, (None, 0.0))):
        episode = Episode(task, registry, EnvConfig(reward="shaped"), 0)
        episode.step("")
        assert (episode.score.response, episode.score.environment) == axes
        assert (episode.reward, episode.score.success, episode.score.action_ungated) == (0, False, 0)


def test_one_page_of_300_is_as_good_as_three_of_100(registry):
    task = make_task(registry, "삼백상회")
    for pages in ([{"page": 1}, {"page": 2}, {"page": 3}], [{"size": 300}], [{"page": 1}, {"size": 300}]):
        player = Player(registry, task)
        code = player.call("find_shop", name="삼백상회").rows[0]["code"]
        ids = [player.call("list_sales", code=code, **page).id for page in pages]
        [row] = player.call("query_results", results=ids, aggregate=["sum(amount)"]).rows
        assert row == {"sum_amount": str(300 * 301 // 2 * 1000)}
        score = player.answer(row["sum_amount"])
        assert score.success
        assert "made 3 of 3" in score.reasons[-1]
        assert "0 repeated" in score.reasons[-1]


def test_the_reducer_sees_only_what_was_fetched(registry):
    player = Player(registry, make_task(registry, "삼백상회"))
    first = player.call("list_sales", code="00000300")
    [row] = player.call("query_results", results=first.id, aggregate="sum(amount)").rows
    assert row == {"sum_amount": str(100 * 101 // 2 * 1000)}
    assert not player.answer(row["sum_amount"]).success


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("codes", [("00000011", "00000012"), ("00000012", "00000011")])
def test_a_fan_out_scores_the_same_in_any_order_and_grouping(registry, codes, together):
    player = Player(registry, make_task(registry, "쌍둥이", FAN, TOTAL))
    player.call("find_shop", name="쌍둥이")
    calls = [player.text("list_sales", code=code) for code in codes]
    for turn in ["\n".join(calls)] if together else calls:
        player.say(turn)
    score = player.answer("4,000원")
    assert (score.success, score.action) == (True, 1)


def test_action_follows_the_formula(registry):
    player = Player(registry, make_task(registry), reward="shaped")  # golden: key, shop, sales; optimum 4
    for _ in range(3):
        player.call("list_sales", code="00126380")
    player.call("list_sales", code="00126380", page=1, size=100)  # the defaults, spelt out: a repeat too
    player.say("<tool_call>{</tool_call>")
    score = player.answer(6000)
    expected = (2 / 3 + ((1 - 3 / 6) + 4 / 6) / 2) / 2
    assert score.action == score.action_ungated == player.episode.reward == pytest.approx(expected)


def test_calls_refused_for_a_stale_key_match_no_golden_call(registry):
    player = Player(registry, make_task(registry), reward="shaped")  # golden: key, shop, sales; optimum 4
    assert player.call("find_shop", name="한빛상회", key="STALEKEY").error == "auth"
    assert player.call("list_sales", code="00126380", key="STALEKEY").error == "auth"
    assert "made 1 of 3" in player.answer(6000).reasons[-1]
    assert player.episode.reward == pytest.approx((1 / 3 + 1) / 2)


def test_a_failure_gets_no_shaped_reward_for_good_calls(registry):
    player = Player(registry, make_task(registry), reward="shaped")
    player.call("find_shop", name="한빛상회")
    player.call("list_sales", code="00126380")
    score = player.answer(6001)
    assert (score.action_ungated, score.action, player.episode.reward) == (1, 0, 0)


def test_a_reward_can_be_a_function_of_the_score(registry):
    episode = play_scripted(
        "oracle", Episode(make_task(registry), registry, EnvConfig(reward=lambda s: 3 * s.response), 0)
    )
    assert episode.reward == 3
    broken = play_scripted(
        "oracle", Episode(make_task(registry), registry, EnvConfig(reward=lambda s: float("nan")), 0)
    )
    with pytest.raises(KopaError, match="returned nan"):
        _ = broken.reward


def test_tokens_differ_between_episodes_and_must_be_asked_for(registry):
    task = make_task(registry)
    tokens = [
        parse_reply(Episode(task, registry, EnvConfig(), n).step(hermes("get_toy_api_key"))[0]).value for n in (0, 1)
    ]
    assert tokens[0] != tokens[1]
    [reply] = Episode(task, registry, EnvConfig(), 0).step(hermes("find_shop", key=tokens[0]))
    assert parse_reply(reply).error == "auth"


@pytest.mark.parametrize(
    ("rules", "action", "ending"),
    [
        ({}, hermes("get_toy_api_key") * 500, "call_limit"),
        ({"max_turns": 2}, hermes("get_toy_api_key"), "turn_limit"),
        ({}, "가" * 70_000 + "\\boxed{6000}", "context_limit"),
    ],
    ids=["calls", "turns", "context"],
)
def test_a_limit_truncates_with_no_reward(registry, rules, action, ending):
    player = Player(registry, make_task(registry), **rules)
    assert player.say(action) == ()
    trace = player.episode.trace
    assert (trace.ending, trace.valid, player.episode.reward) == (ending, True, 0)
    assert len(trace.calls) <= player.episode.task.max_calls + 1
    with pytest.raises(KopaError, match="ended"):
        player.say("")


def test_an_answer_after_the_last_allowed_call_counts(registry):
    player = Player(registry, make_task(registry))
    player.say(hermes("get_toy_api_key") * (player.episode.task.max_calls - 1))
    assert player.answer(6000).success


def test_the_right_workspace_without_finishing_is_no_success(registry, watch):
    player = Player(registry, watch)
    player.call("add_to_watchlist", name="관심", items=["00000011", "00000012"])
    player.episode.truncate()
    assert (player.episode.score.environment, player.episode.reward) == (1, 0)


def test_equivalent_writes_agree_and_a_write_can_be_undone(registry, watch):
    player = Player(registry, watch)
    player.call("add_to_watchlist", name="딴 목록", items="1")
    player.call("add_to_watchlist", name=" ‘관심’", items=["00000012", "00000099", "00000012", "00000011"])
    player.say(hermes("delete_from_workspace", kind="watchlist", name="딴 목록"))
    player.say(hermes("delete_from_workspace", kind="watchlist", name="관심", items=["00000099"]))
    assert player.answer("완료").environment == 1


@pytest.mark.parametrize("items", [["00000011"], [11, 12], ["00000011", "00000012", "00000013"]])
def test_a_write_that_lacks_adds_or_mangles_an_item_fails(registry, watch, items):
    player = Player(registry, watch)
    player.call("add_to_watchlist", name="관심", items=items)
    score = player.answer("완료")
    assert (score.environment, score.success) == (0, False)
    assert "the workspace" in score.reasons[0]


def test_injected_faults_cost_the_oracle_nothing(registry):
    task = make_task(registry, "삼백상회")
    episodes = [play_scripted("oracle", Episode(task, registry, EnvConfig(fault_rate=0.3), seed)) for seed in range(10)]
    assert sum(call.error == "transient" for episode in episodes for call in episode.trace.calls) >= 5
    assert {episode.score.action for episode in episodes} == {1}


class Failing(Backend):
    today = None

    def __init__(self, backend, result):
        self.source, self.today, self.offer, self.result = backend.source, backend.today, backend.offer, result

    def call(self, tool, args, window=None):
        return self.result


def test_an_outage_voids_the_episode_whatever_the_reward_function(registry):
    down = ToolRegistry(registry.catalog, Failing(registry.backend, Result(error_class="quota", outage=True)))
    episode = play_scripted("oracle", Episode(make_task(registry), down, EnvConfig(reward=lambda score: -1), 0))
    assert (episode.trace.ending, episode.trace.valid, episode.reward) == ("outage", False, 0)


@pytest.mark.parametrize("kind", ["miss", "bad_request", "blocked", "transient"])
def test_an_error_that_is_no_outage_leaves_the_episode_valid(registry, kind):
    failing = ToolRegistry(registry.catalog, Failing(registry.backend, Result(error_class=kind)))
    episode = play_scripted("oracle", Episode(make_task(registry), failing, EnvConfig(), 0))
    assert (episode.trace.valid, episode.reward) == (True, 0)
    assert episode.trace.calls[1].error == kind


def test_a_finished_episode_lets_go_of_its_rows(registry):
    player = Player(registry, make_task(registry))
    toolbox = weakref.ref(player.episode._toolbox)
    player.answer(1)
    gc.collect()
    assert toolbox() is None


NAMES = ["find_shop", "list_sales", "query_results", "fetch_all_pages", "evaluate_expression", "add_to_watchlist"]
NAMES += ["delete_from_workspace", "save_table", "set_alert", "get_toy_api_key"]
WORDS = "name code page size results result join derive where group_by aggregate sort limit offset select on to keep"
WORDS += " column op value expression items kind rows condition"
VALUES = (
    "r1 r2 amount -amount day item count sum(amount) avg(day) max(note) = > in contains watchlist above 00000300 1/0"
)
json_values = st.recursive(
    st.sampled_from(VALUES.split()) | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS.split()), inner, max_size=3),
    max_leaves=6,
)
calls = st.builds(
    lambda name, args: f"<tool_call>{json.dumps({'name': name, 'arguments': args})}</tool_call>",
    st.sampled_from(NAMES),
    st.dictionaries(st.sampled_from(WORDS.split()), json_values, max_size=3),
)
FRAGMENTS = "<tool_call> </tool_call> <think> </think> <function=find_shop> </function> <parameter=name> </parameter>"
FRAGMENTS += ' \\boxed{ } { " : , [ ] "name" "arguments" "role" \\frac \\u \x00 \ud800'
texts = st.lists(st.sampled_from(FRAGMENTS.split()) | st.text(max_size=5) | calls, max_size=8).map("".join)


@pytest.fixture(scope="module")
def everything(registry):
    task = make_task(registry)
    return task.model_copy(update={"tools": (*task.tools, *NAMES[5:9]), "max_calls": 40})


def survives(player, turns):
    for turn in turns:
        if not player.episode.done:
            for reply in player.say(turn):
                assert "<" not in reply
                reply.encode()
    if not player.episode.done:
        player.episode.truncate()
    assert player.episode.trace.valid
    assert player.episode.reward in (0, 1)


@given(st.lists(texts | calls, max_size=4))
def test_no_action_text_raises(registry, everything, turns):
    player = Player(registry, everything)
    player.call("list_sales", code="00000300")
    survives(player, turns)


columns = st.sampled_from(["code", "day", "item", "amount", "count", "x", "code_2"])
conditions = st.fixed_dictionaries(
    {"column": columns, "op": st.sampled_from(["=", ">", "<=", "in", "contains"])}
).flatmap(lambda condition: json_values.map(lambda value: condition | {"value": value}))
TERMS = "amount day item + - * ** / % ( ) , 0 9 1e99 left( word( days( round("
formulas = st.lists(st.sampled_from(TERMS.split()))
queries = st.fixed_dictionaries(
    {"results": st.lists(st.sampled_from(["r1", "r2", "r3"]), min_size=1, max_size=2)},
    optional={
        "join": st.fixed_dictionaries({"results": st.just("r2"), "on": columns}),
        "derive": st.fixed_dictionaries({"x": formulas.map(" ".join)}),
        "where": st.lists(conditions, max_size=2),
        "group_by": st.lists(columns, max_size=2),
        "aggregate": st.lists(st.builds("{}({})".format, st.sampled_from(["sum", "avg", "max"]), columns), max_size=2),
        "sort": st.lists(columns | columns.map("-{}".format), max_size=2),
        "limit": st.integers(1, 3),
        "offset": st.integers(0, 400),
        "select": st.lists(columns, max_size=2),
    },
)


@given(st.lists(queries, min_size=1, max_size=2))
def test_no_query_raises(registry, everything, asked):
    player = Player(registry, everything)
    player.call("list_sales", code="00000300", size=20)
    player.call("find_shop")
    survives(player, [hermes("query_results", **query) for query in asked])


def test_calls_can_be_made_one_at_a_time_and_the_last_is_answered_too(registry):
    task = make_task(registry)
    episode = Episode(task, registry, EnvConfig(), 0)
    replies = []
    while not episode.done:
        assert episode.reward == 0
        replies.append(episode.call("evaluate_expression", {"expression": f"{len(replies)} + 1"}))
    assert replies[:-1] == [f"결과: {n + 1}" for n in range(task.max_calls)]
    assert (episode.trace.ending, episode.replies[0].error) == ("call_limit", "over_limit")
    assert replies[-1] == episode.replies[0].text


def test_a_prompt_builds_no_world(tmp_path, monkeypatch):
    monkeypatch.setenv("KOPA_HOME", str(tmp_path))
    arena = Arena("bench")
    prompts = [arena.prompt(task_id) for task_id in arena.task_ids]
    assert all(prompt.task.question in prompt.messages[1]["content"] and prompt.tools for prompt in prompts)
    assert list(tmp_path.rglob("*.sqlite")) == []
