from pathlib import Path

import click

from kopa_env import KopaError
from kopa_env.support import user_path
from kopa_launch.commands import _options


@click.command()
@click.argument("a", type=click.Path(path_type=Path))
@click.argument("b", type=click.Path(path_type=Path))
@click.option("--margin", default=0.05, show_default=True, help="The gap in pass@1 that still counts as a match.")
@_options.json_option
def command(a: Path, b: Path, margin: float, as_json: bool) -> None:
    """Test whether two runs differ, and whether they nearly match. Exits 1 if an episode has no score."""
    from kopa_launch.evaluation.comparison import compare
    from kopa_launch.evaluation.store import load_run
    from kopa_launch.reporting.terminal import echo_comparison

    result = compare(load_run(user_path(a)), load_run(user_path(b)), margin)
    if as_json:
        _options.echo_json(result)
    else:
        echo_comparison(result)
    if any(result["unscored"].values()):
        raise KopaError(
            "{a} episodes of A and {b} of B are invalid or not played yet, so each difference is the smallest that "
            "they allow. To go on with a run, give its `kopa eval` command again.".format_map(result["unscored"])
        )
