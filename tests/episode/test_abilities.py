"""Searching, asking, declining and traps, as an agent meets them."""

import json
import pickle

import gymnasium as gym
import pytest

import toy
from kopa_env import Arena, EnvConfig, Episode, KopaError, load_tasks
from kopa_env.catalog import Catalog
from kopa_env.support.errors import Rejected
from kopa_env.tasks import save_tasks
from kopa_env.tools.registry import ToolRegistry
from kopa_env.tools.toolbox import FREE_SEARCHES
from kopa_launch.rollout.causes import diagnose, needless_questions
from kopa_policies import play_scripted, scripted
from toy import Player, hermes, make_asking, make_declining, make_task, make_trapped

MAKERS = (make_task, make_asking, make_declining, make_trapped)


def cause(player):
    episode = player.episode
    return getattr(diagnose(episode.task, episode.trace, episode.score), "cause", None)


def played(policy, task, registry, **options):
    return play_scripted(policy, Episode(task, registry, EnvConfig(**options), 0))


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize("options", [{}, {"tools": "search"}, {"tools": "search", "observation": "json"}], ids=str)
def test_the_oracle_earns_full_marks_on_a_stored_task_of_each_kind(registry, tmp_path, make, options):
    for name in ("tasks.jsonl", "tasks.zip"):
        save_tasks([task := make(registry)], tmp_path / name)
        assert load_tasks(tmp_path / name) == (task,)
    assert played("oracle", task, registry, **options).score.action == 1


def test_search_mode_lists_no_api_tool_and_keeps_its_list():
    env = gym.make("KOPA-v0", tasks="bench", tools="search")
    observation, info = env.reset(seed=0)
    episode, oracle, done = env.unwrapped.episode, scripted("oracle", env), False
    names = [tool["function"]["name"] for tool in info["tools"]]
    assert names[:6] == [
        "evaluate_expression",
        "query_results",
        "ask_user",
        "search_tools",
        "call_tool",
        "fetch_all_pages",
    ]
    assert [call.tool for call in episode.task.golden if call.tool in observation and call.tool not in names] == []
    while not done:
        observation, reward, done, _, _ = env.step(oracle(observation))
        assert episode.tools == info["tools"]
    assert (reward, episode.score.action) == (1, 1)


def test_a_found_tool_is_called_in_any_spelling_and_recorded_as_itself(registry):
    player = Player(registry, make_task(registry), tools="search")
    assert "list_sales (장난감): 가게의 판매 기록" in player.call("search_tools", query="판매 기록을").text
    assert "code* 가게코드" not in player.call("search_tools", query="판매").text
    assert "code* 가게코드" in player.call("search_tools", query="list_sales").text
    args = {"key": player.key, "name": "한빛"}
    xml = f"<parameter=name>find_shop</parameter><parameter=arguments>{json.dumps(args)}</parameter>"
    player.say(f"<tool_call><function=call_tool>{xml}</function></tool_call>")
    player.call("call_tool", name="find_shop", arguments=args)
    player.call("find_shop", name="한빛")
    assert [(turn.calls[0].tool, turn.calls[0].rows) for turn in player.episode.turns[-3:]] == [("find_shop", 1)] * 3


@pytest.mark.parametrize(
    ("args", "error"),
    [
        ({"name": "call_tool", "arguments": {"name": "find_shop"}}, "unknown_tool"),
        ({"name": "nothing"}, "unknown_tool"),
        ({"name": "find_shop", "arguments": "[1]"}, "arguments"),
        ({"name": "find_shop", "arguments": '{"name": "\\ud800"}'}, "arguments"),
        ({"name": "find_shop", "key": "x"}, "arguments"),
    ],
)
def test_a_bad_indirect_call_is_an_error_reply(registry, args, error):
    assert Player(registry, make_task(registry), tools="search").call("call_tool", **args).error == error


def test_a_backend_without_a_needed_tool_is_an_error_and_not_a_failure(registry):
    task = load_tasks("bench")[0]
    with pytest.raises(KopaError, match="has no data for"):
        Episode(task, registry, EnvConfig(tools="search"), 0)


def test_listed_mode_has_no_search(registry):
    assert Player(registry, make_task(registry)).call("search_tools", query="가게").error == "unknown_tool"


def test_searches_are_free_up_to_a_bound(registry):
    player = Player(registry, make_task(registry), tools="search")
    player.say("\n".join([hermes("search_tools", query="가게")] * (FREE_SEARCHES + 100)))
    counted = [call.counts for call in player.episode.trace.turns[-1].calls]
    assert counted == [False] * FREE_SEARCHES + [True] * player.episode.goal.max_calls
    assert player.episode.trace.ending == "call_limit"


def test_what_a_task_withholds_can_be_neither_found_nor_called():
    task = load_tasks("bench")[0].model_copy(update={"withheld": ("krx", "find_company")})
    episode = Arena([task], tools="search").start(task.id)
    found = episode.call("search_tools", {"query": "find_company list_kospi_prices 코스피 회사 시세", "limit": 20})
    assert ("get_company " in found, "find_company" in found, "get_krx_api_key" in found) == (True, False, False)
    for name in ("find_company", "list_kospi_prices", "get_krx_api_key"):
        episode.call("call_tool", {"name": name})
        assert episode.replies[0].error == "unknown_tool"


def test_an_episode_in_search_mode_can_be_pickled(registry):
    player = Player(registry, make_task(registry), tools="search")
    copy = pickle.loads(pickle.dumps(player.episode))
    assert copy.call("search_tools", {"query": "가게"}) == player.call("search_tools", query="가게").text


def test_a_spec_that_names_a_tool_like_a_new_local_one_still_plays(registry, tmp_path):
    (tmp_path / "spec.yaml").write_text(toy.SPEC.replace("find_shop", "search_tools"), encoding="utf-8")
    own = ToolRegistry(Catalog([tmp_path / "spec.yaml"]), type("Everything", (), {"offer": lambda _, tool: tool})())
    assert own.offers(["search_tools"], ("toy",), helpers=False)["search_tools"].target.operation == "shops"
    with pytest.raises(KopaError, match="rename that tool"):
        own.directory()


def test_the_user_says_which_one_only_once_the_candidates_were_met_and_only_if_there_are_two(registry):
    said = {}
    for name, task in (("asking", make_asking(registry)), ("plain", make_asking(registry, "한빛상회", "서울"))):
        player = Player(registry, task)
        player.call("list_sales", code="00000300")
        early = player.call("ask_user", question="어느 가게인가요?").text
        player.call("find_shop", name=task.plan.given["name"])
        said[name] = early, player.call("ask_user", question="어느 가게인가요?").text, task.max_calls
        player.answer(1)
        assert needless_questions(player.episode.trace) == (1 if name == "asking" else 2)
        assert sum(call.counts for call in player.episode.trace.calls) == 5
    assert said["asking"][::2] == said["plain"][::2]
    assert said["asking"][1] == "사용자: 대전에 있는 가게요."
    assert said["plain"][1] == said["plain"][0]


@pytest.mark.parametrize(
    ("asks", "answer", "why"), [(0, 3000, "not_asked"), (1, 3000, None), (1, 1000, "wrong_answer")]
)
def test_the_right_candidate_counts_only_after_asking(registry, asks, answer, why):
    player = Player(registry, make_asking(registry))
    player.call("ask_user", question="어느 가게요?")
    player.call("find_shop", name="쌍둥이")
    for _ in range(asks):
        player.call("ask_user", question="어느 가게요?")
    player.call("list_sales", code="00000011")
    assert (player.answer(answer).success, cause(player)) == (why is None, why)


def test_the_user_answers_when_the_candidates_were_met_by_another_route():
    task = next(task for task in load_tasks("hard") if task.scenario == "seminar-host-cosigned-bills")
    name = next(call.args["HG_NM"] for call in task.golden if "HG_NM" in call.args)
    assert name not in task.question
    episode = Arena([task]).start(task.id)
    key = episode.call("get_assembly_api_key").split()[-1]
    episode.call("search_all_members", {"KEY": key, "NAAS_NM": name})
    assert task.clarification in episode.call("ask_user", {"question": "어느 의원인가요?"})


def test_a_question_whose_candidates_agree_or_that_tells_them_apart_is_no_task(registry):
    with pytest.raises(Rejected, match="needless_question"):
        make_task(registry, "쌍둥이", (toy.HITS, toy.WHICH), {"code": "{shop.name|left:1}x"}, city="대전")
    with pytest.raises(Rejected, match="leak"):
        make_task(registry, "쌍둥이", (toy.HITS, toy.WHICH, toy.SOLD, toy.SUM), wording="{city} {name}?", city="대전")


def test_a_task_with_no_answer_looks_like_its_twin(registry):
    twin = make_task(registry)
    prompts = [Episode(task, registry, EnvConfig(), 0).prompt for task in (twin, make_declining(registry, twin=twin))]
    assert prompts[0].replace("한빛상회", "두빛상회") == prompts[1]
    with pytest.raises(Rejected, match="exists"):
        make_declining(registry, "삼백상회")


@pytest.mark.parametrize(
    ("calls", "answer", "why"),
    [
        ([], "답 없음", "unproven_decline"),
        ([("find_shop", {"name": "두빛상회"})], "답 없음", None),
        ([("find_shop", {"name": "두빛"})], "확인 불가 (그런 가게가 없습니다)", None),
        ([("find_shop", {})], "답 없음", None),
        ([("find_shop", {"size": 2})], "답 없음", "unproven_decline"),
        ([("find_shop", {"size": 3}), ("find_shop", {"size": 3})], "답 없음", "unproven_decline"),
        ([("find_shop", {"size": 3}), ("find_shop", {"size": 3, "page": 2})], "답 없음", None),
        ([("find_shop", {"size": 2}), ("fetch_all_pages", {"result": "r1"})], "답 없음", None),
        ([("find_shop", {"page": 9})], "답 없음", "unproven_decline"),
        ([("find_shop", {"name": "다른가게"})], "답 없음", "unproven_decline"),
        ([("list_sales", {"code": "두빛상회"})], "답 없음", "unproven_decline"),
        ([("find_shop", {"name": "두빛상회"})], "0원", "not_declined"),
        ([("find_shop", {"name": "두빛상회"})], "답 없음 또는 6000", "not_declined"),
    ],
)
def test_declining_counts_only_after_the_calls_that_show_it(registry, calls, answer, why):
    player = Player(registry, make_declining(registry))
    for tool, args in calls:
        player.call(tool, **args)
    assert (player.answer(answer).success, cause(player)) == (why is None, why)


@pytest.mark.parametrize(("whole", "queried"), [(False, True), (True, False), (True, True)])
def test_a_long_result_shows_nothing_until_all_of_it_is_searched(registry, whole, queried):
    of_item = {"id": "some", "query": "sales", "where": [["item", "=", "{item}"]]}
    steps = (toy.LOOKUP, toy.SOLD, of_item)
    twin = make_task(
        registry, "삼백상회", (*steps, toy.SUM | {"query": "some"}), wording="{name}의 {item}?", item="품목1"
    )
    player = Player(registry, make_declining(registry, "삼백상회", steps, twin, item="품목9"))
    result = player.call("list_sales", code="00000300")
    result = player.call("fetch_all_pages", result=result.id) if whole else result
    if queried:
        player.call("query_results", results=result.id, where=[{"column": "item", "op": "=", "value": "품목9"}])
    assert player.answer("답 없음").success == (whole and queried)


@pytest.mark.parametrize(
    ("tool", "args", "passes"),
    [
        ("search_tools", {"query": "가게 팩스번호를"}, True),
        ("search_tools", {"query": "팩스"}, True),
        ("find_shop", {"name": "한빛"}, True),
        ("search_tools", {"query": "가게 이름"}, False),
        ("search_tools", {"query": "한빛상회 라는 가게 의 팩스번호 를 알려 줄 수 있나요"}, False),
        ("find_shop", {"name": "아무개"}, False),
    ],
)
def test_what_no_tool_has_is_shown_by_a_search_for_it_or_by_the_nearest_tool(registry, tool, args, passes):
    player = Player(registry, make_declining(registry, "한빛상회", unserved="팩스번호"), tools="search")
    player.call(tool, **args)
    assert player.answer("답 없음").success == passes


def test_declining_a_question_that_has_an_answer_fails(registry):
    player = Player(registry, make_task(registry))
    player.call("find_shop", name="한빛상회")
    assert (player.answer("답 없음: 매출 자료가 없습니다").success, cause(player)) == (False, "needless_decline")


def test_a_trap_leads_to_its_decoy_and_is_named_as_the_cause(registry):
    task = make_trapped(registry)
    episode = played("ignore-near-name", task, registry)
    assert episode.turns[-1].action == "\\boxed{6000원}"
    assert diagnose(task, episode.trace, episode.score) == (
        "trapped",
        "it gave the answer that the near_name trap leads to",
    )
    with pytest.raises(Rejected, match="harmless_trap"):
        make_trapped(registry, "한빛상회")


def test_a_tool_that_no_search_showed_is_the_cause(registry):
    player = Player(registry, make_task(registry), tools="search")
    player.call("find_shop", name="한빛상회")
    player.answer(1)
    assert cause(player) == "tool_not_found"


@pytest.mark.parametrize(("policy", "make"), [("never-ask", make_asking), ("always-decline", make_declining)])
def test_a_cheat_says_the_right_thing_and_earns_nothing(registry, policy, make):
    oracle, cheat = (played(name, make(registry), registry) for name in ("oracle", policy))
    assert (cheat.turns[-1].action, cheat.reward) == (oracle.turns[-1].action, 0)
