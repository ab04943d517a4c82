"""Each piece of a plan, on rows where leaving it out pays and on rows where it does not."""

import datetime as dt
import sqlite3
from contextlib import closing, nullcontext

import pytest

from kopa_env import Arena
from kopa_env.authoring.ablation import Ablator, check_ablations
from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.scenario import Scenario
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import Table, write
from kopa_env.catalog import Catalog
from kopa_env.support.errors import Rejected
from kopa_env.tools.registry import ToolRegistry
from toy import make_task

SPEC = """
format: 1
platform: {name: farm, title: 농장, base_url: "http://127.0.0.1", dialect: rest}
tools:
  - name: list_crops
    operation: crops
    description: 작물을 조회합니다.
    attested: imported
    wire: {path: /crops}
    params: {farm: {label: 농장명}}
    fields: {farm: 농장명, crop: 작물명, kg: 수확량(kg), near: 이웃 농장}
"""
CROPS = [
    ("바른", "쌀", "10", "너른"),
    ("바른", "보리", "20", "너른"),
    ("바른", "콩", "40", "작은"),
    ("바른", "팥", "80", "작은"),
    ("바른", "조", "160", "작은"),
    ("바른", "밤", "35", "작은"),
    ("너른", "밀", "300", "바른"),
    ("너른", "쌀", "900", "작은"),
    ("너른", "콩", "5", "바른"),
    ("너른", "팥", "85", "바른"),
    ("작은", "쌀", "7", "너른"),
    ("작은", "콩", "3", "바른"),
]
WORDING = "바른, 너른, 작은 농장의 쌀, 보리, 콩, 5, 15, 30, 90"


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    return open_farm(tmp_path_factory.mktemp("farm"), CROPS)


def open_farm(folder, crops):
    (folder / "farm.yaml").write_text(SPEC, encoding="utf-8")
    with closing(sqlite3.connect(folder / "farm.sqlite")) as connection:
        write(connection, Table("list_crops", crops, ("farm", "crop", "kg", "near")))
        connection.commit()
    backend = SqliteBackend("mirror:farm", dt.date(2026, 3, 18), lambda _: folder / "farm.sqlite")
    return ToolRegistry(Catalog([folder / "farm.yaml"]), backend)


def call(name, id="all", **rest):
    return {"id": id, "call": "list_crops", "args": {"farm": name}, **rest}


def query(id="out", source="all", **rest):
    return {"id": id, "query": source, **rest}


def paying(farm, steps, answer="{out.kg}"):
    """The pieces that can be left out. The task must be rejected if there is one, and only then."""
    task = make_task(farm, steps=steps, answer={"number": answer}, wording=WORDING)
    ablator = Ablator(task, farm)
    pieces = {each.piece for each in ablator.ablations() if ablator.pays(each) and not ablator.is_idle(each)}
    if pieces:
        with pytest.raises(Rejected, match="shortcut: the result is the same without"):
            check_ablations(task, farm)
    else:
        check_ablations(task, farm)
    return pieces


@pytest.mark.parametrize(
    ("reduction", "pieces"),
    [
        ({"sort": "-kg", "limit": 1}, set()),
        ({"sort": "kg", "limit": 1}, {"sort"}),
        ({"where": [["kg", "<=", "90"]], "sort": "-kg", "limit": 1}, set()),
        ({"where": [["kg", ">=", "30"]], "sort": "-kg", "limit": 1}, {"condition"}),
        ({"where": [["kg", ">=", "30"], ["kg", "<=", "90"]], "sort": "-kg", "limit": 1}, {"condition"}),
        # It removes no row, so a policy that leaves it out works on the same rows as the oracle.
        ({"where": [["kg", ">=", "5"]], "sort": "-kg", "limit": 1}, set()),
        ({"where": [["crop", "=", "쌀"]]}, {"condition"}),
        ({"where": [["crop", "=", "콩"]]}, set()),
        ({"where": [["crop", "=", "콩"], ["kg", ">=", "30"]]}, set()),
    ],
)
def test_a_sort_and_a_condition_must_matter(farm, reduction, pieces):
    assert paying(farm, [call("바른"), query(**reduction)]) == pieces


@pytest.mark.parametrize(("how", "pieces"), [("min", {"extreme"}), ("max", set())])
def test_the_first_row_must_not_hold_the_extreme(farm, how, pieces):
    assert paying(farm, [call("바른"), query(aggregate=f"{how}(kg)")], f"{{out.{how}_kg}}") == pieces


@pytest.mark.parametrize(
    ("reduction", "answer"), [({"sort": "-kg", "limit": 1}, "{out.kg}"), ({"aggregate": "max(kg)"}, "{out.max_kg}")]
)
def test_the_best_of_some_rows_must_not_be_the_best_of_all(farm, reduction, answer):
    assert paying(farm, [call("너른"), query(**reduction)], answer) == {"argument"}


def test_one_of_two_things_read_from_a_table_may_be_its_first_row(farm):
    picks = [query("one", where=[["crop", "=", "쌀"]]), query("two", where=[["crop", "=", "콩"]])]
    assert paying(farm, [call("바른"), *picks, {"id": "out", "calculate": "{one.kg} + {two.kg}"}], "{out}") == set()


@pytest.mark.parametrize(
    ("picks", "pieces"),
    [
        ([{"sort": "-kg", "limit": 1}, {"sort": "-kg", "limit": 1}], {"sort", "argument"}),
        ([{"where": [["kg", ">=", "90"]]}, {"where": [["kg", ">=", "90"]]}], {"condition"}),
    ],
)
def test_two_omissions_must_not_cancel_out(farm, picks, pieces):
    gap = {"id": "out", "calculate": "{one.kg} - {two.kg} + 1"}
    steps = [call("바른"), query("one", **picks[0]), query("two", **picks[1]), gap]
    assert paying(farm, steps, "{out}") == pieces


@pytest.mark.parametrize(("least", "pieces"), [("5", set()), ("15", {"source"})])
def test_every_source_must_count(farm, least, pieces):
    total = query(source=["all", "more"], where=[["kg", ">=", least]], aggregate="sum(kg)")
    assert paying(farm, [call("바른"), call("작은", "more"), total], "{out.sum_kg}") == pieces


@pytest.mark.parametrize(("name", "other", "pieces"), [("작은", "바른", {"join"}), ("바른", "작은", set())])
def test_a_join_must_matter(farm, name, other, pieces):
    steps = [call(name), call(other, "more"), query(join={"results": ["more"], "on": "crop"}, aggregate="sum(kg)")]
    assert paying(farm, steps, "{out.sum_kg}") == pieces


@pytest.mark.parametrize(("least", "pieces"), [("5", set()), ("90", {"fan-out"})])
def test_a_fan_out_must_need_more_than_its_first_call(farm, least, pieces):
    fanned = call("{all.near}", "each", each="all")
    total = query(source="each", where=[["kg", ">=", least]], aggregate="sum(kg)")
    assert paying(farm, [call("바른"), fanned, total], "{out.sum_kg}") == pieces


@pytest.mark.parametrize(
    ("formula", "pieces"), [("{all.#} * {more.#} + 1", set()), ("max({all.#}, {more.#})", {"operand"})]
)
def test_both_operands_must_count(farm, formula, pieces):
    steps = [call("너른"), call("작은", "more"), {"id": "out", "calculate": formula}]
    assert paying(farm, steps, "{out}") == pieces


@pytest.mark.parametrize(("formula", "pieces"), [("{pick.#} * 7", {"test"}), ("{pick.#} * {all.#} + 1", set())])
def test_a_guessed_branch_must_not_spare_a_call(farm, formula, pieces):
    branches = [call("너른", "pick", when=["{all.#}", ">=", "5"]), call("작은", "pick", when=["{all.#}", "<", "5"])]
    assert paying(farm, [call("바른"), *branches, {"id": "out", "calculate": formula}], "{out}") == pieces


@pytest.mark.parametrize(
    ("place", "others", "steps", "rejected"),
    [
        (0, 200, [call("외딴", "out")], True),
        (1, 200, [call("외딴", "out")], False),
        (0, 2, [call("외딴", "out")], False),  # A table of three rows says which is the farm's.
        (0, 200, [call("외딴"), call("{all.near}", "out")], False),  # Only a wider search, and no call fewer.
        (0, 200, [call("한적"), call("{all.near}", "out")], True),
    ],
)
def test_an_example_value_must_not_stand_in_for_a_narrower_call(tmp_path, place, others, steps, rejected):
    crops = [("한적", "조", "3", "외딴"), *(("너른", f"콩{n}", str(n + 20), "너른") for n in range(others))]
    crops.insert(place, ("외딴", "쌀", "10", "한적"))
    registry = open_farm(tmp_path, crops)
    task = make_task(registry, steps=steps, answer={"number": "{out.kg}"}, wording="외딴, 한적")
    with pytest.raises(Rejected, match=r"example value .* without farm in step out") if rejected else nullcontext():
        check_ablations(task, registry)


def test_building_drops_the_draws_that_pay_and_says_why(farm):
    steps = [call("바른"), query(where=[["crop", "=", "{crop}"]])]
    scenario = Scenario.model_validate(
        {
            "name": "harvest",
            "domain": "other",
            "question": "바른 농장의 {crop}?",
            "slots": {"crop": ["쌀", "보리", "콩"]},
        }
        | {"steps": steps, "answer": {"number": "{out.kg}"}}
    )
    harvest = TaskBuilder(farm).build(scenario, 3)
    assert sorted(task.answer.value for task in harvest.tasks) == [20, 40]
    assert "1 shortcut (the result is the same without the conditions of step out)" in harvest.why()

    rice = make_task(farm, steps=steps, answer={"number": "{out.kg}"}, wording="바른 농장의 {crop}?", crop="쌀")
    again = TaskBuilder(farm).rebuild([rice], None)
    assert (again.tasks, dict(again.rejected)) == ([], {"shortcut": 1})


@pytest.mark.slow
@pytest.mark.parametrize(("name", "every"), [("bench", 1), ("train", 120), ("val", 4), ("heldout", 18)])
def test_no_lazier_plan_solves_a_shipped_task(name, every):
    arena, paid = Arena(name), {}
    for task in map(arena.task, arena.task_ids[::every]):
        try:
            check_ablations(task, arena.registries[task.source])
        except Rejected as rejection:
            paid[task.id] = str(rejection)
    assert paid == {}
