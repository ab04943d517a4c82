# The paper's smaller model, on nodes of 8 H100s. The hyperparameters are in common/gpu.yaml, and are ours.

defaults:
  - ppo_trainer
  - common/grpo@_global_
  - common/gpu@_global_
  - _self_

actor_rollout_ref:
  model:
    path: Qwen/Qwen3.5-4B

trainer:
  experiment_name: qwen3.5-4b
