import pytest

from families import THOUGHTS
from kopa_rewards import grade_answer
from kopa_rewards.thoughts import _CLOSINGS, _PAIRS, MARK, opened_by, part


@pytest.mark.parametrize(("opening", "closing"), THOUGHTS)
def test_only_what_is_said_outside_a_thought_is_graded(opening, closing):
    assert not grade_answer(42, rf"{opening}아마 \boxed{{42}}{closing} 모르겠습니다.")
    assert not grade_answer(42, rf"{opening}아마 \boxed{{42}}")
    assert grade_answer(42, rf"{opening}\boxed{{40}}인가? 아니다.{closing} \boxed{{42}}")


@pytest.mark.parametrize(("opening", "closing"), THOUGHTS)
def test_a_prompt_may_open_a_thought(opening, closing):
    assert part(opened_by(f"assistant\n{opening}\n") + "생각").unclosed
    assert not part(opened_by(f"assistant\n{opening}\n") + f"생각{closing}답").unclosed
    assert opened_by(f"assistant\n{opening}\n\n{closing}\n\n") == ""


@pytest.mark.parametrize("closing", ["</thought>", "[/THINK]", "<|END_THINKING|>", "<channel|>", "assistantfinal"])
def test_a_closing_mark_alone_ends_a_thought(closing):
    assert grade_answer(42, rf"\boxed{{40}}{closing}\boxed{{42}}")
    assert not grade_answer(42, rf"\boxed{{42}}{closing}모르겠습니다.")


@pytest.mark.parametrize("mark", [*_CLOSINGS, *_PAIRS.values(), "<a:THINK>", "[THINK]", "◁think▷", "◁/think▷"])
def test_every_mark_is_seen_even_between_calls(mark):
    assert MARK.fullmatch(mark)
    assert mark not in part(f"<tool_call>{mark}</tool_call>").said


def test_only_its_own_mark_closes_a_thought():
    assert not grade_answer(42, r"<think><reflection>음</reflection>\boxed{42}")
    assert grade_answer(42, r"<think>[THINK] <thought> \boxed{40}</think>\boxed{42}")


@pytest.mark.parametrize("words", ["<|end|>", " I think so.", " [Reasoning] 6*7", " Here is my response: 끝."])
def test_words_that_are_no_thought_hide_nothing(words):
    assert grade_answer(42, r"\boxed{42}" + words)
