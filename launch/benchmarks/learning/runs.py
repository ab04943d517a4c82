"""The experiment's folder. Each part is made once, so the same command goes on after a stop."""

import contextlib
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from kopa_env import Arena, KopaError, load_tasks
from kopa_env.support import write_text
from kopa_launch.evaluation import store
from kopa_launch.evaluation.config import Effort, EvalConfig, name_policy
from kopa_launch.evaluation.runner import evaluate
from kopa_launch.rollout.processes import run_kopa

from .results import CURRICULA, START, Results, Run, Scored

HERE = Path(__file__).absolute().parent
_SLICES = {"train": (0, 150), "test": (1, 40)}
"""The world, and the most tasks from each scenario."""
_PLUGINS = "kopa.plugins=[kopa_launch.training.cpu.plugin,launch.benchmarks.learning.shuffling]"
_KOPA = (sys.executable, "-m", "kopa_launch")
_MAX_TURN_TOKENS = 64


@dataclass(frozen=True, slots=True)
class Experiment:
    folder: Path

    def tasks(self, name: str) -> Path:
        path = self.folder / f"{name}.jsonl"
        if not path.exists():
            world, count = _SLICES[name]
            options = [f"--scenarios={HERE / 'slice.yaml'}", f"--world-seed={world}", f"--per-scenario={count}"]
            run_kopa(["tasks", "build", *options, f"--out={path}"], partial(print, file=sys.stderr))
        return path

    def train(self, arm: str, seed: int) -> dict[str, Any]:
        """What the run's training measured. The run that it needs is trained first."""
        record = self._place(arm, seed).with_suffix(".json")
        if not record.exists():
            figures = self._imitate(arm, seed) if arm in (START, "sft") else self._grpo(arm, seed)
            write_text(record, json.dumps(figures))
        return dict(json.loads(record.read_text("utf-8")))

    def score(self, arm: str, seed: int) -> None:
        """Add the run to results.json, with one sampled episode of each test task from each of its checkpoints."""
        figures, place, tasks = self.train(arm, seed), self._place(arm, seed), self.tasks("test")
        saved = place.glob("checkpoints/global_step_*/actor/huggingface")
        models = {int(path.parents[1].name.rpartition("_")[2]): path for path in saved} or {figures["steps"]: place}
        scores = {}
        for step, model in sorted(models.items()):
            out = self.folder / "scores" / f"{arm}-{seed}-step-{step}"
            policy = name_policy("transformers", model=str(model), temperature=1.0, max_tokens=_MAX_TURN_TOKENS)
            evaluate(
                EvalConfig(policy=policy, tasks=str(tasks), seeds=(seed,)), out, Effort(concurrency=16, device="cpu")
            )
            records = store.load_run(out).records
            causes = Counter(record.cause for record in records if record.cause)
            scores[step] = Scored(passed="".join(str(int(record.score.success)) for record in records), causes=causes)
        run = Run(cpu_seconds=round(figures["cpu_seconds"]), metrics=figures.get("metrics", {}), scores=scores)
        self.results().with_run(arm, seed, run).save(self.folder / "results.json")

    def results(self) -> Results:
        if (path := self.folder / "results.json").exists():
            return Results.load(path)
        tasks = load_tasks(self.tasks("test"))
        levels, scenarios = _in_a_row(task.level for task in tasks), _in_a_row(task.scenario for task in tasks)
        return Results(format=1, levels=levels, scenarios=scenarios, runs={})

    def _place(self, arm: str, seed: int) -> Path:
        return self.folder / (START if arm == START else f"{arm}-{seed}")

    def _imitate(self, arm: str, seed: int) -> dict[str, Any]:
        from . import imitation

        arena = Arena(self.tasks("train"))
        if arm == START:
            return _made_whole(self._place(arm, seed), lambda folder: imitation.warm_start(arena, folder))
        seconds, start = self.train("uniform", seed)["cpu_seconds"], self._place(START, seed)
        return _made_whole(
            self._place(arm, seed), lambda folder: imitation.imitate_more(arena, start, folder, seed, seconds)
        )

    def _grpo(self, arm: str, seed: int) -> dict[str, Any]:
        self.train(START, seed)
        out = self._place(arm, seed)
        command = [*_KOPA, "train", f"--recipe={HERE / 'recipe.yaml'}", f"--tasks={self.tasks('train')}"]
        curriculum = arm if arm in CURRICULA else "uniform"
        command += [f"--out={out}", "--resume", f"--curriculum={curriculum}", f"kopa.seed={seed}"]
        command += [f"actor_rollout_ref.model.path={json.dumps(str(self._place(START, seed)), ensure_ascii=False)}"]
        command += [_PLUGINS] * (arm == "shuffled")
        per_step = _cpu_seconds_a_step(command, out.with_suffix(".cpu.json"))
        steps = [json.loads(line)["data"] for line in (out / "metrics.jsonl").read_text("utf-8").splitlines()]
        keys = {key for step in steps for key in step if key.startswith(("kopa/mix/", "kopa/no_signal"))}
        metrics = {key: [round(step[key], 3) for step in steps] for key in ("kopa/success", *sorted(keys))}
        return {"steps": len(steps), "cpu_seconds": per_step * len(steps), "metrics": metrics}


def _in_a_row(names: Iterable[str]) -> tuple[tuple[str, int], ...]:
    return tuple((name, len(list(alike))) for name, alike in itertools.groupby(names))


def _made_whole(folder: Path, make: Callable[[Path], dict[str, Any]]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        figures = make(Path(scratch) / "model")
        if folder.exists():  # from a start that was stopped before it had written its figures
            folder.rename(Path(scratch) / "stale")
        (Path(scratch) / "model").rename(folder)
    return figures


def _cpu_seconds_a_step(command: list[str], kept: Path) -> float:
    """Run `kopa train`, and return the median CPU time that all of its processes took from one step to the next.

    The times are `kept` as they come, since a resumed run may have no two steps left.
    """
    import psutil

    paths = filter(None, (str(HERE.parents[2]), os.environ.get("PYTHONPATH")))  # Ray's workers import the control
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    times: list[float] = json.loads(kept.read_text("utf-8")) if kept.exists() else []
    before = None
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as trainer:
        for line in trainer.stdout:
            print(line, end="", file=sys.stderr)
            if line.startswith("step "):
                spent = 0.0
                for process in trainer.children(recursive=True):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        spent += sum(process.cpu_times()[:2])
                if before is not None:
                    times.append(spent - before)
                    write_text(kept, json.dumps(times))
                before = spent
    if trainer.returncode:
        raise KopaError(f"kopa train exited with status {trainer.returncode}; the same command resumes it")
    return median(times)
