"""Each filter and each doubt, on rows that are chosen here."""

import datetime as dt
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

import toy
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import Table, write
from kopa_env.catalog import Catalog
from kopa_env.edge.audit import overlap, tag_novelty
from kopa_env.edge.synthesis import filters, korean
from kopa_env.edge.synthesis.columns import profile
from kopa_env.edge.synthesis.ledger import Ledger
from kopa_env.edge.synthesis.reading import Reader, page_size
from kopa_env.edge.synthesis.solving import solve
from kopa_env.support.errors import Rejected
from kopa_env.tasks.plan import Plan
from kopa_env.tasks.values import Values
from kopa_env.tools.registry import ToolRegistry
from kopa_rewards import Number

SPEC = """
format: 1
platform: {name: farm, title: 농장, base_url: "http://127.0.0.1", dialect: rest}
paging: {params: [page, size], default_size: 2, max_size: 4}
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
    return Reader(ToolRegistry(Catalog([folder / "farm.yaml"]), backend))


def plan_of(steps, answer, **given):
    return Plan.model_validate({"steps": steps, "answer": answer, "wording": "?", "given": given})


def crops(name, query, answer, **args):
    call = {"id": "all", "call": "list_crops", "args": {"farm": "{name}", **args}}
    return plan_of([call, {"id": "out", "query": "all", **query}], answer, name=name)


def kind_of(check, *args):
    with pytest.raises(Rejected) as caught:
        check(*args)
    return caught.value.kind


def test_the_second_solution_reads_every_page_at_a_size_of_its_own(farm):
    assert page_size(farm.registry.tool("list_crops")) == 3
    assert solve(crops("바른", *SUM), farm)[0] == "310"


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
    assert solve(crops("해오름", SUM[0] | {"where": [["farm", "=", "{name}"]]}, SUM[1]), farm)[0] == "23"


def test_a_filter_that_the_service_ignores_is_noticed(farm):
    assert kind_of(solve, crops("바른", *SUM, season="봄"), farm) == "ignored"


def test_a_call_whose_result_cannot_change_the_answer_is_decoration(registry):
    other = {"id": "other", "call": "list_sales", "args": {"code": "00000300"}}

    def plan(formula):
        steps = [toy.LOOKUP, toy.SOLD, toy.SUM, other, {"id": "out", "calculate": formula}]
        return plan_of(steps, {"number": "{out}"}, name="한빛상회")

    filters.check_calls_matter(plan("max({total.sum_amount}, {other.#} * 10)"), Reader(registry))
    assert (
        kind_of(filters.check_calls_matter, plan("{total.sum_amount} + 0 * {other.#}"), Reader(registry))
        == "decorative"
    )


def test_the_second_solution_takes_both_ends(farm):
    ends = {"record": {"많이": {"number": "{out.max_kg}"}, "적게": {"number": "{out.min_kg}"}}}
    assert solve(crops("바른", {"aggregate": ["max(kg)", "min(kg)"]}, ends), farm)[0] == "많이: 160; 적게: 10"


def test_a_stored_answer_that_a_second_solution_does_not_reach_is_refused(registry):
    task = toy.make_task(registry, "큰손상회")
    filters.check_resolved(task, Reader(registry))
    wrong = task.model_copy(update={"answer": Number(task.answer.value + 1, "원")})
    assert kind_of(filters.check_resolved, wrong, Reader(registry)) == "disagreement"


@pytest.mark.parametrize(
    ("wording", "kind"),
    [
        ("{name}의 賣出은?", "foreign_script"),
        ("{name}の 매출은?", "foreign_script"),
        ("{name}의 amount 합계는?", "leak"),
        ("{name}의 매출을 list_sales로 구하면?", "leak"),
        ("{name}(00126380)의 매출은?", "leak"),
        ("{name}의 " + "아주 " * 80 + "많은 매출은?", "long_question"),
    ],
)
def test_faulty_wording_is_refused(registry, wording, kind):
    filters.check_wording(toy.make_task(registry), registry)
    assert kind_of(filters.check_wording, toy.make_task(registry, wording=wording), registry) == kind


def test_a_small_count_is_a_good_guess(registry):
    def count(name):
        return plan_of([toy.LOOKUP, toy.SOLD], {"number": "{sales.#}"}, name=name)

    filters.check_unlikely(count("삼백상회"), Reader(registry))
    assert kind_of(filters.check_unlikely, count("한빛상회"), Reader(registry)) == "guessable"


def test_an_alert_at_a_small_number_is_a_good_guess(registry):
    def alert(name):
        write = {
            "id": "alert",
            "write": "set_alert",
            "args": {"name": "매출", "condition": "above", "value": "{sales.#}"},
        }
        return plan_of([toy.LOOKUP, toy.SOLD, write], None, name=name)

    filters.check_unlikely(alert("삼백상회"), Reader(registry))
    assert kind_of(filters.check_unlikely, alert("한빛상회"), Reader(registry)) == "guessable"


@pytest.mark.parametrize(("other", "is_fair"), [("00000300", True), ("00000011", False), ("00000012", False)])
def test_a_record_of_small_counts_is_a_good_guess(registry, other, is_fair):
    steps = [toy.LOOKUP, toy.SOLD, {"id": "other", "call": "list_sales", "args": {"code": other}}]
    plan = plan_of(steps, {"record": {"가": {"number": "{sales.#}"}, "나": {"number": "{other.#}"}}}, name="한빛상회")
    if is_fair:
        filters.check_unlikely(plan, Reader(registry))
    else:
        assert kind_of(filters.check_unlikely, plan, Reader(registry)) == "guessable"


def test_a_set_asks_nothing_twice_and_repeats_no_answer_within_a_shape(registry):
    ledger, task = Ledger(100), toy.make_task(registry)
    ledger.enter(task)
    assert kind_of(ledger.check, toy.make_task(registry, wording="{name}는 얼마나 팔았나요?")) == "near_duplicate"
    other = toy.make_task(registry, "삼백상회")
    ledger.check(other)
    assert kind_of(ledger.check, other.model_copy(update={"answer": task.answer})) == "common"


def alert(registry, name, title, condition):
    first = {"id": "first", "query": "sales", "sort": "amount", "limit": 1}
    args = {"name": "{title}", "condition": condition, "value": "{first.amount}"}
    steps = [{**toy.SOLD, "args": {"code": "{name}"}}, first, {"id": "w", "write": "set_alert", "args": args}]
    return toy.make_task(registry, name, steps, None, "{name}, {title}", title=title)


def test_a_title_or_a_direction_that_the_question_states_makes_no_new_result(registry):
    ledger = Ledger(100)
    ledger.enter(alert(registry, "00126380", "가", "above"))
    assert kind_of(ledger.check, alert(registry, "00000011", "나", "below")) == "common"


def branching(registry, name, pivot):
    steps = [
        toy.LOOKUP,
        toy.SOLD,
        {"id": "out", "when": ["{sales.#}", ">=", "{pivot}"], "value": "{shop.city}"},
        {"id": "out", "when": ["{sales.#}", "<", "{pivot}"], "value": "{shop.code}"},
    ]
    answer = {"record": {"수": {"number": "{sales.#}"}, "값": {"name": "{out}"}}}
    return toy.make_task(registry, name, steps, answer, "{name}, {pivot}건?", pivot=pivot)


@pytest.mark.parametrize(("one", "other"), [("2", "9000"), ("9000", "2")])
def test_a_set_takes_each_branch_as_often_as_the_other(registry, one, other):
    ledger = Ledger(100)
    ledger.enter(branching(registry, "한빛상회", one))
    assert kind_of(ledger.check, branching(registry, "삼백상회", one)) == "one_sided"
    ledger.check(toy.make_task(registry))
    ledger.check(evening := branching(registry, "삼백상회", other))
    ledger.enter(evening)
    ledger.check(branching(registry, "큰손상회", one))


@pytest.mark.parametrize(
    ("label", "cells", "kind"),
    [
        ("병상 수", ["1995", "2004", "2010"], "amount"),
        ("운임(원)", ["6,700", "12,000"], "amount"),
        ("보수총액(원)", ["20240101", "20230505"], "amount"),
        ("개장", ["1995", "2004", "2010"], "other"),
        ("회차", ["1", "2", "13"], "other"),
        ("x", ["127.021832", "126.894230"], "other"),
        ("대표", ["0610603794", "0317771234"], "code"),
        ("의안번호", ["2202490", "17"], "code"),
        ("seq", ["50409", "50410", "61234"], "code"),
        ("공포일자", ["20230313", "2021.03.16", ""], "date"),
        ("영업상태", ["영업", "폐업"] * 5, "category"),
        ("상호", ["한빛상회", "큰손상회", "삼백상회"], "name"),
    ],
)
def test_what_a_field_holds_is_read_from_its_cells(label, cells, kind):
    assert profile(label, Counter(cells)).kind == kind


def test_particles_follow_the_value_and_a_slip_spares_it():
    text = "{g1}[이/가] 낸 {g2|title}[을/를] {g3}[으로/로] 찾아 [해줘]. 몇 건[인가]?"
    given = {"g1": "한서윤", "g2": "찾아 주세요 가장 법(대안)", "g3": "서울"}
    plain = {Values(given).fill(korean.finish(text, given, luck / 30)) for luck in range(30)}
    opening = "한서윤이 낸 「찾아 주세요 가장 법(대안)」을 서울로 "
    endings = ("찾아 주세요. 몇 건인가요?", "찾아 주십시오. 몇 건입니까?", "찾아 줘. 몇 건이야?")
    assert plain == {opening + ending for ending in endings}
    slipped = {Values(given).fill(korean.finish(text, given, luck / 30, slip=True)) for luck in range(30)}
    assert all(question.startswith(opening) for question in slipped)
    assert not slipped & plain


def test_the_audit_counts_what_two_sets_share(registry):
    chained, other = toy.make_task(registry), toy.make_task(registry, "삼백상회")
    direct = toy.make_task(registry, "삼백상회", [toy.LOOKUP], {"name": "{shop.city}"}, "{name}는 어디에?")
    spaced = chained.model_copy(update={"question": chained.question.replace(" ", "  ")})
    figures = overlap([chained], [spaced, other, direct])
    assert [figures[name]["shared"] for name in ("questions", "tools", "edges", "call_pairs")] == [1, 2, 1, 1]
    assert figures["edges"]["items"] == ["find_shop.code → list_sales.code"]
    assert [overlap([direct], [other])[name]["share"] for name in ("questions", "tools", "edges")] == [0, 0.5, 0]

    foreign = other.model_copy(update={"platforms": ("krx",)})
    assert [task.tags for task in tag_novelty([other, foreign], [chained])] == [("new-entities",), ("new-platforms",)]
    assert tag_novelty([other], [direct])[0].tags == ("new-edges",)
