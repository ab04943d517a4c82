import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kopa_env import Arena
from kopa_env.catalog import Catalog
from kopa_env.env import open_registry
from kopa_env.tasks.searching import query_for, tools_of
from kopa_env.tasks.sets import NAMES, load_tasks
from kopa_env.tools.search import HITS, ToolIndex, keywords

QUERIES = yaml.safe_load(Path(__file__).with_name("search_queries.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def sandbox():
    return open_registry("sandbox")


@pytest.fixture(scope="module")
def index(sandbox):
    return sandbox.directory().index


def test_nine_in_ten_everyday_queries_find_their_tool(index):
    missed = [query for query, right in QUERIES.items() if not set(right.split()) & set(index.find(query))]
    assert len(missed) <= len(QUERIES) / 10, missed


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *[
            (f"배당금{particle}", "get_dividends")
            for particle in ("", "은", "이", "을", "으로", "에서는", "까지", "이야")
        ],
        ("학교급식", "get_school_meals"),
        ("학교 급식", "get_school_meals"),
        (unicodedata.normalize("NFD", "학교 급식"), "get_school_meals"),
        ("DIVIDEND", "get_dividends"),
        ("what are the dividends of a company?", "get_dividends"),
        ("\uff25\uff34\uff26 시세", "list_etf_prices"),
        ("배당금 get_treaty를 부르려면", "get_treaty"),
    ],
)
def test_particles_spacing_case_and_endings_do_not_matter(index, query, first):
    assert index.find(query)[0] == first


def test_a_minor_tool_ranks_below_its_original_and_is_found_by_its_own_words(index):
    found = index.find("판례 본문", 20)
    assert found.index("get_precedent") < found.index("get_precedent_mobile")
    minor = [tool for tool in Catalog() if tool.name in keywords(tool.platform.name).minor]
    assert minor
    assert [tool.name for tool in minor if tool.name not in index.find(tool.description.partition(". ")[0])] == []


def test_a_reset_in_search_mode_reads_only_the_tasks_own_specs(monkeypatch):
    arena, read, spec = Arena("hard"), set(), Catalog.spec
    monkeypatch.setattr(Catalog, "spec", lambda catalog, name: read.add(name) or spec(catalog, name))
    episode = arena.start(arena.task_ids[0])
    assert read <= set(episode.task.platforms)
    assert "get_school_meals" in episode.call("search_tools", {"query": "school meals"})
    assert read == set(Catalog().platform_names)


def test_the_last_syllable_of_a_name_says_what_it_is(index):
    assert "search_statutes" in index.find("뚜벅뚜벅법은")
    assert any("subway" in name for name in index.find("뚜벅뚜벅역에서"))


def test_the_best_match_brings_the_tools_that_look_up_its_codes(index):
    first, *others = index.find("기찻값")
    assert first == "search_train_timetable"
    assert {"list_train_stations", "list_train_provinces"} <= set(others)
    assert index.find("기찻값", without={"list_train_stations"}) == [first, "list_train_provinces"]


def test_a_fresh_index_gives_the_same_order_in_any_thread_and_for_any_count(index):
    fresh, queries = ToolIndex(list(Catalog())), list(QUERIES) * 3
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(fresh.find, queries)) == [index.find(query) for query in queries]
    for query in QUERIES:
        assert all(index.find(query, count) == index.find(query, 20)[:count] for count in (1, 3, HITS, 6))


@pytest.mark.parametrize(
    "query",
    ['"배당금', "배당금*", "-배당금 ^", "배당금 AND OR", "(배당금:", "{배당금}\0", "'배당금'); --", "배당금 \ud800"],
)
def test_query_syntax_is_only_text(index, query):
    assert index.find(query) == index.find("배당금")


@pytest.mark.parametrize("query", ["", " \n", '""', "*", "2026", "the of", "🙂", "zzqzzq"])
def test_a_query_with_no_known_word_finds_nothing(index, query):
    assert index.find(query) == []


def test_a_very_long_query_is_read_from_its_start(index):
    assert (
        index.find("배당금 " + " ".join("뷁" + chr(0xAC00 + at % 11172) for at in range(50_000)))[0] == "get_dividends"
    )


@given(st.text())
def test_any_text_gives_a_few_distinct_tools(index, query):
    found = index.find(query)
    assert len(set(found)) == len(found) <= HITS


def test_a_users_tools_are_found_by_their_spec_alone(registry):
    assert registry.directory().find("가게의 판매 기록을")[0] == "list_sales"
    assert registry.directory().find("shops") == ["find_shop"]
    assert ToolIndex(list(registry.catalog)).find("장난감 판매 기록")[0] == "list_sales"


def test_withheld_tools_and_platforms_are_never_found_and_others_take_their_places(sandbox):
    directory = sandbox.directory(("krx", "find_company"))
    for query in ("주가 주식 시세", "배당금 회사", "list_kospi_prices find_company 회사"):
        found = directory.find(query)
        assert len(found) == HITS
        assert not {"find_company", *(tool.name for tool in Catalog().spec("krx").tools)} & set(found)


@pytest.mark.parametrize("platform", Catalog().platform_names)
def test_keywords_cover_a_platforms_tools_in_both_languages_and_name_no_others(platform):
    tools, words = Catalog().spec(platform).tools, keywords(platform)
    assert sorted([*words.tools, *words.minor]) == sorted(tool.name for tool in tools)
    assert all(re.search("[가-힣]", line) and re.search("[a-z]", line) for line in words.tools.values())
    required = [param.label for tool in tools for param in tool.params.values() if param.required]
    for code, lookups in words.lookups.items():
        assert any(code in label for label in required), code
        assert set(lookups) <= {tool.name for tool in tools}


def test_the_oracle_searches_with_content_words(sandbox):
    question = "뚜벅뚜벅은 배당금을 얼마나 줬나요? 답은 날짜로 쓰세요."
    assert query_for("get_dividends", question, sandbox.directory()) == "배당금"
    assert query_for("search_plenary_minutes", question, sandbox.directory()) is None


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_words_of_the_question_find_each_tool_of_every_shipped_task(sandbox, name):
    lost = {
        (task.scenario, tool)
        for task in sorted(load_tasks(name), key=lambda task: task.scenario)  # Like questions share cached searches.
        for tool in tools_of(task.plan)
        if not query_for(tool, task.question, sandbox.directory(task.withheld))
    }
    assert not lost


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bench", "hard", "train", "val", "heldout"])
def test_words_of_the_english_question_find_them_too(name):
    arena = Arena(name, language="en")
    directory, one_each = arena.registry.directory(), {task.scenario: task for task in arena.tasks}
    asked = [(task.english, tool) for task in one_each.values() for tool in tools_of(task.plan)]
    assert not [(text, tool) for text, tool in asked if not query_for(tool, text, directory)]
