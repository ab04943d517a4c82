# veRL's trainer on two cores, with a tiny Qwen3 that is made on the spot. It shows that the loop, the reward and the
# update work. The model partly memorises its few tasks, so its reward says nothing about the task set.

defaults:
  - ppo_trainer
  - common/grpo@_global_
  - _self_

kopa:
  plugins: [kopa_launch.training.cpu.plugin]
  shortest_tasks: 4
  loop:
    max_turn_tokens: 256
  # Used unless actor_rollout_ref.model.path names a model.
  tiny_model:
    layers: 2
    width: 96
    heads: 3
    merge_replies: true       # one token for each stretch of a reply that the oracle has no use for
    scramble: false           # tiny.yaml explains this and the next
    unpaged: 0
    batch_size: 4
    learning_rate: 5.0e-3
    # The warm start ends when the model would write the oracle's whole transcript this often, on keys that it has not
    # seen. Near one half, most groups hold both successes and failures, which is what GRPO learns from.
    target: 0.45
    max_steps: 1200

data:
  train_batch_size: 4
  max_prompt_length: 512
  max_response_length: 1024

actor_rollout_ref:
  model:
    path: null
    use_remove_padding: false
    enable_gradient_checkpointing: false
    override_config:
      attn_implementation: sdpa
  actor:
    ppo_mini_batch_size: ${data.train_batch_size}
    ppo_micro_batch_size_per_gpu: 4
    use_torch_compile: false
    optim:
      lr: 1.0e-4
    fsdp_config:
      use_torch_compile: false
      mixed_precision: {param_dtype: fp32}    # most CPUs only emulate bfloat16
  ref:
    log_prob_micro_batch_size_per_gpu: 4
    fsdp_config:
      use_torch_compile: false
      mixed_precision: {param_dtype: fp32}
  rollout:
    name: transformers_cpu
    dtype: float32
    n: 8
    tensor_model_parallel_size: 1
    log_prob_micro_batch_size_per_gpu: 4
    agent:
      num_workers: 1

transfer_queue:
  backend:
    SimpleStorage:
      num_data_storage_units: 1

trainer:
  experiment_name: cpu
  device: cpu
  nnodes: 1
  n_gpus_per_node: 1
  total_training_steps: 5
  save_freq: 10               # and after the last step

ray_kwargs:
  ray_init:
    # Logical counts, which veRL and TransferQueue reserve whatever the hardware.
    num_cpus: 8
    num_gpus: ${trainer.n_gpus_per_node}
    object_store_memory: 300000000
