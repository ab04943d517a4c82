"""The oracle's episodes as chat transcripts, for supervised training and for measuring lengths."""

import copy
import dataclasses
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from kopa_env import Arena, KopaError
from kopa_env.support import atomic, stream
from kopa_env.tools import parse_action
from kopa_policies import play_scripted

Transcript = dict[str, Any]


def episode_seed(seed: int, task_id: str, *occasion: object) -> int:
    """Differs between tasks and occasions, so that a model cannot learn a key by heart."""
    return stream(seed, "episode", task_id, *occasion).getrandbits(31)


def oracle_transcript(arena: Arena, task_id: str, seed: int) -> Transcript:
    """The oracle's episode as `messages` and `tools`, which a Transformers chat template takes as they are."""
    episode = arena.start(task_id, seed)
    messages: list[dict[str, Any]] = list(episode.messages)
    play_scripted("oracle", episode)
    if not episode.trace.valid:
        raise KopaError(f"task {task_id}: the oracle met an outage, so there is no transcript to learn from")
    if not episode.score.success:
        raise KopaError(f"task {task_id}: the oracle fails it: {'; '.join(episode.score.reasons)}")
    for turn in episode.trace.turns:
        calls = parse_action(turn.action).calls
        # Arguments stay a mapping: given a JSON string, one Qwen template encodes it twice and another raises.
        functions = [{"type": "function", "function": {"name": c.name, "arguments": dict(c.args)}} for c in calls]
        said = {"content": "", "tool_calls": functions} if calls else {"content": turn.action}
        messages.append({"role": "assistant", **said})
        messages += [
            {"role": "tool", "name": call.name, "content": reply}
            for call, reply in zip(calls, turn.replies, strict=True)
        ]
    return {"format": 1, "task_id": task_id, "seed": seed, "messages": messages, "tools": episode.tools}


def write_transcripts(path: Path, arena: Arena, task_ids: Iterable[str], seed: int) -> int:
    """Write a transcript of each task, all or none, and return their number."""
    count = 0
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for task_id in task_ids:
            transcript = oracle_transcript(arena, task_id, episode_seed(seed, task_id))
            file.write(json.dumps(transcript, ensure_ascii=False) + "\n")
            count += 1
    return count


def oracle_transcripts(arena: Arena, task_ids: Sequence[str], seed: int, *occasion: object) -> Iterator[Transcript]:
    """Played without the arena's injected faults."""
    calm = copy.copy(arena)
    calm.config = dataclasses.replace(arena.config, fault_rate=0.0)
    for task_id in tqdm(task_ids, desc="playing the oracle", unit="task", leave=False, disable=None, delay=1):
        yield oracle_transcript(calm, task_id, episode_seed(seed, task_id, *occasion))
