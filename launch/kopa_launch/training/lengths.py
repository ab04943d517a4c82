"""How many tokens the tasks take, against a recipe's limits."""

import copy
import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tqdm import tqdm

from kopa_env.env.arena import Arena
from kopa_env.support.errors import KopaError
from kopa_launch import export


def oracle_transcripts(arena: Arena, task_ids: Sequence[str], seed: int, *occasion: object) -> Iterator[export.Record]:
    """Played without the arena's injected faults."""
    calm = copy.copy(arena)
    calm.rules = dataclasses.replace(arena.rules, fault_rate=0.0)
    for task_id in tqdm(task_ids, desc="playing the oracle", unit="task", leave=False, disable=None, delay=1):
        yield export.oracle_transcript(calm, task_id, export.episode_seed(seed, task_id, *occasion))


def check_prompt_lengths(config: Any, lengths: Mapping[str, int]) -> None:
    """veRL alone would cut a long prompt from the left, and train on a task without its tools."""
    limit = min(config.data.max_prompt_length, config.actor_rollout_ref.rollout.prompt_length)
    check_lengths(lengths, "prompts", "data.max_prompt_length", limit)


def check_episode_lengths(config: Any, lengths: Mapping[str, int]) -> None:
    """A task whose shortest good episode does not fit would earn nothing but zeros. `lengths` leave the prompt out."""
    limit = min(config.data.max_response_length, config.actor_rollout_ref.rollout.response_length)
    check_lengths(lengths, "oracle episodes", "data.max_response_length", limit)


def check_lengths(lengths: Mapping[str, int], noun: str, key: str, limit: int) -> None:
    if over := [task_id for task_id, length in lengths.items() if length > limit]:
        longest = max(over, key=lengths.__getitem__)
        raise KopaError(
            f"{len(over)} of {len(lengths)} {noun} are over {key}={limit}; "
            f"the longest is {lengths[longest]} tokens, in task {longest}"
        )
