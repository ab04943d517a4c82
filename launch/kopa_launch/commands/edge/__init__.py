"""`kopa edge`."""

import click

from kopa_launch.commands.edge.audit import audit_command
from kopa_launch.commands.edge.graph import graph_command
from kopa_launch.commands.edge.tasks import tasks_command

command = click.Group(
    "edge",
    [graph_command, tasks_command, audit_command],
    help="Learn the tool graph by execution, and draw tasks from it.",
)
