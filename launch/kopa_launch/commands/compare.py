from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from kopa_env import KopaError
from kopa_env.support import user_path, write_text
from kopa_launch.commands import _options

_RUN = click.Path(path_type=Path)


@click.command()
@click.argument("a", metavar="RUN", type=_RUN)
@click.argument("b", metavar="RUN", type=_RUN)
@click.argument("more", metavar="[RUN ...]", nargs=-1, type=_RUN)
@click.option("--baseline", metavar="ARM", help="The arm that is subtracted from the others. By default, the first.")
@click.option("--margin", default=0.05, show_default=True, help="The gap at which two runs still count as a match.")
@click.option("--out", type=_options.FILE, help="Write a report too, with the tasks on which two runs differ.")
@click.option(
    "--episodes",
    nargs=2,
    metavar="RUN RUN",
    help="Those two runs. By default, the first of the baseline and the first of the next arm.",
)
@_options.json_option
def command(
    a: Path,
    b: Path,
    more: Sequence[Path],
    baseline: str | None,
    margin: float,
    out: Path | None,
    episodes: Sequence[str] | None,
    as_json: bool,
) -> None:
    """Compare evaluations, with intervals over seeds and scenarios. Exits 1 if an episode has no score.

    Folders whose paths differ only in a seed, as staged/seed-1 and staged/seed-2 do, are one arm. Exactly two runs
    are also tested for a difference and for a match, as the first minus the second.
    """
    from kopa_launch.evaluation.arms import compare_arms, group_runs, name_runs
    from kopa_launch.evaluation.comparison import compare
    from kopa_launch.evaluation.store import load_run
    from kopa_launch.reporting import html, page, terminal

    if episodes and not out:
        raise KopaError("--episodes chooses the two runs that the report shows, so it needs --out FILE.html")
    if more and _options.is_given("margin"):
        raise KopaError("--margin is for exactly two runs; with more, see whether an interval lies within your margin")
    out = html.page_path(out) if out else None
    given = [user_path(folder) for folder in (a, b, *more)]
    folders = name_runs(given)
    runs, arms = {name: load_run(folder) for name, folder in folders.items()}, group_runs(folders)
    arm_of = {name: arm for arm, names in arms.items() for name in names}
    base = arm_of[_run_named(baseline, folders, arms)] if baseline is not None else next(iter(arms))
    result = compare_arms(runs, arms, base)
    pair = [] if more else [_run_in(folder, folders) for folder in given]
    if pair:
        result |= compare(runs[pair[0]], runs[pair[1]], margin) | {"runs": {"a": pair[0], "b": pair[1]}}
    if out:
        first, *others = sorted(runs, key=lambda name: name != arms[base][0])
        second = min(others, key=lambda name: arm_of[name] == base, default=first)
        shown = [_run_named(text, folders, arms) for text in episodes] if episodes else [first, second]
        write_text(out, page.render_comparison(result, runs, shown))
        result["out"] = str(out)

    if as_json:
        _options.echo_json(result)
    else:
        if pair:
            terminal.echo_comparison(result)
        if not pair or baseline is not None or len(arms) < len(runs):
            click.echo("\n" * bool(pair) + terminal.arms_text(result))
        if notes := result["notes"] + result["seed_notes"]:
            click.echo(f"\n{terminal.notes_text(notes)}")
        if out:
            click.echo(f"Wrote {out}")
    counts = {name: run["unscored"] for arm in result["arms"].values() for name, run in arm["runs"].items()}
    if unscored := ", ".join(f"{count} of {name}" for name, count in counts.items() if count):
        raise KopaError(
            f"episodes are invalid or not played yet ({unscored}), so each difference is the smallest that they allow. "
            "To go on with a run, give its `kopa eval` command again."
        )


def _run_named(text: str, folders: Mapping[str, Path], arms: Mapping[str, Sequence[str]]) -> str:
    """An arm stands for its first run."""
    name = arms[text][0] if text in arms else text if text in folders else _run_in(user_path(text), folders)
    if not name:
        raise KopaError(f"{text} is not one of these runs or arms; the arms are {', '.join(arms)}")
    return name


def _run_in(path: Path, folders: Mapping[str, Path]) -> str:
    return next((name for name, folder in folders.items() if folder.resolve() == path.resolve()), "")
