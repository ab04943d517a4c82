"""From the `reward` option to a function, and from a finished episode to its reward."""

import hashlib
import inspect
import math
from contextlib import suppress
from typing import Any, SupportsFloat

from kopa_env.support.errors import KopaError
from kopa_env.support.text import estimate_tokens
from kopa_env.support.user_code import describe_error, file_digest, load_with_module, source_files
from kopa_rewards.scoring import PRESETS, EpisodeScore, Reward, Score
from kopa_rewards.trace import Trace


class UserReward:
    """The function that `name` gives as `file.py:function` or `module:function`, as it was when this was made."""

    def __init__(self, name: str) -> None:
        self._function, module = load_with_module(name, "the reward")
        place, _, attribute = name.rpartition(":")
        self.name = name
        self._anchored = f"{module.__file__}:{attribute}" if place.endswith(".py") else name
        try:
            with suppress(ValueError):  # A built-in may have no signature.
                inspect.signature(self._function).bind(None)
        except TypeError:
            raise KopaError(f"the reward {name} must take one argument, the score") from None
        self.files = source_files(module)
        """Its own, and then the user's others that it imports."""
        digests = "".join(map(file_digest, self.files.values()))
        self.digest = hashlib.sha256(digests.encode()).hexdigest()[:16] if digests else None

    def __reduce__(self) -> tuple[Any, ...]:
        return UserReward, (self._anchored,)

    def __str__(self) -> str:
        return self.name

    def __call__(self, score: EpisodeScore) -> Any:
        try:
            return self._function(score)
        except (Exception, SystemExit) as error:
            hint = ". ACTION is None on a task with no plan" * (isinstance(error, TypeError) and score.action is None)
            raise KopaError(f"the reward {self.name} raised {describe_error(error)}{hint}") from error


def load_reward(reward: str | Reward) -> Reward:
    """The function that a value of `EnvConfig.reward` stands for."""
    return reward if callable(reward) else PRESETS.get(reward) or UserReward(reward)


def episode_score(score: Score, trace: Trace, tokens: int, sampled_tokens: int | None) -> EpisodeScore:
    """What a reward function is given. Sampled tokens that nobody counted are estimated."""
    if sampled_tokens is None:
        sampled_tokens = sum([estimate_tokens(turn.action) for turn in trace.turns])
    verdict = {name: getattr(score, name) for name in Score.__match_args__}
    calls = sum([call.counts for call in trace.calls])
    return EpisodeScore(**verdict, calls=calls, tokens=tokens, sampled_tokens=sampled_tokens, trace=trace)


def earned(reward: Reward, score: EpisodeScore) -> float:
    """What the function gives, which must be a finite number."""
    value = reward(score)
    with suppress(TypeError, ValueError, OverflowError, RuntimeError):  # an array or a tensor of several numbers
        if isinstance(value, SupportsFloat) and math.isfinite(value):
            return float(value)
    name = reward if isinstance(reward, UserReward) else "function"
    raise KopaError(f"the reward {name} returned {value!r:.60}, and not a finite number")
