"""The sandbox's statute book and case law: their chains, their citations and their traps."""

import json
import re
from collections import Counter, defaultdict

import pytest

from kopa_env.catalog import Catalog
from kopa_env.sandbox.invented.law.notation import particle, won
from kopa_env.sandbox.worlds import TODAY, sandbox
from kopa_env.specs.backend import Window
from kopa_env.support.seeding import stream

CATALOG = Catalog()
SPEC = CATALOG.spec("law")
NOW = f"{TODAY:%Y%m%d}"

# The catalog has no fields for these guides. Theirs are the names that public clients read.
FROM_CLIENTS = {
    "get_precedent": "판례정보일련번호 판시사항 판결요지 참조조문 참조판례 판례내용",
    "get_constitutional_decision": "사건종류명 심판대상조문 판시사항 결정요지 참조조문 참조판례 전문",
    "get_admin_appeal": "행정심판례일련번호 청구취지 주문 재결요지 이유",
    "get_statute_interpretation": "해석일자 해석기관명 질의요지 회답 이유",
    "get_labor_interpretation": "질의요지 회답 이유 관련법령",
    "get_ordinance": "조문번호 조문여부 조제목 조내용 제개정정보 담당부서명 전화번호",
    "get_statute_translation": "joNo joBrNo joTtl joCts lsNmEng lsId ancYd ancNo",
    "get_tax_tribunal_ruling": "세목 재결요지 주문 이유",
    "get_marine_accident_ruling": "사고유형 선박유형 주문 이유",
    "get_civil_rights_special_ruling": "재결요지 주문 이유",
    "get_civil_servant_ruling": "재결요지 주문 이유",
    "get_audit_consulting_opinion": "개요 종합의견",
}
MOBILE = {tool.name: tool.name.removesuffix("_mobile") for tool in SPEC.tools if "mobileYn" in tool.wire.constants}


def call(name, seed=0, **args):
    tool = CATALOG.tool(name, among=("law", "assembly"))
    assert args.keys() <= tool.params.keys()
    result = sandbox(seed).call(tool, args)
    assert result.outcome != "error", result.message
    return result.records()


def some(rows, count=25):
    return stream(0, "test").sample(rows, count)


def column(rows, name):
    return [row[name] for row in rows]


def cited_article(name, number):
    [statute] = [row for row in call("search_statutes", query=name) if row["법령명한글"] == name]
    [article] = call("get_statute_article", ID=statute["법령ID"], JO=f"{int(number):04}00")
    return article


def test_the_spec_holds_only_what_is_attested(korean_apis):
    catalog = json.loads((korean_apis / "law" / "catalog.json").read_text(encoding="utf-8"))
    operations = {operation["id"]: operation for operation in catalog["operations"]}
    for tool in SPEC.tools:
        real = operations[tool.operation]
        assert (tool.wire.path, tool.wire.constants["target"]) == (real["path"], real["target"])
        params = set(" ".join(column(real["params"], "name")).split())
        assert tool.params.keys() <= params, tool.name
        assert params & {"page", "display"} == set(tool.paging.params if tool.paging else ()), tool.name
        if tool.name in MOBILE:
            assert tool.fields == CATALOG.tool(MOBILE[tool.name]).fields
            continue
        fields, from_clients = real["fields"], ""
        if not fields:  # Such a document also repeats fields of its list. All ministries' have the same form.
            from_clients = FROM_CLIENTS["get_labor_interpretation" if "cgmExpc" in tool.operation else tool.name]
            fields = operations[tool.operation.replace("Info", "List")]["fields"]
        known = {name.replace(" ", "") for name in column(fields, "name")} | set(from_clients.split())
        assert {step for name in tool.fields for step in name.split(".")} <= known, tool.name


def test_a_recorded_reply_has_its_tools_envelope_and_fields(korean_apis):
    usual = [tool for tool in SPEC.tools if tool.name not in MOBILE]
    searches = {tool.wire.constants["target"]: tool for tool in usual if "lawSearch" in tool.wire.path}
    recorded = {path for path in (korean_apis / "law" / "replies").glob("search_*.xml") if "empty" not in path.name}
    assert len(recorded) == 10
    for path in recorded:
        tool = searches[path.name.split("_")[1]]
        elements = set(re.findall(r"<(\w+)[ >]", path.read_text(encoding="utf-8")))
        assert {tool.wire.root, tool.wire.rows, *tool.fields} <= elements, tool.name


@pytest.mark.parametrize(
    ("search", "key", "detail", "param", "shared"),
    [
        ("search_constitutional_decisions", "헌재결정례일련번호", "get_constitutional_decision", "ID", "사건번호"),
        ("search_admin_appeals", "행정심판재결례일련번호", "get_admin_appeal", "ID", "사건번호"),
        ("search_labor_rulings", "결정문일련번호", "get_labor_ruling", "ID", "사건번호"),
        ("search_statute_interpretations", "법령해석례일련번호", "get_statute_interpretation", "ID", "안건번호"),
        ("search_labor_interpretations", "법령해석일련번호", "get_labor_interpretation", "ID", "안건번호"),
        ("search_statutes", "법령일련번호", "get_statute", "MST", "법령ID"),
        ("search_statute_annexes", "관련법령일련번호", "get_statute", "MST", "공포번호"),
        ("search_ordinances", "자치법규일련번호", "get_ordinance", "MST", "자치법규명"),
        ("search_admin_rules", "행정규칙일련번호", "get_admin_rule", "ID", "행정규칙명"),
        ("search_admin_rule_annexes", "관련행정규칙일련번호", "get_admin_rule", "ID", "발령번호"),
        ("search_treaties", "조약일련번호", "get_treaty", "ID", "조약번호"),
    ],
)
def test_a_search_leads_to_its_document(search, key, detail, param, shared):
    rows = call(search)
    assert len(rows) > 200
    for row in some(rows):
        assert set(column(call(detail, **{param: row[key]}), shared)) == {row[shared]}


def test_each_statute_has_one_version_in_force():
    histories = defaultdict(list)
    for version in call("search_statute_versions"):
        histories[version["법령ID"]].append(version)
        assert version["공포일자"] <= min(NOW, version["시행일자"])
    current = {row["법령ID"]: row for row in call("search_statutes")}
    assert current.keys() == histories.keys()
    for statute, versions in histories.items():
        in_force = max((row for row in versions if row["시행일자"] <= NOW), key=lambda row: row["시행일자"])
        assert in_force == current[statute]
    coming = call("search_statute_versions", nw="2")
    assert min(column(coming, "시행일자")) > NOW
    assert len(call("search_statute_versions", nw="2,3")) == len(coming) + len(current)


def test_a_revision_changes_exactly_the_article_that_it_marks():
    def articles(version):
        rows = call("get_statute_version", MST=version["법령일련번호"], efYd=version["시행일자"])
        texts = [(re.sub(r" <.*?>", "", row["조문내용"] + row["항내용"] + row["호내용"]), row) for row in rows]
        return dict(texts)

    for statute in some(call("search_statutes", rrClsCd="300202")):
        newer, older, *_ = map(articles, call("search_statute_versions", LID=statute["법령ID"]))
        changed = [text for text in newer if text not in older]
        assert len(changed) == 1
        assert changed == [text for text, row in newer.items() if row["조문변경여부"] == "Y"]


def test_a_name_finds_longer_names_first_and_an_abbreviation_finds_nothing():
    names = column(call("search_statutes", knd="A0002"), "법령명한글")
    assert any(call("search_statutes", query=name)[0]["법령명한글"] != name for name in names)
    for row in some(call("list_statute_abbreviations")):
        assert row["법령ID"] not in column(call("search_statutes", query=row["법령약칭명"]), "법령ID")


def test_a_document_has_chapter_rows_and_is_not_opened_by_the_wrong_id():
    statute = call("search_statutes", knd="A0002")[0]
    assert Counter(column(call("get_statute", MST=statute["법령일련번호"]), "조문여부"))["전문"] == 3
    assert column(call("get_statute", MST=statute["법령일련번호"], JO="000100"), "조문제목") == ["목적"]
    assert call("get_statute", MST=statute["법령ID"]) == []
    assert call("get_statute_version", MST=statute["법령일련번호"], efYd="19990101") == []
    assert call("get_admin_rule", ID=call("search_admin_rules")[0]["행정규칙ID"]) == []


def test_a_ministry_finds_the_statutes_that_it_shares():
    shared = next(row for row in call("search_statutes") if "," in row["소관부처코드"])
    assert all(shared in call("search_statutes", org=code) for code in shared["소관부처코드"].split(","))


def test_precedents_cite_articles_and_earlier_precedents_that_exist():
    listed = call("search_precedents")
    assert len(set(column(listed, "사건번호"))) == len(listed) > 3000
    assert max(column(listed, "선고일자")) < f"{TODAY:%Y.%m.%d}"
    followed = 0
    for row in some([row for row in listed if row["사건종류명"] == "형사"]):
        [case] = call("get_precedent", ID=row["판례일련번호"])
        assert case["선고일자"] == row["선고일자"].replace(".", "")
        name, *numbers = re.fullmatch(r"(.+) 제(\d+)조, 제(\d+)조", case["참조조문"]).groups()
        assert [cited_article(name, number)["조문제목"] for number in numbers] == ["등록", "벌칙"]
        assert row in call("search_precedents", JO=name)
        for number in re.findall(r"선고 (\S+)", case["참조판례"]):
            [earlier] = call("search_precedents", nb=number)
            assert earlier["법원명"] == "대법원"
            assert earlier["선고일자"] <= row["선고일자"]
            followed += 1
    assert followed


def test_the_tax_offices_cases_are_listed_but_cannot_be_opened():
    case = next(row for row in call("search_precedents") if row["데이터출처명"] == "국세법령정보시스템")
    assert call("get_precedent", ID=case["판례일련번호"]) == []


def test_a_range_takes_plain_dates_though_the_rows_have_dots():
    rows = call("search_precedents", prncYd="20240101~20241231")
    assert len(rows) > 100
    assert rows == [row for row in call("search_precedents") if row["선고일자"].startswith("2024.")]


def test_an_ordinance_rests_on_the_article_that_delegates_to_it():
    for row in some(call("search_ordinances", org="6410000")):
        assert row["지자체기관명"].startswith("경기도")
        texts = column(call("get_ordinance", MST=row["자치법규일련번호"]), "조내용")
        assert "{" not in "".join(texts)
        assert "조례로 정하는" in cited_article(*re.search(r"「(.+)」 제(\d+)조", texts[0]).groups())["조문내용"]


def test_a_term_is_defined_as_its_statute_defines_it_today():
    for row in some(call("search_legal_terms")):
        [term] = call("get_legal_term", query=row["법령용어명"])
        assert term["법령용어정의"] in cited_article(term["출처"].partition("[")[0], 2)["호내용"]


def test_a_bill_that_the_assembly_passed_is_in_the_statute_book():
    for bill in some(call("search_vote_tallies", AGE="21", PROC_RESULT_CD="원안가결")):
        [detail] = call("get_bill_detail", BILL_ID=bill["BILL_ID"])
        [version] = call("search_statute_versions", nb=detail["PROM_NO"], knd="A0002")
        assert (version["법령명한글"], version["공포일자"]) == (
            detail["PROM_LAW_NM"],
            detail["PROM_DT"].replace("-", ""),
        )
        assert (version["제개정구분명"] == "일부개정") == ("일부개정" in detail["BILL_NM"])


def test_another_seed_has_other_statutes_under_other_ids():
    first, second = ({(row["법령ID"], row["법령명한글"]) for row in call("search_statutes", seed)} for seed in (0, 1))
    assert len(first) > 1000
    assert not first & second


def test_sums_and_particles_are_written_as_in_a_statute():
    assert [won(amount) for amount in (50, 2500, 10_000, 12_500)] == ["50만원", "2,500만원", "1억원", "1억2,500만원"]
    assert [particle(word, "은는") for word in ("장관", "위원회")] == ["장관은", "위원회는"]


def test_the_mobile_service_has_the_usual_rows():
    assert len(MOBILE) == 20
    for pair in MOBILE.items():
        mobile, usual = (sandbox().call(CATALOG.tool(name), {}, Window(100, 50)) for name in pair)
        assert (mobile.total, list(mobile.rows)) == (usual.total, list(usual.rows)), pair


def whole_text(article):
    return "\n".join(filter(None, (article["조문내용"], article["항내용"], article["호내용"])))


def test_a_comparison_and_an_articles_history_agree_with_the_versions():
    for statute in some(call("search_statute_comparisons")):
        serial = statute["신구법일련번호"]
        [table] = call("get_statute_comparison", MST=serial)
        [new] = [row for row in call("get_statute", MST=serial) if row["조문변경여부"] == "Y"]
        number = f"{int(new['조문번호']):04}{int(new['조문가지번호'] or 0):02}"
        history = column(call("list_statute_article_history", ID=statute["신구법ID"], JO=number), "법령일련번호")
        old = call("get_statute", MST=table["구조문_기본정보.법령일련번호"], JO=number)
        assert table["신조문목록.조문"] == whole_text(new)
        assert table["구조문목록.조문"] == (whole_text(old[0]) if old else "<신설>") != whole_text(new)
        assert bool(old) == (history.index(serial) > 0)


def test_a_translation_has_the_figures_of_the_korean_text():
    for statute in some(call("search_statute_translations")):
        korean = [row for row in call("get_statute", MST=statute["법령일련번호"]) if row["조문여부"] == "조문"]
        for article, english in zip(korean, call("get_statute_translation", MST=statute["법령일련번호"]), strict=True):
            figures = re.findall(r"(\d+)(?:제곱미터|년|명|일|시간|개월|만원|억)", whole_text(article))
            assert figures == re.findall(r"(\d+)(?![\d,조])", english["joCts"])


def test_an_act_delegates_to_all_the_ordinances_and_rules_that_cite_it():
    links, rules = call("search_ordinance_statute_links"), call("get_admin_rule")
    assert len(links) == len(call("search_ordinances"))
    for act in some(call("search_statutes_with_ordinances"), 10):
        rows = call("list_statute_delegations", ID=act["법령ID"])
        ordinances = [row["자치법규명"] for row in links if row["법령ID"] == act["법령ID"]]
        cited = [row["행정규칙명"] for row in rules if f"「{act['법령명한글']}」" in row["조문내용"]]
        for field, names in (("위임자치법규제목", ordinances), ("위임행정규칙제목", cited)):
            assert sorted(line for row in rows for line in row[field].splitlines()) == sorted(names)


def test_a_search_of_articles_takes_words_in_any_order_and_quotes_as_text():
    [statute] = some(call("search_statute_three_tier_tables"), 1)
    found = call("search_statute_articles_by_text", query=f"벌금 {statute['법령명한글']}")
    assert [row["조문제목"] for row in found if row["법령ID"] == statute["법령ID"]] == ["벌칙"]
    assert call("search_statute_articles_by_text", query='벌금", \\') == []
