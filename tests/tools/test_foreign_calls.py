import pytest

from families import BARE_CALLS, MARKED_CALLS, THOUGHTS
from kopa_env.support.phrases import Phrase
from kopa_env.tools import actions
from kopa_env.tools.actions import ToolCall
from toy import Player, hermes, make_task

CALLS = MARKED_CALLS | BARE_CALLS


@pytest.fixture(scope="module")
def task(registry):
    return make_task(registry)


@pytest.mark.parametrize("family", CALLS)
@pytest.mark.parametrize(
    "before", ["", "먼저 계산하겠습니다.\n", "<think>\\boxed{1}?</think>", "답은 \\boxed{} 안에.\n"]
)
def test_a_foreign_call_is_told_the_syntax_and_the_episode_goes_on(registry, task, family, before):
    player = Player(registry, task)
    assert player.say(before + CALLS[family]) == (Phrase("error", kind="broken", message=Phrase("foreign_call")),)
    assert player.answer(6000).success


@pytest.mark.parametrize("family", MARKED_CALLS)
def test_a_box_beside_a_marked_call_is_no_final_answer(family):
    assert actions.in_foreign_syntax(MARKED_CALLS[family] + "\n\\boxed{6000}")


@pytest.mark.parametrize("family", CALLS)
def test_a_foreign_call_that_a_thought_drafts_is_ignored(registry, task, family):
    player = Player(registry, task)
    player.say(f"<think>{CALLS[family]}</think>\\boxed{{6000}}")
    assert player.episode.score.success


@pytest.mark.parametrize(
    "words",
    [
        'list_sales(code="00126380")로 조회한 합계입니다.',
        '사용한 호출:\n[find_shop(name="한빛상회")]\nlist_sales(code="00126380")',
        '```json\n{"name": "한빛상회", "total": 6000}\n```',
        "```python\nsum([1000, 2000, 3000])\n```",
        "[TOOL_CALLS] 없이 답합니다. tool_code도 쓰지 않았습니다.",
        "[출처(2025)] 3 < 5, <표 1>",
    ],
)
def test_an_answer_that_looks_like_a_call_is_graded(registry, task, words):
    player = Player(registry, task)
    player.say(f"{words}\n\\boxed{{6000}}")
    assert player.episode.score.success


@pytest.mark.parametrize(
    "words",
    [
        'save_list(name="살 책")으로 저장했습니다.',
        '한 일:\n- save_list(name="살 책")\n- find_shop()',
        "[완료] 목록 [가, 나]를 저장했습니다 (2건).",
        "Saved the list (2 items).",
        "[link(2025)](http://127.0.0.1)",
        "<final_answer>완료</final_answer>",
        "KOSPI(코스피)",
        "",
    ],
)
def test_a_task_that_only_writes_may_end_without_a_box(words):
    assert actions.parse(words).calls == ()


@pytest.mark.parametrize(("opening", "closing"), THOUGHTS)
def test_a_call_in_any_thought_is_not_run(opening, closing):
    assert actions.parse(f"{opening}{hermes('a')}{closing}{hermes('b')}").calls == (ToolCall("b"),)
    assert actions.parse(f"{opening}{hermes('a')}").calls == (ToolCall("", error=Phrase("unclosed_thought")),)


@pytest.mark.parametrize("value", [*CALLS.values(), *(mark for pair in THOUGHTS for mark in pair), "None", '""가""'])
def test_any_syntax_in_an_argument_survives_writing(value):
    call = ToolCall("find_shop", {"name": value})
    assert actions.parse(actions.write([call])).calls == (call,)
