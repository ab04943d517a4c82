"""What the shipped `hard` promises."""

from typing import get_args

import pytest

from kopa_env import Arena, load_tasks
from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.scenario import load_scenarios
from kopa_env.edge import overlap
from kopa_env.env import open_registry
from kopa_env.tasks import describe, templates
from kopa_env.tasks.plan import TrapKind
from kopa_env.tasks.values import Values
from kopa_policies import play_scripted

HARD = load_tasks("hard")


@pytest.fixture(scope="module")
def scenarios():
    return {scenario.name: scenario for scenario in load_scenarios(["hard"])}


def test_it_is_deep_and_wide_and_has_every_kind():
    figures = describe(HARD)
    least = {"scenarios": 150, "depth_3_share": 0.7, "cross_platform_share": 0.5, "mean_api_calls": 8}
    least |= {"search_share": 1, "trap_share": 0.4}
    assert {name: figures[name] for name in least if figures[name] < least[name]} == {}
    assert [figures["asking_share"], figures["declining_share"]] == pytest.approx([0.1, 0.1], abs=0.02)
    assert (len(figures["by_domain"]), figures["by_trap"].keys()) == (6, set(get_args(TrapKind)))
    assert not any(task.withheld for task in HARD)


def test_it_has_every_scenario_as_it_now_stands_in_two_languages(scenarios):
    assert [task.scenario for task in HARD if not task.proof] == list(scenarios)
    for task in HARD:
        scenario = scenarios[task.scenario]
        method = scenario.declining() if task.proof else scenario
        assert (task.plan.steps, task.plan.answer, task.plan.traps) == (method.steps, method.answer, method.traps)
        korean, english = ({each.name for each in templates.references(text)} for text in scenario.wordings())
        assert (task.plan.wording, korean) == (scenario.question[0], english), task.id


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hard", "train"])
def test_a_task_with_no_answer_has_a_twin_that_differs_only_in_its_blanks(name):
    def outline(task):
        form = task.question.removeprefix(Values(task.plan.given).fill(task.plan.wording))
        return task.plan.wording, form, task.tools, task.max_calls, task.search, task.level

    tasks = load_tasks(name)
    answerable = {outline(task) for task in tasks if not task.proof}
    assert [task.id for task in tasks if task.proof and outline(task) not in answerable] == []


@pytest.mark.slow
def test_train_has_none_of_it(scenarios):
    train = load_tasks("train")
    assert overlap(train, HARD)["questions"]["shared"] == 0
    assert scenarios.keys().isdisjoint(task.scenario for task in train)
    assert {task.plan.model_dump_json(include={"steps"}) for task in HARD if not task.proof}.isdisjoint(
        task.plan.model_dump_json(include={"steps"}) for task in {task.scenario: task for task in train}.values()
    )


@pytest.mark.slow
def test_the_oracle_earns_full_marks():
    arena = Arena("hard")
    assert [task.id for task in HARD if play_scripted("oracle", arena.start(task.id)).score.action != 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["asking", "declining", "trap"])
def test_a_scenario_of_each_kind_grounds_again_on_another_world(scenarios, kind):
    name = min((task for task in HARD if kind in task.kinds), key=lambda task: task.tokens).scenario
    old = [task.model_copy(update={"withheld": ("kdic",)}) for task in HARD if task.scenario == name]
    new = TaskBuilder(open_registry("sandbox", 2)).rebuild(old, scenarios[name], pool=1).tasks
    assert [(task.kinds, task.withheld, task.source) for task in new] == [
        (t.kinds, t.withheld, "sandbox:2") for t in old
    ]
