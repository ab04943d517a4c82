import json
from collections import Counter
from dataclasses import replace

import pytest

from kopa_env.env.arena import Arena
from kopa_env.episode.episode import Episode
from kopa_env.tasks.sets import NAMES, SHIPPED
from kopa_env.tasks.templates import TOTAL
from kopa_launch.rollout.causes import diagnose
from kopa_policies import applies, play_scripted
from toy import LOOKUP, Player, hermes, make_task

BUILT_TO = {"silent": "gave_up", "guess": "guessed", "first-page": "first_page_only", "skip-lookup": "skipped_lookup"}
SETS = [name for name in NAMES if (SHIPPED / f"{name}.jsonl").exists()]
PER_SCENARIO = 2


@pytest.mark.slow
@pytest.mark.parametrize("tasks", SETS)
def test_each_flawed_agent_fails_for_the_cause_that_it_was_built_to_have(tasks):
    arena, seen = Arena(tasks), Counter()
    plain = [task for task in arena.tasks if {*task.kinds} <= {"search"}]  # The other kinds have causes of their own.
    sample = [task for task in plain if seen.update([task.scenario]) or seen[task.scenario] <= PER_SCENARIO]
    for name in (*BUILT_TO, "hedge"):
        found, expected = {}, {}
        for task in (task for task in sample if applies(name, task)):
            # Without its scenario's name, a guess skips the slow search for a good one, and is still a guess.
            episode = Episode(task.model_copy(update={"scenario": ""}), arena.registry, arena.config, 0)
            if not play_scripted(name, episode, sample).score.success:
                found[task.id] = diagnose(task, episode.trace, episode.score).cause
                expected[task.id] = BUILT_TO.get(name, "wrong_answer" if task.answer else "wrong_state")
        assert found
        assert found == expected


@pytest.fixture(scope="module")
def task(registry):
    """The sum of 300 rows, which come 100 to a page."""
    return make_task(registry, "삼백상회")


@pytest.fixture
def player(registry, task):
    return Player(registry, task)


def cause(player, answer=1):
    if not player.episode.done:
        player.answer(answer)
    episode = player.episode
    return (diagnose(episode.task, episode.trace, episode.score) or [None])[0]


def read(player, *pages, reduce=True):
    player.call("find_shop", name="삼백상회")
    ids = [player.call("list_sales", code="00000300", **page).id for page in pages]
    if reduce:
        player.call("query_results", results=ids, aggregate="sum(amount)")
    return player


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        ([{}], "first_page_only"),
        ([{}, {"page": 3}], "first_page_only"),
        ([{}, {"size": 250}], "first_page_only"),
        ([{}, {"page": 2}, {"page": 3}], "wrong_answer"),
        ([{"size": 300}], "wrong_answer"),
    ],
)
@pytest.mark.parametrize("observation", ["table", "json"])
def test_pages_count_by_the_rows_that_they_cover(registry, task, pages, expected, observation):
    assert cause(read(Player(registry, task, observation=observation), *pages)) == expected


def test_rows_that_were_fetched_but_neither_shown_nor_reduced_were_not_used(player):
    assert cause(read(player, {"size": 300}, reduce=False)) == "first_page_only"


@pytest.mark.parametrize(("pages", "expected"), [(1, "first_page_only"), (3, "wrong_answer")])
@pytest.mark.parametrize("total", ["300", "?"])
def test_replies_as_the_first_release_wrote_them_are_still_read(task, player, pages, expected, total):
    cause(read(player, *({"page": page + 1} for page in range(pages))))
    turns = list(player.episode.turns)
    for page in range(pages):
        rows = f"받은 행 {100 * page + 1}~{100 * page + 100}, 표시 1행\n공통: code=00000300\nitem|amount\n품목1|1,000"
        more = "아직 받지 않은 행이 있습니다." if total == "300" else "받지 않은 행이 더 있을 수 있습니다."
        notes = (
            f"\n※ {more} 다음 쪽은 page=2, size=100." * (page < 2) + "\n※ 표시되지 않은 행은 query_results로 다루세요."
        )
        turns[2 + page] = replace(turns[2 + page], replies=(f"r{2 + page}: 전체 {total}행, {rows}{notes}",))
    assert diagnose(task, replace(player.episode.trace, turns=tuple(turns)), player.episode.score).cause == expected


def test_a_search_for_columns_uses_no_rows(player):
    read(player, {"size": 300}, reduce=False).call("query_results", results="r2", find_columns="금액")
    assert (player.episode.turns[-1].calls[0].error, cause(player)) == (None, "first_page_only")


def test_a_printed_total_needs_no_second_page(registry):
    steps = [LOOKUP, {"id": "sales", "call": "list_sales", "args": {"code": "{shop.code}"}}]
    counting = make_task(registry, "삼백상회", steps, {"number": f"{{sales.{TOTAL}}}"})
    assert cause(read(Player(registry, counting), {}, reduce=False)) == "wrong_answer"


def test_a_success_and_an_outage_have_no_cause(registry, task, player):
    assert cause(read(player, {}), 300 * 301 // 2 * 1000) is None
    voided = Player(registry, task)
    voided.episode.truncate("outage")
    assert cause(voided) is None


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ([("list_sales", {"code": "삼백상회"})], "skipped_lookup"),
        ([("list_sales", {"code": "00126380"})], "skipped_lookup"),
        ([("find_shop", {"name": "삼백상회"})], "skipped_lookup"),
        ([("find_shop", {"name": "삼백상회"}), ("list_sales", {"code": "300"})], "wrong_argument"),
        (
            [("list_sales", {"code": "1"}), ("find_shop", {"name": "삼백상회"}), ("list_sales", {"code": "300"})],
            "wrong_argument",
        ),
        ([("find_shop", {"name": "한빛상회"}), ("list_sales", {"code": "00126380"})], "wrong_argument"),
        ([("find_shop", {"title": "삼백상회"})], "wrong_argument"),
        ([("find_shop", {"name": "삼백상회", "key": "mistyped"})], "wrong_argument"),
        ([("find_shop", {"name": "삼백상회"}), ("list_purchases", {})], "wrong_tool"),
        ([("find_shop", {"name": "삼백상회"})] * 30, "loop"),
        ([("find_shop", {"name": str(number)}) for number in range(30)], "out_of_budget"),
    ],
)
def test_a_fault_in_the_calls_is_named(player, calls, expected):
    for tool, args in calls:
        if not player.episode.done:
            player.say(player.text(tool, **args))
    assert cause(player) == expected


def test_a_lookup_by_other_words_is_not_the_fault_when_it_found_the_right_code(player):
    player.call("find_shop", name="삼백")
    sales = player.call("list_sales", code="00000300", size=300)
    player.call("query_results", results=sales.id, aggregate="max(amount)")
    assert cause(player) == "wrong_answer"


@pytest.mark.parametrize(
    ("name", "expected"), [("삼백", "wrong_answer"), ("한빛상회", "wrong_argument"), ("상회", "wrong_argument")]
)
def test_a_last_search_by_fewer_words_is_not_the_fault_when_it_found_the_one_row(registry, name, expected):
    player = Player(registry, make_task(registry, "삼백상회", [LOOKUP], {"code": "{shop.code}"}))
    player.call("find_shop", name=name)
    assert cause(player) == expected


@pytest.mark.parametrize("last", ["Could you give me the API key?", "\\boxed{답 없음}"])
@pytest.mark.parametrize(("name", "key"), [("삼백상회", {"key": "mistyped"}), ("삼백상회의", {})])
def test_asking_or_declining_after_a_bad_call_is_put_down_to_that_call(player, last, name, key):
    player.call("find_shop", name=name, **key)
    player.say(last)
    assert cause(player) == "wrong_argument"


def test_a_key_that_was_never_asked_for_is_a_skipped_lookup(player):
    episode = player.episode
    player.episode = Episode(episode.task, episode.registry, episode.config, 0)
    player.say(hermes("find_shop", name="삼백상회", key="YOUR_KEY"))
    assert cause(player) == "skipped_lookup"


@pytest.mark.parametrize("times", [1, 30])
def test_calls_that_cannot_be_read(player, times):
    for _ in range(times):
        if not player.episode.done:
            player.say('<tool_call>{"name": "find_shop"')
    assert cause(player) == "broken_call"


def test_the_audit_counts_the_tasks_that_each_policy_applies_to(kopa, few):
    tasks = Arena(few).tasks
    found = json.loads(kopa("audit", "--tasks", few, "--json").stdout)
    assert (found["oracle"]["success"], found["oracle"]["action"], found["silent"]["success"]) == (1, 1, 0)
    assert found["silent"]["causes"] == {"gave_up": 4}
    assert found["skip-lookup"]["tasks"] == sum(bool(task.junctions) for task in tasks)
    assert found["first-page"]["tasks"] == sum(task.reach == "beyond_largest_page" for task in tasks)


def test_the_audit_names_a_task_whose_answer_is_stale(kopa, few, tmp_path):
    task = json.loads(few.read_text("utf-8").splitlines()[0]) | {"answer": {"name": "없는 답"}}
    (tmp_path / "stale.jsonl").write_text(json.dumps(task))
    assert f"oracle  fails  {task['id']}" in kopa("audit", "--tasks", tmp_path / "stale.jsonl").output
