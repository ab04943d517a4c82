"""Tasks built and played on `live`, through a faulty server, and again on `cached` once it has stopped."""

import json
import logging
import os

import gymnasium as gym
import pytest

from backends.stub import stored
from kopa_env import KopaError, load_tasks
from kopa_env.sandbox.server import WorldServer
from kopa_env.sandbox.worlds import sandbox
from kopa_env.tasks.sets import save_tasks
from kopa_policies import play_scripted
from loopback import serving

SENTINEL = "S3NT1NEL+never/shown=="
WORLD = sandbox()  # Opened before the test moves the data folder, so that the tables already built are used.
SCENARIOS = ["member-busiest-committee", "committee-bills-in-year", "save-ayes-by-party", "debt-ratio-change"]


def play_all(tasks, backend):
    env = gym.make("KOPA-v0", tasks=tasks, backend=backend)
    episodes = []
    for task in env.unwrapped.arena.tasks:
        for policy in ("oracle", "first-page", "skip-lookup"):
            env.reset(seed=0, options={"task_id": task.id})
            episodes.append(play_scripted(policy, env.unwrapped.episode))
    return episodes


@pytest.mark.slow
def test_scores_replay_with_the_server_stopped_and_the_key_is_nowhere(kopa, home, tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    tasks = tmp_path / "live.jsonl"
    only = [word for name in SCENARIOS for word in ("--only", name)]
    with serving(WorldServer(fault_rate=0.1, key=SENTINEL, backend=WORLD)) as server, monkeypatch.context() as patch:
        for variable, url in server.urls.items():
            patch.setenv(variable, url)
            patch.setenv(variable.replace("_URL", "_KEY"), SENTINEL)
        outputs = [kopa("tasks", "build", "--backend", "live", *only, "--per-scenario", 2, "--pool", 2, "--out", tasks)]
        assert len(load_tasks(tasks)) == 8, outputs[0].output
        live = play_all(tasks, "live")
        outputs.append(
            kopa("eval", "--policy", "oracle", "--tasks", tasks, "--backend", "live", "--out", tmp_path / "run")
        )
    assert not [name for name in os.environ if name.startswith("KOPA_") and name.endswith("_KEY")]

    cached = play_all(tasks, "cached")
    assert [episode.score for episode in cached] == [episode.score for episode in live]
    assert [episode.reward for episode in cached[::3]] == [1] * 8
    assert {call.source for episode in cached[::3] for call in episode.trace.calls} == {"local", "cache"}
    assert json.loads((tmp_path / "run" / "summary.json").read_text())["pass_at_1"] == 1

    assert "***" in caplog.text  # The key did pass through the logger.
    said = "".join([caplog.text, *(output.output for output in outputs), *(repr(e.trace) for e in live)])
    assert "S3NT1NEL" not in said
    files = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"s3nt1nel" not in stored(home) + files.lower()


def test_a_missing_key_is_named_at_reset_and_by_the_builder(kopa, home, tmp_path):
    task = next(task for task in load_tasks("train") if task.platforms == ("assembly",))
    save_tasks([task.model_copy(update={"source": "live"})], tmp_path / "t.jsonl")
    with pytest.raises(KopaError, match=r"set KOPA_ASSEMBLY_KEY; apply for one at https://open\.assembly\.go\.kr"):
        gym.make("KOPA-v0", tasks=tmp_path / "t.jsonl", backend="live").reset()
    assert "KOPA_OPENDART_KEY" in kopa("tasks", "build", "--backend", "live", "--out", tmp_path / "u.jsonl").stdout
