"""Summaries and comparisons of runs whose outcomes are chosen, against figures worked out on paper."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kopa_env.support.errors import KopaError
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.evaluation.comparison import compare
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import labels, summarise
from kopa_launch.reporting.page import render
from outcomes import run_of


def test_each_estimate_is_a_mean_over_tasks():
    found = summarise(run_of("++-+", "+-?-", "???+"))
    expected = {
        "episodes": 12,
        "invalid": 4,
        "pass_at_1": (3 / 4 + 1 / 4 + 1 / 4) / 3,
        "pass_at_1_invalid_as_failures": (3 / 4 + 1 / 4 + 1 / 4) / 3,
        "pass_at_k": (1 + 1 / 2 + 1 / 2) / 3,
        "pass_hat_k": (3 / 6 + 0 + 0) / 3,
        "environment": None,
        "action": (0.6 + 0.2 + 0.2) / 3,
        "action_ungated": (0.65 + 0.3 + 0.2) / 3,
        "mean_tokens": 10,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert (found["tasks_counted"]["pass_at_1"], found["tasks_counted"]["environment"]) == (3, 0)
    assert found["by_seed"] == pytest.approx({"0": 1.5 / 3, "1": 1 / 3})


@st.composite
def outcomes_and_what_an_outage_leaves(draw):
    whole = draw(st.lists(st.text("+-", min_size=4, max_size=4), min_size=7, max_size=7))
    left = ["".join(draw(st.sampled_from([mark, mark, "?", "."])) for mark in marks) for marks in whole[1:]]
    return run_of(*whole), run_of(whole[0], *left)


@settings(max_examples=25)
@given(outcomes_and_what_an_outage_leaves(), outcomes_and_what_an_outage_leaves())
def test_episodes_without_a_score_raise_no_figure_and_support_no_claim(a, b):
    whole, left = map(summarise, a)
    groups = [(whole, left), *zip(whole["by_domain"].values(), left["by_domain"].values(), strict=True)]
    assert all((ours[name] or 0) <= (true[name] or 0) + 1e-9 for true, ours in groups for name in labels(2))
    low, high = left["intervals"]["pass_at_1"]
    assert low <= whole["pass_at_1"] <= high

    true, ours = (compare(*pair) for pair in zip(a, b, strict=True))
    assert min(0, true["difference"]) - 1e-9 <= ours["difference"] <= max(0, true["difference"]) + 1e-9
    assert ours["interval"][0] <= true["difference"] <= ours["interval"][1]
    assert ours["wins"] <= true["wins"] and ours["losses"] <= true["losses"]


def test_an_outage_in_one_run_is_no_win_for_either():
    half, voided, right = (run_of(*[marks] * 145) for marks in ("+-", "+?", "++"))
    for other in (half, right):
        found = compare(other, voided)
        assert (found["difference"], found["different"], found["equivalence"]["equivalent"]) == (0, False, False)
        assert found["unscored"] == {"a": 0, "b": 145}
    assert compare(voided, run_of(*["--"] * 145))["different"]
    assert "145 of 290 episodes have no score (145 invalid)" in render(voided, summarise(voided))


def test_tasks_of_one_scenario_count_as_one_draw():
    few, many = (run_of(*["++", "--", "++"] * copies, scenarios=3) for copies in (1, 20))
    assert summarise(many)["intervals"]["action"] == pytest.approx(summarise(few)["intervals"]["action"])
    assert summarise(many)["by_domain"]["law"]["intervals"]["pass_at_1"][0] < 0.2
    found = compare(many, run_of(*["--"] * 60, scenarios=3))
    assert (found["wins"], found["p_value"]) == (40, 0.5)
    assert found["interval"][0] < 0


def test_the_breakdowns():
    found = summarise(run_of("++", "+-", "--"))
    rates = {
        name: [(group, figures["pass_at_1"]) for group, figures in found[f"by_{name}"].items()]
        for name in ("domain", "platform", "pattern", "cardinality", "held_out", "tag")
    }
    assert rates == {
        "domain": [("finance", 0.75), ("law", 0)],
        "platform": [("kdic", 0.75), ("law", 0), ("opendart", 1)],
        "pattern": [("DRV", 0.25), ("SEQ", 1)],
        "cardinality": [("1", 1), ("6-100", 0), (">1000", 0.5)],
        "held_out": [("held out", 1), ("others", 0.25)],
        "tag": [("new", 0)],
    }


def test_rollouts_that_agree_do_not_narrow_the_interval():
    once, often = (summarise(run_of(*["+" * k, "-" * k] * 5, k=k)) for k in (1, 8))
    assert once["intervals"]["pass_at_1"] == often["intervals"]["pass_at_1"]


def test_a_comparison_is_paired():
    found = compare(run_of(*["++"] * 6, "+-", "--"), run_of(*["+-"] * 6, "+-", "--", helpers=False))
    assert (found["tasks"], found["wins"], found["losses"]) == (8, 6, 0)
    assert (found["difference"], found["p_value"]) == pytest.approx((3 / 8, 2 / 2**6))
    assert found["different"] and not found["equivalence"]["equivalent"]
    assert found["by_domain"]["law"]["difference"] == 0.5
    assert found["notes"] == ["helpers differs: True in A, False in B"]


def test_a_comparison_says_what_else_differs():
    a = run_of("++", "+-")
    changes = {"prompt_fingerprint": "p" * 64, "rendering_fingerprint": "r" * 64, "versions": {"kopa": "9"}}
    longer = [task.model_copy(update={"tokens": task.tokens + 1}) for task in a.tasks]
    assert compare(a, a)["notes"] == []
    assert compare(a, EvalRun(a.manifest.model_copy(update=changes), longer, a.records))["notes"] == [
        f"prompt fingerprint differs: not recorded in A, {'p' * 16} in B",
        f"rendering fingerprint differs: not recorded in A, {'r' * 16} in B",
        "kopa differs: 0.1.0 in A, 9 in B",
    ]


def test_runs_on_different_tasks_are_refused_unless_one_is_a_sample():
    whole = run_of("++", "+-", "--")
    first, last = (EvalRun(whole.manifest, whole.tasks[n : n + 2], whole.records[2 * n : 2 * n + 4]) for n in (0, 1))
    assert compare(whole, first)["tasks"] == 2
    assert "1 of the 3 tasks of A have no pair and are left out" in compare(whole, first)["notes"]
    with pytest.raises(KopaError, match="different tasks: A has 2, B has 2, and they share 1"):
        compare(first, last)


@pytest.mark.parametrize(("tasks", "equivalent"), [(10, False), (145, True)])
def test_equal_scores_are_a_match_only_on_enough_tasks(tasks, equivalent):
    found = compare(*[run_of(*["+-"] * tasks)] * 2)
    assert (found["p_value"], found["equivalence"]["equivalent"]) == (1, equivalent)


def test_runs_that_cannot_be_paired_are_refused():
    a, b = run_of("++"), run_of("??")
    with pytest.raises(KopaError, match="nothing to pair"):
        compare(a, b)
    with pytest.raises(KopaError, match="task 0 is not the same"):
        compare(a, EvalRun(a.manifest, [a.tasks[0].model_copy(update={"source": "live"})], a.records))
    with pytest.raises(KopaError, match="margin"):
        compare(a, a, margin=5)


def test_the_command(kopa, few, tmp_path):
    for name in ("oracle", "silent"):
        kopa("eval", "--policy", name, "--tasks", few, "--out", tmp_path / name)
    runs = tmp_path / "silent", tmp_path / "oracle"
    found = json.loads(kopa("compare", *runs, "--json").stdout)
    assert (found["difference"], found["p_value"]) == (-1, 1)  # The four tasks are of one scenario.
    assert "A difference in pass@1: not shown (p = 1)" in kopa("compare", *runs).output


@pytest.mark.slow
def test_each_kind_has_its_own_score_and_causes(kopa, tmp_path):
    hard = sorted(load_tasks("hard"), key=lambda task: task.tokens)
    kinds = ("asking", "declining")
    save_tasks([next(t for t in hard if t.kinds == ("search", kind)) for kind in kinds], tmp_path / "tasks.jsonl")
    printed = kopa("eval", "--policy=never-ask", "--tasks", tmp_path / "tasks.jsonl", "--out", tmp_path / "a").stdout
    assert "did not ask 1" in printed
    for mode, searched in (("search", {"search": (0, {"needless_decline": 1, "unproven_decline": 1})}), ("listed", {})):
        out = tmp_path / mode
        kopa("eval", "--policy=always-decline", "--tasks", tmp_path / "tasks.jsonl", "--tools", mode, "--out", out)
        by_kind = json.loads((out / "summary.json").read_text("utf-8"))["by_kind"]
        assert {kind: (each["pass_at_1"], each["causes"]) for kind, each in by_kind.items()} == searched | {
            "asking": (0, {"needless_decline": 1}),
            "declining": (0, {"unproven_decline": 1}),
        }
        kopa("report", out)
        assert "<td>declining</td><td>declined too soon 1</td>" in (out / "report.html").read_text("utf-8")
