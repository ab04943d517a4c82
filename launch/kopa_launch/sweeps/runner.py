"""A sweep from start to end, or from wherever it was stopped."""

import json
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
from kopa_launch.reporting.sweep import SweepRun, log_sweep, outcomes, render_sweep, sweep_figures, sweep_svg
from kopa_launch.rollout.libraries import require_train_extra
from kopa_launch.rollout.processes import Say
from kopa_launch.sweeps.config import WARM_START, SweepConfig, read_sweep
from kopa_launch.sweeps.folder import SweepFolder, claim
from kopa_launch.sweeps.plan import Arm, chosen_tests, levels_of, plan_arm
from kopa_launch.sweeps.scores import copy_first_scores, scores_of, store_scores, stored_steps
from kopa_launch.sweeps.trainers import JobTrainer, LocalTrainer
from kopa_launch.training.launcher import curriculum_figures
from kopa_launch.training.recipe import quoted
from kopa_launch.training.run_folder import METRICS, RECORD, last_checkpoint, step_of
from kopa_launch.training.run_folder import claim as claim_run

_MODEL = "actor_rollout_ref.model.path"


@dataclass(frozen=True, slots=True)
class _Sweep:
    config: SweepConfig
    folder: SweepFolder
    arms: Sequence[Arm]
    levels: Mapping[str, Sequence[str]]
    """The ids of each named test, or else of each level."""
    trainer: LocalTrainer | JobTrainer

    def runs(self) -> list[tuple[Arm, int]]:
        """A seed at a time, so that a sweep that is stopped has every arm."""
        return [(arm, seed) for seed in self.config.seeds for arm in self.arms]

    def is_done(self, arm: Arm, seed: int) -> bool:
        store_scores(arm, seed, run := self.folder.run(arm.name, seed))
        return max(stored_steps(run), default=-1) >= arm.steps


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
            figures = sweep_figures(runs, sweep.levels, sweep.arms[0].name, "" not in sweep.config.test)
            lines = (json.dumps(line, ensure_ascii=False) + "\n" for line in outcomes(runs, sweep.levels))
            write_text(out / "outcomes.jsonl", "".join(lines))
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
    require_train_extra("A sweep")
    with chdir(file.parent):
        tests = chosen_tests(config)
        test = [task for tasks in tests.values() for task in tasks]
        with claim(out) as folder:
            folder.keep_test(test)
            arms: list[Arm] = []
            for name in config.arms:
                with _blaming(name):
                    arms.append(plan_arm(config, name, folder.test, out, arms))
            trainer = JobTrainer(address, out, say) if address else LocalTrainer()
            named = {name: [task.id for task in tasks] for name, tasks in tests.items() if name}
            sweep = _Sweep(config, folder, arms, named or levels_of(arms, test), trainer)
            folder.keep_arms({arm.name: arm.identity for arm in arms}, [arm.name for arm in arms if not arm.steps])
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
    broken_starts: dict[str, str] = {}
    for number, (arm, seed) in enumerate(runs := sweep.runs(), 1):
        done = sweep.is_done(arm, seed)
        say(f"[{number}/{len(runs)}] {arm.name}/seed-{seed}" + " is done" * done)
        if done:
            continue
        try:
            _check_unchanged(sweep, arm, sweep.folder.run(arm.name, seed))
            _train_run(sweep, arm, seed, _start(sweep, arm, broken_starts, say), say)
        except Exception as error:  # Whatever ends one run, such as a full disk or GPU, may spare the next.
            failures[arm.name, seed] = _cause(error)
            say(f"{arm.name}/seed-{seed} failed: {_cause(error)}")
    return failures


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, KopaError) else f"{type(error).__name__}: {error}"


def _start(sweep: _Sweep, arm: Arm, broken: dict[str, str], say: Say) -> Path | None:
    """Make the arm's warm start, if it has one, and return its model. Each is tried once."""
    if not (start := arm.start):
        return None
    if arm.parent and arm.parent.start == start:
        return _start(sweep, arm.parent, broken, say)
    place = sweep.folder.path / WARM_START / start
    if start not in broken and not (place / RECORD).exists():
        earlier = _start(sweep, arm.parent, broken, say) if arm.parent else None
        keys = (_MODEL, "kopa.warm_start.model") if earlier else ()
        try:
            sweep.trainer.train(arm, place, tuple(f"{key}={quoted(str(earlier))}" for key in keys), say, True)
        except Exception as error:
            broken[start] = _cause(error)
    if start in broken:
        raise KopaError(broken[start])
    return place / "model"


def _train_run(sweep: _Sweep, arm: Arm, seed: int, model: Path | None, say: Say) -> None:
    run = sweep.folder.run(arm.name, seed)
    alike = (sweep.folder.run(other.name, seed) for other in sweep.arms if other.begins_like(arm))
    scored = [each for each in alike if 0 in stored_steps(each)]
    if scored and run not in scored:
        with claim_run(run, resume=True):
            copy_first_scores(scored[0], run)
    if not sweep.is_done(arm, seed):
        own = [f"kopa.seed={seed}", f"trainer.experiment_name={quoted(f'{arm.name}/seed-{seed}')}"]
        own += [f"{_MODEL}={quoted(str(model))}"] if model else []
        sweep.trainer.train(arm, run, (*own, *["trainer.val_before_train=false"] * bool(scored)), say)
        store_scores(arm, seed, run)


def _check_unchanged(sweep: _Sweep, arm: Arm, run: Path) -> None:
    """A run reads the recipe and the user's files when it starts, which may be days after the sweep did."""
    if plan_arm(sweep.config, arm.name, sweep.folder.test, sweep.folder.path, sweep.arms).identity != arm.identity:
        raise KopaError("its recipe, or a file that it reads, has changed since the sweep began; undo that")
    checkpoint = last_checkpoint(run)
    if max(stored_steps(run), default=0) > (step_of(checkpoint) if checkpoint else 0):
        raise KopaError(f"the last checkpoint of {run} is gone; to train it again from the start, delete that folder")


def _result(sweep: _Sweep, arm: Arm, seed: int, failure: str) -> SweepRun:
    run = sweep.folder.run(arm.name, seed)
    logged = (run / METRICS).exists() and (run / METRICS).stat().st_size
    store_scores(arm, seed, run)
    return SweepRun(arm.name, seed, scores_of(arm, run), read_history(run / METRICS) if logged else {}, failure)
