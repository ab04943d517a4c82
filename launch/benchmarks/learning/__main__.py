"""GRPO under three curricula and two controls, from one warm start. See docs/guides/curriculum-experiment.md."""

from pathlib import Path

import click

from kopa_env.support import user_path
from kopa_launch.cli import PlainErrors
from kopa_launch.commands._options import EXISTING_FILE, FILE, FOLDER
from kopa_launch.rollout.libraries import require_train_extra

from .curves import plot
from .results import LABELS, SEEDS, Results
from .runs import HERE, Experiment

main = PlainErrors(help=__doc__)


@main.command()
@click.option("--out", type=FOLDER, default="runs/learning", show_default=True)
@click.option("--arm", "arms", type=click.Choice(list(LABELS)), multiple=True, help="Repeatable.  [default: all]")
@click.option("--seed", "seeds", type=click.IntRange(min=0), multiple=True, default=SEEDS, show_default=True)
@click.option("--score/--no-score", default=True, help="With --no-score, a later call does the scoring.")
def run(out: Path, arms: tuple[str, ...], seeds: tuple[int, ...], score: bool) -> None:
    """Train and score whatever --out lacks, a seed at a time."""
    experiment = Experiment(user_path(out).absolute())
    require_train_extra("the experiment")
    for seed in seeds:
        for arm in arms or LABELS:
            click.echo(f"{LABELS[arm]}, seed {seed}", err=True)
            experiment.train(arm, seed)
            if score:
                experiment.score(arm, seed)
    if score:
        click.echo(experiment.results().table())


@main.command()
@click.argument("results", type=EXISTING_FILE, default=HERE / "results.json")
@click.option("--plot", "picture", type=FILE, help="Where to draw the curves, as SVG or PNG.")
def report(results: Path, picture: Path | None) -> None:
    """The table and the curves of a run's results.json, or of the one that the docs show."""
    measured = Results.load(results)
    click.echo(measured.table())
    if picture:
        plot(measured, picture)


if __name__ == "__main__":
    main()
