"""Figures as words and rows."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kopa_env.support import printable

TITLES = {
    "domain": "Domain",
    "platform": "Platform",
    "pattern": "Pattern",
    "cardinality": "Cardinality",
    "held_out": "Seoul, DART and KRX",
    "kind": "Kind",
    "tag": "Tag",
}
COSTS = {
    "mean_calls": "calls",
    "mean_needless_questions": "needless questions",
    "mean_turns": "turns",
    "mean_tokens": "tokens of context, estimated",
    "mean_prompt_tokens": "prompt tokens",
    "mean_completion_tokens": "completion tokens",
}


class Table(NamedTuple):
    """For the terminal and for a page alike."""

    rows: Sequence[Sequence[object]]
    headers: Sequence[str]


def percent(value: float | None) -> str:
    return "n/a" if value is None else f"{100 * value:.1f}%"


def points(value: float) -> str:
    return f"{100 * value:+.1f}"


def span(interval: Sequence[float] | None) -> str:
    return f"{100 * interval[0]:.1f} to {100 * interval[1]:.1f}" if interval else ""


def rate(figures: dict[str, Any]) -> str:
    return f"{percent(figures['pass_at_1'])} ({span(figures['interval'])})"


def gap(figures: dict[str, Any] | None) -> str:
    return f"{points(figures['difference'])} ({' to '.join(map(points, figures['interval']))})" if figures else ""


def estimate_row(figures: dict[str, Any], name: str) -> list[object]:
    return [figures["tasks_counted"][name], percent(figures[name]), span(figures["intervals"][name])]


def verdicts(result: dict[str, Any]) -> list[str]:
    """What the two tests of a pair of runs show."""
    equivalence = result["equivalence"]
    ahead = f"{'A' if result['difference'] > 0 else 'B'} is ahead" if result["different"] else "not shown"
    match = "shown" if equivalence["equivalent"] else "not shown"
    return [
        f"A does better on {result['wins']} tasks and worse on {result['losses']}, of {result['tasks']}.",
        f"A difference in pass@1: {ahead} (p = {result['p_value']:.3g}).",
        f"A match within {100 * equivalence['margin']:g} points: {match}"
        f" (p = {equivalence['p_value']:.3g}; 90% interval {' to '.join(map(points, equivalence['interval']))}).",
    ]


def arm_results(result: dict[str, Any]) -> Table:
    rows = [
        [arm, its["seeds"], rate(its), gap(its["against_baseline"]), _each_seed(its["runs"].values())]
        for arm, its in result["arms"].items()
    ]
    return Table(rows, ("arm", "seeds", "pass@1 (95% interval)", f"minus {result['baseline']}, in points", "by seed"))


def ladder_results(axis: str, figures: dict[str, Any]) -> Table:
    rows = [
        [f"{each['size']:,}", each["scenarios"], each["tasks"], rate(each), gap(each["change"])]
        for each in figures["sizes"]
    ]
    return Table(rows, (axis, "families", "tasks", "pass@1 (95% interval)", "minus their lowest rung"))


def sweep_results(figures: dict[str, Any]) -> Table:
    """Each arm at its last step."""
    rows = [
        [
            arm,
            f"{len(its['seeds'])} of {len(its['seeds']) + len(its['left_out'])}",
            its["curve"][-1]["step"],
            *_sweep_cells(its),
            _each_seed(curve[-1] for curve in its["by_seed"].values()),
        ]
        for arm, its in figures["arms"].items()
    ]
    return Table(rows, ("arm", "seeds", "step", *_sweep_headers(figures), "by seed"))


def sweep_levels(figures: dict[str, Any]) -> Table:
    rows = [
        [*(("", "") if at else (level, tasks)), arm, *_sweep_cells(its["by_level"][level])]
        for level, tasks in figures["levels"].items()
        for at, (arm, its) in enumerate(figures["arms"].items())
    ]
    return Table(rows, (figures["level_kind"], "tasks", "arm", *_sweep_headers(figures)))


def sweep_conduct(figures: dict[str, Any]) -> Table:
    """Each arm's golden calls and causes of failure, at its last step."""
    from kopa_launch.rollout.causes import LABELS  # It would triple the time of `kopa --help`.

    arms = figures["arms"].values()
    causes = dict.fromkeys(cause for its in arms for cause in its["causes"])
    rows = [["golden calls made", *(percent(its["golden_calls"]) for its in arms)]] if arms else []
    rows += [[f"failed: {LABELS[cause]}", *(percent(its["causes"].get(cause, 0)) for its in arms)] for cause in causes]
    return Table(rows, ("mean over episodes", *figures["arms"]))


def sweep_ladders(figures: dict[str, Any]) -> dict[str, Table]:
    return arm_ladders({arm: its["ladders"] for arm, its in figures["arms"].items()})


def arm_ladders(arms: dict[str, Any]) -> dict[str, Table]:
    """From each arm's `ladder_figures`: by axis, its pass@1 at each size."""
    found = {}
    for axis in next(iter(arms.values()), {}):
        sizes = zip(*(its[axis]["sizes"] for its in arms.values()), strict=True)
        rows = [[f"{each[0]['size']:,}", each[0]["scenarios"], *map(rate, each)] for each in sizes]
        found[axis] = Table(rows, (axis, "families", *arms))
    return found


def _sweep_cells(results: dict[str, Any]) -> list[str]:
    return [rate(results["curve"][-1]), gap(results["against_baseline"]), gap(results["against_start"])]


def _sweep_headers(figures: dict[str, Any]) -> list[str]:
    return ["pass@1 (95% interval)", f"minus {figures['baseline']}", "minus step 0"]


def _each_seed(runs: Iterable[dict[str, Any]]) -> str:
    return " / ".join(f"{100 * run['pass_at_1']:.1f}" for run in runs)


def table(rows: Iterable[Sequence[object]], headers: Sequence[str] = ()) -> str:
    from tabulate import tabulate

    heads, *cells = [[printable(str(cell)).replace("\n", " ") for cell in row] for row in (headers, *rows)]
    return tabulate(cells, heads, disable_numparse=True)
