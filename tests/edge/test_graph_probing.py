"""What execution keeps and prunes, on an API whose traps are known."""

import itertools
from dataclasses import replace

import pytest

from edge import traps
from edge.traps import failing, learnt, named, usable, watched
from kopa_env.edge.graph import Edge, GraphConfig
from kopa_env.edge.graph.drift import recheck
from kopa_env.edge.graph.thompson import belief, probe, update
from kopa_env.edge.graph.trials import Outcome, Trial


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    return traps.make_registry(tmp_path_factory.mktemp("traps"))


@pytest.fixture(scope="module")
def graph(registry):
    return learnt(registry)


@pytest.mark.parametrize(("seed", "fault_rate"), [(0, 0), (1, 0.1), (2, 0.3)])
def test_the_true_edges_are_usable_and_every_trap_is_pruned(registry, seed, fault_rate):
    graph = learnt(registry, seed=seed, fault_rate=fault_rate)
    assert usable(graph) == traps.TRUE
    pruned = {edge.name for edge in graph.edges if edge.pruned}
    assert pruned >= {traps.IGNORED, traps.COLLISION, traps.SUBSTRING, traps.HOMONYM}
    assert any(edge.environmental for edge in graph.edges) == bool(fault_rate)


def test_the_papers_rule_keeps_what_merely_answers(registry):
    graph = learnt(registry, rounds=20, rule="paper")
    assert usable(graph) >= {traps.IGNORED, traps.COLLISION, traps.SUBSTRING}
    assert named(graph)[traps.HOMONYM].pruned
    assert not any(edge.semantic for edge in graph.edges)


def test_each_required_input_has_a_stated_origin(graph):
    sales, slip = named(graph)[traps.SALES], named(graph)[traps.SLIP]
    assert (sales.bindings, sales.inherited, sales.proposed) == ({"STORE": "shopCd"}, {"zone": "area"}, ["from"])
    assert (slip.bindings, slip.inherited, slip.proposed) == ({"slip": "slip", "till": "till"}, {}, [])


def test_the_saved_evidence_can_be_replayed(registry, graph):
    def records(tool, args):
        return registry.backend.call(registry.tool(tool), args).records()

    for edge in graph.usable():
        assert edge.examples
        for example in edge.examples:
            assert any(example.values.items() <= row.items() for row in records(edge.source, example.source_args))
            assert {p: example.target_args[p] for p in edge.bindings} == {
                param: example.values[name] for param, name in edge.bindings.items()
            }
            assert records(edge.target, example.target_args)
    assert graph.tools["t_slip"].arguments
    assert all(records(tool, args) for tool, node in graph.tools.items() for args in node.arguments)


def test_calls_are_counted_and_ask_for_one_allowed_page(registry):
    seen = watched(registry)
    graph = learnt(seen, rounds=1)
    assert graph.calls == len(seen.backend.calls)
    assert {window.size for *_, window in seen.backend.calls} == {20}
    assert {window.offset for tool, _, window in seen.backend.calls if tool == "t_shops"} == {0, 20, 40}
    assert not [args for tool, args, _ in seen.backend.calls if tool == "t_parcels"]  # none fits its pattern


@pytest.mark.parametrize("error_class", ["transient", "quota", "auth", "blocked", "miss"])
def test_outages_alone_prune_nothing(registry, error_class):
    edge = named(learnt(watched(registry, failing("t_owner", error_class))))[traps.OWNER]
    assert edge.environmental == edge.trials > 10
    assert (edge.pruned, edge.beta) == (False, pytest.approx(1 + 2 * (1 - edge.prior)))


def test_under_the_papers_rule_they_do(registry):
    assert named(learnt(watched(registry, failing("t_owner", "transient")), rounds=20, rule="paper"))[
        traps.OWNER
    ].pruned


def test_a_tool_that_is_down_does_not_starve_its_neighbours(registry):
    graph = learnt(watched(registry, failing("t_notices", "transient")), rounds=1, explore=0)
    assert [edge.name for edge in graph.edges if not edge.trials] == []


def test_a_tool_that_is_out_of_quota_is_asked_once(registry):
    seen = watched(registry, failing("t_owner", "quota"))
    learnt(seen)
    assert [tool for tool, *_ in seen.backend.calls].count("t_owner") == 1


def test_a_reading_that_changes_by_itself_does_not_pass_for_a_working_filter(registry):
    clock = itertools.count()
    ticking = watched(registry, lambda tool, _, r: replace(r, rows=[(str(next(clock)),)]) if tool == "t_notices" else r)
    graph = learnt(ticking)
    assert named(graph)[traps.IGNORED].successes
    assert usable(graph) == traps.TRUE


def test_nor_does_an_argument_that_is_only_copied_into_the_rows(registry):
    def echo(tool, args, result):
        return replace(result, rows=[(args.get("shopCd", "-"),)]) if tool == "t_notices" else result

    assert named(learnt(watched(registry, echo)))[traps.IGNORED].pruned


def weak_edge():
    return Edge(source="a", target="b", bindings={"p": "f"}, prior=0.3, alpha=1.6, beta=2.4)


@pytest.mark.parametrize(
    ("outcome", "alpha", "beta", "pruned"),
    [
        (Outcome.UNCHECKED, 3.6, 2.4, False),
        (Outcome.MALFORMED, 1.6, 5.4, True),
        (Outcome.REFUSED, 1.6, 4.4, True),
        (Outcome.OUTAGE, 1.6, 4.0, True),
        (Outcome.LIMIT, 1.6, 2.6, True),
        (Outcome.UNTRIED, 1.6, 2.4, False),
    ],
)
def test_the_papers_updates(outcome, alpha, beta, pruned):
    edge = weak_edge()
    update(Trial(edge, outcome), GraphConfig(rule="paper"))
    assert not edge.pruned  # one trial is never enough
    update(Trial(edge, outcome), GraphConfig(rule="paper"))
    assert (edge.alpha, edge.beta, edge.pruned) == (pytest.approx(alpha), pytest.approx(beta), pruned)


def test_belief_is_the_upper_tail():
    # Beta(2, 1) has the density 2x, and Beta(1, 3) has 3(1 - x)².
    assert belief(weak_edge().model_copy(update={"alpha": 2, "beta": 1})) == pytest.approx(0.75)
    assert belief(weak_edge().model_copy(update={"alpha": 1, "beta": 3})) == pytest.approx(0.125)


def test_a_budget_is_never_passed_and_a_higher_one_leads_to_the_same_edges(registry, graph):
    seen = watched(registry)
    resumed = learnt(registry, rounds=0)
    for budget in (0, 7, 150):
        assert not probe(resumed, traps.service(seen, max_calls=budget), 4)
        assert resumed.calls == len(seen.backend.calls) == budget
    assert probe(resumed, traps.service(seen), 4)
    assert (resumed.edges, resumed.tools) == (graph.edges, graph.tools)


def findings(graph, registry, **given):
    found = recheck(graph, traps.service(registry, **given), fault_rate=0.1)
    return {one.edge.name: (one.status, one.reason) for one in found if one.status != "holds"}


def test_a_recheck_finds_no_drift_where_there_is_none(registry, graph):
    before = graph.model_copy(deep=True)
    assert findings(graph, registry) == {}
    assert graph == before


def test_a_recheck_lists_each_kind_of_drift(registry, graph, tmp_path):
    def changed(old, new):
        assert old in traps.SPEC
        return traps.make_registry(tmp_path / str(len(list(tmp_path.iterdir()))), traps.SPEC.replace(old, new))

    ignoring = changed("주인코드, required: true", "주인코드, required: true, match: ignored")
    assert findings(graph, ignoring) == {traps.OWNER: ("drifted", Outcome.IGNORED.value)}
    assert findings(graph, changed(", ownerId: 대표주인코드", "")) == {
        traps.OWNER: ("drifted", "t_shops has no field ownerId")
    }
    assert findings(graph, changed("name: t_owner", "name: t_boss")) == {traps.OWNER: ("drifted", "t_owner is gone")}
    assert findings(graph, watched(registry, failing("t_owner", None))) == {
        traps.OWNER: ("drifted", Outcome.EMPTY.value)
    }

    def respelt(tool, args, result):
        return replace(result, rows=[(*row[:3], row[3][1:]) for row in result.rows]) if tool == "t_shops" else result

    assert findings(graph, watched(registry, respelt)) == {traps.OWNER: ("drifted", Outcome.EMPTY.value)}


def test_a_recheck_takes_neither_an_outage_nor_a_spent_budget_for_drift(registry, graph):
    down = watched(registry, failing("t_owner", "transient"))
    assert findings(graph, down) == {traps.OWNER: ("unchecked", Outcome.OUTAGE.value)}
    assert findings(graph, registry, max_calls=0) == dict.fromkeys(
        traps.TRUE, ("unchecked", "the call budget is spent")
    )
