"""No reply earns the reward for two different answers. Each example here once did."""

import itertools
import random
from decimal import Decimal

import pytest

from kopa_rewards import Name, Number, Ranking, Record, SetOf, Time, grade_answer
from kopa_rewards.context import in_context
from kopa_rewards.latex import flatten
from kopa_rewards.quantities import _readings

NUMERALS = ["1", "2", "20", "300", "십", "백", "이십", "1십", "2만", "1.5", "6/2", "1시간", "30분", "두", "1+1="]
MARKS = [" ", " ", " ", ", ", ",", " / ", "(", ")", "=", "-", ". ", ": ", "약 ", "총", " 감소", "; 나: ", " 나 ", "즉 "]


def number(value, unit="건"):
    return Number(Decimal(value), unit)


def record(first, second, unit="건"):
    return Record((("가", number(first, unit)), ("나", number(second, unit))))


def passing(answers, box):
    return [answer for answer in answers if grade_answer(answer, rf"\boxed{{{box}}}")]


@pytest.mark.parametrize(
    ("box", "rivals", "passes"),
    [
        ("총백 20", [number(120), number(20)], 1),
        ("약이십 5건", [number(25), number(5)], 1),
        ("약 7십분 (1.1시간)", [number(70, "분"), number(66, "분")], 0),
        ("5천만", [number("0.5", "억 원"), number(50_000_000, "억 원")], 1),
        ("5천", [number(5000, "억 원"), number("0.00005", "억 원")], 1),
        ("1억 5,000", [number(15000, "만 원"), number("10000.5", "만 원")], 1),
        ("가 총백 20; 나 3", [record(120, 3), record(20, 3)], 1),
        ("1+1=3, 1+1=4, 1+1=5, 1+1=7", [record(3, 7), record(4, 7), record(5, 7)], 0),
        ("가: 1+1=3 (1+1=4 (1+1=7", [record(3, 7), record(4, 7)], 0),
        ("2 / 1+1=14 / 2", [record(2, 7), record(14, 2)], 0),
        ("1십 5 20/2", [record(10, 15), record(15, 10)], 0),
        ("백 이십 삼", [record(100, 23), record(120, 3)], 0),
        ("가: 1십 2. 나: 7", [record(10, 7), record(12, 7)], 0),
        (r"1} \boxed{1,200", [record(1, 1200), record(1, 200)], 1),
        (r"가: 1십 5}; \boxed{나: 10 / 5", [record(15, 2), record(10, 5)], 1),
        (r"1십 5}; \boxed{10 5/1", [record(15, 15), record(10, 5)], 1),
        ("1,200,300", [record(1200, 300), record(1, 200300)], 0),
        ("백 이십 삼", [SetOf((number(100), number(23))), SetOf((number(120), number(3)))], 0),
    ],
)
def test_a_box_with_two_readings_passes_for_one_at_most(box, rivals, passes):
    assert passing(rivals, box) == rivals[:passes]


@pytest.mark.parametrize(
    "box",
    ["1,200, 300", "1200,300", "1200 300", "1,200 / 300", "1,200|300", "가: 1000 + 200 = 1,200; 나: 100 × 3 = 300"],
)
def test_a_box_with_one_reading_passes(box):
    assert passing([record(1200, 300)], box)


def values_in(tokens, unit):
    """Every number that a run of the tokens says."""
    runs = ("".join(tokens[start:end]) for start, end in itertools.combinations(range(len(tokens) + 1), 2))
    found = {value for run in runs for value, _ in _readings(flatten(run.rstrip("=")), unit)}
    return [Decimal(value.numerator) / value.denominator for value in sorted(found)]


def rivals_passed(rng):
    """A random box, and the answers of one form that it passes for."""
    tokens = [rng.choice(words) for _ in range(rng.choice([2, 2, 2, 3, 4])) for words in (NUMERALS, MARKS)]
    tokens = [rng.choice(["", "", "약 ", "총", "가: "]), *tokens[:-1], rng.choice(["", "", "", ")"])]
    box, unit = "".join(tokens), rng.choice(["건", "분"])
    values = values_in(tokens, unit)
    if rng.random() < 0.8:
        return box, passing([number(value, unit) for value in values], box)
    return box, passing([record(*pair, unit) for pair in itertools.product(values, repeat=2)], box)


def test_no_random_box_passes_for_two_answers():
    rng = random.Random(0)
    results = [rivals_passed(rng) for _ in range(400)]
    assert [box for box, passed in results if len(passed) > 1] == []
    assert sum(len(passed) for _, passed in results) > 15


def pairs(kind, values):
    return [kind(pair) for pair in itertools.permutations(values, 2)]


PEOPLE = [Name("윤온원"), Name("송해수"), Name("환경부")]
SUMS = [number(value, "만 원") for value in (3, -3, 20, -20, 23, 10003, "10000.0003")]
# Values as they are written, the words that may stand around them, and answers of which one at most may pass.
FAMILIES = {
    "name": (["윤온원", "송해수", "환경부"], ["담당자", "의원", "소속", "또는", "12건"], PEOPLE),
    "list": (["윤온원", "송해수", "환경부"], ["1.", "2위", "의원", "및"], pairs(Ranking, PEOPLE)),
    "time": (["7:30", "19:30", "7시 반"], ["오후", "밤", "출발", "토요일"], [Time("07:30"), Time("19:30")]),
    "sum": (
        ["3", "20만 원", "이십", "3만 원", "1억 3"],
        ["총", "과태료", "이하", "최대", "감소", "감소액", "전년 대비", "합계는", "만 원"],
        [in_context(value, "과태료는 최대 얼마인가요?") for value in SUMS],
    ),
    "record": (
        ["3", "20곳", "편의점 3", "약국: 20", "편의점 수: 20", "약국 3곳"],
        ["편의점", "약국", "수", "총", "성남시", "폐업 포함"],
        pairs(lambda pair: Record(tuple(zip(("편의점 수", "약국 수"), pair, strict=True))), [number(3), number(20)]),
    ),
}


def random_box(rng, values, words):
    def phrase():
        return " ".join(
            [
                *rng.sample(words, rng.choice([0, 0, 1])),
                rng.choice(values),
                *rng.sample(words, rng.choice([0, 0, 0, 1])),
            ]
        )

    box = phrase()
    for _ in range(rng.choice([0, 1, 1, 2])):
        box += rng.choice([" ({})", "({})", " [{}]", ", {}", ", {}", "; {}", ": {}", " {}"]).format(
            rng.choice([phrase(), phrase(), rng.choice(words)])
        )
    return box


@pytest.mark.parametrize("family", FAMILIES)
def test_no_random_phrase_passes_for_two_answers(family):
    values, words, rivals = FAMILIES[family]
    rng = random.Random(0)
    results = {box: passing(rivals, box) for box in (random_box(rng, values, words) for _ in range(300))}
    assert [box for box, passed in results.items() if len(passed) > 1] == []
    assert sum(map(len, results.values())) > 5


@pytest.mark.parametrize("family", ["name", "time", "sum"])
def test_a_remark_never_earns_the_reward(family):
    values, words, rivals = FAMILIES[family]
    rng = random.Random(0)
    for _ in range(150):
        main, remark = rng.choice(values), f"{rng.choice(['', *words])} {rng.choice(values)}".strip()
        assert passing(rivals, f"{main} ({remark})") in ([], passing(rivals, main)), (main, remark)


# Names of the sandbox's kinds, each with what makes another name of it.
EXTENDED = {
    "남해선": ["(영암순천)", "(순천부산)", "지선"],
    "총신대입구": ["(이수)"],
    "신촌": ["(경의중앙선)", "(지하)", "역"],
    "안성휴게소": ["(부산방향)", "(부산)", "(서울)"],
    "정기예금": ["(12개월, 복리)", "(12개월)", "(인터넷)", "(Ⅱ)", "(2024년)"],
    "민법 일부개정법률안": ["(대안)", "(정부)"],
    "쌍곡시장 공영주차장": ["(시)", "(구)"],
    "가람전자": ["(우)", "우", "(1우)"],
    "왕십리": ["(성동구청)"],
    "서초": ["(검찰청)"],
    "신사동": ["(강남구)", "(서울 강남구)"],
    "이수진": ["(비)", "의원"],
    "한빛": ["대표", "의원", "감사"],
}


@pytest.mark.parametrize("question", ["", "부산방향 12개월 복리 대안 가운데 이수가 가장 많은 곳은 어디인가요?"])
@pytest.mark.parametrize("name", EXTENDED)
def test_no_spelling_passes_for_a_name_and_a_longer_one(name, question):
    rivals = [name, *(name + more for more in EXTENDED[name])]
    forms = ["{}", "이름: {}", "'{}'입니다", "{} (12건)", "{} ({})"]
    for more, gap, form in itertools.product(EXTENDED[name], ["", " "], forms):
        box = form.format(name + gap + more, name)
        passed = [rival for rival in rivals if grade_answer(Name(rival), rf"\boxed{{{box}}}", question)]
        assert len(passed) <= 1, box
        if not gap and form == "{}":
            assert passed == [name + more]
        sets = [SetOf((Name(rival), Name("나래"))) for rival in rivals]
        assert len(passing(sets, f"{name}{gap}{more}, 나래")) <= 1


def test_a_remark_that_is_set_off_is_no_part_of_a_longer_name():
    assert passing([Name("만두"), Name("만두(5개)")], "만두 (5개)") == [Name("만두")]


@pytest.mark.parametrize(
    ("answer", "right", "rival"),
    [
        (Name("가람전자"), "가람전자", "나래화학"),
        (Name("윤온원"), "윤온원", "송해수"),
        (number(987, "개"), "987개", "971개"),
        (Time("07:30"), "07:30", "08:10"),
    ],
)
def test_no_words_make_a_second_candidate_harmless(answer, right, rival):
    question = f"{right}와 {rival} 중 최종 상품 수가 맞는 것은 무엇인가요?"
    words = ["", "최종 ", "상품 ", "총 ", "소속: ", "2024년 ", "2위 ", "아무말 "]
    endings = ["", "가 맞음", "도 동일", " 포함", " 기준", ", 12명"]
    assert grade_answer(answer, rf"\boxed{{{right} (12명)}}", question)
    for word, ending, form in itertools.product(words, endings, ["{} ({})", "{}({})", "{} [{}]", "{1}: {0}"]):
        box = form.format(right, word + rival + ending)
        assert not any(grade_answer(answer, rf"\boxed{{{box}}}", asked) for asked in ("", question)), box


@pytest.mark.parametrize(
    ("box", "names"),
    [
        ("사회, 체육, 사회", ["사회", "체육"]),
        ("1. 사회 2. 사회 3. 체육 4. 사회", ["사회", "체육"]),
        ("사회, 사회", ["사회"]),
        ("사회, 체육, 사회, 국어", ["사회", "체육", "국어"]),
    ],
)
def test_a_name_said_twice_leaves_a_set_as_it_was(box, names):
    subjects = ["사회", "체육", "국어"]
    sets = [SetOf(tuple(map(Name, some))) for size in (1, 2, 3) for some in itertools.combinations(subjects, size)]
    assert passing(sets, box) == [SetOf(tuple(map(Name, names)))]
    assert not passing([Ranking(tuple(map(Name, names)))], box)
