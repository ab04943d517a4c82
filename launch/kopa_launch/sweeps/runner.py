"""A sweep from start to end, or from wherever it was stopped."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

from kopa_env import KopaError
from kopa_env.support import write_text
from kopa_launch.evaluation.store import write_json
from kopa_launch.reporting.history import read_history
from kopa_launch.reporting.sweep import SweepRun, log_sweep, render_sweep, sweep_figures, sweep_svg
from kopa_launch.sweeps.config import WARM_START, SweepConfig, read_sweep
from kopa_launch.sweeps.folder import SweepFolder, claim
from kopa_launch.sweeps.plan import Arm, chosen_tasks, levels_of, plan_arm
from kopa_launch.sweeps.scores import scores_of, store_scores, stored_steps
from kopa_launch.sweeps.trainers import JobTrainer, LocalTrainer, Say
from kopa_launch.training.launcher import curriculum_figures
from kopa_launch.training.recipe import quoted
from kopa_launch.training.run_folder import METRICS, RECORD, last_checkpoint, step_of


@dataclass(frozen=True, slots=True)
class _Sweep:
    config: SweepConfig
    folder: SweepFolder
    arms: Sequence[Arm]
    levels: Mapping[str, Sequence[str]]
    trainer: LocalTrainer | JobTrainer

    def runs(self) -> list[tuple[Arm, int]]:
        """A seed at a time, so that a sweep that is stopped has every arm."""
        return [(arm, seed) for seed in self.config.seeds for arm in self.arms]

    def is_done(self, arm: Arm, seed: int) -> bool:
        store_scores(arm, seed, run := self.folder.run(arm.name, seed))
        return max(stored_steps(run), default=0) >= arm.steps


def dry_run(file: Path, out: Path, address: str | None, say: Say) -> dict[str, Any]:
    """Make every check, and return what each arm would do."""
    with _checked(file, out, address, say) as sweep:
        return {
            "runs": len(sweep.runs()),
            "runs_done": sum(sweep.is_done(*run) for run in sweep.runs()),
            "test_levels": {name: len(ids) for name, ids in sweep.levels.items()},
            "arms": {
                arm.name: {"tasks": len(arm.plan.task_ids), "steps": arm.steps} | curriculum_figures(arm.plan)
                for arm in sweep.arms
            },
        }


def run_sweep(file: Path, out: Path, address: str | None, say: Say) -> dict[str, Any]:
    """Train what `out` lacks, write the report, and return its figures."""
    with _checked(file, out, address, say) as sweep:
        group = os.environ.get("WANDB_RUN_GROUP") or sweep.folder.record.group
        with patch.dict(os.environ, WANDB_RUN_GROUP=group, WANDB_MODE=os.environ.get("WANDB_MODE", "offline")):
            failures = _train(sweep, say)
            runs = [_result(sweep, arm, seed, failures.get((arm.name, seed), "")) for arm, seed in sweep.runs()]
            figures = sweep_figures(runs, sweep.levels, sweep.arms[0].name)
            write_json(out / "results.json", figures)
            write_text(out / "figure.svg", sweep_svg(figures))
            write_text(out / "report.html", render_sweep(out.name, figures))
            if any("wandb" in arm.plan.config.trainer.logger for arm in sweep.arms):
                log_sweep(figures, group, out, out / "report.html")
        return figures


@contextmanager
def _checked(file: Path, out: Path, address: str | None, say: Say) -> Iterator[_Sweep]:
    """A path in the file is relative to the file."""
    config = read_sweep(file)
    with chdir(file.parent):
        test = chosen_tasks(config.test, config.only)
        with claim(out) as folder:
            folder.keep_test(test)
            arms = []
            for name in config.arms:
                with _blaming(name):
                    arms.append(plan_arm(config, name, folder.test, out))
            trainer = JobTrainer(address, out, say) if address else LocalTrainer()
            sweep = _Sweep(config, folder, arms, levels_of(arms, test), trainer)
            folder.keep_arms({arm.name: arm.identity for arm in arms})
            for arm in (arm for arm in arms if not all(sweep.is_done(arm, seed) for seed in config.seeds)):
                say(f"Checking arm {arm.name}")
                with _blaming(arm.name):
                    trainer.check(arm, say)
            yield sweep


@contextmanager
def _blaming(arm: str) -> Iterator[None]:
    try:
        yield
    except KopaError as error:
        raise KopaError(f"arm {arm}: {error}") from None


def _train(sweep: _Sweep, say: Say) -> dict[tuple[str, int], str]:
    """Returns the cause of each failure."""
    failures: dict[tuple[str, int], str] = {}
    broken_starts: dict[str | None, str] = {}
    for number, (arm, seed) in enumerate(runs := sweep.runs(), 1):
        name = f"{arm.name}/seed-{seed}"
        if sweep.is_done(arm, seed):
            say(f"[{number}/{len(runs)}] {name} is done")
            continue
        say(f"[{number}/{len(runs)}] {name}")
        more = [f"kopa.seed={seed}", f"trainer.experiment_name={quoted(name)}"]
        started, start = True, arm.start
        try:
            _check_unchanged(sweep, arm, sweep.folder.run(arm.name, seed))
            if start in broken_starts:
                raise KopaError(broken_starts[start])
            if start:
                place = sweep.folder.path / WARM_START / start
                if not (started := (place / RECORD).exists()):
                    sweep.trainer.train(arm, place, (), say, warm_start_only=True)
                more.append(f"actor_rollout_ref.model.path={quoted(str(place / 'model'))}")
                started = True
            sweep.trainer.train(arm, sweep.folder.run(arm.name, seed), tuple(more), say)
        except Exception as error:  # Whatever ends one run, such as a full disk or GPU, may spare the next.
            cause = str(error) if isinstance(error, KopaError) else f"{type(error).__name__}: {error}"
            failures[arm.name, seed] = cause
            if not started:
                broken_starts[start] = cause
            say(f"{name} failed: {cause}")
    return failures


def _check_unchanged(sweep: _Sweep, arm: Arm, run: Path) -> None:
    """A run reads the recipe and the user's files when it starts, which may be days after the sweep did."""
    if plan_arm(sweep.config, arm.name, sweep.folder.test, sweep.folder.path).identity != arm.identity:
        raise KopaError("its recipe, or a file that it reads, has changed since the sweep began; undo that")
    checkpoint = last_checkpoint(run)
    if max(stored_steps(run), default=-1) > (step_of(checkpoint) if checkpoint else -1):
        raise KopaError(f"the last checkpoint of {run} is gone; to train it again from the start, delete that folder")


def _result(sweep: _Sweep, arm: Arm, seed: int, failure: str) -> SweepRun:
    run = sweep.folder.run(arm.name, seed)
    logged = (run / METRICS).exists() and (run / METRICS).stat().st_size
    store_scores(arm, seed, run)
    return SweepRun(arm.name, seed, scores_of(arm, run), read_history(run / METRICS) if logged else {}, failure)
