"""Ladders of a user's own scenario, on tables that the test can add up by itself."""

import pickle

import pytest
from pydantic import ValidationError

from kopa_env import Arena, EnvConfig, Episode, KopaError
from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.scenario import Scenario
from kopa_env.backends.sqlite.sql import Statement
from kopa_env.env import open_registry
from kopa_env.specs.backend import Subset, Window
from kopa_env.tasks import drift
from kopa_policies import play_scripted
from toy import LOOKUP, SALES, SOLD, SUM, TOTAL, Player

RUNGS = [1, 10, 100, 1000]


def family(**changes):
    parts = {"name": "sales", "question": "{name}의 매출은?", "slots": {"name": ["큰손상회"]}, "answer": TOTAL}
    parts |= {"steps": [LOOKUP, SOLD, SUM], "ladder": {"step": "sales", "rungs": RUNGS}, "tags": "mine"}
    return Scenario.model_validate(parts | changes)


@pytest.fixture(scope="module")
def tasks(registry):
    return TaskBuilder(registry).build(family(), 2).tasks


def test_each_answer_is_the_sum_of_just_the_rows_that_its_episode_serves(registry, tasks):
    assert [task.rung.size for task in tasks] == RUNGS * 2
    assert len({task.answer for task in tasks}) == len({task.id for task in tasks}) == 8
    for task in tasks:
        backend, tool = Episode(task, registry, EnvConfig(), 0).registry.backend, registry.tool("list_sales")
        rows = backend.call(tool, {"code": "00002400"}).rows
        assert (len(rows), task.tags) == (task.rung.size, ("mine",))
        assert [row for row in SALES if row in set(rows)] == list(rows)
        assert task.answer.value == sum(int(row[3].replace(",", "")) for row in rows)
        assert backend.call(tool, {"code": "00002400"}, Window(0, 5)).total == task.rung.size
        assert len(backend.call(tool, {"code": "00000300"}).rows) == 300
        assert drift(task, registry) is None
    assert len(registry.backend.call(tool, {"code": "00002400"}).rows) == 2400


def test_rungs_played_side_by_side_or_in_a_copy_never_see_each_others_rows(registry, tasks):
    players = [Player(registry, task) for task in tasks]
    players[1].episode = pickle.loads(pickle.dumps(players[1].episode))
    for player in players:
        player.call("fetch_all_pages", result=player.call("list_sales", code="00002400").id)
    sums = [player.call("query_results", results="r2", aggregate="sum(amount)").rows[0] for player in players]
    assert [int(each["sum_amount"]) for each in sums] == [task.answer.value for task in tasks]


def test_a_cut_holds_under_any_other_arguments_even_where_a_filter_is_written_in_sql(registry):
    tool = registry.tool("find_shop")
    by_sql = tool.params["name"].model_copy(update={"sql": "instr(name, :name) > 0 AND city != ':name'"})
    tool = tool.model_copy(update={"params": {"name": by_sql}})
    none_kept = Subset("find_shop", (("name", "쌍둥이"),), 0, 0)

    def names(**args):
        statement = Statement(tool, args, registry.backend.today, none_kept)
        return [name for (name,) in registry.backend.run(tool, lambda file: statement.rows(file, ("name",), None))]

    assert names() == names(name="상회") == ["한빛상회", "삼백상회", "큰손상회"]
    assert names(name="쌍") == []


def test_a_fan_out_is_a_ladder_of_calls(registry):
    steps = [{"id": "shop", "call": "find_shop", "args": {"name": "상회"}}, SOLD | {"each": "shop"}, SUM]
    scenario = family(question="상회들의 매출은?", slots={}, steps=steps, ladder={"step": "shop", "rungs": [1, 2]})
    tasks = TaskBuilder(registry).build(scenario, 1).tasks
    assert [(task.rung.axis, task.rung.size) for task in tasks] == [("calls", 1), ("calls", 2)]
    for task in tasks:
        episode = play_scripted("oracle", Episode(task, registry, EnvConfig(), 0))
        assert episode.score.success
        assert len({call.args["code"] for call in episode.trace.calls if call.tool == "list_sales"}) == task.rung.size


def test_a_subject_with_too_few_rows_gives_no_part_of_a_family(registry):
    result = TaskBuilder(registry).build(family(slots={"name": ["삼백상회"]}), 1)
    assert not result.tasks
    assert "step sales has fewer than 1,000 rows" in result.why()


def test_a_ladder_is_grounded_again_whole_and_only_from_its_scenario(registry, tasks):
    builder = TaskBuilder(registry, seed=1)
    assert [task.rung.size for task in builder.rebuild(tasks, family()).tasks] == RUNGS * 2
    assert "pass --scenarios" in builder.rebuild(tasks, None).why()


def test_search_cannot_reach_a_tool_of_the_platform_that_may_show_the_uncut_rows():
    arena = Arena("ladder-test", tools="search")
    episode = arena.start(arena.task_ids[0])
    platform = arena.registry.tool(episode.task.subset.tool).platform.name
    siblings = {tool.name for tool in arena.registry.catalog.spec(platform).tools}
    assert siblings & episode.usable.keys() == siblings & {*episode.task.tools} != siblings
    assert "relay_statute_list" not in episode.usable  # Another platform's view of `search_statutes`.
    assert "relay_statute_list" in Arena("bench", tools="search").registry.directory()


def test_a_service_that_is_not_ours_to_cut_is_refused(tmp_path):
    backend = open_registry(f"live:{tmp_path / 'cache.sqlite'}").backend
    with pytest.raises(KopaError, match="needs the sandbox or a mirror"):
        backend.subset(None, {}, 1, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ladder": {"step": "total", "rungs": RUNGS}}, "must be a step that always makes one API call"),
        ({"ladder": {"step": "sales", "rungs": [10, 1]}}, "rungs must rise"),
        ({"ladder": {"step": "sales", "rungs": [0, 1]}}, "greater than or equal to 1"),
        ({"tools": "search"}, "varies the rows alone"),
        ({"steps": [LOOKUP, SOLD | {"each": "shop"}, SUM], "ladder": {"step": "shop", "rungs": RUNGS}}, "its `most`"),
    ],
)
def test_a_ladder_that_cannot_be_built_is_refused(changes, cause):
    with pytest.raises(ValidationError, match=cause):
        family(**changes)
