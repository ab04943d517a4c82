# GRPO for the experiment. The command adds the warm start, the curriculum and the seed.
defaults: [cpu, _self_]

kopa:
  shortest_tasks: null
  loop:
    max_turn_tokens: 64       # the oracle's longest turn takes about 30

data:
  train_batch_size: 6
  max_prompt_length: 128
  max_response_length: 640

actor_rollout_ref:
  actor:
    optim:
      lr: 1.0e-4
  rollout:
    n: 8

trainer:
  experiment_name: learning
  logger: [console, file]
  total_training_steps: 20
  save_freq: 5
