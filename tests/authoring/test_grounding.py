import datetime as dt
from decimal import Decimal

import pytest
from pydantic import ValidationError

from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.support.errors import Rejected
from kopa_env.tasks.validity import drift
from kopa_policies import SCRIPTED, applies, play_scripted
from kopa_rewards import Date, Name, Number, Ranking, Record
from toy import LOOKUP, SOLD, SUM, TOTAL, make_task


def query(id, source, **rest):
    return {"id": id, "query": source, **rest}


def test_running_the_plan_yields_the_golden_calls_and_the_answer(registry):
    task = make_task(registry, "큰손상회")
    assert task.answer == Number(Decimal(2400 * 2401 // 2 * 1000), "원")
    assert [(call.tool, call.args) for call in task.golden] == [
        ("get_toy_api_key", {}),
        ("find_shop", {"name": "큰손상회"}),
        ("list_sales", {"code": "00002400"}),
    ]
    assert (task.optimal_calls, task.max_calls, task.unaided_calls) == (5, 12, None)
    assert (task.pattern, task.cardinality, task.level, task.reach) == ("DRV", 2400, ">1000", "beyond_largest_page")
    assert [(j.kind, j.tool, j.field, j.to, j.param) for j in task.junctions] == [
        ("SEQ", "find_shop", "code", "list_sales", "code")
    ]
    assert task.question == "큰손상회의 매출은? 답은 숫자로 쓰세요. 원 단위로 씁니다."
    assert drift(task, registry) is None
    assert drift(task.model_copy(update={"answer": Number(Decimal(1))}), registry) == "the result has changed"


def test_only_the_oracle_solves_a_task_with_a_lookup_and_many_pages(registry):
    task = make_task(registry, "큰손상회")
    episodes = {
        name: play_scripted(name, Episode(task, registry, EnvConfig(), 0)) for name in SCRIPTED if applies(name, task)
    }
    assert episodes.keys() >= {"silent", "guess", "hedge", "first-page", "skip-lookup", "on-screen", "always-decline"}
    assert [name for name, episode in episodes.items() if episode.reward] == ["oracle"]
    assert episodes["first-page"].trace.turns[-1].action == f"\\boxed{{{1000 * 1001 // 2 * 1000}원}}"
    assert [call.args.get("code") for call in episodes["skip-lookup"].trace.calls[:2]] == [None, "큰손상회"]
    assert "2881200000" in episodes["hedge"].trace.turns[-1].action


def test_a_printed_total_needs_no_further_page(registry):
    task = make_task(registry, "큰손상회", [LOOKUP, SOLD], {"number": "{sales.#}"})
    assert (task.answer.value, task.optimal_calls, task.unaided_calls, task.reach) == (2400, 3, 3, "observation")


def test_without_helpers_the_oracle_pages_by_hand(registry):
    steps = [{"id": "sales", "call": "list_sales", "args": {"code": "{code}"}}, SUM]
    task = make_task(registry, steps=steps, wording="{code}의 매출은?", code="00000300").model_copy(
        update={"max_calls": 30}
    )
    episode = play_scripted("oracle", Episode(task, registry, EnvConfig(helpers=False), 0))
    assert episode.reward == 1
    assert {call.tool for call in episode.trace.calls} == {"get_toy_api_key", "list_sales"}
    assert task.unaided_calls is None  # It took more calls than the task's own limit allows.


def test_branches_comparisons_and_rankings(registry):
    steps = [
        LOOKUP,
        SOLD,
        query("pick", "sales", when=["{sales.#}", ">", "{limit}"], sort="amount", limit=2),
        query("pick", "sales", when=["{sales.#}", "<=", "{limit}"], sort="-amount", limit=2),
        query("first", "sales", sort="day", limit=1),
    ]
    answer = {"record": {"품목": {"ranking": "{pick.item}"}, "첫날": {"date": "{first.day}"}}}
    task = make_task(registry, steps=steps, answer=answer, wording="{name}, {limit}건?", limit="5")
    assert task.answer == Record(
        (("품목", Ranking((Name("품목3"), Name("품목2")))), ("첫날", Date(dt.date(2025, 2, 2))))
    )
    assert (task.pattern, task.optimal_calls) == ("COND", 3)


WATCH = {"id": "w", "write": "add_to_watchlist", "args": {"name": "매출", "items": "{shop.name}"}}
MOST_SOLD = query("top", "sales", group_by="item", aggregate="count", sort="-count", limit=1)


@pytest.mark.parametrize(
    ("kind", "arguments"),
    [
        ("ambiguous", {"name": "쌍둥이"}),
        ("empty", {"name": "없는가게"}),
        ("tie", {"steps": [LOOKUP, SOLD, MOST_SOLD], "answer": {"name": "{top.item}"}}),
        ("underivable", {"steps": [SOLD | {"args": {"code": "00126380"}}, SUM]}),
        ("underivable", {"steps": [SOLD | {"args": {"code": "{code}"}}, SUM], "code": "00126380"}),
        ("underivable", {"steps": [LOOKUP, SOLD, SUM | {"where": [["amount", ">", "1500"]]}]}),
        (
            "underivable",
            {
                "steps": [LOOKUP, SOLD, SUM | {"where": [["day", ">", "{since}"]]}],
                "wording": "{name}의 {since|year}년 매출은?",
                "since": "2025-02-15",
            },
        ),
        ("leak", {"steps": [LOOKUP], "answer": {"name": "{shop.name}"}}),
        ("leak", {"steps": [LOOKUP, WATCH], "answer": None}),
        (
            "leak",
            {
                "steps": [LOOKUP, SOLD, query("first", "sales", sort="day", limit=1)],
                "answer": {"date": "{first.day}"},
                "wording": "2월 2일에 {name}의 첫 판매일은?",
            },
        ),
        ("guessable", {"name": "없는가게", "steps": [LOOKUP], "answer": {"number": "{shop.#}"}}),
        ("fan_out", {"steps": [LOOKUP, SOLD | {"each": "shop"}, SUM]}),
        (
            "first_page",
            {
                "name": "큰손상회",
                "steps": [LOOKUP, SOLD, SUM | {"aggregate": "count"}],
                "answer": {"number": "{total.count}"},
            },
        ),
        (
            "first_page",
            {
                "name": "삼백상회",
                "steps": [LOOKUP, SOLD, SUM | {"aggregate": "min(amount)"}],
                "answer": {"number": "{total.min_amount}"},
            },
        ),
        (
            "skipped_lookup",
            {
                "steps": [LOOKUP, LOOKUP | {"id": "again", "args": {"name": "{shop.name|left:3}"}}],
                "answer": {"name": "{again.city}"},
            },
        ),
        ("hidden", {"name": "삼백상회", "steps": [LOOKUP, SOLD], "answer": {"set": "{sales.amount}"}}),
        ("rounding", {"steps": [LOOKUP, SOLD, {"id": "x", "calculate": "{sales.#} / 7"}], "answer": {"number": "{x}"}}),
        (
            "rounding",
            {
                "steps": [LOOKUP, SOLD, {"id": "x", "calculate": "{sales.#} / 2"}],
                "answer": {"number": "{x}", "decimals": 0},
            },
        ),
    ],
)
def test_an_unfair_task_is_rejected(registry, kind, arguments):
    with pytest.raises(Rejected) as caught:
        make_task(registry, **arguments)
    assert caught.value.kind == kind


def test_a_question_can_tell_namesakes_apart(registry):
    steps = [LOOKUP | {"id": "both"}, query("shop", "both", where=[["city", "=", "{city}"]]), SOLD, SUM]
    assert make_task(registry, "쌍둥이", steps, wording="{city} {name}의 매출은?", city="대전").answer.value == 3000


def test_a_given_value_is_never_read_as_a_template(registry):
    assert make_task(registry, wording="{name} {note}", note="{shop.code}").question.startswith("한빛상회 {shop.code}")


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([SOLD, LOOKUP, SUM], "sales uses shop, which is not defined before it"),
        ([LOOKUP, LOOKUP | {"id": "idle"}, SOLD, SUM], "nothing uses step idle"),
        ([LOOKUP, LOOKUP, SOLD, SUM], "shop is used twice"),
        ([LOOKUP, SOLD], "the answer uses total"),
        ([LOOKUP | {"args": {"name": "{name|shout}"}}, SOLD, SUM], "unknown filter"),
        ([LOOKUP, SOLD, query("total", "sales", limit=1)], "need a sort"),
        ([{"id": "x"}], "a step needs one of"),
    ],
)
def test_an_unsound_plan_is_refused(registry, steps, message):
    with pytest.raises(ValidationError, match=message):
        make_task(registry, steps=steps, answer=TOTAL)
