"""`kopa tasks`."""

import click

from kopa_launch.commands.tasks.build import build_command
from kopa_launch.commands.tasks.export import export_command
from kopa_launch.commands.tasks.inspection import check_command, stats_command

command = click.Group(
    "tasks",
    [build_command, check_command, export_command, stats_command],
    help="Build, check, describe and export task sets.",
)
