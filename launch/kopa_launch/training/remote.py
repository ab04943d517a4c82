"""`kopa train` as a job of a Ray cluster."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.processes import Say
from kopa_launch.training import job_archive, jobs


def train_as_job(
    client: Any,
    recipe: str,
    out: Path | None,
    where: ArenaConfig,
    overrides: tuple[str, ...],
    flags: Sequence[str],
    say: Say,
    on_line: Say,
    on_name: Callable[[str], None] = lambda _: None,
) -> int:
    """Returns the job's exit code. `on_name` is told the job's name before it is submitted."""
    with tempfile.TemporaryDirectory() as scratch:
        shipment = job_archive.pack(Path(scratch, "job.zip"), recipe, where, overrides)
        for note in shipment.left_behind:
            say(note)
        there = shipment.setting
        named = {"recipe": shipment.recipe, "out": out, "tasks": there.tasks, "backend": there.backend}
        pairs = [*named.items(), ("world-seed", there.world_seed), *(("specs", spec) for spec in there.specs)]
        words = [*(f"--{name}={value}" for name, value in pairs if value is not None), *flags, "--"]
        command = ["python", "-P", "-m", "kopa_launch", "train", *words, *shipment.overrides]
        return jobs.run_job(client, shipment.archive, command, say, on_line, on_name)
