"""Wordings that once had two readings, or were no Korean that a person would write."""

import re

import pytest

from kopa_env import load_tasks
from kopa_env.edge.audit import chain_of
from kopa_env.edge.synthesis import korean
from kopa_env.edge.synthesis.reading import LISTED


@pytest.fixture(scope="module")
def shipped():
    return [task for name in ("train", "val", "heldout") for task in load_tasks(name)]


@pytest.mark.parametrize(
    ("role", "words"),
    [
        ("{}[을/를] 대표발의한 의원", "법률안[을/를] 가장 많이 대표발의한 의원"),
        ("{}[이/가] 있는 시군", "법률안[이/가] 가장 많이 있는 시군"),
        ("{}의 소관 부처", "법률안[을/를] 소관 부처별로 세었을 때 가장 많은 소관 부처"),
    ],
)
def test_a_mode_says_how_the_rows_point_at_it(role, words):
    assert korean.commonest("법률안", role) == words


@pytest.mark.parametrize(
    ("rows", "term", "words"),
    [
        ("카페(폐업 포함)", "폐업일", "카페"),
        ("카페(폐업 포함)", "영업상태", "카페"),
        ("학원(등록 상태 불문)", "등록 상태", "학원"),
        ("카페(폐업 포함)", "인허가일", "카페(폐업 포함)"),
        ("학원(등록 상태 불문)", "등록일", "학원(등록 상태 불문)"),
        ("의안(정부안·위원장안 포함)", "처리 상태", "의안(정부안·위원장안 포함)"),
    ],
)
def test_a_note_goes_only_where_the_test_settles_its_point(rows, term, words):
    assert korean.before_test(rows, term) == words


def test_a_long_noun_is_not_said_twice():
    assert korean.again("경기도의 노래연습장(폐업 포함)", "노래연습장", "곳") == "곳"
    assert korean.again("현행 고시", "행정규칙", "건") == "행정규칙"
    assert korean.number_of("별표·서식 중 종류가 ‘서식’인 것", "건") == "별표·서식 중 종류가 ‘서식’인 것의 건수"
    assert korean.number_of("카페(폐업 포함)", "곳") == "카페 수(폐업 포함)"


def test_a_list_is_told_from_a_number():
    assert all(map(LISTED.search, ["교육부,문화체육관광부", "1342000,1371000", "바닥분수, 벽면분수"]))
    assert not any(map(LISTED.search, ["1,342,000", "6,700원", "교육부"]))


def test_no_shipped_task_states_or_hands_over_a_list(shipped):
    for task in shipped:
        passed = (value for call in task.golden for value in call.args.values())
        assert not any(map(LISTED.search, [*task.plan.given.values(), *passed])), task.id


def test_two_subjects_never_share_one_owner(shipped):
    assert not [
        task.id for task in shipped if re.search(r"」[과와] 「[^」]*」의 소관(?: 부처|위원회)가", task.question)
    ]
    assert any(re.search(r"소관 부처.*의 경우도 같은 방법으로", task.question) for task in shipped)


def test_a_tool_that_counts_rest_areas_differently_is_no_distractor(shipped):
    asked = [task for task in shipped if "list_rest_areas" in chain_of(task.plan)]
    assert asked
    for task in asked:
        assert ("search_highway_facilities" in task.tools) == ("search_highway_facilities" in chain_of(task.plan))


def test_a_question_keeps_one_side_of_politeness(shipped):
    casual = [task.question for task in shipped if re.search(r"줘\.|야\?", task.question)]
    assert len(shipped) / 5 < len(casual) < len(shipped) / 2
    assert not [question for question in casual if re.search(r"(세요|니다|시오)\.", question)]


def test_no_single_call_of_a_fan_out_and_no_single_branch_is_an_answer(shipped):
    branched = [task for task in shipped if task.scenario.startswith("branch")]
    assert branched
    for task in branched:
        [tested] = {step.when[0] for step in task.plan.steps if step.when}
        assert tested in task.plan.answer.templates()
    taken = {tuple(text[:3] for text in getattr(step, "aggregate", ())) for task in shipped for step in task.plan.steps}
    assert ("max", "min") in taken
    assert not taken & {("max",), ("min",)}


def test_no_looked_up_value_is_the_example_in_its_schema(shipped):
    looked_up = [task for task in shipped if any(junction.param == "SIGUN_NM" for junction in task.junctions)]
    assert looked_up
    assert not {call.args.get("SIGUN_NM") for task in looked_up for call in task.golden} & {"수원시", "양평군"}
