"""HRDK: qualifications, what their exams ask and cost, and where they are held."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.education import exam_dates, exam_results, ncs
from kopa_env.sandbox.invented.education.draws import skewed
from kopa_env.sandbox.invented.education.qualifications import Item, items, professions, programmes
from kopa_env.sandbox.invented.education.schools import HIGH, MIDDLE, STEMS, schools
from kopa_env.sandbox.invented.education.trades import (
    BRANCHES,
    CRAFTSMAN,
    ELIGIBILITY,
    EXPERT,
    FIELDS,
    GRADES,
    MAJOR_FIELDS,
    MODIFIERS,
    QUALIFICATION_TYPES,
    RULES,
    TOOLS,
)
from kopa_env.sandbox.invented.education.views import COUNTING, scatter, view
from kopa_env.sandbox.invented.education.words import words
from kopa_env.support.seeding import stream

_ITEM = words("jmcd jmfldnm obligfldcd obligfldnm mdobligfldcd mdobligfldnm")
_NO_FIELD = ("", "", "", "")


def tables(seed: int) -> Iterator[Table | View]:
    yield COUNTING
    yield from _catalogue(seed)
    yield _fees(seed)
    yield from _guides(seed)
    yield _subjects(seed)
    yield from _equipment(seed)
    yield from _rules(seed)
    yield _departments(seed)
    yield from _sites(seed)
    yield from exam_dates.tables(seed)
    yield from exam_results.tables(seed)
    yield from ncs.tables(seed)


def _identity(item: Item) -> tuple[str, ...]:
    field = item.trade.field
    return item.code, item.name, field.code[:2], MAJOR_FIELDS[field.code[:2]], field.code, field.name


def _catalogue(seed: int) -> Iterator[Table]:
    technical, professional = (("T", QUALIFICATION_TYPES["T"]), ("S", QUALIFICATION_TYPES["S"]))
    rows = [(*_identity(item), *technical, item.grade.series, item.grade.series_name) for item in items(seed)]
    rows += [(*item, *_NO_FIELD, *professional, p.code, p.name) for p in professions(seed) for item in p.items]
    yield Table("list_qualifications", rows, [*_ITEM, "qualgbcd", "qualgbnm", "seriescd", "seriesnm"], ["jmcd"])
    for name, kind in (("list_course_based_qualifications", "C"), ("list_work_study_qualifications", "W")):
        yield Table(name, sorted((p.code, p.name) for p in programmes(seed) if p.kind == kind), ["jmCd", "jmNm"])


def _fees(seed: int) -> Table:
    """A fee is a line of text, with an amount for each stage."""
    rng = stream(seed, "get_qualification_fee")
    written = {grade.code: grade.fee + 100 * rng.randint(-25, 45) for grade in GRADES}
    fees = [(_identity(item), [written[item.grade.code], 100 * skewed(rng, 170, 2200, 2)]) for item in items(seed)]
    for profession in professions(seed):
        amounts = [1000 * rng.randint(13, 95) for _ in range(profession.stages)]
        fees += [((*item, *_NO_FIELD), amounts) for item in profession.items]
    rows = [
        (*item, "응시수수료", ", ".join(f"{stage}차 : {amount}" for stage, amount in enumerate(amounts, 1)))
        for item, amounts in fees
    ]
    return Table("get_qualification_fee", rows, [*_ITEM, "infogb", "contents"])


def _method(item: Item) -> tuple[str, int]:
    """The form of the practical exam, and its minutes."""
    if item.grade == EXPERT:
        return "구술형", 20 + item.salt % 3 * 5
    return ("작업형", "필답형", "복합형")[item.salt % 3], 60 + item.salt // 3 % 31 * 10


def _guides(seed: int) -> Iterator[Table]:
    rng = stream(seed, "qualification guides")
    guides, profiles = [], []
    for item in items(seed):
        trade = item.trade
        trend = f"{trade.topic} 작업의 {rng.choice(('정확성', '안전 수칙', '절차', '완성도'))} 위주로 평가한다."
        how = f"필기 과목: {', '.join(item.subjects)}. 실기: {_method(item)[0]}. 합격 기준: 100점 만점에 60점 이상."
        guides += [(*_identity(item), "출제경향", trend), (*_identity(item), "취득방법", how)]
        profiles.append(
            (
                *(item.grade.series, item.code, item.name, trade.field.name),
                f"{trade.name} 분야의 인력을 기르려고 만든 자격이다.",
                f"{trade.topic} 업무의 계획, 실행과 점검을 맡는다.",
                f"{trade.field.name} 분야의 {rng.choice(('기업', '공공기관', '연구소', '협동조합'))} 등에 진출한다.",
                trend,
                f"{rng.randint(1974, 2012)}년 신설",
            )
        )
    # Many professional items have no guide at all.
    guides += [
        (*item, *_NO_FIELD, "취득방법", f"{profession.stages}차 시험까지 합격하면 취득한다.")
        for profession in professions(seed)
        for item in profession.items
        if rng.random() < 0.6
    ]
    yield Table("get_qualification_guide", guides, [*_ITEM, "infogb", "contents"])
    columns = words("seriesCd jmCd jmNm mdobligFldNm summary job career trend hist")
    yield Table("list_qualification_profiles", profiles, columns)


def _subjects(seed: int) -> Table:
    rng = stream(seed, "list_exam_subjects")
    rows = []
    for item in items(seed):
        common = (item.code, item.name, "필수과목", "선택분야없음", 1, 100)
        for order, subject in enumerate(item.subjects, 1):
            questions = rng.choice((15, 20, 20, 25, 30, 40))
            minutes = questions if item.grade == CRAFTSMAN else questions * 3 // 2
            form = ("논술형", 0, questions, 400) if item.grade == EXPERT else ("객관식", questions, questions, minutes)
            rows.append((*common, 1, order, subject, *form))
        method, minutes = _method(item)
        rows.append((*common, 2, 1, f"{item.trade.name} 실무", method, 0, 1, minutes))
    columns = "jmCd jmNm kmYn selfldNm lssnNo omrStdPnt seqNo kmOrder kmNm dtlTypNm omrQitemCnt qitemCnt suhmTmMi"
    return Table("list_exam_subjects", rows, words(columns), ["jmCd"])


def _equipment(seed: int) -> Iterator[Table | View]:
    """Only a hands-on exam needs any, and the list changes a little from round to round."""
    rounds = [
        (item.code, item.name, item.salt, year, number)
        for item in items(seed)
        if _method(item)[0] in ("작업형", "복합형")
        for year in exam_dates.YEARS[-2:]
        for number in [exam_dates.round_number(item.grade, year, index) for index in item.rounds]
    ]
    yield Table("hands_on_rounds", rounds, ["jmCd", "jmNm", "salt", "implYY", "implSeq"], ["jmCd"])
    yield Table("equipment", list(TOOLS.items()), ["mtrlNm", "mtrlExpl"])
    usual = scatter("r.salt", "e._row", 100)
    yield view(
        "list_practical_exam_equipment",
        {name: f"r.{name}" for name in ("jmCd", "jmNm", "implYY", "implSeq")}
        | {"mtrlNm": "e.mtrlNm", "mtrlExpl": "e.mtrlExpl"},
        f"""hands_on_rounds r CROSS JOIN equipment e
        WHERE e._row = 1 OR {usual} < 10 + r.salt % 60 + {scatter("r.salt", "r._row", 15)}""",
        "r._row * 100 + e._row",
    )


def _rules(seed: int) -> Iterator[Table]:
    rng = stream(seed, "qualification rules")
    routes = [(grade, route) for grade in GRADES for route in ELIGIBILITY[grade]]
    numbers = sorted(rng.sample(range(101, 400), len(routes)))
    yield Table(
        "list_exam_eligibility",
        [
            ("T", QUALIFICATION_TYPES["T"], grade.code, grade.name, f"T{number}", route)
            for (grade, route), number in zip(routes, numbers, strict=True)
        ],
        words("qualgbCd qualgbNm grdCd grdNm emqualCd emqualDispNm"),
    )
    series = {grade.series: grade.series_name for grade in GRADES} | {p.code: p.name for p in professions(seed)}
    rules = [(code, name, rule, rng.choice("YNN")) for code, name in series.items() for rule in RULES]
    yield Table("list_exam_series_rules", rules, ["seriesCd", "seriesNm", "srRuleNm", "srRuleYn"])
    bodies = [
        (
            stem + rng.choice(words("직업전문학교 기술교육원 인력개발원 기술인협회")),
            rng.choice((30, 50, 60, 70, 80, 100)),
        )
        for stem in sorted(rng.sample(tuple(STEMS), rng.randint(240, 360)))
    ]
    yield Table("list_career_recognition_bodies", bodies, ["rcogInstiNm", "crerRcogRate"])


def _departments(seed: int) -> Table:
    """A university department counts towards the field of its subject, and often towards others."""
    rng = stream(seed, "list_department_job_fields")
    named = [
        (f"{modifier}{topic}{ending}", field)
        for field in FIELDS
        for topic in field.topics
        for modifier in ("", *MODIFIERS)
        for ending in ("학과", "전공", "(과,전공)")
        if rng.random() < 0.22
    ]
    rng.shuffle(named)
    rows = [
        (code, name, field.code, field.name, field.code[:2], MAJOR_FIELDS[field.code[:2]])
        for code, (name, own) in enumerate(named, 1001)
        for field in sorted({own, *rng.sample(FIELDS, skewed(rng, 0, 6, 2))}, key=lambda field: field.code)
    ]
    columns = words("udeptcd udeptnm udeptmdobligcd udeptmdoblignm udeptobligcd udeptoblignm")
    return Table("list_department_job_fields", rows, columns)


def _sites(seed: int) -> Iterator[Table | View]:
    """Exams are held in the middle and high schools that NEIS lists."""
    rng = stream(seed, "exam sites")
    branches: dict[str, list[tuple[str, str]]] = {}
    for code, branch in BRANCHES.items():
        name, province = branch.split("/")
        branches.setdefault(province, []).append((code, name))
    branches["세종"] = branches["대전"]
    rows = []
    for school in schools(seed):
        if school.kind in (MIDDLE, HIGH) and school.code and not school.closed and rng.random() < 0.6:
            local = branches[school.district.province.short]
            way = f"{school.town} 정류장에서 도보 {rng.randint(2, 20)}분"
            role = rng.choice(("필기", "필기", "실기", "필기/실기"))
            site = (school.name, school.kind, school.address, school.phone, way, role, rng.choice("YNN"))
            rows.append((*local[int(school.district.code) // 10 % len(local)], *site))
    columns = words("brchCd brchNm examAreaNm examAreaGbNm address telNo plceLoctGid areaRole cbtFcltyYnCcd")
    yield Table("list_exam_sites", sorted(rows), columns)
    yield View("list_exam_site_facilities", "SELECT * FROM list_exam_sites")
