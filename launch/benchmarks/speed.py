"""The figures of docs/reference/performance.md, each against its target.

    pip install --no-deps --target bfcl bfcl-eval==2026.3.23
    python launch/benchmarks/speed.py --bfcl bfcl --run OUT

Every probe runs in a process of its own, and times are CPU time.
"""

import multiprocessing
import operator
import statistics
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

import click
import speed_footprint
import speed_rates

from kopa_launch.commands._options import echo_json, echo_table, json_option
from kopa_launch.training.process import read_metrics

T = TypeVar("T")

GROUP = 8
FIRST_SEEN, GROUPED = 0.44, 1.82
"""Release 0.1.0's rates on its `bench`, in times BFCL's."""
LARGE = 224_958
"""The largest result in the paper's corpus."""
PARTS = ("rates", "large", "start", "memory", "share")
_RELATIONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    relation: str = ""
    target: float | None = None

    @property
    def met(self) -> bool | None:
        return None if self.target is None else _RELATIONS[self.relation](self.value, self.target)


@click.command(help=__doc__)
@click.option("--bfcl", type=_FOLDER, help="The folder that bfcl-eval was installed into.")
@click.option("--tasks", default="bench", show_default=True, help="The set or file on which the rates are measured.")
@click.option("--run", type=_FOLDER, help="The --out folder of `kopa train --recipe cpu`.")
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Measure this part. Repeatable.")
@click.option("--quick", is_flag=True, help="Small samples, for tuning.")
@json_option
def main(bfcl: Path | None, tasks: str, run: Path | None, only: tuple[str, ...], quick: bool, as_json: bool) -> None:
    parts = {
        "rates": _rates(tasks, bfcl, quick) if bfcl else "--bfcl",
        "large": _large(1 if quick else 5),
        "start": _start(3 if quick else 5),
        "memory": _memory(quick),
        "share": _share(run) if run else "--run",
    }
    figures: list[Figure] = []
    for name in only or PARTS:
        part = parts[name]
        click.echo(f"{name}: not measured, since it needs {part}" if isinstance(part, str) else f"{name}…", err=True)
        figures += () if isinstance(part, str) else part
    if as_json:
        echo_json([asdict(figure) | {"met": figure.met} for figure in figures])
    else:
        echo_table(map(_row, figures), ["measure", "figure", "target", ""])


def _row(figure: Figure) -> list[str]:
    value = f"{figure.value:,.{0 if figure.value >= 100 or isinstance(figure.value, int) else 2}f}"
    if figure.target is None:
        return [figure.measure, value, "", ""]
    return [figure.measure, value, f"{figure.relation} {figure.target}", "met" if figure.met else "missed"]


def _apart(probe: Callable[..., T], *args: Any) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(probe, *args).result()


def _rates(tasks: str, bfcl: Path, quick: bool) -> Iterator[Figure]:
    scripts = _apart(speed_rates.record, tasks, 450 if quick else 1800, GROUP)
    for forget in (False, True):
        runs = [_apart(speed_rates.race, tasks, scripts, bfcl, forget) for _ in range(1 if quick else 5)]
        if not forget:
            yield Figure(f"tasks of up to {speed_rates.MOST_ROWS:,} rows", runs[0]["tasks"])
            yield Figure("calls an episode", runs[0]["calls"])
            yield Figure("BFCL, episodes a second", statistics.median(run["peer"] for run in runs))
        for name, label, target in (("first", "first seen", FIRST_SEEN), ("grouped", f"in groups of {GROUP}", GROUPED)):
            label += ", memo emptied for each task" * forget
            ratio = statistics.median(run[name] / run["peer"] for run in runs)
            yield Figure(f"{label}, episodes a second", statistics.median(run[name] for run in runs))
            yield Figure(f"{label}, times BFCL", ratio, "at least", None if forget else target)


def _large(repeats: int) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        paths = {rows: Path(folder, f"{rows}.sqlite") for rows in (LARGE, round(LARGE / 10))}
        for rows, path in paths.items():
            speed_footprint.copy_merchants(rows, path)
        for query in speed_footprint.QUERIES:
            runs = [
                [_apart(speed_footprint.fetch_and_reduce, path, rows, query) for rows, path in paths.items()]
                for _ in range(repeats)
            ]
            label = f"{LARGE:,} rows, {query}"
            yield Figure(f"{label}: seconds", statistics.median(run["seconds"] for run, _ in runs), "under", 2)
            yield Figure(f"{label}: MB", max(run["megabytes"] for run, _ in runs), "under", 300)
            ratio = statistics.median(run["seconds"] / tenth["seconds"] for run, tenth in runs)
            yield Figure(f"{label}: times the cost of a tenth", ratio, "at most", 12)


def _start(repeats: int) -> Iterator[Figure]:
    seconds = speed_footprint.start_up(repeats)
    yield Figure("import kopa_env, seconds", seconds["import"], "under", 0.4)
    yield Figure("kopa --help, seconds", seconds["help"], "under", 0.5)
    yield Figure("imports, make and first reset, seconds", seconds["reset"], "under", 1)


def _memory(quick: bool) -> Iterator[Figure]:
    episodes = 4000 if quick else 20_000
    held = _apart(speed_footprint.endure, "val", episodes, GROUP)
    yield Figure("one environment, MB", max(held["settled"], held["after"]), "under", 150)
    yield Figure("its peak, MB", held["peak"])
    yield Figure(f"growth over {episodes:,} episodes, %", 100 * (held["after"] / held["settled"] - 1), "under", 5)
    yield Figure("1,000 open episodes, MB", _apart(speed_footprint.hold_open, "train", 1000), "under", 500)


def _share(run: Path) -> Iterator[Figure]:
    path = run / "metrics.jsonl"
    logged = read_metrics(path)[0] if path.exists() else []
    steps = [step for step in logged if {"kopa/env_seconds", "timing_s/gen"} <= step.keys()]
    if not steps:
        raise click.ClickException(f"{path} has no training step with kopa/env_seconds and timing_s/gen")
    share = sum(step["kopa/env_seconds"] for step in steps) / sum(step["timing_s/gen"] for step in steps)
    yield Figure(f"environment's share of {len(steps)} steps' rollouts, %", 100 * share, "under", 2)


if __name__ == "__main__":
    main()
