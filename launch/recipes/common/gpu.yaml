# What the GPU recipes share: Qwen3.5 under FSDP2, with vLLM taking turns on the same GPUs. None has run on a GPU.
# The paper gives GRPO in veRL, 8 H100s and a binary reward. EVERY VALUE BELOW IS OURS, and untuned.

kopa:
  val_tasks: val
  loop:
    max_turn_tokens: 2048     # nearly four times the oracle's longest turn

data:
  train_batch_size: 64        # tasks in a step
  # Set from the oracle's lengths, which a dry run prints. When you change one, change max_model_len too.
  max_prompt_length: 4096     # the longest of `train` has 2,926 tokens
  max_response_length: 18432  # calls and replies of all turns: three times the oracle's longest episode
  apply_chat_template_kwargs:
    enable_thinking: false    # as `kopa sft` trains; the limits leave no room for long thoughts

actor_rollout_ref:
  model:
    # Log-probabilities in chunks. A long episode's logits, over a quarter of a million tokens, take some 10 GB a copy.
    use_fused_kernels: true
  actor:
    ppo_mini_batch_size: 32   # tasks in an update, so two updates a step
    use_dynamic_bsz: true     # fill a micro-batch by tokens, as episodes differ tenfold in length
    ppo_max_token_len_per_gpu: ${actor_rollout_ref.rollout.max_model_len}
    use_kl_loss: true
    kl_loss_coef: 0.001
    use_torch_compile: false  # as in veRL's own example for Qwen3.5
    optim:
      lr: 1.0e-6
  rollout:
    name: vllm
    n: 8                      # episodes in a group
    temperature: 1.0
    max_model_len: 22528      # the two limits together; vLLM would otherwise plan for the model's whole context
    tensor_model_parallel_size: 1
    gpu_memory_utilization: 0.6
    # Each turn repeats its episode so far. veRL empties the cache at every update of the weights. vLLM calls the cache
    # experimental for Qwen3.5's linear attention, so kopa.max_probs_diff checks every step's probabilities.
    enable_prefix_caching: true
    multi_turn:
      format: qwen3_coder     # checked against the model's chat template
    val_kwargs:               # sampled pass@1, over four episodes a task as in the paper's evaluation
      do_sample: true
      temperature: 1.0
      n: 4

trainer:
  nnodes: 1                   # 2, 4, 8, 16 and 32 divide the batch as well
  n_gpus_per_node: 8
  total_training_steps: 140   # 8,960 of `train`'s tasks, each once
  val_before_train: true
  test_freq: 14
  save_freq: 14
  max_actor_ckpt_to_keep: 2
