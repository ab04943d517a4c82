"""A sweep's folder: `sweep.json`, the test tasks, and a training run in `ARM/seed-N`."""

import shutil
import uuid
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from kopa_env import KopaError, load_tasks
from kopa_env.support import Model, explain, read_text, write_text
from kopa_env.tasks import AnyTask, save_tasks
from kopa_launch.rollout.processes import alone
from kopa_launch.rollout.task_sets import fingerprint
from kopa_launch.training.run_folder import has_progress

RECORD, TEST = "sweep.json", "test.jsonl"


class SweepRecord(Model):
    format: Literal[1]
    group: str
    """In W&B."""
    arms: dict[str, str] = Field(default_factory=dict)
    """Each arm's identity."""


class SweepFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.test = path, path / TEST
        if not (path / RECORD).exists():
            self._save(SweepRecord(format=1, group=f"{path.name}-{uuid.uuid4().hex[:6]}"))
        try:
            self.record = SweepRecord.model_validate_json(read_text(path / RECORD))
        except ValidationError as error:
            raise KopaError(f"{path / RECORD}: {explain(error)}") from None

    def run(self, arm: str, seed: int) -> Path:
        return self.path / arm / f"seed-{seed}"

    def keep_test(self, tasks: Sequence[AnyTask]) -> None:
        scored = any(map(self._has_begun, self.record.arms)) or any(self.path.glob("*/seed-*/test/step-*"))
        if scored and fingerprint(load_tasks(self.test)) != fingerprint(tasks):
            raise KopaError(f"the runs in {self.path} were scored on other test tasks; choose a new folder for --out")
        save_tasks(tasks, self.test)

    def keep_arms(self, identities: Mapping[str, str], untrained: Collection[str]) -> None:
        """Arms and seeds may be added, and an arm may change until it has trained or, if `untrained`, been scored."""
        for arm, identity in identities.items():
            scored = arm in untrained and any((self.path / arm).glob("seed-*/test/step-0"))
            if self.record.arms.get(arm, identity) != identity and (scored or self._has_begun(arm)):
                raise KopaError(
                    f"arm {arm} has runs in {self.path} under other settings or tasks; "
                    f"give it a new name, or delete {self.path / arm}"
                )
        for arm, identity in identities.items():
            if self.record.arms.get(arm, identity) != identity:  # What its failed starts left would refuse the change.
                for run in (self.path / arm).glob("seed-*"):
                    shutil.rmtree(run)
        self._save(self.record.model_copy(update={"arms": self.record.arms | dict(identities)}))

    def _has_begun(self, arm: str) -> bool:
        return any(map(has_progress, (self.path / arm).glob("seed-*")))

    def _save(self, record: SweepRecord) -> None:
        self.record = record
        write_text(self.path / RECORD, record.model_dump_json(indent=2) + "\n")


@contextmanager
def claim(path: Path) -> Iterator[SweepFolder]:
    path.mkdir(parents=True, exist_ok=True)
    if not (path / RECORD).exists() and any(not each.name.startswith(".") for each in path.iterdir()):
        raise KopaError(f"{path} is not empty and holds no sweep; choose a new folder for --out")
    with alone(path / ".kopa-sweep.lock", f"another sweep is using {path}"):
        yield SweepFolder(path)
