"""Who sat the exams and who passed. Every statistic is a sum or a split of the same sittings."""

import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.regions import PROVINCES
from kopa_env.sandbox.invented.education.draws import split
from kopa_env.sandbox.invented.education.exam_dates import plan_name, round_number
from kopa_env.sandbox.invented.education.qualifications import Item, items
from kopa_env.sandbox.invented.education.trades import BRANCHES, ELIGIBILITY, GRADES
from kopa_env.sandbox.invented.education.views import scatter, taken, view
from kopa_env.sandbox.invented.education.words import words
from kopa_env.support.seeding import stream

YEARS = range(2021, 2026)
APPLIED, SAT, PASSED = range(3)

_HISTORY = range(YEARS[0] - 5, YEARS.stop)
"""A yearly statistic looks five years back. The first of these stands for itself and all years before it."""
_AGES = {"10대": 8, "20대": 40, "30대": 20, "40대": 15, "50대": 12, "60대 이상": 5}
_BANDS = {"kmPnt40": 30, "kmPnt50": 45, "kmPnt60": 55, "kmPnt70": 65, "kmPnt80": 75, "kmPnt81": 87}
_SPREADS = 30
_CURVES = 12


@dataclass(slots=True)
class _Sitting:
    item: Item
    year: int
    number: int
    """0 for all of a year's weekly rounds together."""
    written: tuple[int, int, int]
    practical: tuple[int, int, int]


def tables(seed: int) -> Iterator[Table | View]:
    """They rest on `list_exam_subjects`."""
    rng = stream(seed, "sittings")
    sittings = [sitting for item in items(seed) for sitting in _sittings(rng, item)]
    recent = [sitting for sitting in sittings if sitting.year in YEARS]
    yield from _by_round(recent)
    yield _by_eligibility(seed, recent)
    yield from _by_residence(seed)
    yield from _by_score(seed)
    yield from _by_year(seed, sittings)


def _sittings(rng: random.Random, item: Item) -> Iterator[_Sitting]:
    def stage(applied: int, ease: float) -> tuple[int, int, int]:
        sat = int(applied * (0.66 + 0.3 * rng.random())) + 1
        return max(applied, sat), sat, int(sat * ease * (0.7 + 0.6 * rng.random()))

    written_ease = rng.uniform(0.05, 0.25) if item.grade == GRADES[0] else rng.uniform(0.2, 0.72)
    practical_ease, trend, age = rng.uniform(0.22, 0.75), rng.uniform(-0.05, 0.1), rng.randint(2, 14)
    for elapsed, year in enumerate(_HISTORY):
        for number in [round_number(item.grade, year, index) for index in item.rounds] or [0]:
            applied = item.candidates * (1 + trend * elapsed if elapsed else age) * (0.7 + 0.6 * rng.random())
            written = stage(int(applied), written_ease)
            # Those who passed an earlier written exam sit the practical one too.
            yield _Sitting(
                item, year, number, written, stage(int(written[PASSED] * (1 + rng.random())), practical_ease)
            )


def _percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}".removesuffix(".0")


def _by_round(sittings: list[_Sitting]) -> Iterator[Table | View]:
    rows = [
        (
            *(s.year, s.item.grade.code, s.item.grade.name, s.number, s.item.code, s.item.name, s.item.salt),
            plan_name(s.item.grade, s.year, s.number) if s.number else f"{s.year}년 상시 기능사",
            *(*s.written, _percent(s.written[PASSED], s.written[SAT])),
            *(*s.practical[SAT:], _percent(s.practical[PASSED], s.practical[SAT])),
        )
        for s in sorted(sittings, key=lambda s: (s.year, s.item.grade.code, s.number))
    ]
    columns = words("implYy grdCd grdNm implSeq jmCd jmFldNm salt plan applied sat1 passed1 rate1 sat2 passed2 rate2")
    yield Table("sittings", rows, columns, ["implYy"])
    yield view(
        "list_qualification_pass_rates",
        taken("s", "implYy grdCd grdNm implSeq jmCd jmFldNm")
        | {
            "examTypCcd": "iif(stage._row = 1, '필기', '실기')",
            "recptNoCnt": "iif(stage._row = 1, s.sat1, s.sat2)",
            "examPassCnt": "iif(stage._row = 1, s.passed1, s.passed2)",
            "passRate": "iif(stage._row = 1, s.rate1, s.rate2) || '%'",
        },
        "sittings s CROSS JOIN counting stage ON stage._row <= 2",
        "s._row * 2 + stage._row",
    )


def _by_eligibility(seed: int, sittings: list[_Sitting]) -> Table:
    rng = stream(seed, "list_passes_by_eligibility")
    rounds = defaultdict(list)
    for sitting in sittings:
        rounds[sitting.year, sitting.item.grade.code, sitting.number].append(sitting)
    rows = []
    for (year, code, number), held in sorted(rounds.items(), key=lambda entry: entry[0]):
        grade = held[0].item.grade
        totals = [sum(s.written[APPLIED] for s in held), sum(s.written[PASSED] for s in held)]
        totals.append(sum(s.practical[PASSED] for s in held))
        weights = [rng.uniform(0.3, 1) / rank for rank in range(1, len(ELIGIBILITY[grade]) + 1)]
        shares = (split(total, [weight * rng.uniform(0.8, 1.2) for weight in weights]) for total in totals)
        rows += [(year, code, grade.name, number, *cells) for cells in zip(ELIGIBILITY[grade], *shares, strict=True)]
    columns = words("implYy grdCd grdNm implSeq emqualDispNm recptCnt pilPassCnt silPassCnt")
    return Table("list_passes_by_eligibility", rows, columns)


def _cuts(weights: list[float]) -> list[int]:
    """Running shares in ten-thousandths. Differences of `count * cut / 10000` add up to `count` exactly."""
    return [0, *itertools.accumulate(split(10_000, weights))]


def _by_residence(seed: int) -> Iterator[Table | View]:
    rng = stream(seed, "list_applicants_by_residence")
    served = Counter(branch.partition("/")[2] for branch in BRANCHES.values())
    provinces = {province.short: province for province in PROVINCES}
    places = [*(branch.split("/") for branch in BRANCHES.values()), ["대전", "세종"]]
    rows = []
    for spread in range(_SPREADS):
        cuts = _cuts([provinces[home].weight / (served[home] or 1) * rng.uniform(0.3, 2) for _, home in places])
        rows += [(spread, *place, *bounds) for place, bounds in zip(places, itertools.pairwise(cuts), strict=True)]
    yield Table("spreads", rows, ["spread", "brchNm", "abdAddr", "low", "high"], ["spread"])
    count = "s.applied * p.high / 10000 - s.applied * p.low / 10000"
    yield view(
        "list_applicants_by_residence",
        taken("s", "implYy grdCd jmFldNm")
        | taken("p", "brchNm abdAddr")
        | {"implPlanNm": "s.plan", "seqNo": "s.implSeq", "recptCnt": count},
        f"sittings s CROSS JOIN spreads p ON p.spread = CAST(s.salt % {_SPREADS} AS TEXT) WHERE {count} > 0",
        "s._row * 1000 + p._row",
    )


def _by_score(seed: int) -> Iterator[Table | View]:
    """A subject's scores follow one of a few curves that suit the sitting's pass rate."""
    rng = stream(seed, "list_exam_score_distributions")
    curves = []
    for tenth in range(11):
        for _ in range(_CURVES):
            peak = 38 + 4 * tenth + rng.uniform(-7, 7)
            weights = [rng.uniform(0.7, 1.3) / (180 + (score - peak) * (score - peak)) for score in _BANDS.values()]
            shares = zip(split(10_000, weights), _BANDS.values(), strict=True)
            curves.append((sum(share * score for share, score in shares) // 100, *_cuts(weights)))
    yield Table("curves", curves, ["hundredths", *(f"cut{band}" for band in range(len(_BANDS) + 1))])
    step = "s._row * 7 + k.kmOrder"
    yield view(
        "list_exam_score_distributions",
        taken("s", "implYy grdCd grdNm implSeq jmFldNm")
        | {name: f"s.sat1 * c.cut{n + 1} / 10000 - s.sat1 * c.cut{n} / 10000" for n, name in enumerate(_BANDS)}
        | {
            "comCdNm": "'필기'",
            "kmNm": "k.kmNm",
            "kmPntAvg": f"printf('%.2f', (c.hundredths - 150 + {scatter('s.salt', step, 300)}) / 100.0)",
        },
        f"""sittings s CROSS JOIN list_exam_subjects k ON k.jmCd = s.jmCd AND k.seqNo = '1'
        CROSS JOIN curves c ON c._row = s.passed1 * 10 / s.sat1 * {_CURVES} + {scatter("s.salt", step, _CURVES)} + 1""",
        "s._row * 10 + k.kmOrder",
    )


def _series(sittings: list[_Sitting]) -> list[list[int]]:
    """Over `_HISTORY`: those who applied, sat and passed the written exam, then the same for the practical one."""
    years: dict[int, list[tuple[int, ...]]] = {year: [] for year in _HISTORY}
    for sitting in sittings:
        years[sitting.year].append(sitting.written + sitting.practical)
    return _turned(map(sum, _turned(figures)) for figures in years.values())


def _turned(rows: Iterable[Iterable[int]]) -> list[list[int]]:
    return [list(column) for column in zip(*rows, strict=True)]


def _back(series: list[int], year: int) -> list[int]:
    """The base year, each of the four before it, and everything earlier."""
    at = year - _HISTORY[0]
    return [*series[at : at - 5 : -1], sum(series[: at - 4])]


def _numbered(*stems: str) -> list[str]:
    return [f"{stem}{number}" for stem in stems for number in range(1, 7)]


def _by_year(seed: int, sittings: list[_Sitting]) -> Iterator[Table]:
    rng = stream(seed, "acquisitions")
    written, practical, by_sex = [], [], []
    for _, group in itertools.groupby(sittings, lambda sitting: sitting.item.code):
        held = list(group)
        item, series = held[0].item, _series(held)
        share = 0.02 + 0.8 * rng.random() * rng.random()
        women = [int(count * share * (0.85 + 0.3 * rng.random())) for count in series[-1]]
        men = [count - part for count, part in zip(series[-1], women, strict=True)]
        for year in YEARS:
            key = (year, item.code, item.name)
            cells = [cell for figures in series for cell in _back(figures, year)]
            written.append((*key, *cells[:18]))
            practical.append((*key, *cells[18:]))
            by_sex += [(*key, "남자", *_back(men, year)), (*key, "여자", *_back(women, year))]
    columns = ["baseYY", "jmCd", "jmnm"]
    yield Table("get_written_exam_history", written, columns + _numbered("ilrcnt", "ilecnt", "ilpcnt"))
    yield Table("get_practical_exam_history", practical, columns + _numbered("ilrcnt", "ilecnt", "ilpcnt"))
    yield Table("get_qualification_acquisitions", by_sex, [*columns, "sexnm", *_numbered("ilpcnt")])
    yield from _national(rng, sittings)


def _national(rng: random.Random, sittings: list[_Sitting]) -> Iterator[Table]:
    grades = {grade.name: _series([s for s in sittings if s.item.grade is grade]) for grade in GRADES}
    figures = ["baseYY", "gradename", *_numbered("statisyy")]
    for stage, first in (("written", 0), ("practical", 3)):
        counts = [
            (year, grade, _back(series[first + SAT], year), _back(series[first + PASSED], year))
            for year in YEARS
            for grade, series in grades.items()
        ]
        yield Table(f"list_{stage}_examinees_by_grade", [(*key, *sat) for *key, sat, _ in counts], figures)
        rates = [(*key, *map(_percent, passed, sat)) for *key, sat, passed in counts]
        yield Table(f"list_{stage}_pass_rates_by_grade", rates, figures)
    acquired = [(year, grade, *_back(series[-1], year)) for year in YEARS for grade, series in grades.items()]
    yield Table("list_acquisitions_by_grade", acquired, figures)

    total = _series(sittings)
    shown = (SAT, PASSED, 3 + SAT, 3 + PASSED)
    rows = [(year, *(cell for index in shown for cell in _back(total[index], year))) for year in YEARS]
    yield Table(
        "get_national_exam_totals", rows, ["baseYY", *_numbered("pilrccnt", "pilpscnt", "silrccnt", "silpacnt")]
    )
    ages = _turned(split(count, [weight * rng.uniform(0.8, 1.2) for weight in _AGES.values()]) for count in total[-1])
    by_age = [(year, age, *_back(series, year)) for year in YEARS for age, series in zip(_AGES, ages, strict=True)]
    yield Table("list_acquisitions_by_age", by_age, ["baseYY", "agenm", *_numbered("statisyy")])
