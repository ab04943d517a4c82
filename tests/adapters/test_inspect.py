"""The adapter in Inspect's own runner."""

import math
import shlex
import subprocess

import inspect_ai
import pytest
from inspect_ai.log import read_eval_log
from inspect_ai.solver import system_message

from adapters import players
from adapters.players import OPTIONS, POLICIES, TASKS, assert_as_in_gymnasium
from kopa_env import Arena

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture(scope="module")
def model():
    with players.chat_model() as server:
        yield server


def evaluate(url, policy, arguments, **more):
    served = {"model": f"openai-api/local/{policy}", "model_base_url": url, "model_args": {"api_key": "none"}}
    [log] = inspect_ai.eval("kopa/kopa", task_args=OPTIONS | arguments, display="none", **served, **more)
    return log


def figures(log):
    assert log.status == "success", log.error
    scores = {sample.id: sample.scores["kopa_score"] for sample in log.samples}
    return {
        task_id: {name: None if math.isnan(value) else value for name, value in score.value.items()} | score.metadata
        for task_id, score in scores.items()
    }


def means(log):
    return {score.name: (score.metrics["mean"].value, score.scored_samples) for score in log.results.scores}


@pytest.mark.parametrize("policy", [*POLICIES, "cut-off"])
def test_scores_are_gymnasiums(model, tasks, policy):
    log = evaluate(model.url, policy, {"tasks": tasks})
    assert_as_in_gymnasium(policy, figures(log))
    if policy == "oracle":  # An axis is averaged over the tasks that it applies to.
        assert means(log)["environment"] == (1, 1)


def test_the_model_gets_the_episodes_prompt_and_each_epoch_other_keys(model, tasks):
    model.bodies.clear()
    log = evaluate(model.url, "oracle", {"tasks": tasks}, limit=1, epochs=2)
    prompt, sent = Arena(tasks, **OPTIONS).prompt(TASKS[0].id), model.bodies[0]
    for tool in sent["tools"]:
        del tool["function"]["strict"]
    assert (sent["messages"], sent["tools"]) == (prompt.messages, prompt.tools)
    first, second = ([each.text for each in sample.messages if each.role == "tool"] for sample in log.samples)
    assert first != second


@pytest.mark.parametrize(("policy", "limit"), [("overflowing", {}), ("oracle", {"token_limit": 110})])
def test_a_limit_of_the_model_or_of_inspect_is_a_failure(model, tasks, policy, limit):
    assert_as_in_gymnasium("cut-off", figures(evaluate(model.url, policy, {"tasks": tasks}, **limit)))


def test_a_users_own_task_instructions_and_reward(model, own):
    assert figures(evaluate(model.url, "guessing", own)) == players.own_figures(sampled_tokens=7)
    assert model.bodies[-1]["messages"][0]["content"].startswith("Be brief")
    assert model.bodies[-1]["messages"][1]["content"].startswith("Today is")


def test_an_invalid_episode_is_unscored(model, tasks, stale):
    lenient = {"limit": 1, "fail_on_error": False, "score_on_error": True}
    for log in (evaluate(model.url, "oracle", stale), evaluate(model.url, "down", {"tasks": tasks}, **lenient)):
        assert {(score.scored_samples, score.unscored_samples) for score in log.results.scores} == {(0, 1)}


def test_time_that_runs_out_on_a_failing_server_is_an_outage(model, tasks):
    log = evaluate(model.url, "busy", {"tasks": tasks}, limit=1, time_limit=6)
    assert {(score.scored_samples, score.unscored_samples) for score in log.results.scores} == {(0, 1)}


def test_a_call_that_took_the_last_token_allowed_is_not_run(model, tasks):
    log = evaluate(model.url, "oracle", {"tasks": tasks}, limit=1, max_tokens=7)
    assert_as_in_gymnasium("cut-off", figures(log))
    assert not [each for each in log.samples[0].messages if each.role == "tool"]


def test_another_solver_gets_an_error_and_no_score(model, tasks):
    log = evaluate(model.url, "silent", {"tasks": tasks}, limit=1, solver=system_message("-"))
    assert "no episode was played" in log.error.message


def test_the_example_runs(project):
    with players.chat_model("bench") as model:
        command = players.example("Inspect", "bash").replace("\\\n", "").replace("http://127.0.0.1:8000/v1", model.url)
        subprocess.run(shlex.split(command), check=True)
    [file] = project.glob("logs/*.eval")
    assert means(read_eval_log(file))["reward"] == (1, 5)
