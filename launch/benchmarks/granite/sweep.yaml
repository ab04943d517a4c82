recipe: granite-350m
test:                       # all in world 1, which training never sees
  new-platforms: {tasks: heldout, only: new-platforms, shortest: 76, per_scenario: 4}
  new-scenarios:
    {tasks: heldout, only: [new-entities, new-edges], scenarios_not_in: train, shortest: 76, per_scenario: 4}
  bench: {tasks: bench, shortest: 40}
overrides:
  kopa: {env.language: en, shortest_tasks: 1600, max_cardinality: 50, loop.max_turn_tokens: 256}
  kopa.warm_start: {tasks: 288, learning_rate: 3.0e-4}
  data.max_response_length: 2048
  actor_rollout_ref.rollout.val_kwargs: {temperature: 0, do_sample: false}
arms:
  base: {kopa.warm_start: null, trainer.val_only: true}
  sft: {trainer.val_only: true}
