"""A step's metrics, stored before its checkpoint.

veRL saves a step, validates it and only then logs it. A run that was killed in between goes on after that step, so
without this its line would be missing for good.
"""

import time
from pathlib import Path
from typing import Any

import orjson

from kopa_env.support import storage


def store_before_saving(trainer: Any, path: Path) -> None:
    """Have veRL's trainer write the step's line to `path`, as its file logger would, before each checkpoint."""
    step, save = trainer.step, trainer._save_checkpoint
    latest: list[Any] = []

    def remembered_step(metrics: dict[str, Any], timing: dict[str, float]) -> Any:
        started = time.perf_counter()
        batch = step(metrics, timing)
        latest[:] = batch, dict(metrics), timing | {"step": time.perf_counter() - started}
        return batch

    def store_and_save() -> None:
        batch, metrics, timing = latest
        number = trainer.global_steps
        epoch = (number - 1) // trainer.steps_per_epoch
        trainer._compute_metrics(batch, metrics, timing, global_steps=number, epoch=epoch)
        # The group filter's counts are a table, which veRL takes out before it logs the rest.
        data = {name: value for name, value in metrics.items() if not isinstance(value, dict)}
        line = orjson.dumps({"step": number, "data": data}, option=orjson.OPT_SERIALIZE_NUMPY)
        storage.write_text(path, line.decode() + "\n")
        save()

    trainer.step, trainer._save_checkpoint = remembered_step, store_and_save
