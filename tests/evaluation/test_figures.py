"""Summaries and comparisons of runs whose outcomes are chosen, against figures worked out on paper."""

import json

import pytest

from kopa_env.errors import KopaError
from kopa_env.tasks.sets import load_tasks
from kopa_launch.evaluation.comparison import compare
from kopa_launch.evaluation.config import Config, Manifest, PolicyConfig
from kopa_launch.evaluation.records import Record
from kopa_launch.evaluation.store import Run
from kopa_launch.evaluation.summary import summarise
from kopa_rewards import Score, Trace

TRAITS = [
    {"domain": "finance", "platforms": ("opendart", "kdic"), "pattern": "SEQ", "cardinality": 1},
    {"domain": "finance", "platforms": ("kdic",), "pattern": "DRV", "cardinality": 2000},
    {"domain": "law", "platforms": ("law",), "pattern": "DRV", "cardinality": 6, "tags": ("new",)},
]


def run_of(*outcomes, k=2, **config):
    """A string for each task, with a mark for each episode: + passed, - failed, ? invalid."""
    model = load_tasks("val")[0]
    tasks = [model.model_copy(update={"id": str(at), **TRAITS[at % 3]}) for at in range(len(outcomes))]
    records = []
    for task, marks in zip(tasks, outcomes, strict=True):
        for at, mark in enumerate(marks):
            passed, valid = mark == "+", mark != "?"
            score = Score(passed, float(passed), None, 0.8 * passed, 0.8 if passed else 0.2, ())
            trace = Trace(task.id, (), "answer" if valid else "outage")
            place = {"task_id": task.id, "seed": at // k, "rollout": at % k}
            records.append(
                Record(format=1, **place, valid=valid, score=score, tokens=10 + 990 * (not valid), trace=trace)
            )
    seeds = tuple(range(len(outcomes[0]) // k))
    config = Config(policy=PolicyConfig(name="p"), tasks="t", rollouts=k, seeds=seeds, **config)
    manifest = Manifest(format=1, config=config, fingerprint="", source="live", versions={"kopa": "0.1.0"})
    return Run(manifest, tasks, records)


def test_each_estimate_is_a_mean_over_tasks():
    found = summarise(run_of("++-+", "+-?-", "???+"))
    expected = {
        "episodes": 12,
        "invalid": 4,
        "pass_at_1": (3 / 4 + 1 / 3 + 1) / 3,
        "pass_at_1_invalid_as_failures": (3 / 4 + 1 / 4 + 1 / 4) / 3,
        "pass_at_k": (1 + 2 / 3) / 2,  # The last task has too few valid episodes to count.
        "pass_hat_k": (3 / 6 + 0) / 2,
        "environment": None,
        "action": (0.6 + 0.8 / 3 + 0.8) / 3,
        "action_ungated": (0.65 + 0.4 + 0.8) / 3,
        "mean_tokens": 10,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert (found["tasks_counted"]["pass_at_1"], found["tasks_counted"]["pass_at_k"]) == (3, 2)
    assert found["by_seed"] == pytest.approx({"0": 0.75, "1": 0.5})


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


def test_a_comparison_is_paired_and_leaves_out_what_has_no_pair():
    found = compare(run_of(*["++"] * 6, "+-", "??"), run_of(*["+-"] * 6, "+-", "++", helpers=False))
    assert (found["tasks"], found["wins"], found["losses"]) == (7, 6, 0)
    assert (found["difference"], found["p_value"]) == pytest.approx((3 / 7, 2 / 2**6))
    assert found["different"] and not found["equivalence"]["equivalent"]
    assert found["by_domain"]["law"]["difference"] == 0.5
    assert "helpers differs: True in A, False in B" in found["notes"]
    assert "1 of the 8 tasks of A have no pair and are left out" in found["notes"]


def test_a_comparison_says_what_else_differs():
    a = run_of("++", "+-")
    changes = {"prompt_fingerprint": "p" * 64, "rendering_fingerprint": "r" * 64, "versions": {"kopa": "9"}}
    longer = [task.model_copy(update={"tokens": task.tokens + 1}) for task in a.tasks]
    assert compare(a, a)["notes"] == []
    assert compare(a, Run(a.manifest.model_copy(update=changes), longer, a.records))["notes"] == [
        f"prompt fingerprint differs: not recorded in A, {'p' * 16} in B",
        f"rendering fingerprint differs: not recorded in A, {'r' * 16} in B",
        "kopa differs: 0.1.0 in A, 9 in B",
    ]


def test_runs_on_different_tasks_are_refused_unless_one_is_a_sample():
    whole = run_of("++", "+-", "--")
    first, last = (Run(whole.manifest, whole.tasks[n : n + 2], whole.records[2 * n : 2 * n + 4]) for n in (0, 1))
    assert compare(whole, first)["tasks"] == 2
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
        compare(a, Run(a.manifest, [a.tasks[0].model_copy(update={"source": "live"})], a.records))
    with pytest.raises(KopaError, match="margin"):
        compare(a, a, margin=5)


def test_the_command(kopa, few, tmp_path):
    for name in ("oracle", "silent"):
        kopa("eval", "--policy", name, "--tasks", few, "--out", tmp_path / name)
    runs = tmp_path / "silent", tmp_path / "oracle"
    found = json.loads(kopa("compare", *runs, "--json").stdout)
    assert (found["difference"], found["p_value"]) == (-1, 2 / 2**4)
    assert "A difference in pass@1: not shown (p = 0.125)" in kopa("compare", *runs).output
