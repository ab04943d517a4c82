"""The sandbox's schools and qualifications, as an agent finds them: chains, totals and traps."""

import re
from collections import Counter, defaultdict

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.worlds import sandbox

PLATFORMS = ("neis", "edmgr", "hrdk")
CATALOG = Catalog()
TIMETABLES = {
    "초등학교": "get_elementary_school_timetable",
    "중학교": "get_middle_school_timetable",
    "고등학교": "get_high_school_timetable",
    "특수학교": "get_special_school_timetable",
}
GRADES = [
    f"{course}CrsGrdr{grade}"
    for course, count in (("elsc", 6), ("mdsc", 3), ("hgsc", 3))
    for grade in range(1, count + 1)
]


def rows(tool, seed=0, **args):
    result = sandbox(seed).call(CATALOG.tool(tool, among=PLATFORMS), args)
    assert result.outcome != "error", result.message
    return result.records()


def total(records, *fields):
    return sum(int(record[field]) for record in records for field in fields)


def ids(school):
    return {name: school[name] for name in ("ATPT_OFCDC_SC_CODE", "SD_SCHUL_CODE")}


@pytest.fixture(scope="module")
def jeju():
    return [school for school in rows("search_schools", ATPT_OFCDC_SC_CODE="T10") if school["SD_SCHUL_CODE"]]


@pytest.fixture(scope="module")
def technical():
    return [item for item in rows("list_qualifications") if item["qualgbcd"] == "T"]


def test_a_school_name_is_ambiguous_and_a_code_is_not():
    schools = rows("search_schools")
    names = Counter(school["SCHUL_NM"] for school in schools)
    assert 0.05 < sum(count for count in names.values() if count > 1) / len(schools) < 0.3
    codes = Counter(school["SD_SCHUL_CODE"] for school in schools)
    assert codes.pop("") > 0
    assert set(codes.values()) == {1}

    short = next(name[2:] for name in names if name.startswith("서울") and name[2:] in names)
    assert {short, f"서울{short}"} <= {school["SCHUL_NM"] for school in rows("search_schools", SCHUL_NM=short)}


def test_natural_filters_exceed_the_largest_page():
    assert len(rows("search_schools", ATPT_OFCDC_SC_CODE="J10")) > 1000
    assert len(rows("search_academies", ATPT_OFCDC_SC_CODE="B10")) > 1000
    assert len(rows("search_qualification_exams", implYy="2025")) > 50


def test_a_school_code_needs_its_own_office(jeju):
    assert rows("get_school_meals", **ids(jeju[0]))
    assert not rows("get_school_meals", **ids(jeju[0]) | {"ATPT_OFCDC_SC_CODE": "B10"})


@pytest.mark.parametrize("kind", TIMETABLES)
def test_every_class_has_lessons_in_its_own_timetable_only(kind):
    schools = [school for school in rows("search_schools", SCHUL_KND_SC_NM=kind) if school["SD_SCHUL_CODE"]]
    for school in schools[:: len(schools) // 15]:
        classes = {(c["GRADE"], c["CLASS_NM"]) for c in rows("list_school_classes", **ids(school), AY="2026")}
        assert classes
        for other, tool in TIMETABLES.items():
            taught = {(row["GRADE"], row["CLASS_NM"]) for row in rows(tool, **ids(school), ALL_TI_YMD="20260318")}
            assert taught == (classes if other == kind else set())


def test_schedule_meals_and_timetable_agree_on_days_off(jeju):
    march = [f"202603{day:02}" for day in range(2, 22) if day not in (8, 15)]
    for school in jeju[::4]:
        events = rows("get_school_schedule", **ids(school))
        off = {event["AA_YMD"]: event["EVENT_NM"] for event in events if event["SBTR_DD_SC_NM"] != "해당없음"}
        fed = {meal["MLSV_YMD"] for meal in rows("get_school_meals", **ids(school), MMEAL_SC_CODE="2")}
        assert not fed & off.keys()
        assert all((day in fed) != (day in off) for day in march)
        lessons = rows(TIMETABLES[school["SCHUL_KND_SC_NM"]], **ids(school), GRADE="1", CLASS_NM="1", AY="2026")
        assert {row["ALL_TI_YMD"] for row in lessons} == set(march)
        assert all(row["ITRT_CNTNT"] == off[row["ALL_TI_YMD"]] for row in lessons if row["ALL_TI_YMD"] in off)


def test_meals_vary_and_their_calories_follow_from_their_nutrients(jeju):
    week = {"MLSV_FROM_YMD": "20260309", "MLSV_TO_YMD": "20260313", "MMEAL_SC_CODE": "2"}
    meals = [meal for school in jeju for meal in rows("get_school_meals", **ids(school), **week)]
    assert len({meal["DDISH_NM"] for meal in meals}) > 0.8 * len(meals) > 300
    for meal in meals:
        carbohydrate, protein, fat = (float(line.split(" : ")[1]) for line in meal["NTR_INFO"].split("<br/>")[:3])
        assert float(meal["CAL_INFO"].removesuffix(" Kcal")) == pytest.approx(4 * carbohydrate + 4 * protein + 9 * fat)


def test_tracks_majors_and_rooms_filter_a_high_school_timetable():
    majors = rows("list_school_majors", ATPT_OFCDC_SC_CODE="J10", ORD_SC_NM="공업계")
    assert len(majors) > 10
    for major in majors:
        day = ids(major) | {"ALL_TI_YMD": "20260318", "GRADE": "2"}
        assert [track["ORD_SC_NM"] for track in rows("list_school_tracks", **ids(major))] == ["공업계"]
        rooms = rows("list_school_classrooms", **ids(major), AY="2026", GRADE="2", DDDEP_NM=major["DDDEP_NM"])
        lessons = rows("get_high_school_timetable", **day, DDDEP_NM=major["DDDEP_NM"])
        assert {room["CLRM_NM"] for room in rooms} == {lesson["CLRM_NM"] for lesson in lessons} != set()


def test_a_few_high_schools_list_every_lesson_twice():
    one_class = {"ALL_TI_YMD": "20260318", "GRADE": "1", "CLASS_NM": "1"}
    repeats = Counter(
        max(Counter(row["PERIO"] for row in rows("get_high_school_timetable", **ids(school), **one_class)).values())
        for school in rows("list_school_tracks", ATPT_OFCDC_SC_CODE="J10")
    )
    assert repeats[1] > 5 * repeats[2] > 0


def test_a_schools_district_finds_academies(jeju):
    district = jeju[0]["ORG_RDNMA"].split()[1]
    academies = rows("search_academies", ATPT_OFCDC_SC_CODE="T10", ADMST_ZONE_NM=district)
    assert {academy["FA_RDNMA"].split()[1] for academy in academies} == {district}


def test_the_papers_example_has_one_answer_by_two_routes():
    def middle_schools(tool, **year):
        return [row for row in rows(tool, ctpvNm="제주", **year) if row["scsmTypeNm"] == "중학교"]

    schools = middle_schools("list_pupil_statistics", crtrYr="2021")
    answer = total(schools, "sclsStdntNope")
    assert answer > len(schools) > 10
    assert answer == total(middle_schools("list_special_class_statistics", trgtYr="2021"), "sclsStdntNope")
    assert answer != total(middle_schools("list_pupil_statistics", crtrYr="2022"), "sclsStdntNope")


def test_a_full_province_name_finds_nothing_and_is_no_error():
    assert rows("list_pupil_statistics", crtrYr="2021", ctpvNm="제주특별자치도") == []


def test_pupil_figures_add_up():
    schools = rows("list_pupil_statistics", crtrYr="2024", ctpvNm="경북")
    assert len(schools[0]) == 275
    assert total(schools, "dblsClasStdntNope") > 0
    for school in schools:
        row = [school]
        assert all(value.isdigit() for value in list(school.values())[6:])
        for who, everyone in (("Stdnt", "kescStdntNope"), ("Fstu", "fstuNope")):
            assert total(row, everyone) == total(row, *(f"{grade}{who}Nope" for grade in GRADES))
            assert total(row, everyone) == total(row, f"fstnClas{who}Nope", f"dblsClas{who}Nope", f"scls{who}Nope")
            assert total(row, f"fstnClas{who}Nope") == total(row, *(f"grdr{n}FstnClas{who}Nope" for n in range(1, 7)))
        assert total(row, "fstuNope") <= total(row, "kescStdntNope")
        outcomes = ("enscStdntNope", "empmNope", "enlstmStdntNope", "unempNope", "unknStdntNope")
        assert total(row, "grstNope") == total(row, *outcomes)


def test_a_years_graduates_are_last_years_final_grade():
    before = {row["opnId"]: row for row in rows("list_pupil_statistics", crtrYr="2022", ctpvNm="대전")}
    after = [row for row in rows("list_pupil_statistics", crtrYr="2023", ctpvNm="대전") if row["opnId"] in before]
    finals = ("elscCrsGrdr6StdntNope", "mdscCrsGrdr3StdntNope", "hgscCrsGrdr3StdntNope")
    assert len(after) > 100
    assert [int(row["grstNope"]) for row in after] == [total([before[row["opnId"]]], *finals) for row in after]


def test_the_statistics_agree_on_each_school():
    def by_id(tool, **args):
        return {row["opnId"]: row for row in rows(tool, **args)}

    where = {"crtrYr": "2025", "ctpvNm": "강원"}
    counts, pupils = by_id("list_school_headcounts", crtrYr="2025"), by_id("list_pupil_statistics", **where)
    classes = by_id("list_class_statistics", **where)
    special = by_id("list_special_class_statistics", trgtYr="2025", ctpvNm="강원")
    assert by_id("list_school_attributes", **where).keys() == pupils.keys() == classes.keys() != set()
    for school, row in classes.items():
        assert counts[school]["kescSchlStdntNope"] == pupils[school]["kescStdntNope"]
        assert counts[school]["kescSchlClasCnt"] == row["kescClasCnt"]
        courses = total([row], "elscCrsClasCnt", "mdscCrsClasCnt", "hgscCrsClasCnt")
        assert courses == total([row], "elscCrsDblsClasCnt", *(f"{grade}FstnClasCnt" for grade in GRADES))
        assert int(row["kescClasCnt"]) == courses + int(special[school]["sclsCnt"])


def test_both_platforms_have_the_same_schools_with_the_same_classes():
    listed = {school["SD_SCHUL_CODE"]: school for school in rows("search_schools") if school["SD_SCHUL_CODE"]}
    registry = rows("list_school_registry")
    places = {place["schlCd"]: place["schlRdnmAddr"] for place in rows("list_school_locations")}
    running = {row["neisSchlCd"]: row for row in registry if row["nwcrExsCdscCd"] != "폐교"}
    assert running.keys() == listed.keys()
    assert len(registry) > len(running)
    for code, row in running.items():
        assert (row["schlNm"], places[row["schlKediCd"]]) == (listed[code]["SCHUL_NM"], listed[code]["ORG_RDNMA"])

    surveyed = rows("list_class_statistics", crtrYr="2025", ctpvNm="서울")
    names = Counter(row["schlNm"] for row in surveyed)
    seoul = {school["SCHUL_NM"]: school for school in listed.values() if school["LCTN_SC_NM"] == "서울특별시"}
    assert names.keys() == seoul.keys()
    for row in surveyed:
        if names[row["schlNm"]] == 1 and row["elscCrsDblsClasCnt"] == "0":
            classes = rows("list_school_classes", **ids(seoul[row["schlNm"]]), AY="2025")
            assert len(classes) == total([row], *(f"{grade}FstnClasCnt" for grade in GRADES))


def test_universities_join_on_name_and_campus():
    def campuses(tool):
        return [(row["schlNm"], row["brncYn"], row["aplcnYr"]) for row in rows(tool, exmnYr="2024")]

    patents = campuses("list_university_patents")
    assert patents == campuses("list_university_tech_transfers")
    assert len({name for name, _, _ in patents}) < len(set(patents)) == len(patents)


def test_an_item_code_leads_to_its_fee_subjects_and_dates(technical):
    assert len({item["jmcd"] for item in technical}) == len({item["jmfldnm"] for item in technical}) == len(technical)
    for item in technical[::7]:
        code, name = item["jmcd"], item["jmfldnm"]
        (fee,) = rows("get_qualification_fee", jmCd=code)
        assert fee["jmfldnm"] == name
        assert re.fullmatch(r"1차 : \d+, 2차 : \d+", fee["contents"])
        assert {(row["jmNm"], row["seqNo"]) for row in rows("list_exam_subjects", jmCd=code)} == {
            (name, "1"),
            (name, "2"),
        }
        assert {row["jmfldnm"] for row in rows("get_qualification_guide", jmCd=code)} == {name}
        schedule = rows("get_qualification_schedule", jmCd=code)
        assert schedule
        regular = {row["docexamstartdt"] for row in schedule if "정기" in row["implplannm"]}
        assert regular == {
            row["docExamStartDt"] for row in rows("search_qualification_exams", implYy="2026", jmCd=code)
        }


def test_a_leading_zero_is_part_of_a_code(technical):
    code = next(item["jmcd"] for item in technical if item["jmcd"].startswith("0"))
    assert rows("get_qualification_fee", jmCd=code)
    assert not rows("get_qualification_fee", jmCd=code.lstrip("0"))


def test_a_series_code_leads_to_profiles_or_to_professional_dates(technical):
    engineers = [item["jmcd"] for item in technical if item["seriescd"] == "03"]
    assert [row["jmCd"] for row in rows("list_qualification_profiles", seriesCd="03")] == engineers
    professional = [item for item in rows("list_qualifications") if item["qualgbcd"] == "S"]
    assert len(professional) > 40
    for item in professional:
        stages = rows("get_professional_exam_schedule", seriesCd=item["seriescd"])
        assert len(stages) == rows("get_qualification_fee", jmCd=item["jmcd"])[0]["contents"].count("차") > 0


def test_a_round_can_appear_once_for_each_registration_window():
    rounds = Counter(row["description"] for row in rows("search_qualification_exams", implYy="2025", qualgbCd="T"))
    assert set(rounds.values()) == {1, 2}


def test_pass_rates_ignore_an_item_code(technical):
    everything = rows("list_qualification_pass_rates", baseYY="2025", grdCd="10")
    assert rows("list_qualification_pass_rates", baseYY="2025", grdCd="10", jmCd=technical[0]["jmcd"]) == everything
    assert rows("list_qualification_pass_rates", baseYY="2025", grdCd="32") == []
    for row in everything:
        rate = 100 * int(row["examPassCnt"]) / int(row["recptNoCnt"])
        assert float(row["passRate"].removesuffix("%")) == pytest.approx(rate, abs=0.051)


@pytest.mark.parametrize(("code", "name"), [("10", "기술사"), ("31", "산업기사"), ("40", "기능사")])
def test_exam_statistics_are_sums_of_the_same_sittings(code, name):
    asked = {"baseYY": "2024", "grdCd": code}
    sittings = rows("list_qualification_pass_rates", **asked)
    written = [row for row in sittings if row["examTypCcd"] == "필기"]
    practical = [row for row in sittings if row["examTypCcd"] == "실기"]

    def a_year_ago(tool):
        return next(float(row["statisyy2"]) for row in rows(tool, baseYY="2025") if row["gradename"] == name)

    assert a_year_ago("list_written_examinees_by_grade") == total(written, "recptNoCnt")
    assert a_year_ago("list_practical_examinees_by_grade") == total(practical, "recptNoCnt")
    assert a_year_ago("list_acquisitions_by_grade") == total(practical, "examPassCnt")
    rate = 100 * total(written, "examPassCnt") / total(written, "recptNoCnt")
    assert a_year_ago("list_written_pass_rates_by_grade") == pytest.approx(rate, abs=0.051)

    routes = rows("list_passes_by_eligibility", **asked)
    assert total(routes, "pilPassCnt") == total(written, "examPassCnt")
    assert total(routes, "recptCnt") == total(rows("list_applicants_by_residence", **asked), "recptCnt")

    sat = {(row["jmFldNm"], row["implSeq"]): int(row["recptNoCnt"]) for row in written}
    bands = [f"kmPnt{band}" for band in (40, 50, 60, 70, 80, 81)]
    scores = rows("list_exam_score_distributions", **asked)
    assert {((row["jmFldNm"], row["implSeq"]), total([row], *bands)) for row in scores} == set(sat.items())

    for item in {row["jmCd"] for row in sittings}:
        year = {"baseYY": "2024", "jmCd": item}
        own = [row for row in written if row["jmCd"] == item]
        assert total(rows("get_written_exam_history", **year), "ilecnt1") == total(own, "recptNoCnt")
        passed = total([row for row in practical if row["jmCd"] == item], "examPassCnt")
        assert total(rows("get_practical_exam_history", **year), "ilpcnt1") == passed
        assert total(rows("get_qualification_acquisitions", **year), "ilpcnt1") == passed


def test_national_totals_agree_and_the_sixth_column_accumulates():
    (now,), (before,) = (rows("get_national_exam_totals", baseYY=year) for year in ("2025", "2024"))
    for n in range(1, 7):
        for tool in ("list_acquisitions_by_age", "list_acquisitions_by_grade"):
            assert total(rows(tool, baseYY="2025"), f"statisyy{n}") == int(now[f"silpacnt{n}"])
    assert int(now["pilrccnt6"]) == total([before], "pilrccnt5", "pilrccnt6")


def test_departments_and_exam_sites_lead_elsewhere(technical):
    departments = {row["udeptmdobligcd"] for row in rows("list_department_job_fields")}
    assert {item["mdobligfldcd"] for item in technical} <= departments
    sites = rows("list_exam_sites", brchCd="18")
    schools = {(row["SCHUL_NM"], row["ORG_RDNMA"]) for row in rows("search_schools", ATPT_OFCDC_SC_CODE="T10")}
    assert set() < {(site["examAreaNm"], site["address"]) for site in sites} < schools


def test_the_ncs_tree_leads_down_to_units_and_on_to_qualifications():
    majors = rows("list_ncs_major_classes", USG_YN="Y")
    assert len(rows("list_ncs_major_classes")) == 2 * len(majors) == 48
    path = {"NCS_LCLAS_CD": next(row["NCS_LCLAS_CD"] for row in majors if row["NCS_LCLAS_CDNM"] == "건설")}
    for tool, level in (("middle_classes", "MCLAS"), ("minor_classes", "SCLAS"), ("jobs", "SUBD")):
        path[f"NCS_{level}_CD"] = rows(f"list_ncs_{tool}", **path)[-1][f"NCS_{level}_CD"]
    units = rows("list_ncs_units", **path)
    assert {unit["NCS_CL_CD"][:8] for unit in units} == {"".join(path.values())}
    assert all(len(rows("list_ncs_unit_elements", NCS_CL_CD=unit["NCS_CL_CD"])) > 1 for unit in units)

    hours = defaultdict(list)
    for course in rows("list_ncs_training_courses", ncsLclasCd=path["NCS_LCLAS_CD"]):
        for row in rows("list_qualifications_by_ncs_unit", ncsClCd=course["ncsClCd"]):
            hours[row["jmCd"], row["jmNm"], total([row], "mandAbltUnitStdTm", "selAbltUnitStdTm")].append(course)
    listed = rows("list_course_based_qualifications") + rows("list_work_study_qualifications")
    assert len(hours) > 20
    for (code, name, expected), courses in hours.items():
        assert {"jmCd": code, "jmNm": name} in listed
        assert total(courses, "trainTime") == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "fields"),
    [
        ("search_schools", ("SCHUL_NM", "SD_SCHUL_CODE")),
        ("list_school_registry", ("schlNm", "schlKediCd")),
        ("list_qualifications", ("jmfldnm", "jmcd")),
    ],
)
def test_a_code_learnt_in_one_world_is_wrong_in_another(tool, fields):
    first, second = ({tuple(row[field] for field in fields) for row in rows(tool, seed)} for seed in (0, 1))
    assert len(first & second) < len(first) / 100
