"""The reports' tables and charts in Weights & Biases, which its own variables configure."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kopa_env import KopaError
from kopa_launch.evaluation.bounds import AXES
from kopa_launch.evaluation.store import EvalRun
from kopa_launch.evaluation.summary import Figures, labels
from kopa_launch.reporting.tables import COSTS, TITLES
from kopa_launch.rollout.causes import LABELS
from kopa_launch.rollout.libraries import require_train_extra

Table = tuple[list[str], list[list[object]]]


def tables(run: EvalRun, summary: Figures) -> dict[str, Table]:
    names = labels(summary["k"])

    def estimate(figures: Figures, name: str) -> list[object]:
        return [figures["tasks_counted"][name], figures[name], *(figures["intervals"][name] or (None, None))]

    others = [name for name in (*names, *COSTS) if name != "pass_at_1"]
    questions = {task.id: f"{task.question}\n{task.translation}".strip() for task in run.tasks}
    axes = ("success", *AXES)
    fields = ("task_id", "seed", "rollout", "valid", "cause", "evidence", "tokens")
    return {
        "estimates": (
            ["estimate", "tasks", "mean", "low", "high"],
            [[label, *estimate(summary, name)] for name, label in names.items()],
        ),
        "causes": (["cause", "episodes"], [[LABELS[cause], count] for cause, count in summary["causes"].items()]),
        "curve": (
            ["k", "pass_at_k", "pass_hat_k"],
            [[point["k"], point["pass_at_k"], point["pass_hat_k"]] for point in summary["curve"]],
        ),
        **{
            f"by_{name}": (
                [name, "tasks", "pass_at_1", "low", "high", *others],
                [
                    [group, *estimate(figures, "pass_at_1"), *(figures[other] for other in others)]
                    for group, figures in summary[f"by_{name}"].items()
                ],
            )
            for name in TITLES
            if summary[f"by_{name}"]
        },
        "episodes": (
            [*fields, *axes, "question", "reasons"],
            [
                [
                    *(getattr(record, name) for name in fields),
                    *(getattr(record.score, name) for name in axes),
                    questions[record.task_id],
                    "\n".join(record.score.reasons),
                ]
                for record in run.records
            ],
        ),
    }


def log_to_wandb(run: EvalRun, summary: Figures, folder: Path, report: Path) -> str:
    """Returns where the W&B run is: its URL, or its folder if it is offline."""
    name = os.environ.get("WANDB_NAME", f"{summary['policy']} on {summary['task_set']}")
    config = run.manifest.model_dump(mode="json")
    with _tracked(folder, report, name=name, job_type="evaluation", config=config) as (wandb, tracked):
        logged = {name: wandb.Table(columns, data=rows) for name, (columns, rows) in tables(run, summary).items()}
        charts = {
            f"by_{name}": wandb.plot.bar(logged[f"by_{name}"], name, "pass_at_1", title=f"pass@1: {title}")
            for name, title in TITLES.items()
            if f"by_{name}" in logged
        }
        charts["causes"] = wandb.plot.bar(logged["causes"], "cause", "episodes", title="Why episodes failed")
        for name, title in (("pass_at_k", "pass@k"), ("pass_hat_k", "pass^k")):
            charts[name] = wandb.plot.line(logged["curve"], "k", name, title=title)
        scalars = ("tasks", "episodes", "invalid", "unplayed", *labels(summary["k"]), *COSTS)
        tracked.log({name: summary[name] for name in scalars if summary[name] is not None} | _media(logged, charts))
        return _place(tracked)


def sweep_tables(figures: Figures) -> dict[str, Table]:
    """In long form. A row over all of the test tasks has no level."""
    arms = figures["arms"]
    parts = [(arm, *part) for arm, its in arms.items() for part in ((None, its), *its["by_level"].items())]
    return {
        "curves": (
            ["arm", "level", "step", "tasks", "pass_at_1", "low", "high"],
            [
                [arm, level, each["step"], each["tasks"], each["pass_at_1"], *each["interval"]]
                for arm, level, results in parts
                for each in results["curve"]
            ],
        ),
        "differences": (
            ["arm", "level", "minus", "difference", "low", "high"],
            [
                [arm, level, other, results[key]["difference"], *results[key]["interval"]]
                for arm, level, results in parts
                for key, other in (("against_baseline", figures["baseline"]), ("against_start", "step 0"))
                if results[key]
            ],
        ),
        "seeds": (
            ["arm", "seed", "step", "pass_at_1"],
            [
                [arm, int(seed), each["step"], each["pass_at_1"]]
                for arm, its in arms.items()
                for seed, curve in its["by_seed"].items()
                for each in curve
            ],
        ),
        "ladders": (
            ["arm", "axis", "size", "families", "pass_at_1", "low", "high"],
            [
                [arm, axis, each["size"], each["scenarios"], each["pass_at_1"], *each["interval"]]
                for arm, its in arms.items()
                for axis, ladder in its["ladders"].items()
                for each in ladder["sizes"]
            ],
        ),
        "failures": (
            ["arm", "seed", "cause"],
            [[run["arm"], run["seed"], run["cause"]] for run in figures["failures"]],
        ),
        "notes": (["note"], [[note] for note in figures["notes"]]),
    }


def log_sweep(figures: Figures, group: str, folder: Path, report: Path) -> str:
    """One W&B run in `group`, with the tables, the curves and the page at `report`. Returns where it is."""
    arms = figures["arms"]
    curves: dict[str, dict[str, list[Figures]]] = {
        "pass@1": {arm: its["curve"] for arm, its in arms.items()},
        **{
            f"pass@1 of {figures['level_kind']} {level}": {
                arm: its["by_level"][level]["curve"] for arm, its in arms.items()
            }
            for level in figures["levels"]
        },
        "Success in training": {arm: its["training_success"] for arm, its in arms.items() if its["training_success"]},
        **{f"Mix of {arm}": its["mix"] for arm, its in arms.items()},
    }
    config = {name: figures[name] for name in ("baseline", "tasks", "scenarios")}
    with _tracked(folder, report, name=f"{group} summary", group=group, job_type="sweep", config=config) as opened:
        wandb, tracked = opened
        found = sweep_tables(figures)
        logged = {name: wandb.Table(columns, data=rows) for name, (columns, rows) in found.items() if rows}
        # A chart's key becomes a file's name, so it holds no name of the user's.
        charts = {
            f"curves_{at}": wandb.plot.line_series(
                [[each["step"] for each in line] for line in lines.values()],
                [[each.get("pass_at_1", each.get("mean")) for each in line] for line in lines.values()],
                keys=list(lines),
                title=title,
            )
            for at, (title, lines) in enumerate(curves.items())
            if lines
        }
        page = wandb.Html(report.read_text("utf-8"), inject=False, data_is_not_path=True)
        tracked.log({"report": page} | _media(logged, charts))
        return _place(tracked)


@contextmanager
def _tracked(folder: Path, report: Path, **about: Any) -> Iterator[tuple[Any, Any]]:
    """Yields the library and a new run of it."""
    require_train_extra("--wandb", ("wandb",))
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    import wandb

    try:
        with wandb.init(
            project=os.environ.get("WANDB_PROJECT", "kopa"),
            dir=os.environ.get("WANDB_DIR", folder),
            settings=wandb.Settings(silent=True, console="off", x_disable_stats=True, x_disable_meta=True),
            **about,
        ) as tracked:
            yield wandb, tracked
    except wandb.errors.Error as error:
        advice = "Run `wandb login`, or set WANDB_MODE=offline"
        raise KopaError(f"{report} is written, but W&B failed: {error}\n{advice}.") from error


def _media(logged: Mapping[str, Any], charts: Mapping[str, Any]) -> dict[str, Any]:
    kinds = {"tables": logged, "charts": charts}
    return {f"{kind}/{name}": each for kind, found in kinds.items() for name, each in found.items()}


def _place(tracked: Any) -> str:
    return str(Path(tracked.dir).parent if tracked.offline else tracked.url)
