"""What the experiment measured, and the table of it."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Self

from pydantic import Field, model_validator
from tabulate import tabulate

from kopa_env.support import Model, write_text
from kopa_env.support.documents import read_document
from kopa_launch.evaluation.estimators import Clusters, clustered, difference_interval, mean_interval

START = "warm-start"
CURRICULA = ("uniform", "staged", "adaptive")
LABELS = {
    START: "Warm start",
    **{name: f"GRPO, {name}" for name in CURRICULA},
    "shuffled": "GRPO, shuffled rewards",
    "sft": "More SFT",
}
SEEDS = (0, 1, 2)


class Scored(Model):
    passed: str = Field(pattern=r"^[01]+$")
    """A digit for each test task, in the order of their file."""
    causes: dict[str, int]


class Run(Model):
    cpu_seconds: int
    metrics: dict[str, list[float]]
    """A value for each GRPO step."""
    scores: dict[int, Scored] = Field(min_length=1)
    """By the checkpoint's step."""


class Results(Model):
    format: int = Field(ge=1, le=1)
    levels: tuple[tuple[str, int], ...]
    """The test tasks' levels, each with how many tasks in a row have it."""
    scenarios: tuple[tuple[str, int], ...] = ()
    """The same of their scenarios. Without them, each level counts as one scenario."""
    runs: dict[str, dict[int, Run]]
    """By arm and seed. The warm start is one model, which is scored under each seed."""

    @model_validator(mode="after")
    def _scores_every_task(self) -> Self:
        tasks = sum(count for _, count in self.levels)
        for arm, runs in self.runs.items():
            if any(len(scored.passed) != tasks for run in runs.values() for scored in run.scores.values()):
                raise ValueError(f"a run of {arm} was scored on other tasks than these {tasks}")
        return self

    @classmethod
    def load(cls, path: Path) -> Self:
        return read_document(path, cls)

    def save(self, path: Path) -> None:
        write_text(path, self.model_dump_json() + "\n")

    def with_run(self, arm: str, seed: int, run: Run) -> Self:
        runs = self.runs | {arm: dict(sorted((self.runs.get(arm, {}) | {seed: run}).items()))}
        return type(self)(**dict(self) | {"runs": {arm: runs[arm] for arm in LABELS if arm in runs}})

    def by_task(self, arm: str, seeds: Sequence[int] = (), step: int | None = None) -> list[float]:
        """Each task's success rate over the seeds, so that three runs never pose as three times the tasks."""
        runs = [self.runs[arm][seed] for seed in seeds or self.runs[arm]]
        passed = [run.scores[step or max(run.scores)].passed for run in runs]
        return [fmean(map(int, outcomes)) for outcomes in zip(*passed, strict=True)]

    def by_scenario(self, values: Sequence[float]) -> Clusters:
        return clustered(values, (name for name, count in self.scenarios or self.levels for _ in range(count)))

    def at_level(self, values: Sequence[float], level: str) -> list[float]:
        levels = (name for name, count in self.levels for _ in range(count))
        return [value for value, name in zip(values, levels, strict=True) if name == level]

    def difference(self, arm: str, other: str) -> str:
        """In points, paired by task, over the seeds that both arms have."""
        seeds = sorted(self.runs[arm].keys() & self.runs.get(other, {}).keys())
        if arm == other or not seeds:
            return ""
        pairs = zip(self.by_task(arm, seeds), self.by_task(other, seeds), strict=True)
        differences = [ours - theirs for ours, theirs in pairs]
        low, high = difference_interval(self.by_scenario(differences))
        return f"{100 * fmean(differences):+.1f} [{100 * low:+.1f}, {100 * high:+.1f}]"

    def table(self) -> str:
        """The last checkpoints, in Markdown."""
        levels = list(dict(self.levels))
        rows = []
        for arm, runs in self.runs.items():
            values = self.by_task(arm)
            low, high = mean_interval(self.by_scenario(values))
            rows.append(
                [
                    LABELS[arm],
                    f"{100 * fmean(values):.1f} [{100 * low:.1f}, {100 * high:.1f}]",
                    " / ".join(f"{100 * fmean(self.by_task(arm, [seed])):.0f}" for seed in runs),
                    " / ".join(f"{100 * fmean(self.at_level(values, level)):.0f}" for level in levels),
                    self.difference(arm, START),
                    self.difference(arm, "uniform") if arm != START else "",
                ]
            )
        headers = ["Arm", "pass@1", "By seed", f"Level {' / '.join(levels)}", "Over the warm start", "Over uniform"]
        return tabulate(rows, headers, "github", disable_numparse=True)
