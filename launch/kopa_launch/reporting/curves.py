"""Training runs as one HTML file of curves, which has no script and fetches nothing."""

from collections.abc import Iterator, Mapping, Sequence

from kopa_launch.reporting import charts
from kopa_launch.reporting.history import History
from kopa_launch.reporting.html import fill
from kopa_launch.reporting.panels import SECTIONS, Panel


def render(runs: Mapping[str, History]) -> str:
    histories = list(runs.values())
    ends = [max(max(series) for series in history.values()) for history in histories]
    steps = charts.Steps(max(ends))
    sections = {
        title: [
            (panel, charts.chart([history.get(panel.metric, {}) for history in histories], steps, panel.share))
            for panel in _logged(panels, histories)
        ]
        for title, panels in SECTIONS.items()
    }
    return fill(
        "curves.html.jinja",
        runs=[(name, end, charts.colour(index)) for index, (name, end) in enumerate(zip(runs, ends, strict=True))],
        sections={title: drawn for title, drawn in sections.items() if drawn},
        steps=steps,
        frame=(charts.LEFT, charts.RIGHT, charts.BOTTOM),
    )


def _logged(panels: Sequence[Panel], histories: Sequence[History]) -> Iterator[Panel]:
    """The panels that some run has a value for. One with a `*` gives a panel for each metric that it matches."""
    metrics = dict.fromkeys(metric for history in histories for metric in history)
    for panel in panels:
        if panel.prefix:
            for metric in metrics:
                if metric.startswith(panel.prefix):
                    yield Panel(f"{panel.title} {metric.removeprefix(panel.prefix)}", metric, panel.share)
        elif panel.metric in metrics:
            yield panel
