"""`kopa openenv` with OpenEnv's own client."""

import re
import shlex
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx
import pytest
from openenv import GenericEnvClient

from adapters import players
from adapters.players import OPTIONS, POLICIES, TASKS, assert_as_in_gymnasium
from kopa_env import Arena
from kopa_env.support.text import estimate_tokens
from kopa_launch.adapters.openenv import KopaAction, KopaEnvironment
from kopa_policies.chat import Chat, Sampling
from kopa_policies.endpoint import Endpoint

pytestmark = pytest.mark.usefixtures("project")


@contextmanager
def served(folder, *arguments):
    """The manual's command, on a free port. Yields the address that it listens on."""
    command = [*shlex.split(players.example("OpenEnv", "bash")), "--port", "0", *arguments]
    command[0] = f"{sys.prefix}/bin/{command[0]}"
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[1] for line in server.stderr if (found := re.search(r"running on (\S+)", line)))
            threading.Thread(target=server.stderr.read, daemon=True).start()
            yield url
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def url(tmp_path_factory, tasks):
    with served(
        tmp_path_factory.mktemp("server"), "--tasks", tasks, *(f"--{k}={v}" for k, v in OPTIONS.items())
    ) as url:
        yield url


@pytest.fixture(scope="module")
def model():
    with players.chat_model() as server:
        yield server


def play(url, model_url, policy, task_ids):
    ask, found = Endpoint(model_url, policy, Sampling()), {}
    with GenericEnvClient(base_url=url).sync() as env:
        for task_id in task_ids:
            result = env.reset(seed=0, task_id=task_id)
            messages, tools = result.observation["messages"], result.observation["tools"]
            while not result.done:
                reply = ask(Chat(messages, tools, 0))
                result = env.step({"message": reply.action, "cut_off": reply.cut_off})
                messages += [{"role": "assistant", "content": "-"}, *result.observation["messages"]]
            assert "reasons" not in result.observation["score"]
            found[task_id] = players.figures(
                result.observation | result.observation["score"] | {"reward": result.reward}
            )
    return found


@pytest.mark.parametrize("policy", [*POLICIES, "cut-off"])
def test_scores_are_gymnasiums(url, model, policy):
    assert_as_in_gymnasium(policy, play(url, model.url, policy, [task.id for task in TASKS]))


def test_the_example_runs_and_the_server_is_on_loopback(url, capsys):
    assert url.startswith("http://127.0.0.1:")
    exec(players.example("OpenEnv", "python").replace("http://127.0.0.1:8000", url), {})
    assert capsys.readouterr().out.startswith("0.0 {'success': False")


def test_sessions_with_one_seed_share_a_task_and_its_keys(url, tasks):
    prompt = Arena(tasks, **OPTIONS).prompt(TASKS[0].id)
    call = {"tool_calls": [{"name": next(name for name in prompt.offers if name.endswith("_api_key"))}]}
    with GenericEnvClient(base_url=url).sync() as one, GenericEnvClient(base_url=url).sync() as other:
        drawn = [[env.reset(seed=seed).observation["task_id"] for seed in range(6)] for env in (one, other)]
        assert drawn[0] == drawn[1] and len(set(drawn[0])) > 1
        keys = []
        for env, seed in ((one, 1), (other, 1), (one, 2), (one, None), (one, None)):
            seen = env.reset(seed=seed, split="few", index=0).observation
            assert (seen["text"], seen["messages"], seen["tools"]) == (prompt.text, prompt.messages, prompt.tools)
            keys.append(env.step({"message": call}).observation["text"])
    assert keys[0] == keys[1] and len(set(keys)) == 4


def test_the_task_routes_list_the_tasks_and_offer_none_but_train_for_training(url):
    assert httpx.get(f"{url}/kopa/splits").json() == [{"name": "few", "type": "test"}]
    listed = httpx.post(f"{url}/kopa/task_range", json={"split": "few", "start": 1}).json()["tasks"]
    assert [each["id"] for each in listed] == [task.id for task in TASKS[1:]]
    assert httpx.post(f"{url}/kopa/task", json={"split": "few", "index": 4}).status_code == 400


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"task": "x"}, "unknown reset option"), ({"task_id": "x"}, "unknown task"), ({"split": "val"}, "only the split")],
)
def test_a_bad_reset_is_named(url, arguments, cause):
    with GenericEnvClient(base_url=url).sync() as env, pytest.raises(RuntimeError, match=cause):
        env.reset(**arguments)


def test_a_users_own_task_instructions_and_reward(own):
    env, answer = KopaEnvironment(Arena(**own)), r"\boxed{42}"
    assert env.reset().text.startswith("Be brief")
    last = env.step(KopaAction(message=answer))
    found = players.figures(last.model_dump() | last.score)
    assert {last.task_id: found} == players.own_figures(sampled_tokens=estimate_tokens(answer))


def test_an_invalid_episode_has_no_reward(stale):
    env = KopaEnvironment(Arena(**stale))
    env.reset()
    last = env.step(KopaAction(message=r"\boxed{0}"))
    assert (last.done, last.valid, last.reward, last.score) == (True, False, None, None)
