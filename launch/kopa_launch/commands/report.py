from pathlib import Path

import click

from kopa_env.errors import KopaError
from kopa_launch import options


@click.command()
@click.argument("run", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="By default RUN/report.html.")
@click.option("--wandb", is_flag=True, help="Log the same tables and charts to Weights & Biases.")
@options.json_option
def command(run: Path, out: Path | None, wandb: bool, as_json: bool) -> None:
    """Write a run of `kopa eval` as one HTML file."""
    from kopa_env.storage import write_text
    from kopa_launch.evaluation.store import load_run
    from kopa_launch.evaluation.summary import summarise
    from kopa_launch.reporting.page import render

    run = run.expanduser()
    out = out.expanduser() if out else run / "report.html"
    if out.suffix.lower() not in (".html", ".htm"):
        raise KopaError(f"{out}: the report's name must end in .html")
    loaded = load_run(run)
    if not loaded.records:
        raise KopaError(f"{run} holds no episode yet")
    summary = summarise(loaded)
    write_text(out, render(loaded, summary))
    written = {"report": str(out)}
    if wandb:
        from kopa_launch.reporting.tracking import log_to_wandb

        written["wandb"] = log_to_wandb(loaded, summary, run, out)
    if as_json:
        options.echo_json(written)
    else:
        click.echo("\n".join(f"Wrote {place}" for place in written.values()))
