# A LoRA adapter for the 4B model, on one GPU of 80 GB. The paper has no such run: every value is ours.
# `kopa lora merge` makes a Transformers folder of a checkpoint.

defaults:
  - qwen3.5-4b
  - _self_

data:
  train_batch_size: 16

actor_rollout_ref:
  model:
    lora_rank: 32
    lora_alpha: 64
    exclude_modules: ".*visual.*"
    lora:
      merge: true             # vLLM gets plain weights, so it need not adapt Qwen3.5's linear attention
  actor:
    ppo_mini_batch_size: 8
    optim:
      lr: 1.0e-5
    fsdp_config:
      param_offload: true     # the frozen weights wait in main memory while vLLM has its turn
    checkpoint:
      save_contents: [model, optimizer, extra]    # hf_model would have the adapter's names, which no model loads
  rollout:
    gpu_memory_utilization: 0.5
    val_kwargs:
      n: 1
    agent:
      num_workers: 2

transfer_queue:
  backend:
    SimpleStorage:
      num_data_storage_units: 1   # each reserves a CPU, and Ray waits for ever for CPUs that a machine lacks

trainer:
  experiment_name: qwen3.5-4b-lora
  n_gpus_per_node: 1
  total_training_steps: 112
