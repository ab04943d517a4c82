"""Jobs on a real Ray cluster of two nodes, from a machine whose files the nodes never read."""

import json
import os
import re
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from kopa_curricula import Curriculum
from kopa_env import load_tasks
from kopa_env.tasks.sets import save_tasks
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training.process import read_metrics
from kopa_launch.training.run_folder import EARLY_METRICS
from toy import SPEC
from training.two_nodes import KOPA, SENTINEL, two_nodes

pytestmark = [pytest.mark.trainer, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]

# Submits a Python program as `kopa train --address` submits itself. Its argument is the setting as the job finds it.
SUBMIT = """
import signal, sys
from pathlib import Path
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.training import job_archive, jobs
signal.signal(signal.SIGINT, signal.default_int_handler)  # as at a terminal, even if the tests run in the background
address, given, program = sys.argv[1:]
shipment = job_archive.pack(Path("job.zip"), "cpu", ArenaConfig.model_validate_json(given))
for path in ArenaConfig.model_validate_json(given).files():
    Path(path).unlink()
command = ["python", "-c", program, shipment.setting.model_dump_json()]
sys.exit(jobs.run_job(jobs.connect(address), shipment.archive, command, print, print))
"""
# Each node in turn plays the oracle on the first task, as a worker of veRL's would.
PLAY = """
import json, os, sys, ray, kopa_env
from kopa_launch.rollout.arenas import ArenaConfig, start_episode
from kopa_policies import play_scripted

@ray.remote(num_gpus=1)
class Worker:
    def play(self, setting):
        task = kopa_env.load_tasks(json.loads(setting)["tasks"])[0]
        episode = play_scripted("oracle", start_episode(setting, task.id, 0))
        sources = sorted({call.source for call in episode.trace.calls})
        key = "KOPA_LAW_KEY" in os.environ
        return {"code": kopa_env.__file__, "key": key, "reward": episode.reward, "sources": sources}

ray.init()
setting = ArenaConfig.model_validate_json(sys.argv[1]).anchored().model_dump_json()
head = Worker.options(resources={"node:__internal_head__": 0.01}).remote()
ray.get(head.__ray_ready__.remote())
other = Worker.remote()
print("PLAYED", json.dumps([ray.get(worker.play.remote(setting)) for worker in (other, head)]))
"""
# A plugin that keeps the fourth step from ending, so that the kill comes at a known point.
HOLD = """
import asyncio
from kopa_launch.training.agent_loop import EpisodeLoop

async def run(self, sampling_params, _run=EpisodeLoop.run, **row):
    await asyncio.sleep(3600 * (row["global_steps"] == 4))
    return await _run(self, sampling_params, **row)

EpisodeLoop.run = run
"""
# A plugin that breaks the second step.
BREAK = """
from kopa_launch.training.agent_loop import EpisodeLoop

async def run(self, sampling_params, _run=EpisodeLoop.run, **row):
    if row["global_steps"] == 2 and row["session_id"] == 0:
        self._play = broken
    return await _run(self, sampling_params, **row)

async def broken(episode, sampling_params):
    raise LookupError("planted")

EpisodeLoop.run = run
"""
CLAIM = "import ray; from kopa_launch.training import nodes; nodes._LONGEST_HANDOVER = 0; ray.init(); nodes._claim(ray)"
DIE = """
import os, time, ray
from kopa_launch.training.buffer import check_alive

@ray.remote(num_cpus=0)
class Worker:
    def run(self, work):
        work()

ray.init()
busy, dying = Worker.remote(), Worker.remote()
ray.get([busy.run.remote(int), dying.run.remote(int)])
busy.run.remote(lambda: time.sleep(600))
check_alive([busy, dying])
print("BOTH LIVE", flush=True)
ray.wait([dying.run.remote(lambda: os._exit(1))])
check_alive([busy, dying])
"""
# Any outcome passes a level, so the draws are known in advance. The first level is passed in step 2.
STAGES = {"threshold": 0, "window": 12}
RECIPE = f"""
defaults: [cpu, _self_]
kopa: {{shortest_tasks: null, curriculum: {json.dumps(STAGES)}}}
data: {{train_batch_size: 2}}
actor_rollout_ref: {{rollout: {{n: 4, agent: {{num_workers: 2}}}}}}
trainer: {{nnodes: 2, total_training_steps: 4, save_freq: 2}}
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with two_nodes(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture(scope="module")
def tasks():
    """Short tasks of one platform, in the world that the server has: one of each of two cardinality levels."""
    law = [task for task in load_tasks("train") if (task.source, *task.platforms) == ("sandbox:0", "law")]
    short = sorted(law, key=lambda task: (task.optimal_calls, task.tokens))
    return [next(task for task in short if task.level == level) for level in ("1", "2-5")]


def on_live(tasks):
    return [task.model_copy(update={"source": "live"}) for task in tasks]


def submit(cluster, program, setting=None):
    return sys.executable, "-u", "-c", SUBMIT, cluster.address, (setting or ArenaConfig()).model_dump_json(), program


def assert_the_key_is_nowhere(cluster, *folders, said=""):
    """Not in what the job server shows, in a file of Ray's or a node's, or in `folders`."""
    start = SENTINEL.partition("+")[0].lower()
    assert start not in (said + json.dumps(cluster.jobs())).lower()
    files = [path for folder in (cluster.scratch, *cluster.homes.values(), *folders) for path in folder.rglob("*")]
    assert [path for path in files if path.is_file() and start.encode() in path.read_bytes().lower()] == []


def test_on_live_both_nodes_play_shipped_files_through_the_heads_key_cache_and_quota(cluster, tasks, tmp_path):
    save_tasks(on_live(tasks), tmp_path / "tasks.jsonl")
    (tmp_path / "toy.yaml").write_text(SPEC, encoding="utf-8")
    setting = ArenaConfig(
        tasks="tasks.jsonl", specs=("toy.yaml",), backend=f"live:{cluster.homes['head']}/first.sqlite"
    )
    result = cluster.run(*submit(cluster, PLAY, setting), cwd=tmp_path, KOPA_LAW_KEY=SENTINEL)
    assert result.returncode == 0, result.stdout + result.stderr
    worker, head = json.loads(result.stdout.rpartition("PLAYED")[2].splitlines()[0])
    assert Path(worker.pop("code")).is_relative_to(cluster.scratch / "worker")
    assert Path(head.pop("code")).is_relative_to(cluster.scratch / "ray")
    assert worker == {"key": False, "reward": 1, "sources": ["live", "local"]}
    assert head == {"key": True, "reward": 1, "sources": ["cache", "local"]}
    assert {"first.sqlite", "quota.sqlite"} <= {path.name for path in cluster.homes["head"].iterdir()}
    assert not list(cluster.homes["worker"].glob("*.sqlite"))
    assert_the_key_is_nowhere(cluster, said=result.stdout + result.stderr)


def test_evaluation_hands_its_own_key_to_the_same_actor(cluster, tasks, tmp_path):
    save_tasks(on_live(tasks), tmp_path / "tasks.jsonl")
    command = [*KOPA, "eval", "--policy=oracle", "--tasks=tasks.jsonl", "--ray", "--json"]
    options = {"cwd": tmp_path, "RAY_ADDRESS": cluster.gcs_address}
    # The head's own key is right, so only the one that is handed over can be refused.
    wrong = cluster.run(*command, "--backend=live:wrong.sqlite", "--out=wrong", KOPA_LAW_KEY="not-the-key", **options)
    assert "were invalid" in wrong.stderr
    right = cluster.run(*command, "--backend=live:right.sqlite", "--out=right", KOPA_LAW_KEY=SENTINEL, **options)
    assert json.loads(right.stdout)["pass_at_1"] == 1, right.stderr
    assert not list(cluster.homes["worker"].glob("*.sqlite"))
    assert_the_key_is_nowhere(cluster, tmp_path, said=right.stdout + right.stderr)


def test_a_jobs_lines_and_exit_code_come_back_whatever_ray_address_says(cluster, tmp_path):
    program = "import sys; print('하나'); print('two', end='', file=sys.stderr); sys.exit(7)"
    result = cluster.run(*submit(cluster, program), cwd=tmp_path, RAY_ADDRESS="no-such-scheme://")
    assert (result.returncode, result.stdout.splitlines()[1:], result.stderr) == (7, ["하나", "two"], "")


def test_a_worker_that_has_died_is_told_from_a_busy_one(cluster, tmp_path):
    result = cluster.run(sys.executable, "-c", DIE, cwd=tmp_path, RAY_ADDRESS=cluster.gcs_address)
    assert "BOTH LIVE" in result.stdout, result.stderr
    assert "TrainingFailure: a worker that plays episodes has died" in result.stderr


def test_ctrl_c_stops_the_job_and_says_so(cluster, tmp_path):
    with cluster.start(*submit(cluster, "import time; print('begun'); time.sleep(600)"), cwd=tmp_path) as process:
        assert "begun\n" in process.stdout
        process.send_signal(signal.SIGINT)
        assert "It has stopped. The same command with --resume" in process.stdout.read()
    assert (process.returncode, cluster.jobs()[-1]["status"]) == (130, "STOPPED")


def train(cluster, *arguments):
    return *KOPA, "train", "--address", cluster.address, *arguments


def test_a_wrong_token_is_named(cluster):
    result = cluster.run(*train(cluster, "--recipe=cpu", "--dry-run"), RAY_AUTH_TOKEN="wrong")
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "token" in result.stderr


@pytest.mark.skipif(not Path("/proc/self/cwd").exists(), reason="needs a path that differs between nodes")
def test_an_out_folder_that_the_nodes_do_not_share_is_refused(cluster, tasks, tmp_path):
    save_tasks(tasks, tmp_path / "tasks.jsonl")
    flags = ["--recipe=cpu", "--tasks=tasks.jsonl", "--dry-run", "--out=/proc/self/cwd/run", "data.train_batch_size=2"]
    result = cluster.run(*train(cluster, *flags), cwd=tmp_path)
    assert result.returncode == 1
    assert "does not share /proc/self/cwd with the head node" in result.stdout


def users_folder(folder, tasks):
    folder.mkdir()
    save_tasks(tasks, folder / "내 tasks.jsonl")
    (folder / "mine.yaml").write_text(RECIPE)
    (folder / "hold.py").write_text(HOLD)
    (folder / "breaks.py").write_text(BREAK)
    return folder


def path_with(folder):
    return os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))


def kill_the_job(cluster):
    import psutil

    for process in psutil.Process(cluster.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if process.cmdline()[3:5] == ["kopa_launch", "train"]:
                os.killpg(process.pid, signal.SIGKILL)
    if meeting := cluster.environment.get("DIST_INIT_METHOD"):
        Path(meeting.removeprefix("file://")).unlink(missing_ok=True)


def staged_run(cluster, out):
    return train(cluster, "--recipe=mine.yaml", "--tasks=내 tasks.jsonl", "--curriculum=staged", f"--out={out}")


@pytest.fixture(scope="module")
def killed(cluster, tasks, tmp_path_factory):
    """A run killed with step 3 logged and step 2 saved."""
    folder = tmp_path_factory.mktemp("killed")
    out, laptop, said = folder / "첫 run", users_folder(folder / "laptop", tasks), ""
    assert not list(cluster.homes["worker"].rglob("*.sqlite"))
    held = "kopa.plugins=[kopa_launch.training.cpu.plugin,hold]"
    with cluster.start(*staged_run(cluster, out), held, cwd=laptop, PYTHONPATH=path_with(laptop)) as first:
        for line in first.stdout:
            said += line
            if line.startswith("Submitted job"):
                shutil.rmtree(laptop)
            if line.startswith("step 3"):
                intruder = cluster.run(sys.executable, "-c", CLAIM, RAY_ADDRESS=cluster.gcs_address)
                kill_the_job(cluster)
        assert "step 3" in said, said + first.stderr.read()
    metrics, _ = read_metrics(out / "metrics.jsonl")
    return SimpleNamespace(out=out, code=first.returncode, said=said, metrics=metrics, intruder=intruder)


@pytest.fixture(scope="module")
def resumed(cluster, tasks, killed, tmp_path_factory):
    laptop = users_folder(tmp_path_factory.mktemp("resumed") / "laptop", tasks)
    second = cluster.run(*staged_run(cluster, killed.out), "--resume", "--json", cwd=laptop)
    assert second.returncode == 0, second.stderr
    return SimpleNamespace(result=json.loads(second.stdout), metrics=read_metrics(killed.out / "metrics.jsonl")[0])


def test_each_node_trains_a_shard_and_builds_its_own_sandbox(cluster, killed):
    shards = sorted(path.name for path in killed.out.glob("checkpoints/global_step_2/actor/model_*.pt"))
    assert shards == ["model_world_size_2_rank_0.pt", "model_world_size_2_rank_1.pt"]
    for home in cluster.homes.values():
        assert [path.name.partition("-")[0] for path in home.glob("worlds/0/*.sqlite")] == ["law"]


def test_a_second_run_is_kept_off_the_cluster(killed):
    assert "another veRL run is using this cluster" in killed.intruder.stderr


def test_a_killed_job_goes_on_with_its_step_count(killed, resumed):
    assert (killed.code, [step["step"] for step in killed.metrics]) == (137, [1, 2, 3])
    assert "was killed by signal 9" in killed.said
    assert [step["step"] for step in resumed.result["steps"]] == [3, 4]
    assert [step["step"] for step in resumed.metrics] == [1, 2, 3, 4]
    assert resumed.metrics[:2] == killed.metrics[:2]
    assert [step["kopa/episodes"] for step in resumed.metrics] == [8] * 4
    assert max(step["training/rollout_probs_diff_max"] for step in resumed.metrics) < 1e-3
    runs = [folder.name.rpartition("-")[2] for folder in killed.out.glob("wandb/offline-run-*")]
    assert runs == [json.loads((killed.out / "resume.json").read_text())["wandb_id"]] * 2


def test_a_killed_job_goes_on_with_its_curriculum(resumed, tasks):
    import torch

    unbroken, mixes = Curriculum(tasks, "staged", **STAGES), []
    for _ in range(4):
        mixes.append(unbroken.mix()["2-5"])
        for task_id in [unbroken.draw(), unbroken.draw()]:
            unbroken.update(task_id, [True] * 4)
    assert [step["kopa/mix/2-5"] for step in resumed.metrics] == mixes == [0, 0, 0.75, 0.75]

    def progress(state):
        return state["passed"], len(state["recent"]), [level["draws"] for level in state["levels"]]

    saved = torch.load(Path(resumed.result["checkpoint"], "data.pt"), weights_only=False)
    assert progress(saved["dataset_state"]["curriculum"]) == progress(unbroken.state_dict())


@pytest.fixture(scope="module")
def live(cluster, killed, tasks, tmp_path_factory):
    """A run on the live backend, with step 1 saved and an exception in step 2."""
    folder = tmp_path_factory.mktemp("live")
    laptop, out = users_folder(folder / "laptop", on_live(tasks)), folder / "run"
    flags = ["--recipe=mine.yaml", "--tasks=내 tasks.jsonl", "--backend=live", f"--out={out}"]
    flags += [f"actor_rollout_ref.model.path='{killed.out}/model'", "actor_rollout_ref.rollout.n=8"]
    flags += ["trainer.nnodes=1", "trainer.save_freq=1"]
    flags += ["kopa.plugins=[kopa_launch.training.cpu.plugin,breaks]"]
    variables = {"KOPA_LAW_KEY": SENTINEL, "WANDB_API_KEY": SENTINEL, "PYTHONPATH": path_with(laptop)}
    result = cluster.run(*train(cluster, *flags), cwd=laptop, **variables)
    said = result.stdout + result.stderr
    assert "step 1" in said, said
    (step,), _ = read_metrics(out / "metrics.jsonl")
    return SimpleNamespace(out=out, code=result.returncode, said=said, step=step)


def test_training_on_live_leaves_the_key_nowhere_and_counts_cache_hits(cluster, live):
    assert (live.step["kopa/episodes"], live.step["kopa/invalid"]) == (16, 0)
    # A reset fetches the plan's calls, so a miss shows only if the first episode to be reset makes them.
    assert live.step["kopa/cache_hits"] > 0
    assert not list(cluster.homes["worker"].glob("*.sqlite"))
    (record,) = live.out.glob("wandb/offline-run-*/*.wandb")
    assert b"kopa/cache_hits" in record.read_bytes()
    assert_the_key_is_nowhere(cluster, live.out, said=live.said)


def test_a_steps_line_is_stored_before_its_checkpoint(live):
    [early], _ = read_metrics(path := live.out / EARLY_METRICS)
    names = ["step", "critic/score/mean", "actor/grad_norm", *(name for name in live.step if name.startswith("kopa/"))]
    assert [early[name] for name in names] == [live.step[name] for name in names]
    assert path.stat().st_mtime <= (live.out / "checkpoints/global_step_1/data.pt").stat().st_mtime


def test_an_episode_that_raises_fails_the_run_and_is_named(live):
    assert live.code == 1
    assert re.search(r"Error: the trainer stopped: task \S+: LookupError: planted", live.said)
    assert "Traceback" not in live.said
