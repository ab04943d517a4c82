"""EDGE's tasks that need a search, need asking, have no answer or set a trap."""

import json
from collections import Counter
from contextlib import contextmanager

import pytest

import bookshop
import toy
from chat_server import completion, serving
from kopa_env import EnvConfig, Episode, load_tasks
from kopa_env.authoring.tables import TableReader
from kopa_env.edge import (
    SHIPPED_GRAPH,
    LanguageModel,
    ModelWriter,
    SynthesisConfig,
    Synthesizer,
    load_graph,
    load_phrasings,
)
from kopa_env.edge.sampling.abilities import blends, namesakes, near_names
from kopa_env.edge.sampling.columns import profile
from kopa_env.edge.sampling.draft import PlanDraft
from kopa_env.edge.sampling.lexicon import lexicon_of
from kopa_env.env import open_registry
from kopa_env.sandbox.invented.common.people import people
from kopa_env.support.errors import Rejected
from kopa_env.support.seeding import stream
from kopa_policies import play_scripted

LIVE = ["--specs", "books.yaml", "--backend", "live"]
CITIES = ["서울", "부산", "대구", "인천", "광주", "대전", "울산", "세종", "수원", "청주", "전주", "제주"]


def test_a_blend_is_of_the_sort_of_the_real_names_and_is_none_of_them():
    schools = ["한빛초등학교", "한빛고등학교", "누리초등학교", "누리고등학교", "누리중학교", "새솔도서관"]
    assert blends(schools, stream(0)) == ["한빛중학교"]
    assert blends([*schools, "서울 한빛 중학교"], stream(0)) == []
    assert set(blends(["김민수", "이서연"], stream(0))) == {"김서연", "이민수"}
    assert blends([], stream(0)) == []


def test_namesakes_are_rare_and_a_near_name_comes_after_the_longer_one():
    assert namesakes(["가람", "나래", "다솜", "라온", "가람"]) == ["가람"]
    assert namesakes(["가람", "가람", "나래", "나래", "다솜"]) == []
    assert near_names(["동천안", "천안", "부산", "부산진", "{천안}"]) == ["천안"]


@contextmanager
def untidy_shop(kopa, folder):
    """The bookshop with namesakes, longer names, a filter that it ignores and a total among each author's books."""
    rng = stream(0, "abilities")
    names = people(rng, 50)
    names = [f"{name}아" for name in names[:20]] + names + names[35:]
    authors = [
        {"authorId": f"A{rng.randrange(10**6):06}", "authorName": name, "home": {"city": CITIES[at % 12]}}
        for at, name in enumerate(names)
    ]
    authors = [author | {"fans": rng.randrange(100, 9000)} for author in authors]
    books = []
    for author in authors:
        prices = {f"{name}의 기록": rng.randrange(80, 900) * 100 for name in people(rng, rng.choice([5, 8, 12]))}
        books += [
            {"isbn": f"979{rng.randrange(10**10):010}", "authorId": author["authorId"], "title": title, "price": price}
            for title, price in (prices | {"합계": sum(prices.values())}).items()
        ]
    document = bookshop.DOCUMENT.replace("X-Trace, in: header", "city, in: query, description: 도시").replace(
        "home: {", "fans: {type: integer, description: 독자 수(명)}\n            home: {"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name, value in {"AUTHORS": authors, "BOOKS": books, "DOCUMENT": document}.items():
            patch.setattr(bookshop, name, value)
        with bookshop.serving(folder, patch) as path:
            assert kopa("tools", "import", path, "--out", "books.yaml").exit_code == 0
            yield authors


@pytest.mark.parametrize("wary", [False, True])
def test_an_imported_tools_near_names_ignored_filter_and_totals_are_found_from_its_rows(kopa, tmp_path, wary):
    with untidy_shop(kopa, tmp_path) as authors:
        registry = open_registry("live", None, ["books.yaml"])
        lexicon, name = lexicon_of(registry.tool("books_find_authors"), None, {}), authors[20]["authorName"]
        draft = PlanDraft(TableReader(registry), stream(0), wary)
        assert list(draft.call(lexicon, {"authorName": name}).table["authorName"]) == [name]
        assert [trap.kind for trap in draft.traps] == ["near_name"] * wary
        draft = PlanDraft(TableReader(registry), stream(0), wary)
        assert len(draft.call(lexicon, {"city": "서울"}).table) == len(authors[::12])
        assert [trap.kind for trap in draft.traps] == ["ignored_filter"] * wary
        draft, price = PlanDraft(TableReader(registry), stream(0), wary), profile("가격(원)", Counter(["8000"]))
        books = lexicon_of(registry.tool("books_list_books"), None, {"price": price})
        assert ("합계" in draft.call(books, {"authorId": authors[0]["authorId"]}).table["title"]) != wary
        assert [trap.kind for trap in draft.traps] == ["total_row"] * wary


@pytest.fixture(scope="module")
def shop(kopa, tmp_path_factory):
    with untidy_shop(kopa, folder := tmp_path_factory.mktemp("shop")) as authors:
        assert kopa("edge", "graph", *LIVE, "--rounds", 2, "--paths", 20).exit_code == 0
        shares = ["--asking", 0.2, "--declining", 0.2, "--traps", 0.3, "--search", 1]
        result = kopa("edge", "tasks", "--graph", "graph.json", *LIVE, "--count", 10, *shares)
        assert result.exit_code == 0, result.output
        audit = json.loads(kopa("audit", "--tasks", "tasks.jsonl", *LIVE, "--json").stdout)
    return load_tasks(folder / "tasks.jsonl"), audit, authors


@pytest.mark.slow
def test_an_imported_service_gives_every_kind_and_only_the_oracle_solves_them(shop):
    tasks, audit, _ = shop
    kinds = Counter(kind for task in tasks for kind in task.kinds)
    assert (len(tasks), kinds["asking"], kinds["declining"], kinds["trap"]) == (10, 2, 2, 3)
    assert kinds["search"]
    assert {name: figures["success"] for name, figures in audit.items() if figures["success"]} == {"oracle": 1}


@pytest.mark.slow
def test_the_data_bears_out_each_kind_and_the_question_gives_none_away(shop):
    tasks, _, authors = shop
    for task in tasks:
        name = task.plan.given.get("x1.authorName", "")
        cities = [author["home"]["city"] for author in authors if author["authorName"] == name]
        if task.clarification:
            assert len(cities) == 2
            assert [city in task.clarification for city in cities].count(True) == 1
            assert not any(city in task.question for city in cities)
        if task.proof:
            assert name in task.question
            assert not any(name in author["authorName"] for author in authors)
        assert "‘합계’" not in task.question
        assert "'합계'" not in repr([task.answer, task.writes])
    twins = Counter((task.scenario, bool(task.proof)) for task in tasks if task.scenario.startswith("declining"))
    assert all(twins[scenario, True] == twins[scenario, False] for scenario, _ in twins)


@pytest.mark.slow
def test_the_sandbox_gives_each_share_and_search_hides_the_platforms_left_out():
    registry, platforms = open_registry("sandbox"), ("assembly",)
    config = SynthesisConfig(platforms=platforms, depth=1, search=1, asking=0.2, declining=0.2, traps=0.2)
    tasks = Synthesizer(registry, load_graph(SHIPPED_GRAPH), load_phrasings(), config).run(10).tasks
    kinds = Counter(kind for task in tasks for kind in task.kinds)
    assert (len(tasks), kinds["asking"], kinds["declining"], kinds["trap"]) == (10, 2, 2, 2)
    assert kinds["search"] >= 2
    for task in tasks:
        assert set(registry.catalog.platform_names) - set(task.withheld) == set(platforms)
        assert play_scripted("oracle", Episode(task, registry, EnvConfig(), 0)).score.success


@pytest.mark.slow
def test_plain_tasks_stand_in_for_what_a_platform_cannot_give(kopa, tmp_path):
    out = tmp_path / "tasks.jsonl"
    result = kopa(
        "edge",
        "tasks",
        "--platform",
        "ecos",
        "--count",
        4,
        "--declining",
        0.25,
        "--asking",
        0.25,
        "--traps",
        0.25,
        "--out",
        out,
    )
    assert "asking 0, declining 0, trap 0" in result.stdout
    assert len(load_tasks(out)) == 4


@pytest.mark.parametrize("make", [toy.make_asking, toy.make_declining, toy.make_trapped])
@pytest.mark.parametrize("search", [False, True])
def test_a_model_confirms_each_kind_by_playing_it_and_a_twin_that_it_fails_takes_both(registry, tmp_path, make, search):
    task = make(registry).model_copy(update={"search": search})
    turns = [turn.action for turn in play_scripted("oracle", Episode(task, registry, EnvConfig(), 0)).turns]

    def agent(body):
        return completion(json.dumps({"action": turns[len(json.loads(body["messages"][1]["content"])["turns"])]}))

    with serving(agent) as server:
        writer = ModelWriter(LanguageModel(server.url, "m", tmp_path), registry, ["solve"])
        writer.confirm(task)
        assert len(server.bodies) == len(turns)
        with pytest.raises(Rejected, match="another result"):
            writer.confirm(task, toy.make_task(registry, "삼백상회"))
