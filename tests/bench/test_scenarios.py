"""Every benchmark scenario in two worlds other than the shipped one. Select a domain with `-k law-`."""

import pytest

from kopa_env.authoring.build import TaskBuilder
from kopa_env.authoring.scenario import load_scenarios
from kopa_env.env.arena import Arena
from kopa_env.env.backends import open_registry
from kopa_policies import play_scripted
from second_route import confirm


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario", load_scenarios(["bench"]), ids=lambda scenario: f"{scenario.domain}-{scenario.name}"
)
@pytest.mark.parametrize("seed", [2, 3])
def test_it_grounds_and_both_routes_agree(scenario, seed):
    harvest = TaskBuilder(open_registry("sandbox", seed, ())).build(scenario, count=2, pool=2)
    assert harvest.tasks, harvest.why()
    for task in harvest.tasks:
        confirm(task)
        assert play_scripted("oracle", Arena([task]).start(task.id)).score.action == 1
