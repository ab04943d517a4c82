# A tiny Qwen3 that learns a few short scenarios well enough to solve new tasks of them, for trying out an experiment on
# a CPU. It can copy a value from a question or a reply, but cannot pick a row from a table.

defaults:
  - cpu
  - _self_

kopa:
  shortest_tasks: null
  loop:
    max_turn_tokens: 96
  tiny_model:
    layers: 3
    width: 128
    heads: 4
    merge_replies: false
    scramble: true            # new names and numbers in every transcript, so that recalling them is of no use
    # A planted flaw, which gives GRPO something to mend on large results alone: this share of the transcripts take the
    # first page of a result for the whole, as open models do.
    unpaged: 0.6
    batch_size: 8
    learning_rate: 3.0e-3
    target: 1                 # so it takes every step
    max_steps: 1000

data:
  train_batch_size: 6
  max_prompt_length: 256
  max_response_length: 1536

actor_rollout_ref:
  actor:
    optim:
      lr: 2.0e-4

trainer:
  experiment_name: tiny
  total_training_steps: 12
  save_freq: 6
