"""The fuzzers' checks hold on their seeds, and on what fuzzing once found."""

import pytest

from fuzz.targets import TARGETS
from kopa_env.support.errors import CallError
from kopa_env.tools.calculator import evaluate


@pytest.mark.parametrize("name", TARGETS)
def test_the_checks_hold_on_the_seeds(name):
    seeds = TARGETS[name].seeds()
    assert seeds
    for choice, seed in seeds:
        TARGETS[name].check(choice, seed)


@pytest.mark.parametrize("expression", ["2" * 150, "1e99", "max(1e99, 1)"])
def test_a_literal_is_held_to_the_range_of_a_result(expression):
    with pytest.raises(CallError, match="너무 크"):
        evaluate(expression)
