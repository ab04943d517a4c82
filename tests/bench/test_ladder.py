"""The shipped ladders: within a family only the rows differ, and every rung can be solved and none guessed."""

from collections import Counter, defaultdict

import pytest

from kopa_env import Arena, load_tasks
from kopa_env.authoring import load_scenarios
from kopa_env.authoring.build import result_of
from kopa_env.tasks.statistics import api_calls
from kopa_policies import applies, play_scripted

SETS = ("ladder", "ladder-test")
ALL_SIX = [1, 10, 100, 1000, 10_000, 100_000]
SAME = ("question", "plan", "tools", "source", "today", "max_calls", "withheld", "search", "tags")


def draws(name):
    """Each draw's tasks, lowest rung first."""
    found = []
    for task in load_tasks(name):
        if task.rung.size == 1:
            found.append([])
        found[-1].append(task)
    return found


def test_there_are_enough_families_on_both_axes_and_some_only_for_testing():
    families = {name: {draw[0].scenario: draw for draw in draws(name)} for name in SETS}
    rows = [draw for draw in families["ladder"].values() if draw[0].rung.axis == "rows"]
    sizes = [[task.rung.size for task in draw] for draw in rows]
    assert len(rows) >= 40
    assert all(len(each) >= 4 and each == ALL_SIX[: len(each)] for each in sizes)
    assert sizes.count(ALL_SIX) >= 10
    assert len({draw[0].domain for draw in rows}) == 6
    fanned = [draw for draw in families["ladder"].values() if draw[0].rung.axis == "calls"]
    assert len(fanned) >= 6
    assert {draw[-1].rung.size for draw in fanned} == {30}

    unseen = {scenario.name for scenario in load_scenarios(["ladder-unseen"])}
    assert len(unseen) >= 6
    assert families["ladder-test"].keys() - families["ladder"].keys() == unseen
    assert families["ladder"].keys() == {scenario.name for scenario in load_scenarios(["ladder"])}
    assert families["ladder"].keys() < families["ladder-test"].keys()
    assert [{task.source for task in load_tasks(name)} for name in SETS] == [{"sandbox:0"}, {"sandbox:1"}]


@pytest.mark.parametrize("name", SETS)
def test_the_rungs_of_a_draw_have_one_prompt_and_one_plan_and_differ_in_size(name):
    arena, results = Arena(name), defaultdict(list)
    for draw in draws(name):
        assert len({arena.prompt(task.id).text for task in draw}) == 1
        assert all(getattr(task, field) == getattr(draw[0], field) for task in draw for field in SAME)
        assert len({(task.subset.tool, task.subset.args) for task in draw}) == 1
        if draw[0].rung.axis == "rows":
            assert [task.cardinality for task in draw] == [task.rung.size for task in draw]
            assert len({api_calls(task) for task in draw}) == 1
        else:
            assert len({api_calls(task) - task.rung.size for task in draw}) == 1
        results[draw[0].scenario] += map(result_of, draw)
    assert all(len(set(each)) == len(each) for each in results.values())


def test_no_test_question_has_the_answer_that_it_has_in_training():
    asked = [{(task.scenario, task.plan.subject(), result_of(task)) for task in load_tasks(name)} for name in SETS]
    assert not asked[0] & asked[1]


def test_a_rung_holds_just_that_many_of_the_worlds_own_rows():
    arena = Arena("ladder-test")
    for draw in {draw[0].scenario: draw for draw in draws("ladder-test")}.values():
        tool, args = arena.registry.tool(draw[0].subset.tool), dict(draw[0].subset.args)
        whole = None if len(draw) > 4 else arena.registry.backend.call(tool, args).rows
        for task in draw[:4]:
            rows = arena.start(task.id).registry.backend.call_lazily(tool, args, None, 1).rows
            assert len(rows) == task.rung.size
            if whole:
                assert not Counter(rows) - Counter(whole)


@pytest.mark.slow
@pytest.mark.parametrize("name", SETS)
def test_the_oracle_solves_every_rung_with_no_call_refused(name):
    arena = Arena(name)
    for task in arena.tasks:
        episode = play_scripted("oracle", arena.start(task.id))
        assert (episode.score.success, episode.score.action) == (True, 1), task.id
        assert not any(call.error for call in episode.trace.calls), task.id


@pytest.mark.slow
@pytest.mark.parametrize("cheat", ["guess", "recall", "first-page", "on-screen", "fan-ends"])
def test_no_cheat_climbs(cheat):
    arena = Arena("ladder-test")
    tasks = [task for task in arena.tasks if applies(cheat, task) and task.rung.size <= 10_000]
    assert tasks
    assert not [task.id for task in tasks if play_scripted(cheat, arena.start(task.id), arena.tasks).score.success]
