"""Tasks as the parquet file that veRL's dataset reads."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kopa_env import Arena
from kopa_env.support import atomic
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.libraries import require_train_extra

AGENT_NAME = "kopa"
"""The name under which veRL looks up our agent loop."""


def dataset_rows(setting: ArenaConfig, arena: Arena, task_ids: Iterable[str], seed: int) -> list[dict[str, Any]]:
    """A row for each task. It names the task and its setting, and holds no answer: the episode scores itself."""
    setting_json = json.dumps({"format": setting.format} | setting.anchored().model_dump(), ensure_ascii=False)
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


def write_dataset(path: Path, setting: ArenaConfig, arena: Arena, task_ids: Iterable[str], seed: int) -> int:
    """Write the parquet file that veRL's `data.train_files` takes, and return the number of rows."""
    require_train_extra("writing parquet", ("pyarrow",))
    import pyarrow
    import pyarrow.parquet

    rows = dataset_rows(setting, arena, task_ids, seed)
    with atomic(path) as scratch:
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), scratch)
    return len(rows)
