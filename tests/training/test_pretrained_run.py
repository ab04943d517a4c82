"""`kopa run` and the granite-350m recipe from end to end, with a tiny random Granite in the real one's place."""

import json

import pytest

import qwen
import tiny_models
from kopa_env import KopaError
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.rollout.processes import run_kopa

pytestmark = [pytest.mark.trainer, pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")]

RECIPE = """
defaults: [granite-350m, _self_]
kopa:
  shortest_tasks: 3
  loop: {{max_turn_tokens: 256}}
  warm_start: {{model: {model}, tasks: 2}}
algorithm: {{filter_groups: {{enable: false}}}}
data: {{max_response_length: 2048}}
actor_rollout_ref:
  model: {{path: {model}, target_modules: '.*layers\\.1\\..*(_proj|_linear)'}}
  actor:
    entropy_coeff: 1.0    # a random model earns no reward, and the adapter has to move
    optim: {{lr: 0.01}}
  rollout: {{dtype: float32}}
trainer: {{logger: [file]}}
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory, transcripts):
    from kopa_launch.commands._demo import train_and_compare

    folder = tmp_path_factory.mktemp("granite")
    tokenizer = qwen.make_tokenizer(transcripts[::4], "qwen3")
    sizes = {"vocab_size": len(tokenizer), "max_position_embeddings": 8192, "eos_token_id": tokenizer.eos_token_id}
    tiny_models.make("granitemoehybrid", **sizes).bfloat16().save_pretrained(folder / "base")
    tokenizer.save_pretrained(folder / "base")
    (folder / "recipe.yaml").write_text(RECIPE.format(model=folder / "base"))
    said = []
    return folder, train_and_compare(str(folder / "recipe.yaml"), folder / "run", said.append), "\n".join(said)


def test_a_sweeps_arm_may_go_on_from_anothers_warm_start(run, monkeypatch):
    from kopa_launch.sweeps import runner

    folder, began = run[0], {}
    (folder / "sweep.yaml").write_text(
        "recipe: recipe.yaml\ntasks: val\ntest: {short: {tasks: bench, shortest: 1}}\narms:\n"
        "  first: {trainer.val_only: true}\n"
        "  second: {from: first, kopa.shortest_tasks: 4, trainer.val_only: true}\n"
        "  grpo: {from: second, kopa: {warm_start: null, shortest_tasks: 9}}\n"
    )
    monkeypatch.setattr(runner.LocalTrainer, "check", lambda *_: None)
    with runner._checked(folder / "sweep.yaml", folder / "sweep", None, print) as sweep:
        for arm in reversed(sweep.arms):
            began[arm.name] = runner._start(sweep, arm, {}, print)
    first, second, grpo = sweep.arms
    taught = {name: json.loads((model / "sft.json").read_text())["model"] for name, model in began.items()}
    assert (taught["first"], taught["second"]) == (str(folder / "base"), str(began["first"]))
    assert began["grpo"] == began["second"] != began["first"]
    assert (grpo.begins_like(second), second.begins_like(first)) == (True, False)


def test_the_model_is_scored_before_and_after_on_tasks_that_it_did_not_train_on(run):
    folder, result, said = run
    trained = {json.loads(line)["task_id"] for line in (folder / "run/train/warm_start.jsonl").open(encoding="utf-8")}
    assert (len(trained), len(result["tests"]), result["training"]["warm_start"]["steps"]) == (2, 8, 2)
    assert trained.isdisjoint(test["task_id"] for test in result["tests"])
    models = [json.loads((folder / "run" / name / "run.json").read_bytes()) for name in ("before", "after")]
    assert [each["config"]["policy"]["model"] for each in models] == [str(folder / "base"), result["training"]["model"]]
    assert "warm start: step 2/2" in said
    assert "step 2  reward" in said


def test_the_generator_follows_the_adapter(run):
    from kopa_launch.training.process import read_metrics

    steps, _ = read_metrics(run[0] / "run/train/metrics.jsonl")
    assert [step["actor/grad_norm"] > 0 for step in steps] == [True, True]
    assert max(step["training/rollout_probs_diff_max"] for step in steps) < 1e-6


def test_the_result_is_the_warm_start_plus_the_adapter_with_nothing_rounded_away(run):
    from safetensors.torch import load_file

    base, warm, trained = (
        load_file(run[0] / name / "model.safetensors") for name in ("base", "run/train/model", "run/model")
    )
    projections = {name for name in base if "_proj" in name or "_linear" in name}
    assert {name for name in base if not base[name].equal(warm[name])} == projections
    assert {name for name in base if not warm[name].float().equal(trained[name])} == {
        n for n in projections if "layers.1." in n
    }


def test_without_the_download_run_says_what_to_fetch(kopa, monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    result = kopa("run", "--json", "--out", tmp_path / "run")
    assert (result.exit_code, json.loads(result.stdout)["training"]) == (0, None)
    assert "hf download ibm-granite/granite-4.0-350m" in result.stderr
    refused = kopa("train", "--recipe", "granite-350m", "--out", tmp_path / "run")
    assert refused.exit_code == 1
    assert "to fetch them: hf download ibm-granite/granite-4.0-350m" in refused.stderr


def test_a_stage_that_fails_gives_its_own_message():
    with pytest.raises(KopaError, match=r"^nowhere is neither a task file"):
        run_kopa(["tasks", "stats", "nowhere"], print)
