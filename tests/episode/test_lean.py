"""What keeps an episode short, and what keeps it fair all the same."""

import json
import re
from collections import Counter

import pytest

from kopa_env import Arena, KopaError
from kopa_env.catalog import Catalog
from kopa_env.specs.spec import Tool
from kopa_env.tasks.runner import PlanRunner, needed_tools
from kopa_env.tools import columns, observations
from kopa_env.tools.frames import Frame
from kopa_launch.rollout.task_sets import shortest_tasks
from kopa_policies import play_scripted
from toy import Player, make_task


@pytest.fixture(scope="module")
def bench():
    return Arena("bench")


def test_every_prompt_starts_with_the_same_instructions_and_local_tools(bench):
    episodes = [bench.start(task_id) for task_id in bench.task_ids]
    assert len({episode.messages[0]["content"] for episode in episodes}) == 1
    assert {tuple(episode.offers)[:2] for episode in episodes} == {("evaluate_expression", "query_results")}
    for episode in episodes:
        facts, _, question = episode.messages[1]["content"].partition("\n")
        assert question == episode.task.question
        assert f"{episode.task.today}" in facts
        assert f"{episode.task.max_calls}번" in facts


def test_a_parameter_without_a_description_is_as_it_was_last_described(bench):
    omitted = 0
    for episode in map(bench.start, bench.task_ids):
        full, latest = bench.registry.offers(episode.task.tools, episode.task.platforms, helpers=True), {}
        for offer in (offer for offer in episode.offers.values() if isinstance(offer.target, Tool)):
            shown, whole = (each.copy_schema()["function"]["parameters"] for each in (offer, full[offer.name]))
            latest |= {name: param for name, param in shown["properties"].items() if "description" in param}
            omitted += sum("description" not in param for param in shown["properties"].values())
            assert shown | {"properties": {name: latest[name] for name in shown["properties"]}} == whole
    assert omitted > 1000


@pytest.mark.parametrize("tasks", ["bench", "val"])
def test_the_oracle_names_only_columns_that_an_earlier_reply_named(tasks):
    arena, searches = Arena(tasks), 0
    for task in arena.tasks:
        fields = {name for tool in needed_tools(task.plan, arena.registry) for name in tool.fields}
        seen = ""
        for turn in play_scripted("oracle", arena.start(task.id)).turns:
            for args in (call.args for call in turn.calls if call.tool == "query_results"):
                searches += "find_columns" in args
                used = set(re.findall(r"\w+", str(args))) & fields if "find_columns" not in args else ()
                assert [name for name in used if name not in seen] == [], task.id
            seen += "".join(turn.replies)
    assert searches


def test_every_hidden_column_of_the_catalog_is_found_by_its_label_and_by_its_name():
    for tool in Catalog():
        frame = Frame(tuple(tool.fields), [], tool.fields, 0)
        for name, label in list(tool.fields.items())[observations.EXAMPLE_COLUMNS :]:
            assert [name in columns.search(frame, [words])[0] for words in (label or name, name)] == [True, True], name


def test_a_search_bears_particles_and_says_when_more_columns_match():
    labels = {f"c{n}": f"{n}학년 학생 수" for n in range(1, 10)} | {"left": "졸업자 중 진학자"}
    frame = Frame(tuple(labels), [], labels, 0)
    assert columns.search(frame, ["졸업자를"]) == (("left",), 0)
    assert columns.search(frame, ["8학년의 학생수"])[0][0] == "c8"
    assert columns.search(frame, ["학생"])[1] == 3
    assert columns.search(Frame(("x", "y"), [], {}, 0), ["Y"]) == (("y",), 0)
    assert columns.search(frame, ["zz"]) == ((), 0)


def test_a_search_for_columns_is_free_and_does_nothing_else(registry):
    player = Player(registry, task := make_task(registry), max_turns=99)
    player.call("list_sales", code="00002400")
    for _ in range(task.max_calls):
        [reply] = player.say(player.text("query_results", results="r1", find_columns="금액"))
    assert reply == "※ 찾은 열과 값의 예\namount[금액]: 1,000"
    assert player.call("query_results", results="r1", find_columns="금액", limit=1).error == "arguments"
    player.call("find_shop")
    assert player.call("query_results", results="r2, r1", find_columns="금액").error == "arguments"


def test_the_oracle_can_name_a_column_that_has_a_comma(registry):
    task = make_task(registry, name="삼백상회")
    runner = PlanRunner(task.plan, registry.offers(task.tools, task.platforms, helpers=True))
    [call] = next(runner._reduce({"results": ["r1", "r2"], "select": ["위도,경도"], "find_columns": ["[필수] 코드"]}))
    assert call.args == {"results": "r1, r2", "select": ["위도,경도"], "find_columns": ["[필수] 코드"]}


@pytest.mark.parametrize("written", ["item, amount", "item,amount,", ["item", "amount"], '["item", "amount"]'])
def test_a_list_of_names_may_be_one_text(registry, written):
    player = Player(registry, make_task(registry))
    player.call("list_sales", code="00000012")
    assert player.call("query_results", results="r1", select=written).rows == [{"item": "품목1", "amount": "1,000"}]


@pytest.mark.parametrize("most", [0, 1])
def test_fewer_distractors_leave_every_task_solvable(bench, most):
    arena = Arena(bench.tasks[::5], distractors=most)
    for task in arena.tasks:
        needed = {tool.name for tool in needed_tools(task.plan, arena.registry)}
        episode = play_scripted("oracle", arena.start(task.id))
        spare = [
            name for name, offer in episode.offers.items() if isinstance(offer.target, Tool) and name not in needed
        ]
        assert (len(spare), episode.score.action) == (most, 1)
    with pytest.raises(KopaError, match="distractors must be a whole number of at least 0"):
        Arena("bench", distractors=-1)


def test_the_shortest_tasks_are_those_whose_episodes_are_shortest_with_the_tools_offered():
    arena = Arena("val", distractors=0)
    played = {task_id: play_scripted("oracle", arena.start(task_id)).tokens for task_id in arena.task_ids}
    chosen = shortest_tasks(arena, 9)
    taken = Counter(arena.task(task_id).scenario for task_id in chosen)
    assert (len(chosen), max(taken.values())) == (9, 3)
    others = [played[task.id] for task in arena.tasks if task.id not in chosen and taken[task.scenario] < 3]
    assert max(map(played.get, chosen)) <= 1.01 * min(others)  # Keys vary in length.
    assert len({arena.task(task_id).scenario for task_id in shortest_tasks(arena, 9, per_scenario=1)}) == 9
    alike = Arena([task for task in arena.tasks if task.scenario == arena.tasks[0].scenario])
    assert len(shortest_tasks(alike, 4)) == 4


def test_an_export_takes_the_shortest_tasks_and_fewer_distractors(kopa, tmp_path):
    kopa("tasks", "export", "--tasks", "val", "--shortest", 3, "--distractors", 0, "--out", tmp_path / "few.jsonl")
    arena = Arena("val", distractors=0)
    written = [json.loads(line) for line in (tmp_path / "few.jsonl").read_text("utf-8").splitlines()]
    assert [(each["task_id"], each["tools"]) for each in written] == [
        (task_id, arena.start(task_id).tools) for task_id in shortest_tasks(arena, 3)
    ]
