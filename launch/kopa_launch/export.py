"""Tasks in the forms that trainers read: oracle transcripts as chat JSONL, and prompts as veRL's parquet."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kopa_env.env.arena import Arena
from kopa_env.support import storage
from kopa_env.support.errors import KopaError
from kopa_env.support.seeding import stream
from kopa_env.tools.actions import parse
from kopa_launch.training.extras import require_train_extra
from kopa_launch.training.setting import Setting
from kopa_policies import play_scripted

AGENT_NAME = "kopa"
"""The name under which veRL looks up our agent loop."""

Record = dict[str, Any]


def episode_seed(seed: int, task_id: str, *occasion: object) -> int:
    """Differs between tasks and occasions, so that a model cannot learn a key by heart."""
    return stream(seed, "episode", task_id, *occasion).getrandbits(31)


def oracle_transcript(arena: Arena, task_id: str, seed: int) -> Record:
    """The oracle's episode as `messages` and `tools`, which a Transformers chat template takes as they are."""
    episode = arena.start(task_id, seed)
    messages: list[Record] = list(episode.messages)
    play_scripted("oracle", episode)
    if not episode.trace.valid:
        raise KopaError(f"task {task_id}: the oracle met an outage, so there is no transcript to learn from")
    if not episode.score.success:
        raise KopaError(f"task {task_id}: the oracle fails it: {'; '.join(episode.score.reasons)}")
    for turn in episode.trace.turns:
        calls = parse(turn.action).calls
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
    with storage.atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        for task_id in task_ids:
            transcript = oracle_transcript(arena, task_id, episode_seed(seed, task_id))
            file.write(json.dumps(transcript, ensure_ascii=False) + "\n")
            count += 1
    return count


def dataset_rows(setting: Setting, arena: Arena, task_ids: Iterable[str], seed: int) -> list[Record]:
    """A row for each task. It names the task and its setting, and holds no answer: the episode scores itself."""
    setting_json = setting.anchored().model_dump_json()
    return [
        {
            "prompt": arena.start(task_id).messages,
            "data_source": "kopa",
            "agent_name": AGENT_NAME,
            "reward_model": {"style": "rule", "ground_truth": task_id},
            "extra_info": {"index": index, "task_id": task_id, "seed": seed, "setting": setting_json},
        }
        for index, task_id in enumerate(task_ids)
    ]


def write_dataset(path: Path, setting: Setting, arena: Arena, task_ids: Iterable[str], seed: int) -> int:
    """Write the parquet file that veRL's `data.train_files` takes, and return the number of rows."""
    require_train_extra("writing parquet", ("pyarrow",))
    import pyarrow
    import pyarrow.parquet

    rows = dataset_rows(setting, arena, task_ids, seed)
    with storage.atomic(path) as scratch:
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), scratch)
    return len(rows)
