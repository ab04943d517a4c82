"""What the shipped sets promise."""

from collections import Counter
from typing import get_args

import pytest

import toy
from kopa_env import Arena, EnvConfig, Episode, load_tasks
from kopa_env.authoring.reference import check_reference
from kopa_env.authoring.scenario import load_scenarios
from kopa_env.authoring.tables import TableReader
from kopa_env.edge import SHIPPED_GRAPH, links_of, load_graph, overlap
from kopa_env.edge.audit import NOVELTY
from kopa_env.tasks import describe, list_tasks, templates
from kopa_env.tasks.statistics import depth, dictates_route, takes_only_totals
from kopa_env.tasks.task import Pattern
from kopa_launch.evaluation.audit import audit
from kopa_policies import SCRIPTED, play_scripted

WITHHELD = {"seoul", "opendart", "krx"}


def test_the_structural_measures_read_a_plan(registry):
    summed = toy.make_task(registry).plan
    counted = toy.make_task(registry, "삼백상회", (toy.LOOKUP, toy.SOLD), {"number": "{sales.#}"}).plan
    direct = toy.make_task(registry, "삼백상회", [toy.LOOKUP], {"name": "{shop.city}"}).plan
    assert [(depth(plan), takes_only_totals(plan)) for plan in (summed, counted, direct)] == [
        (2, False),
        (2, True),
        (1, False),
    ]
    assert dictates_route("가게를 찾아 주세요. 그 가게의 매출은?")
    assert not dictates_route("그 가게의 매출은?")


@pytest.mark.slow
def test_train_is_large_deep_and_varied():
    figures = describe(load_tasks("train"))
    least = {"distinct_tasks": 20_000, "scenarios": 500, "api_tools": 170, "largest_result": 100_001}
    least |= {"depth_2_share": 0.85, "depth_3_share": 0.35, "depth_4_share": 0.1, "cross_platform_share": 0.2}
    assert {name: figures[name] for name in least if figures[name] < least[name]} == {}
    assert figures["search_share"] == pytest.approx(0.25, abs=0.02)
    assert [figures[f"{kind}_share"] for kind in ("asking", "declining", "trap")] == pytest.approx([0.05] * 3, abs=0.01)
    assert all({*task.withheld} >= WITHHELD for task in load_tasks("train"))
    assert figures["totals_only_share"] <= 0.15
    assert figures["dictated_route_share"] <= 0.05
    assert figures["one_to_many_share"] == pytest.approx(0.81, abs=0.06)
    assert figures["by_pattern"].keys() == set(get_args(Pattern))
    assert (len(figures["by_domain"]), len(figures["by_source"])) == (6, 4)
    assert min(*figures["by_domain"].values(), *figures["by_cardinality"].values()) >= 400
    assert WITHHELD.isdisjoint(figures["by_platform"])


@pytest.mark.slow
def test_the_sets_are_kept_apart():
    train, val, heldout, bench = map(load_tasks, ("train", "val", "heldout", "bench"))
    shared = overlap([*train, *val], bench)
    assert (shared["questions"]["shared"], shared["edges"]["shared"]) == (0, 0)
    assert {task.source for task in (*val, *heldout)} == {"sandbox:1"}
    assert "sandbox:1" not in {task.source for task in train}
    assert {task.scenario for task in val}.isdisjoint(task.scenario for task in train)
    assert overlap(heldout, [*train, *val, *bench])["questions"]["shared"] == 0
    tags = Counter(task.tags for task in heldout)
    assert tags.keys() == {(tag,) for tag in NOVELTY}
    assert min(tags.values()) >= 50
    assert all(bool(WITHHELD & {*task.platforms}) == (task.tags == ("new-platforms",)) for task in heldout)


@pytest.mark.slow
def test_every_scenario_has_four_wordings_of_its_slots_and_walks_the_graph():
    scenarios = {scenario.name: scenario for scenario in load_scenarios(["train", "val", "heldout"])}
    for scenario in scenarios.values():
        stated = [{reference.name for reference in templates.references(text)} for text in set(scenario.wordings())]
        assert (stated, scenario.cautious) == ([stated[0]] * 4, True), scenario.name
    edges = {(edge.source, edge.target) for edge in load_graph(SHIPPED_GRAPH).usable()}
    for task in {task.scenario: task for name in ("train", "val", "heldout") for task in load_tasks(name)}.values():
        method = scenarios[task.scenario].declining() if task.proof else scenarios[task.scenario]
        assert task.plan.steps == method.steps, f"{task.scenario} has changed: run `make sets`"
        walked = {(source, target) for source, _, target, _ in links_of(task)}
        assert {target for _, target in walked & edges} == {target for _, target in walked}, task.id


@pytest.mark.slow
@pytest.mark.parametrize(("name", "step"), [("bench", 1), ("hard", 5), ("val", 2), ("heldout", 10), ("train", 80)])
def test_the_oracle_solves_a_sample_and_no_cheat_does(name, step, monkeypatch):
    monkeypatch.setattr("kopa_policies.guessing.POOL", 0)  # `guess` learns from the sample alone, which is quicker.
    arena = Arena([entry.task for entry in list_tasks(name)[::step]])
    figures = audit(arena)
    assert figures.keys() == set(SCRIPTED)
    assert (figures["oracle"]["success"], figures["oracle"]["action"]) == (1, 1)
    assert {policy: found["unexpected"] for policy, found in figures.items() if found["unexpected"]} == {}
    assert all(figures[policy]["tasks"] for policy in ("last-row", "on-screen", "skip-lookup", "recall"))
    readers = {source: TableReader(registry) for source, registry in arena.registries.items()}
    for task in arena.tasks if name != "bench" else ():
        check_reference(task, readers[task.source])


def test_the_audit_notices_a_task_that_comes_twice(registry):
    first, other = toy.make_task(registry), toy.make_task(registry, "삼백상회")
    tasks = [first, other, toy.make_task(registry, wording="{name}는 얼마나 팔았나요?")]
    passed = [play_scripted("recall", Episode(task, registry, EnvConfig(), 0), tasks).reward for task in tasks]
    assert passed == [0, 0, 1]


@pytest.mark.parametrize(
    ("template", "day"),
    [
        ("on:0301", "20260301"),
        ("year|plus:1|on:0115", "20270115"),
        ("weekday:1", "20260525"),
        ("weekday:5", "20260529"),
    ],
)
def test_a_term_or_a_week_is_named_whatever_today_is(template, day):
    (reference,) = templates.references(f"{{today|{template}}}")
    assert {reference.apply(today) for today in ("2026-05-25", "2026-05-31")} == {day}


@pytest.mark.slow
def test_no_step_counts_a_date_as_so_many_days_from_today():
    steps = [step for scenario in load_scenarios(["train", "val", "heldout"]) for step in scenario.steps]
    assert [step for step in steps if "{today|days:" in step.model_dump_json()] == []
