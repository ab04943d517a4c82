"""The control, as a module for `kopa.plugins`: each episode is trained on the score of a random one of its batch.

Only the advantages see the shuffled scores, so the logged success stays true.
"""

from typing import Any

import torch
from verl.trainer.ppo import core_algos

_advantage = core_algos.compute_grpo_outcome_advantage


def shuffled_advantage(token_level_rewards: torch.Tensor, **rest: Any) -> Any:
    # GRPO sums a row into its episode's score, so it does not matter at which token the borrowed reward lies.
    return _advantage(token_level_rewards=token_level_rewards[torch.randperm(len(token_level_rewards))], **rest)


core_algos.compute_grpo_outcome_advantage = shuffled_advantage
