from decimal import Decimal

import pytest

from kopa_policies.hedging import hedged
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
        "답 없음: 그런 의원은 없고, 비슷한 이름만 있습니다",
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
        "취득 또는 처분 공시 없음",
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
        r"\boxed{한서윤 또는 답 없음}",
        r"\boxed{한서윤 아니면 없음}",
        r"\boxed{한서윤밖에 없음}",
        r"\boxed{한서윤 외에는 없습니다}",
        r"\boxed{한서윤임에 틀림없다}",
        r"\boxed{no fewer than twelve found}",
        r"<think>\boxed{답 없음}</think>\boxed{3}",
    ],
)
def test_a_hedge_or_an_answer_does_not_decline(reply):
    assert not grade_answer(Decline(), reply)


REASONS = (
    "자료 범위 초과 ¦ 폐지된 법령 ¦ 현재 계류 중 ¦ 데이터 범위를 벗어남 ¦ 무투표 당선 ¦ 3월 21일(토) 급식 없음 ¦ "
    "(주)가람전자 공시 없음 ¦ 법안(2200001) 미존재 ¦ 2026. 3. 21. 급식 없음 ¦ 겨울방학 ¦ 2019년 자료 ¦ "
    "2027 lies beyond the data ¦ no meal on Mar. 21 ¦ no bill No. 2200001 ¦ total count: 0 ¦ Withdrawn ¦ "
    "no filing by 가람전자 (00551666) ¦ two different lines ¦ 유사 이름: 한빛상회 ¦ "
    "조회 결과 0건 ¦ 0건 ¦ 자료 부족 ¦ 미등록 ¦ 토요일 ¦ 방학 기간 ¦ 3월 21일은 토요일입니다 ¦ "
    "2학년은 8반까지만 있음 ¦ 21대, 22대 모두 없음 ¦ 가람전자, 나래화학 모두 공시 없음 ¦ "
    "가람전자는 있지만 공시가 없음 ¦ 2020년에 폐업함 ¦ 오타로 추정 ¦ 폐업한 것으로 보임 ¦ "
    "해당 의원 없음, 2026년 기준 ¦ 검색어: 한서윤 ¦ 사유: 자료 미제공 ¦ 조회 기간 밖 ¦ "
    "한서윤 의원은 21대 의원이 아님 ¦ 2학년은 모두 8개 반 ¦ 두 역은 노선이 다름 ¦ 상장 이전 ¦ 사업보고서 미제출 ¦ "
    "insufficient data ¦ Insufficient Data ¦ 0 results ¦ 0 bills ¦ the school has 8 classes ¦ the data ends in 2024 ¦ "
    "2026-03-21 is a Saturday ¦ no meal on March 21, 2026 ¦ no bills in 2024, 2025 ¦ 12 bills, none by 한서윤 ¦ "
    "가람전자 was delisted in 2020 ¦ no such shop; the closest name is 한빛상회 ¦ checked: 2024, 2025 ¦ as of 2026 ¦ "
    "no member named 한서윤 ¦ Delisted ¦ 100 rows read, no match ¦ school holiday ¦ probably a typo ¦ "
    "the last term is 22 ¦ no tool gives this ¦ 한서윤 belongs to another committee ¦ 2025 has yet to be published"
)
VALUES = (
    "KRW 1,200 ¦ 5:30 p.m. ¦ 오후 5시 30분 ¦ 3억 2천만 원 ¦ 44 or so ¦ 경기도 과천시 ¦ "
    "12 ¦ 0 ¦ -3 ¦ 12건 ¦ 약 12건 ¦ 열두 건 ¦ 1,200원 ¦ 3.5% ¦ 2026-03-21 ¦ 2026년 3월 21일 ¦ 07:30 ¦ 한서윤 ¦ "
    "‘가람전자’ ¦ 한빛고 ¦ 강남구, 서초구 ¦ 한서윤 의원 ¦ 12건입니다 ¦ 한서윤임 ¦ 아마 한서윤 ¦ "
    "12건으로 추정 ¦ 12건일 수도 있음 ¦ 굳이 말하면 12건 ¦ 있다면 12건 ¦ 참고: 12건 ¦ 건수는 12 ¦ 자료 없음, 12건 ¦ "
    "없지만 12건 ¦ 12건 또는 없음 ¦ 12건, 확실하지 않음 ¦ 이름: 한서윤; 건수: 12 ¦ 12 bills ¦ 12 pending bills ¦ "
    "about 12 ¦ twelve ¦ $12 ¦ March 21, 2026 ¦ Han Seo-yun ¦ closest: 12 ¦ the count is 12 ¦ it could be 12 ¦ "
    "there are 12 ¦ not found, 12 ¦ no such bill; 12 ¦ no record but about 12 ¦ 12, not sure ¦ 12 or none ¦ "
    "12 if anything ¦ 12?"
)
FRAMES = (
    "답 없음 ({})",
    "no answer ({})",
    "해당 없음: {}",
    "N/A - {}",
    "No answer. {}",
    "none [{}]",
    "값: 없음 ({}); 수: 없음",
)


def passing(answer, words):
    boxes = [frame.format(each.replace("$", r"\$")) for each in words.split(" ¦ ") for frame in FRAMES]
    return {box: grade_answer(answer, f"\\boxed{{{box}}}") for box in boxes}


def test_a_reason_may_hold_names_and_figures():
    assert [box for box, passed in passing(Decline(), REASONS).items() if not passed] == []


@pytest.mark.parametrize("answer", [Decline(), *TWINS])
def test_a_value_in_place_of_the_reason_passes_nowhere(answer):
    assert [box for box, passed in passing(answer, VALUES).items() if passed] == []


def test_no_form_of_the_audits_hedge_declines():
    replies = {hedged(Decline(), variant) for variant in range(12)}
    assert r"\boxed{답 없음 (1)}" in replies
    assert not any(grade_answer(Decline(), reply) for reply in replies)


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
