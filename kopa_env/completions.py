"""A language model's turn, played by one rule in evaluation and in training."""

from collections.abc import Mapping
from typing import Any

from kopa_env import actions
from kopa_env.episode import Episode
from kopa_rewards.thoughts import opened_by
from kopa_rewards.trace import Turn

PROMPT_END = 32
"""This many of a prompt's last tokens show whether it opens a thought."""


def play_completion(
    episode: Episode, completion: str | Mapping[str, Any], prompt: str = "", cut_off: bool = False
) -> tuple[str, ...]:
    """`Episode.step` for what a model wrote after `prompt`, of which the end is enough.

    A thought that the prompt opened is still a thought. A turn that ran out of tokens ends the episode, and nothing
    in it is run or graded: the model might have gone on to take it back.
    """
    text = opened_by(prompt) + actions.as_text(completion)
    if not cut_off:
        return episode.step(text)
    episode.turns.append(Turn(text))
    episode.truncate("context_limit")
    return ()
