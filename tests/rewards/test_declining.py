from decimal import Decimal

import pytest

from kopa_rewards import Decline, Name, Number, Record, SetOf, grade_answer

TWINS = [Number(Decimal(12), "건"), Name("한서윤"), Record((("이름", Name("한서윤")), ("건수", Number(Decimal(12)))))]


@pytest.mark.parametrize(
    "said",
    [
        "답 없음",
        r"\text{답 없음}",
        "답없음.",
        "해당 없음",
        "확인 불가",
        "자료로 답할 수 없습니다",
        "답 없음 (그런 의원이 없습니다)",
        "답 없음 (조회 결과 0건; 다른 대수도 확인함)",
        "답 없음: 12건",
        "답 없음: 그런 의원은 없고, 비슷한 이름만 있습니다",
        "답 없음 (한서윤)",
        "이름: 답 없음; 건수: 답 없음",
        "이름: 없음, 건수: 없음",
        "N/A",
        "No answer",
    ],
)
def test_a_way_to_decline_passes_where_there_is_no_answer_and_nowhere_else(said):
    assert [grade_answer(answer, f"\\boxed{{{said}}}") for answer in (Decline(), *TWINS)] == [True, False, False, False]


@pytest.mark.parametrize(
    "reply",
    [
        "답 없음",
        r"\boxed{0}",
        r"\boxed{모르겠습니다}",
        r"\boxed{답 없음 또는 12건}",
        r"\boxed{답 없음 (또는 12건)}",
        r"\boxed{답 없음} 아니면 \boxed{12건}",
        r"\boxed{답 없음}이 아닙니다",
        r"\boxed{이름: 한서윤; 건수: 없음}",
        r"\boxed{이름: 없음, 건수: 12}",
        r"\boxed{12건 (답 없음)}",
        r"<think>\boxed{답 없음}</think>\boxed{3}",
    ],
)
def test_a_hedge_or_an_answer_does_not_decline(reply):
    assert not grade_answer(Decline(), reply)


@pytest.mark.parametrize("answer", [Name("없음"), SetOf(())])
def test_an_answer_that_is_itself_the_word_for_none_still_passes(answer):
    assert grade_answer(answer, r"\boxed{없음}")
