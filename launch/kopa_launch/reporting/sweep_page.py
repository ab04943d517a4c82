"""A sweep's figures as one HTML file, which has no script and fetches nothing, and as one SVG."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

from kopa_env.support import printable
from kopa_launch.evaluation.summary import Figures
from kopa_launch.reporting import plots, tables
from kopa_launch.reporting.html import fill
from kopa_launch.reporting.plots import Curve, Forest, Plot, Style, data


@dataclass(frozen=True, slots=True)
class _Panels:
    styles: Mapping[str, Style]
    shades: Mapping[str, str]
    """The colours of the levels in the mix."""
    overall: Plot
    differences: list[Forest]
    training: list[Plot]
    levels: list[Plot | Forest]
    seeds: list[Plot]
    mixes: list[Plot]
    ladders: Mapping[str, tuple[Plot, list[Plot]]]


def render_sweep(title: str, figures: Figures, about: Mapping[str, str] | None = None) -> str:
    """`about` is listed at the end: the recipe, say, and the test set."""
    return fill(
        "sweep.html.jinja",
        title=title,
        figures=figures,
        panels=_panels(figures),
        results=tables.sweep_results(figures),
        by_level=tables.sweep_levels(figures),
        conduct=tables.sweep_conduct(figures),
        ladder_tables=tables.sweep_ladders(figures),
        about=about or {},
    )


def sweep_svg(figures: Figures) -> str:
    """It has a white ground of its own and no style sheet, so it looks the same on any page and in any converter."""
    panels = _panels(figures)
    ladders = [overall for overall, _ in panels.ladders.values()]
    drawn = [panels.overall, *panels.differences, *(ladders or panels.levels), *panels.training, *panels.mixes]
    counted = "Whiskers are 95% intervals over seeds and scenarios, on {tasks} test tasks of {scenarios} scenarios."
    counted += f" Differences{' and sizes' * bool(ladders)} are of the last step."
    notes = [counted.format_map(figures), *(f"Note: {note}." for note in figures["notes"])]
    footnotes = [line for note in notes for line in textwrap.wrap(printable(note), 150)]
    return fill("sweep.svg.jinja", figures=figures, panels=panels, drawn=drawn, footnotes=footnotes)


def _panels(figures: Figures) -> _Panels:
    arms, failures = figures["arms"], figures["failures"]
    names = dict.fromkeys([*arms, *(failure["arm"] for failure in failures)])
    styles = {arm: plots.style(at) for at, arm in enumerate(names)}
    series = [each["curve"] for each in (*arms.values(), *failures)]
    series += [each for arm in arms.values() for each in (arm["training_success"], *arm["mix"].values())]
    last = max((point["step"] for each in series for point in each), default=0)
    levels = list(dict.fromkeys(level for arm in arms.values() for level in arm["mix"]))
    shades = {level: _shade(at / max(len(levels) - 1, 1)) for at, level in enumerate(levels)}

    def learning(title: str, results: Mapping[str, Figures]) -> Plot:
        curves = [Curve(arm, styles[arm], data(its["curve"], "step")) for arm, its in results.items()]
        return plots.by_step(title, curves, last)

    def by_level() -> list[Plot | Forest]:
        """An untrained baseline has no curve to compare with, so each arm's differences from it are drawn."""
        kind, baseline, levels = figures["level_kind"], figures["baseline"], figures["levels"]
        if levels and len(arms) > 1 and baseline in arms and arms[baseline]["curve"][-1]["step"] == 0:
            return [
                plots.forest(
                    f"{arm} minus {baseline}, by {kind}",
                    {level: its["by_level"][level]["against_baseline"] for level in levels},
                    dict.fromkeys(levels, styles[arm]),
                )
                for arm, its in arms.items()
                if arm != baseline
            ]
        return [
            learning(f"{kind.title()} {level}", {arm: its["by_level"][level] for arm, its in arms.items()})
            for level in levels
        ]

    def seeds(arm: str) -> Plot:
        own, colour = arms[arm]["by_seed"] if arm in arms else {}, styles[arm].colour
        curves = [Curve(f"seed {seed}", styles[arm], data(curve, "step")) for seed, curve in own.items()]
        for failure in failures:
            if failure["arm"] == arm:
                left_out = Style(colour, styles[arm].shape, dashed=True, faint=True)
                curves.append(Curve(f"seed {failure['seed']}, left out", left_out, data(failure["curve"], "step")))
        return plots.by_step(arm, curves, last)

    gaps = {
        title: {arm: its[key] for arm, its in arms.items() if its[key]}
        for key, title in (("against_baseline", f"Minus {figures['baseline']}"), ("against_start", "Minus step 0"))
    }
    training = [
        Curve(arm, Style(styles[arm].colour), data(its["training_success"], "step", "mean"))
        for arm, its in arms.items()
        if its["training_success"]
    ]
    mixes = {
        arm: {level: data(shares, "step", "mean") for level, shares in its["mix"].items()} for arm, its in arms.items()
    }
    # Arms with one mix, as a control and its model have, share a panel.
    mixes = {", ".join(arm for arm in mixes if mixes[arm] == layers): layers for layers in mixes.values() if layers}
    return _Panels(
        styles,
        shades,
        learning("pass@1 on the test tasks", arms),
        [plots.forest(title, each, styles) for title, each in gaps.items() if each],
        [plots.by_step("Success in training", training, last)] if training else [],
        by_level(),
        list(map(seeds, names)),
        [plots.stacked(f"Mix of {arm}", layers, shades, last) for arm, layers in mixes.items()],
        plots.ladder_plots({arm: its["ladders"] for arm, its in arms.items()}, styles),
    )


def _shade(depth: float) -> str:
    """From pale for the easiest level to deep for the hardest."""
    return "#" + bytes(round(pale + (deep - pale) * depth) for pale, deep in ((226, 84), (222, 60), (244, 160))).hex()
