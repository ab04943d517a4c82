import itertools
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from kopa_env.tasks.sets import NAMES, load_tasks
from kopa_launch.evaluation import estimators
from kopa_launch.evaluation.estimators import pass_all, pass_at
from launch.benchmarks import seed_intervals
from launch.benchmarks.intervals import RATES, Simulation, scenario_sizes


def with_a_scenario_for_each_task(estimator):
    return lambda values, *more: estimator([[value] for value in values], *more)


mean_interval = with_a_scenario_for_each_task(estimators.mean_interval)
difference_interval = with_a_scenario_for_each_task(estimators.difference_interval)
equivalence_p = with_a_scenario_for_each_task(estimators.equivalence_p)
sign_flip_p = with_a_scenario_for_each_task(estimators.sign_flip_p)


@pytest.mark.parametrize("trials", range(1, 8))
def test_pass_at_k_and_pass_hat_k_are_means_over_every_choice_of_k(trials):
    for successes, k in itertools.product(range(trials + 1), range(1, trials + 1)):
        choices = list(itertools.combinations([index < successes for index in range(trials)], k))
        assert pass_at(k, successes, trials) == pytest.approx(fmean(map(any, choices)))
        assert pass_all(k, successes, trials) == pytest.approx(fmean(map(all, choices)))


@pytest.mark.parametrize("successes", [0, 1, 45, 144, 145])
def test_with_one_rollout_the_interval_is_agresti_coull_with_students_quantile(successes):
    z = stats.norm.ppf(0.975)
    count = 145 + z**2
    centre = (successes + z**2 / 2) / count
    expected = np.clip(stats.t.interval(0.95, count - 1, centre, (centre * (1 - centre) / count) ** 0.5), 0, 1)
    assert mean_interval([1] * successes + [0] * (145 - successes)) == pytest.approx(expected)


def test_with_one_rollout_the_paired_interval_is_bonett_price():
    # 12 wins and 3 losses in 48: (13 - 4) / 50 = 0.18, and sqrt((0.26 + 0.08 - 0.18²) / 50) = 0.0784347.
    differences = [1] * 12 + [-1] * 3 + [0] * 33
    assert difference_interval(differences) == pytest.approx(stats.t.interval(0.95, 49, 0.18, 0.0784347), abs=1e-6)
    assert equivalence_p(differences, 0.3) == pytest.approx(stats.t.cdf(-0.12 / 0.0784347, 49), abs=1e-6)


@pytest.mark.parametrize(("wins", "losses"), [(1, 0), (6, 0), (12, 3), (20, 20), (31, 52)])
def test_with_one_rollout_the_p_value_is_mcnemars(wins, losses):
    expected = stats.binomtest(wins, wins + losses).pvalue
    assert sign_flip_p([1.0] * wins + [-1.0] * losses + [0.0] * 9) == pytest.approx(expected)


@given(st.lists(st.integers(-12, 12), min_size=1, max_size=8))
def test_the_p_value_counts_every_swap(twelfths):
    sums = [sum(each) for each in itertools.product(*((step, -step) for step in twelfths))]
    expected = fmean(abs(each) >= abs(sum(twelfths)) for each in sums)
    assert sign_flip_p([step / 12 for step in twelfths]) == pytest.approx(expected)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_an_interval_holds_its_mean_and_is_never_a_point(values):
    low, high = mean_interval(values)
    assert 0 <= low <= fmean(values) <= high <= 1
    assert high - low > 0.05


def played(rng, mean, tasks, rollouts, worlds, alike=1.0):
    """Success rates of tasks whose true rates are spread about `mean`, most of them near 0 or 1."""
    return rng.binomial(rollouts, rng.beta(alike * mean, alike * (1 - mean), (worlds, tasks))) / rollouts


def coverage(tasks, rollouts, mean, worlds=1000):
    samples = played(np.random.default_rng(0), mean, tasks, rollouts, worlds)
    return fmean(low <= mean <= high for low, high in map(mean_interval, samples.tolist()))


@pytest.mark.parametrize("tasks", [3, 10, 31, 145])
@pytest.mark.parametrize("rollouts", [1, 4, 32])
def test_intervals_cover_the_truth_and_are_not_idly_wide(tasks, rollouts):
    covered = {mean: coverage(tasks, rollouts, mean) for mean in (0.005, 0.05, 0.3, 0.5, 0.98)}
    assert min(covered.values()) >= 0.93
    assert tasks < 145 or covered[0.5] <= 0.975


def paired(tasks, rollouts, mean, gap, worlds=500):
    """B finds the same tasks hard as A does, and solves each a fixed share less often."""
    rng = np.random.default_rng(1)
    rates = rng.beta(mean, 1 - mean, (worlds, tasks))
    return ((rng.binomial(rollouts, rates) - rng.binomial(rollouts, rates * (1 - gap / mean))) / rollouts).tolist()


@pytest.mark.parametrize(("tasks", "rollouts", "mean"), [(31, 1, 0.4), (145, 4, 0.4), (145, 4, 0.06), (31, 32, 0.9)])
def test_paired_intervals_and_tests_keep_their_error_rates(tasks, rollouts, mean):
    apart = paired(tasks, rollouts, mean, 0.05)
    assert fmean(low <= 0.05 <= high for low, high in map(difference_interval, apart)) >= 0.93
    assert fmean(equivalence_p(each, 0.05) < 0.05 for each in apart) <= 0.07
    assert fmean(sign_flip_p(each) < 0.05 for each in paired(tasks, rollouts, mean, 0, worlds=200)) <= 0.07


def test_the_tests_can_tell_a_gap_and_a_match():
    assert fmean(sign_flip_p(each) < 0.05 for each in paired(145, 4, 0.4, 0.1, worlds=50)) > 0.9
    assert fmean(equivalence_p(each, 0.05) < 0.05 for each in paired(145, 32, 0.4, 0, worlds=50)) > 0.9


def test_more_tasks_of_the_same_scenarios_add_no_certainty():
    values = [1, 1, 0.5, 0, 1, 1, 0.25]
    copies = [[value] * 30 for value in values]
    assert estimators.mean_interval(copies) == pytest.approx(mean_interval(values))
    assert estimators.difference_interval(copies) == pytest.approx(difference_interval(values))
    assert estimators.equivalence_p(copies, 0.9) == pytest.approx(equivalence_p(values, 0.9))
    assert estimators.sign_flip_p(copies) == pytest.approx(sign_flip_p(values))


@pytest.mark.parametrize("name", NAMES)
def test_error_rates_hold_on_the_shipped_sets_when_difficulty_belongs_to_the_scenario(name):
    simulation = Simulation(scenario_sizes(load_tasks(name)), draws=120)
    assert fmean(map(simulation.coverage, RATES)) >= 0.92
    assert 0.01 <= fmean(map(simulation.falsely_different, RATES)) <= 0.085  # 5%, and three standard errors


def test_one_seed_or_seeds_that_agree_give_the_interval_of_one_run():
    a, b = [[1, 0.5], [0], [1, 1, 0.25]], [[0, 0.5], [1], [0, 0, 0.25]]
    gaps = [[1, 0], [-1], [1, 1, 0]]
    for seeds in (1, 3):
        assert estimators.seeds_mean_interval([a] * seeds) == pytest.approx(estimators.mean_interval(a))
        assert estimators.seeds_difference_interval([a] * seeds, [b]) == pytest.approx(
            estimators.difference_interval(gaps)
        )


def test_where_only_the_seeds_vary_the_intervals_are_students_and_welchs():
    ours, theirs = [0.5, 0.55, 0.62], [0.3, 0.31, 0.36, 0.42]
    a, b = ([[[rate]] * 5000 for rate in rates] for rates in (ours, theirs))
    student = stats.ttest_1samp(ours, 0).confidence_interval()
    assert estimators.seeds_mean_interval(a) == pytest.approx(student, abs=1e-3)
    assert estimators.seeds_change_interval(a) == pytest.approx(student, abs=1e-3)
    welch = stats.ttest_ind(ours, theirs, equal_var=False).confidence_interval()
    assert estimators.seeds_difference_interval(a, b) == pytest.approx(welch, abs=1e-3)


@pytest.mark.parametrize("seeds", [2, 3])
def test_intervals_hold_when_seeds_vary_where_those_of_scenarios_alone_do_not(seeds):
    found = seed_intervals.coverage(seeds, scenarios=40, rate=0.5, spread=0.6, draws=150)
    assert min(found.mean, found.difference, found.change) >= 0.93
    assert found.without_seeds < 0.85
