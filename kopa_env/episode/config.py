"""The environment's options, declared once for Gymnasium, evaluation, training and comparison."""

from dataclasses import dataclass
from typing import get_args

from kopa_env.support.errors import KopaError
from kopa_env.tools import observations
from kopa_rewards.scoring import PRESETS, Reward


@dataclass(frozen=True, slots=True)
class EnvConfig:
    """What the researcher chooses about how episodes are played."""

    reward: str | Reward = "outcome"
    observation: observations.Style = "table"
    helpers: bool = True
    fault_rate: float = 0.0
    max_turns: int | None = None
    """By default twice the task's call limit and one more, which leaves room for retries."""
    max_context: int = 32_768
    """In estimated tokens, over the prompt and every action and reply."""
    distractors: int | None = None
    """The most API tools to offer that the task does not need. By default, all that it lists."""

    def __post_init__(self) -> None:
        if not callable(self.reward) and self.reward not in PRESETS:
            raise KopaError(f"reward must be {', '.join(PRESETS)} or a function of the score, not {self.reward!r}")
        if self.observation not in get_args(observations.Style):
            raise KopaError(f"observation must be table or json, not {self.observation!r}")
        if not isinstance(self.helpers, bool):
            raise KopaError(f"helpers must be True or False, not {self.helpers!r}")
        if not isinstance(self.fault_rate, int | float) or not 0 <= self.fault_rate < 1:
            raise KopaError(f"fault_rate must be at least 0 and below 1, not {self.fault_rate}")
        for name, least in (("max_turns", 1), ("max_context", 1), ("distractors", 0)):
            limit = getattr(self, name)
            if limit is not None and not (hasattr(limit, "__index__") and limit >= least):
                raise KopaError(f"{name} must be a whole number of at least {least}, not {limit!r}")
