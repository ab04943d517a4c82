"""The training curves as a W&B workspace."""

import re
from typing import Any

import wandb_workspaces.reports.v2 as reports
import wandb_workspaces.workspaces as workspaces

from kopa_env import KopaError
from kopa_launch.reporting.panels import SECTIONS, Panel

TRANSCRIPTS = "kopa/transcripts"
_COLUMNS = 5


def build(entity: str, project: str) -> Any:
    """Opens no connection."""
    sections = [
        _section(title, [_plot(panel) for panel in panels], min(len(panels), _COLUMNS))
        for title, panels in SECTIONS.items()
    ]
    sections.append(_section("Transcripts", [reports.WeavePanelSummaryTable(table_name=TRANSCRIPTS)], 1))
    return workspaces.Workspace(entity=entity, project=project, name="KOPA-v0 training", sections=sections)


def save(workspace: Any) -> str:
    """Adds it to its project as a new view, and returns its URL."""
    try:
        return str(workspace.save().url)
    except Exception as error:  # W&B's failures share no base class
        raise KopaError(
            f"W&B did not save the dashboard to {workspace.entity}/{workspace.project}: {error}\n"
            "It needs `wandb login`, and a project that a run has been logged to."
        ) from error


def _section(title: str, panels: list[Any], columns: int) -> Any:
    layout = workspaces.SectionLayoutSettings(columns=columns, rows=-(-len(panels) // columns))
    return workspaces.Section(name=title, panels=panels, is_open=True, layout_settings=layout)


def _plot(panel: Panel) -> Any:
    metrics = {"metric_regex": f"^{re.escape(panel.prefix)}"} if panel.prefix else {"y": [panel.metric]}
    return reports.LinePlot(title=panel.title, x="Step", range_y=(0, 1) if panel.share else (None, None), **metrics)
