"""Rule-made questions for an API that has no phrasing file. Its people and books are invented."""

import re
from collections import Counter
from dataclasses import replace
from string import Template

import pytest
import yaml

from kopa_env.authoring.scenario import Scenario
from kopa_env.edge import Graph, SynthesisConfig, Synthesizer
from kopa_env.edge.graph import Edge, Node
from kopa_env.edge.patterns import Patterns, patterns_in
from kopa_env.edge.sampling.abilities import blends
from kopa_env.edge.sampling.columns import profile
from kopa_env.edge.sampling.labels import heading, split_label, spoken
from kopa_env.edge.sampling.lexicon import lexicon_of
from kopa_env.edge.wording.rules import word_by_rules
from kopa_env.env import open_registry
from kopa_env.specs.nouns import is_korean, plural, row_noun
from kopa_env.specs.spec import Param
from kopa_env.support.seeding import stream
from kopa_env.tasks.plan import Plan
from kopa_env.tools import cells

MODEL = """
format: 1
locale: LOCALE
entities:
  author: {rows: 60, columns: {id: key A####, name: person, bookCount: integer 1..900}}
  book:
    rows: 700
    columns: {id: key B#####, title: name, author: -> author, price: integer 5..900, numPages: integer 40..900,
      published_at: date YYYY-MM-DD 2015..2025, binding: [paper, cloth, board]}
tools:
  authors: {entity: author}
  books: {entity: book, columns: {authorId: author.id}}
"""
SPEC = """
format: 1
platform: {name: shop, title: Shop, base_url: "https://shop.example", dialect: rest}
sandbox: sandbox.yaml
tools:
  - {name: authors, operation: a, description: 작가를 찾습니다., attested: imported, wire: {path: /authors},
     params: {q: {label: 검색어, column: name, match: contains}},
     fields: {id: 작가코드, name: 작가명, bookCount: 책 수}}
  - {name: books, operation: b, description: 책을 조회합니다., attested: imported,
     wire: {path: "/authors/{authorId}/books"}, params: {authorId: {label: 작가코드, required: true}},
     fields: {id: 도서번호, title: 제목, authorId: 작가코드, price: 가격(원), numPages: 쪽수,
       published_at: 출간일자, binding: 제본}}
"""
LINK = Edge(source="authors", target="books", bindings={"authorId": "id"}, prior=1, alpha=9, beta=1, semantic=5)


@pytest.fixture(scope="module")
def shops(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KOPA_HOME", str(tmp_path_factory.mktemp("home")))
        registries = {}
        for language, locale in {"en": "en_US", "ko": "ko_KR"}.items():
            folder = tmp_path_factory.mktemp(language)
            spec = SPEC if language == "ko" else re.sub(r"[가-힣][가-힣 ().]*", "What the service gives", SPEC)
            (folder / "spec.yaml").write_text(spec, "utf-8")
            (folder / "sandbox.yaml").write_text(MODEL.replace("LOCALE", locale), "utf-8")
            registries[language] = open_registry("sandbox", 0, [str(folder / "spec.yaml")])
        yield registries


def synthesizer(registry, edges=(LINK,)):
    tools = {name: Node(platform="shop", domain="other") for name in ("authors", "books")}
    graph = Graph(source=registry.backend.source, tools=tools, edges=list(edges))
    return Synthesizer(registry, graph, {}, SynthesisConfig(search=0, asking=0, declining=0, traps=0))


@pytest.mark.parametrize(
    ("steps", "answer", "english", "korean"),
    [
        (
            "[]",
            "{number: '{b.#}'}",
            "How many books are listed for the author Mara Quinn?",
            "한서윤 작가의 책은 모두 몇 건인가요?",
        ),
        (
            "[{id: c, query: b, where: [[price, '<=', '{y}']], aggregate: count}]",
            "{number: '{c.count}'}",
            "How many of the books listed for the author Mara Quinn have a price of at most 300?",
            "한서윤 작가의 책 중 가격이 300원 이하인 것은 몇 건인가요?",
        ),
        (
            "[{id: c, query: b, sort: price, limit: 1}]",
            "{record: {a: {name: '{c.title}'}, b: {number: '{c.price}'}}}",
            "Which of the books listed for the author Mara Quinn has the lowest price, and what is that figure?",
            "한서윤 작가의 책 중 가격이 가장 낮은 것은 무엇인가요? 가격도 함께 알려 주세요.",
        ),
        (
            "[{id: c, query: b, sort: -published_at, limit: 1}]",
            "{number: '{c.price}'}",
            "Among the books listed for the author Mara Quinn, what is the price of the one with the latest "
            "publication date?",
            "한서윤 작가의 책 중 출간일이 가장 늦은 것의 가격은 어떻게 되나요?",
        ),
        (
            "[{id: c, query: b, where: [[price, '>=', '{y}']]}, {id: d, query: c, aggregate: sum(numPages)}]",
            "{number: '{d.sum_numPages}'}",
            "How many pages do the books listed for the author Mara Quinn have in total? "
            "Only consider books with a price of at least 300.",
            "한서윤 작가의 책의 쪽수를 모두 더하면 얼마인가요? 가격이 300원 이상인 것만 따져 주세요.",
        ),
    ],
)
def test_a_question_says_its_rows_field_and_direction(shops, monkeypatch, steps, answer, english, korean):
    say = Patterns.say
    monkeypatch.setattr(Patterns, "say", lambda self, key, _=None, /, **parts: say(self, key, **parts))
    calls = [
        {"id": "a", "call": "authors", "args": {"q": "{x.name}"}},
        {"id": "b", "call": "books", "args": {"authorId": "{a.id}"}},
    ]
    plan = {"steps": calls + yaml.safe_load(steps), "answer": yaml.safe_load(answer)}
    shape = Scenario.model_validate(
        plan | {"name": "s", "question": "?", "slots": {"x": {"from": "authors"}, "y": ["300"]}}
    )
    for language, name, expected in (("en", "Mara Quinn", english), ("ko", "한서윤", korean)):
        [wording] = word_by_rules(shape, synthesizer(shops[language])._lexicons).question
        given = {"x.name": name, "y": "300"}
        assert Plan.model_validate(plan | {"wording": wording, "given": given}).say(wording) == expected


def test_a_year_that_two_calls_take_is_said_for_both(shops):
    lexicons, year = synthesizer(shops["ko"])._lexicons, Param(label="연도", required=True)
    for name in ("authors", "books"):
        lexicons[name] = with_param(lexicons[name], "year", year)
    steps = [
        {"id": "a", "call": "authors", "args": {"q": "{x.name}", "year": "{y}"}},
        {"id": "b", "call": "books", "args": {"authorId": "{a.id}", "year": "{y}"}},
    ]
    slots = {"x": {"from": "authors"}, "y": ["2022"]}
    shape = Scenario(name="s", question="?", slots=slots, steps=steps, answer={"number": "{b.#}"})
    assert word_by_rules(shape, lexicons).question[0].count("{y|date}") == 2


def with_param(lexicon, name, param, **changes):
    tool = lexicon.tool.model_copy(update={"params": lexicon.tool.params | {name: param}})
    return replace(lexicon, tool=tool, **changes)


def comparing(field, names, extras, slots):
    """The gap between two calls of `books`, each for an author and with further arguments."""
    steps = []
    for side, name, extra in zip("12", names, extras, strict=True):
        steps += [
            {"id": f"a{side}", "call": "authors", "args": {"q": f"{{{name}.name}}"}},
            {"id": f"b{side}", "call": "books", "args": {"authorId": f"{{a{side}.id}}", **extra}},
        ]
    steps.append({"id": "gap", "calculate": f"abs({{b1.{field}}} - {{b2.{field}}})"})
    slots = slots | {name: {"from": "authors"} for name in names}
    return Scenario(name="s", question="?", slots=slots, steps=steps, answer={"number": "{gap}"})


def test_a_comparison_says_the_period_of_each_side(shops):
    lexicons = synthesizer(shops["ko"])._lexicons
    lexicons["books"] = with_param(lexicons["books"], "year", Param(label="연도", required=True))
    years = {"y": ["2021"], "z": ["2022"]}
    for question in word_by_rules(comparing("#", "vw", [{"year": "{y}"}, {"year": "{z}"}], years), lexicons).question:
        assert question.count("{y|date") == question.count("{z|date") == 1
    for question in word_by_rules(comparing("#", "vw", [{"year": "{y}"}] * 2, years), lexicons).question:
        assert question.count("{y|date") == 1


def test_a_comparison_of_two_things_own_figures_keeps_their_condition(shops):
    lexicons = synthesizer(shops["ko"])._lexicons
    basis = Param(label="기준", required=True, enum={"국내": "", "해외": ""})
    lexicons["books"] = with_param(lexicons["books"], "basis", basis, noun="작가", phrased=True)
    shape = comparing("price", "vw", [{"basis": "{y}"}] * 2, {"y": ["국내", "해외"]})
    assert all("{y|quote" in question for question in word_by_rules(shape, lexicons).question)


def test_a_second_korean_question_keeps_the_capital_that_it_begins_with(shops):
    lexicons = synthesizer(shops["ko"])._lexicons
    lexicons["books"] = replace(lexicons["books"], noun="ETF", phrased=True)
    steps = [{"id": "a", "call": "authors"}, {"id": "b", "call": "books"}]
    answer = {"record": {"a": {"number": "{a.#}"}, "b": {"number": "{b.#}"}}}
    shape = Scenario(name="s", question="?", steps=steps, answer=answer)
    assert all(" ETF" in question for question in word_by_rules(shape, lexicons).question)


def test_a_field_is_not_asked_for_if_its_words_fit_another_too(shops):
    books = synthesizer(shops["en"])._lexicons["books"]
    tool = books.tool.model_copy(update={"fields": {"type": "", "bookType": "", "binding": ""}})
    columns = dict.fromkeys(tool.fields, books.columns["binding"])
    assert list(lexicon_of(tool, None, columns, "en").terms) == ["bookType", "binding"]


def test_one_link_fills_an_english_set_with_no_code_no_korean_and_no_count_that_a_field_contradicts(shops):
    tasks = synthesizer(shops["en"]).run(16).tasks
    assert len(tasks) == 16
    assert sum(bool(task.junctions) for task in tasks) >= 12
    for task in tasks:
        assert not is_korean(task.model_dump_json())
        assert not re.search(r"\b[AB]\d{4}|[{}$\[]|a/an|book count", task.question)
        assert all(reference.field != "#" for reference in task.plan.answer_references())


def test_an_api_with_no_link_is_known_before_any_shape_is_drawn(shops):
    assert synthesizer(shops["en"]).finds_a_chain()
    assert not synthesizer(shops["en"], ()).finds_a_chain()


@pytest.mark.parametrize(
    ("name", "label", "kind", "words", "unit"),
    [
        ("numPassengers", "How many it seats", "amount", "number of passengers", ""),
        ("total_depth_ft", "", "amount", "total depth", "feet"),
        ("violations", "", "amount", "number of violations", ""),
        ("attributes.createdAt", "", "date", "creation date", ""),
        ("sponsor.name", "", "name", "sponsor name", ""),
        ("statusDesc", "", "category", "status", ""),
        ("has_engines", "", "category", "", ""),
        ("_links.self.href", "", "name", "", ""),
        ("x", "채권(단위 : 백만원)", "amount", "채권", "백만원"),
        ("x", "주택유형_명", "category", "주택유형", ""),
        ("x", "산업활동을 그 성질에 따라 나눈 것", "category", "", ""),
        ("x", "정류소명(영문)", "name", "", ""),
    ],
)
def test_a_field_is_said_as_a_noun_phrase_or_not_at_all(name, label, kind, words, unit):
    language = "ko" if is_korean(label) else "en"
    found = split_label(heading(name, label, language))
    assert (spoken(found[0], kind, language), found[1]) == (words, unit)


@pytest.mark.parametrize(
    ("label", "values", "kind"),
    [
        ("status", ["Open", "Closed"] * 5, "category"),
        ("active", ["true", "false"] * 5, "other"),
        ("population", ["17", "2300"], "amount"),
        ("district", ["17", "3"], "other"),
        ("permit number", ["17", "2300"], "code"),
        ("updated", ["2024-03-01T10:00:00Z"], "date"),
    ],
)
def test_an_english_column_is_read_from_its_cells(label, values, kind):
    assert profile(label, Counter(values)).kind == kind


def test_a_time_in_utc_orders_as_a_date():
    assert cells.moment("2024-03-01T10:00:00Z") == "20240301100000"


def test_plurals_and_false_english_names():
    nouns = ["well", "agency", "day", "address", "analysis", "person", "series", "법률안"]
    assert [*map(plural, nouns)] == ["wells", "agencies", "days", "addresses", "analyses", "people", "series", "법률안"]
    assert set(blends(["Mara Quinn", "Tom Lee"], stream(0))) == {"Mara Lee", "Tom Quinn"}


def test_korean_has_every_english_pattern_but_those_that_count_a_plural():
    english, korean = (patterns_in(language).texts for language in ("en", "ko"))
    assert {key for key in english if not key.endswith("_tally")} == korean.keys()
    assert all(Template(text).is_valid() for texts in (*english.values(), *korean.values()) for text in texts)


@pytest.mark.parametrize(
    ("description", "noun"),
    [
        ("국회가 가진 토지의 주소, 면적, 금액을 보여 줍니다.", "토지"),
        ("회의록이 남아 있는 위원회의 이름과 코드를 보여 줍니다.", "위원회"),
        ("폐교를 포함한 전국 학교 명부를 조회합니다.", "학교 명부"),
        ("한 회사의 회생절차 개시를 신청했다는 공시를 조회합니다.", "회생절차 개시를 신청했다는 공시"),
        ("모바일용 판례 목록입니다. 일반용과 같습니다.", "모바일용 판례"),
        ("동물_동물생산업 데이터 조회", "동물생산업"),
    ],
)
def test_a_korean_description_gives_the_noun_for_a_row(shops, description, noun):
    assert row_noun(shops["ko"].tool("books").model_copy(update={"description": description})) == noun
