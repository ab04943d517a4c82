"""The adapter in verifiers' own runner, with its client for evaluation and with its client for training."""

import asyncio
import itertools
import json
import os
import shlex
import subprocess
from dataclasses import fields
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import verifiers.v1 as vf
from verifiers.v1.cli.eval.runner import run_eval
from verifiers.v1.configs.cli.eval import EvalConfig

import loopback
import qwen
from adapters import players
from adapters.players import OPTIONS, POLICIES, TASKS, assert_as_in_gymnasium
from kopa_env import Arena, EnvConfig
from kopa_launch.rollout.transcripts import oracle_transcript

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture(scope="module")
def model():
    with players.chat_model() as server:
        yield server


def evaluate(url, policy, taskset, agent=None, client=None, **more):
    env = {"taskset": {"id": "kopa", "endless": False, **OPTIONS, **taskset}, "agent": agent or {}}
    settings = {"env": env, "model": policy, "client": {"base_url": url, **(client or {})}, "rich": None}
    episodes = asyncio.run(run_eval(EvalConfig.model_validate(settings | {"push": False} | more)))
    return [trace for episode in episodes for trace in episode.traces]


def figures(traces):
    assert [trace.errors for trace in traces if not trace.ok] == []
    reported = {"response": None, "environment": None, "action": None}
    return {
        trace.task.data.id: players.figures(
            reported | trace.metrics | {"reward": trace.reward, "ending": trace.info["kopa"]["ending"]}
        )
        for trace in traces
    }


@pytest.mark.parametrize("policy", [*POLICIES, "cut-off"])
def test_scores_are_gymnasiums(model, tasks, policy):
    assert_as_in_gymnasium(policy, figures(evaluate(model.url, policy, {"tasks": tasks})))


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    arena, folder = Arena(TASKS), tmp_path_factory.mktemp("tokenizer")
    tokenizer = qwen.make_tokenizer([oracle_transcript(arena, each, 0) for each in arena.task_ids], "qwen3")
    tokenizer.save_pretrained(folder)
    with players.token_model(tokenizer) as server:
        server.client = {"type": "train", "renderer": {"name": "qwen3"}, "renderer_model_name": str(folder)}
        yield server


@pytest.mark.parametrize("policy", [*POLICIES, "cut-off"])
def test_so_are_those_of_training_where_an_episode_is_one_sequence(engine, tasks, policy):
    engine.policy = policy
    traces = evaluate(f"{engine.url}/v1", "tiny", {"tasks": tasks}, client=engine.client)
    assert_as_in_gymnasium(policy, figures(traces))
    assert {trace.num_branches for trace in traces} == {1}


def test_the_model_gets_the_episodes_prompt_and_only_the_runs_sampling(model, tasks):
    model.bodies.clear()
    evaluate(model.url, "silent", {"tasks": tasks}, select={"limit": 1}, sampling={"temperature": 0.3})
    prompt = Arena(tasks, **OPTIONS).prompt(TASKS[0].id)
    assert model.bodies == [{"model": "silent", "temperature": 0.3, "messages": prompt.messages, "tools": prompt.tools}]


@pytest.mark.parametrize(("policy", "agent"), [("overflowing", {}), ("oracle", {"max_turns": 1})])
def test_a_limit_of_the_model_or_of_verifiers_is_a_failure(model, tasks, policy, agent):
    assert_as_in_gymnasium("cut-off", figures(evaluate(model.url, policy, {"tasks": tasks}, agent)))


def test_a_users_own_task_instructions_and_reward(model, own):
    assert figures(evaluate(model.url, "guessing", own)) == players.own_figures(sampled_tokens=7)
    assert model.bodies[-1]["messages"][0]["content"].startswith("Be brief")
    assert model.bodies[-1]["messages"][1]["content"].startswith("Today is")


def test_an_invalid_episode_is_an_error_with_no_reward(model, tasks, stale):
    traces = evaluate(model.url, "oracle", stale) + evaluate(model.url, "down", {"tasks": tasks}, select={"limit": 1})
    found = [(trace.ok, any(trace.rewards.values()), trace.info["kopa"]["valid"]) for trace in traces]
    assert found == [(False, False, False)] * 2


def test_a_failing_server_is_an_outage(model, tasks):
    [trace] = evaluate(model.url, "busy", {"tasks": tasks}, select={"limit": 1})
    assert (trace.ok, trace.info["kopa"]["valid"]) == (False, False)


def test_a_group_shares_its_keys_and_the_next_lap_has_others(model, tasks):
    traces = evaluate(model.url, "oracle", {"tasks": tasks, "endless": None}, select={"limit": 8}, num_rollouts=2)
    replies = [str(trace.tool_messages) for trace in traces if trace.task.data.id == TASKS[0].id]
    assert len(replies) == 4
    assert replies[0] == replies[1] != replies[2] == replies[3]


def test_the_defaults_are_the_training_set_without_end_and_each_options_own():
    config = vf.taskset_config_type("kopa")(id="kopa")
    assert [getattr(config, each.name) for each in fields(EnvConfig)] == [each.default for each in fields(EnvConfig)]
    taskset = vf.load_taskset(config)
    assert not taskset.bounded
    assert {task.data.id for task in itertools.islice(taskset, 3)} <= set(Arena("train").task_ids)


def test_a_bad_option_is_refused_with_the_other_settings():
    with pytest.raises(ValueError, match="max_turns must be a whole number of at least 1"):
        EvalConfig.model_validate({"env": {"taskset": {"id": "kopa", "max_turns": 0}}})


def test_the_example_runs_and_uploads_nothing_though_a_key_is_set(project):
    asked = []

    class Platform(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(401)

        do_POST = do_GET

    with players.chat_model("bench") as model, loopback.serving(ThreadingHTTPServer(("127.0.0.1", 0), Platform)) as own:
        urls = dict.fromkeys(("PRIME_API_BASE_URL", "PRIME_TRACES_URL"), f"http://127.0.0.1:{own.server_port}")
        command = (
            players.example("verifiers", "bash").replace("\\\n", "").replace("http://127.0.0.1:8000/v1", model.url)
        )
        subprocess.run(shlex.split(command), env=os.environ | urls | {"PRIME_API_KEY": "made-up"}, check=True)
    [file] = project.glob("outputs/*/traces.jsonl")
    traces = [trace for line in file.read_text().splitlines() for trace in json.loads(line)["traces"]]
    assert [trace["rewards"]["kopa"]["score"] for trace in traces] == [1] * 5
    assert {trace["agent"]["config"]["runtime"]["type"] for trace in traces} == {"subprocess"}
    assert asked == []
