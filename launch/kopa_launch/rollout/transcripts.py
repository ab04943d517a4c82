"""Episodes as chat transcripts, for supervised training and for measuring lengths."""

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
from kopa_rewards.thoughts import strip_thinking
from kopa_rewards.trace import Trace

Transcript = dict[str, Any]


def episode_seed(seed: int, task_id: str, *occasion: object) -> int:
    """Differs between tasks and occasions, so that a model cannot learn a key by heart."""
    return stream(seed, "episode", task_id, *occasion).getrandbits(31)


def oracle_transcript(arena: Arena, task_id: str, seed: int) -> Transcript:
    """The oracle's episode as `messages` and `tools`, which a Transformers chat template takes as they are."""
    episode = arena.start(task_id, seed)
    play_scripted("oracle", episode)
    if not episode.trace.valid:
        raise KopaError(f"task {task_id}: the oracle met an outage, so there is no transcript to learn from")
    if not episode.score.success:
        raise KopaError(f"task {task_id}: the oracle fails it: {'; '.join(episode.score.reasons)}")
    return transcript_of(episode.messages, episode.tools, episode.trace, seed)


def transcript_of(prompt: Sequence[dict[str, str]], tools: list[dict[str, Any]], trace: Trace, seed: int) -> Transcript:
    """Its calls and its final answer. Thoughts, and words beside a call, are left out."""
    messages: list[dict[str, Any]] = list(prompt)
    for turn in trace.turns:
        calls = parse_action(turn.action).calls
        # Arguments stay a mapping: given a JSON string, one Qwen template encodes it twice and another raises.
        functions = [{"type": "function", "function": {"name": c.name, "arguments": dict(c.args)}} for c in calls]
        said = {"content": "", "tool_calls": functions} if calls else {"content": strip_thinking(turn.action).strip()}
        messages.append({"role": "assistant", **said})
        messages += [
            {"role": "tool", "name": call.name, "content": reply}
            for call, reply in zip(calls, turn.replies, strict=True)
        ]
    return {"format": 1, "task_id": trace.task_id, "seed": seed, "messages": messages, "tools": tools}


def write_transcripts(path: Path, arena: Arena, task_ids: Iterable[str], seed: int) -> int:
    """Write the oracle's transcript of each task, and return their number."""
    return save_transcripts(path, (oracle_transcript(arena, each, episode_seed(seed, each)) for each in task_ids))


def save_transcripts(path: Path, transcripts: Iterable[Transcript]) -> int:
    """Write all or none, and return their number."""
    count = 0
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for transcript in transcripts:
            file.write(json.dumps(transcript, ensure_ascii=False) + "\n")
            count += 1
    return count


def oracle_transcripts(arena: Arena, task_ids: Sequence[str], seed: int, *occasion: object) -> Iterator[Transcript]:
    """Played without the arena's injected faults."""
    calm = copy.copy(arena)
    calm.config = dataclasses.replace(arena.config, fault_rate=0.0)
    for task_id in tqdm(task_ids, desc="playing the oracle", unit="task", leave=False, disable=None, delay=1):
        yield oracle_transcript(calm, task_id, episode_seed(seed, task_id, *occasion))
