"""The shipped benchmark against the paper's statistics and against a second route."""

import re
from collections import Counter

import pytest

from kopa_env import Arena, load_tasks
from kopa_env.authoring.scenario import load_scenarios
from kopa_env.tasks.runner import PlanRunner
from kopa_env.tasks.statistics import describe
from kopa_env.tools import actions
from kopa_policies import play_scripted
from kopa_rewards.answers import write
from second_route import confirm

BENCH = load_tasks("bench")
HELD_OUT = {"seoul", "opendart", "krx"}


def test_it_has_one_task_of_every_scenario_as_it_now_stands():
    scenarios = {scenario.name: scenario for scenario in load_scenarios(["bench"])}
    assert [task.scenario for task in BENCH] == list(scenarios)
    for task in BENCH:
        scenario = scenarios[task.scenario]
        assert (task.plan.steps, task.plan.answer) == (scenario.steps, scenario.answer)
        assert task.plan.wording in scenario.question


def test_it_has_the_papers_statistics():
    figures = describe(BENCH)
    domains = {"traffic": 22, "finance": 29, "education": 30, "law": 22, "politics": 25, "district": 17}
    assert figures["by_domain"] == domains
    assert figures["by_platform"].keys() == HELD_OUT | {"ex", "kdic", "edmgr", "hrdk", "law", "assembly", "gg"}
    assert Counter(task.domain for task in BENCH if HELD_OUT & set(task.platforms)) == {"traffic": 10, "finance": 21}
    assert figures["mean_calls"] == pytest.approx(4.92, abs=0.15)
    assert figures["max_calls"] <= 14
    assert figures["parallel_share"] == pytest.approx(0.59, abs=0.02)
    assert figures["mean_tools"] == pytest.approx(7.5, abs=0.3)
    assert figures["mean_limit_ratio"] == pytest.approx(2.45, abs=0.02)
    assert figures["with_writes"] >= 20
    assert figures["by_reach"]["beyond_largest_page"] >= 25
    assert len(BENCH) - figures["by_reach"]["observation"] >= 50
    assert figures["max_tokens"] <= 16_000
    assert any(len(task.platforms) > 1 for task in BENCH)
    assert any(reference.name == "today" for task in BENCH for reference in task.plan.references())


def outline(step):
    """A step's tool or operators, without its literals and its columns."""
    parts = step.model_dump(exclude_defaults=True)
    return (
        parts.get("call") or parts.get("write") or "",
        *sorted(parts.keys() - {"id", "args", "select"}),
        *sorted(op for _, op, _ in parts.get("where", ())),
        *sorted(text.partition("(")[0] for text in parts.get("aggregate", ())),
    )


def test_no_two_tasks_have_the_same_tools_and_operators():
    shapes = {}
    for task in BENCH:
        shapes.setdefault(tuple(sorted(map(outline, task.plan.steps))), []).append(task.scenario)
    assert [names for names in shapes.values() if len(names) > 1] == []


@pytest.mark.parametrize("task", BENCH, ids=lambda task: task.scenario)
def test_sql_gives_the_same_result(task):
    confirm(task)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{}, {"observation": "json"}, {"helpers": False}, {"fault_rate": 0.1}], ids=str)
def test_the_oracle_earns_full_marks_under_every_rule(rules):
    arena = Arena("bench", **rules)
    assert [task.id for task in arena.tasks if play_scripted("oracle", arena.start(task.id)).score.action != 1] == []


class Obedient(PlanRunner):
    """Gets the rest of each result in the way that its reply advises, even where the printed total would do."""

    advised = False

    def fetch(self, tool, args, whole):
        pages = [(yield from self.send(tool.name, args))]
        while pages[-1].more_pages:
            self.advised = True
            if "fetch_all_pages" in pages[-1].text:
                return [pages[0], (yield from self.send("fetch_all_pages", {"result": pages[-1].id}))]
            following = {
                name: value for name, value in re.findall(r"(\w+)=(\d+)", pages[-1].text) if name in tool.paging.params
            }
            pages.append((yield from self.send(tool.name, args | following)))
        return [pages[0], *pages]


def obey(episode):
    runner = Obedient(episode.task.plan, episode.offers)
    turns, replies = runner.play(), None
    try:
        while not episode.done:
            episode.step(actions.write(turns.send(replies)))
            replies = list(episode.replies)
    except StopIteration as stop:
        episode.step(f"\\boxed{{{write(stop.value) if stop.value else '완료'}}}")
    return runner.advised


@pytest.mark.slow
def test_following_the_advice_on_paging_fits_every_call_limit():
    arena = Arena("bench")
    advised = [episode for task in arena.tasks if obey(episode := arena.start(task.id))]
    assert len(advised) >= 40
    assert [episode.task.id for episode in advised if not episode.score.success] == []
