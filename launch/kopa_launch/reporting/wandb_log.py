"""The report's tables and charts in Weights & Biases, which its own variables configure."""

import os
from pathlib import Path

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
    questions = {task.id: task.question for task in run.tasks}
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
    require_train_extra("--wandb", ("wandb",))
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    import wandb

    try:
        with wandb.init(
            project=os.environ.get("WANDB_PROJECT", "kopa"),
            name=os.environ.get("WANDB_NAME", f"{summary['policy']} on {summary['task_set']}"),
            job_type="evaluation",
            dir=os.environ.get("WANDB_DIR", folder),
            config=run.manifest.model_dump(mode="json"),
            settings=wandb.Settings(silent=True, console="off", x_disable_stats=True, x_disable_meta=True),
        ) as tracked:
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
            tracked.log(
                {name: summary[name] for name in scalars if summary[name] is not None}
                | {f"tables/{name}": table for name, table in logged.items()}
                | {f"charts/{name}": chart for name, chart in charts.items()}
            )
            return str(Path(tracked.dir).parent if tracked.offline else tracked.url)
    except wandb.errors.Error as error:
        advice = "Run `wandb login`, or set WANDB_MODE=offline"
        raise KopaError(f"{report} is written, but W&B failed: {error}\n{advice}.") from error
