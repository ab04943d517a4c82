recipe: tiny
tasks: ladder
test: ladder-test
only: plain                 # the families with this tag
seeds: [0, 1, 2]
overrides:                  # of the recipe, for every arm
  trainer.total_training_steps: 12
  trainer.save_freq: 6      # each checkpoint is scored
  kopa.curriculum: {by: cardinality, boundaries: [1, 10, 100], window: 48, threshold: 0.6}
arms:                       # the first is the baseline
  uniform: {kopa.curriculum.name: uniform}
  staged: {kopa.curriculum.name: staged}
  adaptive: {kopa.curriculum.name: adaptive}
  shuffled: {kopa.curriculum.name: uniform, kopa.shuffle_rewards: true}
