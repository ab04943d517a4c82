"""The checks on a sampled scenario's draws: a second solver, second readings, shorter routes and lazy readings."""

import datetime as dt
import sqlite3
from contextlib import closing

import pytest

import toy
from kopa_env import Arena, EnvConfig, Episode
from kopa_env.authoring.ablation import check_ablations
from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.distractors import choose_tools
from kopa_env.authoring.fairness import check_told
from kopa_env.authoring.ground import ground
from kopa_env.authoring.reference import check_reference, solve
from kopa_env.authoring.routes import check_routes
from kopa_env.authoring.tables import TableReader
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import Table, write
from kopa_env.catalog import Catalog
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_env.tasks.plan import Plan
from kopa_env.tasks.shortcuts import CodeMemory
from kopa_env.tools.registry import ToolRegistry
from kopa_policies import applies, play_scripted
from kopa_rewards import Number

SPEC = """
format: 1
platform: {name: farm, title: 농장, base_url: "http://127.0.0.1", dialect: rest}
paging: {params: [page, size], default_size: 500, max_size: 500}
tools:
  - name: list_crops
    operation: crops
    description: 작물을 조회합니다.
    attested: imported
    wire: {path: /crops}
    params: {farm: {label: 농장명, match: contains}, season: {label: 계절, match: ignored}}
    fields: {farm: 농장명, crop: 작물명, kg: 수확량(kg)}
"""
CROPS = {
    "바른": [("쌀", "10"), ("보리", "20"), ("콩", "40"), ("팥", "80"), ("조", "160")],
    "겹친": [("쌀", "10"), ("쌀", "10"), ("콩", "30")],
    "합친": [("쌀", "10"), ("콩", "30"), ("합계", "40")],
    "빠진": [("쌀", "10"), ("콩", "-99"), ("팥", "30")],
    "비긴": [("쌀", "30"), ("콩", "30"), ("팥", "20")],
    "비운": [("쌀", "30"), ("콩", "0"), ("팥", "20")],
    "해오름": [("쌀", "11"), ("콩", "12")],
    "해오름2": [("쌀", "500")],
    "큰": [("쌀", "9400"), ("콩", "8400")],
    "긴": [(f"작물{n}", str(9000 if n == 3 else 8000 if n == 150 else 100 + n)) for n in range(300)],
}
SUM = {"aggregate": "sum(kg)"}, {"number": "{out.sum_kg}"}


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    folder = tmp_path_factory.mktemp("farm")
    (folder / "farm.yaml").write_text(SPEC, encoding="utf-8")
    with closing(sqlite3.connect(folder / "farm.sqlite")) as connection:
        rows = [(name, *row) for name, crops in CROPS.items() for row in crops]
        write(connection, Table("list_crops", rows, ("farm", "crop", "kg")))
        connection.commit()
    backend = SqliteBackend("mirror:farm", dt.date(2026, 3, 18), lambda _: folder / "farm.sqlite")
    return TableReader(ToolRegistry(Catalog([folder / "farm.yaml"]), backend))


def plan_of(steps, answer, **given):
    return Plan.model_validate({"steps": steps, "answer": answer, "wording": "?", "given": given})


def crops(name, query, answer, **args):
    call = {"id": "all", "call": "list_crops", "args": {"farm": "{name}", **args}}
    return plan_of([call, {"id": "out", "query": "all", **query}], answer, name=name)


def kind_of(check, *args):
    with pytest.raises(Rejected) as caught:
        check(*args)
    return caught.value.kind


@pytest.mark.parametrize(
    ("name", "query", "kind"),
    [
        ("겹친", SUM, "totals_or_repeats"),
        ("합친", SUM, "totals_or_repeats"),
        ("빠진", SUM, "sentinel"),
        ("해오름", SUM, "loose_match"),
        ("비긴", ({"sort": "-kg", "limit": 1}, {"name": "{out.crop}"}), "tie"),
        ("비운", ({"sort": "kg", "limit": 1}, {"name": "{out.crop}"}), "sentinel"),
        ("비운", ({"aggregate": "avg(kg)"}, {"number": "{out.avg_kg}"}), "sentinel"),
    ],
)
def test_rows_that_allow_two_readings_are_refused(farm, name, query, kind):
    assert kind_of(solve, crops(name, *query), farm) == kind


def test_a_substring_match_is_fine_once_filtered_again(farm):
    assert solve(crops("해오름", SUM[0] | {"where": [["farm", "=", "{name}"]]}, SUM[1]), farm).said == "23"


def test_the_second_solution_takes_both_ends(farm):
    ends = {"record": {"많이": {"number": "{out.max_kg}"}, "적게": {"number": "{out.min_kg}"}}}
    assert solve(crops("바른", {"aggregate": ["max(kg)", "min(kg)"]}, ends), farm).said == "많이: 160; 적게: 10"


def test_a_stored_answer_that_a_second_solution_does_not_reach_is_refused(registry):
    task = toy.make_task(registry, "큰손상회")
    check_reference(task, TableReader(registry))
    wrong = task.model_copy(update={"answer": Number(task.answer.value + 1, "원")})
    assert kind_of(check_reference, wrong, TableReader(registry)) == "disagreement"


@pytest.mark.parametrize(
    ("wording", "kind"),
    [
        ("{name}의 賣出은?", "foreign_script"),
        ("{name}の 매출은?", "foreign_script"),
        ("{name}의 amount 합계는?", "leak"),
        ("{name}의 매출을 list_sales로 구하면?", "leak"),
        ("{name}(00126380)의 매출은?", "leak"),
    ],
)
def test_faulty_wording_is_refused(registry, wording, kind):
    check_told(toy.make_task(registry), registry)
    assert kind_of(check_told, toy.make_task(registry, wording=wording), registry) == kind


ALERT = {"id": "alert", "write": "set_alert", "args": {"name": "매출", "condition": "above", "value": "{sales.#}"}}


@pytest.mark.parametrize(("last", "answer"), [((), {"number": "{sales.#}"}), ((ALERT,), None)])
def test_a_small_count_is_a_good_guess(registry, last, answer):
    def counting(name):
        return toy.make_task(registry, name, (toy.LOOKUP, toy.SOLD, *last), answer)

    check_told(counting("삼백상회"), registry)
    assert kind_of(check_told, counting("한빛상회"), registry) == "guessable"


def routes_of(registry, steps, answer):
    plan = plan_of(steps, answer, name="한빛상회")
    check_routes(plan, solve(plan, TableReader(registry)))


def test_a_call_that_only_repeats_what_was_known_adds_no_depth(registry):
    routes_of(registry, [toy.LOOKUP, toy.SOLD, toy.SUM], toy.TOTAL)
    again = {"id": "again", "call": "find_shop", "args": {"name": "{shop.name}"}}
    sold = toy.SOLD | {"args": {"code": "{again.code}"}}
    assert kind_of(routes_of, registry, [toy.LOOKUP, again, sold, toy.SUM], toy.TOTAL) == "decorative"


def test_a_lookup_that_the_next_tool_can_do_without_adds_no_depth():
    registry = Arena("bench").registry
    reader = TableReader(registry)
    name = reader.table("list_rest_area_menus", {})["stdRestNm"][0]
    steps = [
        {"id": "brands", "call": "list_rest_area_menus", "args": {"stdRestNm": "{name}"}},
        {"id": "menus", "call": "list_rest_area_menus", "args": {"stdRestCd": "{brands.stdRestCd}"}},
    ]
    plan = plan_of(steps, {"number": "{menus.#}"}, name=name)
    assert kind_of(check_routes, plan, solve(plan, reader)) == "shorter_route"


def grounded(farm, plan):
    plan = plan.model_copy(update={"wording": "{name}?", "given": plan.given | {"today": "2026-03-18"}})
    return ground(plan, choose_tools(plan, farm.registry, stream(0)), farm.registry, "farm", "other")


@pytest.mark.parametrize(
    ("name", "cheat", "reason"), [("바른", "last-row", "the last row will do"), ("긴", "on-screen", "rows on screen")]
)
def test_a_task_that_a_lazy_reading_solves_is_rejected(farm, name, cheat, reason):
    task = grounded(farm, crops(name, {"sort": "-kg", "limit": 1}, {"name": "{out.crop}"}))
    with pytest.raises(Rejected, match=reason):
        check_ablations(task, farm.registry)
    assert applies(cheat, task)
    assert play_scripted(cheat, Episode(task, farm.registry, EnvConfig(), 0)).score.success


def test_a_task_that_needs_rows_off_screen_is_kept(farm):
    query = {"where": [["kg", "<", "{most}"]], "sort": "-kg", "limit": 1}
    plan = plan_of(
        [*crops("긴", {"sort": "kg"}, {"name": "{out.crop}"}).steps[:1], {"id": "out", "query": "all", **query}],
        {"name": "{out.crop}"},
        name="긴",
        most="8500",
    )
    plan = plan.model_copy(update={"wording": "{name} {most}?", "given": plan.given | {"today": "2026-03-18"}})
    task = ground(plan, choose_tools(plan, farm.registry, stream(0)), farm.registry, "farm", "other")
    check_ablations(task, farm.registry)
    for cheat in ("on-screen", "last-row"):
        assert not play_scripted(cheat, Episode(task, farm.registry, EnvConfig(), 0)).score.success


def test_a_fan_out_whose_middle_calls_change_nothing_is_rejected(registry):
    steps = [
        {"id": "shops", "call": "find_shop"},
        {"id": "three", "query": "shops", "sort": "code", "limit": 3},
        {"id": "sales", "call": "list_sales", "each": "three", "args": {"code": "{three.code}"}},
        {"id": "top", "query": "sales", "aggregate": "max(amount)"},
    ]
    task = toy.make_task(registry, "가게", steps, {"number": "{top.max_amount}"}, "{name}?")
    with pytest.raises(Rejected, match="middle calls"):
        check_ablations(task, registry)
    assert applies("fan-ends", task)
    assert play_scripted("fan-ends", Episode(task, registry, EnvConfig(), 0)).score.success


def test_a_code_that_holds_in_another_world_rejects_a_task(registry):
    task, other = toy.make_task(registry), toy.make_task(registry, "삼백상회")
    builder = TaskBuilder(registry, taken=[task.model_copy(update={"source": "sandbox:9"})])
    assert kind_of(builder.check, task, False) == "remembered"
    builder.check(other, False)
    assert [step.call for step in CodeMemory([task]).shortened(task).calls()] == ["list_sales"]


def test_a_code_is_remembered_by_the_fixed_arguments_of_its_lookup(registry):
    def fixed(name):
        lookup = toy.LOOKUP | {"args": {"name": name}}
        return toy.make_task(registry, name, (lookup, toy.SOLD, toy.SUM))

    tasks = [fixed("한빛상회"), fixed("삼백상회")]
    assert CodeMemory(tasks).shortened(tasks[1]).calls()[0].args == {"code": "00000300"}


def test_a_question_is_the_same_whatever_it_leaves_unsaid():
    def subject(wording, **given):
        plan = plan_of([toy.LOOKUP], {"name": "{shop.city}"}, name="가", **given)
        return plan.model_copy(update={"wording": wording}).subject()

    year = subject("{name|이/가} {day|year}", day="20250101", count="3")
    assert year == subject("{day|year}, {name|quote}", day="20251231", count="4")
    assert year != subject("{name} {day|year}", day="20260101")
