"""Laws of the grader over generated English answers, and the English names of units."""

import calendar
import random
from datetime import date, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kopa_env.authoring.scenario import collections, load_scenarios
from kopa_rewards import Date, Name, Number, Ranking, Record, SetOf, Time, english_unit, grade_answer
from kopa_rewards.answers import write

ONES = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
ONES += ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
SCALES = {"trillion": 12, "billion": 9, "million": 6, "thousand": 3}
QUESTION = "Not counting other, more or less probable ones, how many pending bills at most were there before Monday?"


def spelt(value):
    for word, power in (*SCALES.items(), ("hundred", 2)):
        if value >= 10**power:
            return f"{spelt(value // 10**power)} {word} {spelt(value % 10**power)}".strip()
    return ONES[value] if value < 20 else f"{TENS[value // 10]}-{ONES[value % 10]}".rstrip("-")


def scaled(value, power):
    return f"{Decimal(value).scaleb(-power).normalize():,f}"


def money(value):
    figures = [f"{value:,}", *(f"{scaled(value, power)} {word}" for word, power in SCALES.items())]
    texts = [form.format(figure) for figure in figures for form in ("{} won", "KRW {}", "₩{}", "{} KRW")]
    texts += [f"{spelt(value)} won", f"{scaled(value, 8)} hundred million won", f"{scaled(value, 4)} ten thousand won"]
    texts += [f"{scaled(value, 6)} (in millions of won)", f"{scaled(value, 4)} (in units of 10,000 won)"]
    return Number(Decimal(value).scaleb(-8), "억 원"), texts


def count(value):
    nouns = ["", " bills", " pending bills", " merchants", " in total"]
    return Number(Decimal(value), "건"), [figure + noun for figure in (f"{value:,}", spelt(value)) for noun in nouns]


def minutes(value):
    forms = ["{} hours {} minutes", "{} hours and {} minutes", "{}h {}m", "{} hr {} min"]
    texts = [f"{value} minutes", f"{60 * value:,} seconds", *(form.format(*divmod(value, 60)) for form in forms)]
    return Number(Decimal(value), "분"), texts


def day(value):
    found = date(1990, 1, 1) + timedelta(value % 20_000)
    month, weekday = calendar.month_name[found.month], calendar.day_name[found.weekday()]
    th = {1: "st", 2: "nd", 3: "rd"}.get(found.day % 10 if found.day // 10 != 1 else 0, "th")
    texts = [f"{month} {found.day}, {found.year}", f"{found.day} {month} {found.year}"]
    texts += [f"{month[:3]}. {found.day}{th}, {found.year}", f"{weekday}, {texts[0]}", f"{texts[1]} ({weekday[:3]})"]
    return Date(found), texts


def clock(value):
    hour, minute = divmod(value % 1440, 60)
    half = "ap"[hour // 12]
    texts = [f"{hour % 12 or 12}:{minute:02}{mark}" for mark in (f" {half}.m.", f"{half}m", f" {half.upper()}M")]
    return Time(f"{hour:02}:{minute:02}"), texts


kinds = st.sampled_from([money, count, minutes, day, clock])
values = st.integers(1, 3000) | st.integers(1, 10**13)
steps = st.sampled_from([1, 7, 12, 60, 720, 1000])
styles = st.sampled_from([r"\boxed{{{}}}", r"So it is $\boxed{{\text{{{}}}}}$.", r"\boxed{{The answer is {}}}"])
HEDGES = [
    *("{0} or {1}", "{1} or {0}", "either {0} or {1}", "{0} ({1})", "{0} (or {1})", "{0}, {1}", "{1} and {0}"),
    *("between {0} and {1}", "{0} to {1}", "{0} vs. {1}", "{0} (not {1})", "{1}: {0}", "{0} with {1}", "{1} is {0}"),
    *("at least {0}", "at most {0}", "more than {0}", "{0} or more", "{0} or less", "{0} or so", "up to {0}"),
    *("not {0}", "before {0}", "probably {0}", "{0} (probably)", "{0} (at most)", "{0} (other)", "Not counting: {0}"),
]


def passing(answer, texts, style):
    return [text for text in texts if grade_answer(answer, style.format(text), QUESTION)]


@given(kinds, values, styles)
def test_every_spelling_of_the_right_value_passes(kind, value, style):
    answer, texts = kind(value)
    assert passing(answer, texts, style) == texts


@given(kinds, values, steps, styles)
def test_no_spelling_of_another_value_passes(kind, value, step, style):
    assert not passing(kind(value)[0], kind(value + step)[1], style)


@settings(max_examples=50)
@given(values, st.sampled_from([10, 100, 1000, 10**4, 10**8]), styles)
def test_no_spelling_of_another_scale_passes(value, times, style):
    value = value % 10**6 + 1
    assert not passing(money(value)[0], money(value * times)[1], style)
    assert not passing(money(value * times)[0], money(value)[1], style)


@given(kinds, values, steps, st.randoms(use_true_random=False))
def test_no_hedge_passes(kind, value, step, rng):
    answer, texts = kind(value)
    # In brackets, `1.9 million` may be the same value in rounder figures.
    pair = rng.choice(texts), rng.choice([text for text in kind(value + step)[1] if "illion" not in text])
    assert not passing(answer, [hedge.format(*pair) for hedge in rng.sample(HEDGES, 8)], r"\boxed{{{}}}")


@settings(max_examples=50)
@given(kinds, values, steps, st.sampled_from([str.upper, str.title, str.lower]), st.randoms(use_true_random=False))
def test_fields_are_told_by_their_labels_in_any_case(kind, value, step, case, rng):
    (first, one), (second, other) = kind(value), kind(value + step)
    answer = Record((("first school", first), ("second school", second)))
    one, other = rng.choice(one), rng.choice(other)
    box = f"{case('second school')}: {{}}; {case('first school')}: {{}}"
    texts = [box.format(other, one), box.format(one, other), box.format(other, other)]
    assert passing(answer, [*texts, write(answer)], r"\boxed{{\text{{{}}}}}") == [texts[0], write(answer)]


FIGURES = ["3", "20", "three", "twenty", "3 million", "20 won", "$3", "3rd", "twenty-three", "3 hundred"]
WORDS = ["ayes", "noes", "votes", "and", "total", "of", "is", "about", "down", "fewer", "million", "in", "with", "a"]
GAPS = [" ", " ", " ", ", ", "; ", ": ", " (", ") ", "-"]


@pytest.mark.parametrize("unit", ["표", "만 원"])
def test_no_random_box_passes_for_two_answers(unit):
    rng, passes = random.Random(0), 0
    numbers = [Number(Decimal(value), unit) for value in (3, 20, 23, -3, -20, 300, 320, 3_000_000, "0.002")]
    records = [Record((("ayes", one), ("noes", other))) for one in numbers[:2] for other in numbers[:3]]
    for _ in range(300):
        tokens = [rng.choice(rng.choice([FIGURES, WORDS])) + rng.choice(GAPS) for _ in range(rng.randint(1, 4))]
        box = "".join(tokens).rstrip(" ,;:(-")
        for rivals in (numbers, records):
            passed = [rival for rival in rivals if grade_answer(rival, rf"\boxed{{{box}}}", "How many ayes and noes?")]
            assert len(passed) <= 1, box
            passes += len(passed)
    assert passes > 20


def test_a_gloss_earns_nothing_for_the_name_that_it_spells():
    people = {"한서윤": "Han Seo-yun", "송해수": "Song Hae-su", "김가람": "Kim Ga-ram", "박도현": "Park Do-hyun"}
    for name in people:
        for glossed, gloss in people.items():
            for box in (f"{name} ({gloss})", f"{gloss} ({name})"):
                passed = [rival for rival in people if grade_answer(Name(rival), rf"\boxed{{{box}}}")]
                assert passed == [name] * (name == glossed), box


@pytest.mark.parametrize(
    ("unit", "name"),
    [
        *(("원", "won"), ("억원", "hundred million won"), ("만 원", "ten thousand won"), ("백만원", "million won")),
        *(("천달러", "thousand dollars"), ("%p", "percentage points"), ("㎡", "square meters"), ("년", "years")),
        *(("원/주", "won per share"), ("천 명", "thousands"), ("명", ""), ("주", ""), ("", ""), ("books", "")),
        *(("USD million", "million dollars"), ("100 million won", "hundred million won"), ("kWh", "kWh")),
    ],
)
def test_the_english_name_of_a_unit(unit, name):
    assert english_unit(unit) == name


def test_every_shipped_unit_has_an_english_name_that_the_grader_reads():
    plans = [scenario.answer for scenario in load_scenarios(collections()) if scenario.answer]
    units = {part.unit for plan in plans for part in (plan.record or {"": plan}).values()} - {""}
    assert len(units) > 40
    for unit in units:
        name, answer = english_unit(unit), Number(Decimal("12.5"), unit)
        assert name.replace("μ", "u").isascii(), unit
        forms = [f"12.5 {name}", f"12.5 ({name})", f"12.5 (in {name})"] if name else ["12.5"]
        assert passing(answer, [*forms, "12.5 miles", f"12.5 billion {name}"], r"\boxed{{{}}}") == forms, unit


@pytest.mark.parametrize("unit", ["books", "USD", "$", "million won", "100 million won", "USD million", "km", "kWh"])
@pytest.mark.parametrize("kind", [SetOf, Ranking])
def test_the_canonical_text_of_an_english_unit_is_read_back(unit, kind):
    answer = kind((Number(Decimal(263), unit), Number(Decimal(5), unit)))
    assert grade_answer(answer, rf"\boxed{{\text{{{write(answer)}}}}}")
    assert not grade_answer(Number(Decimal(2631), unit), rf"\boxed{{{write(answer.items[0])}}}")
