"""The LoRA recipe in veRL's real trainer, with a CPU in place of the GPU, and `kopa lora merge` on its checkpoint."""

import pytest

import qwen
from kopa_launch.rollout.libraries import missing_extra

pytestmark = pytest.mark.trainer

ON_A_CPU = """
defaults: [qwen3.5-4b-lora, _self_]
kopa: {plugins: [kopa_launch.training.cpu.plugin], shortest_tasks: 2, loop: {max_turn_tokens: 160}}
data: {train_batch_size: 2, max_prompt_length: 4096, max_response_length: 2048}
actor_rollout_ref:
  model: {override_config: {attn_implementation: sdpa}}
  actor:
    ppo_mini_batch_size: 2
    entropy_coeff: 1.0    # a random model earns no reward, and the adapter has to move
    optim: {lr: 0.01}
    fsdp_config: {use_torch_compile: false, mixed_precision: {param_dtype: fp32}}
  rollout: {name: transformers_cpu, n: 2, max_model_len: 6144, multi_turn: {format: hermes}, agent: {num_workers: 1}}
trainer: {device: cpu, total_training_steps: 1, val_before_train: false, test_freq: -1, logger: [file]}
ray_kwargs: {ray_init: {num_cpus: 8, num_gpus: 1, object_store_memory: 300000000}}
"""


@pytest.fixture(autouse=True)
def needs_the_train_extra():
    if advice := missing_extra("these tests"):
        pytest.skip(advice)


def test_the_merged_model_is_the_base_plus_the_trained_adapter(kopa, transcripts, tmp_path):
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    base = qwen.save_model(tmp_path / "base", transcripts[::4], "qwen3")
    (tmp_path / "recipe.yaml").write_text(ON_A_CPU)
    model = f"actor_rollout_ref.model.path={base}"
    result = kopa("train", "--recipe", tmp_path / "recipe.yaml", "--out", tmp_path / "run", model)
    assert result.exit_code == 0, result.stderr
    checkpoint = tmp_path / "run" / "checkpoints" / "global_step_1"
    result = kopa("lora", "merge", checkpoint, "--out", tmp_path / "merged")
    assert result.exit_code == 0, result.stderr

    shard = torch.load(checkpoint / "actor" / "model_world_size_1_rank_0.pt", weights_only=False)
    before, after = (AutoModelForCausalLM.from_pretrained(path).state_dict() for path in (base, tmp_path / "merged"))
    for name, weight in before.items():
        change = 0
        if "_proj" in name:
            stem = f"base_model.model.{name.removesuffix('.weight')}"
            down, up = (shard[f"{stem}.lora_{half}.default.weight"].to_local() for half in "AB")
            change = 64 / 32 * up @ down
            assert change.abs().max() > 0.005
        torch.testing.assert_close(after[name].float(), weight + change, rtol=0.01, atol=0.001)  # stored as bfloat16
    assert AutoTokenizer.from_pretrained(tmp_path / "merged").chat_template == qwen.template("qwen3")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["base", "merged", "recipe.yaml", "run"]

    (checkpoint / "actor" / "model_world_size_1_rank_0.pt").write_text("cut short")
    assert "cannot be read" in kopa("lora", "merge", checkpoint, "--out", tmp_path / "again").stderr
    assert not (tmp_path / "again").exists()


def test_what_is_not_a_lora_checkpoint_is_named(kopa, tmp_path):
    assert "is not a checkpoint" in kopa("lora", "merge", tmp_path, "--out", tmp_path / "out").stderr
    (tmp_path / "actor").mkdir()
    (tmp_path / "actor" / "fsdp_config.json").write_text("{}")
    assert "has no adapter to merge" in kopa("lora", "merge", tmp_path, "--out", tmp_path / "out").stderr
