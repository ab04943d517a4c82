"""veRL's real trainer on Ray, on the real environment with its outcome reward.

Starting Ray costs more than all the steps, so the tests share one run: two plain steps, and a third with outages.
Its four tasks need a search, a question, a decline and care over a trap.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

import pytest

from kopa_env.tasks import KINDS
from kopa_env.tasks.sets import load_tasks, save_tasks
from kopa_launch.rollout.episode_files import episode_files, read_episodes
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training.process import read_metrics
from training.offline_wandb import history

pytestmark = [pytest.mark.trainer, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]

STEPS, TASKS, GROUP = 3, 4, 8
HERE = Path(__file__).parent
# A plugin. In step 3, group 0 loses one episode for good, group 1 all but one, and one of group 2 needs a second try.
OUTAGES = """
from kopa_launch.training.agent_loop import EpisodeLoop

groups = {}

async def run(self, sampling_params, _run=EpisodeLoop.run, **row):
    group = groups.setdefault(row["uid"], len(groups)) if row["global_steps"] == 3 else None
    first = row["session_id"] == 0
    self.outages = {0: 99 * first, 1: 99 * (not first), 2: int(first)}.get(group, 0)
    return await _run(self, sampling_params, **row)

async def play(self, episode, sampling_params, _play=EpisodeLoop._play):
    if self.outages:
        self.outages -= 1
        episode.truncate("outage")
    return await _play(self, episode, sampling_params)

EpisodeLoop.run, EpisodeLoop._play = run, play
"""


def works(*command):
    return bool(shutil.which(command[0])) and subprocess.run([*command, "true"], capture_output=True).returncode == 0


def train(out, *args, trace):
    """Runs the command, cut off from the network where this machine can do that. Only there are its sockets traced."""
    wrapper = [HERE.parents[2] / "shared" / "bin" / "loopback-only"]
    if not works(*wrapper):
        wrapper = []
    elif works(*wrapper, *(strace := ["strace", "-fqq", "--seccomp-bpf", "-s0", "-o", trace])):
        # Without the wrapper's own settings, so that the trace shows what ours do.
        theirs = ("RAY_USAGE_STATS_ENABLED", "RAY_USAGE_STATS_REPORT_URL", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER")
        theirs += ("WANDB_MODE", "WANDB_ERROR_REPORTING", "HF_HUB_OFFLINE", "GLOO_SOCKET_IFNAME")
        wrapper += ["env", *(f"-u{name}" for name in theirs), *strace, "-etrace=connect,sendto,sendmsg,sendmmsg"]
    else:
        trace.unlink(missing_ok=True)
    command = [sys.executable, "-m", "kopa_launch", "train", "--recipe", "cpu", "--out", out, "--json", *args]
    command += [f"trainer.total_training_steps={STEPS}", f"trainer.rollout_data_dir='{out}/rollouts'"]
    environment = {name: value for name, value in os.environ.items() if name != "WANDB_MODE"}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(out.parent), os.environ.get("PYTHONPATH")]))
    return subprocess.run([*wrapper, *command], env=environment, capture_output=True, text=True, timeout=2400)


def groups(out, step):
    """The rewards that veRL trained on, from its own dump, which also lists its padding."""
    rewards = defaultdict(list)
    for line in (out / "rollouts" / f"{step}.jsonl").read_text("utf-8").splitlines():
        episode = json.loads(line)
        if not episode["uid"].startswith("pad"):
            rewards[episode["uid"].partition("_")[0], episode["input"]].append(episode["score"])
    return list(rewards.values())


@pytest.fixture(scope="module")
def run(tmp_path_factory, one_of_each_kind):
    folder = tmp_path_factory.mktemp("trainer")
    out, trace = folder / "첫 run", folder / "sockets.txt"
    (folder / "outages.py").write_text(OUTAGES)
    outages = (
        "kopa.plugins=[kopa_launch.training.cpu.plugin,outages]",
        "kopa.loop.retry_seconds=0",
        "kopa.max_dropped_share=0.5",
    )
    save_tasks(one_of_each_kind.values(), folder / "kinds.jsonl")
    result = train(out, "--curriculum=adaptive", "--tasks", folder / "kinds.jsonl", *outages, trace=trace)
    assert result.returncode == 0, result.stderr
    metrics, _ = read_metrics(out / "metrics.jsonl")
    return SimpleNamespace(out=out, trace=trace, said=result.stderr, result=json.loads(result.stdout), metrics=metrics)


def test_every_episode_is_trained_on_and_reported(run):
    assert [step["step"] for step in run.metrics] == [step["step"] for step in run.result["steps"]] == [1, 2, 3]
    for step, shown in zip(run.metrics[:2], run.result["steps"][:2], strict=True):
        rewards = groups(run.out, step["step"])
        assert [len(group) for group in rewards] == [GROUP] * TASKS
        assert step["kopa/episodes"] == TASKS * GROUP
        assert step["kopa/mixed_groups"] == sum(len(set(group)) > 1 for group in rewards)
        assert shown["reward"] == step["kopa/success"] == pytest.approx(fmean(map(fmean, rewards)))
        assert f"step {step['step']}  reward {shown['reward']:.3f}" in run.said


def test_the_model_steps_through_a_task_of_each_kind(run):
    for step in run.metrics[:2]:
        assert fmean(step[f"kopa/kind/{kind}/success"] for kind in KINDS) == pytest.approx(step["kopa/success"])


def test_a_group_with_successes_and_failures_gives_a_gradient(run):
    mixed = [step for step in run.metrics if {0.0, 1.0} in map(set, groups(run.out, step["step"]))]
    assert mixed
    assert all(step["actor/grad_norm"] > 0 for step in mixed)


def test_the_weights_change_by_more_than_their_decay(run):
    from transformers import AutoModelForCausalLM

    folders = (run.out / "model", Path(run.result["checkpoint"]) / "actor" / "huggingface")
    before, after = (AutoModelForCausalLM.from_pretrained(folder).state_dict() for folder in folders)
    assert before.keys() == after.keys()
    # AdamW's first step moves a weight by the learning rate, 1e-4; decay alone by a hundredth of that.
    assert min((after[name] - before[name]).abs().max() for name in before) > 2e-5


def test_the_generator_and_the_trainer_agree_before_and_after_an_update(run):
    assert [step["training/rollout_probs_diff_valid"] for step in run.metrics] == [1] * STEPS
    differences = [step["training/rollout_probs_diff_max"] for step in run.metrics]
    assert max(differences) < 0.05
    # Both compute in float32, so much less than that bound already means stale weights or shifted tokens.
    assert max(differences) < 1e-3


def test_our_metrics_and_transcripts_are_read_back_from_the_offline_wandb_run(run):
    (record,) = run.out.glob("wandb/offline-run-*/*.wandb")
    logged = history(record)
    assert [row["_step"] for row in logged] == [1, 2, 3]
    for row, step in zip(logged, run.metrics, strict=True):
        ours = {name: value for name, value in step.items() if name.startswith("kopa/")}
        assert {"kopa/no_signal", "kopa/cause/first_page_only", "kopa/tokens/sampled"} <= ours.keys()
        assert {name: row[name] for name in ours} == ours
        for prefix, suffix in (("kopa/mix/", ""), ("kopa/level/", "/share")):
            shares = [value for name, value in ours.items() if name.startswith(prefix) and name.endswith(suffix)]
            assert sum(shares) == pytest.approx(1)
        failures = sum(value for name, value in ours.items() if name.startswith("kopa/cause/"))
        assert failures == pytest.approx(1 - ours["kopa/success"] - ours["kopa/invalid"])
        table = json.loads((record.parent / "files" / row["kopa/transcripts.path"]).read_text("utf-8"))
        assert len(table["data"]) == TASKS - (step["step"] == 3)  # One group lost the episode that is shown.
        assert all("RESPONSE" in shown[-1] or "ENVIRONMENT" in shown[-1] for shown in table["data"])


def test_the_trained_model_plays_in_kopa_eval(run, kopa, tmp_path):
    dealt = json.loads((run.out / "curriculum.json").read_text("utf-8"))
    ids = {task_id for level in dealt["levels"] for task_id in level["tasks"]}
    save_tasks([task for task in load_tasks("train") if task.id in ids], tmp_path / "tasks.jsonl")
    options = ["--tasks", tmp_path / "tasks.jsonl", "--out", tmp_path / "eval", "-k4", "--max-tokens=256", "--json"]
    result = kopa("eval", "--policy=transformers", "--model", run.result["model"], *options)
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["pass_at_1"] > 0


def test_no_socket_is_aimed_off_the_machine(run):
    if not run.trace.exists():
        pytest.skip("needs strace, and a network namespace to run it in")
    trace = run.trace.read_text(errors="replace")
    addresses = set(re.findall(r'(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"', trace))
    assert addresses
    assert addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    assert "htons(53)" not in trace


def test_an_episode_lost_to_an_outage_is_left_out_and_not_scored_zero(run):
    step, rewards = run.metrics[2], groups(run.out, 3)
    assert sorted(map(len, rewards)) == [GROUP - 1, GROUP, GROUP]
    assert (step["kopa/dropped"], step["kopa/retries"]) == (1 + GROUP, 1)
    assert step["critic/score/mean"] == pytest.approx(sum(map(sum, rewards)) / (3 * GROUP - 1))


INSTRUCTIONS = "도구를 쓰고, 답은 \\boxed{} 안에.\nBe brief."
REWARD = "def reward(score):\n    return score.success - score.sampled_tokens / 1000\n"
SWEEP = """
recipe: cpu
tasks: mine.jsonl
test: unseen.jsonl
overrides:
  actor_rollout_ref.model.path: '{model}'
  kopa.env: {{instructions: {instructions}, reward: "mine.py:reward"}}
  kopa.loop.max_turn_tokens: 24
  data: {{train_batch_size: 2, max_prompt_length: 1024}}
  trainer.total_training_steps: 1
arms:
  broken: {{kopa.plugins: [no_such_plugin]}}
  mine:
    kopa.curriculum: {{name: staged, by: tags, levels: [easy, hard]}}
  untrained: {{trainer.val_only: true}}
"""


@pytest.fixture(scope="module")
def sweep(run, tmp_path_factory):
    """A researcher's own prompt, reward file and tasks with no plan, in one arm beside another that cannot start."""
    folder = tmp_path_factory.mktemp("sweep")
    for name, numbers in (("mine", (1, 2)), ("unseen", (3, 4))):
        common = {"tools": ["list_committees"], "source": "sandbox:0", "answer": 17}
        tasks = (common | {"question": f"질문 {n}", "tags": ["easy" if n % 2 else "hard"]} for n in numbers)
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, tasks)))
    (folder / "mine.py").write_text(REWARD)
    text = SWEEP.format(model=run.out / "model", instructions=json.dumps(INSTRUCTIONS, ensure_ascii=False))
    (folder / "sweep.yaml").write_text(text, "utf-8")
    wrapper = [path] if works(path := HERE.parents[2] / "shared" / "bin" / "loopback-only") else []
    command = [*wrapper, sys.executable, "-m", "kopa_launch", "sweep", folder / "sweep.yaml", "--out", folder / "out"]
    result = subprocess.run([*command, "--json"], capture_output=True, text=True, timeout=2400)
    assert "1 of the runs failed" in result.stderr, result.stderr
    return SimpleNamespace(folder=folder, out=folder / "out", figures=json.loads(result.stdout))


def test_a_run_trains_on_a_researchers_own_prompt_reward_and_tasks(sweep):
    out = sweep.out / "mine" / "seed-0"
    episodes = list(read_episodes(episode_files(out, "train")[1]))
    assert len(episodes) == 2 * GROUP
    assert {episode.messages[0]["content"] for episode in episodes} == {INSTRUCTIONS}
    assert all(episode.messages[1]["content"].endswith("질문 1") for episode in episodes)
    step = read_metrics(out / "metrics.jsonl")[0][1]
    rewards = [episode.score.success - episode.sampled_tokens / 1000 for episode in episodes]
    assert step["critic/score/mean"] == pytest.approx(fmean(rewards), abs=1e-6)
    assert step["actor/grad_norm"] > 0
    assert (step["kopa/mix/easy"], "kopa/action" in step) == (1, False)


def test_a_failed_run_is_reported_and_the_next_is_trained_scored_and_logged_in_one_group(sweep, kopa):
    (failure,) = sweep.figures["failures"]
    assert (failure["arm"], "no_such_plugin" in failure["cause"]) == ("broken", True)
    assert "no_such_plugin" in (sweep.out / "report.html").read_text("utf-8")
    assert [point["step"] for point in sweep.figures["arms"]["mine"]["curve"]] == [0, 1]
    assert sweep.figures["levels"] == {"easy": 1, "hard": 1}
    tests = [sweep.out / "mine" / "seed-0" / "test" / f"step-{step}" for step in (0, 1)]
    assert kopa("compare", *tests).exit_code == kopa("report", tests[1]).exit_code == 0
    group = json.loads((sweep.out / "sweep.json").read_text())["group"].encode()
    records = list(sweep.out.glob("**/offline-run-*/*.wandb"))
    assert [group in record.read_bytes() for record in records] == [True, True]


def test_an_untrained_arm_has_the_scores_that_its_model_already_got(sweep):
    lines = [json.loads(line) for line in (sweep.out / "outcomes.jsonl").read_bytes().splitlines()]
    assert [(line["arm"], line["step"]) for line in lines[::2]] == [("mine", 0), ("mine", 1), ("untrained", 0)]
    assert [line | {"arm": "mine"} for line in lines[4:]] == lines[:2]
    assert not (sweep.out / "untrained" / "seed-0" / "train.log").exists()


def test_a_sweep_goes_on_with_only_what_it_lacks(sweep, kopa, monkeypatch):
    from kopa_launch.sweeps.trainers import LocalTrainer

    shutil.rmtree(sweep.out / "mine" / "seed-0" / "checkpoints")
    trained = []
    monkeypatch.setattr(LocalTrainer, "train", lambda self, arm, *_: trained.append(arm.name))
    result = kopa("sweep", sweep.folder / "sweep.yaml", "--out", sweep.out, "--json")
    assert trained == ["broken"]
    assert json.loads(result.stdout)["arms"] == sweep.figures["arms"]

    file = sweep.folder / "sweep.yaml"
    file.write_text(file.read_text("utf-8").replace("steps: 1", "steps: 2"), "utf-8")
    assert "last checkpoint of" in kopa("sweep", file, "--out", sweep.out, "--json").stderr
    assert trained == ["broken", "broken"]
