# What every recipe shares: GRPO over our agent loop. `kopa` is our section; every other key is veRL's.
# `kopa train` fills in the files of the run: the data, the agent loop's entry and the checkpoint folder.

defaults:
  # kopa.env has a key for each of the environment's options, which help(kopa_env.EnvConfig) explains.
  # The tasks, backend, world and specs are flags of the command.
  - /env_config@kopa.env
  - _self_

kopa:
  seed: 0                     # of the order of tasks, each episode's keys, the sampler and the tiny model
  loop:
    max_turn_tokens: 2048     # a longer turn truncates its episode
    retries: 2                # an episode that meets an outage is played again this often, and then dropped
    retry_seconds: 2.0        # the wait before the first retry, doubled for each later one
  curriculum:                 # docs/reference/curricula.md explains each key
    name: null                # null: every task once an epoch
    by: cardinality
    boundaries: null
    levels: null
    threshold: 0.7
    window: 128
    replay: 0.25
    floor: 0.2
    memory: 0.9
  val_tasks: null             # what trainer.test_freq validates on: a set's name or a file; null is the training tasks
  max_dropped_share: 0.25     # a step or a validation that drops more of its episodes stops the run
  # A step stops the run, before its update, if the generator's and the trainer's probabilities of a sampled token differ
  # by more on average. veRL's FAQ calls under 0.005 normal and over 0.01 a fault; this is twice that. null: no check.
  max_probs_diff: 0.02
  max_refills: 3              # algorithm.filter_groups replaces at most this many batches of groups in a step
  stall_seconds: 3600         # the run stops if no episode ends for this long
  transcripts: 4              # episodes of each step that go to W&B as text
  shuffle_rewards: false      # a control: each episode is trained on the reward of a random one of its group
  max_cardinality: null       # train only on tasks that need at most this many rows of a result
  shortest_tasks: null        # train on only this many tasks: those with the shortest oracle episodes
  plugins: []                 # modules that each of veRL's processes imports

algorithm:
  adv_estimator: grpo

data:
  train_files: null
  val_files: null
  curriculum_file: null
  custom_cls:
    path: pkg://kopa_launch.training.dataset
    name: TaskDataset
  seed: ${kopa.seed}
  dataloader_num_workers: 0   # the curriculum must live in the trainer's own process

actor_rollout_ref:
  actor:
    strategy: fsdp2
    checkpoint:
      save_contents: [model, optimizer, extra, hf_model]
      load_contents: [model, optimizer, extra]
  rollout:
    seed: ${kopa.seed}
    calculate_log_probs: true

reward:
  num_workers: 0              # the loop brings its own reward

trainer:
  project_name: kopa
  default_local_dir: null
  logger: [console, file, wandb]
  resume_mode: disable
  val_before_train: false
  v1:
    sampler:
      custom_sampler:
        path: pkg://kopa_launch.training.buffer
        name: EpisodeBuffer
      sampler_kwargs:
        group_size: ${actor_rollout_ref.rollout.n}
        val_group_size: ${actor_rollout_ref.rollout.val_kwargs.n}
        train_batch_size: ${data.train_batch_size}
        filter_groups: ${algorithm.filter_groups}
        max_dropped_share: ${kopa.max_dropped_share}
        max_probs_diff: ${kopa.max_probs_diff}
        max_refills: ${kopa.max_refills}
        stall_seconds: ${kopa.stall_seconds}
        transcripts: ${kopa.transcripts}
        shuffle_rewards: ${kopa.shuffle_rewards}
        seed: ${kopa.seed}

ray_kwargs:
  ray_init:
    address: local            # never join a cluster that happens to be running
    include_dashboard: false
