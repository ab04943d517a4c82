import json
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import kopa_policies
from kopa_env import Arena, KopaError, catalog, load_tasks
from kopa_rewards.answers import write
from toy import hermes


def finish(env, observation, act):
    while True:
        observation, reward, terminated, truncated, info = env.step(act(observation))
        if terminated or truncated:
            return reward, terminated, truncated, info


@pytest.mark.filterwarnings("error")
def test_check_env():
    env = gym.make("KOPA-v0", render_mode="ansi").unwrapped
    check_env(env)
    assert env.spec.id == "KOPA-v0"


def test_the_oracle_plays_the_default_environment():
    env = gym.make("KOPA-v0", render_mode="ansi")
    observation, info = env.reset(seed=0)
    assert set(info) == {"task_id", "messages", "tools"}
    assert all(message["content"] in observation for message in info["messages"])
    assert all(json.dumps(tool, ensure_ascii=False) in observation for tool in info["tools"])
    reward, terminated, truncated, info = finish(env, observation, kopa_policies.scripted("oracle", env))
    assert (reward, terminated, truncated, info["valid"]) == (1, True, False, True)
    assert info["score"].keys() >= {"success", "response", "environment", "action", "reasons"}
    assert "reward 1.00" in env.render()
    with pytest.raises(gym.error.ResetNeeded):
        env.step("")


def test_nothing_golden_is_shown_before_or_after_a_wrong_turn():
    env = gym.make("KOPA-v0")
    for task in [task for task in load_tasks("train") if task.answer and not task.proof][::100]:
        seen = repr(env.reset(options={"task_id": task.id})) + repr(env.step(hermes("nothing")))
        assert write(task.answer) not in seen
        assert not task.clarification or task.clarification not in seen
        looked_up = [call.args.get(j.param, "") for j in task.junctions for call in task.golden if call.tool == j.to]
        # A name that the question states may come back from a lookup, beside the number or date that was sought.
        assert not [value for value in {*looked_up} - {*task.plan.given.values()} if len(value) > 5 and value in seen]


def test_a_half_played_episode_leaves_nothing_behind():
    env = gym.make("KOPA-v0")
    options = {"task_id": next(task.id for task in load_tasks("train") if "add_to_watchlist" in task.tools)}
    act = kopa_policies.scripted("oracle", env)
    observation, _ = env.reset(seed=1, options=options)
    for _ in range(2):
        observation, *_ = env.step(act(observation))
    assert "완료" in env.step(hermes("add_to_watchlist", name="찌꺼기", items=["1"]))[0]
    observation, _ = env.reset(options=options)
    assert "없는 결과" in pickle.loads(pickle.dumps(env)).step(hermes("query_results", results=["r1"]))[0]
    assert finish(env, observation, act)[3]["score"]["action"] == 1


def test_a_pickle_goes_on_from_the_middle_of_an_episode():
    env = gym.make("KOPA-v0")
    act = kopa_policies.scripted("oracle", env)
    observation, _ = env.reset(seed=3)
    for _ in range(2):
        observation, *_ = env.step(act(observation))
    twin = pickle.loads(pickle.dumps(env))
    while not env.unwrapped.episode.done:
        action = act(observation)
        step = env.step(action)
        assert twin.step(action) == step
        observation = step[0]
    assert step[1] == 1
    assert twin.reset() == env.reset()


PLAY = """
import gymnasium as gym, kopa_env, kopa_policies, sys
env = gym.make("KOPA-v0", render_mode="ansi")
for seed in range(4):
    print(env.reset(seed=seed)[0])
    kopa_policies.play_scripted("oracle", env.unwrapped.episode)
    print(env.render())
assert not {"torch", "ray", "verl", "wandb"} & sys.modules.keys()
"""


@pytest.mark.slow
def test_a_seed_gives_the_same_episode_in_any_process(monkeypatch):
    outputs = []
    for hash_seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        outputs.append(subprocess.run([sys.executable, "-c", PLAY], capture_output=True, check=True).stdout.decode())
    assert outputs[0] == outputs[1]
    assert outputs[0].count("reward 1.00") == 4


@pytest.mark.parametrize("mode", [None, "sync", "async"])
def test_vector_envs_return_the_same_strings(mode):
    envs = gym.make_vec("KOPA-v0", num_envs=2, vectorization_mode=mode)
    singles = [gym.make("KOPA-v0") for _ in range(2)]
    try:
        first, _ = envs.reset(seed=[5, 6])
        expected = tuple(env.reset(seed=seed)[0] for env, seed in zip(singles, (5, 6), strict=True))
        actions = (hermes("㈜한국 35㎍/㎥"), "\\boxed{0}")
        second, rewards, terminated, _, info = envs.step(actions)
        assert first == expected
        assert second == tuple(env.step(action)[0] for env, action in zip(singles, actions, strict=True))
        assert "㈜한국 35㎍/㎥" in second[0]
        assert (list(rewards), list(terminated), list(info["_score"])) == ([0, 0], [False, True], [False, True])
        assert envs.step(("", ""))[0][1] == singles[1].reset()[0]
    finally:
        envs.close()


@pytest.mark.parametrize("mode", [None, "async"])
def test_a_vector_reset_gives_each_env_its_own_task(mode):
    ids = Arena().task_ids[::200][:3]
    envs = gym.make_vec("KOPA-v0", num_envs=3, vectorization_mode=mode, wrappers=[gym.wrappers.RecordEpisodeStatistics])
    try:
        assert tuple(envs.reset(options={"task_id": list(ids)})[1]["task_id"]) == ids
        assert tuple(envs.reset(options={"task_id": ids[1]})[1]["task_id"]) == (ids[1],) * 3
        envs.reset(options={"task_id": np.array(ids[::-1]), "reset_mask": np.array([False, False, True])})
        assert tuple(envs.step([hermes("nothing")] * 3)[4]["task_id"]) == (ids[1], ids[1], ids[0])
    finally:
        envs.close()


def test_task_ids_that_do_not_fit_are_refused_with_the_cause():
    ids = list(Arena().task_ids[:3])
    for env, given, message in [
        (gym.make_vec("KOPA-v0", num_envs=2), ids, "one id for each"),
        (gym.make("KOPA-v0"), ids, "give one id"),
        (gym.make("KOPA-v0"), 7, "must be a task's id"),
    ]:
        with pytest.raises(KopaError, match=message):
            env.reset(options={"task_id": given})


def test_without_helpers_only_the_tasks_that_can_be_done_remain():
    env = gym.make("KOPA-v0", helpers=False)
    kept = env.unwrapped.arena.tasks
    assert 0 < len(kept) < len(load_tasks("train"))
    withdrawn = next(task for task in load_tasks("train") if not task.unaided_calls)
    with pytest.raises(KopaError, match="without helpers"):
        env.reset(options={"task_id": withdrawn.id})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tasks": "nowhere"}, "neither a task file nor one of the sets"),
        ({"backend": "cloud"}, "unknown backend"),
        ({"reward": "dense"}, "reward must be"),
        ({"observation": "xml"}, "observation must be"),
        ({"fault_rate": 1}, "fault_rate"),
        ({"world_seed": 9}, "grounded on sandbox:..*kopa tasks build --tasks train --backend sandbox --world-seed 9"),
        ({"backend": "live"}, "grounded on sandbox:..*kopa tasks build --tasks train --backend live"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(KopaError, match=message):
        gym.make("KOPA-v0", **arguments)


def test_episodes_can_start_in_several_threads_at_once(monkeypatch):
    read = catalog._shipped
    monkeypatch.setattr(catalog, "_shipped", lambda platform: time.sleep(0.02) or read(platform))
    arena = Arena()
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: arena.start(arena.tasks[0].id).prompt, range(4)))) == 1
