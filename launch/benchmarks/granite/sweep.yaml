recipe: granite-350m
test:                       # all in world 1, which training never sees
  new-platforms: {tasks: heldout, only: new-platforms, shortest: 75}
  new-scenarios: {tasks: heldout, only: [new-entities, new-edges], scenarios_not_in: train, shortest: 75}
  bench: {tasks: bench, shortest: 40}
overrides:
  kopa: {shortest_tasks: 1000, max_cardinality: 10, loop.max_turn_tokens: 256}
  kopa.warm_start: {tasks: 192, learning_rate: 3.0e-4}
  data.max_response_length: 2048
arms:
  base: {kopa.warm_start: null, trainer.val_only: true}
  sft: {trainer.val_only: true}
