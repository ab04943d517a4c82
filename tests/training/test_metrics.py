import pytest

from kopa_env.tools import actions
from kopa_env.tools.actions import ToolCall
from kopa_launch.reporting.terminal import step_figures
from kopa_launch.rollout.metrics import played, step_metrics
from kopa_policies import play_scripted, scripted
from kopa_policies.scripts import applies, play
from training.reports import report


def test_each_figure_is_over_the_episodes_that_it_applies_to():
    easy = [report(1, action=0.5, calls=3, sampled_tokens=30), report(0, calls=5, broken_calls=2, truncated=True)]
    hard = [report(0, level=">1000", response=None, environment=0.0, cause="wrong_state", cache_hits=3, cache_misses=1)]
    figures = step_metrics([easy, hard * 2], 2, {"1": 0.9, ">1000": 0.1})
    expected = {
        "success": 1 / 4,
        "response": 1 / 2,
        "environment": 0,
        "action": 1 / 8,
        "level/1/success": 1 / 2,
        "level/1/action": 1 / 4,
        "level/over-1000/success": 0,
        "level/over-1000/share": 1 / 2,
        "level/2-5/share": 0,
        "mix/over-1000": 0.1,
        "cause/wrong_state": 1 / 2,
        "cause/wrong_answer": 1 / 4,
        "cause/loop": 0,
        "no_signal": 1 / 2,
        "invalid": 0,
        "truncated": 1 / 4,
        "broken_calls": 2 / 8,
        "cache_hits": 6 / 8,
        "tokens/sampled": 30 / 4,
    }
    assert {name: figures[f"kopa/{name}"] for name in expected} == pytest.approx(expected)
    assert not {"kopa/level/1/environment", "kopa/level/over-1000/response", "kopa/level/2-5/success"} & figures.keys()


def test_episodes_that_outages_took_earn_nothing():
    figures = step_metrics([[report(1), report(1)], [report(1), report(0)], [report(1, level="2-5")], []], 2, {})
    expected = {"success": 4 / 8, "response": 4 / 8, "action": 4 / 8, "cause/wrong_answer": 1 / 8, "invalid": 3 / 8}
    expected |= {"level/1/success": 3 / 6, "level/2-5/success": 1 / 4}
    assert {name: figures[f"kopa/{name}"] for name in expected} == pytest.approx(expected)
    assert not {"kopa/environment", "kopa/level/6-100/success"} & figures.keys()
    assert step_figures({"step": 1, "critic/score/mean": 1, "kopa/episodes": 6, "kopa/dropped": 2})["reward"] == 0.75


def test_successes_with_different_shaped_rewards_are_a_signal():
    figures = step_metrics([[report(1, reward=0.6), report(1)]], 2, {})
    assert figures["kopa/no_signal"] == 0
    assert "kopa/cache_hits" not in figures


def test_an_episode_reports_its_cause_its_broken_calls_and_its_tokens(arena):
    task = next(task for task in arena.tasks if applies("first-page", task) and task.pattern == "DRV")
    cheat = played(play_scripted("first-page", arena.start(task.id)), [1, 0, 0, 1, 1], 7, 0, 0.0, False)
    assert (cheat.success, cheat.cause, cheat.level, cheat.transcript) == (False, "first_page_only", task.level, None)
    assert (cheat.prompt_tokens, cheat.sampled_tokens, cheat.reply_tokens) == (7, 3, 2)

    episode = arena.start(task.id)
    episode.step(actions.write([ToolCall("no_such_tool", {})]))
    clumsy = played(play(scripted("oracle", episode), episode), [], 0, 0, 0.0, True)
    assert (clumsy.success, clumsy.cause, clumsy.broken_calls) == (True, None, 1)
    assert clumsy.transcript.startswith(task.question)
    assert clumsy.calls == task.optimal_calls + 1
