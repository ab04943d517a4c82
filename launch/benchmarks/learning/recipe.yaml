# GRPO for the experiment. The command adds the warm start, the curriculum and the seed.
defaults: [cpu, _self_]

kopa:
  shortest_tasks: null
  loop:
    max_turn_tokens: 64
  # A run has 576 episodes, so staged judges a level on one step's worth of them.
  curriculum:
    window: 48
    threshold: 0.6

data:
  train_batch_size: 6
  max_prompt_length: 128
  max_response_length: 640

actor_rollout_ref:
  actor:
    optim:
      lr: 2.0e-4
  rollout:
    n: 8

trainer:
  experiment_name: learning
  logger: [console, file]
  total_training_steps: 12
  save_freq: 6
