"""Where a sweep's runs are trained: in this process, or as jobs of a Ray cluster. Each raises KopaError if it fails."""

from pathlib import Path

from kopa_env import KopaError
from kopa_env.support import read_text, write_text
from kopa_launch.reporting.terminal import step_line
from kopa_launch.rollout.processes import ERROR_PREFIX, Say
from kopa_launch.sweeps.plan import Arm
from kopa_launch.training import jobs, launcher
from kopa_launch.training.remote import train_as_job


class LocalTrainer:
    """veRL ends with the process that started it, so a killed sweep leaves nothing running."""

    def check(self, arm: Arm, say: Say) -> None:
        launcher.check_here(arm.plan)

    def train(self, arm: Arm, out: Path, more: tuple[str, ...], say: Say, warm_start_only: bool = False) -> None:
        overrides = (*arm.overrides, *more)
        launcher.train(arm.recipe, out, arm.where, overrides, say, lambda m: say(step_line(m)), True, warm_start_only)


class JobTrainer:
    """One job at a time, as a cluster holds only one veRL run. One that outlived a killed sweep is waited for."""

    def __init__(self, address: str, folder: Path, say: Say) -> None:
        self._client, self._folder, self._latest = jobs.connect(address), folder, folder / ".latest-job"
        if self._latest.exists():
            jobs.wait_for(self._client, read_text(self._latest), say)

    def check(self, arm: Arm, say: Say) -> None:
        self._run(arm, self._folder / arm.name, (), ["--dry-run"], lambda _: None)

    def train(self, arm: Arm, out: Path, more: tuple[str, ...], say: Say, warm_start_only: bool = False) -> None:
        self._run(arm, out, more, ["--resume", *["--warm-start-only"] * warm_start_only], say)
        if not out.exists():
            raise KopaError(f"the job wrote {out} on the cluster, and this machine does not share that folder")

    def _run(self, arm: Arm, out: Path, more: tuple[str, ...], flags: list[str], say: Say) -> None:
        lines: list[str] = []

        def relay(line: str) -> None:
            lines.append(line)
            say(line)

        def remember(job: str) -> None:
            write_text(self._latest, job)

        overrides = (*arm.overrides, *more)
        code = train_as_job(self._client, arm.recipe, out, arm.where, overrides, flags, say, relay, remember)
        if code == jobs.INTERRUPTED:
            raise KeyboardInterrupt
        if code:
            raise KopaError("\n".join(lines).rpartition(ERROR_PREFIX)[2][-600:] or f"the job ended with status {code}")
