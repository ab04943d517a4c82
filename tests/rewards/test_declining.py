from decimal import Decimal

import pytest

from kopa_rewards import Call, Decline, GoldenCall, Name, Number, Record, SetOf, Trace, Turn, grade_answer
from kopa_rewards.declining import is_proved
from kopa_rewards.trace import Proof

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
        r"이름: 답 없음 \\ 건수: 답 없음",
        "이름: 답 없음 / 건수: 답 없음",
        "답 없음, 해당 조례가 없습니다",
        "답 없음 (개정되거나 신설된 조문 없음)",
        "답 없음 (no buyback or filing found)",
        "답 없음 [직통 열차 없음]",
        "‘답 없음’",
        "답 없음!",
        "직통 열차 없음",
        "답을 구할 수 없음",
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
        r"\boxed{답 없음. 정답은 477분}",
        r"\boxed{답 없음, 12}",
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


FILED = {"corp": "00551666", "from": "20250101", "to": "20251231"}
PROOF = Proof(
    (GoldenCall("buybacks", FILED),),
    ("filings",),
    known="마루샘패션의 2025년 자사주 취득\n00551666",
    ignored=("key", "page"),
    bounds={"from": "gte", "to": "lte"},
)


@pytest.mark.parametrize(
    ("tool", "args", "rows", "proves"),
    [
        ("buybacks", FILED | {"key": "K7", "page": 1}, 0, True),
        ("buybacks", FILED | {"from": "20200101"}, 3, True),
        ("buybacks", FILED | {"kind": "자사주"}, 0, True),
        ("buybacks", FILED | {"market": "코스닥"}, 0, True),
        ("filings", FILED | {"section": "001200"}, 1, True),
        ("filings", {"name": "마루샘패션"}, 12, True),
        ("buybacks", FILED | {"from": "20250304", "to": "20250304"}, 0, False),
        ("buybacks", FILED | {"corp": "00000001"}, 0, False),
        ("buybacks", FILED | {"party": "없는당"}, 0, False),
        ("filings", {"number": "2200001"}, 1, False),
        ("filings", {}, 0, False),
        ("company", {"corp": "00551666"}, 0, False),
    ],
)
def test_a_call_proves_nothing_if_it_selects_less_than_the_plans(tool, args, rows, proves):
    lookup = Turn("", (Call("company", {}, None, "sandbox", "r1", 1, 1),), ("market=코스닥",))
    last = Turn("", (Call(tool, args, None, "sandbox", "r2", rows, rows),), ("",))
    assert is_proved(PROOF, Trace("task", (lookup, last), "answer")) == proves
