# GRPO on a pretrained model, on two CPU cores: a LoRA adapter for Granite 4.0 350M, on the shortest tasks.
# Fetch the model first, with `hf download ibm-granite/granite-4.0-350m`.

defaults:
  - cpu
  - _self_

kopa:
  max_cardinality: 1
  shortest_tasks: 100
  env:
    distractors: 0
  loop:
    max_turn_tokens: 128
  tiny_model: null
  # The model as published solves no task, so GRPO alone has no signal. This is `kopa sft`, one transcript a step.
  # It is left out when actor_rollout_ref.model.path names another model.
  warm_start:
    model: ibm-granite/granite-4.0-350m
    tasks: 20
    learning_rate: 5.0e-4
    lora_rank: 16
    detach_prompt: true

# A step is one group, and a group whose episodes all score alike is replaced, so that no update is wasted.
algorithm:
  filter_groups: {enable: true, metric: reward}

data:
  train_batch_size: 1
  val_batch_size: 32          # as many episodes as the generator can keep in about 3 GB
  max_prompt_length: 4096
  max_response_length: 1024

actor_rollout_ref:
  model:
    path: ibm-granite/granite-4.0-350m
    enable_gradient_checkpointing: true
    lora_rank: 16
    lora_alpha: 32
    target_modules: '.*layers\.2\d\..*(_proj|_linear)'    # the top 8 of 28 layers, which halves an update's time
    lora:
      merge: true             # the generator gets plain weights
  actor:
    ppo_micro_batch_size_per_gpu: 8     # a whole group, so that what its episodes share is computed once
    fsdp_config:
      mixed_precision: {param_dtype: "${actor_rollout_ref.rollout.dtype}"}
    checkpoint:
      save_contents: [model, optimizer, extra]    # `kopa lora merge` makes the Transformers folder
  ref:
    log_prob_micro_batch_size_per_gpu: 8
  rollout:
    temperature: 0.7
    dtype: auto               # bfloat16 on a CPU that is fast at it, and else float32
    log_prob_micro_batch_size_per_gpu: 8

trainer:
  experiment_name: granite-350m
  total_training_steps: 2
  max_actor_ckpt_to_keep: 2
