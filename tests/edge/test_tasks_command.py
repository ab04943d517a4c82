"""`kopa edge tasks` from end to end: on the sandbox, on an imported service and on the real tables."""

import json
import re
from pathlib import Path
from statistics import fmean

import pytest

import bookshop
from kopa_env import load_tasks
from kopa_env.catalog import Catalog
from kopa_env.edge import load_phrasings
from kopa_env.edge.audit import links_of
from kopa_env.edge.sampling.lexicon import check_phrasing

SMALL = ["--platform", "hrdk", "--count", 12]


@pytest.fixture
def draw(kopa, tmp_path):
    def run(*flags, name="tasks.jsonl"):
        result = kopa("edge", "tasks", *flags, "--out", tmp_path / name, "--json")
        assert result.exit_code == 0, result.output
        return load_tasks(tmp_path / name)

    return run


def assert_only_the_oracle_scores(kopa, *flags):
    audit = json.loads(kopa("audit", *flags, "--json").stdout)
    assert audit.pop("oracle")["success"] == 1
    assert all((figures["success"] or 0) <= 0.02 for figures in audit.values())


def assert_the_audit_sees_its_edges(kopa, path):
    edges = set().union(*map(links_of, load_tasks(path)))
    figures = json.loads(kopa("edge", "audit", path, path, "--json").stdout)
    assert figures["edges"]["shared"] == len(edges) > 0
    assert json.loads(kopa("edge", "audit", path, "bench", "--json").stdout)["questions"]["shared"] == 0


def test_every_shipped_phrasing_fits_its_spec():
    phrasings, catalog = load_phrasings(), Catalog()
    assert phrasings.keys() == set(catalog.platform_names)
    for name, phrasing in phrasings.items():
        check_phrasing(phrasing, catalog.spec(name).tools)


def test_a_phrasing_of_an_unknown_platform_is_refused(kopa, tmp_path):
    (tmp_path / "words.yaml").write_text("format: 1\nplatform: ECOS\nterms: []\ntools: {}\n")
    result = kopa("edge", "tasks", *SMALL, "--phrasing", tmp_path / "words.yaml", "--out", tmp_path / "tasks.jsonl")
    assert "unknown platform 'ECOS'" in result.stderr


@pytest.mark.slow
def test_a_seed_gives_the_same_tasks_with_any_number_of_workers(draw):
    alone = draw(*SMALL)
    assert len(alone) == 12
    assert draw(*SMALL, "--workers", 2) == alone


@pytest.mark.slow
def test_unworded_shapes_are_scenarios_that_a_person_can_finish(kopa, tmp_path):
    shapes, out = tmp_path / "shapes.yaml", tmp_path / "tasks.jsonl"
    assert (
        kopa("edge", "tasks", "--platform", "hrdk", "--count", 3, "--unworded", "--scenarios-out", shapes).exit_code
        == 0
    )
    shapes.write_text(shapes.read_text("utf-8").replace("요?", "요? 말해 줘").replace("주세요.", "말해 줘"), "utf-8")
    assert kopa("tasks", "build", "--scenarios", shapes, "--per-scenario", 2, "--pool", 2, "--out", out).exit_code == 0
    assert len({task.scenario for task in load_tasks(out)}) == 3
    assert any("말해 줘" in task.question for task in load_tasks(out))


@pytest.mark.slow
def test_the_options_and_the_exclusions_hold(draw, tmp_path):
    flags = ["--platform", "ex", "--count", 12, "--pattern", "drv", "--cardinality", "6-100", "--depth", 1]
    first = draw(*flags, "--distractors", 1, "--writes", 0, name="first.jsonl")
    assert {(task.pattern, task.level, task.platforms, task.writes) for task in first if not task.proof} == {
        ("DRV", "6-100", ("ex",), ())
    }
    for task in (task for task in first if not task.proof):
        used = {call.tool for call in task.golden} | {"evaluate_expression"}
        assert len(set(task.tools) - used) == 1
        assert len(task.junctions) <= 2

    earlier = tmp_path / "first.jsonl"
    second = draw(*flags, "--apart-from", earlier, "--avoid-edges-of", earlier, "--tag-against", earlier, "--writes", 1)
    assert all(task.writes for task in second)
    assert {link for task in first for link in links_of(task)}.isdisjoint(set().union(*map(links_of, second)))
    assert {task.tags for task in second if task.junctions} == {("new-edges",)}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--platform", "nowhere"], "unknown platform 'nowhere'"),
        (["--platform", "ecos", "--without", "ecos"], "leaves no platform"),
        (["--platform", "ecos", "--pattern", "SEQ", "--cardinality", ">1000"], "only DRV and MIXED"),
        (["--platform", "ecos", "--pattern", "FAN", "--depth", 0], "was not written"),
        (["--graph", "missing.json"], "missing.json"),
        (["--graph", "tasks.jsonl"], "would overwrite the graph"),
        (["--backend", "live"], "kopa edge graph"),
        (["--model", "m"], "go together"),
        (["--asking", 0.1, "--declining", 0.5], "add up to more than 1"),
        (["--unworded"], "needs --scenarios-out"),
        (["--platform", "ecos", "--phrasing", "mine.yaml"], "list_statistic_tables names NOPE"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost(kopa, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    Path("tasks.jsonl").write_text('{"plan": "kept"}')
    phrasing = "format: 1\nplatform: ecos\ntools: {list_statistic_tables: {noun: 표, one: '{NOPE}'}}"
    Path("mine.yaml").write_text(phrasing, encoding="utf-8")
    result = kopa("edge", "tasks", "--count", 3, *flags)
    assert result.exit_code == 1
    assert message in result.stderr
    assert Path("tasks.jsonl").read_text() == '{"plan": "kept"}'


@pytest.mark.slow
def test_an_imported_service_yields_tasks_from_its_labels_alone(kopa, draw, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    live = ["--specs", "books.yaml", "--backend", "live"]
    with bookshop.serving(tmp_path, monkeypatch) as document:
        assert kopa("tools", "import", document, "--out", "books.yaml").exit_code == 0
        assert kopa("edge", "graph", *live, "--rounds", 2, "--paths", 20).exit_code == 0
        tasks = draw("--graph", "graph.json", *live, "--count", 16)
        assert_only_the_oracle_scores(kopa, "--tasks", "tasks.jsonl", *live)
    assert len(tasks) == 16
    assert_the_audit_sees_its_edges(kopa, "tasks.jsonl")
    assert set().union(*map(links_of, tasks)) == {("books_find_authors", "authorId", "books_list_books", "authorId")}
    assert not [task for task in tasks if re.search("[A-Za-z]", task.question)]

    codes = {author["authorName"]: author["authorId"] for author in bookshop.AUTHORS}
    checked = 0
    for task in tasks:
        names, question = re.findall(r"\w+(?= 작가)", task.question), task.question.partition(" 답은")[0]
        mean = re.fullmatch(r"\w+ 작가의 책에서 가격(은 평균 얼마인가요\?| 평균을 구해 주세요\.)", question)
        if (mean or (" 책의 평균 가격" in question and "원 이" not in question)) and not task.proof:
            means = [fmean(b["price"] for b in bookshop.BOOKS if b["authorId"] == codes[name]) for name in names]
            assert float(task.answer.value) == pytest.approx(means[0] if mean else abs(means[0] - means[1]), abs=1e-4)
            checked += 1
    assert checked >= 2


@pytest.mark.slow
def test_the_real_tables_yield_tasks(kopa, draw, korean_apis, tmp_path):
    real, graph = ["--backend", f"mirror:{tmp_path / 'real.sqlite'}"], tmp_path / "graph.json"
    assert (
        kopa("mirror", "load", korean_apis / "assembly" / "tables", "--mirror", tmp_path / "real.sqlite").exit_code == 0
    )
    assert kopa("edge", "graph", *real, "--rounds", 3, "--paths", 100, "--out", graph).exit_code == 0
    tasks = draw("--graph", graph, *real, "--count", 20)
    assert len(tasks) == 20
    assert any(task.junctions for task in tasks)
    assert_only_the_oracle_scores(kopa, "--tasks", tmp_path / "tasks.jsonl", *real)
    assert_the_audit_sees_its_edges(kopa, tmp_path / "tasks.jsonl")
