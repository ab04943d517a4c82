"""`kopa edge graph`, on the sandbox, a mirror and a service on loopback."""

import json
import os
import subprocess
import sys
import time

import networkx as nx
import pytest

import bookshop
from kopa_env.catalog import Catalog
from kopa_env.edge.graph import load_graph
from kopa_env.sandbox.links import true_links
from kopa_env.support.errors import KopaError

SMALL = ("edge", "graph", "--platform", "ecos", "--paths", 40)


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def report(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def names(path="graph.json"):
    return {edge.name for edge in load_graph(path).usable()}


@pytest.mark.slow
def test_a_platform_is_learnt_under_faults(kopa):
    figures = report(kopa("edge", "graph", "--platform", "law", "--rounds", 3, "--fault-rate", 0.1, "--json"))
    graph, links = load_graph("graph.json"), true_links(Catalog())
    assert (figures["paths"], figures["usable"]) == (1500, len(graph.usable()))
    assert figures["execution_rate"]["pruned"] < figures["execution_rate"]["kept"]

    def precision(edges):
        true = [e for e in edges if all(((e.source, f), (e.target, p)) in links for p, f in e.bindings.items())]
        return len(true) / len(edges)

    assert precision(graph.edges) < 0.5 and precision(graph.usable()) > 0.8
    assert "search_precedents.판례일련번호 → get_precedent.ID" in names()
    assert "search_ordinances.자치법규일련번호 → get_statute.MST" not in names()


@pytest.mark.slow
def test_a_killed_run_goes_on_to_the_same_graph(kopa, tmp_path):
    args = [*map(str, SMALL), "--fault-rate", "0.1", "--out", "killed.json"]
    command = [sys.executable, "-m", "kopa_launch", *args, "--rounds", "100000"]
    killed = tmp_path / "killed.json"
    # Another hash seed, so that any dependence on the order of a set shows.
    with subprocess.Popen(command, env=os.environ | {"PYTHONHASHSEED": "7"}) as process:
        try:
            while process.poll() is None and not (killed.exists() and load_graph(killed).rounds >= 2):
                time.sleep(0.01)
            assert "another run is writing" in kopa(*args).output
        finally:
            process.kill()
    rounds = load_graph(killed).rounds + 2
    assert kopa(*args, "--rounds", rounds).exit_code == 0
    kopa(*SMALL, "--fault-rate", 0.1, "--rounds", rounds)
    kopa(*SMALL, "--fault-rate", 0.1, "--rounds", rounds, "--seed", 1, "--out", "other.json")
    assert killed.read_bytes() == (tmp_path / "graph.json").read_bytes()
    assert load_graph(killed).edges != load_graph("other.json").edges


def test_the_budget_spans_runs(kopa):
    first = kopa(*SMALL, "--max-calls", 30)
    assert "budget of 30 calls is spent" in first.output
    figures = report(kopa(*SMALL, "--max-calls", 45, "--json"))
    assert (figures["calls"], figures["finished"]) == (45, False)


def test_graphml_holds_the_evidence(kopa):
    assert kopa(*SMALL, "--rounds", 3, "--graphml", "graph.graphml").exit_code == 0
    graph, network = load_graph("graph.json"), nx.read_graphml("graph.graphml", force_multigraph=True)
    assert set(network) == set(graph.tools)
    read = [(u, v, json.loads(d["bindings"]), d["alpha"], d["semantic"]) for u, v, d in network.edges(data=True)]
    assert sorted(read, key=str) == sorted(
        ((e.source, e.target, e.bindings, e.alpha, e.semantic) for e in graph.edges), key=str
    )
    assert sum(usable for *_, usable in network.edges(data="usable")) == len(graph.usable()) > 0


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("--seed", 1), "begun with seed 0, not 1"),
        (("--rule", "paper"), "begun with rule control, not paper"),
        (("--platform", "kdic"), "begun with other tools"),
        (("--platform", "ecoss"), "unknown platform 'ecoss'"),
        (("--fault-rate", "nan"), "fault"),
        (("--model", "m"), "--model and --model-url go together"),
        (("--graphml", "graph.json"), "would overwrite the graph"),
        (("--recheck", "absent.json"), "absent.json: No such file"),
    ],
)
def test_bad_input_is_named_and_the_saved_graph_is_kept(kopa, tmp_path, args, message):
    kopa(*SMALL, "--rounds", 1)
    before = (tmp_path / "graph.json").read_bytes()
    result = kopa(*SMALL, *args)
    assert result.exit_code != 0 and message in result.output
    assert (tmp_path / "graph.json").read_bytes() == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("my notes", "not valid JSON"),
        ("[]", "not a graph"),
        ('{"format": 2, "edges": []}', "graph format 2"),
        ('{"format": 1, "edges": []}', "source: Field required"),
        (
            '{"format": 1, "source": "live", "edges": [{"source": "a", "target": "b", "bindings": {"p": "f"},'
            ' "prior": 1, "alpha": 1, "beta": 1}]}',
            "an edge names a",
        ),
        (
            '{"format": 1, "source": "live", "edges": [{"source": "a", "target": "b", "bindings": {}}]}',
            "edges.0.bindings",
        ),
    ],
)
def test_a_file_that_is_no_graph_is_neither_read_nor_overwritten(kopa, tmp_path, text, message):
    path = tmp_path / "graph.json"
    path.write_text(text)
    with pytest.raises(KopaError, match=message):
        load_graph(path)
    assert message in kopa(*SMALL).output
    assert path.read_text() == text


def test_tools_that_share_nothing_are_reported(kopa, tmp_path):
    (tmp_path / "one.yaml").write_text(
        "format: 1\nplatform: {name: one, title: x, base_url: 'http://127.0.0.1', dialect: rest}\n"
        "tools: [{name: only, operation: x, description: x, attested: imported, wire: {}}]"
    )
    assert "no field of one resembles" in kopa("edge", "graph", "--specs", "one.yaml", "--backend", "cached").output
    assert "sandbox:0 has no data for one" in kopa("edge", "graph", "--specs", "one.yaml").output


def test_an_imported_service_is_learnt_and_rechecked_over_the_wire(kopa, tmp_path, monkeypatch):
    with bookshop.serving(tmp_path, monkeypatch) as document:
        kopa("tools", "import", document, "--out", "books.yaml")
        live = ("edge", "graph", "--specs", "books.yaml", "--json", "--backend")
        with monkeypatch.context() as keyless:
            keyless.delenv("KOPA_BOOKS_KEY")
            assert "set KOPA_BOOKS_KEY" in kopa(*live, "live", "--paths", 20).output
        assert report(kopa(*live, "live", "--rounds", 1, "--paths", 20))["source"] == "live"
        edge = "books_find_authors.authorId → books_list_books.authorId"
        assert names() == {edge}
        assert bookshop.KEY not in (tmp_path / "graph.json").read_text()

        assert report(kopa(*live, "live:first.sqlite", "--recheck"))["drifted"] == []
        monkeypatch.setattr(bookshop, "BOOKS", [])
        assert report(kopa(*live, "live", "--recheck"))["from_cache"] > 0
        drifted = kopa(*live, "live:second.sqlite", "--recheck", "graph.json")
        assert drifted.exit_code == 1
        assert json.loads(drifted.stdout)["drifted"] == [
            {"edge": edge, "reason": "the target has no rows for the value"}
        ]


def test_a_mirror_is_learnt_though_it_lacks_the_term_that_the_hints_name(kopa):
    assert "예: 21" in Catalog().tool("search_bills").params["AGE"].hint
    pull = ("mirror", "pull", "search_bills", "search_vote_tallies", "--args", '{"AGE": 22}', "--backend", "sandbox")
    assert kopa(*pull, "--mirror", "real.sqlite").exit_code == 0
    figures = report(kopa("edge", "graph", "--backend", "mirror:real.sqlite", "--rounds", 1, "--paths", 100, "--json"))
    assert figures["tools_that_answered"] == 2
    assert "search_vote_tallies.BILL_ID → search_bills.BILL_ID" in names()


@pytest.mark.slow
def test_a_mirror_of_real_tables_is_learnt(kopa, korean_apis):
    assert kopa("mirror", "load", korean_apis / "seoul" / "tables", "--mirror", "real.sqlite").exit_code == 0
    figures = report(kopa("edge", "graph", "--backend", "mirror:real.sqlite", "--rounds", 2, "--json"))
    graph = load_graph("graph.json")
    assert figures["source"].startswith("mirror:") and {node.platform for node in graph.tools.values()} == {"seoul"}
    links = true_links(Catalog())
    true = [e for e in graph.usable() if all(((e.source, f), (e.target, p)) in links for p, f in e.bindings.items())]
    assert len(true) >= max(3, 0.9 * len(graph.usable()))
