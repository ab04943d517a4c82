"""Laws of the grader and of the stored format, over generated answers."""

import json
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_rewards.answers import (
    Code,
    Date,
    Name,
    Number,
    Ranking,
    Record,
    SetOf,
    Text,
    Time,
    as_answer,
    from_json,
    to_json,
    write,
)
from kopa_rewards.response import check_response, grade_answer

UNITS = [
    "",
    "건",
    "명",
    "원",
    "억 원",
    "백만 원",
    "천 명",
    "%",
    "%p",
    "km",
    "㎍/㎥",
    "원/주",
    "일",
    "년",
    "필지",
    "조 원",
]
LABELS = ["이름", "건수", "찬성", "반대", "매출액(억 원)", "2024년 값"]
PIECES = [
    *"가나다AB12(){}%&_:;,\\$<>~.-·「」 \n만억^/=",
    "및",
    " 또는 ",
    "(주)",
    "</think>",
    "\\boxed{",
    "\\frac",
    "입니다",
]

numbers = st.builds(
    Number,
    st.decimals(-(10**13), 10**13, places=3) | st.integers(0, 2000).map(Decimal),
    st.sampled_from(UNITS),
    st.none() | st.integers(0, 4),
)
dates = st.builds(Date, st.dates(date(1948, 1, 1), date(2100, 1, 1)))
times = st.builds(lambda hour, minute: Time(f"{hour:02}:{minute:02}"), st.integers(0, 27), st.integers(0, 59))
codes = st.builds(Code, st.text("0123456789", min_size=6, max_size=8))
words = st.text("가나라마바", min_size=2, max_size=3)
joints = st.sampled_from(
    ["", " ", ", ", " 및 ", " 또는 ", "&", "_", ": ", " 100% ", "(대안)", "{", "}", " 제2차 ", "·"]
)
names = st.builds(lambda *parts: "".join(parts), words, joints, words)
noise = (st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=12)).filter(str.strip)


def answers(texts):
    kinds = [numbers, dates, times, codes, st.builds(Name, texts)]
    items = st.one_of(*(st.lists(kind, min_size=1, max_size=4, unique_by=write).map(tuple) for kind in kinds))
    values = st.one_of(*kinds, st.builds(SetOf, items), st.builds(Ranking, items), st.builds(Text, texts))
    fields = st.dictionaries(st.sampled_from(LABELS), values, min_size=1, max_size=3)
    return values | fields.map(lambda found: Record(tuple(found.items())))


def changed(answer, at):
    """The answer with one value moved by the least step."""
    match answer:
        case Number(unit=unit, decimals=decimals):
            return Number(answer.rounded + Decimal(10) ** -(3 if decimals is None else decimals), unit, decimals)
        case Name(text) | Text(text):
            return type(answer)(text + "카")
        case Code(code):
            return Code("0" + code)
        case Date(day):
            return Date(day + timedelta(1))
        case Time(time):
            return Time(f"{time[:3]}{(int(time[3:]) + 1) % 60:02}")
        case SetOf(items) | Ranking(items):
            at %= len(items)
            return Ranking((*items[:at], changed(items[at], at), *items[at + 1 :]))
        case Record(fields):
            label, value = fields[at % len(fields)]
            return Record(tuple({**dict(fields), label: changed(value, at)}.items()))


def shown(text):
    """Boxed in a way that differs from the canonical text, so that it has to be read."""
    return rf"\boxed{{\text{{{text}}}}}"


@given(answers(noise))
def test_the_canonical_text_passes_whatever_the_names_hold(answer):
    assert grade_answer(answer, f"\\boxed{{{write(answer)}}}")


@given(answers(names), st.randoms(use_true_random=False))
def test_an_answer_passes_restyled_and_in_any_free_order(answer, random):
    written = answer
    if isinstance(answer, SetOf):
        written = SetOf(tuple(random.sample(answer.items, len(answer.items))))
    if isinstance(answer, Record):
        written = Record(tuple(random.sample(answer.fields, len(answer.fields))))
    assert grade_answer(answer, shown(write(written)))


@given(answers(names), st.integers(0, 11))
def test_a_changed_value_fails(answer, at):
    assert not grade_answer(answer, shown(write(changed(answer, at))))


@given(answers(names), st.sampled_from(["{} 또는 {}", "{}, {}", "{} ({})", "{} / {}", "{}; {}", "{} {}", "{} = {}"]))
def test_an_added_candidate_fails(answer, form):
    right, wrong = write(answer), write(changed(answer, 0))
    assert not grade_answer(answer, shown(form.format(right, wrong)))
    assert not grade_answer(answer, shown(form.format(wrong, right)))
    assert not grade_answer(answer, shown(right) + shown(wrong))


@given(st.integers(1, 10**15))
def test_korean_grouping_reads_as_the_number(value):
    groups = [(value // 10 ** (4 * power) % 10**4, word) for power, word in enumerate(["", "만", "억", "조"])]
    text = " ".join(f"{group:,}{word}" for group, word in reversed(groups) if group) + " 원"
    assert grade_answer(Number(Decimal(value).scaleb(-8), "억 원"), shown(text))
    assert not grade_answer(value + 1, shown(text))


@given(answers(noise), noise, noise)
def test_no_text_raises(answer, before, after):
    for text in (before, f"\\boxed{{{before}}}{after}", f"{before}\\boxed{{{write(answer)}{after}}}"):
        verdict, reason = check_response(answer, text)
        assert isinstance(verdict, bool)
        assert reason


@given(answers(names), st.sampled_from(["", ":", "::", " ", "'"]) | noise, noise)
def test_no_remark_or_label_raises(answer, remark, label):
    for text in (f"{write(answer)} ({remark})", f"{label}: {write(answer)}({remark})"):
        assert isinstance(grade_answer(answer, shown(text), question=label), bool)


@given(answers(noise))
def test_the_stored_form_round_trips(answer):
    assert from_json(json.loads(json.dumps(to_json(answer), sort_keys=True))) == answer


def test_the_stored_and_written_forms_are_fixed():
    answer = as_answer(
        {
            "회사": Name("한국", ("KOR",)),
            "매출": Number(Decimal("1.25"), "억 원", 1),
            "순위": ["007", 0.1, date(2026, 1, 30)],
            "시각": {"25:10", "09:00"},
            "요지": Text("a{"),
        }
    )
    assert write(answer) == r"회사: 한국; 매출: 1.3억 원; 순위: 007, 0.1, 2026-01-30; 시각: 09:00, 25:10; 요지: a\{"
    assert to_json(answer) == {
        "record": [
            ["회사", {"name": "한국", "aliases": ["KOR"]}],
            ["매출", {"number": "1.25", "unit": "억 원", "decimals": 1}],
            ["순위", {"ranking": [{"code": "007"}, {"number": "0.1"}, {"date": "2026-01-30"}]}],
            ["시각", {"set": [{"time": "09:00"}, {"time": "25:10"}]}],
            ["요지", {"text": "a{"}],
        ]
    }


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (12, "answer must be an object"),
        ({"name": "a", "code": "b"}, "exactly one"),
        ({"number": 12}, "answer.number must be a string"),
        ({"number": "NaN"}, "answer.number: 'NaN' is not a decimal"),
        ({"number": "1", "decimals": True}, "decimals must be an int"),
        ({"number": "1", "units": "건"}, "answer.units is not a field"),
        ({"name": "a", "aliases": "b"}, "aliases must be a list"),
        ({"set": [{"date": "2026-02-30"}]}, r"answer.set\[0\].date"),
        ({"set": [{"set": []}]}, r"answer.set\[0\] must be"),
        ({"time": "9시"}, "HH:MM"),
        ({"record": [["a"]]}, r"answer.record\[0\] must be a \[label, value\] pair"),
        ({"record": [["a", {"code": "1"}], ["a", {"code": "2"}]]}, "repeats a label"),
    ],
)
def test_a_bad_stored_answer_names_its_field(data, message):
    with pytest.raises(ValueError, match=message):
        from_json(data)


@pytest.mark.parametrize(
    ("plain", "error", "message"),
    [
        (None, TypeError, "not NoneType"),
        (True, TypeError, "not bool"),
        (datetime(2026, 1, 30), TypeError, "not datetime"),
        ([[1]], TypeError, "single value"),
        ({"a": {"b": 1}}, TypeError, "other than a record"),
        ({1: 2}, TypeError, "label"),
        ({}, ValueError, "empty"),
        (" ", ValueError, "blank"),
        (float("nan"), ValueError, "finite"),
        (Decimal("1e999999999"), ValueError, "within"),
    ],
)
def test_a_bad_plain_answer_is_refused(plain, error, message):
    with pytest.raises(error, match=message):
        as_answer(plain)
