from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from kopa_env import KopaError
from kopa_env.support import user_path, write_text
from kopa_launch.commands import _options


@click.command()
@click.argument("runs", nargs=-1, required=True, metavar="RUN [RUN ...]", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=_options.FILE,
    help="By default report.html: in RUN if that is one folder, and otherwise here.",
)
@click.option("--wandb", is_flag=True, help="Log an evaluation's tables and charts to Weights & Biases too.")
@_options.json_option
def command(runs: Sequence[Path], out: Path | None, wandb: bool, as_json: bool) -> None:
    """Write an evaluation or training runs as one HTML file.

    RUN is a folder of `kopa eval` or `kopa train`, or a metrics.jsonl. Several training runs are drawn together.
    """
    from kopa_launch.reporting import curves, history, html
    from kopa_launch.reporting.terminal import ladder_text

    runs = [user_path(run) for run in runs]
    out = html.page_path(out or (runs[0] if len(runs) == 1 and runs[0].is_dir() else Path()) / "report.html")
    evaluations = [run for run in runs if _is_evaluation(run)]
    if evaluations and len(runs) > 1:
        raise KopaError(f"{evaluations[0]} is an evaluation, whose report stands alone; `kopa compare` takes several")
    if wandb and not evaluations:
        raise KopaError("--wandb is for an evaluation; `wandb sync RUN/wandb/offline-run-*` uploads a training run")
    written: dict[str, Any] = {"out": str(out)}
    if evaluations:
        written |= _evaluation(runs[0], out, wandb)
    else:
        write_text(out, curves.render(history.read_runs(runs)))
    lines = [ladder_text(written["ladders"]) + "\n"] if "ladders" in written else []
    lines += [f"Wrote {written[key]}" for key in ("out", "wandb") if key in written]
    _options.echo_result(as_json, written, "\n".join(lines))


def _is_evaluation(run: Path) -> bool:
    from kopa_launch.evaluation.store import EPISODES, MANIFEST
    from kopa_launch.training.run_folder import METRICS, RECORD

    if not run.exists():
        raise KopaError(f"{run}: no such folder or file")
    if (run / EPISODES).exists():
        return True
    if run.is_dir() and not (run / METRICS).exists():
        if (run / MANIFEST).exists() or (run / RECORD).exists():
            raise KopaError(f"{run} holds no episode or step yet")
        raise KopaError(f"{run} is not a folder of `kopa eval` or `kopa train`: it has no {EPISODES} or {METRICS}")
    return False


def _evaluation(run: Path, out: Path, wandb: bool) -> dict[str, Any]:
    from kopa_launch.evaluation.ladders import ladder_figures
    from kopa_launch.evaluation.store import load_run
    from kopa_launch.evaluation.summary import summarise
    from kopa_launch.reporting.page import render
    from kopa_launch.reporting.wandb_log import log_to_wandb

    loaded = load_run(run)
    if not loaded.records:
        raise KopaError(f"{run} holds no episode yet")
    summary = summarise(loaded)
    write_text(out, render(loaded, summary))
    found: dict[str, Any] = {"ladders": ladders} if (ladders := ladder_figures([loaded], loaded.tasks)) else {}
    return found | ({"wandb": log_to_wandb(loaded, summary, run, out)} if wandb else {})
