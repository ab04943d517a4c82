"""What the shipped sets promise."""

import json
from collections import Counter

import pytest
from kopa_env.edge.synthesis.corpus import MIX

from kopa_env import load_tasks
from kopa_env.edge.audit import NOVELTY, overlap, variety
from kopa_env.tasks.statistics import describe

WITHHELD = {"seoul", "opendart", "krx"}


def test_train_has_the_papers_size_and_mix_and_is_varied():
    train = load_tasks("train")
    figures = describe(train) | variety(train)
    assert len(train) >= sum(MIX.values())
    for pattern, number in MIX.items():
        assert figures["by_pattern"][pattern] / len(train) == pytest.approx(number / sum(MIX.values()), abs=0.02)
    assert len(figures["by_domain"]) == 6
    assert min(*figures["by_domain"].values(), *figures["by_cardinality"].values()) >= 100
    assert figures["one_to_many_share"] >= 0.75
    assert figures["api_tools"] >= 120
    assert figures["chains"] >= 100
    assert figures["largest_chain_share"] <= 0.03
    assert 0.08 <= figures["with_writes"] / len(train) <= 0.12


def test_train_has_all_seven_reductions_before_a_hand_over():
    found = set()
    for task in load_tasks("train"):
        handed = {
            reference.name for step in task.plan.steps if hasattr(step, "call") for reference in step.references()
        }
        for step in (step for step in task.plan.steps if step.id in handed and hasattr(step, "query")):
            found |= {"mode" if step.group_by else "max" if name[0] == "-" else "min" for name in step.sort}
            found |= {"since" if "-" in task.plan.given[v[1:-1]][1:] and op == ">=" else op for _, op, v in step.where}
    assert found == {"max", "min", ">=", "<=", "=", "since", "mode"}


def test_train_is_kept_apart_from_the_benchmark(kopa):
    assert WITHHELD.isdisjoint(describe(load_tasks("train"))["by_platform"])
    figures = json.loads(kopa("edge", "audit", "--json").stdout)
    assert (figures["questions"]["shared"], figures["edges"]["shared"]) == (0, 0)
    assert figures["tools"]["shared"] > 0


def test_val_and_heldout_are_in_the_other_world_and_ask_new_questions():
    train, val, heldout, bench = map(load_tasks, ("train", "val", "heldout", "bench"))
    assert [{task.source for task in tasks} for tasks in (train, val, heldout)] == [{"sandbox:0"}, *[{"sandbox:1"}] * 2]
    assert len(val) == 200
    assert len(heldout) >= 1000
    assert overlap(val, [*train, *bench])["questions"]["shared"] == 0
    assert overlap(heldout, [*train, *val, *bench])["questions"]["shared"] == 0
    tags = Counter(task.tags for task in heldout)
    assert tags.keys() == {(tag,) for tag in NOVELTY}
    assert min(tags.values()) >= 100
    assert all(bool(WITHHELD & {*task.platforms}) == (task.tags == ("new-platforms",)) for task in heldout)
