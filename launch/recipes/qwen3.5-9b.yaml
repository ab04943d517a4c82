# The paper's larger model, on nodes of 8 H100s. The hyperparameters are in common/gpu.yaml, and are ours.

defaults:
  - qwen3.5-4b
  - _self_

actor_rollout_ref:
  model:
    path: Qwen/Qwen3.5-9B
  actor:
    fsdp_config:
      optimizer_offload: true     # ours: Adam's state, 9 GB a GPU, waits in main memory while vLLM has its turn

trainer:
  experiment_name: qwen3.5-9b
